//! Deletes tables so that they can be restored.
//!
//! Each deletion leaves two files in `.trash` in the user's folder: a record, and the whole file as it was.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;
use sortes::{Code, Diagnostic, Error, Input, ItemKind};
use sortes_campaign::FileChange;

use crate::answers::{Deletion, FileOrigin, RestoredTables, TrashItem};
use crate::commit::{Rewrite, one_at_a_time};
use crate::table::written_in;
use crate::table_file::{TableFile, as_sortes, version_of};
use crate::written::{self, Written, definitions};
use crate::{Editor, scope_of, written_name};

#[derive(Serialize, Deserialize)]
struct Record {
    /// The full names that went.
    names: Vec<String>,
    title: String,
    time: String,
    file: PathBuf,
    /// Unless the whole file went.
    part: Option<Part>,
}

#[derive(Serialize, Deserialize)]
struct Part {
    /// As its file wrote it.
    name: String,
    /// The version of the file without it.
    version_after: String,
}

impl Editor<'_> {
    /// Deletes a list or table, given the version that it was opened at, and gives the id that restores it.
    pub fn delete(&self, name: &str, version: &str) -> Result<Deletion, Error> {
        let _turn = one_at_a_time();
        let item = self.item(name, false)?;
        let file = deletable(self.file_of(item)?.at_version(Some(version))?)?;
        let (written, title) = (written_in(&file, item)?, item.title().unwrap_or(name));
        if definitions(&written.document).count() == 1 {
            return self.delete_whole(file, title);
        }
        let text = written.removed()?;
        let part = Part { name: written_name(item).to_owned(), version_after: version_of(&text) };
        let names = vec![format!("{}{}", scope_of(item), part.name)];
        let before = file.encoded(&file.text);
        self.discard(Rewrite::new(file, text), &before, names, title, Some(part))
    }

    /// Deletes a file with all that it defines, as [`delete`](Self::delete) deletes a table.
    pub fn delete_file(&self, file: &str, version: &str) -> Result<Deletion, Error> {
        let _turn = one_at_a_time();
        let title = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        self.delete_whole(deletable(self.file_named(file)?.at_version(Some(version))?)?, &title)
    }

    /// What can be restored, the latest first.
    pub fn deleted(&self) -> Result<Vec<TrashItem>, Error> {
        let shown = |id: u64| {
            let Record { names, title, time, .. } = self.record(id).ok()?;
            Some(TrashItem { id, title, time, names })
        };
        Ok(self.ids()?.into_iter().rev().filter_map(shown).collect())
    }

    /// Brings back what was deleted: in its place, or in a file beside its own if that has changed since.
    pub fn restore(&self, id: u64) -> Result<RestoredTables, Error> {
        let _turn = one_at_a_time();
        let (record, paths) = (self.record(id)?, self.trash_paths(id)?);
        let (before, name) = (self.read_bytes(&paths[1])?, record.file.to_string_lossy());
        let (input, is_held) = (Input::new(&name, &before), self.holds(&record.file));
        // A built-in file, or the original of a copy, gives way again.
        let gives_way = |file: &str| record.part.is_none() && name.strip_suffix(".yaml") == Some(file);
        let rivals = self.catalog().items().filter(|item| !item.is_builtin() && !gives_way(item.file()));
        if let Some(rival) = rivals.into_iter().find(|item| {
            record.names.iter().any(|name| name == item.name()) && is_rival(item.kind(), &record)
        }) {
            let problem = Diagnostic::error(
                Code::NameTaken,
                format!("another table is now named \"{}\"", rival.name()),
            );
            return Err(problem.with_hint("rename that one, then restore this one").into());
        }
        let folder =
            record.file.parent().filter(|folder| self.holds(folder)).map_or_else(|| self.own_folder(), Ok)?;
        let beside = |stem: &str| self.free_path(folder, stem, &input.extension());
        let forget = paths.map(|path| FileChange::Remove { path }).to_vec();
        match &record.part {
            None => {
                let is_free = is_held && !self.is_taken(&record.file);
                let path = if is_free { record.file.clone() } else { beside(input.stem()) };
                let restore = vec![FileChange::Create { path, bytes: before.clone() }];
                self.files().commit(&[restore, forget].concat())?;
            }
            Some(part) => {
                let text = input.source()?.text().to_owned();
                let current = is_held.then(|| self.own_file(&name).ok()).flatten();
                let rewrite = match current.filter(|file| file.version() == part.version_after) {
                    Some(file) => Rewrite::new(file, text),
                    None => {
                        Rewrite::new(TableFile::new(beside(&part.name)), alone(&name, &text, &part.name)?)
                    }
                };
                self.commit(&[rewrite], forget)?;
            }
        }
        Ok(RestoredTables { names: record.names })
    }

    fn delete_whole(&self, file: TableFile, title: &str) -> Result<Deletion, Error> {
        let names =
            self.catalog().items().filter(|item| item.file() == file.name).map(|item| item.name().to_owned());
        let (names, path) = (names.collect(), PathBuf::from(&file.name));
        if !self.holds(&path) || self.library.paths().contains(&path) {
            let problem =
                Diagnostic::error(Code::OutsideFolders, "this file is not in one of your table folders");
            return Err(problem.in_file(file.name).with_hint("remove it with your file manager").into());
        }
        let before = self.read_bytes(&path)?;
        let file = TableFile { stored: file.stored.or_else(|| Some(before.clone())), ..TableFile::new(path) };
        self.discard(Rewrite { file, text: None }, &before, names, title, None)
    }

    fn discard(
        &self,
        rewrite: Rewrite,
        before: &[u8],
        names: Vec<String>,
        title: &str,
        part: Option<Part>,
    ) -> Result<Deletion, Error> {
        let id = self.ids()?.last().map_or(1, |last| last.saturating_add(1));
        let [record_path, file_path] = self.trash_paths(id)?;
        let time = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
        let record = Record { names, title: title.to_owned(), time, file: rewrite.file.path.clone(), part };
        let keep = vec![
            FileChange::Create { path: file_path, bytes: before.to_vec() },
            FileChange::Create { path: record_path, bytes: json!(record).to_string().into() },
        ];
        self.commit(&[rewrite], keep)?;
        Ok(Deletion { id })
    }

    fn in_trash(&self, name: &str) -> Result<PathBuf, Diagnostic> {
        Some(self.own_folder()?.join(".trash").join(name)).filter(|path| self.holds(path)).ok_or_else(|| {
            Diagnostic::error(Code::OutsideFolders, "the trash leads out of your table folders")
                .with_hint("remove the symbolic link .trash from your table folder")
        })
    }

    /// A deletion's record, and its file.
    fn trash_paths(&self, id: u64) -> Result<[PathBuf; 2], Diagnostic> {
        Ok([self.in_trash(&format!("{id}.json"))?, self.in_trash(&format!("{id}.file"))?])
    }

    fn ids(&self) -> Result<Vec<u64>, Diagnostic> {
        let files = self.files().list(&self.in_trash("")?).unwrap_or_default();
        let mut ids: Vec<u64> =
            files.iter().filter_map(|file| file.file_stem()?.to_str()?.parse().ok()).collect();
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    fn record(&self, id: u64) -> Result<Record, Diagnostic> {
        let record = self
            .read_bytes(&self.trash_paths(id)?[0])
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        record.ok_or_else(|| Diagnostic::error(Code::UnknownDeletion, "this is no longer in the trash"))
    }
}

