//! Deletes tables so that they can be restored.
//!
//! Each deletion leaves two files in `.trash` in the user's folder: a record, and the whole file as it was. With the
//! last table of an edited copy, its original goes there too.

mod follow;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::json;
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Input, Item, ItemKind};
use sortes_campaign::{FileChange, edited_copy};

use crate::answers::{Deletion, FileOrigin, RestoredTables, TrashItem};
use crate::commit::{Rewrite, one_at_a_time, outside};
use crate::destinations::ItemName;
use crate::table::written_in;
use crate::table_file::{TableFile, as_sortes, version_of};
use crate::written::{self, Written, definitions};
use crate::{Editor, scope_of, written_name};

/// The extensions of a deletion's files.
const RECORD: &str = "json";
const FILE: &str = "file";
const ORIGINAL: &str = "original";

#[derive(Serialize, Deserialize)]
struct Record {
    /// The full names that went.
    names: Vec<String>,
    title: String,
    time: String,
    file: PathBuf,
    /// Unless the whole file went.
    part: Option<Part>,
    /// The original of an edited copy, if that went too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    original: Option<PathBuf>,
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
        let written = written_in(&file, item)?;
        let title = item.title().unwrap_or(name);
        let used_by = self.users_of(name)?;
        if definitions(&written.document).count() == 1 {
            // Left where it is, the original would bring the table back.
            let original = edited_copy::original_of(Path::new(&file.name), self.files());
            return Ok(Deletion { id: self.delete_whole(file, title, original)?, used_by });
        }
        let text = written.removed()?;
        let part = Part { name: written_name(item).to_owned(), version_after: version_of(&text) };
        let names = vec![format!("{}{}", scope_of(item), part.name)];
        let before = file.encoded(&file.text);
        let record = Record { part: Some(part), ..Record::new(names, title, &file.path) };
        Ok(Deletion { id: self.discard(&record, vec![(Rewrite::new(file, text), before)])?, used_by })
    }

    /// Deletes a file with all that it defines, as [`delete`](Self::delete) deletes a table.
    pub fn delete_file(&self, file: &str, version: &str) -> Result<Deletion, Error> {
        let _turn = one_at_a_time();
        let title = Path::new(file).file_name().unwrap_or_default().to_string_lossy();
        let used_by = self.users_of_file(file);
        let file = deletable(self.file_named(file)?.at_version(Some(version))?)?;
        Ok(Deletion { id: self.delete_whole(file, &title, None)?, used_by })
    }

    /// What links to a list or table, or names it in a template.
    pub fn users_of(&self, name: &str) -> Result<Vec<ItemName>, Error> {
        Ok(self.item(name, false)?.used_by().into_iter().map(ItemName::of).collect())
    }

    /// The same for all that a file defines, from outside it. The links to an edited copy go on to its original.
    pub fn users_of_file(&self, file: &str) -> Vec<ItemName> {
        if edited_copy::original_of(Path::new(file), self.files()).is_some() {
            return Vec::new();
        }
        let is_in_file = |item: &Item<'_>| item.file() == file;
        let users =
            self.catalog().items().filter(|user| !is_in_file(user) && user.uses().iter().any(is_in_file));
        users.map(ItemName::of).collect()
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
        let record = self.record(id)?;
        let name = record.file.to_string_lossy();
        let before = self.read_bytes(&self.in_trash(id, FILE)?)?;
        let input = Input::new(&name, &before);
        let is_held = self.holds(&record.file);
        // A built-in file, or the original of a copy, gives way again.
        let gives_way = |file: &str| {
            record.part.is_none() && record.original.is_none() && name.strip_suffix(".yaml") == Some(file)
        };
        let rivals = self.catalog().items().filter(|item| !item.is_builtin() && !gives_way(item.file()));
        if let Some(rival) = rivals.into_iter().find(|item| {
            record.names.iter().any(|name| name == item.name()) && is_rival(item.kind(), &record)
        }) {
            let problem = Diagnostic::error(
                Code::NameTaken,
                format!("another table is now named \"{}\"", rival.name()),
            );
            return Err(problem
                .naming("name", rival.name())
                .with_hint("rename that one, then restore this one")
                .into());
        }
        let folder =
            record.file.parent().filter(|folder| self.holds(folder)).map_or_else(|| self.own_folder(), Ok)?;
        let beside = |stem: &str| self.free_path(folder, stem, &input.extension());
        let mut forget = Vec::new();
        for extension in [RECORD, FILE] {
            forget.push(FileChange::Remove { path: self.in_trash(id, extension)? });
        }
        match &record.part {
            None => {
                let is_free = is_held && !self.is_taken(&record.file);
                let path = if is_free { record.file.clone() } else { beside(input.stem()) };
                let mut restore = Vec::new();
                if let Some(original) = record.original.as_ref().filter(|original| self.holds(original)) {
                    let kept = self.in_trash(id, ORIGINAL)?;
                    restore
                        .push(FileChange::Create { path: original.clone(), bytes: self.read_bytes(&kept)? });
                    forget.push(FileChange::Remove { path: kept });
                }
                restore.push(FileChange::Create { path, bytes: before.clone() });
                self.files().commit(&[restore, forget].concat())?;
            }
            Some(part) => {
                let (text, _) = edited_copy::split_fingerprint(&self.decoded(&name, &before)?);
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

    fn delete_whole(&self, file: TableFile, title: &str, original: Option<PathBuf>) -> Result<u64, Error> {
        let items = self.catalog().items().filter(|item| item.file() == file.name);
        let path = PathBuf::from(&file.name);
        if !self.holds(&path) || self.library.paths().contains(&path) {
            return Err(outside(&file.name).with_hint("remove it with your file manager").into());
        }
        let record = Record {
            original,
            ..Record::new(items.map(|item| item.name().to_owned()).collect(), title, &path)
        };
        let removal = |path: &Path, opened: Option<Vec<u8>>| {
            let before = opened.map_or_else(|| self.read_bytes(path), Ok)?;
            let file = TableFile { stored: Some(before.clone()), ..TableFile::new(path.to_owned()) };
            Ok::<_, Error>((Rewrite { file, text: None }, before))
        };
        let mut removals = vec![removal(&path, file.stored)?];
        removals.extend(record.original.as_deref().map(|original| removal(original, None)).transpose()?);
        self.discard(&record, removals)
    }

    /// Changes a file, and perhaps its original, each given with the bytes that the trash keeps of it.
    fn discard(&self, record: &Record, changes: Vec<(Rewrite, Vec<u8>)>) -> Result<u64, Error> {
        let id = self.ids()?.last().map_or(1, |last| last.saturating_add(1));
        let (rewrites, contents): (Vec<_>, Vec<_>) = changes.into_iter().unzip();
        let mut keep = Vec::new();
        for (extension, bytes) in [FILE, ORIGINAL].into_iter().zip(contents) {
            keep.push(FileChange::Create { path: self.in_trash(id, extension)?, bytes });
        }
        keep.push(FileChange::Create {
            path: self.in_trash(id, RECORD)?,
            bytes: json!(record).to_string().into(),
        });
        self.commit(&rewrites, keep)?;
        Ok(id)
    }

    fn trash_folder(&self) -> Result<PathBuf, Diagnostic> {
        self.held_in_trash(self.own_folder()?.join(".trash"))
    }

    fn in_trash(&self, id: u64, extension: &str) -> Result<PathBuf, Diagnostic> {
        self.held_in_trash(self.trash_folder()?.join(format!("{id}.{extension}")))
    }

    fn held_in_trash(&self, path: PathBuf) -> Result<PathBuf, Diagnostic> {
        if self.holds(&path) {
            return Ok(path);
        }
        Err(outside(&path.to_string_lossy())
            .with_hint("remove the symbolic link .trash from your table folder"))
    }

    fn ids(&self) -> Result<Vec<u64>, Diagnostic> {
        let files = self.files().list(&self.trash_folder()?).unwrap_or_default();
        let mut ids: Vec<u64> =
            files.iter().filter_map(|file| file.file_stem()?.to_str()?.parse().ok()).collect();
        ids.shared_sort();
        ids.dedup();
        Ok(ids)
    }

    fn record(&self, id: u64) -> Result<Record, Diagnostic> {
        let bytes = self.read_bytes(&self.in_trash(id, RECORD)?).ok();
        let record = bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok());
        record.ok_or_else(|| Diagnostic::error(Code::UnknownDeletion, "this is no longer in the trash"))
    }
}

impl Record {
    /// That of a whole file.
    fn new(names: Vec<String>, title: &str, file: &Path) -> Self {
        let time = jiff::Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ").to_string();
        Self { names, title: title.to_owned(), time, file: file.to_owned(), part: None, original: None }
    }
}

/// A generator may share its name with a list or table, but a whole file may have held either.
fn is_rival(kind: ItemKind, record: &Record) -> bool {
    kind != ItemKind::Generator || record.part.is_none()
}

fn deletable(file: TableFile) -> Result<TableFile, Diagnostic> {
    match file.origin {
        FileOrigin::Builtin => Err(Diagnostic::error(Code::Builtin, "a built-in table cannot be deleted")),
        FileOrigin::Outside => Err(outside(&file.name).with_hint("remove it with your file manager")),
        FileOrigin::Own | FileOrigin::Foreign => Ok(file),
    }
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
