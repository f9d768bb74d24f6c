//! An input is a stored conversation.

use std::collections::BTreeMap;

use clarigate::*;
use serde_json::{Value, json};

use super::cases;

/// A state for each flow, analyst, status and outcome that the cases reach.
pub fn seeds() -> Vec<String> {
    let mut seeds = BTreeMap::new();
    for case in cases::of(&["clarify", "whys", "form"]) {
        let Ok(config) = Config::from_json(&case.get("config").unwrap_or(&json!({})).to_string())
        else {
            continue;
        };
        let Ok(gate) = Clarigate::new(config) else { continue };
        let call = |operation, arguments: &Value| {
            let step =
                json::call(&gate, operation, &arguments.to_string(), SpanUnit::Bytes).ok()?;
            serde_json::from_str::<Value>(&step).ok()
        };
        let mut turns = case["steps"].as_array().into_iter().flatten();
        let steps = std::iter::successors(call("start", &case["start"]), |step| {
            let turn = turns.next()?;
            let now = turn.get("now").unwrap_or(&case["start"]["now"]);
            call("advance", &json!({"state": step["state"], "event": turn["event"], "now": now}))
        });
        for step in steps {
            let (flow, analyst) = (case["start"]["flow"].as_str(), &case["config"]["analyst"]);
            let kind =
                json!([flow, analyst, step["status"], step["phase"], step["outcome"]["type"]]);
            seeds.insert(kind.to_string(), step["state"].to_string());
        }
    }
    seeds.into_values().collect()
}

pub fn check(text: &str) {
    let state = match State::from_json(text) {
        Ok(state) => state,
        Err(error) => {
            let kinds = [ErrorKind::InvalidState, ErrorKind::UnsupportedVersion];
            return assert!(kinds.contains(&error.kind()), "{error:?}");
        }
    };
    check_reopens(&state);
    let view = state.view().unwrap();
    assert_eq!(render_text(&state).unwrap().is_some(), view.message.is_some());
    render_telegram(&state).unwrap();
    render_slack(&state).unwrap();
    render_email(&state).unwrap();
    render_ask_user_question(&state).unwrap();

    for event in events(&view) {
        let step =
            advance(&state, serde_json::from_value(event).unwrap(), view.started_at).unwrap();
        assert_eq!(
            content(&step.state) == content(&state),
            step.audit.is_empty(),
            "a change must be logged"
        );
        check_reopens(&step.state);
    }
    let late = advance(&state, EventKind::Tick {}.into(), u64::MAX).unwrap();
    check_reopens(&late.state);
    let cancelled = advance(&state, EventKind::Cancel {}.into(), 0).unwrap();
    assert_eq!(cancelled.status, Status::Done, "it can't be ended");

    let mut opening = Opening::from("");
    opening.previous = Some(cancelled.state).filter(|_| view.status == Status::Done);
    if let Ok(step) = start(Flow::Clarify, opening, "again", 0) {
        check_reopens(&step.state);
    }
}

fn check_reopens(state: &State) {
    assert_eq!(&State::from_json(&serde_json::to_string(state).unwrap()).unwrap(), state);
}

fn events(view: &View) -> Vec<Value> {
    let first = view.questions.first().map_or("name", |question| &question.id);
    let mut events = vec![
        json!({"type": "message", "text": "1a 2. under 200ms"}),
        json!({"type": "answers", "answers": {first: "vega"}, "actor": "kim"}),
        json!({"type": "edit_questions", "questions": [Question::new("", "And the budget?")]}),
        json!({"type": "approve", "in_reply_to": view.reply_to}),
    ];
    events.extend(["delivered", "skip", "retry", "resume"].map(|kind| json!({"type": kind})));
    if view.status == Status::CallingModel {
        let replies = [
            "detected_scope: unclear\ninitial_questions: [Which page?]",
            "clarified_requirements: Speed up the cart.\nremaining_questions: []",
            "QUESTIONS_FOR_USER\n1. Which page?",
            "Title: Cart\n5 Whys:\n1. It is slow.\n2. It loads all.",
        ];
        events.extend(replies.map(|text| json!({"type": "model_reply", "text": text})));
        events.extend(
            [401, 503].map(|code| json!({"type": "model_failure", "error": "no", "status": code})),
        );
    }
    events
}

/// Every step is written in the newest format, which is no change to the conversation.
fn content(state: &State) -> serde_json::Value {
    let mut content = serde_json::json!(state);
    content["version"].take();
    content
}
