//! What a model gives each tool. Models write `null` or an empty value for what they leave out.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::conversation::EventKind;
use crate::error::{Error, ErrorKind, Result};
use crate::types::{Answers, Choice, Question, QuestionType};
use crate::{decode, limits, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CheckArguments {
    pub request: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StartArguments {
    pub request: String,
    questions: Option<Vec<OwnQuestion>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct OwnQuestion {
    text: String,
    options: Option<Vec<String>>,
    recommended: Option<String>,
    multiple: Option<bool>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AnswerArguments {
    pub id: String,
    answers: Option<Vec<GivenAnswer>>,
    reply: Option<String>,
    end: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct GivenAnswer {
    question: String,
    answer: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BriefArguments {
    pub id: String,
}

pub(super) fn read<T: DeserializeOwned>(arguments: &Value) -> Result<T> {
    limits::check("the call", arguments.to_string().len(), limits::TEXT_BYTES)?;
    decode::typed(arguments, ErrorKind::InvalidArgument)
}

pub(super) fn invalid(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, message.into())
}

impl StartArguments {
    pub fn questions(&self) -> Result<Vec<Question>> {
        let own = self.questions.as_deref().unwrap_or_default();
        limits::check_count("questions", own.len(), limits::QUESTIONS_PER_ROUND)?;
        own.iter().map(OwnQuestion::checked).collect()
    }
}

impl OwnQuestion {
    fn checked(&self) -> Result<Question> {
        let labels = self.options.as_deref().unwrap_or_default();
        let recommended = self.recommended.as_ref().filter(|label| !label.is_empty());
        limits::check_count("options", labels.len(), limits::QUESTION_OPTIONS)?;
        let mut question = Question::new("", text::clean(&self.text));
        if question.text.is_empty() {
            return Err(invalid("questions: a question has no text"));
        } else if recommended.is_some_and(|label| !labels.contains(label)) {
            return Err(invalid("questions: `recommended` must be one of the question's options"));
        }
        let choice = |label: &String| Choice {
            label: label.clone(),
            description: String::new(),
            recommended: Some(label) == recommended,
        };
        let r#type = match self.multiple {
            Some(true) => QuestionType::Checkbox,
            _ => QuestionType::Radio,
        };
        question.offer(labels.iter().map(choice).collect(), r#type);
        Ok(question)
    }
}

impl AnswerArguments {
    pub fn event(&self) -> Result<EventKind> {
        let answers = self.answers.as_deref().unwrap_or_default();
        let [reply, end] = [&self.reply, &self.end].map(|it| it.as_deref().unwrap_or_default());
        match (answers, reply, end) {
            ([_, ..], "", "") => by_question(answers).map(|answers| EventKind::Answers { answers }),
            ([], text, "") if !text.is_empty() => Ok(EventKind::Message { text: text.to_owned() }),
            ([], "", "skip") => Ok(EventKind::Skip {}),
            ([], "", "cancel") => Ok(EventKind::Cancel {}),
            _ => Err(invalid("give exactly one of `answers`, `reply` and `end` (skip or cancel)")),
        }
    }
}

fn by_question(given: &[GivenAnswer]) -> Result<Answers> {
    let mut answers = Answers::new();
    for GivenAnswer { question, answer } in given {
        if answers.insert(question.clone(), answer.as_str().into()).is_some() {
            return Err(invalid(format!("answers: `{question}` is answered twice")));
        }
    }
    Ok(answers)
}
