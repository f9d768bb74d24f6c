//! Tells whether a person calls the request off. A cancel can't be undone, so any doubt leads to a question.

use super::clause::{Cue, keys_of};
use super::moves::has_answered;
use super::{Act, Asked, Guess, Listener};
use crate::text::{self, Phrase};

/// Below this chance the person is asked whether they mean it.
const SURE: f64 = 0.85;
/// A longer reply to "Drop this request?" says more than yes or no.
const MOST_WORDS: usize = 6;

impl Listener<'_> {
    /// Whether there is no doubt that the message calls the request off.
    pub fn withdraws(&self, message: &str) -> bool {
        self.commanded(message).map_or_else(
            || self.is_sure_withdrawal(message, &Guess::of(message)),
            |act| act == Act::Withdraw,
        )
    }

    /// Whether a reply to "Drop this request?" says to drop it or to keep it, if it says either.
    pub fn drops(&self, message: &str) -> Option<bool> {
        let first = keys_of(message).next().filter(|_| keys_of(message).nth(MOST_WORDS).is_none());
        let opens = |cue: Cue| first.as_ref().is_some_and(|key| cue.has(key));
        let says_yes = self.means(message, Phrase::Yes);
        if self.refuses_to_cancel(message) {
            Some(false)
        } else if opens(Cue::Drop)
            && (says_yes || !self.is_answer(message) || self.has_cancel_phrase(message))
            || (says_yes && self.phrases.is_replaced(Phrase::Yes))
        {
            Some(true)
        } else {
            let says_no = self.means(message, Phrase::No)
                || opens(Cue::Keep) && !self.is_answer(message) && !self.withdraws(message);
            (says_yes || says_no).then_some(false)
        }
    }

    /// A team that has its own words for cancelling has said that only those do it.
    pub(super) fn is_sure_withdrawal(&self, message: &str, guess: &Guess) -> bool {
        guess.chance(Act::Withdraw) >= SURE
            && !self.phrases.is_replaced(Phrase::Cancel)
            && !message.ends_with('?')
            && !self.is_hedged(message)
            && !self.refuses_to_cancel(message)
            && !self.opens_with_answer(message)
    }

    /// "The checkout page, cancel" may name a button.
    fn opens_with_answer(&self, message: &str) -> bool {
        matches!(&self.clauses(message)[..], [first, _, ..] if Guess::of(first.text).answers() >= SURE)
    }

    /// Whether one clause calls the request off, though the others sound like an answer: "GitHub was down, cancel".
    /// An opening "scratch that" may instead take back the sender's earlier answer.
    pub(super) fn has_withdrawal(&self, message: &str, asked: &[Asked]) -> bool {
        let [first, .., last] = &self.clauses(message)[..] else { return false };
        self.withdraws(last.text)
            || (!has_answered(asked) && self.means(first.text, Phrase::Cancel))
    }

    /// "don't cancel this"
    pub(super) fn refuses_to_cancel(&self, message: &str) -> bool {
        let words = Self::short_words(message);
        let is_negation = |at: usize| matches!(&*words[at].key, "dont" | "not");
        let cancels = |at: usize| self.phrases.leads(&words[at..], &[Phrase::Cancel]);
        (1..words.len()).any(|at| is_negation(at - 1) && cancels(at) && !cancels(at - 1))
    }

    /// "abbrechen bitte" has a team's word for cancelling among words that the model doesn't know.
    pub(super) fn has_cancel_phrase(&self, message: &str) -> bool {
        self.phrases.contains(&Self::short_words(message), &[Phrase::Cancel])
    }

    fn short_words(message: &str) -> Vec<text::Word> {
        match keys_of(message).nth(MOST_WORDS) {
            None if message.len() <= 200 => text::words(message),
            _ => Vec::new(),
        }
    }
}
