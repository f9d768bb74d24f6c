//! The `whys` flow: a model's 5 Whys turn a request into a backlog item.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | (start) | Clarigate's own text | `cancelled` |
//! | (start) | a request with no content | asking |
//! | (start) | any other request | calling_model |
//! | calling_model | a clarity below 3, before any questions | asking |
//! | calling_model | fewer than five whys | one retry, then `ready` with a warning |
//! | calling_model | five whys or more | `ready` |
//! | calling_model | the model is unusable | `failed`, or paused; `ready` if only the retry was lost |
//! | asking | the end of the round, as `response.rs` says | calling_model, or `unresolved` if nothing was said |
//! | asking | the deadline | `timed_out` |
//! | all but done | skip, cancel | `skipped` with what there is, `cancelled` |

use super::dialogue::Dialogue;
use super::intent::Intent;
use super::model::Unusable;
use super::response::Next;
use super::state::FlowRules;
use super::turn::{Handling, Turn};
use super::{Action, Event, Opening, Outcome, OutcomeType, Phase, Status, echo, notice};
use crate::artifact::{self, Artifact, Classification, Reply, Whys};
use crate::error::{Error, ErrorKind, Result};
use crate::prompt::{self, PromptInput};
use crate::question::{Interview, Sender, Silence};
use crate::{backlog, text};

const DEPTH: usize = 5;
const LEAST_CLARITY: u8 = 3;

stored! {
    pub(super) struct FiveWhys {
        pub dialogue: Dialogue,
        declared_type: Option<Classification>,
        /// False for an agent's request, which has nobody to answer.
        may_ask: bool,
        /// The call under way is the one retry for depth.
        deepening: bool,
        whys: Option<Whys>,
    }
}

impl FiveWhys {
    pub fn start(turn: &mut Turn, opening: Opening) -> Result<Self> {
        if opening.previous.is_some() {
            return Err(Error::new(
                ErrorKind::InvalidArgument,
                "previous: only the clarify flow takes one",
            ));
        }
        let assessment = turn.engine.gate.assess(&opening.request);
        let dialogue = Dialogue::new(turn, &opening, &assessment, Interview::default());
        let request = dialogue.subject.whole();
        let may_ask = !turn.engine.gate.bypasses(&opening.request) && !dialogue.built_in.is_empty();
        let mut flow = Self {
            dialogue,
            declared_type: opening.declared_type,
            may_ask,
            deepening: false,
            whys: None,
        };
        let subject = &flow.dialogue.subject;
        if echo::is_message(&turn.engine.config, subject) || echo::is_result(subject) {
            turn.turn_away_own_text();
        } else if may_ask
            && !turn.engine.listener().has_content(&request)
            && !flow.dialogue.queue_has_content(turn)
        {
            flow.ask(turn);
        } else {
            flow.call(turn);
        }
        Ok(flow)
    }

    fn ask(&mut self, turn: &mut Turn) {
        self.may_ask = false;
        self.dialogue.open_built_in();
        self.dialogue.take_queue(turn);
        match self.dialogue.has_open() {
            true => self.dialogue.ask(turn),
            false => self.end_round(turn),
        }
    }

    fn go_on(&mut self, turn: &mut Turn, next: Next) {
        match next {
            Next::Wait => {}
            Next::EndRound | Next::GiveUp => self.end_round(turn),
            Next::Skip => {
                turn.log(Action::Skipped, None);
                self.finish(turn, OutcomeType::Skipped, true, Silence::Skipped);
            }
            Next::Cancel => {
                self.dialogue.take_queue(turn);
                turn.cancel();
            }
        }
    }

    fn end_round(&mut self, turn: &mut Turn) {
        self.dialogue.close(turn, Silence::Unanswered);
        // The model reads a long answer whole, so it covers the questions that it was not tied to.
        let interview = &mut self.dialogue.interview;
        interview.settle_from_notes(&[], &turn.engine.listener());
        if !interview.answered_ids().is_empty() && !interview.is_blocked() {
            self.call(turn);
        } else if !self.dialogue.ask_again(turn) {
            turn.session.warn("The answers did not say what the request is about.");
            self.finish(turn, OutcomeType::Unresolved, false, Silence::Unanswered);
        }
    }

    fn call(&mut self, turn: &mut Turn) {
        self.deepening = false;
        turn.call_model(
            Some(Artifact::Whys),
            Phase::Refining,
            prompt::asking_for(&turn.engine.config, Artifact::Whys, &self.prompt_input()),
        );
    }

    fn prompt_input(&self) -> PromptInput {
        PromptInput { declared_type: self.declared_type, ..self.dialogue.prompt_input() }
    }

    /// Depth never blocks an item.
    fn conclude(&mut self, turn: &mut Turn) {
        let Whys { whys, clarity, .. } = self.whys.clone().unwrap_or_default();
        if whys.len() < DEPTH {
            turn.session.warn(format!("The analysis has {} of {DEPTH} whys.", whys.len()));
        }
        if let Some(clarity) = clarity.filter(|clarity| *clarity < LEAST_CLARITY) {
            turn.session
                .warn(format!("The model rates the request's clarity at only {clarity} of 5."));
        }
        self.finish(turn, OutcomeType::Ready, true, Silence::Unanswered);
    }

