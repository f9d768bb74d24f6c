//! Finds the words that name an option: its label, a part of that, a typo of it, or its position.

use std::ops::Range;

use super::Listener;
use super::clause::{Clause, ClauseWord, Cue, keys_of, ordinal, singular};
use crate::types::Choice;

/// A shorter word with one letter changed is usually another word.
const SHORTEST_TYPO: usize = 5;
/// Fewer letters are no short form of a label: "Java" is not "JavaScript".
const SHORTEST_START: usize = 5;

/// Words of a clause that name an option.
pub(super) struct Match {
    pub list: usize,
    pub option: usize,
    pub words: Range<usize>,
    pub by: By,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum By {
    /// The whole label, or the option's position.
    Whole,
    Part,
    Description,
}

impl Listener<'_> {
    /// Whole labels come first, the longest first, and then parts in the words that are left.
    pub(super) fn by_name(&self, clause: &Clause, lists: &[&[Choice]]) -> Vec<Match> {
        let mut found = Vec::new();
        for (list, options) in lists.iter().enumerate() {
            let labels: Vec<Vec<_>> = options.iter().map(|it| label_words(&it.label)).collect();
            for (option, label) in labels.iter().enumerate() {
                let words = self.whole_label(clause, label);
                found.extend(words.map(|words| Match { list, option, words, by: By::Whole }));
            }
            found.extend(parts(clause, list, &labels));
            found.extend(by_description(clause, list, options));
        }
        found.sort_by_key(|it| (it.by != By::Whole, std::cmp::Reverse(it.words.len())));
        let mut kept = Vec::<Match>::new();
        for next in found {
            if kept
                .iter()
                .all(|it| it.words.end <= next.words.start || next.words.end <= it.words.start)
            {
                kept.push(next);
            }
        }
        kept.sort_by_key(|it| it.words.start);
        kept
    }

    /// A label such as "No" or "All" is an everyday word, so it counts only where it opens the clause.
    fn whole_label(&self, clause: &Clause, label: &[String]) -> Option<Range<usize>> {
        let is_there = |start: &usize| {
            let said = clause.words[*start..].iter().map(|word| &word.key);
            said.zip(label).all(|(said, listed)| is_same(said, listed))
        };
        let last = clause.words.len().checked_sub(label.len()).filter(|_| !label.is_empty())?;
        let Some(start) = (0..=last).find(is_there) else {
            // "pager duty", "open street map"
            let joins =
                |run: &[ClauseWord]| label == [String::from_iter(run.iter().map(|it| &*it.key))];
            return [2, 3].into_iter().find_map(|length| {
                clause.words.windows(length).position(joins).map(|start| start..start + length)
            });
        };
        let is_everyday = || label.len() == 1 && !self.has_meaning(&label[0]);
        let says_little = || clause.words.iter().all(|word| !word.has_meaning);
        (!is_everyday() || (start == 0 && says_little())).then_some(start..start + label.len())
    }
}

/// People leave out the "It" of "It comes and goes".
pub(super) fn label_words(label: &str) -> Vec<String> {
    let mut words: Vec<_> = keys_of(label).collect();
    if words.len() > 2 && Cue::LabelOpening.has(&words[0]) {
        words.remove(0);
    }
    words
}

/// The words that belong to one label only: "weekly" picks "Weekly digest", and "digest" picks nothing.
fn parts(clause: &Clause, list: usize, labels: &[Vec<String>]) -> Vec<Match> {
    let has = |label: &Vec<String>, at: usize| {
        clause.words.get(at).is_some_and(|word| label.iter().any(|key| is_same(&word.key, key)))
    };
    let part = |at: usize| {
        let mut owners = labels.iter().enumerate().filter(|(_, label)| has(label, at));
        let (option, label) = owners.next().filter(|_| owners.next().is_none())?;
        // "yes" picks "Yes for admins", though it means nothing by itself.
        let is_whole_reply = clause.words.len() == 1 && label[0] == clause.words[0].key;
        let start = (0..at).rev().take_while(|&at| has(label, at)).last().unwrap_or(at);
        let end = (at..).find(|&at| !has(label, at))?;
        (clause.words[at].has_meaning || is_whole_reply).then_some(Match {
            list,
            option,
            words: start..end,
            by: By::Part,
        })
    };
    (0..clause.words.len()).filter_map(part).collect()
}

