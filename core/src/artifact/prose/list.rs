//! Groups lines into the items of a list, each with its wrapped lines and sub-items.

use super::line::{ListMarker, MarkdownLine, label};
use super::words::Label;
use crate::reply::is_finished;

/// How many lines ahead to look for the next item, which keeps the time linear.
const LOOKAHEAD: usize = 40;

/// An item's first line, and then all that belong to it, blank lines included.
pub type Item<'a> = &'a [MarkdownLine<'a>];

/// The lists in the lines, up to the next topic. A new one starts where the numbers start again.
///
/// `restarts` picks lines that start an item whatever their marker, given the item so far.
pub fn lists<'a>(
    lines: &'a [MarkdownLine<'a>],
    restarts: impl Fn(Item, &MarkdownLine) -> bool,
) -> Vec<Vec<Item<'a>>> {
    let starts = |line: &MarkdownLine| line.marker.is_some() || restarts(&[], line);
    let Some(mut start) = lines.iter().position(starts) else { return Vec::new() };
    let (mut done, mut list) = (Vec::new(), Vec::new());
    let (mut end, mut in_code, mut sub_number) = (lines.len(), false, None);
    for (at, line) in lines.iter().enumerate().skip(start + 1) {
        let (head, before) = (&lines[start], &lines[at - 1]);
        in_code ^= line.fence().is_some();
        if in_code || line.is_blank() {
            continue;
        }
        if is_wrapped_number(before, line, &lines[at + 1..]) && number(line) != number(head) {
            continue;
        }
        if is_next(head, before, line, sub_number) || restarts(&lines[start..at], line) {
            list.push(&lines[start..at]);
            if number(line) == Some(1) && number(head) > Some(1) {
                done.push(std::mem::take(&mut list));
            }
            (start, sub_number) = (at, None);
        } else if ends_list(head, before, line, &lines[at + 1..]) {
            end = at;
            break;
        } else if let Some(ListMarker::Number(number)) = line.marker {
            sub_number = Some(number);
        }
    }
    list.push(&lines[start..end]);
    done.push(list);
    done
}

fn number(line: &MarkdownLine) -> Option<u8> {
    match line.marker? {
        ListMarker::Number(number) | ListMarker::Named(number) => Some(number),
        ListMarker::Bullet | ListMarker::Letter => None,
    }
}

/// Whether the line's number ends the sentence before it, as the next item has that number too.
fn is_wrapped_number(before: &MarkdownLine, line: &MarkdownLine, after: &[MarkdownLine]) -> bool {
    line.continues(before)
        && is_finished(&line.text)
        && after.iter().take(LOOKAHEAD).find_map(number) == number(line)
}

/// Whether the line is the item after `head`, rather than a part of it.
fn is_next(
    head: &MarkdownLine,
    before: &MarkdownLine,
    line: &MarkdownLine,
    sub_number: Option<u8>,
) -> bool {
    let is_level = line.indent <= head.indent + 1;
    let follows = |last: Option<u8>| last.is_some_and(|last| number(line) == Some(last + 1));
    match (head.marker, line.marker) {
        (_, None) => false,
        (Some(ListMarker::Named(_)), Some(ListMarker::Named(_))) => {
            is_level || follows(number(head))
        }
        (_, Some(ListMarker::Named(_))) => is_level && number(line) != number(head),
        (Some(ListMarker::Number(last)), Some(ListMarker::Number(this)))
            if is_level && (line.is_heading || !head.is_heading) =>
        {
            // A wrapped sentence may put its last word, a number, at the start of a line.
            this <= last + 2 || before.is_blank() || is_finished(&before.text)
        }
        (_, Some(ListMarker::Number(_))) => follows(number(head)) && !follows(sub_number),
        (first, this) => first == this && is_level,
    }
}

/// Whether the line opens another topic. One that only leads to the item's own details doesn't.
fn ends_list(
    head: &MarkdownLine,
    before: &MarkdownLine,
    line: &MarkdownLine,
    after: &[MarkdownLine],
) -> bool {
    if !line.opens_topic() || line.indent > head.indent || line.text.ends_with('?') {
        return false;
    }
    let is_wrapped = !before.is_blank() && line.text.starts_with(char::is_lowercase);
    let is_part = label(&line.text).is_some_and(|(name, _)| {
        [Label::Asks, Label::Answers, Label::Options].iter().any(|section| section.has(&name))
    });
    let ahead = after.iter().take(LOOKAHEAD).filter(|line| !line.is_blank());
    let leads_to_code = ahead.clone().next().is_some_and(|next| next.fence().is_some());
    // Tasks under a topic of their own may go on counting, but they ask nothing.
    let next_item = ahead.enumerate().find(|(_, next)| number(next) > number(head));
    let goes_on = next_item.is_some_and(|(distance, next)| {
        let is_named = matches!(next.marker, Some(ListMarker::Named(_)));
        let is_first = after.iter().find_map(number) == number(next);
        is_named || (is_first && (distance > 0 && !line.is_heading || next.text.contains('?')))
    });
    let is_answer = line.text.starts_with("Because") || (leads_to_code && !line.is_heading);
    !(is_wrapped || is_part || goes_on || is_answer)
}
