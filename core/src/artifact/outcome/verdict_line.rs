//! Tells a verdict from a mention of one.

use super::value::AgentVerdict;
use crate::artifact::prose::{Label, MarkdownLine, after_marks, is_finished, key, label, plain};

pub(super) struct VerdictLine {
    pub verdict: AgentVerdict,
    /// The number of its line, from 0.
    pub at: usize,
    /// What follows it on that line.
    pub rest: String,
    /// Whether it is spelt as asked, with nothing around it.
    pub is_exact: bool,
}

pub(super) fn verdict_lines(lines: &[MarkdownLine]) -> Vec<VerdictLine> {
    let mut found = Vec::new();
    let mut is_supposed = false;
    for (at, line) in lines.iter().enumerate() {
        if let Some((verdict, rest)) = stated(line)
            && !is_supposed
            && !(at > 0 && is_mid_sentence(&lines[at - 1], line, lines.get(at + 1)))
        {
            found.push(VerdictLine {
                verdict,
                at,
                rest,
                is_exact: line.raw.starts_with(verdict.as_str()),
            });
        }
        // What leads into a list holds for all of its items.
        if !line.is_blank() && line.fence().is_none() && !(is_supposed && line.marker.is_some()) {
            is_supposed = is_supposing(line);
        }
    }
    found
}

/// The verdict that a value names, however it is spelt.
pub(super) fn verdict(text: &str) -> Option<AgentVerdict> {
    let verdicts = [
        (Label::SkipClarification, AgentVerdict::SkipClarification),
        (Label::QuestionsForUser, AgentVerdict::QuestionsForUser),
    ];
    Label::choose(&verdicts, &key(text))
}

/// The verdict that opens the line or follows a label such as `Outcome:`.
fn stated(line: &MarkdownLine) -> Option<(AgentVerdict, String)> {
    if line.raw.starts_with('>') {
        return None;
    }
    let labelled = label(&line.text).filter(|(name, _)| Label::Verdict.has(name));
    let text = plain(labelled.map_or(&line.text[..], |(_, value)| value));
    let start = text.find(char::is_alphanumeric)?;
    let in_name = |c: char| c.is_alphabetic() || "_\\ -".contains(c);
    let name = text[start..].split(|c| !in_name(c)).next()?.split(" -").next()?;
    let verdict = verdict(name)?;
    let rest = after_marks(&text[start + name.len()..], "*`\"']>");
    let is_mention =
        rest.starts_with([',', '?', '/', '|', ')']) || text[..start].contains(['(', '~', '/']);
    let rest = after_marks(rest, ":-–—.!=*");
    (!is_mention && !is_denial(rest)).then(|| (verdict, rest.to_owned()))
}

/// Whether the line names a verdict only to take it back.
pub(super) fn is_denied(line: &MarkdownLine) -> bool {
    label(&line.text).is_some_and(|(name, rest)| verdict(&name).is_some() && is_denial(rest))
}

/// `SKIP_CLARIFICATION: no`, or `SKIP_CLARIFICATION - if the request is clear`.
fn is_denial(rest: &str) -> bool {
    let clause = key(rest.split(['.', ',', ';', '—', '-', ')']).next().unwrap_or_default());
    let opening = clause.split(' ').next().unwrap_or_default();
    rest.starts_with("[]") || Label::Denial.has(&clause) || Label::Supposing.has(opening)
}

/// "If it were clear, I would answer:"
fn is_supposing(line: &MarkdownLine) -> bool {
    let sentence = line.text.rsplit(". ").next().unwrap_or_default();
    line.text.ends_with(':') && key(sentence).split(' ').any(|word| Label::Supposing.has(word))
}

/// Whether the line only starts with the verdict because a sentence was wrapped there.
fn is_mid_sentence(
    before: &MarkdownLine,
    line: &MarkdownLine,
    after: Option<&MarkdownLine>,
) -> bool {
    let is_open = before.text.ends_with(char::is_lowercase)
        && !before.is_heading
        && before.fence().is_none()
        && !before.text.contains(':');
    let runs_on = |next: &MarkdownLine| {
        next.marker.is_none()
            && next.text.starts_with(char::is_lowercase)
            && !next.text.contains(':')
    };
    is_open && (is_finished(&line.text) || line.text.contains(". ") || after.is_some_and(runs_on))
}
