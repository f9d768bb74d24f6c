//! What a conversation starts from.

use super::State;
use crate::redact::Redactor;
use crate::{Analyst, Answers, Classification, Form, Request, Result, limits, question};

data! {
    /// Which conversation to hold.
    #[serde(rename_all = "snake_case")]
    pub enum Flow {
        /// Turn a request into a brief.
        Clarify,
        /// Turn a request into a backlog item, by a model's 5 Whys.
        Whys,
        /// Collect a form's values, and have them approved.
        Form(
            #[serde(deserialize_with = "Form::from_any")]
            #[cfg_attr(feature = "schema", schemars(with = "crate::form::FormSource"))]
            Box<Form>,
        ),
    }

    /// A request and its setting.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Opening {
        /// The request.
        #[serde(flatten)]
        pub request: Request,
        /// The person who made the request.
        pub requester: Option<String>,
        /// A finished conversation to take further, with its answers and round count.
        pub previous: Option<State>,
        /// Where the questions come from, in place of the config's choice.
        pub analyst: Option<Analyst>,
        /// What a model should know about the project.
        pub context: Option<String>,
        /// Answers given up front, by question id or text, or by slot name.
        #[serde(default)]
        pub answers: Answers,
        /// Free text given up front, in place of answers.
        pub feedback: Option<String>,
        /// The id of the agent to use.
        pub agent: Option<String>,
        /// The path of the repository for the agent to explore.
        pub repository: Option<String>,
        /// What the sender filed the request as, for `whys`.
        pub declared_type: Option<Classification>,
        /// Whether a form may have a model read free prose.
        #[serde(default)]
        pub use_model: bool,
    }
}

impl<R: Into<Request>> From<R> for Opening {
    fn from(request: R) -> Self {
        Self { request: request.into(), ..Self::default() }
    }
}

impl Opening {
    pub(super) fn check_size(&self) -> Result<()> {
        let size = |text: &Option<String>| text.as_ref().map_or(0, String::len);
        self.request.check_size()?;
        limits::check("the requester", size(&self.requester), limits::ID_BYTES)?;
        limits::check("the agent's id", size(&self.agent), limits::ID_BYTES)?;
        limits::check("the repository's path", size(&self.repository), limits::TEXT_BYTES)?;
        limits::check_count("answers", self.answers.len(), limits::ANSWERS)?;
        limits::check("the context", size(&self.context), limits::TEXT_BYTES)?;
        let said = question::size_of(&self.answers) + size(&self.feedback);
        limits::check("the answers", said, limits::TEXT_BYTES)?;
        limits::check("the conversation", self.bytes_taken_in(), limits::CONVERSATION_BYTES)
    }

    /// What was said so far. A conversation that is taken further keeps it all, so it still counts.
    pub(super) fn bytes_taken_in(&self) -> usize {
        let earlier = self.previous.as_ref().map_or(0, |previous| previous.session.bytes);
        earlier.saturating_add(question::size_of(&self.answers) + limits::size_of(&self.feedback))
    }

    pub(super) fn redacted(self, redactor: &mut Redactor) -> Self {
        Self {
            request: redactor.request(self.request),
            context: self.context.map(|text| redactor.text(text)),
            answers: redactor.answers(self.answers),
            feedback: self.feedback.map(|text| redactor.text(text)),
            ..self
        }
    }
}
