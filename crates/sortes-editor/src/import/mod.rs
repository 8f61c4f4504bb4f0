//! Takes in a pasted text, or files, folders and zips, as Sortes documents in the user's folder.

mod bundle;
mod naming;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Table, name_from};
use sortes::storage::Storage;
use sortes::{Code, Diagnostic, Error, Input, Resolved};
use sortes_formats::{Layout, table_yaml};

use crate::Editor;
use crate::answers::{ImportPreview, ImportedTables, PreviewedTable, problems};
use crate::commit::{Rewrite, one_at_a_time, refused};
use crate::destinations::{Destination, ItemName};
use crate::draft::{TableDraft, list_as_table};
use crate::table_file::{TableFile, as_sortes, is_sortes};
use crate::wording::clean;
use crate::written::{self, definitions};

/// The file name of a text that has none.
pub(crate) const PASTED: &str = "pasted";
const MOST_SHOWN_TABLES: usize = 20;
const MOST_SHOWN_ENTRIES: usize = 100;
const MOST_SHOWN_LINES: usize = 500;
const LONGEST_SHOWN_LINE: usize = 300;

/// How to read a pasted text or a dropped file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Import {
    /// The name that the file had, which hints at its format and its title; none for a pasted text.
    pub file_name: Option<String>,
    /// Whether the body holds several files: a line such as `[{"path": "notes/a.md", "size": 12}]`, then their bytes.
    pub bundle: bool,
    /// The title, if it holds one table.
    pub title: Option<String>,
    /// Its format, where that cannot be told.
    pub format: Option<String>,
    /// The label of its encoding, such as `windows-1250`, where that is guessed wrongly.
    pub encoding: Option<String>,
    /// Turns prose such as "Roll twice" into links.
    pub auto_link: bool,
    /// Rolls the dice in prose.
    pub auto_dice: bool,
    /// The dice of its tables.
    pub dice: Option<String>,
    /// What each column holds, such as `roll,result,field`.
    pub columns: Option<String>,
    /// Rolls each column by itself.
    pub each_column: bool,
    /// Where glued columns part: `capital`, counts of words such as `1,2`, or the text between them.
    pub split_at: Option<String>,
}

/// A typed option, unless it is blank.
fn given(typed: Option<&str>) -> Option<String> {
    typed.map(clean).filter(|text| !text.is_empty())
}

impl Import {
    /// The end of the file's name: it is never used as a path.
    fn file_name(&self) -> Option<String> {
        given(self.file_name.as_ref()?.rsplit(['/', '\\']).next())
    }

    fn layout(&self) -> Result<Layout, Error> {
        let roles = self.columns.iter().flat_map(|roles| roles.split(','));
        let unknown = |role: &str| {
            Diagnostic::error(Code::BadLayout, format!("\"{role}\" is not what a column can hold"))
                .with_hint("choose among roll, result, weight, description, tags, links, field and skip")
        };
        Ok(Layout {
            dice: given(self.dice.as_deref()),
            columns: roles
                .map(|role| role.trim().parse().map_err(|_| unknown(role)))
                .collect::<Result<_, _>>()?,
            each_column: self.each_column,
            split_at: given(self.split_at.as_deref()),
        })
    }
}

