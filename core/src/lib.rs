//! Clarigate stands between a person's request and the coding agent that will act on it. It tells
//! whether the request can be started, asks what is missing, and writes a *brief*: the request with
//! its answers and assumptions, ready to hand to the agent.
//!
//! The crate does no I/O. It reads no clock, file or network, and it never calls a model itself.
//! Judging, asking and writing the brief need no model at all.
//!
//! # Judge a request
//!
//! [`assess`] says whether to ask before starting. Each [`Finding`] points at the words at fault.
//!
//! ```
//! let text = "make it faster";
//! let assessment = clarigate::assess(&text.into())?;
//! assert!(assessment.should_clarify);
//! let at_fault = |finding: &clarigate::Finding| &text[finding.span.start..finding.span.end];
//! assert!(assessment.findings.iter().any(|finding| at_fault(finding).contains("faster")));
//!
//! let clear = clarigate::assess(&"Rename getUser to fetchUser in src/api.ts".into())?;
//! assert!(!clear.should_clarify);
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! A [`Request`] can also carry a title, and what [`read_project`] found out about the repository.
//! The rules know English only, so by default a request in another language passes unjudged.
//!
//! # Ask, and write the brief
//!
//! [`questions`] chooses what to ask, and [`refine`] joins the answers to the request. Neither
//! keeps any state, so they suit a web form or a command line.
//!
//! ```
//! use clarigate::{Answers, Request};
//!
//! let request = Request::from("make it faster");
//! let questions = clarigate::questions(&request)?;
//!
//! let answer = "GET /api/orders must answer in under 200ms";
//! let answers = Answers::from([(questions[0].id.clone(), answer.into())]);
//! let brief = clarigate::refine(&request, &answers)?;
//! assert!(brief.markdown.contains("under 200ms"));
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! # Use a config
//!
//! The free functions use the default [`Config`]. For your own, make a [`Clarigate`] once and call
//! its methods, which have the same names. Most structs here are `#[non_exhaustive]`, so start from
//! `default()`, `from()` or a text, and then set their fields.
//!
//! ```
//! use clarigate::{Clarigate, Config};
//!
//! let config = Config::from_yaml("
//! replace_questions: true
//! questions: [{id: service, text: Which service is this for?, importance: required}]
//! ")?;
//! let clarigate = Clarigate::new(config)?;
//! assert_eq!(clarigate.questions(&"make it faster".into())?[0].id, "service");
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! # Hold a conversation
//!
//! A conversation adds free-text replies, further rounds of questions and deadlines. Clarigate
//! decides what happens next, and your program, the *host*, does it. [`start`] and [`advance`] take
//! the time in milliseconds since the epoch, and return a [`Step`]. After each call:
//!
//! 1. Store the step's [`State`]. It is plain JSON, so any process can go on from it.
//! 2. Carry out the step's [`Effect`], if it has one, such as showing the questions.
//! 3. Pass what happened to [`advance`] as an [`Event`]. If the step's `deadline` comes first, pass
//!    [`EventKind::Tick`].
//!
//! ```
//! use clarigate::{EffectKind, Event, Flow};
//!
//! let now = 1_800_000_000_000;
//! let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", now)?;
//!
//! // Show the questions, and report that you did. The person's time to answer starts then.
//! let effect = step.effect.as_ref().unwrap();
//! assert!(matches!(effect.kind, EffectKind::Ask { .. }));
//! let step = clarigate::advance(&step.state, Event::delivered(&effect.id), now)?;
//! assert!(step.deadline.is_some());
//!
//! let reply = Event::message("GET /api/orders must answer in under 200ms");
//! let step = clarigate::advance(&step.state, reply, now + 60_000)?;
//! let outcome = step.outcome.as_ref().unwrap();
//! assert!(outcome.proceed);
//! assert!(outcome.brief.as_ref().unwrap().markdown.contains("GET /api/orders"));
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! Keep the state on the server, and send a client [`State::view`]. [`render_slack`] and its
//! siblings write the questions for a chat or an email, and [`route_reply`] reads what comes back.
//!
//! ## With a model
//!
//! With [`Analyst::Auto`], a model writes the questions for any request that isn't plainly clear.
//! A call to the model is one more effect, so you can use any client, blocking or async.
//!
//! ```
//! use clarigate::{Analyst, EffectKind, Event, Flow, Opening};
//! # fn call_your_model(_prompt: &str) -> &'static str {
//! #     r#"{"ask": true, "questions": [{"question": "Which page is slow?"}]}"#
//! # }
//!
//! let mut opening = Opening::from("make it faster");
//! opening.analyst = Some(Analyst::Auto);
//! let mut step = clarigate::start(Flow::Clarify, opening, "task-1", 0)?;
//!
//! while let Some(effect) = &step.effect
//!     && let EffectKind::CallModel { prompt, .. } = &effect.kind
//! {
//!     let reply = Event::model_reply(&effect.id, call_your_model(&prompt.text));
//!     step = clarigate::advance(&step.state, reply, 2_000)?;
//! }
//! assert_eq!(step.questions[0].text, "Which page is slow?");
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! Report a call that fails as [`EventKind::ModelFailure`]. Clarigate then decides whether and when
//! to try again. By default, it goes on with the built-in questions if the model stays unusable.
//!
//! # Fill in a form
//!
//! A [`Form`] is a conversation that collects named values. It shows a summary, and hands the
//! values over only once that is approved.
//!
//! ```
//! use clarigate::{Event, Flow, Form, Status};
//!
//! let form = Form::from_yaml("
//! name: deployment
//! slots: [{name: environment, type: choice, options: [staging, production]}]
//! ")?;
//! let step = clarigate::start(Flow::Form(form.into()), "create a deployment".into(), "form-1", 0)?;
//! let step = clarigate::advance(&step.state, Event::message("staging"), 1_000)?;
//! assert_eq!(step.status, Status::Confirming);
//!
//! // A yes counts only after the summary has been delivered.
//! let shown = Event::delivered(&step.effect.as_ref().unwrap().id);
//! let step = clarigate::advance(&step.state, shown, 1_000)?;
//! let step = clarigate::advance(&step.state, Event::message("yes"), 2_000)?;
//! let values = step.outcome.as_ref().and_then(|outcome| outcome.values.as_ref());
//! assert_eq!(values.unwrap()["environment"], "staging");
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! # Read a model's reply
//!
//! [`parse_record`] finds a record that fits your JSON [`Schema`] in what a model really sends,
//! and mends small faults. If it can't, it gives you a prompt that asks the model again.
//! [`prompt_record`] writes the first prompt. [`prompt()`], [`parse_intake`] and the other parse
//! functions do the same for the built-in records.
//!
//! ```
//! use clarigate::{Parsed, Schema};
//!
//! let schema = Schema::from_text("
//! type: object
//! required: [python]
//! properties: {python: {type: string}}
//! ")?;
//! let parsed = clarigate::parse_record(&schema, &"Sure!\nPython: 3.10\n".into())?;
//! assert_eq!(parsed.value().unwrap()["python"], "3.10");
//!
//! let parsed = clarigate::parse_record(&schema, &"I had a look at it.".into())?;
//! assert!(matches!(parsed, Parsed::Failed { retry_prompt, .. } if retry_prompt.contains("python")));
//! # Ok::<(), clarigate::Error>(())
//! ```
//!
//! # Errors
//!
//! Bad text from a person or a model comes back as data, such as a step's [`Disposition`] or
//! [`Parsed::Failed`]. An [`Error`] means that the calling program must change something: its
//! config is invalid, a state is damaged, or its input is past one of the [`limits`].
//!
//! ```
//! use clarigate::{Config, ErrorKind};
//!
//! let error = Config::from_yaml("max_question: 2").unwrap_err();
//! assert_eq!(error.kind(), ErrorKind::InvalidConfig);
//! assert!(error.message().contains("max_question"));
//! ```
//!
//! # Features
//!
//! No feature is on by default.
//!
//! - `schema` derives `schemars::JsonSchema` for the API's data types.
//! - `training` serves Clarigate's own trainer, and is not part of the stable API.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
mod macros;

