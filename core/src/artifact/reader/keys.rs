//! Which field a key is for, however it is spelt.

use crate::reply::{Entry, letters, same_name};
use crate::schema::{Field, Object};

pub(super) fn is_named(field: &Field, key: &str) -> bool {
    same_name(&field.name, key) || field.hints.aliases.iter().any(|alias| same_name(alias, key))
}

/// The index of each entry's field. A key in the exact spelling keeps out aliases and typos.
pub(super) fn assign(object: &Object, entries: &[Entry]) -> Vec<Option<usize>> {
    let fields = &object.fields;
    let spelt = |(key, _): &Entry| {
        let exact = fields.iter().position(|field| field.name == *key);
        exact.or_else(|| fields.iter().position(|field| same_name(&field.name, key)))
    };
    let mut assigned: Vec<_> = entries.iter().map(spelt).collect();
    for (index, field) in fields.iter().enumerate() {
        if object.is_map() || !assigned.contains(&None) || assigned.contains(&Some(index)) {
            continue;
        }
        for ((key, _), slot) in entries.iter().zip(&mut assigned) {
            if slot.is_none() && (is_named(field, key) || is_typo(key, &field.name)) {
                *slot = Some(index);
            }
        }
    }
    assigned
}

/// `prioirty` is a typo, but `address2` is not one of `address1`.
fn is_typo(key: &str, name: &str) -> bool {
    let (key, name): (String, String) = (letters(key).collect(), letters(name).collect());
    name.len() >= 8
        && key.len().abs_diff(name.len()) <= 1
        && key.chars().chain(name.chars()).all(char::is_alphabetic)
        && key.chars().next() == name.chars().next()
        && strsim::osa_distance(&key, &name) == 1
}

/// Splits a map wherever its leading key comes again with another value, as it does when two
/// items have no dash between them.
pub(super) fn runs<'e, 'a>(
    entries: &'e [Entry<'a>],
    is_leading: impl Fn(&str) -> bool,
) -> Vec<&'e [Entry<'a>]> {
    let (mut runs, mut start) = (Vec::new(), 0);
    let mut lead = entries.iter().find(|(key, node)| is_leading(key) && !node.is_null());
    for (at, entry) in entries.iter().enumerate() {
        if lead.is_some_and(|lead| entry.0 == lead.0 && entry.1 != lead.1) && !entry.1.is_null() {
            runs.push(&entries[start..at]);
            (start, lead) = (at, Some(entry));
        }
    }
    runs.push(&entries[start..]);
    runs
}
