//! Finds a field's value among a map's keys, however the key is spelt and however often.

use std::fmt;

use serde_json::{Map, Value};

use crate::reply::{Entry, Node, Problem, ProblemCode, Style, letters, same_name, words};

/// What typing a record has turned up so far.
#[derive(Default)]
pub(crate) struct Notes {
    pub problems: Vec<Problem>,
    pub repairs: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The paths at which the reply breaks off.
    pub cuts: Vec<String>,
    pub extra: Map<String, Value>,
}

impl Notes {
    pub fn fail<T>(
        &mut self,
        code: ProblemCode,
        path: Path,
        message: impl Into<String>,
    ) -> Option<T> {
        self.problems.push(Problem::new(code, path.to_string(), message));
        None
    }

    pub fn repair(&mut self, code: ProblemCode, path: Path, message: impl Into<String>) {
        self.repairs.push(Problem::new(code, path.to_string(), message));
    }

    pub fn warn<T>(&mut self, path: Path, message: impl Into<String>) -> Option<T> {
        self.warnings.push(Problem::new(ProblemCode::Invalid, path.to_string(), message));
        None
    }

    /// Warns of a value that is kept though nothing shows that it is whole.
    pub fn doubt(&mut self, path: Path) {
        let message = "it ends a code fence that is not closed, so it may be cut off";
        self.warnings.push(Problem::new(ProblemCode::Truncated, path.to_string(), message));
    }

    pub fn cut<T>(&mut self, path: Path) -> Option<T> {
        self.cuts.push(path.to_string());
        None
    }
}

