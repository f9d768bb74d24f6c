//! The hard facts in a request or an answer.

mod clauses;
mod criteria;
mod dependencies;
mod limits;
mod names;
mod outline;
mod role;
mod words;

use std::collections::HashSet;

use crate::types::Question;
pub(crate) use limits::is_unit;
pub(crate) use outline::before_criteria;
use outline::{Section, Statement};
use role::Role;

data! {
    /// The files, limits and other facts that a text names. Each list keeps the text's own words
    /// and order, without repeats.
    #[derive(Default)]
    pub struct Facts {
        /// File paths, apart from those that are ruled out or not to be touched.
        pub files: Vec<String>,
        /// Files that must stay as they are.
        #[serde(default)]
        pub files_not_to_touch: Vec<String>,
        /// HTTP endpoints.
        pub endpoints: Vec<String>,
        /// Figures with their units, such as "under 200ms".
        pub limits: Vec<String>,
        /// What is forbidden or ruled out.
        #[serde(default)]
        pub constraints: Vec<String>,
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
        Self::read(answer, section)
    }

    fn read(text: &str, default: Section) -> Self {
        let mut facts = Self::default();
        outline::each_statement(text, default, |Statement { text, section }| {
            words::pieces(text).for_each(|piece| facts.add(piece, section));
        });
        let Self {
            files,
            files_not_to_touch,
            endpoints,
            limits,
            constraints,
            dependencies,
            references,
            acceptance_criteria,
        } = &mut facts;
        // `/api/a` adds nothing to `GET /api/a`.
        let with_method: HashSet<_> = endpoints
            .iter()
            .filter_map(|endpoint| Some(endpoint.split_once(' ')?.1.to_owned()))
            .collect();
        endpoints.retain(|endpoint| !with_method.contains(endpoint));
        let protected: HashSet<_> = files_not_to_touch.iter().collect();
        files.retain(|file| !protected.contains(file));
        for list in [
            files,
            files_not_to_touch,
            endpoints,
            limits,
            constraints,
            dependencies,
            references,
            acceptance_criteria,
        ] {
            let mut seen = HashSet::new();
            list.retain(|item| seen.insert(item.clone()));
        }
        facts
    }

    fn add(&mut self, text: &str, section: Section) {
        let words = &words::split(text);
        let (clauses, is_pasted) = (clauses::all(words), section == Section::Pasted);
        for (index, at) in clauses
            .iter()
            .enumerate()
            .flat_map(|(index, clause)| clause.words.clone().map(move |at| (index, at)))
        {
            self.references.extend(names::reference(words, at));
            let (file, endpoint) =
                (names::file(words, at, is_pasted), names::endpoint(words, at, is_pasted));
            if file.is_none() && endpoint.is_none() {
                continue;
            }
            let role = match section {
                Section::Pasted => Role::Wanted,
                Section::Untouched => Role::NotToTouch,
                Section::Excluded => Role::Mentioned,
                _ => role::of(&clauses[index..], words, at),
            };
            match role {
                Role::Wanted => {
                    self.files.extend(file);
                    self.endpoints.extend(endpoint);
                }
                Role::NotToTouch => self.files_not_to_touch.extend(file),
                Role::Mentioned => {}
            }
        }
        let (is_criterion, dependencies) = match section {
            Section::Pasted => return,
            Section::Untouched => return self.exclude("Do not touch", text, words),
            Section::Excluded => return self.exclude("Out of scope", text, words),
            Section::Prose => (criteria::is_stated(text, words), dependencies::stated(text, words)),
            Section::Criteria => (criteria::is_offered(words), dependencies::stated(text, words)),
            Section::ListedCriterion => {
                (!criteria::is_declined(words), dependencies::stated(text, words))
            }
            Section::Dependencies => (false, dependencies::offered(text, words)),
        };
        let is_offered = matches!(section, Section::Criteria | Section::ListedCriterion);
        self.limits.extend(limits::all(text, words, &clauses, is_offered));
        // Under "Dependencies", "no other work" denies nothing.
        if section != Section::Dependencies {
            self.constraints
                .extend(clauses.iter().filter_map(|clause| clause.constraint(text, words)));
        }
        self.dependencies.extend(dependencies);
        self.acceptance_criteria.extend(is_criterion.then(|| trimmed(text).to_owned()));
    }

    /// An item of a list keeps its heading, without which it would read as a wish.
    fn exclude(&mut self, heading: &str, text: &str, words: &[words::Word]) {
        if words::phrase(words, words::FactWord::Nothing).unwrap_or(0) < words.len() {
            self.constraints.push(format!("{heading}: {}", trimmed(text).replace('`', "")));
        }
    }
}

pub(crate) fn has_figure(text: &str) -> bool {
    words::pieces(text).any(|piece| words::split(piece).iter().any(limits::is_figure))
}

/// Whether an answer only says "no" or "not really".
pub(crate) fn is_nothing(text: &str) -> bool {
    let mut pieces = words::pieces(text).map(words::split);
    pieces.all(|it| criteria::is_declined(&it) && !words::has(&it, words::FactWord::Exception))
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
            "not ", "don't touch ", "but ", "except ", "over ", "now ", "2 s ", "or ",
        ]), 0..20)) {
            let text = parts.concat();
            prop_assert!(Facts::extract(&text).files.iter().all(|file| text.contains(file)));
        }
    }
}
