//! Finds a request's subject, so that a question can name it. When in doubt it finds none.

use std::ops::Range;

use super::aim::{Lead, OPENING};
use super::prose::{Prose, Role};
use crate::text::{Class, Shape};
use crate::types::{Aim, Kind};

const MOST_WORDS: usize = 4;
const MOST_BYTES: usize = 60;
const JUDGEMENTS: Class = Class::Speed.union(Class::Failure).union(Class::Quality);

pub(super) struct Focus {
    pub aim: Aim,
    /// The nouns of the subject, without an article.
    pub nouns: Range<usize>,
    /// The subject as it can follow a verb or a preposition: "the dashboard".
    pub subject: Option<String>,
}

impl Focus {
    pub fn new(prose: &Prose, kind: Kind) -> Self {
        let lead = Lead::new(prose);
        let object = lead.verb.and_then(|verb| object(prose, verb));
        let aim = match lead.aim(object.as_ref().map(|nouns| nouns.end - 1), kind) {
            Aim::Change if lead.verb.is_none() && names_feature(prose) => Aim::Add,
            aim => aim,
        };
        let first = object
            .or_else(|| complained_of(prose, lead.cue?))
            .or_else(|| place_of_fault(prose, lead.cue?))
            .or_else(|| described(prose, aim))
            .or_else(|| alone(prose));
        let nouns = first
            .filter(|nouns| nouns.start < OPENING)
            .map(|nouns| owner(prose, nouns))
            .unwrap_or_default();
        let is_new = aim == Aim::Add && !lead.verb_is(Role::FeatureVerb);
        let subject = spoken(prose, nouns.clone(), is_new).filter(|_| is_new || aim != Aim::Add);
        Self { aim, nouns, subject }
    }
}

/// "Improve *the search page*".
fn object(prose: &Prose, verb: usize) -> Option<Range<usize>> {
    let start = verb + 1 + usize::from(prose.plays(verb + 1, Role::Particle));
    let nouns = noun_phrase(prose, start)?;
    // In "make the modal bigger", only a known word shows where the nouns end.
    let is_delimited = prose.is(nouns.end, JUDGEMENTS) || prose.plays(nouns.end, Role::Predicate);
    (is_delimited || !prose.plays(verb, Role::Make)).then_some(nouns)
}

/// "*The search page* is slow".
fn complained_of(prose: &Prose, cue: usize) -> Option<Range<usize>> {
    let clause = (0..cue).rfind(|&at| prose.ends_clause(at)).map_or(0, |at| at + 1);
    let start =
        (clause..cue).find(|&at| !prose.is(at, Class::Polite | Class::Hedge | Class::Assent))?;
    let nouns = noun_phrase(prose, start)?;
    let is_subject = prose.plays(nouns.end, Role::Linking) || nouns.end == cue;
    // "Loads slowly" opens with its verb.
    let is_verb = nouns == (start..start + 1)
        && (prose.plays(start, Role::Predicate) || prose.word(start + 1).ends_with("ly"));
    (is_subject && !is_verb && (prose.is(cue, JUDGEMENTS) || prose.denies(cue))).then_some(nouns)
}

/// "A bug in *the cart*".
fn place_of_fault(prose: &Prose, cue: usize) -> Option<Range<usize>> {
    let is_placed = prose.is(cue, Class::Failure) && prose.plays(cue + 1, Role::Placing);
    noun_phrase(prose, cue + 2).filter(|_| is_placed)
}

/// "*The nightly job* is misbehaving", "*user.rb* needs work", "*results* should be more relevant".
fn described(prose: &Prose, aim: Aim) -> Option<Range<usize>> {
    let nouns = noun_phrase(prose, 0).filter(|nouns| prose.plays(nouns.end, Role::Linking))?;
    let last = nouns.end - 1;
    // "Customers are complaining" names who reports the fault.
    let is_lacking = matches!(prose.word(nouns.end + 2), "more" | "less");
    let is_at_fault = (aim == Aim::Fix || is_lacking) && !prose.plays(last, Role::LeadIn);
    (is_at_fault || prose.tokens[last].shape == Shape::Path).then_some(nouns)
}

/// "*Dark mode*, please".
fn alone(prose: &Prose) -> Option<Range<usize>> {
    let nouns =
        noun_phrase(prose, 0).filter(|nouns| nouns.len() <= 2 || is_definite(prose, nouns))?;
    let is_empty = |at| prose.ends_clause(at) || prose.is(at, Class::Polite);
    (nouns.end..prose.tokens.len()).all(is_empty).then_some(nouns)
}

/// "Dark mode", but not "the cart" or "user.rb".
fn names_feature(prose: &Prose) -> bool {
    alone(prose).is_some_and(|mut nouns| {
        nouns.start == 0 && nouns.all(|at| prose.tokens[at].shape == Shape::Word)
    })
}

/// "Tests for *the parser*", "the performance of *the cart*".
fn owner(prose: &Prose, nouns: Range<usize>) -> Range<usize> {
    let last = nouns.end - 1;
    if !prose.plays(last, Role::Aspect) {
        return nouns;
    }
    let owner = prose.plays(nouns.end, Role::Owning).then(|| noun_phrase(prose, nouns.end + 1));
    let named = prose.is(last, Class::Test | Class::Docs) || prose.plays(last, Role::Carrier);
    let rest = (nouns.start..last).take_while(|&at| !prose.plays(at, Role::Aspect)).count();
    owner.flatten().unwrap_or(if named { nouns } else { nouns.start..nouns.start + rest })
}

