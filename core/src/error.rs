//! The one error type. It reports misuse by the host; bad text from a person or a model is data.

/// A result with Clarigate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

names! {
    /// The cause of an error. Unlike the message, it is stable between releases.
    pub enum ErrorKind {
        /// An unknown option, or a value of the wrong type.
        InvalidArgument = "invalid_argument",
        /// A config that can't be used.
        InvalidConfig = "invalid_config",
        /// A damaged conversation state.
        InvalidState = "invalid_state",
        /// A state that a newer release saved.
        UnsupportedVersion = "unsupported_version",
        /// Text that is not valid Unicode.
        InvalidText = "invalid_text",
        /// Input past one of the limits.
        TooLarge = "too_large",
        /// An id that no stored conversation has.
        NotFound = "not_found",
    }
}

/// A mistake by the calling program, such as an invalid config or a damaged state.
///
/// Bad text from a person or a model is never an error: it comes back as data. Match on
/// [`kind`](Self::kind), since the message may change between releases.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, serde::Serialize)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    /// Makes an error, so that a program can report faults in its own input in the same form.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self { kind, message: message.into() }
    }

    /// The cause, which is stable between releases.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What went wrong, for a person to read.
    pub fn message(&self) -> &str {
        &self.message
    }
}
