//! `clarigate whys`: starts a conversation that ends in a backlog item.

use clarigate::{Flow, Opening};

use crate::args::{Start, Whys};
use crate::conversation::Conversation;
use crate::error::{Error, Exit, Result};
use crate::person::Person;
use crate::store::Store;

pub fn run(args: &Whys) -> Result<Exit> {
    let Start { request, flags, .. } = &args.start;
    if flags.model.is_none() {
        return Err(Error::new("invalid_argument", "5 Whys needs a model: add --model-command"));
    }
    let config = flags.config()?;
    let store = Store::open()?;
    let mut opening = Opening::from(request.read()?);
    opening.declared_type = args.declared_type;
    opening.context = args.start.read_context()?;
    let person = Person::find(request.uses_stdin());
    let id = store.new_id("whys-")?;
    Conversation::new(flags, config, store, person, id)?.start(Flow::Whys, opening)
}
