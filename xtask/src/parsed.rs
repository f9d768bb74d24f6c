//! `Parsed<T>` as a union on `ok`. It can't be derived: serde's tags are never booleans.

use clarigate::Problem;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};

/// Defines `Parsed{name}`, which is either `{name}Found` or `ParseFailure`.
pub fn define<T: JsonSchema>(generator: &mut SchemaGenerator, name: &str) {
    let problems = generator.subschema_for::<Vec<Problem>>().to_value();
    let found = object(
        "A reply that holds a usable value.",
        &[
            ("ok", &json!({"type": "boolean", "const": true}), "The reply could be read."),
            ("value", &generator.subschema_for::<T>().to_value(), "The record that was read."),
            ("repairs", &problems, "Each fault in the reply that was mended to get the value."),
            ("warnings", &problems, "Doubts about the value that don't make it unusable."),
            (
                "retry_prompt",
                &json!({"type": ["string", "null"]}),
                "A prompt that asks for a better reply, if one is worth asking for.",
            ),
        ],
    );
    let failure = object(
        "What is wrong with a reply, and a prompt that asks the model to put it right.",
        &[
            ("ok", &json!({"type": "boolean", "const": false}), "The reply could not be read."),
            ("problems", &problems, "What is wrong with the reply, and where."),
            ("retry_prompt", &json!({"type": "string"}), "A prompt that asks for a better reply."),
        ],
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

/// Each field has a name, a schema and a description, and all are required.
fn object(description: &str, fields: &[(&str, &Value, &str)]) -> Value {
    let mut properties = json!({});
    for &(name, schema, description) in fields {
        properties[name] = schema.clone();
        properties[name]["description"] = description.into();
    }
    let required: Vec<&str> = fields.iter().map(|(name, ..)| *name).collect();
    json!({
        "description": description,
        "type": "object",
        "properties": properties,
        "required": required,
    })
}
