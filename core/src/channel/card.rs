//! What a person is shown, before any channel's format.

use super::button::{self, Button};
use crate::conversation::{FlowName, PauseReason, State, Status, View};
use crate::error::Result;
use crate::text;
use crate::types::{Choice, Question, QuestionType};

pub(super) struct Card {
    pub view: View,
    /// Clarigate's message, which request it is about, and any result to review.
    pub opening: String,
    pub items: Vec<ShownQuestion>,
    /// How to reply.
    pub closing: Option<&'static str>,
    pub actions: Vec<Button>,
}

pub(super) struct ShownQuestion {
    /// What a reply such as "2. …" calls it. It stays the same while others are answered.
    pub number: usize,
    pub question: Question,
    pub buttons: Vec<Button>,
}

impl Card {
    pub fn of(state: &State) -> Result<Option<Self>> {
        let view = state.view()?;
        let Some(message) = &view.message else { return Ok(None) };
        let (actions, closing): (&[_], _) = match (
            view.status,
            view.pause.as_ref().map(|pause| pause.reason),
        ) {
            (Status::Confirming, _) => (&[button::APPROVE, button::CANCEL], None),
            (_, Some(PauseReason::Review)) => (&[button::RESUME, button::CANCEL], None),
            (_, Some(_)) => (&[button::RETRY, button::SKIP, button::CANCEL], None),
            _ if view.flow == FlowName::Form => (&[button::CANCEL], None),
            _ => (
                &[button::SKIP, button::CANCEL],
                Some(
                    "Reply by number (\"1. … 2. …\" or \"1b 2a\") or in your own words. \"Skip\" goes on with assumptions.",
                ),
            ),
        };
        let asked = state.asked();
        let item = |question: &Question| ShownQuestion {
            number: asked.iter().position(|id| *id == question.id).unwrap_or(0) + 1,
            buttons: button::for_options(&view, question),
            question: question.clone(),
        };
        let mut opening = format!("{}\n\n{}", printable(message), name(&view));
        let review = view.pause.as_ref().filter(|pause| pause.reason == PauseReason::Review);
        if let Some(brief) = review.and_then(|pause| pause.result.brief.as_ref()) {
            opening = format!("{opening}\n\n{}", printable(brief.description.trim_end()));
        }
        Ok(Some(Self {
            opening,
            items: view.questions.iter().map(item).collect(),
            closing,
            actions: actions.iter().map(|action| button::for_action(&view, *action)).collect(),
            view,
        }))
    }

    pub fn text(&self) -> String {
        let items = self.items.iter().map(ShownQuestion::text);
        let parts: Vec<_> = [self.opening.clone()]
            .into_iter()
            .chain(items)
            .chain(self.closing.map(str::to_owned))
            .collect();
        parts.join("\n\n")
    }
}

impl ShownQuestion {
    /// Each part is on one line, so that a question's text can't pose as another question.
    pub fn text(&self) -> String {
        let Question { text, why, options, r#type, .. } = &self.question;
        let several = if *r#type == QuestionType::Checkbox { " (one or more)" } else { "" };
        let mut lines = vec![format!("{}. {}{several}", self.number, one_line(text))];
        lines.extend((!why.is_empty()).then(|| format!("   {}", one_line(why))));
        for (index, Choice { label, description, recommended }) in options.iter().enumerate() {
            let mark = if *recommended { " (recommended)" } else { "" };
            let dash = if description.is_empty() { "" } else { ": " };
            lines.push(format!(
                "   {}) {}{mark}{dash}{}",
                option_mark(index),
                one_line(label),
                one_line(description)
            ));
        }
        lines.join("\n")
    }
}

/// What picks an option in a reply: a letter while they last.
fn option_mark(index: usize) -> String {
    ('a'..='z').nth(index).map_or((index + 1).to_string(), String::from)
}

/// A short code by which a person can say which request they mean, and its title.
pub(super) fn name(view: &View) -> String {
    format!(
        "[{}] {}",
        code(&view.id),
        one_line(&text::headline(view.title.as_ref().unwrap_or(&view.request)))
    )
}

pub(super) fn code(id: &str) -> String {
    format!("{:05x}", text::fingerprint(id) >> 44)
}

pub(super) fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Even in plain text, chats make a mention of `@name` and a command of `/word`. An invisible joiner prevents both.
pub(super) fn inert(text: &str) -> String {
    let mut inert = String::with_capacity(text.len());
    let mut before = ' ';
    for (c, after) in text.chars().zip(text.chars().skip(1).chain([' '])) {
        inert.push(c);
        // Addresses, paths and links stay as they are.
        let is_live = match c {
            '@' => true,
            '/' => before != '/' && (after.is_ascii_alphanumeric() || after == '_'),
            _ => false,
        };
        if is_live && !before.is_ascii_alphanumeric() {
            inert.push('\u{2060}');
        }
        before = c;
    }
    inert
}

fn printable(text: &str) -> String {
    let is_control =
        |c: char| (c.is_control() && c != '\n') || matches!(c, '\u{2028}' | '\u{2029}');
    text::in_reading_order(text).replace(is_control, " ")
}
