//! Recognises Clarigate's own text when it comes back as a request, as it does when a bot reads
//! the channel that it writes to.

use super::notice;
use crate::brief::{self, Subject};
use crate::config::Config;
use crate::text::letters;
use crate::types::{Kind, Priority};
use crate::{backlog, form};

/// Letters that a sender's name or a quoting line may put before a message.
const LEAD: usize = 24;
/// A team's sentence with fewer letters than this could be anybody's.
const DISTINCT: usize = 12;

/// Whether it is something said to a person. The title may be the host's own, so the text counts alone too.
pub(super) fn is_message(config: &Config, subject: &Subject) -> bool {
    [&subject.whole(), &subject.text]
        .into_iter()
        .any(|text| is_notice(text) || is_form_summary(config, text) || is_form_ask(config, text))
}

/// Whether it is a backlog item or a brief. `clarify` takes these: work on one may still need questions.
pub(super) fn is_result(subject: &Subject) -> bool {
    let text = subject.whole();
    backlog::is_own_text(&text) || is_brief(&text)
}

fn is_notice(text: &str) -> bool {
    let text = letters(text);
    notice::ALL.iter().any(|notice| after_opening(&text, &letters(notice)).is_some())
}

/// A brief names its kind and priority, and goes on with a note on its sources.
/// The first release went on with a warning or the request.
fn is_brief(text: &str) -> bool {
    let text = letters(text);
    text.split("kind").skip(1).any(|rest| {
        let next = || {
            let rest = after_any(rest, Kind::ALL.iter().map(|kind| kind.as_str()))?;
            let rest = rest.strip_prefix("priority")?;
            let rest = after_any(rest, Priority::ALL.iter().map(|priority| priority.as_str()))?;
            after_any(rest, [brief::AFTER_QUESTIONS, brief::UNASKED, "warning", "request"])
        };
        next().is_some()
    })
}

fn is_form_summary(config: &Config, text: &str) -> bool {
    let pieces = [pieces(config, "summary"), pieces(config, "confirm")].concat();
    let text = letters(text);
    let in_order = pieces
        .iter()
        .try_fold(text.as_str(), |rest, piece| Some(rest.split_once(piece.as_str())?.1));
    pieces.concat().len() >= DISTINCT && in_order.is_some()
}

/// A person may open with the same words, but goes on with details and not with a question.
fn is_form_ask(config: &Config, text: &str) -> bool {
    let pieces = pieces(config, "ask");
    let sentence = form::say(config, "ask", &[]);
    let ending = sentence.trim_end().chars().last().filter(|c| !c.is_alphanumeric());
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let is_ask = |line: &str| {
        let (line, ends_alike) = (letters(line), ending.is_none_or(|mark| line.ends_with(mark)));
        let rest = pieces.first().and_then(|first| after_opening(&line, first));
        ends_alike
            && rest.is_some_and(|rest| pieces.iter().skip(1).all(|piece| rest.contains(piece)))
    };
    pieces.concat().len() >= DISTINCT
        && lines.any(is_ask)
        && lines.next().is_none_or(|line| line.contains('?'))
}

/// The letters of a form's sentence, before and after the form's name.
fn pieces(config: &Config, key: &str) -> Vec<String> {
    form::say(config, key, &["\0"]).split('\0').map(letters).collect()
}

fn after_opening<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    text.split_once(opening).filter(|(lead, _)| lead.len() <= LEAD).map(|(_, rest)| rest)
}

fn after_any(text: &str, words: impl IntoIterator<Item = &'static str>) -> Option<&str> {
    words.into_iter().find_map(|word| text.strip_prefix(&letters(word)))
}
