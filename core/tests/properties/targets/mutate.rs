//! Changes that keep most of an input's form, and so reach further than random bytes do.

use fastrand::Rng;
use serde_json::{Value, json};

/// Syntax, and characters that trip slicing or change their length with their case.
const MARKS: &str =
    "\n \t:,.?-#*`'\"\\|{}[]<>&!1é İß—“”👍\u{a0}\u{301}\u{200b}\u{2028}\u{feff}\r\0";

/// Replaces a short stretch of the text with nothing, a mark or a stretch of the donor.
pub fn splice(text: &str, donor: &str, rng: &mut Rng) -> Option<String> {
    let (head, _, tail) = cut(text, 8, rng);
    let middle = match rng.u8(..3) {
        0 => String::new(),
        1 => rng.choice(Vec::from_iter(MARKS.chars()))?.to_string(),
        _ => cut(donor, 60, rng).1,
    };
    Some(head + &middle + &tail)
}

fn cut(text: &str, most: usize, rng: &mut Rng) -> (String, String, String) {
    let start = rng.usize(..=text.chars().count());
    let mut chars = text.chars();
    let head = chars.by_ref().take(start).collect();
    let middle = chars.by_ref().take(rng.usize(..most)).collect();
    (head, middle, chars.collect())
}

/// Replaces one value in a JSON text with an extreme one, or with the donor's at the same place.
pub fn graft(text: &str, donor: &str, rng: &mut Rng) -> Option<String> {
    let mut root: Value = serde_json::from_str(text).ok()?;
    let donor: Value = serde_json::from_str(donor).ok()?;
    let pointer = rng.choice(pointers(&root, String::new()))?;
    let value = root.pointer_mut(&pointer)?;
    *value = match (donor.pointer(&pointer), &*value) {
        (Some(other), _) if other != value && rng.bool() => other.clone(),
        (_, Value::Bool(flag)) => json!(!flag),
        (_, Value::Number(_)) => json!(rng.choice([0, 1, 9, 255, u32::MAX.into(), u64::MAX])?),
        (_, Value::String(text)) => {
            json!(splice(text, "", rng).filter(|_| rng.bool()).unwrap_or_default())
        }
        (_, Value::Array(items)) if rng.bool() => json!(items[..rng.usize(..=items.len())]),
        (_, Value::Array(items)) => json!([&items[..], items].concat()),
        _ => Value::Null,
    };
    Some(root.to_string())
}

fn pointers(value: &Value, at: String) -> Vec<String> {
    let below = |key: &dyn std::fmt::Display, child| pointers(child, format!("{at}/{key}"));
    let mut all: Vec<_> = match value {
        Value::Array(items) => {
            items.iter().enumerate().flat_map(|(i, item)| below(&i, item)).collect()
        }
        Value::Object(fields) => fields.iter().flat_map(|(key, field)| below(key, field)).collect(),
        _ => Vec::new(),
    };
    all.push(at);
    all
}
