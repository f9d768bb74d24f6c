//! What must hold for any input. The crate in `fuzz/` compiles this folder too.

mod cases;
mod forms;
mod hooks;
mod messages;
mod mutate;
mod projects;
mod records;
mod replies;
mod requests;
mod states;

use fastrand::Rng;

pub struct Target {
    pub name: &'static str,
    /// Panics if a property is broken.
    pub check: fn(&str),
    pub seeds: fn() -> Vec<String>,
}

pub const REPLY: Target =
    Target { name: "reply", check: replies::check_records, seeds: replies::records };
pub const WHYS: Target =
    Target { name: "whys", check: replies::check_analysis, seeds: replies::analyses };
pub const ASSESS: Target =
    Target { name: "assess", check: requests::check, seeds: requests::seeds };
pub const FORM: Target = Target { name: "form", check: forms::check, seeds: forms::seeds };
pub const STATE: Target = Target { name: "state", check: states::check, seeds: states::seeds };
pub const RECORD: Target = Target { name: "record", check: records::check, seeds: records::seeds };
pub const PROJECT: Target =
    Target { name: "project", check: projects::check, seeds: projects::seeds };
pub const MESSAGE: Target =
    Target { name: "message", check: messages::check, seeds: messages::seeds };
pub const HOOK: Target = Target { name: "hook", check: hooks::check, seeds: hooks::seeds };

/// Stands between the parts of one input, such as the messages of a chat.
const SEPARATOR: &str = "\u{1e}";

impl Target {
    /// The input with parts of the seeds worked into it.
    pub fn mutate(&self, input: &str, seeds: &[String], rng: &mut Rng) -> String {
        // A state that is changed as text is seldom still JSON.
        let step = if self.name == STATE.name { mutate::graft } else { mutate::splice };
        (0..rng.usize(1..4)).fold(input.to_owned(), |input, _| {
            step(&input, rng.choice(seeds).unwrap(), rng).unwrap_or(input)
        })
    }
}
