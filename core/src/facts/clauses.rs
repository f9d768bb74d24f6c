//! Splits a sentence into clauses, and tells of each whether it asks for what it names.
//!
//! "Fix a.ts, but don't touch b.ts" names two files and asks for one. A negation reaches no
//! further than its clause, so every other kind of fact is read against these clauses.

use std::ops::Range;

use super::words::{self, FactWord, Word, has};
use crate::text::Shape;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stance {
    /// "Use Redis", and also a symptom such as "it doesn't save".
    Plain,
    /// "Don't use Redis".
    Forbids,
    /// "Leave the API alone".
    Protects,
    /// "Redis is not the problem", "we don't need a cache".
    RulesOut,
    /// "I don't care about the 200 ms".
    Shrugs,
}

/// Positions count the words of the sentence.
pub(super) struct Clause {
    pub words: Range<usize>,
    pub stance: Stance,
    /// The words that give it its stance.
    pub cue: Range<usize>,
    /// Where the stance ends: "change nothing except a.ts" asks for a.ts.
    pub reach: usize,
}

impl Clause {
    /// The clause in the sender's words, if it forbids something or rules it out.
    pub fn constraint(&self, sentence: &str, words: &[Word]) -> Option<String> {
        if matches!(self.stance, Stance::Plain | Stance::Shrugs) || sentence.ends_with('?') {
            return None;
        }
        let is_lead = |at: &usize| words[*at].is(FactWord::Joint) || words[*at].key == "please";
        let first = self.words.clone().find(|at| !is_lead(at))?;
        let last = self.words.clone().rfind(|at| !is_lead(at))?;
        let names_something =
            |at: usize| !self.cue.contains(&at) && !words[at].is(FactWord::Filler);
        let text = sentence[words[first].start..words[last].end()].replace('`', "");
        self.words.clone().any(names_something).then(|| text.replace("**", ""))
    }
}

pub(super) fn all(words: &[Word]) -> Vec<Clause> {
    let (mut clauses, mut reports) = (Vec::<Clause>::new(), false);
    for range in ranges(words) {
        let own = &words[range.clone()];
        let (stance, cue) = stance(own, reports).unwrap_or((Stance::Plain, 0..0));
        if stance == Stance::Plain {
            let wishes =
                words::find(own, FactWord::Wish).or(words::find(own, FactWord::Obligation));
            reports = wishes.is_none() && (reports || has(own, FactWord::Report));
        }
        let exception = words::find(&own[cue.end..], FactWord::Exclusion);
        let reach = exception.map_or(range.end, |(at, _)| range.start + cue.end + at);
        let cue = range.start + cue.start..range.start + cue.end;
        match clauses.last_mut() {
            // "No Redis, Memcached or Varnish" goes on after its comma.
            Some(last) if stance == Stance::Plain && continues_list(last, own) => {
                last.reach = if last.reach == last.words.end { range.end } else { last.reach };
                last.words.end = range.end;
            }
            _ => clauses.push(Clause { words: range, stance, cue, reach }),
        }
    }
    clauses
}

fn continues_list(last: &Clause, words: &[Word]) -> bool {
    let is_alternative = |word: &Word| matches!(&*word.key, "or" | "nor");
    last.stance != Stance::Plain
        && words.len() <= 4
        && words.iter().take(2).any(is_alternative)
        && !words.iter().any(|word| word.is(FactWord::ClauseOpener) || word.shape.is_figure())
}

fn ranges(words: &[Word]) -> Vec<Range<usize>> {
    let (mut ranges, mut start) = (Vec::new(), 0);
    let (mut is_negated, mut has_prose, mut only_joints, mut at) = (false, false, true, 0);
    while at < words.len() {
        let rest = &words[at..];
        let exclusion = words::phrase(rest, FactWord::Exclusion);
        let is_parted = at > start && !words[at - 1].runs_on;
        let parts = match exclusion {
            // "Users without an account" excludes nothing.
            Some(_) => {
                !is_negated
                    && words::phrase(&words[at.saturating_sub(1)..], FactWord::NoDenial).is_none()
            }
            None if at > start && is_name(&words[at - 1]) && is_listed(rest, has_prose) => false,
            None if rest[0].key == "and" => is_parted || opens_clause(&rest[1..]),
            None => is_parted || rest[0].is(FactWord::Joint) || is_aside(&rest[0]),
        };
        // A joint alone, as in "but without Stripe", is no clause.
        if parts && !only_joints {
            ranges.push(start..at);
            (start, is_negated, has_prose, only_joints) = (at, false, false, true);
        }
        is_negated |= rest[0].is(FactWord::Not);
        has_prose |= !is_name(&rest[0]) && !rest[0].is(FactWord::Joint);
        let length = exclusion.unwrap_or(1);
        only_joints &= rest[..length].iter().all(|word| word.is(FactWord::Joint));
        at += length;
    }
    ranges.extend((start < words.len()).then_some(start..words.len()));
    ranges
}

/// "Fix a.ts keeping b.ts as it is" has an aside. So has a bracket, unless it only names a thing.
fn is_aside(word: &Word) -> bool {
    (word.is_bracketed && !is_name(word)) || matches!(&*word.key, "keeping" | "leaving")
}

