//! A short cut for the YAML that most replies are: one simple value on each line.
//!
//! It gives the tree that `well_formed` would, several times faster, and leaves all else to it.

use std::iter::Peekable;

use super::line::{self, KEY_BYTES, Line};
use super::scalar::{Scalar, Style};
use super::tree::Node;

/// No record is deeper.
const DEPTH: usize = 6;

/// The text's one document, if it is that simple.
pub(super) fn document(text: &str) -> Option<Node<'_>> {
    // 0xa0 is in a no-break space and 0xef in a byte order mark, for which YAML has its own rules.
    let is_odd = |byte: u8| byte.is_ascii_control() & (byte != b'\n') | matches!(byte, 0xa0 | 0xef);
    if text.bytes().fold(false, |found, byte| found | is_odd(byte)) {
        return None;
    }
    let mut lines = line::split(text).filter(|line| !line.text.is_empty()).peekable();
    let first = lines.next()?;
    let mut parser = SimpleParser { text, lines, end: 0 };
    parser.map(first, 0).filter(|_| parser.lines.next().is_none())
}

struct SimpleParser<'a, L: Iterator> {
    text: &'a str,
    lines: Peekable<L>,
    /// Where the last value ended.
    end: usize,
}

impl<'a, L: Iterator<Item = Line<'a>>> SimpleParser<'a, L> {
    fn map(&mut self, first: Line<'a>, depth: usize) -> Option<Node<'a>> {
        // A reply may hold thousands of tiny blocks, which must not each get a record's room.
        let room = if depth == 0 { (self.text.len() / 32).min(12) } else { 4 };
        let mut entries = Vec::with_capacity(room);
        let mut next = Some(first);
        while let Some(line) = next {
            let (key, rest) = entry(line).filter(|_| depth < DEPTH)?;
            let value = if rest.text.is_empty() {
                match self.lines.next_if(|below| below.indent > line.indent)? {
                    below if item(below).is_some() => self.list(below, depth + 1)?,
                    below => self.map(below, depth + 1)?,
                }
            } else {
                self.value(rest)?
            };
            entries.push((key.into(), value));
            next = self.lines.next_if(|line| line.indent == first.indent);
        }
        Some(Node::Map { entries, source: &self.text[first.start..self.end] })
    }

    fn list(&mut self, first: Line<'a>, depth: usize) -> Option<Node<'a>> {
        let mut items = Vec::new();
        let mut next = Some(first);
        while let Some(line) = next {
            items.push(match item(line)? {
                item if entry(item).is_some() => self.map(item, depth + 1)?,
                item => self.value(item)?,
            });
            next = self.lines.next_if(|line| line.indent == first.indent);
        }
        Some(Node::List { items, source: &self.text[first.start..self.end] })
    }

    fn value(&mut self, line: Line<'a>) -> Option<Node<'a>> {
        self.end = line.end();
        let Some(inside) = line.text.strip_prefix('[') else { return scalar(line.text) };
        let inside =
            inside.strip_suffix(']').filter(|it| !it.contains(['[', ']', '{', '}', ':']))?;
        let items = match inside {
            "" => Vec::new(),
            _ => inside.split(',').map(|it| scalar(it.trim_matches(' '))).collect::<Option<_>>()?,
        };
        Some(Node::List { items, source: line.text })
    }
}

fn item(line: Line<'_>) -> Option<Line<'_>> {
    Some(line.from(line.text.strip_prefix("- ")?.trim_ascii_start()))
}

/// A key in snake case, and what follows its colon.
fn entry(line: Line<'_>) -> Option<(&str, Line<'_>)> {
    let length = line.text.bytes().position(|byte| !byte.is_ascii_lowercase() && byte != b'_')?;
    let (key, rest) = line.text.split_at(length);
    let rest = rest.strip_prefix(':').filter(|rest| rest.is_empty() || rest.starts_with(' '))?;
    ((1..KEY_BYTES).contains(&length) && !key.starts_with('_'))
        .then(|| (key, line.from(rest.trim_ascii_start())))
}

/// Text that means just what it says: no escape, comment or further key.
fn scalar(text: &str) -> Option<Node<'_>> {
    let has = |bytes: &[u8], a: u8, b: u8| bytes.iter().any(|&byte| byte == a || byte == b);
    let (inside, style) = match text.as_bytes() {
        [b'"', inside @ .., b'"'] if !has(inside, b'"', b'\\') => {
            (&text[1..=inside.len()], Style::Double)
        }
        all @ [first, ..] if first.is_ascii_alphanumeric() && !has(all, b':', b'#') => {
            (Some(text).filter(|text| !text.ends_with(','))?, Style::Plain)
        }
        _ => return None,
    };
    Some(Node::Scalar(Scalar::new(inside, inside, style)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;
    use proptest::test_runner::RngSeed;

    use super::super::{repairs::Repairs, tree::Keys, well_formed};
    use super::*;

    const RECORD: &str = "id: R-1\nsaid: \"Add: a # of é\"  \n\nasked:\n  - text: Which one?\n    \
        part:\n      name: it's 0.5\n  -  null\nnone: []\nwords: [a b, \"c\" ,d]\nlast: \"\"\n";

    fn agrees(text: &str) -> bool {
        let mut repairs = Repairs::default();
        let read = well_formed::documents(text, Keys(&[]), false, &mut 0, &mut repairs).ok();
        document(text).is_none_or(|node| read == Some(vec![node]) && repairs.0.is_empty())
    }

    #[test]
    fn reads_a_simple_record() {
        assert!(document(RECORD).is_some() && agrees(RECORD));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(5000) })]

        #[test]
        fn agrees_with_the_library(
            edits in prop::collection::vec((0..RECORD.chars().count() - 12, 0..4_usize, select(PIECES)), 1..4),
        ) {
            let mut text: Vec<char> = RECORD.chars().collect();
            for (at, removed, piece) in edits {
                text.splice(at..at + removed, piece.chars());
            }
            let text = String::from_iter(text);
            prop_assert!(agrees(&text), "{text:?}");
        }
    }

    const PIECES: &[&str] = &[
        "", " ", "  ", "\n", "\n  ", "\n- ", "- ", "-", ":", ": ", "k: ", "k:\n", "\"", "'", "\\",
        "#", " #", ",", "[", "]", "{", "}", "&", "*", "!", "|", ">", "?", "? ", "%", "@", "`",
        "\t", "\u{a0}", "\u{85}", "\u{feff}", "\u{2028}", "“", "//", "---", "...", "_", "A",
    ];
}
