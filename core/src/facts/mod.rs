//! The hard facts in a request or an answer.

mod criteria;
mod dependencies;
mod limits;
mod names;
mod outline;
mod words;

use std::collections::HashSet;

use crate::{Gap, Question};
use outline::{Section, Statement};

data! {
    /// What a text names, in its own words and order, without repeats.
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
        Self::read(text, Section::Prose)
    }

    /// The facts of an answer, which its question can make plain: a reply to "how will you check?" is a criterion.
    pub(crate) fn of_answer(question: &Question, answer: &str) -> Self {
        let section = match &question.id {
            id if id.ends_with("acceptance") => Section::Criteria,
            id if id.ends_with("dependencies") => Section::Dependencies,
            _ => Section::Prose,
        };
        let mut facts = Self::read(answer, section);
        let has_figure = |text: &str| {
            words::pieces(text).any(|piece| words::split(piece).iter().any(limits::is_figure))
        };
        if question.gap == Some(Gap::Measure)
            && has_figure(answer)
            && !facts.acceptance_criteria.iter().any(|criterion| has_figure(criterion))
        {
            // "200ms" means nothing away from its question.
            let answer = answer.split_whitespace().collect::<Vec<_>>().join(" ");
            let asked = question.text.split_inclusive('?').next().unwrap_or_default();
            facts.acceptance_criteria.push(format!("{asked} {}", trimmed(&answer)));
        }
        facts
    }

    fn read(text: &str, default: Section) -> Self {
        let mut facts = Self::default();
        outline::each_statement(text, default, |Statement { text, section }| {
            words::pieces(text).for_each(|piece| facts.add(piece, section));
        });
        let Self { files, endpoints, limits, dependencies, references, acceptance_criteria } =
            &mut facts;
        // `/api/a` adds nothing to `GET /api/a`.
        let with_method: HashSet<_> = endpoints
            .iter()
            .filter_map(|endpoint| Some(endpoint.split_once(' ')?.1.to_owned()))
            .collect();
        endpoints.retain(|endpoint| !with_method.contains(endpoint));
        for list in [files, endpoints, limits, dependencies, references, acceptance_criteria] {
            let mut seen = HashSet::new();
            list.retain(|item| seen.insert(item.clone()));
        }
        facts
    }

    fn add(&mut self, text: &str, section: Section) {
        let words = &words::split(text);
        for at in 0..words.len() {
            self.files.extend(names::file(words, at, section == Section::Pasted));
            self.endpoints.extend(names::endpoint(words, at, section == Section::Pasted));
            self.references.extend(names::reference(words, at));
        }
        let (is_criterion, dependencies) = match section {
            Section::Pasted => return,
            Section::Prose => (criteria::is_stated(text, words), dependencies::stated(text, words)),
            Section::Criteria => (criteria::is_offered(words), dependencies::stated(text, words)),
            Section::Dependencies => (false, dependencies::offered(text, words)),
        };
        self.limits.extend(limits::all(text, words));
        self.dependencies.extend(dependencies);
        self.acceptance_criteria.extend(is_criterion.then(|| trimmed(text).to_owned()));
    }
}

/// The statement without the mark that ends it.
fn trimmed(statement: &str) -> &str {
    statement.trim_end_matches(['.', ';', ',', '!', ' '])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_fact_is_found_after_a_long_run_of_awkward_text() {
        for piece in ["1 ", "needs ", "(", "a. ", "<", "](", "should ", "after #1 ", "a:\n", "/"] {
            let text = piece.repeat(200_000 / piece.len()) + "\nsee src/a.ts";
            assert_eq!(Facts::extract(&text).files, ["src/a.ts"], "{piece}");
        }
    }

    proptest! {
        #[test]
        fn files_are_the_texts_own_words(parts in prop::collection::vec(prop::sample::select(vec![
            " ", " ", "\n", "é", "İ", "`", "```", "*", "(", ")", "[", "]", ":", ".", ",", "/", "-", "<", "1", "ms",
            "a.ts", "between ", "and ", "task", "needs ", "no ", "per ", "deps: ", "should ", "#", "—",
        ]), 0..20)) {
            let text = parts.concat();
            prop_assert!(Facts::extract(&text).files.iter().all(|file| text.contains(file)));
        }
    }
}
