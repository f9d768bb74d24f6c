//! Splits a text into words, names and pasted evidence, in one pass.

use super::hashing::{hash, hash_bytes};
use super::{Class, Shape, is_blank, lines};

/// A quotation mark with no partner this near is an apostrophe or an inch sign.
const LONGEST_QUOTE: usize = 300;
/// Words that share this many first letters count as forms of one word.
const STEM_LETTERS: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Token {
    pub start: u32,
    pub end: u32,
    pub shape: Shape,
    /// Of the spelling, apart from case and apostrophes.
    pub hash: u32,
    pub class: Class,
}

impl Token {
    pub fn text<'a>(&self, source: &'a str) -> &'a str {
        &source[self.start as usize..self.end as usize]
    }

    /// Whether the token has any of these classes.
    pub fn is(&self, class: Class) -> bool {
        self.class.intersects(class)
    }

    /// Whether the token says what the request is about.
    pub fn is_content(&self) -> bool {
        !self.shape.is_punctuation() && (self.class.is_empty() || self.is(Class::CONTENT))
    }

    pub fn ends_sentence(&self) -> bool {
        matches!(self.shape, Shape::Stop | Shape::QuestionMark)
    }

    /// A hash that the forms of one word share.
    pub fn stem(&self, source: &str) -> u32 {
        let word = self.text(source).as_bytes();
        let singular = if word.len() > 3 { word.strip_suffix(b"s").unwrap_or(word) } else { word };
        hash_bytes(&singular[..singular.len().min(STEM_LETTERS)])
    }
}

pub(crate) struct Tokens<'a> {
    text: &'a str,
    at: usize,
    /// The end of the line being read, without its trailing white space.
    line_end: usize,
    /// Up to here there is only the punctuation that followed the last word.
    punctuation_end: usize,
    last: Shape,
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, line_end: 0, punctuation_end: 0, last: Shape::Stop }
    }

    fn emit(&mut self, length: usize, shape: Shape) -> Token {
        let (start, end) = (self.at, self.at + length);
        let spelled = !matches!(shape, Shape::Block | Shape::Quote | Shape::Code);
        let hash = if spelled { hash(&self.text[start..end]) } else { 0 };
        (self.at, self.last) = (end, shape);
        Token { start: start as u32, end: end as u32, shape, hash, class: Class::empty() }
    }

    fn skip_blanks(&mut self, end: usize) -> &'a str {
        let rest = self.text[self.at..end].trim_start_matches(is_blank);
        self.at = end - rest.len();
        rest
    }

    /// Moves to the next line, and takes whatever opens it that is not prose.
    fn open_line(&mut self) -> Option<Token> {
        let rest = self.skip_blanks(self.text.len());
        if let Some(length) = lines::fenced_block(rest) {
            return Some(self.emit(length, Shape::Block));
        }
        let line = rest[..rest.find(['\n', '\r']).unwrap_or(rest.len())].trim_end_matches(is_blank);
        self.line_end = self.at + line.len();
        match lines::marker(line) {
            Some(length) => Some(self.emit(length, Shape::Bullet)),
            None => (!line.is_empty() && lines::is_pasted(line))
                .then(|| self.emit(line.len(), Shape::Block)),
        }
    }

    /// A short cut for the usual token: a space, then small letters up to the next space.
    fn ordinary_word(&mut self) -> Option<Token> {
        let rest = self.text.as_bytes().get(self.at..self.line_end)?.strip_prefix(b" ")?;
        let (word, after) = rest.split_at(rest.iter().position(|it| !it.is_ascii_lowercase())?);
        // `makefile` is a path.
        if word.is_empty() || after[0] != b' ' || word.ends_with(b"file") {
            return None;
        }
        let (start, end) = (self.at + 1, self.at + 1 + word.len());
        (self.at, self.last) = (end, Shape::Word);
        let (shape, hash, class) = (Shape::Word, hash_bytes(word), Class::empty());
        Some(Token { start: start as u32, end: end as u32, shape, hash, class })
    }

    fn in_line(&mut self) -> Option<Token> {
        let rest = self.skip_blanks(self.line_end);
        let first = rest.chars().next()?;
        if self.at < self.punctuation_end {
            return self.punctuation(first);
        }
        if !first.is_ascii_alphanumeric() {
            if let Some(length) = lines::dressing(rest) {
                self.at += length;
                return None;
            }
            if let Some(length) = lines::fenced_block(&self.text[self.at..]) {
                return Some(self.emit(length, Shape::Block));
            }
            if let Some((length, shape)) = enclosed(rest, first) {
                return Some(self.emit(length, shape));
            }
            if "([{*_\"'`“‘—,;:!?".contains(first) {
                return self.punctuation(first);
            }
        }
        let chunk = &rest[..chunk_length(rest)];
        let word = without_trailing_punctuation(chunk);
        self.punctuation_end = self.at + chunk.len();
        (!word.is_empty()).then(|| self.emit(word.len(), Shape::of(word)))
    }

    fn punctuation(&mut self, mark: char) -> Option<Token> {
        let shape = match mark {
            '.' | '!' | ';' | '…' | '。' => Some(Shape::Stop),
            '?' | '？' => Some(Shape::QuestionMark),
            ',' | '—' => Some(Shape::Comma),
            ':' => Some(Shape::Colon),
            _ => None,
        };
        match shape.filter(|shape| *shape != self.last) {
            Some(shape) => Some(self.emit(mark.len_utf8(), shape)),
            None => {
                self.at += mark.len_utf8();
                None
            }
        }
    }
}

