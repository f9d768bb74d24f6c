//! The `form` flow: slots are filled over chat, and nothing is handed over without approval.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | (start), asking | a message or answers | asking for the next group; confirming once all is filled |
//! | (start), asking, confirming | prose that the rules can't place, with `use_model` | calling_model, then as above |
//! | confirming | a yes or `approve`, for a delivered summary of these values, from an approver | `approved` |
//! | confirming | a change | confirming with a new summary, or asking if it is invalid |
//! | asking, confirming | a hold, small talk or a question back | the same again, with no turn spent and no failure counted |
//! | asking, confirming | anything else | the same again; `unresolved` after `max_failures` in a row |
//! | asking, confirming | the deadline | `timed_out` |
//! | all but done | cancel | `cancelled`, with every value erased |
//! | `timed_out`, `unresolved` | cancel | the same, with every value erased |
//! | all | skip | refused |

mod draft;
mod filling;
mod wording;

use serde_json::{Map, Value};

use super::model::Unusable;
use super::state::{FlowRules, Transcript};
use super::turn::{Handling, Turn};
use super::{Action, Event, EventKind, Opening, Outcome, OutcomeType, Status};
use crate::artifact::{Reply, StopReason};
use crate::error::{Error, ErrorKind, Result};
use crate::form::Form;
use crate::listen::numbered;
use crate::types::{Answer, Answers, Question, size_of_answers};
use crate::{limits, text};
use draft::{Draft, MessageResult};

stored! {
    pub(super) struct Filling {
        form: Form,
        use_model: bool,
        draft: Draft,
        /// The slots that were last asked for.
        open: Vec<String>,
        turns: u32,
        failures: u32,
        /// The delivered summaries of the current values. Only these can be approved.
        approvable: Vec<String>,
        /// What the rules made of the message that a model is reading now.
        pending: Option<MessageResult>,
        /// The messages that came meanwhile.
        queue: Vec<String>,
    }
}

impl Filling {
    pub fn start(turn: &mut Turn, form: Form, opening: Opening) -> Result<Self> {
        crate::form::check(&form)?;
        let title = opening.request.title.as_deref().unwrap_or_default();
        let message = text::clean(&format!("{title}\n{}", opening.request.text));
        limits::check("the message", message.len(), limits::FORM_MESSAGE_BYTES)?;
        check_size(&opening.answers)?;
        let mut flow = Self {
            draft: Draft::new(&form),
            form,
            use_model: opening.use_model,
            open: Vec::new(),
            turns: 0,
            failures: 0,
            approvable: Vec::new(),
            pending: None,
            queue: Vec::new(),
        };
        let known = flow
            .read_answers(turn, &opening.answers)
            .map_err(|cause| Error::new(ErrorKind::InvalidArgument, format!("answers: {cause}")))?;
        let mut progress = MessageResult::default();
        flow.apply(known, &mut progress);
        flow.read_message(turn, message, progress);
        Ok(flow)
    }

    /// A stored form may have been changed since it was checked at the start.
    pub fn check(&self) -> Result<()> {
        crate::form::check_outline(&self.form)
    }

    fn take_event(&mut self, turn: &mut Turn, event: Event) -> Handling {
        let status = turn.session.status;
        match event.kind {
            EventKind::Cancel {} => self.cancel(turn),
            EventKind::Message { text } if self.is_cancel(turn, &text) => self.cancel(turn),
            _ if status == Status::Done => Handling::stale("the conversation has ended"),
            EventKind::Skip {} => Handling::refused("a form can't be skipped: answer, or cancel"),
            EventKind::Approve {} if event.in_reply_to.is_none() => {
                Handling::refused("`in_reply_to` must name the summary that is approved")
            }
            EventKind::Approve {} => self.approve(turn, event.in_reply_to),
            EventKind::Message { text } => self.take_message(turn, &text, event.in_reply_to),
            EventKind::Answers { answers } => self.take_answers(turn, &answers),
            _ => Handling::out_of_turn(status),
        }
    }

    fn take_message(
        &mut self,
        turn: &mut Turn,
        text: &str,
        in_reply_to: Option<String>,
    ) -> Handling {
        if let Err(error) = limits::check("the message", text.len(), limits::FORM_MESSAGE_BYTES) {
            return Handling::refused(error.message());
        }
        if turn.session.status == Status::Confirming && self.reader(turn).approves(text) {
            return self.approve(turn, in_reply_to);
        }
        if turn.session.status == Status::Asking
            && let Some(answers) = self.numbered_answers(text)
        {
            return self.take_answers(turn, &answers);
        }
        if self.pending.is_some() {
            turn.log(Action::MessageQueued, None);
            self.queue.push(text::clean(text));
        } else {
            turn.log(Action::AnswersSubmitted, None);
            self.read_message(turn, text::clean(text), MessageResult::default());
        }
        Handling::Applied
    }

