//! `clarigate hook`, which a coding agent runs on each prompt. It only ever adds context, and never blocks.

use std::io::ErrorKind;
use std::panic;
use std::path::Path;

use clarigate::{HookEvent, Transcript};

use crate::args::Settings;
use crate::error::{Error, Exit, Result};
use crate::git::Repository;
use crate::input::{self, Input};
use crate::{model, output};

/// No more of a transcript is read, so a long session costs no more than a short one.
const TRANSCRIPT_BYTES: u64 = 512 << 10;

pub fn run(settings: &Settings) -> Exit {
    // After exit 0, standard error goes only to the agent's debug log, so a fault of ours costs the user nothing.
    if let Ok(Err(error)) = panic::catch_unwind(|| add_context(settings)) {
        output::report(&error);
    }
    Exit::Success
}

fn add_context(settings: &Settings) -> Result<()> {
    let mut event = HookEvent::from_json(&Input::stdin().whole_text()?)
        .map_err(|error| Error::from(error).at("the JSON on standard input"))?;
    if std::env::var_os(model::CALL_VARIABLE).is_some() {
        return Ok(());
    }
    let path = event.transcript_path.as_deref().map(Path::new);
    let end = path.map(|path| input::end_of(path, TRANSCRIPT_BYTES));
    let transcript = match &end {
        Some(Ok(end)) if end.is_whole => Transcript::Whole(&end.text),
        Some(Ok(end)) => Transcript::End(&end.text),
        // Claude Code creates the file after the first prompt's hook has run.
        Some(Err(error)) if error.kind() == ErrorKind::NotFound => Transcript::Whole(""),
        _ => Transcript::Unreadable,
    };
    let gate = settings.gate()?;
    let mut said = gate.hook_output(&event, transcript)?;
    // Most prompts need no word, and must not wait for git.
    if said.is_some()
        && let Some(repository) =
            Repository::around(event.folder.as_deref().unwrap_or(".").as_ref())
    {
        repository.add_to(&mut event.prompt);
        said = gate.hook_output(&event, transcript)?;
    }
    said.map_or(Ok(()), |said| output::json(&said))
}
