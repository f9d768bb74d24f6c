//! What a conversation starts from.

use super::State;
use crate::artifact::Classification;
use crate::config::Analyst;
use crate::error::Result;
use crate::form::Form;
use crate::limits;
use crate::redact::Redactor;
use crate::types::{Answers, Question, Request, size_of_answers};

data! {
    /// Which kind of conversation to hold.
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

    /// What a conversation starts from: the request, and anything else that is already known.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Opening {
        /// The request.
        #[serde(flatten)]
        pub request: Request,
        /// The person who made the request.
        pub requester: Option<String>,
        /// The state of a finished `clarify` conversation to continue from. Its answers and its
        /// count of rounds carry over.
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
        /// The id of the config's agent profile that the `agent` analyst should use.
        pub agent: Option<String>,
        /// The path of the repository for the agent to explore.
        pub repository: Option<String>,
        /// What the sender filed the request as. Only the `whys` flow reads it.
        pub declared_type: Option<Classification>,
        /// Whether a form may call a model to read a message that its rules can't place.
        #[serde(default)]
        pub use_model: bool,
        /// An agent's questions, in place of the built-in ones.
        #[serde(skip)]
        pub(crate) own_questions: Vec<Question>,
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
        let said = size_of_answers(&self.answers) + size(&self.feedback);
        limits::check("the answers", said, limits::TEXT_BYTES)?;
        limits::check("the conversation", self.bytes_taken_in(), limits::CONVERSATION_BYTES)
    }

    /// What was said so far. A conversation that is taken further keeps it all, so it still counts.
    pub(super) fn bytes_taken_in(&self) -> usize {
        let earlier = self.previous.as_ref().map_or(0, |previous| previous.session.bytes);
        earlier.saturating_add(size_of_answers(&self.answers) + limits::size_of(&self.feedback))
    }

    pub(super) fn redacted(mut self, redactor: &mut Redactor) -> Self {
        for text in self.own_questions.iter_mut().flat_map(Question::texts_mut) {
            *text = redactor.text(std::mem::take(text));
        }
        Self {
            request: redactor.request(self.request),
            context: self.context.map(|text| redactor.text(text)),
            answers: redactor.answers(self.answers),
            feedback: self.feedback.map(|text| redactor.text(text)),
            ..self
        }
    }
}
