//! Tells the numbered steps of a bug report from answers by number.
//!
//! In "Steps: 1. Open Import 2. Upload a file", the second step is no answer to question 2.

use std::ops::Range;

/// The comment with bullets for the numbers of each list of steps. Such a list stands under a
/// line that speaks of steps, or counts further than the questions do.
pub(super) fn bulleted(comment: &str, questions: usize) -> String {
    let mut lines: Vec<_> = comment.lines().map(str::to_owned).collect();
    let mut is_announced = false;
    for at in 0..lines.len() {
        let items = list(&lines[at..]);
        if items.len() > 1 && (is_announced || items.len() > questions) {
            for (offset, number) in items {
                lines[at + offset].replace_range(number, "-");
            }
        }
        if !lines[at].trim().is_empty() {
            let line = lines[at].to_lowercase();
            is_announced = line.contains("steps") || line.contains("repro");
        }
    }
    lines.join("\n")
}

/// If the first line starts a list from 1, the line and the place of each of its numbers.
fn list(lines: &[String]) -> Vec<(usize, Range<usize>)> {
    let indent_of = |line: &str| line.len() - line.trim_start().len();
    let (indent, mut items) = (indent_of(&lines[0]), Vec::new());
    for (at, line) in lines.iter().enumerate() {
        let number = (items.len() + 1).to_string();
        let rest = line.trim_start().strip_prefix(&number).unwrap_or_default();
        if indent_of(line) == indent && (rest.starts_with(". ") || rest.starts_with(") ")) {
            items.push((at, indent..indent + number.len() + 1));
        } else if items.is_empty() || (indent_of(line) <= indent && !line.trim().is_empty()) {
            break;
        }
    }
    items
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_lose_their_numbers_and_answers_keep_theirs() {
        for (comment, read) in [
            ("To reproduce:\n\n1. Open\n2. Save", "To reproduce:\n\n- Open\n- Save"),
            ("1) Open\n   it\n\n2) Edit\n3) Save", "- Open\n   it\n\n- Edit\n- Save"),
            ("1. Steps:\n  1. Open\n  2. Save\n2. b", "1. Steps:\n  - Open\n  - Save\n2. b"),
            ("Answers:\n1. the cart\n2. b", "Answers:\n1. the cart\n2. b"),
            ("1. no steps, it is random\n2. b", "1. no steps, it is random\n2. b"),
        ] {
            assert_eq!(bulleted(comment, 2), read);
        }
    }
}
