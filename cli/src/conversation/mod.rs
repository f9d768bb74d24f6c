//! Carries out a conversation's effects. Each step is saved before anything is done about it.

mod ending;
mod model;
mod person;
mod questions;

use std::cell::Cell;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{SystemTime, UNIX_EPOCH};

use clarigate::{
    Clarigate, Config, Disposition, EscalationMode, Event, EventKind, Flow, FlowName, Opening,
    OutcomeType, Step,
};

pub use model::{call_model, needs_model};

use self::questions::Trail;
use crate::args::ConversationFlags;
use crate::error::{Exit, Result};
use crate::output;
use crate::person::Person;
use crate::store::Store;

/// Held while a step is taken, so that Ctrl-C waits for it to be saved.
static STEPPING: Mutex<()> = Mutex::new(());

/// The next step, or the end of this run.
type Next = Result<ControlFlow<Exit, Step>>;

/// Milliseconds since the epoch.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

pub struct Conversation<'a> {
    flags: &'a ConversationFlags,
    gate: Clarigate,
    /// For the effects that name no mode of their own.
    escalation: EscalationMode,
    store: Store,
    person: Person,
    trail: Trail,
    has_shown_ways_out: bool,
    /// Whether this run may hand the outcome over. If two did, the work would start twice.
    owns_outcome: Cell<bool>,
    id: String,
}

impl<'a> Conversation<'a> {
    pub fn new(
        flags: &'a ConversationFlags,
        config: Config,
        store: Store,
        person: Person,
        id: String,
    ) -> Result<Self> {
        let escalation = config.escalation_mode;
        let (gate, trail) = (Clarigate::new(config)?, Trail::default());
        Ok(Self {
            flags,
            gate,
            escalation,
            store,
            person,
            trail,
            has_shown_ways_out: false,
            owns_outcome: Cell::new(false),
            id,
        })
    }

    pub fn start(self, flow: Flow, opening: Opening) -> Result<Exit> {
        if self.escalation == EscalationMode::Webhook {
            self.webhook()?;
        }
        let step = self.gate.start(flow, opening, &self.id, now())?;
        self.owns_outcome.set(step.outcome.is_some());
        match (self.store.save(&step), &step.outcome) {
            (Ok(()), _) => self.run(step),
            // Nothing was asked, so nothing can be lost: a read-only home still gets its brief.
            (Err(error), Some(outcome)) => {
                output::warn(&error.to_string());
                self.show_outcome(&step, outcome)
            }
            (Err(error), None) => Err(error),
        }
    }

    pub fn run(mut self, mut step: Step) -> Result<Exit> {
        if step.outcome.is_none() {
            stop_on_interrupt(self.how_to("resume"));
        }
        loop {
            if let Some(outcome) = &step.outcome {
                return self.hand_over(&step, outcome);
            }
            let next = match &step.effect {
                _ if needs_model(step.status) => self.call_model(&step),
                Some(effect) => self.deliver(&step, effect),
                None => self.listen(&step),
            };
            step = match next.inspect_err(|_| output::say(self.how_to("resume")))? {
                Continue(next) => next,
                Break(exit) => return Ok(exit),
            };
        }
    }

    pub fn apply(&self, event: Event) -> Result<Step> {
        let _stepping = stepping();
        self.store.update(&self.id, |state| {
            let step = self.gate.advance(state, event, now())?;
            let ends_it = step.outcome.is_some() && state.view()?.outcome.is_none();
            // A late answer makes a new brief, which nobody has seen.
            if ends_it || step.disposition == Disposition::Late {
                self.own_outcome();
            }
            Ok(step)
        })
    }

    pub fn own_outcome(&self) {
        self.owns_outcome.set(true);
    }

    /// The step that the event would lead to. Nothing is saved.
    fn preview(&self, event: &Event) -> Result<Step> {
        Ok(self.gate.advance(&self.store.load(&self.id)?, event.clone(), now())?)
    }

    /// Only the core knows which words cancel.
    pub fn is_cancelled_by(&self, event: &Event) -> Result<bool> {
        let step = self.preview(event)?;
        Ok(step.outcome.as_ref().is_some_and(|outcome| outcome.r#type == OutcomeType::Cancelled))
    }

    fn call_model(&self, step: &Step) -> Next {
        let Some(model) = &self.flags.model else {
            output::warn("The next step needs a model: add --model-command.");
            return self.leave(step, "resume", Exit::Waiting);
        };
        call_model(&self.gate, model, step, |event| self.apply(event)).map(Continue)
    }
}

fn is_form(step: &Step) -> bool {
    step.state.flow() == FlowName::Form
}

/// At a prompt Ctrl-C is a key. At any other time it is a signal.
pub fn stop_on_interrupt(last_words: String) {
    // Without the handler, Ctrl-C still loses nothing.
    let _ = ctrlc::set_handler(move || {
        let _stepping = stepping();
        crate::model::stop();
        output::say(&last_words);
        std::process::exit(Exit::Interrupted as i32);
    });
}

fn reply_to(effect_id: &str, kind: EventKind) -> Event {
    let mut event = Event::from(kind);
    event.in_reply_to = Some(effect_id.to_owned());
    event
}

fn stepping() -> MutexGuard<'static, ()> {
    STEPPING.lock().unwrap_or_else(PoisonError::into_inner)
}
