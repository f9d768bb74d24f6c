//! Long reports are nearly always worth starting, and the model scores them all low.
//! This ranks the ones that lack an expected result or a way to reproduce above the rest.

use super::Reading;
use crate::text::{Class, Shape};

/// A report has at least this many words, pasted lines aside.
const FEWEST_WORDS: usize = 40;
/// What each missing part adds to the score. Both together stay well under the default threshold.
const PER_PART: f64 = 0.03;

pub(super) fn incompleteness(reading: &Reading) -> f64 {
    let shows_how = reading.has_shape(&[Shape::Block]) || reading.has(Class::Reproduction);
    if reading.words < FEWEST_WORDS && !reading.has_shape(&[Shape::Block]) {
        return 0.0;
    }
    PER_PART * f64::from(u8::from(!shows_how) + u8::from(!reading.has(Class::Expectation)))
}
