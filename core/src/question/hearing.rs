//! Takes what a person says into an interview: the listener reads it as moves, and each move is recorded.

use super::Submission;
use super::interview::{Entry, Interview, RecordedReply, Silence, Standing};
use crate::listen::{Act, Asked, Listener, Move};
use crate::types::{Answer, Answers, Basis, Question, Remark};

/// Who sent a reply, and what they were looking at.
#[derive(Clone, Copy, Default)]
pub(crate) struct Sender<'a> {
    pub actor: Option<&'a str>,
    /// The effect that they replied to.
    pub in_reply_to: Option<&'a str>,
    /// The id of the one question that was before them.
    pub about: Option<&'a str>,
}

/// What a reply does.
pub(crate) struct Heard {
    pub moves: Vec<Move>,
    /// Whether the sender said which question each part is for, so that they needn't be told.
    pub is_placed: bool,
}

impl Interview {
    /// Reads a reply to the open questions, or says why it can't be taken.
    pub fn read(
        &self,
        said: &Submission,
        sender: Sender,
        listener: &Listener,
    ) -> Result<Heard, String> {
        let message = match said {
            Submission::Answers(answers) => return self.read_answers(answers, listener),
            Submission::Message(message) => message,
        };
        let asked = self.asked_of(sender.actor);
        if let Some(id) = sender.about {
            let index = self.position(id).ok_or_else(|| unknown_question(id))?;
            return Ok(Heard {
                moves: listener.read_about(message, index, &asked),
                is_placed: true,
            });
        }
        let replied_to =
            self.rounds.iter().find(|round| Some(round.effect.as_str()) == sender.in_reply_to);
        let shown = replied_to.or(self.rounds.last()).map_or(&[][..], |round| &round.questions);
        let numbered: Vec<_> = shown.iter().map(|id| self.position(id)).collect();
        match listener.read(message, &asked, &numbered) {
            moves if moves.is_empty() => Err("the answer is empty".into()),
            moves => {
                Ok(Heard { moves, is_placed: listener.is_numbered(message, &asked, &numbered) })
            }
        }
    }

    fn read_answers(&self, answers: &Answers, listener: &Listener) -> Result<Heard, String> {
        let read = |(id, answer): (&String, &Answer)| match self.position(id) {
            Some(index) => Ok(listener.read_placed(answer, index, &self.entries[index].question)),
            // Its question was taken back while the person was answering.
            None if self.was_shown(id) => Ok(Move::Note(answer.text())),
            None => Err(unknown_question(id)),
        };
        Ok(Heard { moves: answers.iter().map(read).collect::<Result<_, _>>()?, is_placed: true })
    }

