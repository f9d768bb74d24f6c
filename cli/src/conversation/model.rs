//! A conversation's calls to the model. Retries, backoff and fallback are the core's to decide.

use std::ops::ControlFlow::Continue;
use std::thread;
use std::time::Duration;

use clarigate::{Disposition, Effect, EffectKind, Event, EventKind, Phase, Step};

use super::{Conversation, Next, now, stepping};
use crate::error::Exit;
use crate::model::{Call, Failure};
use crate::output;
use crate::underline::shorten;

const CAUSE_WIDTH: usize = 1000;

impl Conversation<'_> {
    pub(super) fn call_model(&self, step: &Step) -> Next {
        let Some(model) = &self.host.model else {
            output::warn("The next step needs a model: add --model-command.");
            return self.leave(step, "resume", Exit::Waiting);
        };
        let time_left = Duration::from_millis(step.deadline.unwrap_or(0).saturating_sub(now()));
        let Some(Effect {
            id, kind: EffectKind::CallModel { prompt, agent, repository, .. }, ..
        }) = &step.effect
        else {
            thread::sleep(time_left);
            return self.tick();
        };
        let reply = model.call(&Call {
            id,
            prompt: &prompt.text,
            agent: agent.as_deref(),
            repository: repository.as_deref(),
            activity: match step.phase {
                Some(Phase::Exploring) => "Exploring the repository",
                Some(Phase::GeneratingQuestions) => "Working out what to ask",
                _ => "Writing the result",
            },
            time_left,
        });
        // A program that Ctrl-C killed has not failed: let the handler end the run first.
        drop(stepping());
        match reply {
            Ok(text) => match self.apply(Event::model_reply(id, text))? {
                Step { disposition: Disposition::Refused, reason: Some(reason), .. } => {
                    self.report_failure(id, &reason, Some(false))
                }
                step => Ok(Continue(step)),
            },
            Err(Failure::Lasting(cause)) => self.report_failure(id, &cause, Some(false)),
            Err(Failure::Other(cause)) => self.report_failure(id, &cause, None),
            Err(Failure::TimedOut) => {
                output::warn("The model did not reply in time (model_timeout_seconds).");
                self.tick()
            }
        }
    }

    fn tick(&self) -> Next {
        self.apply(EventKind::Tick {}.into()).map(Continue)
    }

    fn report_failure(&self, effect_id: &str, cause: &str, transient: Option<bool>) -> Next {
        let error = shorten(cause, CAUSE_WIDTH);
        output::warn(&self.gate.redact(&error)?.text);
        let mut event = Event::from(EventKind::ModelFailure {
            error,
            status: None,
            transient,
            retry_after_ms: None,
        });
        event.in_reply_to = Some(effect_id.to_owned());
        self.apply(event).map(Continue)
    }
}
