//! Runs the core's tools on the command's store and the repository.

use std::path::PathBuf;

use clarigate::{
    Answers, Clarigate, Disposition, Event, EventKind, Importance, Request, State, Step, ToolCall,
    ToolReply,
};
use rmcp::model::{ElicitResult, ElicitationAction};
use serde_json::{Value, json};

use super::form::{self, Shown};
use crate::conversation::now;
use crate::error::{Error, Result};
use crate::git::Repository;
use crate::store::Store;

pub const CHECK: &str = "check_request";
pub const START: &str = "start_clarification";
pub const BRIEF: &str = "get_brief";

const DECLINED: &str = "The user declined the form, so nothing is answered. Don't answer for them. \
    Ask whether to go on with assumptions, and tell answer_questions.";

pub struct Tools {
    pub gate: Clarigate,
    /// A folder in the repository that requests are about.
    pub folder: Option<PathBuf>,
}

impl Tools {
    pub fn call(&self, name: &str, arguments: Value) -> Result<ToolReply> {
        let mut call = ToolCall::default();
        (call.name, call.arguments) = (name.to_owned(), arguments);
        if matches!(name, CHECK | START) {
            self.add_repository(&mut call);
        }
        if name == CHECK {
            return Ok(self.gate.call_tool(call)?);
        }
        let store = Store::open()?;
        store.locked(|| {
            call.state = call.arguments["id"].as_str().map(|id| store.load(id)).transpose()?;
            (call.new_id, call.now) = (store.new_id("")?, now());
            let revision = call.state.as_ref().map(State::revision);
            let reply = self.gate.call_tool(call)?;
            if let Some(step) =
                reply.step.as_ref().filter(|it| Some(it.state.revision()) != revision)
            {
                store.save(step)?;
            }
            Ok(reply)
        })
    }

    /// Takes what the person entered, if they sent the form, and gives the call's result.
    pub fn take_form(&self, shown: &Shown, reply: Option<ElicitResult>) -> Result<Value> {
        let is_declined = reply.as_ref().is_some_and(|it| it.action == ElicitationAction::Decline);
        let sent = reply.filter(|reply| reply.action == ElicitationAction::Accept);
        let answers = sent.and_then(|reply| reply.content).map(form::answers).unwrap_or_default();
        if !answers.is_empty() {
            // Without the id, the agent could not go on with the conversation.
            let place = format!("the form of the clarification `{}`", shown.id);
            self.answer(shown, answers).map_err(|error| error.at(place))?;
        }
        let mut result = self.call(BRIEF, json!({ "id": shown.id }))?.result;
        if is_declined && result["status"] == "asking" {
            result["next"] = DECLINED.into();
        }
        Ok(result)
    }

    /// The form says that a question left empty becomes an assumption, unless it is required.
    fn answer(&self, shown: &Shown, answers: Answers) -> Result<()> {
        let mut event = Event::answers(answers);
        // A client may send the same form twice.
        event.id = Some(format!("form {}", shown.effect));
        let step = self.apply(shown, event)?;
        if let (Disposition::Refused, Some(reason)) = (step.disposition, &step.reason) {
            return Err(Error::new("invalid_argument", reason));
        }
        let lacks_required = step.questions.iter().any(|it| it.importance == Importance::Required);
        if !step.questions.is_empty() && !step.values.is_empty() && !lacks_required {
            self.apply(shown, EventKind::Skip {}.into())?;
        }
        Ok(())
    }

    fn apply(&self, shown: &Shown, mut event: Event) -> Result<Step> {
        event.in_reply_to = Some(shown.effect.clone());
        Store::open()?.update(&shown.id, |state| Ok(self.gate.advance(state, event, now())?))
    }

    fn add_repository(&self, call: &mut ToolCall) {
        if let Some(repository) = self.folder.as_deref().and_then(Repository::around) {
            let mut request = Request::default();
            repository.add_to(&mut request);
            (call.paths, call.project) = (request.paths, request.project);
        }
    }
}
