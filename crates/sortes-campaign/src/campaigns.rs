//! A folder of journals that are known by name, for a user who never types a path.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use serde::{Deserialize, Serialize};
use sortes::sorting::SharedSort;
use sortes::storage::FileKind;
use sortes::text::unicode::{composed, is_combining_mark};
use sortes::{Code, Diagnostic, Error};

use crate::transfer::Import;
use crate::words::Words;
use crate::workspace::data_folder;
use crate::{DiskWorkspace, Journal, Workspace, text};

pub(crate) const EXTENSION: &str = ".sortes";
/// Beside the campaigns.
const MEMORY_FILE: &str = "app.json";
/// The most favourites that are remembered.
pub const MOST_FAVOURITES: usize = 1_000;
const LONGEST_NAME: usize = 60;

/// A folder of journals, each in a file `NAME.sortes`. No name leads outside the folder.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// let campaigns = sortes_campaign::Campaigns::at(folder.path());
/// campaigns.create("The Salt Road")?.note("We set out at dawn.")?;
/// assert_eq!(campaigns.names()?, ["The Salt Road"]);
/// assert!(campaigns.open("../The Salt Road").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Campaigns {
    workspace: Arc<dyn Workspace>,
    folder: PathBuf,
    /// Held while the memory is rewritten.
    remembering: Arc<Mutex<()>>,
}

/// What the app remembers from one day to the next.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AppMemory {
    /// The campaign that was open last.
    pub campaign: Option<String>,
    /// The names of the favourite tables.
    pub favourites: Vec<String>,
}

impl Campaigns {
    /// The folder `campaigns` in the platform's data folder.
    pub fn for_user() -> Result<Self, Error> {
        let missing = || {
            Diagnostic::error(Code::NoDataFolder, "this system has no home folder to keep campaigns in")
                .with_hint("name a journal file instead")
        };
        Ok(Self::at(data_folder().ok_or_else(missing)?.join("campaigns")))
    }

