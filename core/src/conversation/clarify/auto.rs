//! The `auto` analyst: the gate settles what it is sure of, and a model does the rest in two calls.
//!
//! | when | then |
//! |---|---|
//! | the verdict is `clear` | `ready`, with no call |
//! | any other verdict | the first call decides whether to ask, and writes the questions |
//! | no question of the model's is new | the built-in ones if the request is vague, else `ready` |
//! | a round ends with something said | the second call drafts the title and the criteria |
//! | something required is still open | another round, and a new draft after it |

use super::Clarify;
use crate::artifact::Artifact;
use crate::artifact::draft::Drafted;
use crate::artifact::questions::Questions;
use crate::brief::Draft;
use crate::conversation::Phase;
use crate::conversation::turn::Turn;
use crate::prompt::PromptInput;
use crate::question::{Silence, Standing};
use crate::types::{Assessment, Importance, Question, Request, Rule, Verdict};

const MOST_QUESTIONS: usize = 4;
const OVERRULED: &str = "The request looked vague, but a model found nothing to ask.";

stored! {
    /// What the first call needs, kept until the model has decided whether to ask.
    pub(super) struct Undecided {
        findings: Vec<String>,
        is_vague: bool,
        must_ask: bool,
    }
}

impl Undecided {
    pub fn new(request: &Request, assessment: &Assessment) -> Self {
        let mut findings = assessment.reasons.clone();
        if !request.attachments.is_empty() {
            let names = request.attachments.join(", ");
            findings.push(format!("The agent gets these attachments too: {names}"));
        }
        if request.follow_up {
            findings.push("The agent has the earlier conversation too.".to_owned());
        }
        if request.always_ask {
            findings.push("The sender wants questions, even if the request is clear.".to_owned());
        }
        Self { findings, is_vague: assessment.is_vague, must_ask: request.always_ask }
    }
}

/// A clear request needs no model, and an empty one gives it nothing to read.
pub(super) fn is_worth_a_call(assessment: &Assessment, needs_questions: bool) -> bool {
    let is_empty = assessment.findings.iter().any(|finding| finding.rule == Rule::Empty);
    !is_empty && (needs_questions || assessment.verdict != Verdict::Clear)
}

impl Clarify {
    pub(super) fn questions_input(&self, input: PromptInput) -> PromptInput {
        let findings = self.undecided.iter().flat_map(|undecided| &undecided.findings);
        PromptInput { findings: findings.cloned().collect(), ..input }
    }

    pub(super) fn take_questions(&mut self, turn: &mut Turn, written: Questions) {
        let Some(Undecided { is_vague, must_ask, .. }) = self.undecided.take() else { return };
        // Small models write good questions under a wrong "no", so the gate's doubt is enough.
        let asks = written.ask || must_ask || (is_vague && !written.questions.is_empty());
        if asks && self.open_written(turn, written.questions) {
            self.needs_questions = true;
            self.dialogue.reasons = Vec::from_iter(written.reading.filter(|_| written.ask));
        } else if asks && (is_vague || must_ask) {
            self.dialogue.open_built_in();
        } else if is_vague && !self.has_heard() && !self.dialogue.has_open() {
            turn.session.warn(OVERRULED);
        }
        self.dialogue.built_in.clear();
        match self.dialogue.has_open() {
            true => self.put_questions(turn),
            false => self.end_round(turn),
        }
    }

    /// Opens the questions that are neither repeats nor answered by the request, and tells whether there were any.
    fn open_written(&mut self, turn: &Turn, mut questions: Vec<Question>) -> bool {
        let (request, listener) = (self.dialogue.subject.whole(), turn.engine.listener());
        let interview = &mut self.dialogue.interview;
        let most = MOST_QUESTIONS.min(turn.engine.config.max_questions);
        let known = interview.entries.len();
        questions.sort_by_key(|question| question.importance);
        for mut question in questions {
            if interview.open().count() >= most {
                break;
            } else if listener.is_answered_by(&request, &question) {
                continue;
            }
            // A request that is worth stopping has a question that is worth waiting for.
            if interview.open().next().is_none() {
                question.importance = Importance::Required;
            }
            interview.add_new(vec![question]);
        }
        interview.entries.len() > known
    }

    /// Whether anybody has said more than the request.
    fn has_heard(&self) -> bool {
        let interview = &self.dialogue.interview;
        interview.has_content() || !interview.notes.is_empty() || self.dialogue.has_queue()
    }

    /// Calls for a draft, unless there is nothing to draft from or another round is sure to follow.
    pub(super) fn draft(&mut self, turn: &mut Turn) {
        self.dialogue.close(turn, Silence::Unanswered);
        let interview = &self.dialogue.interview;
        match self.has_heard() && !(interview.is_blocked() && interview.notes.is_empty()) {
            true => self.call(turn, Artifact::Draft, Phase::Refining),
            false => self.conclude(turn),
        }
    }

    pub(super) fn draft_input(&self, input: PromptInput) -> PromptInput {
        let line = |question: &Question| {
            let assumed = question.assumption.clone().or_else(|| question.recommendation());
            let assumed = assumed.as_deref().unwrap_or("nothing");
            format!("{}: {} Assumed: {assumed}", question.id, question.text)
        };
        PromptInput { existing_questions: self.unanswered().map(line).collect(), ..input }
    }

    fn unanswered(&self) -> impl Iterator<Item = &Question> {
        let entries = self.dialogue.interview.entries.iter();
        let assumed = entries.filter(|entry| matches!(entry.standing, Standing::Assumed(_)));
        assumed.map(|entry| &entry.question)
    }

    pub(super) fn take_draft(&mut self, turn: &mut Turn, written: Drafted) {
        // What came during the call may change the draft.
        if self.dialogue.has_queue() {
            return self.draft(turn);
        }
        let remaining = self.unanswered().filter(|it| !written.covered.contains(&it.id));
        let remaining: Vec<_> = remaining.cloned().collect();
        self.dialogue.interview.settle_from_notes(&remaining, &turn.engine.listener());
        if !self.dialogue.interview.is_blocked() {
            self.dialogue.draft = Some(Draft { title: written.title, criteria: written.criteria });
        }
        self.conclude(turn);
    }
}
