//! Tables that people type or paste: text, CSV, Markdown, web pages, workbooks, and home-made JSON.
//!
//! Each format cuts its file into `cell`s. `rolls` reads ranges and dice. `text` finds the tables among lines, `grid`
//! among rows of cells, and `page` among headings and paragraphs. `draft` names them. `sniff_text` chooses the reader.

mod cell;
pub(crate) mod csv;
pub(crate) mod draft;
mod grid;
pub(crate) mod loose_data;
pub(crate) mod markdown;
mod markup;
mod page;
mod pasted;
pub(crate) mod rolls;
pub(crate) mod sniff_text;
mod text;
mod unread_markup;
pub(crate) mod workbook;
