//! The engine, through the library's public API: templates, draws, links, seeds and limits.

mod cases;
mod corpus;
mod decks;
mod depth;
mod fairness;
mod generated;
mod limits;
mod links;
mod lookup;
mod maps;
mod optimiser;
mod problems;
mod secrets;
mod seeds;
mod support;
