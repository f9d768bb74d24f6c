//! `clarigate whys`: starts a conversation that ends in a backlog item.

use clarigate::{Flow, Opening};

use crate::args::Whys;
use crate::conversation::{Conversation, WHYS_PREFIX};
use crate::error::{Error, Exit, Result};
use crate::input::Input;
use crate::person::Person;
use crate::store::Store;

pub fn run(args: &Whys) -> Result<Exit> {
    if args.host.model.is_none() {
        return Err(Error::new("invalid_argument", "5 Whys needs a model: add --model-command"));
    }
    let config = args.host.config()?;
    let store = Store::open()?;
    let mut opening = Opening::from(args.request.read()?);
    opening.declared_type = args.declared_type;
    opening.context = args.context.as_deref().map(|path| Input::open(path)?.text()).transpose()?;
    let person = Person::find(args.request.uses_stdin());
    let id = store.new_id(WHYS_PREFIX)?;
    Conversation::new(&args.host, config, store, person, id)?.start(Flow::Whys, opening)
}
