//! How a conversation ends.

use serde_json::{Map, Value};

use crate::artifact::{AgentOutcome, Clarified, Intake, Whys};
use crate::brief::Brief;

data! {
    /// The result of a finished conversation. Check `proceed` before you act on it.
    pub struct Outcome {
        /// How it ended.
        pub r#type: OutcomeType,
        /// Whether work may start.
        pub proceed: bool,
        /// A key that is the same each time this outcome is handed over, so that you can act on it
        /// only once.
        pub idempotency_key: String,
        /// The request's full text. For a form, this is the form's name instead.
        pub request: String,
        /// What its reader should know first.
        pub warnings: Vec<String>,
        /// Why nothing judged the request, if it went through unchecked.
        pub unjudged: Option<String>,
        /// The brief to hand to the coding agent. A form has none.
        pub brief: Option<Brief>,
        /// The intake record, if the `intake` analyst wrote one.
        pub intake: Option<Intake>,
        /// The requirements, as far as they were clarified.
        pub clarified: Option<Clarified>,
        /// What the `agent` analyst concluded.
        pub agent: Option<AgentOutcome>,
        /// The analysis of the `whys` flow.
        pub whys: Option<Whys>,
        /// The 5 Whys analysis as a Markdown backlog item, if work may start.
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
        /// Something required is still open, and can't be asked again.
        Unresolved = "unresolved",
        /// The person called it off, or the request was text that Clarigate itself had written.
        Cancelled = "cancelled",
        /// The model could not be used, and the flow can't do without it.
        Failed = "failed",
    }
}
