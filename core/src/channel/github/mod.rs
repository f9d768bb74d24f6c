//! A GitHub issue as a conversation: what its thread means, and what to change on it.
//!
//! Runs of a workflow can be dropped, repeated or concurrent, so no run builds on another. Each
//! replays the whole thread, and plans only the changes that the issue doesn't show yet.
//! This module serves the command, and is not part of the stable API.

mod comment;
mod replay;
mod steps;
mod thread;

pub use replay::{ModelCall, ModelReplies};
pub use thread::{Comment, Issue, Thread, Trigger};

use crate::config::Config;
use crate::engine::Engine;
use crate::error::Result;
use crate::types::{Assessment, ReportPart, Request, Verdict};
use comment::Memo;
use replay::{Halt, Replay};

/// Whether an issue gets questions. The bar is high, since a needless comment is read by everybody.
pub fn needs_questions(assessment: &Assessment) -> bool {
    let lacks_all = ReportPart::ALL.iter().all(|part| assessment.missing.contains(part));
    assessment.verdict == Verdict::Vague || (assessment.verdict != Verdict::Clear && lacks_all)
}

/// What a workflow has set.
pub struct Setup {
    /// The account that writes our comment.
    pub login: String,
    /// The label of an issue that waits for answers.
    pub label: String,
    pub ready_label: String,
    /// Whether an issue that needs no questions gets the ready label.
    pub labels_passed: bool,
    pub has_model: bool,
    /// A request with no text, which holds what is known of the repository.
    pub repository: Request,
}

names! {
    /// Where an issue stands.
    pub enum IssueStatus {
        /// It is none of our business.
        Ignored = "ignored",
        /// It never needed questions.
        Passed = "passed",
        /// It waits for answers.
        Asking = "asking",
        /// It got questions, and work can now start.
        Ready = "ready",
        /// It got questions, and they were called off.
        Cancelled = "cancelled",
    }
}

pub enum Change {
    PostComment { body: String },
    EditComment { id: u64, body: String },
    DeleteComment { id: u64 },
    AddLabel { name: String },
    RemoveLabel { name: String },
}

pub struct Plan {
    pub status: IssueStatus,
    /// Whether the issue didn't show this status before, so that a workflow can act on it once.
    pub changed: bool,
    pub brief: Option<String>,
    /// To be made in this order.
    pub changes: Vec<Change>,
}

impl Plan {
    pub const IGNORE: Self =
        Self { status: IssueStatus::Ignored, changed: false, brief: None, changes: Vec::new() };
}

pub enum Next {
    /// Add the model's reply to the replies, and plan again.
    Call(ModelCall),
    Apply(Plan),
}

pub struct Planner {
    engine: Engine,
    setup: Setup,
}

impl Planner {
    pub fn new(mut config: Config, setup: Setup) -> Result<Self> {
        // People also talk to each other on an issue, and that must not use up their chances to answer.
        config.max_rounds = u32::MAX;
        (config.stages.clarify.max_rounds, config.stages.clarify.max_iterations) = (None, None);
        Ok(Self { engine: Engine::new(config)?, setup })
    }

    pub fn plan(&self, trigger: &Trigger, thread: &Thread, replies: &ModelReplies) -> Result<Next> {
        match self.plan_or_halt(trigger, thread, replies) {
            Ok(plan) => Ok(Next::Apply(plan)),
            Err(Halt::Call(call)) => Ok(Next::Call(call)),
            Err(Halt::Error(error)) => Err(error),
        }
    }

    fn plan_or_halt(
        &self,
        trigger: &Trigger,
        thread: &Thread,
        replies: &ModelReplies,
    ) -> Result<Plan, Halt> {
        let issue = &thread.issue;
        let mut own = thread.own_comments(&self.setup.login);
        let shown = own.next();
        if !issue.is_open_request() || (shown.is_none() && !trigger.may_start(thread)) {
            return Ok(Plan::IGNORE);
        }
        let request = issue.request(&self.setup.repository);
        let asks = needs_questions(&self.engine.assess(&request)?);
        if shown.is_none() && !asks {
            return self.pass(trigger, issue, &request);
        }

        let earlier = shown.map(|shown| Memo::read(shown.text())).unwrap_or_default();
        let answers = shown.map(|shown| thread.answers_after(shown)).unwrap_or_default();
        let replay = Replay::new(&self.engine, self.setup.has_model, &earlier, replies);
        let (step, memo) = replay.run(request, asks, &answers)?;
        let status = replay::status(&step);
        let body = comment::write(&step, memo)?;

        let mut changes = Vec::from_iter(match shown {
            None => Some(Change::PostComment { body }),
            Some(shown) => {
                (shown.text() != body).then_some(Change::EditComment { id: shown.id, body })
            }
        });
        // Two runs at once may both have posted. The first comment stays.
        changes.extend(own.map(|extra| Change::DeleteComment { id: extra.id }));
        let changed = earlier.status != Some(status);
        // Once the comment shows the end, no later run sets labels, so they go before it.
        let place = if status == IssueStatus::Asking { changes.len() } else { 0 };
        changes.splice(place..place, self.relabel(issue, status, changed));
        Ok(Plan { status, changed, brief: replay::brief(&step).map(str::to_owned), changes })
    }

    fn pass(&self, trigger: &Trigger, issue: &Issue, request: &Request) -> Result<Plan, Halt> {
        let Setup { ready_label, labels_passed, .. } = &self.setup;
        let labels = *labels_passed && !trigger.is_comment() && !issue.has_label(ready_label);
        Ok(Plan {
            status: IssueStatus::Passed,
            changed: if *labels_passed { labels } else { trigger.is_opening() },
            brief: Some(self.engine.refine(request, &Default::default())?.markdown),
            changes: Vec::from_iter(labels.then(|| Change::AddLabel { name: ready_label.clone() })),
        })
    }

    /// After the end the labels are set only once, since people then use them for their own work.
    fn relabel(&self, issue: &Issue, status: IssueStatus, changed: bool) -> Vec<Change> {
        let Setup { label, ready_label, .. } = &self.setup;
        let (wanted, unwanted) = match status {
            IssueStatus::Asking => (Some(label), vec![ready_label]),
            _ if !changed => return Vec::new(),
            IssueStatus::Ready => (Some(ready_label), vec![label]),
            _ => (None, vec![ready_label, label]),
        };
        let added = wanted.filter(|name| !issue.has_label(name));
        let removed = unwanted.into_iter().filter(|name| changed && issue.has_label(name));
        let added = added.map(|name| Change::AddLabel { name: name.clone() });
        added
            .into_iter()
            .chain(removed.map(|name| Change::RemoveLabel { name: name.clone() }))
            .collect()
    }
}
