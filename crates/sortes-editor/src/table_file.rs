//! A file as the editor works on it: always a Sortes document, whatever it was read from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use sortes::definition::{Document, name_from};
use sortes::storage::{FileKind, Metadata};
use sortes::{Code, Diagnostic, Error, Input, Item, Limits, Reader};
use sortes_campaign::edited_copy::copy_of;
use sortes_formats::{Conversion, Format, Formats};

use crate::Editor;
use crate::answers::FileOrigin;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// File systems allow 255 bytes, and a number and an extension are still to come.
const LONGEST_STEM: usize = 120;

#[derive(Clone)]
pub(crate) struct TableFile {
    pub origin: FileOrigin,
    /// What the catalog calls it.
    pub name: String,
    /// Where it is saved.
    pub path: PathBuf,
    pub text: String,
    /// What `path` holds, unless that is yet to be made.
    pub stored: Option<Vec<u8>>,
}

impl TableFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            origin: FileOrigin::Own,
            name: path.to_string_lossy().into_owned(),
            path,
            text: String::new(),
            stored: None,
        }
    }

    /// The name that messages give it once it is saved.
    pub fn saved_name(&self) -> String {
        self.path.to_string_lossy().into_owned()
    }

    pub fn version(&self) -> String {
        version_of(&self.text)
    }

    /// Refuses to go on if the file is not the one that was opened.
    pub fn at_version(self, version: Option<&str>) -> Result<Self, Error> {
        if version == Some(&self.version()) { Ok(self) } else { Err(crate::conflict(&self.name).into()) }
    }

    /// A text with the line ends and the byte order mark that the file has.
    pub fn encoded(&self, text: &str) -> Vec<u8> {
        let stored = self.stored.as_deref().unwrap_or_default();
        let count = |wanted: u8| stored.iter().filter(|&&byte| byte == wanted).count();
        let line_end = match (count(b'\r'), count(b'\n')) {
            (1.., 0) => "\r",
            (returns, feeds) if returns * 2 > feeds => "\r\n",
            _ => "\n",
        };
        let mark = if stored.starts_with(BYTE_ORDER_MARK.as_bytes()) { BYTE_ORDER_MARK } else { "" };
        [mark, &text.replace('\n', line_end)].concat().into_bytes()
    }

    /// Whether its copy will lie beside it, and so be read in its place.
    pub fn gives_way_to_its_copy(&self) -> bool {
        self.origin == FileOrigin::Foreign && self.path == copy_of(Path::new(&self.name))
    }
}

