//! Reading plain text: tokens, word lists and spans.

mod file;
mod hashing;
mod lexicon;
mod lines;
mod phrases;
mod shape;
mod span;
mod token;

pub(crate) use file::without_position;
pub(crate) use hashing::{HashTable, chain, fingerprint, hash, hash_bytes};
pub(crate) use lexicon::{Class, Lexicon};
pub(crate) use lines::{is_pasted, marker};
pub(crate) use phrases::{Phrase, Phrases, Word, starts_with, words};
pub(crate) use shape::Shape;
pub use span::{Span, SpanUnit};
pub(crate) use token::{Token, Tokens};

/// The text without a BOM, carriage returns or surrounding white space.
pub(crate) fn clean(text: &str) -> String {
    text.trim_matches(is_blank).replace("\r\n", "\n").replace('\r', "\n")
}

/// White space, and the invisible characters that editors leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The first line, short enough for a title.
pub(crate) fn headline(text: &str) -> String {
    shorten(text.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or_default(), 80)
}

/// At most `most` characters and an ellipsis, cut between words where there are any.
pub(crate) fn shorten(text: &str, most: usize) -> String {
    let Some((cut, _)) = text.char_indices().nth(most) else { return text.to_owned() };
    let head = &text[..cut];
    format!("{}…", head.rsplit_once(' ').map_or(head, |(words, _)| words))
}

/// The entries of a word-list file, each with its section's name.
pub(crate) fn entries(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut section = "";
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines
        .filter_map(move |line| match line.strip_prefix('[') {
            Some(name) => {
                section = name.trim_end_matches(']');
                None
            }
            None => Some((section, line)),
        })
        .flat_map(|(section, line)| line.split(',').map(move |entry| (section, entry.trim())))
}

/// What is left of a text after any quoting, wrapping or restyling.
pub(crate) fn letters(text: &str) -> String {
    // The escapes of HTML and JSON have letters of their own.
    let noise =
        ["&gt;", "&nbsp;", "&quot;", "&apos;", "&#x27;", "<br>", "<br/>", "<br />", "\\n", "\\r"];
    let text = noise.iter().fold(text.to_lowercase(), |text, noise| text.replace(noise, ""));
    text.chars().filter(|c| c.is_alphabetic()).collect()
}
