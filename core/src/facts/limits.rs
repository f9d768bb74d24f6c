//! Figures with their comparison and unit: "under 200ms", "at most 50 rows per page".

use super::words::{self, Word};
use crate::text::Shape;

pub(super) fn all(sentence: &str, words: &[Word]) -> Vec<String> {
    let (mut limits, mut at) = (Vec::new(), 0);
    while at < words.len() {
        let Some((start, end)) = around(words, at) else {
            at += 1;
            continue;
        };
        limits.push(sentence[words[start].start..words[end - 1].end()].replace(['`', '*'], ""));
        at = end;
    }
    limits
}

/// The first word of the limit whose figure is at `at`, and the one after its last.
fn around(words: &[Word], at: usize) -> Option<(usize, usize)> {
    // "Two files" is only a count; "at most two files" is a limit.
    let is_spelled =
        words[at].is("number") && words::phrase_before(&words[..at], "comparison").is_some();
    if !is_figure(&words[at]) && !is_spelled {
        return None;
    }
    let next = |end: usize| words.get(end).filter(|_| words[end - 1].runs_on);
    let is = |end: usize, keys: &[&str]| next(end).is_some_and(|word| keys.contains(&&*word.key));
    let mut start = words::phrase_before(&words[..at], "comparison").unwrap_or(at);
    let mut end = at + 1;
    let is_between = words[..at].last().is_some_and(|word| word.key == "between");
    let is_range = (is_between && is(end, &["and"])) || (!has_unit(&words[at]) && is(end, &["to"]));
    if is_range && next(end + 1).is_some_and(is_figure) {
        (start, end) = (start - usize::from(is_between), end + 2);
    }
    let is_bounded = start < at && !is_between;
    if !is_bounded && !is_range && words[..at].last().is_some_and(|word| word.is("present")) {
        return None;
    }
    if !has_unit(&words[end - 1]) {
        end += usize::from(next(end).is_some_and(|word| word.is("unit adjective")));
        // After a comparison, any plural is what is counted.
        let is_counted = |word: &Word| {
            is_bounded && word.key.len() > 3 && word.key.ends_with('s') && !word.is("filler")
        };
        next(end).filter(|word| is_unit(&word.key) || is_counted(word))?;
        end += 1;
    }
    let is_rate = is(end, &["per"])
        || (is(end, &["a", "an"]) && next(end + 1).is_some_and(|word| word.is("unit")));
    if is_rate && next(end + 1).is_some() {
        end += 2;
    }
    let trailing = next(end).and_then(|_| words::phrase(&words[end..], "trailing comparison"));
    // In "5MB max 3 files", the comparison belongs to the next figure.
    Some((
        start,
        end + trailing.filter(|length| !next(end + length).is_some_and(is_figure)).unwrap_or(0),
    ))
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

fn is_unit(key: &str) -> bool {
    let (unit, _per) = key.split_once('/').unwrap_or((key, ""));
    words::listed(unit, "unit")
}
