//! Splits a reply at its code fences. A fence inside a value is part of the value.

use super::line::{self, Line};
use super::markup;
use super::tree::Keys;

/// The text inside a fence, or between two.
pub(super) struct Block<'a> {
    pub text: &'a str,
    pub is_fenced: bool,
    /// Whether it runs to the end of the reply.
    pub is_last: bool,
}

#[derive(Clone, Copy)]
struct Fence<'a> {
    marks: &'a str,
    language: &'a str,
}

/// A value that may go on over the next lines.
struct OpenValue {
    /// The indent of its key.
    indent: usize,
    /// Whether an unindented fence is open inside it.
    in_fence: bool,
}

pub(super) fn split<'a>(text: &'a str, keys: Keys) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    let mut open: Option<Fence> = None;
    let mut value: Option<OpenValue> = None;
    let (mut start, mut offset, mut previous) = (0, 0, "");
    for line in line::split(text) {
        let line_start = offset;
        offset += line.raw.len();
        let before = std::mem::replace(&mut previous, line.text);
        if value.as_ref().is_some_and(|value| line.indent > value.indent) {
            continue;
        }
        let Some((lead, fence)) = fence(line, keys, open.is_some()) else {
            follow(&mut value, line, keys);
            continue;
        };
        if let Some(value) = &mut value {
            let opens = before.ends_with(':')
                || resumes_value(&text[offset..], value)
                || !fence.language.is_empty() && !before.is_empty();
            if value.in_fence || opens && !starts_record(&text[offset..], keys) {
                value.in_fence ^= true;
                continue;
            }
        }
        if open.is_some_and(|open| !fence.marks.starts_with(&open.marks[..1])) {
            continue;
        }
        let end = if lead.is_empty() { line_start } else { line.start + lead.len() };
        blocks.push(Block { text: &text[start..end], is_fenced: open.is_some(), is_last: false });
        open = (open.is_none() || !fence.language.is_empty()).then_some(fence);
        (start, value) = (offset, None);
    }
    blocks.push(Block { text: &text[start..], is_fenced: open.is_some(), is_last: true });
    blocks.retain(|block| !block.text.trim().is_empty());
    blocks
}

/// The fence that ends the line, and the text before it.
fn fence<'a>(line: Line<'a>, keys: Keys, is_open: bool) -> Option<(&'a str, Fence<'a>)> {
    let at = match line.text.starts_with("~~~") {
        true => 0,
        false => line.text.as_bytes().contains(&b'`').then(|| line.text.find("```"))??,
    };
    let (lead, rest) = line.text.split_at(at);
    let (marks, info) = markup::fence(rest)?;
    let fence = Fence { marks, language: info };
    let is_fence = if lead.is_empty() {
        !info.contains(['{', '\\', ','])
    } else if is_open {
        // It closes a fence only after a value that has plainly ended.
        info.is_empty() && (lead.ends_with(['}', ']', '"']) || lead.split_whitespace().count() == 2)
    } else {
        ["yaml", "yml", "json"].contains(&info) && !line.is_field(keys)
    };
    is_fence.then_some((lead, fence))
}

/// Whether the value goes on, or the outer fence closes, right after the next fence.
fn resumes_value(text: &str, value: &OpenValue) -> bool {
    let mut lines = line::split(text)
        .skip_while(|line| !line.text.contains("```") && !line.text.starts_with("~~~"));
    lines.next().is_some_and(|line| line.text == "```")
        && lines.next().is_some_and(|line| line.indent > value.indent || line.text == "```")
}

fn starts_record(text: &str, keys: Keys) -> bool {
    line::split(text).next().is_some_and(|line| line.is_field(keys))
}

/// Notes where a block scalar or a quoted value of several lines starts and ends.
fn follow(value: &mut Option<OpenValue>, line: Line, keys: Keys) {
    if value.is_none() && ends_its_value(line.text) {
        return;
    }
    let indent = line.indent;
    let line = line.item().unwrap_or(line);
    let Some((key, rest)) = line.entry(keys) else {
        // A block may also be a list's item, or stand under a key that is no plain name.
        let tail = line.text.rsplit_once(": ").filter(|_| !line.text.starts_with('|'));
        let header =
            tail.map(|(_, tail)| line.from(tail)).or((line.indent > indent).then_some(line));
        if header.and_then(Line::block_header).is_some() {
            *value = Some(OpenValue { indent, in_fence: false });
        }
        return;
    };
    let is_open_quote = rest.text.starts_with(['"', '\''])
        && !rest.text[1..].contains([char::from(rest.text.as_bytes()[0]), '”', '’']);
    let is_wrapped = rest.text.ends_with(':') && keys.has(key);
    if rest.block_header().is_some() || is_open_quote || is_wrapped {
        *value = Some(OpenValue { indent: line.indent, in_fence: false });
    } else if value.as_ref().is_some_and(|value| !value.in_fence && keys.looks_like_field(key)) {
        *value = None;
    }
}

/// A quick look that spares most lines the search for their key: no block and no quote is left open.
fn ends_its_value(text: &str) -> bool {
    let is_closed = match text.as_bytes() {
        [.., last, b'"'] => last.is_ascii_alphanumeric() || b".?".contains(last),
        _ => !text.contains('"') && !text.ends_with(':'),
    };
    is_closed && !text.bytes().any(|byte| matches!(byte, b'\'' | b'|' | b'>'))
}
