//! Reads the host's JSON and YAML, with errors that name the field at fault.

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _};

use crate::{Error, ErrorKind, Problem, ProblemCode, Result};

pub(crate) fn json<T: DeserializeOwned>(text: &str, kind: ErrorKind) -> Result<T> {
    let mut input = serde_json::Deserializer::from_str(without_bom(text));
    let value = serde_path_to_error::deserialize(&mut input)
        .map_err(|error| json_error(&error.path().to_string(), error.inner(), kind))?;
    input.end().map_err(|error| json_error(".", &error, kind))?;
    Ok(value)
}

/// Reads an artifact that the host built, and says where it doesn't fit its type.
pub(crate) fn value<T: DeserializeOwned>(value: &serde_json::Value) -> Result<T, Problem> {
    // Through text, so that the binary holds one decoder for each type.
    let text = value.to_string();
    let mut input = serde_json::Deserializer::from_str(&text);
    serde_path_to_error::deserialize(&mut input).map_err(|error| {
        let path = error.path().to_string();
        let path = path.trim_start_matches('.');
        let cause = json_error(".", error.inner(), ErrorKind::InvalidArgument).to_string();
        match cause.strip_prefix("missing field ").map(|field| field.trim_matches('`')) {
            Some(field) => {
                let dot = if path.is_empty() { "" } else { "." };
                Problem::new(ProblemCode::Missing, [path, dot, field].concat(), "it is missing")
            }
            None => Problem::new(ProblemCode::Invalid, path, cause),
        }
    })
}

fn json_error(path: &str, error: &serde_json::Error, kind: ErrorKind) -> Error {
    let place = if matches!(path, "." | "?") { String::new() } else { format!("{path}: ") };
    let full = error.to_string();
    if error.is_syntax() && (full.contains("surrogate") || full.contains("end of hex escape")) {
        let message = format!("{place}the text holds a lone surrogate, which is not valid Unicode");
        return Error::new(ErrorKind::InvalidText, message);
    }
    // A position in JSON that a binding wrote means nothing to its caller; the path does.
    let cause = match full.rsplit_once(" at line ") {
        Some((cause, _)) if error.is_data() => cause,
        _ => &full,
    };
    Error::new(kind, format!("{place}{cause}"))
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
