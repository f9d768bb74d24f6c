//! What a person says, and how it maps to a question's options.

use std::collections::BTreeMap;

use super::{Question, QuestionType};
use crate::text;

/// A person's answers, keyed by question id.
pub type Answers = BTreeMap<String, Answer>;

data! {
    /// An answer to one question: free text, or options given by their label, number or letter.
    #[serde(untagged, expecting = "an answer must be a string or a list of strings")]
    pub enum Answer {
        /// Free text or one option.
        One(String),
        /// Several options, and perhaps free text beside them.
        Many(Vec<String>),
    }

    /// Something that a person said that was not taken as an answer.
    #[serde(deny_unknown_fields)]
    pub struct Remark {
        /// Their words.
        pub text: String,
        /// The question that it was meant for.
        pub question: Option<String>,
        /// Who said it.
        pub actor: Option<String>,
    }
}

names! {
    /// Where a statement in a brief comes from.
    pub enum Basis {
        /// A person wrote it.
        Stated = "stated",
        /// A person picked it from options.
        Chosen = "chosen",
        /// Nobody confirmed it.
        Assumed = "assumed",
    }
}

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::One(text)
    }
}

impl From<&str> for Answer {
    fn from(text: &str) -> Self {
        Self::One(text.to_owned())
    }
}

impl Answer {
    fn parts(&self) -> &[String] {
        match self {
            Self::One(text) => std::slice::from_ref(text),
            Self::Many(parts) => parts,
        }
    }

    pub(crate) fn cleaned(&self) -> Vec<String> {
        self.parts().iter().map(|part| text::clean(part)).filter(|part| !part.is_empty()).collect()
    }

    pub(crate) fn text(&self) -> String {
        self.cleaned().join(", ")
    }

    /// The answer in words, with options spelled out by their labels.
    pub(crate) fn resolve(&self, question: &Question) -> (String, Basis) {
        let mut basis = Basis::Chosen;
        let mut words = Vec::new();
        for part in self.cleaned() {
            words.push(picked(question, &part).unwrap_or_else(|| {
                basis = Basis::Stated;
                part
            }));
        }
        (words.join(", "), basis)
    }
}

/// The labels that a reply such as "b", "1, 3" or "magic link" picks, if that is all it says.
fn picked(question: &Question, reply: &str) -> Option<String> {
    let label = |pick: &str| {
        let pick = pick.trim_matches([' ', '.', '(', ')']);
        let position = match pick.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_lowercase() - b'a'))
            }
            _ => pick.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        let named =
            |label: &str| label.trim_matches([' ', '.', '(', ')']).eq_ignore_ascii_case(pick);
        let by_label = question.options.iter().find(|option| named(&option.label));
        Some(by_label.or_else(|| question.options.get(position?))?.label.as_str())
    };
    if let Some(label) = label(reply) {
        return Some(label.to_owned());
    }
    let picks = reply.split(',').flat_map(|part| part.split(" and "));
    let mut labels = Vec::new();
    for pick in picks {
        let label = label(pick)?;
        if !labels.contains(&label) {
            labels.push(label);
        }
    }
    (question.r#type == QuestionType::Checkbox).then(|| labels.join(", "))
}

pub(crate) fn size_of_answers(answers: &Answers) -> usize {
    let size = |(id, answer): (&String, &Answer)| id.len() + crate::limits::size_of(answer.parts());
    answers.iter().map(size).sum()
}
