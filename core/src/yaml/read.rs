//! Reads YAML 1.2 strictly, as JSON data. A key is always text.

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, StrInput, Tag};
use serde_json::{Map, Number, Value};

use crate::limits::{ALIAS_BYTES, DEPTH};
use crate::{Error, ErrorKind, Result};

/// What one value takes in memory besides its text.
const VALUE_BYTES: usize = 8;

/// The data of the text's one document, or null if it has none.
pub(super) fn document(text: &str, kind: ErrorKind) -> Result<Value> {
    // The parser would take a NUL for the end of the text.
    if let Some(index) = text.lines().position(|line| line.contains(is_forbidden)) {
        return Err(Error::new(kind, format!("line {} holds a control character", index + 1)));
    }
    let events = Parser::new_from_str(text);
    let mut reader =
        Reader { events, kind, at: Marker::default(), anchors: Vec::new(), read: 0, repeated: 0 };
    let mut found = Value::Null;
    loop {
        match reader.next()? {
            Event::StreamEnd => return Ok(found),
            Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd => {}
            first => match reader.value(first, 0)? {
                Value::Null => {}
                value if found.is_null() => found = value,
                _ => return Err(Error::new(kind, "the text holds more than one YAML document")),
            },
        }
    }
}

fn is_forbidden(c: char) -> bool {
    c.is_ascii_control() && !matches!(c, '\t' | '\r')
}

struct Reader<'a> {
    events: Parser<'a, StrInput<'a>>,
    kind: ErrorKind,
    /// Where the last event began.
    at: Marker,
    /// By the parser's id.
    anchors: Vec<Option<Anchor>>,
    /// Bytes of data so far, aliases included.
    read: usize,
    /// Bytes copied for anchors and aliases so far.
    repeated: usize,
}

#[derive(Clone)]
struct Anchor {
    value: Value,
    bytes: usize,
}

impl<'a> Reader<'a> {
    fn next(&mut self) -> Result<Event<'a>> {
        match self.events.next() {
            Some(Ok((event, span))) => {
                self.at = span.start;
                Ok(event)
            }
            Some(Err(error)) => {
                self.at = *error.marker();
                // The parser looks ahead through brackets, and so may meet its own, higher limit first.
                if error.info().starts_with("recursion limit") {
                    self.check_depth(usize::MAX)?;
                }
                Err(self.fault(self.kind, error.info()))
            }
            None => Ok(Event::StreamEnd),
        }
    }

    fn value(&mut self, first: Event<'a>, depth: usize) -> Result<Value> {
        self.check_depth(depth)?;
        let before = self.read;
        self.read += VALUE_BYTES;
        let (value, anchor) = match first {
            Event::Alias(id) => return self.alias(id, depth),
            Event::Scalar(.., Some(tag))
            | Event::SequenceStart(_, Some(tag))
            | Event::MappingStart(_, Some(tag))
                if !tag.is_yaml_core_schema() =>
            {
                return Err(self.fault(self.kind, "text that starts with `!` needs quotes"));
            }
            Event::Scalar(text, style, anchor, tag) => {
                self.read += text.len();
                (scalar(&text, style, tag.as_deref()), anchor)
            }
            Event::SequenceStart(anchor, _) => (self.list(depth)?, anchor),
            Event::MappingStart(anchor, _) => (self.map(depth)?, anchor),
            _ => return Err(self.fault(self.kind, "a value is missing")),
        };
        if anchor != 0 {
            let bytes = self.read - before;
            self.repeat(bytes)?;
            self.anchors.resize(self.anchors.len().max(anchor + 1), None);
            self.anchors[anchor] = Some(Anchor { value: value.clone(), bytes });
        }
        Ok(value)
    }

    fn list(&mut self, depth: usize) -> Result<Value> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                Event::SequenceEnd => return Ok(Value::Array(items)),
                first => items.push(self.value(first, depth + 1)?),
            }
        }
    }

    fn map(&mut self, depth: usize) -> Result<Value> {
        let mut entries = Map::new();
        loop {
            let key = match self.next()? {
                Event::MappingEnd => return Ok(Value::Object(entries)),
                Event::Scalar(key, ..) => key.into_owned(),
                _ => return Err(self.fault(self.kind, "a key must be text")),
            };
            if entries.contains_key(&key) {
                return Err(self.fault(self.kind, &format!("duplicate key `{key}`")));
            }
            self.read += key.len();
            let first = self.next()?;
            entries.insert(key, self.value(first, depth + 1)?);
        }
    }

    fn alias(&mut self, id: usize, depth: usize) -> Result<Value> {
        let Some(Anchor { value, bytes }) = self.anchors.get(id).cloned().flatten() else {
            return Err(self.fault(self.kind, "an alias stands inside its own anchor"));
        };
        self.check_depth(depth + height(&value))?;
        self.repeat(bytes)?;
        self.read += bytes;
        Ok(value)
    }

    fn check_depth(&self, depth: usize) -> Result<()> {
        self.within(depth, DEPTH, "levels of nesting")
    }

    fn repeat(&mut self, bytes: usize) -> Result<()> {
        self.repeated += bytes;
        self.within(self.repeated, ALIAS_BYTES, "bytes that anchors and aliases repeat")
    }

    fn within(&self, count: usize, limit: usize, what: &str) -> Result<()> {
        match count <= limit {
            true => Ok(()),
            false => Err(self.fault(ErrorKind::TooLarge, &format!("the limit is {limit} {what}"))),
        }
    }

    fn fault(&self, kind: ErrorKind, cause: &str) -> Error {
        Error::new(kind, format!("line {}, column {}: {cause}", self.at.line(), self.at.col() + 1))
    }
}

