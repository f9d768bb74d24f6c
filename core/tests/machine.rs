//! The conversation machine under random events.

use clarigate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const REPLIES: &[&str] = &[
    "detected_scope: bug_fix\ninitial_questions: []",
    "detected_scope: unclear\ninitial_questions:\n  - question: Which page?\n    priority: blocking\n  - question: Since when?\n    priority: blocking",
    "clarified_requirements: Speed up the cart.\nremaining_questions: []\nready_for_analysis: true",
    "clarified_requirements: Speed up the cart.\nremaining_questions:\n  - question: How fast?\n    priority: blocking",
    "SKIP_CLARIFICATION\nReason: It is clear.",
    "QUESTIONS_FOR_USER\n1. Which page?\n2. How fast?",
    "Title: Cart\nClarity: 2\n5 Whys:\n1. It is slow.\n2. It loads all.",
    "Title: Cart\n5 Whys:\n1. It is slow.\n2. It loads all.\n3. No paging.\n4. No index.\n5. No owner.",
    "ask: false",
    "ask: true\nquestions:\n  - question: Which page?\n    options: [Cart, Search]\n  - question: How fast?\n    priority: blocking\n",
    "title: Speed up the cart\ncriteria: [The cart opens at once.]\ncovered: [q1, q2]",
    "I would rather talk about the weather.",
];

