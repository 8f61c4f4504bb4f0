//! A backup's content, to and from its zip.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{Cursor, Read, Write};
use std::path::{Component, Path};

use serde::{Deserialize, Serialize};
use sortes::storage::is_passed_over;
use sortes::{Code, Diagnostic, Error};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::too_large;
use crate::{LARGEST_IMPORT, text};

const MANIFEST: &str = "sortes-backup.json";
const FORMAT: &str = "sortes-backup";
const VERSION: u64 = 1;
const MOST_FILES: usize = 100_000;
const LONGEST_MANIFEST: u64 = 16 << 20;

#[derive(Default)]
pub(super) struct Archive {
    pub favourites: Vec<String>,
    /// Each table file by its path below the table folder, with `/` between the parts.
    pub tables: BTreeMap<String, Vec<u8>>,
    /// The name and the JSON export of each campaign.
    pub campaigns: Vec<(String, Vec<u8>)>,
}

#[derive(Serialize, Deserialize)]
struct Manifest {
    format: String,
    version: u64,
    #[serde(default)]
    favourites: Vec<String>,
    #[serde(default)]
    campaigns: Vec<String>,
}

/// The keys of a manifest that every version has.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

/// Counts files and their unpacked bytes. The limits are the same for writing and reading, so any backup can be restored.
#[derive(Default)]
pub(super) struct Room {
    files: usize,
    bytes: u64,
}

impl Room {
    /// The error is the limit that is passed.
    pub fn take(&mut self, bytes: u64) -> Result<(), String> {
        self.files += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        if self.files > MOST_FILES {
            return Err(format!("{MOST_FILES} files"));
        }
        if self.bytes > LARGEST_IMPORT as u64 {
            return Err(format!("{} MiB", LARGEST_IMPORT >> 20));
        }
        Ok(())
    }
}

fn campaign_entry(index: usize) -> String {
    format!("campaigns/{}.json", index + 1)
}

impl Archive {
    pub fn write(&self) -> Result<Vec<u8>, Error> {
        let manifest = Manifest {
            format: FORMAT.to_owned(),
            version: VERSION,
            favourites: self.favourites.clone(),
            campaigns: self.campaigns.iter().map(|(name, _)| name.clone()).collect(),
        };
        let manifest = format!("{:#}\n", serde_json::json!(manifest)).into_bytes();
        let tables = self.tables.iter().map(|(path, bytes)| (format!("tables/{path}"), bytes));
        let campaigns =
            self.campaigns.iter().enumerate().map(|(index, (_, json))| (campaign_entry(index), json));
        let pack = || -> ZipResult<Vec<u8>> {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            for (name, bytes) in [(MANIFEST.to_owned(), &manifest)].into_iter().chain(tables).chain(campaigns)
            {
                zip.start_file(name, SimpleFileOptions::default())?;
                zip.write_all(bytes)?;
            }
            Ok(zip.finish()?.into_inner())
        };
        pack().map_err(|cause| {
            Diagnostic::error(Code::WriteFailed, format!("cannot make the backup: {cause}")).into()
        })
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Error> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(bad_backup)?;
        let manifest = read_manifest(&mut zip)?;

        // The sizes that the entries declare are counted before any is unpacked, and none may then hold more.
        let mut room = Room::default();
        let mut tables = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index).map_err(bad_backup)?;
            let name = entry.name().map_err(bad_backup)?.into_owned();
            let Some(path) = name.strip_prefix("tables/").filter(|_| !entry.is_dir()) else { continue };
            if entry.is_symlink() || !stays_inside(path) {
                return Err(bad_backup(format!(
                    "\"{}\" leads out of the table folder",
                    text::excerpt(&name)
                )));
            }
            // A file manager leaves hidden files in what it packs, and Sortes reads none.
            if !path.split('/').any(|part| is_passed_over(Path::new(part))) {
                room.take(entry.size()).map_err(|limit| too_large(&limit))?;
                tables.push((path.to_owned(), index));
            }
        }
        let mut campaigns = Vec::new();
        for (place, name) in manifest.campaigns.into_iter().enumerate() {
            let missing = || bad_backup(format!("the campaign \"{}\" is missing", text::excerpt(&name)));
            let index = zip.index_for_name(&campaign_entry(place)).ok_or_else(missing)?;
            room.take(zip.by_index_raw(index).map_err(bad_backup)?.size())
                .map_err(|limit| too_large(&limit))?;
            campaigns.push((name, index));
        }

        let mut unpacked = |(name, index)| Ok((name, unpack(&mut zip, index, u64::MAX)?));
        Ok(Self {
            favourites: manifest.favourites,
            tables: tables.into_iter().map(&mut unpacked).collect::<Result<_, Error>>()?,
            campaigns: campaigns.into_iter().map(&mut unpacked).collect::<Result<_, Error>>()?,
        })
    }
}

type Zip<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn read_manifest(zip: &mut Zip<'_>) -> Result<Manifest, Error> {
    let index = zip.index_for_name(MANIFEST).ok_or_else(|| bad_backup(format!("it has no {MANIFEST}")))?;
    let json = unpack(zip, index, LONGEST_MANIFEST)?;
    let Heading { format, version } = serde_json::from_slice(&json).map_err(bad_backup)?;
    if format != FORMAT || version == 0 {
        return Err(bad_backup(format!("its {MANIFEST} is of another format")));
    }
    if version > VERSION {
        let message =
            format!("the backup is of version {version}, and this Sortes reads up to version {VERSION}");
        return Err(Diagnostic::error(Code::BackupTooNew, message).with_hint("update Sortes").into());
    }
    serde_json::from_slice(&json).map_err(bad_backup)
}

/// An entry's content, whose checksum is checked as its end is read.
fn unpack(zip: &mut Zip<'_>, index: usize, most_bytes: u64) -> Result<Vec<u8>, Error> {
    let entry = zip.by_index(index).map_err(bad_backup)?;
    let declared = entry.size().min(most_bytes);
    let mut bytes = Vec::new();
    entry.take(declared + 1).read_to_end(&mut bytes).map_err(bad_backup)?;
    if bytes.len() as u64 != declared {
        return Err(bad_backup("an entry is not of the size that it should be"));
    }
    Ok(bytes)
}

/// Whether a path is made of plain names. Windows also takes `\` for a separator, and `:` for a drive or a stream.
fn stays_inside(path: &str) -> bool {
    path.split(['/', '\\']).all(|part| !matches!(part, "" | "." | ".."))
        && Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        && !path.contains(|mark| mark == '\0' || (cfg!(windows) && mark == ':'))
}

fn bad_backup(cause: impl Display) -> Error {
    Diagnostic::error(Code::BadBackup, format!("this file cannot be restored: {cause}"))
        .with_hint("give the whole file that `sortes backup` wrote; nothing was changed")
        .into()
}
