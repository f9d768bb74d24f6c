//! Signs that a request is one turn of a conversation. None is a fault by itself, so they give no finding.

use super::Reading;
use crate::text::{Class, Shape, Token, hash_bytes};

const CONNECTIVES: [u32; 6] = [
    hash_bytes(b"so"),
    hash_bytes(b"and"),
    hash_bytes(b"but"),
    hash_bytes(b"also"),
    hash_bytes(b"now"),
    hash_bytes(b"then"),
];
/// Among this many first tokens, a pronoun has had little chance of an antecedent.
const OPENING: usize = 10;

/// Which of the signs a request shows.
pub(super) fn of(reading: &Reading) -> [bool; 7] {
    let tokens = &reading.tokens[..];
    [
        replies(tokens),
        tokens.first().is_some_and(|first| CONNECTIVES.contains(&first.hash)),
        breaks_off(tokens),
        picks_by_number(tokens),
        acts_on_pronoun(tokens),
        points(tokens),
        reading.has(Class::Earlier),
    ]
}

/// "Yes", "great,".
fn replies(tokens: &[Token]) -> bool {
    let [first, second, ..] = tokens else { return false };
    first.is(Class::Assent) || (first.is(Class::Quality) && second.shape.is_punctuation())
}

/// Ends where something was to follow: "but I'm getting", "this should be hidden:".
fn breaks_off(tokens: &[Token]) -> bool {
    let open = Class::Function | Class::Determiner | Class::Pointer | Class::Pronoun;
    let last = tokens.iter().rfind(|token| !token.ends_sentence());
    last.is_some_and(|last| last.shape == Shape::Colon || last.is(open))
}

/// "Do 1", "fix issue 3": a number that counts nothing.
fn picks_by_number(tokens: &[Token]) -> bool {
    tokens.windows(3).any(|run| {
        run[0].is((Class::VERB - Class::Exact) | Class::Label | Class::Failure)
            && run[1].shape == Shape::Number
            && run[1].end - run[1].start == 1
            && !run[2].is_content()
    })
}

/// "Move it", before anything is named in code.
fn acts_on_pronoun(tokens: &[Token]) -> bool {
    let opening = tokens.windows(2).take(OPENING);
    opening
        .take_while(|pair| !pair[0].shape.is_anchor())
        .any(|pair| pair[0].is(Class::VERB) && pair[1].is(Class::Pronoun))
}

/// "A test for this", with no colon to say what.
fn points(tokens: &[Token]) -> bool {
    let mut after_colons = tokens.windows(2).rev().take_while(|pair| pair[1].shape != Shape::Colon);
    after_colons.any(|pair| pair[0].is(Class::VERB | Class::Function) && pair[1].is(Class::Pointer))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count(text: &str) -> usize {
        let request = text.into();
        let cues = of(&Reading::new(&request, &crate::text::Lexicon::builtin()));
        cues.into_iter().filter(|present| *present).count()
    }

    #[test]
    fn each_sign_counts_once() {
        for text in [
            "great, add a retry",
            "also add a retry",
            "the upload stops and I'm getting",
            "implement 2 and 3",
            "move it to the footer",
            "add a test for this case",
            "upload the report again",
        ] {
            assert_eq!(count(text), 1, "{text}");
        }
    }

    #[test]
    fn near_misses_show_none() {
        for text in ["", "add 2 replicas", "open `menu` and move it left", "fix this: tax is lost"]
        {
            assert_eq!(count(text), 0, "{text}");
        }
    }
}
