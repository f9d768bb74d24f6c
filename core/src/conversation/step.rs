//! What a conversation tells the host.

use super::{AuditEntry, Situation, State};
use crate::{AgentProfile, Artifact, EscalationMode, Prompt, Question};

data! {
    /// A conversation after one call.
    pub struct Step {
        /// Store this, and pass it to the next call.
        pub state: State,
        /// Where it stands.
        #[serde(flatten)]
        pub situation: Situation,
        /// The one thing that the host must do now. It stays here until the host reports it done.
        pub effect: Option<Effect>,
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
            /// How the config says to reach the person.
            escalation_mode: EscalationMode,
        },
        /// Send the prompt to a model, then report `model_reply` or `model_failure`.
        CallModel {
            /// What the model is to write; none for a form's values.
            artifact: Option<Artifact>,
            /// The text, and the schema for providers that take one.
            prompt: Prompt,
            /// How long the attempt may take.
            timeout_ms: u64,
            /// The agent to run, for the `agent` analyst.
            agent: Option<Box<AgentProfile>>,
            /// The path of the repository that it explores.
            repository: Option<String>,
        },
        /// Show a form's summary, then report `delivered`. An `approve` names this effect's id.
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
