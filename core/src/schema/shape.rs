//! What a compiled schema is made of. Shapes refer to each other by index, so a schema may refer to itself.

use serde_json::Value;

use super::rule::Rule;

pub(crate) type ShapeId = usize;

/// The shape of `{}`, which takes anything.
pub(crate) const ANY: ShapeId = 0;

#[derive(Debug, Clone, Default)]
pub(crate) struct Shape {
    pub kind: Kind,
    pub is_nullable: bool,
    pub rules: Vec<Rule>,
}

#[derive(Debug, Clone, Default)]
pub(crate) enum Kind {
    #[default]
    Any,
    Text(TextKind),
    Number {
        is_whole: bool,
    },
    /// An enum, a constant or a boolean.
    Choice(Vec<Choice>),
    /// A tuple has `first` items with shapes of their own.
    List {
        first: Vec<ShapeId>,
        rest: ShapeId,
    },
    Object(Object),
    /// No branch is itself a union. With no branch at all it takes nothing, or only null.
    Union {
        branches: Vec<ShapeId>,
        is_exclusive: bool,
    },
}

#[derive(Debug, Clone)]
pub(crate) struct Choice {
    pub value: Value,
    /// How it is written, and then its synonyms.
    pub names: Vec<String>,
}

#[derive(Debug, Clone)]
pub(crate) struct Object {
    pub fields: Vec<Field>,
    /// The shape of what stands under any other key, if there may be one.
    pub others: Option<ShapeId>,
    /// The shape of such a key.
    pub keys: ShapeId,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Field {
    pub name: String,
    pub shape: ShapeId,
    pub is_required: bool,
    pub default: Option<Value>,
    pub description: String,
    pub hints: Hints,
}

/// What only a built-in schema can say about a field. `data/records.yaml` explains each.
#[derive(Debug, Clone, Default)]
pub(crate) struct Hints {
    pub aliases: Vec<String>,
    pub stems: Vec<String>,
    pub is_lenient: bool,
    pub is_vital: bool,
}

names! {
    /// What a text holds. That decides where it ends, and what is a template's blank in it.
    pub(crate) enum TextKind {
        /// Anything: the text of a host's schema.
        Open = "open",
        Prose = "prose",
        /// Prose that the record stands or falls with. If it ends the reply, it must be a full sentence.
        Statement = "statement",
        /// A statement, or a list of them, which becomes a Markdown list.
        Statements = "statements",
        /// A keyword or a component. It is only a hint, so a doubt about its end is only a warning.
        Name = "name",
        Path = "path",
        /// Text that may look like anything, even a blank.
        Verbatim = "verbatim",
        /// The same, but if it ends the reply, it must be a full sentence.
        Sentence = "sentence",
        /// A person's answer. A bare yes or no needs no full stop to look whole.
        Answer = "answer",
        /// The model's copy of the request's id, over which the host's wins.
        Id = "id",
        /// The same for the request.
        Request = "request",
    }
}

impl Object {
    /// Whether its keys are data, as in a map from names to scores.
    pub fn is_map(&self) -> bool {
        self.others.is_some_and(|others| others != ANY || self.fields.is_empty())
    }

    /// The field that says what the object is about: its first required one.
    pub fn lead(&self) -> Option<&Field> {
        self.fields.iter().find(|field| field.is_required)
    }
}
