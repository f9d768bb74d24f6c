//! Conversations on disk, one file each, readable only by their owner.

mod files;
mod saving;

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::{fs, io};

use clarigate::{State, Step};

use crate::error::{Error, Result};
use crate::input::Input;
use crate::output;

const FOLDER_VARIABLE: &str = "CLARIGATE_STATE_DIR";

/// A conversation waits until its outcome has been handed over, so a lost brief can be had again.
#[derive(Clone, Copy)]
pub enum Stage {
    Waiting,
    Finished,
}

pub struct Store {
    folder: PathBuf,
    holds_lock: Cell<bool>,
}

impl Store {
    pub fn open() -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let usual = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("clarigate"));
        let folder = variable(FOLDER_VARIABLE).map(PathBuf::from).or_else(usual);
        let missing = || Error::new("io", format_args!("no home folder; set {FOLDER_VARIABLE}"));
        let store = Self { folder: folder.ok_or_else(missing)?, holds_lock: Cell::new(false) };
        if store.is_mid_change() {
            // Taking the lock completes the change. A folder that can't be written can still be read.
            store.locked(|| Ok(())).unwrap_or_else(|error| output::warn(&error.to_string()));
        }
        Ok(store)
    }

    /// An id that is short enough to type, and not taken.
    pub fn new_id(&self, prefix: &str) -> Result<String> {
        loop {
            let id = random_id(prefix)?;
            if self.find(&id).is_none() {
                return Ok(id);
            }
        }
    }

    pub fn load(&self, id: &str) -> Result<State> {
        let unknown = format!("no conversation has the id `{id}`; see `clarigate list`");
        read(&self.find(id).ok_or_else(|| Error::new("not_found", unknown))?)
    }

    /// Every conversation on a stage, or why it can't be read.
    pub fn list(&self, stage: Stage) -> Result<Vec<Result<State>>> {
        let folder = self.folder_of(stage);
        let entries = match fs::read_dir(&folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries.map_err(|error| Error::from(error).at(folder.display()))?,
        };
        let paths = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        let states = paths.iter().filter(|path| path.extension() == Some("json".as_ref()));
        Ok(states.map(|path| read(path)).collect())
    }

    /// Takes the next step from what is on disk now, so two terminals lose neither's answers.
    pub fn update(&self, id: &str, next: impl FnOnce(&State) -> Result<Step>) -> Result<Step> {
        self.locked(|| {
            let state = self.load(id)?;
            let step = next(&state)?;
            if step.state.revision() != state.revision() {
                self.save(&step)?;
            }
            Ok(step)
        })
    }

    /// Where the file to fill in is kept, for a conversation that exists.
    pub fn answers_path(&self, id: &str) -> PathBuf {
        self.folder.join("answers").join(format!("{id}.txt"))
    }

    fn audit_path(&self, id: &str) -> PathBuf {
        self.folder.join("audit").join(format!("{id}.jsonl"))
    }

    fn find(&self, id: &str) -> Option<PathBuf> {
        let paths = [Stage::Waiting, Stage::Finished].map(|stage| self.path(stage, id));
        // An id is a file's name, never a path.
        let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        paths.into_iter().find(|path| plain && path.exists())
    }

    fn path(&self, stage: Stage, id: &str) -> PathBuf {
        self.folder_of(stage).join(format!("{id}.json"))
    }

    fn folder_of(&self, stage: Stage) -> PathBuf {
        self.folder.join(match stage {
            Stage::Waiting => "waiting",
            Stage::Finished => "finished",
        })
    }

    fn cannot_save(&self, error: io::Error) -> Error {
        let folder = self.folder.display();
        let advice = format!("set {FOLDER_VARIABLE} to use another folder");
        Error::new("io", format_args!("can't save the conversation in {folder}: {error}; {advice}"))
    }
}

pub fn random_id(prefix: &str) -> Result<String> {
    Ok(format!("{prefix}{:08x}", getrandom::u32().map_err(|error| Error::new("io", error))?))
}

fn read(path: &Path) -> Result<State> {
    let text = Input::open(path)?.text()?;
    let state = State::from_json(&text).map_err(|error| Error::from(error).at(path.display()))?;
    // Saving goes by the id inside, so a renamed copy would overwrite its original.
    if path.file_stem() != Some(state.id().as_ref()) {
        let cause = format!("it holds the conversation `{}`, and must have that name", state.id());
        return Err(Error::new("invalid_state", cause).at(path.display()));
    }
    Ok(state)
}
