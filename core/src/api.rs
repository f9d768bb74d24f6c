//! The crate's operations: methods of a compiled config, and free functions that use the default one.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde_json::Value;

use crate::artifact::{
    AgentOutcome, Artifact, Clarified, Intake, Parsed, Reply, Whys, clarified, intake, outcome,
    whys,
};
use crate::brief::Brief;
use crate::config::Config;
use crate::conversation::extract::{self, Miss, RecordCall};
use crate::conversation::{self, Event, Flow, Opening, State, Step};
use crate::engine::Engine;
use crate::error::Result;
use crate::facts::Facts;
use crate::form::{self, Form};
use crate::prompt::{Prompt, PromptInput};
use crate::redact::Redaction;
use crate::schema::Schema;
use crate::tools::{self, ToolCall, ToolReply};
use crate::types::{Answers, Assessment, Problem, Project, Question, Request};
use crate::{backlog, channel, limits, parse, project};

/// A checked and compiled [`Config`], with the crate's operations as its methods.
///
/// Make one and keep it: it is immutable, so every thread can share it. If the default config will
/// do, call the free functions instead. They have the same names, and carry the examples.
///
/// ```
/// use clarigate::{Clarigate, Config};
///
/// let clarigate = Clarigate::new(Config::from_yaml("max_questions: 1")?)?;
/// assert_eq!(clarigate.questions(&"make it faster".into())?.len(), 1);
/// # Ok::<(), clarigate::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Clarigate(Engine);

impl Clarigate {
    /// Checks and compiles a config. One that can't be used gives an error of the kind
    /// [`InvalidConfig`](crate::ErrorKind::InvalidConfig).
    pub fn new(config: Config) -> Result<Self> {
        Engine::new(config).map(Self)
    }

    /// Judges whether a request can be started, and if not, says what is missing.
    pub fn assess(&self, request: &Request) -> Result<Assessment> {
        self.0.assess(request)
    }

    /// Chooses the questions to ask about a request, most important first. A request that can be
    /// started gets none, unless it has `always_ask`.
    pub fn questions(&self, request: &Request) -> Result<Vec<Question>> {
        self.0.questions(request)
    }

    /// Writes the brief for a request and the answers to its [`questions`](Self::questions). A
    /// question with no answer becomes a labelled assumption or an open point.
    pub fn refine(&self, request: &Request, answers: &Answers) -> Result<Brief> {
        self.0.refine(request, answers)
    }

    /// Picks, from a repository's paths, the files whose text [`read_project`](Self::read_project)
    /// needs.
    pub fn project_files(&self, paths: &[String]) -> Result<Vec<String>> {
        project::files(paths)
    }

    /// Finds a repository's languages, libraries and commands. `files` maps each path that
    /// [`project_files`](Self::project_files) picked to that file's text.
    pub fn read_project(
        &self,
        paths: &[String],
        files: &BTreeMap<String, String>,
    ) -> Result<Project> {
        project::read(paths, files, self.0.redactor())
    }

    /// Starts a conversation. `id` is your own name for it, and `now` is in milliseconds since the
    /// epoch. Store the step's `state`, then carry out its `effect`.
    pub fn start(&self, flow: Flow, opening: Opening, id: &str, now: u64) -> Result<Step> {
        conversation::start(&self.0, flow, opening, id, now)
    }

    /// Applies one event to a conversation, and returns the next step. `now` is in milliseconds
    /// since the epoch. An event that can't be applied is not an error: the step's `disposition`
    /// says what became of it.
    pub fn advance(&self, state: &State, event: Event, now: u64) -> Result<Step> {
        conversation::advance(&self.0, state, event, now)
    }

    /// Runs a model's call of one of the [tools](crate::tool_definitions). The error for a bad call
    /// is worded so that the model can mend it.
    pub fn call_tool(&self, call: ToolCall) -> Result<ToolReply> {
        tools::call(&self.0, call)
    }

    /// Tells whether a message asks to start this form.
    pub fn starts_form(&self, form: &Form, message: &str) -> Result<bool> {
        limits::check("the message", message.len(), limits::TEXT_BYTES)?;
        Ok(form::is_asked_for(&self.0.config, self.0.listener(), form, message))
    }

    /// Writes the `additionalContext` for Claude Code's UserPromptSubmit hook: what a vague prompt
    /// leaves out, and what to ask. Other prompts give `None`, as do slash commands and turns that
    /// a program wrote.
    pub fn hook_context(&self, prompt: &Request) -> Result<Option<String>> {
        channel::hook_context(&self.0, prompt)
    }

