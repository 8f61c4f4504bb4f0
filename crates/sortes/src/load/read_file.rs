//! Reads one file, and keeps what it gives: a document, a pack, or its problems.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use super::guess::{guess_definitions, imported};
use super::loaded::Faults;
use super::neighbours::FilesAround;
use super::packs::{self, Packs};
use super::placed::Placed;
use super::{CatalogBuilder, Content, File};
use crate::compile::OnFault;
use crate::definition::document::{self, NOT_A_DOCUMENT, Pack};
use crate::definition::{Document, Home, name_from};
use crate::diagnostic::{Code, Diagnostic, Error, Source};
use crate::program::names::outline::Outline;
use crate::syntax::input::{Input, check_size};

/// What the files read so far have given.
#[derive(Default)]
pub(super) struct Gathered {
    pub placed: Vec<Placed>,
    pub packs: Packs,
    pub faults: Faults,
    pub diagnostics: Vec<Diagnostic>,
    /// Whether a reader has looked at other files than the one that it was reading.
    pub has_used_neighbours: bool,
}

impl CatalogBuilder {
    pub(super) fn read_file(&self, file: &File, all: &[File], gathered: &mut Gathered) {
        let mut home = self.home_of(file);
        let is_skipped = self.skip_faulty && (file.in_folder || self.skip_named);
        let on_fault = if is_skipped { OnFault::LeaveOut } else { OnFault::Fail };
        if let Content::Document(document) = &file.content {
            return gathered.placed.push(Placed::new(Document::clone(document), home));
        }
        let neighbours = FilesAround { builder: self, all, file, is_used: false.into() };
        let bytes = match neighbours.bytes_of(file) {
            Ok(bytes) => bytes,
            Err(error) => return gathered.lose(&Input::new(&file.name, &[]), home, error, on_fault),
        };
        let input = Input::new(&file.name, &bytes)
            .with_limits(self.limits)
            .with_encoding(self.encoding)
            .with_context(file.context.clone())
            .among(&neighbours);
        let input = if file.in_folder { input.found_in_folder() } else { input };
        if packs::is_manifest(&file.location) {
            // The files of a pack keep out of other packs' way even when its own file is faulty.
            let unnamed = |error: Error| Some((Pack::default(), error.into_problems()));
            if let Some((pack, problems)) = document::read_pack(&input).unwrap_or_else(unnamed) {
                gathered.packs.add(&file.location, pack);
                return gathered.report(&input, problems, on_fault);
            }
        }
        let read = self.read_input(&input);
        gathered.has_used_neighbours |= neighbours.is_used.load(Ordering::Relaxed);
        let (document, problems) = match read {
            Ok(read) => read,
            Err(error) => return gathered.lose(&input, home, error, on_fault),
        };
        if document.format != document::FORMAT {
            home.short_scope.clone_from(&document.scope);
        }
        let is_left_out = is_skipped && !problems.is_empty();
        if document.is_empty() && problems.is_empty() {
            gathered.take_empty(document, &input);
        } else if document.is_empty() && is_left_out {
            gathered.lose(&input, home, problems.into(), on_fault);
        } else {
            let tables_left_out = tables_left_out(&document, &home);
            let placed = Placed { on_fault, ..Placed::new(document, home) };
            gathered.placed.push(if is_left_out {
                Placed::left_out(placed.outline, &problems)
            } else {
                placed
            });
            gathered.placed.extend(tables_left_out);
            gathered.report(&input, problems, on_fault);
        }
    }

    /// A file's definitions, and the errors that reading went on after.
    fn read_input(&self, input: &Input<'_>) -> Result<(Document, Vec<Diagnostic>), Error> {
        check_size(input.name(), input.bytes().len() as u64, &self.limits)?;
        for reader in &self.readers {
            if let Some(document) = reader.read(input)? {
                return Ok((document, Vec::new()));
            }
        }
        if input.is_in_folder() && !matches!(input.extension().as_str(), "yaml" | "yml" | "json") {
            // It was opened for a reader, which found nothing in it.
            return Ok((Document::default(), Vec::new()));
        }
        document::read_in_part(input)
    }
}

/// Each faulty table of a file that has sound ones too, as a file of its own that was left out.
fn tables_left_out(document: &Document, home: &Home) -> Vec<Placed> {
    if document.left_out.is_empty() {
        return Vec::new();
    }
    // A sound table under the same heading keeps its name.
    let titles = document.tables.iter().filter_map(|table| table.title.as_deref()).map(name_from);
    let mut taken: HashSet<String> = titles.chain(document.names().map(|name| name.to_string())).collect();
    let faulty = document.left_out.iter().filter(|(title, _)| taken.insert(name_from(title)));
    let placed = |(title, fault): &(String, Diagnostic)| {
        let file = document.source.name().to_owned();
        let outline =
            Outline { file, home: home.clone(), definitions: vec![imported(title)], ..Outline::default() };
        Placed::left_out(outline, std::slice::from_ref(fault))
    };
    faulty.map(placed).collect()
}

impl Gathered {
    /// Keeps a file's problems: as errors, or as one warning if the file is left out.
    fn report(&mut self, input: &Input<'_>, mut problems: Vec<Diagnostic>, on_fault: OnFault) {
        if on_fault == OnFault::LeaveOut && !problems.is_empty() {
            self.diagnostics.push(Diagnostic::left_out(input.name(), &problems));
            self.faults.left_out.append(&mut problems);
        }
        self.faults.errors.append(&mut problems);
    }

    /// Notes a file of which nothing can be used.
    fn lose(&mut self, input: &Input<'_>, home: Home, error: Error, on_fault: OnFault) {
        if input.is_in_folder() && error.problems().iter().all(|problem| problem.code() == NOT_A_DOCUMENT) {
            let message = format!("{} is left out: it holds no list, table or generator", input.name());
            let warning = Diagnostic::warning(NOT_A_DOCUMENT, message);
            let hint = error.problems().first().and_then(Diagnostic::hint).unwrap_or_default();
            return self.diagnostics.push(warning.in_file(input.name()).with_hint(hint));
        }
        if on_fault == OnFault::LeaveOut {
            let nothing = Document::new(Source::new(input.name(), ""), "");
            let guessed =
                Outline { definitions: guess_definitions(input), ..Placed::new(nothing, home).outline };
            self.placed.push(Placed::left_out(guessed, error.problems()));
        } else {
            self.faults.note_lost(input);
        }
        self.report(input, error.into_problems(), on_fault);
    }

    fn take_empty(&mut self, mut document: Document, input: &Input<'_>) {
        if input.is_in_folder() {
            return self.diagnostics.append(&mut document.diagnostics);
        }
        let hint = "give it a list, a table or a generator, such as \"lists: { trees: [oak, elm] }\"";
        let problem = Diagnostic::error(Code::EmptyFile, "this file defines nothing");
        self.faults.errors.push(problem.in_file(input.name()).with_hint(hint));
        // They may tell why a reader found nothing.
        self.faults.errors.append(&mut document.diagnostics);
    }
}
