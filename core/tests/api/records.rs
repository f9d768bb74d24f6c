//! Replies that are read by a host's own schema. The replies are model-written.

use clarigate::{Clarigate, ErrorKind, Parsed, Schema, SpanUnit, json};
use serde_json::{Value, json};

const REVIEW: &str = r##"
required: [title, verdict]
properties:
  title: {type: string, minLength: 3}
  verdict: {$ref: "#/$defs/Verdict"}
  python: {anyOf: [{type: string}, {type: "null"}]}
  urgent: {type: boolean, default: false}
  score: {type: [number, "null"], minimum: 0, maximum: 1}
  labels: {type: array, items: {type: string}, uniqueItems: true}
  findings:
    type: array
    items:
      required: [summary]
      properties: {summary: {type: string}, line: {type: integer, exclusiveMinimum: 0}}
  reviewed_by: {type: string}
$defs:
  Verdict: {type: string, enum: [approve, request_changes]}
"##;

const PETS: &str = r##"
type: array
items:
  discriminator: {propertyName: kind}
  oneOf:
    - {required: [kind, lives], properties: {kind: {const: cat}, lives: {type: integer}}}
    - {required: [kind, lives], properties: {kind: {const: dog}, lives: {type: string}}}
"##;

/// The value, or else each problem's code and path.
fn read(schema: &str, reply: &str) -> Result<Value, String> {
    let schema = Schema::from_text(schema).unwrap();
    match clarigate::parse_record(&schema, &reply.into()).unwrap() {
        Parsed::Ok { value, .. } => Ok(value),
        Parsed::Failed { problems, .. } => {
            Err(problems.iter().map(|it| format!("{} {};", it.code, it.path)).collect())
        }
        other => unreachable!("{other:?}"),
    }
}

fn review(more: &str) -> Result<Value, String> {
    read(REVIEW, &format!("title: Paging\nverdict: approve\n{more}"))
}

/// What one field of this schema makes of the text.
fn field(schema: Value, written: &str) -> Option<Value> {
    let schema = json!({"properties": {"it": schema}, "required": ["it"]}).to_string();
    read(&schema, &format!("it: {written}\n")).ok().map(|mut value| value["it"].take())
}

#[test]
fn the_record_is_found_whatever_stands_around_it() {
    for reply in [
        "title: fix #42\nverdict: request_changes",
        "Sure!\n\nTitle: fix #42\nVerdict: Request Changes\n\nNote: ask me for more.",
        "<think>verdict: approve</think>{'title': 'fix #42', 'verdict': 'request_changes',}",
        "```yaml\nreview:\n  title: fix #42\n  verdict: request-changes # see below\n```",
        "```\ntitle: <the title>\nverdict: approve\n```\n```\ntitle: fix #42\nverdict: request_changes\n```",
        "```\nname: shop\ntitle: Shop\nport: 80\n```\n```\ntitle: fix #42\nverdict: request_changes\n```",
        r#"{"name": "review", "arguments": {"title": "fix #42", "verdict": "request_changes"}}"#,
    ] {
        let expected = json!({"title": "fix #42", "verdict": "request_changes", "urgent": false});
        assert_eq!(read(REVIEW, reply), Ok(expected), "{reply}");
    }
}

#[test]
fn the_schema_types_each_value_from_its_source_text() {
    for (more, name, expected) in [
        ("python: 3.10", "python", json!("3.10")),
        ("python: No", "python", json!("No")),
        ("python: null", "python", json!(null)),
        ("urgent: Yes", "urgent", json!(true)),
        ("score: 85%", "score", json!(0.85)),
        ("score: N/A", "score", json!(null)),
        ("labels: api, no", "labels", json!(["api", "no"])),
        ("labels:\n  • api\n  • <div>\n", "labels", json!(["api", "<div>"])),
        ("findings:\n1. It leaks.\n", "findings", json!([{"summary": "It leaks."}])),
        ("findings: [{summary: x, line: '7'}]", "findings", json!([{"summary": "x", "line": 7}])),
        ("reviewd_by: bot", "reviewed_by", json!("bot")),
        ("labels: [a]\nreviewed_", "labels", json!(["a"])),
    ] {
        assert_eq!(review(more).map(|it| it[name].clone()), Ok(expected), "{more}");
    }
}

