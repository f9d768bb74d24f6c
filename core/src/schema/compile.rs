//! Turns a schema's JSON into shapes. Each keyword is either enforced, only a note, or an error.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::rule::Rule;
use super::shape::{ANY, Choice, Field, Hints, Kind, Object, Shape, ShapeId, TextKind};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;

/// Keywords that ask nothing of a value. A union's tag is found by its `const`.
const NOTES: &str = "$comment $defs $id $schema default definitions deprecated description \
    discriminator examples id nullable readOnly title writeOnly";
const COMBINATORS: [&str; 4] = ["$ref", "allOf", "anyOf", "oneOf"];
/// The keywords of each type.
const TYPES: [(&str, &str); 7] = [
    (
        "object",
        "properties required additionalProperties propertyNames minProperties maxProperties",
    ),
    ("array", "items prefixItems additionalItems minItems maxItems uniqueItems"),
    ("string", "minLength maxLength pattern format"),
    ("number", "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
    ("integer", "minimum maximum exclusiveMinimum exclusiveMaximum multipleOf"),
    ("boolean", ""),
    ("null", ""),
];

type Keywords = Map<String, Value>;

/// All the shapes, and which one is the root.
pub(super) fn shapes(document: &Value, is_built_in: bool) -> Result<(Vec<Shape>, ShapeId)> {
    let any = Shape { is_nullable: true, ..Shape::default() };
    let mut compiler = Compiler {
        is_built_in,
        shapes: vec![any],
        references: BTreeMap::new(),
        pending: Vec::new(),
        patterns: 0,
    };
    let root = compiler.reference("#")?;
    while let Some((at, id)) = compiler.pending.pop() {
        let target = at.strip_prefix('#').and_then(|pointer| document.pointer(pointer));
        let target =
            target.ok_or_else(|| fault(&at, "a `$ref` must point into the schema itself"))?;
        let shape = compiler.shape(target, &at, 0)?;
        compiler.shapes[id] = union(vec![shape], false);
    }
    flatten(&mut compiler.shapes)?;
    Ok((compiler.shapes, root))
}

struct Compiler {
    is_built_in: bool,
    shapes: Vec<Shape>,
    references: BTreeMap<String, ShapeId>,
    /// The references whose targets are still to be compiled.
    pending: Vec<(String, ShapeId)>,
    patterns: usize,
}

impl Compiler {
    fn add(&mut self, shape: Shape) -> Result<ShapeId> {
        limits::check_count("types in the schema", self.shapes.len(), limits::SCHEMA_TYPES)?;
        self.shapes.push(shape);
        Ok(self.shapes.len() - 1)
    }

    fn reference(&mut self, target: &str) -> Result<ShapeId> {
        if let Some(&id) = self.references.get(target) {
            return Ok(id);
        }
        let id = self.add(Shape::default())?;
        self.references.insert(target.into(), id);
        self.pending.push((target.into(), id));
        Ok(id)
    }

    fn shape(&mut self, schema: &Value, at: &str, depth: usize) -> Result<ShapeId> {
        limits::check_count("levels of nesting in the schema", depth, limits::DEPTH)?;
        let keywords = match schema {
            Value::Bool(true) => return Ok(ANY),
            Value::Bool(false) => return self.add(union(Vec::new(), false)),
            Value::Object(keywords) => keywords,
            _ => return Err(fault(at, "it must be an object")),
        };
        let combinator = COMBINATORS.into_iter().find(|name| keywords.contains_key(*name));
        let types = types(keywords, at)?;
        check_keywords(keywords, combinator, at)?;
        let mut branches = match combinator {
            Some(name) => self.branches(name, &keywords[name], at, depth)?,
            None if keywords.contains_key("enum") || keywords.contains_key("const") => {
                vec![self.choice(keywords, &types, at)?]
            }
            None if types.is_empty() => return Ok(ANY),
            None => types
                .iter()
                .map(|name| self.typed(name, keywords, at, depth))
                .collect::<Result<_>>()?,
        };
        if keywords.get("nullable") == Some(&Value::Bool(true)) {
            branches.push(self.typed("null", keywords, at, depth)?);
        }
        match branches[..] {
            [only] => Ok(only),
            _ => self.add(union(branches, combinator == Some("oneOf"))),
        }
    }

    fn branches(
        &mut self,
        keyword: &str,
        value: &Value,
        at: &str,
        depth: usize,
    ) -> Result<Vec<ShapeId>> {
        match (keyword, value) {
            ("$ref", Value::String(target)) => Ok(vec![self.reference(target)?]),
            ("$ref", _) => Err(fault(at, "`$ref` must be text")),
            ("allOf", Value::Array(all)) if all.len() != 1 => {
                Err(fault(at, "`allOf` is supported only with one schema in it"))
            }
            _ => self.each(value, &format!("{at}/{keyword}"), depth),
        }
    }

    fn each(&mut self, schemas: &Value, at: &str, depth: usize) -> Result<Vec<ShapeId>> {
        let schemas = schemas.as_array().ok_or_else(|| fault(at, "it must be a list"))?;
        let shape = |(i, schema)| self.shape(schema, &format!("{at}/{i}"), depth + 1);
        schemas.iter().enumerate().map(shape).collect()
    }

    fn under(
        &mut self,
        keyword: &str,
        keywords: &Keywords,
        at: &str,
        depth: usize,
    ) -> Result<ShapeId> {
        keywords
            .get(keyword)
            .map_or(Ok(ANY), |it| self.shape(it, &format!("{at}/{keyword}"), depth + 1))
    }

    fn typed(
        &mut self,
        name: &str,
        keywords: &Keywords,
        at: &str,
        depth: usize,
    ) -> Result<ShapeId> {
        let kind = match name {
            "null" => return self.add(Shape { is_nullable: true, ..union(Vec::new(), false) }),
            "boolean" => {
                Kind::Choice(vec![choice(&true.into(), None), choice(&false.into(), None)])
            }
            "string" => Kind::Text(match self.hint(keywords, "x-text") {
                Some(kind) => crate::decode::typed(kind, ErrorKind::InvalidConfig)?,
                None => {
                    if self.is_built_in {
                        TextKind::Prose
                    } else {
                        TextKind::Open
                    }
                }
            }),
            "object" => Kind::Object(self.object(keywords, at, depth)?),
            "array" => {
                // Before 2020, a tuple's shapes stood under `items`.
                let is_older = keywords.get("items").is_some_and(Value::is_array);
                let (first, rest) =
                    if is_older { ("items", "additionalItems") } else { ("prefixItems", "items") };
                let first =
                    keywords.get(first).map(|it| self.each(it, &format!("{at}/{first}"), depth));
                Kind::List {
                    first: first.transpose()?.unwrap_or_default(),
                    rest: self.under(rest, keywords, at, depth)?,
                }
            }
            _ => Kind::Number { is_whole: name == "integer" },
        };
        let rules = self.rules(keywords, &[name], at)?;
        self.add(Shape { kind, is_nullable: false, rules })
    }

    fn rules(&mut self, keywords: &Keywords, types: &[&str], at: &str) -> Result<Vec<Rule>> {
        self.patterns +=
            ["pattern", "format"].iter().filter(|it| keywords.contains_key(**it)).count();
        limits::check_count(
            "patterns and formats in the schema",
            self.patterns,
            limits::SCHEMA_PATTERNS,
        )?;
        let own =
            keywords.iter().filter(|(keyword, _)| types.iter().any(|name| applies(keyword, name)));
        let rule = |(keyword, value): (&String, _)| {
            let rule = Rule::new(keyword, value, keywords.contains_key("pattern"));
            rule.map_err(|cause| fault(at, &format!("`{keyword}` {cause}"))).transpose()
        };
        own.filter_map(rule).collect()
    }

    fn choice(&mut self, keywords: &Keywords, types: &[&str], at: &str) -> Result<ShapeId> {
        let constant = keywords.get("const").map(std::slice::from_ref);
        let values = constant.or_else(|| Some(keywords.get("enum")?.as_array()?));
        let values = values
            .filter(|all| !all.is_empty() && !all.iter().any(|it| it.is_array() || it.is_object()));
        let values = values.ok_or_else(|| {
            fault(at, "`enum` and `const` take texts, numbers, booleans and null")
        })?;
        let synonyms = self.hint(keywords, "x-synonyms");
        let choices =
            values.iter().filter(|it| !it.is_null()).map(|it| choice(it, synonyms)).collect();
        let is_nullable = values.contains(&Value::Null);
        let rules = self.rules(keywords, types, at)?;
        self.add(Shape { kind: Kind::Choice(choices), is_nullable, rules })
    }

    fn object(&mut self, keywords: &Keywords, at: &str, depth: usize) -> Result<Object> {
        let rest = self.under("additionalProperties", keywords, at, depth)?;
        let is_closed = keywords.get("additionalProperties") == Some(&Value::Bool(false));
        let mut required: BTreeSet<String> = match keywords.get("required") {
            Some(names) => crate::decode::value::<Vec<String>>(names)
                .map_err(|_| fault(at, "`required` must be a list of names"))?
                .into_iter()
                .collect(),
            None => BTreeSet::new(),
        };
        let properties = keywords
            .get("properties")
            .map(|it| it.as_object().ok_or_else(|| fault(at, "`properties` must be an object")));
        let mut fields = Vec::new();
        for (name, schema) in properties.transpose()?.into_iter().flatten() {
            let hint = |keyword| schema.as_object().and_then(|it| self.hint(it, keyword));
            let hints = Hints {
                aliases: words(hint("x-aliases")),
                stems: words(hint("x-stems")),
                is_lenient: hint("x-lenient").is_some(),
                is_vital: hint("x-vital").is_some(),
            };
            fields.push(Field {
                name: name.clone(),
                shape: self.shape(schema, &format!("{at}/properties/{name}"), depth + 1)?,
                is_required: required.remove(name),
                default: schema.get("default").cloned(),
                description: schema["description"].as_str().unwrap_or_default().into(),
                hints,
            });
        }
        fields.extend(required.into_iter().map(|name| Field {
            name,
            shape: rest,
            is_required: true,
            ..Field::default()
        }));
        limits::check_count(
            "properties of an object in the schema",
            fields.len(),
            limits::SCHEMA_WIDTH,
        )?;
        let keys = self.under("propertyNames", keywords, at, depth)?;
        Ok(Object { fields, others: (!is_closed).then_some(rest), keys })
    }

    fn hint<'k>(&self, keywords: &'k Keywords, keyword: &str) -> Option<&'k Value> {
        keywords.get(keyword).filter(|_| self.is_built_in)
    }
}

