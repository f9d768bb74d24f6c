//! Reads well-formed YAML and JSON with a library.
//!
//! It gives up on text that is valid but would lose words, such as `fix issue #42` or
//! `&nbsp is shown`. The forgiving readers take that.

use std::borrow::Cow;

use saphyr_parser::{ScalarStyle, Span};

use super::escapes::as_ended;
use super::flow;
use super::line;
use super::quotes;
use super::repairs::{Failure, Repairs, WRONG_COMMA};
use super::scalar::{Scalar, Style};
use super::tree::{Entry, Keys, Node};
use crate::limits;
use crate::types::ProblemCode;
use crate::yaml::walk::{Builder, Fault, ScalarEvent, Walker};

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Syntax(_) | Fault::Refused(_) => Self::Malformed,
            Fault::TooDeep => Self::TooDeep,
            Fault::TooRepetitive => Self::TooRepetitive,
        }
    }
}

/// The documents in the text. `has_field` says that it goes on with a record that has begun.
pub(super) fn documents<'a>(
    text: &'a str,
    keys: Keys,
    has_field: bool,
    bytes_repeated: &mut usize,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Failure> {
    limits::check_marks("the reply", text).map_err(|_| Failure::Malformed)?;
    let mut builder = TreeBuilder {
        text,
        keys,
        is_ascii: text.is_ascii(),
        cursor: (0, 0),
        end: 0,
        blank_to: 0,
        has_last_comma: false,
        has_field,
        is_foreign: false,
        has_anchor: false,
    };
    let mut walker = Walker::new(text, &mut builder, bytes_repeated);
    let mut documents = Vec::new();
    let fault = loop {
        match walker.next_document() {
            Ok(None) => break None,
            Ok(Some(node)) if node.is_null() => {}
            Ok(Some(Node::Scalar(_))) => return Err(Failure::Malformed),
            Ok(Some(node)) => documents.push(node),
            Err(fault) => break Some(fault),
        }
    };
    let has_unused_anchor = walker.unused_anchors().any(|node| matches!(node, Node::Scalar(_)));
    match fault {
        Some(Fault::Refused(_)) if builder.is_foreign && builder.has_field => {
            return Err(Failure::NotData);
        }
        Some(fault) => return Err(fault.into()),
        // In `&nbsp is shown`, the anchor is a word of the text.
        None if has_unused_anchor && builder.has_anchor => return Err(Failure::Malformed),
        None => {}
    }
    if builder.has_last_comma && text.trim_start().starts_with(['{', '[']) {
        repairs.add(ProblemCode::Syntax, WRONG_COMMA);
    }
    Ok(documents)
}

struct TreeBuilder<'a, 'k> {
    text: &'a str,
    keys: Keys<'k>,
    is_ascii: bool,
    /// A character index and its byte offset: the parser counts characters.
    cursor: (usize, usize),
    /// Where the last value ended.
    end: usize,
    /// How far the text after an empty value is known to hold no comment.
    blank_to: usize,
    /// Whether a comma stands before a closing bracket, which YAML allows and JSON doesn't.
    has_last_comma: bool,
    /// Whether a field has been seen at the top level.
    has_field: bool,
    /// Whether the walk is under a key that the format doesn't have, where YAML's reading stands.
    is_foreign: bool,
    /// Whether a field's text has an anchor.
    has_anchor: bool,
}

impl<'a> Builder<'a> for TreeBuilder<'a, '_> {
    type Node = Node<'a>;
    type Key = Cow<'a, str>;
    type Entries = Vec<Entry<'a>>;

