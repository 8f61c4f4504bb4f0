//! A folder's manifest: a log of changes to the set of files that are in use.

use std::collections::BTreeSet;

use super::Fault;
use super::bytes::{Cursor, push_sized, push_varint};
use super::log::{self, End};

// Each change is a run of tags, each followed by its values.
const COMPARATOR: u64 = 1;
const LOG_NUMBER: u64 = 2;
const NEXT_FILE_NUMBER: u64 = 3;
const LAST_SEQUENCE: u64 = 4;
const COMPACTION_POINTER: u64 = 5;
const FILE_REMOVED: u64 = 6;
const FILE_ADDED: u64 = 7;
const PREVIOUS_LOG_NUMBER: u64 = 9;

/// The numbers of the files in use. Others are left over, and may hold records that were since deleted.
#[derive(Default)]
pub(super) struct LiveFiles {
    pub sorted: BTreeSet<u64>,
    oldest_log: Option<u64>,
    previous_log: u64,
}

impl LiveFiles {
    /// `None` when the manifest is damaged.
    pub fn read(manifest: &[u8]) -> Option<Self> {
        let mut live = Self::default();
        let end = log::read(manifest, |change| live.apply(Cursor(change)).ok_or(Fault::Damaged)).ok()?;
        (end == End::Clean && live.oldest_log.is_some()).then_some(live)
    }

    pub fn has_log(&self, number: u64) -> bool {
        Some(number) >= self.oldest_log || number == self.previous_log
    }

    fn apply(&mut self, mut change: Cursor<'_>) -> Option<()> {
        // A file that moves to another level is both removed and added.
        let mut added = Vec::new();
        while !change.is_empty() {
            match change.varint()? {
                COMPARATOR => _ = change.sized()?,
                LOG_NUMBER => self.oldest_log = Some(change.varint()?),
                PREVIOUS_LOG_NUMBER => self.previous_log = change.varint()?,
                NEXT_FILE_NUMBER | LAST_SEQUENCE => _ = change.varint()?,
                COMPACTION_POINTER => {
                    let _level = change.varint()?;
                    let _key = change.sized()?;
                }
                FILE_REMOVED => {
                    let _level = change.varint()?;
                    self.sorted.remove(&change.varint()?);
                }
                FILE_ADDED => {
                    let _level = change.varint()?;
                    added.push(change.varint()?);
                    let _size = change.varint()?;
                    let _first_key = change.sized()?;
                    let _last_key = change.sized()?;
                }
                _ => return None,
            }
        }
        self.sorted.extend(added);
        Some(())
    }
}

/// The one change in the manifest of a new database.
pub(super) fn with_only_a_log(log_number: u64) -> Vec<u8> {
    let mut change = Vec::new();
    push_varint(&mut change, COMPARATOR);
    push_sized(&mut change, b"leveldb.BytewiseComparator");
    for number in [LOG_NUMBER, log_number, NEXT_FILE_NUMBER, log_number + 1, LAST_SEQUENCE, 0] {
        push_varint(&mut change, number);
    }
    change
}
