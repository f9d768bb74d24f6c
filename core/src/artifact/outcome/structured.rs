//! Reads an outcome that is written as JSON or YAML.

use super::asked::{Asked, choice};
use super::listed::assessment;
use super::marker::verdict;
use super::{AgentAssessment, Draft};
use crate::artifact::prose::{is_a, is_slot, key, note_all, sentence_of, spaced, text_of};
use crate::artifact::record::runs;
use crate::reply::{self, Keys, Node};
use crate::{Choice, Problem, ProblemCode};

const KEYS: Keys = Keys(&[
    "type",
    "reason",
    "assessment",
    "score",
    "questions",
    "question",
    "header",
    "questionType",
    "allowOther",
    "multiSelect",
    "options",
    "label",
    "description",
]);

/// Whether the text has a record's keys, which prose would write with capitals.
pub(super) fn has_record(text: &str) -> bool {
    let opens = |line: &str| {
        let line = line.trim_start_matches(['-', ' ']);
        line.starts_with("[\"")
            || line == "["
            || ["questions:", "question:", "assessment:"].iter().any(|key| line.starts_with(key))
    };
    (text.contains('{') && text.contains(':')) || text.lines().any(opens)
}

/// Adds each record that is about the outcome, and tells whether there was one.
pub(super) fn read(text: &str, may_be_cut: bool, draft: &mut Draft) -> Result<bool, Problem> {
    let mut found = false;
    for tree in reply::trees(text, KEYS, !may_be_cut)? {
        if add(&tree.root, draft)? {
            note_all(&mut draft.repairs, &tree);
            found = true;
        }
    }
    Ok(found)
}

fn add(record: &Node, draft: &mut Draft) -> Result<bool, Problem> {
    if !is_about_outcome(record) {
        let Node::Map { entries, .. } = record else { return Ok(false) };
        let [(_, inner @ Node::Map { .. })] = &entries[..] else { return Ok(false) };
        let is_wrapped = add(inner, draft)?;
        if is_wrapped {
            draft.repair(ProblemCode::Shape, "", "the fields are nested");
        }
        return Ok(is_wrapped);
    }
    if record.is_cut() && !has_whole_list(record) {
        return Err(Problem::new(ProblemCode::Truncated, "questions", "the record is cut off"));
    }
    if is_echo(record) {
        draft.repair(ProblemCode::Placeholder, "", "the format is echoed");
        return Ok(false);
    }
    let entries = match record {
        Node::Map { entries, .. } if !is_question(record) => entries,
        _ => return add_questions(record, draft).map(|()| true),
    };
    for (name, node) in entries {
        let name = spaced(name);
        if node.is_cut() {
            draft.lose(ProblemCode::Truncated, "", "the record is cut off after its questions");
        } else if is_a("verdict", &name) {
            let text = text_of(node, "type", &mut draft.repairs)?;
            match verdict(&text) {
                Some(verdict) => draft.decide(verdict, text == verdict.as_str() && name == "type"),
                None if name == "type" => {
                    return Err(Problem::new(ProblemCode::Invalid, "type", super::VERDICTS));
                }
                None => draft.repair(ProblemCode::StrayText, "", "an unknown field is left out"),
            }
        } else if is_a("questions", &name) {
            add_questions(node, draft)?;
        } else if is_a("reason", &name) {
            let text = text_of(node, "reason", &mut draft.repairs)?;
            draft.reason.get_or_insert(text);
        } else if is_a("assessment", &name) && !node.is_null() {
            let found = rated(node, &mut draft.repairs)?;
            draft.assessment.get_or_insert(found);
        } else if !node.is_null() {
            draft.repair(ProblemCode::StrayText, "", "an unknown field is left out");
        }
    }
    Ok(true)
}

/// An agent also quotes files that it has read, and those have keys such as `type` too.
fn is_about_outcome(record: &Node) -> bool {
    match record {
        Node::List { items, source } => {
            let is_asked = |item: &Node| matches!(item, Node::Scalar(it) if it.text.ends_with('?'));
            items
                .iter()
                .any(|item| is_question(item) || (source.starts_with('[') && is_asked(item)))
        }
        Node::Map { entries, .. } => entries.iter().any(|(name, node)| {
            let name = spaced(name);
            let is_verdict = matches!(node, Node::Scalar(it) if verdict(it.token()).is_some());
            (is_verdict && is_a("verdict", &name))
                || is_a("questions", &name)
                || matches!(&name[..], "question" | "assessment" | "reason")
        }),
        _ => false,
    }
}

fn has_whole_list(record: &Node) -> bool {
    let Node::Map { entries, .. } = record else { return false };
    entries.iter().any(|(name, node)| is_a("questions", &spaced(name)) && !node.is_cut())
}

/// Whether the record's reason or questions are slots, and it asks nothing real.
fn is_echo(record: &Node) -> bool {
    let Node::Map { entries, .. } = record else { return false };
    let text = |node: &Node| match node {
        Node::Map { .. } => part(node, "question text", "", &mut Vec::new()).ok().flatten(),
        _ => text_of(node, "", &mut Vec::new()).ok(),
    };
    let under = |section: &str| -> Vec<String> {
        let named = entries.iter().filter(|(name, _)| is_a(section, &spaced(name)));
        named.flat_map(|(_, node)| items(node)).map(|node| text(node).unwrap_or_default()).collect()
    };
    let texts = Some(under("questions"))
        .filter(|asked| !asked.is_empty())
        .unwrap_or_else(|| under("reason"));
    !texts.is_empty() && texts.iter().all(|text| is_slot(text))
}

