//! Each limit refuses what is past it, and says what it is.

use clarigate::limits::*;
use clarigate::*;
use serde_json::{Value, json};

fn call(operation: &str, arguments: Value) -> Result<Value> {
    let result =
        json::call(&Clarigate::default(), operation, &arguments.to_string(), SpanUnit::Bytes)?;
    Ok(serde_json::from_str(&result).unwrap())
}

fn over(limit: usize) -> String {
    "a".repeat(limit + 1)
}

fn many_answers() -> Value {
    (0..=ANSWERS).map(|id| (id.to_string(), "a")).collect()
}

fn form() -> Value {
    json!({"form": {"name": "bot", "slots": [{"name": "purpose"}]}})
}

fn opening(flow: Value, opening: Value) -> Value {
    json!({"flow": flow, "opening": opening, "id": "c", "now": 0})
}

#[track_caller]
fn assert_names(message: &str, what: &str, limit: usize) {
    assert!(
        message.contains(what) && message.contains(&format!(" {limit}")),
        "{what}, {limit}: {message}"
    );
}

#[test]
fn a_call_past_a_limit_is_an_error() {
    let (text, id) = (over(TEXT_BYTES), over(ID_BYTES));
    let clarify =
        |key: &str, value: Value| opening(json!("clarify"), json!({"text": "fix it", key: value}));
    let prompt = |key: &str, value: Value| json!({"artifact": "intake", "input": {"request": "a", key: value}});
    let route = |reply: Value| json!({"states": [], "reply": reply});
    for (operation, arguments, what, limit) in [
        ("assess", json!({"text": text}), "request", TEXT_BYTES),
        ("assess", json!({"text": text[2..], "title": "ab"}), "request", TEXT_BYTES),
        ("assess", json!({"text": text[1..], "attachments": [""]}), "request", TEXT_BYTES),
        ("assess", json!({"text": "a", "source": id}), "source", ID_BYTES),
        ("questions", json!({"text": text}), "request", TEXT_BYTES),
        (
            "refine",
            json!({"request": {"text": "a"}, "answers": {"a": text}}),
            "answers",
            TEXT_BYTES,
        ),
        (
            "refine",
            json!({"request": {"text": "a"}, "answers": many_answers()}),
            "answers",
            ANSWERS,
        ),
        ("extract_facts", json!({"text": text}), "text", TEXT_BYTES),
        ("redact", json!({"text": text}), "text", TEXT_BYTES),
        ("prompt", prompt("request", json!(text)), "request", TEXT_BYTES),
        ("prompt", prompt("context", json!(text)), "context", TEXT_BYTES),
        (
            "prompt",
            prompt("guidance", json!(over(CONVERSATION_BYTES))),
            "conversation",
            CONVERSATION_BYTES,
        ),
        (
            "retry_prompt",
            json!({"input": {"request": "a"}, "reply": "", "problems": [], "format": text}),
            "format",
            TEXT_BYTES,
        ),
        ("parse_intake", json!({"reply": text}), "reply", TEXT_BYTES),
        ("parse_clarified", json!({"reply": "a", "request": text}), "request", TEXT_BYTES),
        ("parse_outcome", json!({"reply": "a", "request_id": id}), "id", ID_BYTES),
        ("count_whys", json!({"text": text}), "reply", TEXT_BYTES),
        ("backlog_item", json!({"whys": {"title": text}, "request": "a"}), "analysis", TEXT_BYTES),
        ("start", clarify("feedback", json!(text)), "answers", TEXT_BYTES),
        ("start", clarify("answers", many_answers()), "answers", ANSWERS),
        ("start", clarify("requester", json!(id)), "requester", ID_BYTES),
        (
            "start",
            opening(form(), json!({"text": over(FORM_MESSAGE_BYTES)})),
            "message",
            FORM_MESSAGE_BYTES,
        ),
        (
            "start",
            opening(form(), json!({"text": "", "answers": {"purpose": over(FORM_MESSAGE_BYTES)}})),
            "answers",
            FORM_MESSAGE_BYTES,
        ),
        ("route_reply", route(json!({"type": "button", "data": text})), "reply", TEXT_BYTES),
        (
            "route_reply",
            route(json!({"type": "email", "subject": text, "text": ""})),
            "reply",
            TEXT_BYTES,
        ),
        (
            "route_reply",
            route(json!({"type": "ask_user_question", "answers": {"a": text}})),
            "reply",
            TEXT_BYTES,
        ),
    ] {
        let error = call(operation, arguments).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::TooLarge, "{operation}: {error}");
        assert_names(error.message(), what, limit);
    }
    assert!(assess(&text[1..].into()).is_ok());

    let mut request = Request::from("fix it");
    request.paths = vec![over(PATHS_BYTES)];
    assert_names(assess(&request).unwrap_err().message(), "paths", PATHS_BYTES);
}

