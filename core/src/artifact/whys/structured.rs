//! Reads an analysis that is written as JSON or YAML.

use std::sync::LazyLock;

use serde_json::Value;

use super::chain::split;
use super::draft::WhysDraft;
use super::field::WhysField;
use super::value::Why;
use crate::artifact::parsed::{Found, Reply};
use crate::artifact::prose::{Label, MarkdownLine, key, label};
use crate::artifact::reader;
use crate::reply::{Node, same_name};
use crate::schema::Schema;
use crate::types::{Problem, ProblemCode};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("whys"));

/// Whether a record's key comes before any label under which a record could be quoted.
pub(super) fn is_record(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut in_braces = false;
    while let Some(line) = lines.next() {
        let Some((name, value)) = line.split_once(':') else {
            in_braces |= line.ends_with('{');
            if matches!(labelled(line), Some(WhysField::Whys | WhysField::Description))
                && line.starts_with(['#', '*'])
            {
                return false;
            }
            continue;
        };
        let opens_map = |text: &str| {
            text.split_once('{').is_some_and(|(_, keys)| {
                keys.split(['"', '\'', ':']).any(|word| {
                    SCHEMA
                        .keys()
                        .iter()
                        .any(|it| it == word || it.contains('_') && same_name(it, word))
                })
            })
        };
        let is_yaml = name.chars().all(|c| c.is_ascii_lowercase() || "5_".contains(c));
        let has_items = value.trim_start().starts_with('[')
            || lines.peek().is_some_and(|next| next.starts_with("- "));
        match labelled(line) {
            _ if opens_map(name) => return true,
            Some(_) if in_braces || (is_yaml && value.trim() == "|-") => return true,
            Some(WhysField::Whys) => return is_yaml && has_items,
            Some(WhysField::Description) if !is_yaml => return false,
            None if opens_map(value) => return true,
            _ => {}
        }
    }
    false
}

fn labelled(line: &str) -> Option<WhysField> {
    let (field, is_exact) = WhysField::named(&label(&MarkdownLine::new(line).text)?.0)?;
    is_exact.then_some(field)
}

pub(super) fn read(reply: &Reply, text: &str, draft: &mut WhysDraft) -> Result<(), Vec<Problem>> {
    for Found { value, repairs, warnings } in
        reader::versions::<Value>(&SCHEMA, reply, text, with_lists)?
    {
        for &field in WhysField::ALL {
            match &value[field.as_str()] {
                Value::Array(whys) if field == WhysField::Whys => {
                    draft.add_chain(whys.iter().map(why).collect())
                }
                written => draft.add(field, true, text_of(written)),
            }
        }
        draft.notes.extend(repairs, warnings);
    }
    Ok(())
}

/// Makes a list of whys that stand under `why_1`, `why_2` and so on.
fn with_lists(root: &mut Node) -> Option<(ProblemCode, &'static str)> {
    root.each_map(&mut |entries| {
        for (_, node) in entries {
            if let Node::Map { entries, source } = node
                && entries.iter().all(|(name, _)| name.ends_with(char::is_numeric))
            {
                *node =
                    Node::List { items: entries.drain(..).map(|(_, why)| why).collect(), source };
            }
        }
    });
    None
}

/// The value as labelled text would have it: `{"score": 4, "reason": "clear"}` is `4 - clear`.
fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Object(parts) => {
            let mut parts: Vec<_> = parts.iter().collect();
            parts.sort_by_key(|(name, _)| Label::Reason.has(&key(name)));
            parts.into_iter().map(|(_, part)| text_of(part)).collect::<Vec<_>>().join(" - ")
        }
        _ => value.to_string(),
    }
}

fn why(item: &Value) -> Why {
    // `"why": 1` only counts the item.
    let question = Some(text_of(&item["question"])).filter(|it| !it.chars().all(char::is_numeric));
    match (item.as_str(), question, Some(text_of(&item["answer"])).filter(|it| !it.is_empty())) {
        (Some(text), ..) => split(&MarkdownLine::new(text).text),
        (_, Some(question), None) => split(&question),
        (_, question, answer) => Why { question, answer },
    }
}
