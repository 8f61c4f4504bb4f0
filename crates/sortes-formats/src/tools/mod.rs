//! The files of other tools: a folder a tool, with its reader and its writer.

pub(crate) mod archive;
pub(crate) mod datasworn;
pub(crate) mod foundry;
pub(crate) mod inspiration_pad;
pub(crate) mod mythic;
pub(crate) mod roll20;
