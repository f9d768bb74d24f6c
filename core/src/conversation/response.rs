//! What `clarify` and `whys` do about a person's reply.
//!
//! | the reply | leads to | spends a round |
//! |---|---|---|
//! | answers, by id or number | the rest stay open | no |
//! | an answer, a correction or a delegation in free text | a message that says how it was taken | no |
//! | the last answer, or free text that leaves nothing required open | the end of the round | no |
//! | a denial, a hold, small talk, a question back | an acknowledgement or an explanation | no |
//! | a withdrawal | a cancel; or "Drop this request?", if in doubt | no |
//! | nothing usable | the same questions again; first a model reads it, if there is one | yes |

use super::dialogue::Dialogue;
use super::state::Transcript;
use super::turn::{Handling, Turn};
use super::{Action, Phase, Status, notice, proposal};
use crate::artifact::Reply;
use crate::listen::Move;
use crate::question::{Heard, Sender, Standing, Submission};
use crate::types::{Basis, Remark};

/// What is left for the flow to do.
#[derive(PartialEq)]
pub(super) enum Next {
    Wait,
    EndRound,
    Skip,
    Cancel,
    /// The last round went by without a usable reply.
    GiveUp,
}

impl Dialogue {
    /// Takes in what a person says, whatever the status.
    pub fn hear(
        &mut self,
        turn: &mut Turn,
        said: &Submission,
        sender: Sender,
        has_model: bool,
    ) -> Result<Next, Handling> {
        match turn.session.status {
            Status::Done => {
                self.interview.add_late(said, sender.actor, &turn.engine.listener());
                turn.log(Action::LateAnswer, None);
                Err(Handling::Late)
            }
            Status::Asking if self.interview.is_withdrawn(said) => {
                Err(Handling::stale("that question was taken back"))
            }
            Status::Asking => self.hear_reply(turn, said, sender, has_model),
            status => {
                self.queue.extend(said.remarks(sender.actor));
                turn.log(Action::MessageQueued, None);
                if status == Status::Paused {
                    self.take_queue(turn);
                }
                Ok(Next::Wait)
            }
        }
    }

    fn hear_reply(
        &mut self,
        turn: &mut Turn,
        said: &Submission,
        sender: Sender,
        has_model: bool,
    ) -> Result<Next, Handling> {
        let listener = turn.engine.listener();
        let is_current = self.interview.is_current(sender.in_reply_to);
        let message = said.as_message();
        let was_offered = turn.session.message.as_deref() == Some(notice::DROP);
        let drops = message.filter(|_| was_offered).and_then(|it| listener.drops(it));
        let mut heard = match drops {
            Some(true) => return Ok(Next::Cancel),
            Some(false) => Heard { moves: vec![Move::Hold], is_placed: false },
            None => self.read(turn, said, sender).map_err(Handling::Refused)?,
        };
        match heard.moves[..] {
            [Move::Withdraw] => return Ok(Next::Cancel),
            [Move::Skip] if is_current => return Ok(Next::Skip),
            [Move::Skip] => return Err(Handling::stale(notice::OUTDATED)),
            _ => {}
        }
        self.offers_to_drop &=
            drops.is_none() && heard.moves.iter().all(|it| it.settles().is_none());
        // Whoever replies to these questions has seen them, whatever the host has reported.
        let mut settled = heard.moves.iter().filter_map(Move::settles);
        let answers_them =
            settled.any(|index| self.interview.entries[index].standing == Standing::Open);
        if is_current && (sender.in_reply_to.is_some() || answers_them) {
            turn.mark_delivered();
        }
        turn.log(Action::AnswersSubmitted, None);

        if !is_current && !heard.is_placed {
            // It was written about other questions than the open ones.
            self.interview.take_in(said.remarks(sender.actor), &listener);
            return Ok(if self.has_open() { Next::Wait } else { Next::EndRound });
        }
        if let Some(message) = message.filter(|_| has_model && !heard.is_placed) {
            if matches!(heard.moves[..], [Move::Unknown(_)]) {
                self.unread = said.remarks(sender.actor).pop();
                turn.call_model(None, Phase::Refining, proposal::prompt(turn, self, message));
                return Ok(Next::Wait);
            }
            // The model that writes the result finds what else a long answer covers.
            if heard.moves.iter().any(is_stated)
                && !heard.moves.contains(&Move::Hold)
                && listener.has_several_parts(message)
                && self.questions().len() > 1
            {
                heard.moves.retain(|it| !matches!(it, Move::Note(_)));
                heard.moves.push(Move::Note(message.to_owned()));
                self.interview.record(&heard, sender.actor, &listener);
                turn.session.counts.fruitless_replies = 0;
                return Ok(Next::EndRound);
            }
        }
        Ok(self.respond(turn, &heard, sender.actor))
    }

