//! One file that holds a user's tables, campaigns and favourites.
//!
//! It is a zip, so that its user can get at a table without Sortes:
//!
//! | Entry | Holds |
//! |---|---|
//! | `sortes-backup.json` | `format`, `version`, the `favourites`, and the names of the `campaigns`, last played first |
//! | `tables/PATH` | A table file, byte for byte |
//! | `campaigns/N.json` | The JSON export of the campaign at place N of that list, from 1 |

mod archive;
mod restore;

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::path::{Path, PathBuf};

use sortes::storage::{FileKind, is_passed_over};
use sortes::{Code, Diagnostic, Error};

pub use restore::{OnClash, RestoreReport, Restored};

use self::archive::Archive;
use crate::campaigns::EXTENSION;
use crate::{Campaigns, Journal, Library, Workspace};

/// What a user has: the table files of a library, a folder of campaigns, and perhaps one more journal.
///
/// ```
/// use std::sync::Arc;
/// use sortes_campaign::{Belongings, Campaigns, Library, MemoryWorkspace, OnClash, OnDamage, Workspace};
///
/// let workspace: Arc<dyn Workspace> = Arc::new(MemoryWorkspace::new());
/// let library = Library::in_workspace(workspace.clone()).user_folder("tables");
/// let [desktop, phone] = ["desktop", "phone"].map(|folder| Campaigns::in_workspace(workspace.clone(), folder));
/// desktop.create("The Salt Road")?.note("We set out.")?;
///
/// let backup = Belongings::new(&library, &desktop, None).back_up(OnDamage::Refuse)?;
/// Belongings::new(&library, &phone, None).restore(&backup.bytes, OnClash::KeepMine)?;
/// assert_eq!(phone.names()?, ["The Salt Road"]);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Belongings<'a> {
    library: &'a Library,
    campaigns: &'a Campaigns,
    journal: Option<&'a Journal>,
}

/// What to do about a campaign that cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDamage {
    /// Make no backup, since it would pass for a whole one.
    Refuse,
    /// Back up the rest.
    LeaveOut,
}

/// A backup that has been made.
#[derive(Clone, Debug)]
pub struct Backup {
    /// The file's content.
    pub bytes: Vec<u8>,
    /// A name for it, with today's date.
    pub file_name: String,
    /// How many table files it holds.
    pub tables: usize,
    /// How many campaigns it holds.
    pub campaigns: usize,
    /// What it does not hold: damaged campaigns, and folders that are only attached to one.
    pub left_out: Vec<Diagnostic>,
}

impl<'a> Belongings<'a> {
    /// The tables are those of the library's folder and of its named paths. `journal` counts as a campaign that has the
    /// name of its file.
    pub fn new(library: &'a Library, campaigns: &'a Campaigns, journal: Option<&'a Journal>) -> Self {
        Self { library, campaigns, journal }
    }

    /// Makes a backup.
    pub fn back_up(self, on_damage: OnDamage) -> Result<Backup, Error> {
        let mut archive = Archive { favourites: self.campaigns.memory().favourites, ..Archive::default() };
        let mut room = archive::Room::default();
        let mut journals = self.journal_files()?;
        for (name, path) in self.table_files()? {
            if name.ends_with(EXTENSION)
                || self.journal.is_some_and(|own| self.is_same_file(own.path(), &path))
            {
                journals.push(path);
            } else {
                let size = self.workspace().metadata(&path).map_err(|cause| unreadable(&path, &cause))?.size;
                room.take(size).map_err(|limit| too_large(&limit))?;
                archive
                    .tables
                    .insert(name, self.workspace().read(&path).map_err(|cause| unreadable(&path, &cause))?);
            }
        }

        let mut left_out = Vec::new();
        let mut seen = HashSet::new();
        for path in journals.iter().filter(|path| seen.insert(self.workspace().canonical(path).ok())) {
            let read = |journal: &Journal| {
                Ok((journal.export_json()?, journal.read(|store| store.settings())?.folders))
            };
            match self.with_journal(path, read) {
                Ok((export, attached)) => {
                    room.take(export.len() as u64).map_err(|limit| too_large(&limit))?;
                    archive.campaigns.push((campaign_name(path), export.into_bytes()));
                    left_out.extend(attached.iter().filter_map(|folder| self.missing_folder(folder, path)));
                }
                Err(error) if on_damage == OnDamage::LeaveOut => left_out.extend(error.into_problems()),
                Err(error) => {
                    let message = format!(
                        "no backup was made, since the campaign \"{}\" cannot be read",
                        campaign_name(path)
                    );
                    let refusal = Diagnostic::error(Code::BackupIncomplete, message)
                        .naming("campaign", campaign_name(path))
                        .with_hint("add --skip-damaged to back up the rest");
                    return Err([&[refusal], error.problems()].concat().into());
                }
            }
        }
        Ok(Backup {
            bytes: archive.write()?,
            file_name: format!("sortes-backup-{}.zip", jiff::Timestamp::now().strftime("%F")),
            tables: archive.tables.len(),
            campaigns: archive.campaigns.len(),
            left_out,
        })
    }

