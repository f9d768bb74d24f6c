//! The one number in a few words. "1,5", "2k" and "two hundred" are refused rather than guessed at.

use serde_json::Value;

use crate::text::{Phrase, Phrases, words};

/// Past this, JavaScript would hold another number than the one shown.
const EXACT_DIGITS: usize = 15;

pub(super) fn number(text: &str, phrases: &Phrases) -> Option<Value> {
    let all = words(text);
    if phrases.contains(&all, &[Phrase::Magnitude]) {
        return None;
    }
    let is_figure = |token: &&str| token.contains(|c: char| c.is_ascii_digit());
    match text.split_whitespace().filter(is_figure).collect::<Vec<_>>()[..] {
        [only] => figure(only),
        // Spelled out, it must come first: "the small one" counts nothing.
        [] => {
            let (first, rest) = all.split_first()?;
            let value = phrases.position(first, Phrase::Number)?;
            let is_alone = !phrases.contains(rest, &[Phrase::Number]);
            (is_alone && !phrases.leads(&all, &[Phrase::Stall])).then(|| value.into())
        }
        _ => None,
    }
}

fn figure(token: &str) -> Option<Value> {
    let figure = token.trim_start_matches(['$', '€', '£', '+']).trim_end_matches(['%', ',']);
    let whole = figure.split('.').next().unwrap_or_default();
    let has_thousands_only = whole.split(',').skip(1).all(|group| group.len() == 3);
    let is_exact = figure.bytes().filter(u8::is_ascii_digit).count() <= EXACT_DIGITS;
    if !has_thousands_only || !is_exact || figure.contains(char::is_alphabetic) {
        return None;
    }
    let number: f64 = figure.replace(',', "").parse().ok()?;
    Some(if number.fract() == 0.0 { (number as i64).into() } else { number.into() })
}
