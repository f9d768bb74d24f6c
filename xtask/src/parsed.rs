//! `Parsed<T>` as a union on `ok`. It can't be derived: serde's tags are never booleans.

use clarigate::Problem;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

/// Defines `Parsed{name}`, which is either `{name}Found` or `ParseFailure`.
pub fn define<T: JsonSchema>(generator: &mut SchemaGenerator, name: &str) {
    let problems = generator.subschema_for::<Vec<Problem>>();
    let found = object(
        "A reply that holds a usable value.",
        json!({
            "ok": {"type": "boolean", "const": true},
            "value": generator.subschema_for::<T>(),
            "repairs": problems,
            "warnings": problems,
            "retry_prompt": {"type": ["string", "null"]},
        }),
    );
    let failure = object(
        "What is wrong with a reply, and a prompt that asks the model to put it right.",
        json!({
            "ok": {"type": "boolean", "const": false},
            "problems": problems,
            "retry_prompt": {"type": "string"},
        }),
    );
    let either = json!({
        "description": "The result of reading a reply. `ok` tells the two cases apart.",
        "oneOf": [{"$ref": format!("#/$defs/{name}Found")}, {"$ref": "#/$defs/ParseFailure"}],
    });
    generator.definitions_mut().extend([
        (format!("{name}Found"), found),
        ("ParseFailure".to_owned(), failure),
        (format!("Parsed{name}"), either),
    ]);
}

fn object(description: &str, properties: Value) -> Value {
    let required: Vec<&String> = properties.as_object().iter().flat_map(|map| map.keys()).collect();
    json!({
        "description": description,
        "type": "object",
        "properties": properties,
        "required": required,
    })
}
