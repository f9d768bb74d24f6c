//! The facts in everything that people wrote, each with who wrote it.

use std::collections::HashSet;

use super::{Exchange, Fact, spec};
use crate::facts::Facts;
use crate::limits;
use crate::question::Interview;
use crate::types::{Basis, Remark};

pub(super) struct Found(Vec<Source>);

struct Source {
    facts: Facts,
    basis: Basis,
    actor: Option<String>,
}

impl Found {
    pub fn new(
        request: &str,
        interview: &Interview,
        exchanges: &[Exchange],
        place: Option<&str>,
    ) -> Self {
        let stated = |facts, actor: &Option<String>| Source {
            facts,
            basis: Basis::Stated,
            actor: actor.clone(),
        };
        let mut sources = vec![stated(Facts::extract(request), &None)];
        for (entry, exchange) in interview.entries.iter().zip(exchanges) {
            for Fact { text, basis, actor } in &exchange.answers {
                let mut facts = Facts::of_answer(&entry.question, text);
                facts.acceptance_criteria.iter_mut().for_each(|it| spec::with_subject(it, place));
                if spec::asks_what_stays(&entry.question) {
                    (facts.files, facts.endpoints) = (Vec::new(), Vec::new());
                }
                sources.push(Source { facts, basis: *basis, actor: actor.clone() });
            }
        }
        sources.extend(
            interview.notes.iter().map(|note| stated(Facts::extract(&note.text), &note.actor)),
        );
        sources.extend(interview.denials.iter().map(|Remark { text, actor, .. }| {
            let files_not_to_touch = Facts::extract(text).files_not_to_touch;
            stated(
                Facts { files_not_to_touch, constraints: vec![text.clone()], ..Facts::default() },
                actor,
            )
        }));
        Self(sources)
    }

    /// One list's facts from every source, without repeats.
    pub fn all(&self, list: fn(&Facts) -> &Vec<String>) -> Vec<Fact> {
        let mut seen = HashSet::new();
        let all = self
            .0
            .iter()
            .flat_map(|source| list(&source.facts).iter().map(move |text| (text, source)));
        all.filter(|(text, _)| seen.insert(text.as_str()))
            .take(limits::BRIEF_FACTS)
            .map(|(text, source)| Fact {
                text: text.clone(),
                basis: source.basis,
                actor: source.actor.clone(),
            })
            .collect()
    }
}
