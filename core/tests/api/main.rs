//! Quick tests of the public API. They share a program, since each one takes time to link.

mod analyses;
mod assumptions;
mod decoding;
mod limits;
mod listening;
mod project;
mod prompts;
mod records;
