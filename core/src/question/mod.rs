//! Gaps become questions, and a person's replies become answers.

mod agenda;
mod answer;
mod bank;
mod interview;
mod listener;
pub(crate) mod numbered;

pub use answer::{Answer, Answers, Basis, Remark};
pub(crate) use answer::{Said, size_of};
pub use bank::{Aim, PackQuestion, QuestionPack};
pub(crate) use bank::{Bank, check as check_config};
pub(crate) use interview::{Entry, Interview, Progress, Silence, Standing};
pub(crate) use listener::Listener;

use crate::Gap;

data! {
    /// One thing to ask a person.
    #[serde(deny_unknown_fields)]
    pub struct Question {
        /// Answers bind to this. The same request gets the same ids.
        pub id: String,
        /// The question.
        #[serde(alias = "question")]
        pub text: String,
        /// A label of a word or two.
        #[serde(default)]
        pub header: String,
        /// Why the answer matters.
        #[serde(default)]
        pub why: String,
        /// What the answer supplies.
        pub gap: Option<Gap>,
        /// How much depends on the answer.
        #[serde(default)]
        pub importance: Importance,
        /// How to present it.
        #[serde(default, alias = "questionType")]
        pub r#type: QuestionType,
        /// Suggested answers.
        #[serde(default)]
        pub options: Vec<Choice>,
        /// Whether to offer a box beside the options. A free answer is accepted either way.
        #[serde(default = "yes", alias = "allowOther")]
        pub allow_other: bool,
        /// What the brief assumes when nobody answers.
        pub assumption: Option<String>,
    }

    /// A suggested answer.
    #[serde(deny_unknown_fields)]
    pub struct Choice {
        /// A few words.
        pub label: String,
        /// What choosing it means.
        #[serde(default)]
        pub description: String,
        /// Whether this is the one to take when in doubt.
        #[serde(default)]
        pub recommended: bool,
    }
}

impl Question {
    /// A free-text question of the default importance.
    pub fn new(id: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            id: id.into(),
            text: text.into(),
            header: String::new(),
            why: String::new(),
            gap: None,
            importance: Importance::default(),
            r#type: QuestionType::Text,
            options: Vec::new(),
            allow_other: true,
            assumption: None,
        }
    }

    /// Everything in it that a person or a model wrote.
    pub(crate) fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        let options =
            self.options.iter_mut().flat_map(|option| [&mut option.label, &mut option.description]);
        [&mut self.text, &mut self.header, &mut self.why]
            .into_iter()
            .chain(&mut self.assumption)
            .chain(options)
    }
}

fn yes() -> bool {
    true
}

names! {
    /// How much depends on an answer.
    #[derive(Default)]
    pub enum Importance {
        /// Work can't start without it, or without an assumption in its place.
        Required = "required",
        /// It would change the work.
        #[default]
        Important = "important",
        /// It is good to know.
        Optional = "optional",
    }

    /// How to present a question.
    #[derive(Default)]
    pub enum QuestionType {
        /// Free text.
        #[default]
        Text = "text",
        /// One of the options.
        Radio = "radio",
        /// Any of the options.
        Checkbox = "checkbox",
    }
}
