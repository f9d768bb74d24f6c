//! Where a conversation stands, in a form that a client may see.

use serde_json::{Map, Value};

use super::Outcome;
use crate::types::Question;

data! {
    /// The part of a conversation that is safe to send to a client.
    pub struct View {
        /// The conversation's id.
        pub id: String,
        /// A number that grows with every change to the conversation.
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
        /// Where the conversation stands. Its fields can be read directly, as in `view.status`.
        #[serde(flatten)]
        pub situation: Situation,
    }

    /// Where a conversation stands. A step and a view both have these fields.
    pub struct Situation {
        /// What the conversation is waiting for.
        pub status: Status,
        /// What to show on a progress display.
        pub phase: Option<Phase>,
        /// When to send a `tick`, in milliseconds since the epoch.
        pub deadline: Option<u64>,
        /// What the person was last told.
        pub message: Option<String>,
        /// The id of the effect that carried `message`. Use it as the `in_reply_to` of the person's
        /// reply.
        pub reply_to: Option<String>,
        /// The questions that are still open.
        pub questions: Vec<Question>,
        /// The answers so far, by question id or slot name.
        pub values: Map<String, Value>,
        /// If the conversation is paused: why, and the result so far.
        pub pause: Option<Pause>,
        /// The model's latest reply, if it could not be read.
        pub raw_reply: Option<String>,
        /// Rounds and retries so far.
        pub counts: Counts,
        /// The result, once the status is `done`.
        pub outcome: Option<Outcome>,
    }

    /// Why a conversation waits for a person's decision, and what it has so far.
    pub struct Pause {
        /// What it waits for.
        pub reason: PauseReason,
        /// The result so far. Its `proceed` is false.
        pub result: Outcome,
    }

    /// How many rounds of questions and how many retries a conversation has had.
    #[derive(Copy, Default)]
    #[serde(deny_unknown_fields)]
    pub struct Counts {
        /// Rounds of questions.
        pub rounds: u32,
        /// Model calls that were repeated because the reply was unreadable or had too few whys.
        pub parse_retries: u32,
        /// Model calls that were repeated because they failed or timed out.
        pub transport_retries: u32,
        /// How many of a person's replies in a row settled nothing. The JavaScript and Python
        /// drivers stop asking at three.
        #[serde(default)]
        pub fruitless_replies: u32,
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
        /// The deadline, after which a failed model call is tried again.
        BackingOff = "backing_off",
        /// A person's decision. `pause` says which.
        Paused = "paused",
        /// Nothing. The conversation has ended, and `outcome` holds its result.
        Done = "done",
    }

    /// What a conversation is busy with, for a progress display.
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
