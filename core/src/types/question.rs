//! A question, and the options that it offers.

use super::Gap;
use crate::{limits, text};

const LONGEST_LABEL: usize = 120;
const LONGEST_DESCRIPTION: usize = 400;

data! {
    /// One thing to ask a person.
    #[serde(deny_unknown_fields)]
    pub struct Question {
        /// The key under which to give the answer. The same request always gets the same ids.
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
        /// Which kind of missing information the answer supplies.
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
        /// Whether to offer a text box beside the options. A free answer is accepted either way.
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

impl Choice {
    const REASON: &str = "Why: ";

    /// Ends the description with why this option is recommended.
    pub(crate) fn add_reason(&mut self, reason: &str) {
        let description = format!("{} {}{reason}", self.description, Self::REASON);
        self.description = description.trim().to_owned();
    }

    /// The description without that reason, which is no part of what a person chose.
    pub(crate) fn meaning(&self) -> &str {
        self.description.split(Self::REASON).next().unwrap_or_default().trim_end()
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

    /// Offers a model's options, each once and on one line. Where only one can be chosen, only one is recommended.
    pub(crate) fn offer(&mut self, options: Vec<Choice>, r#type: QuestionType) {
        for option in options.into_iter().take(limits::QUESTION_OPTIONS) {
            let label = text::one_line(&option.label, LONGEST_LABEL);
            if label.is_empty()
                || self.options.iter().any(|it| it.label.eq_ignore_ascii_case(&label))
            {
                continue;
            }
            let may_recommend = r#type == QuestionType::Checkbox || self.recommendation().is_none();
            self.options.push(Choice {
                label,
                description: text::one_line(&option.description, LONGEST_DESCRIPTION),
                recommended: option.recommended && may_recommend,
            });
            self.r#type = r#type;
        }
    }

    /// The labels of the recommended options.
    pub(crate) fn recommendation(&self) -> Option<String> {
        let recommended = self.options.iter().filter(|option| option.recommended);
        let labels: Vec<_> = recommended.map(|option| option.label.as_str()).collect();
        (!labels.is_empty()).then(|| labels.join(", "))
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
        /// The answer would change the work.
        #[default]
        Important = "important",
        /// The answer is good to know.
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
