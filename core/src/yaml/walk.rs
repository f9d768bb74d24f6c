//! Walks a YAML parser's events, and has a [`Builder`] make a tree of them.
//!
//! The walk follows anchors and aliases, and holds the limits on them and on nesting. What a scalar
//! means and which keys are allowed is up to the builder, as a config file and a reply differ there.

use std::borrow::Cow;
use std::collections::BTreeMap;

use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, Span, StrInput, Tag};

use crate::limits::{ALIAS_BYTES, DEPTH};

/// What one value takes in memory besides its text.
const VALUE_BYTES: usize = 8;

/// Why the walk stopped.
pub(crate) enum Fault {
    Syntax(ScanError),
    TooDeep,
    TooRepetitive,
    /// It is YAML, but not data that can be used, for this reason.
    Refused(Cow<'static, str>),
}

/// A scalar as the parser reports it.
pub(crate) struct ScalarEvent<'a> {
    pub text: Cow<'a, str>,
    pub style: ScalarStyle,
    pub tag: Option<Cow<'a, Tag>>,
    pub span: Span,
    pub is_key: bool,
    pub has_anchor: bool,
}

pub(crate) trait Builder<'a> {
    type Node: Clone;
    type Key;
    /// A map that is still being read.
    type Entries: Default;

    fn scalar(&mut self, scalar: ScalarEvent<'a>) -> Result<Self::Node, Fault>;
    /// The next key of a map that has these entries so far, and stands at this depth.
    fn key(
        &mut self,
        key: Self::Node,
        entries: &Self::Entries,
        depth: usize,
    ) -> Result<Self::Key, Fault>;
    fn insert(entries: &mut Self::Entries, key: Self::Key, value: Self::Node);
    fn list(&mut self, items: Vec<Self::Node>, start: Span, end: Span) -> Self::Node;
    fn map(&mut self, entries: Self::Entries, start: Span, end: Span) -> Self::Node;
}

pub(crate) struct Walker<'a, 'b, B: Builder<'a>> {
    events: Parser<'a, StrInput<'a>>,
    builder: &'b mut B,
    /// The last event's place, or after a fault, the fault's.
    span: Span,
    /// By the parser's id.
    anchors: BTreeMap<usize, Anchor<B::Node>>,
    /// Bytes of data so far, aliases included.
    bytes_read: usize,
    /// Bytes copied for anchors and aliases so far. Several texts may share the count.
    bytes_repeated: &'b mut usize,
}

struct Anchor<Node> {
    node: Node,
    bytes: usize,
    height: usize,
    is_used: bool,
}

