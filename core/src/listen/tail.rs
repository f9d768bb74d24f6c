//! Reads an answer whose last words do something else: they delegate the rest, ask for time or ask back.

use super::act::PART;
use super::clause::{Cue, keys_of};
use super::moves::{Asked, Move, left_open};
use super::{Act, Guess, Listener};
use crate::types::Basis;

const BREAKS: [&str; 6] = [". ", "! ", ", ", "; ", "\n", " but "];
/// Reading a message in two parts costs time for each place where it could be cut, so only its last are tried.
const MOST_CUTS: usize = 3;

impl Listener<'_> {
    /// "1b, the rest is up to you" answers some questions and delegates the others.
    pub(super) fn read_leaving_rest(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let (statement, text) = cuts(message).pop()?;
        let is_about_rest = keys_of(text).any(|key| Cue::Rest.has(&key));
        // In "1b 2. the rest is up to you", the words stand under one question.
        let is_placed =
            message[statement.len()..].starts_with('.') && statement.ends_with(char::is_numeric);
        if !is_about_rest || is_placed || self.act(text) != Act::Delegate {
            return None;
        }
        let mut moves = self.read_before_question(statement, asked, numbered);
        if moves.iter().all(|it| it.settles().is_none()) {
            return None;
        }
        let rest = left_open(asked, &moves).into_iter();
        moves.extend(rest.map(|question| Move::Delegate { question, text: text.to_owned() }));
        Some(moves)
    }

    /// "The cart, and I'll find out how fast" answers one question and keeps the others open. An answer is
    /// only kept as a note if it would leave none open, or if it is in doubt, as in "the cart, but let me check".
    pub(super) fn read_before_hold(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let (hold, mut moves) = cuts(message).into_iter().find_map(|(statement, hold)| {
            let holds = Guess::of(hold).chance(Act::Hold) >= PART;
            Some((hold, holds.then(|| self.sure_moves(statement, asked, numbered))??))
        })?;
        if self.is_numbered(message, asked, numbered) {
            return None;
        }
        let takes_back = hold.starts_with("but ") && !keys_of(hold).any(|key| Cue::Rest.has(&key));
        if self.is_hedged(message)
            || takes_back
            || message.contains('?')
            || left_open(asked, &moves).is_empty()
        {
            moves.clear();
        }
        // The brief must hold a condition such as "don't run it until I confirm".
        moves.retain(|it| !matches!(it, Move::Note(_)));
        moves.extend([Move::Note(message.to_owned()), Move::Hold]);
        Some(moves)
    }

    /// "1b, and why do you need the second?" answers and asks back. "Hm, what is SSO?" only asks.
    pub(super) fn read_before_question(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Vec<Move> {
        let both = match without_last_question(message) {
            (statement, Some(question)) => {
                self.sure_moves(statement, asked, numbered).map(|mut moves| {
                    moves.push(Move::AskBack(self.asked_about(question, asked)));
                    moves
                })
            }
            (_, None) => self.read_numbered(message, asked, numbered),
        };
        both.unwrap_or_else(|| self.read_words(message, asked))
    }

    /// The moves of a message's first part, if that part surely settles a question or rules an option out.
    fn sure_moves(
        &self,
        statement: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let settles = |moves: &Vec<Move>| moves.iter().any(|it| it.settles().is_some());
        if let Some(moves) = self.read_numbered(statement, asked, numbered) {
            return Some(moves).filter(settles);
        }
        let guess = Guess::of(statement);
        let names_option = !self.options_named(statement, &guess, asked).mentions.is_empty();
        let is_sure = |next: &Move| match next {
            Move::Answer { basis: Basis::Chosen, .. } => true,
            Move::Deny(_) => names_option,
            _ => next.settles().is_some() && !names_option && guess.answers() >= PART,
        };
        Some(self.read_words(statement, asked)).filter(|moves| moves.iter().any(is_sure))
    }
}

/// Parts "1b, and why do you need the second?" into the statement and the question.
pub(super) fn without_last_question(message: &str) -> (&str, Option<&str>) {
    let asks = |(_, last): &(&str, &str)| {
        last.ends_with('?') && Guess::of(last).chance(Act::AskBack) >= PART
    };
    cuts(message).pop().filter(asks).map_or((message, None), |(rest, last)| (rest, Some(last)))
}

/// The ways to cut a message in two between its last clauses, with the longest second part first.
fn cuts(message: &str) -> Vec<(&str, &str)> {
    let places = BREAKS.iter().flat_map(|mark| message.rmatch_indices(mark).take(MOST_CUTS));
    let mut places: Vec<_> = places.map(|(at, _)| at).collect();
    places.sort_unstable();
    let last = &places[places.len().saturating_sub(MOST_CUTS)..];
    last.iter().map(|&at| (&message[..at], message[at + 1..].trim())).collect()
}
