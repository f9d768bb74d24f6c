//! Reads an analysis that is written as JSON or YAML.

use super::Why;
use super::chain::split;
use super::draft::Draft;
use super::field::Field;
use crate::artifact::prose::{Line, is_a, key, label, note_all, sentence_of, spaced, text_of};
use crate::reply::{self, Keys, Node};
use crate::{Problem, ProblemCode};

const KEYS: Keys = Keys(&[
    "title",
    "classification",
    "classification_reason",
    "clarity",
    "whys",
    "five_whys",
    "question",
    "answer",
    "why",
    "because",
    "root_need",
    "description",
]);

/// Whether a record's key comes before any label under which a record could be quoted.
pub(super) fn is_record(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let mut in_braces = false;
    while let Some(line) = lines.next() {
        let Some((name, value)) = line.split_once(':') else {
            in_braces |= line.ends_with('{');
            if matches!(labelled(line), Some(Field::Whys | Field::Description))
                && line.starts_with(['#', '*'])
            {
                return false;
            }
            continue;
        };
        let opens_map = |text: &str| {
            text.split_once('{')
                .is_some_and(|(_, keys)| keys.split(['"', '\'', ':']).any(|word| KEYS.has(word)))
        };
        let is_yaml = name.chars().all(|c| c.is_ascii_lowercase() || "5_".contains(c));
        let has_items = value.trim_start().starts_with('[')
            || lines.peek().is_some_and(|next| next.starts_with("- "));
        match labelled(line) {
            _ if opens_map(name) => return true,
            Some(_) if in_braces || (is_yaml && value.trim() == "|-") => return true,
            Some(Field::Whys) => return is_yaml && has_items,
            Some(Field::Description) if !is_yaml => return false,
            None if opens_map(value) => return true,
            _ => {}
        }
    }
    false
}

fn labelled(line: &str) -> Option<Field> {
    let (field, is_exact) = Field::named(&label(&Line::new(line).text)?.0)?;
    is_exact.then_some(field)
}

pub(super) fn read(text: &str, may_be_cut: bool, draft: &mut Draft) -> Result<(), Problem> {
    for tree in reply::trees(text, KEYS, !may_be_cut)? {
        add(&tree.root, draft)?;
        note_all(&mut draft.repairs, &tree);
    }
    Ok(())
}

fn add(record: &Node, draft: &mut Draft) -> Result<(), Problem> {
    let Node::Map { entries, .. } = record else { return Ok(()) };
    let has_whys =
        entries.iter().any(|(_, node)| matches!(node, Node::List { .. }) && !node.is_cut());
    if record.is_cut() && !has_whys {
        return Err(Problem::new(ProblemCode::Truncated, "whys", "the record is cut off"));
    }
    for (name, node) in entries {
        match (Field::named(&spaced(name)), node) {
            (field, _) if node.is_cut() => {
                let field = field.map_or(Field::Whys, |(field, _)| field);
                draft.lose(ProblemCode::Truncated, field, "the record is cut off");
            }
            (None | Some((Field::Whys, false)), Node::Map { .. }) => {
                draft.repair(ProblemCode::Shape, Field::Whys, "the fields are nested");
                add(node, draft)?;
            }
            (None, _) => {
                draft.repair(ProblemCode::StrayText, Field::Whys, "an unknown field is left out")
            }
            (Some((Field::Whys, _)), _) => {
                let whys = whys(node, &mut draft.repairs)?;
                draft.add_chain(whys);
            }
            (
                Some((field @ (Field::Classification | Field::Clarity), is_exact)),
                Node::Map { entries, .. },
            ) => {
                let mut parts: Vec<_> = entries.iter().collect();
                parts.sort_by_key(|(name, _)| is_a("reason", &key(name)));
                let parts =
                    parts.iter().map(|(_, node)| text_of(node, field.as_str(), &mut draft.repairs));
                let text = parts.collect::<Result<Vec<_>, _>>()?.join(" - ");
                draft.repair(ProblemCode::Shape, field, "it is an object");
                draft.add(field, is_exact, text);
            }
            (Some((field, is_exact)), _) => {
                let text = text_of(node, field.as_str(), &mut draft.repairs)?;
                draft.add(field, is_exact, text);
            }
        }
    }
    Ok(())
}

fn whys(node: &Node, repairs: &mut Vec<Problem>) -> Result<Vec<Why>, Problem> {
    match node {
        Node::List { items, .. } => items.iter().map(|item| why(item, repairs)).collect(),
        Node::Map { entries, .. }
            if entries.iter().all(|(name, _)| name.contains(char::is_numeric)) =>
        {
            entries.iter().map(|(_, item)| why(item, repairs)).collect()
        }
        _ if node.is_null() => Ok(Vec::new()),
        _ => Err(Problem::new(ProblemCode::Invalid, "whys", "it must be a list")),
    }
}

fn why(node: &Node, repairs: &mut Vec<Problem>) -> Result<Why, Problem> {
    let entries = if let Node::Map { entries, .. } = node { &entries[..] } else { &[] };
    let mut part = |section: &str| {
        let named = entries.iter().filter(|(name, _)| is_a(section, &key(name)));
        let texts: Result<Vec<_>, _> =
            named.map(|(_, node)| sentence_of(node, "whys", repairs)).collect();
        // `"why": 1` only counts the item.
        let is_count = |text: &str| section == "asks" && text.chars().all(|c| c.is_ascii_digit());
        texts.map(|texts| texts.into_iter().find(|text| !text.is_empty() && !is_count(text)))
    };
    match (part("asks")?, part("answers")?) {
        (Some(question), None) => Ok(split(&question)),
        (None, None) if entries.len() > 1 || entries.iter().any(|(name, _)| KEYS.has(name)) => {
            let is_blank = entries.iter().all(|(name, _)| KEYS.has(name));
            is_blank.then(Why::default).ok_or_else(|| {
                Problem::new(
                    ProblemCode::Invalid,
                    "whys",
                    "a why needs a `question` and an `answer`",
                )
            })
        }
        (None, None) => Ok(split(&Line::new(&sentence_of(node, "whys", repairs)?).text)),
        (question, answer) => Ok(Why { question, answer }),
    }
}
