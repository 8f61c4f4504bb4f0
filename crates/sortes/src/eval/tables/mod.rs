//! Draws from lists and tables: picks, rows, links, decks, invented words and maps.

pub(crate) mod dealing;
pub(crate) mod decks;
pub(crate) mod deep_odds;
mod destinations;
mod floor_plan;
pub(crate) mod links;
pub(crate) mod map;
mod markov;
pub(crate) mod pick;
mod rooms;
pub(crate) mod rows;
