//! Takes the answer out of what a model sent: without its thinking, its chat template's tokens or a tool call's tags.

use std::borrow::Cow;

use serde_json::Value;

use super::markup;
use crate::types::{Problem, ProblemCode};

/// The tags that open and close reasoning.
const REASONING: &[(&str, &str)] = &[
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("<thought>", "</thought>"),
    ("<reasoning>", "</reasoning>"),
    ("<reflection>", "</reflection>"),
    ("<scratchpad>", "</scratchpad>"),
    ("<analysis>", "</analysis>"),
    ("<seed:think>", "</seed:think>"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("[THINK]", "[/THINK]"),
];
const END_TOKENS: &[&str] = &["<end_of_turn>", "<eos>", "</s>", "<｜end▁of▁sentence｜>"];
const TURN_TOKENS: &[&str] = &["<|im_start|>", "<|start_header_id|>", "<start_of_turn>"];
const ANSWER_TAGS: &[&str] = &[
    "tool_call",
    "function_call",
    "answer",
    "final_answer",
    "output",
    "response",
    "result",
    "json",
    "yaml",
];

/// The answer, with `\n` line ends. Fails when there is none, or the reply ends inside its reasoning.
pub(crate) fn answer<'a>(
    reply: &'a str,
    repairs: &mut Vec<Problem>,
) -> Result<Cow<'a, str>, Problem> {
    let mut text = Cow::Borrowed(crate::decode::without_bom(reply));
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if text.contains('<') || text.contains("THINK]") {
        for step in [final_channel, without_reasoning] {
            if let Some(answer) = step(&text)? {
                repairs.push(Problem::new(ProblemCode::Reasoning, "", "the reply holds reasoning"));
                text = answer.into();
            }
        }
        for step in [without_end_token, tool_parameters, without_tags] {
            if let Some(answer) = step(&text) {
                repairs.push(Problem::new(
                    ProblemCode::StrayText,
                    "",
                    "tags stand around the answer",
                ));
                text = answer.into();
            }
        }
    }
    if text.trim().is_empty() {
        return Err(Problem::new(ProblemCode::Empty, "", "the reply holds no answer"));
    }
    Ok(text)
}

fn ends_in_reasoning() -> Problem {
    Problem::new(ProblemCode::Truncated, "", "the reply ends inside its reasoning")
}

/// The last message of a reply in Harmony's format: `<|channel|>final<|message|>…`.
fn final_channel(text: &str) -> Result<Option<String>, Problem> {
    let Some((before, last)) = text.rsplit_once("<|channel|>") else { return Ok(None) };
    if !text.trim_start().starts_with("<|") && !before.ends_with("<|start|>assistant") {
        return Ok(None);
    }
    match last.split_once("<|message|>") {
        Some((channel, message)) if !channel.starts_with("analysis") => Ok(Some(message.into())),
        _ => Err(ends_in_reasoning()),
    }
}

/// A tag within a value is text: an opening tag counts at the very start of a line, outside any fence.
fn without_reasoning(text: &str) -> Result<Option<String>, Problem> {
    let mut kept = String::new();
    let (mut found, mut fenced) = (false, false);
    let mut rest = if opening(text.trim_start()).is_some() { text.trim_start() } else { text };
    loop {
        // Before looking for the line's end, which would be done again for each of many tags in one line.
        while let Some((closer, inside)) = opening(rest).filter(|_| !fenced) {
            rest = after_closing(inside, closer).ok_or_else(ends_in_reasoning)?;
            found = true;
        }
        let Some(line) = rest.split_inclusive('\n').next() else { break };
        if let Some(end) = lone_closing(line).filter(|_| !found) {
            // Some chat templates put the opening tag in the prompt.
            kept.clear();
            (rest, found, fenced) = (rest[end..].trim_start_matches(' '), true, false);
        } else if let Some(at) = late_opening(line).filter(|_| !fenced) {
            rest = &rest[at..];
        } else {
            fenced ^= markup::fence(line).is_some();
            kept.push_str(line);
            rest = &rest[line.len()..];
        }
    }
    Ok(found.then_some(kept))
}

fn after<'a>(tag: &str, text: &'a str) -> Option<&'a str> {
    text.split_at_checked(tag.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(tag))
        .map(|(_, rest)| rest)
}

/// If the text starts with a reasoning tag, the tag that would close it and the text after it.
fn opening(text: &str) -> Option<(&'static str, &str)> {
    REASONING.iter().find_map(|&(opener, closer)| Some((closer, after(opener, text)?)))
}

