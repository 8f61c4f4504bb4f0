//! From files, texts and the built-in tables to a catalog.

pub mod builtin;
mod disambiguate;
#[cfg(feature = "files")]
mod finder;
#[cfg(feature = "files")]
mod found;
mod gather;
mod guess;
mod loaded;
mod name_index;
mod neighbours;
mod packs;
mod partial;
mod placed;
mod read_file;
mod reader;
mod selection;

use std::fmt;
#[cfg(feature = "files")]
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use sortes_grammar::Grammar;

use crate::definition::Document;
use crate::diagnostic::{Error, Limits};
#[cfg(feature = "files")]
use crate::storage::{DiskStorage, Storage};
use crate::syntax::input::Encoding;
use builtin::Locale;
#[cfg(feature = "files")]
pub use found::{Archive, FoundFile, Unpacked};
pub(crate) use loaded::Loaded;
pub use name_index::IndexStore;
use name_index::Stamp;
pub(crate) use placed::Placed;
pub use reader::Reader;

/// Says where a catalog's tables come from. Nothing is read until [`build`](Self::build).
///
/// ```
/// use sortes::{Catalog, Draw, Locale};
///
/// let catalog = Catalog::builder().builtin(Locale::FR).text("trees.yaml", "lists: { trees: [oak] }").build()?;
/// assert_eq!(catalog.draw("trees", &Draw::new().seed("7"))?.results()[0].text(), "oak");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct CatalogBuilder {
    builtins: Vec<(Locale, String)>,
    origins: Vec<Origin>,
    #[cfg(feature = "files")]
    overrides: Vec<(PathBuf, String)>,
    /// The disk, unless there is one.
    #[cfg(feature = "files")]
    storage: Option<Arc<dyn Storage>>,
    readers: Vec<Arc<dyn Reader>>,
    grammars: Vec<(String, Arc<dyn Grammar>)>,
    limits: Limits,
    encoding: Option<Encoding>,
    language: Option<String>,
    replace_builtin: bool,
    skip_faulty: bool,
    index_store: Option<Arc<dyn IndexStore>>,
    /// The files and folders among the origins, once those have been taken.
    roots: Vec<PathBuf>,
    /// Whether `skip_faulty` holds for the files that are named directly too.
    skip_named: bool,
}

#[derive(Clone)]
enum Origin {
    #[cfg(feature = "files")]
    Path(PathBuf),
    Bytes(String, Vec<u8>),
    Document(Box<Document>),
}

/// A file that is about to be read.
struct File {
    /// The name that messages give it.
    name: String,
    /// Its folders, which decide its pack and tell its tables from their namesakes.
    location: PathBuf,
    in_folder: bool,
    content: Content,
    /// What a reader learnt of it from the files around it.
    context: Option<Arc<dyn std::any::Any + Send + Sync>>,
    /// Of a file that was found in a folder.
    stamp: Option<Stamp>,
    /// Whether the index of names has it as it is now.
    is_indexed: bool,
    /// Whether it has passed a test of [`FoundFile::bytes_if`]. Such a file is never indexed.
    is_of_interest: AtomicBool,
}

impl File {
    /// A file that was named, and not found in a folder.
    fn new(name: String, location: PathBuf, content: Content) -> Self {
        Self {
            name,
            location,
            content,
            in_folder: false,
            context: None,
            stamp: None,
            is_indexed: false,
            is_of_interest: false.into(),
        }
    }
}

enum Content {
    Bytes(Vec<u8>),
    Document(Box<Document>),
    #[cfg(feature = "files")]
    Stored(PathBuf),
    #[cfg(feature = "files")]
    Unreadable(Error),
}

impl CatalogBuilder {
    pub(crate) fn readers(&self) -> &[Arc<dyn Reader>] {
        &self.readers
    }

    /// Adds all the built-in tables in a language. It is also the language of translations, unless one is set.
    pub fn builtin(self, locale: Locale) -> Self {
        builtin::names().iter().fold(self, |builder, name| builder.builtin_table(locale, *name))
    }

