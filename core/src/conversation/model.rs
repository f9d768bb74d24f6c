//! Calling a model: attempts, backing off, and asking again after an unreadable reply.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | calling_model | an unreadable reply | another call with a retry prompt, while parse retries last |
//! | calling_model | a transient failure, or the deadline | backing_off, while attempts last |
//! | calling_model | any other failure | the model is unusable |
//! | backing_off | the deadline | calling_model, with a new effect id |

use super::turn::Turn;
use super::{Action, EffectKind, PauseReason, Phase, Status, audit, notice};
use crate::artifact::Artifact;
use crate::config::{AgentProfile, Config, OnModelFailure};
use crate::prompt::{self, Prompt, PromptInput};
use crate::text;
use crate::types::{Problem, ProblemCode};

const FIRST_BACKOFF_MS: u64 = 1000;
const LONGEST_BACKOFF_MS: u64 = 60_000;

stored! {
    /// How the conversation uses a model.
    pub(super) struct Calls {
        timeout_seconds: u64,
        attempts: u32,
        parse_retries: u32,
        on_failure: OnModelFailure,
        pub agent: Option<AgentProfile>,
        pub repository: Option<String>,
        pub current: Option<Call>,
        pub raw_reply: Option<String>,
        failure: Option<Failure>,
    }

    /// Why the flow gave up on the model. The cause is kept apart: a provider's error is for the host only.
    struct Failure {
        warning: String,
        cause: String,
    }

    pub(super) struct Call {
        pub artifact: Option<Artifact>,
        pub phase: Phase,
        prompt: Prompt,
        failures: u32,
        unreadable: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        cut_offs: Option<u32>,
    }
}

/// The model can't be used, and the flow must go on without it. It holds the cause.
pub(super) struct Unusable(pub String);

/// The wait after a failure that may pass and that follows so many others, if an attempt is left.
pub(super) fn backoff_ms(failures: u32, attempts: u32, retry_after_ms: u64) -> Option<u64> {
    let backoff = FIRST_BACKOFF_MS.saturating_mul(2_u64.saturating_pow(failures));
    (failures < attempts.saturating_sub(1))
        .then(|| backoff.min(LONGEST_BACKOFF_MS).max(retry_after_ms))
}

/// A refusal is final: the same request would be refused again.
pub(super) fn is_refusal(problems: &[Problem]) -> bool {
    problems.iter().any(|problem| problem.code == ProblemCode::Refused)
}

pub(super) fn is_cut_off(problems: &[Problem]) -> bool {
    problems.iter().any(|problem| problem.code == ProblemCode::Truncated)
}

impl Calls {
    pub fn new(config: &Config) -> Self {
        Self {
            timeout_seconds: config.model_timeout_seconds,
            attempts: config.model_attempts,
            parse_retries: config.parse_retries,
            on_failure: config.on_model_failure,
            agent: None,
            repository: None,
            current: None,
            raw_reply: None,
            failure: None,
        }
    }

    pub fn add_cause(&self, warnings: &mut [String]) {
        let Some(Failure { warning, cause }) = &self.failure else { return };
        if let Some(shown) = warnings.iter_mut().find(|shown| *shown == warning) {
            *shown = format!("{warning} The cause: {cause}");
        }
    }
}

