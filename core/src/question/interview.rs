//! The questions asked about one request, and everything that people said to them.

use serde_json::{Map, Value};

use super::listener::{Listener, Substance};
use super::{Answer, Answers, Basis, Importance, Question, Remark, Said, numbered};

stored! {
    #[derive(Default)]
    pub(crate) struct Interview {
        pub entries: Vec<Entry>,
        /// Free text that answers no single question.
        pub notes: Vec<Remark>,
        /// What came after the end.
        pub addenda: Vec<Remark>,
        pub(super) rounds: Vec<Round>,
    }

    pub(crate) struct Entry {
        pub question: Question,
        pub standing: Standing,
        /// Oldest first. Nothing is ever removed.
        pub replies: Vec<Reply>,
        pub(super) asked_again: bool,
    }

    pub(crate) struct Reply {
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
    }
}

#[derive(PartialEq)]
pub(crate) enum Progress {
    Partial,
    RoundOver,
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

    /// Whether anybody said anything that an agent can use.
    pub fn has_content(&self) -> bool {
        !self.answered_ids().is_empty()
    }

    pub fn values(&self) -> Map<String, Value> {
        let latest = |entry: &Entry| {
            let reply = entry.replies.iter().rfind(|reply| reply.has_content)?;
            Some((entry.question.id.clone(), reply.text.clone().into()))
        };
        self.entries.iter().filter_map(latest).collect()
    }

    /// Takes in a reply, or says why it can't and changes nothing.
    pub fn hear(
        &mut self,
        said: &Said,
        actor: Option<&str>,
        in_reply_to: Option<&str>,
        listener: &Listener,
    ) -> Result<Progress, String> {
        match said {
            Said::Answers(answers) => self.answer(answers, actor, listener)?,
            Said::Message(message) if listener.stalls(message) => {
                self.notes.push(remark(message.clone(), None, actor));
                return Ok(Progress::Partial);
            }
            Said::Message(message) => match self.as_answers(message, in_reply_to) {
                Some(answers) if answers.is_empty() => return Err("the answer is empty".into()),
                Some(answers) => self.answer(&answers, actor, listener)?,
                None if self.is_current(in_reply_to) => {
                    self.note(message, actor, listener);
                    return Ok(Progress::RoundOver);
                }
                // It was written about other questions than the open ones.
                None => self.take_in(said.remarks(actor), listener),
            },
        }
        Ok(if self.open().next().is_some() { Progress::Partial } else { Progress::RoundOver })
    }

    pub fn add_late(&mut self, said: &Said, actor: Option<&str>) {
        match said {
            Said::Message(message) => self.addenda.push(remark(message.clone(), None, actor)),
            Said::Answers(answers) => {
                for (id, answer) in answers {
                    self.addenda.push(
                        match self.position(id).map(|index| &self.entries[index].question) {
                            Some(question) => {
                                remark(answer.resolve(question).0, Some(&question.text), actor)
                            }
                            None => remark(answer.text(), Some(id), actor),
                        },
                    );
                }
            }
        }
    }

    /// Leaves open only the required questions that deserve one more try, and says whether there are any.
    pub fn reopen_required(&mut self) -> bool {
        for entry in &mut self.entries {
            let lacking =
                matches!(entry.standing, Standing::Open | Standing::Assumed(Silence::Hollow));
            if lacking && entry.question.importance == Importance::Required && !entry.asked_again {
                (entry.standing, entry.asked_again) = (Standing::Open, true);
            } else {
                entry.assume(Silence::Unanswered);
            }
        }
        self.open().next().is_some()
    }

    pub fn assume_rest(&mut self, silence: Silence) {
        self.entries.iter_mut().for_each(|entry| entry.assume(silence));
    }

    pub(super) fn position(&self, id: &str) -> Option<usize> {
        self.entries.iter().position(|entry| entry.question.id == id)
    }

    fn answer(
        &mut self,
        answers: &Answers,
        actor: Option<&str>,
        listener: &Listener,
    ) -> Result<(), String> {
        let is_unknown = |id: &&String| self.position(id).is_none() && !self.was_shown(id);
        if let Some(id) = answers.keys().find(is_unknown) {
            return Err(format!("no question has the id `{id}`"));
        }
        for (id, answer) in answers {
            match self.position(id) {
                Some(index) => self.entries[index].record(answer, actor, listener),
                // Its question was taken back while the person was answering.
                None => self.notes.push(remark(answer.text(), Some(id), actor)),
            }
        }
        Ok(())
    }

