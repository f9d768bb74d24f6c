//! Finds what a request wants done, and to what. When in doubt it names no subject.

use std::ops::Range;

use super::{Aim, Prose};
use crate::Kind;
use crate::text::{Class, Shape};

const MOST_WORDS: usize = 4;
const MOST_BYTES: usize = 60;
const VERBS: Class = Class::Add.union(Class::Fix).union(Class::Improve).union(Class::Tidy);
const JUDGEMENTS: Class = Class::Speed.union(Class::Failure).union(Class::Quality);

pub(super) struct Focus {
    pub aim: Aim,
    /// The nouns of the subject, without an article.
    pub nouns: Range<usize>,
    /// The subject as it can follow a verb or a preposition: "the dashboard".
    pub subject: Option<String>,
    /// The tokens at which a term must end for the request to be about it.
    pub heads: Vec<usize>,
}

impl Focus {
    pub fn new(prose: &Prose, kind: Kind) -> Self {
        let all = || 0..prose.tokens.len();
        // Praise often opens a request ("great, now add…"), so a quality word tells the aim last.
        let cue = all()
            .find(|&at| is_cue(prose, at))
            .or_else(|| all().find(|&at| is_wished_quality(prose, at)));
        let verb = all().find(|&at| is_verb(prose, at)).filter(|&at| {
            cue.is_none_or(|cue| (at..cue).all(|between| !prose.ends_clause(between)) && at <= cue)
        });
        let object = verb.and_then(|verb| object(prose, verb));
        let aim = aim(prose, cue, verb, object.as_ref(), kind);
        let first = object
            .or_else(|| complained_of(prose, cue?))
            .or_else(|| place_of_fault(prose, cue?))
            .or_else(|| described(prose, aim))
            .or_else(|| alone(prose));
        let nouns = first.clone().map(|nouns| owner(prose, nouns)).unwrap_or_default();

        // "Log in" is not about logs.
        let with_particle = |at: usize| at + usize::from(prose.listed(at + 1, "particle"));
        let mut heads: Vec<_> = cue.into_iter().chain(verb).map(with_particle).collect();
        heads.extend(all().find(|&at| is_wished_quality(prose, at)));
        // "Make the site responsive" is about its last word.
        let made = verb.filter(|&verb| prose.listed(verb, "make"));
        heads.extend(made.and_then(|verb| {
            (verb..prose.tokens.len()).find(|&at| ends_phrase(prose, at + 1) && at > verb + 1)
        }));
        let joined = prose.word(nouns.end) == "and" && aim == Aim::Add;
        let second = joined.then(|| noun_phrase(prose, nouns.end + 1)).flatten();
        for run in first.into_iter().chain([nouns.clone()]).chain(second) {
            // "A payment system" is about payments, and "a payment button" is not.
            let carriers = run.clone().rev().take_while(|&at| prose.listed(at, "carrier")).count();
            heads.extend(run.rev().take(carriers + 1));
        }
        let is_new =
            aim == Aim::Add && !verb.is_some_and(|verb| prose.listed(verb, "feature_verb"));
        let subject = spoken(prose, nouns.clone(), is_new).filter(|_| is_new || aim != Aim::Add);
        Self { aim, nouns, subject, heads }
    }
}

/// Whether the token tells the aim.
fn is_cue(prose: &Prose, at: usize) -> bool {
    let judges = (prose.is(at, Class::Speed | Class::Failure) && !is_modifier(prose, at))
        || is_denied_success(prose, at);
    judges || (is_verb(prose, at) && !prose.is(at, Class::Touch) && !prose.listed(at, "wish"))
}

/// "Cannot start", "is not shown correctly".
fn is_denied_success(prose: &Prose, at: usize) -> bool {
    let mut rest = (at + 1..).take(MOST_WORDS).take_while(|&at| !prose.ends_clause(at));
    prose.listed(at, "inability")
        || (prose.is(at, Class::Negation) && rest.any(|at| prose.listed(at, "success")))
}

fn is_wished_quality(prose: &Prose, at: usize) -> bool {
    let is_praise = match at.checked_sub(1).filter(|&before| !prose.ends_clause(before)) {
        Some(before) => prose.listed(before, "praising"),
        None => prose.ends_clause(at + 1),
    };
    prose.is(at, Class::Quality) && !is_praise
}

