//! YAML that people write, which is config and forms, and YAML for them to read.

mod read;
mod saving_mistake;
pub(crate) mod walk;
mod write;

use serde_json::Value;

pub(crate) use write::write;

use crate::error::{Error, ErrorKind, Result};
use crate::{decode, limits};

/// Reads a file's text, and has `build` make something of its data.
pub(crate) fn read<T>(text: &str, kind: ErrorKind, build: fn(Value) -> Result<T>) -> Result<T> {
    limits::check("the YAML file", text.len(), limits::TEXT_BYTES)?;
    limits::check_parts("the YAML file", [text])?;
    limits::check_marks("the YAML file", text)?;
    let text = decode::without_bom(text);
    let attempt = |text: &str| build(parse(text, kind)?);
    attempt(text).map_err(|error| {
        if error.kind() == ErrorKind::TooLarge {
            return error;
        }
        let still_fails = |mended: &str| attempt(mended).is_err_and(|again| again == error);
        saving_mistake::find(text, &still_fails)
            .map_or(error.clone(), |cause| Error::new(kind, cause))
    })
}

/// Going through JSON gives YAML the same errors as an object, and keeps one decoder in the binary.
fn parse(text: &str, kind: ErrorKind) -> Result<Value> {
    match read::document(text, kind)? {
        Value::Null => Ok(Value::Object(Default::default())),
        Value::String(text) => {
            let text = crate::text::headline(&text);
            Err(Error::new(kind, format!("expected YAML with `key: value` lines, found `{text}`")))
        }
        value => Ok(value),
    }
}