/// A generator may share its name with a list or table, but a whole file may have held either.
fn is_rival(kind: ItemKind, record: &Record) -> bool {
    kind != ItemKind::Generator || record.part.is_none()
}

fn deletable(file: TableFile) -> Result<TableFile, Diagnostic> {
    Some(file)
        .filter(|file| file.origin != FileOrigin::Builtin)
        .ok_or_else(|| Diagnostic::error(Code::Builtin, "a built-in table cannot be deleted"))
}

/// A file's text with just one of its lists or tables.
fn alone(file: &str, text: &str, name: &str) -> Result<String, Error> {
    /// Each removal reads the text again, so in a file of more the comments are given up.
    const MOST_REMOVALS: usize = 50;

    let mut document = written::read(file, text)?;
    let mut others =
        definitions(&document).filter(|&(kind, other)| kind == ItemKind::Generator || other.value != name);
    let remove = |text: String, (kind, other): (ItemKind, &sortes::definition::Text)| {
        Written::find(file, &text, kind, other)?.removed()
    };
    if definitions(&document).count() <= MOST_REMOVALS
        && let Ok(text) = others.try_fold(text.to_owned(), remove)
    {
        return Ok(text);
    }
    drop(others);
    document.lists.retain(|list| list.name.value == name);
    document.tables.retain(|table| table.name.value == name);
    (document.generators, document.start) = Default::default();
    let text = as_sortes(&document)?;
    match Input::new(file, &[]).extension().as_str() {
        "json" => {
            Ok(format!("{:#}\n", sortes::read_data(&Input::new("alone.yaml", text.as_bytes()))?.to_json()))
        }
        _ => Ok(text),
    }
}
