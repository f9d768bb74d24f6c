//! The 5 Whys: a chain of questions that leads from a request to the need behind it.

mod chain;
mod draft;
mod field;
mod labelled;
mod sections;
mod structured;
mod value;

use super::parsed::{Read, Reply};
use crate::reply::answer;
use draft::WhysDraft;
pub use value::{Why, Whys};

pub(crate) fn read(reply: &Reply) -> Read<Whys> {
    reply.read_with(|reply| {
        let mut draft = WhysDraft::default();
        let text = answer(&reply.reply, &mut draft.notes.repairs).map_err(|it| vec![it])?;
        if structured::is_record(&text) {
            structured::read(reply, &text, &mut draft)?;
        } else {
            labelled::read(&text, reply.stop.is_none(), &mut draft).map_err(|it| vec![it])?;
        }
        draft.settle(reply)
    })
}
