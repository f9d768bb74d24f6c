//! The first reply of the `auto` analyst: whether to ask, and what.

use std::sync::LazyLock;

use super::intake::QuestionPriority;
use super::parsed::{Read, Reply, Validation};
use super::{choices, reader};
use crate::schema::Schema;
use crate::text;
use crate::types::{Choice, Gap, Importance, Problem, ProblemCode, Question, QuestionType};

/// No sentence that a person is to read needs more characters.
const LONGEST_LINE: usize = 400;

pub(crate) struct Questions {
    /// What the request leaves open, or why it can be started.
    pub reading: Option<String>,
    pub ask: bool,
    pub questions: Vec<Question>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct Written {
    reading: String,
    ask: Option<bool>,
    questions: Vec<WrittenQuestion>,
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
struct WrittenQuestion {
    question: String,
    header: String,
    gap: Option<Gap>,
    priority: QuestionPriority,
    why: String,
    multiple: bool,
    options: Vec<Choice>,
    /// Why the recommended option is.
    reason: String,
    assumption: String,
}

pub(crate) fn read(reply: &Reply) -> Read<Questions> {
    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("questions"));
    reply.read_with(|reply| {
        let found = reader::read_as(&SCHEMA, reply, |_| None)?.checked(validate)?;
        Ok(found.map(|written| Questions {
            reading: line(&written.reading),
            // Only an outright "false" lets a request through.
            ask: written.ask.unwrap_or(true),
            questions: written.questions.into_iter().map(question).collect(),
        }))
    })
}

fn validate(written: &Written) -> Validation {
    let mut found = Validation::default();
    found.errors.extend(match written.ask {
        _ if !written.questions.is_empty() => None,
        None => Some(Problem::new(ProblemCode::Missing, "ask", "it is required")),
        Some(ask) => ask.then(|| {
            Problem::new(
                ProblemCode::NoQuestions,
                "questions",
                "`ask` is true, yet nothing is asked",
            )
        }),
    });
    for (i, asked) in written.questions.iter().enumerate() {
        found.require(format_args!("questions[{i}].question"), &asked.question);
    }
    found
}

fn question(mut written: WrittenQuestion) -> Question {
    let mut question = Question {
        header: line(&written.header).unwrap_or_default(),
        why: line(&written.why).unwrap_or_default(),
        gap: written.gap,
        importance: match written.priority {
            QuestionPriority::Blocking => Importance::Required,
            QuestionPriority::Optional => Importance::Important,
        },
        assumption: line(&written.assumption),
        ..Question::new("", text::one_line(&written.question, LONGEST_LINE))
    };
    written.options.iter_mut().for_each(choices::take_mark);
    question.offer(
        written.options,
        if written.multiple { QuestionType::Checkbox } else { QuestionType::Radio },
    );
    let recommended = question.options.iter_mut().find(|option| option.recommended);
    if let Some((option, reason)) = recommended.zip(line(&written.reason)) {
        option.add_reason(&reason);
    }
    question
}

fn line(written: &str) -> Option<String> {
    Some(text::one_line(written, LONGEST_LINE)).filter(|line| !line.is_empty())
}
