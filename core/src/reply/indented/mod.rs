//! A forgiving reader for YAML's indented style, with prose around and between its lines.

mod block;
mod parser;
mod value;

use super::line::{self, Line};
use super::repairs::{Failure, Repairs};
use super::scalar::{End, Scalar, Style};
use super::tree::{Entry, Keys, Node};
use super::{flow, well_formed};
use crate::limits::DEPTH;
use crate::types::ProblemCode;
use parser::IndentParser;

/// Every map and list in the text.
pub(super) fn documents<'a>(
    text: &'a str,
    keys: Keys,
    bytes_repeated: &mut usize,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Failure> {
    let lines: Vec<Line> = line::split(text).collect();
    let has_commas = lines.iter().any(|line| {
        let value = line.entry(keys).map_or("", |(_, value)| value.text);
        value.ends_with("\",") || value.ends_with(',') && !value.contains(' ')
    });
    IndentParser { text, lines, at: 0, keys, bytes_repeated, repairs, has_commas }.documents()
}

impl<'a> IndentParser<'a, '_> {
    fn documents(mut self) -> Result<Vec<Node<'a>>, Failure> {
        let mut documents = Vec::new();
        let mut entries: Vec<Entry> = Vec::new();
        // The last entry before a run of prose. If the record goes on, the prose may be its text.
        let mut before_prose = None;
        let (mut margin, mut has_field) = (0, false);
        while let Some(line) = self.peek() {
            let entry = line.entry(self.keys).filter(|(key, value)| {
                self.keys.looks_like_field(key)
                    || !value.text.starts_with('[') && !self.has_map(line)
            });
            let is_field = entry.is_some_and(|(key, _)| self.keys.looks_like_field(key));
            if let Some((_, last)) = entries.last_mut().filter(|_| !is_field && line.text != "---")
            {
                last.doubt_empty_end();
            }
            if let Some((key, value)) = entry {
                if self.keys.has(key)
                    && let Some(index) = before_prose.take()
                    && !restarts(&entries, key)
                {
                    mark_end_unsure(&mut entries[index]);
                }
                margin = line.indent;
                has_field |= self.keys.has(key);
                let exact = if has_field && is_field && !self.keys.has(key) {
                    self.unknown_entry(line)?
                } else {
                    None
                };
                entries.push((key.into(), exact.map_or_else(|| self.value(line, value, 1), Ok)?));
            } else if matches!(line.text, "---" | "...") {
                self.at += 1;
                before_prose = None;
                documents.push(Node::Map { entries: std::mem::take(&mut entries), source: "" });
            } else if self.is_half_key(line) {
                self.at += 1;
                entries.push((line.text.into(), Node::Cut));
            } else {
                let last = entries.last().filter(|(key, _)| self.keys.has(key));
                if last.is_some_and(|(_, node)| {
                    self.is_lost_part(line, node, margin, before_prose.is_some())
                }) {
                    return Err(Failure::Malformed);
                }
                let in_record = !self.follows_gap() && before_prose.is_none();
                if let Some(last) =
                    entries.last_mut().filter(|(key, _)| in_record && self.keys.has(key))
                {
                    self.refuse_lost_field(line)?;
                    mark_end_unsure(last);
                }
                before_prose = entries.len().checked_sub(1);
                self.aside(line, &mut documents)?;
            }
        }
        documents.push(Node::Map { entries, source: "" });
        documents.retain(|node| !matches!(node, Node::Map { entries, .. } if entries.is_empty()));
        Ok(documents)
    }

    /// The value under a key that the format doesn't have, if it is well formed. No schema would
    /// notice if this parser misread it.
    fn unknown_entry(&mut self, key: Line<'a>) -> Result<Option<Node<'a>>, Failure> {
        let is_inside =
            |it: &&Line| it.indent > key.indent || it.text.is_empty() || it.text.starts_with("- ");
        let lines = &self.lines[self.at..]
            [..=self.lines[self.at + 1..].iter().take_while(is_inside).count()];
        let start = self.text[..key.start].rfind('\n').map_or(0, |at| at + 1);
        if lines.iter().skip(1).all(|it| it.text.is_empty()) && !key.text.contains(['[', '{']) {
            return Ok(None);
        }
        let text = &self.text[start..][..lines.iter().map(|it| it.raw.len()).sum()];
        match well_formed::documents(text, self.keys, true, self.bytes_repeated, self.repairs)
            .as_deref_mut()
        {
            Ok([Node::Map { entries, .. }]) if entries.len() == 1 => {
                self.at += lines.len();
                Ok(entries.pop().map(|(_, node)| node))
            }
            Ok(_) | Err(Failure::Malformed) => Ok(None),
            Err(failure) => Err(*failure),
        }
    }

    fn has_map(&self, line: Line) -> bool {
        flow::find_map(&self.text[line.start..], line.text.len()).is_some()
    }

    /// Whether the line looks like more of the last value, which could not take it in.
    fn is_lost_part(&self, line: Line, value: &Node, margin: usize, after_prose: bool) -> bool {
        let is_question = line.text.ends_with('?') && !self.follows_gap() && !after_prose;
        let is_item = (line.item().is_some() || is_question) && matches!(value, Node::List { .. });
        let is_introduced = self.follows_gap() || self.lines[self.at - 1].text.ends_with(':');
        if line.indent > margin { is_item || !after_prose } else { is_item && !is_introduced }
    }

    /// A line in a record that is not prose, such as `priority = high`, must not be passed over.
    fn refuse_lost_field(&self, line: Line) -> Result<(), Failure> {
        let mut words = line.text.split([' ', '=']).filter(|word| !word.is_empty());
        let names_field =
            words.next().is_some_and(|word| self.keys.has(word)) && words.count() <= 2;
        if names_field || line.item().is_some() { Err(Failure::Malformed) } else { Ok(()) }
    }

    /// Reads what is not an entry: a list, JSON, or prose that may have JSON in it.
    fn aside(&mut self, line: Line<'a>, documents: &mut Vec<Node<'a>>) -> Result<(), Failure> {
        if line.item().is_some() {
            documents.push(self.list(line.indent, 0)?);
            return Ok(());
        }
        let mut done = line.start;
        self.at += 1;
        while let Some(rest) = self.lines[self.at - 1].end().checked_sub(done) {
            let text = &self.text[done..];
            let map = flow::find_map(text, rest);
            let found = find_list(text, map.unwrap_or(rest)).filter(|_| done == line.start).or(map);
            if found.unwrap_or(rest) > 0 {
                self.repairs.add(ProblemCode::StrayText, "other text stands beside the record");
            }
            let Some(start) = found.map(|at| done + at) else { break };
            let (node, length) = flow::read(&self.text[start..], self.keys, 0, self.repairs);
            done = start + length.max(1);
            match node {
                Ok(_) if flow::goes_on(&self.text[done..], self.keys) => {
                    return Err(Failure::Malformed);
                }
                Ok(node) => documents.push(node),
                Err(Failure::Malformed) if !self.mentions_field(&self.text[start..done]) => {}
                Err(failure) => return Err(failure),
            }
            self.pass(done);
        }
        Ok(())
    }

    fn mentions_field(&self, text: &str) -> bool {
        text.split(|c: char| !c.is_alphanumeric() && c != '_').any(|word| self.keys.has(word))
    }

    /// Whether the text ends in the first letters of a key.
    fn is_half_key(&self, line: Line) -> bool {
        self.at + 1 == self.lines.len()
            && !line.text.contains(' ')
            && !line.text.ends_with(['.', '!'])
            && self.keys.has_prefix(line.text)
    }

    /// The value of the current line. `owner` starts at its key or dash, and `value` after that.
    fn value(
        &mut self,
        owner: Line<'a>,
        value: Line<'a>,
        depth: usize,
    ) -> Result<Node<'a>, Failure> {
        if let Some(header) = value.block_header() {
            return self.block(owner, header).map(Node::Scalar);
        }
        let has_list = || {
            let next = self.lines.get(self.at + 1);
            next.is_some_and(|next| next.indent > owner.indent && next.item().is_some())
        };
        let is_remark = value.text.starts_with("# ") || value.is_comment() && has_list();
        if value.text.is_empty() || is_remark {
            self.at += 1;
            return self.nested(owner, depth);
        }
        self.inline(owner, value, depth)
    }

    /// The collection or text under a key or a dash at this indent.
    fn nested(&mut self, owner: Line<'a>, depth: usize) -> Result<Node<'a>, Failure> {
        let is_key = owner.item().is_none();
        let Some(line) = self.peek() else { return Ok(Node::Scalar(Scalar::plain(""))) };
        if line.item().is_some()
            && (line.indent > owner.indent || is_key && line.indent == owner.indent)
        {
            self.list(owner.indent + usize::from(!is_key), depth)
        } else if line.indent <= owner.indent {
            Ok(Node::Scalar(Scalar::plain("")))
        } else if line.entry(self.keys).is_some() {
            self.map(owner.indent + 1, depth)
        } else {
            self.inline(owner, line, depth)
        }
    }

    /// The entries that are indented at least this far, whether or not they line up.
    fn map(&mut self, floor: usize, depth: usize) -> Result<Node<'a>, Failure> {
        if depth >= DEPTH {
            return Err(Failure::TooDeep);
        }
        let first = self.lines[self.at];
        let mut entries = Vec::new();
        while let Some(line) = self.peek().filter(|line| line.indent >= floor) {
            if let Some((key, value)) = line.entry(self.keys) {
                self.check_indent(line, first);
                entries.push((key.into(), self.value(line, value, depth + 1)?));
            } else if self.is_half_key(line) {
                self.at += 1;
                entries.push((line.text.into(), Node::Cut));
            } else {
                break;
            }
        }
        Ok(Node::Map { entries, source: self.since(first) })
    }

    fn list(&mut self, floor: usize, depth: usize) -> Result<Node<'a>, Failure> {
        if depth >= DEPTH {
            return Err(Failure::TooDeep);
        }
        let first = self.lines[self.at];
        let mut items = Vec::new();
        while let Some(line) = self.peek().filter(|line| line.indent >= floor) {
            let Some(content) = line.item() else { break };
            if line.indent < first.indent && self.follows_gap() && !line.is_field(self.keys) {
                break;
            }
            self.check_indent(line, first);
            if !line.text.starts_with('-') {
                self.repairs.add(ProblemCode::Syntax, "a list has other marks than dashes");
            }
            items.push(if content.text.starts_with("- ") {
                self.lines[self.at] = content;
                self.list(content.indent, depth + 1)?
            } else if content.entry(self.keys).is_some() {
                self.lines[self.at] = content;
                // A key that lines up with the dash still belongs to the item.
                self.map((floor + 1).max(line.indent).min(content.indent), depth + 1)?
            } else {
                self.value(line, content, depth + 1)?
            });
        }
        Ok(Node::List { items, source: self.since(first) })
    }

    fn check_indent(&mut self, line: Line, first: Line) {
        if line.indent != first.indent || line.raw.starts_with('\t') {
            self.repairs.add(ProblemCode::Indentation, "lines are indented unevenly or with tabs");
        }
    }
}

/// Where a list in brackets starts the text or follows a space, within so many bytes.
fn find_list(text: &str, within: usize) -> Option<usize> {
    let at = if text.starts_with('[') { 0 } else { text[..within].find(" [")? + 1 };
    let first = text[at + 1..].trim_start();
    let is_figures = first.starts_with(|c: char| c.is_ascii_digit() || c == ']')
        && text[..within].ends_with(']');
    (first.starts_with(['{', '"']) || is_figures).then_some(at)
}

/// Whether the key starts the record over, as it does when a model writes a second copy.
fn restarts(entries: &[Entry], key: &str) -> bool {
    entries.iter().take(4).any(|(earlier, _)| earlier == key)
}

fn mark_end_unsure((_, node): &mut Entry) {
    if let Node::Scalar(scalar @ Scalar { style: Style::Plain, .. }) = node {
        scalar.end = End::Unsure;
    }
}
