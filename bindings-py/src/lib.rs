//! `clarigate._native`: JSON text in, JSON text out. The typed API is in `python/clarigate`.

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use clarigate::{Clarigate, Config, Error, SpanUnit, json};
    use pyo3::prelude::*;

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
            py.detach(|| json::call(&self.0, operation, arguments, SpanUnit::CodePoints))
                .map_err(raise)
        }
    }

    fn raise(error: Error) -> PyErr {
        ClarigateError::new_err((error.kind().as_str(), error.to_string()))
    }
}
