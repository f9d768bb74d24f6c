//! The values of a form so far, and what is still to be asked.

use serde_json::{Map, Value};

use crate::form::{Aside, Change, Form, Slot};

stored! {
    #[derive(Default)]
    pub(super) struct Draft {
        pub values: Map<String, Value>,
        doubts: Vec<Doubt>,
    }

    /// A slot to ask for again though it may hold something, because what was last given for it was invalid.
    struct Doubt {
        slot: String,
        /// Part of a list was valid, and the next answer adds to that.
        is_partial: bool,
    }

    /// What a message has done so far.
    #[derive(Default)]
    pub(super) struct MessageResult {
        pub message: String,
        pub changed: Vec<String>,
        pub faults: Vec<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub aside: Option<Aside>,
    }
}

impl Draft {
    pub fn new(form: &Form) -> Self {
        let default = |slot: &Slot| Some((slot.name.clone(), slot.default.clone()?));
        Self { values: form.slots.iter().filter_map(default).collect(), doubts: Vec::new() }
    }

    /// Tells whether the slot has changed, or is no longer in doubt.
    pub fn apply(&mut self, slot: &Slot, mut change: Change) -> bool {
        let doubt = self.doubts.extract_if(.., |doubt| doubt.slot == slot.name).next();
        change.adds |= doubt.as_ref().is_some_and(|doubt| doubt.is_partial);
        if change.fault.is_some() && !slot.optional {
            let is_partial = slot.list && (change.adds || !change.items.is_empty());
            self.doubts.push(Doubt { slot: slot.name.clone(), is_partial });
        }
        let before = self.values.get(&slot.name);
        let after = change.apply(slot, before).or_else(|| slot.default.clone());
        let has_changed = after.as_ref() != before || (doubt.is_some() && change.fault.is_none());
        match after {
            Some(value) => self.values.insert(slot.name.clone(), value),
            None => self.values.shift_remove(&slot.name),
        };
        has_changed
    }

    pub fn has_doubts(&self) -> bool {
        !self.doubts.is_empty()
    }

    /// Lets the doubted slots that hold something stand, and returns their names.
    pub fn settle(&mut self) -> Vec<String> {
        let filled = self.doubts.extract_if(.., |doubt| self.values.contains_key(&doubt.slot));
        filled.map(|doubt| doubt.slot).collect()
    }

    /// The lowest group that lacks a value, with whatever was refused; or all that is missing.
    pub fn next_slots(&self, form: &Form, all_at_once: bool) -> Vec<String> {
        let is_doubted = |slot: &Slot| self.doubts.iter().any(|doubt| doubt.slot == slot.name);
        let is_empty = |slot: &Slot| !slot.optional && !self.values.contains_key(&slot.name);
        let missing = form.slots.iter().filter(|slot| is_doubted(slot) || is_empty(slot));
        let group = |slot: &Slot| slot.group.unwrap_or(u32::MAX);
        let first = missing.clone().map(group).min();
        missing
            .filter(|slot| all_at_once || Some(group(slot)) == first || is_doubted(slot))
            .map(|slot| slot.name.clone())
            .collect()
    }
}
