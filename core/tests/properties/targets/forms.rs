//! An input is the name of a form in `tests/forms`, then the messages of a chat.
//! A message's first character may say how it arrives.

use std::sync::LazyLock;

use clarigate::*;
use serde_json::{Value, json};

use super::{SEPARATOR, cases};

const UNDELIVERED: char = '\u{1}';
const FROM_STRANGER: char = '\u{2}';
const FROM_MODEL: char = '\u{3}';
const WAYS: [char; 3] = [UNDELIVERED, FROM_STRANGER, FROM_MODEL];

static FORMS: LazyLock<[Form; 3]> = LazyLock::new(|| {
    ["instance", "booking", "deployment"]
        .map(|name| Form::from_yaml(&cases::read(&format!("forms/{name}.yaml"))).unwrap())
});

pub fn seeds() -> Vec<String> {
    let seed = |(number, line): (usize, &str)| {
        let chat: Value = serde_json::from_str(line).unwrap();
        let mut parts: Vec<String> = serde_json::from_value(chat["messages"].clone()).unwrap();
        if let Some(way) = WAYS.get(number % 8) {
            parts.last_mut().unwrap().insert(0, *way);
        }
        if parts.last().unwrap().starts_with(FROM_MODEL) {
            parts.push(format!("{FROM_MODEL}{}", chat["values"]));
        }
        parts.insert(0, chat["form"].as_str().unwrap_or("instance").to_owned());
        parts.join(SEPARATOR)
    };
    cases::read("forms/dialogs.jsonl").lines().enumerate().step_by(3).map(seed).collect()
}

pub fn check(input: &str) {
    let mut parts = input.split(SEPARATOR).take(10);
    let name = parts.next().unwrap_or_default();
    let form = FORMS.iter().find(|form| form.name.ends_with(name)).unwrap_or(&FORMS[0]);
    let mut opening = Opening::from(parts.next().unwrap_or_default());
    opening.use_model = input.contains(FROM_MODEL);
    let mut step = start(Flow::Form(form.clone().into()), opening, "c", 0).unwrap();
    assert!(step.outcome.is_none(), "an opening ends the form");

    // The values that the last delivered summary showed.
    let mut shown = None;
    for part in parts {
        if !part.starts_with(UNDELIVERED) {
            if step.status == Status::Confirming {
                shown = Some(step.values.clone());
            }
            step = advance(&step.state, EventKind::Delivered {}.into(), 0).unwrap();
        }
        let kind = if part.starts_with(FROM_MODEL) { "model_reply" } else { "message" };
        let actor = part.starts_with(FROM_STRANGER).then_some("stranger");
        let event = json!({"type": kind, "text": part.trim_start_matches(WAYS), "actor": actor});
        let after = advance(&step.state, serde_json::from_value(event).unwrap(), 0).unwrap();
        assert_eq!(after.state == step.state, after.audit.is_empty(), "a change must be logged");
        check_values(form, &after);
        match &after.outcome {
            Some(outcome) if outcome.proceed => {
                assert!(kind == "message" && actor.is_none(), "the requester did not approve");
                return assert_eq!(outcome.values, shown, "these values were never shown");
            }
            Some(outcome) if outcome.r#type == OutcomeType::Cancelled => {
                return assert!(after.values.is_empty(), "a cancel keeps values");
            }
            _ => step = after,
        }
    }
    assert_eq!(State::from_json(&json!(step.state).to_string()).unwrap(), step.state);
}

fn check_values(form: &Form, step: &Step) {
    for slot in &form.slots {
        let Some(value) = step.values.get(&slot.name) else {
            assert!(slot.optional || step.status != Status::Confirming, "{} is empty", slot.name);
            continue;
        };
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let is_whole =
            slot.list == value.is_array() && (1..=limits::SLOT_ITEMS).contains(&items.len());
        assert!(is_whole && items.iter().all(|item| fits(slot, item)), "{}: {value}", slot.name);
    }
}

fn fits(slot: &Slot, value: &Value) -> bool {
    let text = value.as_str().unwrap_or_default();
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    match slot.r#type {
        SlotType::Number => value.is_number(),
        SlotType::Boolean => value.is_boolean(),
        SlotType::Choice => slot.options.iter().any(|option| option == text),
        SlotType::Slug => text.split('-').all(is_word),
        // A second line could pose as another slot in the summary.
        _ => !text.trim().is_empty() && !text.contains(['\n', '\r', '\u{2028}', '\u{2029}']),
    }
}
