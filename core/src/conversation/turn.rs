//! One call's work on a conversation: the moves that every flow makes, and the step that results.

use super::session::{Ending, Session};
use super::state::{FlowState, VERSION};
use super::{
    Action, AuditEntry, Disposition, Effect, EffectKind, Event, EventKind, OutcomeType,
    PauseReason, State, Status, Step, notice,
};
use crate::config::agent;
use crate::engine::Engine;
use crate::error::Result;
use crate::types::Question;

/// The largest integer that a JavaScript host can store exactly.
const LATEST: u64 = (1 << 53) - 1;

pub(super) struct Turn<'a> {
    pub engine: &'a Engine,
    pub id: &'a str,
    pub session: Session,
    pub now: u64,
    pub actor: Option<String>,
    audit: Vec<AuditEntry>,
}

/// A [`Disposition`] with its reason. A flow changes nothing unless it returns `Applied` or `Late`.
pub(super) enum Handling {
    Applied,
    Duplicate,
    Late,
    Stale(String),
    Refused(String),
}

impl Handling {
    pub fn stale(reason: impl Into<String>) -> Self {
        Self::Stale(reason.into())
    }

    pub fn refused(reason: impl Into<String>) -> Self {
        Self::Refused(reason.into())
    }

    pub fn out_of_turn(status: Status) -> Self {
        Self::Refused(format!("this conversation can't take that while it is {status}"))
    }
}

impl<'a> Turn<'a> {
    pub fn new(engine: &'a Engine, id: &'a str, session: Session, now: u64) -> Self {
        Self { engine, id, session, now, actor: None, audit: Vec::new() }
    }

    pub fn log(&mut self, event: Action, detail: Option<String>) {
        self.audit.push(self.entry(event, detail));
    }

    fn entry(&self, event: Action, detail: Option<String>) -> AuditEntry {
        let agent = self.session.calls.agent.as_ref();
        AuditEntry {
            at: self.now,
            event,
            actor: self.actor.clone(),
            agent_id: agent.map(|agent| agent.id.clone()),
            agent_name: agent.map(|agent| agent.name.clone()),
            detail,
            outcome: None,
            duration_ms: None,
        }
    }

    /// Whether the event is about the open effect, and is the right kind of report for it.
    /// One that names no effect is taken to be about the open one.
    pub fn is_open(&self, event: &Event) -> bool {
        let from_model =
            matches!(event.kind, EventKind::ModelReply { .. } | EventKind::ModelFailure { .. });
        let open = self
            .session
            .effect
            .as_ref()
            .filter(|_| from_model == (self.session.status == Status::CallingModel));
        open.is_some_and(|effect| event.in_reply_to.as_ref().is_none_or(|id| *id == effect.id))
    }

    /// Opens an effect in place of whatever was waited for, and returns its id.
    pub fn issue(&mut self, status: Status, kind: EffectKind) -> String {
        let session = &mut self.session;
        session.effects_issued = session.effects_issued.saturating_add(1);
        let id = session.last_effect_id(self.id);
        session.status = status;
        (session.deadline, session.pause, session.ending, session.calls.current) =
            (None, None, None, None);
        session.message = match &kind {
            EffectKind::Ask { message, .. }
            | EffectKind::Confirm { message }
            | EffectKind::Notify { message } => Some(message.clone()),
            _ => None,
        };
        session.effect = Some(Effect { id: id.clone(), kind, cut_offs: None });
        id
    }

    pub fn ask(&mut self, message: String, questions: Vec<Question>) -> String {
        let escalation_mode = self.session.escalation_mode;
        self.issue(Status::Asking, EffectKind::Ask { message, questions, escalation_mode })
    }

    /// Closes the open effect. The wait for a person starts here, not when the effect was issued.
    pub fn mark_delivered(&mut self) {
        let Some(effect) = self.session.effect.take() else { return };
        if matches!(self.session.status, Status::Asking | Status::Confirming) {
            self.wait(self.session.timeout_seconds.saturating_mul(1000));
        }
        self.log(Action::Delivered, Some(effect.id));
    }

    pub fn load_agent(&mut self, given: Option<&str>, repository: Option<String>) -> Result<()> {
        let (agent, warnings) = agent::choose(&self.engine.config, given)?;
        (self.session.calls.agent, self.session.calls.repository) =
            (Some(agent.clone()), repository);
        self.log(Action::AgentLoaded, Some(warnings.join(" ")).filter(|detail| !detail.is_empty()));
        warnings.into_iter().for_each(|warning| self.session.warn(warning));
        Ok(())
    }

    pub fn pause(&mut self, reason: PauseReason, message: String) {
        self.issue(Status::Paused, EffectKind::Notify { message });
        self.session.pause = Some(reason);
        self.log(Action::Paused, Some(reason.to_string()));
    }

    /// Keeps a result on which work may start back until a person resumes.
    pub fn hold(&mut self, r#type: OutcomeType) {
        self.pause(PauseReason::Review, notice::REVIEW.to_owned());
        self.session.ending = Some(Ending { r#type, proceed: true });
    }

    pub fn release(&mut self) {
        if let Some(Ending { r#type, proceed }) = self.session.ending {
            self.log(Action::Resumed, None);
            self.finish(r#type, proceed);
        }
    }

    pub fn cancel(&mut self) {
        self.log(Action::Cancelled, None);
        self.finish(OutcomeType::Cancelled, false);
    }

    pub fn turn_away_own_text(&mut self) {
        self.session.warn("This is text that Clarigate wrote, not a new request.");
        self.finish(OutcomeType::Cancelled, false);
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.session.deadline = Some(self.now.saturating_add(milliseconds).min(LATEST));
    }

    pub fn finish(&mut self, r#type: OutcomeType, proceed: bool) {
        self.issue(Status::Done, EffectKind::HandOver);
        self.session.ending = Some(Ending { r#type, proceed });
        self.audit.push(AuditEntry {
            outcome: Some(r#type),
            duration_ms: Some(self.now.saturating_sub(self.session.started_at)),
            ..self.entry(Action::Completed, None)
        });
    }

    pub fn into_step(mut self, flow: FlowState, revision: u64, handling: Handling) -> Step {
        if matches!(flow, FlowState::Form(_)) {
            // A host's error may quote a value, and an audit trail can't be erased by a later cancel.
            let failures = self
                .audit
                .iter_mut()
                .filter(|entry| matches!(entry.event, Action::Error | Action::DeliveryFailed));
            failures.for_each(|entry| entry.detail = None);
        }
        // Every change is logged, so an empty audit means that a store has nothing to save.
        let revision = revision.saturating_add(u64::from(!self.audit.is_empty()));
        let state = State {
            version: VERSION,
            id: self.id.to_owned(),
            revision,
            session: self.session,
            flow,
        };
        let (disposition, reason) = match handling {
            Handling::Applied => (Disposition::Applied, None),
            Handling::Duplicate => (Disposition::Duplicate, None),
            Handling::Late => (Disposition::Late, None),
            Handling::Stale(reason) => (Disposition::Stale, Some(reason)),
            Handling::Refused(reason) => (Disposition::Refused, Some(reason)),
        };
        let mut situation = state.situation();
        // Added last, so that neither a view nor the brief has it.
        if let Some(outcome) = &mut situation.outcome {
            state.session.calls.add_cause(&mut outcome.warnings);
        }
        Step {
            situation,
            effect: state.session.effect.clone(),
            disposition,
            reason,
            audit: self.audit,
            state,
        }
    }
}