impl Iterator for Tokens<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        loop {
            let token = if self.at < self.line_end {
                self.ordinary_word().or_else(|| self.in_line())
            } else if !self.last.is_punctuation() && self.last != Shape::Block {
                Some(self.emit(0, Shape::Stop))
            } else if self.at < self.text.len() {
                self.open_line()
            } else {
                return None;
            };
            if token.is_some() {
                return token;
            }
        }
    }
}

/// The length of the code span or quotation that starts the text.
fn enclosed(text: &str, opening: char) -> Option<(usize, Shape)> {
    let (closing, shape) = match opening {
        '`' => ('`', Shape::Code),
        '"' | '\'' => (opening, Shape::Quote),
        '“' => ('”', Shape::Quote),
        '‘' => ('’', Shape::Quote),
        _ => return None,
    };
    let ends = text.char_indices().skip(2).take(LONGEST_QUOTE).filter(|(_, c)| *c == closing);
    let mut lengths = ends.map(|(at, c)| at + c.len_utf8());
    let is_apostrophe = |length: usize| {
        matches!(closing, '\'' | '’') && text[length..].starts_with(char::is_alphanumeric)
    };
    lengths.find(|length| !is_apostrophe(*length)).map(|length| (length, shape))
}

/// Up to the next space, or a comma that lacks its space.
fn chunk_length(text: &str) -> usize {
    let splits = |&(at, c): &(usize, char)| match c {
        'a'..='z' => false,
        ',' => text[at + 1..].starts_with(char::is_alphabetic),
        '<' | '\u{1b}' => lines::dressing(&text[at..]).is_some(),
        _ => is_blank(c) || c == '—',
    };
    text.char_indices().find(splits).map_or(text.len(), |(at, _)| at)
}

fn without_trailing_punctuation(chunk: &str) -> &str {
    let word = chunk.trim_end_matches(|c: char| {
        !c.is_ascii_alphanumeric() && ".,;:!?)]}*\"'`”’…。？".contains(c)
    });
    // A call keeps the bracket that closes it.
    let is_call = chunk[word.len()..].starts_with(')') && word.contains('(');
    &chunk[..word.len() + usize::from(is_call)]
}

#[cfg(test)]
mod tests {
    use super::{Shape::*, *};

    fn read(text: &str) -> Vec<(&str, Shape)> {
        Tokens::new(text)
            .filter(|token| token.shape != Stop)
            .map(|token| (token.text(text), token.shape))
            .collect()
    }

    #[test]
    fn tells_names_from_words() {
        let shapes: Vec<_> =
            read("Fix (src/a.ts), getUser() --json /api/x #12 v1.2 <200ms 'a b' isn't 3?")
                .into_iter()
                .map(|(_, shape)| shape)
                .collect();
        let expected = [
            Word,
            Path,
            Comma,
            Identifier,
            Flag,
            Endpoint,
            Issue,
            Version,
            Quantity,
            Quote,
            Word,
            Number,
            QuestionMark,
        ];
        assert_eq!(shapes, expected);
    }

    #[test]
    fn pasted_text_is_one_token() {
        let text = "See\n```\nmaybe better\n```\nTypeError: it is bad\nlet x = f(y);";
        let blocks = [
            ("```\nmaybe better\n```", Block),
            ("TypeError: it is bad", Block),
            ("let x = f(y);", Block),
        ];
        assert_eq!(read(text)[1..], blocks);
    }
}
