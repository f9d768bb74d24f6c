//! One file a subcommand.

pub mod answer;
pub mod ask;
mod backlog;
pub mod check;
pub mod form;
pub mod github;
pub mod hook;
pub mod init;
pub mod list;
pub mod mcp;
pub mod parse;
pub mod project;
pub mod prompt;
pub mod resume;
pub mod whys;
