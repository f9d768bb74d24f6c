//! The ways to reach a person who is not at the terminal.

pub mod file;
mod webhook;

pub use webhook::Webhook;
