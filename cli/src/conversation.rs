//! Carries out a conversation's effects. Each step is saved before anything is done about it.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use clarigate::{
    Answer, Clarigate, Disposition, EffectKind, Event, EventKind, Outcome, OutcomeType, Question,
    Status, Step,
};
use serde::Serialize;

use crate::error::{Error, Exit, Result};
use crate::output::{self, BOLD, DIM, GOOD, WARNING};
use crate::person::{self, Person, Reply};
use crate::store::Store;

/// Held while a step is taken, so that Ctrl-C waits for it to be saved.
static STEPPING: Mutex<()> = Mutex::new(());

/// Milliseconds since the epoch.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

pub struct Conversation {
    pub gate: Clarigate,
    pub store: Store,
    pub person: Person,
    pub id: String,
    pub json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report<'a> {
    id: &'a str,
    status: Status,
    #[serde(flatten)]
    outcome: Option<&'a Outcome>,
    questions: &'a [Question],
}

impl Conversation {
    pub fn start(self, step: Step) -> Result<Exit> {
        match (self.store.save(&step), &step.outcome) {
            (Ok(()), _) => self.run(step),
            // Nothing was asked, so nothing can be lost: a read-only home still gets its brief.
            (Err(error), Some(outcome)) => {
                output::warn(&error.to_string());
                self.hand_over(&step, outcome)
            }
            (Err(error), None) => Err(error),
        }
    }

    pub fn run(mut self, mut step: Step) -> Result<Exit> {
        if step.outcome.is_none() {
            self.explain_on_interrupt();
        }
        loop {
            if let Some(outcome) = &step.outcome {
                let exit = self.hand_over(&step, outcome)?;
                if let Some(effect) = &step.effect {
                    self.apply(Event::delivered(&effect.id))?;
                }
                return Ok(exit);
            }
            if let Some(effect) = &step.effect
                && let EffectKind::Ask { message, .. } = &effect.kind
            {
                person::introduce(message);
                step = self.apply(Event::delivered(&effect.id))?;
                continue;
            }
            let Some(question) = step.questions.first() else {
                return self.leave(&step, Exit::Waiting);
            };
            let reply = self.person.ask(question, step.questions.len());
            let event = match reply.inspect_err(|_| say_how_to_continue(&self.id))? {
                Reply::Typed(text) => answer(question, text.into()),
                Reply::Picked(labels) => answer(question, Answer::Many(labels)),
                Reply::Skip => EventKind::Skip {}.into(),
                Reply::Cancel => EventKind::Cancel {}.into(),
                Reply::Gone(exit) => return self.leave(&step, exit),
            };
            step = self.apply(event)?;
            match (step.disposition, &step.reason) {
                (Disposition::Late, _) => {
                    output::warn("That came late, and is kept as an addendum.")
                }
                // Going on would give each later line to the wrong question.
                (Disposition::Refused, Some(reason)) if self.person.is_script() => {
                    say_how_to_continue(&self.id);
                    return Err(Error::new("invalid_argument", reason).at("standard input"));
                }
                (_, Some(reason)) => output::warn(&format!("Not taken: {reason}.")),
                _ => {}
            }
        }
    }

    pub fn apply(&self, event: Event) -> Result<Step> {
        let _stepping = stepping();
        self.store.update(&self.id, |state| Ok(self.gate.advance(state, event, now())?))
    }

    fn hand_over(&self, step: &Step, outcome: &Outcome) -> Result<Exit> {
        let (style, summary) = match (outcome.r#type, outcome.proceed) {
            (OutcomeType::Ready, _) => (GOOD, "Ready to start."),
            (OutcomeType::Cancelled, _) => (WARNING, "Cancelled."),
            (OutcomeType::TimedOut, true) => (WARNING, "Time ran out; going on with assumptions."),
            (OutcomeType::TimedOut, false) => (WARNING, "Time ran out; work must not start."),
            (OutcomeType::Unresolved, _) => {
                (WARNING, "The rounds of questions (max_rounds) are used up; work must not start.")
            }
            (_, true) => (WARNING, "Going on with assumptions."),
            (_, false) => (WARNING, "Work must not start."),
        };
        let id = &self.id;
        output::say(format_args!("\n{style}{summary}{style:#} {DIM}Conversation {id}{DIM:#}"));
        if outcome.r#type == OutcomeType::TimedOut {
            output::say(format_args!("To answer after all: clarigate ask --previous {id}"));
        }
        if self.json {
            self.report(step)?;
        } else if let Some(brief) = outcome.brief.as_ref().filter(|_| outcome.proceed) {
            output::say("");
            output::print(output::printable(brief.markdown.trim_end()))?;
        }
        Ok(if outcome.proceed { Exit::Success } else { Exit::Stopped })
    }

    fn leave(&self, step: &Step, exit: Exit) -> Result<Exit> {
        say_how_to_continue(&self.id);
        if self.json {
            self.report(step)?;
        }
        Ok(exit)
    }

    fn report(&self, step: &Step) -> Result<()> {
        let clarigate::Situation { status, outcome, questions, .. } = &step.situation;
        output::json(&Report {
            id: &self.id,
            status: *status,
            outcome: outcome.as_ref(),
            questions,
        })
    }

    /// At a prompt Ctrl-C is a key. With piped input it is a signal.
    fn explain_on_interrupt(&self) {
        let id = self.id.clone();
        // Without the handler, Ctrl-C still loses nothing; it only says less.
        let _ = ctrlc::set_handler(move || {
            let _stepping = stepping();
            say_how_to_continue(&id);
            std::process::exit(Exit::Interrupted as i32);
        });
    }
}

fn answer(question: &Question, answer: Answer) -> Event {
    Event::answers([(question.id.clone(), answer)].into())
}

fn stepping() -> MutexGuard<'static, ()> {
    STEPPING.lock().unwrap_or_else(PoisonError::into_inner)
}

fn say_how_to_continue(id: &str) {
    output::say(format_args!("\nSaved. To continue: {BOLD}clarigate resume {id}{BOLD:#}"));
}