fn is_question(node: &Node) -> bool {
    let Node::Map { entries, .. } = node else { return false };
    let names_verdict =
        |node: &Node| matches!(node, Node::Scalar(it) if verdict(it.token()).is_some());
    entries.iter().any(|(name, _)| key(name) == "question")
        && !entries.iter().any(|(_, node)| names_verdict(node))
}

fn items<'a>(node: &'a Node<'a>) -> &'a [Node<'a>] {
    match node {
        Node::List { items, .. } => items,
        _ if node.is_null() => &[],
        _ => std::slice::from_ref(node),
    }
}

fn add_questions(node: &Node, draft: &mut Draft) -> Result<(), Problem> {
    if !matches!(node, Node::List { .. }) && !node.is_null() {
        draft.repair(ProblemCode::Shape, "questions", "it is not a list");
    }
    let parted: Vec<Node> = items(node).iter().flat_map(parted).collect();
    if parted.len() > items(node).len() {
        draft.repair(ProblemCode::Shape, "questions", "an item has no dash before it");
    }
    let read = |(index, item)| asked(item, &format!("questions[{index}]"), &mut draft.repairs);
    let list = parted.iter().enumerate().map(read).collect::<Result<_, _>>()?;
    draft.lists.push(list);
    Ok(())
}

/// The questions in one item: more than one if their dashes are missing.
fn parted<'a>(item: &Node<'a>) -> Vec<Node<'a>> {
    let Node::Map { entries, source } = item else { return vec![item.clone()] };
    let runs = runs(entries.iter().collect(), |name| name == entries[0].0).into_iter();
    runs.map(|run| Node::Map { entries: run.into_iter().cloned().collect(), source }).collect()
}

fn asked(node: &Node, path: &str, repairs: &mut Vec<Problem>) -> Result<Asked, Problem> {
    let entries = match node {
        Node::Map { entries, .. }
            if entries.len() > 1
                || entries.iter().any(|(name, _)| is_a("question text", &spaced(name))) =>
        {
            entries
        }
        _ => return Ok(Asked { text: sentence_of(node, path, repairs)?, ..Asked::default() }),
    };
    let (mut asked, mut text) = (Asked::default(), None);
    for (name, node) in entries.iter().filter(|(_, node)| !node.is_null()) {
        let name = spaced(name);
        if is_a("options", &name) {
            let options = items(node).iter().map(|item| option(item, path, repairs));
            asked.options = options.collect::<Result<_, _>>()?;
            continue;
        }
        let read = if is_a("question text", &name) { sentence_of } else { text_of };
        let mut value = || read(node, path, repairs);
        if is_a("question text", &name) {
            let value = value()?;
            if *text.get_or_insert_with(|| value.clone()) != value {
                return Err(Problem::new(
                    ProblemCode::Conflict,
                    path,
                    "it has two different texts",
                ));
            }
        } else if is_a("header", &name) {
            asked.header = value()?;
        } else if is_a("why", &name) {
            asked.why = value()?;
        } else if is_a("question type", &name) {
            asked.r#type = Some(value()?);
        } else if is_a("allow other", &name) {
            asked.allow_other = Some(!is_a("denial", &key(&value()?)));
        } else if name == "multi select" && key(&value()?) == "true" {
            asked.r#type = Some("checkbox".to_owned());
        }
    }
    asked.text =
        text.ok_or_else(|| Problem::new(ProblemCode::Missing, path, "it has no `question`"))?;
    Ok(asked)
}

fn option(node: &Node, path: &str, repairs: &mut Vec<Problem>) -> Result<Choice, Problem> {
    match part(node, "option label", path, repairs)? {
        Some(label) => {
            let description = part(node, "description", path, repairs)?;
            let mut choice = choice(&label, &description.unwrap_or_default());
            let flag = part(node, "recommended", path, repairs)?;
            choice.recommended = flag.is_some_and(|flag| key(&flag) == "true");
            Ok(choice)
        }
        None if matches!(node, Node::Map { entries, .. } if entries.len() > 1) => {
            Err(Problem::new(ProblemCode::Missing, path, "an option has no `label`"))
        }
        None => Ok(choice(&text_of(node, path, repairs)?, "")),
    }
}

fn rated(node: &Node, repairs: &mut Vec<Problem>) -> Result<AgentAssessment, Problem> {
    if !matches!(node, Node::Map { .. }) {
        return Ok(assessment(&text_of(node, "assessment", repairs)?));
    }
    let score = part(node, "assessment", "assessment.score", repairs)?;
    Ok(AgentAssessment {
        score: score.and_then(|text| assessment(&text).score),
        reason: part(node, "reason", "assessment.reason", repairs)?.filter(|it| !it.is_empty()),
    })
}

/// The text under the first key that is in that section of the labels.
fn part(
    node: &Node,
    section: &str,
    path: &str,
    repairs: &mut Vec<Problem>,
) -> Result<Option<String>, Problem> {
    let Node::Map { entries, .. } = node else { return Ok(None) };
    let found = entries.iter().find(|(name, _)| is_a(section, &spaced(name)));
    found.map(|(_, node)| text_of(node, path, repairs)).transpose()
}
