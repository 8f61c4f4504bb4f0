//! Random tables and generators for tabletop games: roll them, follow their links, tell their exact odds.
//!
//! Files are read into [definitions](definition) and compiled once into a [`Catalog`]. A [`Draw`] then asks it for
//! results, and the same seed and files give the same results everywhere.
//!
//! ```
//! use sortes::{Catalog, Draw, Locale};
//!
//! let catalog = Catalog::builder().builtin(Locale::FR).build()?;
//! let drawn = catalog.draw("table.encounter", &Draw::new().seed("table 7").state("terrain", "swamp"))?;
//! println!("{drawn}");
//! # Ok::<(), sortes::Error>(())
//! ```

pub mod builtin;
mod catalog;
mod check;
mod compile;
mod data;
pub mod definition;
mod diagnostic;
mod document;
mod draw;
mod eval;
mod input;
mod limits;
mod load;
mod odds;
mod program;
mod render;
mod schema;
mod source;
mod template;

pub use builtin::Locale;
pub use catalog::{Catalog, Definition, Item, ItemKind, Match, Target, folded};
pub use data::{Node, read_data, read_data_with_repeats, read_json};
pub use diagnostic::{Code, Diagnostic, Error, Severity, nearest, printable};
pub use document::read_document;
#[cfg(feature = "fresh-seed")]
pub use draw::fresh_seed;
pub use draw::{AdventureList, Batch, Draw, Drawn, Outcome, OutcomeKind, Step, StepKind, Summary};
pub use input::{Input, Reader};
pub use limits::Limits;
pub use load::CatalogBuilder;
pub use odds::{Odds, OddsOptions, Possibility};
pub use render::map_svg::map_svg;
pub use schema::schema;
pub use sortes_dice::{self as dice, Dice, Fraction};
pub use sortes_grammar::{self as grammar, Grammar};
pub use source::{Source, Span};
