//! Reads well-formed YAML and JSON with a library.
//!
//! It gives up on text that is valid but would lose words, such as `fix issue #42` or
//! `&nbsp is shown`. The forgiving readers take that.

use std::borrow::Cow;
use std::collections::HashMap;

use saphyr_parser::{Event, Parser, ScalarStyle, Span, StrInput};

use super::{Keys, Node, ProblemCode, Repairs, Scalar, Style, flow};
use crate::limits::{self, ALIAS_BYTES, DEPTH};

pub(super) enum Failure {
    Malformed,
    TooDeep,
    TooRepetitive,
}

/// The documents in the text.
pub(super) fn documents<'a>(
    text: &'a str,
    keys: Keys,
    copied: &mut usize,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Failure> {
    limits::check_marks("the reply", text).map_err(|_| Failure::Malformed)?;
    let mut builder = Builder {
        events: Parser::new_from_str(text),
        text,
        keys,
        is_ascii: text.is_ascii(),
        cursor: (0, 0),
        end: 0,
        blank_to: 0,
        anchors: HashMap::new(),
        copied,
        has_last_comma: false,
    };
    let mut documents = Vec::new();
    loop {
        match builder.next()? {
            (Event::StreamEnd, _) => break,
            (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
            first => match builder.node(first, 0)? {
                node if node.is_null() => {}
                Node::Scalar(_) => return Err(Failure::Malformed),
                node => documents.push(node),
            },
        }
    }
    let is_word = |anchor: &Anchor| !anchor.used && matches!(anchor.node, Node::Scalar(_));
    if builder.anchors.values().any(is_word) {
        return Err(Failure::Malformed);
    }
    if builder.has_last_comma && text.trim_start().starts_with(['{', '[']) {
        repairs.add(ProblemCode::Syntax, flow::WRONG_COMMA);
    }
    Ok(documents)
}

/// The text of a quoted or block scalar.
pub(super) fn scalar(literal: &str) -> Option<String> {
    Parser::new_from_str(literal).map_while(Result::ok).find_map(|(event, _)| match event {
        Event::Scalar(text, ScalarStyle::Literal | ScalarStyle::Folded, ..) => {
            Some(as_ended(text, literal).into_owned())
        }
        Event::Scalar(text, ..) => Some(text.into_owned()),
        _ => None,
    })
}

/// The library adds a line break to a block scalar that ends the input without one.
fn as_ended<'a>(mut text: Cow<'a, str>, input: &str) -> Cow<'a, str> {
    if text.ends_with('\n') && !input.trim_end_matches(' ').ends_with('\n') {
        text.to_mut().pop();
    }
    text
}

struct Builder<'a, 'k> {
    events: Parser<'a, StrInput<'a>>,
    text: &'a str,
    keys: Keys<'k>,
    is_ascii: bool,
    /// A character index and its byte offset: the parser counts characters.
    cursor: (usize, usize),
    /// Where the last value ended.
    end: usize,
    /// How far the text after an empty value is known to hold no comment.
    blank_to: usize,
    anchors: HashMap<usize, Anchor<'a>>,
    /// Bytes copied for anchors and aliases so far, in all blocks of the reply.
    copied: &'k mut usize,
    /// Whether a comma stands before a closing bracket, which YAML allows and JSON doesn't.
    has_last_comma: bool,
}

struct Anchor<'a> {
    node: Node<'a>,
    bytes: usize,
    height: usize,
    used: bool,
}

