//! The loaded tables, in each language that is asked for, kept in step with their files.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use sortes::Error;
use sortes_campaign::{Journal, Library, Tables};

use crate::lock;

pub(crate) struct CatalogCache {
    library: Library,
    reloads: AtomicU64,
    languages: Mutex<BTreeMap<(String, Scope), SharedSlot>>,
}

/// Whether the tables are loaded with a campaign's folders and reading options.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Campaign,
    Library,
}

/// Reading every table is most of a start on a phone, so the first few targets are loaded by themselves. After this
/// many, reading all the tables once is the quicker way, as each load looks at all of the user's files.
const MOST_PARTS: usize = 2;

/// It is locked while tables are loaded, so that requests that come meanwhile share the work.
type SharedSlot = Arc<Mutex<Slot>>;

#[derive(Default)]
struct Slot {
    whole: Option<Loaded>,
    /// Until the whole is first loaded: some targets, and the tables that they need.
    parts: Vec<(Vec<String>, Loaded)>,
}

struct Loaded {
    version: u64,
    tables: Arc<Tables>,
}

impl CatalogCache {
    pub fn new(library: Library) -> Self {
        Self { library, reloads: AtomicU64::new(0), languages: Mutex::default() }
    }

    /// The language that the server was started in.
    pub fn language(&self) -> &str {
        self.library.current_language()
    }

    /// The library as it is with no journal.
    pub fn base(&self) -> &Library {
        &self.library
    }

    pub fn library(&self, journal: &Journal, language: &str) -> Result<Library, Error> {
        self.library.clone().language(language).journal(journal)
    }

    /// A number that changes with the files, and with the journal's folders and reading options.
    pub fn version(&self, journal: &Journal) -> Result<u64, Error> {
        Ok(self.version_of(&self.library(journal, self.language())?, journal))
    }

    fn version_of(&self, library: &Library, journal: &Journal) -> u64 {
        let files = library.workspace().revision(&library.paths(), journal.path());
        let mut hasher = DefaultHasher::new();
        (format!("{library:?}"), files, self.reloads.load(Ordering::SeqCst)).hash(&mut hasher);
        hasher.finish()
    }

    /// Has the files read again, even if one was rewritten to the same size within one tick of the clock.
    pub fn reload(&self) {
        self.reloads.fetch_add(1, Ordering::SeqCst);
    }

    pub fn tables(&self, journal: &Journal, language: &str) -> Result<Arc<Tables>, Error> {
        self.load(&self.library(journal, language)?, Scope::Campaign, journal)
    }

    /// The tables that some targets need. The others may be missing.
    pub fn tables_of(
        &self,
        targets: &[&str],
        journal: &Journal,
        language: &str,
    ) -> Result<Arc<Tables>, Error> {
        let library = self.library(journal, language)?;
        let slot = self.slot(&library, Scope::Campaign);
        let mut slot = lock(&slot);
        let version = self.version_of(&library, journal);
        let covers = |(known, loaded): &&(Vec<String>, Loaded)| {
            loaded.version == version && targets.iter().all(|target| known.iter().any(|name| name == target))
        };
        if let Some((_, loaded)) = slot.parts.iter().find(covers) {
            return Ok(Arc::clone(&loaded.tables));
        }
        if slot.whole.is_some() || slot.parts.len() == MOST_PARTS {
            return slot.whole(&library, version);
        }
        let Some(tables) = library.load_leniently_for(targets)?.map(Arc::new) else {
            return slot.whole(&library, version);
        };
        let targets = targets.iter().map(ToString::to_string).collect();
        slot.parts.push((targets, Loaded { version, tables: Arc::clone(&tables) }));
        Ok(tables)
    }

    /// The tables as they are without this journal, which is not read.
    pub fn tables_without(&self, journal: &Journal, language: &str) -> Result<Arc<Tables>, Error> {
        self.load(&self.library.clone().language(language), Scope::Library, journal)
    }

    fn load(&self, library: &Library, scope: Scope, journal: &Journal) -> Result<Arc<Tables>, Error> {
        let slot = self.slot(library, scope);
        lock(&slot).whole(library, self.version_of(library, journal))
    }

    fn slot(&self, library: &Library, scope: Scope) -> SharedSlot {
        Arc::clone(lock(&self.languages).entry((library.current_language().to_owned(), scope)).or_default())
    }
}

impl Slot {
    fn whole(&mut self, library: &Library, version: u64) -> Result<Arc<Tables>, Error> {
        if let Some(loaded) = self.whole.as_ref().filter(|loaded| loaded.version == version) {
            return Ok(Arc::clone(&loaded.tables));
        }
        self.parts.clear();
        let tables = Arc::new(library.load_leniently()?);
        Ok(Arc::clone(&self.whole.insert(Loaded { version, tables }).tables))
    }
}
