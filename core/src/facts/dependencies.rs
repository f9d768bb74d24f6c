//! What the work needs or waits for.

use super::words::{self, FactWord, Word};
use super::{names, trimmed};
use crate::text::Shape;

/// A part of a list is no longer than this; longer parts make a sentence.
const LONGEST_NAME: usize = 4;

/// What a sentence of prose says that the work depends on.
pub(super) fn stated(sentence: &str, words: &[Word]) -> Vec<String> {
    match after_cue(words).filter(|_| !sentence.ends_with('?')) {
        Some(start) => list(&sentence[words[start].opening..]),
        None => Vec::new(),
    }
}

/// The dependencies in a statement that is offered as a list of them. "None" has none.
pub(super) fn offered(sentence: &str, words: &[Word]) -> Vec<String> {
    if after_cue(words).is_some() {
        return stated(sentence, words);
    }
    let is_denied = words::phrase(words, FactWord::Nothing).is_some()
        || words.iter().take(3).any(|word| word.is(FactWord::Negation));
    let start = match is_denied {
        true => words::find(words, FactWord::Exception).map_or(words.len(), |(_, end)| end),
        false => {
            words.iter().take_while(|word| word.is(FactWord::Filler) && word.key != "the").count()
        }
    };
    let rest = &words[start..];
    let rest = &rest[words::phrase(rest, FactWord::Need).unwrap_or(0)..];
    rest.first().map(|word| list(&sentence[word.opening..])).unwrap_or_default()
}

/// Where the object of the first cue that is not denied starts.
fn after_cue(words: &[Word]) -> Option<usize> {
    (0..words.len()).find_map(|at| {
        let (before, rest) = words.split_at(at);
        let firm = words::phrase(rest, FactWord::Dependency);
        let object = at + firm.or_else(|| words::phrase(rest, FactWord::Need))?;
        let first = words.get(object)?;
        let near = object..words.len().min(object + 3);
        let is_ticket = near
            .clone()
            .any(|at| words[at].shape != Shape::Url && names::reference(words, at).is_some());
        let is_of_work = before
            .iter()
            .rev()
            .take(2)
            .all(|word| word.is(FactWord::Work) || word.is(FactWord::Exception));
        let holds = match &*rest[0].key {
            // "Broken after #12" is a cause, and "after #12 lands" a dependency.
            "after" | "once" => {
                is_ticket && words[object..].iter().take(5).any(|word| word.is(FactWord::Landing))
            }
            _ if firm.is_some() => is_ticket || is_of_work || rest[0].key == "blocked",
            // "This requires the user to sign in" describes behaviour.
            "requires" => {
                is_ticket || (is_of_work && !words[near].iter().any(|word| word.key == "to"))
            }
            _ => {
                is_ticket
                    || (is_of_work && words[near].iter().any(|word| word.shape == Shape::Version))
            }
        };
        let is_denied =
            before.iter().rev().take(2).any(|word| word.runs_on && word.is(FactWord::Negation));
        (holds && !is_denied && !first.is(FactWord::Open) && !first.is(FactWord::Negation))
            .then_some(object)
    })
}

/// "Redis, the auth service and #12" is three; anything wordier stays whole.
fn list(text: &str) -> Vec<String> {
    let parts = trimmed(text).split(", ").flat_map(|part| part.split(" and "));
    let parts: Vec<_> = parts.map(|part| part.trim_start_matches("and ").trim()).collect();
    let is_name = |part: &&str| {
        part.split(' ').count() <= LONGEST_NAME && part.contains('(') == part.contains(')')
    };
    let items = if parts.iter().all(is_name) { parts } else { vec![trimmed(text)] };
    items.into_iter().filter(|item| !item.is_empty()).map(|item| item.replace('`', "")).collect()
}
