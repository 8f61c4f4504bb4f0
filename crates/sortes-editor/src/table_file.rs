//! A file as the editor works on it: always a Sortes document, whatever it was read from.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

use sortes::definition::{Document, name_from};
use sortes::storage::{FileKind, Metadata};
use sortes::{Code, Diagnostic, Error, Input, Item, Limits, Lookup, Reader};
use sortes_campaign::edited_copy::{self, copy_of};
use sortes_formats::{Conversion, Format, Formats};

use crate::answers::FileOrigin;
use crate::destinations::{Destination, ItemName, Viewpoint};
use crate::references::{references, respelled};
use crate::{Editor, written};

const CONVERTED: &str = "converted.yaml";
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
    /// For an edited copy, what its last line says of its original. That line is no part of `text`.
    pub fingerprint: Option<String>,
    /// For an edited copy, its original if that has changed since.
    pub changed_original: Option<String>,
}

impl TableFile {
    pub fn new(path: PathBuf) -> Self {
        Self {
            origin: FileOrigin::Own,
            name: path.to_string_lossy().into_owned(),
            path,
            text: String::new(),
            stored: None,
            fingerprint: None,
            changed_original: None,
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

    /// A text, and the last line of an edited copy.
    pub fn whole(&self, text: &str) -> String {
        match &self.fingerprint {
            Some(fingerprint) => edited_copy::with_fingerprint(text, fingerprint),
            None => text.to_owned(),
        }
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
        [mark, &self.whole(text).replace('\n', line_end)].concat().into_bytes()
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

    /// The text of a stored file, as the library reads it.
    pub(crate) fn decoded(&self, name: &str, bytes: &[u8]) -> Result<String, Error> {
        Ok(Input::new(name, bytes).with_encoding(self.library.current_encoding()).source()?.text().to_owned())
    }

    /// Reads a Sortes document that is known to be in a table folder.
    pub(crate) fn own_file(&self, name: &str) -> Result<TableFile, Error> {
        let stored = self.read_bytes(Path::new(name))?;
        let (text, mut fingerprint) = edited_copy::split_fingerprint(&self.decoded(name, &stored)?);
        let mut changed_original = None;
        if let Some(original) = edited_copy::original_of(Path::new(name), self.files()) {
            if edited_copy::has_changed(&original, fingerprint.as_deref(), self.files()) {
                // Saving makes the copy the newer file, which must not pass for the user's choice.
                fingerprint.get_or_insert_with(|| "unknown".to_owned());
                changed_original = Some(original.to_string_lossy().into_owned());
            } else {
                fingerprint = edited_copy::fingerprint(&original, self.files());
            }
        }
        Ok(TableFile {
            text,
            stored: Some(stored),
            fingerprint,
            changed_original,
            ..TableFile::new(name.into())
        })
    }

    /// Whether anything is at a path, be it a symbolic link that leads nowhere.
    pub(crate) fn is_taken(&self, path: &Path) -> bool {
        self.files().exists(path) || self.files().is_link(path)
    }

    /// A path in a folder that nothing has yet.
    pub(crate) fn free_path(&self, folder: &Path, name: &str, extension: &str) -> PathBuf {
        self.unclaimed_path(folder, name, extension, &mut HashSet::new())
    }

    /// The same for one of several new files, which claims its path. A folder has no extension.
    pub(crate) fn unclaimed_path(
        &self,
        folder: &Path,
        name: &str,
        extension: &str,
        claimed: &mut HashSet<PathBuf>,
    ) -> PathBuf {
        let stem = name_from(name);
        let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
        // `pack.yaml` would make a pack of the folder, and Windows keeps the others for its devices.
        let is_reserved = ["pack", "con", "prn", "aux", "nul"].contains(&stem);
        let mut path = folder
            .join(format!("{stem}{}", if is_reserved { "-table" } else { "" }))
            .with_extension(extension);
        let mut number = 1;
        while self.is_taken(&path) || !claimed.insert(path.clone()) {
            number += 1;
            path = folder.join(format!("{stem}-{number}")).with_extension(extension);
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
        let document = item.document();
        let original = Path::new(item.file());
        // One inside a zip is no file, and nor is a pack of Foundry.
        let is_file = self.files().is_file(original);
        if is_sortes(document) && !item.is_builtin() && is_file && self.holds(original) {
            return self.own_file(item.file());
        }
        let text =
            if is_sortes(document) { document.source.text().to_owned() } else { self.converted(document)? };
        let file = TableFile { text, ..TableFile::new(original.to_owned()) };
        let in_own_folder = || {
            Ok::<_, Error>(self.free_path(self.own_folder()?, Input::new(item.file(), &[]).stem(), "yaml"))
        };
        Ok(if item.is_builtin() {
            TableFile { origin: FileOrigin::Builtin, path: in_own_folder()?, ..file }
        } else if is_sortes(document) || !is_file {
            TableFile { origin: FileOrigin::Outside, ..file }
        } else if original.extension().is_some() && self.holds(&copy_of(original)) {
            let fingerprint = edited_copy::fingerprint(original, self.files());
            TableFile { origin: FileOrigin::Foreign, path: copy_of(original), fingerprint, ..file }
        } else {
            TableFile { origin: FileOrigin::Foreign, path: in_own_folder()?, ..file }
        })
    }

    /// A file of the library as a Sortes document, whose names lead where they do in the file.
    fn converted(&self, document: &Document) -> Result<String, Error> {
        let text = as_sortes(document)?;
        let from =
            Viewpoint { catalog: self.catalog(), file: document.source.name(), lists: &self.list_names()? };
        let destinations = |references: &[(String, Lookup)]| -> Vec<Option<Destination>> {
            let reached = references.iter().zip(from.reach_all(references));
            reached.map(|((name, _), reach)| Destination::of(name, reach?, ItemName::of)).collect()
        };
        // The conversion sees this file alone, and may give one of its tables a link that leads elsewhere.
        let old = references(document);
        let new = references(&written::read(CONVERTED, &text)?);
        let compared = destinations(&old).into_iter().zip(destinations(&new));
        let names: Vec<_> =
            compared.zip(old).map(|((before, after), (name, _))| (before != after).then_some(name)).collect();
        respelled(CONVERTED, &text, &names)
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
