//! Block scalars whose lines may have lost their indent.

use super::parser::IndentParser;
use crate::reply::escapes;
use crate::reply::line::Line;
use crate::reply::repairs::Failure;
use crate::reply::scalar::{End, Scalar, Style};
use crate::types::ProblemCode;

impl<'a> IndentParser<'a, '_> {
    /// A `|` or `>` scalar. Lines that have lost their indent belong to it up to the next key.
    pub(super) fn block(&mut self, owner: Line<'a>, header: &str) -> Result<Scalar<'a>, Failure> {
        self.at += 1;
        let (count, mut end) = self.block_extent(owner);
        let lines = &self.lines[self.at..self.at + count];
        self.at += count;
        let mut written = lines.iter().filter(|line| !line.text.is_empty());
        let (Some(first), last) = (written.next(), written.next_back()) else {
            return Ok(Scalar::new("", "", Style::Block));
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
            end = End::Unsure;
        }
        let mut literal = format!("- {}1\n", header.replace(|c: char| c.is_ascii_digit(), ""));
        for line in lines {
            if !line.text.is_empty() && (line.indent < margin || line.indent <= owner.indent) {
                self.repairs.add(ProblemCode::Indentation, "a block of text is not indented");
            }
            literal.push(' ');
            literal.push_str(dedent(line.raw, margin));
        }
        let text = escapes::yaml_scalar(&literal).ok_or(Failure::Malformed)?;
        let source = &self.text[first.start..last.unwrap_or(first).end()];
        Ok(Scalar { end, ..Scalar::new(text, source, Style::Block) })
    }

    /// How many lines a block scalar has, and how sure that is.
    fn block_extent(&self, owner: Line) -> (usize, End) {
        let lines = &self.lines[self.at..];
        let is_inside = |line: &Line| line.indent > owner.indent;
        let is_indented = lines.iter().find(|line| !line.text.is_empty()).is_some_and(is_inside);
        // Unindented lines after a gap or a label are text only if the value goes on after them.
        let (mut count, mut unsure, mut in_fence) = (0, false, false);
        let mut is_clear = true;
        for (i, line) in lines.iter().enumerate() {
            if line.text.starts_with("```") && !is_inside(line) {
                in_fence ^= true;
            } else if is_inside(line) || in_fence || line.text.is_empty() {
                unsure &= line.text.is_empty();
            } else if let Some(is_field) = self.ends_block(owner, *line) {
                let (count, is_end_clear) =
                    if is_indented { (count, !unsure) } else { (i, is_field) };
                return (count, sure_if(is_clear && is_end_clear));
            } else if is_indented && (line.is_comment() || matches!(line.text, "---" | "...")) {
                if !lines.get(i + 1).is_some_and(is_inside) {
                    return (count, sure_if(is_clear));
                }
                is_clear = false;
            } else {
                let is_label = is_indented && line.entry(self.keys).is_some();
                unsure |= is_label || i > 0 && lines[i - 1].text.is_empty();
            }
            if !unsure {
                count = i + 1;
            }
        }
        // With no key after it, an unindented last line may as well be a closing remark.
        let last = lines[..count].iter().rfind(|line| !line.text.is_empty());
        let is_end_clear = if is_indented {
            last.is_none_or(|line| is_inside(line) || line.text == "```")
        } else {
            !unsure
        };
        (count, sure_if(is_clear && is_end_clear))
    }

    /// If the line starts the next entry or item, whether the format has a place for it.
    fn ends_block(&self, owner: Line, line: Line) -> Option<bool> {
        if line.item().is_some() {
            return (line.indent < owner.indent || owner.item().is_some()).then_some(true);
        }
        let (key, value) = line.entry(self.keys)?;
        (self.keys.looks_like_field(key)
            || value.text.starts_with(['[', '{'])
            || value.block_header().is_some())
        .then(|| self.keys.has(key))
    }
}

fn sure_if(is_clear: bool) -> End {
    if is_clear { End::Sure } else { End::Unsure }
}

fn dedent(line: &str, margin: usize) -> &str {
    let mut width = 0;
    line.trim_start_matches(|c| {
        let fits = width < margin && matches!(c, ' ' | '\t');
        width += if c == '\t' { 2 } else { 1 };
        fits
    })
}
