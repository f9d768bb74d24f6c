//! Which questions an interview holds: adding, showing, editing and taking them back.

use std::collections::HashSet;

use super::Submission;
use super::interview::{Entry, Interview, Round, Silence, Standing};
use crate::limits;
use crate::text::{Tokens, hash};
use crate::types::{Importance, Question};

/// Two questions are one when they share this much of their words.
const SAME_SHARE: f64 = 0.8;

/// How a message with questions stands to the one before; see [`Round`].
pub(crate) struct Showing {
    pub counts: bool,
    pub repeats: bool,
}

impl Showing {
    pub const NEW_ROUND: Self = Self { counts: true, repeats: false };
}

impl Interview {
    /// Opens the questions. One that an earlier round left without an answer is opened again.
    pub fn add(&mut self, questions: Vec<Question>) {
        for question in questions {
            if self.is_full() {
                break;
            }
            match self.position(&question.id) {
                Some(index) => self.entries[index].standing = Standing::Open,
                None => self.push(question),
            }
        }
    }

    /// Opens a model's questions, most important first and up to the limit, leaving out any that were asked before.
    pub fn add_new(&mut self, mut questions: Vec<Question>) {
        questions.sort_by_key(|question| question.importance);
        for question in questions {
            if self.is_full() {
                break;
            }
            match self.position_like(&question.text) {
                Some(index) => self.reopen_if_unshown(index),
                None => self.push(question),
            }
        }
    }

    pub(super) fn is_full(&self) -> bool {
        self.open().count() >= limits::QUESTIONS_PER_ROUND
    }

    /// Opens the questions, down to this importance, that answers given up front did not cover.
    pub fn reopen_unshown(&mut self, least: Importance) {
        for index in 0..self.entries.len() {
            if self.entries[index].question.importance <= least {
                self.reopen_if_unshown(index);
            }
        }
    }

    /// Opens the required questions that an earlier conversation left without an answer.
    pub fn reopen_blocking(&mut self) {
        for index in 0..self.entries.len() {
            if self.entries[index].question.importance == Importance::Required {
                self.reopen(index);
            }
        }
    }

    /// Opens those of the questions that an earlier conversation left without an answer.
    pub fn reopen_like(&mut self, questions: &[Question]) {
        for question in questions {
            if let Some(index) = self.position_like(&question.text) {
                self.reopen(index);
            }
        }
    }

    fn reopen(&mut self, index: usize) {
        if matches!(self.entries[index].standing, Standing::Assumed(_)) && !self.is_full() {
            self.entries[index].standing = Standing::Open;
        }
    }

    fn reopen_if_unshown(&mut self, index: usize) {
        let entry = &self.entries[index];
        if matches!(entry.standing, Standing::Assumed(Silence::Unanswered | Silence::Hollow))
            && !self.was_shown(&entry.question.id)
        {
            self.reopen(index);
        }
    }

    /// Adds a question, under a fresh id if it has none or one that is in use.
    fn push(&mut self, mut question: Question) {
        let mut number = self.entries.len();
        while question.id.is_empty()
            || self.position(&question.id).is_some()
            || self.was_shown(&question.id)
        {
            number += 1;
            question.id = format!("q{number}");
        }
        self.entries.push(Entry {
            question,
            standing: Standing::Open,
            replies: Vec::new(),
            asked_again: Default::default(),
        });
    }

    /// Puts a person's questions in place of the open ones, or says why it can't and changes nothing.
    pub fn replace_open(&mut self, questions: Vec<Question>) -> Result<(), String> {
        if questions.len() > limits::QUESTIONS_PER_ROUND {
            return Err(format!("a round has at most {} questions", limits::QUESTIONS_PER_ROUND));
        }
        let mut ids = HashSet::new();
        for question in &questions {
            if question.text.trim().is_empty() {
                return Err("a question has no text".into());
            } else if !question.id.is_empty() && !ids.insert(&question.id) {
                return Err(format!("two questions have the id `{}`", question.id));
            }
        }
        let (mut open, closed): (Vec<_>, _) = std::mem::take(&mut self.entries)
            .into_iter()
            .partition(|entry| entry.standing == Standing::Open);
        self.entries = closed;
        for question in questions {
            match open.iter().position(|entry| entry.question.id == question.id) {
                Some(index) => self.entries.push(Entry { question, ..open.remove(index) }),
                // It was answered while the person was editing, and stays as it was asked.
                None if self.position(&question.id).is_some() => {}
                None => self.push(question),
            }
        }
        self.keep_replied(open);
        Ok(())
    }

    pub fn withdraw_open(&mut self) {
        let open = self.entries.extract_if(.., |entry| entry.standing == Standing::Open).collect();
        self.keep_replied(open);
    }

    /// A question that is taken back stays on record if anybody replied to it.
    fn keep_replied(&mut self, withdrawn: Vec<Entry>) {
        let replied = withdrawn.into_iter().filter(|entry| !entry.replies.is_empty());
        self.entries.extend(
            replied.map(|entry| Entry { standing: Standing::Assumed(Silence::TakenBack), ..entry }),
        );
    }

    /// Whether a reply answers only questions that were shown and then taken back.
    pub fn is_withdrawn(&self, said: &Submission) -> bool {
        matches!(said, Submission::Answers(answers) if answers.keys().all(|id| self.position(id).is_none() && self.was_shown(id)))
    }

    pub fn note_shown(&mut self, effect: String, Showing { counts, repeats }: Showing) {
        let questions = self.open().map(|question| question.id.clone()).collect();
        self.rounds.push(Round { effect, questions, counts, repeats });
    }

    /// The ids of the latest message's questions, in the order in which a reply numbers them.
    pub fn last_shown(&self) -> Vec<String> {
        self.rounds.last().map(|round| round.questions.clone()).unwrap_or_default()
    }

    pub fn was_shown(&self, id: &str) -> bool {
        self.rounds.iter().flat_map(|round| &round.questions).any(|shown| shown == id)
    }

    pub fn rounds(&self) -> u32 {
        self.rounds.iter().filter(|round| round.counts).count() as u32
    }

    /// Whether an event replies to the questions that are open. One that names no effect is taken to.
    pub fn is_current(&self, in_reply_to: Option<&str>) -> bool {
        let first_showing = self.rounds.iter().rposition(|round| !round.repeats).unwrap_or(0);
        let showings = &self.rounds[first_showing..];
        in_reply_to.is_none_or(|effect| showings.iter().any(|round| round.effect == effect))
    }

    /// The question that says the same as this text, give or take a word.
    pub fn find_like(&self, text: &str) -> Option<&Entry> {
        self.position_like(text).map(|index| &self.entries[index])
    }

    pub(super) fn position_like(&self, text: &str) -> Option<usize> {
        let given = words(text);
        self.entries.iter().position(|entry| {
            let asked = words(&entry.question.text);
            // A changed word can change the question ("imports", "exports"); an added one seldom does.
            let (fewer, more) =
                if asked.len() < given.len() { (&asked, &given) } else { (&given, &asked) };
            fewer.is_subset(more) && fewer.len() as f64 >= SAME_SHARE * more.len() as f64
        })
    }
}

fn words(text: &str) -> HashSet<u32> {
    let tokens = Tokens::new(text).filter(|token| !token.shape.is_punctuation());
    tokens.take(200).map(|token| hash(token.text(text))).collect()
}
