//! What a conversation tells the host.

use serde_json::{Map, Value};

use super::{AuditEntry, Outcome, State, Status};
use crate::Question;

data! {
    /// A conversation after one call.
    pub struct Step {
        /// Store this, and pass it to the next call.
        pub state: State,
        /// What the conversation is waiting for.
        pub status: Status,
        /// The one thing that the host must do now. It stays here until the host reports it done.
        pub effect: Option<Effect>,
        /// When to send a `tick`, in milliseconds since the epoch.
        pub deadline: Option<u64>,
        /// The questions that are still open.
        pub questions: Vec<Question>,
        /// The answers so far, by question id.
        pub values: Map<String, Value>,
        /// The result, once the status is `done`.
        pub outcome: Option<Outcome>,
        /// What became of the event.
        pub disposition: Disposition,
        /// Why the event was stale or refused.
        pub reason: Option<String>,
        /// This step's new entries, for the host to append.
        pub audit: Vec<AuditEntry>,
    }

    /// A job for the host, to be done at least once.
    pub struct Effect {
        /// The idempotency key, and the `in_reply_to` of the event that reports it.
        pub id: String,
        /// What to do.
        #[serde(flatten)]
        pub kind: EffectKind,
    }

    /// The jobs that a host does.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum EffectKind {
        /// Show the message and the questions, then report `delivered`.
        Ask {
            /// Why the questions are asked.
            message: String,
            /// Most important first.
            questions: Vec<Question>,
        },
        /// Act on the step's outcome, then report `delivered`.
        HandOver,
    }
}

names! {
    /// What became of an event.
    pub enum Disposition {
        /// It took effect.
        Applied = "applied",
        /// An event with its id was applied before.
        Duplicate = "duplicate",
        /// It responds to something that is no longer open.
        Stale = "stale",
        /// It came after the end, and is kept as an addendum to the brief.
        Late = "late",
        /// It can't be taken; the step's reason says why.
        Refused = "refused",
    }
}
