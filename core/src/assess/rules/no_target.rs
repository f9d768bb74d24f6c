//! Nothing says which part is meant: "the app is slow".

use super::{Hit, Reading};
use crate::text::Class;
use crate::types::{Gap, Rule};

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    Some(Hit {
        rule: Rule::NoTarget,
        gap: Gap::Target,
        tokens: reading.find(Class::Generic).filter(|_| reading.content == 0)?,
        fault: "doesn't say which part is meant",
        suggestion: "Name the page, file, command or endpoint.",
    })
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [("the app is slow", "app"), ("improve the UI", "UI")] {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in ["the checkout page is slow", "make it faster"] {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
