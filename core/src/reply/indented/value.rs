//! Where a value ends, and what it is.

use std::ops::Range;

use super::*;
use crate::reply::quotes::Quoted;
use crate::reply::well_formed;

impl<'a> Reader<'a, '_> {
    /// The value of the current line. `owner` starts at its key or dash, and `value` after that.
    pub(super) fn value(
        &mut self,
        owner: Line<'a>,
        value: Line<'a>,
        depth: usize,
    ) -> Result<Node<'a>, Failure> {
        if depth > REPLY_DEPTH {
            return Err(Failure::TooComplex);
        }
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
                let end = if is_odd { End::Blurred } else { End::Sure };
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
            Err(Failure::TooComplex) => Err(Failure::TooComplex),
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
        let end = if has_layout { End::Blurred } else { End::Sure };
        Scalar { end, ..Scalar::new(quotes::fold(source), source, Style::Plain) }
    }

    /// A `|` or `>` scalar. Lines that have lost their indent belong to it up to the next key.
    fn block(&mut self, owner: Line<'a>, header: &str) -> Result<Scalar<'a>, Failure> {
        self.at += 1;
        let (count, mut end) = self.block_extent(owner);
        let lines = &self.lines[self.at..self.at + count];
        self.at += count;
        let mut written = lines.iter().filter(|line| !line.text.is_empty());
        let (Some(first), last) = (written.next(), written.next_back()) else {
            return Ok(Scalar::plain(""));
        };
        let stated = header.bytes().find(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
        let margin = stated.map_or(first.indent, |stated| owner.indent + stated);
        // Under an unindented first line, deeper ones may be nested or may show the true margin.
        let is_deeper = |line: &Line| line.indent > first.indent && !line.text.is_empty();
        if first.indent <= owner.indent
            && lines
                .iter()
                .take_while(|line| !line.text.starts_with("```") && line.item().is_none())
                .any(is_deeper)
        {
            end = End::Blurred;
        }
        let mut literal = format!("- {}1\n", header.replace(|c: char| c.is_ascii_digit(), ""));
        for line in lines {
            if !line.text.is_empty() && (line.indent < margin || line.indent <= owner.indent) {
                self.repairs.add(ProblemCode::Indentation, "a block of text is not indented");
            }
            literal.push(' ');
            literal.push_str(dedent(line.raw, margin));
        }
        let text = well_formed::scalar(&literal).ok_or(Failure::Malformed)?;
        let source = &self.text[first.start..last.unwrap_or(first).end()];
        Ok(Scalar { end, ..Scalar::new(text, source, Style::Block) })
    }

    /// How many lines a block scalar has, and how sure that is.
    fn block_extent(&self, owner: Line) -> (usize, End) {
        let lines = &self.lines[self.at..];
        let is_indented = lines
            .iter()
            .find(|line| !line.text.is_empty())
            .is_some_and(|line| line.indent > owner.indent);
        // Unindented lines after a gap or a label are text only if the value or the record goes on.
        let (mut count, mut end, mut unsure, mut in_fence) = (0, End::Sure, false, false);
        for (i, line) in lines.iter().enumerate() {
            let is_outside = line.indent <= owner.indent && !line.text.is_empty();
            let entry = line.entry(self.keys);
            if is_outside && line.text.starts_with("```") {
                in_fence ^= true;
            } else if is_outside && !in_fence {
                let is_next_item =
                    line.item().is_some() && (line.indent < owner.indent || owner.item().is_some());
                let is_next_key = entry.is_some_and(|(key, value)| {
                    self.keys.is_firm(key) || value.block_header().is_some()
                });
                if is_next_key || is_next_item {
                    return if unsure && !is_indented {
                        (i, end)
                    } else {
                        (count, if unsure { End::Blurred } else { end })
                    };
                }
                if is_indented && (line.is_comment() || matches!(line.text, "---" | "...")) {
                    if lines.get(i + 1).is_none_or(|next| next.indent <= owner.indent) {
                        break;
                    }
                    end = End::Blurred;
                }
                unsure |= i > 0 && lines[i - 1].text.is_empty() || is_indented && entry.is_some();
            } else if !line.text.is_empty() {
                unsure = false;
            }
            if !unsure {
                count = i + 1;
            }
        }
        (count, if unsure && !is_indented { End::Blurred } else { end })
    }
}

fn dedent(line: &str, margin: usize) -> &str {
    let mut width = 0;
    line.trim_start_matches(|c| {
        let fits = width < margin && matches!(c, ' ' | '\t');
        width += if c == '\t' { 2 } else { 1 };
        fits
    })
}
