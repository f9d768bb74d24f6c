//! Runs the cases in `tests/cases` and the saved states in `tests/states`,
//! which Node and Python run too.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};

use clarigate::{Analyst, Clarigate, Config, Error, Flow, FlowName, SpanUnit, State, Status};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct CaseFile {
    /// Values that the cases refer to by name. The YAML reader puts them in place.
    #[serde(default, rename = "shared")]
    _shared: IgnoredAny,
    cases: Vec<Case>,
}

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
    /// In place of an event: an operation that reads the state so far, and for `route_reply` a reply.
    call: Option<String>,
    reply: Option<Value>,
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
    let parse = |text: &str| serde_yaml::from_str(text).map(|file: CaseFile| file.cases);
    run_all(&cases_in("cases", "yaml", parse));
}

#[test]
fn cases_are_yaml_with_lines_of_at_most_120_characters() {
    let unread = files_in("cases", "json");
    assert!(unread.is_empty(), "no runner reads {unread:?}");
    for file in files_in("cases", "yaml") {
        for (number, line) in (1..).zip(fs::read_to_string(&file).unwrap().lines()) {
            assert!(line.chars().count() <= 120, "{}:{number} is too long", file.display());
        }
    }
}

#[test]
fn every_saved_state_opens_and_finishes() {
    let cases = saved_states();
    run_all(&cases);
    for (name, case) in &cases {
        let last = case.steps.last().and_then(|turn| turn.expect.as_ref());
        assert!(last.is_some_and(|step| step["outcome"]["type"].is_string()), "{name}: no outcome");
    }
}

#[test]
fn every_flow_has_a_saved_state_in_each_status() {
    use Status::*;
    let kind = |state: &Value| {
        let view = State::from_json(&state.to_string()).unwrap().view().unwrap();
        let analyst = Analyst::deserialize(&state["flow"]["clarify"]["analyst"]).ok();
        (view.flow, analyst, view.status)
    };
    let saved: Vec<_> = states_of_this_version().iter().map(|(_, state)| kind(state)).collect();
    let analysts = Analyst::ALL.iter().map(|&analyst| (FlowName::Clarify, Some(analyst)));
    let others = FlowName::ALL.iter().filter(|&&flow| flow != FlowName::Clarify);
    for (flow, analyst) in analysts.chain(others.map(|&flow| (flow, None))) {
        for &status in Status::ALL {
            let is_reachable = match status {
                CallingModel | BackingOff => analyst != Some(Analyst::Builtin),
                Confirming => flow == FlowName::Form,
                Paused => flow != FlowName::Form,
                _ => true,
            };
            let pair = (flow, analyst, status);
            assert_eq!(saved.contains(&pair), is_reachable, "a saved state for {pair:?}");
        }
    }
}

#[test]
fn the_format_changes_only_with_its_version() {
    for (name, state) in states_of_this_version() {
        let written = json!(State::from_json(&state.to_string()).unwrap());
        assert_eq!(written, state, "{name}: see CONTRIBUTING.md");
    }
}

fn states_of_this_version() -> Vec<(String, Value)> {
    let fresh = json!(clarigate::start(Flow::Clarify, "make it faster".into(), "c", 0).unwrap());
    let states = saved_states().into_iter().map(|(name, case)| (name, case.args["state"].clone()));
    states.filter(|(_, state)| state["version"] == fresh["state"]["version"]).collect()
}

fn saved_states() -> Vec<(String, Case)> {
    cases_in("states", "json", |text| serde_json::from_str(text))
}

/// The cases of each file, with names that say where they are.
fn cases_in<E: Display>(
    folder: &str,
    extension: &str,
    parse: impl Fn(&str) -> Result<Vec<Case>, E>,
) -> Vec<(String, Case)> {
    let mut named = Vec::new();
    for file in files_in(folder, extension) {
        let name = file.strip_prefix(tests_folder()).unwrap().display();
        let cases = parse(&fs::read_to_string(&file).unwrap())
            .unwrap_or_else(|error| panic!("{name}: {error}"));
        named.extend(cases.into_iter().map(|case| (format!("{name}: {}", case.name), case)));
    }
    assert!(!named.is_empty(), "no cases in tests/{folder}");
    named
}

/// Each `tests/FOLDER/*/*.EXTENSION`.
fn files_in(folder: &str, extension: &str) -> Vec<PathBuf> {
    let list = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let groups = list(&tests_folder().join(folder)).filter(|path| path.is_dir());
    let files = groups.flat_map(|group| list(&group));
    files.filter(|file| file.extension() == Some(extension.as_ref())).collect()
}

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests")
}

fn run_all(cases: &[(String, Case)]) {
    let failure = |(name, case): &(String, Case)| Some(format!("{name}\n  {}", run(case).err()?));
    let mut failures: Vec<_> = cases.iter().filter_map(failure).collect();
    failures.sort();
    let (failed, count) = (failures.len(), cases.len());
    assert!(failures.is_empty(), "{failed} of {count} failed:\n{}", failures.join("\n"));
}

fn run(case: &Case) -> Result<(), String> {
    let first = call(case, case.call.as_deref().unwrap_or("start"), &case.args);
    check(&first, case.expect.as_ref(), case.error.as_ref(), "result")?;
    let state_in = |result: Result<Value, Error>| result.ok()?.get("state").cloned();
    let mut state = state_in(first).unwrap_or_else(|| case.args["state"].clone());
    let mut now = &case.args["now"];
    for (number, turn) in (1..).zip(&case.steps) {
        now = turn.now.as_ref().unwrap_or(now);
        let (operation, args) = match (&turn.call, &turn.reply, turn.again.clone()) {
            (Some(name), Some(reply), _) => (&**name, json!({"states": [state], "reply": reply})),
            (Some(name), None, _) => (&**name, json!({"state": state})),
            (None, _, Some(mut opening)) => {
                opening["previous"] = state.clone();
                let flow = &case.args["flow"];
                ("start", json!({"flow": flow, "opening": opening, "id": "again", "now": now}))
            }
            (None, _, None) => {
                ("advance", json!({"state": state, "event": turn.event, "now": now}))
            }
        };
        let next = call(case, operation, &args);
        check(&next, turn.expect.as_ref(), turn.error.as_ref(), &format!("step {number}"))?;
        state = state_in(next).unwrap_or(state);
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
