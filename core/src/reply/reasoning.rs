//! Takes a model's thinking out of its reply.

use std::borrow::Cow;

use super::{Problem, ProblemCode};

const TAGS: &[&str] =
    &["think", "thinking", "thought", "reasoning", "reflection", "scratchpad", "analysis"];

/// The reply without its reasoning and byte order mark, and with `\n` line ends.
///
/// Fails when nothing is left, or the reply ends inside its reasoning. A tag within a value is
/// text: an opening tag counts at the very start of a line, outside any fence.
pub(crate) fn without_reasoning<'a>(
    reply: &'a str,
    repairs: &mut Vec<Problem>,
) -> Result<Cow<'a, str>, Problem> {
    let mut text = Cow::Borrowed(crate::decode::without_bom(reply));
    if text.contains('\r') {
        text = Cow::Owned(text.replace("\r\n", "\n").replace('\r', "\n"));
    }
    if text.contains('<')
        && let Some(answer) = answer(&text)?
    {
        repairs.push(Problem::new(ProblemCode::Reasoning, "", "the reply holds reasoning"));
        text = Cow::Owned(answer);
    }
    if text.trim().is_empty() {
        return Err(Problem::new(ProblemCode::Empty, "", "the reply holds no answer"));
    }
    Ok(text)
}

/// What is left without the reasoning, or `None` if there is none.
fn answer(text: &str) -> Result<Option<String>, Problem> {
    let mut kept = String::new();
    let (mut found, mut fenced) = (false, false);
    let mut rest = if tag(text.trim_start(), "<").is_some() { text.trim_start() } else { text };
    while !rest.is_empty() {
        if let Some((name, inside)) = tag(rest, "<").filter(|_| !fenced) {
            rest = after_closing(inside, name).ok_or_else(|| {
                Problem::new(ProblemCode::Truncated, "", "the reply ends inside its reasoning")
            })?;
            found = true;
            continue;
        }
        let line = rest.split_inclusive('\n').next().unwrap_or(rest);
        if let Some(end) = lone_closing(line).filter(|_| !found) {
            // Some chat templates put the opening tag in the prompt.
            kept.clear();
            (rest, found, fenced) = (rest[end..].trim_start_matches(' '), true, false);
        } else if let Some(at) = late_opening(line).filter(|_| !fenced) {
            rest = &rest[at..];
        } else {
            fenced ^= line.starts_with("```") || line.starts_with("~~~");
            kept.push_str(line);
            rest = &rest[line.len()..];
        }
    }
    Ok(found.then_some(kept))
}

/// The name of the reasoning tag that starts the text, and what follows it.
fn tag<'a>(text: &'a str, opener: &str) -> Option<(&'static str, &'a str)> {
    let text = text.strip_prefix(opener)?;
    TAGS.iter().find_map(|&name| {
        let rest = text.get(name.len()..)?.strip_prefix('>')?;
        text[..name.len()].eq_ignore_ascii_case(name).then_some((name, rest))
    })
}

/// What follows the closing tag. Reasoning may mention the tag, so one in mid-sentence counts only
/// if no other comes before the next opening tag.
fn after_closing<'a>(inside: &'a str, name: &str) -> Option<&'a str> {
    let mut in_sentence = None;
    for (at, _) in inside.match_indices('<') {
        let starts_line = inside[..at].ends_with('\n');
        if in_sentence.is_some() && tag(&inside[at..], "<").is_some() {
            break;
        }
        if let Some((_, rest)) = tag(&inside[at..], "</").filter(|(found, _)| *found == name) {
            let rest = rest.trim_start_matches(' ');
            if starts_line || ends_reasoning(rest) {
                return Some(rest);
            }
            in_sentence.get_or_insert(rest);
        }
    }
    in_sentence
}

fn ends_reasoning(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(['\n', '{']) || rest.starts_with("```")
}

/// The end of a closing tag that starts the line, or is joined to the end of a line of prose.
fn lone_closing(line: &str) -> Option<usize> {
    let at = line.find("</")?;
    let (_, rest) = tag(&line[at..], "</")?;
    let before = &line[..at];
    let is_joined = !before.ends_with(' ') || before.ends_with(". ");
    (at == 0 || is_prose(before) && is_joined && ends_reasoning(rest))
        .then_some(line.len() - rest.len())
}

/// The start of an opening tag that ends a line of prose, after a full sentence.
fn late_opening(line: &str) -> Option<usize> {
    let at = line.rfind('<')?;
    let (_, rest) = tag(&line[at..], "<")?;
    let before = line[..at].trim_end();
    (rest.trim().is_empty() && is_prose(before) && before.ends_with(['.', '!'])).then_some(at)
}

/// Whether the line is neither indented nor part of a record.
fn is_prose(line: &str) -> bool {
    !line.starts_with([' ', '\t', '-', '{', '"']) && !starts_with_key(line) && !line.contains('<')
}

/// Whether the line starts like `request_id:` or `reason: `, and not like `Conclusion: ` or `https:`.
fn starts_with_key(line: &str) -> bool {
    line.split_once(':').is_some_and(|(key, value)| {
        let is_lower_case = key.bytes().all(|byte| byte.is_ascii_lowercase());
        !key.contains(' ') && (key.contains('_') || is_lower_case && value.starts_with(' '))
    })
}
