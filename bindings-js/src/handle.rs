//! What both modules export. Each names its own operations as `crate::call_with`.

use std::fmt::Display;

use clarigate::{Clarigate, Config, Error, ErrorKind, SpanUnit, json::Encoder};
use js_sys::Map;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

// The path is relative to `wasm/`, where wasm-bindgen writes its glue.
#[wasm_bindgen(raw_module = "../ts/error.js")]
extern "C" {
    pub type ClarigateError;

    #[wasm_bindgen(constructor)]
    fn new(kind: &str, message: &str) -> ClarigateError;
}

impl From<Error> for ClarigateError {
    fn from(error: Error) -> Self {
        Self::new(error.kind().as_str(), &error.to_string())
    }
}

/// A compiled config.
#[wasm_bindgen]
pub struct Handle(pub(crate) Clarigate);

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(js_name = fromObject)]
    pub fn from_object(config: Map) -> Result<Handle, ClarigateError> {
        let config = decode(config, ErrorKind::InvalidConfig)?.to_string();
        Ok(Self(Clarigate::new(Config::from_json(&config)?)?))
    }

    pub fn call(&self, operation: &str, arguments: Map) -> Result<JsValue, ClarigateError> {
        let arguments = decode(arguments, ErrorKind::InvalidArgument)?;
        Ok(crate::call_with::<JsValues>(&self.0, operation, &arguments, SpanUnit::Utf16)?)
    }
}

/// Read straight into a struct, an object would show only the keys that the struct asks for, and
/// an unknown one would pass.
fn decode(entries: Map, kind: ErrorKind) -> Result<serde_json::Value, Error> {
    serde_wasm_bindgen::from_value(entries.into())
        .map_err(|error| Error::new(kind, error.to_string()))
}

struct JsValues;

impl Encoder for JsValues {
    type Output = JsValue;

    /// `ts/values.ts` turns the Maps and BigInts into plain data. Asked for plain data, the library
    /// would lose a key named `__proto__`, and fail on an integer past 2^53.
    fn encode(result: &impl Serialize) -> Result<JsValue, impl Display> {
        result.serialize(
            &Serializer::new()
                .serialize_missing_as_null(true)
                .serialize_large_number_types_as_bigints(true),
        )
    }
}