    /// Reads a reply in the light of the request, and of the explanation that it may follow.
    fn read(&self, turn: &Turn, said: &Submission, sender: Sender) -> Result<Heard, String> {
        let listener = turn.engine.listener().about(&self.subject.text);
        let heard = self.interview.read(said, sender, &listener)?;
        if !heard.is_placed
            && self.interview.is_current(sender.in_reply_to)
            && let Some(message) = said.as_message()
            && let Some(index) = self.explained(turn)
        {
            let question = &self.interview.entries[index].question;
            let agreement = listener.read_after_explanation(message, &heard.moves, index, question);
            return Ok(agreement.map_or(heard, |it| Heard { moves: vec![it], is_placed: false }));
        }
        Ok(heard)
    }

    /// The index of the open question that the last message explained, if it did.
    fn explained(&self, turn: &Turn) -> Option<usize> {
        let last = turn.session.message.as_deref()?;
        self.interview.entries.iter().position(|entry| {
            entry.standing == Standing::Open && notice::explanation(&entry.question) == last
        })
    }

    /// Goes on with the message that a model was reading, and with its reply if there is one.
    pub fn hear_proposal(&mut self, turn: &mut Turn, reply: Option<&Reply>) -> Next {
        let Some(Remark { text, actor, .. }) = self.unread.take() else { return Next::Wait };
        let asked = self.interview.asked_of(actor.as_deref());
        let moves =
            reply.and_then(|reply| proposal::moves(reply, &text, &asked, &turn.engine.listener()));
        if reply.is_some() {
            turn.log(if moves.is_some() { Action::ModelReplied } else { Action::Error }, None);
        }
        let heard =
            Heard { moves: moves.unwrap_or_else(|| vec![Move::Unknown(text)]), is_placed: false };
        self.take_queue(turn);
        self.respond(turn, &heard, actor.as_deref())
    }

    fn respond(&mut self, turn: &mut Turn, heard: &Heard, actor: Option<&str>) -> Next {
        let before: Vec<_> = self.interview.entries.iter().map(|entry| entry.standing).collect();
        let so_far = (self.values(), self.interview.open().count());
        self.interview.record(heard, actor, &turn.engine.listener());
        let has = |wanted: fn(&Move) -> bool| heard.moves.iter().any(wanted);
        let is_further = so_far != (self.values(), self.interview.open().count());
        let fruitless = &mut turn.session.counts.fruitless_replies;
        *fruitless = if is_further { 0 } else { fruitless.saturating_add(1) };

        let settled: Vec<_> = heard.moves.iter().filter_map(Move::settles).collect();
        let corrects = settled.iter().any(|&index| before[index] != Standing::Open);
        let asked_back = heard.moves.iter().find_map(|it| match it {
            Move::AskBack(index) => self.interview.entries.get(*index),
            _ => None,
        });
        // Somebody who sends one pick is going through the questions one by one.
        let is_whole_reply = !heard.is_placed
            && !corrects
            && !has(|it| *it == Move::Hold)
            && (settled.len() > 1
                || has(|it| is_stated(it) || matches!(it, Move::Delegate { .. })));

        let message = if has(|it| *it == Move::MaybeWithdraw) && self.has_open() {
            self.offers_to_drop = true;
            notice::DROP.to_owned()
        } else if let Some(entry) = asked_back.filter(|_| self.has_open()) {
            notice::explanation(&entry.question)
        } else if !self.has_open() || (is_whole_reply && !self.interview.lacks_required()) {
            self.interview.settle_from_answers(&turn.engine.listener());
            return Next::EndRound;
        } else if !settled.is_empty() && !heard.is_placed {
            notice::taken(settled.iter().map(|&index| &self.interview.entries[index]), corrects)
        } else if has(|it| matches!(it, Move::Deny(_))) {
            notice::RULED_OUT.to_owned()
        } else if has(|it| *it == Move::Hold)
            && turn.session.message.as_deref() != Some(notice::HOLD)
        {
            notice::HOLD.to_owned()
        } else if heard.is_placed || has(|it| *it == Move::Hold) {
            return Next::Wait;
        } else if self.has_rounds_left() {
            let message = if has(|it| matches!(it, Move::Unknown(_))) {
                notice::UNCLEAR
            } else {
                notice::AGAIN
            };
            self.repeat(turn, message.to_owned(), true);
            return Next::Wait;
        } else {
            return Next::GiveUp;
        };
        self.repeat(turn, message, false);
        Next::Wait
    }
}

fn is_stated(next: &Move) -> bool {
    matches!(next, Move::Answer { basis: Basis::Stated, .. })
}
