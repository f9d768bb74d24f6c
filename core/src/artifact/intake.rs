//! The intake record: a model's first reading of a request.

use serde_json::{Map, Value};

use super::record::{self, Fields, Notes, Otherwise, Path, Record};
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
    reply.read_with(record::read)
}

impl Record for Intake {
    const FIELDS: &[&str] = &[
        "request_id",
        "original_request",
        "detected_scope",
        "detected_type",
        "priority",
        "confidence",
        "initial_questions",
        "detected_components",
        "keywords",
        "estimated_complexity",
    ];
    const ITEM_FIELDS: &[&str] = &["question", "context", "name"];
    const ANCHORS: &[&str] = &["detected_scope", "detected_type", "scope"];
    const QUESTIONS: &str = "initial_questions";

    fn build(fields: &mut Fields, reply: &Reply) -> Option<Self> {
        let request_id = record::request_id(fields, reply);
        let original_request = record::request(fields, reply);
        let (detected_scope, size) = scope_and_size(fields);
        let questions = record::objects(&["question", "priority", "context"], question);
        let components = record::objects(&["name", "confidence"], component);
        let complexity = record::one_of(Complexity::ALL, Complexity::as_str, Otherwise::Warn);
        Some(Self {
            original_request,
            priority: fields.or_default("priority", record::priority),
            confidence: fields.get("confidence", record::share),
            initial_questions: fields.get("initial_questions", questions).unwrap_or_default(),
            detected_components: fields.get("detected_components", components).unwrap_or_default(),
            keywords: fields.get("keywords", record::texts(record::name)).unwrap_or_default(),
            estimated_complexity: fields.get("estimated_complexity", complexity).or(size),
            extra: Map::new(),
            request_id: request_id.or_else(|| fields.missing("request_id"))?,
            detected_scope: detected_scope?,
        })
    }

    fn extra(&mut self) -> &mut Map<String, Value> {
        &mut self.extra
    }

    fn check(&self) -> Validation {
        self.validate()
    }
}

/// `spec.intake.v1` has the kind in `detected_type`, and a size in `detected_scope`.
fn scope_and_size(fields: &mut Fields) -> (Option<Scope>, Option<Complexity>) {
    if fields.nodes("detected_type").next().is_none() {
        return (fields.require("detected_scope", record::scope), None);
    }
    fields.notes.repair(
        ProblemCode::OlderForm,
        Path::Root,
        "the record is in the spec.intake.v1 form",
    );
    let kind = fields.require("detected_type", record::scope);
    let size = fields.get("detected_scope", |node, path, notes| {
        match record::scope(node, path, &mut Notes::default()) {
            Some(scope) if Some(scope) == kind => None,
            Some(_) => notes.fail(ProblemCode::Conflict, path, "it disagrees with `detected_type`"),
            None => record::one_of(&SIZES, |(size, _)| size, Otherwise::Warn)(node, path, notes),
        }
    });
    (kind, size.map(|(_, complexity)| complexity))
}

const SIZES: [(&str, Complexity); 4] = [
    ("trivial", Complexity::Low),
    ("small", Complexity::Low),
    ("medium", Complexity::Medium),
    ("large", Complexity::High),
];

fn question(fields: &mut Fields) -> Option<InitialQuestion> {
    let question = fields.require("question", record::statement);
    let priority = record::question_priority(fields);
    let context = fields.get("context", record::prose);
    Some(InitialQuestion { question: question?, priority, context })
}

fn component(fields: &mut Fields) -> Option<DetectedComponent> {
    let name = fields.require("name", record::name);
    let confidence = fields.get("confidence", record::share);
    Some(DetectedComponent { name: name?, confidence })
}
