//! What one piece of text does to one slot.

use serde_json::Value;

use super::Slot;
use crate::limits;

#[derive(Debug, Default)]
pub(crate) struct Change {
    pub slot: usize,
    /// The valid values in the text.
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
    pub(super) fn to(slot: usize) -> Self {
        Self { slot, ..Self::default() }
    }

    pub(super) fn adding(self) -> Self {
        Self { adds: true, ..self }
    }

    pub(super) fn removing(self) -> Self {
        Self { removed: self.items, ..Self::to(self.slot) }
    }

    pub(super) fn is_refused(&self) -> bool {
        self.fault.is_some() && self.items.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.fault.is_none() && self.items.is_empty() && self.removed.is_empty() && !self.clears
    }

    /// The slot's value after the change.
    pub fn apply(&self, slot: &Slot, current: Option<&Value>) -> Option<Value> {
        let keeps = !self.clears && (self.items.is_empty() || (self.adds && slot.list));
        let mut items = current.filter(|_| keeps).map_or(&[][..], items_of).to_vec();
        for item in &self.items {
            if items.len() < limits::SLOT_ITEMS && !items.contains(item) {
                items.push(item.clone());
            }
        }
        items.retain(|item| !self.removed.contains(item));
        if slot.list && !items.is_empty() { Some(items.into()) } else { items.pop() }
    }
}

pub(crate) fn items_of(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
