//! The edited copy of a file in another tool's format, which is read in its place.
//!
//! The last line of a copy holds a fingerprint of its original. If the original changes, the copy's tables cannot be
//! rolled until the user has chosen between the two.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use sha2::{Digest, Sha256};
use sortes::definition::Document;
use sortes::storage::Storage;
use sortes::{Code, Diagnostic, Error, Input, Reader};

const MARK: &str = "# Edited from the original with the fingerprint ";

/// `beasts.csv.yaml` for `beasts.csv`.
pub fn copy_of(original: &Path) -> PathBuf {
    original.with_added_extension("yaml")
}

/// The file that a copy is read in the place of, if that is still there.
pub fn original_of(copy: &Path, storage: &dyn Storage) -> Option<PathBuf> {
    let original = copy.with_extension("");
    // With no extension, the name of a copy is also that of any namesake.
    (original.extension().is_some() && copy_of(&original) == copy && storage.is_file(&original))
        .then_some(original)
}

/// What a copy records of its original. Line ends do not count, since a checkout or a sync may change them.
pub fn fingerprint(original: &Path, storage: &dyn Storage) -> Option<String> {
    let mut bytes = storage.read(original).ok()?;
    bytes.retain(|&byte| byte != b'\r');
    Some(Sha256::digest(&bytes)[..8].iter().map(|byte| format!("{byte:02x}")).collect())
}

/// The text of a copy, with the line that records a fingerprint.
pub fn with_fingerprint(text: &str, fingerprint: &str) -> String {
    format!("{text}\n{MARK}{fingerprint}\n")
}

/// The text of a copy without that line, and the fingerprint.
pub fn split_fingerprint(text: &str) -> (String, Option<String>) {
    let Some((before, rest)) = text.split_once(&format!("\n{MARK}")) else { return (text.to_owned(), None) };
    let (fingerprint, after) = rest.split_once('\n').unwrap_or((rest, ""));
    let text = if after.is_empty() { before.to_owned() } else { format!("{before}\n{after}") };
    (text, Some(fingerprint.trim().to_owned()))
}

/// Whether an original has changed since its copy was made. Of a copy with no fingerprint, only the times can tell.
pub fn has_changed(original: &Path, recorded: Option<&str>, storage: &dyn Storage) -> bool {
    let modified = |path: &Path| storage.metadata(path).map(|metadata| metadata.modified).ok();
    match recorded {
        Some(recorded) => fingerprint(original, storage).is_some_and(|now| now != recorded),
        None => modified(original) > modified(&copy_of(original)),
    }
}

/// A reader that passes over a file in a folder when its copy is beside it. The copy has the same names, ids and
/// titles, so every link reaches it.
pub(crate) struct UnlessCopied<R> {
    pub reader: R,
    pub storage: Arc<dyn Storage>,
}

impl<R> UnlessCopied<R> {
    /// The document of a copy whose original has changed, with the problem that says so.
    fn outdated_copy(&self, input: &Input<'_>) -> Option<Document> {
        let original = original_of(Path::new(input.name()), &*self.storage)?;
        let (_, recorded) = split_fingerprint(input.source().ok()?.text());
        if !has_changed(&original, recorded.as_deref(), &*self.storage) {
            return None;
        }
        let original = original.file_name()?.to_string_lossy();
        let copy = format!("{original}.yaml");
        let (code, message, to_keep) = if recorded.is_some() {
            (
                Code::OriginalChanged,
                format!("{original} has changed since it was edited into {copy}"),
                "delete its last line",
            )
        } else {
            // Copying a folder changes times too, so this one is told with each roll and does not stop it.
            (
                Code::CopyIsOlder,
                format!("{original} is newer than {copy}, which is rolled in its place"),
                "save it again",
            )
        };
        let hint = format!("to roll {original}, delete {copy}; to keep the edited copy, {to_keep}");
        let problem = Diagnostic::warning(code, message).in_file(input.name()).with_hint(hint);
        let mut document = sortes::read_document(input).ok().filter(|document| !document.is_empty())?;
        document.diagnostics.push(problem.naming("original", original).naming("copy", copy));
        Some(document)
    }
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
        if !input.is_in_folder() {
            return self.reader.read(input);
        }
        let path = Path::new(input.name());
        if path.extension().is_some() && self.storage.is_file(&copy_of(path)) {
            return Ok(Some(Document::default()));
        }
        match self.outdated_copy(input) {
            Some(document) => Ok(Some(document)),
            None => self.reader.read(input),
        }
    }
}
