//! The ways to write a record that YAML and JSON allow.

use serde_json::Value;

pub fn all(record: &Value) -> Vec<String> {
    let scalars: [fn(&str, &str) -> String; 4] = [|text, _| double(text), single, folded, wrapped];
    let mut written = vec![serde_yaml::to_string(record).unwrap(), flow(record) + "\n"];
    for scalar in scalars {
        let leaf = |value: &Value, indent: &str| {
            value.as_str().map_or(value.to_string(), |text| scalar(text, indent))
        };
        written.push(block(record, "", &str::to_owned, &leaf));
    }
    for yaml in &written {
        assert_eq!(
            serde_yaml::from_str::<Value>(yaml).unwrap(),
            *record,
            "the test wrote it wrongly:\n{yaml}"
        );
    }
    written.extend([format!("{record}\n"), format!("{record:#}\n")]);
    written
}

/// Indented YAML, with keys and leaves as the caller writes them.
pub fn block(
    map: &Value,
    indent: &str,
    key: &dyn Fn(&str) -> String,
    leaf: &dyn Fn(&Value, &str) -> String,
) -> String {
    let deeper = format!("{indent}    ");
    let item = |item: &Value| match item {
        Value::Object(_) => format!("{indent}  - {}", block(item, &deeper, key, leaf).trim_start()),
        _ => format!("{indent}  - {}\n", leaf(item, &deeper)),
    };
    let entry = |(name, value): (&String, &Value)| match value.as_array() {
        Some(items) if items.is_empty() => format!("{indent}{}: []\n", key(name)),
        Some(items) => {
            format!("{indent}{}:\n{}", key(name), items.iter().map(item).collect::<String>())
        }
        None => format!("{indent}{}: {}\n", key(name), leaf(value, &format!("{indent}  "))),
    };
    map.as_object().unwrap().iter().map(entry).collect()
}

fn flow(value: &Value) -> String {
    match value {
        Value::Object(fields) => {
            let fields: Vec<_> =
                fields.iter().map(|(key, value)| format!("{key}: {}", flow(value))).collect();
            format!("{{{}}}", fields.join(",\n  "))
        }
        Value::Array(items) => {
            format!("[{}]", items.iter().map(flow).collect::<Vec<_>>().join(", "))
        }
        Value::String(text) if text.chars().all(|c| c.is_ascii_lowercase() || c == '_') => {
            text.clone()
        }
        _ => value.to_string(),
    }
}

fn double(text: &str) -> String {
    Value::from(text).to_string()
}

fn single(text: &str, _: &str) -> String {
    if text.contains('\n') { double(text) } else { format!("'{}'", text.replace('\'', "''")) }
}

/// The text with a line break in place of every single space.
fn broken(text: &str, indent: &str) -> Option<String> {
    let is_simple = !text.contains(['\n', '\t']) && !text.contains("  ") && !text.starts_with(' ');
    is_simple.then(|| text.replace(' ', &format!("\n{indent}")))
}

fn folded(text: &str, indent: &str) -> String {
    broken(text, indent).map_or_else(|| double(text), |lines| format!(">-\n{indent}{lines}"))
}

fn wrapped(text: &str, indent: &str) -> String {
    broken(&double(text), indent).unwrap_or_else(|| double(text))
}
