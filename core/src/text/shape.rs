//! What a token is, judged by its spelling alone.

use super::file;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Word,
    Number,
    /// A number with a unit.
    Quantity,
    Version,
    /// `camelCase`, `snake_case`, `a.b()`.
    Identifier,
    Flag,
    Path,
    Endpoint,
    /// `@name`, which in an editor names a file or a symbol.
    Mention,
    Url,
    /// `#12`, `ABC-12`.
    Issue,
    /// Text in backticks.
    Code,
    Quote,
    /// A fenced block, or a line of code or log.
    Block,
    /// The end of a sentence or a line.
    Stop,
    QuestionMark,
    Comma,
    Colon,
    Bullet,
    Symbol,
}

impl Shape {
    /// The shape of a run of characters with no space in it and no punctuation around it.
    pub fn of(word: &str) -> Self {
        let bytes = word.as_bytes();
        let has = |set: &[u8]| bytes.iter().any(|byte| set.contains(byte));
        let digits =
            |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
        if bytes.iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'\'') {
            if file::is_whole_name(word) {
                return Self::Path;
            }
            let humped = bytes
                .windows(2)
                .any(|pair| pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase());
            return if humped { Self::Identifier } else { Self::Word };
        }
        if !word.chars().any(char::is_alphanumeric) {
            return Self::Symbol;
        }
        if word.contains("://") || word.starts_with("www.") {
            return Self::Url;
        }
        let ticket = |(key, number): (&str, &str)| {
            key.len() > 1 && key.bytes().all(|b| b.is_ascii_uppercase()) && digits(number)
        };
        if word.rsplit_once('#').is_some_and(|(_, number)| digits(number))
            || word.split_once('-').is_some_and(ticket)
        {
            return Self::Issue;
        }
        if let Some(shape) =
            Self::of_figure(word.trim_start_matches(['<', '>', '=', '~', '≤', '≥', '+', '-', '^']))
        {
            return shape;
        }
        if let Some(shape) =
            (bytes[0] != b'-' && has(b"./\\:")).then(|| file::shape(word)).flatten()
        {
            return shape;
        }
        match bytes[0] {
            b'-' => Self::Flag,
            b'/' => Self::Endpoint,
            _ if Self::is_limit(word) => Self::Quantity,
            _ if has(b"(=<{") => Self::Identifier,
            b'@' => Self::Mention,
            _ if has(b"._:[$#") => Self::Identifier,
            _ => Self::Word,
        }
    }

    /// A name held to a quantity: `p95=200ms`, `size<1MB`.
    fn is_limit(word: &str) -> bool {
        word.rsplit_once(['=', '<', '>', '≤', '≥'])
            .is_some_and(|(_, figure)| Self::of_figure(figure) == Some(Self::Quantity))
    }

    fn of_figure(word: &str) -> Option<Self> {
        let money = word.starts_with(['$', '€', '£']);
        let figure = word.trim_start_matches(['$', '€', '£', 'v']);
        let unit = figure
            .trim_start_matches(|c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | ':' | '-'));
        let number = &figure[..figure.len() - unit.len()];
        Some(match unit {
            _ if !number.starts_with(|c: char| c.is_ascii_digit()) => return None,
            "x" if number.ends_with('.') => Self::Version,
            // `404.html`, `001_init.sql`.
            _ if unit.contains(['.', '_']) || (number.ends_with('.') && !unit.is_empty()) => {
                return None;
            }
            _ if word.starts_with('v') || number.matches('.').count() > 1 => Self::Version,
            "" if !money => Self::Number,
            "st" | "nd" | "rd" | "th" | "FA" | "fa" | "D" => Self::Word,
            _ => Self::Quantity,
        })
    }

    /// Whether the token names or shows something that can be looked up.
    pub fn is_anchor(self) -> bool {
        use Shape::*;
        matches!(
            self,
            Identifier | Flag | Path | Endpoint | Mention | Url | Issue | Code | Quote | Block
        )
    }

    pub fn is_figure(self) -> bool {
        matches!(self, Self::Number | Self::Quantity | Self::Version)
    }

    pub fn is_punctuation(self) -> bool {
        use Shape::*;
        matches!(self, Stop | QuestionMark | Comma | Colon | Bullet | Symbol)
    }
}
