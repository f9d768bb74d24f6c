//! Tells a project's languages from the endings of its files.

use std::cmp::Reverse;

use super::file;
use crate::text;

/// Enough files to tell shares by. A larger repository is sampled evenly.
const SAMPLE: usize = 2000;
/// A language with fewer than one source file in this many is a stray script.
const RAREST: usize = 20;
const MOST: usize = 5;

fn endings() -> impl Iterator<Item = (&'static str, &'static str)> {
    text::entries(include_str!("../../data/languages.txt"))
}

/// The commonest first.
pub(super) fn main(paths: &[String]) -> Vec<String> {
    let endings: Vec<_> = endings().collect();
    let mut counts: Vec<(&str, usize)> = Vec::new();
    // An odd step doesn't fall in with files that come in pairs, such as source and header.
    for path in paths.iter().step_by((paths.len() / SAMPLE) | 1) {
        let (folder, name) = file::split(path);
        let extension = file::extension(name);
        let found = endings.iter().find(|(_, ending)| *ending == extension);
        let Some(&(language, _)) = found.filter(|_| !file::is_foreign(folder)) else { continue };
        match counts.iter_mut().find(|(counted, _)| *counted == language) {
            Some((_, count)) => *count += 1,
            None => counts.push((language, 1)),
        }
    }
    let total: usize = counts.iter().map(|(_, count)| count).sum();
    counts.retain(|(_, count)| count * RAREST >= total);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.iter().take(MOST).map(|(language, _)| (*language).to_owned()).collect()
}

/// Whether a file is source or a page's component.
pub(super) fn is_code(name: &str) -> bool {
    let extension = file::extension(name);
    matches!(extension, "vue" | "svelte") || endings().any(|(_, ending)| ending == extension)
}
