//! The calls that `clarify` makes to a model, and what the replies to `intake` and `agent` lead to.
//!
//! | reply | leads to |
//! |---|---|
//! | intake record with blocking questions | asking; or refining, with answers given up front |
//! | intake record with none | the built-in questions if the request is vague, else `ready` |
//! | the agent asks, or skips | asking, or `ready` |
//! | requirements with a new blocking question | asking, or `unresolved` when the rounds are used up |
//! | requirements that are still blocked on an asked question | `unresolved` |
//! | requirements with no blocking question | `ready` |

use super::Clarify;
use crate::artifact::{
    self, AgentOutcome, Artifact, Clarified, InitialQuestion, Intake, QuestionPriority, Read,
    RefinedComponent, RemainingQuestion, Reply, Scope,
};
use crate::config::Analyst;
use crate::conversation::model::Unusable;
use crate::conversation::turn::Turn;
use crate::conversation::{OutcomeType, Phase, Status};
use crate::prompt::{self, PromptInput};
use crate::question::{Silence, Standing};
use crate::types::{Importance, Problem, Question, QuestionType};

impl Clarify {
    /// Calls for the first thing that a model has yet to write.
    pub(super) fn call_model(&mut self, turn: &mut Turn) {
        match self.analyst {
            Analyst::Intake if self.intake.is_none() => {
                self.call(turn, Artifact::Intake, Phase::GeneratingQuestions)
            }
            Analyst::Agent if self.verdict.is_none() => {
                self.call(turn, Artifact::Outcome, Phase::Exploring)
            }
            Analyst::Auto if self.undecided.is_some() => {
                self.call(turn, Artifact::Questions, Phase::GeneratingQuestions)
            }
            Analyst::Auto => self.draft(turn),
            _ => self.refine(turn),
        }
    }

    pub(super) fn refine(&mut self, turn: &mut Turn) {
        self.dialogue.take_queue(turn);
        self.call(turn, Artifact::Clarify, Phase::Refining);
    }

    pub(super) fn rerun_agent(&mut self, turn: &mut Turn, keep_questions: bool) {
        if !keep_questions {
            self.dialogue.interview.withdraw_open();
        }
        self.is_rerun = turn.session.status == Status::Asking;
        (self.verdict, self.clarified) = (None, None);
        self.call(turn, Artifact::Outcome, Phase::GeneratingQuestions);
    }

    pub(super) fn call(&self, turn: &mut Turn, artifact: Artifact, phase: Phase) {
        turn.call_model(
            Some(artifact),
            phase,
            prompt::asking_for(&turn.engine.config, artifact, &self.prompt_input(artifact)),
        );
    }

    fn prompt_input(&self, artifact: Artifact) -> PromptInput {
        let shown = self.dialogue.interview.entries.iter().map(|entry| &entry.question);
        let shown = shown.filter(|question| self.dialogue.interview.was_shown(&question.id));
        let input = PromptInput {
            request_id: Some(self.request_id.clone()),
            intake: self.intake.clone().filter(|_| artifact == Artifact::Clarify),
            existing_questions: shown.map(|question| question.text.clone()).collect(),
            ..self.dialogue.prompt_input()
        };
        match artifact {
            Artifact::Questions => self.questions_input(input),
            Artifact::Draft => self.draft_input(input),
            _ => input,
        }
    }

