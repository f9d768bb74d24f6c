//! What a person means by an event: typing "cancel" is the same as pressing the button.

use super::{EventKind, Status};
use crate::listen::Listener;
use crate::question::Submission;
use crate::text::Phrase;
use crate::types::Question;

pub(super) enum Intent {
    Nothing,
    Skip,
    Cancel,
    Say(Submission),
    Edit(Vec<Question>),
    Retry { guidance: Option<String>, keep_questions: bool },
    Resume,
    Approve,
}

impl Intent {
    pub fn cancels(event: &EventKind, listener: &Listener) -> bool {
        match event {
            EventKind::Message { text } => listener.withdraws(text),
            _ => matches!(event, EventKind::Cancel {}),
        }
    }

    /// Where there are no buttons, a pause is ended by typing one's label.
    pub fn read_decision(event: &mut EventKind) {
        let EventKind::Message { text } = event else { return };
        let says = |word: &str| text.trim().trim_end_matches(['.', '!']).eq_ignore_ascii_case(word);
        if says("resume") {
            *event = EventKind::Resume {};
        } else if says("retry") {
            *event = EventKind::Retry { guidance: None, keep_questions: None };
        }
    }

    pub fn of(event: EventKind, status: Status, listener: &Listener) -> Self {
        // While questions are open, a message is read together with them: "Skip them" may be an option.
        let is_command = status != Status::Asking;
        let withdraws = |text: &str| match status {
            Status::Done => listener.means(text, Phrase::Cancel),
            _ => listener.withdraws(text),
        };
        match event {
            EventKind::Cancel {} => Self::Cancel,
            EventKind::Skip {} => Self::Skip,
            EventKind::Message { text } if is_command && withdraws(&text) => Self::Cancel,
            EventKind::Message { text } if is_command && listener.means(&text, Phrase::Skip) => {
                Self::Skip
            }
            EventKind::Message { text } => {
                Submission::message(&text).map_or(Self::Nothing, Self::Say)
            }
            EventKind::Answers { answers } => {
                Submission::answers(answers).map_or(Self::Nothing, Self::Say)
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
