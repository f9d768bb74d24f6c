//! The protocol that every flow shares: duplicates, limits, deliveries and deadlines.
//! What is left of an event goes to the flow's own file.

mod audit;
mod clarify;
mod dialogue;
mod echo;
mod event;
pub(crate) mod extract;
mod failure;
mod form;
mod intent;
mod model;
mod notice;
mod opening;
mod outcome;
mod proposal;
mod response;
mod session;
mod state;
mod step;
mod turn;
mod view;
mod whys;

pub use audit::{Action, AuditEntry};
pub use event::{Event, EventKind};
pub use opening::{Flow, Opening};
pub use outcome::{Outcome, OutcomeType};
pub use state::State;
pub use step::{Disposition, Effect, EffectKind, Step};
pub use view::{Counts, FlowName, Pause, PauseReason, Phase, Situation, Status, View};

use crate::artifact::{Reply, StopReason};
use crate::engine::Engine;
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::redact::Redactor;
use session::Session;
use state::{FlowRules, FlowState};
use turn::{Handling, Turn};

/// Starts a conversation. `now` is in milliseconds since the epoch.
pub(crate) fn start(
    engine: &Engine,
    flow: Flow,
    opening: Opening,
    id: &str,
    now: u64,
) -> Result<Step> {
    limits::check("the id", id.len(), limits::ID_BYTES)?;
    if id.trim().is_empty() {
        return Err(Error::new(ErrorKind::InvalidArgument, "id: must not be empty"));
    }
    opening.check_size()?;
    let mut session = Session::new(&engine.config, opening.requester.clone(), now);
    session.bytes = opening.bytes_taken_in();
    let earlier = opening.previous.as_ref().map_or(0, |previous| previous.session.redacted);
    let mut redactor = Redactor::new(session.redact, earlier);
    let opening = opening.redacted(&mut redactor);
    session.note_redactions(&redactor);
    let mut turn = Turn::new(engine, id, session, now);
    turn.actor = opening.requester.clone();
    turn.log(Action::Started, None);
    let flow = match flow {
        Flow::Clarify => FlowState::Clarify(clarify::Clarify::start(&mut turn, opening)?.into()),
        Flow::Whys => FlowState::Whys(whys::FiveWhys::start(&mut turn, opening)?.into()),
        Flow::Form(form) => {
            FlowState::Form(form::Filling::start(&mut turn, *form, opening)?.into())
        }
    };
    Ok(turn.into_step(flow, 0, Handling::Applied))
}

/// Applies one event to a conversation. `now` is in milliseconds since the epoch.
pub(crate) fn advance(engine: &Engine, state: &State, mut event: Event, now: u64) -> Result<Step> {
    state.check()?;
    if state.session.status == Status::Paused {
        intent::Intent::read_decision(&mut event.kind);
    }
    let mut flow = state.flow.clone();
    let mut turn = Turn::new(engine, &state.id, state.session.clone(), now);
    let handling = match admit(&turn, &event) {
        Err(handling) => handling,
        Ok(()) => {
            let (id, size) = (event.id.clone(), event.kind.size());
            let mut redactor = Redactor::new(turn.session.redact, turn.session.redacted);
            let event = Event { kind: event.kind.redacted(&mut redactor), ..event };
            let handling = apply(&mut turn, flow.rules_mut(), event);
            if matches!(handling, Handling::Applied | Handling::Late) {
                turn.session.remember(id, size);
                // A host's error reaches no brief, so the result needs no warning.
                if size > 0 {
                    turn.session.note_redactions(&redactor);
                }
            }
            handling
        }
    };
    Ok(turn.into_step(flow, state.revision, handling))
}

/// Turns away an event that was seen before, or that is past a limit.
fn admit(turn: &Turn, event: &Event) -> Result<(), Handling> {
    let session = &turn.session;
    if event.id.as_ref().is_some_and(|id| session.has_seen(id)) {
        return Err(Handling::Duplicate);
    }
    let refuse = |error: Error| Handling::refused(error.message());
    for (what, name) in
        [("the event's id", &event.id), ("the actor", &event.actor), ("`about`", &event.about)]
    {
        limits::check(what, name.as_ref().map_or(0, String::len), limits::ID_BYTES)
            .map_err(refuse)?;
    }
    let size = event.kind.size();
    limits::check("the event's text", size, limits::TEXT_BYTES).map_err(refuse)?;
    event.kind.check_limits().map_err(refuse)?;
    if size == 0 || intent::Intent::cancels(&event.kind, &turn.engine.listener()) {
        return Ok(());
    }
    if session.messages >= limits::CONVERSATION_MESSAGES {
        let limit = limits::CONVERSATION_MESSAGES;
        return Err(Handling::refused(format!(
            "the conversation has reached its limit of {limit} messages"
        )));
    }
    limits::check(
        "the conversation",
        session.bytes.saturating_add(size),
        limits::CONVERSATION_BYTES,
    )
    .map_err(refuse)
}

fn apply(turn: &mut Turn, flow: &mut dyn FlowRules, event: Event) -> Handling {
    // Time passes whether or not the host sent a tick. A cancel still wins, since no work has begun.
    let due = turn.session.deadline.is_some_and(|deadline| turn.now >= deadline)
        && !intent::Intent::cancels(&event.kind, &turn.engine.listener());
    if due {
        pass_deadline(turn, flow);
    }
    turn.actor = event.actor.clone();
    if event.kind.is_from_person() {
        return flow.handle(turn, event);
    }
    let is_open = !due && turn.is_open(&event);
    let mut usable = Ok(());
    match event.kind {
        EventKind::Tick {} if due => {}
        EventKind::Tick {} => return Handling::stale("nothing is due yet"),
        _ if !is_open => return Handling::stale("that effect is not open"),
        EventKind::ModelReply { text, stop } => {
            let stop = stop.as_deref().map(StopReason::from_name);
            usable = flow.read(turn, Reply { reply: text, stop, ..Reply::default() });
        }
        EventKind::ModelFailure { error, status, transient, retry_after_ms } => {
            let transient = transient.unwrap_or_else(|| failure::is_transient(&error, status));
            usable = turn.model_failed(&error, transient, retry_after_ms.unwrap_or(0));
        }
        EventKind::DeliveryFailed { error } => {
            turn.log(Action::DeliveryFailed, error.map(|error| audit::cause(&error)));
        }
        _ => turn.mark_delivered(),
    }
    usable.unwrap_or_else(|unusable| flow.do_without_model(turn, unusable));
    Handling::Applied
}

fn pass_deadline(turn: &mut Turn, flow: &mut dyn FlowRules) {
    match turn.session.status {
        Status::BackingOff => turn.call_again(),
        Status::CallingModel => {
            let usable = turn.model_failed("the model did not reply in time", true, 0);
            usable.unwrap_or_else(|unusable| flow.do_without_model(turn, unusable));
        }
        _ => {
            turn.log(Action::TimedOut, None);
            flow.expire(turn);
        }
    }
}
