//! One list, table or generator of a catalog.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes_dice::Fraction;

use super::{Catalog, Target};
use crate::definition::{Document, Generator, List, Table};
use crate::diagnostic::{Error, Span};
use crate::program::code::Use;
use crate::program::dice::dice_problem;
use crate::program::rows::Rows;
use crate::program::totals::Totals;
use crate::program::{self, Header, Id};

/// A list, table or generator of a catalog.
///
/// ```
/// let yaml = "table: mood\ndice: 2d6\nentries: {2-5: Sour, 6-8: Flat, 9-12: Warm}";
/// let catalog = sortes::Catalog::builder().text("mood.yaml", yaml).build()?;
/// let mood = catalog.item("mood")?;
/// assert_eq!((mood.entry_count(), mood.dice().as_deref()), (Some(3), Some("2d6")));
/// assert_eq!(mood.entry_chances()?[1].to_string(), "4/9");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Item<'c> {
    pub(super) catalog: &'c Catalog,
    pub(crate) id: Id,
}

/// An item as JSON gives it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ItemReport {
    /// Its full name.
    pub name: String,
    /// Its title.
    pub title: Option<String>,
    /// What it is.
    pub kind: ItemKind,
    /// How many entries a list or table has.
    pub entries: Option<usize>,
    /// The dice that a table is rolled on.
    pub dice: Option<String>,
    /// The name of its file.
    pub file: String,
    /// Its description.
    pub description: Option<String>,
    /// Whether it comes with Sortes.
    pub builtin: bool,
}

/// What an item is. `Display` prints `list`, `table` or `generator`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum ItemKind {
    /// A list.
    List,
    /// A roll table.
    Table,
    /// A generator.
    Generator,
}

/// What the file of an [`Item`] says of it.
///
/// ```
/// let catalog = sortes::Catalog::builder().text("inn.yaml", "lists: {drink: [ale]}").build()?;
/// assert!(matches!(catalog.item("drink")?.definition(), sortes::Definition::List(list) if list.entries.len() == 1));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Definition<'c> {
    /// A list.
    List(&'c List),
    /// A roll table.
    Table(&'c Table),
    /// A generator.
    Generator(&'c Generator),
}

impl<'c> Item<'c> {
    pub(crate) fn new(catalog: &'c Catalog, id: Id) -> Self {
        Self { catalog, id }
    }

    pub(crate) fn header(&self) -> &'c Header {
        self.catalog.program.header(self.id)
    }

    fn list(&self) -> Option<&'c program::list::List> {
        if let Id::List(index) = self.id { Some(&self.catalog.program.lists[index]) } else { None }
    }

    /// Where its name is written.
    pub(crate) fn span(&self) -> Option<Span> {
        match self.definition() {
            Definition::List(list) => list.name.span,
            Definition::Table(table) => table.name.span,
            Definition::Generator(generator) => generator.name.span,
        }
    }

    /// The other definitions that it names.
    pub(crate) fn leads_to(&self) -> impl Iterator<Item = Id> + use<> {
        let own = self.id;
        self.catalog.program.uses(own).into_iter().filter_map(Use::definition).filter(move |&id| id != own)
    }

    /// Its full name, with that of its pack in front.
    pub fn name(&self) -> &'c str {
        &self.header().name
    }

    /// Its title, translated where the catalog has a language.
    pub fn title(&self) -> Option<&'c str> {
        self.header().title.as_deref()
    }

    /// Its description, translated where the catalog has a language.
    pub fn description(&self) -> Option<&'c str> {
        self.header().description.as_deref()
    }

    /// What it is.
    pub fn kind(&self) -> ItemKind {
        match self.list() {
            None => ItemKind::Generator,
            Some(list) if list.table.is_some() => ItemKind::Table,
            Some(_) => ItemKind::List,
        }
    }

    /// The target that draws it.
    pub fn target(&self) -> Target {
        let name = self.catalog.program.names.unique_name(self.id, self.header().document_id);
        if self.list().is_some() { Target::list(name) } else { Target::generator(name) }
    }

    /// How many entries a list or table has.
    pub fn entry_count(&self) -> Option<usize> {
        self.list().map(|list| list.entries.len())
    }

    /// The dice that a table is rolled on.
    pub fn dice(&self) -> Option<String> {
        Some(self.list()?.table.as_ref()?.rows.label.clone())
    }

    /// The name of its file.
    pub fn file(&self) -> &'c str {
        self.document().source.name()
    }

    /// Whether it comes with Sortes.
    pub fn is_builtin(&self) -> bool {
        self.catalog.documents[self.header().document_id].outline.is_builtin()
    }

    /// The document that defines it.
    pub fn document(&self) -> &'c Document {
        &self.catalog.documents[self.header().document_id].document
    }

    /// What that document says of it.
    pub fn definition(&self) -> Definition<'c> {
        let document = self.document();
        let position = self.header().position;
        match self.kind() {
            ItemKind::List => Definition::List(&document.lists[position]),
            ItemKind::Table => Definition::Table(&document.tables[position]),
            ItemKind::Generator => Definition::Generator(&document.generators[position]),
        }
    }

    /// The variables that it uses and does not define, which a draw gives by pins.
    pub fn parameters(&self) -> Vec<&'c str> {
        let frame = self.catalog.program.frame(self.id);
        frame.into_iter().flat_map(|frame| frame.required_parameters()).map(|(name, _)| name).collect()
    }

    /// For each entry of a list or table, in the order written, the exact chance that one roll gives it.
    pub fn entry_chances(&self) -> Result<Vec<Fraction>, Error> {
        let Some(list) = self.list() else { return Ok(Vec::new()) };
        Ok(match &list.table {
            Some(table) => table_chances(&table.rows)?,
            None => (0..list.entries.len())
                .map(|at| Fraction::ratio(list.weight_of(at), list.all.weights.total()))
                .collect(),
        })
    }

    /// What a listing tells of it.
    pub fn report(&self) -> ItemReport {
        ItemReport {
            name: self.name().to_owned(),
            title: self.title().map(str::to_owned),
            kind: self.kind(),
            entries: self.entry_count(),
            dice: self.dice(),
            file: self.file().to_owned(),
            description: self.description().map(str::to_owned),
            builtin: self.is_builtin(),
        }
    }

    /// Its [report](Self::report) as JSON.
    pub fn to_json(&self) -> serde_json::Value {
        serde_json::json!(self.report())
    }
}

pub(super) fn table_chances(rows: &Rows) -> Result<Vec<Fraction>, Error> {
    let odds = Totals::of(&rows.dice).map_err(|error| dice_problem(&error))?;
    let all: Fraction = rows.rows.iter().map(|row| odds.between(row.low, row.high)).sum();
    let chance = |ranges: &crate::definition::Ranges| {
        let chance: Fraction = ranges.iter().map(|run| odds.between(*run.start(), *run.end())).sum();
        if all.is_zero() { chance } else { &chance / &all }
    };
    Ok(rows.ranges.iter().map(chance).collect())
}

impl fmt::Debug for Item<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} {}", self.kind(), self.name())
    }
}
