//! A slot's pattern, compiled by `regex`, which matches in linear time.

use regex::{Regex, RegexBuilder};

use super::definition::Slot;
use crate::limits;

pub(super) struct Pattern(Regex);

impl Pattern {
    /// The slot's pattern if it has one, or why it can't be used.
    pub fn of(slot: &Slot) -> Result<Option<Self>, String> {
        let Some((written, whole)) = slot.pattern.as_ref().zip(slot.whole_pattern()) else {
            return Ok(None);
        };
        limits::check("its pattern", written.len(), limits::PATTERN_BYTES)
            .map_err(|error| error.to_string())?;
        // `a)|(b` is no pattern, yet it would compile inside the anchors' brackets.
        compile(written)?;
        compile(&whole).map(|regex| Some(Self(regex)))
    }

    /// Whether the text as a whole fits.
    pub fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text)
    }
}

fn compile(pattern: &str) -> Result<Regex, String> {
    RegexBuilder::new(pattern).size_limit(limits::COMPILED_PATTERN_BYTES).build().map_err(|error| {
        let cause = match error {
            regex::Error::CompiledTooBig(limit) => {
                format!("it compiles to more than the size limit of {limit} bytes")
            }
            error => error.to_string(),
        };
        // The lines before the last draw the pattern.
        let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
        format!("its pattern is not valid: {cause}")
    })
}
