//! Saves a step's state and its audit entries as one change.
//!
//! They go to two files, so the whole change is first written to a journal. If the run is killed
//! after that, the next one carries the journal out again. If it is killed before, nothing changed.

use std::path::Path;
use std::{fs, io};

use clarigate::Step;
use serde::{Deserialize, Serialize};

use super::{Stage, Store, files};
use crate::error::{Error, Result};

const LOCK: &str = "lock";
const JOURNAL: &str = "journal";
/// Only the lock's holder writes, so one name will do, and a kill leaves at most this file.
const TEMPORARY: &str = "temporary";

/// Carrying it out twice does the same as once.
#[derive(Serialize, Deserialize)]
struct Change {
    id: String,
    state: String,
    is_finished: bool,
    audit_offset: u64,
    audit_lines: String,
}

impl Store {
    pub fn save(&self, step: &Step) -> Result<()> {
        self.locked(|| self.save_change(step).map_err(|error| self.cannot_save(error)))
    }

    /// Replaces a file in the store's folder at one stroke.
    pub fn write(&self, path: &Path, content: &str) -> Result<()> {
        let at_path = |error| Error::from(error).at(path.display());
        self.locked(|| self.replace(path, content).map_err(at_path))
    }

    /// Keeps other runs from saving during the work, which may itself save.
    pub fn locked<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        if self.holds_lock.get() {
            return work();
        }
        let cannot_save = |error| self.cannot_save(error);
        let mut lock =
            fd_lock::RwLock::new(files::open(&self.folder.join(LOCK)).map_err(cannot_save)?);
        let _held = lock.write().map_err(cannot_save)?;
        self.recover().map_err(cannot_save)?;
        self.holds_lock.set(true);
        let result = work();
        self.holds_lock.set(false);
        result
    }

    /// Whether a run is saving, or was killed while it did.
    pub(super) fn is_mid_change(&self) -> bool {
        [JOURNAL, TEMPORARY].iter().any(|name| self.folder.join(name).exists())
    }

    fn recover(&self) -> io::Result<()> {
        let [journal, temporary] = [JOURNAL, TEMPORARY].map(|name| self.folder.join(name));
        if temporary.exists() {
            fs::remove_file(temporary)?;
        }
        if journal.exists() {
            let damaged = |error| io::Error::other(format!("its `{JOURNAL}` is damaged: {error}"));
            self.carry_out(&serde_json::from_slice(&fs::read(journal)?).map_err(damaged)?)?;
        }
        Ok(())
    }

    fn save_change(&self, step: &Step) -> io::Result<()> {
        let id = step.state.id();
        let lines = step.audit.iter().map(|entry| Ok(serde_json::to_string(entry)? + "\n"));
        let change = Change {
            id: id.to_owned(),
            state: serde_json::to_string_pretty(&step.state)?,
            is_finished: step.outcome.is_some() && step.effect.is_none(),
            audit_offset: files::open(&self.audit_path(id))?.metadata()?.len(),
            audit_lines: lines.collect::<io::Result<_>>()?,
        };
        self.replace(&self.folder.join(JOURNAL), &serde_json::to_string(&change)?)?;
        self.carry_out(&change)
    }

    fn carry_out(&self, change: &Change) -> io::Result<()> {
        let id = &change.id;
        files::write_from(&self.audit_path(id), change.audit_offset, &change.audit_lines)?;
        let path = self.find(id).unwrap_or_else(|| self.path(Stage::Waiting, id));
        self.replace(&path, &change.state)?;
        if change.is_finished {
            files::rename(&path, &self.path(Stage::Finished, id))?;
        }
        fs::remove_file(self.folder.join(JOURNAL))
    }

    fn replace(&self, path: &Path, content: &str) -> io::Result<()> {
        let temporary = self.folder.join(TEMPORARY);
        files::write_from(&temporary, 0, content)?;
        files::rename(&temporary, path)
    }
}