pub(super) fn is_name(word: &Word) -> bool {
    matches!(word.shape, Shape::Path | Shape::Endpoint)
}

/// Whether the words go on with a list of names. In "fix a.ts, b.ts is fine" they don't.
fn is_listed(rest: &[Word], has_prose: bool) -> bool {
    let rest = &rest[usize::from(matches!(&*rest[0].key, "and" | "or" | "nor"))..];
    let is_subject = || rest[0].runs_on && rest.get(1).is_some_and(|next| next.is(FactWord::Verb));
    rest.first().is_some_and(is_name) && !(has_prose && is_subject())
}

/// Whether what follows "and" has a verb of its own, unlike in "don't use Redis and Memcached".
fn opens_clause(rest: &[Word]) -> bool {
    let opens = |word: &Word| {
        [FactWord::ClauseOpener, FactWord::Not, FactWord::Wish, FactWord::Touch]
            .into_iter()
            .any(|section| word.is(section))
    };
    rest.first().is_some_and(opens) || rest.iter().take(3).any(|word| word.is(FactWord::Verb))
}

/// `reports` says that the sentence so far describes what happens, as "it works in Chrome" does.
fn stance(words: &[Word], reports: bool) -> Option<(Stance, Range<usize>)> {
    let anywhere = |section| words::find(words, section).map(|(start, end)| start..end);
    let lead = words.iter().take_while(|word| word.is(FactWord::Joint) || word.is(FactWord::Lead));
    let lead = lead.count();
    let opening = |section| Some(lead..lead + words::phrase(&words[lead..], section)?);
    // In "no more than 3 retries", the negation belongs to a limit.
    let denial = anywhere(FactWord::NoDenial)
        .filter(|cue| words::phrase(&words[cue.start..], FactWord::RuledOut).is_none());
    let is_limit =
        |cue: Range<usize>| words::phrase(&words[cue.start..], FactWord::Comparison).is_some();
    if denial.is_some() || anywhere(FactWord::Not).is_some_and(is_limit) {
        return None;
    }
    // "Drop the 5 MB limit" asks for something, but not for 5 MB.
    let lifts = || opening(FactWord::Lifting).filter(|_| has(words, FactWord::Rule));
    let of_name =
        |section| anywhere(section).filter(|cue| words[..cue.start].last().is_some_and(is_name));
    if let Some(cue) = anywhere(FactWord::Shrug).or_else(lifts) {
        return Some((Stance::Shrugs, cue));
    }
    // "Redis is out", but not "it is out of memory".
    let is_out = matches!(words, [.., verb, out] if out.key == "out" && verb.is(FactWord::Copula));
    let ruled_out = anywhere(FactWord::RuledOut).or(opening(FactWord::Dismissal));
    let ruled_out = ruled_out.or(is_out.then(|| words.len() - 2..words.len()));
    if let Some(cue) = ruled_out.or(of_name(FactWord::Cleared)) {
        return Some((Stance::RulesOut, cue));
    }
    let keeps = || anywhere(FactWord::Kept).filter(|cue| has(&words[..cue.start], FactWord::Keep));
    if let Some(cue) = anywhere(FactWord::Protected).or(of_name(FactWord::Locked)).or_else(keeps) {
        return Some((Stance::Protects, cue));
    }
    // "Never loads" is a symptom with its subject left out.
    let is_inflected = |word: &Word| word.key.ends_with('s') && !word.key.ends_with("ss");
    let is_verb = |cue: &Range<usize>| {
        let is_never = words[cue.start].key == "never";
        !words
            .get(cue.end)
            .is_some_and(|word| word.is(FactWord::Report) || (is_never && is_inflected(word)))
    };
    if let Some(cue) = anywhere(FactWord::Prohibition).or(opening(FactWord::Order).filter(is_verb))
    {
        return Some((Stance::Forbids, cue));
    }
    // "Make sure that it doesn't", "no request should".
    let demand = anywhere(FactWord::Check).or(anywhere(FactWord::Obligation));
    let demand = demand.or(words.iter().position(|word| word.key == "may").map(|at| at..at + 1));
    if let Some((demand, not)) = demand.zip(anywhere(FactWord::Not))
        && (not.start == lead || (demand.end..demand.end + 5).contains(&not.start))
        && !words[not.start].is(FactWord::Exclusion)
    {
        return Some((Stance::Forbids, not));
    }
    // A bare "no", "not" or "without" also opens a symptom: "no email is sent", "not working".
    let cue = opening(FactWord::Exclusion).or(opening(FactWord::BareDenial))?;
    let rest = &words[cue.end..];
    let is_not = matches!(&*words[cue.end - 1].key, "not" | "isnt");
    let points =
        rest.first().is_some_and(|word| word.key == "the") || rest.iter().take(2).any(is_name);
    let is_state =
        is_not && (cue.len() > 1 || rest.first().is_some_and(|word| word.is(FactWord::Quality)));
    let is_symptom = !(is_not && points)
        && (reports || is_state || has(rest, FactWord::Report) || has(rest, FactWord::Verb));
    (!is_symptom).then_some((if is_not { Stance::RulesOut } else { Stance::Forbids }, cue))
}
