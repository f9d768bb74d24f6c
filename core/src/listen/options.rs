//! Tells which options a reply picks, and which it rules out.

use super::clause::{Clause, ClauseWord, Cue};
use super::label::{By, Match, by_position, label_words};
use super::{Act, Guess, Listener};
use crate::text::Phrase;
use crate::types::Choice;

/// A part of a label counts only in a clause with no more than this many other meaningful words.
const MOST_OTHER_WORDS: usize = 2;
/// The options that a reply names.
pub(crate) struct Named {
    pub mentions: Vec<Mention>,
    /// Whether the reply has meaningful words beside them.
    pub says_more: bool,
    /// Whether its last clause is nothing but a pick: "clicked too fast, Azure".
    pub ends_in_pick: bool,
}

pub(crate) struct Mention {
    /// Which of the lists of options, and which option in it.
    pub list: usize,
    pub option: usize,
    /// "not Stripe", "Stripe is too expensive"
    pub is_ruled_out: bool,
    /// The label stands inside a longer name, as "Email" does in "when an email bounces".
    pub is_in_passing: bool,
    /// Its clause says nothing else, as in "push, everyone has the app".
    pub stands_alone: bool,
    /// Only the option's description has its words.
    pub is_described: bool,
}

impl Named {
    /// The options of one list that are picked, each once.
    pub fn picked(&self, list: usize) -> Vec<usize> {
        let own = || self.mentions.iter().filter(move |mention| mention.list == list);
        let stands = |option: &usize| own().all(|it| it.option != *option || !it.is_ruled_out);
        let mut picked = Vec::new();
        for option in own().map(|mention| mention.option).filter(stands) {
            if !picked.contains(&option) {
                picked.push(option);
            }
        }
        picked
    }
}

impl Listener<'_> {
    /// Looks in several questions' lists at once, so that one word names one option. The earlier list wins a tie.
    /// A position such as "b" or "the last one" counts only in the list `counted`.
    pub fn options_in(&self, text: &str, lists: &[&[Choice]], counted: Option<usize>) -> Named {
        let mut named = Named { mentions: Vec::new(), says_more: false, ends_in_pick: false };
        let (mut last_clause, mut is_introduced) = (0, false);
        for clause in self.clauses(text) {
            let mut matches = self.by_name(&clause, lists);
            // "Stripe? No way." But "Stripe, not sure" only doubts.
            let only_denies = clause.words.iter().all(|word| !word.has_meaning)
                && clause.words.iter().any(|word| word.is_negated)
                && !self.means(clause.text, Phrase::Unsure);
            if matches.is_empty() && only_denies {
                named.mentions[last_clause..].iter_mut().for_each(|it| it.is_ruled_out = true);
            }
            if let Some(list) = counted.filter(|_| matches.is_empty()) {
                matches = by_position(&clause, list, lists[list].len());
            }
            let (mentions, says_more) = mentions(&clause, &matches, lists);
            named.says_more |= says_more;
            // What comes before a colon decides what the option after it means: "ruled out: Redis".
            named.ends_in_pick =
                !is_introduced && mentions.iter().any(|it| it.stands_alone && !it.is_ruled_out);
            (last_clause, is_introduced) = (named.mentions.len(), clause.text.ends_with(':'));
            named.mentions.extend(mentions);
        }
        named
    }
}

/// What a clause does with the options that it names, and whether it has other meaningful words.
fn mentions(clause: &Clause, matches: &[Match], lists: &[&[Choice]]) -> (Vec<Mention>, bool) {
    let is_worse = |found: &Match| {
        matches[0].words.end < found.words.start
            && Cue::Preference.has(&clause.words[found.words.start - 1].key)
    };
    // The negation in "never worked" may be the label's own.
    let is_negated = |found: &Match| {
        let (word, label) = (found.words.start, &lists[found.list][found.option].label);
        let is_own = label_words(label).first() == Some(&clause.words[word].key)
            && (word == 0 || !clause.words[word - 1].is_negated);
        (clause.words[word].is_negated && !is_own) || is_worse(found)
    };
    let is_other = |at: usize| {
        clause.words.get(at).is_some_and(|word| word.has_meaning)
            && !matches.iter().any(|found| found.words.start == at + 1 && is_worse(found))
            && matches.iter().all(|found| !found.words.contains(&at))
    };
    let others = (0..clause.words.len()).filter(|&at| is_other(at)).count();
    // "Redis is overkill" and "Redis is out" deny without a negation, but "Redis is fine" never does.
    let may_deny =
        |last: &ClauseWord| !last.has_meaning && (last.is_negated || !Cue::Plain.has(&last.key));
    let is_denial = !matches.is_empty()
        && clause.words.len() > 2
        && (others > 0 || clause.words.last().is_some_and(may_deny))
        && !matches.iter().any(is_negated)
        && sounds_like_denial(clause, matches);
    let mention = |found @ Match { list, option, words, by }: &Match| {
        let is_in_passing = is_other(words.start.wrapping_sub(1)) || is_other(words.end);
        let is_ruled_out = is_denial || is_negated(found);
        let counts =
            *by == By::Whole || is_ruled_out || (!is_in_passing && others <= MOST_OTHER_WORDS);
        counts.then_some(Mention {
            list: *list,
            option: *option,
            is_ruled_out,
            is_in_passing,
            stands_alone: others == 0,
            is_described: *by == By::Description,
        })
    };
    (matches.iter().filter_map(mention).collect(), others > 0)
}

/// The labels are left out, since the model may know "password" or "magic" from other replies.
fn sounds_like_denial(clause: &Clause, matches: &[Match]) -> bool {
    let words = clause.words.iter().enumerate().filter_map(|(at, word)| {
        match matches.iter().find(|found| found.words.contains(&at)) {
            Some(found) => (at == found.words.start).then_some("xq"),
            None => Some(word.key.as_str()),
        }
    });
    Guess::of(&words.collect::<Vec<_>>().join(" ")).likeliest() == Act::Deny
}
