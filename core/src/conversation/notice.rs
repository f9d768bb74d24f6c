//! The fixed sentences that Clarigate says to people. Each message opens with one, so that
//! `echo.rs` can recognise it.

use crate::question::{Entry, Standing};
use crate::text;
use crate::types::{Choice, Question};

pub(super) const VAGUE: &str = "This request can't be started yet.";
pub(super) const QUESTIONS: &str = "A few things need settling before the work can go on.";
pub(super) const AGAIN: &str = "Thanks. This still needs a concrete answer before work can start.";
pub(super) const REVIEW: &str =
    "The result is ready for review. Resume to hand it over, or cancel.";
pub(super) const MODEL_FAILURE: &str =
    "The model can't be used just now. Retry, or skip to go on without it.";

pub(super) const UNCLEAR: &str = "I couldn't tell whether that answers a question. If it does, send it again with the question's number in front.";
pub(super) const HOLD: &str = "No hurry. These questions stay open until you are ready.";
pub(super) const RULED_OUT: &str = "Understood, that is ruled out. What should it be instead?";
pub(super) const DROP: &str = "Drop this request? Say yes to drop it, or answer to go on.";
const TAKEN: &str = "Thanks. This is how I took that, so say if you meant something else:";
const CHANGED: &str = "Thanks. I have changed your earlier answer:";
const EXPLANATION: &str = "Here is what I can tell you about this question:";

pub(super) const ALL: &[&str] = &[
    VAGUE,
    QUESTIONS,
    AGAIN,
    REVIEW,
    MODEL_FAILURE,
    UNCLEAR,
    HOLD,
    RULED_OUT,
    DROP,
    TAKEN,
    CHANGED,
    EXPLANATION,
];

/// Why an event that replies to earlier questions is stale.
pub(super) const OUTDATED: &str = "those questions are no longer the open ones";

/// Says which questions a message settled and how, so that the person can correct it.
pub(super) fn taken<'a>(entries: impl Iterator<Item = &'a Entry>, corrects: bool) -> String {
    let line = |entry: &Entry| {
        let answer = entry
            .replies
            .iter()
            .rfind(|reply| reply.has_content)
            .map(|reply| one_line(&reply.text));
        let how = match (entry.standing, answer) {
            (Standing::Answered, Some(answer)) => format!("\"{answer}\""),
            (Standing::Settled, _) => "Your message covers this too.".to_owned(),
            (_, Some(labels)) => format!("I will go with {labels}."),
            (_, None) => "This is left to an assumption.".to_owned(),
        };
        format!("\n- {} {how}", one_line(&entry.question.text))
    };
    String::from(if corrects { CHANGED } else { TAKEN }) + &entries.map(line).collect::<String>()
}

/// The reply to a question back: why it is asked, its options and the recommendation.
pub(super) fn explanation(question: &Question) -> String {
    let option = |Choice { label, description, .. }: &Choice| match description.is_empty() {
        true => format!("- {label}"),
        false => format!("- {label}: {description}"),
    };
    let mut lines = vec![format!("{EXPLANATION} {}", question.text), question.why.clone()];
    lines.extend(question.options.iter().map(option));
    lines.extend(match (question.recommendation(), &question.assumption) {
        (Some(labels), _) => {
            Some(format!("I recommend {labels}. Say \"you decide\" to take that."))
        }
        (_, Some(assumption)) => {
            Some(format!("If you say \"you decide\", I assume this: {assumption}"))
        }
        _ => None,
    });
    lines.retain(|line| !line.is_empty());
    let words = |line: &String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    lines.iter().map(words).collect::<Vec<_>>().join("\n")
}

/// A person's text can't pose as another line of the message.
fn one_line(text: &str) -> String {
    text::shorten(&text.split_whitespace().take(60).collect::<Vec<_>>().join(" "), 200)
}
