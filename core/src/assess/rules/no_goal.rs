//! A thing is named, but not what to do with it: "update src/api.ts", "look at billing".

use super::{Hit, Reading};
use crate::text::{Class, Shape};
use crate::types::{Gap, Rule};

const MOST_CONTENT: usize = 2;

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    let goal = Class::Exact
        | Class::Add
        | Class::Fix
        | Class::Failure
        | Class::Speed
        | Class::Expectation
        | Class::Operation;
    let judged_elsewhere = Class::Quality | Class::Improve | Class::Tidy;
    if reading.has(goal | judged_elsewhere)
        || reading.has_evidence()
        || reading.figures > 0
        || (reading.content > MOST_CONTENT && !reading.only_names())
    {
        return None;
    }
    let first = reading.tokens.iter().position(|token| token.is_content())?;
    let last = reading.tokens.iter().rposition(|token| token.is_content())?;
    // Content in two places is a thing and what to do with it ("title in bold"), unless it is a list.
    let is_listed = |index: usize| {
        let token = &reading.tokens[index];
        token.is_content() || token.shape == Shape::Comma || reading.joins_clauses(index)
    };
    (first..last).all(is_listed).then_some(Hit {
        rule: Rule::NoGoal,
        gap: Gap::Outcome,
        tokens: first..last + 1,
        fault: "is named, but not what should change there",
        suggestion: "Say what should be different afterwards.",
    })
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [
            ("update src/api.ts", "src/api.ts"),
            ("please look at billing", "billing"),
            ("make changes in `a.py`, b.py and c.py", "`a.py`, b.py and c.py"),
        ] {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in ["delete src/api.ts", "update serde to 1.0.200", "title in bold"] {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
