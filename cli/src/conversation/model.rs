//! A conversation's calls to the model. Retries, backoff and fallback are the core's to decide.

use std::thread;
use std::time::Duration;

use clarigate::{
    Clarigate, Disposition, Effect, EffectKind, Event, EventKind, Phase, Status, Step,
};

use super::{now, reply_to, stepping};
use crate::error::Result;
use crate::model::{Call, Failure, Model};
use crate::output;
use crate::underline::shorten;

const CAUSE_WIDTH: usize = 1000;

pub fn needs_model(status: Status) -> bool {
    matches!(status, Status::CallingModel | Status::BackingOff)
}

/// Makes one attempt, or waits out a backoff, and gives the step that `apply` makes of it.
pub fn call_model(
    gate: &Clarigate,
    model: &Model,
    step: &Step,
    apply: impl Fn(Event) -> Result<Step>,
) -> Result<Step> {
    let tick = || apply(EventKind::Tick {}.into());
    let time_left = Duration::from_millis(step.deadline.unwrap_or(0).saturating_sub(now()));
    let Some(Effect { id, kind: EffectKind::CallModel { prompt, agent, repository, .. }, .. }) =
        &step.effect
    else {
        thread::sleep(time_left);
        return tick();
    };
    let reply = model.call(&Call {
        id,
        prompt: &prompt.text,
        agent: agent.as_deref(),
        repository: repository.as_deref(),
        activity: match step.phase {
            Some(Phase::Exploring) => "Exploring the repository",
            Some(Phase::GeneratingQuestions) => "Working out what to ask",
            _ => "Waiting for the model",
        },
        time_left,
    });
    // A program that Ctrl-C killed has not failed: let the handler end the run first.
    drop(stepping());
    let (cause, transient) = match reply {
        Ok(text) => match apply(Event::model_reply(id, text))? {
            Step { disposition: Disposition::Refused, reason, .. } => {
                (reason.unwrap_or_default(), Some(false))
            }
            step => return Ok(step),
        },
        Err(Failure::Lasting(cause)) => (cause, Some(false)),
        Err(Failure::Other(cause)) => (cause, None),
        Err(Failure::TimedOut) => {
            output::warn("The model did not reply in time (model_timeout_seconds).");
            return tick();
        }
    };
    let error = gate.redact(&shorten(&cause, CAUSE_WIDTH))?.text;
    output::warn(&error);
    apply(reply_to(
        id,
        EventKind::ModelFailure { error, status: None, transient, retry_after_ms: None },
    ))
}
