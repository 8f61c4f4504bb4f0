//! Where a user's tables come from, and how they are read.

mod check;
mod copy;
#[doc(hidden)]
pub mod edited_copy;
mod index_file;
mod load;
mod tables;
mod words;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use sortes::{Catalog, CatalogBuilder, Code, Diagnostic, Encoding, Error, Locale};
use sortes_formats::{Format, Formats, Layout};

use edited_copy::UnlessCopied;
pub(crate) use tables::Origin;
pub use tables::Tables;

use crate::workspace::{cache_folder, user_tables_folder};
use crate::{DiskWorkspace, Journal, Workspace};

/// The target, or path, that stands for standard input.
const STDIN: &str = "-";
/// The file name that standard input has in messages, and that its table is named after.
const STDIN_NAME: &str = "stdin";

/// Where tables come from: the built-in ones, the user's folder, a journal's folders and any other paths.
///
/// A user's definition with a built-in name takes the place of the built-in one. A faulty file that is found in a
/// folder is left out with a warning; one that is named is an error.
///
/// ```
/// let folder = tempfile::tempdir()?;
/// std::fs::write(folder.path().join("sky.yaml"), "list: sky\nentries: [rain, fog]")?;
/// let tables = sortes_campaign::Library::new().language("fr").path(folder.path()).load()?;
/// assert_eq!(tables.find("sky")?.name(), "sky");
/// assert_eq!(tables.find("shop")?.name(), "table.shop");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Library {
    workspace: Arc<dyn Workspace>,
    language: String,
    builtin: bool,
    user_folder: Option<PathBuf>,
    cache_folder: Option<PathBuf>,
    attached: Vec<PathBuf>,
    named: Vec<PathBuf>,
    /// The names of the journal's adventure lists.
    lists: Vec<String>,
    format: Option<Format>,
    auto_link: bool,
    auto_dice: bool,
    layout: Layout,
    /// Those that a journal keeps for its attached paths.
    attached_layouts: BTreeMap<String, Layout>,
    encoding: Option<Encoding>,
    stdin: Option<Arc<[u8]>>,
}

impl Default for Library {
    fn default() -> Self {
        Self::new()
    }
}

impl Library {
    /// The built-in tables in English, and nothing else.
    pub fn new() -> Self {
        Self::in_workspace(Arc::new(DiskWorkspace::new()))
    }

    /// As [`new`](Self::new), but its paths lead into a workspace that need not be the disk.
    pub fn in_workspace(workspace: Arc<dyn Workspace>) -> Self {
        Self {
            workspace,
            language: Locale::EN.to_string(),
            builtin: true,
            user_folder: None,
            cache_folder: None,
            attached: Vec::new(),
            named: Vec::new(),
            lists: Vec::new(),
            format: None,
            auto_link: false,
            auto_dice: false,
            layout: Layout::default(),
            attached_layouts: BTreeMap::new(),
            encoding: None,
            stdin: None,
        }
    }

    /// The built-in tables and the user's folder: `SORTES_TABLES`, or else `tables` in the platform's data folder.
    pub fn for_user() -> Self {
        Self { user_folder: user_tables_folder(), cache_folder: cache_folder(), ..Self::new() }
    }

    /// Where its files are.
    pub fn workspace(&self) -> &Arc<dyn Workspace> {
        &self.workspace
    }

    /// The language of the built-in tables and of translations. With the built-in tables it must be one of theirs.
    pub fn language(self, language: impl Into<String>) -> Self {
        let language = language.into();
        Self { language: language.parse::<Locale>().map_or(language, |locale| locale.to_string()), ..self }
    }

    /// Leaves the built-in tables out.
    pub fn without_builtin(self) -> Self {
        Self { builtin: false, ..self }
    }

