//! The schemas are data files. These tests hold them to the portable form, the formats and the readers.

use clarigate::*;
use serde::Serialize;
use serde_json::{Value, json};

const PORTABLE_KEYWORDS: [&str; 8] = [
    "type",
    "description",
    "enum",
    "anyOf",
    "items",
    "properties",
    "required",
    "additionalProperties",
];

fn prompt_for(artifact: Artifact) -> Prompt {
    prompt(artifact, &"fix it".into()).unwrap()
}

/// A schema and all those inside it.
fn nodes(schema: &Value) -> Vec<&Value> {
    let fields = schema["properties"].as_object().into_iter().flat_map(|map| map.values());
    let branches = schema["anyOf"].as_array().into_iter().flatten();
    let inner = fields.chain(branches).chain(schema.get("items"));
    inner.flat_map(nodes).chain([schema]).collect()
}

/// A value that the schema allows, with the `pick`th name of each enum and no text twice.
fn instance(schema: &Value, pick: usize, serial: &mut usize) -> Value {
    if let Some(names) = schema["enum"].as_array() {
        return names[pick % names.len()].clone();
    }
    *serial += 1;
    match schema["type"].as_str() {
        Some("object") => {
            let fields = schema["properties"].as_object().unwrap().iter();
            fields.map(|(key, field)| (key.clone(), instance(field, pick, serial))).collect()
        }
        Some("array") => (0..5).map(|_| instance(&schema["items"], pick, serial)).collect(),
        Some("string") => json!(format!("Cart {serial}")),
        Some("number") => json!(0.25),
        Some("boolean") => json!(true),
        _ => instance(&schema["anyOf"][0], pick, serial),
    }
}

fn assert_kept(written: &Value, read: &Value) {
    match written {
        Value::Object(fields) => {
            for (key, field) in fields {
                let name = match key.as_str() {
                    "question" if read.get("text").is_some() => "text",
                    "questionType" => "type",
                    "allowOther" => "allow_other",
                    same => same,
                };
                assert_kept(field, read.get(name).unwrap_or_else(|| panic!("no {name} in {read}")));
            }
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(i, it)| assert_kept(it, &read[i]))
        }
        _ => assert_eq!(written, read),
    }
}

fn assert_reads<T: Serialize + PartialEq + std::fmt::Debug>(
    artifact: Artifact,
    parse: fn(&Reply) -> Result<Parsed<T>>,
) {
    for pick in 0..6 {
        let mut written = instance(&prompt_for(artifact).schema, pick, &mut 0);
        // The format asks for these empty lists, which a portable schema can't.
        if written["type"] == "SKIP_CLARIFICATION" {
            written["questions"] = json!([]);
        }
        for question in
            written.get_mut("questions").and_then(Value::as_array_mut).into_iter().flatten()
        {
            if question["questionType"] == "text" {
                question["options"] = json!([]);
            }
        }
        let mut reply = Reply::from(written.to_string().as_str());
        reply.strict = true;
        let parsed = parse(&reply).unwrap();
        let value = parsed.value().unwrap_or_else(|| panic!("{parsed:?}"));
        assert_kept(&written, &json!(value));

        let again = parse(&to_yaml(value).unwrap().as_str().into()).unwrap();
        assert_eq!(again.value(), Some(value), "{again:?}");
    }
}

#[test]
fn intake_reads_its_schema_and_its_own_yaml() {
    assert_reads(Artifact::Intake, parse_intake);
}

#[test]
fn clarified_reads_its_schema_and_its_own_yaml() {
    assert_reads(Artifact::Clarify, parse_clarified);
}

#[test]
fn whys_reads_its_schema_and_its_own_yaml() {
    assert_reads(Artifact::Whys, parse_whys);
}

#[test]
fn outcome_reads_its_schema_and_its_own_yaml() {
    assert_reads(Artifact::Outcome, parse_outcome);
}

#[test]
fn schemas_are_portable() {
    for &artifact in Artifact::ALL {
        let schema = prompt_for(artifact).schema;
        assert_eq!(schema["type"], "object");
        assert!(nodes(&schema).iter().filter(|node| node["anyOf"].is_array()).count() <= 16);
        for node in nodes(&schema) {
            let mut keywords = node.as_object().unwrap().keys();
            assert!(keywords.all(|word| PORTABLE_KEYWORDS.contains(&word.as_str())), "{node}");
            assert_ne!(node["type"].is_string(), node["anyOf"].is_array(), "{node}");
            if node["type"] == "object" {
                let fields: Vec<_> = node["properties"].as_object().unwrap().keys().collect();
                assert_eq!(node["required"], json!(fields));
                assert_eq!(node["additionalProperties"], false);
            }
        }
    }
}

#[test]
fn schemas_offer_every_name_of_their_types() {
    for (artifact, field, names) in [
        (Artifact::Intake, "detected_scope", json!(Scope::ALL)),
        (Artifact::Intake, "priority", json!(Priority::ALL)),
        (Artifact::Intake, "estimated_complexity", json!(Complexity::ALL)),
        (Artifact::Clarify, "refined_scope", json!(Scope::ALL)),
        (Artifact::Clarify, "priority", json!(Priority::ALL)),
        (Artifact::Whys, "classification", json!(Classification::ALL)),
    ] {
        assert_eq!(prompt_for(artifact).schema["properties"][field]["enum"], names, "{field}");
    }
}

#[test]
fn the_schema_of_questions_offers_every_gap() {
    let schema = prompt_for(Artifact::Questions).schema;
    let question = &schema["properties"]["questions"]["items"];
    assert_eq!(question["properties"]["gap"]["enum"], json!(Gap::ALL));
}

#[test]
fn json_formats_name_every_key_and_name_in_their_schema() {
    for artifact in Artifact::ALL.iter().copied().filter(|artifact| *artifact != Artifact::Whys) {
        let Prompt { text, schema, .. } = prompt_for(artifact);
        for node in nodes(&schema) {
            let lists = [&node["required"], &node["enum"]].into_iter().filter_map(Value::as_array);
            for name in lists.flatten().filter(|name| name.is_string()) {
                assert!(text.contains(&name.to_string()), "{artifact} lacks {name}");
            }
        }
    }
}

#[test]
fn a_model_that_echoes_the_prompt_has_not_answered() {
    let echo = |artifact| Reply::from(prompt_for(artifact).text.as_str());
    assert_eq!(parse_intake(&echo(Artifact::Intake)).unwrap().value(), None);
    assert_eq!(parse_clarified(&echo(Artifact::Clarify)).unwrap().value(), None);
    assert_eq!(parse_whys(&echo(Artifact::Whys)).unwrap().value(), None);
    assert_eq!(parse_outcome(&echo(Artifact::Outcome)).unwrap().value(), None);
}
