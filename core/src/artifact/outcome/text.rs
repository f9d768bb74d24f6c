//! Cuts a reply at its verdicts, and reads what stands with each: a record, or else plain text.

use super::draft::OutcomeDraft;
use super::value::AgentVerdict;
use super::verdict_line::{VerdictLine, is_denied, verdict_lines};
use super::{listed, structured};
use crate::artifact::parsed::Reply;
use crate::artifact::prose::{self, MarkdownLine, is_cut_off, is_template_blank};
use crate::types::{Problem, ProblemCode};

pub(super) fn read(
    reply: &Reply,
    text: &str,
    draft: &mut OutcomeDraft,
) -> Result<(), Vec<Problem>> {
    let mut lines = prose::lines(text).map_err(|it| vec![it])?;
    let verdict_lines = verdict_lines(&lines);
    // A verdict that is taken back, as in "QUESTIONS_FOR_USER: none", is no part of a reason.
    lines
        .iter_mut()
        .filter(|line| is_denied(line))
        .for_each(|line| *line = MarkdownLine::default());
    if let Some(last) = lines.iter().rposition(|line| !line.is_blank())
        && last > 1 && lines[last].is_sign_off()
        && (lines[last - 1].is_blank() || lines[last - 1].fence().is_some())
        // "Would you like me to …?" may also be one of the questions.
        && (lines[..last].iter().any(|line| line.marker.is_some() || prose::is_rule(line))
            || !lines[last].text.contains('?')
            || verdict_lines.iter().all(|it| it.verdict == AgentVerdict::SkipClarification))
    {
        lines[last] = MarkdownLine::default();
        draft.notes.repair(ProblemCode::StrayText, "", "the reply ends with an offer of help");
    }
    let mut without_verdicts: Vec<&str> = text.split('\n').collect();
    for verdict_line in &verdict_lines {
        lines[verdict_line.at] = MarkdownLine::new(&verdict_line.rest);
        // A verdict that is a record's `type` stays in that record.
        if !without_verdicts[verdict_line.at]
            .trim_start_matches([' ', '"', '\''])
            .starts_with("type")
        {
            without_verdicts[verdict_line.at] = &verdict_line.rest;
        }
    }
    let without_verdicts = without_verdicts.join("\n");
    let has_record = structured::read(reply, &without_verdicts, draft)?;
    let has_list = draft.lists.iter().any(|list| !list.is_empty());
    let ends = verdict_lines.iter().skip(1).map(|next| next.at).chain([lines.len()]);
    for (verdict_line, end) in verdict_lines.iter().zip(ends) {
        if has_record && (has_list || verdict_line.verdict == AgentVerdict::SkipClarification) {
            draft.decide(
                verdict_line.verdict,
                verdict_line.is_exact || draft.verdicts.contains(&verdict_line.verdict),
            );
        } else {
            let may_be_cut = reply.stop.is_none() && end == lines.len();
            read_block(draft, verdict_line, &mut lines[verdict_line.at..end], may_be_cut)
                .map_err(|it| vec![it])?;
        }
    }
    let lead = &mut lines[..verdict_lines.first().map_or(0, |first| first.at)];
    if !has_record {
        listed::take_fields(lead, draft);
        if !lead.iter().all(MarkdownLine::is_blank) {
            draft.notes.repair(ProblemCode::StrayText, "", "other text stands before the verdict");
        }
    }
    Ok(())
}

/// Reads the text from one verdict up to the next.
fn read_block(
    draft: &mut OutcomeDraft,
    verdict_line: &VerdictLine,
    lines: &mut [MarkdownLine],
    may_be_cut: bool,
) -> Result<(), Problem> {
    let is_skip = verdict_line.verdict == AgentVerdict::SkipClarification;
    let last_line = lines.iter().rfind(|line| !line.is_blank()).map(|line| line.text.clone());
    let mut block = OutcomeDraft::default();
    listed::take_fields(lines, &mut block);
    let mut list = listed::questions(lines, may_be_cut && !is_skip)?;
    let mut reason = block.reason.or_else(|| listed::opening(lines).filter(|_| is_skip));

    let is_echo = match is_skip {
        true => reason.as_deref().is_some_and(is_template_blank),
        false => !list.is_empty() && list.iter().all(|it| is_template_blank(&it.text)),
    };
    if is_echo {
        draft.notes.repair(ProblemCode::Placeholder, "", "the format is echoed");
        return Ok(());
    }
    // A skip may list what the agent found, but not what it still wants to know.
    list.retain(|it| !is_skip || it.text.ends_with('?'));
    let ends_reply = |text: &str| {
        may_be_cut && last_line.is_some_and(|last| last.ends_with(text) || text.ends_with(&last))
    };
    if reason.take_if(|text| is_cut_off(text, false) && ends_reply(text)).is_some() {
        draft.notes.lose(ProblemCode::Truncated, "reason", "it is cut off");
    }
    draft.decide(verdict_line.verdict, verdict_line.is_exact);
    draft.reason = draft.reason.take().or(reason);
    draft.assessment = draft.assessment.take().or(block.assessment);
    draft.lists.push(list);
    Ok(())
}
