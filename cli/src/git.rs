//! The git repository around a folder: its tracked files, and what they say about the project.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

use clarigate::limits::{PATHS_BYTES, PROJECT_FILE_BYTES};
use clarigate::{Project, Request};

pub struct Repository {
    /// With no link in it.
    root: PathBuf,
    paths: Vec<String>,
}

impl Repository {
    /// None outside a repository, without git, or past the limit on paths.
    pub fn around(folder: &Path) -> Option<Self> {
        let way_up = String::from_utf8(git(folder, &["rev-parse", "--show-cdup"])?).ok()?;
        let root = folder.join(way_up.trim_end());
        let listing = git(&root, &["ls-files", "-z"])?;
        let root = root.canonicalize().ok()?;
        (listing.len() <= PATHS_BYTES).then(|| Self { root, paths: names(&listing) })
    }

    pub fn project(&self) -> clarigate::Result<Project> {
        let wanted = clarigate::project_files(&self.paths)?.into_iter();
        let texts = wanted.filter_map(|path| self.text(&path).map(|text| (path, text)));
        clarigate::read_project(&self.paths, &texts.collect())
    }

    pub fn add_to(self, request: &mut Request) {
        request.project = self.project().ok();
        request.paths = self.paths;
    }

    /// No link is followed: it may lead out of the repository, or to an untracked file such as `.env`.
    fn text(&self, path: &str) -> Option<String> {
        let path = path.split('/').fold(self.root.clone(), |path, part| path.join(part));
        let own = path.canonicalize().ok().filter(|real| *real == path && real.is_file())?;
        let mut bytes = Vec::new();
        File::open(own).ok()?.take(PROJECT_FILE_BYTES as u64).read_to_end(&mut bytes).ok()?;
        Some(String::from_utf8_lossy(&bytes).into_owned())
    }
}

fn git(folder: &Path, args: &[&str]) -> Option<Vec<u8>> {
    let mut git = Command::new("git");
    // Otherwise a repository's own config can name a program for git to run.
    git.arg("-C").arg(folder).args(["-c", "core.fsmonitor=false"]).args(args);
    git.output().ok().filter(|output| output.status.success()).map(|output| output.stdout)
}

/// Leaves out names that aren't UTF-8, which no request can spell.
fn names(listing: &[u8]) -> Vec<String> {
    let is_whole = |name: &&str| !name.is_empty() && !name.contains(char::REPLACEMENT_CHARACTER);
    let mut names: Vec<_> = match std::str::from_utf8(listing) {
        Ok(listing) => listing.split_terminator('\0').map(str::to_owned).collect(),
        Err(_) => String::from_utf8_lossy(listing)
            .split('\0')
            .filter(is_whole)
            .map(str::to_owned)
            .collect(),
    };
    // A file in conflict is listed once for each side.
    names.dedup();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_readable_name_comes_once() {
        assert_eq!(names(b"a b.ts\0\xff.ts\0c.ts\0c.ts\0"), ["a b.ts", "c.ts"]);
    }
}
