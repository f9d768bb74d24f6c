//! Tells what can be checked from what is only wished for.

use super::words::{self, FactWord, Word};
use crate::text::Shape;

/// Whether a sentence of prose says what must hold.
pub(super) fn is_stated(sentence: &str, words: &[Word]) -> bool {
    let has = |key: &str| words.iter().any(|word| word.key == key);
    if words.first().is_some_and(|word| word.key == "given") && has("then") {
        return true;
    }
    let cues = [FactWord::Obligation, FactWord::Check]
        .into_iter()
        .filter_map(|cue| words::find(words, cue));
    let Some((start, end)) = cues.min() else { return false };
    // "Add a verify button" and "the email verify page" ask for no check.
    let is_noun = matches!(&*words[start].key, "verify" | "ensure")
        && words[..start]
            .last()
            .is_some_and(|word| word.runs_on && !word.is(FactWord::BeforeAVerb));
    let is_musing = words::find(&words[..end], FactWord::Musing).is_some();
    !is_noun && !is_musing && !sentence.ends_with(['?', ':']) && is_checkable(&words[end..])
}

/// Whether a statement that is offered as a criterion is one.
pub(super) fn is_offered(words: &[Word]) -> bool {
    let claim = words::find(words, FactWord::Obligation).map_or(0, |(_, end)| end);
    !is_declined(words) && is_checkable(&words[claim..])
}

/// "None" or "no idea".
pub(super) fn is_declined(words: &[Word]) -> bool {
    words::phrase(words, FactWord::Denial).is_some_and(|length| words.len() <= length + 2)
        || words::phrase(words, FactWord::Nothing).unwrap_or(0) == words.len()
}

/// "Be faster", "load quickly" and "just work" are not.
fn is_checkable(claim: &[Word]) -> bool {
    let has_quality = claim.iter().any(|word| word.is(FactWord::Quality));
    let content = claim
        .iter()
        .filter(|word| word.shape != Shape::Symbol)
        .filter(|word| !word.is(FactWord::Quality) && !word.is(FactWord::Filler));
    claim.iter().any(Word::is_concrete) || content.count() > usize::from(has_quality)
}
