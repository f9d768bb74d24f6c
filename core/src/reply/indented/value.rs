//! Where a value ends, and what it is.

use std::ops::Range;

use super::parser::IndentParser;
use crate::reply::flow;
use crate::reply::line::{self, Line};
use crate::reply::quotes::{self, Quoted};
use crate::reply::repairs::{Failure, Repairs};
use crate::reply::scalar::{End, Scalar, Style};
use crate::reply::tree::Node;
use crate::types::ProblemCode;

impl<'a> IndentParser<'a, '_> {
    /// A value that starts on the current line.
    pub(super) fn inline(
        &mut self,
        owner: Line<'a>,
        value: Line<'a>,
        depth: usize,
    ) -> Result<Node<'a>, Failure> {
        if value.text.starts_with(['[', '{', '"', '\'']) {
            let reach = self.reach(owner, value);
            if let Some((node, length)) = self.delimited(value.start..reach, depth)? {
                if self.text[value.start + length..].starts_with(',') {
                    self.repairs.add(ProblemCode::Syntax, "lines end in commas");
                }
                self.pass(value.start + length);
                return Ok(node);
            }
        }
        let source = self.plain_source(owner, value);
        if has_marked_key(source) {
            return Err(Failure::NotData);
        }
        let opener = source.chars().next().unwrap_or_default();
        let quoted = quotes::closers(opener).map(|marks| quotes::classify(opener, marks, source));
        if matches!(quoted, Some(Quoted::Wrapped(_) | Quoted::Unclosed(_))) {
            self.repairs
                .add(ProblemCode::Quoting, "quote marks are curly, unclosed or not escaped");
        }
        // A last quote mark that is escaped closes nothing.
        let is_open = match quoted {
            Some(Quoted::Wrapped(inside)) => inside.ends_with('\\'),
            Some(Quoted::Unclosed(_)) => true,
            _ => false,
        };
        if is_open && self.peek().is_none() {
            return Ok(Node::Cut);
        }
        Ok(match quoted {
            Some(Quoted::Wrapped(inside)) => {
                Node::Scalar(quotes::between(opener, inside, self.repairs))
            }

            Some(Quoted::Unclosed(inside)) => {
                let is_odd = inside.contains(opener) && opener == '"';
                let end = if is_odd { End::Unsure } else { End::Sure };
                Node::Scalar(Scalar { end, ..quotes::between(opener, inside, self.repairs) })
            }
            Some(Quoted::Text) | None => Node::Scalar(self.plain(source)),
        })
    }

    /// How far quotes or brackets may run: up to the next key or item that is not inside the value.
    fn reach(&self, owner: Line, value: Line) -> usize {
        let is_closed =
            value.text.ends_with(['"', '”', '\'', '’', ']', '}']) && value.text.len() > 1;
        let is_inside = |line: &&Line| {
            let is_own = line.entry(self.keys).is_some()
                || line.item().is_some() && (owner.indent > 0 || owner.item().is_some());
            line.indent > owner.indent || !is_own && !is_closed
        };
        self.lines[self.at + 1..].iter().take_while(is_inside).last().unwrap_or(&value).end()
    }

    /// A quoted scalar or a bracketed collection that is the whole value, and its length.
    fn delimited(
        &mut self,
        span: Range<usize>,
        depth: usize,
    ) -> Result<Option<(Node<'a>, usize)>, Failure> {
        let (text, after) = (&self.text[span.clone()], &self.text[span.end..]);
        if text.starts_with(['"', '\'']) {
            let length =
                quotes::well_formed_length(text).filter(|&end| quotes::ends_line(&text[end..]));
            let opener = char::from(text.as_bytes()[0]);
            return Ok(length.map(|end| {
                (Node::Scalar(quotes::between(opener, &text[1..end - 1], self.repairs)), end)
            }));
        }
        let mut repairs = Repairs::default();
        let (node, length) = flow::read(text, self.keys, depth, &mut repairs);
        let is_last = after.trim_start().is_empty();
        match node {
            Ok(node) if quotes::ends_line(&text[length..]) && (is_last || !node.is_cut()) => {
                self.repairs.extend(repairs);
                Ok(Some((node, length)))
            }
            Err(Failure::TooDeep) => Err(Failure::TooDeep),
            _ => Ok(None),
        }
    }

    /// Takes the value's line and those that go on from it.
    fn plain_source(&mut self, owner: Line, value: Line) -> &'a str {
        let mut last = value;
        self.at += 1;
        while let Some(gap) = self.lines[self.at..].iter().position(|line| !line.text.is_empty()) {
            let line = self.lines[self.at + gap];
            let is_sibling = owner.item().is_some() && line::hides_item((last.text, line.text));
            let is_deeper = line.indent > owner.indent && !is_sibling;
            let is_wrapped = gap == 0
                && last.text.contains(' ')
                && line.text.starts_with(char::is_lowercase)
                && line.entry(self.keys).is_none()
                && !line.text.split(' ').next().is_some_and(|word| self.keys.has(word))
                && (self.at + 1 < self.lines.len() || !self.keys.has_prefix(line.text));
            let is_comment = line.text.starts_with("# ") || line.text == "#";
            if !(is_deeper || is_wrapped) || is_comment || line.is_field(self.keys) {
                break;
            }
            if !is_deeper {
                self.repairs.add(ProblemCode::Indentation, "a wrapped line is not indented");
            }
            (last, self.at) = (line, self.at + gap + 1);
        }
        &self.text[value.start..last.end()]
    }

    fn plain(&mut self, mut source: &'a str) -> Scalar<'a> {
        if self.has_commas
            && let Some(rest) = source.strip_suffix(',')
        {
            self.repairs.add(ProblemCode::Syntax, "lines end in commas");
            source = rest;
        }
        let value = source.split(" #").next().unwrap_or(source);
        if value.contains(": ")
            || value.ends_with(':')
            || value.starts_with(|c| "\"'`@*&![{%|>".contains(c))
        {
            self.repairs.add(ProblemCode::Quoting, "text with special characters is not quoted");
        }
        // Folding would run the lines of a list or of code together.
        let has_layout = source.lines().skip(1).any(|line| line.trim_start().starts_with("```"))
            || source.contains(":\n");
        let has_tag = source.starts_with("!!");
        let end = if has_layout || has_tag { End::Unsure } else { End::Sure };
        Scalar { end, ..Scalar::new(quotes::fold(source), source, Style::Plain) }
    }
}

/// Whether the text starts with a key in one of YAML's rare forms: `? key`, `&anchor key: ` or `!!tag key: `.
fn has_marked_key(text: &str) -> bool {
    let mut words = text.split_whitespace();
    let first = words.next().unwrap_or_default();
    let is_property = first.len() > 1 && first.starts_with(['&', '!']);
    first == "?" && text.len() > 1
        || is_property && words.next().is_some_and(|key| key.ends_with(':'))
}
