//! Clarified requirements: the request once its questions are answered.

use std::sync::LazyLock;

use serde_json::{Map, Value};

use super::intake::{QuestionPriority, Scope};
use super::parsed::{Read, Reply, Validation};
use super::reader;
use crate::schema::Schema;
use crate::types::{Priority, Problem, ProblemCode};

data! {
    /// The requirements that a model writes once a request's questions are answered.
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
        /// Whether the model considers the scope of the work settled.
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
        /// Whether the model thinks that work can go on. A conversation ignores this, and looks for
        /// blocking questions instead.
        #[serde(default)]
        pub ready_for_analysis: bool,
        /// How soon the work is wanted.
        #[serde(default)]
        pub priority: Priority,
        /// Words to search the repository for.
        #[serde(default)]
        pub keywords: Vec<String>,
        /// Fields that the model wrote and this record doesn't define, keyed by their path.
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
        /// The files that are likely to change, as paths or patterns.
        #[serde(default)]
        pub files_likely_affected: Vec<String>,
    }
}

impl Clarified {
    /// Checks a record that you built or edited against the rules that its types can't express.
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
    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| Schema::built_in("clarify"));
    reply.read_with(|reply| reader::read_as(&SCHEMA, reply, |_| None)?.checked(Clarified::validate))
}
