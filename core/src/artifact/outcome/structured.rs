//! Reads an outcome that is written as JSON or YAML.

use std::sync::LazyLock;

use serde::Deserialize;

use super::asked::DraftQuestion;
use super::draft::OutcomeDraft;
use super::listed::assessment;
use super::value::{AgentAssessment, VERDICTS};
use super::verdict_line::verdict;
use crate::artifact::parsed::{Found, Reply};
use crate::artifact::prose::{Label, is_template_blank, key};
use crate::artifact::reader;
use crate::reply::Node;
use crate::schema::Schema;
use crate::types::{Problem, ProblemCode};

static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("outcome"));

#[derive(Deserialize)]
struct Record {
    r#type: Option<String>,
    reason: Option<String>,
    assessment: Option<serde_json::Value>,
    questions: Option<Vec<DraftQuestion>>,
}

/// Adds each record that is about the outcome, and tells whether there was one.
pub(super) fn read(
    reply: &Reply,
    text: &str,
    draft: &mut OutcomeDraft,
) -> Result<bool, Vec<Problem>> {
    // Prose would write these keys with capitals.
    let opens = |line: &str| {
        let line = line.trim_start_matches(['-', ' ']);
        line == "["
            || ["[\"", "questions:", "question:", "assessment:"]
                .iter()
                .any(|key| line.starts_with(key))
    };
    let mut found = false;
    if text.contains('{') && text.contains(':') || text.lines().any(opens) {
        for version in reader::versions(&SCHEMA, reply, text, prepare)? {
            found |= add(version, draft).map_err(|it| vec![it])?;
        }
    }
    Ok(found)
}

/// Puts a verdict under `type`, and questions that follow a verdict's line under `questions`.
fn prepare(root: &mut Node) -> Option<(ProblemCode, &'static str)> {
    let is_verdict =
        |node: &Node| matches!(node, Node::Scalar(it) if verdict(it.token()).is_some());
    let is_question = |node: &Node| matches!(node, Node::Map { entries, .. } if entries.iter().any(|it| key(&it.0) == "question") && !entries.iter().any(|it| is_verdict(&it.1)));
    let asks = |node: &Node| matches!(node, Node::Scalar(it) if it.text.ends_with('?'));
    let is_list = matches!(&*root, Node::List { items, source } if items.iter().any(|it| is_question(it) || source.starts_with('[') && asks(it)));
    if is_list || is_question(root) {
        let questions = std::mem::replace(root, Node::Cut);
        *root = Node::Map { entries: vec![("questions".into(), questions)], source: "" };
    }
    let mut repair = None;
    root.each_map(&mut |entries| {
        for (name, _) in entries
            .iter_mut()
            .filter(|it| it.0 != "type" && is_verdict(&it.1) && Label::Verdict.has(&key(&it.0)))
        {
            (*name, repair) =
                ("type".into(), Some((ProblemCode::Spelling, "the verdict has another key")));
        }
    });
    repair
}

fn add(found: Found<Record>, draft: &mut OutcomeDraft) -> Result<bool, Problem> {
    let Record { r#type, reason, assessment: rated, questions } = found.value;
    let is_echo = match questions.as_deref() {
        Some(asked @ [_, ..]) => asked.iter().all(|it| is_template_blank(&it.text)),
        _ => reason.as_deref().is_some_and(is_template_blank),
    };
    if is_echo {
        draft.notes.repair(ProblemCode::Placeholder, "", "the format is echoed");
        return Ok(false);
    }
    match r#type.as_deref().map(|text| (text, verdict(text))) {
        Some((text, Some(verdict))) => draft.decide(verdict, text == verdict.as_str()),
        // An agent also quotes files that it has read, and those have a `type` too.
        _ if reason.is_none() && rated.is_none() && questions.is_none() => return Ok(false),
        Some(_) => return Err(Problem::new(ProblemCode::Invalid, "type", VERDICTS)),
        None => {}
    }
    let rated = rated.map(|rated| match rated.as_str() {
        Some(text) => assessment(text),
        None => AgentAssessment {
            score: rated["score"].as_str().and_then(|text| assessment(text).score),
            reason: rated["reason"]
                .as_str()
                .filter(|it| !it.is_empty())
                .map(|it| it.trim().to_owned()),
        },
    });
    draft.reason = draft.reason.take().or(reason.map(|it| it.trim().to_owned()));
    draft.assessment = draft.assessment.take().or(rated);
    draft.lists.extend(questions);
    draft.notes.extend(found.repairs, found.warnings);
    Ok(true)
}
