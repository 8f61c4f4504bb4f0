//! What readers and writers of every kind share. It imports nothing else of this crate.

pub(crate) mod accounting;
pub(crate) mod dice_notation;
pub(crate) mod explain;
pub(crate) mod format;
pub(crate) mod grouped;
pub(crate) mod html;
pub(crate) mod import;
pub(crate) mod layout;
pub(crate) mod limits;
pub(crate) mod reading;
pub(crate) mod tags;
pub(crate) mod text;
pub(crate) mod write;
