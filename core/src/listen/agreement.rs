//! Tells whether a person takes the recommendation that is before them, as in "ok, do that".
//!
//! The learned model can't tell, since such words mean something else after any other message.

use super::clause::{Cue, keys_of};
use super::{Listener, Move};
use crate::text::{self, Class};
use crate::types::Question;

/// A longer message says more than that its sender agrees.
const MOST_WORDS: usize = 12;

impl Listener<'_> {
    /// The move of a message that takes the recommendation of the question that was just explained.
    /// `moves` is how it reads otherwise. "You decide" is then about this question, and not about all.
    pub fn read_after_explanation(
        &self,
        message: &str,
        moves: &[Move],
        index: usize,
        question: &Question,
    ) -> Option<Move> {
        let delegates_several = moves.len() > 1
            && moves.iter().all(|it| matches!(it, Move::Delegate { .. }))
            && !keys_of(message).any(|key| Cue::Every.has(&key) || Cue::Rest.has(&key));
        (delegates_several || self.takes_recommendation(message, question))
            .then(|| Move::Delegate { question: index, text: message.to_owned() })
    }

    /// Whether the message agrees to the question's recommendation and says nothing else.
    pub(super) fn takes_recommendation(&self, message: &str, question: &Question) -> bool {
        let keys: Vec<_> = keys_of(message).take(MOST_WORDS + 1).collect();
        // To "Should we add a cache?", "do it" is a yes, whatever is recommended.
        let could_be_yes = self.is_closed(question) && self.takes_yes_or_no(question);
        if question.recommendation().is_none()
            || could_be_yes
            || keys.len() > MOST_WORDS
            || message.contains('?')
        {
            return false;
        }
        let (mut rest, mut agrees) = (&keys[..], false);
        while let [key, ..] = rest {
            let opening = |cue: Cue| cue.opening(rest.iter().map(|key| text::hash(key)));
            let agreement = opening(Cue::Agreement);
            if agreement.is_none() && (opening(Cue::Negation).is_some() || self.qualifies(key)) {
                return false;
            }
            agrees |= agreement.is_some();
            rest = &rest[agreement.unwrap_or(1)..];
        }
        agrees
    }

    /// Whether the word could make an agreement less than whole: "sounds good in theory", "fine, but".
    fn qualifies(&self, key: &str) -> bool {
        self.has_meaning(key)
            || Cue::Clause.has(key)
            || self.lexicon.read(key).iter().any(|it| it.is(Class::Condition | Class::Asking))
    }
}
