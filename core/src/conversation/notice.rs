//! The fixed sentences that Clarigate says to people. Each message opens with one, so that
//! `echo.rs` can recognise it.

pub(super) const VAGUE: &str = "This request can't be started yet.";
pub(super) const QUESTIONS: &str = "A few things need settling before the work can go on.";
pub(super) const AGAIN: &str = "Thanks. This still needs a concrete answer before work can start.";
pub(super) const REVIEW: &str =
    "The result is ready for review. Resume to hand it over, or cancel.";
pub(super) const MODEL_FAILURE: &str =
    "The model can't be used just now. Retry, or skip to go on without it.";

pub(super) const ALL: [&str; 5] = [VAGUE, QUESTIONS, AGAIN, REVIEW, MODEL_FAILURE];
