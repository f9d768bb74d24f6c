//! What a team can set. Every key is optional, and an unknown one is an error.

pub(crate) mod agent;
mod prompts;

use std::collections::BTreeMap;

pub use agent::{AgentHook, AgentProfile};
pub use prompts::PromptConfig;

use crate::error::{Error, ErrorKind, Result};
use crate::types::{Question, QuestionPack, Rule};
use crate::{decode, limits, yaml};

data! {
    /// The settings that a team can change. Every field has a default.
    #[serde(default, deny_unknown_fields)]
    pub struct Config {
        /// A request whose score is at least this is vague. Default: 0.3.
        pub threshold: f64,
        /// Words that this team finds vague, and names that it finds specific.
        pub terms: Terms,
        /// Rules whose findings never stop a request.
        pub disabled_rules: Vec<Rule>,
        /// The values of a request's `source`, besides `user`, that stand for people, such as
        /// `github`. Their requests are checked.
        pub human_sources: Vec<String>,
        /// What happens to a request whose prose isn't English. Default: pass.
        pub on_unjudged: OnUnjudged,
        /// The most questions that are asked at once, from 1 to 8. Default: 5.
        pub max_questions: usize,
        /// Whether optional questions are asked too. Default: false.
        pub include_optional: bool,
        /// The team's own questions. One with a built-in question's id takes its place.
        pub questions: Vec<Question>,
        /// The team's own sets of questions by topic, in the format of the built-in ones.
        pub question_packs: Vec<QuestionPack>,
        /// The ids of questions never to ask.
        pub drop_questions: Vec<String>,
        /// Whether only the team's questions are asked. Default: false.
        pub replace_questions: bool,
        /// The most rounds of questions for one request. Default: 3.
        pub max_rounds: u32,
        /// How long to wait for a person once the questions are delivered. Default: 24 hours.
        pub timeout_seconds: u64,
        /// Whether work may start when nobody answers a `clarify` conversation in time. Default:
        /// proceed, but stop with the `intake` analyst.
        pub on_timeout: Option<OnTimeout>,
        /// How your program should reach the person. It is passed on in each `ask` effect. Default:
        /// interactive.
        pub escalation_mode: EscalationMode,
        /// Whether a finished `clarify` conversation waits for a person to send `resume` before it
        /// hands over its result. Default: never.
        pub pause: PauseMode,
        /// Where the questions of `clarify` come from. Default: builtin.
        pub analyst: Analyst,
        /// The agents that the `agent` analyst can use.
        pub agents: Vec<AgentProfile>,
        /// The id of the agent to use when a conversation's opening names none.
        pub default_agent: Option<String>,
        /// How long one attempt at a model call may take. Default: 120.
        pub model_timeout_seconds: u64,
        /// How many attempts a model call gets in all, when its failures are temporary. Default: 3.
        pub model_attempts: u32,
        /// How many times to ask a model again after a reply that can't be read. Default: 2.
        pub parse_retries: u32,
        /// What happens when a model still gives no usable reply after the retries. Default:
        /// fallback.
        pub on_model_failure: OnModelFailure,
        /// Settings in the layout of a pipeline's config file. They override the top-level keys of
        /// the same name.
        pub stages: Stages,
        /// Lists of phrases that people reply with, such as `yes` and `cancel`. Each replaces the
        /// built-in list of the same name.
        pub phrases: BTreeMap<String, Vec<String>>,
        /// Sentences that forms say. Each replaces the built-in sentence of the same name.
        pub messages: BTreeMap<String, String>,
        /// Whether recognisable credentials are replaced with placeholders. Default: true.
        pub redact: bool,
        /// The team's own prompts, and how much text goes into one.
        pub prompts: PromptConfig,
    }

    /// The part of a pipeline's stages that concerns Clarigate.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Stages {
        /// The stage that Clarigate runs.
        pub clarify: ClarifyStage,
    }

    /// Settings of a pipeline's `clarify` stage.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct ClarifyStage {
        /// False means that nothing is ever asked. Default: true.
        pub enabled: Option<bool>,
        /// Another name for `max_rounds`.
        pub max_iterations: Option<u32>,
        /// The most rounds of questions.
        pub max_rounds: Option<u32>,
        /// Whether the `intake` analyst leaves out its second model call when it has nothing to
        /// ask. Default: true.
        pub auto_skip_if_no_blocking_questions: Option<bool>,
        /// How your program should reach the person.
        pub escalation_mode: Option<EscalationMode>,
        /// How long to wait for a person.
        pub timeout_seconds: Option<u64>,
    }

    /// Words and phrases that a team adds to the built-in ones by which requests are judged.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Terms {
        /// Words that sound like a goal but set none, such as "better".
        pub vague: Vec<String>,
        /// Names that point at exactly one thing in this team, as a file name does.
        pub specific: Vec<String>,
    }
}

