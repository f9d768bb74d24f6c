//! How a conversation ends.

use serde_json::{Map, Value};

use crate::{AgentOutcome, Brief, Clarified, Intake, Whys};

data! {
    /// The result of a finished conversation.
    pub struct Outcome {
        /// How it ended.
        pub r#type: OutcomeType,
        /// Whether work may start.
        pub proceed: bool,
        /// The same each time that this outcome is handed over, so that the host can act on it once.
        pub idempotency_key: String,
        /// The request, whole. A form keeps only its own name.
        pub request: String,
        /// What its reader should know first.
        pub warnings: Vec<String>,
        /// What to hand to the agent.
        pub brief: Option<Brief>,
        /// The `intake` analyst's record.
        pub intake: Option<Intake>,
        /// The requirements, as far as they were clarified.
        pub clarified: Option<Clarified>,
        /// What the `agent` analyst concluded.
        pub agent: Option<AgentOutcome>,
        /// The analysis of the `whys` flow.
        pub whys: Option<Whys>,
        /// That analysis as Markdown, if work may start.
        pub backlog_item: Option<String>,
        /// A form's values exactly as they were shown, if they were approved.
        pub values: Option<Map<String, Value>>,
    }
}

names! {
    /// The ways in which a conversation ends.
    pub enum OutcomeType {
        /// The request is clear, or was made so.
        Ready = "ready",
        /// A form's summary was approved.
        Approved = "approved",
        /// The person went on without answering.
        Skipped = "skipped",
        /// Nobody answered in time.
        TimedOut = "timed_out",
        /// The rounds ran out with something required still open.
        Unresolved = "unresolved",
        /// The person called it off, or the request was Clarigate's own text.
        Cancelled = "cancelled",
        /// The model could not be used, and the flow can't do without it.
        Failed = "failed",
    }
}