fn is_verb(prose: &Prose, at: usize) -> bool {
    let could_be = prose.is(at, VERBS | Class::Touch | Class::Exact)
        || ["verb", "feature_verb", "wish"].iter().any(|section| prose.listed(at, section));
    let leads = at == 0
        || prose.ends_clause(at - 1)
        || prose.is(at - 1, Class::Polite | Class::Hedge | Class::Assent)
        || prose.listed(at - 1, "lead_in");
    // Not "build is broken", "search results are poor", "export fails", the "we" of "we need" or "need to".
    let is_subject = prose.listed(at + 1, "linking")
        || prose.listed(at + 1, "wish")
        || (prose.listed(at, "feature_verb")
            && is_noun(prose, at + 1)
            && prose.listed(at + 2, "linking"))
        || (prose.is(at + 1, Class::Failure) && !prose.is(at, VERBS));
    // "Pay down" and "track down" name no feature.
    let is_idiom = prose.listed(at, "feature_verb") && prose.word(at + 1) == "down";
    let is_order = leads && !is_subject && !is_idiom && prose.word(at + 1) != "to";
    could_be && is_order && !is_inflected(prose.word(at))
}

fn aim(
    prose: &Prose,
    cue: Option<usize>,
    verb: Option<usize>,
    object: Option<&Range<usize>>,
    kind: Kind,
) -> Aim {
    let cue_is = |class| cue.is_some_and(|at| prose.is(at, class));
    let verb_in = |section| verb.is_some_and(|at| prose.listed(at, section));
    let about = |class, of_kind| {
        object.is_some_and(|nouns| prose.is(nouns.end - 1, class))
            || verb.is_some_and(|at| prose.is(at, class))
            || (kind == of_kind && prose.has(class))
    };
    let judges_code = || (0..prose.tokens.len()).any(|at| prose.listed(at, "code"));
    let is_slow =
        (0..prose.tokens.len()).any(|at| prose.is(at, Class::Speed) && !is_modifier(prose, at));
    match () {
        () if is_slow && !cue_is(Class::Add | Class::Exact) => Aim::Speed,
        () if cue_is(Class::Fix | Class::Failure | Class::Negation) => Aim::Fix,
        () if about(Class::Test, Kind::Testing) => Aim::Test,
        () if about(Class::Docs, Kind::Documentation) => Aim::Document,
        () if cue_is(Class::Add) || verb_in("feature_verb") => Aim::Add,
        () if cue_is(Class::Tidy) => Aim::Tidy,
        () if cue_is(Class::Improve | Class::Quality) && judges_code() => Aim::Tidy,
        () if cue_is(Class::Improve | Class::Quality) => Aim::Improve,
        () if verb_in("wish") && object.is_some_and(|nouns| !is_definite(prose, nouns)) => Aim::Add,
        () if kind == Kind::Refactoring && prose.has(Class::Tidy) => Aim::Tidy,
        () if verb.is_some() => Aim::Change,
        () if kind == Kind::BugFix => Aim::Fix,
        () if alone(prose).is_some_and(|nouns| nouns.start == 0 && is_plain(prose, nouns)) => {
            Aim::Add
        }
        () => Aim::Change,
    }
}

/// "Improve *the search page*".
fn object(prose: &Prose, verb: usize) -> Option<Range<usize>> {
    let start = verb + 1 + usize::from(prose.listed(verb + 1, "particle"));
    let nouns = noun_phrase(prose, start)?;
    // In "make the modal bigger", only a known word shows where the nouns end.
    let is_delimited = prose.is(nouns.end, JUDGEMENTS) || prose.listed(nouns.end, "predicate");
    (is_delimited || !prose.listed(verb, "make")).then_some(nouns)
}

/// "*The search page* is slow".
fn complained_of(prose: &Prose, cue: usize) -> Option<Range<usize>> {
    let clause = (0..cue).rfind(|&at| prose.ends_clause(at)).map_or(0, |at| at + 1);
    let start =
        (clause..cue).find(|&at| !prose.is(at, Class::Polite | Class::Hedge | Class::Assent))?;
    let nouns = noun_phrase(prose, start)?;
    let is_subject = prose.listed(nouns.end, "linking") || nouns.end == cue;
    (is_subject && prose.is(cue, JUDGEMENTS | Class::Negation)).then_some(nouns)
}

/// "A bug in *the cart*".
fn place_of_fault(prose: &Prose, cue: usize) -> Option<Range<usize>> {
    let is_placed = prose.is(cue, Class::Failure) && prose.listed(cue + 1, "placing");
    noun_phrase(prose, cue + 2).filter(|_| is_placed)
}

