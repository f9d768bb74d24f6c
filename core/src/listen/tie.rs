//! Ties an answer that has no number to its question.

use super::clause::{Clause, ClauseWord, Cue, keys_of, singular};
use super::fit::{PLAIN, gap_of, is_worded};
use super::moves::{Asked, Move, left_open, open};
use super::options::Named;
use super::{Act, Guess, Listener};
use crate::text;
use crate::types::{Basis, Gap, Question, QuestionType};
use crate::wrapping::signature;

/// People mostly answer the first open question, so any later one counts only this much.
const LATER: f64 = 0.35;
/// And they mostly name an option where there are some, so a question counts only this much if they name none.
const UNLISTED: f64 = 0.5;
/// Below this chance for its question, a label's word in a longer answer is no pick.
const STRAY: f64 = 0.05;
/// A clause answers a question of its own if it fits that so many times better than the settled ones.
const APART: f64 = 5.0;
/// Such a clause must be this likely to be an answer.
const CLAUSE_ANSWERS: f64 = 0.5;
/// From this chance on, a reply that fits an answered question replaces the answer rather than adding to it.
const CORRECTION: f64 = 0.2;

/// Later clauses go into detail, and answer no other question.
const MOST_CLAUSES: usize = 6;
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
        // The "2" of "2 would be fine" is a figure if the first open question has no options.
        let is_figure = keys_of(message).next().is_some_and(|key| key.parse::<u32>().is_ok())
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
        let disowned = self.disowned(message, asked);
        let corrects = guess.chance(Act::Correct) >= CORRECTION || disowned.is_some();
        let questions: Vec<_> = asked.iter().map(|it| it.question).collect();
        let chances = self.rank(message, &questions);
        let best = disowned.or_else(|| self.best_fit(message, guess, named, asked, &chances));
        let pick = |(question, it): (usize, &Asked)| {
            let is_plain = named
                .mentions
                .iter()
                .any(|it| it.list == question && !it.is_in_passing && !it.is_described);
            // A label in a longer answer to another question is no pick: "when an email bounces".
            let is_meant = match it.is_open {
                true => {
                    (is_plain && (!named.says_more || chances[question] >= STRAY))
                        || best == Some(question)
                }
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
        let left = left_open(asked, &moves);
        if left.is_empty() {
            return moves;
        }
        // A list of the person's own steps is one answer.
        let is_one = corrects || signature::is_numbered(message);
        let apart =
            if is_one { Vec::new() } else { self.answers_apart(message, &questions, &left) };
        moves.extend(left.into_iter().filter_map(|index| {
            let is_covered = || {
                self.has_fact_for(message, questions[index])
                    || (!corrects && self.names_place_for(message, questions[index]))
            };
            let clause = apart.iter().find(|(own, _)| *own == index);
            clause
                .map(|(_, clause)| Move::stated(index, clause))
                .or_else(|| is_covered().then_some(Move::Cover(index)))
        }));
        moves
    }

    /// The clauses of a longer answer that each plainly answer a question: "the cart page, it hangs" has two.
    /// `left` lists the open questions that the answer as a whole has not settled.
    fn answers_apart<'t>(
        &self,
        text: &'t str,
        questions: &[&Question],
        left: &[usize],
    ) -> Vec<(usize, &'t str)> {
        let clauses = Some(self.clauses(text)).filter(|it| it.len() > 1).unwrap_or_default();
        let answer = |clause: &Clause<'t>| {
            let (guess, mut chances) = (Guess::of(clause.text), self.rank(clause.text, questions));
            left.iter().skip(1).for_each(|&later| chances[later] *= LATER);
            let index = *left.iter().max_by(|a, b| chances[**a].total_cmp(&chances[**b]))?;
            let settled = || (0..chances.len()).filter(|it| !left.contains(it));
            // The ranking says little against a question whose gap is unknown, so there the clause's own gap decides.
            let fills_new_gap = questions[index].gap.is_some_and(|gap| {
                gap != Gap::Choice
                    && guess.fills(gap) >= PLAIN
                    && settled().all(|it| gap_of(questions[it]).is_none())
            });
            let is_plain = (fills_new_gap
                || chances[index] >= APART * settled().map(|it| chances[it]).sum::<f64>())
                && guess.answers() >= CLAUSE_ANSWERS
                && self.says_something(clause.text)
                && self.is_enough(clause.text, &guess, questions[index]);
            is_plain.then_some((index, clause.text))
        };
        clauses.iter().take(MOST_CLAUSES).filter_map(answer).collect()
    }

    /// The question whose answer is denied and replaced: "not weekly, the monthly one", "Q3 forecast not Q2".
    fn disowned(&self, message: &str, asked: &[Asked]) -> Option<usize> {
        let clauses = self.clauses(message);
        let denies = |clause: &Clause, earlier: &[String]| {
            let was_said = |word: &&ClauseWord| earlier.iter().any(|it| it == singular(&word.key));
            let said = clause.words.iter().filter(|word| word.has_meaning);
            let (denied, others): (Vec<_>, Vec<_>) = said.partition(|word| word.is_negated);
            let is_replaced =
                if others.is_empty() { clauses.len() > 1 } else { others.iter().any(was_said) };
            !denied.is_empty() && denied.iter().all(was_said) && is_replaced
        };
        asked.iter().rposition(|it| {
            let earlier = self.topics(it.earlier.unwrap_or_default());
            clauses.iter().any(|clause| denies(clause, &earlier))
        })
    }

    /// The open question that the text answers, or the answered one that it corrects or adds to.
    fn best_fit(
        &self,
        text: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
        chances: &[f64],
    ) -> Option<usize> {
        let correction = guess.chance(Act::Correct) / guess.answers().max(f64::MIN_POSITIVE);
        let said = self.topics(text);
        let first = asked.iter().position(|it| it.is_open);
        let score = |index: usize, it: &Asked| {
            let is_unlisted = !it.question.options.is_empty()
                && named
                    .mentions
                    .iter()
                    .all(|it| it.list != index || it.is_described || it.is_ruled_out);
            let fit = chances[index] * if is_unlisted { UNLISTED } else { 1.0 };
            if it.is_open {
                let order = if first == Some(index) { 1.0 } else { LATER };
                return fit * order * (1.05 - correction);
            }
            let Some(earlier) = it.earlier else { return 0.0 };
            let repeats = self.topics(earlier).iter().any(|word| said.contains(word));
            // A correction is seldom like a first answer in form, so its fit says less.
            fit * 0.01 + (fit + 0.1) * correction * correction * if repeats { 3.0 } else { 1.0 }
        };
        let scored = asked.iter().enumerate().map(|(index, it)| (index, score(index, it)));
        let fitting = scored.filter(|&(index, score)| {
            score > 0.0 && self.is_enough(text, guess, asked[index].question)
        });
        fitting.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

/// The labels that are picked in one list. Two picks for a question that takes one are no pick,
/// unless the second is only a part of the reason for the first.
pub(super) fn labels(named: &Named, list: usize, question: &Question) -> Option<String> {
    let mut picked = named.picked(list);
    if picked.len() > 1 && question.r#type != QuestionType::Checkbox {
        let alone = || named.mentions.iter().filter(|it| it.list == list && it.stands_alone);
        picked.retain(|&option| alone().any(|it| it.option == option));
    }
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
