//! A question as an agent wrote it, and how it becomes a `Question`.

use std::collections::HashSet;

use super::Draft;
use crate::artifact::prose::{is_a, is_placeholder, key};
use crate::limits::{QUESTION_OPTIONS, QUESTIONS_PER_ROUND};
use crate::{Choice, Importance, ProblemCode, Question, QuestionType};

#[derive(Debug, Clone, Default)]
pub(super) struct Asked {
    pub text: String,
    pub header: String,
    pub why: String,
    pub r#type: Option<String>,
    pub allow_other: Option<bool>,
    pub options: Vec<Choice>,
}

pub(super) fn choice(label: &str, description: &str) -> Choice {
    Choice {
        label: label.trim().to_owned(),
        description: description.trim().to_owned(),
        recommended: false,
    }
}

/// Turns "(Recommended)" at the end of a label into the option's flag.
fn take_mark(option: &mut Choice) {
    let marks = ["(Recommended)", "(recommended)"];
    while let Some(rest) = marks.iter().find_map(|mark| option.label.strip_suffix(mark)) {
        option.label.truncate(rest.trim_end().len());
        option.recommended = true;
    }
}

/// The real, distinct questions, as many as one round takes.
pub(super) fn questions(asked: Vec<Asked>, draft: &mut Draft) -> Vec<Question> {
    let (mut kept, mut texts, mut ids) = (Vec::new(), HashSet::new(), HashSet::new());
    for asked in asked {
        if is_placeholder(&asked.text) {
            draft.repair(ProblemCode::Placeholder, "questions", "a question is a placeholder");
        } else if !texts.insert(identity(&asked.text)) {
            draft.repair(ProblemCode::Duplicate, "questions", "a question is repeated");
        } else if kept.len() < QUESTIONS_PER_ROUND {
            let mut hash = crate::text::hash(&identity(&asked.text));
            while !ids.insert(hash) {
                hash = hash.wrapping_add(1);
            }
            let path = format!("questions[{}]", kept.len());
            kept.push(question(asked, format!("q-{hash:08x}"), &path, draft));
        }
    }
    if texts.len() > QUESTIONS_PER_ROUND {
        let message =
            format!("{} questions, of which the first {QUESTIONS_PER_ROUND} are kept", texts.len());
        draft.lose(ProblemCode::TooManyQuestions, "questions", &message);
    }
    kept
}

/// The text apart from case and spacing. Signs stay: "C++" is not "C#".
pub(super) fn identity(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

fn question(asked: Asked, id: String, path: &str, draft: &mut Draft) -> Question {
    let Asked { text, header, why, r#type, allow_other, mut options } = asked;
    options.iter_mut().for_each(take_mark);
    let (written, mut labels) = (options.len(), HashSet::new());
    // "None" and "Unknown" are fair options, so only slots count as placeholders here.
    let is_slot = |label: &str| {
        key(label).is_empty() && label.trim_matches('.').is_empty()
            || label.starts_with('<') && label.contains(' ') && is_placeholder(label)
    };
    options.retain(|it| !is_slot(&it.label) && labels.insert(identity(&it.label)));
    if options.len() < written {
        draft.repair(
            ProblemCode::Invalid,
            &format!("{path}.options"),
            "an option is empty or repeated",
        );
    }
    if options.len() > QUESTION_OPTIONS {
        let message =
            format!("{} options, of which the first {QUESTION_OPTIONS} are kept", options.len());
        draft.lose(ProblemCode::TooComplex, &format!("{path}.options"), &message);
        options.truncate(QUESTION_OPTIONS);
    }
    let named = r#type.as_deref().and_then(|name| {
        QuestionType::ALL.iter().copied().find(|it| is_a(it.as_str(), &key(name)))
    });
    let fitting = match named {
        _ if options.is_empty() => QuestionType::Text,
        Some(QuestionType::Checkbox) => QuestionType::Checkbox,
        _ => QuestionType::Radio,
    };
    if r#type.is_some_and(|name| name != fitting.as_str()) {
        let message = format!("it is read as `{fitting}`");
        draft.repair(ProblemCode::Invalid, &format!("{path}.type"), &message);
    }
    Question {
        id,
        text,
        header,
        why,
        gap: None,
        importance: Importance::default(),
        r#type: fitting,
        options,
        allow_other: allow_other.unwrap_or(true),
        assumption: None,
    }
}
