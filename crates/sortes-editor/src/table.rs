//! Opens, checks and saves one list or table.

use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Piece, Table};
use sortes::{Diagnostic, Error, Item, ItemKind, Source};
use sortes_campaign::Journal;
use sortes_formats::{scalar_yaml, table_yaml};

use crate::answers::{FileOrigin, MOST_PROBLEMS, OpenedTable, SavedTable, TableProblem, TableReview};
use crate::commit::{Rewrite, one_at_a_time, refused};
use crate::draft::{Drafted, Finding, TableDraft};
use crate::references::Followed;
use crate::table_file::{TableFile, version_of};
use crate::written::{Written, verified};
use crate::{Editor, conflict, scope_of, written_name};

/// A list or table as its user has edited it.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TableEdit {
    /// The table that was opened; none for a new one.
    name: Option<String>,
    version: Option<String>,
    /// Makes a new table of it, and leaves the opened one as it is.
    #[serde(default)]
    as_new: bool,
    pub(crate) table: TableDraft,
}

/// An edit, ready to be tried or written.
struct Prepared<'a> {
    rewrite: Rewrite,
    kind: ItemKind,
    scope: &'a str,
    table: Table,
    /// The item, if links may know it by a name or a title that it loses.
    renamed: Option<Item<'a>>,
}

enum Unprepared {
    Mistyped(Vec<Finding>),
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Unprepared {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl<'a> Editor<'a> {
    /// A list or table, by its full name, as the editor shows it.
    pub fn open(&self, name: &str) -> Result<OpenedTable, Error> {
        let item = self.item(name, false)?;
        let file = self.file_of(item)?;
        let table = written_in(&file, item)?.table();
        Ok(OpenedTable {
            name: item.name().to_owned(),
            kind: item.kind(),
            origin: file.origin,
            format: item.document().format.clone(),
            version: file.version(),
            file: file.name,
            table: TableDraft::of(&table, Some(item), item.kind() == ItemKind::List),
        })
    }

    /// What a check of the library would find in the table once it is saved, each with its entry.
    pub fn review(&self, edit: &TableEdit) -> Result<TableReview, Error> {
        let findings = match self.prepare(edit) {
            Ok(prepared) => self.findings(prepared)?,
            Err(Unprepared::Mistyped(findings)) => findings,
            Err(Unprepared::Failed(error)) => return Err(error),
        };
        Ok(TableReview { findings: findings.iter().take(MOST_PROBLEMS).map(TableProblem::from).collect() })
    }

    /// Saves a list or table, and updates what names it if its name or title has changed.
    ///
    /// The error `conflict` tells that its file is no longer the one that was opened.
    pub fn save(&self, edit: &TableEdit) -> Result<SavedTable, Error> {
        let _turn = one_at_a_time();
        let Prepared { mut rewrite, scope, table, renamed, .. } =
            self.prepare(edit).map_err(Unprepared::into_error)?;
        let followed = renamed.map(|item| self.follow(item, &table, &mut rewrite)).transpose()?;
        let Followed { mut rewrites, not_updated } = followed.unwrap_or_default();
        let saved = SavedTable {
            name: format!("{scope}{}", table.name),
            file: rewrite.file.saved_name(),
            version: version_of(rewrite.text.as_deref().unwrap_or_default()),
            updated: rewrites.iter().map(|other| other.file.name.clone()).collect(),
            not_updated,
        };
        rewrites.insert(0, rewrite);
        self.commit(&rewrites, Vec::new())?;
        Ok(saved)
    }

    fn prepare(&self, edit: &TableEdit) -> Result<Prepared<'a>, Unprepared> {
        let Some(name) = &edit.name else {
            let drafted = well_typed(edit.table.applied_to(&Table::default(), false))?;
            return self.prepare_new(drafted.table, self.own_folder()?, "", None);
        };
        let item = self.item(name, false).map_err(|_| conflict(name))?;
        let file = self.file_of(item)?.at_version(edit.version.as_deref())?;
        let written = written_in(&file, item)?;
        let (old, kind, scope) = (written.table(), item.kind(), scope_of(item));
        let drafted = well_typed(edit.table.applied_to(&old, kind == ItemKind::List))?;
        if edit.as_new {
            let copy = copy_of(drafted.table, &old, kind);
            // Beside the original it is in the same pack, so the names in it mean the same.
            return match file
                .path
                .parent()
                .filter(|folder| file.origin != FileOrigin::Outside && self.holds(folder))
            {
                Some(folder) => self.prepare_new(copy, folder, scope, written.document.scope.as_deref()),
                None => self.prepare_new(copy, self.own_folder()?, scope, scope.strip_suffix('.')),
            };
        }
        if drafted.table.name.to_lowercase() != old.name.to_lowercase() {
            self.require_free_name(scope, &drafted.table.name)?;
        }
        let text = written.replaced(&drafted)?;
        let renamed = (drafted.table.name != old.name || drafted.table.title != old.title).then_some(item);
        Ok(Prepared { rewrite: Rewrite::new(file, text), kind, scope, table: drafted.table, renamed })
    }

    fn prepare_new(
        &self,
        mut table: Table,
        folder: &Path,
        scope: &'a str,
        own_scope: Option<&str>,
    ) -> Result<Prepared<'a>, Unprepared> {
        if table.name.is_empty() {
            table.name = self.free_name(scope, table.title.as_deref().unwrap_or_default()).into();
        }
        self.require_free_name(scope, &table.name)?;
        let file = TableFile::new(self.free_path(folder, &table.name, "yaml"));
        let mut intended = Document::new(Source::new(&file.name, ""), "");
        (intended.scope, intended.tables) = (own_scope.map(str::to_owned), vec![table.clone()]);
        let header = own_scope.map(|scope| format!("scope: {}\n", scalar_yaml(scope))).unwrap_or_default();
        let text = verified(header + &table_yaml(&table), &intended)?;
        Ok(Prepared { rewrite: Rewrite::new(file, text), kind: ItemKind::Table, scope, table, renamed: None })
    }

