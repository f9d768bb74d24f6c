//! An input is a host's own JSON Schema, then a model's reply.

use clarigate::*;
use serde_json::Value;

use super::{SEPARATOR, cases};

/// Every schema of the cases with every reply, since a reply that doesn't fit is worth trying too.
pub fn seeds() -> Vec<String> {
    let cases = cases::of(&["replies"]);
    let calls = || cases.iter().filter(|case| case["call"] == "parse_record").map(|it| &it["args"]);
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let schemas = calls().map(|call| text(&call["schema"]));
    let api: Value =
        serde_json::from_str(&cases::read("../schemas/clarigate.schema.json")).unwrap();
    let schemas = schemas.chain(["Choice", "Span", "Why"].map(|it| text(&api["$defs"][it])));
    let with_replies =
        |schema| calls().map(move |it| format!("{schema}{SEPARATOR}{}", text(&it["reply"])));
    schemas.flat_map(with_replies).collect()
}

pub fn check(input: &str) {
    let (schema, text) = input.split_once(SEPARATOR).unwrap_or((input, ""));
    let Ok(schema) = Schema::from_text(schema) else { return };
    prompt_record(&schema, &PromptInput::from("Review the change")).unwrap();

    let mut reply = Reply::from(text);
    let (value, repairs) = match parse_record(&schema, &reply).unwrap() {
        Parsed::Ok { value, repairs, .. } => (value, repairs),
        Parsed::Failed { problems, retry_prompt } => {
            return assert!(!problems.is_empty() && !retry_prompt.is_empty(), "no cause is given");
        }
        other => unreachable!("{other:?}"),
    };
    reply.strict = true;
    let strictly = parse_record(&schema, &reply).unwrap();
    assert_eq!(strictly.value(), repairs.is_empty().then_some(&value), "strict reading differs");
}
