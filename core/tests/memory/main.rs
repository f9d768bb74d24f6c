//! Peak memory stays within 30 times the input, plus a constant. A buffer that grows counts with
//! its old and its new size at once.

mod awkward;

use awkward::{OPERATIONS, SHAPES};
use clarigate::limits::{FORM_MESSAGE_BYTES, PARTS, TEXT_BYTES};

const FACTOR: usize = 30;
const MIB: usize = 1 << 20;

fn check(operations: &[&str], texts: &[(&str, String)], constant: usize) {
    let gate = awkward::warm_gate();
    let mut over = Vec::new();
    for name in operations {
        let operation = OPERATIONS.iter().find(|operation| operation.0 == *name).unwrap();
        for (shape, text) in texts {
            let input = operation.input(text);
            let peak = allocation_counter::measure(|| _ = operation.call(&gate, &input)).bytes_max;
            if peak as usize > FACTOR * input.len() + constant {
                over.push(format!("{name}: {shape}: {peak} bytes for {}", input.len()));
            }
        }
    }
    assert!(over.is_empty(), "{over:#?}");
}

/// Every shape, or the named ones.
fn texts(names: &[&str], bytes: usize) -> Vec<(&'static str, String)> {
    let shapes = SHAPES.iter().filter(|shape| names.is_empty() || names.contains(&shape.0));
    let texts: Vec<_> = shapes.map(|shape| (shape.0, shape.text(bytes))).collect();
    assert!(texts.len() >= names.len(), "a shape is missing among {names:?}");
    texts
}

// Every shape at 1 MiB would take too long here, so the constants are as small as the texts.

#[test]
fn every_shape_of_request() {
    // The first text with a word such as "password" compiles the patterns for that credential.
    check(&["redact"], &texts(&[], 5_000), 384 << 10);
    let operations = ["paths", "prompt", "backlog_item", "to_yaml", "email"];
    check(&operations, &texts(&[], 5_000), 160 << 10);
    // Choosing questions indexes the first 2,000 tokens of a vague request, however long it is.
    check(&["questions"], &texts(&[], 5_000), 384 << 10);
}

#[test]
fn requests_of_many_words_and_facts() {
    let texts = texts(
        &["commas", "lines", "sentences", "criteria", "figures", "secrets", "quotes"],
        70_000,
    );
    check(&["extract_facts", "start", "message"], &texts, MIB / 2);
}

#[test]
fn messages_to_a_form() {
    let texts = texts(&["wide letters", "control characters", "keywords"], FORM_MESSAGE_BYTES - 16);
    check(&["form message", "form answer"], &texts, 4 * MIB);
}

const READERS: &[&str] =
    &["parse_intake", "parse_whys", "parse_outcome", "form reply", "form file"];

#[test]
fn replies_of_the_largest_size() {
    let shapes = ["blank lines", "objects", "keywords"];
    check(READERS, &texts(&shapes, TEXT_BYTES), 0);
    check(&["parse_intake"], &texts(&["items without commas"], TEXT_BYTES), 0);
}

#[test]
fn replies_with_the_most_parts() {
    // Each part of these takes two bytes.
    check(READERS, &texts(&["lines", "keywords", "nested items"], 2 * PARTS - 100), 24 * MIB);
    check(&["parse_intake"], &texts(&["fenced keys"], 9 * PARTS - 100), 24 * MIB);
}
