//! Figures with their comparison and unit: "under 200ms", "at most 50 rows per page".

use std::ops::Range;

use super::clauses::{Clause, Stance};
use super::words::{self, FactWord, Word, has};
use crate::text::Shape;

/// Words further from a figure than this are about something else.
const NEAR: usize = 16;

/// `is_demand` says that the sentence is offered as a criterion, so "it takes 2 s" is a goal.
pub(super) fn all(
    sentence: &str,
    words: &[Word],
    clauses: &[Clause],
    is_demand: bool,
) -> Vec<String> {
    let text = |range: Range<usize>| {
        sentence[words[range.start].start..words[range.end - 1].end()].replace(['`', '*'], "")
    };
    let (mut limits, mut at) = (Vec::new(), 0);
    for (index, clause) in clauses.iter().enumerate() {
        while at < clause.words.end {
            let Some((start, end)) = around(words, at) else {
                at += 1;
                continue;
            };
            let figure = Figure {
                earlier: index.checked_sub(1).map_or(&[], |index| {
                    let range = &clauses[index].words;
                    &words[range.start.max(range.end.saturating_sub(NEAR))..range.end]
                }),
                before: &words
                    [clause.words.start.max(start.saturating_sub(NEAR)).min(start)..start],
                comparison: &words[start..at],
                after: &words[end..clause.words.end.clamp(end, end + NEAR)],
                later: clauses.get(index + 1).map_or(&[], |next| {
                    &words[next.words.start..next.words.end.min(next.words.start + NEAR)]
                }),
            };
            limits.extend(match figure.sense(clause, at, is_demand) {
                Sense::AsWritten => Some(text(start..end)),
                Sense::Reversed => {
                    figure.opposite().map(|bound| format!("{bound} {}", text(at..end)))
                }
                Sense::NoLimit => None,
            });
            at = end;
        }
    }
    limits
}

enum Sense {
    AsWritten,
    /// "Must not take longer than 2 s" is "at most 2 s".
    Reversed,
    NoLimit,
}

/// The words around a figure: in its own clause, and in the clauses on either side.
struct Figure<'a> {
    earlier: &'a [Word<'a>],
    before: &'a [Word<'a>],
    comparison: &'a [Word<'a>],
    after: &'a [Word<'a>],
    later: &'a [Word<'a>],
}

impl Figure<'_> {
    fn sense(&self, clause: &Clause, at: usize, is_demand: bool) -> Sense {
        let follows_cue = (clause.cue.end..clause.reach).contains(&at);
        let is_bare_not = self.before.last().is_some_and(|word| word.key == "not");
        // "Not under 2 s but under 1 s" replaces the figure.
        let is_replaced = self.later.first().is_some_and(|word| word.key == "but")
            && self.later.iter().take(4).any(is_figure);
        // In "without downtime in under 5 min", only the downtime is denied.
        let is_beside = self.before.last().is_some_and(|word| word.key == "in")
            || self.comparison.first().is_some_and(|word| word.key == "within");
        match clause.stance {
            Stance::RulesOut if is_bare_not && !is_replaced => Sense::Reversed,
            Stance::RulesOut | Stance::Shrugs => Sense::NoLimit,
            Stance::Forbids if follows_cue && is_beside => match self.is_demanded_apart() {
                true => Sense::AsWritten,
                false => Sense::NoLimit,
            },
            Stance::Forbids if follows_cue => Sense::Reversed,
            _ if self.is_tolerated() || self.is_todays(is_demand) => Sense::NoLimit,
            // "Anything over 2 s is too slow", "reject files over 5 MB".
            _ if has(self.after, FactWord::TooMuch) => Sense::Reversed,
            Stance::Forbids
                if at < clause.cue.start && self.opposite().is_some() && self.after.len() <= 4 =>
            {
                Sense::Reversed
            }
            _ if has(self.before, FactWord::Refusal) && self.opposite().is_some() => {
                Sense::Reversed
            }
            // "It doesn't load in under 2 s" is a symptom.
            Stance::Plain if has(self.before, FactWord::Not) && !self.is_condition() => {
                let last =
                    self.before.iter().rfind(|word| !matches!(&*word.key, "be" | "ever" | "any"));
                // "It can't be over 2 s" is a rule, and "it can't handle over 100 users" is not.
                let is_rule =
                    last.is_some_and(|word| matches!(&*word.key, "cant" | "cannot" | "not"));
                if is_demand || is_rule || self.before.len() == 1 {
                    Sense::Reversed
                } else {
                    Sense::NoLimit
                }
            }
            _ => Sense::AsWritten,
        }
    }

    fn is_demanded_apart(&self) -> bool {
        self.before.iter().any(|word| matches!(&*word.key, "without" | "no"))
    }

    fn is_condition(&self) -> bool {
        has(self.before, FactWord::Condition)
    }

    /// "It's fine if it takes over 2 s".
    fn is_tolerated(&self) -> bool {
        self.is_condition()
            && self.before.iter().any(|word| matches!(&*word.key, "fine" | "ok" | "okay"))
            && (self.compares(FactWord::Upper) || has(self.before, FactWord::Not))
    }

    fn compares(&self, section: FactWord) -> bool {
        words::phrase(self.comparison, section) == Some(self.comparison.len())
    }

    /// The bound that holds when the comparison must not.
    fn opposite(&self) -> Option<&'static str> {
        let upper = self.compares(FactWord::Upper).then_some("at most");
        upper.or(self.compares(FactWord::Lower).then_some("at least"))
    }

    /// Whether the figure says how things are. The cue that is nearest before it decides.
    fn is_todays(&self, is_demand: bool) -> bool {
        let last = |section| {
            (0..self.before.len()).rfind(|&at| words::phrase(&self.before[at..], section).is_some())
        };
        let wish = [FactWord::Obligation, FactWord::Check, FactWord::Wish].map(last);
        let wish = wish.into_iter().max().flatten();
        let is_goal = self.before.last().is_some_and(|word| word.key == "to")
            && (wish.is_some() || self.before.iter().any(is_figure));
        if is_goal || self.is_condition() {
            return false;
        }
        // "For now" is about the goal.
        let dates = |words: &[Word]| {
            words::find(words, FactWord::Today)
                .is_some_and(|(at, _)| at == 0 || words[at - 1].key != "for")
        };
        if wish.is_some() {
            return last(FactWord::Today) > wish;
        }
        let after =
            &self.after[..self.after.iter().position(is_figure).unwrap_or(self.after.len())];
        let is_introduced =
            dates(self.earlier) && self.earlier.len() <= 3 && !self.earlier.iter().any(is_figure);
        if has(after, FactWord::Wish) || has(after, FactWord::Obligation) {
            return dates(self.before);
        }
        let is_lamented =
            self.later.first().is_some_and(|word| matches!(&*word.key, "which" | "thats"))
                && has(self.later, FactWord::TooMuch);
        // "p95 is under 200ms" is more often a goal, and "p95 is over 4 s" a complaint.
        let is_bound = !self.comparison.is_empty()
            && !self.compares(FactWord::Upper)
            && !self.compares(FactWord::Roughly);
        let has_subject = self
            .before
            .iter()
            .find(|word| !word.is(FactWord::Joint))
            .is_some_and(|word| word.is(FactWord::Subject));
        let is_complaint = has_subject
            && !self.comparison.is_empty()
            && !is_bound
            && !has(self.before, FactWord::Not);
        let describes = is_complaint
            || has(self.before, FactWord::Description)
            || (has(self.before, FactWord::Copula) && !is_bound);
        dates(self.before)
            || dates(after)
            || is_introduced
            || is_lamented
            || (describes && !is_demand)
    }
}

