//! What the parsers forgive, and why they give up.

use crate::types::{Problem, ProblemCode};

pub(super) const WRONG_COMMA: &str = "a comma is missing or is one too many";

#[derive(Clone, Copy)]
pub(super) enum Failure {
    Malformed,
    /// It is YAML, but not of the kind that JSON can hold.
    NotData,
    TooDeep,
    TooRepetitive,
}

/// The kinds of fault that were mended, each listed once.
#[derive(Debug, Default, Clone)]
pub(crate) struct Repairs(pub(super) Vec<(ProblemCode, &'static str)>);

impl Repairs {
    pub fn add(&mut self, code: ProblemCode, message: &'static str) {
        if !self.0.contains(&(code, message)) {
            self.0.push((code, message));
        }
    }

    pub(super) fn extend(&mut self, other: Self) {
        other.0.into_iter().for_each(|(code, message)| self.add(code, message));
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem> {
        self.0.iter().map(|&(code, message)| Problem::new(code, "", message))
    }
}
