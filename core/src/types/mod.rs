//! The plain data that several modules share.

mod answer;
mod assessment;
mod pack;
mod problem;
mod project;
mod question;
mod request;

pub(crate) use answer::size_of_answers;
pub use answer::{Answer, Answers, Basis, Remark};
pub use assessment::{Assessment, Field, Finding, Gap, Kind, Priority, ReportPart, Rule, Verdict};
pub use pack::{Aim, IfUsed, PackQuestion, QuestionPack};
pub use problem::{Problem, ProblemCode};
pub use project::{Library, Project};
pub use question::{Choice, Importance, Question, QuestionType};
pub use request::Request;
