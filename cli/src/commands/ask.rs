//! `clarigate ask`: starts a conversation.

use clarigate::{Flow, Opening};

use crate::args::Ask;
use crate::conversation::{Conversation, now};
use crate::error::{Exit, Result};
use crate::person::Person;
use crate::store::Store;

pub fn run(args: &Ask) -> Result<Exit> {
    let gate = args.settings.gate()?;
    let store = Store::open()?;
    let previous = args.previous.as_deref().map(|id| store.load(id)).transpose()?;

    // Another round has a request already, which leaves standard input for the answers.
    let same_request =
        previous.is_some() && args.request.text.is_empty() && args.request.file.is_none();
    let request = if same_request {
        args.request.in_repository(String::new())
    } else {
        args.request.read()?
    };
    let person = Person::find(!same_request && args.request.uses_stdin());

    let mut opening = Opening::from(request);
    opening.previous = previous;
    let id = store.new_id()?;
    let step = gate.start(Flow::Clarify, opening, &id, now())?;
    Conversation { gate, store, person, id, json: args.json }.start(step)
}
