//! Text becomes a slot's typed value, or a fault that the person can mend.

use regex::Regex;
use serde_json::Value;

use super::{Reader, Slot, SlotType};
use crate::limits;
use crate::text::{self, Phrase, words};

/// More words than this are a sentence, not a name.
pub(super) const SLUG_WORDS: usize = 4;
const SLUG_BYTES: usize = 63;

/// What one piece of text does to one slot.
#[derive(Debug, Default)]
pub(crate) struct Change {
    pub slot: usize,
    /// The valid values in it.
    pub items: Vec<Value>,
    /// Whether they join the list's values, rather than replace them.
    pub adds: bool,
    pub removed: Vec<Value>,
    /// Whether the slot is to be emptied.
    pub clears: bool,
    /// What was wrong with the rest.
    pub fault: Option<String>,
}

impl Change {
    /// The slot's value after the change.
    pub fn apply(&self, slot: &Slot, current: Option<&Value>) -> Option<Value> {
        let keeps = self.items.is_empty() || (self.adds && slot.list);
        let replaces = self.clears || !keeps;
        let mut items: Vec<Value> = Vec::new();
        for item in
            current.filter(|_| !replaces).map_or(&[][..], items_of).iter().chain(&self.items)
        {
            if !items.contains(item)
                && !self.removed.contains(item)
                && items.len() < limits::SLOT_ITEMS
            {
                items.push(item.clone());
            }
        }
        if slot.list && !items.is_empty() { Some(items.into()) } else { items.pop() }
    }
}

pub(crate) fn items_of(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}

impl Reader<'_> {
    /// Reads text that is known to be meant for this slot.
    pub fn accept(&self, index: usize, text: &str) -> Change {
        let slot = &self.form.slots[index];
        if slot.r#type == SlotType::Choice {
            return self.choose(index, text);
        }
        self.accept_each(index, if slot.list { self.split_list(slot, text) } else { vec![text] })
    }

    /// Reads values that are separated already.
    pub fn accept_each(&self, index: usize, pieces: Vec<&str>) -> Change {
        let slot = &self.form.slots[index];
        if slot.r#type == SlotType::Choice {
            return self.choose(index, &pieces.join(", "));
        }
        let mut change = Change { slot: index, ..Change::default() };
        if pieces.is_empty() || pieces.len() > if slot.list { limits::SLOT_ITEMS } else { 1 } {
            change.fault = Some(
                self.say(if pieces.is_empty() { "empty" } else { "too_long" }, &[&slot.label()]),
            );
            return change;
        }
        for piece in pieces {
            match self.item(index, piece) {
                Ok(item) => change.items.push(item),
                Err(key) => {
                    change.fault =
                        Some(self.say(key, &[&slot.label(), &text::shorten(&one_line(piece), 40)]))
                }
            }
        }
        change
    }

    /// One value, or the key of the message that says why it is none.
    pub(super) fn item(&self, index: usize, piece: &str) -> Result<Value, &'static str> {
        let slot = &self.form.slots[index];
        let line = one_line(piece);
        let text = unquoted(if slot.is_free_text() && !slot.list {
            &line
        } else {
            line.trim_end_matches(['.', '!'])
        });
        let text = match slot.r#type {
            _ if text.len() > limits::VALUE_BYTES => return Err("too_long"),
            SlotType::Number => return number(text).ok_or("not_a_number"),
            SlotType::Boolean => return self.boolean(text).map(Value::Bool).ok_or("not_a_boolean"),
            SlotType::Slug => slug(text).ok_or("not_a_slug")?,
            _ if words(text).is_empty() && slot.pattern.is_none() => return Err("empty"),
            _ => text.to_owned(),
        };
        match &self.patterns[index] {
            Some(pattern) if !pattern.is_match(&text) => Err("not_the_pattern"),
            _ => Ok(text.into()),
        }
    }

    pub(super) fn boolean(&self, text: &str) -> Option<bool> {
        let means =
            |needed: &[Phrase]| self.phrases.make_up(&words(text), needed, &[Phrase::Courtesy]);
        means(&[Phrase::Yes, Phrase::On])
            .then_some(true)
            .or(means(&[Phrase::No, Phrase::Off]).then_some(false))
    }

    /// At commas, line breaks, bullets and "and"; at spaces too, where a value can't hold one.
    fn split_list<'t>(&self, slot: &Slot, text: &'t str) -> Vec<&'t str> {
        let mut pieces = Vec::new();
        for part in text.trim_matches(['[', ']', ' ']).split([',', ';', '\n']).map(without_bullet) {
            let mut start = 0;
            let mut at = 0;
            for token in part.split_inclusive(' ') {
                if self.phrases.make_up(&words(token), &[Phrase::And], &[]) {
                    pieces.push(&part[start..at]);
                    start = at + token.len();
                }
                at += token.len();
            }
            pieces.push(&part[start..]);
        }
        let is_token = slot.r#type == SlotType::Number
            || slot
                .pattern
                .as_ref()
                .is_some_and(|pattern| !pattern.contains(' ') && !pattern.contains("\\s"));
        if is_token {
            pieces = pieces.into_iter().flat_map(str::split_whitespace).collect();
        }
        pieces.into_iter().map(str::trim).filter(|piece| !piece.is_empty()).collect()
    }
}

