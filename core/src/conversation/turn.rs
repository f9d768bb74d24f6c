//! One call's work on a conversation: the moves that every flow makes, and the step that results.

use super::state::{Ending, FlowState, Session, VERSION};
use super::*;
use crate::Question;

/// The largest integer that a JavaScript host can store exactly.
const LATEST: u64 = (1 << 53) - 1;

pub(super) struct Turn<'a> {
    pub gate: &'a Clarigate,
    pub id: &'a str,
    pub session: Session,
    pub now: u64,
    pub actor: Option<String>,
    audit: Vec<AuditEntry>,
}

/// A [`Disposition`] with its reason. A flow changes nothing unless it returns `Applied` or `Late`.
pub(super) enum Verdict {
    Applied,
    Duplicate,
    Late,
    Stale(String),
    Refused(String),
}

impl Verdict {
    pub fn stale(reason: impl Into<String>) -> Self {
        Self::Stale(reason.into())
    }

    pub fn refused(reason: impl Into<String>) -> Self {
        Self::Refused(reason.into())
    }
}

impl<'a> Turn<'a> {
    pub fn new(gate: &'a Clarigate, id: &'a str, session: Session, now: u64) -> Self {
        Self { gate, id, session, now, actor: None, audit: Vec::new() }
    }

    pub fn log(&mut self, event: Action, detail: Option<String>) {
        self.audit.push(self.entry(event, detail));
    }

    fn entry(&self, event: Action, detail: Option<String>) -> AuditEntry {
        AuditEntry {
            at: self.now,
            event,
            actor: self.actor.clone(),
            detail,
            outcome: None,
            duration_ms: None,
        }
    }

    /// Whether the event is about the open effect. One that names none is taken to be.
    pub fn is_open(&self, event: &Event) -> bool {
        let open = self.session.effect.as_ref();
        open.is_some_and(|effect| event.in_reply_to.as_ref().is_none_or(|id| *id == effect.id))
    }

    /// Opens an effect in place of any other, and returns its id.
    pub fn issue(&mut self, status: Status, kind: EffectKind) -> String {
        self.session.effects_issued = self.session.effects_issued.saturating_add(1);
        let id = format!("{}:{}", self.id, self.session.effects_issued);
        self.session.status = status;
        self.session.deadline = None;
        self.session.effect = Some(Effect { id: id.clone(), kind });
        id
    }

    pub fn ask(&mut self, message: String, questions: Vec<Question>) -> String {
        self.session.message = Some(message.clone());
        self.issue(Status::Asking, EffectKind::Ask { message, questions })
    }

    /// Closes the open effect. The wait for a person starts here, not when the effect was issued.
    pub fn mark_delivered(&mut self) {
        let Some(effect) = self.session.effect.take() else { return };
        if self.session.status != Status::Done {
            self.wait(self.session.timeout_seconds.saturating_mul(1000));
        }
        self.log(Action::Delivered, Some(effect.id));
    }

    pub fn wait(&mut self, milliseconds: u64) {
        self.session.deadline = Some(self.now.saturating_add(milliseconds).min(LATEST));
    }

    pub fn finish(&mut self, r#type: OutcomeType, proceed: bool) {
        self.session.ending = Some(Ending { r#type, proceed });
        self.session.message = None;
        self.issue(Status::Done, EffectKind::HandOver);
        self.audit.push(AuditEntry {
            outcome: Some(r#type),
            duration_ms: Some(self.now.saturating_sub(self.session.started_at)),
            ..self.entry(Action::Completed, None)
        });
    }

    pub fn into_step(self, flow: FlowState, revision: u64, verdict: Verdict) -> Step {
        // Every change is logged, so an empty audit means that a store has nothing to save.
        let revision = revision.saturating_add(u64::from(!self.audit.is_empty()));
        let state = State {
            version: VERSION,
            id: self.id.to_owned(),
            revision,
            session: self.session,
            flow,
        };
        let (disposition, reason) = match verdict {
            Verdict::Applied => (Disposition::Applied, None),
            Verdict::Duplicate => (Disposition::Duplicate, None),
            Verdict::Late => (Disposition::Late, None),
            Verdict::Stale(reason) => (Disposition::Stale, Some(reason)),
            Verdict::Refused(reason) => (Disposition::Refused, Some(reason)),
        };
        Step {
            status: state.session.status,
            effect: state.session.effect.clone(),
            deadline: state.session.deadline,
            questions: state.questions(),
            values: state.values(),
            outcome: state.outcome(),
            disposition,
            reason,
            audit: self.audit,
            state,
        }
    }
}