fn is_among(list: &str, keyword: &str) -> bool {
    list.split_whitespace().any(|word| word == keyword)
}

fn applies(keyword: &str, type_name: &str) -> bool {
    TYPES.iter().any(|(name, keywords)| *name == type_name && is_among(keywords, keyword))
}

/// The types that a schema names, or else those that its keywords are for.
fn types<'k>(keywords: &'k Keywords, at: &str) -> Result<Vec<&'k str>> {
    let names = TYPES.iter().map(|(name, _)| *name);
    let Some(written) = keywords.get("type") else {
        return Ok(names
            .filter(|name| *name != "integer" && keywords.keys().any(|it| applies(it, name)))
            .collect());
    };
    let known = |it: &Value| {
        names
            .clone()
            .find(|name| it == name)
            .ok_or_else(|| fault(at, &format!("{it} is not a `type`")))
    };
    written
        .as_array()
        .map_or(std::slice::from_ref(written), Vec::as_slice)
        .iter()
        .map(known)
        .collect()
}

fn check_keywords(keywords: &Keywords, combinator: Option<&str>, at: &str) -> Result<()> {
    for keyword in keywords.keys().filter(|it| !is_among(NOTES, it) && !it.starts_with("x-")) {
        let is_known = is_among("type enum const", keyword)
            || TYPES.iter().any(|(_, own)| is_among(own, keyword));
        match combinator {
            // zod writes `type: object` beside a union of objects.
            Some(name) if name == keyword || keyword == "type" && keywords[keyword] == "object" => {
            }
            Some(name) => {
                return Err(fault(at, &format!("`{keyword}` is not supported beside `{name}`")));
            }
            None if is_known => {}
            None => return Err(fault(at, &format!("`{keyword}` is not supported"))),
        }
    }
    Ok(())
}

