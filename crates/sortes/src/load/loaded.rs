//! What loading gives, and the two things to make of it: a catalog, or documents.

use std::collections::{HashMap, HashSet};

use crate::compile::{Compiled, LoadedDocument, Settings, compile};
use crate::definition::{Document, name_from};
use crate::diagnostic::{Code, Diagnostic, Error};
use crate::program::names::Names;
use crate::syntax::input::Input;

/// Everything that was read, with the errors of reading it.
pub(crate) struct Loaded {
    /// In a faulty file, something harmless stands for each value that could not be read.
    pub documents: Vec<LoadedDocument>,
    /// Of all files, also those that are not among the documents.
    pub names: Names,
    pub settings: Settings,
    /// The warnings about files that are not among the documents.
    pub diagnostics: Vec<Diagnostic>,
    pub faults: Faults,
}

#[derive(Default)]
pub(crate) struct Faults {
    pub errors: Vec<Diagnostic>,
    /// The errors of the files that `skip_faulty` left out.
    pub left_out: Vec<Diagnostic>,
    /// The words of the files that could not be read at all, and so all that they might have defined.
    lost_words: HashSet<String>,
    /// Whether a file's very text is unknown.
    lost_text: bool,
}

impl Faults {
    pub(super) fn count(&self) -> usize {
        self.errors.len() + self.left_out.len()
    }

    pub(super) fn note_lost(&mut self, input: &Input<'_>) {
        match input.source() {
            Ok(source) if !source.text().is_empty() => {
                self.lost_words.extend(words(source.text()).chain(words(&name_from(input.stem()))));
            }
            _ => self.lost_text = true,
        }
    }

    /// Whether an error is about a name that a file which could not be read may well define.
    fn may_explain(&self, error: &Diagnostic) -> bool {
        let last_word = error.message().split('"').nth(1).and_then(|name| words(name).last());
        is_about_name(error)
            && (self.lost_text || last_word.is_some_and(|word| self.lost_words.contains(&word)))
    }
}

fn is_about_name(error: &Diagnostic) -> bool {
    matches!(error.code(), Code::UnknownList | Code::UnknownGenerator)
}

fn words(text: &str) -> impl Iterator<Item = String> {
    text.split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
}

impl Loaded {
    /// Compiles the documents. The errors are those of reading, then those of compiling that do not follow from them.
    pub fn compile(self) -> Compiled {
        let Self { documents, names, settings, mut diagnostics, mut faults } = self;
        diagnostics.extend(documents.iter().flat_map(|loaded| loaded.document.diagnostics.iter().cloned()));
        let mut compiled = compile(documents, names, settings, diagnostics);
        let mut refused: HashMap<_, Vec<_>> = HashMap::new();
        // A key that is missing or written twice is reported on a whole map, whose values were read all the same.
        for error in faults.errors.iter().filter(|error| error.code() != Code::DuplicateKey) {
            let bytes = error.span().map(|span| span.range());
            let end = |bytes: &std::ops::Range<usize>| {
                if error.code() == Code::MissingKey { bytes.start } else { bytes.end }
            };
            refused.entry(error.file()).or_default().extend(bytes.map(|bytes| bytes.start..=end(&bytes)));
        }
        compiled.errors.retain(|error| {
            let place = refused.get(&error.file()).zip(error.span());
            let is_refused =
                place.is_some_and(|(all, span)| all.iter().any(|bytes| bytes.contains(&span.range().start)));
            !is_refused && !faults.may_explain(error)
        });
        // An alias repeats the faults of what it stands for.
        compiled.errors.dedup_by(|a, b| {
            a.span().is_some() && (a.span(), a.file(), a.message()) == (b.span(), b.file(), b.message())
        });
        faults.errors.append(&mut compiled.errors);
        Compiled { errors: faults.errors, ..compiled }
    }

    pub fn compile_or_fail(self) -> Result<Compiled, Error> {
        let mut compiled = self.compile();
        let mut errors = std::mem::take(&mut compiled.errors);
        if errors.iter().any(is_about_name) {
            // The name may be in one of these files, and with no catalog their warnings would not be seen.
            errors.extend(
                compiled
                    .diagnostics
                    .iter()
                    .filter(|diagnostic| diagnostic.code() == Code::FileLeftOut)
                    .cloned(),
            );
        }
        if errors.is_empty() { Ok(compiled) } else { Err(errors.into()) }
    }

    pub(super) fn into_documents(self) -> Result<Vec<Document>, Error> {
        if !self.faults.errors.is_empty() {
            return Err(self.faults.errors.into());
        }
        let scoped = |loaded: LoadedDocument| Document {
            scope: loaded.outline.scopes().into_iter().next(),
            ..loaded.document
        };
        let mut documents: Vec<Document> = self.documents.into_iter().map(scoped).collect();
        match documents.first_mut() {
            Some(first) => drop(first.diagnostics.splice(..0, self.diagnostics)),
            None if !self.faults.left_out.is_empty() => return Err(self.faults.left_out.into()),
            None => {}
        }
        Ok(documents)
    }
}
