//! How a conversation ends.

use crate::Brief;

data! {
    /// The result of a finished conversation.
    pub struct Outcome {
        /// How it ended.
        pub r#type: OutcomeType,
        /// Whether work may start.
        pub proceed: bool,
        /// What to hand to the agent.
        pub brief: Option<Brief>,
    }
}

names! {
    /// The ways in which a conversation ends.
    pub enum OutcomeType {
        /// The request is clear, or was made so.
        Ready = "ready",
        /// The person went on without answering.
        Skipped = "skipped",
        /// Nobody answered in time.
        TimedOut = "timed_out",
        /// The rounds ran out with something required still open.
        Unresolved = "unresolved",
        /// The person called it off.
        Cancelled = "cancelled",
    }
}
