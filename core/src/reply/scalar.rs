//! One value as the model wrote it. What it means depends on the field that it is in.

use std::borrow::Cow;

use serde_json::Value;

use super::{escapes, words};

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
    Blurred,
    /// It is the last thing in a reply that has no fence.
    Last,
    /// It is the last thing in a fence that is never closed.
    Unclosed,
    /// It is whole, but its brackets end the reply, and may be the start of a longer text.
    InBrackets,
}

/// What a field holds.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Sense {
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

impl<'a> Scalar<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, source: &'a str, style: Style) -> Self {
        Self { text: text.into(), source, style, end: End::Sure }
    }

    pub fn plain(source: &'a str) -> Self {
        Self::new(source, source, Style::Plain)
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
    pub fn read(&self, sense: Sense) -> Result<(Cow<'_, str>, bool), Doubt> {
        let (text, mended) = match self.style {
            Style::Plain => {
                let mut text = without_comment(&self.text, sense)?;
                let written = text.len();
                if sense != Sense::Prose {
                    text = text.trim_end_matches(',');
                }
                (text.into(), text.len() < written || hashes(text).next().is_some())
            }
            Style::Double => match escapes::with_paths(self.source, sense)? {
                Some(text) => (text.into(), true),
                None => (Cow::from(&*self.text), false),
            },
            Style::Single | Style::Block => (Cow::from(&*self.text), false),
        };
        match self.end {
            End::Blurred if sense == Sense::Prose => Err(Doubt::Ambiguous),
            End::Last | End::Unclosed if sense == Sense::Prose && dangles(&text) => Err(Doubt::Cut),
            End::Unclosed if !is_finished(&text, sense) => Err(Doubt::Ambiguous),
            _ => Ok((text, mended)),
        }
    }

    /// A number is typed only if it is written back the same, so `3.10` stays text.
    pub(super) fn to_json(&self) -> Value {
        if self.is_null() {
            return Value::Null;
        }
        let typed = serde_json::from_str::<Value>(self.token()).ok().filter(|value| {
            self.style == Style::Plain
                && (value.is_boolean()
                    || value.as_number().is_some_and(|number| number.to_string() == self.token()))
        });
        typed.unwrap_or_else(|| {
            self.read(Sense::Prose).map_or(Cow::from(&*self.text), |(text, _)| text).into()
        })
    }
}

/// The places where YAML would start a comment.
fn hashes(text: &str) -> impl Iterator<Item = usize> {
    let places = text.bytes().enumerate().filter(|(_, byte)| *byte == b'#').map(|(at, _)| at);
    places.filter(|&at| at == 0 || text[..at].ends_with([' ', '\t']))
}

/// `#42` and `the # of rows` are text. A comment is set apart, or follows a name or a sentence.
fn without_comment(text: &str, sense: Sense) -> Result<&str, Doubt> {
    for at in hashes(text) {
        let (before, after) = (&text[..at], &text[at + 1..]);
        if after.starts_with(|c: char| !c.is_whitespace()) {
            continue;
        }
        let kept = before.trim_end();
        let is_whole = ends_sentence(kept) || is_yes_or_no(kept);
        if before.len() - kept.len() > 1 || sense != Sense::Prose || is_whole {
            return Ok(kept);
        }
        let next = after.split_whitespace().next().unwrap_or("of");
        let names_sign = words::listed("after_hash").any(|word| word == next);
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
    let text = text.trim_end().trim_end_matches(['"', '\'', '”', ')']);
    text.ends_with(['.', '?', '!', '。', '？']) || text.ends_with("```")
}

fn is_finished(text: &str, sense: Sense) -> bool {
    match sense {
        Sense::Path => escapes::has_extension(text),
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

/// Whether the text stops where no sentence can.
fn dangles(text: &str) -> bool {
    let last = text.split_whitespace().next_back().unwrap_or_default();
    last.ends_with([',', '(']) || words::listed("dangling").any(|word| word == last)
}
