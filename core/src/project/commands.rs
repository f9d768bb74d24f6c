//! Chooses among the commands that a project's files offer.

use super::layout::is_within;
use super::manifest::Manifest;

const MOST: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Check {
    Test,
    Lint,
}

/// Where a command comes from: what a team wrote down, or the tools of a stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Rules,
    Tasks,
    Npm,
    Python,
    Cargo,
    Go,
    Java,
    Ruby,
    Php,
    Dotnet,
}

pub(super) struct Command<'a> {
    pub source: Source,
    pub check: Check,
    pub folder: &'a str,
    pub line: String,
}

impl Check {
    /// Of the usual names for tasks, those that exist: one for tests, one for style and one for types.
    pub fn tasks(exists: impl Fn(&str) -> bool) -> impl Iterator<Item = (Self, &'static str)> {
        let usual: [(Self, &[&str]); 3] = [
            (Self::Test, &["test", "tests", "test:unit", "test-unit"]),
            (Self::Lint, &["lint:check", "lint"]),
            (Self::Lint, &["typecheck", "type-check", "check-types", "types:check"]),
        ];
        usual.into_iter().filter_map(move |(check, names)| {
            Some((check, names.iter().copied().find(|name| exists(name))?))
        })
    }
}

impl Command<'_> {
    /// Whether running this makes the other needless. A workspace's command covers its members,
    /// and what a team wrote down covers what its tools would suggest.
    fn covers(&self, other: &Self) -> bool {
        let is_above = self.folder != other.folder;
        is_within(other.folder, self.folder)
            && match (self.source, other.source) {
                (own, theirs) if own == theirs => is_above && own != Source::Go,
                (_, Source::Rules) => false,
                (own, _) => matches!(own, Source::Rules | Source::Tasks),
            }
    }

    /// The parentheses leave the shell at the root for the next command.
    fn as_run_from_root(&self) -> Option<String> {
        let Self { folder, line, .. } = self;
        let is_plain = folder.chars().all(|c| c.is_alphanumeric() || "/._-@".contains(c));
        match *folder {
            "" => Some(line.clone()),
            _ => (is_plain && !folder.starts_with('-')).then(|| format!("(cd {folder} && {line})")),
        }
    }
}

pub(super) fn best(check: Check, manifests: &[Manifest]) -> Vec<String> {
    let offered = manifests.iter().flat_map(|manifest| &manifest.commands);
    let offered: Vec<_> = offered.filter(|command| command.check == check).collect();
    let needed =
        offered.iter().filter(|command| !offered.iter().any(|other| other.covers(command)));
    let mut lines = Vec::new();
    for line in needed.filter_map(|command| command.as_run_from_root()) {
        if lines.len() < MOST && !lines.contains(&line) {
            lines.push(line);
        }
    }
    lines
}
