//! Types a node as an object: its fields, the fields that it lacks, and the keys that are no field.

use serde_json::{Map, Value};

use super::notes::Path;
use super::typer::Typer;
use super::{absent, keys};
use crate::reply::{Entry, Node, Scalar, Style, same_name};
use crate::schema::{ANY, Field, Kind, Object, ShapeId, TextKind};
use crate::types::{Problem, ProblemCode};

impl Typer<'_> {
    /// An item that is only text, where an object with one required field belongs.
    pub fn only_field(&mut self, node: &Node, object: &Object, path: Path) -> Option<Value> {
        let is_only = object.fields.iter().filter(|field| field.is_required).count() == 1;
        let is_text = |field: &&Field| matches!(self.schema.shape(field.shape).kind, Kind::Text(_));
        let Some(field) =
            object.lead().filter(is_text).filter(|_| is_only && matches!(path, Path::Index(..)))
        else {
            return self.notes.invalid(path, "be an object");
        };
        // An outcome may give its questions and their options either way.
        if !matches!(
            self.schema.shape(field.shape).kind,
            Kind::Text(TextKind::Verbatim | TextKind::Sentence)
        ) {
            self.notes.repair(ProblemCode::Shape, path, "it must be an object");
        }
        self.object(&[(field.name.as_str().into(), node.clone())], false, object, path)
    }

    /// `among_prose` says that a line such as `Note: …` may have been taken for an entry.
    pub fn object(
        &mut self,
        entries: &[Entry],
        among_prose: bool,
        object: &Object,
        path: Path,
    ) -> Option<Value> {
        self.spend(object.fields.len() * entries.len())?;
        let assigned = keys::assign(object, entries);
        let under = |field| {
            entries
                .iter()
                .zip(&assigned)
                .filter(move |(_, it)| **it == field)
                .map(|(entry, _)| entry)
        };
        let (problems, strangers) = (self.notes.problems.len(), self.notes.strangers.len());
        let mut values = Map::with_capacity(object.fields.len());
        for (index, field) in object.fields.iter().enumerate() {
            if let Some(value) =
                self.field(field, under(Some(index)), Path::Key(&path, &field.name))
            {
                values.insert(field.name.clone(), value);
            }
        }
        let absent: Vec<_> = (0..object.fields.len())
            .filter(|&it| !assigned.contains(&Some(it)))
            .map(|it| &object.fields[it])
            .collect();
        for field in absent.iter().filter(|field| !field.is_required) {
            let holds = |(entry, index): &(&Entry, &Option<usize>)| match index {
                Some(index) => {
                    absent::is_in_text(self.schema, field, &object.fields[*index], &entry.1, path)
                }
                None => !object.is_map() && absent::is_under(self.schema, field, entry),
            };
            let place = entries.iter().zip(&assigned).find(holds).map(|((key, _), _)| &**key);
            let mut nested = self.notes.strangers[strangers..]
                .iter()
                .filter(|(key, ..)| same_name(key, &field.name));
            if let Some(place) = place.or_else(|| Some(nested.next()?.1.as_str())) {
                let message = format!("it is absent, but may be what stands under `{place}`");
                self.notes.fail::<()>(ProblemCode::Missing, Path::Key(&path, &field.name), message);
            }
        }
        let mut before = None;
        for (entry, index) in entries.iter().zip(&assigned) {
            if let Some(index) = index {
                before = Some((&object.fields[*index], &entry.1));
                continue;
            }
            if let Some((owner, _)) =
                before.filter(|(field, node)| absent::has_lost(self.schema, field, node, &entry.0))
            {
                let message = format!("it may belong under `{}`; indent it", owner.name);
                self.notes.fail::<()>(
                    ProblemCode::Indentation,
                    Path::Key(&path, &entry.0),
                    message,
                );
            }
            let is_words = entry.0.contains(' ') || entry.0.starts_with(char::is_uppercase);
            let is_prose = among_prose && is_words && (!object.is_map() || entry.1.is_null());
            self.stranger(entry, is_prose, object, absent.is_empty(), &mut values, path);
        }
        (self.notes.problems.len() == problems).then_some(values.into())
    }

    /// Whether a key fits `propertyNames` just as it is written.
    fn is_allowed(&mut self, key: &str, shape: ShapeId) -> bool {
        let node = Node::Scalar(Scalar::new(key, "", Style::Single));
        let (read, _) = self.attempt(|typer| typer.value(&node, shape, Path::Root));
        read.is_some_and(|read| !read.is_string() || read == key)
    }

    /// A key that is no field. Where none is allowed, it is left out only if no field is absent.
    fn stranger(
        &mut self,
        (key, node): &Entry,
        is_prose: bool,
        object: &Object,
        is_full: bool,
        values: &mut Map<String, Value>,
        parent: Path,
    ) {
        let path = Path::Key(&parent, key);
        if node.is_cut() {
            self.notes.cut::<()>(parent);
        } else if is_prose && (node.is_null() || !self.schema.is_built_in()) {
            self.notes.repair(
                ProblemCode::StrayText,
                parent,
                format!("the line `{key}:` is left out"),
            );
        } else if self.schema.is_built_in() {
            self.notes.strangers.push((key.to_string(), path.to_string(), node.to_json()));
        } else if let Some(others) = object.others {
            if object.keys != ANY && !self.is_allowed(key, object.keys) {
                self.notes.fail::<()>(ProblemCode::Invalid, path, "the key is not allowed");
            }
            if !object.is_map() {
                self.notes.strangers.push((key.to_string(), path.to_string(), Value::Null));
            }
            if !object.is_map() && !is_full {
                let message = "the schema has no such field, and one of its fields is absent";
                self.notes.warnings.push(Problem::new(
                    ProblemCode::StrayText,
                    path.to_string(),
                    message,
                ));
            }
            let Some(value) = self.value(node, others, path) else { return };
            if values.insert(key.to_string(), value.clone()).is_some_and(|first| first != value) {
                self.notes.fail::<()>(ProblemCode::Conflict, path, "it has two different values");
            }
        } else if is_full {
            self.notes.strangers.push((key.to_string(), path.to_string(), Value::Null));
            self.notes.repair(
                ProblemCode::StrayText,
                path,
                "the key is not allowed, and is left out",
            );
        } else {
            self.notes.fail::<()>(ProblemCode::Invalid, path, "the key is not allowed");
        }
    }
}