    fn scalar(&mut self, scalar: ScalarEvent<'a>) -> Result<Node<'a>, Fault> {
        self.has_anchor |= scalar.has_anchor && !self.is_foreign;
        let tag = scalar.tag.clone();
        let scalar = match tag {
            Some(tag) if !tag.is_yaml_core_schema() => None,
            Some(tag) if tag.suffix == "null" => Some(Scalar::plain("")),
            Some(tag) if tag.suffix == "str" && scalar.style == ScalarStyle::Plain => {
                self.scalar_as_meant(scalar).map(|it| Scalar { style: Style::Single, ..it })
            }
            _ => self.scalar_as_meant(scalar),
        };
        scalar.map(Node::Scalar).ok_or(Fault::Refused("words would be lost".into()))
    }

    fn key(
        &mut self,
        key: Node<'a>,
        entries: &Self::Entries,
        depth: usize,
    ) -> Result<Self::Key, Fault> {
        let Node::Scalar(key) = key else { return Err(Fault::key_is_not_text()) };
        // Prose with a colon in it passes for a key: around a record, or out of a block's indent.
        let may_be_prose = depth == 0
            || !self.is_foreign
                && matches!(entries.last(), Some((_, Node::Scalar(it))) if it.style == Style::Block);
        if depth == 0 || self.is_foreign && !self.has_field {
            self.is_foreign = !self.keys.has(&key.text);
            self.has_field |= depth == 0 && !self.is_foreign;
        }
        if key.style == Style::Plain && !self.keys.looks_like_field(&key.text) && may_be_prose {
            self.is_foreign = false;
            return Err(Fault::Refused("the key is prose".into()));
        }
        Ok(key.text)
    }

    fn insert(entries: &mut Self::Entries, key: Self::Key, value: Node<'a>) {
        entries.push((key, value));
    }

    fn list(&mut self, items: Vec<Node<'a>>, start: Span, end: Span) -> Node<'a> {
        Node::List { items, source: self.collection_source(start, end) }
    }

    fn map(&mut self, entries: Self::Entries, start: Span, end: Span) -> Node<'a> {
        Node::Map { entries, source: self.collection_source(start, end) }
    }
}

impl<'a> TreeBuilder<'a, '_> {
    fn offset(&mut self, index: usize) -> usize {
        if self.is_ascii {
            return index.min(self.text.len());
        }
        let (from, at) = self.cursor;
        let offset = if index >= from {
            at + self.text[at..].chars().take(index - from).map(char::len_utf8).sum::<usize>()
        } else {
            at - self.text[..at].chars().rev().take(from - index).map(char::len_utf8).sum::<usize>()
        };
        self.cursor = (index, offset);
        offset
    }

    fn since(&self, start: usize) -> &'a str {
        self.text.get(start..self.end).unwrap_or_default()
    }

    fn collection_source(&mut self, start: Span, end: Span) -> &'a str {
        let start = self.offset(start.start.index());
        let at = self.offset(end.start.index());
        // The span of a closing bracket starts at any comma before it.
        let rest = self.text[at..].strip_prefix(',').map_or(&self.text[at..], str::trim_start);
        if !end.is_empty() && rest.starts_with([']', '}']) {
            let at = self.text.len() - rest.len();
            self.has_last_comma |= self.text[..at].trim_end().ends_with(',');
            self.end = at + 1;
        }
        self.since(start)
    }

    /// `None` if YAML's reading may not be what was meant.
    fn scalar_as_meant(&mut self, event: ScalarEvent<'a>) -> Option<Scalar<'a>> {
        let ScalarEvent { text, style, span, is_key, .. } = event;
        if style == ScalarStyle::Plain && (span.is_empty() || text.is_empty()) {
            let after = &self.text[self.end.max(self.blank_to)..];
            let after = after.trim_start_matches([':', '\n', ' ', '-']);
            self.blank_to = self.text.len() - after.len();
            // `#1a73e8` is a value, and `# none` a comment.
            let is_text =
                after.strip_prefix('#').is_some_and(|rest| !rest.starts_with([' ', '\n']));
            return (!is_text || self.is_foreign).then(|| Scalar::plain(""));
        }
        let start = self.offset(span.start.index());
        self.end = self.offset(span.end.index());
        let (style, source) = match style {
            ScalarStyle::Plain => (Style::Plain, self.since(start)),
            ScalarStyle::Literal | ScalarStyle::Folded => {
                let text =
                    if self.end == self.text.len() { as_ended(text, self.text) } else { text };
                return (!text.is_empty() || self.is_foreign)
                    .then(|| Scalar::new(text, self.since(start), Style::Block));
            }
            quoted => {
                // The span takes in any tag or anchor.
                let start = start + self.text[start..].find(['"', '\''])?;
                let length = quotes::well_formed_length(&self.text[start..])?;
                self.end = start + length;
                let is_double = quoted == ScalarStyle::DoubleQuoted;
                let style = if is_double { Style::Double } else { Style::Single };
                (style, &self.text[start + 1..self.end - 1])
            }
        };
        let after = self.text[self.end..].trim_start_matches([' ', '\t']);
        if style == Style::Plain && after.starts_with('#') && !is_key && !source.contains('\n') {
            // The field decides whether this is a comment: `fix #42` has none.
            self.end = self.text.len() - after.len() + after.lines().next()?.trim_end().len();
            let loses_words = source.starts_with(['“', '‘', '”']) || source.ends_with(',');
            return (!loses_words || self.is_foreign).then(|| Scalar::plain(self.since(start)));
        }
        let loses_words = match style {
            _ if self.is_foreign => false,
            Style::Plain => {
                after.starts_with('#')
                    || source.starts_with(['“', '‘', '”'])
                    || source.ends_with(',')
                    || source.starts_with("//")
                    || flow::is_foreign_null(source)
                        && self.text[..start]
                            .trim_end()
                            .strip_suffix(':')
                            .is_some_and(|key| key.ends_with(['"', '\'']))
                    || source.split_once('\n').is_some_and(line::hides_item)
            }
            _ => after.starts_with('#') && !after.starts_with("# "),
        };
        (!loses_words).then(|| Scalar::new(text, source, style))
    }
}
