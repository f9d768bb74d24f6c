//! What a team can set. Every key is optional, and an unknown one is an error.

use crate::{
    Error, ErrorKind, PromptConfig, Question, QuestionPack, Result, Rule, decode, limits, question,
    yaml,
};

data! {
    /// Settings for a [`Clarigate`](crate::Clarigate).
    #[serde(default, deny_unknown_fields)]
    pub struct Config {
        /// The score from which a request is vague. Default: 0.3.
        pub threshold: f64,
        /// The team's own words.
        pub terms: Terms,
        /// Rules whose findings never stop a request.
        pub disabled_rules: Vec<Rule>,
        /// What happens to a request whose prose isn't English. Default: pass.
        pub on_unjudged: OnUnjudged,
        /// The most questions in one round, from 1 to 8. Default: 5.
        pub max_questions: usize,
        /// Whether optional questions are asked too. Default: false.
        pub include_optional: bool,
        /// The team's own questions. One with a built-in question's id takes its place.
        pub questions: Vec<Question>,
        /// The team's own packs, in the format of the built-in ones.
        pub question_packs: Vec<QuestionPack>,
        /// The ids of questions never to ask.
        pub drop_questions: Vec<String>,
        /// Whether only the team's questions are asked. Default: false.
        pub replace_questions: bool,
        /// The most rounds of questions for one request. Default: 3.
        pub max_rounds: u32,
        /// How long to wait for a person after delivery. Default: 24 hours.
        pub timeout_seconds: u64,
        /// What silence leads to. Default: proceed.
        pub on_timeout: Option<OnTimeout>,
        /// Whether recognisable credentials become placeholders. Default: true.
        pub redact: bool,
        /// The team's own prompts, and how much text goes into one.
        pub prompts: PromptConfig,
    }

    /// Words and phrases that a team adds to the gate's own.
    #[derive(Default)]
    #[serde(default, deny_unknown_fields)]
    pub struct Terms {
        /// Words that sound like a goal and are none, as "better" is.
        pub vague: Vec<String>,
        /// Names that point at one thing in this team, as a file name does.
        pub specific: Vec<String>,
    }
}

names! {
    /// What happens to a request that can't be judged.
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
            redact: true,
            prompts: PromptConfig::default(),
        }
    }
}

impl Config {
    /// Reads a config from YAML text.
    pub fn from_yaml(text: &str) -> Result<Self> {
        yaml::read(text, ErrorKind::InvalidConfig)
    }

    /// Reads a config from JSON text.
    pub fn from_json(text: &str) -> Result<Self> {
        decode::json(text, ErrorKind::InvalidConfig)
    }

    pub(crate) fn check(&self) -> Result<()> {
        require(
            self.threshold > 0.0 && self.threshold <= 1.0,
            "threshold",
            "above 0 and at most 1",
        )?;
        let questions = 1..=limits::QUESTIONS_PER_ROUND;
        require(questions.contains(&self.max_questions), "max_questions", "from 1 to 8")?;
        question::check_config(self)?;
        self.prompts.check()?;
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
