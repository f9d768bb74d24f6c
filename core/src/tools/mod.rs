//! Clarification as four tools that a model calls. `data/tools.json` describes them to it.
//!
//! The agent is the model here, so a conversation calls for no other. The agent holds only an id,
//! and the host keeps the state. What the agent says that a person answered is marked as relayed.

mod arguments;
mod report;

use serde_json::{Map, Value};

use crate::config::Analyst;
use crate::conversation::{
    self, Disposition, EffectKind, Event, EventKind, Flow, FlowName, Opening, State, Status, Step,
};
use crate::decode;
use crate::engine::Engine;
use crate::error::{Error, ErrorKind, Result};
use crate::types::{Project, Request};
use arguments::{AnswerArguments, BriefArguments, CheckArguments, StartArguments, invalid};

/// The `actor` of an answer that came through the agent. A brief shows it after "stated by".
const RELAYED: &str = "the user, as relayed by the agent";

data! {
    /// The description of a tool that is given to a model.
    pub struct ToolDefinition {
        /// The name by which the model calls it.
        pub name: String,
        /// What it does, and when to call it.
        pub description: String,
        /// The JSON Schema of its arguments.
        pub input_schema: Map<String, Value>,
    }

    /// A model's call of a tool, with what your program adds to it.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct ToolCall {
        /// The tool's name.
        pub name: String,
        /// The arguments that the model gave.
        pub arguments: Value,
        /// The stored conversation that the argument `id` names, if you have one.
        pub state: Option<State>,
        /// The id to give a conversation that this call starts.
        pub new_id: String,
        /// The present time, in milliseconds since the epoch.
        pub now: u64,
        /// The paths of the repository's files.
        #[serde(default)]
        pub paths: Vec<String>,
        /// The repository's languages, libraries and commands, from `read_project`.
        pub project: Option<Project>,
    }

    /// The result of running a model's tool call.
    pub struct ToolReply {
        /// What to tell the model.
        pub result: Value,
        /// The conversation's new step, whose state you should store. There is none if the call
        /// only checked a request.
        pub step: Option<Step>,
    }
}

/// The tools with which a model can check and clarify a request. Give these to the model, and run
/// its calls with [`Clarigate::call_tool`](crate::Clarigate::call_tool).
pub fn tool_definitions() -> Vec<ToolDefinition> {
    decode::json(include_str!("../../data/tools.json"), ErrorKind::InvalidArgument)
        .expect("a test reads the definitions")
}

pub(crate) fn call(engine: &Engine, call: ToolCall) -> Result<ToolReply> {
    let ToolCall { name, arguments, state, new_id, now, paths, project } = call;
    let request = |text: String| match text.trim().is_empty() {
        true => Err(invalid("request: must not be empty")),
        false => Ok(Request { paths, project, ..text.into() }),
    };
    let step = match name.as_str() {
        "check_request" => {
            let request = request(arguments::read::<CheckArguments>(&arguments)?.request)?;
            let result = report::check(&engine.assess(&request)?, &engine.questions(&request)?);
            return Ok(ToolReply { result, step: None });
        }
        "start_clarification" => {
            let given: StartArguments = arguments::read(&arguments)?;
            let opening = Opening {
                own_questions: given.questions()?,
                request: Request { always_ask: true, ..request(given.request)? },
                analyst: Some(Analyst::Builtin),
                ..Opening::default()
            };
            conversation::start(engine, Flow::Clarify, opening, &new_id, now)?
        }
        "answer_questions" => {
            let given: AnswerArguments = arguments::read(&arguments)?;
            relay(engine, &named(state, &given.id)?, given.event()?, now)?
        }
        "get_brief" => {
            let given: BriefArguments = arguments::read(&arguments)?;
            let state = named(state, &given.id)?;
            // Only a wait for a person can run out here: a call to a model is another host's.
            let time = if state.view()?.status == Status::Asking { now } else { 0 };
            conversation::advance(engine, &state, EventKind::Tick {}.into(), time)?
        }
        _ => return Err(invalid(format!("no tool has the name `{name}`"))),
    };
    let step = delivered(engine, step, now)?;
    Ok(ToolReply { result: report::conversation(&step), step: Some(step) })
}

fn named(state: Option<State>, id: &str) -> Result<State> {
    let is_named = |state: &State| state.id() == id && state.flow() == FlowName::Clarify;
    state.filter(is_named).ok_or_else(|| invalid(format!("id: no clarification has the id `{id}`")))
}

fn relay(engine: &Engine, state: &State, said: EventKind, now: u64) -> Result<Step> {
    let event = Event { actor: Some(RELAYED.to_owned()), ..said.into() };
    let step = conversation::advance(engine, state, event, now)?;
    match (step.disposition, &step.reason) {
        (Disposition::Refused, Some(reason)) => Err(Error::new(ErrorKind::InvalidArgument, reason)),
        _ => Ok(step),
    }
}

/// The tool's result carries the questions or the brief, which is all that their effect asks for.
fn delivered(engine: &Engine, step: Step, now: u64) -> Result<Step> {
    match &step.effect {
        Some(effect) if !matches!(effect.kind, EffectKind::CallModel { .. }) => {
            let next =
                conversation::advance(engine, &step.state, Event::delivered(&effect.id), now)?;
            let mut audit = step.audit;
            audit.extend(next.audit);
            Ok(Step { audit, disposition: step.disposition, reason: step.reason, ..next })
        }
        _ => Ok(step),
    }
}
