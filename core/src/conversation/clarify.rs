//! The `clarify` flow: a request becomes a brief.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | (start) | a request that can be started | `ready` |
//! | (start) | a vague request | asking |
//! | asking | some answers | asking, with the rest still open |
//! | asking | the last answer, or a free-text message | another round for what is still required, else `ready` |
//! | asking | skip, or the deadline | `skipped` or `timed_out`, on assumptions |
//! | asking | cancel | `cancelled` |
//! | done | answers or a message | an addendum to the brief |

use super::intent::Intent;
use super::state::FlowState;
use super::turn::{Turn, Verdict};
use super::*;
use crate::brief::Subject;
use crate::question::{Interview, Progress, Silence};
use crate::{Brief, OnTimeout};

stored! {
    pub(super) struct Clarify {
        pub subject: Subject,
        pub interview: Interview,
        max_rounds: u32,
        on_timeout: OnTimeout,
    }
}

impl Clarify {
    pub fn start(turn: &mut Turn, opening: Opening) -> Result<Self> {
        let Opening { mut request, previous, .. } = opening;
        let previous = previous.map(Self::finished).transpose()?;
        if let Some(Self { subject, .. }) =
            previous.as_ref().filter(|_| request.text.trim().is_empty())
        {
            request.text = subject.text.clone();
            request.title = request.title.or(subject.title.clone());
        }
        let assessment = turn.gate.gate.assess(&request);
        let another_round = previous.is_some() && !request.bypasses_check();
        let config = &turn.gate.config;
        let mut flow = Self {
            subject: Subject::new(&request, &assessment),
            interview: previous.map(|flow| flow.interview).unwrap_or_default(),
            max_rounds: config.max_rounds,
            on_timeout: config.on_timeout.unwrap_or(OnTimeout::Proceed),
        };
        flow.interview.take_up_late(&turn.gate.listener());

        let questions = match assessment.should_clarify || another_round {
            true => {
                turn.gate.choose_questions(&request, &assessment, &flow.interview.answered_ids())
            }
            false => Vec::new(),
        };
        if questions.is_empty() {
            turn.finish(OutcomeType::Ready, true);
        } else if flow.interview.rounds() >= flow.max_rounds {
            turn.session
                .warn(format!("The limit of {} rounds of questions is used up.", flow.max_rounds));
            turn.finish(OutcomeType::Unresolved, false);
        } else {
            flow.interview.add(questions);
            let message = match another_round {
                true => "A few more things need settling before the work can go on.".to_owned(),
                false => {
                    format!("This request can't be started yet. {}", assessment.reasons.join(" "))
                }
            };
            flow.ask(turn, message);
        }
        Ok(flow)
    }

    fn finished(previous: State) -> Result<Self> {
        previous.check()?;
        let ending = previous.session.ending.map(|ending| ending.r#type);
        match previous.flow {
            FlowState::Clarify(flow)
                if ending.is_some_and(|ending| ending != OutcomeType::Cancelled) =>
            {
                Ok(flow)
            }
            _ => Err(Error::new(
                ErrorKind::InvalidArgument,
                "previous: must be a finished clarify conversation that was not cancelled",
            )),
        }
    }

    pub fn handle(&mut self, turn: &mut Turn, event: Event) -> Verdict {
        let listener = turn.gate.listener();
        let intent = Intent::of(event.kind, &listener);
        let actor = event.actor.as_deref();
        match (turn.session.status, intent) {
            (_, Intent::Nothing) => Verdict::refused("the answer is empty"),
            (Status::Done, Intent::Skip | Intent::Cancel) => {
                Verdict::stale("the conversation has ended")
            }
            (Status::Done, Intent::Say(said)) => {
                self.interview.add_late(&said, actor);
                turn.log(Action::LateAnswer, None);
                Verdict::Late
            }
            (_, Intent::Skip) if !self.interview.is_current(event.in_reply_to.as_deref()) => {
                Verdict::stale("those questions are no longer the open ones")
            }
            (_, Intent::Skip) => {
                turn.log(Action::Skipped, None);
                self.interview.settle_from_answers(&listener);
                self.interview.assume_rest(Silence::Skipped);
                turn.finish(OutcomeType::Skipped, true);
                Verdict::Applied
            }
            (_, Intent::Cancel) => {
                turn.log(Action::Cancelled, None);
                turn.finish(OutcomeType::Cancelled, false);
                Verdict::Applied
            }
            (_, Intent::Say(said)) => {
                match self.interview.hear(&said, actor, event.in_reply_to.as_deref(), &listener) {
                    Err(reason) => Verdict::Refused(reason),
                    Ok(progress) => {
                        // Whoever answers has seen the questions, whatever the host has reported.
                        turn.mark_delivered();
                        turn.log(Action::AnswersSubmitted, None);
                        if progress == Progress::RoundOver {
                            self.end_round(turn);
                        }
                        Verdict::Applied
                    }
                }
            }
        }
    }

    pub fn expire(&mut self, turn: &mut Turn) {
        turn.log(Action::TimedOut, None);
        self.interview.settle_from_answers(&turn.gate.listener());
        self.interview.assume_rest(Silence::TimedOut);
        turn.session.warn(
            "Nobody answered all the questions in time, so the assumptions are unconfirmed.".into(),
        );
        turn.finish(OutcomeType::TimedOut, self.on_timeout == OnTimeout::Proceed);
    }

    fn end_round(&mut self, turn: &mut Turn) {
        self.interview.settle_from_answers(&turn.gate.listener());
        if self.interview.rounds() < self.max_rounds && self.interview.reopen_required() {
            return self.ask(
                turn,
                "Thanks. This still needs a concrete answer before work can start.".into(),
            );
        }
        self.interview.assume_rest(Silence::Unanswered);
        let r#type =
            if self.interview.has_content() { OutcomeType::Ready } else { OutcomeType::Skipped };
        turn.finish(r#type, true);
    }

    fn ask(&mut self, turn: &mut Turn, message: String) {
        let questions: Vec<_> = self.interview.open().cloned().collect();
        let ids: Vec<_> = questions.iter().map(|question| question.id.as_str()).collect();
        turn.log(Action::QuestionsGenerated, Some(ids.join(", ")));
        let effect = turn.ask(message, questions);
        self.interview.begin_round(effect);
    }

    pub fn brief(&self, warnings: &[String]) -> Brief {
        Brief::new(&self.subject, &self.interview, warnings.to_vec())
    }
}
