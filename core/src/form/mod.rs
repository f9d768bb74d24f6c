//! Forms: their definition, and reading a person's message into their slots.
//!
//! A message is read in passes, and each takes its text out so that one piece fills one slot:
//! labelled values (`labels`), then recognisable ones, then plain answers (`plain`).

mod check;
mod choice;
mod consent;
mod definition;
mod labels;
mod messages;
mod plain;
mod proposal;
mod value;

use regex::Regex;
use serde_json::{Map, Value};

pub(crate) use check::form as check;
#[cfg(feature = "schema")]
pub(crate) use definition::FormSource;
pub use definition::{Form, Slot, SlotType};
pub(crate) use messages::{check_config, say};
pub(crate) use value::{Change, items_of};

use crate::text::{Phrases, Word};
use crate::{Clarigate, Config, Result, limits};

/// Reads messages for one form, given the values so far.
pub(crate) struct Reader<'a> {
    form: &'a Form,
    values: &'a Map<String, Value>,
    config: &'a Config,
    phrases: &'a Phrases,
    patterns: Vec<Option<Regex>>,
    spellings: Vec<Vec<Vec<Word>>>,
}

#[derive(Default)]
pub(crate) struct Reading {
    pub changes: Vec<Change>,
    /// Whether words are left that a model might make something of.
    pub has_prose: bool,
}

impl<'a> Reader<'a> {
    pub fn new(gate: &'a Clarigate, form: &'a Form, values: &'a Map<String, Value>) -> Self {
        Self {
            form,
            values,
            config: &gate.config,
            phrases: gate.phrases(),
            patterns: form.slots.iter().map(|slot| check::pattern(slot).ok().flatten()).collect(),
            spellings: labels::spellings(form),
        }
    }

    /// Reads a message, to which the `open` slots were asked for.
    pub fn read(&self, message: &str, open: &[usize]) -> Reading {
        let mut changes = Vec::new();
        let mut lines = self.take_labelled(message, &mut changes);
        let is_labelled = !changes.is_empty();
        let still_open = |changes: &[Change]| -> Vec<usize> {
            open.iter()
                .copied()
                .filter(|slot| changes.iter().all(|change| change.slot != *slot))
                .collect()
        };
        let wants_yes_or_no = still_open(&changes)
            .iter()
            .any(|&slot| self.form.slots[slot].r#type == SlotType::Boolean);
        lines.retain(|line| !self.is_question(line));
        self.take_recognisable(&mut lines, &still_open(&changes), &mut changes);
        if !wants_yes_or_no {
            lines.retain(|line| !self.is_pleasantry(line));
            lines.iter_mut().for_each(|line| line.truncate(self.without_pleasantries(line).len()));
        }

        // Beside a label, "oops" or "one more thing" is talk. An answer there needs a few words or a line of its own.
        let is_talk = is_labelled
            && message.lines().count() == 1
            && lines.iter().all(|line| line.split_whitespace().count() < 3);
        let open = still_open(&changes);
        let is_placed = lines.is_empty()
            || is_talk
            || (!open.is_empty() && self.take_plain(&lines, &open, &mut changes));
        let has_fault =
            changes.iter().any(|change| change.fault.is_some() && change.items.is_empty());
        let only_asks_for_form = matches!(&lines[..], [line] if self.is_wanted(line) && line.split_whitespace().count() <= 4);
        Reading {
            changes,
            has_prose: (!is_placed && !only_asks_for_form)
                || (has_fault && message.split_whitespace().count() > 4),
        }
    }

    fn say(&self, key: &str, parts: &[&str]) -> String {
        say(self.config, key, parts)
    }
}

impl Clarigate {
    /// Whether a message asks to start this form.
    pub fn starts_form(&self, form: &Form, message: &str) -> Result<bool> {
        limits::check("the message", message.len(), limits::TEXT_BYTES)?;
        let opening = crate::text::shorten(message, 1000);
        Ok(Reader::new(self, form, &Map::new()).is_wanted(&opening))
    }
}
