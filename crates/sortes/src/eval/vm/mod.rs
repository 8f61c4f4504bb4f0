//! Runs instructions: the stack, variables, calls and the trace.

pub(crate) mod access;
pub(crate) mod cache;
pub(crate) mod calls;
pub(crate) mod generate;
mod lazy;
mod phrases;
pub(crate) mod repeats;
pub(crate) mod run;
mod shortcuts;
pub(crate) mod slots;
pub(crate) mod trace;
