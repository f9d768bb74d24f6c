//! What the host tells a conversation.

use crate::question::{self, Answers};
use crate::redact::Redactor;

data! {
    /// Something that happened.
    pub struct Event {
        /// What it was.
        #[serde(flatten)]
        pub kind: EventKind,
        /// Makes a redelivery harmless: a second event with this id is a duplicate.
        pub id: Option<String>,
        /// Who caused it.
        pub actor: Option<String>,
        /// The id of the effect that it responds to.
        pub in_reply_to: Option<String>,
    }

    /// The kinds of event. Empty variants have braces so that serde refuses unknown fields on them too.
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    pub enum EventKind {
        /// A person answers some or all of the questions.
        Answers {
            /// Answers by question id.
            answers: Answers,
        },
        /// A person writes free text.
        Message {
            /// What they wrote.
            text: String,
        },
        /// A person chooses to go on without answering.
        Skip {},
        /// A person calls it off.
        Cancel {},
        /// The host has carried out the open effect.
        Delivered {},
        /// The host could not carry out the open effect.
        DeliveryFailed {
            /// The cause, for the audit trail.
            error: Option<String>,
        },
        /// Time has passed.
        Tick {},
    }
}

impl Event {
    /// Answers by question id.
    pub fn answers(answers: Answers) -> Self {
        EventKind::Answers { answers }.into()
    }

    /// A person's free text.
    pub fn message(text: impl Into<String>) -> Self {
        EventKind::Message { text: text.into() }.into()
    }

    /// The report that the effect with this id was carried out.
    pub fn delivered(effect_id: impl Into<String>) -> Self {
        Self { in_reply_to: Some(effect_id.into()), ..EventKind::Delivered {}.into() }
    }
}

impl From<EventKind> for Event {
    fn from(kind: EventKind) -> Self {
        Self { kind, id: None, actor: None, in_reply_to: None }
    }
}

impl EventKind {
    /// Every kind is listed, so that a new one with text can't be missed.
    pub(super) fn redacted(self, redactor: &mut Redactor) -> Self {
        match self {
            Self::Answers { answers } => Self::Answers { answers: redactor.answers(answers) },
            Self::Message { text } => Self::Message { text: redactor.text(text) },
            Self::DeliveryFailed { error } => {
                Self::DeliveryFailed { error: error.map(|error| redactor.text(error)) }
            }
            Self::Skip {} | Self::Cancel {} | Self::Delivered {} | Self::Tick {} => self,
        }
    }

    /// Bytes of text that the event may add to the state.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Answers { answers } => question::size_of(answers),
            Self::Message { text } => text.len(),
            _ => 0,
        }
    }
}