fn scalar(text: &str, style: ScalarStyle, tag: Option<&Tag>) -> Value {
    if style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str") {
        return text.into();
    }
    match text {
        "" | "~" | "null" | "Null" | "NULL" => Value::Null,
        "true" | "True" | "TRUE" => true.into(),
        "false" | "False" | "FALSE" => false.into(),
        _ => number(text).map_or_else(|| text.into(), Value::Number),
    }
}

/// A decimal number. Digits with a leading zero, such as `007`, stay text.
fn number(text: &str) -> Option<Number> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if matches!(digits.as_bytes(), [b'0', b'0'..=b'9', ..]) {
        return None;
    }
    let whole =
        text.parse::<u64>().map(Number::from).or_else(|_| text.parse::<i64>().map(Number::from));
    whole.ok().or_else(|| Number::from_f64(text.parse().ok()?))
}

fn height(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(|item| 1 + height(item)).max(),
        Value::Object(entries) => entries.values().map(|item| 1 + height(item)).max(),
        _ => None,
    }
    .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Value> {
        document(text, ErrorKind::InvalidConfig)
    }

    #[test]
    fn agrees_with_another_parser() {
        for text in [
            "a: [1, -2, +3, 0.5, .5, 1e3, 007, 1_000, nan, inf, 1.2.3, '4', !!str 5]",
            "a: [~, null, true, False, yes, no, on]\nb:\nc: ''",
            "---\r\na: &x {b: [c]}\r\nd: *x # a note\r\n",
            "a: |\n  one\n  two\nb: >-\n  one\n  two\nc: \"\\u00e9\\n\"\n",
        ] {
            assert_eq!(read(text), Ok(serde_yaml::from_str(text).unwrap()), "{text}");
        }
    }

    #[test]
    fn names_what_it_refuses() {
        let laughs: String =
            (1..30).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
        for (text, cause) in [
            ("a: 1\na: 2", "line 2, column 1: duplicate key `a`"),
            ("a: 1\n\0b: 2", "line 2 holds a control character"),
            ("a: 1\n---\nb: 2", "more than one"),
            ("a: !important", "needs quotes"),
            ("a: &x [*x]", "its own anchor"),
            ("[a]: 1", "a key must be text"),
            ("a: [1", "line "),
            (&"- ".repeat(40), "32 levels"),
            (&format!("a0: &a0 x\n{laughs}"), "aliases repeat"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
