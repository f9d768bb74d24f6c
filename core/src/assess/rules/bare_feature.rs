//! A feature's name and no more: "add payments".

use super::{Hit, Reading};
use crate::text::{Class, Shape};
use crate::types::{Gap, Rule};

const MOST_CONTENT: usize = 3;

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    let specified = reading.has_evidence()
        || reading.has_shape(&[
            Shape::Flag,
            Shape::Code,
            Shape::Quote,
            Shape::Path,
            Shape::Endpoint,
        ])
        || reading.has(Class::Condition)
        || reading.figures > 0
        || reading.content > MOST_CONTENT;
    let clause = reading.clause(reading.find(Class::Add).filter(|_| !specified)?.end);
    let mut named = clause.filter(|&index| reading.tokens[index].is_content());
    let first = named.next()?;
    Some(Hit {
        rule: Rule::BareFeature,
        gap: if reading.has(Class::Test | Class::Docs) { Gap::Boundary } else { Gap::Choice },
        tokens: first..named.next_back().unwrap_or(first) + 1,
        fault: "is only a name, and could be done in very different ways",
        suggestion: "Say what it should do, for whom, and what it should be built on.",
    })
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in
            [("add payments", "payments"), ("Please implement some rate limiting", "rate limiting")]
        {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in ["add a --json flag", "add a retry when the upload times out", "add 2 replicas"]
        {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
