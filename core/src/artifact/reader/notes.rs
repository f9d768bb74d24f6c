//! What typing a record has turned up so far, and where.

use std::fmt;

use serde_json::Value;

use crate::types::{Problem, ProblemCode};

#[derive(Default)]
pub(super) struct Notes {
    pub problems: Vec<Problem>,
    pub repairs: Vec<Problem>,
    pub warnings: Vec<Problem>,
    /// The paths at which the reply breaks off.
    pub cuts: Vec<String>,
    /// Each key that is no field, with its path and its value.
    pub strangers: Vec<(String, String, Value)>,
    /// The paths of texts such as `<name>`. One may be meant, but two are a template.
    pub blanks: Vec<String>,
}

impl Notes {
    pub fn fail<T>(
        &mut self,
        code: ProblemCode,
        path: Path,
        message: impl Into<String>,
    ) -> Option<T> {
        self.problems.push(Problem::new(code, path.to_string(), message));
        None
    }

    pub fn invalid<T>(&mut self, path: Path, must: impl fmt::Display) -> Option<T> {
        self.fail(ProblemCode::Invalid, path, format!("it must {must}"))
    }

    pub fn repair(&mut self, code: ProblemCode, path: Path, message: impl Into<String>) {
        self.repairs.push(Problem::new(code, path.to_string(), message));
    }

    /// Warns of a value that is kept though nothing shows that it is whole.
    pub fn doubt(&mut self, path: Path) {
        let message = "the reply ends with it, so it may be cut off";
        self.warnings.push(Problem::new(ProblemCode::Truncated, path.to_string(), message));
    }

    pub fn cut<T>(&mut self, path: Path) -> Option<T> {
        self.cuts.push(path.to_string());
        None
    }

    pub fn absorb(&mut self, other: Self) {
        self.problems.extend(other.problems);
        self.repairs.extend(other.repairs);
        self.warnings.extend(other.warnings);
        self.cuts.extend(other.cuts);
        self.strangers.extend(other.strangers);
        self.blanks.extend(other.blanks);
    }
}

/// Where a value is. It becomes a string only when there is something to report.
#[derive(Clone, Copy)]
pub(super) enum Path<'p> {
    Root,
    Key(&'p Path<'p>, &'p str),
    Index(&'p Path<'p>, usize),
}

impl fmt::Display for Path<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Root => Ok(()),
            Self::Key(Self::Root, key) => f.write_str(key),
            Self::Key(parent, key) => write!(f, "{parent}.{key}"),
            Self::Index(parent, index) => write!(f, "{parent}[{index}]"),
        }
    }
}
