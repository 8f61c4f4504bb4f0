//! A compiled set of lists, tables and generators.

mod build;
mod controls;
mod extract;
mod find;
mod item;
mod links;
mod reached;
mod redact;
mod search;
mod table_rows;
mod target;

use std::fmt;

use sortes_dice::Dice;

pub use controls::StateReport;
pub use extract::Extract;
pub use item::{Definition, Item, ItemKind, ItemReport};
pub use links::Reach;
pub use search::Match;
pub use table_rows::TableRows;
pub use target::Target;

use crate::compile::{Compiled, LoadedDocument};
use crate::definition::Document;
use crate::diagnostic::{Code, Diagnostic, Error};
use crate::program::dice::{dice_problem, parse_dice};
use crate::program::names::Resolution;
use crate::program::names::outline::Namespace;
use crate::program::{Id, Program};
use crate::sorting::SharedSort;
use target::Among;

/// Lists, tables and generators, compiled and ready to draw from any number of threads.
///
/// ```
/// use sortes::{Catalog, Draw};
///
/// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
/// let draw = Draw::new().seed("table 7").count(3);
/// assert_eq!(catalog.draw("drink", &draw)?, catalog.draw("drink", &draw)?);
/// # Ok::<(), sortes::Error>(())
/// ```
pub struct Catalog {
    pub(crate) program: Program,
    pub(crate) documents: Vec<LoadedDocument>,
    diagnostics: Vec<Diagnostic>,
    /// Warnings of the compiler that only a check reports.
    pub(crate) check_diagnostics: Vec<Diagnostic>,
}

/// A target, found.
#[derive(Clone)]
pub(crate) enum Found {
    Definition(Id),
    /// The dice as they were written, and parsed.
    Dice(String, Dice),
    /// The name of a list that the draw brings.
    AdventureList(String),
    /// The name of the whole, and its parts.
    Together(String, Vec<Found>),
}

impl Found {
    pub fn name<'a>(&'a self, program: &'a Program) -> &'a str {
        match self {
            Self::Definition(id) => &program.header(*id).name,
            Self::Dice(text, _) | Self::AdventureList(text) | Self::Together(text, _) => text,
        }
    }
}

impl Catalog {
    pub(crate) fn new(compiled: Compiled) -> Self {
        let Compiled { program, documents, diagnostics, check_diagnostics, .. } = compiled;
        Self { program, documents, diagnostics, check_diagnostics }
    }

    /// The warnings and notes of loading it: files left out, guesses made, things that could not be carried over.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// The documents that it was compiled from.
    pub fn documents(&self) -> impl Iterator<Item = &Document> {
        self.documents.iter().map(|loaded| &loaded.document)
    }

    /// Its lists, tables and generators, file by file in the order written.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let mut items: Vec<Item<'_>> = self.program.ids().map(|id| Item::new(self, id)).collect();
        items.shared_sort_by_key(|item| (item.header().document_id, item.span()));
        items.into_iter()
    }

    /// One list, table or generator.
    pub fn item(&self, target: impl Into<Target>) -> Result<Item<'_>, Error> {
        match self.resolve(&target.into())? {
            Found::Definition(id) => Ok(Item::new(self, id)),
            Found::AdventureList(name) => {
                let problem = Diagnostic::error(Code::NotATable, format!("{name} is a list of the journal"));
                Err(problem.with_hint("roll it, or see its entries with `sortes journal show`").into())
            }
            Found::Together(name, _) => {
                Err(Diagnostic::error(Code::NotATable, format!("{name} are several targets"))
                    .with_hint("name one of them")
                    .into())
            }
            Found::Dice(text, _) => Err(Diagnostic::error(
                Code::NotATable,
                format!("{text} is dice, not a list, table or generator"),
            )
            .with_hint("roll them, or ask for their odds")
            .into()),
        }
    }

    pub(crate) fn resolve(&self, target: &Target) -> Result<Found, Diagnostic> {
        let name = target.name();
        let stored =
            |namespaces: &[Namespace]| self.settled(name, self.program.names.stored_name(name, namespaces));
        let found = match target.among {
            Among::Dice => return self.dice(name).map_err(|error| dice_problem(&error)),
            Among::AdventureLists => return Ok(Found::AdventureList(name.to_owned())),
            Among::Together => return self.resolve_parts(target),
            Among::Lists => stored(&[Namespace::Lists])?,
            Among::Generators => stored(&[Namespace::Generators])?,
            Among::Anything => {
                if let Some(id) = self.settled(name, self.program.names.full_name(name))? {
                    return Ok(Found::Definition(id));
                }
                return self.dice(name).or_else(|not_dice| {
                    let found = stored(&[Namespace::Generators, Namespace::Lists])?;
                    found.map(Found::Definition).ok_or_else(|| self.neither(name, &not_dice))
                });
            }
        };
        found.map(Found::Definition).ok_or_else(|| self.unknown(name))
    }

    fn resolve_parts(&self, target: &Target) -> Result<Found, Diagnostic> {
        if !(1..=Target::MOST_PARTS).contains(&target.parts.len()) {
            let message = format!("from 1 to {} targets are rolled together", Target::MOST_PARTS);
            return Err(Diagnostic::error(Code::Limit, message).with_hint("a generator may have more fields"));
        }
        let parts = target.parts.iter().map(|part| self.resolve(part)).collect::<Result<_, _>>()?;
        Ok(Found::Together(target.name().to_owned(), parts))
    }

    /// What a target means, or the error of its conflict.
    fn settled(&self, text: &str, resolution: Resolution) -> Result<Option<Id>, Diagnostic> {
        resolution.map_err(|conflict| self.program.names.conflict_error(text, &conflict))
    }

    fn dice(&self, text: &str) -> Result<Found, sortes_dice::Error> {
        parse_dice(text, &self.program.limits).map(|dice| Found::Dice(text.trim().to_owned(), dice))
    }

    /// Gives a problem that has no place the place of the definition that it came up in.
    pub(crate) fn placed(&self, problem: Diagnostic, target: &Found) -> Diagnostic {
        let is_of_input = matches!(problem.code(), Code::BadRoll | Code::EmptyDeck);
        match target {
            Found::Definition(id) if problem.file().is_none() && !is_of_input => {
                let item = Item::new(self, *id);
                problem.at(&item.document().source, item.span())
            }
            _ => problem,
        }
    }
}

impl fmt::Debug for Catalog {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_list().entries(self.items()).finish()
    }
}
