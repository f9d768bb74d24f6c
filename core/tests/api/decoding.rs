//! Arguments that don't fit: the error names the field, in JSON's terms, and quotes no text.

use clarigate::{Clarigate, Config, ErrorKind, SpanUnit, State, json};

fn refusal(operation: &str, arguments: &str) -> clarigate::Error {
    json::call(&Clarigate::default(), operation, arguments, SpanUnit::Bytes).unwrap_err()
}

#[test]
fn the_field_is_named_and_its_text_is_not() {
    for (requests, message) in [
        (r#""hunter2""#, "requests: expected a list, not a string"),
        (r#"["hunter2"]"#, "requests[0]: expected an object, not a string"),
        (r#"[["hunter2"]]"#, "requests[0]: expected an object, not a list"),
        (r#"[{}]"#, "requests[0].text: it is missing"),
        (
            r#"[{"text": "", "force": "hunter2"}]"#,
            "requests[0].force: expected a boolean, not a string",
        ),
    ] {
        let error = refusal("assess_many", &format!(r#"{{"requests": {requests}}}"#));
        assert_eq!((error.kind(), error.message()), (ErrorKind::InvalidArgument, message));
    }
    let error = refusal("start", r#"{"now": -1}"#);
    assert_eq!(error.message(), "now: expected a whole number from 0 up, not -1");
}

#[test]
fn only_a_lone_surrogate_is_invalid_text() {
    for (text, kind) in [
        (r#""\ud83d""#, ErrorKind::InvalidText),
        (r#""\uDC00 a""#, ErrorKind::InvalidText),
        (r#""\ud83d\u0041""#, ErrorKind::InvalidText),
        (r#""\ud8zz""#, ErrorKind::InvalidArgument),
        (r#""\ud83d\ude80" 1"#, ErrorKind::InvalidArgument),
        ("1e999", ErrorKind::InvalidArgument),
    ] {
        assert_eq!(refusal("assess", &format!(r#"{{"text": {text}}}"#)).kind(), kind, "{text}");
    }
}

#[test]
fn a_repeated_key_is_refused() {
    let call = refusal("assess_many", r#"{"requests": [{"text": "a", "te\u0078t": "b"}]}"#);
    let config = Config::from_json(r#"{"threshold": 0.2, "threshold": 0.9}"#).unwrap_err();
    let state = State::from_json(r#"{"version": 1, "version": 1}"#).unwrap_err();
    for (error, kind, cause) in [
        (call, ErrorKind::InvalidArgument, "duplicate field `text`"),
        (config, ErrorKind::InvalidConfig, "duplicate field `threshold`"),
        (state, ErrorKind::InvalidState, "duplicate field `version`"),
    ] {
        assert_eq!(error.kind(), kind);
        assert!(error.message().contains(cause), "{error}");
    }
}
