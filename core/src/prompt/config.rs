//! The built-in texts, and the config that replaces them.

use super::template::{self, Slot};
use crate::{Artifact, Error, ErrorKind, Result, limits};

/// Room for the note that marks a cut, and for some text on each side of it.
pub(super) const MIN_CHARS: usize = 200;

data! {
    /// A team's own prompts. Templates hold placeholders such as `{{request}}`; formats are plain text.
    #[serde(default, deny_unknown_fields)]
    pub struct PromptConfig {
        /// The template that asks for an intake record.
        pub intake: Option<String>,
        /// The template that asks for clarified requirements.
        pub clarify: Option<String>,
        /// The template that asks for 5 Whys.
        pub whys: Option<String>,
        /// The template that asks an exploring agent for its outcome.
        pub outcome: Option<String>,
        /// The template that asks for the values of a form.
        pub form: Option<String>,
        /// The template that asks again after a bad reply.
        pub retry: Option<String>,
        /// What `{{format}}` stands for when an intake record is asked for.
        pub intake_format: Option<String>,
        /// The same for clarified requirements.
        pub clarify_format: Option<String>,
        /// The same for 5 Whys.
        pub whys_format: Option<String>,
        /// The same for an agent's outcome.
        pub outcome_format: Option<String>,
        /// The most characters of data at one placeholder, from 200. Default: 12,000.
        pub max_chars: usize,
    }
}

impl Default for PromptConfig {
    fn default() -> Self {
        Self {
            intake: None,
            clarify: None,
            whys: None,
            outcome: None,
            form: None,
            retry: None,
            intake_format: None,
            clarify_format: None,
            whys_format: None,
            outcome_format: None,
            max_chars: 12_000,
        }
    }
}

macro_rules! built_in {
    ($file:literal) => {
        include_str!(concat!("../../data/prompts/", $file))
    };
}

impl PromptConfig {
    pub(super) fn template(&self, artifact: Artifact) -> &str {
        match artifact {
            Artifact::Intake => self.intake.as_deref().unwrap_or(built_in!("intake.txt")),
            Artifact::Clarify => self.clarify.as_deref().unwrap_or(built_in!("clarify.txt")),
            Artifact::Whys => self.whys.as_deref().unwrap_or(built_in!("whys.txt")),
            Artifact::Outcome => self.outcome.as_deref().unwrap_or(built_in!("outcome.txt")),
        }
    }

    pub(super) fn form_template(&self) -> &str {
        self.form.as_deref().unwrap_or(built_in!("form.txt"))
    }

    pub(super) fn retry_template(&self) -> &str {
        self.retry.as_deref().unwrap_or(built_in!("retry.txt"))
    }

    pub(super) fn format(&self, artifact: Artifact) -> &str {
        let (own, built_in) = match artifact {
            Artifact::Intake => (&self.intake_format, built_in!("intake.format.txt")),
            Artifact::Clarify => (&self.clarify_format, built_in!("clarify.format.txt")),
            Artifact::Whys => (&self.whys_format, built_in!("whys.format.txt")),
            Artifact::Outcome => (&self.outcome_format, built_in!("outcome.format.txt")),
        };
        own.as_deref().unwrap_or(built_in)
    }

    pub(crate) fn check(&self) -> Result<()> {
        if self.max_chars < MIN_CHARS {
            return Err(invalid("max_chars", &format!("must be {MIN_CHARS} or more")));
        }
        let first: Vec<Slot> = Slot::ALL
            .iter()
            .copied()
            .filter(|s| !matches!(s, Slot::Reply | Slot::Problems))
            .collect();
        for &artifact in Artifact::ALL {
            check_template(artifact.as_str(), self.template(artifact), &first, Slot::Request)?;
            if let Some(name) = template::placeholders(self.format(artifact)).next() {
                let cause =
                    format!("a format is plain text, so `{{{{{name}}}}}` would not be filled");
                return Err(invalid(&format!("{artifact}_format"), &cause));
            }
        }
        check_template(
            "form",
            self.form_template(),
            &[Slot::Request, Slot::Context],
            Slot::Request,
        )?;
        check_template("retry", self.retry_template(), Slot::ALL, Slot::Problems)
    }
}

pub(super) fn schema(artifact: Artifact) -> &'static str {
    match artifact {
        Artifact::Intake => built_in!("intake.schema.json"),
        Artifact::Clarify => built_in!("clarify.schema.json"),
        Artifact::Whys => built_in!("whys.schema.json"),
        Artifact::Outcome => built_in!("outcome.schema.json"),
    }
}

fn check_template(key: &str, text: &str, known: &[Slot], needed: Slot) -> Result<()> {
    let known: Vec<&str> = known.iter().map(|slot| slot.as_str()).collect();
    let used: Vec<&str> = template::placeholders(text).collect();
    let cause = if let Some(name) = used.iter().find(|name| !known.contains(name)) {
        format!("unknown placeholder `{{{{{name}}}}}`, expected one of {}", known.join(", "))
    } else if !used.contains(&needed.as_str()) {
        format!("must be the text of a template, with `{{{{{needed}}}}}` in it")
    } else if used.len() > limits::PLACEHOLDERS {
        format!("may hold at most {} placeholders", limits::PLACEHOLDERS)
    } else {
        return Ok(());
    };
    Err(invalid(key, &cause))
}

fn invalid(key: &str, cause: &str) -> Error {
    Error::new(ErrorKind::InvalidConfig, format!("prompts.{key}: {cause}"))
}