#[test]
fn what_is_wrong_or_doubtful_is_refused_at_its_path() {
    for (more, problem) in [
        ("score: 90", "invalid score;"),
        ("labels: [a, a]", "invalid labels;"),
        ("labels: Open it, and then press the button.", "invalid labels;"),
        ("python: [3, 4]", "invalid python;"),
        ("findings: [{summary: x, line: 0}]", "invalid findings[0].line;"),
        ("findings: [{line: 2}]", "missing findings[0].summary;"),
        ("findings:\nIt leaks.\n", "syntax findings;"),
        ("findings:\n  - summary: \"It lea", "truncated findings;"),
        ("findings:\n  - summary: x\n    urgent: true\n", "missing urgent;"),
        ("findings:\n  - summary: x\nline: 7\n", "indentation line;"),
        ("all_findings: [It leaks]", "missing findings;"),
        ("verdict: request_changes", "conflict verdict;"),
        ("python: <python version>", "placeholder python;"),
        ("urge", "truncated ;"),
    ] {
        assert_eq!(review(more), Err(problem.into()), "{more}");
    }
    assert_eq!(read(REVIEW, "I can't review that."), Err("not_found ;".into()));
}

#[test]
fn a_union_goes_by_its_tag_or_by_what_is_written() {
    let pets = read(PETS, r#"Here: [{"kind": "Cat", "lives": 9}, {"kind": "dog", "lives": 1}]"#);
    assert_eq!(pets, Ok(json!([{"kind": "cat", "lives": 9}, {"kind": "dog", "lives": "1"}])));
    assert_eq!(read(PETS, "- kind: fish\n  lives: 1\n"), Err("invalid [0].kind;".into()));
    assert_eq!(read(PETS, r#"[{"kind": "cat", "lives": 9},"#), Err("truncated ;".into()));

    for (written, expected) in [("42", json!(42)), ("'42'", json!("42")), ("3.10", json!("3.10"))] {
        assert_eq!(field(json!({"type": ["string", "number"]}), written), Some(expected));
    }
    assert_eq!(field(json!({"oneOf": [{"type": "integer"}, {"type": "number"}]}), "3"), None);
}

#[test]
fn a_list_or_a_map_with_any_keys_may_be_the_whole_record() {
    let cats = json!([{"kind": "cat", "lives": 9}]);
    for reply in [
        format!("The list is {cats} I think."),
        "Here:\n- kind: cat\n  lives: 9\n\nNotes:\n- none\n".into(),
    ] {
        assert_eq!(read(PETS, &reply), Ok(cats.clone()), "{reply}");
    }
    let scores = read("additionalProperties: {type: integer}", "Here they are.\nGo: 3\nC++: 4\n");
    assert_eq!(scores, Ok(json!({"Go": 3, "C++": 4})));
}

#[test]
fn each_keyword_is_enforced() {
    for (schema, good, bad) in [
        (json!({"type": "integer"}), "3.0", "3.5"),
        (json!({"multipleOf": 0.1}), "0.3", "0.35"),
        (json!({"exclusiveMaximum": 5}), "4", "5"),
        (json!({"maxLength": 2}), "éé", "abc"),
        (json!({"pattern": r"^(?!\.)(?!.*(\.\.))[a-z.]+$"}), "a.b", "a..b"),
        (json!({"format": "date"}), "2028-02-29", "2026-02-29"),
        (json!({"format": "date-time"}), "2026-01-31T09:30:00.5+01:00", "2026-01-31T25:00"),
        (json!({"format": "duration"}), "P1DT30M", "P1H"),
        (json!({"format": "email"}), "a@example.com", "a at example.com"),
        (json!({"format": "uri"}), "https://example.com", "example.com"),
        (json!({"enum": ["C++", "Go"]}), "c++", "C"),
        (json!({"enum": [1.5, 2]}), "1.5", "15"),
        (json!({"minItems": 1}), "[a]", "[]"),
        (json!({"prefixItems": [{"type": "integer"}], "items": false}), "[1]", "[1, 2]"),
        (json!({"additionalProperties": {"type": "integer"}}), "{A b: 1}", "{a: x}"),
        (json!({"propertyNames": {"enum": ["a"]}}), "{a: 1}", "{b: 1}"),
        (json!({"properties": {"a": {}}, "additionalProperties": false}), "{a: 1}", "{b: 1}"),
    ] {
        assert!(field(schema.clone(), good).is_some(), "{schema} refuses {good}");
        assert_eq!(field(schema.clone(), bad), None, "{schema}");
    }
}

#[test]
fn a_schema_that_would_not_be_enforced_is_an_error_that_says_why() {
    for (schema, cause) in [
        (json!({"properties": {"a": {"not": {}}}}), "#/properties/a: `not` is not supported"),
        (json!({"allOf": [{}, {}]}), "`allOf`"),
        (json!({"anyOf": [{}], "minItems": 1}), "`minItems` is not supported beside `anyOf`"),
        (json!({"items": {"format": "color"}}), "`format` `color`"),
        (json!({"items": {"pattern": r"(a)\1"}}), "`pattern` can't be used"),
        (json!({"items": {"minimum": "1"}}), "`minimum` must be a number"),
        (json!({"$ref": "other.json"}), "`$ref` must point into"),
        (json!({"anyOf": [{"$ref": "#"}]}), "leads back to itself"),
        (json!({"type": "text"}), "is not a `type`"),
        (json!({"type": "string"}), "an object or a list"),
    ] {
        let error = Schema::new(&schema).unwrap_err();
        assert!(
            error.kind() == ErrorKind::InvalidArgument && error.message().contains(cause),
            "{error}"
        );
    }
    let wide = Schema::new(&json!({"prefixItems": vec![json!({"type": "string"}); 5000]}));
    assert_eq!(wide.unwrap_err().kind(), ErrorKind::TooLarge);
}

#[test]
fn a_schema_may_refer_to_itself_but_not_make_a_reply_endless() {
    let tree =
        r##"{"properties": {"name": {"type": "string"}, "parts": {"items": {"$ref": "#"}}}}"##;
    assert_eq!(
        read(tree, "name: 1\nparts:\n- name: 2\n"),
        Ok(json!({"name": "1", "parts": [{"name": "2"}]}))
    );
    let prompt = clarigate::prompt_record(&Schema::from_text(tree).unwrap(), &"x".into()).unwrap();
    assert!(
        prompt.text.contains("each item is of the same form as the whole reply"),
        "{}",
        prompt.text
    );

    let forks = r##"{"anyOf": [{"items": {"$ref": "#"}}, {"items": {"$ref": "#"}}]}"##;
    let reply = format!("{}{}", "[".repeat(30), "]".repeat(30));
    assert_eq!(read(forks, &reply), Err("too_complex ;".into()));
}

#[test]
fn the_prompt_describes_each_field() {
    let text = clarigate::prompt_record(&Schema::from_text(REVIEW).unwrap(), &"the diff".into())
        .unwrap()
        .text;
    for line in [
        "- \"title\": text that must have 3 or more characters.\n",
        "- \"verdict\": \"approve\" or \"request_changes\".\n",
        "- \"urgent\": true or false. If it is left out, it is false.\n",
        "  - \"line\": a whole number that must be more than 0. It may be left out.\n",
        "<request>\nthe diff\n",
    ] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn a_binding_passes_a_schema_as_an_object_or_as_text() {
    let call = |arguments: Value| {
        let result = json::call(
            &Clarigate::default(),
            "parse_record",
            &arguments.to_string(),
            SpanUnit::Bytes,
        );
        serde_json::from_str::<Value>(&result.unwrap()).unwrap()
    };
    // More schemas than are kept compiled, and each of them twice.
    for most in (0..40).chain(0..40) {
        let schema = json!({"items": {"maximum": most}});
        for schema in [schema.to_string().into(), schema] {
            assert_eq!(call(json!({"schema": schema, "reply": "[20]"}))["ok"], most >= 20);
        }
    }
    let mended =
        json!({"schema": REVIEW, "reply": "title: abc\nverdict: Approve\n", "strict": true});
    assert_eq!(call(mended)["problems"][0]["code"], "spelling");
}

#[test]
fn a_field_after_a_brace_that_closed_too_early_is_not_dropped() {
    let closed = r#"{"title": "Paging", "verdict": "approve"}"#;
    for rest in [r#", "labels": ["a"]}"#, ",\n  \"urgent\": true\n}"] {
        assert_eq!(read(REVIEW, &format!("{closed}{rest}")), Err("syntax ;".into()), "{rest}");
    }
    assert_eq!(read(REVIEW, &format!("{closed}, as you asked.")).unwrap()["title"], "Paging");
}

#[test]
fn code_in_json_is_not_taken_for_text() {
    let python = |written: &str| {
        let reply = format!(r#"{{"title": "Paging", "verdict": "approve", "python": {written}}}"#);
        read(REVIEW, &reply).ok().map(|mut value| value["python"].take())
    };
    assert_eq!(python("None"), Some(Value::Null));
    assert_eq!(python("undefined"), Some(Value::Null));
    assert_eq!(python(r#""undefined""#), Some(json!("undefined")));
    assert_eq!(python(r#""3." + "10""#), None);
    assert_eq!(python(r#""the "+" sign""#), Some(json!(r#"the "+" sign"#)));
}

#[test]
fn a_comma_within_an_item_makes_no_two_items() {
    let list = |of: &str, written| field(json!({"type": "array", "items": {"type": of}}), written);
    assert_eq!(list("integer", "[1,000, 2,000]"), None);
    assert_eq!(list("integer", "[1,0,200]"), Some(json!([1, 0, 200])));
    for written in ["Open the file, then save it", "red, green, and blue", "(a, b)", "max(a, b)"] {
        assert_eq!(list("string", written), None, "{written}");
    }
    assert_eq!(list("string", "and, or, not()"), Some(json!(["and", "or", "not()"])));
}