#[test]
fn an_event_past_a_limit_leaves_the_conversation_as_it_was() {
    let text = over(TEXT_BYTES);
    let options = vec![json!({"label": "a"}); QUESTION_OPTIONS + 1];
    let edit = |questions: Value| json!({"type": "edit_questions", "questions": questions});
    let question = json!({"id": "", "text": "Which?"});
    let clarify = || json!("clarify");
    for (flow, event, what, limit) in [
        (clarify(), json!({"type": "message", "text": text}), "text", TEXT_BYTES),
        (clarify(), json!({"type": "answers", "answers": many_answers()}), "answers", ANSWERS),
        (clarify(), json!({"type": "skip", "actor": over(ID_BYTES)}), "actor", ID_BYTES),
        (clarify(), json!({"type": "delivery_failed", "error": text}), "error", TEXT_BYTES),
        (
            clarify(),
            edit(json!(vec![question; QUESTIONS_PER_ROUND + 1])),
            "questions",
            QUESTIONS_PER_ROUND,
        ),
        (
            clarify(),
            edit(json!([{"id": "", "text": "Which?", "options": options}])),
            "options",
            QUESTION_OPTIONS,
        ),
        (json!("whys"), json!({"type": "model_reply", "text": text}), "text", TEXT_BYTES),
        (
            form(),
            json!({"type": "message", "text": over(FORM_MESSAGE_BYTES)}),
            "message",
            FORM_MESSAGE_BYTES,
        ),
        (
            form(),
            json!({"type": "answers", "answers": {"purpose": over(FORM_MESSAGE_BYTES)}}),
            "answers",
            FORM_MESSAGE_BYTES,
        ),
    ] {
        let before = call("start", opening(flow, json!({"text": "make it faster"}))).unwrap();
        let after =
            call("advance", json!({"state": before["state"], "event": event, "now": 0})).unwrap();
        assert_eq!(after["disposition"], "refused", "{what}");
        assert_names(after["reason"].as_str().unwrap(), what, limit);
        assert_eq!(after["state"], before["state"]);
        assert_ne!(after["status"], "done");
    }
}

#[test]
fn a_full_conversation_takes_no_more_even_when_it_is_taken_further() {
    let mut state = json!(start(Flow::Clarify, "make it faster".into(), "c", 0).unwrap().state);
    state["session"]["bytes"] = (CONVERSATION_BYTES - 3).into();
    let state = State::from_json(&state.to_string()).unwrap();
    let refused = advance(&state, Event::message("the cart"), 0).unwrap();
    assert_names(refused.reason.as_ref().unwrap(), "conversation", CONVERSATION_BYTES);

    let mut again = Opening::from("");
    again.previous = Some(advance(&refused.state, EventKind::Skip {}.into(), 0).unwrap().state);
    again.feedback = Some("the cart".into());
    let error = start(Flow::Clarify, again, "d", 0).unwrap_err();
    assert_names(error.message(), "conversation", CONVERSATION_BYTES);
}

fn nested(levels: usize) -> String {
    format!("notes: {}{}\n", "[".repeat(levels), "]".repeat(levels))
}

/// An anchor of a thousand bytes, and so many aliases of it.
fn repeated(aliases: usize) -> String {
    format!("a: &a {}\nb: [{}]\n", "a".repeat(1000), "*a, ".repeat(aliases))
}

#[test]
fn a_reply_past_a_limit_is_too_complex() {
    let blocks = format!("```yaml\n{}```\n", repeated(40)).repeat(2);
    let records: String =
        (0..17).map(|id| format!("request_id: R-{id}\ndetected_scope: testing\n")).collect();
    for (operation, reply, what, limit) in [
        ("parse_intake", nested(DEPTH + 2), "nested", DEPTH),
        ("parse_intake", format!("Here it is.\n{}", nested(10_000)), "nested", DEPTH),
        ("parse_intake", repeated(70), "aliases", ALIAS_BYTES),
        ("parse_intake", blocks, "aliases", ALIAS_BYTES),
        ("parse_intake", records, "records", 16),
        ("parse_clarified", "a,".repeat(PARTS + 1), "commas", PARTS),
        ("parse_whys", "a\n".repeat(PARTS + 1), "line breaks", PARTS),
        ("parse_outcome", "- ".repeat(PARTS + 1), "dashes", PARTS),
    ] {
        let problem = &call(operation, json!({"reply": reply})).unwrap()["problems"][0];
        assert_eq!(problem["code"], "too_complex", "{what}");
        assert_names(problem["message"].as_str().unwrap(), what, limit);
    }
}

