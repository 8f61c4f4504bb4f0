//! Opens, checks and saves one list or table.

use std::collections::HashSet;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::definition::{Document, Piece, Table};
use sortes::{Diagnostic, Error, Item, ItemKind, Source};
use sortes_campaign::FileChange;
use sortes_formats::{scalar_yaml, table_yaml};

use crate::answers::{FileOrigin, MOST_PROBLEMS, OpenedTable, SavedTable, TableProblem, TableReview};
use crate::commit::{Rewrite, one_at_a_time, refused};
use crate::destinations::Viewpoint;
use crate::draft::{Drafted, EntryProblem, TableDraft};
use crate::relink::Move;
use crate::table_file::{TableFile, version_of};
use crate::written::{self, Written, definitions, verified};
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
pub(crate) struct Prepared<'a> {
    pub rewrite: Rewrite,
    /// The file in which the names of its links mean what they are meant to.
    pub home: String,
    pub kind: ItemKind,
    scope: &'a str,
    pub table: Table,
    effect: Effect<'a>,
}

/// What an edit may do to the links of the library.
enum Effect<'a> {
    None,
    /// A new table may fit links that lead to another.
    Adds,
    /// Links may know this item by a name, a title or a file that it loses.
    Moves(Item<'a>),
}

impl Prepared<'_> {
    fn full_name(&self) -> String {
        format!("{}{}", self.scope, self.table.name)
    }

    pub fn answer(&self) -> SavedTable {
        SavedTable { name: self.full_name(), file: self.rewrite.file.saved_name(), ..SavedTable::default() }
    }
}