/// "*The nightly job* is misbehaving", "*user.rb* needs work", "*results* should be more relevant".
fn described(prose: &Prose, aim: Aim) -> Option<Range<usize>> {
    let nouns = noun_phrase(prose, 0).filter(|nouns| prose.listed(nouns.end, "linking"))?;
    let last = nouns.end - 1;
    // "Customers are complaining" names who reports the fault.
    let is_lacking = matches!(prose.word(nouns.end + 2), "more" | "less");
    let is_at_fault = (aim == Aim::Fix || is_lacking) && !prose.listed(last, "lead_in");
    (is_at_fault || prose.tokens[last].shape == Shape::Path).then_some(nouns)
}

/// "*Dark mode*, please".
fn alone(prose: &Prose) -> Option<Range<usize>> {
    let nouns =
        noun_phrase(prose, 0).filter(|nouns| nouns.len() <= 2 || is_definite(prose, nouns))?;
    let is_empty = |at| prose.ends_clause(at) || prose.is(at, Class::Polite);
    (nouns.end..prose.tokens.len()).all(is_empty).then_some(nouns)
}

/// "Tests for *the parser*", "the performance of *the cart*".
fn owner(prose: &Prose, nouns: Range<usize>) -> Range<usize> {
    let last = nouns.end - 1;
    if !prose.listed(last, "aspect") {
        return nouns;
    }
    let owner = prose.listed(nouns.end, "owning").then(|| noun_phrase(prose, nouns.end + 1));
    let named = prose.is(last, Class::Test | Class::Docs) || prose.listed(last, "carrier");
    let rest = (nouns.start..last).take_while(|&at| !prose.listed(at, "aspect")).count();
    owner.flatten().unwrap_or(if named { nouns } else { nouns.start..nouns.start + rest })
}

fn noun_phrase(prose: &Prose, start: usize) -> Option<Range<usize>> {
    let first = (start..start + 4).find(|&at| !prose.listed(at, "article"))?;
    let continues =
        |&at: &usize| is_noun(prose, at) && (at == first || !prose.listed(at, "predicate"));
    let end = first + (first..).take(MOST_WORDS + 1).take_while(continues).count();
    let is_whole = ends_phrase(prose, end)
        || prose.is(end, JUDGEMENTS)
        || prose.listed(end, "predicate")
        || prose.listed(end, "linking");

    ((1..=MOST_WORDS).contains(&(end - first)) && is_whole && !is_inflected(prose.word(end - 1)))
        .then_some(first..end)
}

/// An adverb or a past tense, by its ending.
fn is_inflected(word: &str) -> bool {
    word.len() > 4 && (word.ends_with("ly") || (word.ends_with("ed") && !word.ends_with("eed")))
}

fn is_plain(prose: &Prose, mut nouns: Range<usize>) -> bool {
    nouns.all(|at| prose.tokens[at].shape == Shape::Word)
}

fn ends_phrase(prose: &Prose, at: usize) -> bool {
    prose.ends_clause(at)
        || prose.listed(at, "joining")
        || prose.is(at, Class::Polite | Class::Condition | Class::Trailing)
}

fn is_noun(prose: &Prose, at: usize) -> bool {
    let Some(token) = prose.tokens.get(at) else { return false };
    if at > 0 && prose.listed(at - 1, "phrasal") && matches!(prose.word(at), "in" | "up" | "on") {
        return true;
    }
    let is_name = matches!(
        token.shape,
        Shape::Word | Shape::Path | Shape::Identifier | Shape::Endpoint | Shape::Code
    );
    let is_listed = ["noun", "aspect", "carrier"].iter().any(|section| prose.listed(at, section));
    let is_other =
        ["no_noun", "joining", "linking"].iter().any(|section| prose.listed(at, section));
    is_name
        && !is_other
        && (token.is_content() || token.is(Class::Generic) || is_listed || is_modifier(prose, at))
}

/// "*Error* handling" reports no error.
fn is_modifier(prose: &Prose, at: usize) -> bool {
    let before_noun =
        prose.tokens.get(at + 1).is_some_and(|next| next.is_content() || next.is(Class::Generic));
    prose.listed(at, "modifier") && before_noun
}

fn articles(prose: &Prose, nouns: &Range<usize>) -> impl Iterator<Item = usize> {
    (0..nouns.start).rev().take_while(|&at| prose.listed(at, "article"))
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
        prose.listed(at, "aspect") || (prose.is(at, Class::Generic) && (is_new || is_pointed_at))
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
            "",
        ] {
            assert_eq!(focus(text).subject, None, "{text}");
        }
    }
}
