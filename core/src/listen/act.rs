//! Decides what a reply does. Each act needs as much certainty as a mistake about it would cost.

use super::{Act, Guess, Listener};
use crate::text::Phrase;

/// From this chance on, a message is an answer. Real answers are most of what people send.
pub(super) const ANSWER: f64 = 0.3;
/// The same for text that its sender put under a question, by its id or its number.
pub(super) const PLACED_ANSWER: f64 = 0.04;
/// From this chance on, a part of a message is taken to do something of its own.
pub(super) const PART: f64 = 0.8;
/// A skip starts work.
const SURE_SKIP: f64 = 0.85;
const SURE_DELEGATION: f64 = 0.6;
/// The other acts change nothing.
const LIKELY: f64 = 0.35;

impl Listener<'_> {
    /// What a message does, whatever was asked. It is `Hollow` if that can't be told.
    pub fn act(&self, message: &str) -> Act {
        self.commanded(message).unwrap_or_else(|| {
            let guess = Guess::of(message);
            match guess.answers() >= ANSWER {
                true if guess.chance(Act::Correct) > guess.chance(Act::Answer) => Act::Correct,
                true => Act::Answer,
                false => self.other_act(&guess).unwrap_or(Act::Hollow),
            }
        })
    }

    /// The act of a message that is nothing but a listed phrase, such as "cancel" or a team's "abbrechen".
    pub(super) fn commanded(&self, message: &str) -> Option<Act> {
        let commands = [
            (Phrase::Cancel, Act::Withdraw),
            (Phrase::Skip, Act::Skip),
            (Phrase::Delegate, Act::Delegate),
            (Phrase::Stall, Act::Hold),
        ];
        commands.into_iter().find(|(phrase, _)| self.means(message, *phrase)).map(|(_, act)| act)
    }

    /// What a reply that is no answer does, if the model is sure enough.
    pub(super) fn other_act(&self, guess: &Guess) -> Option<Act> {
        let chance = |act| guess.chance(act);
        // A team that has its own words for skipping has said that only those do it.
        let may_skip = !self.phrases.is_replaced(Phrase::Skip);
        if may_skip && chance(Act::Skip) >= SURE_SKIP {
            return Some(Act::Skip);
        }
        if chance(Act::Delegate) >= LIKELY
            && chance(Act::Delegate) + chance(Act::Skip) >= SURE_DELEGATION
        {
            return Some(Act::Delegate);
        }
        let harmless =
            [Act::Deny, Act::AskBack, Act::Hold, Act::SmallTalk, Act::Withdraw, Act::Hollow];
        let likeliest = harmless.into_iter().max_by(|a, b| chance(*a).total_cmp(&chance(*b)));
        likeliest.filter(|act| chance(*act) >= LIKELY)
    }
}
