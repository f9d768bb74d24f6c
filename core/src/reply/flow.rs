//! A forgiving reader for JSON and for YAML's bracketed style.

use std::borrow::Cow;

use super::escapes;
use super::line::KEY_BYTES;
use super::quotes;
use super::repairs::{Failure, Repairs, WRONG_COMMA};
use super::scalar::{End, Scalar, Style};
use super::tree::{Keys, Node};
use crate::limits::DEPTH;
use crate::types::ProblemCode;

/// Reads the collection that starts the text. Also gives the bytes read, even on failure.
pub(super) fn read<'a>(
    text: &'a str,
    keys: Keys,
    depth: usize,
    repairs: &mut Repairs,
) -> (Result<Node<'a>, Failure>, usize) {
    let mut parser = BracketParser { rest: text, keys, repairs, is_json: false };
    let node = parser.value(Place::List, depth);
    (node, text.len() - parser.rest.len())
}

/// Where the first `{` with a key after it is, within so many bytes of the start.
pub(super) fn find_map(text: &str, within: usize) -> Option<usize> {
    let mut braces = text[..within].match_indices('{').map(|(at, _)| at);
    braces.find(|&at| {
        let rest = &text[at + 1..];
        let near = || rest.char_indices().nth(4 * KEY_BYTES).map_or(rest, |(end, _)| &rest[..end]);
        starts_with_key(if rest.starts_with('\n') { skip_space(near()) } else { rest.trim_start() })
    })
}

/// Whether the text after a collection goes on with a field, which shows that a bracket closed too early.
pub(super) fn goes_on(after: &str, keys: Keys) -> bool {
    let next = after.trim_start().strip_prefix(',').map_or("", str::trim_start);
    next.starts_with(['"', '\''])
        && starts_with_key(next)
        && next.split_once(':').is_some_and(|(key, _)| keys.has(key))
}

/// Whether this is how Python or JavaScript writes a missing value. After a quoted key, it is no text.
pub(super) fn is_foreign_null(source: &str) -> bool {
    matches!(source, "None" | "undefined")
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    Key,
    Map,
    List,
}

struct BracketParser<'a, 'r> {
    rest: &'a str,
    keys: Keys<'r>,
    repairs: &'r mut Repairs,
    /// Whether the last key was quoted.
    is_json: bool,
}

impl<'a> BracketParser<'a, '_> {
    fn eat(&mut self, mark: char) -> bool {
        self.rest = skip_space(self.rest);
        self.rest.strip_prefix(mark).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, place: Place, depth: usize) -> Result<Node<'a>, Failure> {
        self.rest = skip_space(self.rest);
        if depth >= DEPTH && self.rest.starts_with(['[', '{']) {
            return Err(Failure::TooDeep);
        }
        let start = self.rest;
        let source = |rest: &str| &start[..start.len() - rest.len()];
        if self.eat('[') {
            let items =
                self.members(']', Node::Cut, |parser| parser.value(Place::List, depth + 1))?;
            Ok(Node::List { items, source: source(self.rest) })
        } else if self.eat('{') {
            let entries =
                self.members('}', ("".into(), Node::Cut), |parser| parser.entry(depth))?;
            Ok(Node::Map { entries, source: source(self.rest) })
        } else {
            Ok(self.scalar(place)?.map_or(Node::Cut, Node::Scalar))
        }
    }

    /// The members up to the closing bracket, or up to the end of the text and then `cut`.
    fn members<T>(
        &mut self,
        closer: char,
        cut: T,
        mut member: impl FnMut(&mut Self) -> Result<T, Failure>,
    ) -> Result<Vec<T>, Failure> {
        let mut members = Vec::new();
        while !self.eat(closer) {
            if self.rest.is_empty() {
                members.push(cut);
                break;
            }
            members.push(member(self)?);
            let has_comma = self.eat(',');
            if has_comma == skip_space(self.rest).starts_with(closer) && !self.rest.is_empty() {
                self.repairs.add(ProblemCode::Syntax, WRONG_COMMA);
            }
        }
        Ok(members)
    }

    fn entry(&mut self, depth: usize) -> Result<(Cow<'a, str>, Node<'a>), Failure> {
        let written = self.rest;
        let key = self.scalar(Place::Key)?;
        match key {
            Some(key) if self.eat(':') => {
                self.is_json = key.style != Style::Plain;
                Ok((key.text, self.value(Place::Map, depth + 1)?))
            }
            _ if self.rest.is_empty() => Ok((written.trim_matches(['"', '\'']).into(), Node::Cut)),
            _ => Err(Failure::Malformed),
        }
    }

    /// `None` if the text ends inside the scalar.
    fn scalar(&mut self, place: Place) -> Result<Option<Scalar<'a>>, Failure> {
        let Some(opener) = self.rest.chars().next() else { return Ok(None) };
        if let Some(marks) = quotes::closers(opener) {
            return self.quoted(opener, marks, place);
        }
        let text = self.rest;
        let Some(end) = plain_end(text, place, self.is_json) else {
            self.rest = "";
            return Ok(None);
        };
        self.rest = &text[end..];
        match text[..end].trim_end() {
            "" => Err(Failure::Malformed),
            source if self.is_json && is_foreign_null(source) => Ok(Some(Scalar::plain(""))),
            source => Ok(Some(Scalar::new(quotes::fold(source), source, Style::Plain))),
        }
    }

    fn quoted(
        &mut self,
        opener: char,
        marks: &[char],
        place: Place,
    ) -> Result<Option<Scalar<'a>>, Failure> {
        let body = &self.rest[opener.len_utf8()..];
        let proper =
            quotes::well_formed_length(self.rest).filter(|&end| closes(&self.rest[end..], place));
        let (source, rest) = match proper {
            Some(end) => (&self.rest[1..end - 1], &self.rest[end..]),
            None => {
                self.repairs.add(ProblemCode::Quoting, "quote marks are curly or not escaped");
                let Some((at, mark)) = loose_end(body, marks, place) else {
                    self.rest = "";
                    return if self.swallows_field(body) {
                        Err(Failure::Malformed)
                    } else {
                        Ok(None)
                    };
                };
                (&body[..at], &body[at + mark.len()..])
            }
        };
        self.rest = rest;
        if proper.is_none() && (self.swallows_field(source) || is_several_strings(source)) {
            return Err(Failure::Malformed);
        }
        let mut scalar = quotes::between(opener, source, self.repairs);
        if self.is_json && source.contains('\n') {
            self.repairs.add(ProblemCode::Quoting, "a line break is not escaped");
            match escapes::decode(&source.replace('\n', "\\n").replace('\t', "\\t")) {
                Some(text) if scalar.text != source => scalar.text = text.into(),
                _ => scalar.end = End::Unsure,
            }
        }
        if self.is_json && scalar.style == Style::Single {
            scalar = Scalar { style: Style::Double, ..quotes::between('"', source, self.repairs) };
        }
        Ok(Some(scalar))
    }

    fn swallows_field(&self, source: &str) -> bool {
        let mut keys = source
            .split(':')
            .rev()
            .skip(1)
            .filter_map(|before| before.strip_suffix(['"', '”', '\'']));
        keys.any(|before| {
            before.rsplit(['"', '“', '\'']).next().is_some_and(|key| self.keys.has(key))
        })
    }
}