    /// Decides what a coding agent's prompt hook should print, if anything. A vague prompt gets
    /// questions if it opens the session or a new topic. A first prompt whose verdict is unsure
    /// gets one sentence of advice.
    pub fn hook_output(
        &self,
        event: &channel::HookEvent,
        transcript: channel::Transcript,
    ) -> Result<Option<serde_json::Value>> {
        channel::hook_output(&self.0, event, transcript)
    }

    /// Finds the files, endpoints, limits, dependencies, references and criteria in a text.
    pub fn extract_facts(&self, text: &str) -> Result<Facts> {
        limits::check("the text", text.len(), limits::TEXT_BYTES)?;
        Ok(Facts::extract(&self.0.redactor().text(text.to_owned())))
    }

    /// Replaces recognisable credentials with placeholders, even if the config turns `redact` off.
    pub fn redact(&self, text: &str) -> Result<Redaction> {
        limits::check("the text", text.len(), limits::TEXT_BYTES)?;
        Ok(Redaction::of(text))
    }

    /// Writes the prompt that asks a model for a built-in record, and gives the reply's schema.
    pub fn prompt(&self, artifact: Artifact, input: &PromptInput) -> Result<Prompt> {
        input.check_size()?;
        Ok(crate::prompt::asking_for(&self.0.config, artifact, input))
    }

    /// Writes a prompt that asks again after a bad reply, for a format that you check yourself.
    /// `format` describes that format to the model.
    pub fn retry_prompt(
        &self,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
        format: &str,
    ) -> Result<String> {
        input.check_size()?;
        limits::check("the reply", reply.len(), limits::TEXT_BYTES)?;
        limits::check("the format", format.len(), limits::TEXT_BYTES)?;
        let listed = problems.iter().flat_map(|problem| [&problem.path, &problem.message]);
        limits::check("the list of problems", limits::size_of(listed), limits::CONVERSATION_BYTES)?;
        Ok(crate::prompt::retry(&self.0.config, input, reply, problems, format))
    }

    /// Writes the prompt that asks a model for a record that fits your own schema.
    pub fn prompt_record(&self, schema: &Schema, input: &PromptInput) -> Result<Prompt> {
        input.check_size()?;
        Ok(crate::prompt::for_record(&self.0.config, schema, input))
    }

    /// Reads a record that fits your own schema from a model's reply.
    pub fn parse_record(&self, schema: &Schema, reply: &Reply) -> Result<Parsed<Value>> {
        parse::record(&self.0.config, schema, reply)
    }

    /// The retry prompt for a record in which the host's own validators found problems.
    pub(crate) fn retry_record(
        &self,
        schema: &Schema,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
    ) -> Result<String> {
        input.check_size()?;
        limits::check("the reply", reply.len(), limits::TEXT_BYTES)?;
        Ok(crate::prompt::retry_for_record(&self.0.config, schema, input, reply, problems))
    }

    /// A driver's first call for a record, or the one that follows a miss.
    pub(crate) fn record_call(
        &self,
        id: &str,
        schema: &Schema,
        input: &PromptInput,
        miss: Option<Miss>,
    ) -> Result<Option<RecordCall>> {
        input.check_size()?;
        let config = &self.0.config;
        Ok(match miss {
            None => Some(extract::first_call(config, id, self.prompt_record(schema, input)?)),
            Some(miss) => extract::next_call(config, id, schema, input, miss),
        })
    }

    /// Reads an intake record from a model's reply.
    pub fn parse_intake(&self, reply: &Reply) -> Result<Parsed<Intake>> {
        parse::read(&self.0.config, Artifact::Intake, reply, intake::read)
    }

    /// Reads clarified requirements from a model's reply.
    pub fn parse_clarified(&self, reply: &Reply) -> Result<Parsed<Clarified>> {
        parse::read(&self.0.config, Artifact::Clarify, reply, clarified::read)
    }

    /// Reads a 5 Whys analysis from a model's reply. One with fewer than five whys comes with a
    /// warning and a retry prompt.
    pub fn parse_whys(&self, reply: &Reply) -> Result<Parsed<Whys>> {
        parse::read(&self.0.config, Artifact::Whys, reply, whys::read)
    }

    /// Reads, from an agent's reply, what it decided after exploring the repository.
    pub fn parse_outcome(&self, reply: &Reply) -> Result<Parsed<AgentOutcome>> {
        parse::read(&self.0.config, Artifact::Outcome, reply, outcome::read)
    }

    /// Counts the whys in a model's 5 Whys reply, leaving out repeats and unfilled placeholders.
    pub fn count_whys(&self, reply: &str) -> Result<usize> {
        limits::check("the reply", reply.len(), limits::TEXT_BYTES)?;
        Ok(whys::read(&reply.into()).map_or(0, |found| found.value.whys.len()))
    }

