//! The files of the repository that the command runs in.

use std::process::Command;

use clarigate::limits::PATHS_BYTES;

/// The tracked files, from the repository's root. None outside a repository, without git, or past the limit.
pub fn tracked_files() -> Vec<String> {
    // Otherwise a repository's own config can name a program for git to run.
    let listing = Command::new("git")
        .args(["-c", "core.fsmonitor=false", "ls-files", "-z", "--full-name", "--", ":/"])
        .output();
    match listing {
        Ok(listing) if listing.status.success() && listing.stdout.len() <= PATHS_BYTES => {
            names(&listing.stdout)
        }
        _ => Vec::new(),
    }
}

/// Leaves out names that aren't UTF-8, which no request can spell.
fn names(listing: &[u8]) -> Vec<String> {
    let names = listing.split(|&byte| byte == 0).filter_map(|name| std::str::from_utf8(name).ok());
    let mut names: Vec<_> = names.filter(|name| !name.is_empty()).map(str::to_owned).collect();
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
