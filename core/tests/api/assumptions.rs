//! An assumption never overrules what a person said. The answers are model-written.

use clarigate::{Brief, Clarigate, Config, Event, Flow};

const CONFIG: &str = "
replace_questions: true
questions:
  - {id: rate, text: 'How many requests are allowed?', gap: measure, importance: required, assumption: The limit is 100 a minute.}
  - {id: routes, text: 'Which endpoints need it?', gap: target, assumption: All endpoints are limited.}
  - {id: extra, text: 'Are extra calls kept for later?', gap: choice, assumption: They are dropped.}
";
const ROUTES: &str = "All endpoints are limited.";
const EXTRA: &str = "They are dropped.";

/// The brief of a person who answers the first question and skips the rest.
fn brief(answer: &str) -> Brief {
    let gate = Clarigate::new(Config::from_yaml(CONFIG).unwrap()).unwrap();
    let mut step = gate.start(Flow::Clarify, "make it better".into(), "c", 0).unwrap();
    let mut event = Event::message(answer);
    event.about = Some("rate".into());
    step = gate.advance(&step.state, event, 0).unwrap();
    if step.outcome.is_none() {
        step = gate.advance(&step.state, Event::message("skip"), 0).unwrap();
    }
    step.outcome.clone().unwrap().brief.unwrap()
}

fn assumptions(answer: &str) -> Vec<String> {
    brief(answer).assumptions.into_iter().map(|fact| fact.text).collect()
}

#[test]
fn words_that_bear_on_an_open_question_come_before_its_assumption() {
    assert_eq!(
        assumptions("60 a minute. Not for /health"),
        [&format!("Go by \"Not for /health\". For what that leaves open: {ROUTES}"), EXTRA]
    );
    assert_eq!(
        assumptions("60 a minute but keep the rest"),
        [ROUTES, &format!("Go by \"keep the rest\". For what that leaves open: {EXTRA}")]
    );
}

#[test]
fn other_words_leave_an_assumption_as_it_is() {
    for answer in ["60 calls a minute", "60 a minute, and that is for now"] {
        assert_eq!(assumptions(answer), [ROUTES, EXTRA], "{answer}");
    }
}

#[test]
fn a_figure_in_shorthand_is_an_answer() {
    for answer in ["60/min", "1000/day per API key", "10k"] {
        assert_eq!(assumptions(answer), [ROUTES, EXTRA], "{answer}");
    }
    assert_eq!(brief("60/min").limits[0].text, "60/min");
}