fn choice(value: &Value, synonyms: Option<&Value>) -> Choice {
    let name = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let others = match value {
        Value::Bool(true) => ["yes", "y", "on"].map(String::from).into(),
        Value::Bool(false) => ["no", "n", "off"].map(String::from).into(),
        _ => words(synonyms.and_then(|it| it.get(&name))),
    };
    Choice { value: value.clone(), names: [name].into_iter().chain(others).collect() }
}

fn words(list: Option<&Value>) -> Vec<String> {
    list.and_then(|it| crate::decode::value(it).ok()).unwrap_or_default()
}

fn union(branches: Vec<ShapeId>, is_exclusive: bool) -> Shape {
    Shape { kind: Kind::Union { branches, is_exclusive }, ..Shape::default() }
}

/// Replaces each union within a union by its branches, innermost first.
fn flatten(shapes: &mut [Shape]) -> Result<()> {
    let mut is_flat: Vec<bool> =
        shapes.iter().map(|it| !matches!(it.kind, Kind::Union { .. })).collect();
    for id in (0..limits::DEPTH).flat_map(|_| 0..is_flat.len()).collect::<Vec<_>>() {
        let Kind::Union { branches, is_exclusive } = &shapes[id].kind else { continue };
        if is_flat[id] || !branches.iter().all(|&branch| is_flat[branch]) {
            continue;
        }
        let (mut flat, mut is_exclusive) = (Vec::new(), *is_exclusive);
        for &branch in branches {
            match &shapes[branch].kind {
                Kind::Union { branches, is_exclusive: inner } => {
                    flat.extend(branches);
                    is_exclusive |= inner;
                }
                _ => flat.push(branch),
            }
            limits::check_count(
                "branches of a union in the schema",
                flat.len(),
                limits::SCHEMA_WIDTH,
            )?;
        }
        let is_nullable = branches.iter().chain([&id]).any(|&it| shapes[it].is_nullable);
        shapes[id] = Shape { is_nullable, ..union(flat, is_exclusive) };
        is_flat[id] = true;
    }
    match is_flat.contains(&false) {
        true => Err(fault("#", "a `$ref` leads back to itself with no object or list between")),
        false => Ok(()),
    }
}

fn fault(at: &str, cause: &str) -> Error {
    Error::new(ErrorKind::InvalidArgument, format!("the schema at {at}: {cause}"))
}