fn noun_phrase(prose: &Prose, start: usize) -> Option<Range<usize>> {
    let first = (start..start + 4).find(|&at| !prose.plays(at, Role::Article))?;
    let continues =
        |&at: &usize| prose.is_noun(at) && (at == first || !prose.plays(at, Role::Predicate));
    let end = first + (first..).take(MOST_WORDS + 1).take_while(continues).count();
    let is_whole = ends_phrase(prose, end)
        || prose.is(end, JUDGEMENTS)
        || prose.plays(end, Role::Predicate)
        || prose.plays(end, Role::Linking)
        || prose.denies(end);

    ((1..=MOST_WORDS).contains(&(end - first)) && is_whole && !prose.is_inflected(end - 1))
        .then_some(first..end)
}

fn ends_phrase(prose: &Prose, at: usize) -> bool {
    prose.ends_clause(at)
        || prose.plays(at, Role::Joining)
        || prose.is(at, Class::Polite | Class::Condition | Class::Trailing)
}

fn articles(prose: &Prose, nouns: &Range<usize>) -> impl Iterator<Item = usize> {
    (0..nouns.start).rev().take_while(|&at| prose.plays(at, Role::Article))
}

fn is_definite(prose: &Prose, nouns: &Range<usize>) -> bool {
    articles(prose, nouns).any(|at| prose.is(at, Class::Determiner | Class::Pointer))
}

fn spoken(prose: &Prose, nouns: Range<usize>, is_new: bool) -> Option<String> {
    let last = nouns.clone().last()?;
    let words = prose.phrase(nouns.clone());
    // "This file" and "test coverage" would only hand the request's vagueness back.
    let is_pointed_at = articles(prose, &nouns).any(|at| prose.is(at, Class::Pointer));
    let is_empty = nouns.clone().all(|at| {
        prose.plays(at, Role::Aspect) || (prose.is(at, Class::Generic) && (is_new || is_pointed_at))
    });
    if is_empty || words.len() > MOST_BYTES {
        return None;
    }
    let before = nouns.start.checked_sub(1);
    let has_article = is_definite(prose, &nouns)
        || articles(prose, &nouns).any(|at| matches!(prose.word(at), "a" | "an"));
    let head = prose.word(last);
    let is_capitalised =
        |word: &str| word.starts_with(char::is_uppercase) && word.contains(char::is_lowercase);
    let is_name = prose.tokens[last].shape != Shape::Word || is_capitalised(head);
    let opens_sentence = before.is_none_or(|at| prose.ends_clause(at));
    let is_capitalised_word =
        prose.tokens[nouns.start].shape == Shape::Word && is_capitalised(prose.word(nouns.start));
    Some(match () {
        // Its capital may or may not mark a name.
        () if opens_sentence && is_capitalised_word => format!("\"{words}\""),
        () if has_article || !(is_name || is_new || head.ends_with('s')) => format!("the {words}"),
        () => words,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Lexicon;

    fn focus(text: &str) -> Focus {
        Focus::new(&Prose::new(text, &Lexicon::builtin()), Kind::Unclear)
    }

    #[test]
    fn finds_aim_and_subject() {
        for (text, aim, subject) in [
            ("Make the dashboard faster", Aim::Speed, "the dashboard"),
            ("can you make our dashboard load faster?", Aim::Speed, "the dashboard"),
            ("improve the performance of the cart", Aim::Speed, "the cart"),
            ("speed up search", Aim::Speed, "the search"),
            ("the build is broken", Aim::Fix, "the build"),
            ("export doesn't work", Aim::Fix, "the export"),
            ("login no work", Aim::Fix, "the login"),
            ("fix the login bug", Aim::Fix, "the login"),
            ("Safari crashes", Aim::Fix, "\"Safari\""),
            ("please add some error handling", Aim::Add, "error handling"),
            ("add support for Redis", Aim::Add, "Redis"),
            ("add sign in with Google", Aim::Add, "sign in"),
            ("great, now add refunds", Aim::Add, "refunds"),
            ("the chart is not drawn correctly", Aim::Fix, "the chart"),
            ("we need a wishlist", Aim::Add, "the wishlist"),
            ("write tests for the parser", Aim::Test, "the parser"),
            ("clean up src/api.ts", Aim::Tidy, "src/api.ts"),
            ("Bug in the cart", Aim::Fix, "the cart"),
            ("there's a problem with timezones", Aim::Fix, "timezones"),
            ("Cart.vue is broken", Aim::Fix, "Cart.vue"),
            ("app/user.rb needs work", Aim::Change, "app/user.rb"),
            ("Reduce costs", Aim::Change, "costs"),
        ] {
            let focus = focus(text);
            assert_eq!((focus.aim, focus.subject.as_deref()), (aim, Some(subject)), "{text}");
        }
    }

    #[test]
    fn names_no_subject_when_in_doubt() {
        for text in [
            "make it faster",
            "make the modal bigger",
            "fix the bug",
            "improve things",
            "fix this file",
            "I added a key",
            "fix what you broke",
            "it crashes on startup",
            "Loads really slow",
            "Scrolls slowly",
            "",
        ] {
            assert_eq!(focus(text).subject, None, "{text}");
        }
    }
}
