//! Tells a request for an answer from a request for a change by its grammar.
//! "Why is it slow?" and "review this" are vague too, but an agent can start on them.

use super::Reading;
use crate::text::Class;

/// Whether some sentence opens as a question or asks for an explanation, and none asks for a change.
pub(super) fn only_inquires(reading: &Reading) -> bool {
    let changes = Class::VERB - Class::Explain - Class::Reading - Class::Operation;
    let asks = Class::Asking | Class::Auxiliary | Class::Explain | Class::Reading;
    let (mut inquires, mut opens) = (false, true);
    for (index, token) in reading.tokens.iter().enumerate() {
        if token.shape.is_punctuation() || token.is(Class::Polite) || reading.joins_clauses(index) {
            opens = true;
        } else if (token.is(asks) || !token.is(Class::LEAD_IN)) && std::mem::take(&mut opens) {
            if token.is(changes) && !token.is(asks) {
                return false;
            }
            // After "and", an auxiliary goes on with the same subject: "it hangs and is slow".
            let continues =
                index > 0 && reading.joins_clauses(index - 1) && token.is(Class::Auxiliary);
            inquires |= token.is(asks) && !continues;
        }
    }
    inquires
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tells_questions_from_changes() {
        for (text, expected) in [
            ("why does this fail?", true),
            ("ok, is that set up right", true),
            ("please review the cache layer", true),
            ("can you add search?", false),
            ("review it and fix it", false),
            ("why is it slow? make it faster", false),
            ("the export is broken", false),
        ] {
            let request = text.into();
            assert_eq!(
                only_inquires(&Reading::new(&request, &crate::text::Lexicon::builtin())),
                expected,
                "{text}"
            );
        }
    }
}
