//! `clarigate github`: handles one event of a GitHub Actions workflow.

use std::path::Path;
use std::time::Duration;

use clarigate::Request;
use clarigate::github::{Change, ModelCall, ModelReplies, Next, Plan, Planner, Setup, Trigger};

use crate::args::Github;
use crate::error::{Error, Exit, Result};
use crate::git::Repository;
use crate::github::api::Api;
use crate::github::workflow;
use crate::model::{Call, Failure, Model};
use crate::output;

/// How often one run may bring the issue up to date while others keep changing it.
const PASSES: usize = 3;

pub fn run(args: &Github) -> Result<Exit> {
    if args.label.eq_ignore_ascii_case(&args.ready_label) {
        return Err(Error::new("invalid_argument", "--label and --ready-label must differ"));
    }
    let plan = match workflow::trigger()?.filter(Trigger::is_relevant) {
        Some(trigger) => Run::new(args, trigger)?.settle()?,
        None => Plan::IGNORE,
    };
    // A later step must not start work on a dry run.
    let plan = Plan { changed: plan.changed && !args.dry_run, ..plan };
    workflow::write_outputs(&plan)?;
    output::print(format_args!("Status: {}", plan.status))?;
    Ok(Exit::Success)
}

struct Run {
    trigger: Trigger,
    api: Api,
    login: String,
    planner: Planner,
    model: Option<Model>,
    replies: ModelReplies,
    is_dry: bool,
}

impl Run {
    fn new(args: &Github, trigger: Trigger) -> Result<Self> {
        let config = args.settings.read()?;
        let api = Api::for_issue(trigger.issue.number)?;
        let login = args.login.clone().map_or_else(|| api.login(), Ok)?;
        let mut repository = Request::default();
        if !args.no_git
            && let Some(checkout) = Repository::around(Path::new("."))
        {
            checkout.add_to(&mut repository);
        }
        let setup = Setup {
            login: login.clone(),
            label: args.label.clone(),
            ready_label: args.ready_label.clone(),
            labels_passed: args.label_passed,
            has_model: args.model.is_some(),
            repository,
        };
        // The model reads strangers' text, and has no use for the token.
        let model = args.model.clone().map(|model| model.without_variable(workflow::TOKEN));
        let (planner, replies) = (Planner::new(config, setup)?, ModelReplies::new());
        Ok(Self { trigger, api, login, planner, model, replies, is_dry: args.dry_run })
    }

    /// Reads the thread again after each change, which mends what a run at the same time overwrote.
    fn settle(mut self) -> Result<Plan> {
        let mut plan = self.plan()?;
        for _ in 0..PASSES {
            for change in &plan.changes {
                if !self.is_dry {
                    self.api.apply(change, &self.login)?;
                }
                output::print(described(change, self.is_dry))?;
            }
            if self.is_dry || plan.changes.is_empty() {
                break;
            }
            let next = self.plan()?;
            // A list of comments may lag behind a post, and a second post would be seen by all.
            if next.changes.iter().any(|change| matches!(change, Change::PostComment { .. })) {
                break;
            }
            plan = Plan {
                changed: next.changed || (plan.changed && plan.status == next.status),
                ..next
            };
        }
        Ok(plan)
    }

    fn plan(&mut self) -> Result<Plan> {
        let thread = self.api.thread()?;
        loop {
            match self.planner.plan(&self.trigger, &thread, &self.replies)? {
                Next::Apply(plan) => return Ok(plan),
                Next::Call(call) => {
                    let reply = self.model.as_ref().and_then(|model| reply_of(model, &call));
                    self.replies.insert(call.key, reply);
                }
            }
        }
    }
}

fn reply_of(model: &Model, call: &ModelCall) -> Option<String> {
    let reply = model.call(&Call {
        id: &call.key,
        prompt: &call.prompt,
        agent: None,
        repository: None,
        activity: "Waiting for the model",
        time_left: Duration::from_millis(call.timeout_ms),
    });
    let cause = match reply {
        Ok(text) => return Some(text),
        Err(Failure::TimedOut) => "The model did not reply in time.".to_owned(),
        Err(Failure::Lasting(cause) | Failure::Other(cause)) => cause,
    };
    let cause = clarigate::redact(&cause).map(|redaction| redaction.text).unwrap_or_default();
    // The runner takes `##[` anywhere in a line for a command.
    output::warn(&output::one_line(&cause).replace("##[", "## ["));
    None
}

fn described(change: &Change, is_dry: bool) -> String {
    let (action, body) = match change {
        Change::PostComment { body } => ("Post a comment".to_owned(), Some(body)),
        Change::EditComment { id, body } => (format!("Edit comment {id}"), Some(body)),
        Change::DeleteComment { id } => (format!("Delete comment {id}"), None),
        Change::AddLabel { name } => (format!("Add the label {name}"), None),
        Change::RemoveLabel { name } => (format!("Remove the label {name}"), None),
    };
    // The first line is the hidden one.
    let shown = body.filter(|_| is_dry).into_iter().flat_map(|body| body.lines().skip(1));
    output::printable(&shown.fold(action, |text, line| text + "\n│ " + line))
}
