//! A failure with no symptom: "login is broken", "fix the bug".

use super::{Hit, Reading};
use crate::text::{Class, Shape};
use crate::types::{Gap, Rule};

/// More content than this is a description of its own.
const MOST_CONTENT: usize = 6;

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    let described = reading.has_evidence()
        || (reading.has_shape(&[Shape::Quote, Shape::Code]) && !reading.only_names())
        || reading.has(Class::Condition | Class::Expectation | Class::Reproduction)
        || reading.figures > 0
        || reading.content > MOST_CONTENT;
    if described {
        return None;
    }
    let bare_fix =
        || reading.find(Class::Fix).filter(|_| reading.content <= 2 && !reading.has(Class::Speed));
    Some(Hit {
        rule: Rule::NoSymptom,
        gap: Gap::Symptom,
        tokens: reading.find(Class::Failure).or_else(bare_fix)?,
        fault: "doesn't say what goes wrong",
        suggestion: "Say what you did, what happened and what you expected, or paste the error.",
    })
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [
            ("login is broken", "broken"),
            ("export doesn't work", "doesn't work"),
            ("fix checkout", "fix"),
            ("fix `UserService`", "fix"),
        ] {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in
            ["login fails when the email has a plus sign", "fix #412", "export fails with a 500"]
        {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
