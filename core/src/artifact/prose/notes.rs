//! The repairs and warnings of an artifact that is read piece by piece, each listed once.

use crate::types::{Problem, ProblemCode};

/// More notes than this tell nothing new, and each one is compared with all before it.
const MOST: usize = 100;

#[derive(Default)]
pub struct Notes {
    pub repairs: Vec<Problem>,
    pub warnings: Vec<Problem>,
}

impl Notes {
    pub fn repair(&mut self, code: ProblemCode, path: impl ToString, message: &str) {
        add(&mut self.repairs, Problem::new(code, path.to_string(), message));
    }

    /// A value that is dropped is both a repair and a reason for doubt.
    pub fn lose(&mut self, code: ProblemCode, path: impl ToString, message: &str) {
        let problem = Problem::new(code, path.to_string(), message);
        self.extend(vec![problem.clone()], vec![problem]);
    }

    pub fn extend(&mut self, repairs: Vec<Problem>, warnings: Vec<Problem>) {
        repairs.into_iter().for_each(|it| add(&mut self.repairs, it));
        warnings.into_iter().for_each(|it| add(&mut self.warnings, it));
    }
}

/// The items of a list count as one place, so that a long one can't swell the result.
fn add(problems: &mut Vec<Problem>, new: Problem) {
    let is_same = |it: &Problem| {
        it.message == new.message && it.path.split('[').next() == new.path.split('[').next()
    };
    if problems.len() < MOST && !problems.iter().any(is_same) {
        problems.push(new);
    }
}
