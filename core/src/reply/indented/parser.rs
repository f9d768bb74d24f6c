//! The parser's place among the lines of a text.

use crate::reply::line::Line;
use crate::reply::repairs::Repairs;
use crate::reply::tree::Keys;

pub(super) struct IndentParser<'a, 'r> {
    pub text: &'a str,
    pub lines: Vec<Line<'a>>,
    /// The next line to read.
    pub at: usize,
    pub keys: Keys<'r>,
    /// What YAML's aliases have repeated in the whole reply.
    pub bytes_repeated: &'r mut usize,
    pub repairs: &'r mut Repairs,
    /// Whether the writer ends lines with commas, as in JSON.
    pub has_commas: bool,
}

impl<'a> IndentParser<'a, '_> {
    /// The next line that is neither empty nor a comment.
    pub fn peek(&mut self) -> Option<Line<'a>> {
        while self.lines.get(self.at).is_some_and(|line| line.text.is_empty() || line.is_comment())
        {
            self.at += 1;
        }
        self.lines.get(self.at).copied()
    }

    pub fn follows_gap(&self) -> bool {
        self.at == 0 || self.lines[self.at - 1].text.is_empty()
    }

    /// Moves to the line after the one that holds this offset.
    pub fn pass(&mut self, offset: usize) {
        while self.lines.get(self.at).is_some_and(|line| line.start < offset) {
            self.at += 1;
        }
    }

    pub fn since(&self, first: Line) -> &'a str {
        let last =
            self.lines[..self.at].iter().rfind(|line| !line.text.is_empty() && !line.is_comment());
        last.and_then(|last| self.text.get(first.start..last.end())).unwrap_or_default()
    }
}
