//! Finished values as text for people and agents.

mod backlog;
mod brief;
mod markdown;

pub(crate) use backlog::{backlog_item, is_own_text};
pub(crate) use brief::{brief, description};
