//! All that a reply says about the outcome, and the rules that settle on one.

use super::asked::{self, DraftQuestion, identity};
use super::value::{AgentAssessment, AgentOutcome, AgentVerdict, NOT_A_SCORE, VERDICTS};
use crate::artifact::parsed::{Found, Read};
use crate::artifact::prose::{Notes, is_placeholder};
use crate::types::{Problem, ProblemCode};

#[derive(Default)]
pub(super) struct OutcomeDraft {
    pub notes: Notes,
    pub verdicts: Vec<AgentVerdict>,
    pub reason: Option<String>,
    pub assessment: Option<AgentAssessment>,
    pub lists: Vec<Vec<DraftQuestion>>,
}

impl OutcomeDraft {
    pub fn decide(&mut self, verdict: AgentVerdict, is_exact: bool) {
        if !is_exact {
            self.notes.repair(ProblemCode::Spelling, "type", "the verdict is written another way");
        }
        if !self.verdicts.contains(&verdict) {
            self.verdicts.push(verdict);
        }
    }

    pub fn settle(mut self) -> Read<AgentOutcome> {
        let r#type = match self.verdicts[..] {
            [verdict] => verdict,
            [] => return Err(vec![Problem::new(ProblemCode::NotFound, "type", VERDICTS)]),
            _ => {
                return Err(vec![Problem::new(
                    ProblemCode::Conflict,
                    "type",
                    "both verdicts are given",
                )]);
            }
        };
        let list = self.list().map_err(|problem| vec![problem])?;
        if self.assessment.as_ref().is_some_and(|it| it.score.is_none()) {
            self.notes.lose(ProblemCode::Invalid, "assessment.score", NOT_A_SCORE);
        }
        let value = AgentOutcome {
            r#type,
            questions: asked::questions(list, &mut self.notes),
            reason: self.reason.filter(|reason| !is_placeholder(reason)),
            assessment: self.assessment,
        };
        Found { value, repairs: self.notes.repairs, warnings: self.notes.warnings }
            .checked(AgentOutcome::validate)
    }

    /// The one list of questions. Copies must ask the same.
    fn list(&mut self) -> Result<Vec<DraftQuestion>, Problem> {
        let is_real = |list: &Vec<DraftQuestion>| list.iter().any(|it| !is_placeholder(&it.text));
        let mut lists = std::mem::take(&mut self.lists).into_iter().filter(is_real);
        let first = lists.next().unwrap_or_default();
        let texts =
            |list: &[DraftQuestion]| list.iter().map(|it| identity(&it.text)).collect::<Vec<_>>();
        let asked = texts(&first);
        for copy in lists {
            if texts(&copy) != asked {
                return Err(Problem::new(
                    ProblemCode::Conflict,
                    "questions",
                    "there are two different lists",
                ));
            }
            self.notes.repair(ProblemCode::Duplicate, "questions", "the list is repeated");
        }
        Ok(first)
    }
}
