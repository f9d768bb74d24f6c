//! Reads the host's JSON into types, with errors that name the field at fault.
//!
//! Text is parsed into a `serde_json::Value` first. Reading each type straight from text would
//! compile the parser into every one of them, a fifth of the WebAssembly module.

mod mismatch;
mod unique_keys;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;

use crate::error::{Error, ErrorKind, Result};
use crate::types::{Problem, ProblemCode};
use mismatch::{Mismatch, Unquoted};
use unique_keys::UniqueKeys;

pub(crate) fn json<T: DeserializeOwned>(text: &str, kind: ErrorKind) -> Result<T> {
    typed(&parse(text, kind)?, kind)
}

/// [`json`] for what is parsed already.
pub(crate) fn typed<T: DeserializeOwned>(parsed: &Value, kind: ErrorKind) -> Result<T> {
    value(parsed).map_err(|problem| Error::new(kind, problem.to_string()))
}

/// Reads a value that the host built, and says where it doesn't fit its type.
pub(crate) fn value<T: DeserializeOwned>(value: &Value) -> Result<T, Problem> {
    serde_path_to_error::deserialize(Unquoted(value)).map_err(problem)
}

fn problem(error: serde_path_to_error::Error<Mismatch>) -> Problem {
    let is_whole = error.path().iter().len() == 0;
    let path = if is_whole { String::new() } else { error.path().to_string() };
    let (code, path) = match error.inner() {
        Mismatch::Missing(field) if is_whole => (ProblemCode::Missing, (*field).to_owned()),
        Mismatch::Missing(field) => (ProblemCode::Missing, format!("{path}.{field}")),
        Mismatch::Invalid(_) => (ProblemCode::Invalid, path),
    };
    Problem::new(code, path, error.inner().to_string())
}

pub(crate) fn parse(text: &str, kind: ErrorKind) -> Result<Value> {
    let text = without_bom(text);
    serde_json::from_str(text).map(|UniqueKeys(value)| value).map_err(|error| {
        // Skipping a value checks its grammar alone: not its depth, its numbers or its surrogates.
        let grammar = serde_json::from_str::<IgnoredAny>(text);
        if error.is_eof() || error.is_data() || grammar.is_err_and(|error| error.is_syntax()) {
            return Error::new(kind, error.to_string());
        }
        if let Some(error) = lone_surrogate(text) {
            return error;
        }
        let limits = "127 levels of nesting, and numbers of 64 bits";
        Error::new(kind, format!("{error}: the limit is {limits}"))
    })
}

/// For text that failed to parse: the error, if a lone surrogate such as `\ud83d` is its only fault.
/// Not part of the stable API.
#[doc(hidden)]
pub fn lone_surrogate(text: &str) -> Option<Error> {
    let without_surrogates = text.replace("\\ud", "\\u0").replace("\\uD", "\\u0");
    let message = "the text holds a lone surrogate, which is not valid Unicode";
    let parses = serde_json::from_str::<UniqueKeys>(&without_surrogates).is_ok();
    parses.then(|| Error::new(ErrorKind::InvalidText, message))
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}
