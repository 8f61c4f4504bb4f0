//! Writes a table for another tool, with the tables that it needs.

use std::collections::{BTreeMap, HashSet};

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Link, Piece};
use sortes::{Definition, Error, Item};
use sortes_formats::Conversion;

use crate::answers::{ExportedFile, ExportedFiles, problems};
use crate::{Editor, scope_of};

/// What to export, and how.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Export {
    name: String,
    #[serde(default)]
    is_generator: bool,
    /// `sortes`, `mythic`, `foundry`, `roll20`, `csv` or `markdown`.
    format: String,
    #[serde(default)]
    with: ExportReach,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum ExportReach {
    Nothing,
    /// The tables that it leads to.
    #[default]
    Linked,
    /// Those, and the rest of its file.
    File,
}

impl Editor<'_> {
    /// The files of an export, each with its name and text, and what they could not hold. Nothing is written.
    pub fn export(&self, export: &Export) -> Result<ExportedFiles, Error> {
        let first = self.item(&export.name, export.is_generator)?;
        let mut by_file: BTreeMap<&str, Vec<Item<'_>>> = BTreeMap::new();
        self.catalog().items().for_each(|item| by_file.entry(item.file()).or_default().push(item));
        let (mut items, mut seen, mut next) = (vec![first], HashSet::from([(first.name(), first.kind())]), 0);
        while let Some(&item) = items.get(next).filter(|_| export.with != ExportReach::Nothing) {
            let (linked, has_code) = needs_of(item);
            // Code can name anything, and most often names what is beside it.
            let is_whole = has_code || (next == 0 && export.with == ExportReach::File);
            let neighbours =
                if is_whole { by_file.remove(item.file()).unwrap_or_default() } else { Vec::new() };
            items.extend(
                linked
                    .into_iter()
                    .chain(neighbours)
                    .filter(|other| seen.insert((other.name(), other.kind()))),
            );
            next += 1;
        }
        let stem = sortes::definition::name_from(first.name());
        let converted =
            Conversion::new(export.format.parse()?).file_stem(stem).write(&documents_of(&items))?;
        let files = converted.files().iter();
        let files =
            files.map(|file| ExportedFile { name: file.name().to_owned(), text: file.text().to_owned() });
        Ok(ExportedFiles { files: files.collect(), losses: problems(converted.losses()) })
    }
}

/// What an item's links lead to, and whether it has templates that may need more.
fn needs_of(item: Item<'_>) -> (Vec<Item<'_>>, bool) {
    let table = match item.definition() {
        Definition::Table(table) => table,
        other => return (Vec::new(), matches!(other, Definition::Generator(_))),
    };
    let mut links: Vec<Link> =
        table.entries.iter().flat_map(|entry| &entry.links).chain(&table.links).cloned().collect();
    let mut has_code = false;
    for piece in table.entries.iter().flat_map(|entry| Piece::split(&entry.text)) {
        match piece {
            Piece::Link(to) => links.push(Link::new(to)),
            other => has_code |= matches!(other, Piece::Code(_)),
        }
    }
    (links.iter().filter_map(|link| item.link_target(link)).collect(), has_code)
}

/// A document for each file, with just these items.
fn documents_of(items: &[Item<'_>]) -> Vec<Document> {
    let (mut documents, mut positions) = (Vec::new(), BTreeMap::new());
    for &item in items {
        let position = *positions.entry(item.file()).or_insert(documents.len());
        if position == documents.len() {
            let mut document = Document::new(item.document().source.clone(), &item.document().format);
            document.scope = scope_of(item).strip_suffix('.').map(str::to_owned);
            documents.push(document);
        }
        match item.definition() {
            Definition::List(list) => documents[position].lists.push(list.clone()),
            Definition::Table(table) => documents[position].tables.push(table.clone()),
            Definition::Generator(generator) => documents[position].generators.push(generator.clone()),
            _ => {}
        }
    }
    documents
}