impl<'a> Builder<'a, '_> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Failure> {
        self.events.next().and_then(Result::ok).ok_or(Failure::Malformed)
    }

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

    fn node(
        &mut self,
        (event, span): (Event<'a>, Span),
        depth: usize,
    ) -> Result<Node<'a>, Failure> {
        if depth > DEPTH {
            return Err(Failure::TooDeep);
        }
        let (start, copied) = (self.offset(span.start.index()), *self.copied);
        let (node, anchor) = match event {
            Event::Alias(id) => return self.alias(id, depth),
            Event::Scalar(.., Some(tag))
            | Event::SequenceStart(_, Some(tag))
            | Event::MappingStart(_, Some(tag))
                if !tag.is_yaml_core_schema() =>
            {
                return Err(Failure::Malformed);
            }
            Event::Scalar(_, _, anchor, Some(tag)) if tag.suffix == "null" => {
                (Node::Scalar(Scalar::plain("")), anchor)
            }
            Event::Scalar(text, style, anchor, _) => {
                let scalar = self.scalar(text, style, start, span);
                (Node::Scalar(scalar.ok_or(Failure::Malformed)?), anchor)
            }
            Event::SequenceStart(anchor, _) => (self.list(start, depth)?, anchor),
            Event::MappingStart(anchor, _) => (self.map(start, depth)?, anchor),
            _ => return Err(Failure::Malformed),
        };
        if anchor != 0 {
            let bytes = self.since(start).len() + *self.copied - copied + 1;
            self.charge(bytes)?;
            let height = height(&node);
            self.anchors.insert(anchor, Anchor { node: node.clone(), bytes, height, used: false });
        }
        Ok(node)
    }

    fn list(&mut self, start: usize, depth: usize) -> Result<Node<'a>, Failure> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, span) => break self.close(span),
                event => items.push(self.node(event, depth + 1)?),
            }
        }
        Ok(Node::List { items, source: self.since(start) })
    }

    fn map(&mut self, start: usize, depth: usize) -> Result<Node<'a>, Failure> {
        let mut entries: Vec<(Cow<str>, Node)> = Vec::new();
        loop {
            let key = match self.next()? {
                (Event::MappingEnd, span) => break self.close(span),
                event => self.node(event, depth + 1)?,
            };
            let Node::Scalar(key) = key else { return Err(Failure::Malformed) };
            // Prose with a colon in it passes for a key: around a record, or out of a block's indent.
            let may_be_prose = depth == 0
                || matches!(entries.last(), Some((_, Node::Scalar(it))) if it.style == Style::Block);
            if key.style == Style::Plain && !self.keys.is_firm(&key.text) && may_be_prose {
                return Err(Failure::Malformed);
            }
            let event = self.next()?;
            entries.push((key.text, self.node(event, depth + 1)?));
        }
        Ok(Node::Map { entries, source: self.since(start) })
    }

    fn close(&mut self, span: Span) {
        let at = self.offset(span.start.index());
        // The span of a closing bracket starts at any comma before it.
        let rest = self.text[at..].strip_prefix(',').map_or(&self.text[at..], str::trim_start);
        if !span.is_empty() && rest.starts_with([']', '}']) {
            let at = self.text.len() - rest.len();
            self.has_last_comma |= self.text[..at].trim_end().ends_with(',');
            self.end = at + 1;
        }
    }

    fn alias(&mut self, id: usize, depth: usize) -> Result<Node<'a>, Failure> {
        let anchor = self.anchors.get_mut(&id).ok_or(Failure::Malformed)?;
        if depth + anchor.height > DEPTH {
            return Err(Failure::TooDeep);
        }
        anchor.used = true;
        let (node, bytes) = (anchor.node.clone(), anchor.bytes);
        self.charge(bytes)?;
        Ok(node)
    }

    fn charge(&mut self, bytes: usize) -> Result<(), Failure> {
        *self.copied += bytes;
        if *self.copied > ALIAS_BYTES { Err(Failure::TooRepetitive) } else { Ok(()) }
    }

    /// `None` if YAML's reading may not be what was meant.
    fn scalar(
        &mut self,
        text: Cow<'a, str>,
        style: ScalarStyle,
        start: usize,
        span: Span,
    ) -> Option<Scalar<'a>> {
        if style == ScalarStyle::Plain && (span.is_empty() || text.is_empty()) {
            let after = &self.text[self.end.max(self.blank_to)..];
            let after = after.trim_start_matches([':', '\n', ' ', '-']);
            self.blank_to = self.text.len() - after.len();
            return (!after.starts_with('#')).then(|| Scalar::plain(""));
        }
        self.end = self.offset(span.end.index());
        let (style, source) = match style {
            ScalarStyle::Plain => (Style::Plain, self.since(start)),
            ScalarStyle::Literal | ScalarStyle::Folded => {
                let text =
                    if self.end == self.text.len() { as_ended(text, self.text) } else { text };
                return (!text.is_empty())
                    .then(|| Scalar::new(text, self.since(start), Style::Block));
            }
            quoted => {
                // The span takes in any tag or anchor.
                let start = start + self.text[start..].find(['"', '\''])?;
                let length = super::quotes::well_formed_length(&self.text[start..])?;
                self.end = start + length;
                let is_double = quoted == ScalarStyle::DoubleQuoted;
                let style = if is_double { Style::Double } else { Style::Single };
                (style, &self.text[start + 1..self.end - 1])
            }
        };
        let after = self.text[self.end..].trim_start_matches([' ', '\t']);
        let loses_words = match style {
            Style::Plain => {
                after.starts_with('#')
                    || source.starts_with(['“', '‘', '”'])
                    || source.ends_with(',')
                    || source.starts_with("//")
                    || source.split_once('\n').is_some_and(super::line::hides_item)
            }
            _ => after.starts_with('#') && !after.starts_with("# "),
        };
        (!loses_words).then(|| Scalar::new(text, source, style))
    }
}

fn height(node: &Node) -> usize {
    match node {
        Node::List { items, .. } => 1 + items.iter().map(height).max().unwrap_or(0),
        Node::Map { entries, .. } => {
            1 + entries.iter().map(|(_, node)| height(node)).max().unwrap_or(0)
        }
        _ => 0,
    }
}
