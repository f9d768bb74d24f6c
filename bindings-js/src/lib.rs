//! The WebAssembly module under the npm package.

mod handle;

use clarigate::{Clarigate, Config, json::call_with};
use handle::{ClarigateError, Handle};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Handle {
    #[wasm_bindgen(js_name = fromYaml)]
    pub fn from_yaml(config: &str) -> Result<Handle, ClarigateError> {
        Ok(Self(Clarigate::new(Config::from_yaml(config)?)?))
    }
}

/// An id for a conversation that the host did not name.
#[wasm_bindgen(js_name = randomId)]
pub fn random_id() -> Result<String, JsError> {
    let bits = getrandom::u64().map_err(|error| JsError::new(&error.to_string()))?;
    Ok(format!("{bits:016x}"))
}
