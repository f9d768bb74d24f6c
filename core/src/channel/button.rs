//! Buttons, and the data that they carry: `cg:<conversation>:<subject>:<pick>`, in at most 64 bytes.
//!
//! The subject is a hash of what was on display: the question for an option, the effect for an action.
//! So an option works for as long as its question is open and unchanged, and an action only on the latest message.

use crate::conversation::{Event, EventKind, View};
use crate::text::fingerprint;
use crate::types::Question;

pub(super) struct Button {
    pub label: String,
    pub data: String,
}

#[derive(Clone, Copy)]
pub(super) struct Control {
    pub label: &'static str,
    event: fn() -> EventKind,
}

pub(super) const APPROVE: Control = Control { label: "Approve", event: || EventKind::Approve {} };
pub(super) const RESUME: Control = Control { label: "Resume", event: || EventKind::Resume {} };
pub(super) const RETRY: Control =
    Control { label: "Retry", event: || EventKind::Retry { guidance: None, keep_questions: None } };
pub(super) const SKIP: Control = Control { label: "Skip", event: || EventKind::Skip {} };
pub(super) const CANCEL: Control = Control { label: "Cancel", event: || EventKind::Cancel {} };

pub(super) fn for_options(view: &View, question: &Question) -> Vec<Button> {
    let labels = || question.options.iter().map(|option| option.label.as_str());
    let subject: Vec<_> =
        [question.id.as_str(), &question.text].into_iter().chain(labels()).collect();
    let subject = fingerprint(&subject.join("\n"));
    labels()
        .enumerate()
        .map(|(index, label)| button(view, subject, &index.to_string(), label))
        .collect()
}

pub(super) fn for_action(view: &View, action: Control) -> Button {
    let subject = fingerprint(view.reply_to.as_deref().unwrap_or_default());
    button(view, subject, action.label, action.label)
}

fn button(view: &View, subject: u64, pick: &str, label: &str) -> Button {
    Button {
        label: label.to_owned(),
        data: format!("cg:{:x}:{subject:x}:{pick}", fingerprint(&view.id)),
    }
}

/// The event of a press, if the conversation has such a button now.
pub(super) fn pressed(view: &View, data: &str) -> Option<Event> {
    let answer = view.questions.iter().find_map(|question| {
        let button = for_options(view, question).into_iter().find(|button| button.data == data)?;
        Some(Event::answers([(question.id.clone(), button.label.into())].into()))
    });
    let actions = [APPROVE, RESUME, RETRY, SKIP, CANCEL];
    let action = || actions.into_iter().find(|action| for_action(view, *action).data == data);
    let event = answer.or_else(|| Some((action()?.event)().into()))?;
    Some(Event { in_reply_to: Some(view.reply_to.clone()?), ..event })
}
