//! The record of what happened. Entries never hold a person's text.

use super::OutcomeType;

data! {
    /// One transition of a conversation.
    pub struct AuditEntry {
        /// Milliseconds since the epoch.
        pub at: u64,
        /// What happened.
        pub event: Action,
        /// Who caused it.
        pub actor: Option<String>,
        /// Ids or a cause.
        pub detail: Option<String>,
        /// How the conversation ended; on the last entry only.
        pub outcome: Option<OutcomeType>,
        /// Time since the start; on the last entry only.
        pub duration_ms: Option<u64>,
    }
}

names! {
    /// The transitions that are recorded.
    pub enum Action {
        /// The conversation began.
        Started = "started",
        /// A round of questions is ready.
        QuestionsGenerated = "questions_generated",
        /// The open effect reached its reader.
        Delivered = "delivered",
        /// The open effect could not be delivered, and stays open.
        DeliveryFailed = "delivery_failed",
        /// A person answered.
        AnswersSubmitted = "answers_submitted",
        /// A person answered after the end.
        LateAnswer = "late_answer",
        /// A person chose to go on without answering.
        Skipped = "skipped",
        /// The deadline passed.
        TimedOut = "timed_out",
        /// A person called it off.
        Cancelled = "cancelled",
        /// The conversation ended.
        Completed = "completed",
    }
}
