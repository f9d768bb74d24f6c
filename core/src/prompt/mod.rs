//! What a model is asked. The words are in `data/prompts`, and a config can replace them.

mod config;
mod data;
mod template;

use serde_json::{Value, json};

pub use config::PromptConfig;
use data::Data;
use template::Slot;

use crate::{Artifact, Clarigate, Classification, Intake, Problem, Result, limits, reply};

data! {
    /// What a prompt is about. Each template takes the parts that it has a placeholder for.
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
        /// The user message.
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
    fn check_size(&self) -> Result<()> {
        limits::check("the request", self.request.len(), limits::TEXT_BYTES)?;
        limits::check("the request's id", limits::size_of(&self.request_id), limits::ID_BYTES)?;
        limits::check("the context", limits::size_of(&self.context), limits::TEXT_BYTES)?;
        let answers = self.answers.iter().flat_map(|it| [&it.question, &it.answer]);
        let said = answers.chain(&self.existing_questions).chain(&self.guidance);
        limits::check("the conversation", limits::size_of(said), limits::CONVERSATION_BYTES)
    }
}

impl PromptAnswer {
    /// Pairs a question with its answer.
    pub fn new(question: impl Into<String>, answer: impl Into<String>) -> Self {
        Self { question: question.into(), answer: answer.into() }
    }
}

impl Clarigate {
    /// The prompt that asks a model for an artifact, and the schema of the reply.
    pub fn prompt(&self, artifact: Artifact, input: &PromptInput) -> Result<Prompt> {
        input.check_size()?;
        Ok(self.prompt_for(artifact, input))
    }

    pub(crate) fn prompt_for(&self, artifact: Artifact, input: &PromptInput) -> Prompt {
        let prompts = &self.config.prompts;
        let mut data = self.prompt_data(input, prompts.format(artifact));
        if input.request.trim().is_empty() {
            data.text(Slot::Request, "(empty)");
        }
        Prompt {
            text: data.fill(prompts.template(artifact)),
            schema: serde_json::from_str(config::schema(artifact))
                .expect("the built-in schemas are JSON"),
        }
    }

    /// The prompt that asks again after a bad reply, in a format that the host describes.
    pub fn retry_prompt(
        &self,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
        format: &str,
    ) -> Result<String> {
        input.check_size()?;
        limits::check("the reply", reply.len(), limits::TEXT_BYTES)?;
        limits::check("the format", format.len(), limits::TEXT_BYTES)?;
        let listed = problems.iter().flat_map(|problem| [&problem.path, &problem.message]);
        limits::check("the list of problems", limits::size_of(listed), limits::CONVERSATION_BYTES)?;
        Ok(self.fill_retry(input, reply, problems, format))
    }

    /// The retry prompt for an artifact, with all that the first prompt said about the request.
    pub(crate) fn retry_prompt_for(
        &self,
        artifact: Artifact,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
    ) -> String {
        self.fill_retry(input, reply, problems, self.config.prompts.format(artifact))
    }

    pub(crate) fn form_prompt(&self, fields: &str, message: &str) -> String {
        let mut data = Data::new(&self.config);
        data.text(Slot::Context, fields);
        data.text(Slot::Request, message);
        data.fill(self.config.prompts.form_template())
    }

    fn fill_retry(
        &self,
        input: &PromptInput,
        reply: &str,
        problems: &[Problem],
        format: &str,
    ) -> String {
        let mut data = self.prompt_data(input, format);
        let visible = reply::without_reasoning(reply, &mut Vec::new());
        data.text(Slot::Reply, visible.as_deref().unwrap_or_default().trim());
        // A message may quote the reply, so it is data too.
        data.list(Slot::Problems, problems.iter().map(|problem| format!("- {problem}")));
        data.fill(self.config.prompts.retry_template())
    }

    fn prompt_data(&self, input: &PromptInput, format: &str) -> Data {
        let mut data = Data::new(&self.config);
        data.trusted(Slot::Format, format);
        data.text(Slot::Request, &input.request);
        data.text(Slot::RequestId, input.request_id.as_deref().unwrap_or_default());
        data.text(Slot::Context, input.context.as_deref().unwrap_or_default());
        data.text(Slot::Guidance, input.guidance.as_deref().unwrap_or_default());
        let answers =
            input.answers.iter().map(|it| format!("Q: {}\nA: {}", it.question, it.answer));
        data.list(Slot::Answers, answers);
        data.list(
            Slot::ExistingQuestions,
            input.existing_questions.iter().map(|q| format!("- {q}")),
        );
        if let Some(declared) = input.declared_type {
            data.trusted(Slot::DeclaredType, declared.as_str());
        }
        if let Some(intake) = &input.intake {
            data.record(Slot::Intake, first_reading(intake));
        }
        data
    }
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
