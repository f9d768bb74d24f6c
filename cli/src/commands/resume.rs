//! `clarigate resume`: continues a conversation, or prints a finished one's result again.

use clarigate::EventKind;

use crate::args::Resume;
use crate::conversation::{Conversation, needs_model};
use crate::error::{Error, Exit, Result};
use crate::output::{self, BOLD, PLAIN, paragraph};
use crate::person::Person;
use crate::store::Store;
use crate::underline::shorten;

pub fn run(args: &Resume) -> Result<Exit> {
    let config = args.flags.config()?;
    let store = Store::open()?;
    let view = store.load(&args.id)?.view()?;
    // Checked before the tick, which would count the missed deadline as the model's failure.
    if needs_model(view.status) && args.flags.model.is_none() {
        let cause = "the next step needs a model: add --model-command";
        return Err(Error::new("invalid_argument", cause));
    }
    let conversation =
        Conversation::new(&args.flags, config, store, Person::find(false), args.id.clone())?;
    if view.outcome.is_some() {
        conversation.own_outcome();
    }
    conversation.take_own_file()?;
    let step = conversation.apply(EventKind::Tick {}.into())?;
    if step.outcome.is_none() {
        let request = shorten(view.title.as_ref().unwrap_or(&view.request), 3 * output::width());
        output::say(paragraph("Request: ", &request, BOLD));
        for answer in step.values.values().filter_map(|value| value.as_str()) {
            output::say(paragraph("Answered: ", answer, PLAIN));
        }
        // An open effect brings the message with it.
        if step.effect.is_none() {
            conversation.introduce(&step);
        }
    }
    conversation.run(step)
}
