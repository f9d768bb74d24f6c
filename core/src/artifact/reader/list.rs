//! Types a node as a list.

use serde_json::Value;

use super::keys;
use super::notes::Path;
use super::token::says_nothing;
use super::typer::Typer;
use crate::reply::{Node, ReplyWord, Scalar, Style, markup};
use crate::schema::{Kind, ShapeId, TextKind};
use crate::types::ProblemCode;

impl Typer<'_> {
    pub fn list(
        &mut self,
        node: &Node,
        first: &[ShapeId],
        rest: ShapeId,
        path: Path,
    ) -> Option<Value> {
        let lone;
        let items = match node {
            Node::List { source, .. }
                if ends_in_remark(source) && self.schema.object(rest).is_none() =>
            {
                return self.notes.fail(
                    ProblemCode::Syntax,
                    path,
                    "a remark can't be told from the list's items",
                );
            }
            Node::List { source, .. }
                if matches!(self.schema.shape(rest).kind, Kind::Number { .. })
                    && has_thousands(source) =>
            {
                return self.notes.invalid(path, "have no commas within its numbers");
            }
            Node::List { items, .. } => items,
            _ => {
                lone = self
                    .in_place_of_list(node, rest)
                    .or_else(|| self.notes.invalid(path, "be a list"))?;
                self.notes.repair(ProblemCode::Shape, path, "it must be a list");
                &lone
            }
        };
        let (mut values, mut index) = (Vec::new(), 0);
        for item in items {
            let id = first.get(index).copied().unwrap_or(rest);
            let object = self.schema.object(id).filter(|it| !it.is_map());
            let is_void = match item {
                Node::Scalar(scalar) if scalar.is_absent() => first.is_empty(),
                _ => {
                    object.is_some()
                        && self.schema.is_built_in()
                        && says_nothing(item)
                        && (items.len() == 1 || item.is_null())
                }
            };
            let runs = match item {
                Node::Map { entries, .. } if object.is_some() => keys::runs(entries, |_| true),
                _ => Vec::new(),
            };
            if item.is_cut() {
                self.notes.cut::<()>(path);
            } else if is_void && !self.schema.is_nullable(id) {
                self.notes.repair(ProblemCode::Shape, path, "an item is empty");
            } else if runs.len() > 1 {
                self.notes.repair(ProblemCode::Shape, path, "an item has no dash before it");
                for run in runs {
                    let item = Node::Map { entries: run.to_vec(), source: "\n" };
                    values.extend(self.value(&item, id, Path::Index(&path, index)));
                    index += 1;
                }
            } else {
                values.extend(self.value(item, id, Path::Index(&path, index)));
                index += 1;
            }
        }
        Some(values.into())
    }

    /// The items that one value stands for: none for `N/A`, two for `csv, export`, or else itself.
    fn in_place_of_list<'a>(&self, node: &Node<'a>, item: ShapeId) -> Option<Vec<Node<'a>>> {
        if says_nothing(node) {
            return (self.schema.is_built_in() || !node.is_null() || node.last()?.is_absent())
                .then(Vec::new);
        }
        if self.schema.branches(item).any(|it| matches!(it.kind, Kind::List { .. })) {
            return None;
        }
        let Node::Scalar(line) = node else { return Some(vec![node.clone()]) };
        let text = if line.style == Style::Plain { line.token() } else { line.source.trim() };
        if line.source.trim().contains('\n')
            || text.starts_with(['[', '{'])
            || markup::after_marker(text).is_some()
        {
            return None;
        }
        let is_sentence = text.ends_with('?')
            || matches!(self.schema.shape(item).kind, Kind::Text(TextKind::Prose));
        if !text.contains(',') || is_sentence {
            return Some(vec![node.clone()]);
        }
        let parts = line
            .source
            .split("  #")
            .next()?
            .split(',')
            .map(|part| part.trim().trim_matches(['"', '\'', '“', '”']));
        let mut parts: Vec<_> = parts.filter(|part| !part.is_empty()).map(Scalar::plain).collect();
        parts.last_mut()?.end = line.end;
        // The commas of `1,000` and of a sentence part nothing.
        let is_figure = text.split(',').skip(1).any(|part| part.starts_with(char::is_numeric));
        let are_names = parts.iter().all(|part| is_name(&part.text));
        (are_names && !is_figure && self.schema.object(item).is_none())
            .then(|| parts.into_iter().map(Node::Scalar).collect())
    }
}

/// Whether the text between two commas stands by itself, unlike `then save it` and the `f(a` of `f(a, b)`.
fn is_name(part: &str) -> bool {
    part.split(' ').count() <= 3
        && !part.ends_with('.')
        && !part.split_once(' ').is_some_and(|(first, _)| ReplyWord::Joining.has(first))
        && part.matches('(').count() == part.matches(')').count()
}

/// Whether a list in brackets has a number such as `1,000`, whose `000` is no number of its own.
fn has_thousands(source: &str) -> bool {
    let is_group = |part: &str| matches!(part.as_bytes(), [b'0', b'0'..=b'9', b'0'..=b'9', ..]);
    source.starts_with('[') && source.split(',').skip(1).any(is_group)
}

/// Whether a list of short items goes on, after an empty line, with a sentence.
fn ends_in_remark(source: &str) -> bool {
    source.rsplit_once("\n\n").is_some_and(|(before, last)| {
        last.split_whitespace().count() > 4
            && last.ends_with('.')
            && !before.ends_with('.')
            && !last.starts_with("    ")
    })
}