    /// Sets the user's folder, which need not exist.
    pub fn user_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { user_folder: Some(folder.into()), ..self }
    }

    /// Keeps an index of the names in large folders here, so that [`load_for`](Self::load_for) reads only what it
    /// needs. [`for_user`](Self::for_user) sets the platform's cache folder.
    pub fn cache_folder(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache_folder: Some(folder.into()), ..self }
    }

    /// The same options, for the files of another workspace.
    #[doc(hidden)]
    pub fn moved_to(self, workspace: Arc<dyn Workspace>) -> Self {
        Self { workspace, cache_folder: None, ..self }
    }

    /// Adds a file or a folder, which must exist.
    pub fn path(mut self, path: impl Into<PathBuf>) -> Self {
        self.named.push(path.into());
        self
    }

    /// The format of the files, where it cannot be told.
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Turns imported prose such as "Roll twice" into links. A journal that has this setting turns it on too.
    pub fn auto_link(self, auto_link: bool) -> Self {
        Self { auto_link: self.auto_link || auto_link, ..self }
    }

    /// Rolls the dice found in imported prose. A journal that has this setting turns it on too.
    pub fn auto_dice(self, auto_dice: bool) -> Self {
        Self { auto_dice: self.auto_dice || auto_dice, ..self }
    }

    /// Says how the files that are named are laid out. It does not bear on the user's folder or the attached ones.
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The encoding of the files that are not UTF-8, in place of a guess and of a journal's setting.
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { encoding: Some(encoding), ..self }
    }

    /// The encoding that was set here or by a journal.
    pub fn current_encoding(&self) -> Option<Encoding> {
        self.encoding
    }

    /// What the target or path `-` reads.
    pub fn stdin(self, bytes: Vec<u8>) -> Self {
        Self { stdin: Some(bytes.into()), ..self }
    }

    /// Adds a journal's attached folders, its reading options and the names of its lists. A folder that has vanished gives a warning.
    pub fn journal(mut self, journal: &Journal) -> Result<Self, Error> {
        let settings = journal.read(|store| store.settings())?;
        let layouts = settings.layouts.into_iter().filter(|(path, _)| settings.folders.contains(path));
        self.attached_layouts.extend(layouts);
        self.lists = journal.list_names()?;
        self.attached.extend(settings.folders.into_iter().map(PathBuf::from));
        self.encoding = self.encoding.or_else(|| settings.encoding.as_ref()?.parse().ok());
        Ok(self.auto_link(settings.auto_link).auto_dice(settings.auto_dice))
    }

    /// The language that was set, as [`Tables::language`] will give it.
    pub fn current_language(&self) -> &str {
        &self.language
    }

    /// The user's folder, which may not exist yet.
    #[doc(hidden)]
    pub fn own_folder(&self) -> Option<&Path> {
        self.user_folder.as_deref()
    }

    /// The files and folders that are read, in order: the user's folder and the attached ones if they exist, then the
    /// others.
    pub fn paths(&self) -> Vec<PathBuf> {
        let optional =
            self.user_folder.iter().chain(&self.attached).filter(|path| self.workspace.exists(path));
        optional.chain(&self.named).cloned().collect()
    }

    /// A builder with all the tables, as [`load`](Self::load) builds them.
    pub fn builder(&self) -> Result<CatalogBuilder, Error> {
        Ok(self.builder_with(&[])?.skip_faulty(true))
    }

    /// A builder with all the tables and these paths too, which leaves no faulty file out.
    pub(crate) fn builder_with(&self, paths: &[PathBuf]) -> Result<CatalogBuilder, Error> {
        let builder = self.builder_of(&[&self.paths(), paths].concat())?;
        Ok(match self.locale()? {
            Some(locale) => builder.builtin(locale).replace_builtin(true),
            None => builder,
        })
    }

    /// A builder with these paths alone, read with this library's options, which leaves no faulty file out.
    pub fn builder_of(&self, paths: &[PathBuf]) -> Result<CatalogBuilder, Error> {
        let formats = self.formats(paths);
        let reader = UnlessCopied { reader: formats, storage: self.workspace.clone() };
        let mut builder = Catalog::builder()
            .storage(self.workspace.clone())
            .reader(reader)
            .language(&self.language)
            .encoding(self.encoding);
        for path in paths {
            builder = match &self.stdin {
                _ if path != Path::new(STDIN) => builder.path(path),
                Some(bytes) => builder.bytes(STDIN_NAME, bytes.to_vec()),
                None => {
                    let message = "\"-\" stands for standard input, and there is none here";
                    return Err(Diagnostic::error(Code::NoInput, message)
                        .with_hint("name a table or a file")
                        .into());
                }
            };
        }
        Ok(builder)
    }

    /// The reader of these paths, with the layout of each.
    fn formats(&self, paths: &[PathBuf]) -> Formats {
        let formats =
            Formats::new().auto_link(self.auto_link).auto_dice(self.auto_dice).layout(self.layout.clone());
        let mut formats = self.format.into_iter().fold(formats, Formats::format);
        if self.layout.is_empty() && self.attached_layouts.is_empty() {
            return formats;
        }
        for path in paths {
            let is_standing = self.user_folder.iter().chain(&self.attached).any(|standing| standing == path);
            let is_told = !self.layout.is_empty() && (!is_standing || self.named.contains(path));
            let whole = self.workspace.canonical(path).unwrap_or_else(|_| path.clone());
            // In this order, a path comes after the folders that hold it.
            let kept = self.attached_layouts.iter().rfind(|(attached, _)| whole.starts_with(attached));
            let layout = if is_told { Some(&self.layout) } else { kept.map(|(_, layout)| layout) };
            formats = formats.layout_of(path, layout.cloned().unwrap_or_default());
        }
        formats
    }

    /// The language of the built-in tables, unless they are left out.
    fn locale(&self) -> Result<Option<Locale>, Error> {
        self.builtin.then(|| self.language.parse()).transpose()
    }
}
