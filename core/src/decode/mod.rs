//! Reads the host's JSON and YAML, with errors that name the field at fault.

mod fault;
mod reader;
mod tree;

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _};

use crate::{Error, ErrorKind, Problem, ProblemCode, Result};
use fault::Fault;
use tree::Tree;

pub(crate) fn json<T: DeserializeOwned>(text: &str, kind: ErrorKind) -> Result<T> {
    T::deserialize(&parse(text, kind)?).map_err(|fault| Error::new(kind, fault.to_string()))
}

/// Reads an artifact that the host built, and says where it doesn't fit its type.
pub(crate) fn value<T: DeserializeOwned>(value: &serde_json::Value) -> Result<T, Problem> {
    let tree = Tree::deserialize(value)
        .map_err(|error| Problem::new(ProblemCode::Invalid, "", error.to_string()))?;
    T::deserialize(&tree).map_err(|fault| {
        let code = if fault.is_missing() { ProblemCode::Missing } else { ProblemCode::Invalid };
        Problem::new(code, fault.path(), fault.cause())
    })
}

fn parse(text: &str, kind: ErrorKind) -> Result<Tree<'_>> {
    serde_json::from_str(without_bom(text)).map_err(|error| {
        let cause = error.to_string();
        if cause.contains("surrogate") || cause.contains("end of hex escape") {
            let message = "the text holds a lone surrogate, which is not valid Unicode";
            return Error::new(ErrorKind::InvalidText, message);
        }
        Error::new(kind, cause.replace("recursion limit", "the limit of 127 levels of nesting is"))
    })
}

pub(crate) fn without_bom(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// The index of the name that the input spells, in any letter case.
pub(crate) fn name<'de, D: Deserializer<'de>>(
    input: D,
    names: &'static [&'static str],
) -> Result<usize, D::Error> {
    let given = String::deserialize(input)?;
    names
        .iter()
        .position(|name| name.eq_ignore_ascii_case(given.trim()))
        .ok_or_else(|| D::Error::unknown_variant(&given, names))
}
