//! The edited copy of a file in another tool's format, which is read in its place.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sortes::definition::Document;
use sortes::storage::Storage;
use sortes::{Code, Diagnostic, Error, Input, Reader};

/// `beasts.csv.yaml` for `beasts.csv`.
pub fn copy_of(original: &Path) -> PathBuf {
    let mut name = original.as_os_str().to_owned();
    name.push(".yaml");
    name.into()
}

/// A reader that passes over a file in a folder when its copy is beside it. The copy has the same names, ids and
/// titles, so every link reaches it.
pub(crate) struct UnlessCopied<R> {
    pub reader: R,
    pub storage: Arc<dyn Storage>,
}

impl<R: Reader> Reader for UnlessCopied<R> {
    fn reads_extension(&self, extension: &str) -> bool {
        self.reader.reads_extension(extension)
    }

    fn unpack(&self, archive: &mut sortes::Archive<'_>) -> Option<Result<Vec<sortes::Unpacked>, Error>> {
        self.reader.unpack(archive)
    }

    fn stands_for_folder(&self, file: &sortes::FoundFile<'_>) -> bool {
        self.reader.stands_for_folder(file)
    }

    fn read_together(&self, files: &mut [sortes::FoundFile<'_>]) {
        self.reader.read_together(files);
    }

    fn review(&self, document: &Document) -> Vec<Diagnostic> {
        self.reader.review(document)
    }

    fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error> {
        let (original, copy) = (Path::new(input.name()), copy_of(Path::new(input.name())));
        // With no extension, the name of a copy is also that of any namesake.
        if !input.is_in_folder() || original.extension().is_none() || !self.storage.is_file(&copy) {
            return self.reader.read(input);
        }
        let changed = |path: &Path| self.storage.metadata(path).map(|metadata| metadata.modified).ok();
        let mut nothing = Document::default();
        if changed(original) > changed(&copy) {
            let message =
                format!("this file has changed, but its edited copy {} is read in its place", copy.display());
            let warning = Diagnostic::warning(Code::CopyIsOlder, message).in_file(input.name());
            nothing.diagnostics.push(warning.with_hint("delete the copy to go back to this file"));
        }
        Ok(Some(nothing))
    }
}
