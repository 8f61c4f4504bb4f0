//! What readers and writers of every kind share. It imports nothing else of this crate.

pub(crate) mod dice_notation;
pub(crate) mod format;
pub(crate) mod grouped;
pub(crate) mod html;
pub(crate) mod import;
pub(crate) mod limits;
pub(crate) mod reading;
pub(crate) mod tags;
pub(crate) mod text;
pub(crate) mod write;
