//! Credentials in a pasted HTTP request: session cookies, and the signature of a signed URL.

use std::ops::Range;
use std::sync::LazyLock;

use super::SecretKind;
use super::formats::{self, entries, is_generated, is_placeholder, kind_named};
use super::scan::{Found, head, is_word, run};

const SHORTEST: usize = 12;
/// A value is judged by this much of it.
const LOOK_AHEAD: usize = 120;

/// Where the cookies end, if this word starts a list of them: `Cookie:`, `--cookie`, `.cookie =`.
pub(super) fn cookies_end(text: &str, word: Range<usize>) -> Option<usize> {
    let name = text.as_bytes()[word.clone()].last_chunk::<6>()?;
    if !name.eq_ignore_ascii_case(b"cookie") {
        return None;
    }
    let start = word.end + run(&text[word.end..], |byte| b":= \"'\\".contains(&byte));
    let link = &text[word.end..start];
    let before = &text[..word.start];
    // The quote around a header or its value ends the list; the rest of a command is no cookie.
    let is_quote = |byte: &u8| b"\"'".contains(byte);
    let quote = link.bytes().rfind(is_quote).or(before.bytes().next_back().filter(is_quote));
    (link.contains([':', '=']) || before.ends_with("--"))
        .then(|| start + run(&text[start..], |byte| byte != b'\n' && Some(byte) != quote))
}

/// The value of `word=value`, if it is generated and is a cookie's, a session's or a signature's.
pub(super) fn value(text: &str, word: Range<usize>, in_cookies: bool) -> Option<Found> {
    let rest = text[word.end..].strip_prefix('=')?;
    let start = text.len() - rest.strip_prefix('"').unwrap_or(rest).len();
    let name = &text[word];
    let is_cookie =
        in_cookies && !["domain", "path"].iter().any(|it| it.eq_ignore_ascii_case(name));
    let kind = kind_of_name(name).or(is_cookie.then_some(SecretKind::Token))?;
    if !is_random(token(head(&text[start..], LOOK_AHEAD))) {
        return None;
    }
    let range = start..start + token(&text[start..]).len();
    Some((formats::key(text, range.clone()).map_or(kind, |(kind, _)| kind), range))
}

/// A name counts by its last part: `connect.sid`, `X-Goog-Signature`.
fn kind_of_name(name: &str) -> Option<SecretKind> {
    static NAMES: LazyLock<Vec<(SecretKind, &str)>> = LazyLock::new(|| {
        let name = |(section, name): (&str, &'static str)| {
            Some((kind_named(section.strip_suffix(" parameter")?)?, name))
        };
        entries().filter_map(name).collect()
    });
    let last = name.rsplit(['-', '_', '.']).next()?;
    NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(last)).map(|(kind, _)| *kind)
}

fn token(text: &str) -> &str {
    let length = run(text, |byte| is_word(byte) || b"%+/=:|~*".contains(&byte));
    text[..length].trim_end_matches(['.', ':'])
}

/// Tells a generated value from a setting or a variable, such as `dark` or `oauth2Session`.
fn is_random(value: &str) -> bool {
    let count = |test: fn(&u8) -> bool| value.bytes().filter(test).count();
    let is_mixed =
        count(u8::is_ascii_uppercase) * 4 > value.len() && count(u8::is_ascii_lowercase) > 0;
    value.len() >= SHORTEST
        && (count(u8::is_ascii_digit) >= 2 || is_mixed)
        && is_generated(value)
        && !is_placeholder(value)
}
