//! Tells when a request's prose is not English, which the rules and the model can't judge.

use super::Reading;
use crate::text::{Class, Shape};

/// The end of the Latin letters in Unicode, apart from those for Vietnamese.
const LAST_LATIN: char = '\u{24f}';

pub(super) fn is_english(reading: &Reading) -> bool {
    let (mut english, mut foreign) = (0, 0);
    for (index, token) in reading.tokens.iter().enumerate() {
        let word = token.text(reading.source(index));
        if matches!(
            token.shape,
            Shape::Block | Shape::Code | Shape::Quote | Shape::Url | Shape::Path
        ) {
            continue;
        } else if token.is(Class::Foreign) {
            foreign += 3;
        } else if !token.class.is_empty() {
            // Developers everywhere borrow "bug" and "commit", but not "the" and "of".
            english += if token
                .is(Class::Function | Class::Determiner | Class::Pronoun | Class::Pointer)
            {
                3
            } else {
                1
            };
        } else if !word.is_ascii() {
            let letters = word.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
            foreign += letters.map(|letter| if letter > LAST_LATIN { 2 } else { 1 }).sum::<usize>();
        }
    }
    foreign < 3 || foreign <= english
}
