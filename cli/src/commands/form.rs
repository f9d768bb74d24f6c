//! `clarigate form`: fills in a form, and has its summary approved.

use clarigate::{Clarigate, Event, Flow, Opening, Step};
use serde::Deserialize;

use crate::args::Form;
use crate::conversation::{self, Conversation, now};
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::jsonl;
use crate::model::Model;
use crate::person::Person;
use crate::store::{self, Store};

const ID_PREFIX: &str = "form-";

#[derive(Deserialize)]
struct Line {
    text: String,
}

pub fn run(args: &Form) -> Result<Exit> {
    let config = args.flags.config()?;
    let form = clarigate::Form::from_yaml(&Input::open(&args.file)?.whole_text()?)
        .map_err(|error| Error::from(error).at(args.file.display()))?;
    let flow = Flow::Form(form.into());
    let model = args.flags.model.as_ref();
    if args.jsonl {
        return run_lines(&Clarigate::new(config)?, &flow, model);
    }
    let store = Store::open()?;
    let id = store.new_id(ID_PREFIX)?;
    Conversation::new(&args.flags, config, store, Person::find(false), id)?
        .start(flow, opening(args.text.join(" "), model))
}

fn opening(text: String, model: Option<&Model>) -> Opening {
    let mut opening = Opening::from(text);
    opening.use_model = model.is_some();
    opening
}

/// Nothing is saved: each printed step holds the state.
fn run_lines(gate: &Clarigate, flow: &Flow, model: Option<&Model>) -> Result<Exit> {
    let id = store::random_id(ID_PREFIX)?;
    let advance = |step: &Step, event| Ok(gate.advance(&step.state, event, now())?);
    let mut delivered = None;
    conversation::stop_on_interrupt(String::new());
    jsonl::each(Input::stdin(), |Line { text }| {
        let mut step = match &delivered {
            Some(step) => advance(step, Event::message(text))?,
            None => gate.start(flow.clone(), opening(text, model), &id, now())?,
        };
        while let Some(model) = model.filter(|_| conversation::needs_model(step.status)) {
            let mut next =
                conversation::call_model(gate, model, &step, |event| advance(&step, event))?;
            next.audit.splice(..0, step.audit);
            step = next;
        }
        // If the step can't be printed, the run ends before the next message is read.
        delivered = Some(match &step.effect {
            Some(effect) => advance(&step, Event::delivered(&effect.id))?,
            None => step.clone(),
        });
        Ok(step)
    })?;
    Ok(Exit::Success)
}
