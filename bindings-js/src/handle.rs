//! What both modules export. Each names its own operations as `crate::call`.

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
pub struct Handle(pub(crate) Clarigate);

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(js_name = fromJson)]
    pub fn from_json(config: &str) -> Result<Handle, ClarigateError> {
        Ok(Self(Clarigate::new(Config::from_json(config)?)?))
    }

    pub fn call(&self, operation: &str, arguments: &str) -> Result<String, ClarigateError> {
        Ok(crate::call(&self.0, operation, arguments, SpanUnit::Utf16)?)
    }
}
