//! The built-in texts, and the checks on a team's own.

use super::template::{self, Placeholder};
use crate::artifact::Artifact;
use crate::config::PromptConfig;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// Room for the note that marks a cut, and for some text on each side of it.
pub(super) const MIN_CHARS: usize = 200;

macro_rules! built_in {
    ($($name:literal),+) => {
        include_str!(concat!("../../data/prompts/", $($name),+))
    };
}

/// An artifact's built-in file with this ending.
macro_rules! of_artifact {
    ($artifact:expr, $ending:literal) => {
        match $artifact {
            Artifact::Intake => built_in!("intake", $ending),
            Artifact::Clarify => built_in!("clarify", $ending),
            Artifact::Whys => built_in!("whys", $ending),
            Artifact::Outcome => built_in!("outcome", $ending),
            Artifact::Questions => built_in!("questions", $ending),
            Artifact::Draft => built_in!("draft", $ending),
        }
    };
}

impl PromptConfig {
    /// The team's own template and format for an artifact.
    fn own(&self, artifact: Artifact) -> (Option<&str>, Option<&str>) {
        let (template, format) = match artifact {
            Artifact::Intake => (&self.intake, &self.intake_format),
            Artifact::Clarify => (&self.clarify, &self.clarify_format),
            Artifact::Whys => (&self.whys, &self.whys_format),
            Artifact::Outcome => (&self.outcome, &self.outcome_format),
            Artifact::Questions => (&self.questions, &self.questions_format),
            Artifact::Draft => (&self.draft, &self.draft_format),
        };
        (template.as_deref(), format.as_deref())
    }

    pub(super) fn template(&self, artifact: Artifact) -> &str {
        self.own(artifact).0.unwrap_or(of_artifact!(artifact, ".txt"))
    }

    pub(super) fn format(&self, artifact: Artifact) -> &str {
        self.own(artifact).1.unwrap_or(of_artifact!(artifact, ".format.txt"))
    }

    pub(super) fn form_template(&self) -> &str {
        self.form.as_deref().unwrap_or(built_in!("form.txt"))
    }

    pub(super) fn retry_template(&self) -> &str {
        self.retry.as_deref().unwrap_or(built_in!("retry.txt"))
    }

    /// It leaves the built-in texts alone, which keeps them out of a download that calls no model.
    pub(crate) fn check(&self) -> Result<()> {
        if self.max_chars < MIN_CHARS {
            return Err(invalid("max_chars", &format!("must be {MIN_CHARS} or more")));
        }
        let first: Vec<Placeholder> = Placeholder::ALL
            .iter()
            .copied()
            .filter(|s| !matches!(s, Placeholder::Reply | Placeholder::Problems))
            .collect();
        for &artifact in Artifact::ALL {
            let (template, format) = self.own(artifact);
            check_template(artifact.as_str(), template, &first, Placeholder::Request)?;
            if let Some(name) = template::placeholders(format.unwrap_or_default()).next() {
                let cause =
                    format!("a format is plain text, so `{{{{{name}}}}}` would not be filled");
                return Err(invalid(&format!("{artifact}_format"), &cause));
            }
        }
        check_template(
            "form",
            self.form.as_deref(),
            &[Placeholder::Request, Placeholder::Context],
            Placeholder::Request,
        )?;
        check_template("retry", self.retry.as_deref(), Placeholder::ALL, Placeholder::Problems)
    }
}

pub(super) fn schema(artifact: Artifact) -> &'static str {
    of_artifact!(artifact, ".schema.json")
}

fn check_template(
    key: &str,
    text: Option<&str>,
    known: &[Placeholder],
    needed: Placeholder,
) -> Result<()> {
    let Some(text) = text else { return Ok(()) };
    let known: Vec<&str> = known.iter().map(|placeholder| placeholder.as_str()).collect();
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