/// Whether a value from a form file is one that the slot could have come to hold.
pub(super) fn is_valid(slot: &Slot, pattern: Option<&Regex>, value: &Value) -> bool {
    let is_item = |item: &Value| match (slot.r#type, item.as_str()) {
        (SlotType::Number, _) => item.is_number(),
        (SlotType::Boolean, _) => item.is_boolean(),
        (_, None) => false,
        (SlotType::Choice, Some(text)) => slot.options.iter().any(|option| option == text),
        (SlotType::Slug, Some(text)) if slug(text).as_deref() != Some(text) => false,
        (_, Some(text)) => {
            !text.is_empty()
                && one_line(text) == text
                && pattern.is_none_or(|pattern| pattern.is_match(text))
        }
    };
    value.is_array() == slot.list
        && !items_of(value).is_empty()
        && items_of(value).iter().all(is_item)
}

/// A value is kept as the summary shows it: on one line, with nothing invisible.
fn one_line(text: &str) -> String {
    let is_hidden = |c: char| {
        c.is_control()
            || matches!(c, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\u{e0000}'..='\u{e007f}')
    };
    text.split_whitespace().map(|word| word.replace(is_hidden, "")).collect::<Vec<_>>().join(" ")
}

fn unquoted(text: &str) -> &str {
    let pairs = [('"', '"'), ('\'', '\''), ('`', '`'), ('“', '”')];
    let inside = |(open, close): (char, char)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    };
    pairs.into_iter().find_map(inside).unwrap_or(text).trim()
}

pub(super) fn without_bullet(line: &str) -> &str {
    let line = line.trim();
    line[text::marker(line).unwrap_or(0)..].trim_start()
}

fn slug(text: &str) -> Option<String> {
    let ascii = deunicode(text)?;
    let parts: Vec<_> =
        ascii.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()).collect();
    let slug = parts.join("-");
    (!slug.is_empty() && slug.len() <= SLUG_BYTES && text.split_whitespace().count() <= SLUG_WORDS)
        .then_some(slug)
}

/// Lower case without accents; `None` if a letter has no such form, since dropping it would change the name.
fn deunicode(text: &str) -> Option<String> {
    const ACCENTED: &str = "àáâãäåçèéêëìíîïñòóôõöøùúûüýÿ";
    const PLAIN: &str = "aaaaaaceeeeiiiinoooooouuuuyy";
    let plain =
        |c: char| match ACCENTED.chars().zip(PLAIN.chars()).find(|(accented, _)| *accented == c) {
            Some((_, plain)) => Some(plain),
            None => (c.is_ascii() || !c.is_alphanumeric()).then_some(c),
        };
    text.to_lowercase()
        .chars()
        .filter(|c| !matches!(c, '\'' | '’' | '\u{300}'..='\u{36f}'))
        .map(plain)
        .collect()
}

/// The one number in a few words. "1,5" and "2k" are refused rather than guessed at.
fn number(text: &str) -> Option<Value> {
    let mut figures =
        text.split_whitespace().filter(|token| token.contains(|c: char| c.is_ascii_digit()));
    let figure = figures
        .next()
        .filter(|_| figures.next().is_none())?
        .trim_start_matches(['$', '€', '£', '+'])
        .trim_end_matches(['%', ',']);
    let whole = figure.split('.').next().unwrap_or_default();
    if whole.split(',').skip(1).any(|group| group.len() != 3)
        || figure.contains(char::is_alphabetic)
    {
        return None;
    }
    let digits = figure.replace(',', "");
    // Past 15 digits, JavaScript would hold another number than the one shown.
    let is_exact = digits.bytes().filter(u8::is_ascii_digit).count() <= 15;
    let number: f64 = digits.parse().ok().filter(|_| is_exact)?;
    Some(if number.fract() == 0.0 { (number as i64).into() } else { number.into() })
}
