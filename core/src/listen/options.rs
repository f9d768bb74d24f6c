//! Finds the options that a reply names: by label, by part of one, with a typo, or by position.

use std::ops::Range;

use super::clause::{Clause, ClauseWord, Cue, keys_of, ordinal, singular};
use super::{Act, Guess, Listener};
use crate::text::Phrase;
use crate::types::Choice;

/// A part of a label counts only in a clause with no more than this many other meaningful words.
const MOST_OTHER_WORDS: usize = 2;
/// A shorter word with one letter changed is usually another word.
const SHORTEST_TYPO: usize = 5;
/// Fewer letters are no short form of a label.
const SHORTEST_START: usize = 4;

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
}

/// Words of a clause that name an option.
struct Match {
    list: usize,
    option: usize,
    words: Range<usize>,
    is_whole: bool,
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
        let mut last_clause = 0;
        for clause in self.clauses(text) {
            let mut matches = self.by_name(&clause, lists);
            // "Stripe? No way." But "Stripe, not sure" only doubts.
            let only_denies = clause.words.iter().all(|word| !word.has_meaning)
                && clause.words.iter().any(|word| word.is_negated)
                && !self.means(clause.text, Phrase::Unsure);
            if matches.is_empty() && only_denies {
                named.mentions[last_clause..].iter_mut().for_each(|it| it.is_ruled_out = true);
            }
            last_clause = named.mentions.len();
            if matches.is_empty() {
                matches.extend(
                    counted
                        .into_iter()
                        .flat_map(|list| by_position(&clause, list, lists[list].len())),
                );
            }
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
            named.says_more |= others > 0;
            // "Redis is overkill" has no negation in it.
            let is_denial = !matches.is_empty()
                && clause.words.len() > 2
                && (others > 0 || clause.words.last().is_some_and(|word| !word.has_meaning))
                && !matches.iter().any(is_negated)
                && sounds_like_denial(&clause, &matches);
            for found @ Match { list, option, words, is_whole } in &matches {
                let is_in_passing = is_other(words.start.wrapping_sub(1)) || is_other(words.end);
                let is_ruled_out = is_denial || is_negated(found);
                if *is_whole || is_ruled_out || (!is_in_passing && others <= MOST_OTHER_WORDS) {
                    named.mentions.push(Mention {
                        list: *list,
                        option: *option,
                        is_ruled_out,
                        is_in_passing,
                        stands_alone: others == 0,
                    });
                }
            }
            named.ends_in_pick =
                named.mentions[last_clause..].iter().any(|it| it.stands_alone && !it.is_ruled_out);
        }
        named
    }

    /// Whole labels come first, the longest first, and then parts in the words that are left.
    fn by_name(&self, clause: &Clause, lists: &[&[Choice]]) -> Vec<Match> {
        let mut found = Vec::new();
        for (list, options) in lists.iter().enumerate() {
            let labels: Vec<Vec<_>> = options.iter().map(|it| label_words(&it.label)).collect();
            for (option, label) in labels.iter().enumerate() {
                let words = self.whole_label(clause, label);
                found.extend(words.map(|words| Match { list, option, words, is_whole: true }));
            }
            found.extend(parts(clause, list, &labels));
            found.extend(by_description(clause, list, options));
        }
        found.sort_by_key(|it| (!it.is_whole, std::cmp::Reverse(it.words.len())));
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
fn label_words(label: &str) -> Vec<String> {
    let mut words: Vec<_> = keys_of(label).collect();
    if words.len() > 2 && Cue::LabelOpening.has(&words[0]) {
        words.remove(0);
    }
    words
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
            is_whole: false,
        })
    };
    (0..clause.words.len()).filter_map(part).collect()
}

/// "xlsx" picks the one option whose label and description hold all that the clause says, and "elastic" the one
/// whose label starts that way.
fn by_description(clause: &Clause, list: usize, options: &[Choice]) -> Option<Match> {
    let said = || clause.words.iter().enumerate().filter(|(_, word)| word.has_meaning);
    let words = said().next()?.0..said().next_back()?.0 + 1;
    let holds_all = |(_, option): &(usize, &Choice)| {
        let own: Vec<_> = keys_of(&option.label).chain(keys_of(&option.description)).collect();
        let shortens = |word: &str| {
            word.len() >= SHORTEST_START && keys_of(&option.label).any(|key| key.starts_with(word))
        };
        said()
            .map(|(_, word)| singular(&word.key))
            .all(|word| shortens(word) || own.iter().any(|key| singular(key) == word))
    };
    let mut owners = options.iter().enumerate().filter(holds_all);
    let (option, _) = owners.next().filter(|_| owners.next().is_none())?;
    Some(Match { list, option, words, is_whole: false })
}

/// "b", "option 2", "the first and the last", in a clause that says nothing else.
fn by_position(clause: &Clause, list: usize, length: usize) -> Vec<Match> {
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
    let found = |at| Some(Match { list, option: place(at)?, words: at..at + 1, is_whole: true });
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
