//! `--jsonl`: one line out for each line in, as soon as it is read.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};
use crate::input::Input;
use crate::output;

#[derive(Serialize)]
struct Failure {
    error: Error,
    line: usize,
}

/// A line that fails gives `{"error": …}`, and the run goes on. The result counts such lines.
pub fn each<In: DeserializeOwned, Out: Serialize>(
    mut input: Input,
    mut handle: impl FnMut(In) -> Result<Out>,
) -> Result<usize> {
    let mut failures = 0;
    while let Some(line) = input.filled_line()? {
        match line.text.and_then(|text| parse(&text)).and_then(&mut handle) {
            Ok(result) => output::json(&result)?,
            Err(error) => {
                failures += 1;
                output::json(&Failure { error, line: line.number })?;
            }
        }
    }
    Ok(failures)
}

fn parse<T: DeserializeOwned>(line: &str) -> Result<T> {
    // serde would fill a struct from a list too.
    if !line.trim_start().starts_with('{') {
        let advice = match line.trim_start().starts_with('[') {
            true => "; `jq -c '.[]'` turns a list into lines",
            false => "",
        };
        let message = format!("each line must be one JSON object{advice}");
        return Err(Error::new("invalid_argument", message));
    }
    let mut json = serde_json::Deserializer::from_str(line);
    let value = serde_path_to_error::deserialize(&mut json).map_err(|error| {
        match error.inner().is_data() {
            true => Error::new("invalid_argument", error),
            false => syntax_error(line, error.into_inner()),
        }
    })?;
    json.end().map_err(|error| syntax_error(line, error))?;
    Ok(value)
}

fn syntax_error(line: &str, error: serde_json::Error) -> Error {
    match clarigate::json::lone_surrogate(line) {
        Some(error) => error.into(),
        None => Error::new("invalid_argument", format_args!("invalid JSON: {error}")),
    }
}
