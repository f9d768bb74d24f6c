//! A title that names the subject and the goal, in the words of the request and the answers.
//!
//! "make it faster", answered with "the cart" and "under 1 s", becomes "Make the cart faster: under 1 s".

use super::Subject;
use super::settled::Settled;
use super::words::{self, Word};
use crate::question::{Entry, Standing};
use crate::types::{Basis, Gap};
use crate::wrapping;

/// The most characters that a title grows to, and that one answer adds to it.
const LONGEST: usize = 110;
const ADDED: usize = 60;

/// Where the work happens.
#[derive(Clone, Copy)]
pub(super) struct Place<'a> {
    pub name: &'a str,
    /// Whether "it" means this. The answer to "What is slow?" is the subject, and that to "Where should it go?" is not.
    pub is_subject: bool,
}

pub(super) fn title(subject: &Subject, settled: &[Settled], place: Option<Place>) -> String {
    let own = subject.title.clone().unwrap_or_else(|| opening(&subject.text));
    let mut title = own.trim_end_matches(['.', '!', '?', ':']).to_owned();
    let (bare, is_whole) = (title.len(), !title.is_empty() && !title.ends_with('…'));
    let fits = |title: &str, part: &&str| {
        is_whole
            && title.chars().count() + part.chars().count() <= LONGEST
            && !title.to_lowercase().contains(&part.to_lowercase())
    };
    if let Some(place) = place.filter(|place| fits(&title, &place.name)) {
        title = naming(&title, place);
    }
    if let Some(goal) = goal(settled).filter(|goal| fits(&title, goal)) {
        let joint = if title.contains(": ") { " –" } else { ":" };
        title = format!("{title}{joint} {goal}");
    }
    if title == own[..bare] { own } else { words::capitalised(&title) }
}

/// The first line of the text, without "hi, can you please".
fn opening(text: &str) -> String {
    let headline = wrapping::headline(text);
    // Whole sentences read better than a cut one.
    let sentences = headline.rsplit_once(". ").filter(|_| headline.ends_with('…'));
    let headline = sentences.map(|it| it.0).filter(|it| it.len() > ADDED / 2).unwrap_or(&headline);
    let mut rest = headline;
    while let Some(after) = Word::Politeness.strip(rest) {
        rest = after;
    }
    // "Hello page is blank" opens with no greeting.
    match [Word::Verb, Word::Opener].iter().any(|section| section.strip(rest).is_some()) {
        true if rest != headline => words::capitalised(rest.trim_end_matches('?')),
        _ => words::capitalised(headline),
    }
}

/// The title with the place instead of the "it" that stood for it, or else after it.
fn naming(title: &str, place: Place) -> String {
    let mut words: Vec<_> = title.split(' ').collect();
    let is_pointer = |(at, word): (usize, &&str)| {
        let is = |pointer: &str| word.eq_ignore_ascii_case(pointer);
        at < 3 && (is("it") || (at + 1 == words.len() && (is("this") || is("that"))))
    };
    match words.iter().enumerate().position(is_pointer).filter(|_| place.is_subject) {
        Some(at) => {
            words[at] = place.name;
            words.join(" ")
        }
        None => format!("{title} ({})", place.name),
    }
}

/// The figure to reach, or else the first short answer that the work depended on.
fn goal<'a>(settled: &'a [Settled]) -> Option<&'a str> {
    let figure = |it: &'a Settled| {
        let limit = match &it.facts.limits[..] {
            [limit] => Some(limit.as_str()),
            _ => None,
        };
        it.gist(ADDED / 2).filter(|text| !Word::Today.is_in(text)).or(limit)
    };
    let required = || settled.iter().filter(|it| it.is_required());
    let tells = |it: &&Settled| {
        matches!(it.question.gap, None | Some(Gap::Outcome | Gap::Symptom | Gap::Choice))
    };
    // One message may give both the place and the figure.
    let is_measured = |it: &&Settled| {
        it.has_goal() || (it.is(Gap::Target) && !it.facts.acceptance_criteria.is_empty())
    };
    let measured = required().filter(is_measured).find_map(figure);
    measured.or_else(|| required().filter(tells).find_map(|it| it.gist(ADDED)))
}

/// The answer to the question of where, if it is a plain name, else the one endpoint or file in it.
pub(super) fn place<'a>(settled: &'a [Settled], entries: &[Entry]) -> Option<Place<'a>> {
    let locates = |entry: &&Entry| {
        matches!(entry.question.gap, Some(Gap::Target | Gap::Reference))
            && matches!(entry.standing, Standing::Answered | Standing::Settled)
    };
    let Entry { question, standing, .. } = entries.iter().find(locates)?;
    let name = match standing {
        Standing::Settled => settled.iter().find_map(sole_name)?,
        _ => {
            let answer = settled.iter().find(|it| it.question.id == question.id)?;
            name(answer).or_else(|| sole_name(answer))?
        }
    };
    Some(Place {
        name,
        is_subject: question.text.starts_with("Wh") && !question.text.starts_with("Where"),
    })
}

fn name<'a>(settled: &'a Settled) -> Option<&'a str> {
    let text = settled.gist(ADDED)?;
    let text = Word::Preposition.strip(text).unwrap_or(text);
    let is_plain =
        !Word::Grammar.is_in(text) && !text.contains([',', '?', ';']) && !text.contains(". ");
    // An option such as "Settings screen" answers its question, but is no name to put in a sentence.
    let is_named = settled.answer.basis == Basis::Stated || !settled.facts.files.is_empty();
    (is_plain
        && is_named
        && settled.facts.limits.is_empty()
        && (1..=6).contains(&text.split_whitespace().count()))
    .then_some(text)
}

fn sole_name<'a>(settled: &'a Settled) -> Option<&'a str> {
    match (&settled.facts.endpoints[..], &settled.facts.files[..]) {
        ([name], _) | ([], [name]) => words::short(name, ADDED),
        _ => None,
    }
}
