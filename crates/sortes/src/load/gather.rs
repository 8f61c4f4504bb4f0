//! Reads each of a builder's files, and names what they define.

use std::collections::HashSet;
use std::path::PathBuf;

use super::disambiguate::{self, Placed};
use super::loaded::{Faults, Loaded};
use super::neighbours::FilesAround;
use super::packs::{self, Packs};
use super::{CatalogBuilder, Content, File, Origin, builtin};
use crate::compile::Settings;
use crate::definition::Document;
use crate::definition::document::{self, NOT_A_DOCUMENT, Pack, read_document};
use crate::diagnostic::{Code, Diagnostic, Error};
use crate::syntax::input::Input;

/// What the files read so far have given.
#[derive(Default)]
struct Gathered {
    documents: Vec<Placed>,
    packs: Packs,
    faults: Faults,
    remarks: Vec<Diagnostic>,
}

impl CatalogBuilder {
    /// Reads everything, and stops at no error. Unless `skip_faulty` is set, no file is left out: each error of
    /// each file is kept, with all that could be made out of the file.
    pub(crate) fn load(mut self) -> Loaded {
        let mut gathered = Gathered::default();
        let mut builtins = self.read_builtins(&mut gathered.faults.errors);
        let files = self.take_files();
        for file in &files {
            self.read_file(file, &files, &mut gathered);
        }
        let Gathered { mut documents, packs, faults, remarks } = gathered;
        let scopes: HashSet<_> =
            documents.iter().filter_map(|placed| placed.document.scope.clone()).collect();
        for placed in &mut documents {
            let missing = placed.document.imports.drain(..).filter(|(scope, _)| !scopes.contains(scope));
            placed.document.remarks.extend(missing.map(|(_, remark)| remark));
            placed.packs = packs.scopes(&placed.location);
            packs.give_credit(&placed.location, &mut placed.document);
        }
        if self.replace_builtin {
            let declared: HashSet<String> = documents.iter().flat_map(Placed::declared_names).collect();
            builtins
                .retain(|builtin| !document::names(&builtin.document).any(|name| declared.contains(name)));
        }
        builtins.append(&mut documents);
        disambiguate::tell_apart(&mut builtins);
        let settings = Settings { limits: self.limits, language: self.language, grammars: self.grammars };
        Loaded { units: builtins.into_iter().map(Placed::into_unit).collect(), settings, remarks, faults }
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
                Ok(document) => Some(Placed { is_builtin: true, ..Placed::new(document, PathBuf::new()) }),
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

    fn read_file(&self, file: &File, all: &[File], gathered: &mut Gathered) {
        let File { name, location, in_folder, content, context } = file;
        let (location, in_folder) = (location.clone(), *in_folder);
        let is_optional = in_folder && self.skip_faulty;
        if let Content::Document(document) = content {
            return gathered.documents.push(Placed::new(Document::clone(document), location));
        }
        let neighbours = FilesAround { builder: self, all, file };
        let bytes = match neighbours.bytes_of(file) {
            Ok(bytes) => bytes,
            Err(error) => return gathered.lose(&Input::new(name, &[]), error, is_optional),
        };
        let input = Input::new(name, &bytes)
            .with_limits(self.limits)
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
            Err(error) => gathered.lose(&input, error, is_optional),
            Ok((_, _, problems)) if is_optional && !problems.is_empty() => {
                gathered.lose(&input, problems.into(), true)
            }
            Ok((document, _, problems)) if document.is_empty() && problems.is_empty() => {
                gathered.take_empty(document, &input)
            }
            Ok((document, is_imported, problems)) => {
                gathered.report(&input, problems, false);
                let scope_is_derived = is_imported && document.format != document::FORMAT;
                gathered.documents.push(Placed {
                    is_optional,
                    scope_is_derived,
                    ..Placed::new(document, location)
                });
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
    fn lose(&mut self, input: &Input<'_>, error: Error, is_optional: bool) {
        if input.is_in_folder() && error.problems().iter().all(|problem| problem.code() == NOT_A_DOCUMENT) {
            let message = format!("{} is left out: it holds no list, table or generator", input.name());
            let warning = Diagnostic::warning(NOT_A_DOCUMENT, message);
            let hint = error.problems().first().and_then(Diagnostic::hint).unwrap_or_default();
            return self.remarks.push(warning.in_file(input.name()).with_hint(hint));
        }
        if !is_optional {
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
