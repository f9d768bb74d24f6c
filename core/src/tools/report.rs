//! What a tool tells the model: little, since it pays for each word, and always what to do next.

use serde::Serialize;
use serde_json::Value;

use crate::conversation::{Disposition, OutcomeType, Status, Step};
use crate::types::{Assessment, Gap, Question, QuestionType, ReportPart, Verdict};

#[derive(Serialize)]
struct Checked<'a> {
    verdict: Verdict,
    gaps: &'a Vec<Gap>,
    missing: &'a Vec<ReportPart>,
    reasons: &'a Vec<String>,
    questions: Vec<Asked<'a>>,
    next: &'a str,
}

#[derive(Serialize)]
struct Standing<'a> {
    id: &'a str,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<OutcomeType>,
    proceed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<&'a str>,
    questions: Vec<Asked<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    brief: Option<&'a str>,
    next: &'a str,
}

/// A question in the shape in which the model gives its own.
#[derive(Serialize)]
struct Asked<'a> {
    id: &'a str,
    text: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    options: Vec<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    recommended: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    multiple: bool,
}

pub(super) fn check(assessment: &Assessment, questions: &[Question]) -> Value {
    let Assessment { verdict, gaps, missing, reasons, .. } = assessment;
    let next = match verdict {
        Verdict::Clear => "Start on it.",
        Verdict::Unsure => "If the repository leaves a real choice open, call start_clarification.",
        Verdict::Vague => "Look in the repository, then call start_clarification.",
    };
    to_value(Checked {
        verdict: *verdict,
        gaps,
        missing,
        reasons,
        questions: asked(questions),
        next,
    })
}

pub(super) fn conversation(step: &Step) -> Value {
    let outcome = step.outcome.as_ref();
    let proceed = outcome.is_some_and(|outcome| outcome.proceed);
    let brief = outcome.and_then(|outcome| outcome.brief.as_ref()).filter(|_| proceed);
    let next = match step.status {
        Status::Asking => {
            "Put these questions to the user, and give what they say to answer_questions. \
            Don't answer for them, and don't start yet."
        }
        Status::Paused => "Show the user the message, and give their reply to answer_questions.",
        Status::Done if !proceed => "Don't start. Tell the user how it ended.",
        Status::Done if step.disposition == Disposition::Late => {
            "The questions were closed, so this answer is at the end of the brief. Work from the brief."
        }
        Status::Done => "Work from the brief.",
        _ => "It waits for the model of the program that started it. Don't start yet.",
    };
    to_value(Standing {
        id: step.state.id(),
        status: step.status,
        outcome: outcome.map(|outcome| outcome.r#type),
        proceed,
        message: step.message.as_deref().filter(|_| outcome.is_none()),
        questions: asked(&step.questions),
        brief: brief.map(|brief| brief.markdown.as_str()),
        next,
    })
}

fn asked(questions: &[Question]) -> Vec<Asked<'_>> {
    Vec::from_iter(questions.iter().map(|question| Asked {
        id: &question.id,
        text: &question.text,
        options: question.options.iter().map(|option| option.label.as_str()).collect(),
        recommended: question.recommendation(),
        multiple: question.r#type == QuestionType::Checkbox,
    }))
}

fn to_value(report: impl Serialize) -> Value {
    serde_json::to_value(report).unwrap_or_default()
}
