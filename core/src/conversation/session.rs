//! The part of the state that every flow has.

use std::collections::VecDeque;

use super::model::Calls;
use super::{Counts, Effect, EffectKind, OutcomeType, PauseReason, Status};
use crate::config::{Config, EscalationMode};
use crate::limits;
use crate::redact::Redactor;

stored! {
    pub(super) struct Session {
        pub status: Status,
        pub requester: Option<String>,
        pub started_at: u64,
        pub timeout_seconds: u64,
        pub escalation_mode: EscalationMode,
        pub deadline: Option<u64>,
        pub effect: Option<Effect>,
        pub effects_issued: u32,
        /// What the person was last told.
        pub message: Option<String>,
        pub pause: Option<PauseReason>,
        /// Set when the conversation is done, or paused for review just before.
        pub ending: Option<Ending>,
        pub calls: Calls,
        pub counts: Counts,
        /// The ids of the events with text, whose number is limited.
        seen: Vec<String>,
        /// The ids of the latest other events. A run of failed deliveries can push out only these.
        recent: VecDeque<String>,
        pub messages: usize,
        pub bytes: usize,
        /// Whether credentials are taken out of what comes in, and how many have been.
        pub redact: bool,
        pub redacted: usize,
        /// What the reader of the result should know first.
        pub warnings: Vec<String>,
    }

    #[derive(Copy)]
    pub(super) struct Ending {
        pub r#type: OutcomeType,
        pub proceed: bool,
    }
}

impl Session {
    pub fn new(config: &Config, requester: Option<String>, now: u64) -> Self {
        Self {
            status: Status::Asking,
            requester,
            started_at: now,
            timeout_seconds: config.timeout_seconds,
            escalation_mode: config.escalation_mode,
            deadline: None,
            effect: None,
            effects_issued: 0,
            message: None,
            pause: None,
            ending: None,
            calls: Calls::new(config),
            counts: Counts::default(),
            seen: Vec::new(),
            recent: VecDeque::new(),
            messages: 0,
            bytes: 0,
            redact: config.redact,
            redacted: 0,
            warnings: Vec::new(),
        }
    }

    /// Whether the parts that depend on each other agree, as they do unless the state was damaged.
    pub fn is_consistent(&self) -> bool {
        let has_ended = self.status == Status::Done || self.pause == Some(PauseReason::Review);
        let uses_model = matches!(self.status, Status::CallingModel | Status::BackingOff);
        let effect_fits = match self.effect.as_ref().map(|effect| &effect.kind) {
            Some(EffectKind::Ask { .. }) => self.status == Status::Asking,
            Some(EffectKind::CallModel { .. }) => self.status == Status::CallingModel,
            Some(EffectKind::Confirm { .. }) => self.status == Status::Confirming,
            Some(EffectKind::Notify { .. }) => self.status == Status::Paused,
            Some(EffectKind::HandOver) => self.status == Status::Done,
            None => self.status != Status::CallingModel,
        };
        // A deadline here would end the conversation a second time; anywhere else it needs a way on.
        let can_go_on = match self.status {
            Status::Done | Status::Paused => self.deadline.is_none(),
            _ => self.effect.is_some() || self.deadline.is_some(),
        };
        effect_fits
            && can_go_on
            && has_ended == self.ending.is_some()
            && (self.status == Status::Paused) == self.pause.is_some()
            && uses_model == self.calls.current.is_some()
            && (!uses_model || self.deadline.is_some())
    }

    pub fn last_effect_id(&self, conversation: &str) -> String {
        format!("{conversation}:{}", self.effects_issued)
    }

    pub fn warn(&mut self, warning: impl Into<String>) {
        let warning = warning.into();
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn note_redactions(&mut self, redactor: &Redactor) {
        self.redacted = redactor.count();
        if let Some(warning) = redactor.warning() {
            self.warn(warning);
        }
    }

    pub fn has_seen(&self, id: &str) -> bool {
        self.seen.iter().chain(&self.recent).any(|seen| seen == id)
    }

    /// Notes an event that took effect, for the duplicate check and the limits on growth.
    pub fn remember(&mut self, id: Option<String>, size: usize) {
        match size {
            0 => self.recent.extend(id),
            _ => self.seen.extend(id),
        }
        if self.recent.len() > limits::CONVERSATION_MESSAGES {
            self.recent.pop_front();
        }
        self.messages = self.messages.saturating_add(usize::from(size > 0));
        self.bytes = self.bytes.saturating_add(size);
    }
}
