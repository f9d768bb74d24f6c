//! The stored form of a conversation, and what every flow must be able to do.

use serde_json::{Map, Value};

use super::clarify::Clarify;
use super::form::Filling;
use super::model::Unusable;
use super::session::{Ending, Session};
use super::turn::{Handling, Turn};
use super::whys::FiveWhys;
use super::{
    Event, FlowName, Outcome, OutcomeType, Pause, PauseReason, Phase, Situation, Status, View,
};
use crate::artifact::Reply;
use crate::decode;
use crate::error::{Error, ErrorKind, Result};
use crate::types::Question;

/// The state format that this release writes. `CONTRIBUTING.md` has the rule for changing it.
pub(super) const VERSION: u32 = 2;

stored! {
    /// A whole conversation, as data that you store between calls. It serialises to plain JSON.
    ///
    /// Keep it on the server, since Clarigate trusts what it holds. Send a client its [`View`].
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
pub(super) trait FlowRules {
    /// Takes a person's event.
    fn handle(&mut self, turn: &mut Turn, event: Event) -> Handling;
    /// The wait for a person is over.
    fn expire(&mut self, turn: &mut Turn);
    /// Takes the reply to the open model call.
    fn read(&mut self, turn: &mut Turn, reply: Reply) -> Result<(), Unusable>;
    fn do_without_model(&mut self, turn: &mut Turn, unusable: Unusable);
    /// Adds the flow's results to an outcome.
    fn fill(&self, outcome: &mut Outcome);
}

/// What a flow has asked and been told so far.
pub(super) trait Transcript {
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
    pub fn transcript(&self) -> &dyn Transcript {
        match self {
            Self::Clarify(flow) => &flow.dialogue,
            Self::Whys(flow) => &flow.dialogue,
            Self::Form(flow) => flow.as_ref(),
        }
    }

    pub fn rules(&self) -> &dyn FlowRules {
        match self {
            Self::Clarify(flow) => flow.as_ref(),
            Self::Whys(flow) => flow.as_ref(),
            Self::Form(flow) => flow.as_ref(),
        }
    }

    pub fn rules_mut(&mut self) -> &mut dyn FlowRules {
        match self {
            Self::Clarify(flow) => flow.as_mut(),
            Self::Whys(flow) => flow.as_mut(),
            Self::Form(flow) => flow.as_mut(),
        }
    }
}

impl State {
    /// Reads a stored conversation.
    ///
    /// The error's kind is `InvalidState` if the text is damaged, and `UnsupportedVersion` if a
    /// newer release saved it.
    ///
    /// ```
    /// use clarigate::{Flow, State};
    ///
    /// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
    /// let stored = serde_json::to_string(&step.state)?;
    /// assert_eq!(State::from_json(&stored)?, step.state);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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

    /// A number that grows with every change, so that a store can save by compare-and-swap.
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

    /// The part of the conversation that is safe to send to a client. It has no prompts, project
    /// context, agent profile or provider's error.
    ///
    /// ```
    /// use clarigate::{Flow, Status};
    ///
    /// let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
    /// let view = step.state.view()?;
    /// assert_eq!(view.request, "make it faster");
    /// assert_eq!(view.status, Status::Asking);
    /// # Ok::<(), clarigate::Error>(())
    /// ```
    pub fn view(&self) -> Result<View> {
        self.check()?;
        let (title, text) = self.flow.transcript().subject();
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
        self.flow.transcript().asked()
    }

    pub(super) fn check(&self) -> Result<()> {
        check_version(self.version)?;
        if let FlowState::Form(filling) = &self.flow {
            filling.check().map_err(|error| damaged(error.message()))?;
        }
        // Only a call that reads a person's message asks for no artifact, and a form has no review.
        let is_form = matches!(self.flow, FlowState::Form(_));
        let reads_message = match &self.flow {
            FlowState::Clarify(flow) => flow.dialogue.unread.is_some(),
            FlowState::Whys(flow) => flow.dialogue.unread.is_some(),
            FlowState::Form(_) => true,
        };
        let call = self.session.calls.current.as_ref();
        if self.session.is_consistent()
            && call
                .map_or(is_form || !reads_message, |call| call.artifact.is_none() == reads_message)
            && !(is_form && self.session.pause == Some(PauseReason::Review))
        {
            Ok(())
        } else {
            Err(damaged("its status and its other fields disagree"))
        }
    }

    pub(super) fn situation(&self) -> Situation {
        let Session { status, ending, pause, calls, .. } = &self.session;
        let transcript = self.flow.transcript();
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
            questions: if asking { transcript.questions() } else { Vec::new() },
            values: transcript.values(),
            pause: pause.map(|reason| Pause { reason, result: self.outcome(so_far) }),
            raw_reply: calls.raw_reply.clone(),
            counts: self.session.counts,
            outcome: ending.filter(|_| *status == Status::Done).map(|ending| self.outcome(ending)),
        }
    }

    fn outcome(&self, Ending { r#type, proceed }: Ending) -> Outcome {
        let (title, text) = self.flow.transcript().subject();
        let mut outcome = Outcome {
            r#type,
            proceed,
            idempotency_key: self.session.last_effect_id(&self.id),
            request: [title.unwrap_or_default(), text].join("\n\n").trim().to_owned(),
            warnings: self.session.warnings.clone(),
            unjudged: None,
            brief: None,
            intake: None,
            clarified: None,
            agent: None,
            whys: None,
            backlog_item: None,
            values: None,
        };
        self.flow.rules().fill(&mut outcome);
        outcome
    }
}

fn check_version(version: u32) -> Result<()> {
    match version {
        1..=VERSION => Ok(()),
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
            "description": "A whole conversation as plain JSON. Store all of it, and keep it on the server. The fields that aren't listed here are private.",
            "type": "object",
            "properties": {
                "version": { "type": "integer", "description": "The format's version." },
                "id": { "type": "string", "description": "The conversation's id." },
                "revision": { "type": "integer", "description": "A number that grows with every change." },
            },
            "required": ["version", "id", "revision"],
        })
    }
}
