//! Tests of the routes, with no socket.

mod campaigns;
mod description;
mod edit;
mod errors;
mod files;
mod play;
mod start;
mod support;
mod typescript;
mod wordings;
