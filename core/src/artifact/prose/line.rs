//! One line, split into its Markdown and its words.

use super::words::{Label, key, opens_with};
use crate::limits;
use crate::reply::markup;
use crate::types::Problem;

/// Labels and list markers are shorter than this, which keeps the search for them cheap.
const LABEL_BYTES: usize = 60;
/// Markers stack, as in `### 1. **Why 1:**`, but not deeper than this.
const LAYERS: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum ListMarker {
    Bullet,
    Letter,
    /// `1.`, `1)`, `(1)`.
    Number(u8),
    /// `Why 1:`, `Q1.`, `First why`.
    Named(u8),
}

#[derive(Debug, Clone, Default)]
pub struct MarkdownLine<'a> {
    pub raw: &'a str,
    pub indent: usize,
    /// A `#` heading, or a line that is all in bold.
    pub is_heading: bool,
    /// Whether a heading mark or emphasis was taken off.
    pub is_decorated: bool,
    pub marker: Option<ListMarker>,
    /// What is left without the above. Empty for a rule.
    pub text: String,
}

impl<'a> MarkdownLine<'a> {
    pub fn new(raw: &'a str) -> Self {
        let unquoted = raw.trim_start_matches('>');
        let blanks = unquoted.chars().take_while(|c| c.is_whitespace());
        let indent = blanks.map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let mut line = Self { raw, indent, text: unquoted.trim().to_owned(), ..Self::default() };
        if line.text.chars().all(|c| "-*_=─━ ".contains(c)) && line.text.len() > 2 {
            line.text.clear();
        }
        for _ in 0..LAYERS {
            line.take_decoration();
            let Some((marker, rest)) = marker(&line.text) else { break };
            // The outer number is the one that counts the list.
            if matches!(marker, ListMarker::Named(_))
                || matches!(line.marker, None | Some(ListMarker::Bullet))
            {
                line.marker = Some(marker);
            } else {
                break;
            }
            line.text = rest.trim_start().to_owned();
        }
        line
    }

    fn take_decoration(&mut self) {
        if let Some(title) = self.text.trim_start_matches('#').strip_prefix(' ') {
            self.text = title.trim().to_owned();
            (self.is_heading, self.is_decorated) = (true, true);
        }
        if let Some((inside, rest)) = emphasis(&self.text) {
            self.is_heading |= self.marker.is_none() && matches!(rest, "" | ":");
            self.is_decorated = true;
            self.text = format!("{inside}{rest}").trim().to_owned();
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.marker.is_none()
    }

    /// The fence's length and its info string, if the line is one.
    pub fn fence(&self) -> Option<(usize, &str)> {
        markup::fence(&self.text).map(|(marks, language)| (marks.len(), language))
    }

    /// Whether its marker is like `Why 1:`, `W1.` or `First why`.
    pub fn is_numbered_why(&self) -> bool {
        let is_why = |word: &str| matches!(word.trim_end_matches(char::is_numeric), "why" | "w");
        matches!(self.marker, Some(ListMarker::Named(_)))
            && key(self.raw).split(' ').take(2).any(is_why)
    }

    /// Whether the number that opens the line may be the next word of the line before.
    pub fn continues(&self, before: &MarkdownLine) -> bool {
        matches!(self.marker, Some(ListMarker::Number(2..)))
            && self.indent <= before.indent
            && !before.is_decorated
            && before.text.ends_with(char::is_lowercase)
    }

    /// Whether the line offers more help, as the last one of a chat reply does.
    pub fn is_sign_off(&self) -> bool {
        self.marker.is_none() && opens_with(Label::SignOff, &key(&self.text))
    }

    /// Whether the line announces something, as `## Next steps` and `Next steps:` do.
    pub fn opens_topic(&self) -> bool {
        self.marker.is_none() && (self.is_heading || self.text.ends_with(':'))
    }
}

pub fn lines(text: &str) -> Result<Vec<MarkdownLine<'_>>, Problem> {
    limits::check_parts("the reply", [text]).map_err(Problem::too_complex)?;
    Ok(text.lines().map(MarkdownLine::new).collect())
}

/// The text without the emphasis that opens it or the quotes that wrap it.
pub fn plain(text: &str) -> String {
    let text = text.trim();
    let text = emphasis(text).map_or(text.to_owned(), |(inside, rest)| format!("{inside}{rest}"));
    let unquoted = [('"', '"'), ('“', '”'), ('\'', '\'')].into_iter().find_map(|(open, close)| {
        text.strip_prefix(open)?.strip_suffix(close).filter(|inside| !inside.contains(close))
    });
    unquoted.unwrap_or(&text).trim().to_owned()
}

