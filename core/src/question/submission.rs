//! What a person sends: answers by question id, or free text.

use crate::text;
use crate::types::{Answers, Remark};

/// A reply that is not empty.
pub(crate) enum Submission {
    Answers(Answers),
    Message(String),
}

impl Submission {
    pub fn answers(mut answers: Answers) -> Option<Self> {
        answers.retain(|_, answer| !answer.cleaned().is_empty());
        (!answers.is_empty()).then_some(Self::Answers(answers))
    }

    /// The reply in a form that can be stored until there are questions for it.
    pub fn remarks(&self, actor: Option<&str>) -> Vec<Remark> {
        let remark = |question: Option<&String>, text| Remark {
            text,
            question: question.cloned(),
            actor: actor.map(str::to_owned),
        };
        match self {
            Self::Answers(answers) => {
                answers.iter().map(|(id, answer)| remark(Some(id), answer.text())).collect()
            }
            Self::Message(text) => vec![remark(None, text.clone())],
        }
    }

    pub fn as_message(&self) -> Option<&str> {
        match self {
            Self::Message(text) => Some(text),
            Self::Answers(_) => None,
        }
    }

    pub fn message(message: &str) -> Option<Self> {
        Some(text::clean(message)).filter(|text| !text.is_empty()).map(Self::Message)
    }
}