names! {
    /// Where the questions of a `clarify` conversation come from.
    pub enum Analyst {
        /// The built-in rules and questions are used, with no model.
        Builtin = "builtin",
        /// A model writes an intake record, then clarified requirements.
        Intake = "intake",
        /// An agent explores the repository, then decides whether to ask.
        Agent = "agent",
        /// A model writes the questions and drafts the brief, unless the built-in rules find the
        /// request clear.
        Auto = "auto",
    }

    /// What happens when a model still gives no usable reply after the retries.
    pub enum OnModelFailure {
        /// Go on with the `builtin` analyst, and add a warning.
        Fallback = "fallback",
        /// Pause until a person sends `retry` or `skip`.
        Wait = "wait",
    }

    /// Whether a finished `clarify` conversation waits for a person to send `resume`.
    pub enum PauseMode {
        /// The result is handed over at once.
        Never = "never",
        /// A result on which work could start waits for `resume`.
        Auto = "auto",
    }

    /// How your program should reach the person.
    pub enum EscalationMode {
        /// Ask them directly.
        Interactive = "interactive",
        /// Write a file for them to fill in.
        File = "file",
        /// POST the questions to a webhook.
        Webhook = "webhook",
    }

    /// What happens to a request that can't be judged because its prose isn't English.
    pub enum OnUnjudged {
        /// It may be started.
        Pass = "pass",
        /// It gets the general questions.
        Ask = "ask",
    }

    /// Whether work may start when nobody answers in time.
    pub enum OnTimeout {
        /// Go on with labelled assumptions and a warning.
        Proceed = "proceed",
        /// Do not start.
        Stop = "stop",
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            threshold: 0.3,
            terms: Terms::default(),
            disabled_rules: Vec::new(),
            human_sources: Vec::new(),
            on_unjudged: OnUnjudged::Pass,
            max_questions: 5,
            include_optional: false,
            questions: Vec::new(),
            question_packs: Vec::new(),
            drop_questions: Vec::new(),
            replace_questions: false,
            max_rounds: 3,
            timeout_seconds: 24 * 60 * 60,
            on_timeout: None,
            escalation_mode: EscalationMode::Interactive,
            pause: PauseMode::Never,
            analyst: Analyst::Builtin,
            agents: Vec::new(),
            default_agent: None,
            model_timeout_seconds: 120,
            model_attempts: 3,
            parse_retries: 2,
            on_model_failure: OnModelFailure::Fallback,
            stages: Stages::default(),
            phrases: BTreeMap::new(),
            messages: BTreeMap::new(),
            redact: true,
            prompts: PromptConfig::default(),
        }
    }
}

impl Config {
    /// Reads a config from YAML text. An unknown key is an error.
    ///
    /// ```
    /// use clarigate::{Clarigate, Config};
    ///
    /// let mut config = Config::from_yaml("max_questions: 2")?;
    /// assert_eq!(config.max_questions, 2);
    ///
    /// config.terms.vague.push("snappy".into());
    /// let clarigate = Clarigate::new(config)?;
    /// assert!(clarigate.assess(&"make it snappy".into())?.is_vague);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    pub fn from_yaml(text: &str) -> Result<Self> {
        yaml::read(text, ErrorKind::InvalidConfig, |value| Self::from_json(&value.to_string()))
    }

    /// Reads a config from JSON text. An unknown key is an error.
    pub fn from_json(text: &str) -> Result<Self> {
        limits::check("the config", text.len(), limits::TEXT_BYTES)?;
        decode::json(text, ErrorKind::InvalidConfig)
    }

    /// The config with the settings of `stages.clarify` moved to their own keys, checked.
    pub(crate) fn resolved(mut self) -> Result<Self> {
        let stage = &self.stages.clarify;
        let agree =
            stage.max_iterations.zip(stage.max_rounds).is_none_or(|(one, other)| one == other);
        require(agree, "stages.clarify.max_iterations", "the same as max_rounds, or left out")?;
        self.max_rounds = stage.max_iterations.or(stage.max_rounds).unwrap_or(self.max_rounds);
        self.timeout_seconds = stage.timeout_seconds.unwrap_or(self.timeout_seconds);
        self.escalation_mode = stage.escalation_mode.unwrap_or(self.escalation_mode);
        self.check().map(|()| self)
    }

    pub(crate) fn asks(&self) -> bool {
        self.stages.clarify.enabled.unwrap_or(true)
    }

    pub(crate) fn skips_without_blocking_questions(&self) -> bool {
        self.stages.clarify.auto_skip_if_no_blocking_questions.unwrap_or(true)
    }

    fn check(&self) -> Result<()> {
        require(
            self.threshold > 0.0 && self.threshold <= 1.0,
            "threshold",
            "above 0 and at most 1",
        )?;
        let questions = 1..=limits::QUESTIONS_PER_ROUND;
        require(questions.contains(&self.max_questions), "max_questions", "from 1 to 8")?;
        agent::check(self)?;
        require(self.model_attempts > 0, "model_attempts", "1 or more")?;
        require(self.model_timeout_seconds > 0, "model_timeout_seconds", "1 or more")?;
        require(self.max_rounds > 0, "max_rounds", "1 or more")?;
        require(self.timeout_seconds > 0, "timeout_seconds", "1 or more")
    }
}

fn require(holds: bool, key: &str, range: &str) -> Result<()> {
    match holds {
        true => Ok(()),
        false => Err(Error::new(ErrorKind::InvalidConfig, format!("{key}: must be {range}"))),
    }
}
