//! The open campaign, the others that can be opened, and what the app remembers from one day to the next.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Problem};
use sortes_campaign::{AppMemory, Campaigns, Journal, Library, MOST_FAVOURITES, Workspace};

use crate::lock;

pub(crate) struct Session {
    /// An error where the system has no data folder, which a named journal does without.
    campaigns: Result<Campaigns, Error>,
    /// The journal that the server was started with.
    file: Option<Campaign>,
    current: Mutex<Campaign>,
    problems: Mutex<Vec<Problem>>,
}

#[derive(Clone)]
pub(crate) struct Campaign {
    pub name: String,
    pub journal: Arc<Journal>,
}

impl Campaign {
    fn new(name: Option<&std::ffi::OsStr>, journal: Journal) -> Self {
        Self { name: name.unwrap_or_default().to_string_lossy().into_owned(), journal: Arc::new(journal) }
    }

    fn in_folder(journal: Journal) -> Self {
        let path = journal.path().to_owned();
        Self::new(path.file_stem(), journal)
    }

    fn in_file(workspace: &dyn Workspace, path: &Path) -> Result<Self, Error> {
        let journal = if workspace.exists(path) {
            Journal::open_in(workspace, path)
        } else {
            Journal::create_in(workspace, path)
        }?;
        Ok(Self::new(path.file_name(), journal))
    }
}

impl Session {
    pub fn open(
        campaigns: Result<Campaigns, Error>,
        file: Option<PathBuf>,
        library: &Library,
    ) -> Result<Self, Error> {
        let language = library.current_language();
        let file = file.map(|path| Campaign::in_file(&**library.workspace(), &path)).transpose()?;
        let mut problems = Vec::new();
        let current = match &file {
            Some(file) => file.clone(),
            None => Campaign::in_folder(last_or_first(&campaigns.clone()?, language, &mut problems)?),
        };
        let problems = Mutex::new(problems.iter().map(Problem::from).collect());
        Ok(Self { campaigns, file, current: Mutex::new(current), problems })
    }

    pub fn current(&self) -> Campaign {
        lock(&self.current).clone()
    }

    pub fn file(&self) -> Option<&Campaign> {
        self.file.as_ref()
    }

    pub fn campaigns(&self) -> Result<&Campaigns, Error> {
        self.campaigns.as_ref().map_err(Error::clone)
    }

    pub fn names(&self) -> Result<Vec<String>, Error> {
        self.campaigns.as_ref().map_or(Ok(Vec::new()), Campaigns::names)
    }

    /// Opens a campaign of the folder; with no name, the journal that the server was started with.
    pub fn switch_to(&self, name: Option<&str>) -> Result<(), Error> {
        match (name, &self.file) {
            (None, Some(file)) => *lock(&self.current) = file.clone(),
            _ => self.take_up(self.campaigns()?.open(name.unwrap_or_default())?),
        }
        Ok(())
    }

    /// A campaign by its name, whether or not it is the open one.
    pub fn campaign(&self, name: &str) -> Result<Campaign, Error> {
        match [self.current()].into_iter().chain(self.file.clone()).find(|campaign| campaign.name == name) {
            Some(campaign) => Ok(campaign),
            None => Ok(Campaign::in_folder(self.campaigns()?.open(name)?)),
        }
    }

    /// Starts a campaign, and opens it.
    pub fn start(&self, name: &str) -> Result<(), Error> {
        self.take_up(self.campaigns()?.create(name)?);
        Ok(())
    }

    /// Starts a campaign from an export, under a name that is free, and opens it.
    pub fn import(&self, name: &str, export: &[u8]) -> Result<(), Error> {
        self.take_up(self.campaigns()?.import(name, export)?);
        Ok(())
    }

    /// Why the campaign that was open last time could not be opened again.
    pub fn problems(&self) -> Vec<Problem> {
        lock(&self.problems).clone()
    }

    /// Follows a renamed table into the favourites, and into every campaign that can be written.
    pub fn follow_rename(&self, old: &str, new: &str) -> Result<(), Error> {
        let file = self.file.iter().map(|file| file.name.clone());
        for name in file.chain(self.names()?) {
            // The table has been renamed already, and a campaign that is damaged or read-only must not hide that.
            let _ = self.campaign(&name).and_then(|campaign| campaign.journal.follow_rename(old, new));
        }
        self.rename_favourite(old, new)
    }

    pub fn rename_favourite(&self, old: &str, new: &str) -> Result<(), Error> {
        if !self.favourites().iter().any(|name| name == old) {
            return Ok(());
        }
        self.remember(|memory| {
            memory.favourites.retain(|name| name != new);
            memory.favourites.iter_mut().filter(|name| *name == old).for_each(|name| new.clone_into(name));
        })
    }

    fn take_up(&self, journal: Journal) {
        let campaign = Campaign::in_folder(journal);
        // On a read-only disk a campaign can still be read; the one last played is then reopened next time.
        let _ = self.remember(|memory| memory.campaign = Some(campaign.name.clone()));
        *lock(&self.current) = campaign;
        lock(&self.problems).clear();
    }

    pub fn favourites(&self) -> Vec<String> {
        self.campaigns().map(|campaigns| campaigns.memory().favourites).unwrap_or_default()
    }

    pub fn set_favourite(&self, name: &str, is_favourite: bool) -> Result<(), Error> {
        if is_favourite && self.favourites().len() >= MOST_FAVOURITES {
            let message = format!("there are already {MOST_FAVOURITES} favourites");
            return Err(Diagnostic::error(Code::TooManyFavourites, message)
                .with_hint("remove one first")
                .into());
        }
        self.remember(|memory| {
            memory.favourites.retain(|other| other != name);
            memory.favourites.extend(is_favourite.then(|| name.to_owned()));
        })
    }

    fn remember(&self, change: impl FnOnce(&mut AppMemory)) -> Result<(), Error> {
        self.campaigns()?.remember(change)
    }
}

/// The campaign that was open last, else the one played last that can be opened, else a first one. Why any was passed
/// over goes to `problems`.
fn last_or_first(
    campaigns: &Campaigns,
    language: &str,
    problems: &mut Vec<Diagnostic>,
) -> Result<Journal, Error> {
    let mut names = campaigns.names()?;
    let last = campaigns.memory().campaign;
    names.shared_sort_by_key(|name| Some(name) != last.as_ref());
    for name in names {
        match campaigns.open(&name) {
            Ok(journal) => return Ok(journal),
            Err(error) => problems.extend(error.into_problems()),
        }
    }
    if problems.is_empty() { campaigns.create_first(language) } else { Err(problems.clone().into()) }
}
