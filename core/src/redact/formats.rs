//! Credentials that their own form gives away.

use std::ops::Range;
use std::sync::LazyLock;

use super::SecretKind;
use super::scan::{Found, head, is_word, run};
use crate::text;

/// No key is shorter, prefix included.
const SHORTEST_KEY: usize = 20;
/// How far before an option its command is looked for.
const COMMAND_BYTES: usize = 300;

/// The entries of `data/secrets.txt`, each with its section.
pub(super) fn entries() -> impl Iterator<Item = (&'static str, &'static str)> {
    text::entries(include_str!("../../data/secrets.txt"))
}

pub(super) fn kind_named(name: &str) -> Option<SecretKind> {
    SecretKind::ALL.iter().copied().find(|kind| kind.as_str() == name)
}

/// A JWT, or a key with a provider's prefix.
pub(super) fn key(text: &str, word: Range<usize>) -> Option<Found> {
    static PREFIXES: LazyLock<Vec<(SecretKind, &str, usize)>> = LazyLock::new(|| {
        let prefix = |(section, entry): (&str, &'static str)| {
            let (prefix, shortest) = entry.split_once(' ')?;
            Some((kind_named(section)?, prefix, shortest.parse().ok()?))
        };
        entries().filter_map(prefix).collect()
    });
    if word.len() < SHORTEST_KEY {
        return None;
    }
    let spelling = text[word.clone()].trim_end_matches('.');
    if spelling.starts_with("eyJ") && spelling.contains('.') && !spelling.contains("...") {
        return Some((SecretKind::Jwt, word.start..word.start + spelling.len()));
    }
    PREFIXES.iter().find_map(|&(kind, prefix, shortest)| {
        let rest = spelling.strip_prefix(prefix)?;
        let body = if prefix.ends_with('.') { rest } else { rest.split('.').next()? };
        (body.len() >= shortest && is_generated(body) && !is_placeholder(body))
            .then(|| (kind, word.start..word.start + prefix.len() + body.len()))
    })
}

/// Tells a key's body from words joined by hyphens, as in `sk-learn-pipeline-upgrade`.
pub(super) fn is_generated(body: &str) -> bool {
    let has_digit = |part: &str| part.bytes().any(|byte| byte.is_ascii_digit());
    body.split(['-', '_', '.']).any(|part| part.len() >= 15 || (part.len() >= 8 && has_digit(part)))
}

/// `$TOKEN`, `<password>`, `xxxx`, `your-key-here` and our own placeholders.
pub(super) fn is_placeholder(value: &str) -> bool {
    let lower = head(value, 200).to_ascii_lowercase();
    let is_variable = |name: &str| {
        name.starts_with(['{', '('])
            || name.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'_')
            || name.bytes().all(|byte| is_word(byte) && !byte.is_ascii_lowercase())
    };
    let last = lower.rsplit(['-', '_']).next().unwrap_or_default();
    lower.starts_with(['<', '{', '['])
        || head(value, 200).strip_prefix('$').is_some_and(is_variable)
        || (lower.starts_with('%') && (lower.ends_with('%') || lower == "%s"))
        || lower.starts_with("your")
        || lower.ends_with("...")
        || (last == "here" && last.len() < lower.len())
        || lower.chars().all(|c| "x*•.…-_".contains(c))
        || (last.len() >= 4 && last.chars().all(|c| "x*".contains(c)))
}

pub(super) fn webhook(text: &str, host: Range<usize>) -> Option<Found> {
    static ADDRESSES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        entries().filter(|(section, _)| *section == "webhook").map(|(_, entry)| entry).collect()
    });
    if !text[host.end..].starts_with('/') {
        return None;
    }
    let address = ADDRESSES.iter().find(|address| text[host.start..].starts_with(**address))?;
    let start = host.start + address.len();
    let length = run(&text[start..], |byte| byte == b'/' || (is_word(byte) && byte != b'.'));
    (length >= SHORTEST_KEY).then(|| (SecretKind::Webhook, start..start + length))
}