/// What follows the closing tag. Reasoning may mention the tag, so one in mid-sentence counts only
/// if no other comes before the next opening tag.
fn after_closing<'a>(inside: &'a str, closer: &str) -> Option<&'a str> {
    let mut in_sentence = None;
    for (at, _) in inside.match_indices(['<', '[']) {
        if in_sentence.is_some() && opening(&inside[at..]).is_some() {
            break;
        }
        if let Some(rest) = after(closer, &inside[at..]).map(|rest| rest.trim_start_matches(' ')) {
            if inside[..at].ends_with('\n') || starts_answer(rest) {
                return Some(rest);
            }
            in_sentence.get_or_insert(rest);
        }
    }
    in_sentence
}

fn starts_answer(rest: &str) -> bool {
    rest.is_empty() || rest.starts_with(['\n', '{', '`'])
}

/// The end of a closing tag that starts the line, or is joined to the end of a line of prose.
fn lone_closing(line: &str) -> Option<usize> {
    let at = line.find("</").or_else(|| line.find("[/"))?;
    let rest = REASONING.iter().find_map(|(_, closer)| after(closer, &line[at..]))?;
    let before = &line[..at];
    let is_joined = !before.ends_with(' ') || before.ends_with(". ");
    (at == 0 || is_prose(before) && is_joined && starts_answer(rest))
        .then_some(line.len() - rest.len())
}

/// The start of an opening tag that ends a line of prose, as in `Okay. <think>`.
fn late_opening(line: &str) -> Option<usize> {
    let at = line.rfind(['<', '['])?;
    let (_, rest) = opening(&line[at..])?;
    let before = line[..at].trim_end();
    (rest.trim().is_empty() && is_prose(before) && before.ends_with(['.', '!'])).then_some(at)
}

/// Whether the line is neither indented nor part of a record. `reason: ` is a key, and `Conclusion: ` is not.
fn is_prose(line: &str) -> bool {
    let has_key = line.split_once(':').is_some_and(|(key, value)| {
        let is_lower_case = key.bytes().all(|byte| byte.is_ascii_lowercase());
        !key.contains(' ') && (key.contains('_') || is_lower_case && value.starts_with(' '))
    });
    !line.starts_with([' ', '\t', '-', '{', '"']) && !has_key && !line.contains('<')
}

/// The text before a token such as `<|im_end|>` that ends the reply, or the model's turn in it.
fn without_end_token(text: &str) -> Option<String> {
    let turns = TURN_TOKENS.iter().filter_map(|token| text.find(token));
    let ends = turns.chain([text.len()]).filter_map(|end| before_end_token(&text[..end]));
    let mut kept = ends.min_by_key(|kept| kept.len())?;
    while let Some(shorter) = before_end_token(kept) {
        kept = shorter;
    }
    // The line break shows that the last value is whole.
    Some(format!("{}\n", kept.trim_end()))
}

fn before_end_token(text: &str) -> Option<&str> {
    let text = text.trim_end();
    let (before, token) = text.split_at(text.rfind('<')?);
    let name = token.strip_prefix("<|").and_then(|rest| rest.strip_suffix("|>"));
    let closes_html = token == "</s>" && before.rfind("<s>") > Some(0);
    (name.is_some_and(|name| !name.contains(' ')) || END_TOKENS.contains(&token) && !closes_html)
        .then_some(before)
}

/// A tool call of `<parameter=name>value</parameter>` tags, as the same record in JSON.
fn tool_parameters(text: &str) -> Option<String> {
    let is_call =
        text.lines().any(|line| line.starts_with("<function") || line.starts_with("<invoke"));
    let parameters = text.split("<parameter").skip(1).map(|parameter| {
        let Some((name, value)) =
            parameter.split_once("</parameter>").and_then(|it| it.0.split_once('>'))
        else {
            // An open quote marks the record as cut off.
            return "\"".to_owned();
        };
        let name = Value::from(name.rsplit('=').next().unwrap_or(name).trim_matches('"'));
        let value = serde_json::from_str(value)
            .ok()
            .filter(|value: &Value| !value.is_number())
            .unwrap_or(value.trim().into());
        format!("{name}: {value}")
    });
    let parameters: Vec<String> = parameters.collect();
    let closer = if text.contains("</function") || text.contains("</invoke") { "}" } else { "" };
    (is_call && !parameters.is_empty()).then(|| format!("{{{}{closer}", parameters.join(", ")))
}

/// The text without tags such as `<answer>` around the record. The prompt may hold the opening one.
fn without_tags(text: &str) -> Option<String> {
    let mut kept = Cow::from(text);
    for name in ANSWER_TAGS {
        let (opener, closer) = (format!("<{name}>"), format!("</{name}>"));
        let Some((before, rest)) = kept.rsplit_once(&closer) else { continue };
        match before.split_once(&opener) {
            Some((lead, inside)) if lead.rsplit('\n').next().is_some_and(is_prose) => {
                kept = format!("{lead}\n{inside}\n{rest}").into();
            }
            None if rest.trim().is_empty() => kept = format!("{before}\n").into(),
            _ => {}
        }
    }
    (kept != text).then(|| kept.into_owned())
}
