//! LevelDB folders, in which Foundry 11 and later keep a pack. Only the files' bytes are read, so Foundry may be running.

mod bytes;
mod log;
mod sorted;
mod versions;

use std::collections::BTreeMap;

use sortes::{Code, Diagnostic, Error, FoundFile};

use self::versions::LiveFiles;

/// What holding a record costs beyond its bytes, so that a flood of tiny records also meets the size limit.
const RECORD_OVERHEAD: u64 = 32;

/// Why a file of the folder cannot be read.
enum Fault {
    Damaged,
    TooLarge,
}

/// A file of a LevelDB folder, by its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FileKind {
    /// `000005.ldb`: records in the order of their keys.
    Sorted(u64),
    /// `000008.log`: recent writes.
    Log(u64),
    /// `MANIFEST-000007`: which numbered files are in use.
    Manifest,
    /// `CURRENT`: the name of the manifest.
    Current,
    /// `LOCK` and `LOG`.
    Unused,
}

impl FileKind {
    pub(super) fn of(file_name: &str) -> Option<Self> {
        let number = |digits: &str| digits.parse().ok().filter(|_| digits.len() >= 6);
        match file_name.split_once(['.', '-']) {
            Some((digits, "ldb" | "sst")) => number(digits).map(Self::Sorted),
            Some((digits, "log")) => number(digits).map(Self::Log),
            Some(("MANIFEST", digits)) => number(digits).map(|_| Self::Manifest),
            None if file_name == "CURRENT" => Some(Self::Current),
            None if matches!(file_name, "LOCK" | "LOG") => Some(Self::Unused),
            _ => None,
        }
    }
}

/// What a folder holds now.
pub(super) struct Contents {
    pub records: BTreeMap<String, Vec<u8>>,
    /// The files that end in the middle of a write, which is normal after a crash.
    pub unfinished_logs: Vec<String>,
}

/// The newest version of each wanted key, and how many more bytes may be unpacked.
struct Newest<'a> {
    is_wanted: &'a dyn Fn(&str) -> bool,
    /// Each key's sequence number, and its value unless it was deleted.
    records: BTreeMap<String, (u64, Option<Vec<u8>>)>,
    bytes_left: u64,
}

impl Newest<'_> {
    fn spend(&mut self, bytes: u64) -> Result<(), Fault> {
        self.bytes_left = self.bytes_left.checked_sub(bytes).ok_or(Fault::TooLarge)?;
        Ok(())
    }

    fn add(&mut self, key: &[u8], sequence: u64, value: Option<&[u8]>) -> Result<(), Fault> {
        self.spend(RECORD_OVERHEAD + key.len() as u64)?;
        let Some(key) = str::from_utf8(key).ok().filter(|key| (self.is_wanted)(key)) else { return Ok(()) };
        if self.records.get(key).is_none_or(|(known, _)| *known <= sequence) {
            self.records.insert(key.to_owned(), (sequence, value.map(<[u8]>::to_vec)));
        }
        Ok(())
    }
}

/// The records with the wanted keys, from the files of one folder.
pub(super) fn read(files: &[&FoundFile<'_>], is_wanted: &dyn Fn(&str) -> bool) -> Result<Contents, Error> {
    let most_bytes = files.first().map_or(0, |file| file.limits().file_bytes);
    let mut newest = Newest { is_wanted, records: BTreeMap::new(), bytes_left: most_bytes };
    let mut unfinished_logs = Vec::new();
    let live = live_files(files)?;
    for file in files {
        let read = match FileKind::of(file.file_name()) {
            Some(FileKind::Sorted(number))
                if live.as_ref().is_none_or(|live| live.sorted.contains(&number)) =>
            {
                sorted::read(&file.bytes()?, &mut newest)
            }
            Some(FileKind::Log(number)) if live.as_ref().is_none_or(|live| live.has_log(number)) => {
                log::read_writes(&file.bytes()?, &mut newest).map(|end| {
                    if end == log::End::Unfinished {
                        unfinished_logs.push(file.name().to_owned());
                    }
                })
            }
            _ => Ok(()),
        };
        read.map_err(|fault| fault.in_file(file.name(), most_bytes))?;
    }
    let records = newest.records.into_iter().filter_map(|(key, (_, value))| Some((key, value?))).collect();
    Ok(Contents { records, unfinished_logs })
}

/// The files in use, if the folder has a sound manifest. Without one, all its files are read.
fn live_files(files: &[&FoundFile<'_>]) -> Result<Option<LiveFiles>, Error> {
    let named = |name: &str| files.iter().find(|file| file.file_name() == name);
    let current = named("CURRENT").and_then(|file| file.bytes().ok());
    let Some(manifest) = current.and_then(|name| named(String::from_utf8_lossy(&name).trim())) else {
        return Ok(None);
    };
    let Some(live) = manifest.bytes().ok().and_then(|bytes| LiveFiles::read(&bytes)) else { return Ok(None) };
    let present: Vec<FileKind> = files.iter().filter_map(|file| FileKind::of(file.file_name())).collect();
    let Some(missing) = live.sorted.iter().find(|&&number| !present.contains(&FileKind::Sorted(number)))
    else {
        return Ok(Some(live));
    };
    // A pack kept in Git often has an older manifest than its other files.
    if present.iter().any(|kind| matches!(kind, FileKind::Sorted(number) if number > missing)) {
        return Ok(None);
    }
    let problem = Diagnostic::error(Code::DamagedPack, format!("this pack lacks its file {missing:06}.ldb"));
    Err(problem.in_file(manifest.name()).with_hint("copy the pack's whole folder again").into())
}

impl Fault {
    fn in_file(self, name: &str, most_bytes: u64) -> Diagnostic {
        let problem = match self {
            Self::Damaged => {
                Diagnostic::error(Code::DamagedPack, "this file of a pack is cut off or damaged")
                    .with_hint("copy the pack's folder again, in a way that leaves its line ends as they are")
            }
            Self::TooLarge => {
                let message = format!(
                    "unpacked, this pack passes the size limit of {}",
                    sortes::text::byte_count(most_bytes)
                );
                Diagnostic::error(Code::Limit, message)
                    .with_hint("in Foundry, move its tables to smaller packs")
            }
        };
        problem.in_file(name)
    }
}

/// The files of a new folder that holds these records. They stand in its log, which LevelDB sorts on first use.
pub(super) fn write(records: &[(String, String)]) -> [(&'static str, Vec<u8>); 3] {
    [
        ("CURRENT", b"MANIFEST-000002\n".to_vec()),
        ("MANIFEST-000002", log::framed(&versions::with_only_a_log(3))),
        ("000003.log", log::framed(&log::batch(records))),
    ]
}
