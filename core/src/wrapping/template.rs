//! Finds what an issue template or form wrote: its headings, guidance, placeholders and checklists.
//!
//! Each line is judged alone first. Then a heading goes if nothing of the sender's is left under it,
//! or if it is a stock one such as "Description". "Steps to reproduce" stays above steps.

use std::ops::Range;

use super::{Edit, SECTION_BREAK, Wrapping, lines, words};
use crate::text;

/// A heading, a label or a placeholder has no more words than this.
const MOST_WORDS: usize = 12;
/// Each line is judged by the title above it, which must therefore be quick to read.
const LONGEST_TITLE: usize = 120;
/// How deep a heading is that has no `#`: one in bold, then "Label:", then a table's first row.
const BOLD: usize = 7;
const LABEL: usize = 8;
const TABLE: usize = 9;
const HEADINGS: [Wrapping; 4] =
    [Wrapping::Heading, Wrapping::TellingHeading, Wrapping::SetupHeading, Wrapping::PledgeHeading];

enum Line<'a> {
    Said,
    Unfilled,
    Heading { depth: usize, title: &'a str },
}

pub(super) fn edits(text: &str) -> Vec<Edit> {
    let (mut edits, mut read) = (Vec::new(), Vec::<(Range<usize>, Line)>::new());
    let (mut title, mut code_end) = ("", 0);
    for (start, line) in lines(text).filter(|(_, line)| line.contains(|c| !"-_=*".contains(c))) {
        let mut range = start..start + line.len();
        if start < code_end {
            continue;
        }
        let sort = if let Some(length) = text::fenced_block(&text[start..]) {
            (code_end, range.end) = (start + length, start + length);
            let code = text[range.clone()]
                .split_once('\n')
                .map(|(_, code)| code.trim_matches(['`', '~']).trim());
            if code.is_some_and(|code| is_placeholder(code) || is_instruction(code)) {
                Line::Unfilled
            } else {
                Line::Said
            }
        } else if line.starts_with('|') && line.contains("--") && words(line).next().is_none() {
            // The row above a table's rule is its heading.
            if let Some((above, sort)) = read.last_mut() {
                *sort = Line::Heading { depth: TABLE, title: &text[above.clone()] };
            }
            Line::Unfilled
        } else {
            let guidance = guidance(line, is_stock(title));
            edits.extend((guidance > 0).then_some((start..start + guidance, "")));
            let is_ticked =
                |line: &str| line.get(1..5).is_some_and(|mark| mark.eq_ignore_ascii_case(" [x]"));
            match read.last() {
                // A checklist is all of one sort.
                Some((above, Line::Unfilled))
                    if is_ticked(line) && is_ticked(&text[above.clone()]) =>
                {
                    Line::Unfilled
                }
                _ if guidance > 0 && line.starts_with('>') => Line::Unfilled,
                _ => sort(&line[guidance..], title),
            }
        };
        if let Line::Heading { title: own, .. } = sort {
            title = if own.len() <= LONGEST_TITLE { own } else { "" };
        }
        // Of a run of the sender's lines only the ends matter, and a long text has many.
        if matches!((&read[..], &sort), ([.., (_, Line::Said), (_, Line::Said)], Line::Said)) {
            read.pop();
        }
        read.push((range, sort));
    }
    blank_sections(&read, &mut edits);
    edits
}

fn blank_sections(read: &[(Range<usize>, Line)], edits: &mut Vec<Edit>) {
    let is_form = read.iter().any(|(_, line)| match line {
        Line::Heading { title, .. } => is_stock(title),
        other => matches!(other, Line::Unfilled),
    });
    // The shallowest heading between here and the sender's next words. Only one above it has them under it.
    let (mut shallowest, mut above_unfilled) = (0, false);
    for (index, (range, line)) in read.iter().enumerate().rev() {
        match *line {
            Line::Said => shallowest = usize::MAX,
            Line::Unfilled => edits.push((range.clone(), "")),
            Line::Heading { depth, title } => {
                let is_asked =
                    title.ends_with('?') || HEADINGS.iter().any(|it| mentions(title, *it));
                let goes = match shallowest > depth {
                    true => is_stock(title) && !mentions(title, Wrapping::TellingHeading),
                    // The first line may be the sender's own title.
                    false if index == 0 => {
                        is_stock(title) || (above_unfilled && (is_asked || depth > 2))
                    }
                    false => is_stock(title) || above_unfilled || (is_form && is_asked),
                };
                edits.extend(goes.then(|| (range.clone(), SECTION_BREAK)));
                shallowest =
                    if goes || shallowest > depth { shallowest.min(depth) } else { usize::MAX };
            }
        }
        above_unfilled = matches!(line, Line::Unfilled);
    }
}

