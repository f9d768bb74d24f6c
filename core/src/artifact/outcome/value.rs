//! The outcome, and the rules that it must keep.

use std::collections::HashSet;

use crate::artifact::parsed::Validation;
use crate::limits::QUESTIONS_PER_ROUND;
use crate::types::{Problem, ProblemCode, Question};

pub(super) const VERDICTS: &str = "the verdict must be SKIP_CLARIFICATION or QUESTIONS_FOR_USER";
pub(super) const NOT_A_SCORE: &str = "it must be a whole number from 1 to 5";

data! {
    /// What an agent decided about a request after it explored the repository.
    #[serde(deny_unknown_fields)]
    pub struct AgentOutcome {
        /// Whether to start or to ask.
        pub r#type: AgentVerdict,
        /// Why the agent decided so.
        pub reason: Option<String>,
        /// What to ask. Empty when clarification is skipped.
        #[serde(default)]
        pub questions: Vec<Question>,
        /// How clear the agent found the request.
        pub assessment: Option<AgentAssessment>,
    }

    /// How clear an agent found a request.
    #[serde(deny_unknown_fields)]
    pub struct AgentAssessment {
        /// From 1 to 5, where high is clear.
        pub score: Option<u8>,
        /// What the score rests on.
        pub reason: Option<String>,
    }
}

names! {
    /// An exploring agent's decision: start the work, or ask a person first.
    pub enum AgentVerdict {
        /// The request can be started as it is.
        SkipClarification = "SKIP_CLARIFICATION",
        /// A person must answer first.
        QuestionsForUser = "QUESTIONS_FOR_USER",
    }
}

impl AgentOutcome {
    /// Checks a record that you built or edited against the rules that its types can't express.
    pub fn validate(&self) -> Validation {
        let mut found = Validation::default();
        let mut fault =
            |code, path: &str, message| found.errors.push(Problem::new(code, path, message));
        match (self.r#type, self.questions.is_empty()) {
            (AgentVerdict::QuestionsForUser, true) => fault(
                ProblemCode::Missing,
                "questions",
                "the verdict is to ask, yet nothing is asked",
            ),
            (AgentVerdict::SkipClarification, false) => fault(
                ProblemCode::Conflict,
                "questions",
                "the verdict is to skip, yet something is asked",
            ),
            _ => {}
        }
        if self
            .assessment
            .as_ref()
            .and_then(|it| it.score)
            .is_some_and(|score| !(1..=5).contains(&score))
        {
            fault(ProblemCode::Invalid, "assessment.score", NOT_A_SCORE);
        }
        let mut ids = HashSet::new();
        if !self.questions.iter().all(|question| ids.insert(&question.id)) {
            fault(ProblemCode::Duplicate, "questions", "two questions have the same id");
        }
        for (i, question) in self.questions.iter().enumerate() {
            found.require(format_args!("questions[{i}].text"), &question.text);
        }
        if self.questions.len() > QUESTIONS_PER_ROUND {
            let message = format!("a round takes at most {QUESTIONS_PER_ROUND} questions");
            found.warnings.push(Problem::new(ProblemCode::TooManyQuestions, "questions", message));
        }
        if self.r#type == AgentVerdict::SkipClarification && self.reason.is_none() {
            found.warnings.push(Problem::new(
                ProblemCode::Missing,
                "reason",
                "the skip has no reason",
            ));
        }
        found
    }
}
