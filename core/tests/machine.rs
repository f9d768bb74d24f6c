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
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let pick = |items: &'static [&'static str]| proptest::sample::select(items);
    let one = prop_oneof![
        5 => (0..4_usize, any::<bool>()).prop_map(|(question, actor)| Move::Answer { question, actor }),
        2 => proptest::option::of(pick(&["", "no idea", "just better", "1a 2b"])).prop_map(Move::Message),
        9 => pick(REPLIES).prop_map(Move::Reply),
        1 => prop_oneof![Just(429), Just(401)].prop_map(Move::Fail),
        1 => (0..3_usize).prop_map(Move::Edit),
        3 => pick(&["delivered", "delivery_failed", "tick", "retry", "resume"]).prop_map(Move::Plain),
        1 => prop_oneof![3 => Just(Move::Wait), 1 => pick(&["skip", "cancel"]).prop_map(Move::Plain)],
    ];
    proptest::collection::vec(one, 0..30)
}

fn setting() -> impl Strategy<Value = (Value, &'static str, &'static str)> {
    let pick = |items: &'static [&'static str]| proptest::sample::select(items);
    let config = (pick(&["builtin", "intake", "agent"]), pick(&["never", "auto"]), pick(&["fallback", "wait"])).prop_map(|(analyst, pause, failure)| {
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
        Move::Wait => (json!({"type": "tick"}), None),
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

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_events_keep_the_promises((config, flow, request) in setting(), moves in moves()) {
        let gate = Clarigate::new(Config::from_json(&config.to_string())?)?;
        let mut step = gate.start(serde_json::from_value(flow.into())?, request.into(), "c", 0)?;
        let (mut now, mut said, mut endings) = (0, Vec::new(), usize::from(step.outcome.is_some()));
        for (number, next) in moves.iter().enumerate() {
            now = if matches!(next, Move::Wait) { step.deadline.unwrap_or(now) } else { now + 1 };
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
            endings += after.audit.iter().filter(|entry| entry.event == Action::Completed).count();
            step = after;
        }
        prop_assert_eq!(endings, usize::from(step.outcome.is_some()));

        let last = run_out(&gate, step, now);
        let brief = last.outcome.as_ref().and_then(|outcome| outcome.brief.as_ref()).expect("every conversation can end");
        for words in said {
            prop_assert!(brief.markdown.contains(&words), "{words} was lost");
        }
    }
}