#[derive(Debug, Clone)]
enum Move {
    Answer { question: usize, actor: bool },
    Message(Option<&'static str>),
    Reply(&'static str),
    Fail(u16),
    Edit(usize),
    Plain(&'static str),
    Wait,
    Rerun,
    Again,
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let pick = |items: &'static [&'static str]| proptest::sample::select(items);
    let one = prop_oneof![
        5 => (0..4_usize, any::<bool>()).prop_map(|(question, actor)| Move::Answer { question, actor }),
        2 => proptest::option::of(pick(&["", "no idea", "just better", "1a 2b"])).prop_map(Move::Message),
        9 => pick(REPLIES).prop_map(Move::Reply),
        1 => prop_oneof![Just(429), Just(401)].prop_map(Move::Fail),
        1 => Just(Move::Rerun),
        1 => Just(Move::Again),
        1 => (0..3_usize).prop_map(Move::Edit),
        3 => pick(&["delivered", "delivery_failed", "tick", "retry", "resume"]).prop_map(Move::Plain),
        1 => prop_oneof![3 => Just(Move::Wait), 1 => pick(&["skip", "cancel"]).prop_map(Move::Plain)],
    ];
    proptest::collection::vec(one, 0..30)
}

fn setting() -> impl Strategy<Value = (Value, &'static str, &'static str)> {
    let pick = |items: &'static [&'static str]| proptest::sample::select(items);
    let config = (pick(&["builtin", "intake", "agent", "auto"]), pick(&["never", "auto"]), pick(&["fallback", "wait"])).prop_map(|(analyst, pause, failure)| {
        json!({"analyst": analyst, "pause": pause, "on_model_failure": failure, "agents": [{"id": "a", "name": "Planner"}]})
    });
    (
        config,
        pick(&["clarify", "clarify", "whys"]),
        pick(&["make it faster", "Bump serde to 1.0.200", "try again"]),
    )
}

/// The event for a move, and the words in it that must never be lost.
fn event(next: &Move, step: &Step, number: usize) -> (Event, Option<String>) {
    let words = format!("widget{number}x");
    let (mut event, words) = match next {
        Move::Answer { question, actor } => {
            let id = step.questions.get(*question).map_or("q1", |question| &question.id);
            (
                json!({"type": "answers", "answers": {id: words}, "actor": actor.to_string()}),
                Some(words),
            )
        }
        Move::Message(None) => (json!({"type": "message", "text": words}), Some(words)),
        Move::Message(Some(text)) => (json!({"type": "message", "text": text}), None),
        Move::Reply(text) => (json!({"type": "model_reply", "text": text}), None),
        Move::Fail(status) => {
            (json!({"type": "model_failure", "error": "no", "status": status}), None)
        }
        Move::Edit(keep) => {
            let added = (*keep > 0).then(|| Question::new("", "And the budget?"));
            let questions: Vec<_> =
                step.questions.iter().take(*keep).cloned().chain(added).collect();
            (json!({"type": "edit_questions", "questions": questions}), None)
        }
        Move::Plain(kind) => (json!({"type": kind}), None),
        Move::Rerun => {
            (json!({"type": "retry", "guidance": words, "keep_questions": false}), Some(words))
        }
        Move::Wait | Move::Again => (json!({"type": "tick"}), None),
    };
    event["id"] = number.to_string().into();
    (serde_json::from_value(event).unwrap(), words)
}

/// Does only what a host and a silent person would, until the conversation ends.
fn run_out(gate: &Clarigate, mut step: Step, mut now: u64) -> Step {
    for _ in 0..20 {
        let kind = match (step.status, step.deadline) {
            (Status::Done, _) => break,
            (Status::Paused, _) => EventKind::Skip {},
            (_, None) => EventKind::Delivered {},
            (_, Some(deadline)) => {
                now = now.max(deadline);
                EventKind::Tick {}
            }
        };
        step = gate.advance(&step.state, kind.into(), now).unwrap();
    }
    step
}

fn is_turned_away(text: &str) -> bool {
    let step = start(Flow::Whys, text.into(), "echo", 0).unwrap();
    step.outcome.as_ref().is_some_and(|outcome| outcome.r#type == OutcomeType::Cancelled)
}

fn send(step: &Step, event: Value) -> Step {
    advance(&step.state, serde_json::from_value(event).unwrap(), 0).unwrap()
}

fn asking() -> Step {
    start(Flow::Clarify, "make it faster".into(), "c", 0).unwrap()
}

#[test]
fn a_forms_messages_are_turned_away() {
    let form =
        json!({"form": {"name": "new service", "slots": [{"name": "port", "type": "number"}]}});
    let asked = start(serde_json::from_value(form).unwrap(), "".into(), "c", 0).unwrap();
    let asked_again = send(&asked, json!({"type": "answers", "answers": {"port": "any"}}));
    let summary = send(&asked, json!({"type": "answers", "answers": {"port": "80"}}));
    assert_eq!(summary.status, Status::Confirming);
    for step in [asked, asked_again, summary] {
        let message = step.message.as_ref().unwrap();
        assert!(is_turned_away(message), "{message}");
    }
}

#[test]
fn failed_deliveries_push_out_no_answers_id() {
    let answer = json!({"type": "message", "text": "one moment", "id": "first"});
    let mut step = send(&asking(), answer.clone());
    for number in 0..=2 * limits::CONVERSATION_MESSAGES {
        step = send(&step, json!({"type": "delivery_failed", "id": number.to_string()}));
        assert_eq!(step.disposition, Disposition::Applied);
    }
    assert_eq!(send(&step, answer).disposition, Disposition::Duplicate);
}

#[test]
fn a_full_conversation_can_be_cancelled_in_words() {
    let stall = json!({"type": "message", "text": "one moment"});
    let mut state = serde_json::to_value(asking().state).unwrap();
    state["session"]["messages"] = limits::CONVERSATION_MESSAGES.into();
    let mut step = asking();
    step.state = State::from_json(&state.to_string()).unwrap();
    assert_eq!(send(&step, stall).disposition, Disposition::Refused);
    assert_eq!(send(&step, json!({"type": "message", "text": "cancel"})).status, Status::Done);
}

#[test]
fn a_view_holds_no_providers_error() {
    for config in ["analyst: intake", "analyst: intake\non_model_failure: wait"] {
        let gate = Clarigate::new(Config::from_yaml(config).unwrap()).unwrap();
        let step = gate.start(Flow::Clarify, "Bump serde to 1.0.200".into(), "c", 0).unwrap();
        let failure = json!({"type": "model_failure", "error": "tenant acme", "status": 401});
        let step = gate.advance(&step.state, serde_json::from_value(failure).unwrap(), 0).unwrap();
        assert_eq!(step.audit[0].detail.as_deref(), Some("tenant acme"));
        assert!(!serde_json::to_string(&step.state.view().unwrap()).unwrap().contains("acme"));
    }
}

#[test]
fn a_state_with_no_way_on_is_damaged() {
    for (key, value) in [("effect", Value::Null), ("status", "confirming".into())] {
        let mut state = serde_json::to_value(asking().state).unwrap();
        state["session"][key] = value;
        let error = State::from_json(&state.to_string()).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidState, "{key}");
    }
}

#[test]
fn very_many_answers_are_refused() {
    let answers: Answers = (0..=limits::ANSWERS).map(|id| (id.to_string(), "a".into())).collect();
    let done = send(&asking(), json!({"type": "skip"}));
    let step = advance(&done.state, Event::answers(answers), 0).unwrap();
    assert_eq!(step.disposition, Disposition::Refused);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_events_keep_the_promises((config, flow, request) in setting(), moves in moves()) {
        let gate = Clarigate::new(Config::from_json(&config.to_string())?)?;
        let mut step = gate.start(serde_json::from_value(flow.into())?, request.into(), "c", 0)?;
        let (mut now, mut said, mut endings) = (0, Vec::new(), usize::from(step.outcome.is_some()));
        for (number, next) in moves.iter().enumerate() {
            now = if matches!(next, Move::Wait) { step.deadline.unwrap_or(now) } else { now + 1 };
            let can_go_further = step.outcome.as_ref().is_some_and(|outcome| outcome.r#type != OutcomeType::Cancelled);
            if matches!(next, Move::Again) && flow == "clarify" && can_go_further {
                let mut opening = Opening::from("");
                opening.previous = Some(step.state);
                step = gate.start(Flow::Clarify, opening, &format!("c{number}"), now)?;
                endings = usize::from(step.outcome.is_some());
            }
            let (event, words) = event(next, &step, number);
            let after = gate.advance(&step.state, event.clone(), now)?;

            let stored = State::from_json(&serde_json::to_string(&step.state)?)?;
            prop_assert_eq!(&gate.advance(&stored, event.clone(), now)?, &after, "a replay from storage differs");
            prop_assert_eq!(after.state == step.state, after.audit.is_empty(), "a change must be logged");
            if matches!(after.disposition, Disposition::Applied | Disposition::Late) {
                let again = gate.advance(&after.state, event, now + 1)?;
                prop_assert_eq!((again.disposition, &again.state), (Disposition::Duplicate, &after.state));
                said.extend(words);
            }
            prop_assert!(after.questions.len() <= limits::QUESTIONS_PER_ROUND && after.counts.rounds <= 3);
            prop_assert_eq!(after.status == Status::Asking, !after.questions.is_empty());
            if after.message != step.message && let Some(message) = &after.message {
                prop_assert!(is_turned_away(message), "{message}");
            }
            endings += after.audit.iter().filter(|entry| entry.event == Action::Completed).count();
            step = after;
        }
        prop_assert_eq!(endings, usize::from(step.outcome.is_some()));

        let last = run_out(&gate, step, now);
        let brief = last.outcome.as_ref().and_then(|outcome| outcome.brief.as_ref()).expect("every conversation can end");
        let item = last.outcome.as_ref().and_then(|outcome| outcome.backlog_item.as_ref());
        for text in item.into_iter().chain([&brief.markdown]) {
            prop_assert!(is_turned_away(text), "{text}");
        }
        for words in said {
            prop_assert!(brief.markdown.contains(&words), "{words} was lost");
        }
    }
}
