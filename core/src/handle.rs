//! The handle that compiles a config once, and the free functions that use the default one.

use std::sync::{LazyLock, OnceLock};

use crate::assess::Gate;
use crate::brief::Subject;
use crate::question::{Bank, Interview, Listener, Said};
use crate::redact::Redactor;
use crate::text::Phrases;
use crate::*;

/// A compiled [`Config`]. It is immutable, so one handle can serve every thread.
#[derive(Debug)]
pub struct Clarigate {
    pub(crate) config: Config,
    pub(crate) gate: Gate,
    pub(crate) bank: Bank,
    /// Built on first use, since `assess` needs none.
    phrases: OnceLock<Phrases>,
}

impl Default for Clarigate {
    fn default() -> Self {
        Self::compile(Config::default())
    }
}

impl Clarigate {
    /// Checks and compiles a config.
    pub fn new(config: Config) -> Result<Self> {
        config.resolved().map(Self::compile)
    }

    fn compile(config: Config) -> Self {
        Self {
            gate: Gate::new(&config),
            bank: Bank::new(&config),
            phrases: OnceLock::new(),
            config,
        }
    }

    pub(crate) fn listener(&self) -> Listener<'_> {
        Listener::new(self.gate.lexicon(), self.phrases())
    }

    pub(crate) fn phrases(&self) -> &Phrases {
        self.phrases.get_or_init(|| Phrases::new(&self.config.phrases))
    }

    /// Tells whether a request can be started, and if not, why.
    pub fn assess(&self, request: &Request) -> Result<Assessment> {
        request.check_size()?;
        Ok(match self.config.redact {
            true => redact::assess(request, |request| self.gate.assess(request)),
            false => self.gate.assess(request),
        })
    }

    /// The questions to ask about a request, most important first; none if it can be started.
    pub fn questions(&self, request: &Request) -> Result<Vec<Question>> {
        request.check_size()?;
        let request = &self.redactor().request(request.clone());
        let assessment = self.gate.assess(request);
        Ok(match assessment.should_clarify {
            true => self.choose_questions(request, &assessment, &[]),
            false => Vec::new(),
        })
    }

    pub(crate) fn choose_questions(
        &self,
        request: &Request,
        assessment: &Assessment,
        answered: &[&str],
    ) -> Vec<Question> {
        self.bank.choose(request, assessment, self.gate.lexicon(), answered)
    }

    /// The brief for a request and the answers to its [`questions`](Self::questions), by id.
    pub fn refine(&self, request: &Request, answers: &Answers) -> Result<Brief> {
        request.check_size()?;
        limits::check_count("answers", answers.len(), limits::ANSWERS)?;
        limits::check("the answers", question::size_of(answers), limits::TEXT_BYTES)?;
        let mut redactor = self.redactor();
        let request = &redactor.request(request.clone());
        let said = Said::answers(redactor.answers(answers.clone()));
        let assessment = self.gate.assess(request);
        let mut interview = Interview::default();
        if assessment.should_clarify {
            interview.add(self.choose_questions(request, &assessment, &[]));
        }
        interview
            .take_in(said.map(|said| said.remarks(None)).unwrap_or_default(), &self.listener());
        interview.assume_rest(question::Silence::Unanswered);
        Ok(Brief::new(
            &Subject::new(request, &assessment),
            &interview,
            None,
            Vec::from_iter(redactor.warning()),
        ))
    }

    /// Finds the files, endpoints, limits, dependencies, references and criteria in a text.
    pub fn extract_facts(&self, text: &str) -> Result<Facts> {
        limits::check("the text", text.len(), limits::TEXT_BYTES)?;
        Ok(Facts::extract(&self.redactor().text(text.to_owned())))
    }

    /// Replaces recognisable credentials with placeholders, whatever the config says.
    pub fn redact(&self, text: &str) -> Result<Redaction> {
        limits::check("the text", text.len(), limits::TEXT_BYTES)?;
        Ok(Redaction::of(text))
    }

    fn redactor(&self) -> Redactor {
        Redactor::new(self.config.redact, 0)
    }
}

static DEFAULT: LazyLock<Clarigate> = LazyLock::new(Clarigate::default);

macro_rules! with_default_config {
    ($($name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        #[doc = concat!("[`Clarigate::", stringify!($name), "`] with the default config.")]
        pub fn $name($($argument: $type),*) -> Result<$result> {
            DEFAULT.$name($($argument),*)
        }
    )*};
}

with_default_config! {
    assess(request: &Request) -> Assessment;
    questions(request: &Request) -> Vec<Question>;
    refine(request: &Request, answers: &Answers) -> Brief;
    extract_facts(text: &str) -> Facts;
    redact(text: &str) -> Redaction;
    prompt(artifact: Artifact, input: &PromptInput) -> Prompt;
    retry_prompt(input: &PromptInput, reply: &str, problems: &[Problem], format: &str) -> String;
    parse_intake(reply: &Reply) -> Parsed<Intake>;
    parse_clarified(reply: &Reply) -> Parsed<Clarified>;
    parse_whys(reply: &Reply) -> Parsed<Whys>;
    parse_outcome(reply: &Reply) -> Parsed<AgentOutcome>;
    count_whys(reply: &str) -> usize;
    backlog_item(whys: &Whys, request: &str) -> String;
    starts_form(form: &Form, message: &str) -> bool;
    start(flow: Flow, opening: Opening, id: &str, now: u64) -> Step;
    advance(state: &State, event: Event, now: u64) -> Step;
}
