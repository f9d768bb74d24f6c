//! What a model is asked to write: the types, and the rules for reading each from a reply.

mod choices;
pub(crate) mod clarified;
pub(crate) mod draft;
pub(crate) mod intake;
pub(crate) mod outcome;
mod parsed;
mod prose;
pub(crate) mod questions;
pub(crate) mod reader;
pub(crate) mod whys;

pub use clarified::{AnsweredQuestion, Clarified, RefinedComponent, RemainingQuestion};
pub use intake::{Complexity, DetectedComponent, InitialQuestion, Intake, QuestionPriority, Scope};
pub use outcome::{AgentAssessment, AgentOutcome, AgentVerdict};
pub use parsed::{Artifact, Classification, Parsed, Reply, StopReason, Validation};
pub(crate) use parsed::{Found, Read};
pub use whys::{Why, Whys};
