//! A step's environment, its event and its outputs.

use std::fs::OpenOptions;
use std::io::Write;
use std::path::Path;

use clarigate::github::{Plan, Trigger};

use crate::error::{Error, Result};
use crate::input::Input;

pub const TOKEN: &str = "GITHUB_TOKEN";

pub fn variable(name: &str) -> Result<String> {
    let value = std::env::var(name).ok().filter(|value| !value.is_empty());
    value.ok_or_else(|| Error::new("invalid_argument", format!("{name} is not set")))
}

/// `None` for an event that is not about an issue.
pub fn trigger() -> Result<Option<Trigger>> {
    if !matches!(&*variable("GITHUB_EVENT_NAME")?, "issues" | "issue_comment") {
        return Ok(None);
    }
    let path = variable("GITHUB_EVENT_PATH")?;
    let payload = Input::open(Path::new(&path))?.text()?;
    serde_json::from_str(&payload).map_err(|error| Error::new("invalid_argument", error).at(path))
}

pub fn write_outputs(plan: &Plan) -> Result<()> {
    let Ok(path) = variable("GITHUB_OUTPUT") else { return Ok(()) };
    let brief = plan.brief.as_deref().unwrap_or_default().trim_end();
    // A brief that held the delimiter could set outputs of its own.
    let end = (0_u64..).map(|n| format!("END_OF_BRIEF_{n}")).find(|end| !brief.contains(end));
    let (status, changed, end) = (plan.status, plan.changed, end.unwrap_or_default());
    let outputs = format!("status={status}\nchanged={changed}\nbrief<<{end}\n{brief}\n{end}\n");
    let file = OpenOptions::new().create(true).append(true).open(&path);
    let written = file.and_then(|mut file| file.write_all(outputs.as_bytes()));
    written.map_err(|error| Error::from(error).at(path))
}
