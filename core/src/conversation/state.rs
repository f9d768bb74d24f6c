//! The stored form of a conversation, and the view of it that a client may see.

use std::collections::VecDeque;

use serde_json::{Map, Value};

use super::clarify::Clarify;
use super::turn::{Turn, Verdict};
use super::{Effect, Event, Outcome, OutcomeType};
use crate::redact::Redactor;
use crate::{Config, Error, ErrorKind, Question, Request, Result, decode, limits};

/// The state format that this release writes.
pub(super) const VERSION: u32 = 1;

data! {
    /// Which conversation to hold.
    #[serde(rename_all = "snake_case")]
    pub enum Flow {
        /// Turn a request into a brief.
        Clarify,
    }

    /// What a conversation starts from.
    #[derive(Default)]
    #[serde(deny_unknown_fields)]
    pub struct Opening {
        /// The request.
        #[serde(flatten)]
        pub request: Request,
        /// The person who made the request.
        pub requester: Option<String>,
        /// A finished conversation to take further, with its answers and round count.
        pub previous: Option<State>,
    }

    /// The part of a conversation that a client may see.
    pub struct View {
        /// The conversation's id.
        pub id: String,
        /// Grows with every change.
        pub revision: u64,
        /// The request's title.
        pub title: Option<String>,
        /// The request's text.
        pub request: String,
        /// What the conversation is waiting for.
        pub status: Status,
        /// What the person was last told.
        pub message: Option<String>,
        /// The questions that are still open.
        pub questions: Vec<Question>,
        /// The answers so far, by question id.
        pub values: Map<String, Value>,
        /// When it began, in milliseconds since the epoch.
        pub started_at: u64,
        /// When the wait ends, in milliseconds since the epoch.
        pub deadline: Option<u64>,
        /// The result, once the status is `done`.
        pub outcome: Option<Outcome>,
    }
}

names! {
    /// What a conversation is waiting for.
    pub enum Status {
        /// A person's answers.
        Asking = "asking",
        /// Nothing: it has an outcome.
        Done = "done",
    }
}

stored! {
    /// A whole conversation as plain JSON. It is trusted server data: send clients a [`View`].
    pub struct State {
        pub(super) version: u32,
        pub(super) id: String,
        pub(super) revision: u64,
        pub(super) session: Session,
        pub(super) flow: FlowState,
    }

    /// The part of the state that every flow has.
    pub(super) struct Session {
        pub status: Status,
        pub requester: Option<String>,
        pub started_at: u64,
        pub timeout_seconds: u64,
        pub deadline: Option<u64>,
        pub effect: Option<Effect>,
        pub effects_issued: u32,
        /// What the person was last told.
        pub message: Option<String>,
        pub ending: Option<Ending>,
        /// The ids of the latest events that took effect.
        pub seen: VecDeque<String>,
        pub messages: usize,
        pub bytes: usize,
        /// Whether credentials are taken out of what comes in, and how many have been.
        pub redact: bool,
        pub redacted: usize,
        /// What the reader of the result should know first.
        pub warnings: Vec<String>,
    }

    pub(super) struct Ending {
        pub r#type: OutcomeType,
        pub proceed: bool,
    }

    pub(super) enum FlowState {
        Clarify(Clarify),
    }
}

impl<R: Into<Request>> From<R> for Opening {
    fn from(request: R) -> Self {
        Self { request: request.into(), ..Self::default() }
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

    /// What a client may see of the conversation.
    pub fn view(&self) -> Result<View> {
        self.check()?;
        let FlowState::Clarify(flow) = &self.flow;
        Ok(View {
            id: self.id.clone(),
            revision: self.revision,
            title: flow.subject.title.clone(),
            request: flow.subject.text.clone(),
            status: self.session.status,
            message: self.session.message.clone(),
            questions: self.questions(),
            values: self.values(),
            started_at: self.session.started_at,
            deadline: self.session.deadline,
            outcome: self.outcome(),
        })
    }

    pub(super) fn check(&self) -> Result<()> {
        check_version(self.version)?;
        match (self.session.status == Status::Done) == self.session.ending.is_some() {
            true => Ok(()),
            false => Err(damaged("its status and its ending disagree")),
        }
    }

    pub(super) fn questions(&self) -> Vec<Question> {
        let FlowState::Clarify(flow) = &self.flow;
        match self.session.status {
            Status::Asking => flow.interview.open().cloned().collect(),
            _ => Vec::new(),
        }
    }

    pub(super) fn values(&self) -> Map<String, Value> {
        let FlowState::Clarify(flow) = &self.flow;
        flow.interview.values()
    }

    pub(super) fn outcome(&self) -> Option<Outcome> {
        let FlowState::Clarify(flow) = &self.flow;
        let &Ending { r#type, proceed } = self.session.ending.as_ref()?;
        Some(Outcome { r#type, proceed, brief: Some(flow.brief(&self.session.warnings)) })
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

impl Session {
    pub fn new(config: &Config, requester: Option<String>, now: u64) -> Self {
        Self {
            status: Status::Asking,
            requester,
            started_at: now,
            timeout_seconds: config.timeout_seconds,
            deadline: None,
            effect: None,
            effects_issued: 0,
            message: None,
            ending: None,
            seen: VecDeque::new(),
            messages: 0,
            bytes: 0,
            redact: config.redact,
            redacted: 0,
            warnings: Vec::new(),
        }
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    pub fn note_redactions(&mut self, redactor: &Redactor) {
        self.redacted = redactor.count();
        if let Some(warning) = redactor.warning() {
            self.warn(warning);
        }
    }

    /// Notes an event that took effect, for the duplicate check and the limits on growth.
    pub fn remember(&mut self, id: Option<String>, size: usize) {
        self.seen.extend(id);
        if self.seen.len() > 2 * limits::CONVERSATION_MESSAGES {
            self.seen.pop_front();
        }
        self.messages = self.messages.saturating_add(usize::from(size > 0));
        self.bytes = self.bytes.saturating_add(size);
    }
}

impl FlowState {
    pub fn handle(&mut self, turn: &mut Turn, event: Event) -> Verdict {
        match self {
            Self::Clarify(flow) => flow.handle(turn, event),
        }
    }

    pub fn expire(&mut self, turn: &mut Turn) {
        match self {
            Self::Clarify(flow) => flow.expire(turn),
        }
    }
}
