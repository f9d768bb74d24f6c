//! Reads an analysis that is written as labelled text.

use super::chain::{asks_why, chains};
use super::draft::WhysDraft;
use super::field::WhysField;
use super::sections::{Section, sections};
use super::value::Why;
use crate::artifact::prose::{
    ListMarker, MarkdownLine, is_cut_off, is_finished, is_placeholder, lines,
};
use crate::types::{Problem, ProblemCode};

const CUT_OFF: &str = "its end is cut off";

/// `may_be_cut` says that the host didn't report how the reply ended.
pub(super) fn read(text: &str, may_be_cut: bool, draft: &mut WhysDraft) -> Result<(), Problem> {
    let (sections, mut has_stray_text) = sections(&lines(text)?);
    let last_line = text.trim_end().lines().next_back().unwrap_or_default();
    let ends_in_list = MarkdownLine::new(last_line).marker.is_some();
    let mut listed = Vec::new();
    for (index, section) in sections.iter().enumerate() {
        let Section { field, is_exact, is_decorated, ref lines } = *section;
        if is_decorated {
            draft.notes.repair(ProblemCode::Spelling, "", "labels are set in Markdown");
        }
        let is_at_end = may_be_cut && index + 1 == sections.len();
        let ends_reply = |value: &str| {
            is_at_end && value.split(' ').next_back().is_some_and(|word| last_line.ends_with(word))
        };
        if field == WhysField::Whys {
            let (mut found, has_more) = chains(lines);
            has_stray_text |= has_more;
            if found.last_mut().is_some_and(|chain| trim_chain(chain, ends_reply)) {
                draft.notes.lose(ProblemCode::Truncated, field, CUT_OFF);
            }
            listed.extend(found.into_iter().map(|chain| (is_sure(section), chain)));
            continue;
        }
        let (mut value, has_more) = field.text(lines);
        has_stray_text |= has_more;
        let is_prose =
            matches!(field, WhysField::RootNeed | WhysField::Description) && !ends_in_list;
        let ends_sentences =
            || is_prose && listed.last().is_some_and(|(_, chain)| all_end_in_punctuation(chain));
        if ends_reply(&value) && is_cut_off(&value, ends_sentences()) {
            value.truncate(if field == WhysField::Description {
                whole_sentences(&value)
            } else {
                0
            });
            draft.notes.lose(ProblemCode::Truncated, field, CUT_OFF);
        }
        draft.add(field, is_exact, value);
    }
    let has_sure_list = listed.iter().any(|(is_sure, chain)| *is_sure && !chain.is_empty());
    for (is_sure, chain) in listed {
        // With no label anywhere, a list of questions is more likely put to the reader.
        let answered = chain.iter().filter(|why| why.question.is_some() && why.answer.is_some());
        if is_sure || (!has_sure_list && (draft.is_labelled() || answered.count() >= 2)) {
            if !is_sure {
                draft.notes.repair(
                    ProblemCode::Missing,
                    WhysField::Whys,
                    "the list lacks its label or its numbers",
                );
            }
            draft.add_chain(chain);
        } else {
            has_stray_text = true;
        }
    }
    if has_stray_text {
        draft.notes.repair(ProblemCode::StrayText, "", "other text stands around the fields");
    }
    Ok(())
}

/// Whether the section says that it holds whys, by its label or by its items' names.
fn is_sure(section: &Section) -> bool {
    let is_listed = |line: &MarkdownLine| line.marker.is_some() || line.text.contains(['|', '?']);
    let is_labelled = section.is_exact && section.lines.iter().any(is_listed);
    is_labelled
        || section.lines.first().is_some_and(|line| {
            line.is_numbered_why()
                || matches!(line.marker, Some(ListMarker::Named(_))) && asks_why(line)
        })
}

/// Takes the cut-off end from the last why, and tells whether there was one.
fn trim_chain(chain: &mut Vec<Why>, ends_reply: impl Fn(&str) -> bool) -> bool {
    let Some((last, earlier)) = chain.split_last_mut() else { return false };
    let end = if last.answer.is_some() { &mut last.answer } else { &mut last.question };
    let is_cut =
        |text: &mut String| ends_reply(text) && is_cut_off(text, all_end_in_punctuation(earlier));
    let was_cut = end.take_if(is_cut).is_some();
    if *last == Why::default() {
        chain.pop();
    }
    was_cut
}

/// Whether the writer ends every why with a full stop or a question mark.
fn all_end_in_punctuation(chain: &[Why]) -> bool {
    let ends = chain.iter().filter_map(|why| why.answer.as_deref().or(why.question.as_deref()));
    let mut ends = ends.filter(|text| !is_placeholder(text)).peekable();
    ends.peek().is_some() && ends.all(is_finished)
}

/// The length of the text up to the end of its last whole sentence or line.
fn whole_sentences(text: &str) -> usize {
    let ends = [". ", "? ", "! "].iter().filter_map(|end| Some(text.rfind(end)? + 1));
    text[..ends.chain(text.rfind('\n')).max().unwrap_or(0)].trim_end().len()
}
