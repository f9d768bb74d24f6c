//! What an agent concludes after it has explored the repository: start, or ask first.

use crate::Question;

data! {
    /// An agent's verdict on a request.
    #[serde(deny_unknown_fields)]
    pub struct AgentOutcome {
        /// Whether to start or to ask.
        pub r#type: AgentVerdict,
        /// Why the agent decided so.
        pub reason: Option<String>,
        /// What to ask. Empty when clarification is skipped.
        #[serde(default)]
        pub questions: Vec<Question>,
        /// How clear the agent found the request.
        pub assessment: Option<AgentAssessment>,
    }

    /// How clear an agent found a request.
    #[serde(deny_unknown_fields)]
    pub struct AgentAssessment {
        /// From 1 to 5, where high is clear.
        pub score: Option<u8>,
        /// What the score rests on.
        pub reason: Option<String>,
    }
}

names! {
    /// Whether to start or to ask.
    pub enum AgentVerdict {
        /// The request can be started as it is.
        SkipClarification = "SKIP_CLARIFICATION",
        /// A person must answer first.
        QuestionsForUser = "QUESTIONS_FOR_USER",
    }
}
