//! Where a conversation stands, in a form that a client may see.

use serde_json::{Map, Value};

use super::Outcome;
use crate::Question;

data! {
    /// The part of a conversation that a client may see.
    pub struct View {
        /// The conversation's id.
        pub id: String,
        /// Grows with every change.
        pub revision: u64,
        /// Which kind of conversation it is.
        pub flow: FlowName,
        /// The request's title.
        pub title: Option<String>,
        /// The request's text.
        pub request: String,
        /// When it began, in milliseconds since the epoch.
        pub started_at: u64,
        /// The name of the agent that explores the repository.
        pub agent_name: Option<String>,
        /// Where it stands.
        #[serde(flatten)]
        pub situation: Situation,
    }

    /// What a step and a view both show.
    pub struct Situation {
        /// What the conversation is waiting for.
        pub status: Status,
        /// What to show on a progress display.
        pub phase: Option<Phase>,
        /// When to send a `tick`, in milliseconds since the epoch.
        pub deadline: Option<u64>,
        /// What the person was last told.
        pub message: Option<String>,
        /// The id of the effect that told them, for the `in_reply_to` of their event.
        pub reply_to: Option<String>,
        /// The questions that are still open.
        pub questions: Vec<Question>,
        /// The answers so far, by question id or slot name.
        pub values: Map<String, Value>,
        /// Why it is paused, and the result so far.
        pub pause: Option<Pause>,
        /// The model's latest reply, if it could not be read.
        pub raw_reply: Option<String>,
        /// Rounds and retries so far.
        pub counts: Counts,
        /// The result, once the status is `done`.
        pub outcome: Option<Outcome>,
    }

    /// A conversation that waits for a person's decision.
    pub struct Pause {
        /// What it waits for.
        pub reason: PauseReason,
        /// The result so far. Its `proceed` is false.
        pub result: Outcome,
    }

    /// Rounds and retries, each counted apart.
    #[derive(Copy, Default)]
    #[serde(deny_unknown_fields)]
    pub struct Counts {
        /// Rounds of questions.
        pub rounds: u32,
        /// Calls made again because the reply was unreadable or too shallow.
        pub parse_retries: u32,
        /// Calls made again because they failed or timed out.
        pub transport_retries: u32,
    }
}

/// A view's situation is read as its own fields, as it is in JSON.
impl std::ops::Deref for View {
    type Target = Situation;

    fn deref(&self) -> &Situation {
        &self.situation
    }
}

names! {
    /// The kinds of conversation.
    pub enum FlowName {
        /// A request becomes a brief.
        Clarify = "clarify",
        /// A request becomes a backlog item.
        Whys = "whys",
        /// A form is filled in and approved.
        Form = "form",
    }

    /// What a conversation is waiting for.
    pub enum Status {
        /// A model's reply.
        CallingModel = "calling_model",
        /// A person's answers.
        Asking = "asking",
        /// A person's approval of a form's summary.
        Confirming = "confirming",
        /// The deadline, to call the model again.
        BackingOff = "backing_off",
        /// A person's decision; see the pause.
        Paused = "paused",
        /// Nothing: it has an outcome.
        Done = "done",
    }

    /// What is going on.
    pub enum Phase {
        /// An agent reads the repository.
        Exploring = "exploring",
        /// A model works out what to ask.
        GeneratingQuestions = "generating_questions",
        /// A person is being waited for.
        Waiting = "waiting",
        /// A model writes the result.
        Refining = "refining",
    }

    /// Why a conversation is paused.
    pub enum PauseReason {
        /// The result is ready, and waits for `resume`.
        Review = "review",
        /// The model can't be used; send `retry` or `skip`.
        ModelFailure = "model_failure",
    }
}
