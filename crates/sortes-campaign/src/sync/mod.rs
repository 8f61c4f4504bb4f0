//! Keeps the story up to date in a Markdown file of the user's, such as a note of an Obsidian vault.

mod merge;

use std::fmt::Display;
use std::io;
use std::path::{self, Path};

use sortes::storage::{DiskStorage, Storage};
use sortes::{Code, Diagnostic, Error, Problem};
use sortes_formats::{STORY_END, STORY_START};

use crate::journal::{Count, Fallible, Fault, Store, SyncedFile, SyncedText};
use crate::transfer::{Story, write_story};
use crate::{ActionKind, Change, Journal, write_atomically};

impl Journal {
    /// Writes the story in a Markdown file, now and after every later action, with its headings in this language.
    /// Whatever else is written in the file stays there. No undo takes this back, and no export holds it.
    ///
    /// An action is never lost to a file that cannot be written: [`sync_problem`](Self::sync_problem) then says why.
    pub fn sync(&self, file: impl AsRef<Path>, language: &str) -> Result<Change, Error> {
        let file = path::absolute(&file).map_err(|cause| sync_failed(file.as_ref(), cause))?;
        let name = file.to_str().ok_or_else(|| sync_failed(&file, "its path is not valid Unicode"))?;
        let synced = SyncedFile {
            file: name.to_owned(),
            journal: self.place(),
            language: language.to_owned(),
            problem: None,
        };
        self.write_unsynced(|store| {
            if store.synced_file()?.is_none_or(|before| before.file != synced.file) {
                store.forget::<SyncedText>(SyncedFile::KEY)?;
            }
            update(store, &synced)?;
            store.preset(SyncedFile::KEY, &synced)?;
            store.add_to(Count::Revision, 1)?;
            Ok(Change::new(ActionKind::Sync, name, format!("the story is kept in {name}")))
        })
    }

    /// Stops writing the story in its file, which is left as it is.
    pub fn stop_sync(&self) -> Result<Change, Error> {
        self.write_unsynced(|store| {
            let file = store.synced_file()?.map(|synced| synced.file).unwrap_or_default();
            store.forget::<SyncedFile>(SyncedFile::KEY)?;
            store.forget::<SyncedText>(SyncedFile::KEY)?;
            store.add_to(Count::Revision, 1)?;
            Ok(Change::new(ActionKind::Sync, file, "the story is not kept in a file".to_owned()))
        })
    }

    /// A warning, while the story's file is behind the journal.
    pub fn sync_problem(&self) -> Result<Option<Diagnostic>, Error> {
        self.read(|store| Ok(store.synced_file()?.and_then(|synced| synced.warning())))
    }

    /// Brings the file up to date after an action. It is written under the journal's lock, so that two programs take
    /// turns at it.
    pub(crate) fn catch_up(&self) {
        // The action is saved already. If not even the failure can be noted, the next action tries again.
        let _ = self.write_unsynced(|store| {
            let Some(synced) = store.synced_file()? else { return Ok(()) };
            let file = Path::new(&synced.file);
            // A copy of the journal, or one from someone else, must not write where the original did.
            let outcome = if synced.journal != self.place() {
                Err(sync_failed(file, "the journal has been moved or copied since it was told to").into())
            } else if !file.parent().is_some_and(|folder| DiskStorage.is_folder(folder)) {
                Err(sync_failed(file, "its folder is no longer there").into())
            } else {
                update(store, &synced)
            };
            let problem = match outcome {
                Ok(()) => None,
                Err(Fault::Refused(error)) => {
                    error.problems().first().map(|problem| problem.message().to_owned())
                }
                Err(fault) => return Err(fault),
            };
            if problem != synced.problem {
                store.preset(SyncedFile::KEY, &SyncedFile { problem, ..synced })?;
                store.add_to(Count::Revision, 1)?;
            }
            Ok(())
        });
    }

    fn place(&self) -> String {
        DiskStorage.canonical(self.path()).unwrap_or_default().to_string_lossy().into_owned()
    }
}

impl SyncedFile {
    fn warning(&self) -> Option<Diagnostic> {
        let warning = Diagnostic::warning(Code::SyncFailed, self.problem.clone()?);
        Some(warning.with_hint("the journal has everything, and the file catches up once it can be written; `sortes journal sync` sets it up again, and `--off` stops it"))
    }

    pub(crate) fn to_problem(&self) -> Option<Problem> {
        self.warning().as_ref().map(Problem::from)
    }
}

fn update(store: Store<'_>, synced: &SyncedFile) -> Fallible<()> {
    let file = Path::new(&synced.file);
    let is_markdown = |extension: &std::ffi::OsStr| {
        ["md", "markdown"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    if !file.extension().is_some_and(is_markdown) {
        return Err(sync_failed(file, "its name does not end in .md").into());
    }
    let written = match DiskStorage.metadata(file) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => Vec::new(),
        _ if !DiskStorage.is_file(file) => {
            return Err(sync_failed(file, "it is not a file that can be read").into());
        }
        _ => DiskStorage.read(file).map_err(|cause| sync_failed(file, cause))?,
    };
    let written = String::from_utf8(written).map_err(|_| sync_failed(file, "it is not UTF-8 text"))?;

    let mut story = Vec::new();
    write_story(store, &Story::new(&synced.language), &mut story)?;
    let story = format!("{STORY_START}\n\n{}\n{STORY_END}\n", String::from_utf8_lossy(&story));
    let last = store.get::<SyncedText>(SyncedFile::KEY)?.map(|SyncedText(text)| text);
    // With no record of what was written, a story that is there already is taken for the present one.
    let unrecorded = if written.contains(STORY_START) { story.as_str() } else { "" };
    let merged = merge::merge(last.as_deref().unwrap_or(unrecorded), &written, &story);
    if merged != written {
        write_atomically(file, merged)?;
    }
    if last.as_ref() != Some(&story) {
        store.preset(SyncedFile::KEY, &SyncedText(story))?;
    }
    Ok(())
}

fn sync_failed(file: &Path, cause: impl Display) -> Diagnostic {
    Diagnostic::error(Code::SyncFailed, format!("the story cannot be kept in {}: {cause}", file.display()))
        .with_hint("name a Markdown file that you may write, such as Story.md")
}