pub(crate) fn version_of(text: &str) -> String {
    let mut hasher = DefaultHasher::new();
    text.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub(crate) fn as_sortes(document: &Document) -> Result<String, Error> {
    let converted = Conversion::new(Format::Sortes).write(std::slice::from_ref(document))?;
    Ok(converted.files().iter().map(|file| file.text()).collect())
}

pub(crate) fn is_sortes(document: &Document) -> bool {
    document.format == Format::Sortes.to_string()
}

impl Editor<'_> {
    pub(crate) fn read_bytes(&self, path: &Path) -> Result<Vec<u8>, Diagnostic> {
        let name = path.to_string_lossy();
        let is_readable =
            |file: Metadata| file.kind == FileKind::File && file.size <= Limits::default().file_bytes;
        if !self.files().metadata(path).is_ok_and(is_readable) {
            return Err(crate::conflict(&name));
        }
        self.files().read(path).map_err(|cause| {
            Diagnostic::error(Code::UnreadableFile, format!("this cannot be read: {cause}")).in_file(name)
        })
    }

    /// Reads a Sortes document that is known to be in a table folder.
    pub(crate) fn own_file(&self, name: &str) -> Result<TableFile, Error> {
        let stored = self.read_bytes(Path::new(name))?;
        let text = Input::new(name, &stored).source()?.text().to_owned();
        Ok(TableFile { text, stored: Some(stored), ..TableFile::new(name.into()) })
    }

    /// Whether anything is at a path, be it a symbolic link that leads nowhere.
    pub(crate) fn is_taken(&self, path: &Path) -> bool {
        self.files().exists(path) || self.files().is_link(path)
    }

    /// A path in a folder that nothing has yet.
    pub(crate) fn free_path(&self, folder: &Path, name: &str, extension: &str) -> PathBuf {
        let stem = name_from(name);
        let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
        // `pack.yaml` would make a pack of the folder, and Windows keeps the others for its devices.
        let is_reserved = ["pack", "con", "prn", "aux", "nul"].contains(&stem);
        let mut path = folder.join(format!("{stem}{}.{extension}", if is_reserved { "-table" } else { "" }));
        let mut number = 1;
        while self.is_taken(&path) {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        path
    }

    /// The real place of a path, of which the end may not exist yet.
    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        if self.is_taken(path) {
            return self.files().canonical(path).ok();
        }
        // An empty workspace has not even a current folder.
        let Some(folder) = path.parent() else { return Some(PathBuf::new()) };
        Some(self.real_path(folder)?.join(path.file_name()?))
    }

    pub(crate) fn own_folder(&self) -> Result<&Path, Diagnostic> {
        self.library.own_folder().ok_or_else(|| {
            Diagnostic::error(Code::NoDataFolder, "there is no table folder to save it in")
                .with_hint("set SORTES_TABLES")
        })
    }

    /// Whether a path is in a table folder, or is a table file that was named, once symbolic links are followed.
    pub(crate) fn holds(&self, path: &Path) -> bool {
        let mut roots = self.library.paths().into_iter().chain(self.library.own_folder().map(Path::to_owned));
        self.real_path(path).is_some_and(|path| {
            roots.any(|root| self.real_path(&root).is_some_and(|root| path.starts_with(root)))
        })
    }

    pub(crate) fn file_of(&self, item: Item<'_>) -> Result<TableFile, Error> {
        let (document, original) = (item.document(), Path::new(item.file()));
        let in_own_folder = || {
            Ok::<_, Error>(self.free_path(self.own_folder()?, Input::new(item.file(), &[]).stem(), "yaml"))
        };
        let as_loaded = || document.source.text().to_owned();
        let (origin, path, text) = match (item.is_builtin(), is_sortes(document)) {
            (true, _) => (FileOrigin::Builtin, in_own_folder()?, as_loaded()),
            (false, true) if self.holds(original) => return self.own_file(item.file()),
            (false, true) => (FileOrigin::Outside, original.to_owned(), as_loaded()),
            (false, false) => {
                let beside =
                    Some(copy_of(original)).filter(|copy| original.extension().is_some() && self.holds(copy));
                (FileOrigin::Foreign, beside.map_or_else(in_own_folder, Ok)?, as_sortes(document)?)
            }
        };
        Ok(TableFile { origin, name: item.file().to_owned(), path, text, stored: None })
    }

    /// The file that the catalog knows by a name, or that it left out for a fault. No other name is looked for on disk.
    pub(crate) fn file_named(&self, name: &str) -> Result<TableFile, Error> {
        let unknown = || {
            Diagnostic::error(Code::UnknownFile, "this is not a Sortes document of your table folders")
                .in_file(name)
                .into()
        };
        if let Some(item) = self.catalog().items().find(|item| item.file() == name) {
            return Some(self.file_of(item)?)
                .filter(|file| file.origin != FileOrigin::Outside)
                .ok_or_else(unknown);
        }
        let is_left_out = self.tables.warnings().any(|warning| warning.file() == Some(name));
        let extension = Input::new(name, &[]).extension();
        if !is_left_out || !matches!(&*extension, "yaml" | "yml" | "json") || !self.holds(Path::new(name)) {
            return Err(unknown());
        }
        let file = self.own_file(name)?;
        match Formats::new().read(&Input::new(name, file.text.as_bytes())) {
            Ok(None) => Ok(file),
            Err(error) if error.problems().iter().all(|problem| problem.code() == Code::Syntax) => Ok(file),
            _ => Err(unknown()),
        }
    }
}
