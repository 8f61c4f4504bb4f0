//! The engine, through the library's public API: templates, draws, links, seeds and limits.

mod cases;
mod corpus;
mod decks;
mod depth;
mod fairness;
mod limits;
mod links;
mod lookup;
mod maps;
mod problems;
mod secrets;
mod seeds;
mod support;
