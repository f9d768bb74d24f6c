//! Random records with every field set.

use proptest::prelude::*;
use proptest::test_runner::TestRng;
use serde_json::{Value, json};

pub fn pick<T: Copy>(rng: &mut TestRng, from: &[T]) -> T {
    from[rng.next_u32() as usize % from.len()]
}

/// Text that YAML's syntax has designs on.
pub fn awkward_text(rng: &mut TestRng) -> String {
    const PARTS: &[&str] = &[
        "fix",
        "the export",
        "a longer run of ordinary words",
        "No",
        "null",
        "3.10",
        "0640",
        "#42",
        "# note",
        "a: b",
        "key:",
        "-",
        "?",
        "*.py",
        "&x",
        "!y",
        "@z",
        "%",
        "|",
        ">",
        "[x] y",
        "{a} b",
        "\"q\"",
        "it's",
        "“c” d",
        "C:\\tools\\new",
        "\\d+",
        "a,",
        "é🐢",
        "日本語",
        "`x`",
        "\n",
        "\n\n",
        "\n  ",
        "\t",
        "\n```\n",
        "\n---\n",
        "\npriority: low\n",
        "<think> a",
        "\n</think>\n",
        "// b",
        "http://a.example/#b",
    ];
    let parts: Vec<_> = (0..rng.next_u32() % 7).map(|_| pick(rng, PARTS)).collect();
    let last = pick(rng, &["end", "No", "1.10", "it.", "why?", "so:", "it.\n", "\"x\""]);
    parts
        .iter()
        .map(|part| if part.contains('\n') { (*part).to_owned() } else { format!("{part} ") })
        .collect::<String>()
        + last
}

/// One line that a person might write.
pub fn sentence(rng: &mut TestRng) -> String {
    const STARTS: &[&str] = &[
        "Fix",
        "Error:",
        "[Android]",
        "`sync()`",
        "@shop/cart",
        "*.py",
        "&nbsp",
        "\"Remember me\"",
        "No",
        "#88",
        "The user's",
    ];
    const MIDDLES: &[&str] = &[
        "issue #42",
        "the \"Send\" button",
        "C:\\tools\\new\\run.bat",
        "C:\\Users\\Public",
        "error: card declined",
        "a, b and c",
        "{name}",
        "Python 3.10",
        "the “Answer” panel",
        "<think> tags",
        "café",
    ];
    let end = pick(rng, &["today", "on Safari.", "or not?", "in #ops", "to \"Done\""]);
    format!("{} {} {end}", pick(rng, STARTS), pick(rng, MIDDLES))
}

fn some(rng: &mut TestRng, item: impl Fn(&mut TestRng) -> Value) -> Vec<Value> {
    (0..rng.next_u32() % 3).map(|_| item(rng)).collect()
}

pub fn record(rng: &mut TestRng, text: fn(&mut TestRng) -> String) -> Value {
    let word = |rng: &mut TestRng| {
        json!(pick(
            rng,
            &[
                "cache",
                "no",
                "1.10",
                "404",
                "@shop/cart",
                "C#",
                "TypeError: undefined",
                "dark mode"
            ]
        ))
    };
    let file =
        |rng: &mut TestRng| json!(pick(rng, &["src/a.py", "*.py", "**/*.ts", "src\\new\\tab.rs"]));
    let share = |rng: &mut TestRng| f64::from(rng.next_u32() % 101) / 100.0;
    let flag = |rng: &mut TestRng| pick(rng, &[true, false]);
    let urgency = |rng: &mut TestRng| pick(rng, &["blocking", "optional"]);
    let id = format!("REQ-{}", rng.next_u32() % 1000);
    let scope = pick(rng, &["bug_fix", "feature_addition", "refactoring", "unclear"]);
    let priority = pick(rng, &["low", "medium", "high", "critical"]);
    if flag(rng) {
        json!({
            "request_id": id,
            "original_request": text(rng),
            "detected_scope": scope,
            "priority": priority,
            "confidence": share(rng),
            "initial_questions": some(rng, |rng| json!({"question": text(rng), "priority": urgency(rng), "context": text(rng)})),
            "detected_components": some(rng, |rng| json!({"name": word(rng), "confidence": share(rng)})),
            "keywords": some(rng, word),
            "estimated_complexity": pick(rng, &["low", "medium", "high"]),
        })
    } else {
        json!({
            "request_id": id,
            "original_request": text(rng),
            "priority": priority,
            "keywords": some(rng, word),
            "clarified_requirements": text(rng),
            "scope_confirmed": flag(rng),
            "answered_questions": some(rng, |rng| json!({"question": text(rng), "answer": text(rng), "incorporated": flag(rng)})),
            "remaining_questions": some(rng, |rng| json!({"question": text(rng), "priority": urgency(rng), "reason": text(rng)})),
            "refined_scope": scope,
            "refined_components": some(rng, |rng| json!({"name": word(rng), "files_likely_affected": some(rng, file)})),
            "ready_for_analysis": flag(rng),
        })
    }
}

/// Every string in a value.
pub fn texts(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text],
        Value::Array(items) => items.iter().flat_map(texts).collect(),
        Value::Object(fields) => fields
            .iter()
            .filter(|(key, _)| *key != "extra")
            .flat_map(|(_, value)| texts(value))
            .collect(),
        _ => Vec::new(),
    }
}
