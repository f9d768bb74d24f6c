//! Tells a request for an answer or an operation from a request for a change by its grammar.
//! "Why is it slow?" and "review this" are vague too, but an agent can start on them.

use super::Reading;
use crate::text::{Class, Shape, hash_bytes};

/// After one of these, an auxiliary states something: "we should", "there is".
const SUBJECTS: [u32; 5] = [
    hash_bytes(b"i"),
    hash_bytes(b"we"),
    hash_bytes(b"you"),
    hash_bytes(b"there"),
    hash_bytes(b"here"),
];

/// Whether some sentence is a question or asks for an explanation or an operation, and none asks for a change.
pub(super) fn only_inquires(reading: &Reading) -> bool {
    let changes = Class::VERB - Class::Explain - Class::Reading - Class::Operation;
    let asks = Class::Asking | Class::Auxiliary | Class::Explain | Class::Reading;
    let (mut inquires, mut opens, mut polite, mut asking) = (false, true, false, false);
    for (index, token) in reading.tokens.iter().enumerate() {
        // The question mark of "could you…?" is only manners.
        inquires |= token.shape == Shape::QuestionMark && !polite;
        polite = !token.ends_sentence() && (polite || token.is(Class::Polite));
        let is_auxiliary = token.is(Class::Auxiliary) && index > 0;
        // In "what can we do", "can we" asks for nothing to be done.
        asking = token.is(Class::Asking) || (asking && token.is(Class::Polite));
        let pleads = token.is(Class::Polite) && !asking;
        if token.shape.is_punctuation() || pleads || reading.joins_clauses(index) {
            opens = true;
        } else if is_auxiliary && SUBJECTS.contains(&reading.tokens[index - 1].hash) {
            continue;
        } else if (token.is(asks) || !token.is(Class::LEAD_IN)) && std::mem::take(&mut opens) {
            if token.is(changes) && !token.is(asks) {
                return false;
            }
            inquires |= token.is(Class::Operation) && takes_object(reading, index);
            // After "and", an auxiliary goes on with the same subject: "it hangs and is slow".
            inquires |= token.is(asks) && !(is_auxiliary && reading.joins_clauses(index - 1));
        }
    }
    inquires
}

/// Tells the verb of "push the branch" from the noun of "push notifications" or "the deploy is slow".
fn takes_object(reading: &Reading, verb: usize) -> bool {
    let object = Class::Determiner | Class::Pronoun | Class::Pointer | Class::Trailing;
    reading.tokens.get(verb + 1).is_some_and(|next| next.is(object) || next.shape.is_anchor())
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
            ("so the cache is per user, right?", true),
            ("can you check the retry logic", true),
            ("how can we make it faster", true),
            ("please restart the worker", true),
            ("run the tests and fix them", false),
            ("push notifications", false),
            ("can you add search?", false),
            ("could we have dark mode?", false),
            ("I think we should sort by date", false),
            ("there is a problem with the export", false),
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
