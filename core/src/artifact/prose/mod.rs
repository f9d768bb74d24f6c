//! Labelled text and lists as models write them, with or without Markdown.

mod line;
mod list;
mod record;
mod table;
mod words;

pub(super) use line::{Line, Marker, label, lines, plain};
pub(super) use list::{Item, lists};
pub(super) use record::{note_all, sentence_of, spaced, text_of};
pub(super) use table::{cells, is_rule};
pub(super) use words::{
    after_marks, is_a, is_cut_off, is_finished, is_placeholder, is_slot, key, rating,
};

use crate::{Problem, ProblemCode};

/// Lists a fault, unless the same one is listed already.
pub(super) fn note(problems: &mut Vec<Problem>, code: ProblemCode, path: &str, message: &str) {
    if !problems.iter().any(|it| it.code == code && it.path == path && it.message == message) {
        problems.push(Problem::new(code, path, message));
    }
}

/// Wrapped lines as one.
pub(super) fn join<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let parts = parts.into_iter().map(str::trim).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