    pub(super) fn read_stage(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable> {
        let Some(artifact) = turn.session.calls.current.as_ref().and_then(|call| call.artifact)
        else {
            return Ok(());
        };
        let reply = Reply {
            request: Some(self.dialogue.subject.whole()),
            request_id: Some(self.request_id.clone()),
            ..reply
        };
        let read = match artifact {
            Artifact::Intake => self.take(turn, artifact::intake::read(&reply), Self::take_intake),
            Artifact::Outcome => {
                self.take(turn, artifact::outcome::read(&reply), Self::take_verdict)
            }
            Artifact::Questions => {
                self.take(turn, artifact::questions::read(&reply), Self::take_questions)
            }
            Artifact::Draft => self.take(turn, artifact::draft::read(&reply), Self::take_draft),
            _ => self.take(turn, artifact::clarified::read(&reply), Self::take_clarified),
        };
        read.or_else(|problems| {
            turn.reply_unreadable(&self.prompt_input(artifact), &reply.reply, &problems)
        })
    }

    fn take<T>(
        &mut self,
        turn: &mut Turn,
        read: Read<T>,
        take: fn(&mut Self, &mut Turn, T),
    ) -> Result<(), Vec<Problem>> {
        let found = read?;
        turn.note_reply_read();
        take(self, turn, found.value);
        Ok(())
    }

    fn take_intake(&mut self, turn: &mut Turn, intake: Intake) {
        let blocks = intake
            .initial_questions
            .iter()
            .any(|asked| asked.priority == QuestionPriority::Blocking);
        // Small models mark every question optional, so their word alone doesn't make a request ready.
        let doubtful = self.needs_questions || intake.detected_scope == Scope::Unclear;
        if blocks {
            let wanted = intake.initial_questions.iter().filter(|asked| {
                self.include_optional || asked.priority == QuestionPriority::Blocking
            });
            let questions: Vec<_> = wanted.map(initial_question).collect();
            self.dialogue.interview.reopen_like(&questions);
            self.dialogue.interview.add_new(questions);
        } else if doubtful {
            self.dialogue.open_built_in();
        }
        self.clarified = Some(pass_through(&intake, self.dialogue.subject.whole()));
        self.intake = Some(intake);
        match self.always_refine && self.may_ask && !self.dialogue.has_open() {
            true => self.refine(turn),
            false => self.put_questions(turn),
        }
    }

    fn take_verdict(&mut self, turn: &mut Turn, verdict: AgentOutcome) {
        self.dialogue.interview.add_new(verdict.questions.clone());
        self.verdict = Some(verdict);
        self.put_questions(turn);
    }

    fn take_clarified(&mut self, turn: &mut Turn, mut clarified: Clarified) {
        let interview = &mut self.dialogue.interview;
        // Small models list questions again that the person has answered.
        clarified.remaining_questions.retain(|open| {
            interview.find_like(&open.question).is_none_or(|entry| {
                !matches!(entry.standing, Standing::Answered | Standing::Settled)
            })
        });
        let remaining: Vec<_> = clarified
            .remaining_questions
            .iter()
            .map(|open| question(&open.question, open.priority, &open.reason))
            .collect();
        interview.settle_from_notes(&remaining, &turn.engine.listener());
        let blocking: Vec<_> = remaining
            .into_iter()
            .filter(|question| question.importance == Importance::Required)
            .collect();
        let is_blocked = !blocking.is_empty();
        interview.add_new(blocking);
        // A blocking question that nobody saw or answered stays one, though the model has dropped it.
        interview.reopen_unshown(Importance::Required);

        if let Some(intake) = &self.intake {
            (clarified.priority, clarified.keywords) = (intake.priority, intake.keywords.clone());
        }
        self.clarified = Some(clarified);
        if self.dialogue.has_open() {
            self.put_questions(turn);
        } else if self.dialogue.has_queue() {
            self.refine(turn);
        } else if is_blocked {
            turn.session.warn("A blocking question was asked and is still not settled.");
            self.finish(turn, OutcomeType::Unresolved, false, Silence::Unanswered);
        } else {
            self.conclude(turn);
        }
    }
}

fn initial_question(asked: &InitialQuestion) -> Question {
    let mut question = question(&asked.question, asked.priority, &asked.context);
    question.offer(asked.options.clone(), QuestionType::Radio);
    question
}

fn question(text: &str, priority: QuestionPriority, why: &Option<String>) -> Question {
    let importance = if priority == QuestionPriority::Blocking {
        Importance::Required
    } else {
        Importance::Optional
    };
    Question { importance, why: why.clone().unwrap_or_default(), ..Question::new("", text) }
}

/// The requirements of a request that no second call has refined.
fn pass_through(intake: &Intake, request: String) -> Clarified {
    let remaining = intake.initial_questions.iter().map(|asked| RemainingQuestion {
        question: asked.question.clone(),
        priority: asked.priority,
        reason: asked.context.clone(),
    });
    let components = intake.detected_components.iter().map(|part| RefinedComponent {
        name: part.name.clone(),
        files_likely_affected: Vec::new(),
    });
    Clarified {
        request_id: Some(intake.request_id.clone()),
        original_request: intake.original_request.clone(),
        clarified_requirements: request,
        scope_confirmed: intake.detected_scope != Scope::Unclear,
        answered_questions: Vec::new(),
        remaining_questions: remaining.collect(),
        refined_scope: Some(intake.detected_scope),
        refined_components: components.collect(),
        ready_for_analysis: false,
        priority: intake.priority,
        keywords: intake.keywords.clone(),
        extra: Default::default(),
    }
}

/// `REQ-<UTC yyyymmddhhmmss>-<suffix>`. The suffix is a 64-bit hash of the conversation's id, so it is as unique as that.
pub(super) fn request_id(conversation: &str, now: u64) -> String {
    let at = time::UtcDateTime::from_unix_timestamp((now / 1000) as i64)
        .unwrap_or(time::UtcDateTime::MAX);
    let suffix = crate::text::fingerprint(conversation);
    let (hour, minute, second) = at.as_hms();
    format!(
        "REQ-{:04}{:02}{:02}{hour:02}{minute:02}{second:02}-{suffix:016x}",
        at.year(),
        u8::from(at.month()),
        at.day()
    )
}