    /// "1. atlas 2. b" by the open questions' numbers and their options' letters.
    fn numbered_answers(&self, text: &str) -> Option<Answers> {
        let questions = self.questions();
        let is_one_list = questions.len() == 1 && text.trim().contains('\n');
        let parts = numbered::split(text.trim(), &vec![true; questions.len()])?;
        let answer = |(at, text): (usize, &str)| {
            (questions[at].id.clone(), Answer::from(text).resolve(&questions[at]).0.into())
        };
        (!is_one_list).then(|| parts.into_iter().map(answer).collect())
    }

    fn take_answers(&mut self, turn: &mut Turn, answers: &Answers) -> Handling {
        if let Err(error) = check_size(answers) {
            return Handling::refused(error.message());
        }
        let changes = match self.read_answers(turn, answers) {
            Ok(changes) => changes,
            Err(cause) => return Handling::Refused(cause),
        };
        turn.log(Action::AnswersSubmitted, None);
        let awaits_model = self.pending.is_some();
        let mut progress = self.pending.take().unwrap_or_default();
        self.apply(changes, &mut progress);
        if awaits_model {
            self.pending = Some(progress);
        } else {
            self.go_on(turn, progress);
        }
        Handling::Applied
    }

    /// Notes that the host has reported the open summary as delivered.
    fn note_delivery(&mut self, turn: &Turn) {
        let id = turn.session.last_effect_id(turn.id);
        if turn.session.status == Status::Confirming
            && turn.session.effect.is_none()
            && !self.approvable.contains(&id)
        {
            self.approvable.push(id);
        }
    }

    fn approve(&mut self, turn: &mut Turn, summary: Option<String>) -> Handling {
        let is_listed =
            turn.actor.as_ref().is_some_and(|actor| self.form.approvers.contains(actor));
        // A yes that names no summary can only mean the latest.
        let summary = summary.unwrap_or_else(|| turn.session.last_effect_id(turn.id));
        if turn.actor != turn.session.requester && !is_listed {
            Handling::refused(
                "only the person who started the form, or a listed approver, can approve it",
            )
        } else if turn.session.status != Status::Confirming || !self.approvable.contains(&summary) {
            Handling::stale("that is not a delivered summary of the current values")
        } else {
            turn.log(Action::Approved, Some(summary));
            turn.finish(OutcomeType::Approved, true);
            Handling::Applied
        }
    }

    fn is_cancel(&self, turn: &Turn, text: &str) -> bool {
        text.len() <= limits::FORM_MESSAGE_BYTES && self.reader(turn).cancels(text, &self.asked())
    }

    /// A form that has lapsed keeps its outcome, but loses its values all the same.
    fn cancel(&mut self, turn: &mut Turn) -> Handling {
        match &turn.session.ending {
            None => turn.cancel(),
            Some(ending) if !ending.proceed && !self.draft.values.is_empty() => {
                turn.log(Action::Cancelled, None)
            }
            Some(_) => return Handling::stale("the conversation has ended"),
        }
        (self.draft, self.pending, self.queue) = Default::default();
        Handling::Applied
    }
}

fn check_size(answers: &Answers) -> Result<()> {
    limits::check("the answers", size_of_answers(answers), limits::FORM_MESSAGE_BYTES)
}

impl FlowRules for Filling {
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Handling {
        // An event that is turned away must leave no trace, not even the note of a delivery.
        let mut next = self.clone();
        next.note_delivery(turn);
        let handling = next.take_event(turn, event);
        if matches!(handling, Handling::Applied) {
            *self = next;
        }
        handling
    }

    fn expire(&mut self, turn: &mut Turn) {
        turn.finish(OutcomeType::TimedOut, false);
    }

    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable> {
        let message = self.pending.as_ref().map_or("", |pending| &pending.message);
        let is_whole = reply.stop.is_none_or(|stop| stop == StopReason::Complete);
        let proposals = self.reader(turn).proposals(&reply.reply, message).filter(|_| is_whole);
        turn.log(if proposals.is_some() { Action::ModelReplied } else { Action::Error }, None);
        self.resume_with(turn, proposals.unwrap_or_default());
        Ok(())
    }

    /// A model is only a help here: the person is simply asked.
    fn do_without_model(&mut self, turn: &mut Turn, _: Unusable) {
        self.resume_with(turn, Vec::new());
    }

    fn fill(&self, outcome: &mut Outcome) {
        outcome.values = (outcome.r#type == OutcomeType::Approved).then(|| self.values());
    }
}

impl Transcript for Filling {
    /// The opening message is not kept, since it may hold values that a cancel must erase.
    fn subject(&self) -> (Option<&str>, &str) {
        (Some(&self.form.name), "")
    }

    fn questions(&self) -> Vec<Question> {
        self.asked().into_iter().map(|slot| wording::question(&self.form.slots[slot])).collect()
    }

    fn values(&self) -> Map<String, Value> {
        self.form
            .slots
            .iter()
            .filter_map(|slot| {
                Some((slot.name.clone(), self.draft.values.get(&slot.name)?.clone()))
            })
            .collect()
    }
}