enum Unprepared {
    Mistyped(Vec<EntryProblem>),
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
        let lists = self.list_names()?;
        let from = Viewpoint { catalog: self.catalog(), file: item.file(), lists: &lists };
        Ok(OpenedTable {
            name: item.target().name().to_owned(),
            kind: item.kind(),
            origin: file.origin,
            format: item.document().format.clone(),
            version: file.version(),
            file: file.name,
            changed_original: file.changed_original,
            table: TableDraft::of(&table, Some(from), item.kind() == ItemKind::List),
        })
    }

    /// What a check of the library would find in the table once it is saved, each with its entry.
    pub fn review(&self, edit: &TableEdit) -> Result<TableReview, Error> {
        let findings = match self.prepare(edit, None) {
            Ok(prepared) => self.problems_of_table(prepared)?,
            Err(Unprepared::Mistyped(findings)) => findings,
            Err(Unprepared::Failed(error)) => return Err(error),
        };
        let findings = findings.iter().take(MOST_PROBLEMS).map(TableProblem::from).collect();
        let item = edit.name.as_ref().and_then(|name| self.item(name, false).ok());
        let lists = self.list_names()?;
        let from =
            Viewpoint { catalog: self.catalog(), file: item.map_or("", |item| item.file()), lists: &lists };
        let links: HashSet<&str> = edit.table.link_texts().collect();
        let links = links.into_iter().map(|link| (link.to_owned(), from.destination(link))).collect();
        Ok(TableReview { findings, links })
    }

    /// Saves a list or table, and updates what names it if its name or title has changed.
    ///
    /// The error `conflict` tells that its file is no longer the one that was opened.
    pub fn save(&self, edit: &TableEdit) -> Result<SavedTable, Error> {
        let _turn = one_at_a_time();
        let prepare = |id: Option<&str>| {
            let prepared = self.prepare(edit, id).map_err(Unprepared::into_error)?;
            without_replaced(prepared)
        };
        let prepared = prepare(None)?;
        let saved = prepared.answer();
        match prepared.effect {
            Effect::None => self.commit_table(saved, &[prepared.rewrite], Vec::new()),
            Effect::Adds => {
                let relinked = self.relink_saved(prepared.rewrite, &prepared.home, None)?;
                self.commit_table(saved, &relinked.rewrites, Vec::new())
            }
            Effect::Moves(item) => {
                let moved = Move { item, file: saved.file, name: saved.name };
                self.save_moved(prepared, &moved, |id| prepare(Some(id)))
            }
        }
    }

    /// Writes a table's file, which is the first of the rewrites, and completes the answer.
    pub(crate) fn commit_table(
        &self,
        mut saved: SavedTable,
        rewrites: &[Rewrite],
        in_trash: Vec<FileChange>,
    ) -> Result<SavedTable, Error> {
        let catalog = self.commit(rewrites, in_trash)?;
        // Where its name is defined twice, its file tells it apart.
        let is_it = |item: &Item<'_>| {
            item.file() == saved.file && item.name() == saved.name && item.kind() != ItemKind::Generator
        };
        if let Some(item) = catalog.items().find(is_it) {
            saved.name = item.target().name().to_owned();
        }
        saved.version = version_of(rewrites[0].text.as_deref().unwrap_or_default());
        saved.updated = rewrites[1..].iter().map(|other| other.file.name.clone()).collect();
        Ok(saved)
    }

    /// The text that the file of a list or table would have with a draft of it.
    pub(crate) fn text_with(&self, name: &str, table: &TableDraft) -> Result<String, Error> {
        let version = self.file_of(self.item(name, false)?)?.version();
        let edit = TableEdit {
            name: Some(name.to_owned()),
            version: Some(version),
            as_new: false,
            table: table.clone(),
        };
        Ok(self.prepare(&edit, None).map_err(Unprepared::into_error)?.rewrite.text.unwrap_or_default())
    }

    /// `id` is one to give the table.
    fn prepare(&self, edit: &TableEdit, id: Option<&str>) -> Result<Prepared<'a>, Unprepared> {
        let lists = self.list_names()?;
        let Some(name) = &edit.name else {
            // The links of a new table are written as for no file, and settled when it has one.
            let draft = edit.table.with_ticks_spelt(Viewpoint {
                catalog: self.catalog(),
                file: "",
                lists: &lists,
            })?;
            let drafted = well_typed(draft.applied_to(&Table::default(), false))?;
            return self.prepare_new(drafted.table, self.own_folder()?, "", None);
        };
        let item = self.item(name, false).map_err(|_| conflict(name))?;
        let file = self.file_of(item)?.at_version(edit.version.as_deref())?;
        let written = written_in(&file, item)?;
        let old = written.table();
        let kind = item.kind();
        let scope = scope_of(item);
        let home = item.file().to_owned();
        let draft =
            edit.table.with_ticks_spelt(Viewpoint { catalog: self.catalog(), file: &home, lists: &lists })?;
        let mut drafted = well_typed(draft.applied_to(&old, kind == ItemKind::List))?;
        if edit.as_new {
            let copy = copy_of(drafted.table, &old, kind);
            // Beside the original it is in the same pack, so it has the same scope.
            let beside =
                file.path.parent().filter(|folder| file.origin != FileOrigin::Outside && self.holds(folder));
            let prepared = match beside {
                Some(folder) => self.prepare_new(copy, folder, scope, written.document.scope.as_deref())?,
                None => self.prepare_new(copy, self.own_folder()?, scope, scope.strip_suffix('.'))?,
            };
            return Ok(Prepared { home, ..prepared });
        }
        if drafted.table.name.to_lowercase() != old.name.to_lowercase() {
            self.require_free_name(scope, &drafted.table.name)?;
        }
        if let Some(id) = id {
            drafted.table.id = Some(id.to_owned());
        }
        let text = written.replaced(&drafted)?;
        let table = drafted.table;
        let stays = table.name == old.name && table.title == old.title && file.origin == FileOrigin::Own;
        let effect = if stays { Effect::None } else { Effect::Moves(item) };
        Ok(Prepared { rewrite: Rewrite::new(file, text), home, kind, scope, table, effect })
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
        intended.scope = own_scope.map(str::to_owned);
        intended.tables.push(table.clone());
        let header = own_scope.map(|scope| format!("scope: {}\n", scalar_yaml(scope))).unwrap_or_default();
        let rewrite = Rewrite::new(file, verified(header + &table_yaml(&table), &intended)?);
        Ok(Prepared {
            rewrite,
            home: String::new(),
            kind: ItemKind::Table,
            scope,
            table,
            effect: Effect::Adds,
        })
    }

    fn problems_of_table(
        &self,
        Prepared { rewrite, kind, table, .. }: Prepared<'_>,
    ) -> Result<Vec<EntryProblem>, Error> {
        let file = rewrite.file.saved_name();
        let written = Written::find(&file, rewrite.text.as_deref().unwrap_or_default(), kind, &table.name)?;
        let (bytes, entries) = (written.bytes(), written.entry_bytes());
        let found = |problem: Diagnostic| {
            let at = Some(problem.span()?.range().start).filter(|at| bytes.contains(at))?;
            let next = entries.partition_point(|entry| entry.start <= at);
            Some(EntryProblem {
                entry: next.checked_sub(1).filter(|&entry| at < entries[entry].end),
                problem,
            })
        };
        Ok(self.review_file(&rewrite)?.into_iter().filter_map(found).collect())
    }

    /// What a check would find in a file.
    pub(crate) fn problems_of(&self, rewrite: Rewrite) -> Result<Vec<Diagnostic>, Error> {
        let file = rewrite.file.saved_name();
        let mut problems = self.builder_after(&[rewrite])?.check_with_lists(self.list_names()?);
        problems.retain(|problem| problem.file() == Some(&file));
        Ok(problems)
    }
}

impl Unprepared {
    fn into_error(self) -> Error {
        match self {
            Self::Mistyped(findings) => refused(findings.into_iter().map(|found| found.problem)),
            Self::Failed(error) => error,
        }
    }
}

/// Leaves out of the copy of a built-in file what another file of the user's already defines in its place.
fn without_replaced(mut prepared: Prepared<'_>) -> Result<Prepared<'_>, Error> {
    let Effect::Moves(item) = prepared.effect else { return Ok(prepared) };
    if !item.is_builtin() {
        return Ok(prepared);
    }
    let file = prepared.rewrite.file.saved_name();
    for (kind, name) in definitions(&written::read(&file, &prepared.rewrite.file.text)?) {
        if !definitions(item.document()).any(|kept| kept == (kind, name)) {
            let text = prepared.rewrite.text.unwrap_or_default();
            prepared.rewrite.text = Some(Written::find(&file, &text, kind, name)?.removed()?);
        }
    }
    Ok(prepared)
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
