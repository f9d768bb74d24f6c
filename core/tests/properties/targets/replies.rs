//! An input is a model's reply.

use std::fmt::Debug;

use clarigate::*;
use serde::Serialize;

use super::cases;

pub fn records() -> Vec<String> {
    seeds(|call| call != "parse_whys")
}

pub fn analyses() -> Vec<String> {
    seeds(|call| call == "parse_whys")
}

fn seeds(wanted: fn(&str) -> bool) -> Vec<String> {
    let cases = cases::of(&["replies"]);
    let cases = cases.iter().filter(|case| case["call"].as_str().is_some_and(wanted));
    cases.filter_map(|case| Some(case["args"]["reply"].as_str()?.to_owned())).collect()
}

pub fn check_records(text: &str) {
    read(text, parse_intake, Intake::validate).inspect(|it| check_reads_back(it, parse_intake));
    read(text, parse_clarified, Clarified::validate)
        .inspect(|it| check_reads_back(it, parse_clarified));
    read(text, parse_outcome, AgentOutcome::validate)
        .inspect(|it| check_reads_back(it, parse_outcome));
}

pub fn check_analysis(text: &str) {
    let whys = read(text, parse_whys, Whys::validate);
    assert_eq!(count_whys(text).unwrap(), whys.as_ref().map_or(0, |whys| whys.whys.len()));
    if let Some(whys) = whys {
        // A lone text that asks nothing is read as an answer, whatever its key.
        if whys.whys.iter().all(|why| why.answer.is_some()) {
            check_reads_back(&whys, parse_whys);
        }
        let item = backlog_item(&whys, "The export fails").unwrap();
        let echo = start(Flow::Whys, item.into(), "echo", 0).unwrap();
        assert_eq!(echo.status, Status::Done, "a backlog item is taken for a new request");
    }
}

fn read<T: PartialEq + Debug>(
    text: &str,
    parse: fn(&Reply) -> Result<Parsed<T>>,
    validate: fn(&T) -> Validation,
) -> Option<T> {
    let mut reply = Reply::from(text);
    let (value, repairs) = match parse(&reply).unwrap() {
        Parsed::Ok { value, repairs, .. } => (value, repairs),
        Parsed::Failed { problems, retry_prompt } => {
            assert!(!problems.is_empty() && !retry_prompt.is_empty(), "a refusal has no cause");
            return None;
        }
        other => unreachable!("{other:?}"),
    };
    assert_eq!(validate(&value).errors, [], "{value:?}");

    reply.strict = true;
    let strictly = parse(&reply).unwrap();
    assert_eq!(strictly.value(), repairs.is_empty().then_some(&value), "strict reading differs");
    Some(value)
}

fn check_reads_back<T: Serialize + PartialEq + Debug>(
    value: &T,
    parse: fn(&Reply) -> Result<Parsed<T>>,
) {
    let (yaml, json) = (to_yaml(value).unwrap(), serde_json::to_value(value).unwrap());
    assert_eq!(serde_yaml::from_str::<serde_json::Value>(&yaml).unwrap(), json, "{yaml}");
    let again = parse(&yaml.as_str().into()).unwrap();
    assert_eq!(again.value(), Some(value), "its YAML reads back differently:\n{yaml}\n{again:?}");
}
