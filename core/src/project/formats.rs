//! Reads the formats that manifests are written in, as far as their names go.

use serde_json::Value;
use toml::de::{DeTable, DeValue};
use xmlparser::{ElementEnd, Token, Tokenizer};

pub(super) fn json(text: &str) -> Option<Value> {
    serde_json::from_str(text).ok()
}

/// Numbers, dates and booleans come out as null.
pub(super) fn toml(text: &str) -> Option<Value> {
    fn convert(value: &DeValue) -> Value {
        match value {
            DeValue::String(text) => text.as_ref().into(),
            DeValue::Array(items) => items.iter().map(|item| convert(item.get_ref())).collect(),
            DeValue::Table(table) => table
                .iter()
                .map(|(key, value)| (key.get_ref().to_string(), convert(value.get_ref())))
                .collect(),
            _ => Value::Null,
        }
    }
    Some(convert(&DeValue::Table(DeTable::parse(text).ok()?.into_inner())))
}

/// An attribute's value or an element's text.
pub(super) struct XmlValue<'a> {
    /// The element that has the attribute, or that holds the element.
    pub owner: &'a str,
    pub name: &'a str,
    pub value: &'a str,
}

pub(super) fn xml(text: &str) -> Option<Vec<XmlValue<'_>>> {
    let (mut open, mut values) = (Vec::new(), Vec::new());
    for token in Tokenizer::from(text) {
        match (token.ok()?, &open[..]) {
            (Token::ElementStart { local, .. }, _) => open.push(local.as_str()),
            (Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, .. }, _) => {
                open.pop();
            }
            (Token::Attribute { local, value, .. }, &[.., owner]) => {
                values.push(XmlValue { owner, name: local.as_str(), value: value.as_str() });
            }
            (Token::Text { text }, &[.., owner, name]) => {
                values.push(XmlValue { owner, name, value: text.as_str().trim() });
            }
            _ => {}
        }
    }
    (open.is_empty() && !values.is_empty()).then_some(values)
}

/// The lines that aren't comments, for a manifest that is a program or a plain list.
pub(super) fn code_lines(text: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &str| ["#", "//", "/*", "*"].iter().any(|mark| line.starts_with(mark));
    text.lines().map(str::trim).filter(move |line| !is_comment(line))
}

/// What stands between quotes.
pub(super) fn quoted(line: &str) -> impl Iterator<Item = &str> {
    line.split(['"', '\'']).skip(1).step_by(2)
}

pub(super) fn keys(table: &Value) -> impl Iterator<Item = &str> {
    table.as_object().into_iter().flat_map(|table| table.keys().map(String::as_str))
}

pub(super) fn values(table: &Value) -> impl Iterator<Item = &Value> {
    table.as_object().into_iter().flat_map(|table| table.values())
}

pub(super) fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().filter_map(Value::as_str)
}
