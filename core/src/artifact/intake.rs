//! The intake record: a model's first reading of a request.

use serde_json::{Map, Value};

use super::{Read, Reply, Validation};
use crate::Priority;
use crate::reply::{Problem, ProblemCode};

data! {
    /// A model's first reading of a request.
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
        /// Words to search for.
        #[serde(default)]
        pub keywords: Vec<String>,
        /// How much work it looks like.
        #[serde(default)]
        pub estimated_complexity: Option<Complexity>,
        /// Fields that the format doesn't have, by their path.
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
        /// Behaviour stays.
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
        /// It can't.
        Blocking = "blocking",
        /// It can.
        #[default]
        Optional = "optional",
    }

    /// How much work a request looks like.
    pub enum Complexity {
        /// Little.
        Low = "low",
        /// Some.
        Medium = "medium",
        /// Much.
        High = "high",
    }
}

impl Intake {
    /// Checks the rules that the types can't express.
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
    reply.read_with(|_| Err(vec![Problem::new(ProblemCode::NotFound, "", "no record was found")]))
}
