//! The one number in a sentence. "1,5", "2k", "not 5" and "in 5 minutes" are refused rather than guessed at.

use serde_json::Value;

use super::SlotReader;
use super::clause::{clauses, text_of};
use super::unit::Unit;
use crate::text::{Phrase, Word, words};

/// Past this, JavaScript would hold another number than the one shown.
const EXACT_DIGITS: usize = 15;

/// A number as it was written, and which words it covers.
struct Amount {
    value: f64,
    unit: Option<Unit>,
    words: std::ops::Range<usize>,
}

impl SlotReader<'_> {
    /// The number of the only clause that has one. The other clauses are remarks.
    pub(super) fn number(&self, slot: usize, text: &str) -> Option<Value> {
        let mut counting = clauses(text).into_iter().filter_map(|clause| {
            let all = words(clause);
            let said = self.before_old_value(self.before_reason(&all));
            let at = (0..said.len()).find(|&at| self.opens_amount(&said[at..]))?;
            Some(self.number_at(slot, clause, said, at))
        });
        let only = counting.next().filter(|_| counting.next().is_none());
        let number = only.flatten().filter(|_| !self.has_reservation(text))?;
        Some(if number.fract() == 0.0 { (number as i64).into() } else { number.into() })
    }

    /// "4 instead of 2" is "4".
    fn before_old_value<'w>(&self, words: &'w [Word]) -> &'w [Word] {
        let opens_old = |&at: &usize| {
            let old = self.phrases.after(&words[at..], &[Phrase::Contrast]);
            old.is_some_and(|old| old.len() <= 2 && self.opens_amount(old))
        };
        &words[..(0..words.len()).find(opens_old).unwrap_or(words.len())]
    }

    fn opens_amount(&self, words: &[Word]) -> bool {
        words.first().is_some_and(|first| first.key.contains(|c: char| c.is_ascii_digit()))
            || self.spelled(words).is_some()
    }

    fn number_at(&self, slot: usize, clause: &str, said: &[Word], at: usize) -> Option<f64> {
        let amount = match self.spelled(&said[at..]) {
            Some((value, length)) => Amount { value, unit: None, words: at..at + length },
            None => written(clause, said, at)?,
        };
        let (before, mut after) = (&said[..amount.words.start], &said[amount.words.end..]);
        let unit_after = after.first().and_then(|word| Unit::named(&word.key));
        // "We have 12 people coming" says what it counts, so its other words matter less.
        let says_what = unit_after.is_none()
            && after.first().is_some_and(|noun| {
                self.vocabulary[slot].is_in_label(noun)
                    || self.phrases.has(noun, &[Phrase::Counted])
            });
        let sentence = text_of(clause, said);
        after = self.phrases.skip(&after[usize::from(unit_after.is_some())..], &[Phrase::Counted]);
        // "This one" counts nothing.
        let is_pronoun = !says_what
            && !self.phrases.contains(before, &[Phrase::Only])
            && self.phrases.has(&said[at], &[Phrase::Article])
            && before
                .last()
                .is_some_and(|last| self.phrases.has(last, &[Phrase::Article, Phrase::Subject]));
        let is_understood = !is_pronoun
            && !self.phrases.leads(after, &[Phrase::Magnitude])
            && !(0..after.len()).any(|at| self.opens_amount(&after[at..]))
            && ((says_what && self.is_plain_answer(sentence))
                || (self.is_talk(slot, after)
                    && (self.is_talk(slot, self.phrases.skip(before, &[Phrase::Opener]))
                        || self.leads_up_to_value(sentence, before))));
        let value = match amount.unit.or(unit_after) {
            Some(unit) => unit.convert(amount.value, self.vocabulary[slot].unit)?,
            None => amount.value,
        };
        (is_understood && value.abs() < 10_f64.powi(EXACT_DIGITS as i32)).then_some(value)
    }

    /// The value and the length of "twelve", "forty-five", or the "a" of "a week".
    fn spelled(&self, words: &[Word]) -> Option<(f64, usize)> {
        let place = |at: usize, section: Phrase| self.phrases.position(words.get(at)?, section);
        let (value, length) = match (place(0, Phrase::Tens), place(1, Phrase::Number)) {
            (Some(tens), Some(ones @ 1..=9)) => (20 + 10 * tens + ones, 2),
            (Some(tens), _) => (20 + 10 * tens, 1),
            // The first two articles are "a" and "an".
            _ if place(0, Phrase::Article).is_some_and(|article| article < 2) => {
                (words.get(1).and_then(|word| Unit::named(&word.key)).map(|_| 1)?, 1)
            }
            _ => (place(0, Phrase::Number)?, 1),
        };
        Some((value as f64, length))
    }
}

/// The figure that the word at `at` is part of, with any unit that is joined to it: "$1,200", "30min".
fn written(clause: &str, said: &[Word], at: usize) -> Option<Amount> {
    let start = clause[..said[at].span.start].rfind([' ', '\n']).map_or(0, |space| space + 1);
    let token = clause[start..].split([' ', '\n']).next()?;
    let covered = |end: usize| said.partition_point(|word| word.span.start < end);
    let words = covered(start)..covered(start + token.len());

    let token = token.trim_start_matches(['~', '+']).trim_end_matches([',', '.', ';', '!']);
    let is_figure = |c: char| c.is_ascii_digit() || matches!(c, '-' | '.' | ',');
    let (from, to) = (token.find(is_figure)?, token.rfind(is_figure)? + 1);
    let unit = match [&token[..from], &token[to..]].concat().to_lowercase().as_str() {
        "" | "x" | "ish" => None,
        name => Some(Unit::named(name)?),
    };
    Some(Amount { value: figure(&token[from..to])?, unit, words })
}

/// Digits that can be read in one way only. In much of the world "1.200" is twelve hundred, and "1,5" one and a half.
fn figure(text: &str) -> Option<f64> {
    let (whole, fraction) = text.trim_start_matches('-').split_once('.').unwrap_or((text, ""));
    let mut groups = whole.trim_start_matches('-').split(',');
    let first = groups.next()?;
    let could_lead_groups = (1..=3).contains(&first.len()) && !first.starts_with('0');
    let is_plain = match whole.contains(',') {
        true => could_lead_groups && groups.all(|group| group.len() == 3),
        false => !(could_lead_groups && fraction.len() == 3 && fraction.ends_with('0')),
    };
    let is_exact = text.bytes().filter(u8::is_ascii_digit).count() <= EXACT_DIGITS;
    let is_digits = !fraction.contains(',') && !text.contains(char::is_alphabetic);
    text.replace(',', "").parse().ok().filter(|_| is_plain && is_exact && is_digits)
}