    /// Any folder. It is made with the first campaign.
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self::in_workspace(Arc::new(DiskWorkspace::new()), folder)
    }

    /// A folder of a workspace, which need not be the disk.
    pub fn in_workspace(workspace: Arc<dyn Workspace>, folder: impl Into<PathBuf>) -> Self {
        Self { workspace, folder: folder.into(), remembering: Arc::default() }
    }

    /// Where the folder is.
    pub fn workspace(&self) -> &Arc<dyn Workspace> {
        &self.workspace
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The names of the campaigns, the one last played first.
    pub fn names(&self) -> Result<Vec<String>, Error> {
        let found = match self.workspace.list(&self.folder) {
            Ok(found) => found,
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            Err(cause) => {
                let message = format!("cannot read the folder {}: {cause}", self.folder.display());
                return Err(Diagnostic::error(Code::UnreadableFolder, message).into());
            }
        };
        let campaign = |file: &PathBuf| {
            let name = file.to_str()?.strip_suffix(EXTENSION)?.to_owned();
            let metadata = self.workspace.metadata(&self.folder.join(file)).ok()?;
            (metadata.kind == FileKind::File && is_safe(&name)).then_some((Reverse(metadata.modified), name))
        };
        let mut campaigns: Vec<_> = found.iter().filter_map(campaign).collect();
        campaigns.shared_sort();
        Ok(campaigns.into_iter().map(|(_, name)| name).collect())
    }

    /// Starts a campaign, with its name as its title. A name that is taken, in any letter case, is refused.
    pub fn create(&self, name: &str) -> Result<Journal, Error> {
        let name = composed(name.trim()).into_owned();
        if !is_safe(&name) {
            let hint = format!("use up to {LONGEST_NAME} letters, digits, spaces and - _ ' , . ( ) & !");
            let message = format!("\"{}\" cannot name a campaign", text::excerpt(&name));
            return Err(Diagnostic::error(Code::BadCampaignName, message).with_hint(hint).into());
        }
        let lower = name.to_lowercase();
        if let Some(taken) = self.names()?.iter().find(|other| other.to_lowercase() == lower) {
            let message = format!("there is already a campaign named \"{taken}\"");
            let problem = Diagnostic::error(Code::FileExists, message).naming("campaign", taken);
            return Err(problem.with_hint("open it, or choose another name").into());
        }
        Journal::create_with(&*self.workspace, &self.file(&name), |new| new.preset_title(&name))
    }

    /// Starts a user's first campaign, named in their language.
    pub fn create_first(&self, language: &str) -> Result<Journal, Error> {
        self.create(Words::of(language).first_campaign)
    }

    /// Starts a campaign from what [`Journal::import`] reads. It gets the free name that is nearest to `name`, such as
    /// `Salt Road (2)`. If that fails, no file is made.
    pub fn import(&self, name: &str, json: &[u8]) -> Result<Journal, Error> {
        let import = Import::read(json)?;
        let name = free_name(name, &self.names()?);
        Journal::create_with(&*self.workspace, &self.file(&name), |new| {
            new.preset_title(&name)?;
            new.fill(import).map(drop)
        })
    }

    /// Opens a campaign by one of [`names`](Self::names).
    pub fn open(&self, name: &str) -> Result<Journal, Error> {
        let names = self.names()?;
        let Some(found) = names.iter().find(|known| composed(known) == composed(name.trim())) else {
            let message = format!("there is no campaign named \"{}\"", text::excerpt(name));
            let hint = text::choices(name, names.iter().map(String::as_str));
            return Err(Diagnostic::error(Code::UnknownCampaign, message).with_hint(hint).into());
        };
        Journal::open_in(&*self.workspace, self.file(found))
    }

    /// What the app remembers. A file that is missing or cannot be read remembers nothing.
    pub fn memory(&self) -> AppMemory {
        let bytes = self.workspace.read(&self.folder.join(MEMORY_FILE));
        bytes.ok().and_then(|bytes| serde_json::from_slice(&bytes).ok()).unwrap_or_default()
    }

    /// Changes what the app remembers.
    pub fn remember(&self, change: impl FnOnce(&mut AppMemory)) -> Result<(), Error> {
        let _turn = self.remembering.lock().unwrap_or_else(PoisonError::into_inner);
        let mut memory = self.memory();
        change(&mut memory);
        self.workspace.replace(self.folder.join(MEMORY_FILE), format!("{:#}\n", serde_json::json!(memory)))
    }

    pub(crate) fn file(&self, name: &str) -> PathBuf {
        self.folder.join(format!("{name}{EXTENSION}"))
    }
}

/// Whether the name is a plain file name on every platform.
fn is_safe(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_uppercase();
    let is_windows_device = matches!(
        stem.as_bytes(),
        b"CON" | b"PRN" | b"AUX" | b"NUL" | [b'C', b'O', b'M', b'0'..=b'9'] | [b'L', b'P', b'T', b'0'..=b'9']
    );
    !stem.is_empty()
        && !is_windows_device
        && name.chars().count() <= LONGEST_NAME
        && name.chars().all(is_allowed)
}

fn is_allowed(letter: char) -> bool {
    letter.is_alphanumeric() || is_combining_mark(letter) || " -_'’,.()&!".contains(letter)
}

/// A safe name that is like the wanted one, and that no campaign has in any letter case.
pub(crate) fn free_name(wanted: &str, taken: &[String]) -> String {
    let allowed: String =
        composed(wanted).chars().map(|letter| if is_allowed(letter) { letter } else { ' ' }).collect();
    let words = allowed.split_whitespace().collect::<Vec<_>>().join(" ");
    let numbered = |number: usize| {
        let suffix = if number == 1 { String::new() } else { format!(" ({number})") };
        // What stands before a dot may be empty, or a device's name on Windows, which no suffix would mend.
        let stem = if is_safe(&words) { words.clone() } else { words.replace('.', " ") };
        let stem: String = stem.trim().chars().take(LONGEST_NAME - suffix.len()).collect();
        format!("{}{suffix}", stem.trim_end()).trim_start().to_owned()
    };
    let is_taken =
        |name: &str| taken.iter().any(|other| composed(other).to_lowercase() == name.to_lowercase());
    (1..).map(numbered).find(|name| is_safe(name) && !is_taken(name)).unwrap_or_default()
}
