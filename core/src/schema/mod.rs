//! A JSON Schema, compiled into the shapes that guide the reading of a reply.

mod compile;
mod pattern;
mod rule;
mod shape;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use crate::error::{Error, ErrorKind, Result};
use crate::{decode, limits, yaml};
pub(crate) use rule::Rule;
pub(crate) use shape::{ANY, Choice, Field, Kind, Object, Shape, ShapeId, TextKind};

/// A compiled JSON Schema. It is immutable, so one can serve every thread.
///
/// ```
/// use clarigate::Schema;
/// use serde_json::json;
///
/// let schema = Schema::new(&json!({
///     "type": "object",
///     "properties": {"python": {"type": "string"}, "tested": {"type": "boolean"}},
///     "required": ["python", "tested"],
/// }))?;
/// let parsed = clarigate::parse_record(&schema, &"Sure!\npython: 3.10\nTested: No\n".into())?;
/// assert_eq!(parsed.value(), Some(&json!({"python": "3.10", "tested": false})));
/// # Ok::<(), clarigate::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Schema {
    shapes: Vec<Shape>,
    root: ShapeId,
    /// The name of every field at every depth, and the aliases of those at the top.
    keys: Vec<String>,
    is_built_in: bool,
    source: Value,
}

impl Schema {
    /// Compiles the JSON Schema of an object or a list. A keyword that Clarigate would not enforce
    /// is an error.
    pub fn new(schema: &Value) -> Result<Self> {
        limits::check("the schema", schema.to_string().len(), limits::TEXT_BYTES)?;
        Self::compile(schema.clone(), false)
    }

    /// Compiles a JSON Schema that is given as JSON or YAML text.
    pub fn from_text(text: &str) -> Result<Self> {
        limits::check("the schema", text.len(), limits::TEXT_BYTES)?;
        match decode::without_bom(text).trim_start().starts_with('{') {
            true => Self::new(&decode::parse(text, ErrorKind::InvalidArgument)?),
            false => yaml::read(text, ErrorKind::InvalidArgument, |schema| Self::new(&schema)),
        }
    }

    /// One of the schemas in `data/records.yaml`.
    pub(crate) fn built_in(name: &str) -> Self {
        yaml::read(include_str!("../../data/records.yaml"), ErrorKind::InvalidConfig, Ok)
            .and_then(|mut schemas| Self::compile(schemas[name].take(), true))
            .expect("the built-in schemas compile")
    }

    fn compile(source: Value, is_built_in: bool) -> Result<Self> {
        let (shapes, root) = compile::shapes(&source, is_built_in)?;
        let mut schema = Self { shapes, root, keys: Vec::new(), is_built_in, source };
        let is_collection = |it: &Shape| matches!(it.kind, Kind::Object(_) | Kind::List { .. });
        if !schema.branches(root).any(is_collection) {
            let message = "the schema must describe an object or a list";
            return Err(Error::new(ErrorKind::InvalidArgument, message));
        }
        let objects = (0..schema.shapes.len()).filter_map(|id| schema.object(id));
        let names = objects.flat_map(|object| &object.fields).map(|field| &field.name);
        let aliases = schema.fields(root).flat_map(|field| &field.hints.aliases);
        let mut keys: Vec<String> = names.chain(aliases).cloned().collect();
        keys.sort_unstable();
        keys.dedup();
        schema.keys = keys;
        Ok(schema)
    }

    pub(crate) fn root(&self) -> ShapeId {
        self.root
    }

    pub(crate) fn keys(&self) -> &[String] {
        &self.keys
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.is_built_in
    }

    pub(crate) fn source(&self) -> &Value {
        &self.source
    }

    /// The shape itself, or for a reference or a nullable type, the one that it stands for.
    pub(crate) fn shape(&self, id: ShapeId) -> &Shape {
        match &self.shapes[id].kind {
            Kind::Union { branches, .. } if branches.len() == 1 => &self.shapes[branches[0]],
            _ => &self.shapes[id],
        }
    }

    pub(crate) fn is_nullable(&self, id: ShapeId) -> bool {
        self.shapes[id].is_nullable
    }

    /// Each shape that a value may take.
    pub(crate) fn branches(&self, id: ShapeId) -> impl Iterator<Item = &Shape> {
        let (branches, own) = match &self.shapes[id].kind {
            Kind::Union { branches, .. } => (&branches[..], None),
            _ => (&[][..], Some(id)),
        };
        branches.iter().copied().chain(own).map(|id| &self.shapes[id])
    }

    pub(crate) fn object(&self, id: ShapeId) -> Option<&Object> {
        if let Kind::Object(object) = &self.shape(id).kind { Some(object) } else { None }
    }

    /// The shape of a list's items.
    pub(crate) fn items(&self, id: ShapeId) -> Option<ShapeId> {
        if let Kind::List { rest, .. } = self.shape(id).kind { Some(rest) } else { None }
    }

    /// The choices of an enum, and none for any other shape.
    pub(crate) fn choices(&self, id: ShapeId) -> &[Choice] {
        if let Kind::Choice(choices) = &self.shape(id).kind { choices } else { &[] }
    }

    /// Each object that a value may be.
    pub(crate) fn objects(&self, id: ShapeId) -> impl Iterator<Item = &Object> {
        self.branches(id)
            .filter_map(|it| if let Kind::Object(it) = &it.kind { Some(it) } else { None })
    }

    pub(crate) fn fields(&self, id: ShapeId) -> impl Iterator<Item = &Field> {
        self.objects(id).flat_map(|object| &object.fields)
    }
}

thread_local! {
    /// The schemas compiled lately, so that a binding can pass its own with each call. They are kept
    /// by their text, with the last one used at the end.
    static RECENT: RefCell<Vec<(String, Rc<Schema>)>> = const { RefCell::new(Vec::new()) };
}

/// The compiled form of a schema that is given as an object, or as JSON or YAML text.
pub(crate) fn compiled(source: Value) -> Result<Rc<Schema>> {
    let text = match source {
        Value::String(text) => text,
        schema => schema.to_string(),
    };
    RECENT.with_borrow_mut(|recent| {
        let schema = match recent.iter().rposition(|(known, _)| *known == text) {
            Some(index) => recent.remove(index).1,
            None => Rc::new(Schema::from_text(&text)?),
        };
        if recent.len() == limits::RECENT_SCHEMAS {
            recent.remove(0);
        }
        recent.push((text, Rc::clone(&schema)));
        Ok(schema)
    })
}
