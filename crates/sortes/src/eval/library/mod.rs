//! The filters and functions that templates can call.

pub(crate) mod filters;
mod functions;
