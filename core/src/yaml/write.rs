//! Writes YAML that versions 1.1 and 1.2 read alike. `serde_yaml` leaves `no` and `1_000` bare,
//! which PyYAML takes for a boolean and a number, and it can't be told to quote them.

use serde_json::{Number, Value};

const INDENT: usize = 2;
/// YAML finds the colon after a key only within 1024 characters.
const MAX_SIMPLE_KEY: usize = 1000;
const KEYWORDS: [&str; 9] = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"];

pub(crate) fn write(value: &Value) -> String {
    let mut out = String::new();
    node(&mut out, value, 0);
    out
}

/// Writes a value from the end of `out`. Its later lines start at `indent`.
fn node(out: &mut String, value: &Value, indent: usize) {
    let margin = " ".repeat(indent);
    match value {
        Value::Array(items) if !items.is_empty() => {
            for (index, item) in items.iter().enumerate() {
                out.extend([if index == 0 { "" } else { &margin }, "- "]);
                node(out, item, indent + INDENT);
            }
        }
        Value::Object(map) if !map.is_empty() => {
            for (index, (key, item)) in map.iter().enumerate() {
                out.push_str(if index == 0 { "" } else { &margin });
                entry(out, key, item, indent);
            }
        }
        Value::String(text) if indent > 0 && suits_a_block(text) => block(out, text, &margin),
        Value::String(text) => out.extend([&one_line(text), "\n"]),
        Value::Number(value) => out.extend([&number(value), "\n"]),
        _ => out.extend([&value.to_string(), "\n"]),
    }
}

fn entry(out: &mut String, key: &str, value: &Value, indent: usize) {
    match one_line(key) {
        key if key.len() > MAX_SIMPLE_KEY => out.extend(["? ", &key, "\n", &" ".repeat(indent)]),
        key => out.push_str(&key),
    }
    let nested = value.as_array().is_some_and(|items| !items.is_empty())
        || value.as_object().is_some_and(|map| !map.is_empty());
    match nested {
        true => out.extend([":\n", &" ".repeat(indent + INDENT)]),
        false => out.push_str(": "),
    }
    node(out, value, indent + INDENT);
}

/// YAML 1.1 takes `1e-7` for a string. Rust's own notation has no exponent.
fn number(number: &Number) -> String {
    match number.as_f64().filter(|_| number.is_f64()) {
        Some(float) if float.fract() == 0.0 => format!("{float:.1}"),
        Some(float) => float.to_string(),
        None => number.to_string(),
    }
}

/// Lines that need no escape, no indentation hint and no count of blank lines at their end.
fn suits_a_block(text: &str) -> bool {
    text.contains('\n')
        && !text.starts_with(char::is_whitespace)
        && !text.ends_with("\n\n")
        && text.split('\n').all(|line| !line.ends_with(' ') && line.chars().all(is_printable))
}

fn block(out: &mut String, text: &str, margin: &str) {
    out.push_str(if text.ends_with('\n') { "|\n" } else { "|-\n" });
    for line in text.lines() {
        out.extend([if line.is_empty() { "" } else { margin }, line, "\n"]);
    }
}

fn one_line(text: &str) -> String {
    if is_plain(text) {
        return text.to_owned();
    }
    let mut quoted = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => quoted.extend(['\\', c]),
            _ if is_printable(c) => quoted.push(c),
            // Never `\t` or `\n`, which the reply reader may take for part of a Windows path.
            _ => quoted += &format!("\\u{:04X}", u32::from(c)),
        }
    }
    quoted + "\""
}

/// No number, date or indicator starts with a letter, except `e5` in some JavaScript parsers.
/// The reply reader would take a last comma for one of JSON's.
fn is_plain(text: &str) -> bool {
    let is_exponent = |rest: &str| rest.parse::<f64>().is_ok();
    text.starts_with(char::is_alphabetic)
        && !text.ends_with([' ', ','])
        && text.chars().all(|c| c.is_alphanumeric() || " _-./,?!()'".contains(c))
        && !KEYWORDS.iter().any(|word| word.eq_ignore_ascii_case(text))
        && !text.strip_prefix(['e', 'E']).is_some_and(is_exponent)
}

/// YAML 1.1 breaks lines at U+2028 and U+2029; the marks after them reorder text on a screen.
fn is_printable(c: char) -> bool {
    !c.is_control()
        && !matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
        && !matches!(c, '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;

    fn values() -> impl Strategy<Value = Value> {
        let text = || prop_oneof![any::<String>(), "[a-c \n\t\r:#'\"\\\\\u{85}\u{2028}-]{0,12}"];
        let leaf = prop_oneof![
            text().prop_map(Value::from),
            any::<Option<bool>>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            any::<f64>().prop_map(Value::from),
        ];
        leaf.prop_recursive(4, 32, 4, move |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((text(), inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #[test]
        fn any_value_reads_back(value in values()) {
            let value = json!({"k".repeat(1100): [value], "short": value});
            prop_assert_eq!(serde_yaml::from_str::<Value>(&write(&value)).unwrap(), value);
        }
    }

    #[test]
    fn what_yaml_1_1_would_retype_is_quoted() {
        for text in ["no", "Off", "y", "3.10", "1_000", "12:30", "2026-01-02", "~", "=", "<<", "e5"]
        {
            assert_eq!(write(&json!([text])), format!("- \"{text}\"\n"));
        }
        assert_eq!(write(&json!([1e-7, 1.0, 1])), "- 0.0000001\n- 1.0\n- 1\n");
    }
}
