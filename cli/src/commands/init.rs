//! `clarigate init`: adds the hook to a coding agent's settings, or takes it out.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use clarigate::{CodingAgent, HookSetting};

use crate::agent_settings::{AgentSettings, HOOK_COMMAND};
use crate::args::Init;
use crate::error::{Error, Exit, Result};
use crate::output;

pub fn run(args: &Init) -> Result<Exit> {
    let setting = args.agent.hook_setting(HOOK_COMMAND);
    let path = folder(&setting, args.user)?.join(setting.file);
    let done = change(args, &setting, &path).map_err(|error| error.at(path.display()))?;
    output::say(output::printable(&format!("{done} {}.", path.display())));
    if !args.undo && !args.dry_run {
        say_what_is_left(args.agent);
    }
    Ok(Exit::Success)
}

/// Gives the words for what was done, which the file's name is to follow.
fn change(args: &Init, setting: &HookSetting, path: &Path) -> Result<&'static str> {
    let settings = AgentSettings::parse(&read(path)?, setting)?;
    let (done, planned) = match (args.undo, settings.has_hook()) {
        (false, true) => return Ok("The hook is already in"),
        (true, false) => return Ok("The hook is not in"),
        (false, false) => {
            settings.add_hook()?;
            ("Added the hook to", "Would add the hook to")
        }
        (true, true) => {
            settings.remove_hook();
            ("Took the hook out of", "Would take the hook out of")
        }
    };
    if args.dry_run {
        output::print(output::printable(settings.text().trim_end()))?;
        return Ok(planned);
    }
    match settings.is_empty() && !path.is_symlink() {
        true => fs::remove_file(path)?,
        false => replace(path, &settings.text())?,
    }
    Ok(done)
}

fn folder(setting: &HookSetting, for_user: bool) -> Result<PathBuf> {
    if !for_user {
        return Ok(setting.project_folder.into());
    }
    let named = setting.user_folder_variable.and_then(env::var_os).filter(|it| !it.is_empty());
    let usual = || Some(dirs::home_dir()?.join(setting.user_folder));
    named.map(PathBuf::from).or_else(usual).ok_or_else(|| Error::new("io", "no home folder is set"))
}

/// Not through `Input`, which would change the line ends.
fn read(path: &Path) -> Result<String> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Err(error) if error.kind() == ErrorKind::InvalidData => {
            Err(Error::new("invalid_text", "it is not UTF-8, which agents read; save it as UTF-8"))
        }
        text => Ok(text?),
    }
}

/// Replaces the file at one stroke. It keeps its permissions, and a link to it stays a link.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let Ok(real) = path.canonicalize() else {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        return fs::write(path, text);
    };
    if real.metadata()?.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let temporary = real.with_extension(format!("{}.tmp", process::id()));
    // A copy has the permissions from the start, and settings may hold credentials.
    fs::copy(&real, &temporary)
        .and_then(|_| fs::write(&temporary, text))
        .and_then(|()| fs::rename(&temporary, &real))
        .inspect_err(|_| drop(fs::remove_file(&temporary)))
}

fn say_what_is_left(agent: CodingAgent) {
    let program = format!("clarigate{}", env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH").unwrap_or_default();
    let (passing, lasting): (Vec<_>, Vec<_>) = env::split_paths(&folders)
        .filter(|folder| folder.join(&program).is_file())
        .partition(|folder| is_in_python_environment(folder));
    if lasting.is_empty() {
        output::warn(match passing.is_empty() {
            true => "`clarigate` is not on the PATH, where the agent will look for it",
            false => {
                "`clarigate` is on the PATH only inside this Python environment, so the agent may not find it"
            }
        });
        output::say(
            "Install it for good with `uv tool install`, `pipx install` or `cargo install`.",
        );
    }
    if agent == CodingAgent::Codex {
        output::say("Codex runs a new hook once you have trusted it under /hooks.");
    }
}

/// Such a folder is on the PATH only for a while: `uvx` puts one there for a single run.
fn is_in_python_environment(folder: &Path) -> bool {
    folder.with_file_name("pyvenv.cfg").is_file()
}
