//! Finds credentials in one pass. Each check looks a bounded way ahead or consumes what it reads.

use std::ops::Range;

use super::{SecretKind, assignment, formats, web};

/// A credential's kind and bytes.
pub(super) type Found = (SecretKind, Range<usize>);

/// The credentials of a text, in order. They never overlap.
pub(super) fn credentials(text: &str) -> Vec<Found> {
    let (bytes, mut found, mut at) = (text.as_bytes(), Vec::new(), 0);
    let mut cookies_end = 0;
    while at < bytes.len() {
        at += ordinary_words(&bytes[at..]);
        let (length, hit) = match bytes[at..] {
            [first, ..] if first.is_ascii_alphanumeric() => {
                let length = run(&text[at..], is_word);
                let word = at..at + length;
                let in_cookies = at < cookies_end;
                if !in_cookies {
                    cookies_end = web::cookies_end(text, word.clone()).unwrap_or(0);
                }
                (length, at_word(text, word, in_cookies))
            }
            [b'-', b'-', b'-', b'-', b'-', b'B', ..] => (5, formats::private_key(text, at)),
            [b':', b'/', b'/', ..] => (3, formats::url_password(text, at + 3)),
            // In a pasted log or URL, an escape sits right against the next word.
            [b'\\', b'n' | b'r' | b't', ..] => (2, None),
            [b'\\', b'u', b'0', b'0', b'2', b'6', ..] => (6, None),
            [b'%', b'2' | b'3', last, ..] if last.is_ascii_hexdigit() => (3, None),
            _ => (1, None),
        };
        at = hit.as_ref().map_or(at + length, |(_, range)| range.end);
        found.extend(hit);
    }
    found
}

/// How many bytes are prose that needs no closer look. A short word in small letters is no
/// credential, so the word before it names none, unless it is the "is" of "the password is".
fn ordinary_words(bytes: &[u8]) -> usize {
    let (mut passed, mut start) = (0, 0);
    for (at, byte) in bytes.iter().enumerate() {
        match byte {
            b'a'..=b'z' if at - start < 15 => {}
            b' ' if at > start && &bytes[start..at] != b"is" => (passed, start) = (start, at + 1),
            _ => break,
        }
    }
    passed
}

fn at_word(text: &str, word: Range<usize>, in_cookies: bool) -> Option<Found> {
    formats::key(text, word.clone())
        .or_else(|| formats::webhook(text, word.clone()))
        .or_else(|| formats::authorization(text, word.clone()))
        .or_else(|| formats::login_option(text, word.clone()))
        .or_else(|| assignment::after(text, word.clone()))
        .or_else(|| web::value(text, word, in_cookies))
}

pub(super) fn is_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.')
}

/// How many bytes at the start of the text pass the test.
pub(super) fn run(text: &str, test: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| test(byte)).count()
}

/// At most this many bytes from the start of the text.
pub(super) fn head(text: &str, most: usize) -> &str {
    (0..=most.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}
