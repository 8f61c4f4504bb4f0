//! Cells between commas, semicolons, tabs or bars.

mod read;
pub(crate) mod write;

pub(crate) use read::{Claim, delimiter, read};
pub(crate) use write::write;