    /// Every question, with what this person has answered to it.
    pub fn asked_of(&self, actor: Option<&str>) -> Vec<Asked<'_>> {
        let asked = self.entries.iter().map(|entry| {
            let is_own =
                |reply: &&RecordedReply| reply.has_content && reply.actor.as_deref() == actor;
            let earlier = entry.replies.iter().rfind(is_own).map(|reply| reply.text.as_str());
            let was_left =
                matches!(entry.standing, Standing::Settled | Standing::Assumed(Silence::Unsure));
            Asked {
                question: &entry.question,
                is_open: entry.standing == Standing::Open,
                earlier: earlier.or(was_left.then_some("")),
            }
        });
        asked.collect()
    }

    /// Records the moves that say something about the request. The others change nothing here.
    pub fn record(&mut self, heard: &Heard, actor: Option<&str>, listener: &Listener) {
        for next in &heard.moves {
            match next {
                Move::Answer { question, text, basis } => {
                    self.entries[*question].add_reply(text, *basis, actor, true);
                    self.entries[*question].standing = Standing::Answered;
                    if *basis == Basis::Stated {
                        self.rule_out(text, listener);
                    }
                }
                Move::Retract(question) if !self.is_full() => {
                    self.entries[*question].retract(actor)
                }
                Move::Cover(question) => self.entries[*question].standing = Standing::Settled,
                Move::Delegate { question, text } => self.entries[*question].delegate(text, actor),
                Move::Unsure { question, text } => {
                    self.entries[*question].leave(Silence::Unsure, text, actor)
                }
                Move::Hollow { question, text } if heard.is_placed => {
                    self.entries[*question].leave(Silence::Hollow, text, actor)
                }
                Move::Note(text) | Move::Unknown(text) | Move::Hollow { text, .. } => {
                    self.rule_out(text, listener);
                    self.notes.push(remark(text, None, actor));
                }
                Move::Deny(text) => {
                    self.rule_out(text, listener);
                    self.denials.push(remark(text, None, actor));
                }
                Move::Retract(_)
                | Move::AskBack(_)
                | Move::Hold
                | Move::Skip
                | Move::Withdraw
                | Move::MaybeWithdraw => {}
            }
        }
    }

    /// Takes what a text rules out from the recommendations and assumptions of the unanswered questions.
    pub fn rule_out(&mut self, text: &str, listener: &Listener) {
        let unanswered = self.entries.iter_mut().filter(|entry| entry.is_unanswered());
        listener
            .rule_out(text, &mut unanswered.map(|entry| &mut entry.question).collect::<Vec<_>>());
    }

    /// Keeps what came after the end. Work may have started, so a correction is pointed out.
    pub fn add_late(&mut self, said: &Submission, actor: Option<&str>, listener: &Listener) {
        let late: Vec<_> = match said {
            Submission::Message(message) => {
                let corrects =
                    matches!(listener.act(message), Act::Correct | Act::Deny | Act::Withdraw);
                vec![(remark(message, None, actor), corrects)]
            }
            Submission::Answers(answers) => Vec::from_iter(answers.iter().map(|(id, answer)| {
                match self.position(id).map(|index| &self.entries[index]) {
                    Some(entry @ Entry { question, .. }) => {
                        let text = answer.resolve(question).0;
                        let corrects = entry
                            .replies
                            .iter()
                            .rfind(|it| it.has_content)
                            .is_some_and(|it| it.text != text);
                        (remark(&text, Some(&question.text), actor), corrects)
                    }
                    None => (remark(&answer.text(), Some(id), actor), false),
                }
            })),
        };
        for (remark, corrects) in late {
            self.late_corrections.extend(corrects.then(|| remark.clone()));
            self.addenda.push(remark);
        }
    }

    /// Counts the answers that came after the end, as the interview is taken further.
    pub fn take_up_late(&mut self, listener: &Listener) {
        self.late_corrections.clear();
        let late = std::mem::take(&mut self.addenda);
        self.take_in(late, listener);
    }

    /// Takes in what was said while no questions were open.
    pub fn take_in(&mut self, remarks: Vec<Remark>, listener: &Listener) {
        for said in remarks {
            let moves = match said.question {
                Some(_) => self.read_keyed(&said, listener),
                None => listener.read_correction(&said.text, &self.asked_of(said.actor.as_deref())),
            };
            self.record_or_note(said, moves, listener);
        }
        self.settle_from_answers(listener);
    }

    /// The same where each remark names its question. It keeps the reading of free text out of the light npm entry.
    pub fn take_in_keyed(&mut self, remarks: Vec<Remark>, listener: &Listener) {
        for said in remarks {
            let moves = self.read_keyed(&said, listener);
            self.record_or_note(said, moves, listener);
        }
        self.settle_from_answers(listener);
    }

    /// A remark names its question by its id or its text.
    fn read_keyed(&self, said: &Remark, listener: &Listener) -> Vec<Move> {
        let key = said.question.as_deref();
        let index = key.and_then(|key| self.position(key).or_else(|| self.position_like(key)));
        let read = |index: usize| {
            listener.read_placed(&said.text.as_str().into(), index, &self.entries[index].question)
        };
        Vec::from_iter(index.map(read))
    }

    /// Nobody is there to be acknowledged or asked again, so words that settle nothing are kept as a note.
    fn record_or_note(&mut self, said: Remark, moves: Vec<Move>, listener: &Listener) {
        if moves.iter().any(Move::is_recorded) {
            return self.record(&Heard { moves, is_placed: true }, said.actor.as_deref(), listener);
        }
        self.rule_out(&said.text, listener);
        if listener.is_answer(&said.text) {
            self.settle(|question| listener.covers(&said.text, question));
        }
        self.notes.push(said);
    }

    /// After a model has read the notes: they cover each unanswered question that it no longer lists.
    pub fn settle_from_notes(&mut self, remaining: &[Question], listener: &Listener) {
        let has_notes = self.notes.iter().any(|note| listener.is_answer(&note.text));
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

    /// An answer often says more than was asked: "GET /orders, under 200 ms" also gives the measure.
    pub fn settle_from_answers(&mut self, listener: &Listener) {
        // A picked option answers its own question only: "Email and password" picks no "Email" elsewhere.
        let stated = self.entries.iter().flat_map(|entry| {
            let standing =
                entry.replies.iter().enumerate().filter(|(index, _)| entry.stands(*index));
            standing
                .filter(|(_, reply)| reply.basis == Basis::Stated)
                .map(|(_, reply)| reply.text.clone())
        });
        let stated: Vec<_> = stated.collect();
        self.settle(|question| stated.iter().any(|text| listener.covers(text, question)));
    }

    fn settle(&mut self, settles: impl Fn(&Question) -> bool) {
        for entry in &mut self.entries {
            if entry.is_unanswered() && settles(&entry.question) {
                entry.standing = Standing::Settled;
            }
        }
    }
}

impl Entry {
    fn add_reply(&mut self, text: &str, basis: Basis, actor: Option<&str>, has_content: bool) {
        let (text, actor) = (text.to_owned(), actor.map(str::to_owned));
        self.replies.push(RecordedReply { text, basis, actor, has_content });
    }

    /// A reply that is no answer never undoes one.
    fn leave(&mut self, silence: Silence, text: &str, actor: Option<&str>) {
        self.add_reply(text, Basis::Stated, actor, false);
        if self.standing != Standing::Answered {
            self.standing = Standing::Assumed(silence);
        }
    }

    /// The replies stay on record, and another person's answer still stands.
    fn retract(&mut self, actor: Option<&str>) {
        let own = self.replies.iter_mut().filter(|reply| reply.actor.as_deref() == actor);
        own.for_each(|reply| reply.has_content = false);
        if self.replies.iter().all(|reply| !reply.has_content) {
            self.standing = Standing::Open;
        }
    }

    fn delegate(&mut self, text: &str, actor: Option<&str>) {
        self.leave(Silence::Delegated, text, actor);
        if let Some(labels) =
            self.question.recommendation().filter(|_| self.standing != Standing::Answered)
        {
            self.add_reply(&labels, Basis::Assumed, actor, true);
        }
    }
}

fn unknown_question(id: &str) -> String {
    format!("no question has the id `{id}`")
}

fn remark(text: &str, question: Option<&str>, actor: Option<&str>) -> Remark {
    Remark {
        text: text.to_owned(),
        question: question.map(str::to_owned),
        actor: actor.map(str::to_owned),
    }
}
