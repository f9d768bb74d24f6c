//! One line of a reply, and what it looks like.

use super::markup;
use super::tree::Keys;

/// Longer than any field's name. It bounds every look ahead.
pub(super) const KEY_BYTES: usize = 64;

#[derive(Debug, Clone, Copy)]
pub(super) struct Line<'a> {
    /// The column of its text. A tab counts as two.
    pub indent: usize,
    /// The byte offset of its text.
    pub start: usize,
    /// The line without the white space around it.
    pub text: &'a str,
    /// The whole line, with its line break.
    pub raw: &'a str,
}

pub(super) fn split(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut offset = 0;
    text.split_inclusive('\n').map(move |raw| {
        let rest = raw.trim_start_matches([' ', '\t', '\u{a0}']);
        let margin = &raw[..raw.len() - rest.len()];
        let indent = margin.chars().map(|c| if c == '\t' { 2 } else { 1 }).sum();
        let start = offset + margin.len();
        offset += raw.len();
        Line { indent, start, text: rest.trim_end_matches([' ', '\t', '\n']), raw }
    })
}

impl<'a> Line<'a> {
    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    /// The line from where `rest`, a suffix of its text, starts.
    pub fn from(self, rest: &'a str) -> Self {
        let skipped = self.text.len() - rest.len();
        Self { indent: self.indent + skipped, start: self.start + skipped, text: rest, ..self }
    }

    pub fn is_comment(self) -> bool {
        self.text.starts_with('#') || self.text.starts_with("// ")
    }

    /// What follows the marker of a list item.
    pub fn item(self) -> Option<Self> {
        markup::after_marker(self.text).map(|rest| self.from(rest))
    }

    /// The key without quotes or emphasis, and what follows its colon.
    pub fn entry(self, keys: Keys) -> Option<(&'a str, Self)> {
        let colon = self.text.bytes().take(KEY_BYTES).position(|byte| byte == b':')?;
        let (written, mut rest) = (&self.text[..colon], &self.text[colon + 1..]);
        let key = written.trim_matches(['"', '\'', '“', '”', '*', '`', ' ']);
        if written.starts_with("**") && !written.ends_with("**") {
            rest = rest.strip_prefix("**")?;
        } else if !written.starts_with(key) && written.ends_with(key) {
            return None;
        }
        let is_name = key.starts_with(|c: char| c.is_alphabetic() || c == '_')
            && key
                .chars()
                .all(|c| c.is_alphanumeric() || matches!(c, ' ' | '_' | '-' | '\\' | '.'))
            && key.split(' ').count() <= 4;
        let is_spaced = rest.is_empty() || rest.starts_with([' ', '\t']);
        (is_name && (is_spaced || keys.has(key))
            || keys.0.contains(&key)
            || keys.0.is_empty() && is_spaced && !key.contains([' ', '{', '[']))
        .then(|| (key, self.from(rest.trim_start())))
    }

    /// Whether the line sets one of the format's fields, perhaps as the start of a list item.
    pub fn is_field(self, keys: Keys) -> bool {
        self.item().unwrap_or(self).entry(keys).is_some_and(|(key, _)| keys.has(key))
    }

    /// The `|` or `>` with its indicators, if that is all that the line holds.
    pub fn block_header(self) -> Option<&'a str> {
        let rest = self.text.strip_prefix(['|', '>'])?;
        let rest = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == '+' || c == '-');
        let header = &self.text[..self.text.len() - rest.len()];
        (header.len() <= 3 && (rest.is_empty() || rest.trim_start().starts_with("# ")))
            .then_some(header)
    }
}

/// Whether a short line is followed by a list item, which YAML would fold into it.
pub(super) fn hides_item((first, rest): (&str, &str)) -> bool {
    rest.trim_start().starts_with("- ") && (first.ends_with(['?', '.']) || first.len() < 24)
}
