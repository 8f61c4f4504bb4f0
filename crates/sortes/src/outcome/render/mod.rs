//! Results as people read them.

pub(crate) mod fields;
pub(crate) mod map;
pub(crate) mod map_svg;
pub(crate) mod map_text;
