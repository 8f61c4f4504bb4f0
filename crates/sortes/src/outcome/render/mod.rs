//! Results in each format. JSON needs no renderer: every result is `Serialize`.

pub mod csv;
pub mod html;
mod map_cell;
mod map_text;
pub mod markdown;
pub mod svg;
mod terrain;
pub mod text;
