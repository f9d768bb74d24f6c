//! Holds an issue's conversation again from its start.

use std::collections::BTreeMap;

use super::comment::Memo;
use super::thread::Comment;
use super::{IssueStatus, steps};
use crate::channel::card::Card;
use crate::channel::email;
use crate::config::{Analyst, PauseMode};
use crate::conversation::{self, EffectKind, Event, EventKind, Flow, Opening, Status, Step};
use crate::engine::Engine;
use crate::error::Error;
use crate::text;
use crate::types::{Importance, Request};

/// The clock stands still, because an issue waits for as long as it takes.
const NOW: u64 = 0;

/// By the key of each call, what the model wrote. `None` stands for a failure.
pub type ModelReplies = BTreeMap<String, Option<String>>;

pub struct ModelCall {
    pub key: String,
    pub prompt: String,
    pub timeout_ms: u64,
}

/// Why a replay can't go on.
pub(super) enum Halt {
    Call(ModelCall),
    Error(Error),
}

impl From<Error> for Halt {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

pub(super) struct Replay<'a> {
    engine: &'a Engine,
    has_model: bool,
    earlier: &'a Memo,
    new_replies: &'a ModelReplies,
    memo: Memo,
}

pub(super) fn status(step: &Step) -> IssueStatus {
    match &step.outcome {
        None => IssueStatus::Asking,
        Some(outcome) if outcome.proceed => IssueStatus::Ready,
        Some(_) => IssueStatus::Cancelled,
    }
}

/// The brief as Markdown, if work can start.
pub(super) fn brief(step: &Step) -> Option<&str> {
    let outcome = step.outcome.as_ref().filter(|outcome| outcome.proceed)?;
    Some(&outcome.brief.as_ref()?.markdown)
}

impl<'a> Replay<'a> {
    pub fn new(
        engine: &'a Engine,
        has_model: bool,
        earlier: &'a Memo,
        new_replies: &'a ModelReplies,
    ) -> Self {
        Self { engine, has_model, earlier, new_replies, memo: Memo::default() }
    }

    /// `asks` tells whether the issue needs questions as it reads now.
    pub fn run(
        mut self,
        request: Request,
        asks: bool,
        answers: &[&Comment],
    ) -> Result<(Step, Memo), Halt> {
        let is_answered = !answers.is_empty() && !self.earlier.questions.is_empty();
        let mut step = self.start(Request { always_ask: asks || is_answered, ..request })?;
        // "1b" means the question that its writer saw, whatever was edited or upgraded since.
        if is_answered && step.status == Status::Asking && step.questions != self.earlier.questions
        {
            let questions = self.earlier.questions.clone();
            step = self.advance(&step, EventKind::EditQuestions { questions }.into())?;
        }
        self.memo.questions.clone_from(&step.questions);
        for answer in answers {
            step = self.hear(&step, answer)?;
        }
        // The issue itself has been mended.
        if !asks {
            step = self.assume_rest(step)?;
        }
        self.memo.status = Some(status(&step));
        Ok((step, self.memo))
    }

    fn hear(&mut self, step: &Step, answer: &Comment) -> Result<Step, Halt> {
        let text = steps::bulleted(answer.text(), self.memo.questions.len());
        // People quote a question to answer it, as in email, and some do reply by email.
        let said = email::own_words(&text, Card::of(&step.state)?.as_ref());
        let actor = answer.login().map(str::to_owned);
        let next = self.advance(step, Event { actor, ..Event::message(said) })?;
        // Nobody is told of an edited comment, so an optional question would wait for ever.
        let is_enough = next.values != step.values
            && next.questions.iter().all(|it| it.importance != Importance::Required);
        if is_enough { self.assume_rest(next) } else { Ok(next) }
    }

    /// Skipping also passes a review, so where the config wants one, only a person may skip.
    fn assume_rest(&mut self, step: Step) -> Result<Step, Halt> {
        match step.status == Status::Asking && self.engine.config.pause == PauseMode::Never {
            true => self.advance(&step, EventKind::Skip {}.into()),
            false => Ok(step),
        }
    }

    fn start(&mut self, request: Request) -> Result<Step, Halt> {
        let uses_model = self.has_model && request.always_ask;
        let analyst = Some(if uses_model { Analyst::Auto } else { Analyst::Builtin });
        let opening = Opening { analyst, ..request.into() };
        self.past_model(conversation::start(self.engine, Flow::Clarify, opening, "issue", NOW)?)
    }

    fn advance(&mut self, step: &Step, event: Event) -> Result<Step, Halt> {
        self.past_model(conversation::advance(self.engine, &step.state, event, NOW)?)
    }

    fn past_model(&mut self, step: Step) -> Result<Step, Halt> {
        let Some(EffectKind::CallModel { prompt, timeout_ms, .. }) =
            step.effect.as_ref().map(|effect| &effect.kind)
        else {
            return Ok(step);
        };
        let key = format!("{:x}", text::fingerprint(&prompt.text));
        // The comment's reply wins, so that two runs at once settle on the same one.
        let Some(reply) = self.earlier.replies.get(&key).or(self.new_replies.get(&key)) else {
            let call = ModelCall { key, prompt: prompt.text.clone(), timeout_ms: *timeout_ms };
            return Err(Halt::Call(call));
        };
        let reply = reply.clone().map(|text| self.engine.redactor().text(text));
        self.memo.replies.insert(key, reply.clone());
        if let Some(text) = reply {
            let event = EventKind::ModelReply { text, stop: None }.into();
            let next = conversation::advance(self.engine, &step.state, event, NOW)?;
            // A reply past a limit is refused, and leaves the call open.
            if next.state.revision() > step.state.revision() {
                return self.past_model(next);
            }
        }
        let failure = EventKind::ModelFailure {
            error: "the model command failed".to_owned(),
            status: None,
            transient: Some(false),
            retry_after_ms: None,
        };
        self.advance(&step, failure.into())
    }
}
