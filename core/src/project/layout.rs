//! What the paths show without any file being opened.

use std::collections::HashSet;

use super::file::{self, File, Kind};
use super::languages;

/// A monorepo may have thousands of manifests, and those nearest the root tell the most.
const MOST_OPENED: usize = 48;

#[derive(Default)]
pub(super) struct Layout<'a> {
    /// The files that tell something, those nearest the root first.
    pub files: Vec<File<'a>>,
    /// The files at the root, and the hidden folders there with those inside them.
    pub at_root: Vec<&'a str>,
    /// Whether a source file is named for signing in.
    pub has_sign_in: bool,
    signs: HashSet<(&'a str, &'a str)>,
}

impl<'a> Layout<'a> {
    pub fn new(paths: &'a [String]) -> Self {
        let mut layout = Self::default();
        let mut last_folder = "";
        for path in paths {
            let (folder, name) = file::split(path);
            let is_first = std::mem::replace(&mut last_folder, folder) != folder;
            if folder.is_empty() {
                layout.at_root.push(name);
            } else if is_first && folder.starts_with('.') {
                layout.at_root.push(folder);
            }
            if names_sign_in(name) || is_first && names_sign_in(file::split(folder).1) {
                layout.has_sign_in = layout.has_sign_in || is_source(folder, name);
            }
            match file::kind_of(folder, name).and_then(|kind| File::new(path, kind)) {
                Some(File { kind: Kind::Sign, .. }) => layout.signs.extend([(folder, name)]),
                found => layout.files.extend(found),
            }
        }
        layout.files.sort_by_key(File::depth);
        layout
    }

    pub fn wanted(&self) -> impl Iterator<Item = File<'a>> {
        self.files.iter().copied().filter(|file| file.kind != Kind::Guide).take(MOST_OPENED)
    }

    pub fn has(&self, folder: &str, name: &str) -> bool {
        self.signs.contains(&(folder, name))
    }

    /// The value for the name that is found nearest, in this folder or one above it.
    pub fn nearest<T: Copy>(&self, mut folder: &str, names: &[(&str, T)]) -> Option<T> {
        loop {
            let found = names.iter().find(|(name, _)| self.has(folder, name));
            if found.is_some() || folder.is_empty() {
                return found.map(|(_, value)| *value);
            }
            folder = file::split(folder).0;
        }
    }

    /// Of this folder and those above it, the one nearest the root that has such a file.
    pub fn outermost(&self, folder: &str, fits: fn(&str) -> bool) -> Option<&'a str> {
        let signs = self.signs.iter().filter(|(_, name)| fits(name));
        signs.map(|(own, _)| *own).filter(|own| is_within(folder, own)).min()
    }
}

pub(super) fn is_within(folder: &str, outer: &str) -> bool {
    let rest = folder.strip_prefix(outer);
    outer.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// As in `LoginForm.tsx`, `login_controller.rb` and the folder `sign-in`.
fn names_sign_in(name: &str) -> bool {
    ["login", "signin", "sign-in", "sign_in"].iter().any(|word| {
        name.split_at_checked(word.len()).is_some_and(|(start, rest)| {
            start.eq_ignore_ascii_case(word) && !rest.starts_with(|c: char| c.is_ascii_lowercase())
        })
    })
}

fn is_source(folder: &str, name: &str) -> bool {
    languages::is_code(name) && !file::is_foreign(folder) && !file::is_for_tests(folder)
}
