//! Backslashes between double quotes: an escape, or part of a path or a pattern?

use std::borrow::Cow;

use saphyr_parser::{Event, Parser, ScalarStyle};

/// What a field holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum FieldType {
    Prose,
    /// An id, a keyword or a component.
    Name,
    Path,
}

/// Why a scalar can't be taken as text.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Doubt {
    Cut,
    Ambiguous,
}

/// The text of a quoted or block scalar.
pub(super) fn yaml_scalar(literal: &str) -> Option<String> {
    Parser::new_from_str(literal).map_while(Result::ok).find_map(|(event, _)| match event {
        Event::Scalar(text, ScalarStyle::Literal | ScalarStyle::Folded, ..) => {
            Some(as_ended(text, literal).into_owned())
        }
        Event::Scalar(text, ..) => Some(text.into_owned()),
        _ => None,
    })
}

/// The library adds a line break to a block scalar that ends the input without one.
pub(super) fn as_ended<'a>(mut text: Cow<'a, str>, input: &str) -> Cow<'a, str> {
    if text.ends_with('\n') && !input.trim_end_matches(' ').ends_with('\n') {
        text.to_mut().pop();
    }
    text
}

/// The text of a double-quoted scalar, read by the rules of JSON or YAML.
pub(super) fn decode(source: &str) -> Option<String> {
    let mut literal = String::from('"');
    let mut chars = source.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => literal.extend([c, chars.next()?]),
            '"' => literal.push_str("\\\""),
            _ => literal.push(c),
        }
    }
    literal.push('"');
    serde_json::from_str(&literal).ok().or_else(|| yaml_scalar(&literal.replace('\n', "\n ")))
}

/// The text with its paths kept as written, or `None` if every backslash is a true escape.
pub(super) fn with_paths(source: &str, field_type: FieldType) -> Result<Option<String>, Doubt> {
    if !source.contains('\\') {
        return Ok(None);
    }
    let mut escaped = String::new();
    // A path may have spaces in it, as in `C:\Program Files\tool`.
    let mut words_since_path = usize::MAX;
    for word in source.split_inclusive([' ', '\n']) {
        let goes_on = words_since_path < 3 && escapes(word).next().is_some_and(is_joint);
        if goes_on || is_path(word, field_type)? {
            push_literally(word, &mut escaped)?;
            words_since_path = if word.trim_end().ends_with(['.', ',']) { usize::MAX } else { 0 };
        } else {
            escaped.push_str(word);
            words_since_path = words_since_path.saturating_add(1);
        }
    }
    if escaped == source { Ok(None) } else { decode(&escaped).map(Some).ok_or(Doubt::Ambiguous) }
}

/// Each backslash that is not itself escaped, as the text before it and the text after it.
fn escapes(word: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut skip = usize::MAX;
    word.match_indices('\\').filter_map(move |(at, _)| {
        if at == skip {
            return None;
        }
        skip = at + 1;
        Some((&word[..at], &word[skip..]))
    })
}

/// Whether the backslash joins two words, as it does in a path.
fn is_joint((before, after): (&str, &str)) -> bool {
    before.ends_with(|c: char| c.is_alphanumeric() || c == ')') && starts_word(after)
}

fn starts_word(after: &str) -> bool {
    matches!(after.as_bytes(), [b'a'..=b'z', b'a'..=b'z', ..]) && !is_code_point(after)
}

fn is_code_point(after: &str) -> bool {
    let digits = match after.as_bytes().first() {
        Some(b'x') => 2,
        Some(b'u') => 4,
        Some(b'U') => 8,
        _ => return false,
    };
    after.get(1..=digits).is_some_and(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))
}

fn is_path(word: &str, field_type: FieldType) -> Result<bool, Doubt> {
    let mut unsure = false;
    let names_file = has_extension(word) && !word.contains('/');
    for (before, after) in escapes(word) {
        let is_literal = match after.chars().next() {
            Some('\\' | '"' | '\'' | '/' | ' ' | '\n' | '\t') => false,
            _ if is_code_point(after) => false,
            _ if field_type == FieldType::Path => true,
            Some('n' | 't') => {
                let is_file = names_file && is_joint((before, after));
                unsure |= is_file;
                is_root(before) && starts_word(after)
                    || is_file && (field_type == FieldType::Name || after.starts_with('t'))
            }
            // No model means a bell or a form feed in the middle of a word.
            Some('a' | 'b' | 'e' | 'f' | 'r' | 'v') => starts_word(after) || is_root(before),
            Some('0' | 'N' | 'L' | 'P' | '_') => is_root(before) || names_file,
            _ => true,
        };
        if is_literal {
            return Ok(true);
        }
    }
    if unsure { Err(Doubt::Ambiguous) } else { Ok(false) }
}

/// Whether the text is a drive, `.`, `..`, `~` or a `%VARIABLE%`.
fn is_root(before: &str) -> bool {
    let Some(before) = before.get(..before.len().min(40)).filter(|start| *start == before) else {
        return false;
    };
    let before = before.rsplit(['(', '`', '\'', '"', '=']).next().unwrap_or(before);
    matches!(before.as_bytes(), [b'C'..=b'Z' | b'c' | b'd', b':'] | [b'%', _, .., b'%'])
        || matches!(before, "." | ".." | "~")
}

pub(super) fn has_extension(word: &str) -> bool {
    let word = word.trim_end_matches(|c: char| !c.is_alphanumeric());
    word.rsplit_once('.').is_some_and(|(_, extension)| {
        (2..=5).contains(&extension.len())
            && extension.starts_with(|c: char| c.is_ascii_lowercase())
            && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

fn push_literally(word: &str, escaped: &mut String) -> Result<(), Doubt> {
    let mut done = 0;
    for (before, after) in escapes(word) {
        // In `C:\logs\nThen` the second backslash is more likely a line break.
        if after.strip_prefix('n').is_some_and(|next| !next.starts_with(char::is_lowercase))
            || after.starts_with('n') && before.len() > 2 && before.ends_with([',', ';'])
        {
            return Err(Doubt::Ambiguous);
        }
        escaped.push_str(&before[done..]);
        done = before.len();
        if before.is_empty() && after.starts_with('\\') {
            escaped.push_str("\\\\");
        } else if !after.starts_with(['\\', '"']) {
            escaped.push('\\');
        }
    }
    escaped.push_str(&word[done..]);
    Ok(())
}
