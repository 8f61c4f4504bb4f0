//! Finds a builder's files, has each read, and has what they define named.

use std::path::{Path, PathBuf};

use super::loaded::{Faults, Loaded};
use super::placed::{self, Named, Placed, Reading};
use super::read_file::Gathered;
use super::{CatalogBuilder, Content, File, Origin, builtin};
use crate::compile::{OnFault, Settings};
use crate::definition::{Document, Home};
use crate::diagnostic::{Code, Diagnostic};
use crate::program::names::outline::{Outline, Provenance};

impl CatalogBuilder {
    /// Reads everything, and stops at no error. Unless `skip_faulty` is set, no file is left out: each error of
    /// each file is kept, with all that could be made out of the file.
    pub(crate) fn load(&mut self) -> Loaded {
        let files = self.find_files();
        self.load_files(&self.prepare(files))
    }

    pub(super) fn load_files(&self, files: &[File]) -> Loaded {
        let mut gathered = Gathered::default();
        gathered.placed = self.read_builtins(&mut gathered.faults.errors);
        for file in files {
            self.read_file(file, files, &mut gathered);
        }
        self.load_gathered(gathered)
    }

    /// Reads the builder's one file as if it had this home, between the files of a catalog that `others` puts around it.
    pub(crate) fn load_beside(
        &mut self,
        home: Home,
        others: impl FnOnce(&Outline, &mut Document) -> [Vec<Placed>; 2],
    ) -> Loaded {
        let files = self.find_files();
        let mut gathered = Gathered::default();
        for file in &files {
            self.read_file(file, &files, &mut gathered);
        }
        if let Some(Placed { outline, content: Reading::Read(document), .. }) = gathered.placed.first_mut() {
            outline.home = Home { short_scope: outline.home.short_scope.take(), ..home };
            let [before, after] = others(outline, document);
            gathered.placed.splice(..0, before);
            gathered.placed.extend(after);
        }
        self.load_gathered(gathered)
    }

    fn load_gathered(&self, gathered: Gathered) -> Loaded {
        let (named, diagnostics, faults) = self.name_all(gathered);
        let (documents, names) = named.into_loaded(|_| true);
        Loaded { documents, names, settings: self.settings(), diagnostics, faults }
    }

    pub(super) fn name_all(&self, gathered: Gathered) -> (Named, Vec<Diagnostic>, Faults) {
        let Gathered { mut placed, packs, faults, diagnostics, .. } = gathered;
        placed::put_in_packs(&mut placed, &packs);
        if self.replace_builtin {
            placed::replace_builtin_names(&mut placed);
        }
        (Named::new(placed, packs), diagnostics, faults)
    }

    pub(super) fn settings(&self) -> Settings {
        Settings {
            limits: self.limits,
            language: self.language.clone(),
            grammars: self.grammars.clone(),
            skips_faults: self.skip_faulty,
        }
    }

    pub(crate) fn first_file_name(&self) -> &str {
        if let Some(Origin::Bytes(name, _)) = self.origins.first() { name } else { "" }
    }

    /// `beasts.csv`, for its edited copy `beasts.csv.yaml`.
    pub(crate) fn original_of<'n>(&self, name: &'n str) -> Option<&'n str> {
        let original = name.strip_suffix(".yaml")?;
        let extension = Path::new(original).extension()?.to_string_lossy().to_lowercase();
        let is_read =
            extension == "json" || self.readers.iter().any(|reader| reader.reads_extension(&extension));
        is_read.then_some(original)
    }

    pub(super) fn home_of(&self, file: &File) -> Home {
        let name = Path::new(&file.name);
        let below_root = self.roots.iter().find_map(|root| name.strip_prefix(root).ok()).unwrap_or(name);
        let is_edited_copy = self.original_of(&file.name).is_some();
        Home {
            location: if is_edited_copy { file.location.with_extension("") } else { file.location.clone() },
            depth: below_root.components().count().saturating_sub(1),
            is_edited_copy,
            ..Home::default()
        }
    }

    fn read_builtins(&self, errors: &mut Vec<Diagnostic>) -> Vec<Placed> {
        let mut all = Vec::new();
        for file in self.builtin_files(errors) {
            match file.document() {
                Ok(document) => {
                    let outline = Outline { provenance: Provenance::BuiltIn, ..Outline::of(&document) };
                    all.push(self.placed_builtin(outline, Reading::Read(Box::new(document))));
                }
                Err(error) => errors.extend(error.into_problems()),
            }
        }
        all
    }

    pub(super) fn outline_builtins(&self, errors: &mut Vec<Diagnostic>) -> Vec<Placed> {
        let unread = |file: builtin::File| self.placed_builtin(file.outline(), Reading::UnreadBuiltin(file));
        self.builtin_files(errors).into_iter().map(unread).collect()
    }

    fn placed_builtin(&self, mut outline: Outline, content: Reading) -> Placed {
        outline.home = Home::default();
        // A list of the user's that replaces one of its own may lack what its templates need.
        Placed {
            outline,
            content,
            on_fault: if self.skip_faulty { OnFault::LeaveOut } else { OnFault::Fail },
        }
    }

    fn builtin_files(&self, errors: &mut Vec<Diagnostic>) -> Vec<builtin::File> {
        let mut files: Vec<builtin::File> = Vec::new();
        let mut clash = None;
        for (locale, name) in &self.builtins {
            match builtin::File::find(name, *locale) {
                Ok(file) => match files.iter().find(|known| known.name() == file.name()) {
                    Some(&known) if known != file => clash = clash.or(Some((known, file))),
                    Some(_) => {}
                    None => files.push(file),
                },
                Err(unknown) => errors.push(unknown),
            }
        }
        builtin::add_used_files(&mut files);
        errors.extend(clash.map(|(first, second)| {
            let name = first.name();
            let first = first.locale;
            let second = second.locale;
            let message =
                format!("\"{name}\" is defined twice: by the built-in tables in {first} and in {second}");
            Diagnostic::error(Code::DuplicateName, message).with_hint("build one catalog for each language")
        }));
        files
    }

    /// The files that the origins lead to.
    pub(super) fn find_files(&mut self) -> Vec<File> {
        let origins = std::mem::take(&mut self.origins);
        #[cfg(feature = "files")]
        self.roots.extend(origins.iter().filter_map(|origin| match origin {
            Origin::Path(path) => Some(path.clone()),
            _ => None,
        }));
        #[cfg(feature = "files")]
        let mut finder = super::finder::Finder::new(self.current_storage(), &self.readers, &self.overrides);
        let mut files = Vec::new();
        let in_memory = |name: String, content| File::new(name.clone(), PathBuf::from(name), content);
        for origin in origins {
            match origin {
                #[cfg(feature = "files")]
                Origin::Path(path) => {
                    finder.find(&path, &mut files);
                    if self.stands_for_folder(&path) {
                        finder.find_beside(&path, &mut files);
                    }
                }
                Origin::Bytes(name, bytes) => files.push(in_memory(name, Content::Bytes(bytes))),
                Origin::Document(document) => {
                    files.push(in_memory(document.source.name().to_owned(), Content::Document(document)));
                }
            }
        }
        files
    }

    #[cfg(not(feature = "files"))]
    pub(super) fn prepare(&self, files: Vec<File>) -> Vec<File> {
        files
    }
}
