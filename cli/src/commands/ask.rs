//! `clarigate ask`: starts a conversation that ends in a brief.

use clarigate::{AgentProfile, Analyst, Flow, Opening};

use crate::args::{Ask, Start};
use crate::conversation::Conversation;
use crate::error::{Error, Exit, Result};
use crate::person::Person;
use crate::store::Store;

pub fn run(args: &Ask) -> Result<Exit> {
    let Start { request, flags, .. } = &args.start;
    let mut config = flags.config()?;
    let analyst = analyst(args, config.analyst)?;
    let store = Store::open()?;
    let previous = args.previous.as_deref().map(|id| store.load(id)).transpose()?;

    // Another round has a request already, which leaves standard input for the answers.
    let same_request = previous.is_some() && request.text.is_empty() && request.file.is_none();
    let read = if same_request { request.in_repository(String::new()) } else { request.read()? };
    let person = Person::find(!same_request && request.uses_stdin());

    let mut opening = Opening::from(read);
    opening.previous = previous;
    opening.analyst = Some(analyst);
    opening.context = args.start.read_context()?;
    if analyst == Analyst::Agent {
        if config.agents.is_empty() && args.agent.is_none() {
            config.agents.push(reader());
        }
        opening.agent.clone_from(&args.agent);
        opening.repository = std::env::current_dir()?.to_str().map(str::to_owned);
    }
    let id = store.new_id("")?;
    Conversation::new(flags, config, store, person, id)?.start(Flow::Clarify, opening)
}

/// The agent of a config that has none. A profile's default tools only read.
fn reader() -> AgentProfile {
    let profile = serde_json::json!({
        "id": "reader",
        "name": "Reader",
        "system_prompt": "Read only files inside the current folder. Change nothing, and run no commands.",
    });
    serde_json::from_value(profile).expect("a profile needs only an id and a name")
}

/// The analyst that was asked for, or that the other options imply.
fn analyst(args: &Ask, configured: Analyst) -> Result<Analyst> {
    let has_model = args.start.flags.model.is_some();
    let analyst = match args.analyst {
        Some(analyst) => analyst,
        None if args.agent.is_some() => Analyst::Agent,
        None if has_model && configured == Analyst::Builtin => Analyst::Intake,
        None => configured,
    };
    let cause = match analyst {
        Analyst::Builtin | Analyst::Intake | Analyst::Auto if args.agent.is_some() => {
            format!("--agent is for the `agent` analyst, not `{analyst}`")
        }
        Analyst::Builtin if args.start.context.is_some() => {
            "--context is for a model, and the `builtin` analyst uses none".to_owned()
        }
        Analyst::Intake | Analyst::Agent | Analyst::Auto if !has_model => format!(
            "the `{analyst}` analyst needs a model: add --model-command, or use --analyst builtin"
        ),
        _ => return Ok(analyst),
    };
    Err(Error::new("invalid_argument", cause))
}
