//! What the host tells a conversation.

use crate::error::Result;
use crate::limits;
use crate::redact::Redactor;
use crate::types::{Answers, Question, size_of_answers};

data! {
    /// Something that happened in a conversation, such as a person's message or a model's reply.
    /// Pass it to `advance`.
    pub struct Event {
        /// What happened.
        #[serde(flatten)]
        pub kind: EventKind,
        /// Your own id for the event, which makes it safe to deliver twice. A second event with the
        /// same id is reported as a duplicate and not applied.
        pub id: Option<String>,
        /// Who caused it.
        pub actor: Option<String>,
        /// The id of the effect that the event responds to. Without it, the latest effect is meant.
        pub in_reply_to: Option<String>,
        /// For a message: the id of the question that the person had before them, if they saw only one.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub about: Option<String>,
    }

    // Empty variants have braces so that serde refuses unknown fields on them too.
    /// The kinds of event.
    #[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
    pub enum EventKind {
        /// A person answers some or all of the questions.
        Answers {
            /// Answers by question id.
            answers: Answers,
        },
        /// A person writes free text.
        Message {
            /// What they wrote.
            text: String,
        },
        /// A person chooses to go on without answering.
        Skip {},
        /// A person calls it off.
        Cancel {},
        /// A person replaces the open questions. A question with an empty id is a new one.
        EditQuestions {
            /// The questions to ask from now on.
            questions: Vec<Question>,
        },
        /// A person asks for the model to be run again.
        Retry {
            /// What the model should do differently.
            guidance: Option<String>,
            /// Whether the open questions stay. Default: true.
            keep_questions: Option<bool>,
        },
        /// A person lets a paused conversation go on.
        Resume {},
        /// A person approves a form's summary. `in_reply_to` names the effect that showed it.
        Approve {},
        /// The model has replied.
        ModelReply {
            /// What it wrote.
            text: String,
            /// Why the model stopped, in the provider's own words, such as `end_turn`.
            stop: Option<String>,
        },
        /// The call to the model has failed.
        ModelFailure {
            /// The cause.
            error: String,
            /// The HTTP status, from which Clarigate decides whether to try again.
            status: Option<u16>,
            /// Whether another attempt may succeed. It overrides what the status implies.
            transient: Option<bool>,
            /// How long the provider says to wait.
            retry_after_ms: Option<u64>,
        },
        /// Your program has carried out the open effect.
        Delivered {},
        /// Your program could not carry out the open effect, which stays open.
        DeliveryFailed {
            /// The cause, for the audit trail.
            error: Option<String>,
        },
        /// Time has passed. Send this when the step's `deadline` is reached.
        Tick {},
    }
}

impl Event {
    /// A person's answers, keyed by question id.
    pub fn answers(answers: Answers) -> Self {
        EventKind::Answers { answers }.into()
    }

    /// A person's free text. Clarigate works out which questions it answers.
    ///
    /// ```
    /// use clarigate::{Disposition, Event, Flow};
    ///
    /// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
    ///
    /// // The chat's own id for the message makes it safe to receive twice.
    /// let mut event = Event::message("GET /api/orders must answer in under 200ms");
    /// event.id = Some("message-17".into());
    /// event.actor = Some("kim".into());
    ///
    /// let step = clarigate::advance(&step.state, event.clone(), 1_000)?;
    /// assert_eq!(step.disposition, Disposition::Applied);
    /// let step = clarigate::advance(&step.state, event, 2_000)?;
    /// assert_eq!(step.disposition, Disposition::Duplicate);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    pub fn message(text: impl Into<String>) -> Self {
        EventKind::Message { text: text.into() }.into()
    }

    /// The model's reply to the effect with this id.
    pub fn model_reply(effect_id: impl Into<String>, text: impl Into<String>) -> Self {
        let reply = EventKind::ModelReply { text: text.into(), stop: None };
        Self { in_reply_to: Some(effect_id.into()), ..reply.into() }
    }

    /// The report that the effect with this id was carried out.
    pub fn delivered(effect_id: impl Into<String>) -> Self {
        Self { in_reply_to: Some(effect_id.into()), ..EventKind::Delivered {}.into() }
    }
}

impl From<EventKind> for Event {
    fn from(kind: EventKind) -> Self {
        Self { kind, id: None, actor: None, in_reply_to: None, about: None }
    }
}

impl EventKind {
    /// Whether this kind of event comes from a person. Accept only these from a client: the others
    /// are your own program's reports.
    pub fn is_from_person(&self) -> bool {
        !matches!(
            self,
            Self::ModelReply { .. }
                | Self::ModelFailure { .. }
                | Self::Delivered {}
                | Self::DeliveryFailed { .. }
                | Self::Tick {}
        )
    }

    /// Every kind is listed, so that a new one with text can't be missed.
    pub(super) fn redacted(self, redactor: &mut Redactor) -> Self {
        match self {
            Self::Answers { answers } => Self::Answers { answers: redactor.answers(answers) },
            Self::Message { text } => Self::Message { text: redactor.text(text) },
            Self::DeliveryFailed { error } => {
                Self::DeliveryFailed { error: error.map(|error| redactor.text(error)) }
            }
            Self::EditQuestions { mut questions } => {
                for text in questions.iter_mut().flat_map(Question::texts_mut) {
                    *text = redactor.text(std::mem::take(text));
                }
                Self::EditQuestions { questions }
            }
            Self::Retry { guidance, keep_questions } => {
                Self::Retry { guidance: guidance.map(|text| redactor.text(text)), keep_questions }
            }
            Self::ModelReply { text, stop } => Self::ModelReply { text: redactor.text(text), stop },
            Self::ModelFailure { error, status, transient, retry_after_ms } => Self::ModelFailure {
                error: redactor.text(error),
                status,
                transient,
                retry_after_ms,
            },
            Self::Skip {}
            | Self::Cancel {}
            | Self::Resume {}
            | Self::Approve {}
            | Self::Delivered {}
            | Self::Tick {} => self,
        }
    }

    /// The limits that [`size`](Self::size) doesn't cover.
    pub(super) fn check_limits(&self) -> Result<()> {
        match self {
            Self::Answers { answers } => {
                limits::check_count("answers", answers.len(), limits::ANSWERS)
            }
            Self::EditQuestions { questions } => questions.iter().try_for_each(|question| {
                limits::check_count("options", question.options.len(), limits::QUESTION_OPTIONS)
            }),
            Self::ModelFailure { error, .. } | Self::DeliveryFailed { error: Some(error) } => {
                limits::check("the error", error.len(), limits::TEXT_BYTES)
            }
            _ => Ok(()),
        }
    }

    /// Bytes of text that the event may add to the state.
    pub(super) fn size(&self) -> usize {
        match self {
            Self::Answers { answers } => size_of_answers(answers),
            Self::Message { text } | Self::ModelReply { text, .. } => text.len(),
            // These add a round to the state even when they hold no text.
            Self::EditQuestions { questions } => {
                serde_json::to_string(questions).map_or(1, |json| json.len())
            }
            Self::Retry { guidance, .. } => guidance.as_ref().map_or(0, String::len).max(1),
            _ => 0,
        }
    }
}
