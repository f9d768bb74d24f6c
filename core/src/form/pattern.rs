//! A slot's pattern, compiled.
//!
//! This is the `regex` crate's syntax and its plainest engine, which takes linear time.
//! The others only add speed on long texts, and would add to the browser's download.

use std::cell::RefCell;
use std::error::Error;

use regex_automata::nfa::thompson::pikevm::{Cache, PikeVM};
use regex_automata::nfa::thompson::{Config, WhichCaptures};

use super::Slot;
use crate::limits;

pub(super) struct Pattern {
    engine: PikeVM,
    scratch: RefCell<Cache>,
}

impl Pattern {
    /// The slot's pattern if it has one, or why it can't be used.
    pub fn of(slot: &Slot) -> Result<Option<Self>, String> {
        let Some((written, whole)) = slot.pattern.as_ref().zip(slot.whole_pattern()) else {
            return Ok(None);
        };
        limits::check("its pattern", written.len(), limits::PATTERN_BYTES)
            .map_err(|error| error.to_string())?;
        // `a)|(b` is no pattern, yet it would compile inside the anchors' brackets.
        let engine = compile(written).and_then(|_| compile(&whole))?;
        Ok(Some(Self { scratch: engine.create_cache().into(), engine }))
    }

    /// Whether the text as a whole fits.
    pub fn is_match(&self, text: &str) -> bool {
        self.engine.is_match(&mut self.scratch.borrow_mut(), text)
    }
}

fn compile(pattern: &str) -> Result<PikeVM, String> {
    let config = Config::new()
        .nfa_size_limit(Some(limits::COMPILED_PATTERN_BYTES))
        .which_captures(WhichCaptures::Implicit);
    PikeVM::builder().thompson(config).build(pattern).map_err(|error| {
        let cause = match error.size_limit() {
            Some(limit) => format!("it compiles to more than the size limit of {limit} bytes"),
            None => error.source().unwrap_or(&error).to_string(),
        };
        let cause = cause.lines().last().unwrap_or_default().trim_start_matches("error: ");
        format!("its pattern is not valid: {cause}")
    })
}
