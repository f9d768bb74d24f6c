//! How a run ends: with the outcome, or with a way to continue.

use std::ops::ControlFlow::Break;
use std::path::PathBuf;

use clarigate::{Event, FlowName, Outcome, OutcomeType, Question, Status, Step};
use serde::Serialize;

use super::{Conversation, Next, is_form};
use crate::error::{Error, Exit, Result};
use crate::escalation::file;
use crate::output::{self, BOLD, DIM, GOOD, WARNING};

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    id: &'a str,
    status: Status,
    #[serde(flatten)]
    outcome: Option<&'a Outcome>,
    questions: &'a [Question],
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    answers_file: Option<String>,
}

impl Conversation<'_> {
    pub(super) fn hand_over(&self, step: &Step, outcome: &Outcome) -> Result<Exit> {
        if outcome.proceed && !self.owns_outcome.get() {
            let (id, ending) = (&self.id, outcome.r#type);
            let cause = format!(
                "another run has already ended this conversation ({ending}); \
                `clarigate resume {id}` prints its result again"
            );
            return Err(Error::new("invalid_argument", cause));
        }
        if outcome.r#type == OutcomeType::Cancelled {
            file::remove(&self.store, &self.id)?;
        }
        let exit = self.show_outcome(step, outcome)?;
        if let Some(effect) = &step.effect {
            self.apply(Event::delivered(&effect.id))?;
        }
        Ok(exit)
    }

    pub(super) fn show_outcome(&self, step: &Step, outcome: &Outcome) -> Result<Exit> {
        outcome.warnings.iter().for_each(|warning| output::warn(warning));
        let unjudged =
            outcome.unjudged.as_ref().map(|why| format!("Not judged. {}", output::printable(why)));
        let (style, summary) = match (outcome.r#type, outcome.proceed) {
            (OutcomeType::Ready, _) => match &unjudged {
                Some(reason) => (WARNING, reason.as_str()),
                None => (GOOD, "Ready to start."),
            },
            (OutcomeType::Approved, _) => (GOOD, "Approved."),
            (OutcomeType::Cancelled, _) => (WARNING, "Cancelled."),
            (OutcomeType::TimedOut, true) => (WARNING, "Time ran out; going on with assumptions."),
            (OutcomeType::TimedOut, false) => (WARNING, "Time ran out; work must not start."),
            (OutcomeType::Unresolved, _) if is_form(step) => {
                (WARNING, "Too many replies in a row brought nothing; nothing is approved.")
            }
            (OutcomeType::Unresolved, _) => {
                (WARNING, "The rounds of questions (max_rounds) are used up; work must not start.")
            }
            (_, true) => (WARNING, "Going on with assumptions."),
            (_, false) => (WARNING, "Work must not start."),
        };
        let id = &self.id;
        output::say(format_args!("\n{style}{summary}{style:#} {DIM}Conversation {id}{DIM:#}"));
        if outcome.r#type == OutcomeType::TimedOut && step.state.flow() == FlowName::Clarify {
            output::say(format_args!("To answer after all: clarigate ask --previous {id}"));
        }
        let brief = outcome.brief.as_ref().map(|brief| &brief.markdown);
        if self.flags.json {
            self.report(step)?;
        } else if let Some(values) = &outcome.values {
            output::json(values)?;
        } else if let Some(result) =
            outcome.backlog_item.as_ref().or(brief).filter(|_| outcome.proceed)
        {
            output::say("");
            output::print(output::printable(result.trim_end()))?;
        }
        Ok(if outcome.proceed { Exit::Success } else { Exit::Stopped })
    }

    /// Ends the run with the conversation saved, and names the subcommand that continues it.
    pub(super) fn leave(&self, step: &Step, subcommand: &str, exit: Exit) -> Next {
        // A pause has no questions to answer, and `resume` offers its choices.
        output::say(self.how_to(if step.pause.is_some() { "resume" } else { subcommand }));
        if self.flags.json {
            self.report(step)?;
        }
        Ok(Break(exit))
    }

    pub(super) fn how_to(&self, subcommand: &str) -> String {
        let options = output::printable(&self.flags.to_repeat());
        format!("\nSaved. To continue: {BOLD}clarigate {subcommand} {}{options}{BOLD:#}", self.id)
    }

    pub fn answers_path(&self) -> PathBuf {
        self.store.answers_path(&self.id)
    }

    fn report(&self, step: &Step) -> Result<()> {
        let path = self.answers_path();
        let has_file = !step.questions.is_empty() && path.exists();
        output::json(&Report {
            id: &self.id,
            status: step.status,
            outcome: step.outcome.as_ref(),
            questions: &step.questions,
            message: step.message.as_deref(),
            answers_file: has_file.then(|| path.display().to_string()),
        })
    }
}
