//! Reads each of a builder's files, and names what they define.

use std::path::{Path, PathBuf};

use super::guess::guess_definitions;
use super::loaded::{Faults, Loaded};
use super::neighbours::FilesAround;
use super::packs::{self, Packs};
use super::placed::{self, Placed};
use super::{CatalogBuilder, Content, File, Origin, builtin};
use crate::compile::Settings;
use crate::definition::document::{self, NOT_A_DOCUMENT, Pack, read_document};
use crate::definition::{Document, Home};
use crate::diagnostic::{Code, Diagnostic, Error, Source};
use crate::program::names::outline::{Outline, Provenance};
use crate::syntax::input::Input;

/// What the files read so far have given.
#[derive(Default)]
struct Gathered {
    placed: Vec<Placed>,
    packs: Packs,
    faults: Faults,
    remarks: Vec<Diagnostic>,
}

impl CatalogBuilder {
    /// Reads everything, and stops at no error. Unless `skip_faulty` is set, no file is left out: each error of
    /// each file is kept, with all that could be made out of the file.
    pub(crate) fn load(mut self) -> Loaded {
        let mut gathered = Gathered::default();
        gathered.placed = self.read_builtins(&mut gathered.faults.errors);
        let roots = self.roots();
        let files = self.take_files();
        for file in &files {
            self.read_file(file, self.home_of(file, &roots), &files, &mut gathered);
        }
        let Gathered { mut placed, packs, faults, remarks } = gathered;
        placed::put_in_packs(&mut placed, &packs);
        placed::report_missing_imports(&mut placed);
        if self.replace_builtin {
            placed::replace_builtin_names(&mut placed);
        }
        let (units, faulty) = placed::into_units(placed);
        let settings = Settings {
            limits: self.limits,
            language: self.language,
            grammars: self.grammars,
            skips_faults: self.skip_faulty,
        };
        Loaded { units, faulty, settings, remarks, faults }
    }

    /// The files and folders that were named.
    fn roots(&self) -> Vec<PathBuf> {
        let root = |origin: &Origin| match origin {
            #[cfg(feature = "files")]
            Origin::Path(path) => Some(path.clone()),
            _ => None,
        };
        self.origins.iter().filter_map(root).collect()
    }

    fn home_of(&self, file: &File, roots: &[PathBuf]) -> Home {
        let name = Path::new(&file.name);
        let below_root = roots.iter().find_map(|root| name.strip_prefix(root).ok()).unwrap_or(name);
        let original = file.location.with_extension("");
        let is_read = |extension: &std::ffi::OsStr| {
            let extension = extension.to_string_lossy().to_lowercase();
            extension == "json" || self.readers.iter().any(|reader| reader.reads_extension(&extension))
        };
        let is_edited_copy = file.name.ends_with(".yaml") && original.extension().is_some_and(is_read);
        Home {
            location: if is_edited_copy { original } else { file.location.clone() },
            depth: below_root.components().count().saturating_sub(1),
            is_edited_copy,
            ..Home::default()
        }
    }

    fn read_builtins(&self, errors: &mut Vec<Diagnostic>) -> Vec<Placed> {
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
        // The limits on files are for those of strangers.
        let read =
            |file: builtin::File| match read_document(&Input::new(&file.path(), file.text().as_bytes())) {
                Ok(document) => {
                    let mut placed = Placed::new(document, Home::default());
                    placed.outline.provenance = Provenance::BuiltIn;
                    // A list of the user's that replaces one of its own may lack what its templates need.
                    placed.is_optional = self.skip_faulty;
                    Some(placed)
                }
                Err(error) => {
                    errors.extend(error.into_problems());
                    None
                }
            };
        files.into_iter().filter_map(read).collect()
    }

    fn take_files(&mut self) -> Vec<File> {
        let origins = std::mem::take(&mut self.origins);
        #[cfg(feature = "files")]
        let mut finder = super::finder::Finder::new(self.current_storage(), &self.readers, &self.overrides);
        let mut files = Vec::new();
        let in_memory = |name: String, content| File {
            location: PathBuf::from(&name),
            name,
            in_folder: false,
            content,
            context: None,
        };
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
        #[cfg(feature = "files")]
        let files = self.prepare(files);
        files
    }

    fn read_file(&self, file: &File, mut home: Home, all: &[File], gathered: &mut Gathered) {
        let File { name, location, in_folder, content, context } = file;
        let (location, in_folder) = (location.clone(), *in_folder);
        let is_optional = self.skip_faulty && (in_folder || self.skip_named);
        if let Content::Document(document) = content {
            return gathered.placed.push(Placed::new(Document::clone(document), home));
        }
        let neighbours = FilesAround { builder: self, all, file };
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
        match self.read_input(&input) {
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
