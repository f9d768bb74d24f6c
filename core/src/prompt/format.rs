//! The words that tell a model how to write the record of a schema.

use std::fmt::Write as _;

use crate::limits;
use crate::schema::{ANY, Kind, Schema, ShapeId};

pub(super) fn describe(schema: &Schema) -> String {
    let mut writer = Writer {
        schema,
        text: "Reply with JSON and nothing else. It is ".into(),
        described: Vec::new(),
    };
    writer.shape(schema.root(), "the whole reply", "", 0);
    writer.text
}

struct Writer<'s> {
    schema: &'s Schema,
    text: String,
    /// Each shape with parts that is spelt out already, and where. A schema may refer to itself.
    described: Vec<(&'s Kind, String)>,
}

impl Writer<'_> {
    /// Writes one line that says what the value is, ends it with `note`, and lists the parts below it.
    fn shape(&mut self, id: ShapeId, name: &str, note: &str, depth: usize) {
        let (mut id, mut name) = (id, name.to_owned());
        // The parts of a list are those of its items.
        for _ in 0..limits::DEPTH {
            let kind = &self.schema.shape(id).kind;
            if let Some((_, place)) = self.described.iter().find(|(it, _)| std::ptr::eq(*it, kind))
            {
                let _ = write!(self.text, "of the same form as {place}{}.{note}", self.or_null(id));
                return;
            }
            self.text += &self.summary(id);
            match kind {
                Kind::List { first, rest } if first.is_empty() && *rest != ANY => {
                    self.text += ", in which each item is ";
                    (id, name) = (*rest, format!("an item of {name}"));
                }
                _ => break,
            }
        }
        let _ = write!(self.text, ".{note}");
        if depth < limits::DEPTH {
            self.parts(id, name, depth);
        }
    }

    fn parts(&mut self, id: ShapeId, name: String, depth: usize) {
        let kind = &self.schema.shape(id).kind;
        let numbered = |label, ids: &[ShapeId]| {
            (1..).zip(ids).map(|(n, &id)| (format!("{label} {n}"), id, String::new())).collect()
        };
        let parts: Vec<(String, ShapeId, String)> = match kind {
            Kind::Object(object) => {
                let fields = object.fields.iter().map(|field| {
                    let optional = match &field.default {
                        _ if field.is_required => String::new(),
                        Some(default) => format!(" If it is left out, it is {default}."),
                        None => " It may be left out.".into(),
                    };
                    let note = format!(" {}", field.description).trim_end().to_owned() + &optional;
                    (serde_json::Value::from(field.name.as_str()).to_string(), field.shape, note)
                });
                let key =
                    (object.keys != ANY).then(|| ("each key".into(), object.keys, String::new()));
                let others = object.others.filter(|_| object.is_map());
                fields
                    .chain(key)
                    .chain(
                        others.map(|id| {
                            ("the value of a key that you choose".into(), id, String::new())
                        }),
                    )
                    .collect()
            }
            Kind::List { first, .. } => numbered("item", first),
            Kind::Union { branches, .. } => numbered("form", branches),
            _ => return,
        };
        self.described.push((kind, name.clone()));
        for (label, id, note) in parts {
            let _ = write!(self.text, "\n{}- {label}: ", "  ".repeat(depth));
            let place = if label.starts_with('"') { label } else { format!("{label} of {name}") };
            self.shape(id, &place, &note, depth + 1);
        }
    }

    fn summary(&self, id: ShapeId) -> String {
        let shape = self.schema.shape(id);
        let kind = match &shape.kind {
            Kind::Any => return "any value".into(),
            Kind::Union { branches, .. } if branches.is_empty() => return "null".into(),
            Kind::Union { .. } => "one of these forms".into(),
            Kind::Text(_) => "text".into(),
            Kind::Number { is_whole } => {
                if *is_whole { "a whole number" } else { "a number" }.into()
            }
            Kind::Choice(choices) => {
                choices.iter().map(|it| it.value.to_string()).collect::<Vec<_>>().join(" or ")
            }
            Kind::List { .. } => "a list".into(),
            Kind::Object(_) => "an object".into(),
        };
        // zod bounds every whole number by what JavaScript can count to.
        let is_moot = |limit: Option<f64>| limit.is_some_and(|it| it.abs() > 9e15);
        let rules =
            shape.rules.iter().filter(|it| !is_moot(it.limit("minimum").or(it.limit("maximum"))));
        let rules = rules.map(ToString::to_string).collect::<Vec<_>>().join(" and ");
        let that = if rules.is_empty() { "" } else { " that must " };
        format!("{kind}{that}{rules}{}", self.or_null(id))
    }

    fn or_null(&self, id: ShapeId) -> &'static str {
        if self.schema.is_nullable(id) { ", or null" } else { "" }
    }
}
