//! Writes a table for another tool, with the tables that it needs.

use std::collections::{BTreeMap, HashMap, HashSet};

use base64::prelude::{BASE64_STANDARD, Engine};
use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Piece};
use sortes::{Definition, Error, Item, ItemKind, Reach, Resolved, Resolver};
use sortes_formats::{Conversion, ConvertedFile, Format};

use crate::answers::{ExportedFile, ExportedFiles, problems};
use crate::destinations::Viewpoint;
use crate::written::definitions;
use crate::{Editor, scope_of, written_name};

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
    /// Whether several tables for Foundry make an installable module, and not a `.db` pack.
    #[serde(default)]
    zip: bool,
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
        let items = self.items_for(first, export.with);
        let format = export.format.parse()?;
        let is_module = export.zip && format == Format::Foundry && items.len() > 1;
        let stem = sortes::definition::name_from(first.name()) + if is_module { ".zip" } else { "" };
        let converted = Conversion::new(format).file_stem(stem).write(&self.documents_of(&items))?;
        let files = converted.files().iter().map(exported);
        Ok(ExportedFiles { files: files.collect(), losses: problems(converted.losses()) })
    }

    /// An item, then those that go with it.
    fn items_for<'c>(&'c self, first: Item<'c>, with: ExportReach) -> Vec<Item<'c>> {
        let mut items = vec![first];
        if with == ExportReach::Nothing {
            return items;
        }
        let mut by_file: BTreeMap<&str, Vec<Item<'_>>> = BTreeMap::new();
        self.catalog().items().for_each(|item| by_file.entry(item.file()).or_default().push(item));
        let mut seen = HashSet::from([key_of(first)]);
        let mut next = 0;
        while let Some(&item) = items.get(next) {
            let mut needed = item.uses();
            // Code can compute any name, and most often that of something beside it.
            if has_code(item) || (next == 0 && with == ExportReach::File) {
                needed.extend(by_file.remove(item.file()).unwrap_or_default());
            }
            items.extend(needed.into_iter().filter(|&other| seen.insert(key_of(other))));
            next += 1;
        }
        items
    }

    /// A document for each file, with just these items, in which each name leads where it does in the library.
    fn documents_of(&self, items: &[Item<'_>]) -> Vec<Document> {
        let mut documents = partial_documents(items);
        let originals = documents.clone();
        let mut places = HashMap::new();
        for (index, document) in originals.iter().enumerate() {
            for (position, (kind, name)) in definitions(document).enumerate() {
                places.insert(
                    (document.source.name(), kind, name.value.as_str()),
                    Resolved { document: index, position },
                );
            }
        }
        let resolver = Resolver::new(&originals);
        for (index, document) in documents.iter_mut().enumerate() {
            let from =
                Viewpoint { catalog: self.catalog(), file: originals[index].source.name(), lists: &[] };
            document.rewrite_references(|reference| {
                let Reach::Item(item) = from.reach(reference.name, reference.lookup)? else { return None };
                let wanted = *places.get(&key_of(item))?;
                let found = resolver.resolve(index, reference.name, reference.lookup).ok().flatten();
                (found != Some(wanted)).then(|| resolver.name_for(index, wanted, reference.lookup))
            });
        }
        documents
    }
}

fn key_of(item: Item<'_>) -> (&str, ItemKind, &str) {
    (item.file(), item.kind(), written_name(item))
}

fn exported(file: &ConvertedFile) -> ExportedFile {
    let base64 = (!file.is_text()).then(|| BASE64_STANDARD.encode(file.bytes()));
    ExportedFile { name: file.name().to_owned(), text: file.text().to_owned(), base64 }
}

fn has_code(item: Item<'_>) -> bool {
    let Definition::Table(table) = item.definition() else { return item.kind() == ItemKind::Generator };
    table
        .entries
        .iter()
        .flat_map(|entry| Piece::without_secrecy(Piece::split(&entry.text)))
        .any(|piece| matches!(piece, Piece::Code(_)))
}

fn partial_documents(items: &[Item<'_>]) -> Vec<Document> {
    let mut documents = Vec::new();
    let mut positions = BTreeMap::new();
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
