//! Reading plain text: tokens, word lists and spans.

mod file;
mod hashing;
mod lexicon;
mod lines;
mod phrases;
mod shape;
mod span;
mod stems;
mod token;
mod word_list;

pub(crate) use file::without_position;
pub(crate) use hashing::{HashTable, chain, fingerprint, hash, hash_bytes};
pub(crate) use lexicon::{Class, Lexicon};
pub(crate) use lines::{fenced_block, is_pasted, marker};
pub(crate) use phrases::{Phrase, Phrases, Word, starts_with, words};
pub(crate) use shape::Shape;
pub use span::{Span, SpanUnit};
pub(crate) use stems::stems;
pub(crate) use token::{Token, Tokens};
pub(crate) use word_list::{WordList, entries, word_list};

/// The text without a BOM, carriage returns or surrounding white space.
pub(crate) fn clean(text: &str) -> String {
    text.trim_matches(is_blank).replace("\r\n", "\n").replace('\r', "\n")
}

/// White space, and the invisible characters that editors leave behind.
pub(crate) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The text without the invisible controls that reorder it on a screen, where `gnp.exe` can pass for `exe.png`.
/// Arabic and Hebrew run from right to left without them.
pub(crate) fn in_reading_order(text: &str) -> String {
    text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "")
}

/// The line with one space for each run of them, and none before a mark that ends a clause.
pub(crate) fn single_spaced(line: &str) -> String {
    let mut spaced = String::new();
    for word in line.split(' ').filter(|word| !word.is_empty()) {
        if !spaced.is_empty() && !matches!(word, "." | ",") {
            spaced.push(' ');
        }
        spaced.push_str(word);
    }
    spaced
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

/// The text on one line, so that it can't pose as another line of a message, and shortened.
pub(crate) fn one_line(text: &str, most: usize) -> String {
    shorten(&text.split_whitespace().take(most).collect::<Vec<_>>().join(" "), most)
}

/// What is left of a text after any quoting, wrapping or restyling.
pub(crate) fn letters(text: &str) -> String {
    // The escapes of HTML and JSON have letters of their own.
    let noise =
        ["&gt;", "&nbsp;", "&quot;", "&apos;", "&#x27;", "<br>", "<br/>", "<br />", "\\n", "\\r"];
    let text = noise.iter().fold(text.to_lowercase(), |text, noise| text.replace(noise, ""));
    text.chars().filter(|c| c.is_alphabetic()).collect()
}
