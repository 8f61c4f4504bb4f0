//! Lets a reader see the other files of a catalog.

use std::borrow::Cow;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::{CatalogBuilder, Content, File};
use crate::diagnostic::Error;
use crate::syntax::input::Neighbours;

/// What one file sees around it.
pub(super) struct FilesAround<'a> {
    #[cfg_attr(not(feature = "files"), expect(dead_code, reason = "only stored files need it"))]
    pub builder: &'a CatalogBuilder,
    pub all: &'a [File],
    pub file: &'a File,
    /// Whether a reader has looked, so that what it made of the file may depend on others.
    pub is_used: AtomicBool,
}

impl FilesAround<'_> {
    /// The bytes of one of the files.
    pub fn bytes_of<'f>(&self, file: &'f File) -> Result<Cow<'f, [u8]>, Error> {
        match &file.content {
            Content::Bytes(bytes) => Ok(bytes.into()),
            Content::Document(document) => Ok(document.source.text().as_bytes().into()),
            #[cfg(feature = "files")]
            Content::Stored(path) => Ok(self.read_stored(path)?.into()),
            #[cfg(feature = "files")]
            Content::Unreadable(error) => Err(error.clone()),
        }
    }

    #[cfg(feature = "files")]
    fn read_stored(&self, path: &std::path::Path) -> Result<Vec<u8>, Error> {
        Ok(super::finder::read(self.builder.current_storage(), path, &self.builder.limits)?)
    }
}

impl Neighbours for FilesAround<'_> {
    fn loaded_named(&self, file_name: &str) -> Vec<String> {
        self.is_used.store(true, Ordering::Relaxed);
        let is_named = |name: &&String| {
            name.rsplit(['/', '\\']).next().is_some_and(|own| own.to_lowercase() == file_name)
        };
        self.all.iter().map(|file| &file.name).filter(is_named).cloned().collect()
    }

    #[cfg(feature = "files")]
    fn list(&self, folder: &std::path::Path) -> Vec<String> {
        self.is_used.store(true, Ordering::Relaxed);
        if !matches!(self.file.content, Content::Stored(_)) {
            return Vec::new();
        }
        let names = self.builder.current_storage().list(folder).unwrap_or_default();
        names.iter().map(|name| name.to_string_lossy().into_owned()).collect()
    }

    fn read(&self, name: &str) -> Result<Vec<u8>, Error> {
        self.is_used.store(true, Ordering::Relaxed);
        match self.all.iter().find(|file| file.name == name) {
            Some(file) => Ok(self.bytes_of(file)?.into_owned()),
            #[cfg(feature = "files")]
            None => self.read_stored(name.as_ref()),
            #[cfg(not(feature = "files"))]
            None => Ok(Vec::new()),
        }
    }
}

impl fmt::Debug for FilesAround<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("FilesAround").field("file", &self.file.name).finish_non_exhaustive()
    }
}