    fn findings(&self, Prepared { rewrite, kind, table, .. }: Prepared<'_>) -> Result<Vec<Finding>, Error> {
        let file = rewrite.file.saved_name();
        let written = Written::find(&file, rewrite.text.as_deref().unwrap_or_default(), kind, &table.name)?;
        let (bytes, entries) = (written.bytes(), written.entry_bytes());
        let finding = |problem: Diagnostic| {
            let at = Some(problem.span()?.range().start).filter(|at| bytes.contains(at))?;
            let next = entries.partition_point(|entry| entry.start <= at);
            Some(Finding { entry: next.checked_sub(1).filter(|&entry| at < entries[entry].end), problem })
        };
        Ok(self.problems_of(rewrite)?.into_iter().filter_map(finding).collect())
    }

    /// What a check would find in a file.
    pub(crate) fn problems_of(&self, rewrite: Rewrite) -> Result<Vec<Diagnostic>, Error> {
        let file = rewrite.file.saved_name();
        let lists = self.journal.map(Journal::list_names).transpose()?.unwrap_or_default();
        let mut problems = self.builder_after(&[rewrite])?.check_with_lists(lists);
        problems.retain(|problem| problem.file() == Some(&file));
        Ok(problems)
    }
}

impl Unprepared {
    fn into_error(self) -> Error {
        match self {
            Self::Mistyped(findings) => refused(findings.into_iter().map(|finding| finding.problem)),
            Self::Failed(error) => error,
        }
    }
}

pub(crate) fn written_in(file: &TableFile, item: Item<'_>) -> Result<Written, Error> {
    Written::find(&file.saved_name(), &file.text, item.kind(), written_name(item))
}

fn well_typed(drafted: Drafted) -> Result<Drafted, Unprepared> {
    if drafted.faults.is_empty() { Ok(drafted) } else { Err(Unprepared::Mistyped(drafted.faults)) }
}

/// An edited list or table as a table of its own, which takes no link from the original.
fn copy_of(mut table: Table, original: &Table, kind: ItemKind) -> Table {
    table.id = None;
    table.translations.clear();
    if table.name == original.name {
        table.name.value.clear();
    }
    for entry in table.entries.iter_mut().filter(|_| kind == ItemKind::List) {
        entry.text = Piece::Text(entry.text.to_string()).to_string().into();
    }
    table
}