mod api;
mod artifact;
mod assess;
mod backlog;
mod brief;
mod channel;
mod config;
mod conversation;
mod decode;
mod engine;
mod error;
mod facts;
mod form;
#[doc(hidden)]
pub mod json;
pub mod limits;
mod linear;
mod listen;
mod markdown;
mod parse;
mod project;
mod prompt;
mod question;
mod redact;
mod reply;
mod schema;
mod text;
mod tools;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod types;
mod wrapping;
mod yaml;

pub use api::{
    Clarigate, advance, assess, backlog_item, count_whys, extract_facts, parse_clarified,
    parse_intake, parse_outcome, parse_record, parse_whys, project_files, prompt, prompt_record,
    questions, read_project, redact, refine, retry_prompt, start, starts_form,
};
pub use artifact::{
    AgentAssessment, AgentOutcome, AgentVerdict, AnsweredQuestion, Artifact, Clarified,
    Classification, Complexity, DetectedComponent, InitialQuestion, Intake, Parsed,
    QuestionPriority, RefinedComponent, RemainingQuestion, Reply, Scope, StopReason, Validation,
    Why, Whys,
};
pub use brief::{Brief, Exchange, Fact};
#[doc(hidden)]
pub use channel::github;
pub use channel::{
    AskUserAnnotation, AskUserInput, AskUserOption, AskUserQuestion, ChannelReply, Email, Routing,
    SlackMessage, TelegramButton, TelegramKeyboard, TelegramMessage, render_ask_user_question,
    render_email, render_slack, render_telegram, render_text, route_reply,
};
pub use channel::{CodingAgent, HookEvent, HookSetting, Transcript};
pub use config::{
    AgentHook, AgentProfile, Analyst, ClarifyStage, Config, EscalationMode, OnModelFailure,
    OnTimeout, OnUnjudged, PauseMode, PromptConfig, Stages, Terms,
};
pub use conversation::{
    Action, AuditEntry, Counts, Disposition, Effect, EffectKind, Event, EventKind, Flow, FlowName,
    Opening, Outcome, OutcomeType, Pause, PauseReason, Phase, Situation, State, Status, Step, View,
};
pub use error::{Error, ErrorKind, Result};
pub use facts::Facts;
pub use form::{Form, Slot, SlotType};
pub use parse::to_yaml;
pub use prompt::{Prompt, PromptAnswer, PromptInput};
pub use redact::{Redaction, Secret, SecretKind};
pub use schema::Schema;
pub use text::{Span, SpanUnit};
pub use tools::{ToolCall, ToolDefinition, ToolReply, tool_definitions};
pub use types::{
    Aim, Answer, Answers, Assessment, Basis, Choice, Field, Finding, Gap, IfUsed, Importance, Kind,
    Library, PackQuestion, Priority, Problem, ProblemCode, Project, Question, QuestionPack,
    QuestionType, Remark, ReportPart, Request, Rule, Verdict,
};
