//! What is taken from a reply by email, and what is left.

use clarigate::*;
use serde_json::{Value, json};

fn start(flow: Value, text: &str) -> Step {
    let gate = Clarigate::new(Config::from_yaml("threshold: 0.0001").unwrap()).unwrap();
    let opening = serde_json::from_value(json!({"text": text})).unwrap();
    gate.start(serde_json::from_value(flow).unwrap(), opening, "one", 0).unwrap()
}

fn send(step: &Step, event: Value) -> Step {
    advance(&step.state, serde_json::from_value(event).unwrap(), 0).unwrap()
}

fn asking() -> Step {
    let questions = json!([
        {"id": "page", "text": "Which page is slow?", "why": "The wrong page would be sped up, and the right one not."},
        {"id": "goal", "text": "How fast must it be?"},
        {"id": "when", "text": "When?", "type": "radio", "options": [{"label": "Always"}, {"label": "Under load"}]},
    ]);
    let step = start(json!("clarify"), "make the out of office page faster");
    send(&step, json!({"type": "edit_questions", "questions": questions}))
}

fn confirming() -> Step {
    let form = json!({"name": "bot", "slots": [{"name": "purpose", "ask": "What is it for?"}]});
    let step = send(
        &start(json!({"form": form}), "create a bot"),
        json!({"type": "message", "text": "triage"}),
    );
    assert_eq!(step.status, Status::Confirming);
    step
}

/// In `body`, OURS stands for our mail and QUOTED for the same behind `>`.
fn route(step: &Step, prefix: &str, body: &str, headers: Value) -> Value {
    let Email { subject, text, .. } = render_email(&step.state).unwrap().unwrap();
    let quoted = format!("> {}", text.replace('\n', "\n> "));
    let body = body.replace("QUOTED", &quoted).replace("OURS", &text).replace('\n', "\r\n");
    let reply = json!({"type": "email_with_headers", "subject": format!("{prefix}{subject}"), "text": body, "headers": headers});
    let reply = serde_json::from_value(reply).unwrap();
    json!(route_reply(std::slice::from_ref(&step.state), &reply).unwrap())
}

fn said(step: &Step, body: &str) -> String {
    route(step, "Re: ", body, json!({}))["event"]["text"].as_str().expect(body).to_owned()
}

#[test]
fn mail_that_no_person_wrote_is_ignored() {
    let step = asking();
    for (prefix, body, headers) in [
        ("Re: ", "Back soon", json!({"AUTO-SUBMITTED": "auto-replied"})),
        ("Re: ", "550", json!({"Return-Path": "<>"})),
        ("[EXT] Réponse automatique : ", "Je reviens lundi.", json!({})),
        ("Read: ", "", json!({})),
        ("Re: ", "I am attending a course and am slow to reply.", json!({})),
        ("Re: ", "I'm out of the office until May. For urgent matters call Dana.", json!({})),
        ("Re: ", "We got your mail. This is an automated response.", json!({})),
    ] {
        assert_eq!(route(&step, prefix, body, headers)["type"], "ignore", "{prefix}{body}");
    }
    for body in [
        "The out of office banner is slow.",
        "I'm out of the office, but it's urgent: the cart page",
        "The mail says:\nThis is an automated message.",
    ] {
        let routed = route(&step, "Re: ", body, json!({}));
        assert_eq!(routed["event"]["text"], body);
    }
}

#[test]
fn history_is_cut_in_any_language() {
    let step = asking();
    for history in [
        "Am 04.01.2027 um 09:00 schrieb Bot:\nQUOTED",
        "2027年1月4日(月) 9:00 Bot <bot@example.com>:\n\nQUOTED",
        "On Mon, Jan 4, 2027 at 9:00 AM Bot <\nbot@example.com> wrote:\n\nQUOTED",
        "________________\nSaatja: Bot <bot@example.com>\nSaadetud: 4. jaanuar\nTeema: x\n\nOURS",
        "-----Original Message-----\nOURS\n\nFrom: Kim\nSent: 3 January 2027\n\nmake it faster",
        "OURS",
        "QUOTED",
    ] {
        assert_eq!(said(&step, &format!("the cart\n\n{history}")), "the cart", "{history}");
    }
}

#[test]
fn the_senders_own_lines_are_kept() {
    let step = asking();
    for body in [
        "The log says:\n> cart_items took 9100 ms\nIt must be under 1 s.",
        "1. the query\n--\nSELECT * FROM orders\n2. under 1 s",
        "Dana wrote:\n> it is the cart",
        "It is this mail:\nFrom: shop@example.com\nDate: 4 January 2027",
        "The record has\nFrom: 2027-03-01\nTo: 2027-01-03\nand so it vanishes.",
        "It prints\n---\nERROR 504",
        "b) Under load",
        "Thanks",
    ] {
        assert_eq!(said(&step, &format!("{body}\n\nOn 4 Jan 2027, Bot wrote:\nQUOTED")), body);
    }
}

#[test]
fn an_inline_answer_gets_its_questions_number() {
    let step = asking();
    for (body, expected) in [
        (
            "See below.\n\n> 2. How fast must it be?\n2 s\n> 3. When?\n>  a) Always\n\nb\n\nBest,\nKim",
            "2. 2 s\n3. b",
        ),
        (
            "> 1. Which page is slow?\n> The wrong page would be sped up,\n> and the right one not.\ncart",
            "1. cart",
        ),
        (
            "From: Bot\nSent: 4 January 2027\n\n1. Which page is slow? cart\n2. How fast must it be?\n2 s",
            "1. cart\n2. 2 s",
        ),
        ("> How fast must it be?\n2 s\n\n> Which page is slow?\ncart", "2. 2 s\n1. cart"),
        ("> 1. Which page is slow?\n> 2. How fast must it be?\n\nthe cart", "the cart"),
        ("QUOTED\n\nthe cart", "the cart"),
    ] {
        assert_eq!(said(&step, body), expected);
    }
}

#[test]
fn a_greeting_and_a_signature_are_dropped() {
    let step = confirming();
    for body in [
        "Hi team,\n\nYes\n\nThanks,\nkim",
        "Yes\n\nMit freundlichen Grüßen\nKim Doe\nHead of platform | +1 555 0100\n\nOURS",
        "Yes\n-Kim\n\nGet Outlook for iOS",
        "Yes\n\n-- \nKim Doe\n\nThis email is confidential. If you got it in error, notify the sender.",
    ] {
        assert_eq!(said(&step, body), "Yes", "{body}");
    }
}

#[test]
fn a_condition_is_kept_wherever_it_stands() {
    let step = confirming();
    for body in [
        "Yes\n--\nDana has to agree",
        "Yes\n\nThanks,\nKim\nPS Ask Dana",
        "Yes\n\nThanks, but ask Dana",
        "Yes\n\nSent from my iPad, Dana decides",
        "Yes\n\nOn 4 Jan 2027, Bot wrote:\nQUOTED\n\nDana has to agree",
        "Yes\n\nOn 4 Jan 2027, Bot wrote:\nQUOTED\n> only if Dana agrees",
        "Yes\n\nFrom: Bot\nSent: 4 January 2027\n\nOURS\n\nDana has to agree",
    ] {
        let text = said(&step, body);
        assert!(text.contains("Dana"), "{body}");
        assert_ne!(
            send(&step, json!({"type": "message", "text": text})).status,
            Status::Done,
            "{body}"
        );
    }
}
