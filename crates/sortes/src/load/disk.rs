//! Finds and reads files. Nothing else in the library touches the file system.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Content, File, Reader, packs};
use crate::diagnostic::{Code, Diagnostic, Limits, did_you_mean};
use crate::syntax::input::check_size;

/// Turns paths into files, each of them once.
pub(super) struct Finder<'a> {
    readers: &'a [Arc<dyn Reader>],
    overrides: HashMap<PathBuf, &'a str>,
    /// For the identity of each file that was found, its index.
    found: HashMap<PathBuf, usize>,
}

impl<'a> Finder<'a> {
    pub fn new(readers: &'a [Arc<dyn Reader>], overrides: &'a [(PathBuf, String)]) -> Self {
        let overrides = overrides.iter().map(|(path, text)| (identity(path), text.as_str())).collect();
        Self { readers, overrides, found: HashMap::new() }
    }

    pub fn find(&mut self, path: &Path, files: &mut Vec<File>) {
        if path.is_dir() {
            return self.walk(path, files);
        }
        self.add(path, location(path), false, files);
        if packs::is_manifest(path) && path.is_file() {
            self.walk(path.parent().unwrap_or(path), files);
        }
    }

    fn walk(&mut self, root: &Path, files: &mut Vec<File>) {
        let mut entered = HashSet::new();
        let mut pending = vec![(root.to_owned(), identity(or_here(root)))];
        while let Some((path, location)) = pending.pop() {
            let metadata = fs::metadata(or_here(&path));
            if !metadata.as_ref().is_ok_and(fs::Metadata::is_dir) {
                // Opening a pipe could wait for ever. A dead symbolic link goes on, to be reported.
                if self.is_worth_opening(&path) && !metadata.is_ok_and(|metadata| !metadata.is_file()) {
                    self.add(&path, location, true, files);
                }
            } else if entered.insert(identity(or_here(&path))) {
                match names_in(&path) {
                    Ok(names) => {
                        let kept = names.iter().rev().filter(|name| !is_passed_over(name));
                        pending.extend(kept.map(|name| (path.join(name), location.join(name))));
                    }
                    Err(error) => {
                        let content = Content::Unreadable(unreadable(&path, &error).into());
                        files.push(File { name: name_of(&path), location, in_folder: path != root, content });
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

    fn add(&mut self, path: &Path, location: PathBuf, in_folder: bool, files: &mut Vec<File>) {
        let identity = identity(path);
        if let Some(&index) = self.found.get(&identity) {
            // A file that is also named directly goes by that name, and its faults are errors.
            let file = &mut files[index];
            if file.in_folder && !in_folder {
                (file.name, file.in_folder) = (name_of(path), false);
            }
            return;
        }
        let content = match self.overrides.get(&identity) {
            Some(text) => Content::Bytes(text.as_bytes().to_vec()),
            None => Content::OnDisk(path.to_owned()),
        };
        self.found.insert(identity, files.len());
        files.push(File { name: name_of(path), location, in_folder, content });
    }
}

/// A file's bytes. Its size is checked before they are read.
pub(super) fn read(path: &Path, limits: &Limits) -> Result<Vec<u8>, Diagnostic> {
    let name = name_of(path);
    let fault = |error: io::Error| unreadable(path, &error);
    let metadata = fs::metadata(path).map_err(fault)?;
    // A shell gives `<(command)` and standard input these names, and has a writer at the other end.
    let is_from_shell =
        ["/dev/fd", "/dev/stdin", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
    if !metadata.is_file() && !is_from_shell {
        let problem = Diagnostic::error(Code::UnreadableFile, "this is a pipe or a device, not a file");
        return Err(problem.in_file(name).with_hint("save its text in a file, and give that"));
    }
    check_size(&name, metadata.len(), limits)?;
    let mut bytes = Vec::with_capacity(metadata.len().try_into().unwrap_or(0));
    let file = fs::File::open(path).map_err(fault)?;
    file.take(limits.file_bytes.saturating_add(1)).read_to_end(&mut bytes).map_err(fault)?;
    check_size(&name, bytes.len() as u64, limits)?;
    Ok(bytes)
}

fn unreadable(path: &Path, error: &io::Error) -> Diagnostic {
    let name = name_of(path);
    let (code, message, hint) = match error.kind() {
        io::ErrorKind::NotFound if path.is_symlink() => (
            Code::UnreadableFile,
            "this symbolic link leads nowhere".to_owned(),
            "mend or remove it".to_owned(),
        ),
        io::ErrorKind::NotFound => {
            let neighbours = path.parent().and_then(|folder| names_in(folder).ok()).unwrap_or_default();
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

/// The names in a folder, in the same order on every system.
fn names_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let names = fs::read_dir(or_here(folder))?.map(|entry| Ok(entry?.file_name().into()));
    let mut names = names.collect::<io::Result<Vec<PathBuf>>>()?;
    names.sort_unstable_by(|a, b| a.as_os_str().as_encoded_bytes().cmp(b.as_os_str().as_encoded_bytes()));
    Ok(names)
}

/// Hidden files, the lock files of office programs, and the packages of a Foundry module or a web page.
fn is_passed_over(name: &Path) -> bool {
    matches!(name.as_os_str().as_encoded_bytes(), [b'.', ..] | [b'~', b'$', ..] | b"node_modules")
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// The folder of a bare file name is the empty path, which the system does not know.
fn or_here(folder: &Path) -> &Path {
    if folder.as_os_str().is_empty() { Path::new(".") } else { folder }
}

/// The same for every path to one file, even if the file is yet to be saved.
fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| location(path))
}

/// A file's real folder and its own name: a symbolic link belongs to the folder that holds it.
fn location(path: &Path) -> PathBuf {
    let folder = path.parent().and_then(|folder| fs::canonicalize(or_here(folder)).ok());
    folder.zip(path.file_name()).map_or_else(|| path.to_owned(), |(folder, name)| folder.join(name))
}
