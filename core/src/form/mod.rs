//! Forms: their definition, and reading a person's message into their slots.
//!
//! A message is read in passes, and each takes its text out so that one piece fills one slot:
//! labelled values (`labelled`), then recognisable ones (`recognise`), then plain answers (`plain`).
//! No pass takes a value unless it understands the words around it (`talk`). A message that gives
//! no value may approve (`consent`), or cancel, hold or ask back (`aside`).

mod aside;
mod boolean;
mod change;
mod check;
mod choice;
mod clause;
mod consent;
mod definition;
mod edit;
mod labelled;
mod mention;
mod messages;
mod name;
mod number;
mod pattern;
mod plain;
mod proposal;
mod recognise;
mod scan;
mod slug;
mod talk;
mod trigger;
mod unit;
mod value;
mod vocabulary;

use serde_json::{Map, Value};

pub(crate) use aside::Aside;
pub(crate) use change::{Change, items_of};
pub(crate) use check::{form as check, outline as check_outline};
#[cfg(feature = "schema")]
pub(crate) use definition::FormSource;
pub use definition::{Form, Slot, SlotType};
pub(crate) use messages::{check_config, say};

use crate::config::Config;
use crate::listen::Listener;
use crate::text::{self, Phrase, Phrases, words};
use clause::word_count;
use pattern::Pattern;
use vocabulary::Vocabulary;

/// More words than this may say something that the rules have missed.
const FEW_WORDS: usize = 4;
/// A wish for a form comes early in a message.
const OPENING_CHARS: usize = 1000;

/// Reads messages for one form, given the values so far. A slot is known by its index.
pub(crate) struct SlotReader<'a> {
    form: &'a Form,
    values: &'a Map<String, Value>,
    config: &'a Config,
    phrases: &'a Phrases,
    listener: Listener<'a>,
    vocabulary: Vec<Vocabulary>,
}

pub(crate) struct SlotReading {
    pub changes: Vec<Change>,
    /// Whether words are left that a model might make something of.
    pub has_prose: bool,
    /// What the message does, if it gives no value.
    pub aside: Option<Aside>,
}

impl<'a> SlotReader<'a> {
    pub fn new(
        config: &'a Config,
        listener: Listener<'a>,
        form: &'a Form,
        values: &'a Map<String, Value>,
    ) -> Self {
        let vocabulary = Vocabulary::of_each_slot(form);
        Self { form, values, config, phrases: listener.phrases(), listener, vocabulary }
    }

    /// Reads a message that replies to the questions for the `asked` slots.
    pub fn read(&self, message: &str, asked: &[usize]) -> SlotReading {
        let mut changes = Vec::new();
        let lines = self.take_labelled(message, asked, &mut changes);
        let has_label = !changes.is_empty();

        let open = unanswered(asked, &changes);
        let statements = lines.iter().map(|line| self.without_question(line));
        let mut lines = self.take_recognisable(statements, &open, &mut changes);
        if !self.any_is(&open, SlotType::Boolean) {
            lines.retain(|line| !self.is_pleasantry(line));
            lines = lines.iter().map(|line| self.without_pleasantries(line).to_owned()).collect();
        }

        let open = unanswered(asked, &changes);
        let is_placed = lines.is_empty()
            || (has_label && is_talk_beside_label(message, &lines))
            || self.take_plain(&lines, &open, &mut changes);
        let gives_nothing = !has_label && changes.iter().all(Change::is_refused);
        let aside = self.aside(message).filter(|_| gives_nothing);
        if aside.is_some() {
            // "Let me ask my team" is no wrong option.
            changes.clear();
        }
        let is_misread = changes.iter().any(Change::is_refused) && word_count(message) > FEW_WORDS;
        // "Could you set one up for billing?" is no plain answer, but it may well hold values.
        let is_request = word_count(message) > FEW_WORDS
            && self.phrases.contains(&words(message), &[Phrase::Request]);
        let has_prose = is_misread
            || (is_request && changes.is_empty())
            || !(is_placed || self.only_asks_for_form(&lines));
        let is_told = matches!(aside, Some(Aside::Hold | Aside::SmallTalk)) && !asked.is_empty();
        SlotReading { changes, has_prose: has_prose && !is_told, aside }
    }

    fn only_asks_for_form(&self, lines: &[String]) -> bool {
        matches!(lines, [line] if word_count(line) <= FEW_WORDS && self.is_wanted(line))
    }

    fn slot(&self, index: usize) -> &'a Slot {
        &self.form.slots[index]
    }

    fn slots(&self) -> std::ops::Range<usize> {
        0..self.form.slots.len()
    }

    fn any_is(&self, slots: &[usize], kind: SlotType) -> bool {
        slots.iter().any(|&slot| self.slot(slot).r#type == kind)
    }

    fn say(&self, key: &str, parts: &[&str]) -> String {
        say(self.config, key, parts)
    }
}

fn unanswered(asked: &[usize], changes: &[Change]) -> Vec<usize> {
    asked.iter().copied().filter(|&slot| changes.iter().all(|change| change.slot != slot)).collect()
}

/// Beside a label, "oops" is talk. An answer there needs a few words, or a line of its own.
fn is_talk_beside_label(message: &str, left: &[String]) -> bool {
    message.lines().count() == 1 && left.iter().all(|line| word_count(line) < 3)
}

/// Whether a message asks to start this form.
pub(crate) fn is_asked_for(
    config: &Config,
    listener: Listener,
    form: &Form,
    message: &str,
) -> bool {
    SlotReader::new(config, listener, form, &Map::new())
        .is_wanted(&text::shorten(message, OPENING_CHARS))
}
