//! What a form shows: its questions and its summary.

use serde_json::{Map, Value};

use crate::config::Config;
use crate::form::{self, Form, Slot, SlotType, items_of};
use crate::types::{Importance, Question, QuestionType};

pub(super) fn summary(config: &Config, form: &Form, values: &Map<String, Value>) -> String {
    let say = |key: &str| form::say(config, key, &[&form.name]);
    let line = |slot: &Slot| {
        Some(format!("- {}: {}", slot.label(), show(config, values.get(&slot.name)?)))
    };
    let mut lines = vec![say("summary")];
    lines.extend(form.slots.iter().filter_map(line));
    lines.push(say("confirm"));
    lines.join("\n")
}

pub(super) fn question(slot: &Slot) -> Question {
    let r#type = match (slot.r#type, slot.list) {
        (SlotType::Choice, true) => QuestionType::Checkbox,
        (SlotType::Choice, false) => QuestionType::Radio,
        _ => QuestionType::Text,
    };
    Question {
        header: slot.label(),
        importance: Importance::Required,
        r#type,
        options: slot.choices(),
        allow_other: slot.r#type != SlotType::Choice,
        ..Question::new(
            &slot.name,
            slot.ask.clone().unwrap_or_else(|| format!("{}?", slot.label())),
        )
    }
}

/// What a question back gets: the slot's own question, and what would answer it.
pub(super) fn explanation(config: &Config, slot: &Slot) -> String {
    let asked = form::say(config, "explain", &[&slot.label(), &question(slot).text]);
    let key = match slot.r#type {
        SlotType::Choice if slot.list => "explain_list",
        SlotType::Choice => "explain_options",
        SlotType::Number => "explain_number",
        SlotType::Boolean => "explain_boolean",
        SlotType::Slug => "explain_slug",
        SlotType::Text => return asked,
    };
    format!("{asked} {}", form::say(config, key, &[&slot.options.join(", ")]))
}

fn show(config: &Config, value: &Value) -> String {
    let item = |item: &Value| match item {
        Value::String(text) if value.is_array() && text.contains(',') => format!("\"{text}\""),
        Value::String(text) => text.clone(),
        Value::Bool(is) => form::say(config, if *is { "yes" } else { "no" }, &[]),
        number => number.to_string(),
    };
    items_of(value).iter().map(item).collect::<Vec<_>>().join(", ")
}
