//! The files that a builder has found, before each is read: archives are unpacked, and readers may join files.

use std::any::Any;
use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::io::Cursor;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::{CatalogBuilder, Content, File};
use crate::definition::Document;
use crate::diagnostic::{Code, Diagnostic, Error, Limits, Source};
use crate::storage::{ReadSeek, is_passed_over};
use crate::syntax::input::check_size;

/// A file that a builder is about to read, as [`Reader::read_together`](super::Reader::read_together) sees it.
pub struct FoundFile<'a> {
    file: File,
    builder: &'a CatalogBuilder,
    is_passed_over: bool,
}

/// A `.zip` file, as [`Reader::unpack`](super::Reader::unpack) sees it. It may be far larger than the size limit.
#[non_exhaustive]
pub struct Archive<'a> {
    /// The name that messages give it.
    pub name: &'a str,
    /// Its bytes.
    pub content: &'a mut dyn ReadSeek,
    /// Whether a file of this path, with `/` between its folders, would be opened in a folder.
    pub is_wanted: &'a dyn Fn(&str) -> bool,
    /// `file_bytes` holds for all that is unpacked.
    pub limits: &'a Limits,
}

/// A file of an archive: its path there, with `/` between its folders, and its bytes.
pub type Unpacked = (String, Vec<u8>);

impl FoundFile<'_> {
    /// The name that messages give it. Inside an archive, that is the archive's name and then the file's path.
    pub fn name(&self) -> &str {
        &self.file.name
    }

    /// Its name as a path.
    pub fn path(&self) -> &Path {
        Path::new(self.name())
    }

    /// The last part of its name.
    pub fn file_name(&self) -> &str {
        self.path().file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    /// Whether it was found in a folder or an archive, and not named.
    pub fn is_in_folder(&self) -> bool {
        self.file.in_folder
    }

    /// The limits that hold.
    pub fn limits(&self) -> &Limits {
        &self.builder.limits
    }

    /// Its bytes, which are read anew each time.
    pub fn bytes(&self) -> Result<Cow<'_, [u8]>, Error> {
        match &self.file.content {
            Content::Bytes(bytes) => {
                check_size(self.name(), bytes.len() as u64, self.limits())?;
                Ok(bytes.into())
            }
            Content::Document(_) => Ok(Cow::default()),
            Content::Stored(path) => {
                Ok(super::finder::read(self.builder.current_storage(), path, self.limits())?.into())
            }
            Content::Unreadable(error) => Err(error.clone()),
        }
    }

    /// Its bytes, if they pass a test that depends on nothing else. Use this to look into many files: one that has
    /// passed no test is remembered, and is not opened again until it changes.
    pub fn bytes_if(&self, test: impl FnOnce(&[u8]) -> bool) -> Option<Cow<'_, [u8]>> {
        if self.file.is_indexed {
            return None;
        }
        let bytes = self.bytes().ok().filter(|bytes| test(bytes))?;
        self.file.is_of_interest.store(true, Ordering::Relaxed);
        Some(bytes)
    }

    /// Leaves it unread.
    pub fn pass_over(&mut self) {
        self.is_passed_over = true;
    }

    /// Has these bytes read in its place, or this error told.
    pub fn replace(&mut self, content: Result<Vec<u8>, Error>) {
        self.file.content = content.map_or_else(Content::Unreadable, Content::Bytes);
        self.file.stamp = None;
        self.is_passed_over = false;
    }

    /// The same, under the name of its folder.
    pub fn stand_for_folder(&mut self, content: Result<Vec<u8>, Error>) {
        self.replace(content);
        self.file.name = self.path().parent().unwrap_or(Path::new("")).to_string_lossy().into_owned();
        self.file.location.pop();
        // A folder that was named is then a file that was named, whose faults are errors.
        self.file.in_folder &= !self.builder.roots.iter().any(|root| root == self.path());
    }

    /// Leaves a value for the reader, which finds it in [`Input::context`](crate::Input::context).
    pub fn set_context(&mut self, context: impl Any + Send + Sync) {
        self.file.context = Some(Arc::new(context));
    }
}

impl fmt::Debug for FoundFile<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("FoundFile").field(&self.name()).finish()
    }
}

impl fmt::Debug for Archive<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("Archive").field(&self.name).finish()
    }
}

