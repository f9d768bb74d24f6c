//! The moves of a message that is no answer, and which questions it is about.

use super::clause::{Cue, keys_of};
use super::moves::{Asked, Move, open};
use super::{Act, Guess, Listener};
use crate::types::Question;

/// From this chance on, a message that opens with the recommendation takes it, whatever else it says.
const MAYBE_DELEGATES: f64 = 0.2;

impl Listener<'_> {
    /// The moves of a message that is no answer.
    pub fn moves_of(&self, act: Option<Act>, message: &str, asked: &[Asked]) -> Vec<Move> {
        let text = message.to_owned();
        vec![match (act, open(asked).next()) {
            (Some(Act::Delegate), _) => {
                let delegate = |question| Move::Delegate { question, text: text.clone() };
                return self.delegated(message, asked).into_iter().map(delegate).collect();
            }
            (Some(Act::Deny), _) => Move::Deny(text),
            (Some(Act::Skip), _) => Move::Skip,
            (Some(Act::AskBack), _) => Move::AskBack(self.asked_about(message, asked)),
            (Some(Act::Hold | Act::SmallTalk), _) => Move::Hold,
            (Some(Act::Withdraw), _) => Move::MaybeWithdraw,
            (Some(Act::Hollow), Some((question, _))) => Move::Hollow { question, text },
            _ => Move::Unknown(text),
        }]
    }

    /// The moves of a message that names the recommended option only as such, to take it or to rule it out.
    pub(super) fn of_recommendation(
        &self,
        message: &str,
        guess: &Guess,
        asked: &[Asked],
    ) -> Option<Vec<Move>> {
        let labels = open(asked).find_map(|(_, question)| question.recommendation())?;
        let clauses = self.clauses(message);
        // "My suggestion: Valkey" goes on to an answer of its own.
        let leans = guess.chance(Act::Delegate) >= MAYBE_DELEGATES;
        let clause = clauses
            .first()
            .filter(|it| clauses.len() == 1 || (leans && it.text.ends_with(char::is_alphabetic)))?;
        let mut said = clause.words.iter().filter(|it| it.has_meaning && !Cue::Every.has(&it.key));
        let word =
            said.next().filter(|it| Cue::Recommended.has(&it.key) && said.next().is_none())?;
        Some(match word.is_negated {
            true => vec![Move::Deny(format!("Not {labels}"))],
            false => self.moves_of(Some(Act::Delegate), message, asked),
        })
    }

    /// The question that a delegation names; else those with a recommendation; else all.
    fn delegated(&self, message: &str, asked: &[Asked]) -> Vec<usize> {
        let those = |wanted: &dyn Fn(&Question) -> bool| {
            let found: Vec<_> =
                open(asked).filter(|(_, it)| wanted(it)).map(|(index, _)| index).collect();
            Some(found).filter(|found| !found.is_empty())
        };
        let means_all = keys_of(message).any(|key| Cue::Every.has(&key));
        those(&|_| means_all)
            .or_else(|| those(&|question| self.shared_words(message, question) > 0))
            .or_else(|| those(&|question| question.options.iter().any(|option| option.recommended)))
            .or_else(|| those(&|_| true))
            .unwrap_or_default()
    }

    /// The question that a question back is about.
    pub(super) fn asked_about(&self, text: &str, asked: &[Asked]) -> usize {
        let named = self.options_named(text, &Guess::of(text), asked);
        let candidates = open(asked).map(|(index, question)| {
            let words = self.topics(text);
            let labels = question.options.iter().flat_map(|option| self.topics(&option.label));
            let shared =
                self.shared_words(text, question) + labels.filter(|it| words.contains(it)).count();
            (std::cmp::Reverse(shared), question.importance, question.options.is_empty(), index)
        });
        let by_option = named.mentions.first().map(|mention| mention.list);
        by_option.or(candidates.min().map(|(.., index)| index)).unwrap_or(0)
    }
}
