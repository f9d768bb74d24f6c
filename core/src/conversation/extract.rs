//! The calls that get the record of a host's schema from a model. No person takes part and nothing
//! is stored, so a driver hands back the last call with what came of it, and gets the next.

use serde::{Deserialize, Serialize};

use super::model::{backoff_ms, is_cut_off, is_refusal};
use super::{Effect, EffectKind, Event, EventKind, failure};
use crate::config::Config;
use crate::prompt::{self, Prompt, PromptInput};
use crate::schema::Schema;
use crate::types::Problem;

/// One attempt, and what it has taken to get here.
#[derive(Serialize, Deserialize)]
pub(crate) struct RecordCall {
    effect: Effect,
    /// How long to back off before it.
    wait_ms: u64,
    number: u32,
    failures: u32,
    unreadable: u32,
}

/// An attempt that gave no record.
#[derive(Deserialize)]
pub(crate) struct Miss {
    call: RecordCall,
    /// The model's reply or failure, or a tick if the time ran out.
    event: Event,
    /// What is wrong with the reply. The host's own validators may have found it.
    problems: Vec<Problem>,
}

pub(crate) fn first_call(config: &Config, id: &str, prompt: Prompt) -> RecordCall {
    let kind = EffectKind::CallModel {
        artifact: None,
        prompt,
        timeout_ms: config.model_timeout_seconds.saturating_mul(1000),
        agent: None,
        repository: None,
    };
    let effect = Effect { id: format!("{id}:1"), kind, cut_offs: None };
    RecordCall { effect, wait_ms: 0, number: 1, failures: 0, unreadable: 0 }
}

/// The attempt that follows a miss, if the config allows one.
pub(crate) fn next_call(
    config: &Config,
    id: &str,
    schema: &Schema,
    input: &PromptInput,
    Miss { call, event, problems }: Miss,
) -> Option<RecordCall> {
    let mut next = match event.kind {
        EventKind::ModelReply { text, .. } => {
            let retry = prompt::retry_for_record(config, schema, input, &text, &problems);
            call.after_unreadable(config, retry, &problems)?
        }
        EventKind::ModelFailure { error, status, transient, retry_after_ms } => {
            if !transient.unwrap_or_else(|| failure::is_transient(&error, status)) {
                return None;
            }
            call.after_failure(config, retry_after_ms.unwrap_or(0))?
        }
        _ => call.after_failure(config, 0)?,
    };
    next.number = next.number.saturating_add(1);
    next.effect.id = format!("{id}:{}", next.number);
    Some(next)
}

impl RecordCall {
    fn after_failure(self, config: &Config, retry_after_ms: u64) -> Option<Self> {
        let wait_ms = backoff_ms(self.failures, config.model_attempts, retry_after_ms)?;
        Some(Self { wait_ms, failures: self.failures + 1, ..self })
    }

    fn after_unreadable(
        mut self,
        config: &Config,
        retry: String,
        problems: &[Problem],
    ) -> Option<Self> {
        if is_refusal(problems) || self.unreadable >= config.parse_retries {
            return None;
        }
        if let EffectKind::CallModel { prompt, .. } = &mut self.effect.kind {
            prompt.text = retry;
        }
        if is_cut_off(problems) {
            self.effect.cut_offs = Some(self.effect.cut_offs.unwrap_or(0).saturating_add(1));
        }
        Some(Self { wait_ms: 0, failures: 0, unreadable: self.unreadable + 1, ..self })
    }
}
