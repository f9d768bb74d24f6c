//! The `clarify` flow: a request becomes a brief. `stages.rs` and `auto.rs` have the steps that a model takes.
//!
//! | status | event | leads to |
//! |---|---|---|
//! | (start) | `builtin` analyst | asking if the request is vague, else `ready` |
//! | (start) | `auto` analyst | `ready` if the request is clear, else calling_model |
//! | (start) | `intake` or `agent` analyst | calling_model |
//! | asking | a reply | what `response.rs` says, until the round ends |
//! | asking | the end of the round | a model refines; or `ready`; or another round for what is required, else `unresolved` |
//! | asking | edited questions | asking, within the same round |
//! | asking, paused | retry | calling_model |
//! | asking | the deadline | `timed_out`, on assumptions |
//! | calling_model | the model is unusable | the `builtin` analyst, or paused |
//! | paused | resume | the outcome that was held back |
//! | all but done | skip, cancel | `skipped` on assumptions, `cancelled` |
//! | done | answers or a message | an addendum to the brief |

mod auto;
mod stages;

use super::dialogue::Dialogue;
use super::intent::Intent;
use super::model::Unusable;
use super::response::Next;
use super::state::{FlowRules, FlowState};
use super::turn::{Handling, Turn};
use super::{
    Action, Event, Opening, Outcome, OutcomeType, PauseReason, State, Status, echo, notice,
};
use crate::artifact::{AgentOutcome, Clarified, Intake, Reply};
use crate::config::{Analyst, OnTimeout, PauseMode};
use crate::error::{Error, ErrorKind, Result};
use crate::question::{Sender, Silence};
use crate::types::{Importance, Question};

stored! {
    pub(super) struct Clarify {
        pub dialogue: Dialogue,
        analyst: Analyst,
        /// Whether the gate, or a call for another round, says that there is something to ask.
        needs_questions: bool,
        /// Whether questions may be asked at all.
        may_ask: bool,
        /// Answers came with the opening, and stand in for the first round.
        answered_up_front: bool,
        /// The agent was sent out again in the middle of a round, which then goes on.
        is_rerun: bool,
        always_refine: bool,
        include_optional: bool,
        on_timeout: OnTimeout,
        pause: PauseMode,
        request_id: String,
        intake: Option<Intake>,
        clarified: Option<Clarified>,
        verdict: Option<AgentOutcome>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        undecided: Option<auto::Undecided>,
    }
}

impl Clarify {
    pub fn start(turn: &mut Turn, mut opening: Opening) -> Result<Self> {
        let previous = opening.previous.take().map(Self::finished).transpose()?;
        let request = &mut opening.request;
        if let Some(Dialogue { subject, .. }) =
            previous.as_ref().filter(|_| request.text.trim().is_empty())
        {
            request.text = subject.text.clone();
            request.title = request.title.take().or(subject.title.clone());
        }
        if request.project.is_none() {
            request.project = previous.as_ref().and_then(|earlier| earlier.subject.project.clone());
        }
        let config = &turn.engine.config;
        let assessment = turn.engine.gate.assess(request);
        let bypasses = turn.engine.gate.bypasses(request);
        let needs_questions =
            assessment.should_clarify || request.always_ask || (previous.is_some() && !bypasses);
        let analyst = match opening.analyst.unwrap_or(config.analyst) {
            _ if bypasses => Analyst::Builtin,
            Analyst::Agent | Analyst::Auto if !config.asks() => Analyst::Builtin,
            Analyst::Auto if !auto::is_worth_a_call(&assessment, needs_questions) => {
                Analyst::Builtin
            }
            analyst => analyst,
        };
        let undecided =
            (analyst == Analyst::Auto).then(|| auto::Undecided::new(request, &assessment));
        let earlier = previous.as_ref().map(|earlier| earlier.subject.whole());
        let mut dialogue = Dialogue::new(
            turn,
            &opening,
            &assessment,
            previous.map(|earlier| earlier.interview).unwrap_or_default(),
        );
        if !opening.own_questions.is_empty() {
            // The gate's reasons would introduce questions that they may have nothing to do with.
            dialogue.reasons.clear();
            dialogue.built_in = std::mem::take(&mut opening.own_questions);
        }
        // Nothing in the same request can have settled what blocked it before.
        if !bypasses && earlier == Some(dialogue.subject.whole()) {
            dialogue.interview.reopen_blocking();
        } else {
            dialogue.interview.excuse_lacking();
        }
        turn.session.counts.rounds = dialogue.interview.rounds();
        let by_default =
            if analyst == Analyst::Intake { OnTimeout::Stop } else { OnTimeout::Proceed };
        let mut flow = Self {
            answered_up_front: dialogue.has_queue(),
            dialogue,
            analyst,
            needs_questions,
            may_ask: config.asks(),
            is_rerun: false,
            always_refine: !config.skips_without_blocking_questions(),
            include_optional: config.include_optional,
            on_timeout: config.on_timeout.unwrap_or(by_default),
            pause: config.pause,
            request_id: stages::request_id(turn.id, turn.now),
            intake: None,
            clarified: None,
            verdict: None,
            undecided,
        };
        if echo::is_message(&turn.engine.config, &flow.dialogue.subject) {
            turn.turn_away_own_text();
            return Ok(flow);
        }
        if analyst == Analyst::Agent {
            turn.load_agent(opening.agent.as_deref(), opening.repository)?;
        }
        flow.analyse(turn);
        Ok(flow)
    }

