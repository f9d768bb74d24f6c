//! What an agent concludes after it has explored the repository: start, or ask first.

mod asked;
mod draft;
mod listed;
mod structured;
mod text;
mod value;
mod verdict_line;

use super::parsed::{Read, Reply};
use crate::reply::answer;
use draft::OutcomeDraft;
pub use value::{AgentAssessment, AgentOutcome, AgentVerdict};

pub(crate) fn read(reply: &Reply) -> Read<AgentOutcome> {
    reply.read_with(|reply| {
        let mut draft = OutcomeDraft::default();
        let text = answer(&reply.reply, &mut draft.notes.repairs).map_err(|it| vec![it])?;
        text::read(reply, &text, &mut draft)?;
        draft.settle()
    })
}