/// `title` is that of the heading above the line.
fn sort<'a>(line: &'a str, title: &str) -> Line<'a> {
    let hashes = line.len() - line.trim_start_matches('#').len();
    if (1..BOLD).contains(&hashes) && line[hashes..].starts_with(' ') {
        return Line::Heading { depth: hashes, title: line[hashes..].trim() };
    }
    let (mark, item) = line.split_at(text::marker(line).unwrap_or(0));
    let item = item.trim();
    let is_short = words(item).nth(MOST_WORDS).is_none();
    let is_unfilled = if line.starts_with("||") {
        return Line::Heading { depth: TABLE, title: line };
    } else if let Some(row) = line.strip_prefix('|') {
        row.split_once('|').is_some_and(|(_, cells)| cells.split('|').all(is_placeholder))
    } else if mark.ends_with(']') {
        is_pledge(item, !mark.ends_with(" ]"), title)
    } else {
        let labelled = item.split_once(':').or_else(|| Some(item.split_at(item.find(" [")?)));
        let is_field = |(label, value): (&str, &str)| {
            words(value).next().is_some()
                && is_placeholder(value)
                && (is_stock(label) || !title.is_empty())
        };
        // A version says which setup the sender has, and nothing of what they want.
        let is_setup = || {
            words(item).nth(MOST_WORDS / 2).is_none()
                && is_stock(title)
                && mentions(title, Wrapping::SetupHeading)
                && !mentions(title, Wrapping::TellingHeading)
                && labelled.map_or(item.contains(char::is_numeric), |(label, _)| {
                    mentions(label, Wrapping::SetupHeading)
                })
        };
        is_placeholder(item) || (is_short && labelled.is_some_and(is_field)) || is_setup()
    };
    let bare = item.trim_matches(['*', '_', ' ']);
    match () {
        () if is_unfilled => Line::Unfilled,
        () if is_short
            && mark.is_empty()
            && item.starts_with('*')
            && item.trim_end_matches(':').ends_with('*') =>
        {
            Line::Heading { depth: BOLD, title: bare }
        }
        () if is_stock(bare) && (bare.ends_with(':') || is_bare_heading(line)) => {
            Line::Heading { depth: LABEL, title: bare }
        }
        () => Line::Said,
    }
}

/// "Steps to Reproduce" with no mark, as it is copied from a page or stands above a rule.
fn is_bare_heading(line: &str) -> bool {
    line.starts_with(char::is_uppercase)
        && (2..=3).contains(&words(line).count())
        && !line.contains([':', '.'])
        && mentions(line, Wrapping::TellingHeading)
}

/// Nothing, "N/A", "2.", "[e.g. iOS]" or "Go to '...'".
fn is_placeholder(text: &str) -> bool {
    let text = text.trim_matches(['*', '_', ' ', '`']);
    if words(text).nth(MOST_WORDS).is_some() {
        return false;
    }
    let is_bracketed = text.starts_with(['[', '<', '(']) && text.ends_with([']', '>', ')']);
    let is_item_number =
        text.len() <= 3 && text.ends_with(['.', ')']) && !text.contains(char::is_alphabetic);
    let has_dots = ["'...", "\"...", "[...", "'…"].iter().any(|dots| text.contains(dots));
    is_item_number
        || text.chars().all(|c| "-.…?[] \r\n".contains(c))
        || (has_dots
            && text.ends_with(['\'', '"', ']'])
            && text.trim_end_matches(['\'', '"', ']']).ends_with(['.', '…'])
            && words(text).nth(3).is_none())
        || opening(text, Wrapping::Placeholder).is_some_and(|length| length == words(text).count())
        || (is_bracketed
            && (opening(text, Wrapping::Instruction).is_some()
                || is_stock(text)
                || mentions(text, Wrapping::Reader)))
}

/// The length of the template's sentences that open a line. The sender may have typed after them.
fn guidance(line: &str, is_in_form: bool) -> usize {
    let is_guidance = |sentence: &&str| {
        opening(sentence, Wrapping::Guidance).is_some() || (is_in_form && is_instruction(sentence))
    };
    let is_heading = line.starts_with('#') || (line.starts_with("**") && line.ends_with("**"));
    let sentences = line.split_inclusive(". ").flat_map(|sentence| sentence.split_inclusive(": "));
    if is_heading { 0 } else { sentences.take_while(is_guidance).map(str::len).sum() }
}

/// "Describe what you expected" is said to the sender. "Describe the API in the README" is said by them.
fn is_instruction(sentence: &str) -> bool {
    opening(sentence, Wrapping::Instruction).is_some()
        && words(sentence).nth(2 * MOST_WORDS).is_none()
        && (mentions(sentence, Wrapping::Reader) || is_stock(sentence))
}

/// Whether an item of a checklist is about filing the issue, unlike "- [ ] Dates use ISO format".
fn is_pledge(item: &str, is_ticked: bool, title: &str) -> bool {
    let is_listed = mentions(title, Wrapping::PledgeHeading);
    let is_pledged = opening(item, Wrapping::Pledge).is_some();
    let is_chore = mentions(item, Wrapping::Chore);
    if mentions(title, Wrapping::TellingHeading) && !is_listed {
        return is_pledged && is_chore;
    }
    is_placeholder(item)
        || is_pledged
        || is_stock(item)
        || (is_ticked && (is_chore || is_listed))
        || (is_chore && is_listed)
}

/// Whether a text has only words that the headings of any project's template might have.
fn is_stock(text: &str) -> bool {
    let is_heading = |word| HEADINGS.iter().any(|section| section.has(word));
    words(text).nth(MOST_WORDS).is_none()
        && words(text).all(|word| is_heading(word) || Wrapping::Glue.has(word))
        && words(text).any(is_heading)
}

fn opening(text: &str, section: Wrapping) -> Option<usize> {
    section.opening(words(text).map(text::hash))
}

fn mentions(text: &str, section: Wrapping) -> bool {
    let mut rest = words(text).take(4 * MOST_WORDS).map(text::hash);
    while section.opening(rest.clone()).is_none() {
        if rest.next().is_none() {
            return false;
        }
    }
    true
}