    fn finished(previous: State) -> Result<Dialogue> {
        previous.check()?;
        let ending = previous.session.ending.filter(|_| previous.session.status == Status::Done);
        match previous.flow {
            FlowState::Clarify(flow)
                if ending.is_some_and(|ending| ending.r#type != OutcomeType::Cancelled) =>
            {
                Ok(flow.dialogue)
            }
            _ => Err(Error::new(
                ErrorKind::InvalidArgument,
                "previous: must be a finished clarify conversation that was not cancelled",
            )),
        }
    }

    /// Does the analyst's next piece of work.
    fn analyse(&mut self, turn: &mut Turn) {
        match self.analyst {
            Analyst::Builtin => {
                if self.needs_questions && self.intake.is_none() && self.verdict.is_none() {
                    self.dialogue.open_built_in();
                }
                self.put_questions(turn);
            }
            _ => self.call_model(turn),
        }
    }

    /// Asks the open questions, unless what was said already answers them.
    fn put_questions(&mut self, turn: &mut Turn) {
        let had_questions = self.dialogue.has_open();
        let is_rerun = std::mem::take(&mut self.is_rerun);
        self.dialogue.take_queue(turn);
        // A model that refines can judge what was given up front; the others only see whether a question got an answer.
        let refines = matches!(self.analyst, Analyst::Intake | Analyst::Agent);
        let is_covered = std::mem::take(&mut self.answered_up_front)
            && (refines || !self.dialogue.interview.lacks_required());
        if !had_questions {
            self.conclude(turn);
        } else if !self.may_ask {
            turn.session.warn("Clarification is turned off, so nothing was asked.");
            self.finish(turn, OutcomeType::Skipped, true, Silence::Unanswered);
        } else if is_covered || !self.dialogue.has_open() {
            self.end_round(turn);
        } else if is_rerun {
            self.dialogue.ask_changed(turn, Action::QuestionsGenerated);
        } else if self.dialogue.has_rounds_left() {
            self.dialogue.ask(turn);
        } else {
            self.give_up(turn);
        }
    }

    fn go_on(&mut self, turn: &mut Turn, next: Next) {
        match next {
            Next::Wait => {}
            Next::EndRound => self.end_round(turn),
            Next::Skip => {
                turn.log(Action::Skipped, None);
                // Skipping the model leaves a vague request as vague as it was.
                if self.needs_questions
                    && self.dialogue.interview.entries.is_empty()
                    && self.verdict.is_none()
                {
                    self.dialogue.open_built_in();
                }
                self.finish(turn, OutcomeType::Skipped, true, Silence::Skipped);
            }
            Next::Cancel => {
                self.dialogue.take_queue(turn);
                turn.cancel();
            }
            Next::GiveUp
                if self.dialogue.interview.lacks_required()
                    || !self.dialogue.interview.has_content() =>
            {
                self.give_up(turn)
            }
            Next::GiveUp => self.end_round(turn),
        }
    }

    fn end_round(&mut self, turn: &mut Turn) {
        match self.analyst {
            Analyst::Builtin => self.conclude(turn),
            Analyst::Auto => self.draft(turn),
            Analyst::Intake | Analyst::Agent => {
                self.dialogue.close(turn, Silence::Unanswered);
                self.refine(turn);
            }
        }
    }

    /// Ends, unless something blocks the work and can be asked again.
    /// If the person knew no answer at all, the work rests on assumptions alone.
    fn conclude(&mut self, turn: &mut Turn) {
        let interview = &self.dialogue.interview;
        if !interview.is_blocked() {
            let answered = interview.entries.is_empty() || interview.has_content();
            let r#type = if answered { OutcomeType::Ready } else { OutcomeType::Skipped };
            self.finish(turn, r#type, true, Silence::Unanswered);
        } else if !self.may_ask {
            self.finish(turn, OutcomeType::Skipped, true, Silence::Unanswered);
        } else if !self.dialogue.ask_again(turn) {
            self.give_up(turn);
        }
    }

    fn give_up(&mut self, turn: &mut Turn) {
        let rounds = self.dialogue.interview.rounds();
        turn.session.warn(format!("The limit of {rounds} rounds of questions is used up."));
        self.finish(turn, OutcomeType::Unresolved, false, Silence::Unanswered);
    }

    fn finish(&mut self, turn: &mut Turn, r#type: OutcomeType, proceed: bool, silence: Silence) {
        self.dialogue.close(turn, silence);
        // Whoever skips has just made the decision that a pause would wait for.
        match proceed && self.pause == PauseMode::Auto && silence != Silence::Skipped {
            true => turn.hold(r#type),
            false => turn.finish(r#type, proceed),
        }
    }

    fn edit(&mut self, turn: &mut Turn, questions: Vec<Question>) -> Handling {
        if let Err(reason) = self.dialogue.interview.replace_open(questions) {
            return Handling::Refused(reason);
        }
        if self.dialogue.has_open() {
            self.dialogue.ask_changed(turn, Action::QuestionsEdited);
            return Handling::Applied;
        }
        turn.log(Action::QuestionsEdited, None);
        if self.dialogue.interview.has_content() {
            self.end_round(turn);
        } else {
            turn.session.warn("The questions were removed, not answered.");
            self.finish(turn, OutcomeType::Skipped, true, Silence::Skipped);
        }
        Handling::Applied
    }
}

impl FlowRules for Clarify {
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Handling {
        let actor = turn.actor.clone();
        let in_reply_to = event.in_reply_to.as_deref();
        let sender = Sender { actor: actor.as_deref(), in_reply_to, about: event.about.as_deref() };
        let status = turn.session.status;
        let stalled = turn.session.pause == Some(PauseReason::ModelFailure);
        match (status, Intent::of(event.kind, status, &turn.engine.listener())) {
            (_, Intent::Nothing) => return Handling::refused("the answer is empty"),
            (_, Intent::Say(said)) => {
                match self.dialogue.hear(turn, &said, sender, self.analyst != Analyst::Builtin) {
                    Ok(next) => self.go_on(turn, next),
                    Err(handling) => return handling,
                }
            }
            (Status::Done, _) => return Handling::stale("the conversation has ended"),
            (Status::Asking, Intent::Skip | Intent::Edit(_))
                if !self.dialogue.interview.is_current(in_reply_to) =>
            {
                return Handling::stale(notice::OUTDATED);
            }
            (_, Intent::Skip) => self.go_on(turn, Next::Skip),
            (_, Intent::Cancel) => self.go_on(turn, Next::Cancel),
            (Status::Asking, Intent::Edit(questions)) => return self.edit(turn, questions),
            (Status::Paused, Intent::Resume) if !stalled => turn.release(),
            (Status::Paused, Intent::Resume) => self.call_model(turn),
            (Status::Paused, Intent::Retry { guidance, .. }) if stalled => {
                self.dialogue.note_guidance(turn, guidance);
                self.call_model(turn);
            }
            (Status::Asking | Status::Paused, Intent::Retry { guidance, keep_questions })
                if self.analyst == Analyst::Agent =>
            {
                self.dialogue.note_guidance(turn, guidance);
                self.rerun_agent(turn, keep_questions);
            }
            (status, _) => return Handling::out_of_turn(status),
        }
        Handling::Applied
    }

    fn expire(&mut self, turn: &mut Turn) {
        turn.session
            .warn("Nobody answered all the questions in time, so the assumptions are unconfirmed.");
        self.finish(
            turn,
            OutcomeType::TimedOut,
            // Silence after "Drop this request?" may well mean yes.
            self.on_timeout == OnTimeout::Proceed && !self.dialogue.offers_to_drop,
            Silence::TimedOut,
        );
    }

    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable> {
        if self.dialogue.unread.is_some() {
            let next = self.dialogue.hear_proposal(turn, Some(&reply));
            self.go_on(turn, next);
            return Ok(());
        }
        self.read_stage(turn, reply)
    }

    fn do_without_model(&mut self, turn: &mut Turn, unusable: Unusable) {
        if self.dialogue.unread.is_some() {
            let next = self.dialogue.hear_proposal(turn, None);
            self.go_on(turn, next);
            return;
        }
        if turn.wait_for_model() {
            return;
        }
        turn.give_up_on_model(
            "The built-in analyst took over, since the model could not be used.",
            unusable,
        );
        self.analyst = Analyst::Builtin;
        self.dialogue.interview.reopen_unshown(Importance::Optional);
        self.analyse(turn);
    }

    fn fill(&self, outcome: &mut Outcome) {
        // The gate gives a request that passes no reason, unless it didn't judge it.
        if self.analyst == Analyst::Builtin && !self.needs_questions {
            outcome.unjudged = self.dialogue.reasons.first().cloned();
        }
        let written = self.clarified.as_ref().map(|clarified| &clarified.clarified_requirements);
        let requirements = written.filter(|text| **text != outcome.request).cloned();
        outcome.brief = Some(self.dialogue.brief(requirements, &outcome.warnings));
        outcome.intake = self.intake.clone();
        outcome.agent = self.verdict.clone();
        // The model's own word on readiness doesn't count.
        let ready_for_analysis = outcome.r#type == OutcomeType::Ready;
        outcome.clarified =
            self.clarified.clone().map(|clarified| Clarified { ready_for_analysis, ..clarified });
    }
}