/// The emphasised start of the text, and the rest. `*.rs` and `__init__` are not emphasis.
fn emphasis(text: &str) -> Option<(&str, &str)> {
    let mark = ["***", "**", "__", "*", "_"].into_iter().find(|mark| text.starts_with(mark))?;
    let (inside, rest) = text[mark.len()..].split_once(mark)?;
    let is_name = mark.starts_with('_')
        && !inside.contains([' ', ':'])
        && !(rest.is_empty() || rest.starts_with(':'));
    let is_glued = rest.starts_with(char::is_alphanumeric) && !inside.ends_with(':');
    let is_stray = inside.starts_with([' ', '.', '/']) || (mark == "*" && inside.ends_with(' '));
    (!inside.is_empty() && !is_name && !is_glued && !is_stray).then_some((inside, rest))
}

/// The key of what could be a label, and the value after it. A short line may be a label alone.
pub fn label(text: &str) -> Option<(String, &str)> {
    let mut in_aside = false;
    let mut name = String::new();
    for (at, c) in text.char_indices() {
        let rest = &text[at + c.len_utf8()..];
        let is_dash = matches!(c, '—' | '–') || (matches!(c, '-' | '=') && name.ends_with(' '));
        match c {
            _ if at > LABEL_BYTES => return None,
            '(' | ')' => in_aside = c == '(',
            _ if in_aside => {}
            ':' | '：' => return Some((key(&name), without_closer(rest))),
            _ if is_dash => return Some((key(&name), rest.trim())),
            '?' => return None,
            _ => name.push(c),
        }
    }
    Some((key(&name), "")).filter(|_| !text.ends_with('.'))
}

/// Drops the end of an emphasis that began before the label, as in `🎯 **Title:** …`.
fn without_closer(value: &str) -> &str {
    let rest = value.trim_start_matches('*');
    if rest.is_empty() || rest.starts_with(' ') { rest.trim() } else { value.trim() }
}

fn marker(text: &str) -> Option<(ListMarker, &str)> {
    let (first, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    match first.as_bytes() {
        _ if markup::after_bullet(text).is_some() => Some((ListMarker::Bullet, rest)),
        [b'a'..=b'h' | b'A'..=b'H', b'.' | b')'] | [b'(', b'a'..=b'h', b')'] => {
            Some((ListMarker::Letter, rest))
        }
        _ => numbered(text).or_else(|| named(text)),
    }
}

fn numbered(text: &str) -> Option<(ListMarker, &str)> {
    let (number, rest) = small_number(text.trim_start_matches(['(', '[', '#']))?;
    let closers = ["\\.", ".)", ".", ")", "]", ":", " -", " –", " —", "\u{fe0f}\u{20e3}"];
    let rest = closers.iter().find_map(|closer| rest.strip_prefix(closer))?;
    // "3.5 seconds" and "2.x" are not items, but "1.Why" is.
    let is_apart = rest.chars().next().is_none_or(|c| c.is_whitespace() || c.is_uppercase());
    is_apart.then_some((ListMarker::Number(number), rest))
}

fn named(text: &str) -> Option<(ListMarker, &str)> {
    let word = &text[..text.bytes().take_while(u8::is_ascii_alphabetic).count()];
    let (number, rest) = if Label::Item.has(&word.to_ascii_lowercase()) {
        small_number(text[word.len()..].trim_start_matches([' ', '#', '-']))?
    } else {
        let (ordinal, rest) = text.split_once(' ')?;
        let is_why = rest.get(..3)?.eq_ignore_ascii_case("why");
        (is_why && Label::Ordinal.has(&ordinal.to_ascii_lowercase())).then(|| (0, &rest[3..]))?
    };
    let rest = match rest.strip_prefix(" (").and_then(|aside| aside.split_once(')')) {
        Some((_, after)) => after,
        None => rest,
    };
    let rest = rest.trim_start();
    let after = rest.trim_start_matches([':', '.', ')', '-', '–', '—', '?', '→']);
    let is_apart = after.len() < rest.len() && !after.starts_with(|c: char| c.is_ascii_digit());
    (is_apart || rest.is_empty() || rest.starts_with("Why"))
        .then_some((ListMarker::Named(number), after))
}

fn small_number(text: &str) -> Option<(u8, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest)).filter(|_| digits.len() <= 2)
}
