//! Gaps become questions, and a person's replies become answers.

mod answer;
mod bank;
mod interview;
mod listener;
mod numbered;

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
