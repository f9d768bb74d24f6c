//! The fixed sentences that Clarigate says to people. Each message opens with one, which is how
//! a bot that reads its own channel is kept from filing them as requests.

pub(super) const VAGUE: &str = "This request can't be started yet.";
pub(super) const QUESTIONS: &str = "A few things need settling before the work can go on.";
pub(super) const AGAIN: &str = "Thanks. This still needs a concrete answer before work can start.";
pub(super) const REVIEW: &str =
    "The result is ready for review. Resume to hand it over, or cancel.";
pub(super) const MODEL_FAILURE: &str =
    "The model can't be used just now. Retry, or skip to go on without it.";

const ALL: [&str; 5] = [VAGUE, QUESTIONS, AGAIN, REVIEW, MODEL_FAILURE];

/// Whether the text opens with a notice, perhaps behind a sender's name or quoting marks.
pub(super) fn opens(text: &str) -> bool {
    let letters =
        |text: &str| text.chars().filter(|c| c.is_alphanumeric()).take(100).collect::<String>();
    let opening = letters(text);
    ALL.iter().any(|notice| opening.find(&letters(notice)).is_some_and(|at| at <= 24))
}
