//! Finds and reads the files that paths lead to.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Content, File, Reader, Stamp, packs};
use crate::diagnostic::{Code, Diagnostic, Limits, did_you_mean};
use crate::storage::{FileKind, Storage, is_passed_over};
use crate::syntax::input::check_size;

/// Turns paths into files, each of them once.
pub(super) struct Finder<'a> {
    storage: &'a dyn Storage,
    readers: &'a [Arc<dyn Reader>],
    overrides: HashMap<PathBuf, &'a str>,
    /// For the identity of each file that was found, its index.
    found: HashMap<OsString, usize>,
}

impl<'a> Finder<'a> {
    pub fn new(
        storage: &'a dyn Storage,
        readers: &'a [Arc<dyn Reader>],
        overrides: &'a [(PathBuf, String)],
    ) -> Self {
        let overrides =
            overrides.iter().map(|(path, text)| (identity(storage, path), text.as_str())).collect();
        Self { storage, readers, overrides, found: HashMap::new() }
    }

    pub fn find(&mut self, path: &Path, files: &mut Vec<File>) {
        if self.storage.is_folder(path) {
            return self.walk(path, files);
        }
        let file = File::new(name_of(path), location(self.storage, path), Content::Stored(path.to_owned()));
        self.add(file, identity(self.storage, path), files);
        if packs::is_manifest(path) && self.storage.is_file(path) {
            self.find_beside(path, files);
        }
    }

    /// Finds the files of the folder that holds a file.
    pub fn find_beside(&mut self, file: &Path, files: &mut Vec<File>) {
        self.walk(file.parent().unwrap_or(file), files);
    }

    /// Asks the storage once about each file, since a folder may hold many thousands.
    fn walk(&mut self, root: &Path, files: &mut Vec<File>) {
        let mut entered = HashSet::new();
        let real_root = identity(self.storage, root);
        // Each path with its location, and with its identity unless the path itself turns out to be a symbolic link.
        let mut pending = vec![(root.to_owned(), real_root.clone(), real_root)];
        while let Some((path, location, real)) = pending.pop() {
            let metadata = self.storage.metadata(&path).ok();
            let real =
                if metadata.is_none_or(|found| found.is_link) { identity(self.storage, &path) } else { real };
            let kind = metadata.map(|metadata| metadata.kind);
            if kind != Some(FileKind::Folder) {
                // Opening a pipe could wait for ever. A dead symbolic link goes on, to be reported.
                if self.is_worth_opening(&path) && kind != Some(FileKind::Other) {
                    let stamp = metadata.map(|metadata| Stamp::new(&location, &metadata));
                    let file = File::new(name_of(&path), location, Content::Stored(path));
                    self.add(File { in_folder: true, stamp, ..file }, real, files);
                }
            } else if entered.insert(real.clone()) {
                match self.storage.list(&path) {
                    Ok(names) => {
                        let kept = names.iter().rev().filter(|name| !is_passed_over(name));
                        pending
                            .extend(kept.map(|name| (path.join(name), location.join(name), real.join(name))));
                    }
                    Err(error) => {
                        let content = Content::Unreadable(unreadable(self.storage, &path, &error).into());
                        files.push(File {
                            in_folder: path != root,
                            ..File::new(name_of(&path), location, content)
                        });
                    }
                }
            }
        }
    }

    fn is_worth_opening(&self, path: &Path) -> bool {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        matches!(extension.as_str(), "yaml" | "yml" | "json")
            || self.readers.iter().any(|reader| reader.reads_extension(&extension))
    }

    fn add(&mut self, mut file: File, identity: PathBuf, files: &mut Vec<File>) {
        if let Some(&index) = self.found.get(identity.as_os_str()) {
            // A file that is also named directly goes by that name, and its faults are errors.
            let known = &mut files[index];
            if known.in_folder && !file.in_folder {
                known.name = file.name;
                known.in_folder = false;
            }
            return;
        }
        if let Some(text) = self.overrides.get(&identity) {
            file.content = Content::Bytes(text.as_bytes().to_vec());
            file.stamp = None;
        }
        self.found.insert(identity.into_os_string(), files.len());
        files.push(file);
    }
}

/// A file's bytes. Its size is checked before they are read.
pub(super) fn read(storage: &dyn Storage, path: &Path, limits: &Limits) -> Result<Vec<u8>, Diagnostic> {
    let name = name_of(path);
    let fault = |error: io::Error| unreadable(storage, path, &error);
    let metadata = storage.metadata(path).map_err(fault)?;
    // A shell gives `<(command)` and standard input these names, and has a writer at the other end.
    let is_from_shell =
        ["/dev/fd", "/dev/stdin", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
    if metadata.kind != FileKind::File && !is_from_shell {
        let problem = Diagnostic::error(Code::UnreadableFile, "this is a pipe or a device, not a file");
        return Err(problem.in_file(name).with_hint("save its text in a file, and give that"));
    }
    check_size(&name, metadata.size, limits)?;
    let mut bytes = Vec::with_capacity(metadata.size.try_into().unwrap_or(0));
    let file = storage.open(path).map_err(fault)?;
    file.take(limits.file_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(fault)?;
    check_size(&name, bytes.len() as u64, limits)?;
    Ok(bytes)
}

fn unreadable(storage: &dyn Storage, path: &Path, error: &io::Error) -> Diagnostic {
    let name = name_of(path);
    let (code, message, hint) = match error.kind() {
        io::ErrorKind::NotFound if storage.is_link(path) => (
            Code::UnreadableFile,
            "this symbolic link leads nowhere".to_owned(),
            "mend or remove it".to_owned(),
        ),
        io::ErrorKind::NotFound => {
            let neighbours = path.parent().and_then(|folder| storage.list(folder).ok()).unwrap_or_default();
            let typed = path.file_name().unwrap_or_default().to_string_lossy();
            let guess = did_you_mean(&typed, neighbours.iter().filter_map(|name| name.to_str()));
            let hint =
                guess.unwrap_or_else(|| "check the path, and the folder that it starts from".to_owned());
            (Code::MissingFile, format!("there is no file or folder \"{name}\""), hint)
        }
        _ => (
            Code::UnreadableFile,
            format!("this cannot be read: {error}"),
            "check that you are allowed to read it, and that no link on its path loops".to_owned(),
        ),
    };
    Diagnostic::error(code, message).in_file(name).with_hint(hint)
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The same for every path to one file, even if the file is yet to be saved.
fn identity(storage: &dyn Storage, path: &Path) -> PathBuf {
    storage.canonical(path).unwrap_or_else(|_| location(storage, path))
}

/// A file's real folder and its own name: a symbolic link belongs to the folder that holds it.
fn location(storage: &dyn Storage, path: &Path) -> PathBuf {
    let folder = path.parent().and_then(|folder| storage.canonical(folder).ok());
    folder.zip(path.file_name()).map_or_else(|| path.to_owned(), |(folder, name)| folder.join(name))
}
