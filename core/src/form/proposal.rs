//! A model's help with free prose. It only proposes: each value is checked like a person's.

use serde_json::{Map, Value, json};

use super::{Change, SlotReader, SlotType, items_of};
use crate::limits;
use crate::prompt::{self, Prompt};
use crate::reply::{self, Keys, same_name};

impl SlotReader<'_> {
    pub fn prompt(&self, message: &str) -> Prompt {
        let describe = |slot: &super::Slot| {
            let kind = if slot.r#type == SlotType::Choice {
                slot.options.join(" | ")
            } else {
                slot.r#type.to_string()
            };
            let list = if slot.list { "a list of " } else { "" };
            let known = self
                .values
                .get(&slot.name)
                .map(|value| format!(" Known: {value}"))
                .unwrap_or_default();
            format!(
                "- {} ({list}{kind}): {}{known}",
                slot.name,
                slot.ask.clone().unwrap_or_else(|| slot.label())
            )
        };
        let fields: Vec<_> = self.form.slots.iter().map(describe).collect();
        // Strings throughout, with "" for none: providers cap nullable fields, and the core types the values anyway.
        let property = |slot: &super::Slot| {
            if slot.list {
                json!({"type": "array", "items": {"type": "string"}})
            } else {
                json!({"type": "string"})
            }
        };
        let properties: Map<_, _> =
            self.form.slots.iter().map(|slot| (slot.name.clone(), property(slot))).collect();
        let required: Vec<_> = properties.keys().collect();
        Prompt {
            text: prompt::for_form(self.config, &fields.join("\n"), message),
            schema: json!({"type": "object", "properties": properties, "required": required, "additionalProperties": false}),
        }
    }

    /// The valid values in a model's reply, or `None` if it holds no record.
    pub fn proposals(&self, answer: &str, message: &str) -> Option<Vec<Change>> {
        let names: Vec<_> = self.form.slots.iter().map(|slot| slot.name.as_str()).collect();
        let answer = reply::answer(answer, &mut Vec::new()).ok()?;
        let trees = reply::trees(&answer, Keys(&names), true).ok()?;
        let record =
            trees.iter().rev().find_map(|tree| tree.root.to_json().as_object().cloned())?;
        let proposal = |(key, value): (&String, &Value)| {
            let slot = names.iter().position(|name| same_name(name, key))?;
            let text = |item: &Value| item.as_str().map_or_else(|| item.to_string(), str::to_owned);
            let pieces: Vec<_> = items_of(value)
                .iter()
                .filter(|item| !item.is_null() && !item.is_object())
                .map(text)
                .filter(|piece| !piece.is_empty())
                .collect();
            if limits::size_of(&pieces) > limits::FORM_MESSAGE_BYTES {
                return None;
            }
            // An id that the message doesn't hold was made up.
            let is_made_up = self.slot(slot).pattern.is_some()
                && pieces.iter().any(|piece| !message.contains(piece));
            let change =
                self.accept_each(slot, &pieces.iter().map(String::as_str).collect::<Vec<_>>());
            (!is_made_up && !change.items.is_empty()).then_some(Change { fault: None, ..change })
        };
        Some(record.iter().filter_map(proposal).collect())
    }
}
