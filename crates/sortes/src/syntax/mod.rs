//! From bytes to trees: decoded text, YAML and JSON, and templates.

pub(crate) mod data;
pub(crate) mod input;
pub(crate) mod template;
