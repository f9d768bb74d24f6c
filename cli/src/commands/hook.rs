//! `clarigate hook`, for Claude Code's UserPromptSubmit. It only ever adds context, and never blocks.

use std::path::{Path, PathBuf};

use clarigate::Request;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::args::Settings;
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::{model, output};

#[derive(Deserialize)]
struct Submission {
    prompt: String,
    source: Option<String>,
    transcript_path: Option<PathBuf>,
    attachments: Option<Vec<Value>>,
}

pub fn run(settings: &Settings) -> Exit {
    // After exit 0, standard error goes only to Claude Code's debug log, so a fault of ours costs the user nothing.
    if let Err(error) = add_context(settings) {
        output::report(&error);
    }
    Exit::Success
}

fn add_context(settings: &Settings) -> Result<()> {
    let submission: Submission = serde_json::from_str(&Input::stdin().whole_text()?)
        .map_err(|error| Error::new("invalid_argument", error).at("the JSON on standard input"))?;
    if std::env::var_os(model::CALL_VARIABLE).is_some() {
        return Ok(());
    }
    let mut request = Request::from(submission.prompt);
    request.source = submission.source;
    request.attachments = submission.attachments.iter().flatten().map(Value::to_string).collect();
    request.follow_up = submission.transcript_path.as_deref().is_some_and(has_assistant_turn);
    match settings.gate()?.hook_context(&request)? {
        Some(context) => output::json(
            &json!({"hookSpecificOutput": {"hookEventName": "UserPromptSubmit", "additionalContext": context}}),
        ),
        None => Ok(()),
    }
}

/// Stops at the first, so a long session costs no more than a short one.
fn has_assistant_turn(transcript: &Path) -> bool {
    #[derive(Deserialize)]
    struct Entry {
        r#type: String,
    }
    let Ok(mut input) = Input::open(transcript) else { return false };
    let lines = std::iter::from_fn(|| input.filled_line().ok().flatten());
    lines.filter_map(|line| line.text.ok()).any(|line| {
        serde_json::from_str::<Entry>(&line).is_ok_and(|entry| entry.r#type == "assistant")
    })
}