impl Turn<'_> {
    pub fn call_model(&mut self, artifact: Option<Artifact>, phase: Phase, prompt: Prompt) {
        self.attempt(Call { artifact, phase, prompt, failures: 0, unreadable: 0, cut_offs: None });
    }

    /// Makes the call that was waiting out its backoff.
    pub fn call_again(&mut self) {
        if let Some(call) = self.session.calls.current.take() {
            self.session.counts.transport_retries =
                self.session.counts.transport_retries.saturating_add(1);
            self.attempt(call);
        }
    }

    fn attempt(&mut self, call: Call) {
        let calls = &self.session.calls;
        let timeout_ms = calls.timeout_seconds.saturating_mul(1000);
        let effect = EffectKind::CallModel {
            artifact: call.artifact,
            prompt: call.prompt.clone(),
            timeout_ms,
            agent: calls.agent.clone().map(Box::new),
            repository: calls.repository.clone(),
        };
        let id = self.issue(Status::CallingModel, effect);
        if let Some(effect) = &mut self.session.effect {
            effect.cut_offs = call.cut_offs;
        }
        self.wait(timeout_ms);
        self.log(
            if call.phase == Phase::Exploring { Action::Exploring } else { Action::ModelCalled },
            Some(id),
        );
        self.session.calls.current = Some(call);
    }

    pub fn note_reply_read(&mut self) {
        self.session.calls.raw_reply = None;
        self.log(Action::ModelReplied, None);
    }

    pub fn model_failed(
        &mut self,
        cause: &str,
        transient: bool,
        retry_after_ms: u64,
    ) -> Result<(), Unusable> {
        let cause = audit::cause(cause);
        self.log(Action::Error, Some(cause.clone()));
        let attempts = self.session.calls.attempts;
        let Some(call) = self.session.calls.current.as_mut().filter(|_| transient) else {
            return Err(Unusable(cause));
        };
        let backoff = backoff_ms(call.failures, attempts, retry_after_ms).ok_or(Unusable(cause))?;
        call.failures += 1;
        (self.session.status, self.session.effect) = (Status::BackingOff, None);
        self.wait(backoff);
        Ok(())
    }

    pub fn note_unreadable(&mut self, reply: &str, problems: &[Problem]) -> Unusable {
        let codes: Vec<_> = problems.iter().map(|problem| problem.code.as_str()).collect();
        let cause =
            format!("the reply could not be read ({})", text::shorten(&codes.join(", "), 100));
        self.log(Action::Error, Some(cause.clone()));
        self.session.calls.raw_reply = Some(reply.to_owned());
        Unusable(cause)
    }

    /// Asks again with a retry prompt, while that may help.
    pub fn reply_unreadable(
        &mut self,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
    ) -> Result<(), Unusable> {
        let unusable = self.note_unreadable(reply, problems);
        let refused = is_refusal(problems);
        let retries = self.session.calls.parse_retries;
        match self
            .session
            .calls
            .current
            .as_ref()
            .is_some_and(|call| !refused && call.unreadable < retries)
        {
            true => self.ask_model_again(input, reply, problems),
            false => return Err(unusable),
        }
        Ok(())
    }

    pub fn ask_model_again(&mut self, input: &PromptInput, reply: &str, problems: &[Problem]) {
        let Some(mut call) = self.session.calls.current.clone() else { return };
        let Some(artifact) = call.artifact else { return };
        call.prompt.text = prompt::retry_for(&self.engine.config, artifact, input, reply, problems);
        (call.failures, call.unreadable) = (0, call.unreadable.saturating_add(1));
        if is_cut_off(problems) {
            call.cut_offs = Some(call.cut_offs.unwrap_or(0).saturating_add(1));
        }
        if call.phase == Phase::Exploring {
            call.phase = Phase::GeneratingQuestions;
        }
        self.session.counts.parse_retries = self.session.counts.parse_retries.saturating_add(1);
        self.attempt(call);
    }

    /// Pauses for a person if the config says to wait for the model, and tells whether it did.
    pub fn wait_for_model(&mut self) -> bool {
        let waits = self.session.calls.on_failure == OnModelFailure::Wait;
        if waits {
            self.pause(PauseReason::ModelFailure, notice::MODEL_FAILURE.to_owned());
        }
        waits
    }

    pub fn give_up_on_model(&mut self, warning: &str, Unusable(cause): Unusable) {
        self.session.warn(warning);
        self.session.calls.failure = Some(Failure { warning: warning.to_owned(), cause });
    }
}
