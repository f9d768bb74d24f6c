//! The WebAssembly module under `clarigate/assess`. It reaches three operations, and the linker
//! drops the rest of the core.

#[path = "../../src/handle.rs"]
mod handle;

use clarigate::json::call_light_with as call_with;
