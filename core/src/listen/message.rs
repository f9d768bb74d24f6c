//! Reads a message that its sender did not put under any one question.

use super::fit::{gap_of, lists_steps};
use super::moves::{Asked, Move, has_answered, open};
use super::tail::without_last_question;
use super::tie::{is_apology, without_apology};
use super::{Act, Listener, numbered};
use crate::text::Phrase;
use crate::types::{Basis, Gap};
use crate::wrapping::signature;

/// Two numbered lines are seldom steps, and too few to tell by.
const FEWEST_STEPS: usize = 3;

impl Listener<'_> {
    /// Reads a message. `numbered` lists the questions in the order in which the person saw them.
    pub fn read(&self, message: &str, asked: &[Asked], numbered: &[Option<usize>]) -> Vec<Move> {
        if let Some(moves) = self.read_phrase(message, asked) {
            return moves;
        }
        let mut moves = self
            .read_leaving_rest(message, asked, numbered)
            .or_else(|| self.read_before_hold(message, asked, numbered))
            .unwrap_or_else(|| self.read_before_question(message, asked, numbered));
        if let Some(Move::AskBack(about)) = moves.last_mut()
            && let Some(place) = numbered::pointed_at(message, numbered.len())
        {
            *about = numbered[place].unwrap_or(*about);
        }
        moves
    }

    /// Whether the message numbers its answers, so that none needs tying.
    pub fn is_numbered(&self, message: &str, asked: &[Asked], numbered: &[Option<usize>]) -> bool {
        self.read_numbered(without_last_question(message).0, asked, numbered).is_some()
    }

    /// A message that is nothing but an option's label or a listed phrase.
    fn read_phrase(&self, message: &str, asked: &[Asked]) -> Option<Vec<Move>> {
        // "Skip them" is no command while a question offers it as an option.
        let typed = message.trim_end_matches(['.', '!']);
        for (question, it) in open(asked) {
            if let Some(option) = it.options.iter().find(|it| it.label.eq_ignore_ascii_case(typed))
            {
                return Some(vec![Move::Answer {
                    question,
                    text: option.label.clone(),
                    basis: Basis::Chosen,
                }]);
            }
        }
        Some(match self.commanded(message) {
            // "Scratch that" may be about the last answer.
            Some(Act::Withdraw) if is_apology(message) && has_answered(asked) => {
                vec![Move::MaybeWithdraw]
            }
            Some(Act::Withdraw) => vec![Move::Withdraw],
            Some(act) => self.moves_of(Some(act), message, asked),
            None if self.means(message, Phrase::Unsure) => open(asked)
                .map(|(question, _)| Move::Unsure { question, text: message.to_owned() })
                .collect(),
            None if self.refuses_to_cancel(message) && self.topics(message).len() <= 2 => {
                vec![Move::Hold]
            }
            None if self.phrases.is_replaced(Phrase::Cancel) && self.has_cancel_phrase(message) => {
                vec![Move::MaybeWithdraw]
            }
            None => return None,
        })
    }

    pub(super) fn read_numbered(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let is_open: Vec<_> =
            numbered.iter().map(|index| index.is_some_and(|index| asked[index].is_open)).collect();
        // "My replies:" may stand above the list, but "On the settings screen:" opens the person's own.
        let below_greeting = || {
            let in_line = || [". 1", ", 1", "! 1"].iter().find_map(|mark| message.find(mark));
            let (above, list) =
                message.split_at(message.find('\n').or_else(|| Some(in_line()? + 1))?);
            let leads_on = above.trim_end().ends_with(':') || list.starts_with(' ');
            let introduces = lists_steps(message)
                || signature::is_numbered(above)
                || (leads_on && self.is_answer(above));
            let parts = numbered::split(list.trim_start(), &is_open)
                .filter(|_| !introduces && numbered.len() > 1)?;
            Some((Some(above), parts))
        };
        let from_start = numbered::split(without_apology(message), &is_open);
        let (above, parts) = from_start.map(|parts| (None, parts)).or_else(below_greeting)?;
        if message.contains('\n') && self.are_steps(&parts, asked, numbered) {
            return None;
        }
        // "3d models" picks nothing, unless the third question has a fourth option.
        if let ([(at, _)], Some(option)) = (&parts[..], numbered::opening_pick(message))
            && numbered[*at].is_some_and(|index| asked[index].question.options.len() <= option)
            && message.contains(' ')
        {
            return None;
        }
        let read = |(at, text): (usize, &str)| match numbered[at] {
            Some(index) => self.read_placed(&text.into(), index, asked[index].question),
            // Its question was taken back while the person was answering.
            None => Move::Note(text.to_owned()),
        };
        Some(
            parts
                .into_iter()
                .filter(|(_, text)| !text.is_empty())
                .map(read)
                .chain(above.map(|it| Move::Note(it.to_owned())))
                .collect(),
        )
    }

    /// Whether a numbered list is the person's own steps to see a fault. It is if they are asked only what goes
    /// wrong and a number fits no open question, or if its items fit one such question better than each its own.
    fn are_steps(
        &self,
        parts: &[(usize, &str)],
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> bool {
        let own = |at: usize| numbered[at].filter(|&index| asked[index].is_open);
        let faults = || open(asked).filter(|(_, it)| gap_of(it) == Some(Gap::Symptom));
        if faults().count() == open(asked).count() && parts.iter().any(|(at, _)| own(*at).is_none())
        {
            return true;
        }
        if parts.len() < FEWEST_STEPS || faults().next().is_none() {
            return false;
        }
        let questions: Vec<_> = asked.iter().map(|it| it.question).collect();
        let ranks: Vec<_> =
            parts.iter().map(|(at, text)| (own(*at), self.rank(text, &questions))).collect();
        let apart: f64 =
            ranks.iter().map(|(own, chances)| own.map_or(0.0, |it| chances[it])).product();
        faults().any(|(index, _)| {
            ranks.iter().map(|(_, chances)| chances[index]).product::<f64>() > apart
        })
    }
}