    fn workspace(self) -> &'a dyn Workspace {
        &**self.library.workspace()
    }

    fn is_same_file(self, one: &Path, other: &Path) -> bool {
        let canonical = |path| self.workspace().canonical(path).ok();
        canonical(one).is_some_and(|one| Some(one) == canonical(other))
    }

    /// The files of the campaigns, the one last played first.
    fn journal_files(self) -> Result<Vec<PathBuf>, Error> {
        let in_folder = self.campaigns.names()?.into_iter().map(|name| self.campaigns.file(&name));
        Ok(self.journal.map(|own| own.path().to_owned()).into_iter().chain(in_folder).collect())
    }

    fn with_journal<T>(
        self,
        path: &Path,
        work: impl FnOnce(&Journal) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match self.journal.filter(|own| own.path() == path) {
            Some(own) => work(own),
            None => work(&Journal::open_in(&**self.campaigns.workspace(), path)?),
        }
    }

    /// The files that the library reads, by their names in a backup. A named path keeps its last part.
    fn table_files(self) -> Result<BTreeMap<String, PathBuf>, Error> {
        let name_of = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut pending = Vec::new();
        for path in self.library.paths().into_iter().rev() {
            let is_own = self.library.own_folder() == Some(&path);
            let whole = self.workspace().canonical(&path).map_err(|cause| unreadable(&path, &cause))?;
            pending.push((if is_own { String::new() } else { name_of(&whole) }, path));
        }
        let mut files = BTreeMap::new();
        let mut seen = HashSet::new();
        while let Some((mut name, path)) = pending.pop() {
            // A link that leads nowhere holds nothing, and one that leads back would never end.
            let Ok(metadata) = self.workspace().metadata(&path) else { continue };
            if !seen.insert(self.workspace().canonical(&path).map_err(|cause| unreadable(&path, &cause))?) {
                continue;
            }
            if metadata.kind == FileKind::Folder {
                let inner = self.workspace().list(&path).map_err(|cause| unreadable(&path, &cause))?;
                for inner in inner.iter().rev().filter(|inner| !is_passed_over(inner)) {
                    let inner_name = format!("{name}/{}", name_of(inner));
                    pending.push((inner_name.trim_start_matches('/').to_owned(), path.join(inner)));
                }
            } else if metadata.kind == FileKind::File && !name.ends_with(&format!("{EXTENSION}-journal")) {
                while files.contains_key(&name) {
                    name = format!("more/{name}");
                }
                files.insert(name, path);
            }
        }
        Ok(files)
    }

    /// A warning, if a campaign has a folder attached that is not among the library's.
    fn missing_folder(self, folder: &str, journal: &Path) -> Option<Diagnostic> {
        let mut roots =
            self.library.paths().into_iter().filter_map(|root| self.workspace().canonical(&root).ok());
        if roots.any(|root| Path::new(folder).starts_with(root)) {
            return None;
        }
        let message =
            format!("{folder}, which is attached to \"{}\", is not in the backup", campaign_name(journal));
        Some(
            Diagnostic::warning(Code::MissingFolder, message).with_hint("name it after -t to back it up too"),
        )
    }
}

fn campaign_name(journal: &Path) -> String {
    let file = journal.file_name().unwrap_or_default().to_string_lossy();
    file.strip_suffix(EXTENSION).unwrap_or(&file).to_owned()
}

fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Diagnostic::error(Code::ReadFailed, format!("cannot read {}: {cause}", path.display()))
        .with_hint("make it readable, or move it out of the table folder")
        .into()
}

fn too_large(limit: &str) -> Error {
    Diagnostic::error(Code::BackupTooLarge, format!("a backup holds {limit} at most"))
        .with_hint("move pictures and other large files out of the table folder")
        .into()
}
