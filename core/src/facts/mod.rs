//! The hard facts in a request or an answer.

use crate::Question;
use crate::text::{Shape, Tokens};

data! {
    /// What a text names, in its own words and order.
    #[derive(Default)]
    pub struct Facts {
        /// File paths.
        pub files: Vec<String>,
        /// HTTP endpoints.
        pub endpoints: Vec<String>,
        /// Figures with their units.
        pub limits: Vec<String>,
        /// What the work needs or waits for.
        pub dependencies: Vec<String>,
        /// Tasks, issues and links.
        pub references: Vec<String>,
        /// What must hold when the work is done.
        pub acceptance_criteria: Vec<String>,
    }
}

impl Facts {
    pub(crate) fn extract(text: &str) -> Self {
        let mut facts = Self::default();
        for token in Tokens::new(text) {
            let list = match token.shape {
                Shape::Path => &mut facts.files,
                Shape::Endpoint => &mut facts.endpoints,
                Shape::Quantity => &mut facts.limits,
                Shape::Issue | Shape::Url => &mut facts.references,
                _ => continue,
            };
            list.push(token.text(text).to_owned());
        }
        for sentence in text.lines().flat_map(|line| line.split(". ")) {
            let has =
                |words: &[&str]| words.iter().any(|word| sentence.to_lowercase().contains(word));
            if has(&["depends on", "blocked by"]) {
                facts.dependencies.push(sentence.trim().to_owned());
            } else if has(&["should ", "must ", "verify "]) {
                facts.acceptance_criteria.push(sentence.trim().to_owned());
            }
        }
        facts
    }

    /// The facts of an answer, which its question can make plain: a reply to "how will you check?" is a criterion.
    pub(crate) fn of_answer(question: &Question, answer: &str) -> Self {
        let mut facts = Self::extract(answer);
        if question.id == "acceptance" && facts.acceptance_criteria.is_empty() {
            facts.acceptance_criteria.push(answer.to_owned());
        }
        facts
    }
}
