//! Keeps a question from recommending or assuming what a person has ruled out.

use super::clause::singular;
use super::options::Named;
use super::{Asked, Listener, Move};
use crate::types::Question;

impl Listener<'_> {
    /// The moves of a denial. "No, not the orders page" also takes back the answer "the orders page".
    pub(super) fn denials(&self, message: &str, named: &Named, asked: &[Asked]) -> Vec<Move> {
        let text = denial(message, named, asked);
        let denied = self.topics(&text);
        let is_denied = |earlier: &str| {
            let said = self.topics(earlier);
            !said.is_empty() && said.iter().all(|word| denied.contains(word))
        };
        let retracted =
            (0..asked.len()).filter(|&index| asked[index].earlier.is_some_and(is_denied));
        retracted.map(Move::Retract).chain([Move::Deny(text.clone())]).collect()
    }

    /// After "but not with Stripe", Stripe is still an option, but neither the recommended nor the assumed one.
    pub fn rule_out(&self, text: &str, questions: &mut [&mut Question]) {
        let clauses = self.clauses(text);
        let words = clauses.iter().flat_map(|clause| &clause.words);
        let negated: Vec<_> = words
            .filter(|it| it.is_negated && it.has_meaning)
            .map(|it| singular(&it.key))
            .collect();
        for question in questions {
            let mut denied = Vec::new();
            for mention in self.options_in(text, &[&question.options], None).mentions {
                let option = &mut question.options[mention.option];
                if mention.is_ruled_out {
                    denied.extend(self.topics(&option.label));
                    // An assumption may describe the recommended option in other words.
                    if std::mem::take(&mut option.recommended) {
                        question.assumption = None;
                    }
                }
            }
            // The question's own words only say what an assumption is about.
            let asked = self.topics(&question.text);
            let contradicts = |word: &String| {
                (denied.contains(word) || negated.contains(&word.as_str())) && !asked.contains(word)
            };
            question
                .assumption
                .take_if(|assumption| self.topics(assumption).iter().any(contradicts));
        }
    }
}

pub(super) fn only_rules_out(named: &Named) -> bool {
    !named.mentions.is_empty() && named.mentions.iter().all(|mention| mention.is_ruled_out)
}

/// "Not the first one" means nothing away from its list, so a denial spells out the labels.
pub(super) fn denial(text: &str, named: &Named, asked: &[Asked]) -> String {
    // A denial that names one option is about that one, however it is put.
    let ruled_out = named.mentions.iter().filter(|it| it.is_ruled_out || named.mentions.len() == 1);
    let labels: Vec<_> =
        ruled_out.map(|it| &*asked[it.list].question.options[it.option].label).collect();
    let labels = labels.join(", nor ");
    match (labels.is_empty(), named.says_more) {
        (true, _) => text.to_owned(),
        (_, true) => format!("Not {labels}: {text}"),
        (_, false) => format!("Not {labels}"),
    }
}
