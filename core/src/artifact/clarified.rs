//! Clarified requirements: the request once its questions are answered.

use serde_json::{Map, Value};

use super::record::{self, Fields, Record};
use super::{QuestionPriority, Read, Reply, Scope, Validation};
use crate::Priority;
use crate::reply::{Problem, ProblemCode};

data! {
    /// A request, restated once its questions are answered.
    #[serde(deny_unknown_fields)]
    pub struct Clarified {
        /// The request's id.
        #[serde(default)]
        pub request_id: Option<String>,
        /// The request, word for word.
        #[serde(default)]
        pub original_request: Option<String>,
        /// What is to be done.
        pub clarified_requirements: String,
        /// Whether the scope is settled.
        #[serde(default)]
        pub scope_confirmed: bool,
        /// What was asked and answered.
        #[serde(default)]
        pub answered_questions: Vec<AnsweredQuestion>,
        /// What is still open.
        #[serde(default)]
        pub remaining_questions: Vec<RemainingQuestion>,
        /// The kind of change, in the light of the answers.
        #[serde(default)]
        pub refined_scope: Option<Scope>,
        /// The parts of the system that will change.
        #[serde(default)]
        pub refined_components: Vec<RefinedComponent>,
        /// Whether work can go on.
        #[serde(default)]
        pub ready_for_analysis: bool,
        /// How soon the work is wanted.
        #[serde(default)]
        pub priority: Priority,
        /// Words to search for.
        #[serde(default)]
        pub keywords: Vec<String>,
        /// Fields that the format doesn't have, by their path.
        #[serde(default)]
        pub extra: Map<String, Value>,
    }

    /// A question and what the person said.
    #[serde(deny_unknown_fields)]
    pub struct AnsweredQuestion {
        /// The question.
        pub question: String,
        /// The answer.
        #[serde(default)]
        pub answer: Option<String>,
        /// Whether the requirements take it into account.
        #[serde(default)]
        pub incorporated: bool,
    }

    /// A question that is still open.
    #[serde(deny_unknown_fields)]
    pub struct RemainingQuestion {
        /// The question.
        pub question: String,
        /// Whether work can start without the answer.
        #[serde(default)]
        pub priority: QuestionPriority,
        /// Why it is still open.
        #[serde(default)]
        pub reason: Option<String>,
    }

    /// A part of the system that will change.
    #[serde(deny_unknown_fields)]
    pub struct RefinedComponent {
        /// Its name.
        pub name: String,
        /// Paths or patterns.
        #[serde(default)]
        pub files_likely_affected: Vec<String>,
    }
}

impl Clarified {
    /// Checks the rules that the types can't express.
    pub fn validate(&self) -> Validation {
        let mut found = Validation::default();
        found.require("clarified_requirements", &self.clarified_requirements);
        for (i, answered) in self.answered_questions.iter().enumerate() {
            found.require(format_args!("answered_questions[{i}].question"), &answered.question);
        }
        for (i, open) in self.remaining_questions.iter().enumerate() {
            found.require(format_args!("remaining_questions[{i}].question"), &open.question);
        }
        for (i, part) in self.refined_components.iter().enumerate() {
            found.require(format_args!("refined_components[{i}].name"), &part.name);
        }
        let blocks = |open: &RemainingQuestion| open.priority == QuestionPriority::Blocking;
        if self.ready_for_analysis && self.remaining_questions.iter().any(blocks) {
            let message = "it is true while a blocking question remains";
            let code = ProblemCode::BlockingQuestion;
            found.warnings.push(Problem::new(code, "ready_for_analysis", message));
        }
        found
    }
}

pub(crate) fn read(reply: &Reply) -> Read<Clarified> {
    reply.read_with(record::read)
}

impl Record for Clarified {
    const FIELDS: &[&str] = &[
        "request_id",
        "original_request",
        "clarified_requirements",
        "scope_confirmed",
        "answered_questions",
        "remaining_questions",
        "refined_scope",
        "refined_components",
        "ready_for_analysis",
        "priority",
        "keywords",
    ];
    const ITEM_FIELDS: &[&str] =
        &["question", "answer", "incorporated", "reason", "name", "files_likely_affected"];
    const ANCHORS: &[&str] = &["clarified_requirements"];
    const QUESTIONS: &str = "remaining_questions";

    fn build(fields: &mut Fields, reply: &Reply) -> Option<Self> {
        let requirements = fields.require("clarified_requirements", record::statements);
        let answered = record::objects(&["question", "answer", "incorporated"], answered);
        let remaining = record::objects(&["question", "priority", "reason"], remaining);
        let components = record::objects(&["name", "files_likely_affected"], component);
        Some(Self {
            request_id: record::request_id(fields, reply),
            original_request: record::request(fields, reply),
            scope_confirmed: fields.or_default("scope_confirmed", record::flag),
            answered_questions: fields.get("answered_questions", answered).unwrap_or_default(),
            remaining_questions: fields.get("remaining_questions", remaining).unwrap_or_default(),
            refined_scope: fields.get("refined_scope", record::scope),
            refined_components: fields.get("refined_components", components).unwrap_or_default(),
            ready_for_analysis: fields.or_default("ready_for_analysis", record::flag),
            priority: fields.or_default("priority", record::priority),
            keywords: fields.get("keywords", record::texts(record::name)).unwrap_or_default(),
            extra: Map::new(),
            clarified_requirements: requirements?,
        })
    }

    fn extra(&mut self) -> &mut Map<String, Value> {
        &mut self.extra
    }

    fn check(&self) -> Validation {
        self.validate()
    }
}

fn answered(fields: &mut Fields) -> Option<AnsweredQuestion> {
    let question = fields.require("question", record::statement);
    let answer = fields.get("answer", record::answer);
    let incorporated = fields.or_default("incorporated", record::flag);
    Some(AnsweredQuestion { question: question?, answer, incorporated })
}

fn remaining(fields: &mut Fields) -> Option<RemainingQuestion> {
    let question = fields.require("question", record::statement);
    let priority = record::question_priority(fields);
    let reason = fields.get("reason", record::prose);
    Some(RemainingQuestion { question: question?, priority, reason })
}

fn component(fields: &mut Fields) -> Option<RefinedComponent> {
    let name = fields.require("name", record::name);
    let files = fields.get("files_likely_affected", record::texts(record::file));
    Some(RefinedComponent { name: name?, files_likely_affected: files.unwrap_or_default() })
}
