//! The words for a value that doesn't fit its type.
//!
//! `serde_json` would write `invalid type: string "sk-live-…", expected u32`, and its error doesn't
//! tell a missing field from a wrong one. So serde's own map and list readers run with our error.

use std::fmt::Display;

use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error, Expected, IntoDeserializer, Unexpected, Visitor};
use serde_json::{Map, Value};

#[derive(Debug, thiserror::Error)]
pub(super) enum Mismatch {
    #[error("it is missing")]
    Missing(&'static str),
    #[error("{0}")]
    Invalid(String),
}

impl Error for Mismatch {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Invalid(cause.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        Self::Missing(field)
    }

    /// A text is never quoted: it may be long, or hold a secret.
    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found: &dyn Display = match &found {
            Unexpected::Bool(value) => value,
            Unexpected::Unsigned(value) => value,
            Unexpected::Signed(value) => value,
            Unexpected::Float(_) => &"a decimal number",
            Unexpected::Str(_) => &"a string",
            Unexpected::Unit => &"null",
            Unexpected::UnitVariant => &"a bare name",
            Unexpected::Seq => &"a list",
            _ => &"an object",
        };
        Self::Invalid(format!("expected {expected}, not {found}"))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

/// A JSON value that fails with a [`Mismatch`].
#[derive(Clone, Copy)]
pub(super) struct Unquoted<'a>(pub &'a Value);

type Read<T> = Result<T, Mismatch>;

impl Unquoted<'_> {
    /// Most callers don't write Rust, so `wanted` is in JSON's terms.
    fn is_not(self, wanted: &str) -> Mismatch {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(value) => Unexpected::Bool(*value),
            Value::Number(number) => number_kind(number),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Mismatch::invalid_type(found, &wanted)
    }
}

fn number_kind(number: &serde_json::Number) -> Unexpected<'static> {
    let whole =
        number.as_u64().map(Unexpected::Unsigned).or(number.as_i64().map(Unexpected::Signed));
    whole.unwrap_or(Unexpected::Float(number.as_f64().unwrap_or_default()))
}

fn entries(
    object: &Map<String, Value>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Unquoted<'_>)>, Mismatch> {
    MapDeserializer::new(object.iter().map(|(key, value)| (key.as_str(), Unquoted(value))))
}

macro_rules! numbers {
    ($($method:ident: $wanted:literal,)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
            self.deserialize_any(visitor).map_err(|_| self.is_not($wanted))
        }
    )*};
}

impl<'de> Deserializer<'de> for Unquoted<'de> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match number_kind(number) {
                Unexpected::Unsigned(value) => visitor.visit_u64(value),
                Unexpected::Signed(value) => visitor.visit_i64(value),
                _ => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_borrowed_str(text),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Value::Array(items) = self.0 else { return Err(self.is_not("a list")) };
        visitor.visit_seq(SeqDeserializer::new(items.iter().map(Unquoted)))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        let Value::Object(object) = self.0 else { return Err(self.is_not("an object")) };
        visitor.visit_map(entries(object))
    }

    /// Serde would also take a list of the fields' values.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Read<V::Value> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Read<V::Value> {
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            Value::Object(object) if object.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(object)))
            }
            _ => Err(self.is_not("a name, or an object with one key")),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Read<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Read<V::Value> {
        visitor.visit_unit()
    }

    numbers! {
        deserialize_u16: "a whole number from 0 to 65535",
        deserialize_u32: "a whole number from 0 to 4294967295",
        deserialize_u64: "a whole number from 0 up",
        deserialize_f64: "a number",
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 f32 char str string bytes byte_buf
        unit unit_struct tuple tuple_struct identifier
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for Unquoted<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}