impl<'a, 'b, B: Builder<'a>> Walker<'a, 'b, B> {
    pub fn new(text: &'a str, builder: &'b mut B, bytes_repeated: &'b mut usize) -> Self {
        let (events, anchors) = (Parser::new_from_str(text), BTreeMap::new());
        Self { events, builder, span: Span::default(), anchors, bytes_read: 0, bytes_repeated }
    }

    /// The next document's root, or `None` at the end of the text.
    pub fn next_document(&mut self) -> Result<Option<B::Node>, Fault> {
        loop {
            match self.next()? {
                Event::StreamEnd => return Ok(None),
                Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
                first => return self.node(first, 0, false).map(|(node, _)| Some(node)),
            }
        }
    }

    /// The line and column that the walk has reached, both from 1.
    pub fn position(&self) -> (usize, usize) {
        (self.span.start.line(), self.span.start.col() + 1)
    }

    /// The nodes that have an anchor but no alias.
    pub fn unused_anchors(&self) -> impl Iterator<Item = &B::Node> {
        self.anchors.values().filter(|anchor| !anchor.is_used).map(|anchor| &anchor.node)
    }

    fn next(&mut self) -> Result<Event<'a>, Fault> {
        match self.events.next() {
            Some(Ok((event, span))) => {
                self.span = span;
                Ok(event)
            }
            Some(Err(error)) => {
                self.span = Span::empty(*error.marker());
                Err(Fault::Syntax(error))
            }
            None => Ok(Event::StreamEnd),
        }
    }

    /// The node that starts with this event, and how many levels of lists and maps it has.
    fn node(
        &mut self,
        first: Event<'a>,
        depth: usize,
        is_key: bool,
    ) -> Result<(B::Node, usize), Fault> {
        if depth >= DEPTH && matches!(first, Event::SequenceStart(..) | Event::MappingStart(..)) {
            return Err(Fault::TooDeep);
        }
        let before = self.bytes_read;
        self.bytes_read += if is_key { 0 } else { VALUE_BYTES };
        let ((node, height), anchor) = match first {
            Event::Alias(id) => return self.alias(id, depth),
            Event::Scalar(.., Some(tag))
            | Event::SequenceStart(_, Some(tag))
            | Event::MappingStart(_, Some(tag))
                if !is_key && !tag.is_yaml_core_schema() =>
            {
                return Err(Fault::Refused("text that starts with `!` needs quotes".into()));
            }
            Event::Scalar(text, style, anchor, tag) => {
                self.bytes_read += text.len();
                let scalar = ScalarEvent {
                    text,
                    style,
                    tag,
                    span: self.span,
                    is_key,
                    has_anchor: anchor != 0,
                };
                ((self.builder.scalar(scalar)?, 0), anchor)
            }
            _ if is_key => return Err(Fault::key_is_not_text()),
            Event::SequenceStart(anchor, _) => (self.list(depth)?, anchor),
            Event::MappingStart(anchor, _) => (self.map(depth)?, anchor),
            _ => return Err(Fault::Refused("a value is missing".into())),
        };
        if anchor != 0 {
            let bytes = self.bytes_read - before;
            self.repeat(bytes)?;
            self.anchors
                .insert(anchor, Anchor { node: node.clone(), bytes, height, is_used: false });
        }
        Ok((node, height))
    }

    fn list(&mut self, depth: usize) -> Result<(B::Node, usize), Fault> {
        let (start, mut items, mut height) = (self.span, Vec::new(), 1);
        loop {
            let (item, below) = match self.next()? {
                Event::SequenceEnd => {
                    return Ok((self.builder.list(items, start, self.span), height));
                }
                first => self.node(first, depth + 1, false)?,
            };
            items.push(item);
            height = height.max(below + 1);
        }
    }

    fn map(&mut self, depth: usize) -> Result<(B::Node, usize), Fault> {
        let (start, mut entries, mut height) = (self.span, B::Entries::default(), 1);
        loop {
            let (key, _) = match self.next()? {
                Event::MappingEnd => {
                    return Ok((self.builder.map(entries, start, self.span), height));
                }
                first => self.node(first, depth + 1, true)?,
            };
            let key = self.builder.key(key, &entries, depth)?;
            let first = self.next()?;
            let (value, below) = self.node(first, depth + 1, false)?;
            B::insert(&mut entries, key, value);
            height = height.max(below + 1);
        }
    }

    fn alias(&mut self, id: usize, depth: usize) -> Result<(B::Node, usize), Fault> {
        let Some(anchor) = self.anchors.get_mut(&id) else {
            return Err(Fault::Refused("an alias stands inside its own anchor".into()));
        };
        if depth + anchor.height > DEPTH {
            return Err(Fault::TooDeep);
        }
        anchor.is_used = true;
        let (node, bytes, height) = (anchor.node.clone(), anchor.bytes, anchor.height);
        self.repeat(bytes)?;
        self.bytes_read += bytes;
        Ok((node, height))
    }

    fn repeat(&mut self, bytes: usize) -> Result<(), Fault> {
        *self.bytes_repeated += bytes;
        if *self.bytes_repeated > ALIAS_BYTES { Err(Fault::TooRepetitive) } else { Ok(()) }
    }
}

impl Fault {
    pub fn key_is_not_text() -> Self {
        Self::Refused("a key must be text".into())
    }
}
