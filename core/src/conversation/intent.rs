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

    /// "Skip them" is no command while a question offers it as an option.
    pub fn prefer_option(event: &mut EventKind, open: &[Question], listener: &Listener) {
        let EventKind::Message { text } = event else { return };
        let typed = text.trim().trim_end_matches(['.', '!']);
        let offers = |question: &&Question| {
            question.options.iter().any(|option| option.label.eq_ignore_ascii_case(typed))
        };
        let is_command =
            || [Phrase::Skip, Phrase::Cancel].iter().any(|it| listener.means(typed, *it));
        if let Some(question) = open.iter().find(offers).filter(|_| is_command()) {
            *event = EventKind::Answers { answers: [(question.id.clone(), typed.into())].into() };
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
