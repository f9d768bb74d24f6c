//! Conversations on disk, one file each, readable only by their owner.

use std::fs::{self, DirBuilder, File, OpenOptions};
use std::io::{self, Write};
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use clarigate::{State, Step};

use crate::error::{Error, Result};
use crate::input::Input;

const FOLDER_VARIABLE: &str = "CLARIGATE_STATE_DIR";

/// A conversation waits until its outcome has been handed over, so a lost brief can be had again.
#[derive(Clone, Copy)]
pub enum Shelf {
    Waiting,
    Finished,
}

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub fn open() -> Result<Self> {
        let variable = |name| std::env::var_os(name).filter(|value| !value.is_empty());
        let usual = || Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("clarigate"));
        let folder = variable(FOLDER_VARIABLE).map(PathBuf::from).or_else(usual);
        let missing = || Error::new("io", format_args!("no home folder; set {FOLDER_VARIABLE}"));
        Ok(Self { folder: folder.ok_or_else(missing)? })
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

    /// Every conversation on a shelf, or why it can't be read.
    pub fn list(&self, shelf: Shelf) -> Result<Vec<Result<State>>> {
        let folder = self.shelf(shelf);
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
        let lock = append_to(&self.folder.join("lock"));
        let mut lock = fd_lock::RwLock::new(lock.map_err(|error| self.cannot_save(error))?);
        let _held = lock.write().map_err(|error| self.cannot_save(error))?;
        let state = self.load(id)?;
        let step = next(&state)?;
        if step.state.revision() != state.revision() {
            self.save(&step)?;
        }
        Ok(step)
    }

    pub fn save(&self, step: &Step) -> Result<()> {
        self.write(step).map_err(|error| self.cannot_save(error))
    }

    fn write(&self, step: &Step) -> io::Result<()> {
        let id = step.state.id();
        let path = self.find(id).unwrap_or_else(|| self.path(Shelf::Waiting, id));
        write_atomically(&path, &serde_json::to_vec_pretty(&step.state)?)?;
        if step.outcome.is_some() && step.effect.is_none() {
            let finished = self.path(Shelf::Finished, id);
            make_parent(&finished)?;
            fs::rename(path, finished)?;
        }

        let mut audit = append_to(&self.folder.join("audit").join(format!("{id}.jsonl")))?;
        for entry in &step.audit {
            audit.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?;
        }
        Ok(())
    }

    /// Where the file to fill in is kept, for a conversation that exists.
    pub fn answers_path(&self, id: &str) -> PathBuf {
        self.folder.join("answers").join(format!("{id}.txt"))
    }

    fn find(&self, id: &str) -> Option<PathBuf> {
        let paths = [Shelf::Waiting, Shelf::Finished].map(|shelf| self.path(shelf, id));
        // An id is a file's name, never a path.
        let plain = id.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
        paths.into_iter().find(|path| plain && path.exists())
    }

    fn path(&self, shelf: Shelf, id: &str) -> PathBuf {
        self.shelf(shelf).join(format!("{id}.json"))
    }

    fn shelf(&self, shelf: Shelf) -> PathBuf {
        self.folder.join(match shelf {
            Shelf::Waiting => "waiting",
            Shelf::Finished => "finished",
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

pub fn write_atomically(path: &Path, content: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(make_parent(path)?)?;
    file.write_all(content)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn make_parent(path: &Path) -> io::Result<&Path> {
    let parent = path.parent().unwrap_or(path);
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(parent)?;
    Ok(parent)
}

fn append_to(path: &Path) -> io::Result<File> {
    make_parent(path)?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    options.mode(0o600);
    options.create(true).read(true).append(true).open(path)
}