    fn finish(&mut self, turn: &mut Turn, r#type: OutcomeType, proceed: bool, silence: Silence) {
        self.dialogue.close(turn, silence);
        turn.finish(r#type, proceed);
    }
}

impl FlowRules for FiveWhys {
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Handling {
        let actor = turn.actor.clone();
        let in_reply_to = event.in_reply_to.as_deref();
        let sender = Sender { actor: actor.as_deref(), in_reply_to, about: event.about.as_deref() };
        let status = turn.session.status;
        match (status, Intent::of(event.kind, status, &turn.engine.listener())) {
            (_, Intent::Nothing) => return Handling::refused("the answer is empty"),
            (_, Intent::Say(said)) => match self.dialogue.hear(turn, &said, sender, true) {
                Ok(next) => self.go_on(turn, next),
                Err(handling) => return handling,
            },
            (Status::Done, _) => return Handling::stale("the conversation has ended"),
            (Status::Asking, Intent::Skip) if !self.dialogue.interview.is_current(in_reply_to) => {
                return Handling::stale(notice::OUTDATED);
            }
            (_, Intent::Skip) => self.go_on(turn, Next::Skip),
            (_, Intent::Cancel) => self.go_on(turn, Next::Cancel),
            (Status::Paused, Intent::Resume) => self.call(turn),
            (Status::Paused, Intent::Retry { guidance, .. }) => {
                self.dialogue.note_guidance(turn, guidance);
                self.call(turn);
            }
            (status, _) => return Handling::out_of_turn(status),
        }
        Handling::Applied
    }

    fn expire(&mut self, turn: &mut Turn) {
        self.finish(turn, OutcomeType::TimedOut, false, Silence::TimedOut);
    }

    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable> {
        if self.dialogue.unread.is_some() {
            let next = self.dialogue.hear_proposal(turn, Some(&reply));
            self.go_on(turn, next);
            return Ok(());
        }
        let reply = Reply { request: Some(self.dialogue.subject.whole()), ..reply };
        let found = match artifact::whys::read(&reply) {
            Ok(found) => found,
            Err(problems) if self.deepening => {
                return Err(turn.note_unreadable(&reply.reply, &problems));
            }
            Err(problems) => {
                return turn.reply_unreadable(&self.prompt_input(), &reply.reply, &problems);
            }
        };
        turn.note_reply_read();
        let whys = match self.whys.take() {
            Some(first) if self.deepening => deeper(first, found.value),
            _ => found.value,
        };
        let is_unclear = whys.clarity.is_some_and(|clarity| clarity < LEAST_CLARITY);
        let is_shallow = whys.whys.len() < DEPTH;
        self.whys = Some(whys);
        if is_unclear && self.may_ask {
            self.ask(turn);
        } else if is_shallow && !self.deepening {
            self.deepening = true;
            turn.ask_model_again(&self.prompt_input(), &reply.reply, &found.warnings);
        } else {
            self.conclude(turn);
        }
        Ok(())
    }

    fn do_without_model(&mut self, turn: &mut Turn, unusable: Unusable) {
        if self.dialogue.unread.is_some() {
            let next = self.dialogue.hear_proposal(turn, None);
            self.go_on(turn, next);
            return;
        }
        if self.deepening {
            self.conclude(turn);
        } else if !turn.wait_for_model() {
            turn.give_up_on_model("The model could not be used.", unusable);
            self.finish(turn, OutcomeType::Failed, false, Silence::Unanswered);
        }
    }

    fn fill(&self, outcome: &mut Outcome) {
        let brief = self.dialogue.brief(None, &outcome.warnings);
        if outcome.proceed || self.whys.is_some() {
            let mut whys = self.whys.clone().unwrap_or_default();
            whys.title.get_or_insert_with(|| text::headline(&outcome.request));
            whys.classification = whys.classification.or(self.declared_type);
            let title = self.dialogue.subject.title.as_deref().unwrap_or_default();
            let request = [title, &brief.description].join("\n\n");
            outcome.backlog_item =
                outcome.proceed.then(|| backlog::backlog_item(&whys, request.trim()));
            outcome.whys = Some(whys);
        }
        outcome.brief = Some(brief);
    }
}

/// The retry if it has more whys, else the first; either way with the other's fields where it lacks them.
fn deeper(first: Whys, retry: Whys) -> Whys {
    // The lower clarity counts, so that a retry can't talk its way past the questions.
    let clarity = first.clarity.into_iter().chain(retry.clarity).min();
    let (kept, other) =
        if retry.whys.len() > first.whys.len() { (retry, first) } else { (first, retry) };
    let agree = kept.classification.is_none() || kept.classification == other.classification;
    Whys {
        title: kept.title.or(other.title),
        classification: kept.classification.or(other.classification),
        classification_reason: kept
            .classification_reason
            .or(other.classification_reason.filter(|_| agree)),
        clarity,
        whys: kept.whys,
        root_need: kept.root_need.or(other.root_need),
        description: kept.description.or(other.description),
    }
}
