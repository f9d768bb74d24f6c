//! A model's raw text to trees, with the repairs made.

mod problem;
mod reasoning;

pub use problem::{Problem, ProblemCode};
pub(crate) use reasoning::without_reasoning;
