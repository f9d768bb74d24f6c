//! Runs the cases in `tests/cases`, which Node and Python run too.

use std::fs;
use std::path::{Path, PathBuf};

use clarigate::{Clarigate, Config, Error, SpanUnit};
use serde::Deserialize;
use serde_json::{Value, json};

/// Unknown keys are refused, so that a misspelt `expect` can't pass for want of a check.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    name: String,
    config: Option<Value>,
    call: Option<String>,
    #[serde(alias = "start")]
    args: Value,
    expect: Option<Value>,
    error: Option<ExpectedError>,
    #[serde(default)]
    steps: Vec<Turn>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn {
    event: Option<Value>,
    /// In place of an event: an opening, which gets the state so far as its `previous`.
    again: Option<Value>,
    now: Option<Value>,
    expect: Option<Value>,
    error: Option<ExpectedError>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ExpectedError {
    kind: String,
    #[serde(default)]
    message: String,
}

#[test]
fn shared_cases() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/cases");
    let mut count = 0;
    let mut failures = Vec::new();
    for file in case_files(&folder) {
        let name = file.strip_prefix(&folder).unwrap().display();
        let cases: Vec<Case> = serde_json::from_str(&fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        count += cases.len();
        for case in &cases {
            if let Err(problem) = run(case) {
                failures.push(format!("{name}: {}\n  {problem}", case.name));
            }
        }
    }
    assert!(count > 0, "no cases in {}", folder.display());
    assert!(failures.is_empty(), "{} of {count} failed:\n{}", failures.len(), failures.join("\n"));
}

fn case_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(case_files(&path));
        } else if path.extension().is_some_and(|extension| extension == "json") {
            files.push(path);
        }
    }
    files.sort();
    files
}

fn run(case: &Case) -> Result<(), String> {
    let first = call(case, case.call.as_deref().unwrap_or("start"), &case.args);
    check(&first, case.expect.as_ref(), case.error.as_ref(), "result")?;
    let mut step = first.unwrap_or_default();
    let mut now = &case.args["now"];
    for (number, turn) in (1..).zip(&case.steps) {
        now = turn.now.as_ref().unwrap_or(now);
        let next = match turn.again.clone() {
            Some(mut opening) => {
                opening["previous"] = step["state"].clone();
                let flow = &case.args["flow"];
                let args = json!({"flow": flow, "opening": opening, "id": "again", "now": now});
                call(case, "start", &args)
            }
            None => {
                let args = json!({"state": step["state"], "event": turn.event, "now": now});
                call(case, "advance", &args)
            }
        };
        check(&next, turn.expect.as_ref(), turn.error.as_ref(), &format!("step {number}"))?;
        step = next.unwrap_or(step);
    }
    Ok(())
}

fn call(case: &Case, operation: &str, args: &Value) -> Result<Value, Error> {
    let config = match &case.config {
        None => Config::default(),
        Some(Value::String(yaml)) => Config::from_yaml(yaml)?,
        Some(config) => Config::from_json(&config.to_string())?,
    };
    let gate = Clarigate::new(config)?;
    let result = clarigate::json::call(&gate, operation, &args.to_string(), SpanUnit::Bytes)?;
    Ok(serde_json::from_str(&result).unwrap())
}

fn check(
    result: &Result<Value, Error>,
    expect: Option<&Value>,
    error: Option<&ExpectedError>,
    path: &str,
) -> Result<(), String> {
    match (result, error) {
        (Ok(actual), None) => expect.map_or(Ok(()), |expected| compare(actual, expected, path)),
        (Err(actual), Some(expected))
            if actual.kind().as_str() == expected.kind
                && actual.to_string().contains(&expected.message) =>
        {
            Ok(())
        }
        (Ok(_), Some(expected)) => Err(format!("{path}: expected {expected:?}, got no error")),
        (Err(actual), expected) => Err(format!("{path}: expected {expected:?}, got {actual:?}")),
    }
}

/// Fails at the first place where `actual` is not as expected.
fn compare(actual: &Value, expected: &Value, path: &str) -> Result<(), String> {
    match (actual, expected) {
        (_, Value::Object(keys)) if actual.is_object() || !keys.is_empty() => {
            keys.iter().try_for_each(|(key, value)| compare_key(actual, key, value, path))
        }
        (Value::Array(items), Value::Array(wanted)) if items.len() == wanted.len() => (0..items
            .len())
            .try_for_each(|i| compare(&items[i], &wanted[i], &format!("{path}[{i}]"))),
        (Value::Number(a), Value::Number(b)) if a.as_f64() == b.as_f64() => Ok(()),
        _ if actual == expected => Ok(()),
        _ => Err(format!("{path}: expected {expected}, got {actual}")),
    }
}

fn compare_key(actual: &Value, key: &str, expected: &Value, path: &str) -> Result<(), String> {
    let holds = match (key, actual.get(key)) {
        ("$by_unit", _) => return compare(actual, &expected["bytes"], path),
        ("$contains", _) => contains(actual, expected) == Some(true),
        ("$lacks", _) => contains(actual, expected) == Some(false),
        ("$length", _) => length(actual).is_some_and(|length| *expected == length),
        (_, Some(field)) => return compare(field, expected, &format!("{path}.{key}")),
        (_, None) => false,
    };
    if holds { Ok(()) } else { Err(format!("{path}: expected {key} {expected}, got {actual}")) }
}

/// `None` when `actual` can't be searched, so that neither `$contains` nor `$lacks` holds.
fn contains(actual: &Value, wanted: &Value) -> Option<bool> {
    match actual {
        Value::Array(items) => Some(items.iter().any(|item| compare(item, wanted, "").is_ok())),
        Value::String(text) => Some(text.contains(wanted.as_str()?)),
        Value::Object(_) => Some(actual.to_string().contains(wanted.as_str()?)),
        _ => None,
    }
}

fn length(value: &Value) -> Option<usize> {
    match value {
        Value::Array(items) => Some(items.len()),
        Value::Object(map) => Some(map.len()),
        Value::String(text) => Some(text.chars().count()),
        _ => None,
    }
}

#[test]
fn the_matcher_notices() {
    for (actual, expected) in [
        (json!({}), json!({"a": null})),
        (json!(null), json!({})),
        (json!(1), json!(true)),
        (json!([1, 2]), json!([1])),
        (json!([{"a": 1}]), json!({"$contains": {"a": 2}})),
        (json!({"a": "secret"}), json!({"$lacks": "secret"})),
        (json!(null), json!({"$lacks": "a"})),
        (json!([1]), json!({"$length": 2})),
        (json!(1), json!({"$by_unit": {"bytes": 2, "utf16": 1, "code_points": 1}})),
    ] {
        assert!(compare(&actual, &expected, "result").is_err(), "{actual} matched {expected}");
    }
}
