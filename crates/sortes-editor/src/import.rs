//! Takes in a pasted text or a dropped file, as a Sortes document in the user's folder.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Table, name_from};
use sortes::{Code, Diagnostic, Error, Input};
use sortes_formats::table_yaml;

use crate::Editor;
use crate::answers::{ImportPreview, ImportedTables, PreviewedTable, problems};
use crate::commit::{Rewrite, one_at_a_time, refused};
use crate::draft::{TableDraft, list_as_table};
use crate::table_file::{TableFile, as_sortes, is_sortes};
use crate::wording::clean;
use crate::written::definitions;

/// The file name of a text that has none.
const PASTED: &str = "pasted";
const MOST_SHOWN_TABLES: usize = 20;
const MOST_SHOWN_ENTRIES: usize = 100;

/// How to read a pasted text or a dropped file.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Import {
    /// The name that the file had, which hints at its format and its title; none for a pasted text.
    pub file_name: Option<String>,
    /// The title, if it holds one table.
    pub title: Option<String>,
    /// Its format, where that cannot be told.
    pub format: Option<String>,
    /// Turns prose such as "Roll twice" into links.
    pub auto_link: bool,
    /// Rolls the dice in prose.
    pub auto_dice: bool,
}

impl Import {
    /// The end of the file's name: it is never used as a path.
    fn file_name(&self) -> Option<String> {
        self.file_name.as_ref()?.rsplit(['/', '\\']).next().map(clean).filter(|name| !name.is_empty())
    }
}

impl Editor<'_> {
    /// What an import would give: its format, the start of its first tables, and what its reader has to say.
    pub fn preview(&self, import: &Import, bytes: &[u8]) -> Result<ImportPreview, Error> {
        let (document, _) = self.imported(import, bytes)?;
        let shown = |(mut table, is_list): (Table, bool)| {
            let count = table.entries.len();
            table.entries.truncate(MOST_SHOWN_ENTRIES);
            PreviewedTable { count, table: TableDraft::of(&table, None, is_list) }
        };
        let lists = document.lists.iter().map(|list| (list_as_table(list), true));
        let tables = document.tables.iter().map(|table| (table.clone(), false)).chain(lists);
        Ok(ImportPreview {
            format: document.format.clone(),
            count: document.tables.len() + document.lists.len(),
            generators: document.generators.len(),
            tables: tables.take(MOST_SHOWN_TABLES).map(shown).collect(),
            problems: problems(&document.diagnostics),
        })
    }

    /// Saves an import as a new file, under names that nothing else has, and gives those names.
    pub fn import(&self, import: &Import, bytes: &[u8]) -> Result<ImportedTables, Error> {
        let _turn = one_at_a_time();
        let (document, is_as_written) = self.imported(import, bytes)?;
        let input = Input::new(document.source.name(), &[]);
        let names: Vec<_> = definitions(&document).collect();
        let stem = match (&names[..], import.file_name()) {
            ([_, _, ..], Some(_)) => input.stem(),
            _ => names.first().map_or("", |(_, name)| name),
        };
        let (text, extension) = match (&names[..], &document.tables[..]) {
            _ if is_as_written
                && document.source.text().trim_start().starts_with(['{', '/'])
                && input.extension() != "yaml" =>
            {
                (document.source.text().to_owned(), "json")
            }
            _ if is_as_written => (document.source.text().to_owned(), "yaml"),
            ([_], [table]) if document.scope.is_none() => (table_yaml(table), "yaml"),
            _ => (as_sortes(&document)?, "yaml"),
        };
        let file = TableFile::new(self.free_path(self.own_folder()?, stem, extension));
        let name = file.saved_name();
        let catalog = self.commit(&[Rewrite::new(file, text)], Vec::new())?;
        let items = catalog.items().filter(|item| item.file() == name);
        Ok(ImportedTables { names: items.map(|item| item.name().to_owned()).collect(), file: name })
    }

    /// The document to save, and whether its own text can be saved, comments and all.
    fn imported(&self, import: &Import, bytes: &[u8]) -> Result<(Document, bool), Error> {
        let mut library = self.library.clone().auto_link(import.auto_link).auto_dice(import.auto_dice);
        if let Some(format) = &import.format {
            library = library.format(format.parse()?);
        }
        let file_name = import.file_name();
        let name = file_name.as_deref().unwrap_or(PASTED);
        let documents = library.builder_of(&[])?.bytes(name, bytes).documents();
        let nothing = || refused([Diagnostic::error(Code::NoTable, "there is no table in this")]);
        let mut document = documents?.into_iter().next().ok_or_else(nothing)?;
        let (read, taken) = (document.clone(), self.taken_names_and_ids());
        // A reader makes the file's name an id, which would take over the links to a table of that name.
        let file_stem = Input::new(name, &[]).stem();
        for table in &mut document.tables {
            table.id.take_if(|id| id == file_stem && (id == PASTED || taken.contains(&id.to_lowercase())));
        }
        let is_alone = definitions(&document).count() == 1 && document.scope.is_none();
        if let ([table], true) = (&mut document.tables[..], is_alone) {
            if file_name.is_none() {
                table.title.take_if(|title| name_from(title) == PASTED);
            }
            let title = import.title.as_deref().map(clean).filter(|title| !title.is_empty());
            table.title = title.or(table.title.take());
            let links = table.links.iter().chain(table.entries.iter().flat_map(|entry| &entry.links));
            let names_itself = links.into_iter().any(|link| link.to == table.name);
            if !names_itself && (table.name_is_derived || taken.contains(&table.name.to_lowercase())) {
                let untitled = if table.name.value == PASTED { "" } else { &table.name };
                table.name = self.free_name("", table.title.as_deref().unwrap_or(untitled)).into();
                document.start = None;
            }
        }
        // Under a scope of their own, its definitions still find each other by the names that they use.
        let names: Vec<String> = definitions(&document).map(|(_, name)| name.to_lowercase()).collect();
        let is_free = |scope: &Option<String>| {
            let prefix = scope.as_ref().map(|scope| format!("{}.", scope.to_lowercase())).unwrap_or_default();
            names.iter().all(|name| !taken.contains(&format!("{prefix}{name}")))
        };
        let stem = document.scope.clone().unwrap_or_else(|| name_from(file_stem));
        let numbered = (2..).map(|number| Some(format!("{stem}-{number}")));
        document.scope =
            [document.scope.clone(), Some(stem.clone())].into_iter().chain(numbered).find(is_free).flatten();
        let is_as_written =
            is_sortes(&read) && (&read.scope, &read.tables) == (&document.scope, &document.tables);
        Ok((document, is_as_written))
    }
}
