//! Reads each of a builder's files, and names what they define.

use std::path::{Path, PathBuf};

use super::guess::guess_definitions;
use super::loaded::{Faults, Loaded};
use super::neighbours::FilesAround;
use super::packs::{self, Packs};
use super::placed::{self, Named, Placed, Reading};
use super::{CatalogBuilder, Content, File, Origin, builtin};
use crate::compile::Settings;
use crate::definition::document::{self, NOT_A_DOCUMENT, Pack};
use crate::definition::{Document, Home};
use crate::diagnostic::{Code, Diagnostic, Error, Source};
use crate::program::names::outline::{Outline, Provenance};
use crate::syntax::input::Input;

/// What the files read so far have given.
#[derive(Default)]
pub(super) struct Gathered {
    pub placed: Vec<Placed>,
    packs: Packs,
    pub faults: Faults,
    remarks: Vec<Diagnostic>,
    /// Whether a reader has looked at other files than the one that it was reading.
    pub has_used_neighbours: bool,
}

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
        let (named, remarks, faults) = self.name_all(gathered);
        let (units, names) = named.into_units(|_| true);
        Loaded { units, names, settings: self.settings(), remarks, faults }
    }

    pub(super) fn name_all(&self, gathered: Gathered) -> (Named, Vec<Diagnostic>, Faults) {
        let Gathered { mut placed, packs, faults, remarks, .. } = gathered;
        placed::put_in_packs(&mut placed, &packs);
        if self.replace_builtin {
            placed::replace_builtin_names(&mut placed);
        }
        (Named::new(placed, packs), remarks, faults)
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

    pub(crate) fn is_edited_copy(&self, name: &str) -> bool {
        self.original_of(name).is_some()
    }

    /// `beasts.csv`, for its edited copy `beasts.csv.yaml`.
    pub(super) fn original_of<'n>(&self, name: &'n str) -> Option<&'n str> {
        let original = name.strip_suffix(".yaml")?;
        let extension = Path::new(original).extension()?.to_string_lossy().to_lowercase();
        let is_read =
            extension == "json" || self.readers.iter().any(|reader| reader.reads_extension(&extension));
        is_read.then_some(original)
    }

    pub(super) fn home_of(&self, file: &File) -> Home {
        let name = Path::new(&file.name);
        let below_root = self.roots.iter().find_map(|root| name.strip_prefix(root).ok()).unwrap_or(name);
        let is_edited_copy = self.is_edited_copy(&file.name);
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
        Placed { outline, content, is_optional: self.skip_faulty }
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
        errors.extend(clash.map(|(first, second)| {
            let (name, first, second) = (first.name(), first.locale, second.locale);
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

    pub(super) fn read_file(&self, file: &File, all: &[File], gathered: &mut Gathered) {
        let File { name, location, in_folder, content, context, .. } = file;
        let mut home = self.home_of(file);
        let (location, in_folder) = (location.clone(), *in_folder);
        let is_optional = self.skip_faulty && (in_folder || self.skip_named);
        if let Content::Document(document) = content {
            return gathered.placed.push(Placed::new(Document::clone(document), home));
        }
        let neighbours = FilesAround { builder: self, all, file, is_used: false.into() };
        let bytes = match neighbours.bytes_of(file) {
            Ok(bytes) => bytes,
            Err(error) => return gathered.lose(&Input::new(name, &[]), home, error, is_optional),
        };
        let input = Input::new(name, &bytes)
            .with_limits(self.limits)
            .with_encoding(self.encoding)
            .with_context(context.clone())
            .among(&neighbours);
        let input = if in_folder { input.found_in_folder() } else { input };
        if packs::is_manifest(&location) {
            let manifest = document::read_pack(&input);
            // The files of a pack keep out of other packs' way even when its own file is faulty.
            if let Some((pack, problems)) =
                manifest.unwrap_or_else(|error| Some((Pack::default(), error.into_problems())))
            {
                gathered.packs.add(&location, pack);
                return gathered.report(&input, problems, is_optional);
            }
        }
        let read = self.read_input(&input);
        gathered.has_used_neighbours |= neighbours.is_used.load(std::sync::atomic::Ordering::Relaxed);
        match read {
            Err(error) => gathered.lose(&input, home, error, is_optional),
            Ok((document, _, problems)) if is_optional && !problems.is_empty() && document.is_empty() => {
                gathered.lose(&input, home, problems.into(), true)
            }
            Ok((document, _, problems)) if is_optional && !problems.is_empty() => {
                gathered.placed.push(Placed::left_out(Placed::new(document, home).outline, &problems));
                gathered.report(&input, problems, true);
            }
            Ok((document, _, problems)) if document.is_empty() && problems.is_empty() => {
                gathered.take_empty(document, &input)
            }
            Ok((document, is_imported, problems)) => {
                gathered.report(&input, problems, false);
                if is_imported && document.format != document::FORMAT {
                    home.short_scope.clone_from(&document.scope);
                }
                gathered.placed.push(Placed { is_optional, ..Placed::new(document, home) });
            }
        }
    }

    /// A file's definitions, whether one of the readers took it, and the errors that reading went on after.
    fn read_input(&self, input: &Input<'_>) -> Result<(Document, bool, Vec<Diagnostic>), Error> {
        crate::syntax::input::check_size(input.name(), input.bytes().len() as u64, &self.limits)?;
        for reader in &self.readers {
            if let Some(document) = reader.read(input)? {
                return Ok((document, true, Vec::new()));
            }
        }
        if input.is_in_folder() && !matches!(input.extension().as_str(), "yaml" | "yml" | "json") {
            // It was opened for a reader, which found nothing in it.
            return Ok((Document::default(), false, Vec::new()));
        }
        document::read_in_part(input).map(|(document, problems)| (document, false, problems))
    }
}

impl Gathered {
    /// Keeps a file's problems: as errors, or as one warning if the file is optional.
    fn report(&mut self, input: &Input<'_>, mut problems: Vec<Diagnostic>, is_optional: bool) {
        if is_optional && !problems.is_empty() {
            self.remarks.push(Diagnostic::left_out(input.name(), &problems));
            self.faults.left_out.append(&mut problems);
        }
        self.faults.errors.append(&mut problems);
    }

    /// Notes a file of which nothing can be used.
    fn lose(&mut self, input: &Input<'_>, home: Home, error: Error, is_optional: bool) {
        if input.is_in_folder() && error.problems().iter().all(|problem| problem.code() == NOT_A_DOCUMENT) {
            let message = format!("{} is left out: it holds no list, table or generator", input.name());
            let warning = Diagnostic::warning(NOT_A_DOCUMENT, message);
            let hint = error.problems().first().and_then(Diagnostic::hint).unwrap_or_default();
            return self.remarks.push(warning.in_file(input.name()).with_hint(hint));
        }
        if is_optional {
            let nothing = Document::new(Source::new(input.name(), ""), "");
            let guessed =
                Outline { definitions: guess_definitions(input), ..Placed::new(nothing, home).outline };
            self.placed.push(Placed::left_out(guessed, error.problems()));
        } else {
            self.faults.note_lost(input);
        }
        self.report(input, error.into_problems(), is_optional);
    }

    fn take_empty(&mut self, mut document: Document, input: &Input<'_>) {
        if input.is_in_folder() {
            return self.remarks.append(&mut document.remarks);
        }
        let hint = "give it a list, a table or a generator, such as \"lists: { trees: [oak, elm] }\"";
        let problem = Diagnostic::error(Code::EmptyFile, "this file defines nothing");
        self.faults.errors.push(problem.in_file(input.name()).with_hint(hint));
        // They may tell why a reader found nothing.
        self.faults.errors.append(&mut document.remarks);
    }
}
