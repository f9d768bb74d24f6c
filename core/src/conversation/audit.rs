//! The record of what happened. Entries never hold a person's text.

use super::OutcomeType;

data! {
    /// One entry in a conversation's audit trail. It never holds a person's answer.
    pub struct AuditEntry {
        /// When it happened, in milliseconds since the epoch.
        pub at: u64,
        /// What happened.
        pub event: Action,
        /// Who caused it.
        pub actor: Option<String>,
        /// The id of the agent that explores the repository.
        pub agent_id: Option<String>,
        /// That agent's name.
        pub agent_name: Option<String>,
        /// The ids that the entry is about, or the cause of a failure.
        pub detail: Option<String>,
        /// How the conversation ended. Only the `completed` entry has it.
        pub outcome: Option<OutcomeType>,
        /// How long the conversation took. Only the `completed` entry has it.
        pub duration_ms: Option<u64>,
    }
}

names! {
    /// What an entry in the audit trail records.
    pub enum Action {
        /// The conversation began.
        Started = "started",
        /// An agent's profile was chosen.
        AgentLoaded = "agent_loaded",
        /// The agent was sent into the repository.
        Exploring = "exploring",
        /// A model was called.
        ModelCalled = "model_called",
        /// A model's reply was read.
        ModelReplied = "model_replied",
        /// A call failed, or its reply could not be read.
        Error = "error",
        /// A person changed the questions.
        QuestionsEdited = "questions_edited",
        /// A person wrote while no questions were open.
        MessageQueued = "message_queued",
        /// The conversation waits for a person's decision.
        Paused = "paused",
        /// A form's summary is ready.
        SummaryShown = "summary_shown",
        /// A person approved a summary.
        Approved = "approved",
        /// A person let the result go on.
        Resumed = "resumed",
        /// A round of questions is ready.
        QuestionsGenerated = "questions_generated",
        /// The open effect reached its reader.
        Delivered = "delivered",
        /// The open effect could not be delivered, and stays open.
        DeliveryFailed = "delivery_failed",
        /// A person answered.
        AnswersSubmitted = "answers_submitted",
        /// A person answered after the conversation had ended.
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

/// A host's error, cut to a length that suits a log.
pub(super) fn cause(error: &str) -> String {
    crate::text::shorten(error, 300)
}
