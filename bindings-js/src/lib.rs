//! The WebAssembly module under the npm package. Values cross as JSON text.

#[cfg(feature = "full")]
use clarigate::json::call;
#[cfg(not(feature = "full"))]
use clarigate::json::call_light as call;
use clarigate::{Clarigate, Config, Error, SpanUnit};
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
pub struct Handle(Clarigate);

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(config: &str) -> Result<Handle, ClarigateError> {
        Ok(Self(Clarigate::new(Config::from_json(config)?)?))
    }

    #[cfg(feature = "full")]
    #[wasm_bindgen(js_name = fromYaml)]
    pub fn from_yaml(config: &str) -> Result<Handle, ClarigateError> {
        Ok(Self(Clarigate::new(Config::from_yaml(config)?)?))
    }

    pub fn call(&self, operation: &str, arguments: &str) -> Result<String, ClarigateError> {
        Ok(call(&self.0, operation, arguments, SpanUnit::Utf16)?)
    }
}

/// An id for a conversation that the host did not name.
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = randomId)]
pub fn random_id() -> Result<String, JsError> {
    let bits = getrandom::u64().map_err(|error| JsError::new(&error.to_string()))?;
    Ok(format!("{bits:016x}"))
}
