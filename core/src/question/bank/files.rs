//! Offers the repository's best matching files as the options of "which part?".

use std::cmp::Reverse;

use crate::text::word_list;
use crate::types::{Aim, Choice};

const MOST: usize = 4;
const MOST_LABEL_WORDS: usize = 5;

word_list! {
    enum PathPart in "questions/paths.txt" {
        Test = "test",
        Aside = "aside",
        Docs = "docs",
    }
}

/// In the order in which they are offered.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sort {
    Source,
    /// Docs, pictures and copies of other people's code are seldom the part that is meant.
    Aside,
    Test,
}

impl Sort {
    fn of(path: &str, lower: &str, aim: Aim) -> Self {
        let has = |list: PathPart| lower.split(['/', '\\', '.', '_', '-']).any(|it| list.has(it));
        // Java, C# and PHP have `CartTest.java`, with no mark before the word.
        let ends_in_test =
            |part: &str| ["Test", "Tests", "Spec"].iter().any(|it| part.ends_with(it));
        if has(PathPart::Test) || path.split(['/', '\\', '.']).any(ends_in_test) {
            Self::Test
        } else if has(PathPart::Aside) || (aim != Aim::Document && has(PathPart::Docs)) {
            Self::Aside
        } else {
            Self::Source
        }
    }
}

/// Two to four options, or none.
pub(super) fn options(paths: &[String], keywords: &[&str], aim: Aim) -> Vec<Choice> {
    let stems: Vec<_> = keywords.iter().filter_map(|word| stem(word)).collect();
    if stems.is_empty() {
        return Vec::new();
    }
    let mut best = Vec::with_capacity(MOST + 1);
    let mut lower = String::new();
    for path in paths {
        lower.clone_from(path);
        lower.make_ascii_lowercase();
        let score = score(path, &lower, &stems);
        if score == 0 {
            continue;
        }
        let mut key = (Sort::Source, Reverse(score), path.len(), path.as_str());
        // Most paths lose even as source files, which saves looking at their parts.
        if best.get(MOST - 1).is_some_and(|worst| key > *worst) || !is_label(path) {
            continue;
        }
        key.0 = Sort::of(path, &lower, aim);
        if let Err(at @ ..MOST) = best.binary_search(&key) {
            best.insert(at, key);
            best.truncate(MOST);
        }
    }
    // With no source to stand behind, tests would be offered as the part to change.
    let wants_tests = aim == Aim::Test || stems.iter().any(|stem| PathPart::Test.has(stem));
    if !wants_tests && best.first().is_some_and(|first| first.0 != Sort::Source) {
        best.retain(|(sort, ..)| *sort != Sort::Test);
    }
    let choice = |label: &str, description: &str| Choice {
        label: label.to_owned(),
        description: description.to_owned(),
        recommended: false,
    };
    let mut options: Vec<_> =
        best.iter().map(|(.., path)| choice(path, "Its path matches the request.")).collect();
    // One option is no choice, so a single match comes with its folder.
    if let [(.., path)] = best[..] {
        let Some(slash) = path.rfind(['/', '\\']) else { return Vec::new() };
        options.push(choice(&path[..=slash], "Other files in the same folder."));
    }
    options
}

fn stem(word: &str) -> Option<String> {
    let word = word.trim_matches(|c: char| !c.is_alphanumeric()).to_ascii_lowercase();
    let stem = word.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&word);
    (stem.len() > 2).then(|| stem.to_owned())
}

/// A word in the file's name counts for more than one in a folder's, and the whole name for most.
fn score(path: &str, lower: &str, stems: &[String]) -> usize {
    let of_stem = |stem: &String| {
        let name = lower.rfind(['/', '\\']).map_or(0, |slash| slash + 1);
        let places = lower.match_indices(stem.as_str()).filter_map(|(start, _)| {
            let end = start + stem.len();
            let end = end + usize::from(path[end..].starts_with('s'));
            let is_whole_name = start == name && path[end..].starts_with('.');
            let score = if is_whole_name {
                4
            } else if start >= name {
                3
            } else {
                2
            };
            (is_boundary(path, start) && is_boundary(path, end)).then_some(score)
        });
        places.max().unwrap_or(0)
    };
    stems.iter().filter(|stem| lower.contains(stem.as_str())).map(of_stem).sum()
}

/// Whether a word can start or end here, in snake, kebab or camel case.
fn is_boundary(path: &str, at: usize) -> bool {
    match (path[..at].chars().next_back(), path[at..].chars().next()) {
        (Some(before), Some(after)) if before.is_alphabetic() && after.is_alphabetic() => {
            after.is_uppercase()
                && path[at..].chars().take(2).chain([before]).any(char::is_lowercase)
        }
        _ => true,
    }
}

/// A reply lists its picks with commas.
fn is_label(path: &str) -> bool {
    !path.contains(|c: char| c == ',' || c.is_control())
        && path.split(' ').count() <= MOST_LABEL_WORDS
}
