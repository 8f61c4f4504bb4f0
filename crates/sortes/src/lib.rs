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

mod catalog;
mod check;
mod compile;
pub mod definition;
mod diagnostic;
mod draw;
mod eval;
mod load;
mod odds;
mod optimise;
mod outcome;
mod program;
#[doc(hidden)]
pub mod sorting;
pub mod storage;
mod syntax;
#[doc(hidden)]
pub mod text;
mod value;

pub use catalog::TableRows;
pub use catalog::{
    Catalog, Definition, Extract, Item, ItemKind, ItemReport, Match, Reach, StateReport, Target,
};
pub use definition::Lookup;
pub use definition::document::read_document;
pub use definition::schema::schema;
pub use diagnostic::{
    Code, Diagnostic, Error, Limits, Problem, RelatedPlace, Severity, Source, Span, nearest,
};
#[cfg(feature = "fresh-seed")]
pub use draw::fresh_seed;
pub use draw::{Batch, Draft, Draw, Form, GridLayout, Making, MapGrid, Part};
#[doc(hidden)]
pub use load::IndexStore;
pub use load::builtin::{self, Locale};
#[cfg(feature = "files")]
pub use load::{Archive, FoundFile, Unpacked};
pub use load::{CatalogBuilder, Reader};
pub use odds::{Odds, OddsOptions, OddsReport, Possibility, PossibilityReport};
pub use outcome::{
    AdventureList, Corridor, Door, DrawReport, Drawn, Fields, FloorPlan, Graph, GraphNode, Grid, HexCell,
    Outcome, OutcomeKind, Rolled, RolledDice, RolledDie, RolledEntry, RolledMap, RolledTable, Room,
    SquareCell, Step, StepKind, Summary, render,
};
#[doc(hidden)]
pub use program::names::{Resolved, Resolver};
pub use sortes_dice::{self as dice, Dice, Fraction};
pub use sortes_grammar::{self as grammar, Grammar};
#[doc(hidden)]
pub use syntax::data::is_fenced_data;
pub use syntax::data::{Node, read_data, read_data_with_repeats, read_json};
pub use syntax::input::{Encoding, Input, Neighbours};
pub use text::{folded, printable};
