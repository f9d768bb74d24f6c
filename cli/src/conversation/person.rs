//! A conversation's exchanges with the person: reaching them, and taking their replies.

use std::ops::ControlFlow::Continue;
use std::path::Path;

use clarigate::{
    Action, Disposition, Effect, EffectKind, EscalationMode, Event, EventKind, PauseReason, Step,
};

use super::{Conversation, Next, is_form, reply_to};
use crate::error::{Error, Exit, Result};
use crate::escalation::{Webhook, file};
use crate::output::{self, PLAIN, paragraph};
use crate::person::{self, Person, Reply};

impl Conversation<'_> {
    pub(super) fn deliver(&self, step: &Step, effect: &Effect) -> Next {
        let mode = match effect.kind {
            EffectKind::Ask { escalation_mode, .. } => {
                self.flags.escalation().unwrap_or(escalation_mode)
            }
            _ => self.escalation,
        };
        let sent = match mode {
            EscalationMode::Webhook => self.post(step, effect),
            EscalationMode::File => self.write_file(step),
            _ => {
                self.introduce(step);
                return self.apply(Event::delivered(&effect.id)).map(Continue);
            }
        };
        match sent {
            Ok(()) => {
                self.leave(&self.apply(Event::delivered(&effect.id))?, "answer", Exit::Waiting)
            }
            Err(error) => {
                output::report(&error);
                let failure = EventKind::DeliveryFailed { error: Some(error.to_string()) };
                self.leave(&self.apply(reply_to(&effect.id, failure))?, "resume", Exit::Failure)
            }
        }
    }

    pub(super) fn webhook(&self) -> Result<&Webhook> {
        let missing = || Error::new("invalid_argument", "the webhook mode needs --webhook-url");
        self.flags.webhook.as_ref().ok_or_else(missing)
    }

    fn post(&self, step: &Step, effect: &Effect) -> Result<()> {
        self.webhook()?.post(&effect.id, &step.state.view()?)?;
        output::say("Sent to the webhook.");
        Ok(())
    }

    fn write_file(&self, step: &Step) -> Result<()> {
        if step.questions.is_empty() {
            self.introduce(step);
            return Ok(());
        }
        let path = self.store.answers_path(&self.id);
        file::write(&self.store, &step.state.view()?)?;
        output::say(paragraph("", step.message.as_deref().unwrap_or_default(), PLAIN));
        output::say(output::printable(&format!("Fill in {}", path.display())));
        Ok(())
    }

    /// Takes the answers in a file that was filled in, if it has any.
    pub fn take_file(&self, path: &Path) -> Result<Option<Step>> {
        let event = file::read(path, &self.store.load(&self.id)?.view()?)?;
        event.map(|event| self.hear(event)).transpose()
    }

    /// Answers that were taken leave the file, so that none is sent twice.
    pub fn take_own_file(&self) -> Result<Option<Step>> {
        use Disposition::{Applied, Duplicate, Late};
        let path = self.answers_path();
        let take = || {
            let step = if path.exists() { self.take_file(&path)? } else { None };
            let was_taken = |step: &&Step| matches!(step.disposition, Applied | Late | Duplicate);
            if let Some(step) = step.as_ref().filter(was_taken) {
                file::clear(&self.store, step)?;
            }
            Ok(step)
        };
        // Without a file there is no need to lock, so a folder that can't be written still resumes.
        if path.exists() { self.store.locked(take) } else { Ok(None) }
    }

    /// Says what the person is needed for.
    pub fn introduce(&self, step: &Step) {
        let review = step.pause.as_ref().filter(|pause| pause.reason == PauseReason::Review);
        if let Some(brief) = review.and_then(|pause| pause.result.brief.as_ref()) {
            output::say(format_args!("\n{}", output::printable(brief.markdown.trim_end())));
        }
        if let Some(message) = &step.message {
            output::say(format_args!("\n{}", paragraph("", message, PLAIN)));
        }
    }

    pub(super) fn listen(&mut self, step: &Step) -> Next {
        if matches!(self.person, Person::Absent) {
            match is_form(step) {
                true => step.questions.iter().for_each(person::show_in_short),
                false => person::list(&step.questions),
            }
            return self.leave(step, "answer", Exit::Waiting);
        }
        match step.questions.first() {
            _ if is_form(step) => self.ask_for_slots(step),
            Some(question) => self.ask_question(step, question),
            None => self.ask_for_decision(step),
        }
    }

    fn ask_for_decision(&mut self, step: &Step) -> Next {
        let event = match self.person.line(decisions(step), &[])? {
            Reply::Gone(exit) => return self.leave(step, "resume", exit),
            Reply::Typed(text) => self.decision(text)?,
            _ => None,
        };
        let Some(event) = event else {
            self.turn_down(&format!("the conversation is paused. {}", decisions(step)))?;
            return Ok(Continue(step.clone()));
        };
        self.hear(event).map(Continue)
    }

    /// The event for a line that ends the pause. The core would keep any other line as a note.
    fn decision(&self, line: String) -> Result<Option<Event>> {
        if let Some((word, guidance)) = line.trim().split_once(char::is_whitespace)
            && word.trim_end_matches(['.', ',', ':', '!']).eq_ignore_ascii_case("retry")
        {
            let guidance = Some(guidance.trim().to_owned());
            return Ok(Some(EventKind::Retry { guidance, keep_questions: None }.into()));
        }
        let event = Event::message(line);
        let step = self.preview(&event)?;
        let is_note = step.audit.iter().any(|entry| entry.event == Action::MessageQueued);
        Ok((!is_note).then_some(event))
    }

    /// Applies a person's event, and tells them if it was not taken as meant.
    pub fn hear(&self, event: Event) -> Result<Step> {
        let step = self.apply(event)?;
        match (step.disposition, &step.reason) {
            (Disposition::Late, _) => output::warn("That came late, and is kept as an addendum."),
            (Disposition::Refused, Some(reason)) => self.turn_down(reason)?,
            (_, Some(reason)) => {
                output::warn(&format!("Not taken: {reason}."));
                // Another terminal has moved the conversation on, so show what is open now.
                if step.effect.is_none() && step.outcome.is_none() {
                    self.introduce(&step);
                }
            }
            _ => {}
        }
        Ok(step)
    }

    fn turn_down(&self, reason: &str) -> Result<()> {
        let error = Error::new("invalid_argument", reason);
        match self.person {
            Person::Absent => return Err(error),
            // Going on would give each later line to the wrong question.
            _ if self.person.is_script() => return Err(error.at("standard input")),
            _ => output::warn(&format!("Not taken: {reason}.")),
        }
        Ok(())
    }
}

/// What a person can say to a paused conversation.
fn decisions(step: &Step) -> &'static str {
    match &step.pause {
        Some(pause) if pause.reason == PauseReason::ModelFailure => "Say retry, skip or cancel",
        Some(pause) if pause.result.agent.is_some() => {
            "Say resume, cancel, or retry and what to do differently"
        }
        _ => "Say resume or cancel",
    }
}
