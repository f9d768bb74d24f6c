//! How a run ends: its exit code, and the error that says why.

use std::fmt::{self, Display};
use std::io;

use serde::Serialize;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// No exit code is 2: from a Claude Code hook, that would block the person's prompt.
#[derive(Clone, Copy)]
pub enum Exit {
    Success = 0,
    Failure = 1,
    Waiting = 3,
    Stopped = 4,
    Usage = 64,
    Interrupted = 130,
}

/// `kind` is one of the core's kinds, or one that only a host meets, such as `io`.
#[derive(Debug, Serialize)]
pub struct Error {
    kind: String,
    message: String,
}

impl Error {
    const CLOSED_OUTPUT: &str = "closed_output";
    const IO: &str = "io";

    pub fn new(kind: &str, message: impl Display) -> Self {
        Self { kind: kind.to_owned(), message: message.to_string() }
    }

    pub fn output(error: io::Error) -> Self {
        let closed = error.kind() == io::ErrorKind::BrokenPipe;
        Self::new(if closed { Self::CLOSED_OUTPUT } else { Self::IO }, error).at("standard output")
    }

    /// Names the file or line that the error is about.
    pub fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub fn is_closed_output(&self) -> bool {
        self.kind == Self::CLOSED_OUTPUT
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::new(Self::IO, error)
    }
}

impl From<clarigate::Error> for Error {
    fn from(error: clarigate::Error) -> Self {
        Self::new(error.kind().as_str(), error.message())
    }
}
