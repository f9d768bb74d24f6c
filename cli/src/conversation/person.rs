//! A conversation's exchanges with the person: reaching them, and taking their replies.

use std::ops::ControlFlow::Continue;

use clarigate::{
    Answer, Disposition, Effect, EffectKind, EscalationMode, Event, EventKind, PauseReason,
    Question, Step,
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
                self.host.escalation().unwrap_or(escalation_mode)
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
        self.host.webhook.as_ref().ok_or_else(missing)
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
        file::write(&path, &step.state.view()?)?;
        output::say(paragraph("", step.message.as_deref().unwrap_or_default(), PLAIN));
        output::say(output::printable(&format!("Fill in {}", path.display())));
        Ok(())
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
        if !step.questions.is_empty() && !is_form(step) && !matches!(self.person, Person::Absent) {
            person::show_ways_out();
        }
    }

    pub(super) fn listen(&mut self, step: &Step) -> Next {
        if is_form(step) {
            return self.listen_to_form(step);
        }
        if matches!(self.person, Person::Absent) {
            person::list(&step.questions);
            return self.leave(step, "answer", Exit::Waiting);
        }

        let question = step.questions.first();
        let reply = match question {
            Some(question) => self.person.ask(question, step.questions.len())?,
            None => self.person.line(decisions(step))?,
        };
        let event = match (reply, question) {
            (Reply::Gone(exit), _) => return self.leave(step, "resume", exit),
            (Reply::Skip, _) => Some(EventKind::Skip {}.into()),
            (Reply::Cancel, _) => Some(EventKind::Cancel {}.into()),
            (Reply::Picked(labels), _) => question.map(|it| answer(it, Answer::Many(labels))),
            (Reply::Typed(text), Some(question)) => Some(answer(question, text.into())),
            (Reply::Typed(text), None) => decision(&text).map(Event::from),
        };
        let Some(event) = event else {
            self.turn_down(&format!("the conversation is paused. {}", decisions(step)))?;
            return Ok(Continue(step.clone()));
        };
        self.hear(event).map(Continue)
    }

    /// A form asks a group of questions at once, and the core reads the reply.
    fn listen_to_form(&mut self, step: &Step) -> Next {
        step.questions.iter().for_each(person::show_slot);
        if matches!(self.person, Person::Absent) {
            return self.leave(step, "answer", Exit::Waiting);
        }
        let text = match self.person.line("Reply in your own words, or say cancel")? {
            Reply::Typed(text) => text,
            Reply::Gone(exit) => return self.leave(step, "resume", exit),
            _ => return Ok(Continue(step.clone())),
        };
        let mut event = Event::message(text);
        // A yes is for the summary on this screen, even if another terminal has changed the values.
        event.in_reply_to.clone_from(&step.reply_to);
        self.hear(event).map(Continue)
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

fn answer(question: &Question, answer: Answer) -> Event {
    Event::answers([(question.id.clone(), answer)].into())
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

fn decision(line: &str) -> Option<EventKind> {
    let line = line.trim();
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let guidance = Some(rest.trim().to_owned()).filter(|rest| !rest.is_empty());
    match (word.trim_end_matches(['.', ',', ':', '!']).to_lowercase().as_str(), guidance) {
        ("retry", guidance) => Some(EventKind::Retry { guidance, keep_questions: None }),
        ("resume", None) => Some(EventKind::Resume {}),
        ("skip", None) => Some(EventKind::Skip {}),
        ("cancel" | "quit", None) => Some(EventKind::Cancel {}),
        _ => None,
    }
}
