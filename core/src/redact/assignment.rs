//! Credentials that a name gives away: `DB_PASSWORD=…`, `"token": "…"`, `--password …`.

use std::ops::Range;
use std::sync::LazyLock;

use super::SecretKind;
use super::formats::{self, entries, is_placeholder, kind_named};
use super::scan::{Found, head, is_word, run};
use crate::text::Shape;

/// A value is judged by this much of it.
const LOOK_AHEAD: usize = 120;
const QUOTES: [char; 3] = ['"', '\'', '`'];

/// How sure the syntax makes it that a value follows, rather than a sentence.
#[derive(PartialEq)]
enum Link {
    /// `name=value`, or a name in the style of an environment variable.
    Setting,
    /// `name: value`, `name = value`, `--name value`.
    Loose,
    /// `name is value`, `with name value`.
    Prose,
}

/// The credential that is assigned to this word, if it is the name of one.
pub(super) fn after(text: &str, word: Range<usize>) -> Option<Found> {
    let (link, start) = link(text, &word)?;
    let kind = kind_of_name(text, word.end)?;
    let start = start + usize::from(text[start..].starts_with("\\\""));
    let quoted = quoted(&text[start..]);
    let start = start + usize::from(text[start..].starts_with(QUOTES));
    let in_query = text[..word.start].ends_with(['?', '&']);
    let end = match text[..start].ends_with('>') && text[..word.start].ends_with('<') {
        true => Some(b'<'),
        false => in_query.then_some(b'&'),
    };
    let value = quoted.unwrap_or_else(|| bare(head(&text[start..], LOOK_AHEAD), end));
    if !is_credential(value, kind, &link, quoted.is_some()) {
        return None;
    }
    let range = start..start + quoted.unwrap_or_else(|| bare(&text[start..], end)).len();
    Some((formats::key(text, range.clone()).map_or(kind, |(kind, _)| kind), range))
}

/// What joins the word to a value, and where that value starts.
fn link(text: &str, word: &Range<usize>) -> Option<(Link, usize)> {
    let closed = word.end + run(&text[word.end..], |byte| b"\"'`]*\\".contains(&byte));
    let at = closed + run(&text[closed..], |byte| matches!(byte, b' ' | b'\t'));
    let name = &text[word.clone()];
    let (link, length) = match text.as_bytes()[at..] {
        [b'=', b'=', ..] | [b':', b':', ..] => return None,
        [b'=', b'>', ..] | [b':', b'=', ..] => (Link::Loose, 2),
        [b'=', next, ..] if at == word.end && next != b' ' => (Link::Setting, 1),
        [b'=' | b':', ..] if name.contains('_') && !name.contains(char::is_lowercase) => {
            (Link::Setting, 1)
        }
        [b':', b'*', b'*', b' ', ..] => (Link::Loose, 3),
        [b'=' | b':', ..] => (Link::Loose, 1),
        [b'i', b's', b':', b' ', ..] => (Link::Prose, 3),
        [b'i', b's', b' ', ..] => (Link::Prose, 2),
        [b'>', ..] if text[..word.start].ends_with('<') && is_element(&text[at..]) => {
            (Link::Setting, 1)
        }
        _ if at > word.end && text[..word.start].ends_with(" with ") => (Link::Prose, 0),
        _ if at > word.end && text[..word.start].ends_with("--") => (Link::Loose, 0),
        _ => return None,
    };
    Some((link, at + length + run(&text[at + length..], |byte| matches!(byte, b' ' | b'\t'))))
}

/// Tells `<password>…</password>` from the placeholder `<password>`.
fn is_element(rest: &str) -> bool {
    head(rest, LOOK_AHEAD).split_once('<').is_some_and(|(_, tag)| tag.starts_with('/'))
}