/// "xlsx" picks the one option whose label and description hold all that the clause says, and "elastic" the one
/// whose label starts that way.
fn by_description(clause: &Clause, list: usize, options: &[Choice]) -> Option<Match> {
    let said = || clause.words.iter().enumerate().filter(|(_, word)| word.has_meaning);
    let words = said().next()?.0..said().next_back()?.0 + 1;
    let shortens = |option: &Choice, word: &ClauseWord| {
        let word = singular(&word.key);
        keys_of(&option.label).any(|key| {
            singular(&key) == word || (word.len() >= SHORTEST_START && key.starts_with(word))
        })
    };
    let holds_all = |(_, option): &(usize, &Choice)| {
        let described: Vec<_> = keys_of(&option.description).collect();
        let describes =
            |word: &ClauseWord| described.iter().any(|key| singular(key) == singular(&word.key));
        said().all(|(_, word)| shortens(option, word) || describes(word))
    };
    let mut owners = options.iter().enumerate().filter(holds_all);
    let (option, _) = owners.next().filter(|_| owners.next().is_none())?;
    let by = if said().all(|(_, word)| shortens(&options[option], word)) {
        By::Part
    } else {
        By::Description
    };
    Some(Match { list, option, words, by })
}

/// "b", "option 2", "the first and the last", in a clause that says nothing else.
pub(super) fn by_position(clause: &Clause, list: usize, length: usize) -> Vec<Match> {
    let place = |at: usize| {
        let key = clause.words[at].key.as_str();
        let next = clause.words.get(at + 1).map(|word| word.key.as_str());
        let place = match key.as_bytes() {
            // "a good one" and "I guess" pick nothing.
            b"a" if next.is_some_and(|next| {
                !["and", "is", "will", "would", "works", "please", "pls", "for", "i"]
                    .contains(&next)
            }) =>
            {
                None
            }
            b"i" if clause.words.len() > 1 => None,
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => key.parse::<usize>().ok().and_then(|number| number.checked_sub(1)),
        };
        place.or_else(|| ordinal(key, length)).filter(|place| *place < length)
    };
    let words = 0..clause.words.len();
    let says_more = words.clone().any(|at| {
        clause.words[at].has_meaning
            && place(at).is_none()
            && !Cue::Every.has(&clause.words[at].key)
    });
    let found = |at| Some(Match { list, option: place(at)?, words: at..at + 1, by: By::Whole });
    words.filter(|_| !says_more).filter_map(found).collect()
}

/// The same word, but for an ending or one slip of the finger after its first letter.
fn is_same(said: &str, listed: &str) -> bool {
    let may_be_typo = said.len().min(listed.len()) >= SHORTEST_TYPO
        && said.len().abs_diff(listed.len()) <= 1
        && said.chars().next() == listed.chars().next()
        && said.chars().chain(listed.chars()).all(char::is_alphabetic);
    // "hour" for "Hourly", "postgres" for "PostgreSQL"
    let is_stem =
        said.len() >= 4 && listed.strip_prefix(said).is_some_and(|ending| ending.len() == 2);
    // "archiving" for "Archive"
    let is_gerund = said.strip_suffix("ing").is_some_and(|stem| {
        stem.len() >= SHORTEST_START && stem == listed.strip_suffix('e').unwrap_or(listed)
    });
    singular(said) == singular(listed)
        || is_gerund
        || is_stem
        || (may_be_typo && strsim::osa_distance(said, listed) <= 1)
}
