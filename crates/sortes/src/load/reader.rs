//! The trait that reads formats other than Sortes documents.

use crate::definition::Document;
use crate::diagnostic::{Diagnostic, Error};
use crate::syntax::input::Input;

/// Reads a format other than Sortes documents. A catalog's builder asks its readers first.
///
/// ```
/// use sortes::definition::{Document, Entry, List};
/// use sortes::{Error, Input, Reader};
///
/// struct Words;
///
/// impl Reader for Words {
///     fn reads_extension(&self, extension: &str) -> bool {
///         extension == "words"
///     }
///
///     fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error> {
///         if input.extension() != "words" {
///             return Ok(None);
///         }
///         let source = input.source()?;
///         let mut list = List::new(input.stem());
///         list.entries = source.text().split_whitespace().map(Entry::new).collect();
///         let mut document = Document::new(source, "words");
///         document.lists.push(list);
///         Ok(Some(document))
///     }
/// }
///
/// let document = Words.read(&Input::new("trees.words", b"oak elm"))?;
/// assert_eq!(document.unwrap().lists[0].entries.len(), 2);
/// # Ok::<(), Error>(())
/// ```
pub trait Reader: Send + Sync {
    /// Whether a file found in a folder is worth opening, by its lower-case extension without the dot.
    fn reads_extension(&self, extension: &str) -> bool;

    /// The file's definitions, or `None` when it is not in a format of this reader.
    fn read(&self, input: &Input<'_>) -> Result<Option<Document>, Error>;

    /// The wanted files of a `.zip`, which are then read as those of a folder; `None` to read it as one file.
    #[cfg(feature = "files")]
    fn unpack(&self, _archive: &mut super::Archive<'_>) -> Option<Result<Vec<super::Unpacked>, Error>> {
        None
    }

    /// Whether a file that was named, such as a module's manifest, means its whole folder.
    #[cfg(feature = "files")]
    fn stands_for_folder(&self, _file: &super::FoundFile<'_>) -> bool {
        false
    }

    /// Sees all the files before any is read, for a format in which several belong together. It may join them,
    /// pass some over, or leave a context for [`read`](Self::read).
    #[cfg(feature = "files")]
    fn read_together(&self, _files: &mut [super::FoundFile<'_>]) {}

    /// What it has to say, in a [check](crate::CatalogBuilder::check), of a document in any format.
    fn review(&self, _document: &Document) -> Vec<Diagnostic> {
        Vec::new()
    }
}
