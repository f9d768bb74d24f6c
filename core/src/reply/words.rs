//! The word lists in `data/replies.txt`. Only a faulty reply needs them, so they have no index.

const LISTS: &str = include_str!("../../data/replies.txt");

/// The words that are listed under a name.
pub(crate) fn listed(name: &str) -> impl Iterator<Item = &'static str> {
    let lines = LISTS.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(':'));
    lines.flat_map(str::split_whitespace)
}
