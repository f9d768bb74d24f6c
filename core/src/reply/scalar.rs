//! One value as the model wrote it. What it means depends on the field that it is in.

use std::borrow::Cow;

use serde_json::{Number, Value};

use super::escapes::{self, Doubt, FieldType};
use super::words::{self, ReplyWord, dangles};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Scalar<'a> {
    /// YAML's reading of it, except that plain text keeps what follows a `#`.
    pub text: Cow<'a, str>,
    /// The text as written, without quotes around it.
    pub source: &'a str,
    pub style: Style,
    pub end: End,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Style {
    Plain,
    Single,
    Double,
    Block,
}

/// How sure it is that a value ends where it seems to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum End {
    Sure,
    /// The lines after it may be part of it.
    Unsure,
    /// It is the last thing in a reply that has no fence.
    Last,
    /// It is the last thing in a fence that is never closed.
    Unclosed,
    /// It is whole, but its brackets end the reply, and may be the start of a longer text.
    InBrackets,
}

impl<'a> Scalar<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, source: &'a str, style: Style) -> Self {
        Self { text: text.into(), source, style, end: End::Sure }
    }

    pub fn plain(source: &'a str) -> Self {
        Self::new(source, source, Style::Plain)
    }

    /// Whether nothing at all is written, not even quotes.
    pub fn is_absent(&self) -> bool {
        self.source.is_empty() && matches!(self.style, Style::Plain | Style::Block)
    }

    pub fn is_null(&self) -> bool {
        // Most values show by their first letter that they are no null.
        self.style == Style::Plain
            && !self
                .text
                .starts_with(|c: char| c.is_ascii_alphanumeric() && !matches!(c, 'n' | 'N'))
            && matches!(self.token(), "" | "~" | "null" | "Null" | "NULL")
            && !(self.text.starts_with('#') && self.text.len() > 1 && !self.text.starts_with("# "))
    }

    /// The value as a number, a flag or a fixed name, where a `#` always starts a comment.
    pub fn token(&self) -> &str {
        let end = hashes(&self.text).next().filter(|_| self.style == Style::Plain);
        self.text[..end.unwrap_or(self.text.len())].trim().trim_end_matches(',')
    }

    /// The value as text, and whether that differs from what YAML makes of it.
    pub fn read(&self, field_type: FieldType) -> Result<(Cow<'_, str>, bool), Doubt> {
        let (text, mended) = match self.style {
            Style::Plain => {
                let mut text = without_comment(&self.text, field_type)?;
                let written = text.len();
                if field_type != FieldType::Prose {
                    text = text.trim_end_matches(',');
                }
                (text.into(), text.len() < written || hashes(text).next().is_some())
            }
            Style::Double => match escapes::with_paths(self.source, field_type)? {
                Some(text) => (text.into(), true),
                None => (Cow::from(&*self.text), false),
            },
            Style::Single | Style::Block => (Cow::from(&*self.text), false),
        };
        match self.end {
            End::Unsure if field_type == FieldType::Prose => Err(Doubt::Ambiguous),
            End::Last | End::Unclosed
                if field_type == FieldType::Prose && text.contains(' ') && dangles(&text) =>
            {
                Err(Doubt::Cut)
            }
            End::Unclosed if !is_finished(&text, field_type) => Err(Doubt::Ambiguous),
            _ => Ok((text, mended)),
        }
    }

    /// YAML's reading, except that `fix #42` is kept, and that a number is typed only if it is
    /// written back the same, so that `3.10` stays text.
    pub(super) fn to_json(&self) -> Value {
        if self.style != Style::Plain {
            return self.text.as_ref().into();
        }
        let is_comment = |&at: &usize| {
            let is_set_apart = self.text[..at].ends_with("  ") || self.text[..at].ends_with('\t');
            is_set_apart || self.text[at + 1..].chars().next().is_none_or(char::is_whitespace)
        };
        let text =
            self.text[..hashes(&self.text).find(is_comment).unwrap_or(self.text.len())].trim_end();
        match text {
            _ if self.is_null() => Value::Null,
            "true" | "True" | "TRUE" => true.into(),
            "false" | "False" | "FALSE" => false.into(),
            _ => text
                .parse()
                .ok()
                .filter(|it: &Number| it.to_string() == text)
                .map_or(text.into(), Value::Number),
        }
    }
}

/// The places where YAML would start a comment.
fn hashes(text: &str) -> impl Iterator<Item = usize> {
    let places = text.bytes().enumerate().filter(|(_, byte)| *byte == b'#').map(|(at, _)| at);
    places.filter(|&at| at == 0 || text[..at].ends_with([' ', '\t']))
}

/// `#42` and `the # of rows` are text. A comment is set apart, or follows a name or a sentence.
fn without_comment(text: &str, field_type: FieldType) -> Result<&str, Doubt> {
    for at in hashes(text) {
        let (before, after) = (&text[..at], &text[at + 1..]);
        if after.starts_with(|c: char| !c.is_whitespace()) {
            continue;
        }
        let kept = before.trim_end();
        let is_whole = ends_sentence(kept) || is_yes_or_no(kept);
        if before.len() - kept.len() > 1 || field_type != FieldType::Prose || is_whole {
            return Ok(kept);
        }
        let next = after.split_whitespace().next().unwrap_or("of");
        let names_sign = ReplyWord::AfterHash.entries().any(|word| word == next);
        if !(dangles(kept) || names_sign || next.starts_with(|c: char| c.is_ascii_digit())) {
            return Err(Doubt::Ambiguous);
        }
    }
    Ok(text)
}

pub(crate) fn is_yes_or_no(text: &str) -> bool {
    ["yes", "no"].iter().any(|word| word.eq_ignore_ascii_case(text))
}

fn ends_sentence(text: &str) -> bool {
    words::is_finished(text) || text.trim_end().ends_with("```")
}

fn is_finished(text: &str, field_type: FieldType) -> bool {
    match field_type {
        FieldType::Path => escapes::has_extension(text),
        // The dot of `3.` or `src/main.` may be the middle of a word.
        _ => {
            let last = text.split_whitespace().next_back().unwrap_or_default();
            let is_half_word = last.strip_suffix('.').is_some_and(|word| {
                word.contains(['/', '\\'])
                    || word.ends_with(|c: char| c.is_ascii_digit() || c == '*')
            });
            ends_sentence(text) && !is_half_word
        }
    }
}
