//! What a conversation tells the host.

use super::{AuditEntry, Situation, State};
use crate::artifact::Artifact;
use crate::config::{AgentProfile, EscalationMode};
use crate::prompt::Prompt;
use crate::types::Question;

data! {
    /// What `start` and `advance` return: the conversation's new state, where it stands, and what
    /// your program must do next.
    pub struct Step {
        /// The whole conversation. Store it, and pass it to the next call.
        pub state: State,
        /// Where the conversation stands. Its fields can be read directly, as in `step.status`.
        #[serde(flatten)]
        pub situation: Situation,
        /// The one thing that your program must do now. Later steps repeat it until an event
        /// reports that it was done.
        pub effect: Option<Effect>,
        /// Whether the event was applied.
        pub disposition: Disposition,
        /// Why the event was stale or refused.
        pub reason: Option<String>,
        /// The entries that this step adds to the audit trail. Append them to the earlier ones.
        pub audit: Vec<AuditEntry>,
    }

    /// A job for your program, such as showing questions or calling a model. After a crash, the
    /// same effect may come again.
    pub struct Effect {
        /// Use this id to recognise a repeat, and as the `in_reply_to` of the event that reports
        /// the result.
        pub id: String,
        /// What to do.
        #[serde(flatten)]
        pub kind: EffectKind,
        /// For a model call: how many earlier replies ran out of tokens, if any did. Allow this
        /// attempt more tokens.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub cut_offs: Option<u32>,
    }

    /// The jobs that a conversation can give your program.
    #[serde(tag = "type", rename_all = "snake_case")]
    pub enum EffectKind {
        /// Show the message and the questions, then report `delivered`.
        Ask {
            /// Why the questions are asked.
            message: String,
            /// The questions, most important first.
            questions: Vec<Question>,
            /// How the config says to reach the person.
            escalation_mode: EscalationMode,
        },
        /// Send the prompt to a model, then report `model_reply` or `model_failure`.
        CallModel {
            /// The record that the model is to write. There is none when the model is to read a
            /// person's message.
            artifact: Option<Artifact>,
            /// The prompt's text, and the reply's schema for providers that take one.
            prompt: Prompt,
            /// How long the attempt may take.
            timeout_ms: u64,
            /// The agent to run, for the `agent` analyst.
            agent: Option<Box<AgentProfile>>,
            /// The path of the repository that the agent explores.
            repository: Option<String>,
        },
        /// Show a form's summary, then report `delivered`. To approve the summary, send `approve`
        /// with this effect's id as `in_reply_to`.
        Confirm {
            /// The summary, as plain text.
            message: String,
        },
        /// Tell the person why the conversation is paused, then report `delivered`.
        Notify {
            /// What to say.
            message: String,
        },
        /// Act on the step's outcome, then report `delivered`.
        HandOver,
    }
}

/// A step's situation is read as its own fields, as it is in JSON.
impl std::ops::Deref for Step {
    type Target = Situation;

    fn deref(&self) -> &Situation {
        &self.situation
    }
}

names! {
    /// What became of the event that was passed to `advance`.
    pub enum Disposition {
        /// It took effect.
        Applied = "applied",
        /// An event with its id was applied before.
        Duplicate = "duplicate",
        /// It responds to something that is no longer open, or it is a `tick` with nothing due.
        Stale = "stale",
        /// It came after the conversation had ended, and is kept as an addendum to the brief.
        Late = "late",
        /// It was not accepted. The step's `reason` says why.
        Refused = "refused",
    }
}
