//! `clarigate list`: the saved conversations, newest first.

use std::cmp::Reverse;

use clarigate::View;

use crate::args::List;
use crate::conversation::{needs_model, now};
use crate::error::{Exit, Result};
use crate::output::{self, BOLD, DIM};
use crate::store::{Stage, Store};
use crate::underline::shorten;

pub fn run(args: &List) -> Result<Exit> {
    let stage = if args.finished { Stage::Finished } else { Stage::Waiting };
    let mut views = Vec::new();
    for state in Store::open()?.list(stage)? {
        match state.and_then(|state| Ok(state.view()?)) {
            Ok(view) => views.push(view),
            Err(error) => output::warn(&error.to_string()),
        }
    }
    views.sort_by_key(|view| Reverse(view.started_at));

    if args.json {
        output::json(&views)?;
    } else if views.is_empty() {
        output::say(format_args!(
            "No conversation is {}.",
            if args.finished { "finished" } else { "waiting" }
        ));
    } else {
        output::print(format_args!(
            "{DIM}{:15}{:13}{:13}REQUEST{DIM:#}",
            "ID", "STARTED", "STATUS"
        ))?;
        views.iter().try_for_each(|view| output::print(row(view, now())))?;
    }
    Ok(Exit::Success)
}

fn row(view: &View, now: u64) -> String {
    let status = match &view.outcome {
        Some(outcome) => outcome.r#type.to_string(),
        None if needs_model(view.status) => "needs model".to_owned(),
        None if view.deadline.is_some_and(|deadline| deadline <= now) => "overdue".to_owned(),
        None if view.questions.is_empty() => view.status.to_string(),
        None => format!("{} to answer", view.questions.len()),
    };
    let id = output::one_line(&view.id);
    let started = ago(now.saturating_sub(view.started_at));
    let request = view.title.as_ref().unwrap_or(&view.request);
    let request = shorten(request, output::width().saturating_sub(41).max(20));
    format!("{BOLD}{id:14}{BOLD:#} {started:13}{status:13}{request}")
}

fn ago(milliseconds: u64) -> String {
    match milliseconds / 60_000 {
        0 => "just now".to_owned(),
        minutes @ ..60 => format!("{minutes} min ago"),
        minutes @ ..2880 => format!("{} h ago", minutes / 60),
        minutes => format!("{} days ago", minutes / 1440),
    }
}