impl Editor<'_> {
    /// What an import would give: its format, the start of its first tables, and how it was read.
    pub fn preview(&self, import: &Import, bytes: &[u8]) -> Result<ImportPreview, Error> {
        let mut documents = self.read_import(import, bytes)?;
        let (columns, mut lines) = match &documents[..] {
            [only] if !is_sortes(only) => (sortes_formats::columns(only), sortes_formats::explain(only)),
            _ => (Vec::new(), Vec::new()),
        };
        let line_count = lines.len();
        lines.truncate(MOST_SHOWN_LINES);
        for line in &mut lines {
            line.text.truncate(line.text.floor_char_boundary(LONGEST_SHOWN_LINE));
        }
        naming::settle_names(&mut documents, self.taken_names_and_ids(), given(import.title.as_deref()));
        let shown = |(mut table, is_list): (Table, bool)| {
            let count = table.entries.len();
            table.entries.truncate(MOST_SHOWN_ENTRIES);
            PreviewedTable { count, table: TableDraft::of(&table, None, is_list) }
        };
        let tables = documents.iter().flat_map(|document| {
            let lists = document.lists.iter().map(|list| (list_as_table(list), true));
            document.tables.iter().map(|table| (table.clone(), false)).chain(lists)
        });
        let diagnostics: Vec<Diagnostic> =
            documents.iter().flat_map(|document| document.diagnostics.clone()).collect();
        Ok(ImportPreview {
            format: documents[0].format.clone(),
            count: documents.iter().map(|document| document.tables.len() + document.lists.len()).sum(),
            generators: documents.iter().map(|document| document.generators.len()).sum(),
            tables: tables.take(MOST_SHOWN_TABLES).map(shown).collect(),
            problems: problems(&diagnostics),
            columns,
            lines,
            line_count,
        })
    }

    /// Saves each file of an import as a new one, under names that nothing else has, and gives those names.
    pub fn import(&self, import: &Import, bytes: &[u8]) -> Result<ImportedTables, Error> {
        let _turn = one_at_a_time();
        let mut documents = self.read_import(import, bytes)?;
        let targets =
            naming::settle_names(&mut documents, self.taken_names_and_ids(), given(import.title.as_deref()));
        let rewrites = self.new_files(&documents)?;
        let files: Vec<String> = rewrites.iter().map(|rewrite| rewrite.file.saved_name()).collect();
        let names_in = |(document, file): (&Document, &String)| -> Vec<ItemName> {
            let named = definitions(document).zip(naming::full_names(document));
            named.map(|((kind, _), name)| ItemName { name, kind, file: file.clone() }).collect()
        };
        let names: Vec<Vec<ItemName>> = documents.iter().zip(&files).map(names_in).collect();
        let destination =
            |target: Resolved| Destination::Item(names[target.document][target.position].clone());
        let wanted = targets
            .into_iter()
            .map(|targets| targets.into_iter().map(|target| target.map(destination)).collect());
        let relinked = self.relink(rewrites.into_iter().zip(wanted).collect(), None)?;
        let catalog = self.commit(&relinked.rewrites, Vec::new())?;

        let start = catalog.find_in_file(&files[0]).and_then(|target| catalog.item(&target));
        let mut rollable = names[0].iter().filter(|name| name.kind != sortes::ItemKind::List);
        let first =
            start.map(ItemName::of).unwrap_or_else(|_| rollable.next().unwrap_or(&names[0][0]).clone());
        let names = names.into_iter().flatten().map(|name| name.name).collect();
        Ok(ImportedTables { file: files[0].clone(), files, names, first })
    }

    /// The documents of an import, of which there is at least one. None of them is empty.
    fn read_import(&self, import: &Import, bytes: &[u8]) -> Result<Vec<Document>, Error> {
        let mut library = self.library.clone().auto_link(import.auto_link).auto_dice(import.auto_dice);
        library = library.layout(import.layout()?);
        if let Some(format) = &import.format {
            library = library.format(format.parse()?);
        }
        if let Some(label) = &import.encoding {
            library = library.encoding(label.parse()?);
        }
        let builder = if import.bundle {
            let files = bundle::unpack(bytes)?;
            let given = files.list(Path::new("")).unwrap_or_default();
            let builder = library.moved_to(Arc::new(files)).builder_of(&[])?;
            given.iter().fold(builder, |builder, path| builder.path(path))
        } else {
            library.builder_of(&[])?.bytes(import.file_name().unwrap_or_else(|| PASTED.to_owned()), bytes)
        };
        let documents = builder.skip_faulty(true).documents()?;
        if documents.is_empty() || documents.iter().any(Document::is_empty) {
            return Err(refused([Diagnostic::error(Code::NoTable, "there is no table in this")]));
        }
        Ok(documents)
    }

    /// A file for each document. Those of a folder or a zip go into a new folder of that name.
    fn new_files(&self, documents: &[Document]) -> Result<Vec<Rewrite>, Error> {
        let own_folder = self.own_folder()?;
        let mut claimed = HashSet::new();
        let mut new_folders: HashMap<&str, PathBuf> = HashMap::new();
        let mut rewrites = Vec::new();
        for document in documents {
            let source = Input::new(document.source.name(), &[]);
            let mut folder = own_folder.to_owned();
            if let (Some((path, _)), [_, _, ..]) =
                (document.source.name().rsplit_once(['/', '\\']), documents)
            {
                let mut parts = path.split(['/', '\\']);
                let top = parts.next().unwrap_or_default();
                let free = || self.unclaimed_path(own_folder, top.trim_end_matches(".zip"), "", &mut claimed);
                folder.clone_from(new_folders.entry(top).or_insert_with(free));
                // Inside a zip, all is often in one folder of the same name.
                folder.extend(
                    parts.map(name_from).filter(|part| *part != name_from(top.trim_end_matches(".zip"))),
                );
            }
            let names: Vec<_> = definitions(document).collect();
            let is_named_by_file = names.len() > 1 && document.source.name() != PASTED;
            let stem = if is_named_by_file { source.stem() } else { names[0].1 };
            let (text, extension) = text_of(document)?;
            let path = self.unclaimed_path(&folder, stem, extension, &mut claimed);
            rewrites.push(Rewrite::new(TableFile::new(path), text));
        }
        Ok(rewrites)
    }
}

/// A document as the text of a file, and that file's extension. A Sortes document keeps its own text where it can.
fn text_of(document: &Document) -> Result<(String, &'static str), Error> {
    let text = document.source.text();
    if is_sortes(document) && written::verified(text.to_owned(), document).is_ok() {
        let is_yaml = Input::new(document.source.name(), &[]).extension() == "yaml";
        let is_json = text.trim_start().starts_with(['{', '/']) && !is_yaml;
        return Ok((text.to_owned(), if is_json { "json" } else { "yaml" }));
    }
    match &document.tables[..] {
        [table] if definitions(document).count() == 1 && document.scope.is_none() => {
            Ok((table_yaml(table), "yaml"))
        }
        _ => Ok((as_sortes(document)?, "yaml")),
    }
}
