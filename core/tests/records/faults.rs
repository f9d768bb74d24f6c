//! Writes a record as a careless model would.

use serde_json::{Value, json};

use crate::styles;

macro_rules! faults {
    ($($name:ident),* $(,)?) => {
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub enum Fault { $($name),* }
        pub const ALL: &[Fault] = &[$(Fault::$name),*];
    };
}

faults! {
    NoQuotes, NoEscapes, SingleQuotes, CurlyQuotes, CurlyCloser, LoudNames, Percentages, YesAndNo, Comments, Commas,
    CamelKeys, TitleKeys, EscapedUnderscores, Json, Wrapper, Tabs, MissingDashes, Remarks, Markers,
    NoFence, UnclosedFence, Tildes, Prose, Twice, Template, OtherYaml, Reasoning, Crlf, Bom,
}
use Fault::*;

pub fn write(record: &Value, faults: &[Fault]) -> String {
    let has = |fault| faults.contains(&fault);
    let mut body = if has(Json) { json_body(record, &has) } else { yaml_body(record, &has) };
    if has(Remarks) {
        body = format!("Here is the record you asked for\n\n{body}\nI hope that this helps.\n");
    }
    let marks = if has(Tildes) { "~~~" } else { "```" };
    let mut reply = if has(NoFence) { body } else { format!("{marks}yaml\n{body}{marks}\n") };
    if has(Twice) {
        reply = format!("{reply}\nFinal answer:\n\n{reply}");
    }
    if has(UnclosedFence) {
        reply.truncate(reply.trim_end_matches(['`', '~', '\n']).len());
    } else if has(Prose) {
        reply = format!("Sure: my analysis follows.\n\n{reply}\nNote: tell me what to change.");
    }
    let draft = "request_id: R-0\ndetected_scope: testing\nclarified_requirements: A draft.\n";
    let openings = [
        (Template, format!("The format:\n```yaml\n{}```\n", draft.replace("R-0", "<id>"))),
        (OtherYaml, "Their config:\n```yaml\nqueue: mail\npriority: low\n```\n".to_owned()),
        (Reasoning, format!("<think>\n```yaml\n{draft}```\nNo.\n</think>\n")),
        (Bom, "\u{feff}".to_owned()),
    ];
    for (_, opening) in openings.iter().filter(|(fault, _)| has(*fault)) {
        reply.insert_str(0, opening);
    }
    if has(Crlf) { reply.replace('\n', "\r\n") } else { reply }
}

fn yaml_body(record: &Value, has: &dyn Fn(Fault) -> bool) -> String {
    let ending = format!(
        "{}{}",
        if has(Commas) { "," } else { "" },
        if has(Comments) { "  # as given" } else { "" }
    );
    let indent = if has(Wrapper) { "  " } else { "" };
    let mut body = styles::block(record, indent, &|name| key(name, has), &|value, _| {
        leaf(value, has) + &ending
    });
    if has(MissingDashes) {
        let (dashed, bare) =
            (format!("- {}:", key("question", has)), format!("  {}:", key("question", has)));
        let mut previous = "";
        let lines = body.split_inclusive('\n').map(|line| {
            let is_first = std::mem::replace(&mut previous, line).ends_with(":\n");
            if is_first { line.to_owned() } else { line.replace(&dashed, &bare) }
        });
        body = lines.collect();
    }
    if has(Wrapper) {
        body.insert_str(0, "result:\n");
    }
    if has(Tabs) {
        body = body.replace("\n  ", "\n\t");
    }
    if has(Markers) { format!("---\n{body}---\n") } else { body }
}

fn json_body(record: &Value, has: &dyn Fn(Fault) -> bool) -> String {
    fn write(value: &Value, has: &dyn Fn(Fault) -> bool) -> String {
        let comma = if has(Commas) { "," } else { "" };
        match value {
            Value::Object(fields) => {
                let fields = fields.iter().map(|(name, value)| {
                    format!("  \"{}\": {}", key(name, has), write(value, has))
                });
                format!("{{\n{}{comma}\n}}", fields.collect::<Vec<_>>().join(",\n"))
            }
            Value::Array(items) => format!(
                "[{}]",
                items.iter().map(|item| write(item, has)).collect::<Vec<_>>().join(", ")
            ),
            _ => leaf(value, &|fault| fault != NoQuotes && has(fault)),
        }
    }
    write(&if has(Wrapper) { json!({"result": record}) } else { record.clone() }, has) + "\n"
}

fn key(name: &str, has: &dyn Fn(Fault) -> bool) -> String {
    let capitals: Vec<_> =
        name.split('_').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    match () {
        () if has(CamelKeys) => name[..1].to_owned() + &capitals.concat()[1..],
        () if has(TitleKeys) => capitals.join(" "),
        () if has(EscapedUnderscores) => name.replace('_', "\\_"),
        () => name.to_owned(),
    }
}

fn leaf(value: &Value, has: &dyn Fn(Fault) -> bool) -> String {
    const NAMES: &[&str] = &["bug_fix", "feature_addition", "high", "low", "blocking"];
    match value {
        Value::Bool(flag) if has(YesAndNo) => if *flag { "Yes" } else { "no" }.to_owned(),
        Value::Number(share) if has(Percentages) => {
            format!("{:.0}%", share.as_f64().unwrap() * 100.0)
        }
        Value::String(text) if has(LoudNames) && NAMES.contains(&text.as_str()) => {
            text.to_uppercase().replace('_', " ")
        }
        Value::String(text) if has(NoQuotes) => text.clone(),
        Value::String(text) if has(NoEscapes) => format!("\"{text}\""),
        Value::String(text) if has(SingleQuotes) => format!("'{text}'"),
        Value::String(text) if has(CurlyQuotes) => format!("“{text}”"),
        Value::String(text) if has(CurlyCloser) => format!("\"{text}”"),
        _ => value.to_string(),
    }
}
