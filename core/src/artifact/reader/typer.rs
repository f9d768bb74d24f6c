//! Gives a node the shape that the schema has for it, and notes each liberty that this takes.

use std::mem::{discriminant, replace, take};

use serde_json::Value;

use super::keys::is_named;
use super::notes::{Notes, Path};
use super::text;
use super::token::{self, says_nothing};
use crate::artifact::parsed::Reply;
use crate::reply::{End, Node, Scalar, Style};
use crate::schema::{Field, Kind, Object, Schema, Shape, ShapeId, TextKind};
use crate::types::ProblemCode;

pub(super) struct Typer<'s> {
    pub schema: &'s Schema,
    pub reply: &'s Reply,
    pub notes: Notes,
    /// How many more steps it may take. Unions within unions multiply them.
    pub steps: usize,
}

impl Typer<'_> {
    /// Runs a reading, and gives back its notes in place of keeping them.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> (T, Notes) {
        let outer = take(&mut self.notes);
        let value = read(self);
        (value, replace(&mut self.notes, outer))
    }

    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps);
        (self.steps > 0).then_some(())
    }

    /// `None` means that a problem or a cut has been noted, or that the steps are used up.
    pub fn value(&mut self, node: &Node, id: ShapeId, path: Path) -> Option<Value> {
        self.spend(1)?;
        let (shape, is_nullable) = (self.schema.shape(id), self.schema.is_nullable(id));
        match node {
            Node::Cut => self.notes.cut(path),
            _ if node.is_unread() => self.notes.fail(
                ProblemCode::Syntax,
                path,
                "the text after its key can't be read as its value",
            ),
            _ if node.is_null() && is_nullable => Some(Value::Null),
            _ if node.is_null() && self.schema.items(id).is_none() => {
                self.notes.fail(ProblemCode::Missing, path, "it must have a value")
            }
            _ if is_nullable && says_nothing(node) => {
                let (value, mut notes) = self.attempt(|typer| typer.shaped(node, shape, path));
                if value.is_none() && notes.cuts.is_empty() {
                    notes = Notes::default();
                    notes.repair(ProblemCode::Spelling, path, "it must be written `null`");
                }
                self.notes.absorb(notes);
                Some(value.unwrap_or_default())
            }
            _ => self.shaped(node, shape, path),
        }
    }

    fn shaped(&mut self, node: &Node, shape: &Shape, path: Path) -> Option<Value> {
        let mut value = match (&shape.kind, node) {
            (Kind::Union { branches, is_exclusive }, _) => {
                self.union(node, branches, *is_exclusive, path)
            }
            (Kind::List { first, rest }, _) => self.list(node, first, *rest, path),
            (Kind::Object(object), Node::Map { entries, source }) if !is_sentence(node, object) => {
                self.object(entries, source.is_empty(), object, path)
            }
            (Kind::Object(object), _) => self.only_field(node, object, path),
            (Kind::Text(kind), _) => self.text(node, *kind, path).map(Value::String),
            _ if node.is_cut() => self.notes.cut(path),
            (Kind::Any, _) => Some(node.to_json()),
            (Kind::Choice(choices), _) => token::choice(node, choices, path, &mut self.notes),
            (Kind::Number { is_whole }, Node::Scalar(scalar)) => {
                token::number(scalar, *is_whole, &shape.rules, path, &mut self.notes)
            }
            (Kind::Number { .. }, _) => self.notes.invalid(path, "be a number"),
        }?;
        let is_quoted = matches!(node, Node::Scalar(it) if it.style != Style::Plain);
        if self.schema.is_built_in() {
            // Our own numbers are all shares, so 85 is a percentage. 8 might be out of ten.
            if let Some(percent) = value.as_f64().filter(|it| *it > 10.0) {
                self.notes.repair(ProblemCode::Shape, path, "it must be a number from 0 to 1");
                value = (percent / 100.0).into();
            }
        } else if is_quoted && (value.is_number() || value.is_boolean()) {
            self.notes.repair(ProblemCode::Quoting, path, "it must not be in quotes");
        }
        match shape.rules.iter().find(|rule| !rule.holds(&value)) {
            Some(rule) => self.notes.invalid(path, rule),
            None => Some(value),
        }
    }

    /// The host's id or request wins, but the model's copy still shows a template or a cut.
    fn text(&mut self, node: &Node, kind: TextKind, path: Path) -> Option<String> {
        let given = match kind {
            TextKind::Id => self.reply.request_id.as_ref(),
            TextKind::Request => self.reply.request.as_ref(),
            _ => None,
        };
        let Some(given) = given else { return text::text(node, kind, path, &mut self.notes) };
        let copy = node.last().filter(|it| it.text.trim_end() != given.trim_end());
        let is_start = |it: &Scalar| {
            matches!(it.end, End::Last | End::Unclosed) && given.starts_with(it.text.trim_end())
        };
        if node.is_cut() || copy.is_some_and(is_start) {
            return self.notes.cut(path);
        }
        if kind == TextKind::Id && copy.is_some() {
            let (_, notes) = self.attempt(|typer| text::text(node, kind, path, &mut typer.notes));
            self.notes.problems.extend(
                notes.problems.into_iter().filter(|it| it.code == ProblemCode::Placeholder),
            );
        }
        Some(given.clone())
    }

    /// The branch that takes the fewest liberties. A tag rules out all branches but its own.
    fn union(
        &mut self,
        node: &Node,
        branches: &[ShapeId],
        is_exclusive: bool,
        path: Path,
    ) -> Option<Value> {
        let schema = self.schema;
        let tags: Vec<_> = branches.iter().map(|&id| wrong_tag(schema, node, id)).collect();
        if let Some(Some(first)) = tags.first().filter(|_| tags.iter().all(Option::is_some)) {
            let choices = tags.iter().flatten().flat_map(|tag| schema.choices(tag.shape));
            return self.notes.fail(
                ProblemCode::Invalid,
                Path::Key(&path, &first.name),
                token::must_be_one_of(choices),
            );
        }
        self.spend(branches.len())?;
        let written = if let Node::Scalar(_) = node { node.to_json() } else { Value::Null };
        let mut readings = Vec::new();
        for (&id, _) in branches.iter().zip(tags).filter(|(_, tag)| tag.is_none()) {
            let (value, notes) = self.attempt(|typer| typer.shaped(node, schema.shape(id), path));
            let is_other_kind = matches!(node, Node::Map { .. }) != schema.object(id).is_some()
                || matches!(node, Node::List { .. }) != schema.items(id).is_some();
            let is_retyped =
                value.as_ref().is_some_and(|it| discriminant(it) != discriminant(&written));
            let fails = value.is_none() || !notes.problems.is_empty();
            let liberties = notes.problems.len() + notes.repairs.len() + notes.strangers.len();
            readings.push(((fails, is_other_kind, liberties, is_retyped), value, notes));
        }
        readings.sort_by_key(|reading| reading.0);
        if is_exclusive
            && matches!(&readings[..], [(best @ (false, ..), ..), (next, ..), ..] if best == next)
        {
            return self.notes.fail(
                ProblemCode::Conflict,
                path,
                "it fits more than one of its forms",
            );
        }
        let Some((_, value, notes)) = readings.into_iter().next() else {
            return self.notes.invalid(path, "be left out");
        };
        self.notes.absorb(notes);
        value
    }
}

/// The object's field with one fixed value, if the node has another value for it.
fn wrong_tag<'s>(schema: &'s Schema, node: &Node, id: ShapeId) -> Option<&'s Field> {
    let Node::Map { entries, .. } = node else { return None };
    schema.fields(id).find(|field| {
        let tag = schema.choices(field.shape);
        let differs = |node: &Node| {
            !node.is_null()
                && !node.is_cut()
                && token::choice(node, tag, Path::Root, &mut Notes::default()).is_none()
        };
        tag.len() == 1 && entries.iter().any(|(key, node)| is_named(field, key) && differs(node))
    })
}

/// Whether a map is only text with a colon in it, like `Which format: CSV or Excel?`.
fn is_sentence(node: &Node, object: &Object) -> bool {
    let Node::Map { entries, source } = node else { return false };
    let is_words = |key: &str| key.contains([' ', '?']) || key.starts_with(char::is_uppercase);
    matches!(&entries[..], [(key, _)] if is_words(key) && !object.fields.iter().any(|it| is_named(it, key)))
        && !object.is_map()
        && !source.starts_with('{')
        && text::as_text(node).is_some_and(|text| !text.is_empty())
}