#[test]
fn an_agents_question_keeps_its_first_options() {
    let options: Vec<_> = (0..=QUESTION_OPTIONS).map(|number| format!("port {number}")).collect();
    let reply = json!({"type": "QUESTIONS_FOR_USER", "questions": [{"question": "Which?", "options": options}]});
    let parsed = call("parse_outcome", json!({"reply": reply.to_string()})).unwrap();
    assert_eq!(
        parsed["value"]["questions"][0]["options"].as_array().unwrap().len(),
        QUESTION_OPTIONS
    );
    assert_names(parsed["warnings"][0]["message"].as_str().unwrap(), "options", QUESTION_OPTIONS);
}

#[test]
fn a_brief_lists_its_first_facts_and_keeps_the_whole_request() {
    let text: String = (0..=BRIEF_FACTS).map(|number| format!("fix src/f{number}.ts\n")).collect();
    let brief = refine(&text.as_str().into(), &Answers::default()).unwrap();
    assert_eq!((brief.files.len(), brief.request.as_str()), (BRIEF_FACTS, text.trim()));
}

#[test]
fn a_file_past_a_limit_is_an_error() {
    let doubling = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    let wide = format!("a: &a [{}]\nb: [{}]\n", "a, ".repeat(1000), "*a, ".repeat(60));
    for (text, what, limit) in [
        (over(TEXT_BYTES), "file", TEXT_BYTES),
        (nested(DEPTH + 2), "nesting", DEPTH),
        ("[".repeat(PARTS), "nesting", DEPTH),
        ("a,".repeat(PARTS + 1), "commas", PARTS),
        ("a: ".repeat(PARTS + 1), "colons", PARTS),
        (repeated(70), "aliases", ALIAS_BYTES),
        (wide, "aliases", ALIAS_BYTES),
        (format!("a0: &a0 a\n{}", String::from_iter(doubling)), "aliases", ALIAS_BYTES),
    ] {
        for error in [Config::from_yaml(&text).unwrap_err(), Form::from_yaml(&text).unwrap_err()] {
            assert_eq!(error.kind(), ErrorKind::TooLarge, "{error}");
            assert_names(error.message(), what, limit);
        }
    }
    let shared = Config::from_yaml("terms: {vague: &words [snappy], specific: *words}").unwrap();
    assert_eq!(shared.terms.specific, ["snappy"]);
    assert_names(Config::from_json(&over(TEXT_BYTES)).unwrap_err().message(), "config", TEXT_BYTES);
}

#[test]
fn a_form_past_a_limit_is_an_error() {
    let names = |most: usize| (0..=most).map(|number| format!("n{number}"));
    let options = Vec::from_iter(names(SLOT_ITEMS));
    for (slots, what, limit) in [
        (names(FORM_SLOTS).map(|name| json!({"name": name})).collect(), "slots", FORM_SLOTS),
        (json!([{"name": "a", "type": "choice", "options": options}]), "options", SLOT_ITEMS),
        (json!([{"name": "a", "pattern": over(PATTERN_BYTES)}]), "pattern", PATTERN_BYTES),
        (json!([{"name": "a", "pattern": "(a{1000}){1000}"}]), "pattern", COMPILED_PATTERN_BYTES),
        (json!([{"name": "a", "ask": over(TEXT_BYTES)}]), "form", TEXT_BYTES),
    ] {
        let error =
            call("form_schema", json!({"form": {"name": "bot", "slots": slots}})).unwrap_err();
        assert_names(error.message(), what, limit);
    }
}

#[test]
fn the_arguments_of_a_call() {
    let refusal = |arguments: &str| {
        json::call(&Clarigate::default(), "advance", arguments, SpanUnit::Bytes).unwrap_err()
    };
    assert_names(refusal(&over(CALL_BYTES)).message(), "the call", CALL_BYTES);
    assert_names(refusal(&"[".repeat(128)).message(), "nesting", 127);
}
