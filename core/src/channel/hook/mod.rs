//! What a coding agent is told beside a person's prompt.
//!
//! A hook that nags gets turned off, so most prompts get nothing. A prompt is judged only where it
//! opens the session or a new topic. Anywhere else the agent knows more than the gate does.

mod advice;
mod agent;
mod event;
mod topic;
mod transcript;

pub use agent::{CodingAgent, HookSetting};
pub use event::HookEvent;
pub use transcript::Transcript;

use serde_json::Value;

use crate::engine::Engine;
use crate::error::Result;
use crate::text::{Phrase, Shape, Tokens, word_list};
use crate::types::{Assessment, Request, Rule, Verdict};
use crate::wrapping;
use topic::Prompt;
use transcript::History;

/// Only so many of a prompt's paths are looked at.
const MOST_PATHS: usize = 16;

word_list! {
    /// The words that show where a prompt stands in a session.
    enum Cue in "hook.txt" {
        Notice = "notice",
        LeadIn = "lead-in",
        Switch = "switch",
        Reply = "reply",
        Wish = "wish",
        Addition = "addition",
        Detail = "detail",
        Product = "product",
        Asking = "asking",
        Offer = "offer",
        Invitation = "invitation",
    }
}

/// The advice on a vague prompt that a person typed, for a host that has no transcript.
pub(crate) fn hook_context(engine: &Engine, prompt: &Request) -> Result<Option<String>> {
    prompt.check_size()?;
    let own = wrapping::own_words(&prompt.text);
    // These answer the questions that an earlier call led to, and must not bring new ones.
    let declines = || {
        let phrases = [Phrase::Skip, Phrase::Unsure, Phrase::Cancel];
        prompt.follow_up && phrases.into_iter().any(|it| engine.listener().means(own.trim(), it))
    };
    match is_typed(&own) && !declines() {
        true => advice::if_vague(engine, prompt),
        false => Ok(None),
    }
}

/// What the hook prints, in the shape that the event's agent reads.
pub(crate) fn hook_output(
    engine: &Engine,
    event: &HookEvent,
    transcript: Transcript,
) -> Result<Option<Value>> {
    event.prompt.check_size()?;
    let own = wrapping::unwrapped(&event.prompt);
    if event.is_from_subagent || !is_typed(&own.text) {
        return Ok(None);
    }
    let Assessment { verdict, findings, .. } = engine.assess(&event.prompt)?;
    if verdict == Verdict::Clear {
        return Ok(None);
    }
    let prompt = Prompt::new(engine.gate.lexicon(), &own.text);
    // In "@spec.yaml implement this", the gate can't see what "this" is, but the agent can.
    let only_points = prompt.has_pointer() && !findings.iter().any(|it| is_in_the_words(it.rule));
    if (verdict == Verdict::Unsure || only_points) && rests_on_unread(&event.prompt, &own) {
        return Ok(None);
    }
    let without_lead_in =
        |follow_up| Request { text: prompt.request().into(), follow_up, ..Request::clone(&own) };
    let history = if event.is_in_session { History::of(transcript) } else { History::Empty };
    let advice = match history {
        History::Empty if verdict == Verdict::Unsure => Some(advice::UNSURE.to_owned()),
        History::Empty => advice::if_vague(engine, &event.prompt)?,
        History::Recent(recent) if prompt.opens_topic(&recent) => {
            advice::if_vague(engine, &without_lead_in(false))?
        }
        History::Unknown if prompt.stands_alone() => {
            hook_context(engine, &without_lead_in(prompt.points_back()))?
        }
        History::Recent(_) | History::Unknown => None,
    };
    Ok(advice.map(|advice| event.output(&advice)))
}

/// Whether the words are a person's own, and neither a slash command nor a machine's notice.
fn is_typed(own_words: &str) -> bool {
    let text = own_words.trim();
    let first = text.split(|c: char| c.is_whitespace() || c == '>').next().unwrap_or_default();
    // "/api/orders is slow" opens with a path, not a command.
    let is_command = first.strip_prefix('/').is_some_and(|name| !name.contains('/'));
    // Agents wrap their notices in tags of their own, such as `<job_finished>`.
    let is_element = first
        .strip_prefix('<')
        .is_some_and(|name| name.contains(['-', '_']) && text.ends_with(&format!("</{name}>")));
    let is_notice = is_element || Cue::Notice.entries().any(|opening| text.starts_with(opening));
    !(text.is_empty() || is_command || is_notice)
}

/// Whether the agent gets a picture or a file that may hold the request, as in "do what TODO.md says".
fn rests_on_unread(sent: &Request, own: &Request) -> bool {
    let is_mentioned = |path: &str| sent.text.contains(&format!("@{path}"));
    let paths = Tokens::new(&own.text).filter(|token| token.shape == Shape::Path);
    let mut paths = paths.take(MOST_PATHS).map(|token| token.text(&own.text));
    !own.attachments.is_empty() || paths.any(|it| wrapping::is_document(it) || is_mentioned(it))
}

/// Whether the rule finds a fault in what was said, such as "better", rather than something left unsaid.
fn is_in_the_words(rule: Rule) -> bool {
    matches!(rule, Rule::UnmeasuredQuality | Rule::UnstatedCondition | Rule::OpenScope)
}
