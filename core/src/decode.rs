//! Reads the host's JSON and YAML, with errors that name the field at fault.

use serde::de::{Deserialize, DeserializeOwned, Deserializer, Error as _};

use crate::{Error, ErrorKind, Result};

pub(crate) fn json<T: DeserializeOwned>(text: &str, kind: ErrorKind) -> Result<T> {
    let mut input = serde_json::Deserializer::from_str(without_bom(text));
    let value = serde_path_to_error::deserialize(&mut input)
        .map_err(|error| json_error(&error.path().to_string(), error.inner(), kind))?;
    input.end().map_err(|error| json_error(".", &error, kind))?;
    Ok(value)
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
