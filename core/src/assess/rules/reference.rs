//! References with nothing to refer to: "do that again", "option 2", "see the screenshot".

use std::ops::Range;

use super::{Hit, Reading};
use crate::text::{Class, Shape};
use crate::types::{Gap, Rule};

pub(super) fn dangling(reading: &Reading) -> Option<Hit> {
    let leaning = reading.find(Class::Earlier).or_else(|| numbered_item(reading));
    let (tokens, fault) = match leaning {
        Some(tokens) => (tokens, "leans on an earlier conversation that is not here"),
        None => match nothing_follows(reading) {
            Some(tokens) => (tokens, "announces something that doesn't follow"),
            None => (
                first_pronoun(reading).or_else(|| unknown_thing(reading))?,
                "doesn't say what it refers to",
            ),
        },
    };
    let suggestion = "Name the thing, or paste what was said before.";
    Some(Hit { rule: Rule::DanglingReference, gap: Gap::Reference, tokens, fault, suggestion })
}

pub(super) fn missing_attachment(reading: &Reading) -> Option<Hit> {
    Some(Hit {
        rule: Rule::MissingAttachment,
        gap: Gap::Reference,
        tokens: reading.find(Class::Picture).filter(|_| !reading.has_shape(&[Shape::Url]))?,
        fault: "points at something that is not attached",
        suggestion: "Attach it, or say what it shows.",
    })
}

/// "Option 2" or "plan B", with no document or list for it to be in.
fn numbered_item(reading: &Reading) -> Option<Range<usize>> {
    if !reading.has(Class::Label)
        || reading.has_shape(&[Shape::Path, Shape::Url, Shape::Mention, Shape::Bullet])
    {
        return None;
    }
    let numbers = |index: usize| {
        reading.tokens[index].shape == Shape::Number
            || matches!(reading.text(&(index..index + 1)), "A" | "B" | "C" | "b" | "c")
    };
    let at = (1..reading.tokens.len())
        .find(|&index| reading.tokens[index - 1].is(Class::Label) && numbers(index))?;
    Some(at - 1..at + 1)
}

/// "The following", with next to nothing after it.
fn nothing_follows(reading: &Reading) -> Option<Range<usize>> {
    let tokens = reading.find(Class::Following).filter(|_| {
        !reading.has_evidence() && !reading.has_shape(&[Shape::Quote, Shape::Code, Shape::Colon])
    })?;
    (reading.tokens[tokens.end..].iter().filter(|token| token.is_content()).count() < 3)
        .then_some(tokens)
}

/// "Move this section": a verb's object is pointed at, and nothing in the text could be it.
fn unknown_thing(reading: &Reading) -> Option<Range<usize>> {
    if !reading.has(Class::Pointer) || reading.anchors > 0 {
        return None;
    }
    let tokens = &reading.tokens;
    let at = (1..tokens.len() - 1).find(|&at| {
        tokens[at].is(Class::Pointer) && tokens[at - 1].is(Class::VERB | Class::Function)
    })?;
    let noun = &tokens[at + 1];
    let is_new = tokens[..at].iter().all(|earlier| earlier.hash != noun.hash);
    (noun.is(Class::Generic | Class::Visual | Class::Structure) && is_new).then_some(at..at + 2)
}

/// A pronoun that comes before anything it could stand for, and introduces nothing pasted.
fn first_pronoun(reading: &Reading) -> Option<Range<usize>> {
    let at = reading.find(Class::Pronoun | Class::Pointer)?.start;
    let has_antecedent =
        reading.tokens[..at].iter().any(|token| token.is_content() || token.is(Class::Generic));
    let introduces = reading.has_evidence()
        || reading.tokens.get(reading.clause(at).end).is_some_and(|end| end.shape == Shape::Colon);
    (!has_antecedent && !introduces).then_some(at..at + 1)
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [
            ("make it blue", "it"),
            ("go with option 2", "option 2"),
            ("do the same for admins", "do the same"),
        ] {
            assert_eq!(flagged(super::dangling, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in [
            "open the menu and make it blue",
            "fix this: the total ignores tax",
            "do step 2 of PLAN.md",
            "it would be great to sort by date",
        ] {
            assert_eq!(flagged(super::dangling, text), None, "{text}");
        }
    }
}