    /// Adds one built-in file, such as `shop` or `table.shop`, with those that it uses. It sets the language as
    /// [`builtin`](Self::builtin) does.
    pub fn builtin_table(mut self, locale: Locale, name: impl Into<String>) -> Self {
        self.language.get_or_insert_with(|| locale.to_string());
        self.builtins.push((locale, name.into()));
        self
    }

    /// Whether a definition with a built-in name takes the place of the built-in one. Otherwise that is an error.
    pub fn replace_builtin(self, replace_builtin: bool) -> Self {
        Self { replace_builtin, ..self }
    }

    /// Adds a file, or the files of a folder in depth, in path order.
    ///
    /// In a folder, only YAML, JSON and the extensions of the readers are opened; hidden files and folders and
    /// `node_modules` are passed over. A file that is reached twice is read once. A folder with a `pack.yaml` is a
    /// pack, and naming that file stands for its folder.
    #[cfg(feature = "files")]
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.origins.push(Origin::Path(path.as_ref().to_owned()));
        self
    }

    /// Has [`path`](Self::path) lead into this storage, and not to the disk.
    #[cfg(feature = "files")]
    pub fn storage(self, storage: Arc<dyn Storage>) -> Self {
        Self { storage: Some(storage), ..self }
    }

    #[cfg(feature = "files")]
    fn current_storage(&self) -> &dyn Storage {
        self.storage.as_deref().unwrap_or(&DiskStorage)
    }

    /// Reads a text in place of a file that [`path`](Self::path) reaches, such as an editor's unsaved buffer.
    #[cfg(feature = "files")]
    pub fn override_file(mut self, path: impl AsRef<Path>, text: impl Into<String>) -> Self {
        self.overrides.push((path.as_ref().to_owned(), text.into()));
        self
    }

    /// Adds a file's text. Its name counts as its path: for its format, for its pack and in messages.
    pub fn text(self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.bytes(name, text.into())
    }

    /// Adds a file's bytes, as [`text`](Self::text) adds a text.
    pub fn bytes(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.origins.push(Origin::Bytes(name.into(), bytes.into()));
        self
    }

    /// Adds definitions that are already read, or were made by a program.
    pub fn document(mut self, document: Document) -> Self {
        self.origins.push(Origin::Document(Box::new(document)));
        self
    }

    /// Adds a reader of other formats. Readers are asked in order; what none takes is read as a Sortes document.
    pub fn reader(mut self, reader: impl Reader + 'static) -> Self {
        self.readers.push(Arc::new(reader));
        self
    }

    /// Adds or replaces the grammar of a language.
    pub fn grammar(mut self, language: impl Into<String>, grammar: impl Grammar + 'static) -> Self {
        self.grammars.push((language.into(), Arc::new(grammar)));
        self
    }

    /// Sets the encoding of the files that are not UTF-8 and have no byte order mark. With none, it is guessed.
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Sets the limits on files and draws.
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the language in which tables that have translations are given.
    pub fn language(self, language: impl Into<String>) -> Self {
        Self { language: Some(language.into()), ..self }
    }

    /// Whether a faulty file found in a folder is left out with one warning. A file named directly never is.
    ///
    /// A name that is in such a file, or that is defined twice, then stops only the rolls that use it.
    pub fn skip_faulty(self, skip_faulty: bool) -> Self {
        Self { skip_faulty, ..self }
    }

    /// Leaves out every faulty file, also one that is named directly: a server goes on while its user mends the file.
    pub fn skip_all_faulty(self) -> Self {
        Self { skip_faulty: true, skip_named: true, ..self }
    }

    /// Has [`build_for`](Self::build_for) keep an index of the names in a large folder.
    #[doc(hidden)]
    pub fn index_store(self, store: Arc<dyn IndexStore>) -> Self {
        Self { index_store: Some(store), ..self }
    }

    /// The documents, read and named as [`build`](Self::build) would, but not compiled.
    ///
    /// The scope of each includes its pack. Warnings about files that were left out join the diagnostics of the first.
    pub fn documents(mut self) -> Result<Vec<Document>, Error> {
        self.load().into_documents()
    }
}

impl fmt::Debug for CatalogBuilder {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("CatalogBuilder")
            .field("builtins", &self.builtins)
            .field("limits", &self.limits)
            .field("language", &self.language)
            .finish_non_exhaustive()
    }
}
