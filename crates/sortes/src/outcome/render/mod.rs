//! Results in each format. JSON needs no renderer: every result is `Serialize`.

pub mod csv;
mod map_cell;
mod map_text;
pub mod markdown;
pub mod svg;
pub mod text;