    /// Writes a 5 Whys analysis and its request as a Markdown backlog item.
    pub fn backlog_item(&self, whys: &Whys, request: &str) -> Result<String> {
        backlog::redacted_item(whys, request, self.0.redactor())
    }
}

static DEFAULT: LazyLock<Clarigate> = LazyLock::new(Clarigate::default);

macro_rules! with_default_config {
    ($($(#[$doc:meta])* $name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        $(#[$doc])*
        ///
        #[doc = concat!("This is [`Clarigate::", stringify!($name), "`] with the default config.")]
        pub fn $name($($argument: $type),*) -> Result<$result> {
            DEFAULT.$name($($argument),*)
        }
    )*};
}

with_default_config! {
    /// Judges whether a request can be started, and if not, says what is missing.
    ///
    /// ```
    /// use clarigate::Gap;
    ///
    /// let assessment = clarigate::assess(&"make it faster".into())?;
    /// assert!(assessment.should_clarify);
    /// assert!(assessment.gaps.contains(&Gap::Measure));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    assess(request: &Request) -> Assessment;

    /// Chooses the questions to ask about a request, most important first.
    ///
    /// ```
    /// assert!(!clarigate::questions(&"make it faster".into())?.is_empty());
    /// assert!(clarigate::questions(&"Rename getUser to fetchUser in src/api.ts".into())?.is_empty());
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    questions(request: &Request) -> Vec<Question>;

    /// Writes the brief for a request and the answers to its [`questions`].
    ///
    /// ```
    /// use clarigate::{Answers, Request};
    ///
    /// let request = Request::from("make it faster");
    /// let first = clarigate::questions(&request)?.remove(0);
    /// let answers = Answers::from([(first.id, "GET /api/orders".into())]);
    /// assert_eq!(clarigate::refine(&request, &answers)?.endpoints[0].text, "GET /api/orders");
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    refine(request: &Request, answers: &Answers) -> Brief;

    /// Picks, from a repository's paths, the files whose text [`read_project`] needs.
    ///
    /// ```
    /// let paths = ["Cargo.toml".into(), "src/main.rs".into()];
    /// assert_eq!(clarigate::project_files(&paths)?, ["Cargo.toml"]);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    project_files(paths: &[String]) -> Vec<String>;

    /// Finds a repository's languages, libraries and commands, from its paths and the text of the
    /// files that [`project_files`] picked. Set the result as a [`Request`]'s `project`.
    ///
    /// ```
    /// let paths = ["Gemfile".into(), "app/models/user.rb".into()];
    /// let files = [("Gemfile".into(), "gem 'rails'\ngem 'devise'".into())].into();
    ///
    /// let project = clarigate::read_project(&paths, &files)?;
    /// assert_eq!(project.languages, ["Ruby"]);
    /// assert_eq!(project.libraries[0].name, "Devise");
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    read_project(paths: &[String], files: &BTreeMap<String, String>) -> Project;

    /// Finds the files, endpoints, limits, dependencies, references and criteria in a text.
    ///
    /// ```
    /// let facts = clarigate::extract_facts("Fix src/cart.rs, but don't touch src/db.rs")?;
    /// assert_eq!(facts.files, ["src/cart.rs"]);
    /// assert_eq!(facts.files_not_to_touch, ["src/db.rs"]);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    extract_facts(text: &str) -> Facts;

    /// Replaces recognisable credentials with placeholders.
    ///
    /// ```
    /// let redaction = clarigate::redact("Use postgres://app:x7Kq92mZp@db/shop")?;
    /// assert_eq!(redaction.text, "Use postgres://app:[REDACTED_PASSWORD_1]@db/shop");
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    redact(text: &str) -> Redaction;

    /// Writes the prompt that asks a model for a built-in record, and gives the reply's schema.
    ///
    /// ```
    /// use clarigate::Artifact;
    ///
    /// let prompt = clarigate::prompt(Artifact::Intake, &"the export drops a row".into())?;
    /// assert!(prompt.text.contains("the export drops a row"));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    prompt(artifact: Artifact, input: &PromptInput) -> Prompt;

    /// Writes a prompt that asks again after a bad reply, for a format that you check yourself.
    ///
    /// ```
    /// use clarigate::{Problem, ProblemCode};
    ///
    /// let problems = [Problem::new(ProblemCode::Invalid, "", "it has more than one line")];
    /// let input = "Name this release".into();
    /// let retry = clarigate::retry_prompt(&input, "Atlas\nOrion", &problems, "One line of text")?;
    /// assert!(retry.contains("it has more than one line"));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    retry_prompt(input: &PromptInput, reply: &str, problems: &[Problem], format: &str) -> String;

    /// Writes the prompt that asks a model for a record that fits your own [`Schema`].
    ///
    /// ```
    /// let schema = clarigate::Schema::from_text("type: object\nproperties: {city: {type: string}}")?;
    /// let prompt = clarigate::prompt_record(&schema, &"The office is in Leeds".into())?;
    /// assert!(prompt.text.contains("city"));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    prompt_record(schema: &Schema, input: &PromptInput) -> Prompt;

    /// Reads a record that fits your own [`Schema`] from a model's reply.
    ///
    /// ```
    /// let schema = clarigate::Schema::from_text("type: object\nproperties: {city: {type: string}}")?;
    /// let parsed = clarigate::parse_record(&schema, &"Sure!\nCity: Leeds\n".into())?;
    /// assert_eq!(parsed.value(), Some(&serde_json::json!({"city": "Leeds"})));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    parse_record(schema: &Schema, reply: &Reply) -> Parsed<Value>;

    /// Reads an [`Intake`] record from a model's reply.
    ///
    /// ```
    /// use clarigate::Scope;
    ///
    /// let parsed = clarigate::parse_intake(&"request_id: REQ-1\ndetected_scope: Bug Fix\n".into())?;
    /// assert_eq!(parsed.value().unwrap().detected_scope, Scope::BugFix);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    parse_intake(reply: &Reply) -> Parsed<Intake>;

    /// Reads [`Clarified`] requirements from a model's reply.
    ///
    /// ```
    /// let parsed = clarigate::parse_clarified(&"clarified_requirements: Export as CSV.\n".into())?;
    /// assert_eq!(parsed.value().unwrap().clarified_requirements, "Export as CSV.");
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    parse_clarified(reply: &Reply) -> Parsed<Clarified>;

    /// Reads a 5 [`Whys`] analysis from a model's reply.
    ///
    /// ```
    /// let reply = "Title: Keep the last row\n5 Whys:\n1. Why is a row lost? The loop stops early.\n";
    /// let parsed = clarigate::parse_whys(&reply.into())?;
    /// assert_eq!(parsed.value().unwrap().title.as_deref(), Some("Keep the last row"));
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    parse_whys(reply: &Reply) -> Parsed<Whys>;

    /// Reads, from an agent's reply, what it decided after exploring the repository.
    ///
    /// ```
    /// use clarigate::AgentVerdict;
    ///
    /// let reply = r#"{"type": "SKIP_CLARIFICATION", "reason": "There is only one export."}"#;
    /// let parsed = clarigate::parse_outcome(&reply.into())?;
    /// assert_eq!(parsed.value().unwrap().r#type, AgentVerdict::SkipClarification);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    parse_outcome(reply: &Reply) -> Parsed<AgentOutcome>;

    /// Counts the whys in a model's 5 Whys reply, leaving out repeats and unfilled placeholders.
    count_whys(reply: &str) -> usize;

    /// Writes a 5 Whys analysis and its request as a Markdown backlog item.
    backlog_item(whys: &Whys, request: &str) -> String;

    /// Tells whether a message asks to start this form.
    ///
    /// ```
    /// let form = clarigate::Form::from_yaml("name: release\nslots: [{name: version}]")?;
    /// assert!(clarigate::starts_form(&form, "create a release")?);
    /// assert!(!clarigate::starts_form(&form, "good morning")?);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    starts_form(form: &Form, message: &str) -> bool;

    /// Starts a conversation. `id` is your own name for it, and `now` is in milliseconds since the
    /// epoch. Store the step's `state`, then carry out its `effect`, as the [crate's
    /// guide](crate#hold-a-conversation) shows.
    ///
    /// ```
    /// use clarigate::{Flow, Status};
    ///
    /// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
    /// assert_eq!(step.status, Status::Asking);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    start(flow: Flow, opening: Opening, id: &str, now: u64) -> Step;

    /// Applies one [`Event`] to a conversation, and returns the next step. `now` is in milliseconds
    /// since the epoch.
    ///
    /// ```
    /// use clarigate::{EventKind, Flow, OutcomeType};
    ///
    /// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
    /// let step = clarigate::advance(&step.state, EventKind::Skip {}.into(), 60_000)?;
    /// assert_eq!(step.outcome.as_ref().unwrap().r#type, OutcomeType::Skipped);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    advance(state: &State, event: Event, now: u64) -> Step;
}