/// Whether the text between the outer marks is that of `"a" "b"` or `"a" + "b"`.
fn is_several_strings(source: &str) -> bool {
    let between = source.split('"').nth(1);
    source.contains("\" \"") || between.is_some_and(|it| it != "+" && it.trim() == "+")
}

/// The quote mark that ends a string with other marks in it. Those must pair up.
fn loose_end<'a>(body: &'a str, marks: &[char], place: Place) -> Option<(usize, &'a str)> {
    let mut in_quotation = false;
    body.match_indices(marks).find(|&(at, mark)| {
        let (before, after) = (&body[..at], &body[at + mark.len()..]);
        let is_escaped = before.ends_with('\\') && !before.ends_with("\\\\");
        // A folder's last backslash, as in `"C:\temp\"`, escapes nothing.
        let ends_path = place == Place::Map
            && before
                .rsplit([' ', '"', '”', '“', '\'', '’'])
                .next()
                .is_some_and(|word| word.contains(":\\"))
            && !after.trim_start().is_empty();
        if !in_quotation && (!is_escaped || ends_path) && closes(after, place) {
            return true;
        }
        in_quotation ^= marks.contains(&'"') && !is_escaped;
        false
    })
}

/// Whether this is what may follow a string in that place.
fn closes(after: &str, place: Place) -> bool {
    let next = after.trim_start();
    let is_new_line = after[..after.len() - next.len()].contains('\n');
    match (place, next.chars().next()) {
        (_, None) | (Place::Key, Some(':')) | (Place::List, Some(',' | ']')) => true,
        (Place::Key, _) => false,
        (Place::Map, Some('}')) => true,
        (Place::Map, Some(',')) => {
            let next = next[1..].trim_start();
            let is_cut_key = next.len() < KEY_BYTES && !next.contains([':', ' ', '}']);
            next.starts_with('}') || starts_comment(next) || starts_with_key(next) || is_cut_key
        }
        _ => is_new_line || starts_comment(next),
    }
}

fn plain_end(text: &str, place: Place, is_json: bool) -> Option<usize> {
    let mut ends = text.match_indices([',', ']', '}', ':', '\n', '/', '#']);
    let end = ends.find(|&(at, mark)| match mark {
        ":" => place == Place::Key,
        "\n" => is_json || starts_with_key(text[at + 1..].trim_start_matches(' ')),
        "/" | "#" => text[..at].ends_with(' ') && starts_comment(&text[at..]),
        _ => true,
    });
    end.map(|(at, _)| at)
}

fn starts_with_key(text: &str) -> bool {
    let colon = text.bytes().take(KEY_BYTES).position(|byte| byte == b':');
    colon.is_some_and(|colon| {
        let key = text[..colon].trim_end();
        let is_quote = |c| quotes::closers(c).is_some() || c == '’';
        let name = key.strip_prefix(is_quote).and_then(|key| key.strip_suffix(is_quote));
        let is_part =
            |c: char| c.is_alphanumeric() || "_-\\".contains(c) || c == ' ' && name.is_some();
        !key.is_empty() && name.unwrap_or(key).chars().all(is_part)
    })
}

fn starts_comment(text: &str) -> bool {
    text.starts_with("//") || text.starts_with("/* ") || text.starts_with("# ")
}

/// Skips white space and comments.
fn skip_space(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if !starts_comment(text) {
            return text;
        }
        let end = if text.starts_with("/*") { "*/" } else { "\n" };
        text = text.split_once(end).map_or("", |(_, rest)| rest);
    }
}
