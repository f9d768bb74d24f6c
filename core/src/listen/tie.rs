//! Ties an answer that has no number to its question.

use super::clause::{Cue, keys_of};
use super::fit::is_worded;
use super::moves::{Asked, Move, open};
use super::options::Named;
use super::{Act, Guess, Listener};
use crate::text;
use crate::types::{Basis, Question, QuestionType};

/// People mostly answer in order, so each later question counts this much less.
const LATER: f64 = 0.65;
/// From this chance on, a reply that fits an answered question replaces the answer rather than adding to it.
const CORRECTION: f64 = 0.2;

/// A reply with no more meaningful words than this is about the option that it names.
const SHORT: usize = 3;

impl Listener<'_> {
    /// The options that a message names, each in the list with its question's index.
    pub(super) fn options_named(&self, message: &str, guess: &Guess, asked: &[Asked]) -> Named {
        // The "no" of "no wait, Excel" rules nothing out, unlike that of "no Excel".
        let rest = without_apology(message);
        let message =
            if message[..message.len() - rest.len()].trim().contains(' ') { rest } else { message };
        let has_options = |it: &Asked| !it.question.options.is_empty();
        let corrected = asked.iter().rposition(|it| it.earlier.is_some() && has_options(it));
        let first_open = asked.iter().position(|it| it.is_open && has_options(it));
        // A bare "2" is a figure if the first open question has no options.
        let is_figure = message.trim().parse::<u32>().is_ok()
            && open(asked).next().is_some_and(|(_, it)| it.options.is_empty());
        let counted = match guess.likeliest() {
            Act::Correct => corrected.or(first_open),
            _ => first_open.filter(|_| !is_figure),
        };
        // Open questions come first, so that they win a word that two lists share.
        let mut order: Vec<_> = (0..asked.len())
            .filter(|&it| asked[it].is_open || asked[it].earlier.is_some())
            .collect();
        order.sort_by_key(|&index| !asked[index].is_open);
        let lists: Vec<_> = order.iter().map(|&index| &asked[index].question.options[..]).collect();
        let mut named =
            self.options_in(message, &lists, order.iter().position(|it| Some(*it) == counted));
        named.mentions.iter_mut().for_each(|mention| mention.list = order[mention.list]);
        named
    }

    pub(super) fn tie(
        &self,
        message: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
    ) -> Vec<Move> {
        let corrects = guess.chance(Act::Correct) >= CORRECTION;
        let best = self.best_fit(message, guess, asked);
        let pick = |(question, it): (usize, &Asked)| {
            let is_plain = named.mentions.iter().any(|it| it.list == question && !it.is_in_passing);
            // A label in a longer answer to another question is no pick: "when an email bounces".
            let is_meant = match it.is_open {
                true => is_plain || best == Some(question),
                false => is_plain || corrects || self.topics(message).len() <= SHORT,
            };
            let text = labels(named, question, it.question).filter(|_| is_meant)?;
            Some(Move::Answer { question, text, basis: Basis::Chosen })
        };
        let mut moves: Vec<_> = asked.iter().enumerate().filter_map(pick).collect();
        if moves.is_empty() {
            let Some(best) = best.filter(|&it| {
                self.says_something(message) || is_worded(asked[it].question, Cue::AsksWhenOrWho)
            }) else {
                return self.moves_of(Some(Act::Hollow).filter(|_| best.is_some()), message, asked);
            };
            let text = if corrects { without_apology(message) } else { message };
            moves.push(
                match asked[best].earlier.filter(|it| !it.is_empty() && !asked[best].is_open) {
                    Some(earlier) if earlier.contains(text) && !corrects => {
                        return vec![Move::Hollow { question: best, text: text.to_owned() }];
                    }
                    Some(earlier) if !corrects => Move::stated(best, &format!("{earlier}\n{text}")),
                    _ => Move::stated(best, text),
                },
            );
        } else if named.says_more || named.mentions.iter().any(|it| it.is_ruled_out) {
            moves.push(Move::Note(message.to_owned()));
        }
        for (index, question) in open(asked) {
            let answered = || {
                moves.iter().filter_map(|it| match it {
                    Move::Answer { question, .. } => Some(*question),
                    _ => None,
                })
            };
            if answered().any(|it| it == index) {
                continue;
            }
            // "I get a 500" is about the fault, but doesn't answer every question about the fault.
            let is_filled = question.gap.is_some()
                && answered().any(|it| asked[it].question.gap == question.gap);
            let clause = self.clause_for(message, question).filter(|_| !corrects && !is_filled);
            if let Some(clause) = clause {
                moves.push(Move::stated(index, clause));
            } else if self.has_fact_for(message, question)
                || (!corrects && self.names_place_for(message, question))
            {
                moves.push(Move::Cover(index));
            }
        }
        moves
    }

    /// The open question that the text answers, or the answered one that it corrects or adds to.
    fn best_fit(&self, text: &str, guess: &Guess, asked: &[Asked]) -> Option<usize> {
        let correction = guess.chance(Act::Correct) / guess.answers().max(f64::MIN_POSITIVE);
        let said = self.topics(text);
        let mut order = 1.0 / LATER;
        let mut score = |it: &Asked| {
            let fit = self.fit(text, guess, it.question);
            if it.is_open {
                order *= LATER;
                return fit * order * (1.05 - correction);
            }
            let Some(earlier) = it.earlier else { return 0.0 };
            let repeats = self.topics(earlier).iter().any(|word| said.contains(word));
            // A correction is seldom like a first answer in form, so its fit says less.
            fit * 0.01 + (fit + 0.1) * correction * correction * if repeats { 3.0 } else { 1.0 }
        };
        let scored = asked.iter().enumerate().map(|(index, it)| (index, score(it)));
        let fitting = scored.filter(|&(index, score)| {
            score > 0.0 && self.is_enough(text, guess, asked[index].question)
        });
        fitting.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

/// The labels that are picked in one list. Two picks for a question that takes one are no pick.
pub(super) fn labels(named: &Named, list: usize, question: &Question) -> Option<String> {
    let picked = named.picked(list);
    let fits =
        picked.len() == 1 || (!picked.is_empty() && question.r#type == QuestionType::Checkbox);
    let labels: Vec<_> =
        picked.iter().map(|&option| question.options[option].label.as_str()).collect();
    fits.then(|| labels.join(", "))
}

/// "the search page", of "sorry, I meant the search page".
pub(super) fn without_apology(message: &str) -> &str {
    let message = message.strip_prefix('*').filter(|rest| !rest.contains('*')).unwrap_or(message);
    if is_apology(message) { message } else { after_apology(message) }
}

/// Whether the message takes something back and says nothing else.
pub(super) fn is_apology(message: &str) -> bool {
    after_apology(message).trim().is_empty()
}

fn after_apology(message: &str) -> &str {
    let words: Vec<_> = message.split_inclusive(' ').take(12).collect();
    let hashes: Vec<_> =
        words.iter().map(|word| text::hash(&keys_of(word).collect::<String>())).collect();
    let mut count = 0;
    while let Some(length) = Cue::Apology.opening(hashes[count..].iter().copied()) {
        count += length;
    }
    &message[words[..count].iter().map(|word| word.len()).sum()..]
}