/// The kind of credential whose name ends at `end`: `apiKey`, `X-Api-Key` and "API key" are one name.
fn kind_of_name(text: &str, end: usize) -> Option<SecretKind> {
    static NAMES: LazyLock<Vec<(SecretKind, &str)>> = LazyLock::new(|| {
        let name = |(section, name): (&str, &'static str)| {
            Some((kind_named(section.strip_suffix(" name")?)?, name))
        };
        entries().filter_map(name).collect()
    });
    let ends_with = |name: &str| {
        let mut before = text.as_bytes()[..end].iter().rev().peekable();
        name.bytes().rev().all(|letter| match letter {
            b'_' => {
                before.next_if(|byte| b"_-. ".contains(byte));
                true
            }
            _ => before.next().is_some_and(|byte| byte.eq_ignore_ascii_case(&letter)),
        })
    };
    NAMES.iter().find(|(_, name)| ends_with(name)).map(|(kind, _)| *kind)
}

/// What is inside the quotation that starts the text.
fn quoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|first| QUOTES.contains(first))?;
    let (value, _) = head(&text[1..], LOOK_AHEAD).split_once(quote)?;
    (!value.contains('\n')).then(|| value.trim_end_matches('\\'))
}

fn bare(text: &str, end: Option<u8>) -> &str {
    let ends =
        |byte: u8| byte.is_ascii_whitespace() || b"\"'`;\\".contains(&byte) || Some(byte) == end;
    let value = &text[..run(text, |byte| !ends(byte))];
    if value.ends_with("...") { value } else { value.trim_end_matches(['.', ',', ')', '}', '?']) }
}

fn is_credential(value: &str, kind: SecretKind, link: &Link, is_quoted: bool) -> bool {
    let shortest = if kind == SecretKind::Password { 4 } else { 8 };
    if value.len() < shortest || is_placeholder(value) || is_description(value) {
        return false;
    }
    if value.contains(' ') {
        return *link == Link::Setting && kind == SecretKind::Password;
    }
    let has = |test: fn(&u8) -> bool| value.as_bytes().iter().any(test);
    let has_symbol = value.trim_end_matches('!').contains(['!', '@', '#', '$', '%', '^', '&', '*']);
    let is_odd = has(u8::is_ascii_digit) || has_symbol;
    let capitals = value.bytes().filter(u8::is_ascii_uppercase).count();
    let is_random = value.len() >= 16 && capitals * 4 > value.len() && has(u8::is_ascii_lowercase);
    match link {
        _ if !is_quoted && is_code(value) => false,
        Link::Setting => is_odd || is_random || is_quoted || !is_variable(value),
        Link::Loose if is_quoted && kind == SecretKind::Password => is_odd || !is_variable(value),
        Link::Loose | Link::Prose => is_random || (is_odd && value.len() >= 6),
    }
}

/// "required", "sha256-hashed", "12-character", a path or an address.
fn is_description(value: &str) -> bool {
    static ORDINARY: LazyLock<Vec<&str>> = LazyLock::new(|| {
        entries().filter(|(section, _)| *section == "ordinary").map(|(_, word)| word).collect()
    });
    let (first, rest) = value.split_once(['-', '_', ' ']).unwrap_or((value, ""));
    let is_wordy = rest.bytes().all(|byte| byte.is_ascii_alphabetic() || b"-_ ".contains(&byte));
    let is_count = !rest.is_empty() && first.len() <= 3 && first.parse::<u8>().is_ok();
    (is_wordy && (is_count || ORDINARY.iter().any(|word| word.eq_ignore_ascii_case(first))))
        || value.starts_with("--")
        || value.contains("://")
        || (value.starts_with(['/', '.', '~']) && Shape::of(value) == Shape::Path)
}

/// `hash(x)`, `env["X"]`, `Option<String>`, `req.body.token`.
fn is_code(value: &str) -> bool {
    let (name, rest) = value.split_at(run(value, |byte| is_word(byte) || byte == b':'));
    let is_member = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
            && part.bytes().filter(u8::is_ascii_digit).count() <= 1
    };
    name.split('.').all(is_member)
        && (rest.starts_with(['(', '[', '<']) || (name.contains('.') && matches!(rest, "" | "!")))
}

/// `password=password` and `token=authToken` pass a variable on; `password=supersecret` does not.
fn is_variable(value: &str) -> bool {
    let is_compound = value.contains(|c: char| c == '_' || c.is_ascii_uppercase());
    kind_of_name(value, value.len()).is_some() && (is_compound || value == "password")
}
