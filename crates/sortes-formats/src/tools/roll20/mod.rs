//! The rollable tables of Roll20.

mod read;
mod write;

pub(crate) use read::{read, recognises};
pub(crate) use write::write;
