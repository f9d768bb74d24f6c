//! Finished values as text for people and agents.

mod brief;
mod markdown;

pub(crate) use brief::{brief, description};
