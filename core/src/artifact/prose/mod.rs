//! Labelled text and lists as models write them, with or without Markdown.

mod line;
mod list;
mod notes;
mod table;
mod words;

pub(super) use line::{ListMarker, MarkdownLine, label, lines, plain};
pub(super) use list::{Item, lists};
pub(super) use notes::Notes;
pub(super) use table::{cells, is_rule};
pub(super) use words::{
    Label, after_marks, is_cut_off, is_placeholder, is_template_blank, key, rating,
};

pub(super) use crate::reply::is_finished;

/// Wrapped lines as one.
pub(super) fn join<'a>(parts: impl IntoIterator<Item = &'a str>) -> String {
    let parts = parts.into_iter().map(str::trim).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join(" ")
}
