//! A scope with no end: "clean up the codebase", "filters, sorting and so on".

use super::{Hit, Reading};
use crate::text::Class;
use crate::types::{Gap, Rule};

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    // "Everywhere" is a definite scope for an exact change, such as a rename.
    let whole = || {
        reading.find(Class::Whole).filter(|_| !reading.has(Class::Exact) && reading.anchors == 0)
    };
    Some(Hit {
        rule: Rule::OpenScope,
        gap: Gap::Boundary,
        tokens: reading.find(Class::Trailing).or_else(whole)?,
        fault: "leaves open how far the work goes",
        suggestion: "List what is included, or say what to leave alone.",
    })
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in
            [("clean up the codebase", "codebase"), ("add filters, sorting and so on", "and so on")]
        {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in ["rename uid to user_id everywhere", "add filters and sorting"] {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
