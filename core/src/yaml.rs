//! The only user of `serde_yaml`, which is archived upstream and may have to be replaced.

mod write;

use serde::de::DeserializeOwned;

pub(crate) use write::write;

use crate::{Error, ErrorKind, Result, decode, limits};

pub(crate) fn read<T: DeserializeOwned>(text: &str, kind: ErrorKind) -> Result<T> {
    limits::check("the YAML file", text.len(), limits::TEXT_BYTES)?;
    let value: serde_json::Value =
        serde_yaml::from_str::<serde_yaml::Value>(decode::without_bom(text))
            .and_then(serde_yaml::from_value)
            .map_err(|error| Error::new(kind, error.to_string()))?;
    // Going through JSON gives YAML the same errors as an object, and keeps one decoder in the binary.
    decode::json(&if value.is_null() { "{}".to_owned() } else { value.to_string() }, kind)
}