/// Where a value is. It becomes a string only when there is something to report.
#[derive(Clone, Copy)]
pub(crate) enum Path<'p> {
    Root,
    Key(&'p Path<'p>, &'p str),
    Index(&'p Path<'p>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(Self::Root, key) => f.write_str(key),
            Self::Key(parent, key) => write!(f, "{parent}.{key}"),
            Self::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}

/// A map that is being typed.
pub(crate) struct Fields<'f, 'a> {
    /// Each entry, with the field that it is for.
    entries: Vec<(&'f Entry<'a>, Option<&'static str>)>,
    path: Path<'f>,
    pub notes: &'f mut Notes,
}

impl<'f, 'a> Fields<'f, 'a> {
    pub fn new(
        entries: &[&'f Entry<'a>],
        names: &[&'static str],
        path: Path<'f>,
        notes: &'f mut Notes,
    ) -> Self {
        let field = |key: &str| {
            let exact = names.iter().find(|name| **name == key);
            exact.or_else(|| names.iter().find(|name| same_name(name, key))).copied()
        };
        let mut entries: Vec<_> = entries.iter().map(|&entry| (entry, field(&entry.0))).collect();
        if entries.iter().any(|(_, field)| field.is_none()) {
            for &name in names {
                if entries.iter().all(|(_, field)| *field != Some(name)) {
                    adopt(&mut entries, name);
                }
            }
        }
        Self { entries, path, notes }
    }

    /// The values written for a field, apart from nulls.
    pub fn nodes(&self, name: &'static str) -> impl Iterator<Item = &'f Node<'a>> {
        let entries = self.entries.iter().filter(move |(_, field)| *field == Some(name));
        entries.map(|((_, node), _)| node).filter(|node| !node.is_null())
    }

    /// Whether any text in the map has this word, given in lower case.
    pub fn mentions(&self, word: &str) -> bool {
        self.entries.iter().any(|((_, node), _)| matches!(node, Node::Scalar(scalar) if scalar.text.to_lowercase().contains(word)))
    }

    /// The field's value, if it has one.
    pub fn get<T: PartialEq>(
        &mut self,
        name: &'static str,
        read: impl Fn(&Node<'a>, Path, &mut Notes) -> Option<T>,
    ) -> Option<T> {
        let path = Path::Key(&self.path, name);
        let (mut value, mut is_present) = (None, false);
        for ((key, node), _) in self.entries.iter().filter(|(_, field)| *field == Some(name)) {
            is_present = true;
            if key != name {
                self.notes.repair(
                    ProblemCode::Spelling,
                    path,
                    format!("the key is written `{key}`"),
                );
            }
            let next = match node {
                Node::Cut => self.notes.cut(path),
                _ if node.is_null() => continue,
                _ => read(node, path, self.notes),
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
        if !is_present && let Some(key) = self.look_alike(name) {
            let message = format!("it is absent, but may be what stands under `{key}`");
            return self.notes.fail(ProblemCode::Missing, path, message);
        }
        value.flatten()
    }

    pub fn require<T: PartialEq>(
        &mut self,
        name: &'static str,
        read: impl Fn(&Node<'a>, Path, &mut Notes) -> Option<T>,
    ) -> Option<T> {
        let problems = self.notes.problems.len();
        let value = self.get(name, read);
        if value.is_none() && self.notes.problems.len() == problems {
            self.missing(name)
        } else {
            value
        }
    }

    pub fn missing<T>(&mut self, name: &str) -> Option<T> {
        self.notes.fail(ProblemCode::Missing, Path::Key(&self.path, name), "it is required")
    }

    /// The field's value or its default. A value that was cut off might not have been the default.
    pub fn or_default<T: PartialEq + Default>(
        &mut self,
        name: &'static str,
        read: impl Fn(&Node<'a>, Path, &mut Notes) -> Option<T>,
    ) -> T {
        let cuts = self.notes.cuts.len();
        let value = self.get(name, read);
        if self.notes.cuts.len() > cuts {
            self.notes.fail::<T>(
                ProblemCode::Missing,
                Path::Key(&self.path, name),
                "its value is lost",
            );
        }
        value.unwrap_or_default()
    }

    /// Keeps the keys that are no field.
    pub fn finish(self) {
        for ((key, node), _) in self.entries.iter().filter(|(_, field)| field.is_none()) {
            let path = Path::Key(&self.path, key);
            if node.is_cut() {
                self.notes.cut::<()>(self.path);
                continue;
            }
            match (node.to_json(), self.path) {
                (Value::Object(own), Path::Root) if key == "extra" => self.notes.extra.extend(own),
                (Value::Null, _) if key.contains(' ') => {}
                (value, _) => drop(self.notes.extra.insert(path.to_string(), value)),
            }
        }
    }

    /// A key that resembles an absent field, or that has the field somewhere under it.
    fn look_alike(&self, name: &str) -> Option<&'f str> {
        let is_distinct = name.contains('_');
        let has_strangers = self.entries.iter().any(|(_, field)| field.is_none());
        let others = if has_strangers { other_keys(name) } else { Vec::new() };
        let found = self.entries.iter().find(|((key, node), field)| match field {
            None if key == "extra" || node.is_null() || *node == Node::Cut => false,
            None => resembles(key, &others) || hides(node, name),
            Some("original_request") => false,
            Some(_) => is_distinct && hides(node, name),
        });
        found.map(|((key, _), _)| &**key)
    }
}

fn other_keys(name: &str) -> Vec<&'static str> {
    words::listed(&format!("key {name}")).collect()
}

/// Gives an absent field the keys that are another name for it, or a slip of the pen.
fn adopt(entries: &mut [(&Entry, Option<&'static str>)], name: &'static str) {
    let others = other_keys(name);
    for ((key, _), field) in entries.iter_mut().filter(|(_, field)| field.is_none()) {
        let is_other = others.iter().any(|other| !other.starts_with('*') && same_name(other, key));
        if is_other || is_slip(key, name) {
            *field = Some(name);
        }
    }
}

/// Whether the two differ by a letter, or by two that stand side by side.
fn is_slip(key: &str, name: &str) -> bool {
    let (key, name): (Vec<char>, Vec<char>) = (letters(key).collect(), letters(name).collect());
    let start = key.iter().zip(&name).take_while(|(a, b)| a == b).count();
    let (key_rest, name_rest) = (key[start..].iter().rev(), name[start..].iter().rev());
    let end = key_rest.zip(name_rest).take_while(|(a, b)| a == b).count();
    name.len() >= 8 && start > 0 && key.len().max(name.len()) - start - end <= 2
}

fn resembles(key: &str, others: &[&str]) -> bool {
    // A key of many words is a sentence that ends in a colon.
    let is_sentence = key.split(' ').count() > 2;
    let key: String = letters(key).collect();
    let mut stems = others.iter().filter_map(|other| other.strip_prefix('*'));
    !is_sentence && stems.any(|stem| key.contains(stem))
}

/// Whether wrong indentation has put the field inside this node.
fn hides(node: &Node, name: &str) -> bool {
    match node {
        Node::Map { entries, .. } => {
            entries.iter().any(|(key, node)| same_name(key, name) || hides(node, name))
        }
        Node::List { items, .. } => items.iter().any(|item| hides(item, name)),
        Node::Scalar(scalar) if scalar.style == Style::Block => scalar
            .text
            .lines()
            .any(|line| line.split_once(':').is_some_and(|(key, _)| same_name(key, name))),
        _ => false,
    }
}

/// Splits a map wherever its first leading key comes again with another value, as it does when
/// two items have no dash between them.
pub(crate) fn runs<'f, 'a>(
    entries: Vec<&'f Entry<'a>>,
    is_leading: impl Fn(&str) -> bool,
) -> Vec<Vec<&'f Entry<'a>>> {
    let Some(mut lead) =
        entries.iter().copied().find(|(key, node)| is_leading(key) && !node.is_null())
    else {
        return vec![entries];
    };
    let (mut runs, mut run) = (Vec::new(), Vec::with_capacity(entries.len()));
    for entry in entries {
        if same_name(&entry.0, &lead.0) && entry.1 != lead.1 && !entry.1.is_null() {
            runs.push(std::mem::take(&mut run));
            lead = entry;
        }
        run.push(entry);
    }
    runs.push(run);
    runs
}
