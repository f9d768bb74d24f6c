//! Clarigate stands between a person's request and the coding agent that will act on it.
//!
//! The crate is pure: it reads no clock, file or network. The host passes in the time, carries out
//! the one [`Effect`] of each [`Step`], and stores the [`State`] between calls.
//!
//! ```
//! use clarigate::{Event, Flow, Status};
//!
//! assert!(clarigate::assess(&"make it faster".into())?.is_vague);
//!
//! let step = clarigate::start(Flow::Clarify, "make it faster".into(), "task-1", 0)?;
//! assert_eq!(step.status, Status::Asking);
//!
//! let answer = Event::message("GET /api/orders must answer in under 200ms");
//! let step = clarigate::advance(&step.state, answer, 60_000)?;
//! assert!(step.outcome.as_ref().is_some_and(|outcome| outcome.proceed));
//! # Ok::<(), clarigate::Error>(())
//! ```

#![forbid(unsafe_code)]
#![warn(missing_docs)]

#[macro_use]
mod macros;

mod agent;
mod artifact;
mod assess;
mod brief;
mod channel;
mod config;
mod conversation;
mod decode;
mod error;
mod facts;
mod form;
mod handle;
pub mod json;
pub mod limits;
mod parse;
mod prompt;
mod question;
mod redact;
mod render;
mod reply;
mod request;
mod text;
#[cfg(feature = "training")]
#[doc(hidden)]
pub mod training;
mod yaml;

pub use agent::{AgentHook, AgentProfile};
pub use artifact::*;
pub use assess::{Assessment, Field, Finding, Gap, Kind, Priority, Rule};
pub use brief::{Brief, Exchange, Fact};
pub use channel::*;
pub use config::*;
pub use conversation::*;
pub use error::{Error, ErrorKind, Result};
pub use facts::Facts;
pub use form::{Form, Slot, SlotType};
pub use handle::*;
pub use parse::to_yaml;
pub use prompt::{Prompt, PromptAnswer, PromptConfig, PromptInput};
pub use question::{
    Aim, Answer, Answers, Basis, Choice, Importance, PackQuestion, Question, QuestionPack,
    QuestionType, Remark,
};
pub use redact::{Redaction, Secret, SecretKind};
pub use reply::{Problem, ProblemCode};
pub use request::Request;
pub use text::{Span, SpanUnit};