fn is_archive(name: &str) -> bool {
    Path::new(name).extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

impl CatalogBuilder {
    /// Whether a reader takes a file that was named to mean its whole folder.
    pub(super) fn stands_for_folder(&self, path: &Path) -> bool {
        let name = path.to_string_lossy().into_owned();
        let content = Content::Stored(path.to_owned());
        let file = File::new(name, path.to_owned(), content);
        let file = FoundFile { file, builder: self, is_passed_over: false };
        self.current_storage().is_file(path)
            && self.readers.iter().any(|reader| reader.stands_for_folder(&file))
    }

    pub(super) fn is_in_named_archive(&self, file: &str) -> bool {
        self.roots.iter().any(|root| is_archive(&root.to_string_lossy()) && Path::new(file).starts_with(root))
    }

    /// The files to read, once archives are unpacked and the readers have seen them all together.
    pub(super) fn prepare(&self, files: Vec<File>) -> Vec<File> {
        let has_archives = files.iter().any(|file| is_archive(&file.name));
        let locations: HashSet<PathBuf> =
            files.iter().filter(|_| has_archives).map(|file| file.location.clone()).collect();
        let unpacked = files.into_iter().flat_map(|file| match self.unpack(&file) {
            None => vec![file],
            Some(Ok(members)) => archive_files(file, members, &locations),
            Some(Err(error)) => vec![File { content: Content::Unreadable(error), stamp: None, ..file }],
        });
        let mut found: Vec<FoundFile<'_>> =
            unpacked.map(|file| FoundFile { file, builder: self, is_passed_over: false }).collect();
        for reader in &self.readers {
            reader.read_together(&mut found);
        }
        found.into_iter().filter(|found| !found.is_passed_over).map(|found| found.file).collect()
    }

    fn unpack(&self, file: &File) -> Option<Result<Vec<Unpacked>, Error>> {
        let mut content: Box<dyn ReadSeek> = match &file.content {
            _ if !is_archive(&file.name) => return None,
            Content::Bytes(bytes) => Box::new(Cursor::new(bytes)),
            // A file that cannot be opened gets its error when it is read as any other.
            Content::Stored(path) if self.current_storage().is_file(path) => {
                self.current_storage().open(path).ok()?
            }
            _ => return None,
        };
        let is_wanted = |member: &str| {
            let extension =
                Path::new(member).extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let is_read = matches!(extension.as_str(), "yaml" | "yml" | "json")
                || self.readers.iter().any(|reader| reader.reads_extension(&extension));
            is_read && !is_archive(member) && !member.split('/').any(|part| is_passed_over(Path::new(part)))
        };
        let mut archive =
            Archive { name: &file.name, content: &mut *content, is_wanted: &is_wanted, limits: &self.limits };
        self.readers.iter().find_map(|reader| reader.unpack(&mut archive))
    }
}

/// The files of an archive, as if it were a folder.
fn archive_files(archive: File, members: Vec<Unpacked>, others: &HashSet<PathBuf>) -> Vec<File> {
    if members.is_empty() && !archive.in_folder {
        let problem =
            Diagnostic::error(Code::NoTable, "this archive holds no file of tables").in_file(&archive.name);
        let content = Content::Unreadable(problem.with_hint("unpack it, and see what it holds").into());
        return vec![File { content, ..archive }];
    }
    let folder = archive.location.with_extension("");
    if archive.in_folder && is_unpacked_beside(&folder, &members, others) {
        let message = "this archive is passed over, since its files are also in the folder";
        let mut nothing = Document::new(Source::new(&archive.name, ""), "");
        nothing.diagnostics.push(Diagnostic::note(Code::ArchivePassedOver, message).in_file(&archive.name));
        return vec![File { content: Content::Document(Box::new(nothing)), ..archive }];
    }
    let file = |(path, bytes): Unpacked| File {
        in_folder: true,
        ..File::new(format!("{}/{path}", archive.name), folder.join(path), Content::Bytes(bytes))
    };
    members.into_iter().map(file).collect()
}

/// Whether most of an archive's files stand beside it, as they do beside a download or a backup.
fn is_unpacked_beside(folder: &Path, members: &[Unpacked], others: &HashSet<PathBuf>) -> bool {
    let is_beside = |path: &str| {
        let without_top_folder = path.split_once('/').map_or(path, |(_, rest)| rest);
        let mut folders = folder.ancestors().take(2);
        folders
            .any(|folder| [path, without_top_folder].iter().any(|path| others.contains(&folder.join(path))))
    };
    members.iter().filter(|(path, _)| is_beside(path)).count() * 2 > members.len()
}
