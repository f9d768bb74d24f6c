//! The questions asked about one request, and everything that people said to them.

use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use crate::limits;
use crate::types::{Basis, Importance, Question, Remark};

stored! {
    #[derive(Default)]
    pub(crate) struct Interview {
        pub entries: Vec<Entry>,
        /// Free text that answers no single question.
        pub notes: Vec<Remark>,
        /// What came after the end.
        pub addenda: Vec<Remark>,
        /// What people ruled out without saying what they want instead.
        #[serde(default)]
        pub denials: Vec<Remark>,
        /// The addenda that take something back.
        #[serde(default)]
        pub late_corrections: Vec<Remark>,
        pub(super) rounds: Vec<Round>,
    }

    pub(crate) struct Entry {
        pub question: Question,
        pub standing: Standing,
        /// Oldest first. Nothing is ever removed.
        pub replies: Vec<RecordedReply>,
        /// Only format 1 has it.
        #[serde(default, skip_serializing)]
        pub(super) asked_again: IgnoredAny,
    }

    pub(crate) struct RecordedReply {
        pub text: String,
        pub basis: Basis,
        pub actor: Option<String>,
        pub has_content: bool,
    }

    /// The questions of one message, in the order in which a reply numbers them.
    pub(super) struct Round {
        pub effect: String,
        pub questions: Vec<String>,
        /// False when it only shows the same round's questions changed.
        pub counts: bool,
        /// Whether it shows again what the message before left open, so that a reply to that one still counts.
        #[serde(default)]
        pub repeats: bool,
    }

    #[derive(Copy)]
    pub(crate) enum Standing {
        Open,
        Answered,
        /// Something said elsewhere answers it.
        Settled,
        Assumed(Silence),
    }

    /// Why a question has no usable answer.
    #[derive(Copy)]
    pub(crate) enum Silence {
        Unanswered,
        Unsure,
        Hollow,
        Skipped,
        TimedOut,
        /// The person left it to the recommendation.
        Delegated,
        /// It is no longer asked.
        TakenBack,
    }
}

impl Interview {
    pub fn open(&self) -> impl Iterator<Item = &Question> {
        self.entries
            .iter()
            .filter(|entry| entry.standing == Standing::Open)
            .map(|entry| &entry.question)
    }

    pub fn answered_ids(&self) -> Vec<&str> {
        let answered =
            |entry: &&Entry| matches!(entry.standing, Standing::Answered | Standing::Settled);
        self.entries.iter().filter(answered).map(|entry| entry.question.id.as_str()).collect()
    }

    /// Whether anybody said anything that an agent can use, or left a decision to it.
    pub fn has_content(&self) -> bool {
        !self.answered_ids().is_empty()
            || self
                .entries
                .iter()
                .any(|entry| entry.standing == Standing::Assumed(Silence::Delegated))
    }

    pub fn values(&self) -> Map<String, Value> {
        let latest = |entry: &Entry| {
            let reply = entry.replies.iter().rfind(|reply| reply.has_content)?;
            Some((entry.question.id.clone(), reply.text.clone().into()))
        };
        self.entries.iter().filter_map(latest).collect()
    }

    /// Whether work can't start: something required is lacking, or every reply was hollow.
    pub fn is_blocked(&self) -> bool {
        let is_hollow = |entry: &Entry| entry.standing == Standing::Assumed(Silence::Hollow);
        self.entries.iter().any(Entry::blocks)
            || (!self.has_content() && self.entries.iter().any(is_hollow))
    }

    /// Leaves open only the questions that keep work from starting.
    pub fn reopen_lacking(&mut self) {
        let is_all_hollow = !self.entries.iter().any(Entry::blocks);
        let mut room = limits::QUESTIONS_PER_ROUND;
        for entry in &mut self.entries {
            if room > 0 && (entry.blocks() || (is_all_hollow && entry.is_lacking())) {
                (entry.standing, room) = (Standing::Open, room - 1);
            } else {
                entry.assume(Silence::Unanswered);
            }
        }
    }

    /// What blocked an earlier wording of the request doesn't block this one.
    pub fn excuse_lacking(&mut self) {
        let lacking = self.entries.iter_mut().filter(|entry| entry.is_lacking());
        lacking.for_each(|entry| entry.standing = Standing::Assumed(Silence::TakenBack));
    }

    pub fn assume_rest(&mut self, silence: Silence) {
        self.entries.iter_mut().for_each(|entry| entry.assume(silence));
    }

    pub(super) fn position(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.question.id == id)
    }

    /// Each question with each reply to it, oldest first.
    pub fn said(&self) -> impl Iterator<Item = (&str, &str)> {
        self.entries.iter().flat_map(|entry| {
            entry.replies.iter().map(|reply| (entry.question.text.as_str(), reply.text.as_str()))
        })
    }

    pub fn lacks_required(&self) -> bool {
        self.open().any(|question| question.importance == Importance::Required)
    }
}

impl Entry {
    pub(super) fn is_unanswered(&self) -> bool {
        matches!(self.standing, Standing::Open | Standing::Assumed(_))
    }

    /// Whether it has no answer, though nobody chose to leave it to an assumption.
    fn is_lacking(&self) -> bool {
        use Silence::{Hollow, TimedOut, Unanswered};
        matches!(self.standing, Standing::Open | Standing::Assumed(Unanswered | Hollow | TimedOut))
    }

    fn blocks(&self) -> bool {
        self.is_lacking() && self.question.importance == Importance::Required
    }

    fn assume(&mut self, silence: Silence) {
        if self.standing == Standing::Open {
            self.standing = Standing::Assumed(silence);
        }
    }

    /// Whether the reply at this index is usable and its author's last word.
    pub fn stands(&self, index: usize) -> bool {
        let reply = &self.replies[index];
        let replaces = |later: &RecordedReply| later.has_content && later.actor == reply.actor;
        reply.has_content && !self.replies[index + 1..].iter().any(replaces)
    }
}
