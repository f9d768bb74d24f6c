//! Quotes that are curly, unescaped or unclosed.

use super::escapes::{self, FieldType};
use super::repairs::Repairs;
use super::scalar::{End, Scalar, Style};
use crate::types::ProblemCode;

/// As Python writes a long string.
const TRIPLE: &str = r#"""""#;

/// The marks that may close a value that starts with this one.
pub(super) fn closers(opener: char) -> Option<&'static [char]> {
    match opener {
        '"' | '“' | '”' => Some(&['"', '”', '“']),
        '\'' | '‘' => Some(&['\'', '’']),
        _ => None,
    }
}

/// The length of the quoted scalar that starts the text, by YAML's rules.
pub(super) fn well_formed_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let quote = *bytes.first().filter(|byte| matches!(byte, b'"' | b'\''))?;
    let mut at = 1;
    loop {
        match (quote, *bytes.get(at)?) {
            (b'"', b'\\') => at += 2,
            (b'\'', b'\'') if bytes.get(at + 1) == Some(&b'\'') => at += 2,
            (_, byte) if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// Whether nothing but a comma or a comment follows a value on its line.
pub(super) fn ends_line(after: &str) -> bool {
    let rest = after.strip_prefix(',').unwrap_or(after).trim_start_matches([' ', '\t']);
    rest.is_empty() || rest.starts_with('\n') || rest.starts_with("# ") || rest.starts_with("// ")
}

/// The scalar for what stands between two quote marks.
pub(super) fn between<'a>(opener: char, source: &'a str, repairs: &mut Repairs) -> Scalar<'a> {
    if matches!(opener, '\'' | '‘') {
        return Scalar::new(fold(source).replace("''", "'"), source, Style::Single);
    }
    let source_text = source.replace("\\'", "'");
    let text = escapes::decode(source).or_else(|| {
        repairs.add(ProblemCode::Quoting, "a backslash is not escaped");
        escapes::decode(&source_text)
    });
    match text {
        Some(text) => Scalar::new(text, source, Style::Double),
        None if escapes::with_paths(source, FieldType::Prose) == Ok(None) => {
            Scalar { end: End::Unsure, ..Scalar::new(source, source, Style::Double) }
        }
        None => Scalar::new(source, source, Style::Double),
    }
}

/// What a value that starts with a quote mark, but is not well formed, turns out to be.
pub(super) enum Quoted<'a> {
    /// The marks are around it.
    Wrapped(&'a str),
    /// They are part of it, as in `"Save" should read "Send"`.
    Text,
    /// The closing mark is missing.
    Unclosed(&'a str),
}

pub(super) fn classify<'a>(opener: char, marks: &[char], source: &'a str) -> Quoted<'a> {
    if let Some(inside) = source.strip_prefix(TRIPLE).and_then(|rest| rest.strip_suffix(TRIPLE)) {
        return Quoted::Wrapped(inside);
    }
    let body = &source[opener.len_utf8()..];
    let closing = body.match_indices(marks).find(|(at, mark)| ends_line(&body[at + mark.len()..]));
    let inside = closing.map_or(body, |(at, _)| &body[..at]);
    // Whether each inner mark opens a quotation. An apostrophe does neither.
    let opens: Vec<bool> = inside
        .match_indices(marks)
        .map(|(at, mark)| (&inside[..at], &inside[at + mark.len()..]))
        .filter(|(before, after)| {
            !(before.ends_with(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric))
        })
        .map(|(before, _)| before.is_empty() || before.ends_with([' ', '(', '[', '{', '=', '\\']))
        .collect();
    match (closing, opens.first()) {
        (Some(_), Some(false)) if inside.ends_with(' ') => Quoted::Unclosed(body),
        (Some(_), Some(false)) if opens.len().is_multiple_of(2) && opens.last() == Some(&true) => {
            Quoted::Text
        }
        (Some(_), _) if opens.len().is_multiple_of(2) || opens.last() == Some(&false) => {
            Quoted::Wrapped(inside)
        }
        (None, Some(false)) => Quoted::Text,
        _ => Quoted::Unclosed(body),
    }
}

/// Joins lines as YAML does: a line break is a space, and an empty line is a line break.
pub(super) fn fold(source: &str) -> String {
    let mut lines = source.split('\n');
    let mut text = lines.next().unwrap_or_default().to_owned();
    let mut lines = lines.map(|line| line.trim_start_matches([' ', '\t'])).peekable();
    let mut after_break = false;
    while let Some(line) = lines.next() {
        text.truncate(text.trim_end_matches([' ', '\t']).len());
        let is_break = line.is_empty() && lines.peek().is_some();
        if is_break {
            text.push('\n');
        } else if !after_break {
            text.push(' ');
        }
        text.push_str(line);
        after_break = is_break;
    }
    text
}
