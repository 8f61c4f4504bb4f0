//! The table files of Mythic GME Digital.

mod read;
mod write;

pub(crate) use read::{read, recognises};
pub(crate) use write::{write, write_csv};
