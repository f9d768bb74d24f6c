//! `clarigate resume`: continues a conversation, or prints a finished one's brief again.

use clarigate::EventKind;

use crate::args::Resume;
use crate::conversation::Conversation;
use crate::error::{Exit, Result};
use crate::output::{self, BOLD, PLAIN, paragraph};
use crate::person::{self, Person};
use crate::store::Store;
use crate::underline::shorten;

pub fn run(args: &Resume) -> Result<Exit> {
    let conversation = Conversation {
        gate: args.settings.gate()?,
        store: Store::open()?,
        person: Person::find(false),
        id: args.id.clone(),
        json: args.json,
    };
    let step = conversation.apply(EventKind::Tick {}.into())?;
    if step.outcome.is_none() {
        let view = step.state.view()?;
        let request = shorten(view.title.as_ref().unwrap_or(&view.request), 3 * output::width());
        output::say(paragraph("Request: ", &request, BOLD));
        for answer in view.values.values().filter_map(|value| value.as_str()) {
            output::say(paragraph("Answered: ", answer, PLAIN));
        }
        // An open effect brings the message with it.
        if let (None, Some(message)) = (&step.effect, &view.message) {
            person::introduce(message);
        }
    }
    conversation.run(step)
}