/// The first word of the limit whose figure is at `at`, and the one after its last.
fn around(words: &[Word], at: usize) -> Option<(usize, usize)> {
    // "Two files" is only a count; "at most two files" is a limit.
    let is_spelled = words[at].is(FactWord::Number) && comparison(&words[..at]).is_some();
    if !is_figure(&words[at]) && !is_spelled {
        return None;
    }
    let next = |end: usize| words.get(end).filter(|_| words[end - 1].runs_on);
    let is = |end: usize, keys: &[&str]| next(end).is_some_and(|word| keys.contains(&&*word.key));
    let mut start = comparison(&words[..at]).unwrap_or(at);
    let mut end = at + 1;
    let is_between = words[..at].last().is_some_and(|word| word.key == "between");
    let is_range = (is_between && is(end, &["and"])) || (!has_unit(&words[at]) && is(end, &["to"]));
    if is_range && next(end + 1).is_some_and(is_figure) {
        (start, end) = (start - usize::from(is_between), end + 2);
    }
    let is_bounded = start < at && !is_between;
    // "From 4 s to under 1 s" starts with today's figure.
    if !is_range && words[..start].last().is_some_and(|word| word.key == "from") {
        return None;
    }
    if !has_unit(&words[end - 1]) {
        end += usize::from(next(end).is_some_and(|word| word.is(FactWord::UnitAdjective)));
        // After a comparison, any plural is what is counted.
        let is_counted = |word: &Word| {
            is_bounded
                && word.key.len() > 3
                && word.key.ends_with('s')
                && !word.is(FactWord::Filler)
        };
        next(end).filter(|word| is_unit(&word.key) || is_counted(word))?;
        end += 1;
    }
    let is_rate = is(end, &["per"])
        || (is(end, &["a", "an"]) && next(end + 1).is_some_and(|word| word.is(FactWord::Unit)));
    if is_rate && next(end + 1).is_some() {
        end += 2;
    }
    let trailing =
        next(end).and_then(|_| words::phrase(&words[end..], FactWord::TrailingComparison));
    // In "5MB max 3 files", the comparison belongs to the next figure.
    Some((
        start,
        end + trailing.filter(|length| !next(end + length).is_some_and(is_figure)).unwrap_or(0),
    ))
}

/// Where the comparison that ends these words starts.
fn comparison(words: &[Word]) -> Option<usize> {
    let sections = [FactWord::Comparison, FactWord::Upper, FactWord::Lower, FactWord::Roughly];
    sections.into_iter().filter_map(|section| words::phrase_before(words, section)).min()
}

pub(super) fn is_figure(word: &Word) -> bool {
    matches!(word.shape, Shape::Number | Shape::Quantity) && !word.text.contains(['\'', '’'])
}

/// "200ms" and "$5" have one; "10k", "404s" and a commit's hash do not.
fn has_unit(word: &Word) -> bool {
    let from_digit = word.key.trim_start_matches(|c: char| !c.is_ascii_digit());
    let unit = from_digit.trim_start_matches(|c: char| c.is_ascii_digit() || ".,-–+".contains(c));
    let is_status = unit == "s" && from_digit.len() == 4 && from_digit.starts_with(['4', '5']);
    (is_unit(unit) && !is_status) || word.key.contains(['$', '€', '£'])
}

pub(crate) fn is_unit(key: &str) -> bool {
    let (unit, per) = key.split_once('/').unwrap_or((key, ""));
    // "60/min" leaves out what is counted.
    FactWord::Unit.has(if unit.is_empty() { per } else { unit })
}
