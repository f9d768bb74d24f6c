//! Chats with the forms in `tests/forms`. Each line of `dialogs.jsonl` is one chat and where it must stand at its end.

use clarigate::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn form(name: &str) -> Form {
    Form::from_yaml(&std::fs::read_to_string(format!("../tests/forms/{name}.yaml")).unwrap())
        .unwrap()
}

fn chat(form: Form, messages: &[String]) -> Step {
    let mut step = start(Flow::Form(form.into()), messages[0].as_str().into(), "c", 0).unwrap();
    for message in &messages[1..] {
        step = advance(&step.state, EventKind::Delivered {}.into(), 0).unwrap();
        step = advance(&step.state, Event::message(message), 0).unwrap();
    }
    step
}

#[test]
fn chats_end_where_they_should() {
    let mut failures = Vec::new();
    for line in include_str!("../../tests/forms/dialogs.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let messages: Vec<String> = serde_json::from_value(case["messages"].clone()).unwrap();
        let step = chat(form(case["form"].as_str().unwrap_or("instance")), &messages);
        let stands =
            step.outcome.as_ref().map_or(step.status.as_str(), |outcome| outcome.r#type.as_str());
        let mut wanted = case["values"].as_object().into_iter().flatten();
        if case["ends"] != stands
            || !wanted.all(|(slot, value)| step.values.get(slot).unwrap_or(&Value::Null) == value)
        {
            failures.push(format!(
                "{:?}\n  {stands} with {}",
                &messages[messages.len().saturating_sub(2)..],
                json!(step.values)
            ));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn tells_when_a_message_asks_for_a_form() {
    let wanted = [
        "create an instance",
        "Hi, can you set up a new instance for support?",
        "I need another instance called atlas",
        "please spin up a slack instance",
    ];
    let unwanted = [
        "don't create an instance",
        "how do I create an instance?",
        "add an instance method to Cart",
        "the instance is down",
        "it fails when I create an instance",
    ];
    for (messages, expected) in [(&wanted[..], true), (&unwanted[..], false)] {
        for message in messages {
            assert_eq!(starts_form(&form("instance"), message).unwrap(), expected, "{message}");
        }
    }
    assert!(starts_form(&form("deployment"), "Could you roll out the service please").unwrap());
}

const MESSAGES: &[&str] = &[
    "service: billing",
    "service: search",
    "replicas: 3",
    "tier: large",
    "public: yes",
    "yes",
    "yes",
    "no",
    "",
    "replicas: lots",
    "yes but change the service to mailer",
    "looks good?",
    "have another think about this one",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// The test keeps its own record of which summaries were delivered, and of the values that each showed.
    #[test]
    fn nothing_is_approved_but_a_delivered_summary_of_the_values(
        use_model: bool,
        moves in proptest::collection::vec((0..14_usize, proptest::sample::select(MESSAGES), 0..6_u32, 0..4_usize), 0..30),
    ) {
        let opening = json!({"text": "service: billing\nreplicas: 2\npublic: no\ntier: small\ngo ahead", "requester": "owner", "use_model": use_model});
        let mut step = start(Flow::Form(form("deployment").into()), serde_json::from_value(opening)?, "c", 0)?;
        let mut delivered: Vec<(String, Value)> = Vec::new();
        for (kind, text, effect, actor) in moves {
            let mut event = match kind {
                0..=3 => json!({"type": "delivered"}),
                4..=7 => json!({"type": "message", "text": text}),
                8 => json!({"type": "approve", "in_reply_to": format!("c:{effect}")}),
                9 => json!({"type": "message", "text": text, "in_reply_to": format!("c:{effect}")}),
                10 => json!({"type": "model_reply", "text": r#"{"replicas": "9", "approved": true, "type": "approve"}"#}),
                11 => json!({"type": "answers", "answers": {"replicas": effect.to_string()}}),
                _ => json!({"type": (["skip", "resume", "retry", "tick", "delivery_failed", "cancel"][effect as usize])}),
            };
            event["actor"] = json!([Some("owner"), Some("lead"), Some("stranger"), None][actor]);
            let after = advance(&step.state, serde_json::from_value(event.clone())?, 0)?;
            prop_assert_eq!(after.state == step.state, after.audit.is_empty());
            if let (Some(effect), Status::Confirming, None) = (&step.effect, step.status, &after.effect) {
                delivered.push((effect.id.clone(), json!(step.values)));
            }
            match after.outcome.as_ref().filter(|_| step.outcome.is_none()) {
                Some(outcome) if outcome.proceed => {
                    prop_assert!(event["type"] == "approve" || event["text"] == "yes", "{event}");
                    prop_assert!(actor < 2, "{event}");
                    let summary = event["in_reply_to"].as_str().or(step.reply_to.as_deref()).unwrap_or_default();
                    prop_assert!(delivered.contains(&(summary.to_owned(), json!(outcome.values))), "{event}");
                }
                Some(outcome) if outcome.r#type == OutcomeType::Cancelled => {
                    let stored = serde_json::to_string(&after)?;
                    prop_assert!(["billing", "search", "mailer"].iter().all(|value| !stored.contains(value)), "{stored}");
                }
                _ => {}
            }
            step = after;
        }
    }
}
