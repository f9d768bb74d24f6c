//! Splits a text into statements, each with the heading that it stands under.

use super::words::{self, FactWord};
use crate::text;
use crate::wrapping::{self, SECTION_BREAK};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Prose,
    Criteria,
    /// An item of a list of criteria.
    ListedCriterion,
    Dependencies,
    /// Under "Do not touch".
    Untouched,
    /// Under "Out of scope".
    Excluded,
    /// Code or a log: it names things, but states nothing.
    Pasted,
}

/// A sentence, or a whole item of a list under a known heading.
pub(super) struct Statement<'a> {
    pub text: &'a str,
    pub section: Section,
}

/// `default` is the section of whatever stands under no heading.
pub(super) fn each_statement(text: &str, default: Section, mut take: impl FnMut(Statement)) {
    let (mut section, mut has_items, mut after_blank, mut fenced) = (default, false, false, false);
    let own = wrapping::own_words(text);
    for line in own.split('\n') {
        if line.contains(SECTION_BREAK) {
            section = default;
        }
        let spaced = line.contains("  ").then(|| text::single_spaced(line));
        let line = spaced.as_deref().unwrap_or(line).trim_matches(text::is_blank);
        let follows_blank = std::mem::replace(&mut after_blank, line.is_empty());
        let is_fence = line.starts_with("```") || line.starts_with("~~~");
        fenced ^= is_fence && line.matches(&line[..3]).count() == 1;
        let marker = text::marker(line);
        let item = line[marker.unwrap_or(0)..].trim_start();
        if fenced || is_fence || (marker.is_none() && is_pasted(line)) {
            take(Statement { text: line, section: Section::Pasted });
        } else if let Some(named) = heading(item)
            .filter(|_| marker.is_none() || item.ends_with([':', '*']) || line.starts_with('#'))
        {
            (section, has_items) = (named, false);
        } else if (marker.is_some() && line.starts_with('#'))
            || (marker.is_none() && is_title(item))
        {
            section = if line.starts_with('#') { Section::Prose } else { default };
            take(Statement { text: item, section: Section::Pasted });
        } else if !line.is_empty() {
            // A paragraph after the list is no longer part of it.
            if marker.is_none() && has_items && (follows_blank || label(item).is_some()) {
                section = default;
            }
            has_items = true;
            match marker.is_some() && section != Section::Prose {
                true if section == Section::Criteria => {
                    take(labelled(item, Section::ListedCriterion))
                }
                true => take(labelled(item, section)),
                false => sentences(item).for_each(|sentence| take(labelled(sentence, section))),
            }
        }
    }
}

/// The text up to its heading for criteria, which say how to check the work rather than what it is.
pub(crate) fn before_criteria(text: &str) -> &str {
    let is_body = |line: &&str| {
        heading(line.trim_start_matches(['#', ' ']).trim()) != Some(Section::Criteria)
    };
    let body = &text[..text.split_inclusive('\n').take_while(is_body).map(str::len).sum()];
    if body.trim().is_empty() { text } else { body }
}

/// "GET /a (p95) < 200ms" has symbols enough to pass for code.
fn is_pasted(line: &str) -> bool {
    let has_bound = |(at, _)| {
        line[at + 1..].trim_start_matches([' ', '=']).starts_with(|c: char| c.is_ascii_digit())
    };
    text::is_pasted(line)
        && (line.ends_with(['{', ';']) || !line.match_indices(['<', '>']).any(has_bound))
}

fn heading(text: &str) -> Option<Section> {
    let words = words::split(words::pieces(text).next()?);
    let is = |section| words::phrase(&words, section) == Some(words.len());
    let headings = [
        (FactWord::CriteriaHeading, Section::Criteria),
        (FactWord::DependenciesHeading, Section::Dependencies),
        (FactWord::UntouchedHeading, Section::Untouched),
        (FactWord::ExcludedHeading, Section::Excluded),
    ];
    headings.into_iter().find_map(|(heading, section)| is(heading).then_some(section))
}

/// "Notes:" or "**Steps**", alone on a line.
fn is_title(line: &str) -> bool {
    let is_marked = line.ends_with(':') || (line.starts_with("**") && line.ends_with("**"));
    is_marked && line.split(' ').count() <= 3
}

/// The parts of "Label: the rest".
fn label(text: &str) -> Option<(&str, &str)> {
    let (label, rest) = text.split_once(':')?;
    let rest = rest.strip_prefix("**").unwrap_or(rest).strip_prefix(' ')?;
    (label.split(' ').count() <= 3).then(|| (label, rest.trim_start()))
}

fn labelled(text: &str, section: Section) -> Statement<'_> {
    let known = label(text).and_then(|(label, text)| {
        let is_dropped = FactWord::Label.has(&label.trim_matches('*').to_lowercase());
        Some(Statement { text, section: heading(label).or(is_dropped.then_some(section))? })
    });
    known.unwrap_or(Statement { text, section })
}

fn sentences(line: &str) -> impl Iterator<Item = &str> {
    let mut chunks = line.split_inclusive(' ');
    let (mut start, mut in_code) = (0, false);
    std::iter::from_fn(move || {
        let mut end = start;
        for chunk in chunks.by_ref() {
            end += chunk.len();
            in_code ^= chunk.matches('`').count() % 2 == 1;
            let word = chunk.trim_end().trim_start_matches('(');
            let is_short_form = word
                .strip_suffix('.')
                .is_some_and(|stem| FactWord::ShortForm.has(&stem.to_lowercase()));
            if word.ends_with(['.', '!', '?', ';']) && !in_code && !is_short_form {
                break;
            }
        }
        let sentence = &line[std::mem::replace(&mut start, end)..end];
        (!sentence.is_empty()).then(|| sentence.trim())
    })
}
