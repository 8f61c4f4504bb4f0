//! Tables that people type or paste: text, CSV, Markdown and workbooks.
//!
//! Each format cuts its file into `cell`s. `rolls` reads ranges and dice, `grid` finds the tables among rows of cells,
//! and `draft` names them. `sniff_text` chooses among the formats that are plain text.

mod cell;
pub(crate) mod csv;
pub(crate) mod draft;
mod grid;
pub(crate) mod markdown;
mod pasted;
pub(crate) mod rolls;
pub(crate) mod sniff_text;
mod text;
pub(crate) mod workbook;
