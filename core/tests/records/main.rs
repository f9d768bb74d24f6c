//! Random records, written well and badly, and what is read back. Every run uses the same seed.

mod faults;
mod random;
mod styles;

use clarigate::{Clarigate, Config, SpanUnit};
use proptest::prelude::*;
use proptest::test_runner::{RngAlgorithm, TestRng};
use serde_json::{Value, json};

fn seeded() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

fn parse(gate: &Clarigate, record: &Value, reply: &str) -> Value {
    let is_intake = record.get("detected_scope").is_some();
    let operation = if is_intake { "parse_intake" } else { "parse_clarified" };
    let arguments = json!({"reply": reply}).to_string();
    let result = clarigate::json::call(gate, operation, &arguments, SpanUnit::Bytes).unwrap();
    serde_json::from_str(&result).unwrap()
}

/// The record that the reply is read as, or the problems.
fn read(gate: &Clarigate, record: &Value, reply: &str) -> Result<Value, Value> {
    let mut result = parse(gate, record, reply);
    let Some(value) = result["value"].as_object_mut() else {
        return Err(result["problems"].take());
    };
    value.remove("extra");
    Ok(result["value"].take())
}

fn gate() -> Clarigate {
    Clarigate::new(Config::default()).unwrap()
}

fn difference(record: &Value, got: &Value) -> String {
    let fields = record.as_object().unwrap().iter().filter(|(key, value)| got[key] != **value);
    fields.map(|(key, value)| format!("{key}: wanted {value}, got {}\n", got[key])).collect()
}

/// Blanks each keyword, component, yes or no that a warning says may be cut off.
fn drop_doubted_names(got: &mut Value, warnings: &Value) {
    for warning in warnings.as_array().unwrap().iter().filter(|it| it["code"] == "truncated") {
        let path = warning["path"].as_str().unwrap();
        if path.starts_with("keywords") || path.ends_with(".name") || path.ends_with(".answer") {
            let pointer = format!("/{}", path.replace(['[', '.'], "/").replace(']', ""));
            *got.pointer_mut(&pointer).unwrap() = Value::Null;
        }
    }
}

fn report(failures: &[String]) {
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures[..failures.len().min(3)].join("\n=====\n")
    );
}

#[test]
fn well_formed_records_read_back_identical() {
    let (gate, mut rng, mut failures) = (gate(), seeded(), Vec::new());
    for _ in 0..150 {
        let record = random::record(&mut rng, random::awkward_text);
        for written in styles::all(&record) {
            // A stray line sends the text to the forgiving reader, which must agree with the library.
            let fenced = format!("```\n{written}```");
            for reply in [fenced, format!("Here it is, as you asked.\n\n{written}"), written] {
                match read(&gate, &record, &reply) {
                    Ok(got) if got == record => {}
                    Ok(got) => failures.push(format!("{}{reply}", difference(&record, &got))),
                    Err(problems) => failures.push(format!("{problems}\n{reply}")),
                }
            }
        }
    }
    report(&failures);
}

#[test]
fn two_or_three_faults_are_mended_or_refused_but_never_misread() {
    const REPLIES: usize = 3000;
    let (gate, mut rng) = (gate(), seeded());
    let (mut misread, mut refused) = (Vec::new(), Vec::new());
    for _ in 0..REPLIES {
        let record = random::record(&mut rng, random::sentence);
        let faults: Vec<_> =
            (0..2 + rng.next_u32() % 2).map(|_| random::pick(&mut rng, faults::ALL)).collect();
        let reply = faults::write(&record, &faults);
        match read(&gate, &record, &reply) {
            Ok(got) if got == record => {}
            Ok(got) => misread.push(format!("{faults:?}\n{}{reply}", difference(&record, &got))),
            Err(problems) => refused.push(format!("{faults:?} {problems}\n{reply}")),
        }
    }
    report(&misread);
    if refused.len() > REPLIES / 100 {
        report(&refused);
    }
}

#[test]
fn a_reply_cut_anywhere_keeps_no_part_of_a_text_but_a_name_with_a_warning() {
    let (gate, mut rng, mut failures) = (gate(), seeded(), Vec::new());
    for _ in 0..8 {
        let record = random::record(&mut rng, random::sentence);
        let whole = random::texts(&record);
        let json = serde_json::to_string_pretty(&record).unwrap();
        for reply in
            [faults::write(&record, &[]), faults::write(&record, &[faults::Fault::NoQuotes]), json]
        {
            for (end, _) in reply.char_indices() {
                let Ok(mut got) = read(&gate, &record, &reply[..end]) else { continue };
                drop_doubted_names(&mut got, &parse(&gate, &record, &reply[..end])["warnings"]);
                // Nothing shows a cut that falls right after quoted words at the start of a value.
                let is_known =
                    |text: &&str| ["medium", "Remember me"].contains(text) || whole.contains(text);
                if !random::texts(&got).iter().all(is_known) {
                    failures.push(format!("{got}\n{}", &reply[..end]));
                }
            }
        }
    }
    report(&failures);
}

#[test]
fn no_jumble_of_syntax_panics() {
    const PARTS: &[&str] = &[
        "\n",
        "\n",
        "\n  ",
        "\t",
        " ",
        "- ",
        "-",
        ": ",
        ":",
        ",",
        "\"",
        "'",
        "“",
        "”",
        "\\",
        "#",
        "|",
        ">",
        "|2",
        "{",
        "}",
        "[",
        "]",
        "```",
        "~~~",
        "---",
        "&a",
        "*a",
        "!",
        "? ",
        "%",
        "é",
        "\u{a0}",
        "\0",
        "x",
        "**",
        "// ",
        "<think>",
        "</think>",
        "request_id: ",
        "detected_scope: testing\n",
        "keywords:",
        "question",
        "{\"priority\":",
        "initial_questions:",
    ];
    let (gate, mut rng) = (gate(), seeded());
    for _ in 0..10_000 {
        let reply: String =
            (0..rng.next_u32() % 24).map(|_| random::pick(&mut rng, PARTS)).collect();
        let parsed = gate.parse_intake(&reply.as_str().into()).unwrap();
        assert!(parsed.value().is_none() || reply.contains("testing"), "{reply:?}");
    }
}
