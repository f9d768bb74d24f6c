//! The intake record: a model's first reading of a request.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::parsed::{Read, Reply, Validation};
use super::{choices, reader};
use crate::reply::{Keys, Node, same_name};
use crate::schema::Schema;
use crate::types::{Choice, Priority, Problem, ProblemCode};

data! {
    /// A model's first reading of a request: what kind of change it is, and what to ask about it.
    #[serde(deny_unknown_fields)]
    pub struct Intake {
        /// The request's id.
        pub request_id: String,
        /// The request, word for word.
        #[serde(default)]
        pub original_request: Option<String>,
        /// The kind of change.
        pub detected_scope: Scope,
        /// How soon the work is wanted.
        #[serde(default)]
        pub priority: Priority,
        /// How sure the model is, from 0 to 1.
        #[serde(default)]
        pub confidence: Option<f64>,
        /// What the model would ask.
        #[serde(default)]
        pub initial_questions: Vec<InitialQuestion>,
        /// The parts of the system that the request touches.
        #[serde(default)]
        pub detected_components: Vec<DetectedComponent>,
        /// Words to search the repository for.
        #[serde(default)]
        pub keywords: Vec<String>,
        /// How much work it looks like.
        #[serde(default)]
        pub estimated_complexity: Option<Complexity>,
        /// Fields that the model wrote and this record doesn't define, keyed by their path.
        #[serde(default)]
        pub extra: Map<String, Value>,
    }

    /// A question in an intake record.
    #[serde(deny_unknown_fields)]
    pub struct InitialQuestion {
        /// The question.
        pub question: String,
        /// Whether work can start without the answer.
        #[serde(default)]
        pub priority: QuestionPriority,
        /// Why it is asked.
        #[serde(default)]
        pub context: Option<String>,
        /// Suggested answers.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub options: Vec<Choice>,
    }

    /// A part of the system that a request seems to touch.
    #[serde(deny_unknown_fields)]
    pub struct DetectedComponent {
        /// Its name.
        pub name: String,
        /// How sure the model is, from 0 to 1.
        #[serde(default)]
        pub confidence: Option<f64>,
    }
}

names! {
    /// The kind of change that a record describes.
    pub enum Scope {
        /// Something behaves wrongly.
        BugFix = "bug_fix",
        /// New or deliberately changed behaviour.
        FeatureAddition = "feature_addition",
        /// The code changes, and its behaviour stays as it is.
        Refactoring = "refactoring",
        /// Docs and comments.
        Documentation = "documentation",
        /// Tests.
        Testing = "testing",
        /// The kind can't be told.
        Unclear = "unclear",
    }

    /// Whether work can start without a question's answer.
    #[derive(Default)]
    pub enum QuestionPriority {
        /// Work can't start without the answer.
        Blocking = "blocking",
        /// Work can start without the answer.
        #[default]
        Optional = "optional",
    }

    /// How much work a request looks like.
    pub enum Complexity {
        /// A small change.
        Low = "low",
        /// A change of moderate size.
        Medium = "medium",
        /// A large change.
        High = "high",
    }
}

impl Intake {
    /// Checks a record that you built or edited against the rules that its types can't express.
    pub fn validate(&self) -> Validation {
        let mut found = Validation::default();
        found.require("request_id", &self.request_id);
        found.require_share("confidence", self.confidence);
        for (i, asked) in self.initial_questions.iter().enumerate() {
            found.require(format_args!("initial_questions[{i}].question"), &asked.question);
        }
        for (i, part) in self.detected_components.iter().enumerate() {
            found.require(format_args!("detected_components[{i}].name"), &part.name);
            found.require_share(
                format_args!("detected_components[{i}].confidence"),
                part.confidence,
            );
        }
        if self.detected_scope == Scope::Unclear && self.initial_questions.is_empty() {
            let message = "the scope is unclear, yet nothing is asked";
            found.warnings.push(Problem::new(
                ProblemCode::NoQuestions,
                "initial_questions",
                message,
            ));
        }
        found
    }
}

pub(crate) fn read(reply: &Reply) -> Read<Intake> {
    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("intake"));
    reply.read_with(|reply| {
        let mut found = reader::read_as::<Intake>(&SCHEMA, reply, from_older_form)?;
        let questions = &mut found.value.initial_questions;
        questions.iter_mut().flat_map(|it| &mut it.options).for_each(choices::take_mark);
        found.checked(Intake::validate)
    })
}

/// `spec.intake.v1` has the kind in `detected_type`, and a size in `detected_scope`.
fn from_older_form(root: &mut Node) -> Option<(ProblemCode, &'static str)> {
    let mut repair = None;
    root.each_map(&mut |entries| {
        let Some(kind) = entries.iter().position(|(key, _)| same_name(key, "detected_type")) else {
            return;
        };
        let has_complexity = entries.iter().any(|(key, _)| same_name(key, "estimated_complexity"));
        for (key, node) in entries.iter_mut().filter(|(key, _)| same_name(key, "detected_scope")) {
            if node
                .last()
                .is_some_and(|it| Keys(&["trivial", "small", "medium", "large"]).has(it.token()))
            {
                *key = if has_complexity { "size" } else { "estimated_complexity" }.into();
            }
        }
        entries[kind].0 = "detected_scope".into();
        repair = Some((ProblemCode::OlderForm, "the record is in the spec.intake.v1 form"));
    });
    repair
}
