//! Why a value doesn't fit its type, and where it is.

use std::fmt::{self, Display};

use serde::de::{Expected, Unexpected};

/// Boxed, since every decoding function returns one.
#[derive(Debug)]
pub(super) struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    /// Each key follows a dot, the first one too.
    path: String,
    cause: String,
    is_missing: bool,
}

impl Fault {
    pub fn in_key(mut self, key: &str) -> Self {
        self.0.path.insert_str(0, &format!(".{key}"));
        self
    }

    pub fn in_item(mut self, index: usize) -> Self {
        self.0.path.insert_str(0, &format!("[{index}]"));
        self
    }

    /// Such as `questions[2].id`; empty for the value as a whole.
    pub fn path(&self) -> &str {
        self.0.path.strip_prefix('.').unwrap_or(&self.0.path)
    }

    pub fn cause(&self) -> &str {
        &self.0.cause
    }

    pub fn is_missing(&self) -> bool {
        self.0.is_missing
    }

    fn new(cause: String) -> Self {
        Self(Box::new(Details { path: String::new(), cause, is_missing: false }))
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.path() {
            "" => f.write_str(self.cause()),
            path => write!(f, "{path}: {}", self.cause()),
        }
    }
}

impl std::error::Error for Fault {}

impl serde::de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self::new(cause.to_string())
    }

    fn missing_field(field: &'static str) -> Self {
        let mut fault = Self::new("it is missing".to_owned()).in_key(field);
        fault.0.is_missing = true;
        fault
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::new(format!("expected {}, not {}", in_json_terms(expected), describe(found)))
    }

    fn invalid_value(found: Unexpected, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

/// Most callers don't write Rust, so its type names would tell them nothing.
fn in_json_terms(expected: &dyn Expected) -> String {
    let expected = expected.to_string();
    match expected.split(' ').next().unwrap_or_default() {
        "struct" | "internally" => "an object".to_owned(),
        "enum" => "a name, or an object with one key".to_owned(),
        "f64" => "a number".to_owned(),
        "u16" => format!("a whole number from 0 to {}", u16::MAX),
        "u32" => format!("a whole number from 0 to {}", u32::MAX),
        "u64" | "usize" => "a whole number from 0 up".to_owned(),
        _ => expected.replace("a sequence", "a list").replace("a map", "an object"),
    }
}

/// A text is never quoted: it may be long, or hold a secret.
fn describe(found: Unexpected) -> String {
    match found {
        Unexpected::Bool(value) => value.to_string(),
        Unexpected::Unsigned(value) => value.to_string(),
        Unexpected::Signed(value) => value.to_string(),
        Unexpected::Float(_) => "a decimal number".to_owned(),
        Unexpected::Str(_) => "a string".to_owned(),
        Unexpected::Unit => "null".to_owned(),
        Unexpected::UnitVariant => "a bare name".to_owned(),
        Unexpected::Seq => "a list".to_owned(),
        _ => "an object".to_owned(),
    }
}
