//! Reads text that its sender put under one question. It is taken as the answer unless it is clearly something else.

use super::act::PLACED_ANSWER;
use super::denial::{denial, only_rules_out};
use super::fit::told_when;
use super::{Act, Asked, Guess, Listener, Move};
use crate::text::Phrase;
use crate::types::{Answer, Basis, Question};

impl Listener<'_> {
    /// Reads a message from somebody who had one question before them, as in a terminal.
    pub fn read_about(&self, message: &str, index: usize, asked: &[Asked]) -> Vec<Move> {
        let question = asked[index].question;
        let is_label = question.options.iter().any(|it| it.label.eq_ignore_ascii_case(message));
        match self.act(message) {
            _ if is_label || self.leaves_question(message) => None,
            Act::Withdraw if self.withdraws(message) => Some(vec![Move::Withdraw]),
            Act::Skip => Some(vec![Move::Skip]),
            Act::Correct => {
                Some(self.read_correction(message, asked)).filter(|moves| !moves.is_empty())
            }
            _ => None,
        }
        .unwrap_or_else(|| vec![self.read_placed(&message.into(), index, question)])
    }

    /// The moves of a message that replaces an earlier answer. Any other has none.
    pub fn read_correction(&self, message: &str, asked: &[Asked]) -> Vec<Move> {
        let corrects = |next: &Move| next.settles().is_some_and(|index| !asked[index].is_open);
        match self.act(message) {
            Act::Correct => {
                Some(self.read_words(message, asked)).filter(|moves| moves.iter().any(corrects))
            }
            _ => None,
        }
        .unwrap_or_default()
    }

    /// Reads text that its sender put under one question, which is `index` in the move.
    pub fn read_placed(&self, answer: &Answer, index: usize, question: &Question) -> Move {
        let (text, basis) = answer.resolve(question);
        if basis == Basis::Chosen || matches!(answer, Answer::Many(parts) if parts.len() > 1) {
            return Move::Answer { question: index, text, basis };
        }
        let asked = [Asked { question, is_open: true, earlier: None }];
        let named = self.options_in(&text, &[&question.options], Some(0));
        if let Some(labels) = super::tie::labels(&named, 0, question).filter(|_| !named.says_more) {
            return Move::Answer { question: index, text: labels, basis: Basis::Chosen };
        }
        let guess = Guess::of(&text);
        let is_reply = self.means(&text, Phrase::No)
            || (self.means(&text, Phrase::Yes) && self.takes_yes_or_no(question));
        let act = match self.commanded(&text) {
            _ if self.leaves_question(&text) => Act::Skip,
            // "Cancel" may be what a button should say.
            Some(Act::Withdraw)
                if !text.contains(' ') && !self.phrases.is_replaced(Phrase::Cancel) =>
            {
                Act::Answer
            }
            Some(act) => act,
            None if is_reply || told_when(&text, &asked).is_some() => Act::Answer,
            None if self.takes_recommendation(&text, question) => Act::Delegate,
            None if self.means(&text, Phrase::Filler) => Act::SmallTalk,
            None if guess.chance(Act::Withdraw) > 0.5 => Act::Withdraw,
            None if only_rules_out(&named) && !named.says_more => Act::Deny,
            None if self.answer_chance(&text, &guess, &named, &asked) >= PLACED_ANSWER => {
                Act::Answer
            }
            None => self.other_act(&guess).unwrap_or(Act::Hollow),
        };
        match act {
            Act::Answer | Act::Correct if self.is_enough(&text, &guess, question) => {
                Move::stated(index, &text)
            }
            Act::Deny => Move::Deny(denial(&text, &named, &asked)),
            Act::Delegate => Move::Delegate { question: index, text },
            Act::Skip => Move::Unsure { question: index, text },
            Act::AskBack => Move::AskBack(index),
            Act::Hold | Act::SmallTalk => Move::Hold,
            Act::Withdraw => Move::MaybeWithdraw,
            _ => Move::Hollow { question: index, text },
        }
    }

    fn leaves_question(&self, text: &str) -> bool {
        self.means(text, Phrase::Unsure) || self.means(text, Phrase::Pass)
    }
}
