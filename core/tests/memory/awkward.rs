//! Awkward texts of any size, and every operation that reads one. `benches/scaling.rs` uses them too.

use clarigate::{Clarigate, Config, SpanUnit};
use serde_json::{Value, json};

/// A name, an opening, a piece to repeat and a closing. In the piece, `№` counts up.
pub struct Shape(pub &'static str, &'static str, &'static str, &'static str);

const RECORD: &str = "detected_scope: testing\nclarified_requirements: Fix it.\n";

#[rustfmt::skip]
pub const SHAPES: &[Shape] = &[
    Shape("prose", "", "The export to CSV is too slow, so make it better. ", ""),
    Shape("one word", "", "a", ""),
    Shape("one number", "", "1", ""),
    Shape("camel case", "", "aB", ""),
    Shape("one path", "", "a/", "b.ts"),
    Shape("dots", "", "a.", ""),
    Shape("letters", "", "a ", ""),
    Shape("commas", "", "a,", ""),
    Shape("distinct words", "", "w№ ", ""),
    Shape("vague words", "", "make it better and ", ""),
    Shape("wide letters", "", "İ ", ""),
    Shape("control characters", "", "\u{1}", ""),
    Shape("spaces", "a", " ", "b"),
    Shape("blank lines", "a", "\n", "b"),
    Shape("lines", "", "a\n", ""),
    Shape("sentences", "", "a. ", ""),
    Shape("questions", "", "Why №? ", ""),
    Shape("fences", "", "```\n", ""),
    Shape("fenced texts", "", "```\na\n", ""),
    Shape("fenced keys", "", "```\na: b\n", ""),
    Shape("fenced records", "", "```yaml\ndetected_scope: testing\n```\n", ""),
    Shape("fences in a value", "original_request: |\n", "~~~x\n", ""),
    Shape("backticks", "", "`a ", ""),
    Shape("open tags", "", "<think>\n", ""),
    Shape("closed tags", "", "<think></think>", "a"),
    Shape("comments", "", "<!-- ", ""),
    Shape("brackets", "", "[", ""),
    Shape("braces", "", "{a ", ""),
    Shape("parentheses", "", "(a ", ""),
    Shape("nested keys", "", "{\"a\":", ""),
    Shape("quotes", "", "\"", ""),
    Shape("open quotes", "", "“a ", ""),
    Shape("apostrophes", "", " 'a", ""),
    Shape("quotes in a value", "{\"original_request\": \"", "a\" ", "}"),
    Shape("open values", RECORD, "context: \"a\n", ""),
    Shape("backslashes", "original_request: \"", "\\", ""),
    Shape("stars", "", "**a", ""),
    Shape("colons", "", "a: ", ""),
    Shape("dashes", "", "- ", "a"),
    Shape("list items", "", "- a\n", ""),
    Shape("criteria", "Acceptance criteria:\n", "- must do №\n", ""),
    Shape("headings", "", "# a\n", ""),
    Shape("table", "| Why | Answer |\n|-|-|\n", "|№?|b|\n", ""),
    Shape("table cells", "", "|a", ""),
    Shape("deep indentation", "", "⇥a:\n", ""),
    Shape("deep list", "QUESTIONS_FOR_USER\n", "⇥- a?\n", ""),
    Shape("nested items", "", "- - - - - - - - a\n", ""),
    Shape("items without commas", "[", "\"a\" ", "]"),
    Shape("documents", "", "a: b\n---\n", ""),
    Shape("objects", "", "{a:1} ", ""),
    Shape("keys", RECORD, "k№: a\n", ""),
    Shape("one key", RECORD, "keywords: a\n", ""),
    Shape("keywords", "detected_scope: testing\nkeywords: [", "a,", "a]"),
    Shape("keywords as text", "detected_scope: testing\nkeywords: ", "k№,", "a\n"),
    Shape("record questions", "detected_scope: testing\ninitial_questions:\n", "- №?\n", ""),
    Shape("aliases", "a: &a [b]\nkeywords: [", "*a,", "a]"),
    Shape("whys", "5 Whys:\n", "1. Why №? It is №.\n", ""),
    Shape("whys in a line", "5 Whys: ", "Why №? → ", ""),
    Shape("labels", "", "Title: a№\n", ""),
    Shape("verdicts", "", "SKIP_CLARIFICATION\n", ""),
    Shape("asked", "QUESTIONS_FOR_USER\n", "1. Is it №?\n", ""),
    Shape("options", "QUESTIONS_FOR_USER\n1. Which?\n", "  - o№\n", ""),
    Shape("numbered answers", "", "1. a№\n2. b\n", ""),
    Shape("picked options", "", "1a 2b ", ""),
    Shape("secrets", "", "password=Zq8xT№k ", ""),
    Shape("open keys", "", "-----BEGIN PRIVATE KEY-----\n", ""),
    Shape("assignments", "", "token=", ""),
    Shape("addresses", "", "a://b:", ""),
    Shape("file names", "", "№.ts ", ""),
    Shape("endpoints", "", "GET /a№ ", ""),
    Shape("figures", "", "under №ms ", ""),
    Shape("dependencies", "", "depends on #№, ", ""),
    Shape("slots", "", "repos: r№\n", ""),
    Shape("edits", "", "add a№ and ", ""),
];

