//! What a form shows: its questions and its summary.

use serde_json::{Map, Value};

use crate::form::{self, items_of};
use crate::{Choice, Config, Form, Importance, Question, QuestionType, Slot, SlotType};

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
    let option = |label: &String| Choice {
        label: label.clone(),
        description: String::new(),
        recommended: false,
    };
    let r#type = match (slot.r#type, slot.list) {
        (SlotType::Choice, true) => QuestionType::Checkbox,
        (SlotType::Choice, false) => QuestionType::Radio,
        _ => QuestionType::Text,
    };
    Question {
        header: slot.label(),
        importance: Importance::Required,
        r#type,
        options: slot.options.iter().map(option).collect(),
        allow_other: slot.r#type != SlotType::Choice,
        ..Question::new(
            &slot.name,
            slot.ask.clone().unwrap_or_else(|| format!("{}?", slot.label())),
        )
    }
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
