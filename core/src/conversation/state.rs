//! The stored form of a conversation, and what every flow must be able to do.

use serde_json::{Map, Value};

use super::clarify::Clarify;
use super::form::Filling;
use super::model::Unusable;
use super::session::{Ending, Session};
use super::whys::FiveWhys;
use super::*;
use crate::{Question, Reply, decode};

/// The state format that this release writes. `docs/state.md` has the rule for changing it.
pub(super) const VERSION: u32 = 1;

stored! {
    /// A whole conversation as plain JSON. It is trusted server data: send clients a [`View`].
    pub struct State {
        pub(super) version: u32,
        pub(super) id: String,
        pub(super) revision: u64,
        pub(super) session: Session,
        pub(super) flow: FlowState,
    }

    pub(super) enum FlowState {
        Clarify(Box<Clarify>),
        Whys(Box<FiveWhys>),
        Form(Box<Filling>),
    }
}

/// A flow's own rules.
pub(super) trait Script {
    /// Takes a person's event.
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Verdict;
    /// The wait for a person is over.
    fn expire(&mut self, turn: &mut Turn);
    /// Takes the reply to the open model call.
    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable>;
    fn do_without_model(&mut self, turn: &mut Turn, unusable: Unusable);
    /// Adds the flow's results to an outcome.
    fn fill(&self, outcome: &mut Outcome);
}

/// What a flow has asked and been told so far.
pub(super) trait Talk {
    /// The request's title and text.
    fn subject(&self) -> (Option<&str>, &str);
    fn questions(&self) -> Vec<Question>;
    /// The ids of the latest message's questions, in their order, answered or not.
    fn asked(&self) -> Vec<String> {
        self.questions().into_iter().map(|question| question.id).collect()
    }
    fn values(&self) -> Map<String, Value>;
}

impl FlowState {
    pub fn talk(&self) -> &dyn Talk {
        match self {
            Self::Clarify(flow) => &flow.dialogue,
            Self::Whys(flow) => &flow.dialogue,
            Self::Form(flow) => flow.as_ref(),
        }
    }

    pub fn script(&self) -> &dyn Script {
        match self {
            Self::Clarify(flow) => flow.as_ref(),
            Self::Whys(flow) => flow.as_ref(),
            Self::Form(flow) => flow.as_ref(),
        }
    }

    pub fn script_mut(&mut self) -> &mut dyn Script {
        match self {
            Self::Clarify(flow) => flow.as_mut(),
            Self::Whys(flow) => flow.as_mut(),
            Self::Form(flow) => flow.as_mut(),
        }
    }
}

impl State {
    /// Opens a stored conversation, telling a damaged one from one that a newer release saved.
    pub fn from_json(text: &str) -> Result<Self> {
        #[derive(serde::Deserialize)]
        #[serde(expecting = "a conversation state")]
        struct Header {
            version: u32,
        }
        let read = |error: Error| damaged(error.message());
        check_version(
            decode::json::<Header>(text, ErrorKind::InvalidState).map_err(read)?.version,
        )?;
        let state: Self = decode::json(text, ErrorKind::InvalidState).map_err(read)?;
        state.check().map(|()| state)
    }

    /// The conversation's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Grows with every change, so a store can save by compare-and-swap.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Which kind of conversation it is.
    pub fn flow(&self) -> FlowName {
        match self.flow {
            FlowState::Clarify(_) => FlowName::Clarify,
            FlowState::Whys(_) => FlowName::Whys,
            FlowState::Form(_) => FlowName::Form,
        }
    }

    /// What a client may see of the conversation.
    pub fn view(&self) -> Result<View> {
        self.check()?;
        let (title, text) = self.flow.talk().subject();
        Ok(View {
            id: self.id.clone(),
            revision: self.revision,
            flow: self.flow(),
            title: title.map(str::to_owned),
            request: text.to_owned(),
            started_at: self.session.started_at,
            agent_name: self.session.calls.agent.as_ref().map(|agent| agent.name.clone()),
            situation: self.situation(),
        })
    }

    pub(crate) fn asked(&self) -> Vec<String> {
        self.flow.talk().asked()
    }

    pub(super) fn check(&self) -> Result<()> {
        check_version(self.version)?;
        if let FlowState::Form(filling) = &self.flow {
            filling.check().map_err(|error| damaged(error.message()))?;
        }
        // Only a form's call to the model asks for no artifact, and a form has no review.
        let is_form = matches!(self.flow, FlowState::Form(_));
        let call = self.session.calls.current.as_ref();
        if self.session.is_consistent()
            && call.is_none_or(|call| call.artifact.is_none() == is_form)
            && !(is_form && self.session.pause == Some(PauseReason::Review))
        {
            Ok(())
        } else {
            Err(damaged("its status and its other fields disagree"))
        }
    }

    pub(super) fn situation(&self) -> Situation {
        let Session { status, ending, pause, calls, .. } = &self.session;
        let talk = self.flow.talk();
        let asking = *status == Status::Asking;
        let is_waiting = asking || *status == Status::Confirming;
        let so_far = Ending {
            r#type: ending.map_or(OutcomeType::Unresolved, |ending| ending.r#type),
            proceed: false,
        };
        Situation {
            status: *status,
            phase: calls
                .current
                .as_ref()
                .map(|call| call.phase)
                .or(is_waiting.then_some(Phase::Waiting)),
            deadline: self.session.deadline,
            message: self.session.message.clone(),
            reply_to: self.session.message.as_ref().map(|_| self.session.last_effect_id(&self.id)),
            questions: if asking { talk.questions() } else { Vec::new() },
            values: talk.values(),
            pause: pause.map(|reason| Pause { reason, result: self.outcome(so_far) }),
            raw_reply: calls.raw_reply.clone(),
            counts: self.session.counts,
            outcome: ending.filter(|_| *status == Status::Done).map(|ending| self.outcome(ending)),
        }
    }

    fn outcome(&self, Ending { r#type, proceed }: Ending) -> Outcome {
        let (title, text) = self.flow.talk().subject();
        let mut outcome = Outcome {
            r#type,
            proceed,
            idempotency_key: self.session.last_effect_id(&self.id),
            request: [title.unwrap_or_default(), text].join("\n\n").trim().to_owned(),
            warnings: self.session.warnings.clone(),
            brief: None,
            intake: None,
            clarified: None,
            agent: None,
            whys: None,
            backlog_item: None,
            values: None,
        };
        self.flow.script().fill(&mut outcome);
        outcome
    }
}

fn check_version(version: u32) -> Result<()> {
    match version {
        VERSION => Ok(()),
        0 => Err(damaged("there is no format version 0")),
        _ => Err(Error::new(
            ErrorKind::UnsupportedVersion,
            format!(
                "the state has format version {version}, from a newer Clarigate; this one reads up to {VERSION}"
            ),
        )),
    }
}

fn damaged(cause: &str) -> Error {
    Error::new(ErrorKind::InvalidState, format!("the conversation's state is damaged: {cause}"))
}

/// Hosts that are not Rust see the state as an object with a few stable fields.
#[cfg(feature = "schema")]
impl schemars::JsonSchema for State {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "State".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A whole conversation as plain JSON. Store all of it; its other fields are private.",
            "type": "object",
            "properties": {
                "version": { "type": "integer", "description": "The format's version." },
                "id": { "type": "string", "description": "The conversation's id." },
                "revision": { "type": "integer", "description": "Grows with every change." },
            },
            "required": ["version", "id", "revision"],
        })
    }
}
