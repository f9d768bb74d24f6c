//! A forgiving reader for YAML's indented style, with prose around and between its lines.

mod block;
mod value;

use super::line::{self, Line};
use super::well_formed::Failure;
use super::{End, Entry, Keys, Node, ProblemCode, Repairs, Scalar, Style, flow, quotes};
use crate::limits::DEPTH;

/// Every map and list in the text.
pub(super) fn documents<'a>(
    text: &'a str,
    keys: Keys,
    repairs: &mut Repairs,
) -> Result<Vec<Node<'a>>, Failure> {
    let lines: Vec<Line> = line::split(text).collect();
    let has_commas = lines.iter().any(|line| {
        let value = line.entry(keys).map_or("", |(_, value)| value.text);
        value.ends_with("\",") || value.ends_with(',') && !value.contains(' ')
    });
    Reader { text, lines, at: 0, keys, repairs, has_commas }.documents()
}

struct Reader<'a, 'r> {
    text: &'a str,
    lines: Vec<Line<'a>>,
    /// The next line to read.
    at: usize,
    keys: Keys<'r>,
    repairs: &'r mut Repairs,
    /// Whether the writer ends lines with commas, as in JSON.
    has_commas: bool,
}

impl<'a> Reader<'a, '_> {
    /// The next line that is neither empty nor a comment.
    fn peek(&mut self) -> Option<Line<'a>> {
        while self.lines.get(self.at).is_some_and(|line| line.text.is_empty() || line.is_comment())
        {
            self.at += 1;
        }
        self.lines.get(self.at).copied()
    }

    fn follows_gap(&self) -> bool {
        self.at == 0 || self.lines[self.at - 1].text.is_empty()
    }

    /// Moves to the line after the one that holds this offset.
    fn pass(&mut self, offset: usize) {
        while self.lines.get(self.at).is_some_and(|line| line.start < offset) {
            self.at += 1;
        }
    }

    fn since(&self, first: Line) -> &'a str {
        let last =
            self.lines[..self.at].iter().rfind(|line| !line.text.is_empty() && !line.is_comment());
        last.and_then(|last| self.text.get(first.start..last.end())).unwrap_or_default()
    }

    fn documents(mut self) -> Result<Vec<Node<'a>>, Failure> {
        let mut documents = Vec::new();
        let mut entries: Vec<Entry> = Vec::new();
        // The last entry before a run of prose. If the record goes on, the prose may be its text.
        let mut before_prose = None;
        let mut margin = 0;
        while let Some(line) = self.peek() {
            let entry = line.entry(self.keys).filter(|(key, value)| {
                self.keys.is_firm(key) || !value.text.starts_with('[') && !self.has_map(line)
            });
            if let Some((key, value)) = entry {
                if self.keys.has(key)
                    && let Some(index) = before_prose.take()
                    && !restarts(&entries, key)
                {
                    blur(&mut entries[index]);
                }
                margin = line.indent;
                entries.push((key.into(), self.value(line, value, 1)?));
            } else if matches!(line.text, "---" | "...") {
                self.at += 1;
                before_prose = None;
                documents.push(Node::Map { entries: std::mem::take(&mut entries), source: "" });
            } else if self.is_half_key(line) {
                self.at += 1;
                entries.push(("".into(), Node::Cut));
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
                    blur(last);
                }
                before_prose = entries.len().checked_sub(1);
                self.aside(line, &mut documents)?;
            }
        }
        documents.push(Node::Map { entries, source: "" });
        documents.retain(|node| !matches!(node, Node::Map { entries, .. } if entries.is_empty()));
        Ok(documents)
    }

    fn has_map(&self, line: Line) -> bool {
        flow::find_map(&self.text[line.start..], line.text.len()).is_some()
    }

    /// Whether the line looks like more of the last value, which could not take it in.
    fn is_lost_part(&self, line: Line, value: &Node, margin: usize, after_prose: bool) -> bool {
        let is_item = line.item().is_some() && matches!(value, Node::List { .. });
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
            documents.push(self.list(line.indent, 1)?);
            return Ok(());
        }
        let mut done = line.start;
        self.at += 1;
        while let Some(rest) = self.lines[self.at - 1].end().checked_sub(done) {
            let is_list = done == line.start && opens_list(&self.text[done..]);
            let found = if is_list { Some(0) } else { flow::find_map(&self.text[done..], rest) };
            if found.unwrap_or(rest) > 0 {
                self.repairs.add(ProblemCode::StrayText, "other text stands beside the record");
            }
            let Some(start) = found.map(|at| done + at) else { break };
            let (node, length) = flow::read(&self.text[start..], self.keys, 0, self.repairs);
            done = start + length.max(1);
            match node {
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
        let first = self.lines[self.at];
        let mut entries = Vec::new();
        while let Some(line) = self.peek().filter(|line| line.indent >= floor) {
            if let Some((key, value)) = line.entry(self.keys) {
                self.check_indent(line, first);
                entries.push((key.into(), self.value(line, value, depth + 1)?));
            } else if self.is_half_key(line) {
                self.at += 1;
                entries.push(("".into(), Node::Cut));
            } else {
                break;
            }
        }
        Ok(Node::Map { entries, source: self.since(first) })
    }

    fn list(&mut self, floor: usize, depth: usize) -> Result<Node<'a>, Failure> {
        if depth > DEPTH {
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
            items.push(if content.entry(self.keys).is_some() {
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

fn opens_list(text: &str) -> bool {
    text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '"']))
}

/// Whether the key starts the record over, as it does when a model writes a second copy.
fn restarts(entries: &[Entry], key: &str) -> bool {
    entries.iter().take(4).any(|(earlier, _)| earlier == key)
}

fn blur((_, node): &mut Entry) {
    if let Node::Scalar(scalar @ Scalar { style: Style::Plain, .. }) = node {
        scalar.end = End::Blurred;
    }
}