impl Shape {
    /// The longest text of this shape within so many bytes. In the piece, `⇥` is a growing indent.
    pub fn text(&self, bytes: usize) -> String {
        let Self(_, opening, piece, closing) = *self;
        if !piece.contains(['⇥', '№']) {
            let times = (bytes - opening.len() - closing.len()) / piece.len();
            return [opening, &piece.repeat(times), closing].concat();
        }
        let mut text = opening.to_owned();
        for number in 0.. {
            let piece = match piece.strip_prefix('⇥') {
                Some(line) => " ".repeat(number) + line,
                None => piece.replace('№', &number.to_string()),
            };
            if text.len() + piece.len() + closing.len() > bytes {
                break;
            }
            text += &piece;
        }
        text + closing
    }
}

/// A name, the operation of `json::call`, and its arguments for a text.
pub struct Operation(pub &'static str, &'static str, fn(&str) -> Value);

pub const OPERATIONS: &[Operation] = &[
    Operation("assess", "assess", |text| json!({"text": text})),
    Operation("questions", "questions", |text| json!({"text": text, "title": "fix it"})),
    Operation("paths", "questions", |text| json!({"text": "fix the login", "paths": [text]})),
    Operation(
        "refine",
        "refine",
        |text| json!({"request": {"text": "make it faster"}, "answers": {"target": text}}),
    ),
    Operation("extract_facts", "extract_facts", |text| json!({"text": text})),
    Operation("redact", "redact", |text| json!({"text": text})),
    Operation("prompt", "prompt", |text| json!({"artifact": "intake", "input": {"request": text}})),
    Operation("parse_intake", "parse_intake", |text| json!({"reply": text})),
    Operation("parse_clarified", "parse_clarified", |text| json!({"reply": text})),
    Operation("parse_whys", "parse_whys", |text| json!({"reply": text})),
    Operation("parse_outcome", "parse_outcome", |text| json!({"reply": text})),
    Operation("backlog_item", "backlog_item", |text| json!({"whys": {}, "request": text})),
    Operation("to_yaml", "to_yaml", |text| json!({"value": [text]})),
    Operation("start", "start", |text| opening(json!("clarify"), json!({"text": text}))),
    Operation("message", "advance", |text| {
        let state = started(json!("clarify"), json!({"text": "make it faster"}));
        json!({"state": state, "event": {"type": "message", "text": text}, "now": 0})
    }),
    Operation("email", "route_reply", |text| {
        let state = started(json!("clarify"), json!({"text": "make it faster"}));
        json!({"states": [state], "reply": {"type": "email", "subject": "Re:", "text": text}})
    }),
    Operation("form file", "form_schema", |text| json!({"form": text})),
    Operation("form message", "start", |text| opening(form(), json!({"text": text}))),
    Operation("form answer", "start", |text| {
        opening(form(), json!({"text": "", "answers": {"repos": text}}))
    }),
    Operation("form reply", "advance", |text| {
        let prose =
            json!({"text": "could you set one up for the billing team?", "use_model": true});
        let event = json!({"type": "model_reply", "text": text});
        json!({"state": started(form(), prose), "event": event, "now": 0})
    }),
];

impl Operation {
    /// The input for a text: the call's arguments as JSON, which is what a binding passes.
    pub fn input(&self, text: &str) -> String {
        self.2(text).to_string()
    }

    /// Tells whether the input was taken.
    pub fn call(&self, gate: &Clarigate, input: &str) -> bool {
        clarigate::json::call(gate, self.1, input, SpanUnit::Utf16).is_ok()
    }
}

/// A handle that has built whatever it builds on first use.
pub fn warm_gate() -> Clarigate {
    let gate = Clarigate::new(Config::default()).unwrap();
    for operation in OPERATIONS {
        let is_taken = operation.call(&gate, &operation.input("{name: a, slots: [{name: b}]}"));
        assert!(is_taken, "{} has the wrong arguments", operation.0);
    }
    gate
}

fn form() -> Value {
    json!({"form": {"name": "instance", "slots": [
        {"name": "name", "type": "slug"},
        {"name": "repos", "list": true},
        {"name": "seats", "type": "number"},
        {"name": "channels", "type": "choice", "list": true, "options": ["a", "web"]},
    ]}})
}

fn opening(flow: Value, opening: Value) -> Value {
    json!({"flow": flow, "opening": opening, "id": "c", "now": 0})
}

fn started(flow: Value, opening: Value) -> Value {
    let (flow, opening) = (serde_json::from_value(flow), serde_json::from_value(opening));
    json!(clarigate::start(flow.unwrap(), opening.unwrap(), "c", 0).unwrap().state)
}
