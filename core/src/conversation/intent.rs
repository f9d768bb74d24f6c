//! What a person means by an event: typing "cancel" is the same as pressing the button.

use super::EventKind;
use crate::Question;
use crate::question::{Listener, Said};
use crate::text::Phrase;

pub(super) enum Intent {
    Nothing,
    Skip,
    Cancel,
    Say(Said),
    Edit(Vec<Question>),
    Retry { guidance: Option<String>, keep_questions: bool },
    Resume,
    Approve,
}

impl Intent {
    pub fn cancels(event: &EventKind, listener: &Listener) -> bool {
        match event {
            EventKind::Message { text } => listener.means(text, Phrase::Cancel),
            _ => matches!(event, EventKind::Cancel {}),
        }
    }

    pub fn of(event: EventKind, listener: &Listener) -> Self {
        match event {
            _ if Self::cancels(&event, listener) => Self::Cancel,
            EventKind::Skip {} => Self::Skip,
            EventKind::Message { text } if listener.means(&text, Phrase::Skip) => Self::Skip,
            EventKind::Message { text } => Said::message(&text).map_or(Self::Nothing, Self::Say),
            EventKind::Answers { answers } => {
                Said::answers(answers).map_or(Self::Nothing, Self::Say)
            }
            EventKind::EditQuestions { questions } => Self::Edit(questions),
            EventKind::Retry { guidance, keep_questions } => {
                Self::Retry { guidance, keep_questions: keep_questions.unwrap_or(true) }
            }
            EventKind::Resume {} => Self::Resume,
            EventKind::Approve {} => Self::Approve,
            _ => Self::Nothing,
        }
    }
}
