//! Gaps become questions, and an interview keeps what people said to them.

mod agenda;
mod bank;
mod hearing;
mod interview;
mod submission;

pub(crate) use agenda::Showing;
pub(crate) use bank::{Bank, check as check_config};
pub(crate) use hearing::{Heard, Sender};
pub(crate) use interview::{Entry, Interview, Silence, Standing};
pub(crate) use submission::Submission;
