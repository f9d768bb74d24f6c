//! What makes a form unusable.

use std::collections::HashSet;

use super::{Form, Pattern, Slot, SlotType, value};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::text::words;

pub(crate) fn form(form: &Form) -> Result<()> {
    outline(form)?;
    let check = |slot| value_fault(slot).map_or(Ok(()), |cause| Err(invalid_slot(slot, &cause)));
    form.slots.iter().try_for_each(check)
}

/// All but the patterns and defaults: what reading a message relies on, and is quick to check.
pub(crate) fn outline(form: &Form) -> Result<()> {
    if form.name.trim().is_empty() {
        return Err(invalid("the form has no name".into()));
    } else if !(1..=limits::FORM_SLOTS).contains(&form.slots.len()) {
        return Err(invalid(format!("slots: a form has from 1 to {} slots", limits::FORM_SLOTS)));
    } else if form.max_turns == 0 || form.max_failures == 0 {
        return Err(invalid("max_turns and max_failures must be 1 or more".into()));
    }
    let mut taken = HashSet::new();
    for slot in &form.slots {
        let spellings = HashSet::from([spelling(&slot.name), spelling(&slot.label())]);
        let is_unique = spellings.into_iter().all(|spelling| taken.insert(spelling));
        let cause = if is_unique {
            fault(slot)
        } else {
            Some("another slot has the same name or label".into())
        };
        if let Some(cause) = cause {
            return Err(invalid_slot(slot, &cause));
        }
    }
    Ok(())
}

fn fault(slot: &Slot) -> Option<String> {
    let options: HashSet<_> =
        slot.options.iter().map(|option| option.trim().to_lowercase()).collect();
    let cause = match slot.r#type {
        _ if spelling(&slot.name).is_empty() || spelling(&slot.label()).is_empty() => {
            "its name and label need a letter or a digit"
        }
        SlotType::Choice if options.is_empty() => "a choice needs options",
        SlotType::Choice if options.iter().any(|option| spelling(option).is_empty()) => {
            "each of its options needs a letter or a digit"
        }
        SlotType::Choice if options.len() < slot.options.len() => {
            "its options must differ in more than their letter case"
        }
        SlotType::Choice if options.len() > limits::SLOT_ITEMS => {
            return Some(format!("it has over {} options", limits::SLOT_ITEMS));
        }
        kind if kind != SlotType::Choice && !options.is_empty() => "only a choice takes options",
        SlotType::Boolean if slot.list => "a boolean can't be a list",
        SlotType::Choice | SlotType::Number | SlotType::Boolean if slot.pattern.is_some() => {
            "only text and slugs take a pattern"
        }
        _ => return None,
    };
    Some(cause.into())
}

fn value_fault(slot: &Slot) -> Option<String> {
    let fits = |pattern: Option<Pattern>| {
        slot.default.as_ref().is_none_or(|default| value::is_valid(slot, pattern.as_ref(), default))
    };
    match Pattern::of(slot).map(fits) {
        Err(cause) => Some(cause),
        Ok(false) if slot.r#type == SlotType::Choice && !slot.list => {
            Some("its default must be one of its options, in the same letter case".into())
        }
        Ok(false) => Some("its default is not a value that it can hold".into()),
        Ok(true) => None,
    }
}

fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidArgument, message)
}

fn invalid_slot(slot: &Slot, cause: &str) -> Error {
    invalid(format!("slot `{}`: {cause}", slot.name))
}

fn spelling(text: &str) -> String {
    words(text).into_iter().map(|word| word.key).collect::<Vec<_>>().join(" ")
}
