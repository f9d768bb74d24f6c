//! GitHub's side of `clarigate github`: its REST API, and what a workflow gives a step and takes back.

pub mod api;
mod retry;
pub mod workflow;
