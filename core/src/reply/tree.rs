//! A reply's structure. Scalars stay text until a schema says what they are.

use std::borrow::Cow;

use super::scalar::{End, Scalar};

/// A key as it was written, and its value. A map may repeat a key.
pub(crate) type Entry<'a> = (Cow<'a, str>, Node<'a>);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Node<'a> {
    Scalar(Scalar<'a>),
    /// A collection keeps its source, as `[WIP]` and `TypeError: undefined` may be meant as text.
    List {
        items: Vec<Node<'a>>,
        source: &'a str,
    },
    Map {
        entries: Vec<Entry<'a>>,
        source: &'a str,
    },
    /// The place where the reply breaks off.
    Cut,
}

impl<'a> Node<'a> {
    /// Whether the reply breaks off inside this node.
    pub fn is_cut(&self) -> bool {
        match self {
            Self::Scalar(_) => false,
            Self::List { items, .. } => items.last().is_some_and(Self::is_cut),
            Self::Map { entries, .. } => entries.last().is_some_and(|(_, node)| node.is_cut()),
            Self::Cut => true,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Scalar(scalar) if scalar.is_null())
    }

    /// Whether the node is empty, but text follows that may be its value.
    pub fn is_unread(&self) -> bool {
        matches!(self, Self::Scalar(scalar) if scalar.is_absent() && scalar.end == End::Unsure)
    }

    /// The scalar that was written last.
    pub fn last(&self) -> Option<&Scalar<'a>> {
        match self {
            Self::Scalar(scalar) => Some(scalar),
            Self::List { items, .. } => items.last()?.last(),
            Self::Map { entries, .. } => entries.last()?.1.last(),
            Self::Cut => None,
        }
    }

    /// Has `change` see the entries of this map and of each map under its keys.
    pub fn each_map(&mut self, change: &mut impl FnMut(&mut Vec<Entry<'a>>)) {
        if let Self::Map { entries, .. } = self {
            change(entries);
            entries.iter_mut().for_each(|(_, node)| node.each_map(change));
        }
    }

    /// The leaf that was written last.
    pub fn last_mut(&mut self) -> Option<&mut Self> {
        match self {
            Self::List { items, .. } => items.last_mut()?.last_mut(),
            Self::Map { entries, .. } => entries.last_mut()?.1.last_mut(),
            leaf => Some(leaf),
        }
    }

    /// Notes that text follows the node, which may be the value that its last key lacks.
    pub fn doubt_empty_end(&mut self) {
        if let Some(Self::Scalar(last)) = self.last_mut()
            && last.is_absent()
        {
            last.end = End::Unsure;
        }
    }

    /// The node as plain data, for a field that has no schema.
    pub fn to_json(&self) -> serde_json::Value {
        match self {
            Self::Scalar(scalar) => scalar.to_json(),
            Self::List { items, .. } => {
                items.iter().filter(|item| **item != Self::Cut).map(Self::to_json).collect()
            }
            Self::Map { entries, .. } => entries
                .iter()
                .filter(|(_, node)| *node != Self::Cut)
                .map(|(key, node)| (key.to_string(), node.to_json()))
                .collect(),
            Self::Cut => serde_json::Value::Null,
        }
    }
}

/// The field names of a format, at every depth. They tell a key from prose that has a colon in it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Keys<'k>(pub &'k [&'k str]);

impl Keys<'_> {
    pub fn has(self, key: &str) -> bool {
        self.0.iter().any(|name| same_name(name, key))
    }

    /// Whether the key is a field, or is styled like one that the model made up. With no fields, any is.
    pub(super) fn looks_like_field(self, key: &str) -> bool {
        key.starts_with(|c: char| c.is_ascii_lowercase()) && !key.contains(' ')
            || self.has(key)
            || self.0.is_empty()
    }

    /// Whether the word is the start of a field's name.
    pub(super) fn has_prefix(self, word: &str) -> bool {
        self.0.iter().any(|name| starts_name(word, name))
    }
}

/// The letters and digits of a name, in lower case.
pub(crate) fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}

/// Whether two names differ only in case and separators, like `requestId` and `Request ID`.
pub(crate) fn same_name(a: &str, b: &str) -> bool {
    let differ_at_once = a
        .bytes()
        .zip(b.bytes())
        .next()
        .is_some_and(|(a, b)| a.is_ascii_lowercase() && b.is_ascii_lowercase() && a != b);
    !differ_at_once && (a == b || letters(a).next().is_some() && letters(a).eq(letters(b)))
}

pub(crate) fn starts_name(start: &str, name: &str) -> bool {
    let mut name = letters(name);
    letters(start).next().is_some() && letters(start).all(|c| name.next() == Some(c))
}
