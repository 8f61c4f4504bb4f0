//! The loaded tables, in each language that is asked for, kept in step with their files.
//!
//! A request looks at the files' sizes and times before it uses the tables. Unlike the system's notices, that also
//! works for a folder that does not exist yet, a link, and a network or synced drive, and costs nothing at rest.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Instant;

use sortes::{Diagnostic, Error};
use sortes_campaign::{Journal, Library, Tables};
use walkdir::{DirEntry, WalkDir};

use crate::lock;

/// A fingerprint is trusted for this many times as long as it took: a moment for a few files, and never
/// more than a twentieth of a core for thousands.
const REST_FACTOR: u32 = 20;

pub(crate) struct CatalogCache {
    library: Library,
    fingerprint: Mutex<Fingerprint>,
    languages: Mutex<BTreeMap<String, Arc<Slot>>>,
}

type Slot = Mutex<Option<Arc<Loaded>>>;

#[derive(Default)]
struct Fingerprint {
    paths: Vec<PathBuf>,
    files: u64,
    trusted_until: Option<Instant>,
    reloads: u64,
}

pub(crate) struct Loaded {
    version: u64,
    /// The built-in tables alone, if there are `errors`.
    pub tables: Arc<Tables>,
    /// Why the user's files could not be loaded.
    pub errors: Vec<Diagnostic>,
}

impl CatalogCache {
    pub fn new(library: Library) -> Self {
        Self { library, fingerprint: Mutex::default(), languages: Mutex::default() }
    }

    /// The language that the server was started in.
    pub fn language(&self) -> &str {
        self.library.current_language()
    }

    pub fn library(&self, journal: &Journal, language: &str) -> Result<Library, Error> {
        self.library.clone().language(language).journal(journal)
    }

    /// A number that changes with the files, and with the journal's folders and reading options.
    pub fn version(&self, journal: &Journal) -> Result<u64, Error> {
        let library = self.library(journal, self.language())?;
        let paths = library.paths();
        let mut fingerprint = lock(&self.fingerprint);
        let start = Instant::now();
        if fingerprint.paths != paths || fingerprint.trusted_until.is_none_or(|end| end < start) {
            fingerprint.files = hash_files(&paths, journal.path());
            fingerprint.paths = paths;
            fingerprint.trusted_until = Some(Instant::now() + start.elapsed() * REST_FACTOR);
        }
        let mut hasher = DefaultHasher::new();
        (format!("{library:?}"), fingerprint.files, fingerprint.reloads).hash(&mut hasher);
        Ok(hasher.finish())
    }

    /// Has the files read again, even if one was rewritten to the same size within one tick of the clock.
    pub fn reload(&self) {
        let mut fingerprint = lock(&self.fingerprint);
        fingerprint.reloads += 1;
        fingerprint.trusted_until = None;
    }

    pub fn loaded(&self, journal: &Journal, language: &str) -> Result<Arc<Loaded>, Error> {
        let slot = Arc::clone(lock(&self.languages).entry(language.to_owned()).or_default());
        // Held while loading, so that requests that come meanwhile share the work.
        let mut slot = lock(&slot);
        let version = self.version(journal)?;
        if let Some(loaded) = slot.as_ref().filter(|loaded| loaded.version == version) {
            return Ok(Arc::clone(loaded));
        }
        let (tables, errors) = match self.library(journal, language)?.load() {
            Ok(tables) => (tables, Vec::new()),
            Err(error) => (Library::new().language(language).load()?, error.into_problems()),
        };
        Ok(Arc::clone(slot.insert(Arc::new(Loaded { version, tables: Arc::new(tables), errors }))))
    }
}

fn hash_files(paths: &[PathBuf], journal: &Path) -> u64 {
    let journal = journal.file_name().unwrap_or_default().to_string_lossy();
    // A journal kept among the tables changes with every roll, and is no table.
    let matters = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_unread = name.starts_with('.') || name == "node_modules";
        entry.depth() == 0 || !(is_unread || name.trim_end_matches("-journal") == journal)
    };
    let mut hasher = DefaultHasher::new();
    for path in paths {
        let entries =
            WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter().filter_entry(matters);
        for entry in entries.flatten().filter(|entry| entry.file_type().is_file()) {
            let facts = entry.metadata().ok().map(|facts| (facts.len(), facts.modified().ok()));
            (entry.path(), facts).hash(&mut hasher);
        }
    }
    hasher.finish()
}