/// What follows `Bearer`, or `Basic` or `Token` in an `Authorization` header.
pub(super) fn authorization(text: &str, word: Range<usize>) -> Option<Found> {
    let is = |scheme: &str| text[word.clone()].eq_ignore_ascii_case(scheme);
    if !(is("bearer") || is("basic") || is("token")) {
        return None;
    }
    let before = text[..word.start].trim_end_matches([' ', ':', '=', '"', '\'']).as_bytes();
    let in_header =
        before[before.len().saturating_sub(13)..].eq_ignore_ascii_case(b"authorization");
    let start = word.end + run(&text[word.end..], |byte| byte == b' ');
    if start == word.end || !(in_header || is("bearer")) {
        return None;
    }
    let length = run(&text[start..], |byte| is_word(byte) || b"+/=~|:".contains(&byte));
    let value = text[start..start + length].trim_end_matches(['.', ':']);
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().skip(1).any(test);
    let is_mixed = has(u8::is_ascii_uppercase) && has(u8::is_ascii_lowercase);
    let is_credential = match in_header {
        true => value.len() >= 16 || (value.len() >= 6 && (has(u8::is_ascii_digit) || is_mixed)),
        false => value.len() >= 12 && has(u8::is_ascii_digit) && is_generated(value),
    };
    let is_variable = value.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
    let range = start..start + value.len();
    let kind = key(text, range.clone()).map_or(SecretKind::Token, |(kind, _)| kind);
    (is_credential && !is_variable && !is_placeholder(value)).then_some((kind, range))
}

/// The password of `user:password@host`, which starts at `start`.
pub(super) fn url_password(text: &str, start: usize) -> Option<Found> {
    let length =
        run(&text[start..], |byte| !byte.is_ascii_whitespace() && !b"/\"`".contains(&byte));
    let (login, _) = text[start..start + length].rsplit_once('@')?;
    let (user, password) = login.split_once(':')?;
    // In `host:80?to=a@b`, the colon is a port's.
    let after_port = password.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_port = after_port.len() < password.len() && after_port.starts_with(['?', ',']);
    (!is_port && !is_placeholder(password))
        .then(|| (SecretKind::Password, start + user.len() + 1..start + login.len()))
}

/// The password of curl's `-u user:password`.
pub(super) fn login_option(text: &str, word: Range<usize>) -> Option<Found> {
    if !matches!(&text[word.clone()], "u" | "user") || !text[..word.start].ends_with('-') {
        return None;
    }
    let is_quote = |byte: u8| b"\"'`".contains(&byte);
    let start = word.end + run(&text[word.end..], |byte| byte == b' ' || is_quote(byte));
    let colon = start + run(&text[start..], |byte| is_word(byte) || byte == b'@');
    let rest = text[colon..].strip_prefix(':')?;
    // Docker's `-u` takes a user and a group.
    let before = &text.as_bytes()[word.start.saturating_sub(COMMAND_BYTES)..word.start];
    if !before.windows(5).any(|name| name == b"curl ") {
        return None;
    }
    let password = &rest[..run(rest, |byte| !byte.is_ascii_whitespace() && !is_quote(byte))];
    (!is_placeholder(password))
        .then(|| (SecretKind::Password, colon + 1..colon + 1 + password.len()))
}

/// A PEM block, or as much of one as was pasted.
pub(super) fn private_key(text: &str, start: usize) -> Option<Found> {
    const DASHES: &str = "-----";
    let (label, body) = text[start..].strip_prefix("-----BEGIN ")?.split_once(DASHES)?;
    if !label.contains("PRIVATE KEY") || label.contains('\n') {
        return None;
    }
    let inside = body.split(DASHES).next()?;
    let footer = body[inside.len()..].strip_prefix("-----END ").and_then(|rest| {
        head(rest, 60).find(DASHES).map(|label| "-----END ".len() + label + DASHES.len())
    });
    let is_encoded = |line: &str| {
        line.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=\\".contains(&byte))
    };
    let is_key_line = |line: &str| line.len() >= 16 && is_encoded(line);
    let length = match footer {
        // Prose may name both markers.
        Some(footer) => (inside.contains(['\n', '\\']) || inside.split(' ').any(is_key_line))
            .then_some(inside.len() + footer)?,
        None => {
            let chunks = inside.split_inclusive(|c: char| c.is_whitespace() || c == '"');
            let taken = chunks.take_while(|chunk| {
                let line = chunk.trim_end().trim_end_matches(['"', '.']);
                line.is_empty() || is_key_line(line)
            });
            let pasted = inside[..taken.map(str::len).sum()].trim_end().trim_end_matches('"');
            (!pasted.is_empty()).then_some(pasted.len())?
        }
    };
    Some((SecretKind::PrivateKey, start..text.len() - body.len() + length))
}
