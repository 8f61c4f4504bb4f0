//! Remembers the outline of each file in a large folder, so that a roll reads only the files that it uses.
//!
//! It is only a cache. An outline is filed under its file's path, size and times, so a file that changes is read again.
//! An index that is missing, damaged or cannot be written costs time and nothing else.

use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::definition::Home;
use crate::program::names::outline::{Declared, Outline, Provenance};
use crate::storage::Metadata;

const NANOSECONDS_A_SECOND: u128 = 1_000_000_000;
/// Longer than one tick of the clock that file systems with fractions of a second take their times from.
const FINE_TICK: u128 = NANOSECONDS_A_SECOND / 20;
/// FAT keeps times to two seconds.
const COARSE_TICK: u128 = 2 * NANOSECONDS_A_SECOND + FINE_TICK;

/// Where an index of names is kept between runs. One store serves one set of readers, of one version.
#[doc(hidden)]
pub trait IndexStore: Debug + Send + Sync {
    fn read(&self) -> Option<Vec<u8>>;

    /// A failure is of no consequence, and is not told.
    fn write(&self, bytes: Vec<u8>);

    /// In nanoseconds since 1970, as the storage gives the times of files.
    fn now(&self) -> u128;
}

/// One state of one file.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    key: u64,
    changed: u128,
    pub size: u64,
}

impl Stamp {
    #[cfg_attr(not(feature = "files"), expect(dead_code, reason = "only stored files have one"))]
    pub fn new(location: &Path, metadata: &Metadata) -> Self {
        let mut hasher = DefaultHasher::new();
        (location.as_os_str(), metadata).hash(&mut hasher);
        Self { key: hasher.finish(), changed: metadata.changed, size: metadata.size }
    }

    /// Whether any later write gives the file another stamp. One within the same tick of the clock might not.
    fn is_settled(self, now: u128) -> bool {
        let tick = if self.changed.is_multiple_of(NANOSECONDS_A_SECOND) { COARSE_TICK } else { FINE_TICK };
        self.changed + tick < now
    }
}

/// What is kept of an outline: all that follows from the file's own bytes. A file with no tables has no definitions.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Indexed(Option<String>, Option<String>, Provenance, bool, Vec<Declared>);

impl Indexed {
    pub fn of(outline: &Outline) -> Self {
        let Outline { scope, home, provenance, links_by_id, definitions, .. } = outline.clone();
        Self(scope, home.short_scope, provenance, links_by_id, definitions)
    }

    pub fn is_empty(&self) -> bool {
        self.4.is_empty()
    }

    pub fn to_outline(&self, file: String, home: Home) -> Outline {
        let Self(scope, short_scope, provenance, links_by_id, definitions) = self.clone();
        let home = Home { short_scope, ..home };
        Outline { file, home, provenance, links_by_id, scope, definitions, ..Outline::default() }
    }
}

#[derive(Default)]
pub(super) struct NameIndex {
    stored: HashMap<u64, Indexed>,
    added: Vec<(u64, Indexed)>,
    /// When the search for files began.
    now: u128,
}

impl NameIndex {
    /// `now` must be taken before the files' stamps are.
    pub fn read(store: &dyn IndexStore, now: u128) -> Self {
        let stored = store.read().and_then(|bytes| {
            let (sum, json) = bytes.split_first_chunk()?;
            let entries: Vec<(u64, Indexed)> =
                (*sum == checksum(json)).then(|| serde_json::from_slice(json).ok())??;
            Some(entries.into_iter().collect())
        });
        Self { stored: stored.unwrap_or_default(), added: Vec::new(), now }
    }

    pub fn get(&self, stamp: Stamp) -> Option<&Indexed> {
        self.stored.get(&stamp.key)
    }

    pub fn add(&mut self, stamp: Stamp, indexed: Indexed) {
        if stamp.is_settled(self.now) {
            self.added.push((stamp.key, indexed));
        }
    }

    /// Writes it if it has learnt something, without the files that are not among these.
    pub fn write(&self, store: &dyn IndexStore, files: impl Iterator<Item = Stamp>) {
        if self.added.is_empty() {
            return;
        }
        let kept = files.filter_map(|stamp| self.stored.get_key_value(&stamp.key));
        let entries: Vec<_> = kept.chain(self.added.iter().map(|(key, indexed)| (key, indexed))).collect();
        if let Ok(json) = serde_json::to_vec(&entries) {
            store.write([&checksum(&json)[..], &json].concat());
        }
    }
}

fn checksum(bytes: &[u8]) -> [u8; 8] {
    let mut hasher = DefaultHasher::new();
    hasher.write(bytes);
    hasher.finish().to_le_bytes()
}
