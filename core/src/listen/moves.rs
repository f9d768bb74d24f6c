//! What a message can do.

use crate::types::{Basis, Question};

/// A question that was put to a person.
#[derive(Clone, Copy)]
pub(crate) struct Asked<'a> {
    pub question: &'a Question,
    pub is_open: bool,
    /// What the sender answered before. It is empty if they settled the question in some other way.
    pub earlier: Option<&'a str>,
}

/// One thing that a message does. A question is known by its index among those asked.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Move {
    /// Settles a question, or replaces the sender's earlier answer to it.
    Answer {
        question: usize,
        text: String,
        basis: Basis,
    },
    /// An answer to another question settles this one too.
    Cover(usize),
    /// Words to keep, since no answer holds them.
    Note(String),
    /// Rules something out, and settles nothing.
    Deny(String),
    /// Takes back the sender's earlier answer, and opens its question again.
    Retract(usize),
    /// Leaves a question to the recommendation.
    Delegate {
        question: usize,
        text: String,
    },
    /// "I don't know" leaves a question to an assumption.
    Unsure {
        question: usize,
        text: String,
    },
    /// Was meant for this question, and says nothing.
    Hollow {
        question: usize,
        text: String,
    },
    AskBack(usize),
    /// A promise to answer later, or small talk.
    Hold,
    Skip,
    Withdraw,
    /// May call the request off; the person is asked.
    MaybeWithdraw,
    Unknown(String),
}

impl Move {
    /// The question that it settles, by an answer or by leaving it to an assumption.
    pub fn settles(&self) -> Option<usize> {
        match self {
            Self::Answer { question, .. }
            | Self::Cover(question)
            | Self::Delegate { question, .. }
            | Self::Unsure { question, .. } => Some(*question),
            _ => None,
        }
    }

    /// Whether it carries words for the record.
    pub fn is_recorded(&self) -> bool {
        !matches!(
            self,
            Self::AskBack(_) | Self::Hold | Self::Skip | Self::Withdraw | Self::MaybeWithdraw
        )
    }

    pub(super) fn stated(question: usize, text: &str) -> Self {
        Self::Answer { question, text: text.to_owned(), basis: Basis::Stated }
    }
}

pub(super) fn open<'a>(asked: &[Asked<'a>]) -> impl Iterator<Item = (usize, &'a Question)> {
    asked.iter().enumerate().filter(|(_, it)| it.is_open).map(|(index, it)| (index, it.question))
}

/// The indexes of the open questions that these moves don't settle.
pub(super) fn left_open(asked: &[Asked], moves: &[Move]) -> Vec<usize> {
    let is_left = |index: &usize| moves.iter().all(|it| it.settles() != Some(*index));
    open(asked).map(|(index, _)| index).filter(is_left).collect()
}

/// Whether the sender has settled any question before.
pub(super) fn has_answered(asked: &[Asked]) -> bool {
    asked.iter().any(|it| it.earlier.is_some())
}
