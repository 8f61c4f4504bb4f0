//! From files, texts and the built-in tables to a catalog.

pub mod builtin;
mod disambiguate;
#[cfg(feature = "files")]
mod disk;
mod gather;
mod loaded;
mod packs;
mod reader;

use std::fmt;
#[cfg(feature = "files")]
use std::path::Path;
use std::path::PathBuf;
use std::sync::Arc;

use sortes_grammar::Grammar;

use crate::definition::Document;
use crate::diagnostic::{Error, Limits};
use builtin::Locale;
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
    readers: Vec<Arc<dyn Reader>>,
    grammars: Vec<(String, Arc<dyn Grammar>)>,
    limits: Limits,
    language: Option<String>,
    replace_builtin: bool,
    skip_faulty: bool,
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
    /// Its folders, which decide its pack and tell it from its twins.
    location: PathBuf,
    in_folder: bool,
    content: Content,
}

enum Content {
    Bytes(Vec<u8>),
    Document(Box<Document>),
    #[cfg(feature = "files")]
    OnDisk(PathBuf),
    #[cfg(feature = "files")]
    Unreadable(Error),
}

impl CatalogBuilder {
    pub(crate) fn readers(&self) -> &[Arc<dyn Reader>] {
        &self.readers
    }

    /// Adds all the built-in tables in a language. It is also the language of translations, unless one is set.
    ///
    /// ```
    /// # use sortes::{Catalog, Locale};
    /// assert!(Catalog::builder().builtin(Locale::FR).build()?.item("table.shop")?.is_builtin());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn builtin(self, locale: Locale) -> Self {
        builtin::names().iter().fold(self, |builder, name| builder.builtin_table(locale, *name))
    }

    /// Adds one built-in file, such as `shop` or `table.shop`. It sets the language as [`builtin`](Self::builtin) does.
    ///
    /// ```
    /// # use sortes::{Catalog, Locale};
    /// let catalog = Catalog::builder().builtin_table(Locale::EN, "oracle").build()?;
    /// assert!(catalog.item("table.oracle").is_ok() && catalog.item("table.shop").is_err());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn builtin_table(mut self, locale: Locale, name: impl Into<String>) -> Self {
        self.language.get_or_insert_with(|| locale.to_string());
        self.builtins.push((locale, name.into()));
        self
    }

    /// Whether a built-in file is left out when another file defines one of its names. Otherwise that is an error.
    ///
    /// ```
    /// # use sortes::{Catalog, Locale};
    /// let builder = Catalog::builder().builtin_table(Locale::EN, "oracle");
    /// let builder = builder.text("mine.yaml", "generators: {table.oracle: Perhaps}").replace_builtin(true);
    /// assert!(!builder.build()?.item("table.oracle")?.is_builtin());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn replace_builtin(self, replace_builtin: bool) -> Self {
        Self { replace_builtin, ..self }
    }

    /// Adds a file, or the files of a folder in depth, in path order.
    ///
    /// In a folder, only YAML, JSON and the extensions of the readers are opened; hidden files and folders and
    /// `node_modules` are passed over. A file that is reached twice is read once. A folder with a `pack.yaml` is a
    /// pack, and naming that file stands for its folder.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// # let temporary = tempfile::tempdir().unwrap();
    /// # let folder = temporary.path();
    /// std::fs::write(folder.join("inn.yaml"), "lists: {drink: [ale]}").unwrap();
    /// assert!(Catalog::builder().path(folder).build()?.item("drink").is_ok());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    #[cfg(feature = "files")]
    pub fn path(mut self, path: impl AsRef<Path>) -> Self {
        self.origins.push(Origin::Path(path.as_ref().to_owned()));
        self
    }

    /// Reads a text in place of a file that [`path`](Self::path) reaches, such as an editor's unsaved buffer.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// # let temporary = tempfile::tempdir().unwrap();
    /// # let folder = temporary.path();
    /// # std::fs::write(folder.join("inn.yaml"), "lists: {drink: [ale]}").unwrap();
    /// let builder = Catalog::builder().path(folder).override_file(folder.join("inn.yaml"), "lists: {dish: [stew]}");
    /// assert!(builder.build()?.item("dish").is_ok());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    #[cfg(feature = "files")]
    pub fn override_file(mut self, path: impl AsRef<Path>, text: impl Into<String>) -> Self {
        self.overrides.push((path.as_ref().to_owned(), text.into()));
        self
    }

    /// Adds a file's text. Its name counts as its path: for its format, for its pack and in messages.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// let catalog = Catalog::builder().text("inn.yaml", "lists: {drink: [ale, cider]}").build()?;
    /// assert_eq!(catalog.item("drink")?.file(), "inn.yaml");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn text(self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.bytes(name, text.into())
    }

    /// Adds a file's bytes, as [`text`](Self::text) adds a text.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw};
    /// let catalog = Catalog::builder().bytes("inn.yaml", b"lists: {drink: [caf\xe9]}".to_vec()).build()?;
    /// assert_eq!(catalog.draw("drink", &Draw::new().seed("7"))?.to_string(), "café");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn bytes(mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        self.origins.push(Origin::Bytes(name.into(), bytes.into()));
        self
    }

    /// Adds definitions that are already read, or were made by a program.
    ///
    /// ```
    /// # use sortes::{Catalog, Input, read_document};
    /// let document = read_document(&Input::new("inn.yaml", b"lists: {drink: [ale]}"))?;
    /// assert!(Catalog::builder().document(document).build()?.item("drink").is_ok());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn document(mut self, document: Document) -> Self {
        self.origins.push(Origin::Document(Box::new(document)));
        self
    }

    /// Adds a reader of other formats. Readers are asked in order; what none takes is read as a Sortes document.
    ///
    /// ```
    /// # use sortes::definition::{Document, Entry, List};
    /// # use sortes::{Catalog, Input, Reader};
    /// # struct Words;
    /// # impl Reader for Words {
    /// #     fn reads_extension(&self, extension: &str) -> bool { extension == "words" }
    /// #     fn read(&self, input: &Input<'_>) -> Result<Option<Document>, sortes::Error> {
    /// #         let (mut document, mut list) = (Document::new(input.source()?, "words"), List::new(input.stem()));
    /// #         list.entries = document.source.text().split_whitespace().map(Entry::new).collect();
    /// #         document.lists.push(list);
    /// #         Ok(Some(document))
    /// #     }
    /// # }
    /// // `Words` is the example of `Reader`.
    /// let catalog = Catalog::builder().reader(Words).text("trees.words", "oak elm").build()?;
    /// assert_eq!(catalog.item("trees")?.entry_count(), Some(2));
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn reader(mut self, reader: impl Reader + 'static) -> Self {
        self.readers.push(Arc::new(reader));
        self
    }

    /// Adds or replaces the grammar of a language.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw, Grammar};
    /// # use sortes::grammar::{Article, Gender, Number};
    /// # struct Esperanto;
    /// # impl Grammar for Esperanto {
    /// #     fn elide(&self, text: &str) -> String { text.into() }
    /// #     fn article(&self, phrase: &str, _: Article, _: Gender, _: Number) -> String { format!("la {phrase}") }
    /// #     fn agree(&self, adjective: &str, _: Gender, _: Number) -> String { adjective.into() }
    /// #     fn plural(&self, phrase: &str, _: Option<Gender>) -> String { format!("{phrase}j") }
    /// #     fn takes_plural(&self, count: f64) -> bool { count != 1.0 }
    /// # }
    /// // `Esperanto` is the example of `Grammar`.
    /// let yaml = "generators: {foes: {locale: eo, templates: \"{{ 'drako' | plural }}\"}}";
    /// let catalog = Catalog::builder().grammar("eo", Esperanto).text("foes.yaml", yaml).build()?;
    /// assert_eq!(catalog.draw("foes", &Draw::new().seed("7"))?.to_string(), "drakoj");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn grammar(mut self, language: impl Into<String>, grammar: impl Grammar + 'static) -> Self {
        self.grammars.push((language.into(), Arc::new(grammar)));
        self
    }

    /// Sets the limits on files and draws.
    ///
    /// ```
    /// # use sortes::{Catalog, Draw, Limits};
    /// let mut limits = Limits::default();
    /// limits.dice = 10;
    /// assert!(Catalog::builder().limits(limits).build()?.draw("11d6", &Draw::new().seed("7")).is_err());
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the language in which tables that have translations are given.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// let yaml = "tables: {road: {translations: {fr: {title: La route}}, entries: [Mud]}}";
    /// let catalog = Catalog::builder().language("fr").text("road.yaml", yaml).build()?;
    /// assert_eq!(catalog.item("road")?.title(), Some("La route"));
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn language(self, language: impl Into<String>) -> Self {
        Self { language: Some(language.into()), ..self }
    }

    /// Whether a faulty file found in a folder is left out with one warning. A file named directly never is.
    ///
    /// ```
    /// # use sortes::Catalog;
    /// # let temporary = tempfile::tempdir().unwrap();
    /// # let folder = temporary.path();
    /// std::fs::write(folder.join("broken.yaml"), "lists: {drink: [ale").unwrap();
    /// let catalog = Catalog::builder().path(folder).skip_faulty(true).build()?;
    /// assert_eq!(catalog.remarks()[0].code(), "file-left-out");
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn skip_faulty(self, skip_faulty: bool) -> Self {
        Self { skip_faulty, ..self }
    }

    /// The documents, read and named as [`build`](Self::build) would, but not compiled.
    ///
    /// The scope of each includes its pack. Warnings about files that were left out join the remarks of the first.
    ///
    /// ```
    /// let documents = sortes::Catalog::builder()
    ///     .text("salt/pack.yaml", "name: salt")
    ///     .text("salt/wind.yaml", "lists: { wind: [calm, gale] }")
    ///     .documents()?;
    /// assert_eq!(documents[0].scope.as_deref(), Some("salt"));
    /// # Ok::<(), sortes::Error>(())
    /// ```
    pub fn documents(self) -> Result<Vec<Document>, Error> {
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
