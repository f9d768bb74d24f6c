//! `clarigate._native`: JSON text in, JSON text out. The typed API is in `python/clarigate`.

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::{collections::BTreeMap, ffi::OsString, io, panic};

    use clarigate::{Clarigate, Config, Error, SpanUnit, json};
    use pyo3::prelude::*;

    /// A shorter call keeps the GIL: in a busy process, getting it back takes longer than the call.
    const LONG_CALL_BYTES: usize = 4096;

    /// The exit code of a Rust program that panics.
    const PANICKED: u8 = 101;

    pyo3::import_exception!(clarigate._error, ClarigateError);

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// A compiled config.
    #[pyclass(frozen, module = "clarigate._native")]
    struct Core(Clarigate);

    #[pymethods]
    impl Core {
        #[staticmethod]
        fn from_json(config: &str) -> PyResult<Self> {
            Config::from_json(config).and_then(Clarigate::new).map(Self).map_err(raise)
        }

        #[staticmethod]
        fn from_yaml(config: &str) -> PyResult<Self> {
            Config::from_yaml(config).and_then(Clarigate::new).map(Self).map_err(raise)
        }

        fn call(&self, py: Python<'_>, operation: &str, arguments: &str) -> PyResult<String> {
            let call = || json::call(&self.0, operation, arguments, SpanUnit::CodePoints);
            if arguments.len() < LONG_CALL_BYTES { call() } else { py.detach(call) }.map_err(raise)
        }

        /// `call` with one text as its only argument, which Rust turns into JSON faster.
        fn call_with_text(
            &self,
            py: Python<'_>,
            operation: &str,
            name: &str,
            text: &str,
        ) -> PyResult<String> {
            let arguments = serde_json::to_string(&BTreeMap::from([(name, text)]));
            self.call(py, operation, &arguments.map_err(io::Error::from)?)
        }
    }

    /// An id for a conversation that the host did not name.
    #[pyfunction]
    fn random_id() -> PyResult<String> {
        let bits = getrandom::u64().map_err(|error| io::Error::other(error.to_string()))?;
        Ok(format!("{bits:016x}"))
    }

    /// Runs the `clarigate` command, and gives its exit code.
    #[pyfunction]
    fn run_command(py: Python<'_>, args: Vec<OsString>) -> u8 {
        py.detach(|| panic::catch_unwind(|| clarigate_cli::run(args)).unwrap_or(PANICKED))
    }

    fn raise(error: Error) -> PyErr {
        ClarigateError::new_err((error.kind().as_str(), error.to_string()))
    }
}
