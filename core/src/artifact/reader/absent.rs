//! Where the value of an absent field may have gone. If it may be anywhere, the default would be a guess.

use super::notes::Path;
use crate::reply::{Entry, Node, Style, letters, same_name};
use crate::schema::{Field, Kind, Schema, TextKind};

/// Whether it may be under a key that is no field.
pub(super) fn is_under(schema: &Schema, absent: &Field, (key, node): &Entry) -> bool {
    let is_empty = node.is_null() && !node.is_unread() || node.is_cut();
    key != "extra"
        && !is_empty
        && (resembles(key, absent)
            || hides(node, &absent.name)
            || is_choice_of(schema, absent, node))
}

/// Whether it may be in another field's text. A person's request may hold anything.
pub(super) fn is_in_text(
    schema: &Schema,
    absent: &Field,
    other: &Field,
    node: &Node,
    path: Path,
) -> bool {
    // One of our questions may say `(blocking)` in its text.
    let is_our_item = schema.is_built_in() && matches!(path, Path::Index(..));
    let is_mentioned = |choice: &str| {
        absent.default.as_ref().is_some_and(|it| it != choice)
            && node.last().is_some_and(|it| it.text.to_lowercase().contains(choice))
    };
    matches!(schema.shape(other.shape).kind, Kind::Text(kind) if kind != TextKind::Request)
        && (hides(node, &absent.name) || is_our_item && choices(schema, absent).any(is_mentioned))
}

/// Whether an unknown key is one that the object before it lacks, and may have lost its indent.
pub(super) fn has_lost(schema: &Schema, before: &Field, node: &Node, key: &str) -> bool {
    let last = match node {
        Node::List { source, .. } | Node::Map { source, .. } if source.starts_with(['[', '{']) => {
            return false;
        }
        Node::List { items, .. } => items.last().unwrap_or(node),
        _ => node,
    };
    let object = schema.items(before.shape).unwrap_or(before.shape);
    !schema.is_built_in()
        && schema.fields(object).any(|field| field.name == key)
        && !hides(last, key)
}

/// Whether the node is a choice of a field that has a default, as in `type: blocking` for `priority`.
pub(super) fn is_choice_of(schema: &Schema, field: &Field, node: &Node) -> bool {
    field.default.is_some()
        && matches!(node, Node::Scalar(it) if choices(schema, field).any(|choice| choice == it.token()))
}

fn choices<'s>(schema: &'s Schema, field: &Field) -> impl Iterator<Item = &'s str> {
    schema.choices(field.shape).iter().filter_map(|choice| choice.value.as_str())
}

/// Whether an unknown key may be meant for the field, as `questions_for_the_user` for `questions`.
fn resembles(key: &str, field: &Field) -> bool {
    // A key of many words is a sentence that ends in a colon.
    let is_sentence = key.split(' ').count() > 2;
    let (key, name): (String, String) = (letters(key).collect(), letters(&field.name).collect());
    let shares_name =
        key.len().min(name.len()) >= 4 && (key.contains(&name) || name.ends_with(&key));
    !is_sentence && (shares_name || field.hints.stems.iter().any(|stem| key.contains(stem)))
}

/// Whether wrong indentation may have put a key of this name inside the node.
fn hides(node: &Node, name: &str) -> bool {
    match node {
        Node::Map { entries, .. } => {
            entries.iter().any(|(key, node)| same_name(key, name) || hides(node, name))
        }
        Node::List { items, .. } => items.iter().any(|item| hides(item, name)),
        // `priority: low` may be a line of the text, but `remaining_questions:` is not.
        Node::Scalar(scalar) if scalar.style == Style::Block => {
            let mut lines = scalar.text.lines().filter_map(|line| line.split_once(':'));
            lines.any(|(key, value)| key == name && (name.contains('_') || value.is_empty()))
        }
        _ => false,
    }
}
