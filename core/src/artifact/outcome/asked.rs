//! A question as an agent wrote it, and how it becomes a `Question`.

use std::collections::HashSet;

use crate::artifact::choices::take_mark;
use crate::artifact::prose::{Label, Notes, is_placeholder, key};
use crate::limits::{QUESTION_OPTIONS, QUESTIONS_PER_ROUND};
use crate::types::{Choice, Importance, ProblemCode, Question, QuestionType};

#[derive(Debug, Clone, Default, serde::Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct DraftQuestion {
    #[serde(rename = "question")]
    pub text: String,
    pub header: String,
    pub why: String,
    #[serde(rename = "questionType")]
    pub r#type: Option<String>,
    pub allow_other: Option<bool>,
    pub multi_select: bool,
    pub options: Vec<Choice>,
}

pub(super) fn choice(label: &str, description: &str) -> Choice {
    Choice {
        label: label.trim().to_owned(),
        description: description.trim().to_owned(),
        recommended: false,
    }
}

/// The real, distinct questions, as many as one round takes.
pub(super) fn questions(asked: Vec<DraftQuestion>, notes: &mut Notes) -> Vec<Question> {
    let (mut kept, mut texts, mut ids) = (Vec::new(), HashSet::new(), HashSet::new());
    for asked in asked {
        if is_placeholder(&asked.text) {
            notes.repair(ProblemCode::Placeholder, "questions", "a question is a placeholder");
        } else if !texts.insert(identity(&asked.text)) {
            notes.repair(ProblemCode::Duplicate, "questions", "a question is repeated");
        } else if kept.len() < QUESTIONS_PER_ROUND {
            let mut hash = crate::text::hash(&identity(&asked.text));
            while !ids.insert(hash) {
                hash = hash.wrapping_add(1);
            }
            let path = format!("questions[{}]", kept.len());
            kept.push(question(asked, format!("q-{hash:08x}"), &path, notes));
        }
    }
    if texts.len() > QUESTIONS_PER_ROUND {
        let message =
            format!("{} questions, of which the first {QUESTIONS_PER_ROUND} are kept", texts.len());
        notes.lose(ProblemCode::TooManyQuestions, "questions", &message);
    }
    kept
}

/// The text apart from case and spacing. Signs stay: "C++" is not "C#".
pub(super) fn identity(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

fn question(asked: DraftQuestion, id: String, path: &str, notes: &mut Notes) -> Question {
    let DraftQuestion { text, header, why, r#type, allow_other, multi_select, mut options } = asked;
    options.iter_mut().for_each(take_mark);
    let (written, mut labels) = (options.len(), HashSet::new());
    // "None" and "Unknown" are fair options, so only slots count as placeholders here.
    let is_template_blank = |label: &str| {
        key(label).is_empty() && label.trim_matches('.').is_empty()
            || label.starts_with('<') && label.contains(' ') && is_placeholder(label)
    };
    options.retain(|it| !is_template_blank(&it.label) && labels.insert(identity(&it.label)));
    if options.len() < written {
        notes.repair(
            ProblemCode::Invalid,
            format!("{path}.options"),
            "an option is empty or repeated",
        );
    }
    if options.len() > QUESTION_OPTIONS {
        let message =
            format!("{} options, of which the first {QUESTION_OPTIONS} are kept", options.len());
        notes.lose(ProblemCode::TooComplex, format!("{path}.options"), &message);
        options.truncate(QUESTION_OPTIONS);
    }
    let named = r#type.as_deref().and_then(|name| {
        let types = [
            (Label::Text, QuestionType::Text),
            (Label::Radio, QuestionType::Radio),
            (Label::Checkbox, QuestionType::Checkbox),
        ];
        Label::choose(&types, &key(name))
    });
    let fitting = match named {
        _ if options.is_empty() => QuestionType::Text,
        _ if multi_select => QuestionType::Checkbox,
        Some(QuestionType::Checkbox) => QuestionType::Checkbox,
        _ => QuestionType::Radio,
    };
    if r#type.is_some_and(|name| name != fitting.as_str()) {
        let message = format!("it is read as `{fitting}`");
        notes.repair(ProblemCode::Invalid, format!("{path}.type"), &message);
    }
    Question {
        id,
        text: text.trim().to_owned(),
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
