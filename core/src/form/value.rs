//! Text becomes a slot's typed value, or a fault that the person can mend.

use serde_json::Value;

use super::clause::without_bullet;
use super::slug::slug;
use super::{Change, Pattern, Slot, SlotReader, SlotType, items_of};
use crate::limits;
use crate::text::{self, Phrase, words};

impl SlotReader<'_> {
    /// Reads text that is known to be meant for this slot.
    pub fn accept(&self, index: usize, text: &str) -> Change {
        let slot = self.slot(index);
        if !slot.list || slot.r#type == SlotType::Choice {
            return self.accept_each(index, &[text]);
        }
        let items = self.split_list(index, text);
        if !slot.is_free_text() || items.len() > limits::SLOT_ITEMS {
            return self.accept_each(index, &items);
        }
        // "Everything except docs" is a rule, and no item.
        match self.listed_names(index, &items) {
            Some(names) => self.accept_each(index, &names),
            None => self.unsettled(index),
        }
    }

    /// Words that are meant for the slot, but give no value that can be relied on.
    pub(super) fn unsettled(&self, index: usize) -> Change {
        let label = self.slot(index).label();
        let fault = self.say("not_settled", &[&label, &label]);
        Change { fault: Some(fault), ..Change::to(index) }
    }

    /// Reads values that are separated already.
    pub fn accept_each(&self, index: usize, pieces: &[&str]) -> Change {
        let slot = self.slot(index);
        if slot.r#type == SlotType::Choice {
            return self.choose(index, &pieces.join(", "));
        }
        let fault = |key: &str, piece: &str| {
            Some(self.say(key, &[&slot.label(), &text::shorten(&one_line(piece), 40)]))
        };
        let mut change = Change::to(index);
        if pieces.is_empty() {
            change.fault = fault("empty", "");
        } else if pieces.len() > if slot.list { limits::SLOT_ITEMS } else { 1 } {
            change.fault = fault("too_long", "");
        } else {
            for piece in pieces {
                match self.item(index, piece) {
                    Ok(item) => change.items.push(item),
                    Err(key) => change.fault = fault(key, piece),
                }
            }
        }
        change
    }

    /// One value, or the key of the message that says why it is none.
    pub(super) fn item(&self, index: usize, piece: &str) -> Result<Value, &'static str> {
        let slot = self.slot(index);
        let line = one_line(piece);
        let is_sentence = slot.is_free_text() && !slot.list;
        let text = unquoted(if is_sentence { &line } else { line.trim_end_matches(['.', '!']) });
        let text = match slot.r#type {
            _ if text.len() > limits::VALUE_BYTES => return Err("too_long"),
            SlotType::Number => return self.number(index, text).ok_or("not_a_number"),
            SlotType::Boolean => {
                return self.boolean(index, text).map(Value::Bool).ok_or("not_a_boolean");
            }
            SlotType::Slug => slug(text).ok_or("not_a_slug")?,
            _ if words(text).is_empty() && slot.pattern.is_none() => return Err("empty"),
            _ => text.to_owned(),
        };
        match self.pattern(index) {
            Some(pattern) if !pattern.is_match(&text) => Err("not_the_pattern"),
            _ => Ok(text.into()),
        }
    }

    /// At commas, line breaks, bullets and "and"; at spaces too, between ids or numbers.
    fn split_list<'t>(&self, index: usize, text: &'t str) -> Vec<&'t str> {
        let parts = text.trim_matches(['[', ']', ' ']).split([',', ';', '\n']).map(without_bullet);
        let pieces = parts.flat_map(|part| self.split_at_and(part));
        let is_typed =
            self.slot(index).r#type == SlotType::Number || self.slot(index).pattern.is_some();
        let is_item = |piece: &str| self.item(index, piece).is_ok();
        let split = |piece: &'t str| match is_typed
            && !is_item(piece)
            && piece.split_whitespace().all(is_item)
        {
            true => piece.split_whitespace().collect(),
            false => vec![piece.trim()],
        };
        pieces.flat_map(split).filter(|piece| !piece.is_empty()).collect()
    }

    fn split_at_and<'t>(&self, text: &'t str) -> Vec<&'t str> {
        let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
        for token in text.split_inclusive(' ') {
            if self.phrases.make_up(&words(token), &[Phrase::And], &[]) {
                pieces.push(&text[start..at]);
                start = at + token.len();
            }
            at += token.len();
        }
        pieces.push(&text[start..]);
        pieces
    }
}

/// Whether a value from a form file is one that the slot could have come to hold.
pub(super) fn is_valid(slot: &Slot, pattern: Option<&Pattern>, value: &Value) -> bool {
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
