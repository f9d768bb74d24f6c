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
    pub fn of(event: EventKind, listener: &Listener) -> Self {
        match event {
            EventKind::Skip {} => Self::Skip,
            EventKind::Cancel {} => Self::Cancel,
            EventKind::Message { text } if listener.means(&text, Phrase::Cancel) => Self::Cancel,
            EventKind::Message { text } if listener.means(&text, Phrase::Skip) => Self::Skip,
            EventKind::Message { text } => Said::message(&text).map_or(Self::Nothing, Self::Say),
            EventKind::Answers { answers } => {
                Said::answers(answers).map_or(Self::Nothing, Self::Say)
            }
            _ => Self::Nothing,
        }
    }
}
