//! Reads YAML 1.2 strictly, as JSON data. A key is always text.

use saphyr_parser::{ScalarStyle, Span};
use serde_json::{Map, Number, Value};

use super::walk::{Builder, Fault, ScalarEvent, Walker};
use crate::error::{Error, ErrorKind, Result};
use crate::limits::{ALIAS_BYTES, DEPTH};

/// The parser looks ahead through brackets, and gives up when this many are open.
const PARSER_DEPTH: usize = u8::MAX as usize;

/// The data of the text's one document, or null if it has none.
pub(super) fn document(text: &str, kind: ErrorKind) -> Result<Value> {
    // The parser would take a NUL for the end of the text.
    if let Some(index) = text.lines().position(|line| line.contains(is_forbidden)) {
        return Err(Error::new(kind, format!("line {} holds a control character", index + 1)));
    }
    let (mut builder, mut bytes_repeated) = (JsonBuilder, 0);
    let mut walker = Walker::new(text, &mut builder, &mut bytes_repeated);
    let mut found = Value::Null;
    loop {
        match walker.next_document() {
            Ok(None) => return Ok(found),
            Ok(Some(Value::Null)) => {}
            Ok(Some(value)) if found.is_null() => found = value,
            Ok(_) => return Err(Error::new(kind, "the text holds more than one YAML document")),
            Err(fault) => return Err(explain(fault, walker.position(), text, kind)),
        }
    }
}

fn is_forbidden(c: char) -> bool {
    c.is_ascii_control() && !matches!(c, '\t' | '\r')
}

fn explain(fault: Fault, (line, column): (usize, usize), text: &str, kind: ErrorKind) -> Error {
    let too_large = |limit, what| (ErrorKind::TooLarge, format!("the limit is {limit} {what}"));
    let too_deep = || too_large(DEPTH, "levels of nesting");
    let (kind, cause) = match fault {
        Fault::Syntax(error) if open_brackets(text, error.marker().index()) >= PARSER_DEPTH => {
            too_deep()
        }
        Fault::Syntax(error) => (kind, error.info().into()),
        Fault::TooDeep => too_deep(),
        Fault::TooRepetitive => too_large(ALIAS_BYTES, "bytes that anchors and aliases repeat"),
        Fault::Refused(cause) => (kind, cause.into()),
    };
    Error::new(kind, format!("line {line}, column {column}: {cause}"))
}

/// How many brackets are open after so many characters.
fn open_brackets(text: &str, characters: usize) -> usize {
    text.chars().take(characters).fold(0, |open, c| match c {
        '[' | '{' => open + 1,
        ']' | '}' => open.saturating_sub(1),
        _ => open,
    })
}

struct JsonBuilder;

impl<'a> Builder<'a> for JsonBuilder {
    type Node = Value;
    type Key = String;
    type Entries = Map<String, Value>;

    fn scalar(&mut self, scalar: ScalarEvent<'a>) -> std::result::Result<Value, Fault> {
        let ScalarEvent { text, style, tag, is_key, .. } = scalar;
        let is_text =
            is_key || style != ScalarStyle::Plain || tag.is_some_and(|tag| tag.suffix == "str");
        Ok(if is_text { text.into() } else { plain_value(&text) })
    }

    fn key(
        &mut self,
        key: Value,
        entries: &Self::Entries,
        _: usize,
    ) -> std::result::Result<String, Fault> {
        match key {
            Value::String(key) if entries.contains_key(&key) => {
                Err(Fault::Refused(format!("duplicate key `{key}`").into()))
            }
            Value::String(key) => Ok(key),
            _ => Err(Fault::key_is_not_text()),
        }
    }

    fn insert(entries: &mut Self::Entries, key: String, value: Value) {
        entries.insert(key, value);
    }

    fn list(&mut self, items: Vec<Value>, _: Span, _: Span) -> Value {
        items.into()
    }

    fn map(&mut self, entries: Self::Entries, _: Span, _: Span) -> Value {
        entries.into()
    }
}

/// What a scalar without quotes stands for.
fn plain_value(text: &str) -> Value {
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
    fn a_key_is_text_whatever_it_looks_like() {
        let expected = serde_json::json!({"1": 1, "null": null, "a": true, "b": 2});
        assert_eq!(read("1: 1\nnull: null\n!x a: true\n&y b: 2"), Ok(expected));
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
            (&"[".repeat(300), "32 levels"),
            (&format!("a0: &a0 x\n{laughs}"), "aliases repeat"),
        ] {
            let message = read(text).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}
