//! What the trainer needs from the gate.

use std::sync::LazyLock;

pub use crate::assess::features::{FULL, Features, HASH_BYTES};
pub use crate::assess::model::*;
use crate::assess::{Reading, rules};
use crate::text::Lexicon;

/// The model's input for a text.
pub fn features(text: &str) -> Features {
    static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::builtin);
    let request = text.into();
    let reading = Reading::new(&request, &LEXICON);
    Features::of(&reading, &rules::run(&reading))
}
