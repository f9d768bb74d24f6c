//! Settles one field of an object: its value, its default, or why it has neither.

use serde_json::Value;

use super::absent;
use super::notes::{Notes, Path};
use super::typer::Typer;
use crate::reply::{Entry, Node};
use crate::schema::Field;
use crate::types::{Problem, ProblemCode};

impl Typer<'_> {
    /// A field's value, from all the entries that are for it.
    pub fn field<'e, 'a: 'e>(
        &mut self,
        field: &Field,
        entries: impl Iterator<Item = &'e Entry<'a>>,
        path: Path,
    ) -> Option<Value> {
        let (problems, cuts) = (self.notes.problems.len(), self.notes.cuts.len());
        let mut value = None;
        for (key, node) in entries {
            if *key != field.name {
                self.notes.repair(
                    ProblemCode::Spelling,
                    path,
                    format!("the key is written `{key}`"),
                );
            }
            if node.is_null()
                && !node.is_unread()
                && !field.is_required
                && !self.schema.is_nullable(field.shape)
            {
                continue;
            }
            let next = if field.hints.is_lenient {
                self.lenient(node, field, path)
            } else {
                self.value(node, field.shape, path)
            };
            match &value {
                None => value = Some(next),
                Some(first) if *first == next => {
                    self.notes.repair(ProblemCode::Duplicate, path, "the key is repeated")
                }
                Some(_) => {
                    return self.notes.fail(
                        ProblemCode::Conflict,
                        path,
                        "it has two different values",
                    );
                }
            }
        }
        match (value.flatten(), &field.default) {
            (Some(value), _) => Some(value),
            _ if self.notes.problems.len() > problems => None,
            // A value that was cut off might not have been the default.
            (None, Some(_)) if self.notes.cuts.len() > cuts => {
                self.notes.fail(ProblemCode::Missing, path, "its value is lost")
            }
            (None, Some(default)) if !field.is_required => {
                self.spend(default.to_string().len())?;
                Some(default.clone())
            }
            _ if field.is_required => self.notes.fail(ProblemCode::Missing, path, "it is required"),
            _ => None,
        }
    }

    /// A field that the record can do without: an invalid value costs only itself.
    fn lenient(&mut self, node: &Node, field: &Field, path: Path) -> Option<Value> {
        let (value, mut notes) = self.attempt(|typer| typer.value(node, field.shape, path));
        // A question's priority that has lost its indent would leave that question optional.
        let schema = self.schema;
        let nested = schema
            .fields(schema.root())
            .filter_map(|it| schema.items(it.shape))
            .flat_map(|it| schema.fields(it));
        let is_misplaced = || {
            nested
                .filter(|it| it.name == field.name)
                .any(|it| absent::is_choice_of(schema, it, node))
        };
        // A template's choices or a cut number put the whole record in doubt.
        let is_fatal = |it: &Problem| {
            matches!(it.code, ProblemCode::Placeholder | ProblemCode::Truncated)
                && schema.items(field.shape).is_none()
        };
        let is_dropped = !notes.problems.is_empty();
        if is_dropped && !notes.problems.iter().any(is_fatal) && !is_misplaced() {
            notes = Notes { warnings: notes.problems, cuts: notes.cuts, ..Notes::default() };
        }
        self.notes.absorb(notes);
        value.filter(|_| !is_dropped)
    }
}