    /// A message as answers by id, when it numbers them or only one question is open.
    fn as_answers(&self, message: &str, in_reply_to: Option<&str>) -> Option<Answers> {
        let replied_to =
            self.rounds.iter().find(|round| Some(round.effect.as_str()) == in_reply_to);
        let round = replied_to.or(self.rounds.last())?;
        let is_open = |id: &String| self.open().any(|question| question.id == *id);
        let ids = &round.questions;
        let open: Vec<_> = ids.iter().map(is_open).collect();
        // Numbers that fit no open question are a list of the person's own, such as steps.
        let numbered =
            numbered::split(message, &open).filter(|parts| parts.iter().any(|(at, _)| open[*at]));
        if let Some(parts) = numbered {
            let given = parts.into_iter().filter(|(_, text)| !text.is_empty());
            return Some(given.map(|(at, text)| (ids[at].clone(), text.into())).collect());
        }
        match self.open().collect::<Vec<_>>()[..] {
            [only] if self.is_current(in_reply_to) => {
                Some([(only.id.clone(), message.into())].into())
            }
            _ => None,
        }
    }

    /// Takes in what was said while no questions were open. A key is a question's id or its text.
    pub fn take_in(&mut self, remarks: Vec<Remark>, listener: &Listener) {
        for said in remarks {
            let key = said.question.as_deref();
            match key.and_then(|key| self.position(key).or_else(|| self.position_like(key))) {
                Some(index) => {
                    self.entries[index].record(&said.text.into(), said.actor.as_deref(), listener)
                }
                None => {
                    self.settle(|question| listener.settles_in_passing(&said.text, question));
                    self.notes.push(said);
                }
            }
        }
        self.settle_from_answers(listener);
    }

    /// Counts the answers that came after the end, as the interview is taken further.
    pub fn take_up_late(&mut self, listener: &Listener) {
        let late = std::mem::take(&mut self.addenda);
        self.take_in(late, listener);
    }

    /// After a model has read the notes: they cover each unanswered question that it no longer lists.
    pub fn settle_from_notes(&mut self, remaining: &[Question], listener: &Listener) {
        let has_notes = self.notes.iter().any(|note| {
            listener.substance(&note.text) == Substance::Content && !listener.stalls(&note.text)
        });
        let listed: Vec<_> =
            remaining.iter().filter_map(|question| self.position_like(&question.text)).collect();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if has_notes
                && entry.standing == Standing::Assumed(Silence::Unanswered)
                && !listed.contains(&index)
            {
                entry.standing = Standing::Settled;
            }
        }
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

    fn note(&mut self, message: &str, actor: Option<&str>, listener: &Listener) {
        self.notes.push(remark(message.to_owned(), None, actor));
        match listener.substance(message) {
            Substance::Unsure => self.assume_rest(Silence::Unsure),
            Substance::Hollow => {}
            Substance::Content => self.settle(|question| listener.settles(message, question)),
        }
    }

    /// An answer often says more than was asked: "GET /orders, under 200 ms" also gives the measure.
    pub fn settle_from_answers(&mut self, listener: &Listener) {
        // A picked option answers its own question only: "Email and password" picks no "Email" elsewhere.
        let replies = self.entries.iter().flat_map(|entry| &entry.replies);
        let replies = replies.filter(|reply| reply.has_content && reply.basis == Basis::Stated);
        let said = replies.map(|reply| reply.text.as_str()).collect::<Vec<_>>().join("\n");
        self.settle(|question| listener.settles_in_passing(&said, question));
    }

    fn settle(&mut self, settles: impl Fn(&Question) -> bool) {
        for entry in &mut self.entries {
            let unanswered = matches!(entry.standing, Standing::Open | Standing::Assumed(_));
            if unanswered && settles(&entry.question) {
                entry.standing = Standing::Settled;
            }
        }
    }
}

impl Entry {
    fn record(&mut self, answer: &Answer, actor: Option<&str>, listener: &Listener) {
        let (text, basis) = answer.resolve(&self.question);
        let substance = if basis == Basis::Chosen {
            Substance::Content
        } else {
            listener.substance_for(&text, &self.question)
        };
        self.standing = match substance {
            Substance::Content => Standing::Answered,
            _ if self.standing == Standing::Answered => Standing::Answered,
            Substance::Unsure => Standing::Assumed(Silence::Unsure),
            Substance::Hollow => Standing::Assumed(Silence::Hollow),
        };
        let has_content = substance == Substance::Content;
        self.replies.push(Reply { text, basis, actor: actor.map(str::to_owned), has_content });
    }

    fn assume(&mut self, silence: Silence) {
        if self.standing == Standing::Open {
            self.standing = Standing::Assumed(silence);
        }
    }

    /// Whether the reply at this index is usable and its author's last word.
    pub fn stands(&self, index: usize) -> bool {
        let reply = &self.replies[index];
        let replaces = |later: &Reply| later.has_content && later.actor == reply.actor;
        reply.has_content && !self.replies[index + 1..].iter().any(replaces)
    }
}

fn remark(text: String, question: Option<&str>, actor: Option<&str>) -> Remark {
    Remark { text, question: question.map(str::to_owned), actor: actor.map(str::to_owned) }
}
