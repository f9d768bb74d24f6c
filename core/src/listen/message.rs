//! Reads a message that its sender did not put under any one question.

use super::act::ANSWER;
use super::clause::{Cue, keys_of};
use super::denial::only_rules_out;
use super::fit::{gap_of, is_worded, lists_steps, told_when};
use super::moves::{Asked, Move, open};
use super::options::Named;
use super::tie::{is_apology, without_apology};
use super::{Act, Guess, Listener, numbered};
use crate::text::Phrase;
use crate::types::{Basis, Gap, Question};
use crate::wrapping::signature;

/// How far the open questions can move the odds that a text is an answer. It gets the most weight
/// if it names an option, or a fact that a question asks for, such as a file's path.
const LEAST_WEIGHT: f64 = 0.3;
const MOST_WEIGHT: f64 = 1.3;
/// A question with options is easy to answer briefly, so a sentence that decides it must be this likely to be an answer.
const DECISION: f64 = 0.55;
/// From this chance of a hold or a question back, naming an option picks nothing.
const DOUBT: f64 = 0.7;
/// From this chance on, the end of a message is a question of its own.
const QUESTION_AFTER: f64 = 0.8;

impl Listener<'_> {
    /// Reads a message. `numbered` lists the questions in the order in which the person saw them.
    pub fn read(&self, message: &str, asked: &[Asked], numbered: &[Option<usize>]) -> Vec<Move> {
        if let Some(moves) = self.read_phrase(message, asked) {
            return moves;
        }
        let mut moves = self
            .read_leaving_rest(message, asked, numbered)
            .unwrap_or_else(|| self.read_sentences(message, asked, numbered));
        if let Some(Move::AskBack(about)) = moves.last_mut()
            && let Some(place) = numbered::pointed_at(message, numbered.len())
        {
            *about = numbered[place].unwrap_or(*about);
        }
        moves
    }

    /// "1b, the rest is up to you" answers some questions and delegates the others.
    fn read_leaving_rest(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let cut = [". ", ", ", "; ", "\n"].iter().filter_map(|mark| message.rfind(mark)).max()?;
        let (statement, text) = (&message[..cut], message[cut + 1..].trim());
        let is_about_rest = keys_of(text).any(|key| Cue::Rest.has(&key));
        // In "1b 2. the rest is up to you", the words stand under one question.
        let is_placed = message[cut..].starts_with('.') && statement.ends_with(char::is_numeric);
        if !is_about_rest || is_placed || self.act(text) != Act::Delegate {
            return None;
        }
        let mut moves = self.read_sentences(statement, asked, numbered);
        let settled: Vec<_> = moves.iter().filter_map(Move::settles).collect();
        let rest = open(asked).filter(|(index, _)| !settled.contains(index));
        moves.extend(rest.map(|(question, _)| Move::Delegate { question, text: text.to_owned() }));
        Some(moves).filter(|_| !settled.is_empty())
    }

    fn read_sentences(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Vec<Move> {
        let (statement, question) = self.without_last_question(message);
        let mut moves = self
            .read_numbered(statement, asked, numbered)
            .unwrap_or_else(|| self.read_words(statement, asked));
        if let Some(question) = question {
            // "Hm, what is SSO?" is one question and no answer.
            let is_pick = |it: &Move| matches!(it, Move::Answer { basis: Basis::Chosen, .. });
            let is_sure = moves.iter().any(is_pick)
                || self.is_numbered(statement, asked, numbered)
                || (Guess::of(statement).answers() >= QUESTION_AFTER
                    && self
                        .options_named(statement, &Guess::of(statement), asked)
                        .mentions
                        .is_empty());
            if !is_sure || moves.iter().all(|it| it.settles().is_none()) {
                return self.read_words(message, asked);
            }
            moves.push(Move::AskBack(self.asked_about(question, asked)));
        }
        moves
    }

    /// Whether the message numbers its answers, so that none needs tying.
    pub fn is_numbered(&self, message: &str, asked: &[Asked], numbered: &[Option<usize>]) -> bool {
        self.read_numbered(self.without_last_question(message).0, asked, numbered).is_some()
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
            Some(Act::Withdraw)
                if is_apology(message) && asked.iter().any(|it| it.earlier.is_some()) =>
            {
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

    fn read_numbered(
        &self,
        message: &str,
        asked: &[Asked],
        numbered: &[Option<usize>],
    ) -> Option<Vec<Move>> {
        let is_open: Vec<_> =
            numbered.iter().map(|index| index.is_some_and(|index| asked[index].is_open)).collect();
        // "My replies:" may stand above the list, but "On the settings screen:" opens the person's own.
        let below_greeting = || {
            let (above, list) = message.split_once('\n')?;
            let introduces = lists_steps(message)
                || signature::is_numbered(above)
                || (above.trim_end().ends_with(':') && self.is_answer(above));
            let parts = numbered::split(list.trim_start(), &is_open)
                .filter(|_| !introduces && numbered.len() > 1)?;
            Some((Some(above), parts))
        };
        let from_start = numbered::split(without_apology(message), &is_open);
        let (above, parts) = from_start.map(|parts| (None, parts)).or_else(below_greeting)?;
        // Whoever is asked only what goes wrong lists the steps to see it.
        let wants_steps = open(asked).all(|(_, it)| gap_of(it) == Some(Gap::Symptom));
        if wants_steps && message.contains('\n') && parts.iter().any(|(at, _)| !is_open[*at]) {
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

    pub(super) fn read_words(&self, message: &str, asked: &[Asked]) -> Vec<Move> {
        let guess = Guess::of(message);
        let named = self.options_named(message, &guess, asked);
        let has_pick = (0..asked.len()).any(|list| !named.picked(list).is_empty());
        let is_yes_or_no = !self.means(message, Phrase::Filler)
            && [Phrase::Yes, Phrase::No].iter().any(|it| self.means(message, *it));
        // "Stripe, I think?" is a bare pick, but "is Stripe ok?" is not.
        let is_bare_pick = has_pick
            && !named.says_more
            && guess.chance(Act::AskBack) + guess.chance(Act::Hold) < DOUBT;
        // "Memcached rather than Redis" sounds like a denial.
        let is_contrast = has_pick
            && named.mentions.iter().any(|it| it.is_ruled_out)
            && guess.likeliest() == Act::Deny;
        let is_denial = only_rules_out(&named) && !self.offers_another(message, asked);

        if is_yes_or_no && !has_pick && guess.likeliest() != Act::SmallTalk {
            let closed =
                open(asked).find(|(_, it)| it.options.is_empty() && self.takes_yes_or_no(it));
            return vec![closed.map_or(Move::Unknown(message.to_owned()), |(index, _)| {
                Move::stated(index, message)
            })];
        }
        if let Some(index) = told_when(message, asked).filter(|_| guess.likeliest() == Act::Hold) {
            return vec![Move::stated(index, message)];
        }
        if is_bare_pick || is_contrast {
            return self.tie(message, &guess, &named, asked);
        }
        if self.answer_chance(message, &guess, &named, asked) >= ANSWER
            && guess.likeliest() != Act::Withdraw
        {
            if is_denial {
                return self.denials(message, &named, asked);
            }
            let moves = self.tie(message, &guess, &named, asked);
            let decides = |it: &Move| {
                it.settles().is_some_and(|index| !asked[index].question.options.is_empty())
            };
            let is_name = !message.contains(' ') && message.starts_with(char::is_uppercase);
            if guess.answers() >= DECISION || is_name || !moves.first().is_some_and(decides) {
                return moves;
            }
        }
        match self.other_act(&guess) {
            Some(Act::Withdraw) if self.is_sure_withdrawal(message, &guess) => vec![Move::Withdraw],
            Some(Act::Deny) => self.denials(message, &named, asked),
            None | Some(Act::Hollow | Act::Hold) if is_denial => {
                self.denials(message, &named, asked)
            }
            // "Mollie, but I have to ask about the rest" settles nothing, and must not be lost either.
            Some(Act::Hold)
                if self.clauses(message).iter().any(|it| {
                    it.text != message
                        && Guess::of(it.text).likeliest() == Act::Answer
                        && self.has_content(it.text)
                }) =>
            {
                vec![Move::Hold, Move::Note(message.to_owned())]
            }
            act => self.moves_of(act, message, asked),
        }
    }

    /// The model's chance that a text answers, given what was asked.
    pub(super) fn answer_chance(
        &self,
        text: &str,
        guess: &Guess,
        named: &Named,
        asked: &[Asked],
    ) -> f64 {
        // "It doesn't save" and "don't touch the API" answer some questions, and rule something out for others.
        let takes_denial = |question: &Question| {
            question.options.is_empty()
                && match gap_of(question) {
                    Some(Gap::Measure) => self.measures_an_absence(text),
                    Some(gap) => matches!(gap, Gap::Symptom | Gap::Outcome | Gap::Boundary),
                    None => !question.text.starts_with("Which"),
                }
        };
        let denial_answers =
            named.mentions.is_empty() && open(asked).all(|(_, it)| takes_denial(it));
        // "Friday" and "Dana" sound like a hold, unless the question is when or who.
        let is_name = text.split_whitespace().count() <= 3
            && open(asked).any(|(_, it)| is_worded(it, Cue::AsksWhenOrWho));
        let share = |counts: bool, act| if counts { guess.chance(act) } else { 0.0 };
        let chance = guess.answers() + share(denial_answers, Act::Deny) + share(is_name, Act::Hold);
        let has_fact = open(asked).any(|(_, question)| self.has_fact_for(text, question));
        // A text that would fit an open question if it were an answer is likelier to be one.
        let fits = open(asked).map(|(_, question)| self.fit(text, guess, question));
        let weight =
            match has_fact || !named.mentions.is_empty() || guess.likeliest() == Act::Correct {
                true => MOST_WEIGHT,
                false => (MOST_WEIGHT * fits.fold(0.0, f64::max)).clamp(LEAST_WEIGHT, MOST_WEIGHT),
            };
        let weighted = weight * chance;
        weighted / (weighted + 1.0 - chance)
    }

    /// Whether a text that rules an option out has a clause with an answer of its own: "not Stripe, we use Mollie".
    fn offers_another(&self, text: &str, asked: &[Asked]) -> bool {
        let lists: Vec<_> = asked.iter().map(|it| &it.question.options[..]).collect();
        self.clauses(text).iter().any(|clause| {
            self.options_in(clause.text, &lists, None).mentions.is_empty()
                && self.says_something(clause.text)
                && Guess::of(clause.text).answers() >= QUESTION_AFTER
        })
    }

    /// Parts "1b, and why do you need the second?" into the statement and the question.
    fn without_last_question<'t>(&self, message: &'t str) -> (&'t str, Option<&'t str>) {
        let cut = message.strip_suffix('?').and_then(|rest| {
            [". ", "! ", ", ", "\n", " but "].iter().filter_map(|mark| rest.rfind(mark)).max()
        });
        match cut.map(|at| message.split_at(at)) {
            Some((statement, question))
                if Guess::of(&question[1..]).chance(Act::AskBack) >= QUESTION_AFTER =>
            {
                (statement, Some(&question[1..]))
            }
            _ => (message, None),
        }
    }
}
