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
    languages: Mutex<BTreeMap<(String, Scope), Arc<Slot>>>,
}

/// Whether the tables are loaded with a campaign's folders and reading options.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Scope {
    Campaign,
    Library,
}

type Slot = Mutex<Option<Loaded>>;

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

    /// The tables as they are without this journal, which is not read.
    pub fn tables_without(&self, journal: &Journal, language: &str) -> Result<Arc<Tables>, Error> {
        self.load(&self.library.clone().language(language), Scope::Library, journal)
    }

    fn load(&self, library: &Library, scope: Scope, journal: &Journal) -> Result<Arc<Tables>, Error> {
        let language = library.current_language();
        let slot = Arc::clone(lock(&self.languages).entry((language.to_owned(), scope)).or_default());
        // Held while loading, so that requests that come meanwhile share the work.
        let mut slot = lock(&slot);
        let version = self.version_of(library, journal);
        if let Some(loaded) = slot.as_ref().filter(|loaded| loaded.version == version) {
            return Ok(Arc::clone(&loaded.tables));
        }
        let tables = Arc::new(library.load_leniently()?);
        Ok(Arc::clone(&slot.insert(Loaded { version, tables }).tables))
    }
}
