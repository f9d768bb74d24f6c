//! What a person means by an event: typing "cancel" is the same as pressing the button.

use super::EventKind;
use crate::question::{Listener, Said};
use crate::text::Phrase;

pub(super) enum Intent {
    Nothing,
    Skip,
    Cancel,
    Say(Said),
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
            EventKind::Skip {} => Self::Skip,
            _ if Self::cancels(&event, listener) => Self::Cancel,
            EventKind::Message { text } if listener.means(&text, Phrase::Skip) => Self::Skip,
            EventKind::Message { text } => Said::message(&text).map_or(Self::Nothing, Self::Say),
            EventKind::Answers { answers } => {
                Said::answers(answers).map_or(Self::Nothing, Self::Say)
            }
            _ => Self::Nothing,
        }
    }
}
