//! One file a subcommand.

pub mod answer;
pub mod ask;
pub mod check;
pub mod form;
pub mod hook;
pub mod list;
pub mod parse;
pub mod prompt;
pub mod resume;
pub mod whys;
