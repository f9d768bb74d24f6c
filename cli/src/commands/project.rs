//! `clarigate project`: the facts that questions, prompts and briefs are given about the repository.

use crate::args::Project;
use crate::error::{Error, Exit, Result};
use crate::git::Repository;
use crate::output;

pub fn run(args: &Project) -> Result<Exit> {
    let cause = "git lists no repository here, or one with too many files";
    let missing = || Error::new("invalid_argument", cause).at(args.folder.display());
    let project = Repository::around(&args.folder).ok_or_else(missing)?.project()?;
    match args.json {
        true => output::json(&project)?,
        false => output::print(output::printable(&project.to_string()))?,
    }
    Ok(Exit::Success)
}
