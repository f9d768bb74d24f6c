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
    for line in std::fs::read_to_string("../tests/forms/dialogs.jsonl").unwrap().lines() {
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
    "never mind",
    "hand the billing one over to the search team",
    "have another think about this one",
];

/// Pieces that steer the reader, and characters of several bytes to trip its slicing.
const PIECES: &str = "name|purpose|repos|channels|seats|catering|office|the|change|add|remove|replace|from|to|with|is|call it|\
    and|but|not|all|yes|no|please|instead|can you|slack|New York|vega|docs|U01AAA111|12|two|İ|é|👍|\u{2003}|\u{301}|\u{200b}|\
    : |=|->|, |. | - | — |; |?|\n|- |1. |*|\"|“|”|'|’|`| | | ";

fn any_message() -> impl Strategy<Value = String> {
    let known = proptest::sample::select(PIECES.split('|').collect::<Vec<_>>());
    let piece = prop_oneof![
        5 => known.clone().prop_map(|piece| format!("{piece} ")),
        4 => known.prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    proptest::collection::vec(piece, 0..12).prop_map(|pieces| pieces.concat())
}

/// A form and an opening for each kind of open question.
const OPENINGS: &[(&str, &str)] = &[
    ("instance", "hello"),
    ("instance", "name: vega\npurpose: mail"),
    ("instance", "name: vega\npurpose: mail\nrepos: docs"),
    ("instance", "name: vega\npurpose: mail\nrepos: docs\nchannels: web"),
    ("booking", "title: review"),
    ("booking", "title: review\nseats: 2\noffice: York\ncontact: kim@example.org"),
];

#[test]
fn a_message_of_the_largest_size_gets_a_short_reply() {
    let repeated = [
        "the ",
        "name:!\n",
        "- a\n",
        "slack, ",
        "U01AAA111 id ",
        "add the ",
        "yes, ",
        "it ",
        "name is ",
    ];
    for (piece, (name, opening)) in
        repeated.iter().zip([OPENINGS[1], OPENINGS[3]].into_iter().cycle())
    {
        let message = format!("repos:\n{}", piece.repeat((32 << 10) / piece.len() - 4));
        for message in [&message[..], &message["repos:\n".len()..]] {
            let step = chat(form(name), &[opening.into(), message.into()]);
            assert_eq!(step.disposition, Disposition::Applied, "{piece}");
            assert!(json!(step.effect).to_string().len() < 8 << 10, "{piece}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_messages_leave_values_of_the_right_types(
        (name, opening) in proptest::sample::select(OPENINGS),
        messages in proptest::collection::vec(any_message(), 4),
    ) {
        let schema = form(name).schema();
        starts_form(&form(name), &messages[0])?;
        let step = chat(form(name), &[vec![opening.to_owned()], messages].concat());
        for (slot, value) in &step.values {
            let fits = match schema["properties"][slot]["type"].as_str() {
                Some("array") => value.as_array().is_some_and(|items| !items.is_empty()),
                Some("number") => value.is_number(),
                Some("boolean") => value.is_boolean(),
                _ => value.as_str().is_some_and(|text| !text.is_empty() && !text.contains('\n')),
            };
            prop_assert!(fits, "{slot}: {value}");
        }
    }

    /// The test keeps its own record of which summaries were delivered, and of the values that each showed.
    #[test]
    fn nothing_is_approved_but_a_delivered_summary_of_the_values(
        use_model: bool,
        moves in proptest::collection::vec((0..15_usize, proptest::sample::select(MESSAGES), 0..6_u32, 0..4_usize), 0..30),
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
                14 => json!({"type": "model_failure", "error": format!("could not read {text}"), "status": 503}),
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
