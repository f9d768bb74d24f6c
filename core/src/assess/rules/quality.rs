//! A quality word with no measure: "faster", "improve", "more modern".

use super::{Hit, Reading};
use crate::text::{Class, Shape};
use crate::types::{Gap, Rule};

pub(super) fn check(reading: &Reading) -> Option<Hit> {
    // A figure is a measure, and an exact verb says how the quality is to be reached.
    if reading.has_shape(&[Shape::Quantity]) || (reading.has(Class::Exact) && reading.anchors > 0) {
        return None;
    }
    let hit = |tokens, gap, fault, suggestion| Hit {
        rule: Rule::UnmeasuredQuality,
        gap,
        tokens,
        fault,
        suggestion,
    };
    if let Some(tokens) = reading.find(Class::Speed).filter(|_| !reading.has(Class::Team)) {
        let suggestion =
            "Give the figure now and the figure wanted, such as \"from 3 s to under 1 s\".";
        return Some(hit(
            tokens,
            Gap::Measure,
            "has no measure, so nobody can tell when it is done",
            suggestion,
        ));
    }
    let classes = [Class::Team, Class::Quality, Class::Improve | Class::Tidy];
    let tokens = classes.into_iter().find_map(|class| reading.find(class))?;
    Some(hit(
        tokens,
        Gap::Outcome,
        "doesn't say what should be different",
        "Describe the result that you would accept.",
    ))
}

#[cfg(test)]
mod tests {
    use super::super::flagged;

    #[test]
    fn finds_the_words() {
        for (text, words) in [
            ("make search faster", "faster"),
            ("improve the UI", "improve"),
            ("Clean up billing", "Clean up"),
        ] {
            assert_eq!(flagged(super::check, text).as_deref(), Some(words), "{text}");
        }
    }

    #[test]
    fn passes_near_misses() {
        for text in [
            "make search faster: under 200 ms",
            "make search faster, p95=200ms",
            "speed up the build: time<=90s",
            "rename `x` to something clearer",
            "the log says \"too slow\" twice",
        ] {
            assert_eq!(flagged(super::check, text), None, "{text}");
        }
    }
}
