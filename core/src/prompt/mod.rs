//! What a model is asked. The words are in `data/prompts`, and a config can replace them.

mod data;
mod format;
mod template;
mod texts;

use serde_json::{Value, json};

use data::Data;
use template::Placeholder;

use crate::artifact::{Artifact, Classification, Intake};
use crate::config::Config;
use crate::error::Result;
use crate::schema::Schema;
use crate::types::Problem;
use crate::{limits, reply};

data! {
    /// The request and its context, from which a prompt is written. A prompt uses only the fields
    /// that its template has a placeholder for.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct PromptInput {
        /// What somebody wants done.
        pub request: String,
        /// The request's id.
        pub request_id: Option<String>,
        /// What the model should know about the project.
        pub context: Option<String>,
        /// What the sender filed the request as.
        pub declared_type: Option<Classification>,
        /// The intake record that clarified requirements build on.
        pub intake: Option<Intake>,
        /// The answers so far.
        #[serde(default)]
        pub answers: Vec<PromptAnswer>,
        /// The person's feedback, or what an exploring agent should ask about.
        pub guidance: Option<String>,
        /// Questions that must not be asked again.
        #[serde(default)]
        pub existing_questions: Vec<String>,
        /// What `assess` found wrong with the request.
        #[serde(default)]
        pub findings: Vec<String>,
    }

    /// A question and what the person said to it.
    #[serde(deny_unknown_fields)]
    pub struct PromptAnswer {
        /// The question as it was asked.
        pub question: String,
        /// The answer.
        pub answer: String,
    }

    /// What to send to a model.
    pub struct Prompt {
        /// The prompt, to be sent as the user's message.
        pub text: String,
        /// A JSON Schema for the reply, in a form that providers' structured output accepts.
        #[cfg_attr(feature = "schema", schemars(with = "serde_json::Map<String, Value>"))]
        pub schema: Value,
    }
}

impl From<&str> for PromptInput {
    fn from(request: &str) -> Self {
        Self { request: request.to_owned(), ..Self::default() }
    }
}

impl PromptInput {
    pub(crate) fn check_size(&self) -> Result<()> {
        limits::check("the request", self.request.len(), limits::TEXT_BYTES)?;
        limits::check("the request's id", limits::size_of(&self.request_id), limits::ID_BYTES)?;
        limits::check("the context", limits::size_of(&self.context), limits::TEXT_BYTES)?;
        let answers = self.answers.iter().flat_map(|it| [&it.question, &it.answer]);
        let said =
            answers.chain(&self.existing_questions).chain(&self.guidance).chain(&self.findings);
        limits::check("the conversation", limits::size_of(said), limits::CONVERSATION_BYTES)
    }
}

impl PromptAnswer {
    /// Pairs a question with its answer.
    pub fn new(question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { question: question.into(), answer: answer.into() }
    }
}

/// The prompt that asks a model for an artifact.
pub(crate) fn asking_for(config: &Config, artifact: Artifact, input: &PromptInput) -> Prompt {
    let prompts = &config.prompts;
    let mut data = data_of(config, input, prompts.format(artifact));
    if input.request.trim().is_empty() {
        data.text(Placeholder::Request, "(empty)");
    }
    Prompt {
        text: data.fill(prompts.template(artifact)),
        schema: serde_json::from_str(texts::schema(artifact))
            .expect("the built-in schemas are JSON"),
    }
}

/// The retry prompt for an artifact, with all that the first prompt said about the request.
pub(crate) fn retry_for(
    config: &Config,
    artifact: Artifact,
    input: &PromptInput,
    reply: &str,
    problems: &[Problem],
) -> String {
    retry(config, input, reply, problems, config.prompts.format(artifact))
}

/// The prompt that asks for the record of a host's schema.
pub(crate) fn for_record(config: &Config, schema: &Schema, input: &PromptInput) -> Prompt {
    let data = data_of(config, input, &format::describe(schema));
    Prompt {
        text: data.fill(include_str!("../../data/prompts/record.txt")),
        schema: schema.source().clone(),
    }
}

/// The retry prompt for the record of a host's schema.
pub(crate) fn retry_for_record(
    config: &Config,
    schema: &Schema,
    input: &PromptInput,
    reply: &str,
    problems: &[Problem],
) -> String {
    retry(config, input, reply, problems, &format::describe(schema))
}

/// The text that asks what a person's message does about the open questions.
pub(crate) fn for_message(
    config: &Config,
    request: &str,
    questions: impl Iterator<Item = String>,
    message: &str,
) -> String {
    let mut data = Data::new(config);
    data.text(Placeholder::Request, request);
    data.list(Placeholder::ExistingQuestions, questions);
    data.text(Placeholder::Reply, message);
    data.fill(include_str!("../../data/prompts/message.txt"))
}

/// The text that asks for a form's values in a message.
pub(crate) fn for_form(config: &Config, fields: &str, message: &str) -> String {
    let mut data = Data::new(config);
    data.text(Placeholder::Context, fields);
    data.text(Placeholder::Request, message);
    data.fill(config.prompts.form_template())
}

/// The prompt that asks again after a bad reply, for a reply in this format.
pub(crate) fn retry(
    config: &Config,
    input: &PromptInput,
    reply: &str,
    problems: &[Problem],
    format: &str,
) -> String {
    let mut data = data_of(config, input, format);
    let visible = reply::answer(reply, &mut Vec::new());
    data.text(Placeholder::Reply, visible.as_deref().unwrap_or_default().trim());
    // A message may quote the reply, so it is data too.
    data.list(Placeholder::Problems, problems.iter().map(|problem| format!("- {problem}")));
    data.fill(config.prompts.retry_template())
}

fn data_of(config: &Config, input: &PromptInput, format: &str) -> Data {
    let mut data = Data::new(config);
    data.trusted(Placeholder::Format, format);
    data.text(Placeholder::Request, &input.request);
    data.text(Placeholder::RequestId, input.request_id.as_deref().unwrap_or_default());
    data.text(Placeholder::Context, input.context.as_deref().unwrap_or_default());
    data.text(Placeholder::Guidance, input.guidance.as_deref().unwrap_or_default());
    let answers = input.answers.iter().map(|it| format!("Q: {}\nA: {}", it.question, it.answer));
    data.list(Placeholder::Answers, answers);
    data.list(
        Placeholder::ExistingQuestions,
        input.existing_questions.iter().map(|q| format!("- {q}")),
    );
    data.list(Placeholder::Findings, input.findings.iter().map(|it| format!("- {it}")));
    if let Some(declared) = input.declared_type {
        data.trusted(Placeholder::DeclaredType, declared.as_str());
    }
    if let Some(intake) = &input.intake {
        data.record(Placeholder::Intake, first_reading(intake));
    }
    data
}

/// What the record adds to the request, which the prompt already holds.
fn first_reading(intake: &Intake) -> Value {
    json!({
        "detected_scope": intake.detected_scope,
        "priority": intake.priority,
        "initial_questions": intake.initial_questions,
        "detected_components": intake.detected_components,
        "keywords": intake.keywords,
    })
}
