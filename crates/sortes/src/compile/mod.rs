//! Turns documents into a program, and reports all their problems at once.

pub(crate) mod attach_problems;
mod calls;
mod emit;
mod expression;
mod generators;
mod list_variants;
mod lists;
mod name_definitions;
mod pass_arguments;
mod scope;
mod signature;
mod spread_effects;
mod statement;
mod tables;

use std::collections::HashMap;
use std::sync::Arc;

use sortes_dice::Dice;
use sortes_grammar::Grammar;

use crate::definition::{Credit, Document, Lookup, Text};
use crate::diagnostic::{Code, Diagnostic, Limits, Span, one_of};
use crate::program::code::FilteredPickCache;
use crate::program::dice::{dice_problem, parse_dice};
use crate::program::names::DocumentId;
use crate::program::names::outline::Outline;
use crate::program::names::{LinkTarget, Names, Resolution};
use crate::program::totals::Allowance;
use crate::program::{Footnote, Id, Language, Program};
use crate::sorting::SharedSort;

/// Looking for the nearest name reads every name, so only this many problems get a suggestion.
const SUGGESTIONS: usize = 200;

/// A document, and how it is loaded.
pub(crate) struct LoadedDocument {
    pub document: Document,
    pub outline: Arc<Outline>,
    pub on_fault: OnFault,
}

/// What becomes of a file that has errors.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OnFault {
    /// They are errors of the whole catalog.
    Fail,
    /// The file is left out, with a warning.
    LeaveOut,
}

#[derive(Default)]
pub(crate) struct Settings {
    pub limits: Limits,
    /// The language whose translations are used.
    pub language: Option<String>,
    pub grammars: Vec<(String, Arc<dyn Grammar>)>,
    /// Whether a name that is defined twice is only a warning.
    pub skips_faults: bool,
}

pub(crate) struct Compiled {
    /// Not to be drawn from when there are errors.
    pub program: Program,
    /// The documents that the program was made from: those that were not left out.
    pub documents: Vec<LoadedDocument>,
    pub diagnostics: Vec<Diagnostic>,
    /// Warnings that only a check reports.
    pub check_diagnostics: Vec<Diagnostic>,
    pub errors: Vec<Diagnostic>,
    /// Whether a document that could be read did not compile.
    pub has_left_some_out: bool,
}

struct Compiler<'a> {
    documents: &'a [LoadedDocument],
    settings: &'a Settings,
    program: Program,
    /// The document being compiled.
    document_id: DocumentId,
    /// Each with the document at fault, where one is.
    errors: Vec<(Option<DocumentId>, Diagnostic)>,
    /// Warnings that only a check reports.
    check_diagnostics: Vec<Diagnostic>,
    /// Warnings that every user of the catalog should see.
    warnings: Vec<Diagnostic>,
    credits: HashMap<Credit, u32>,
    languages: HashMap<String, usize>,
    forms: HashMap<String, Arc<FilteredPickCache>>,
    /// How many entries the lists of `forms` have together.
    form_entries: usize,
    /// Of the document being compiled.
    allowance: Allowance,
}

/// When a document is left out for its errors, the others are compiled again.
pub(crate) fn compile(
    mut documents: Vec<LoadedDocument>,
    mut names: Names,
    settings: Settings,
    mut diagnostics: Vec<Diagnostic>,
) -> Compiled {
    let mut has_left_some_out = false;
    loop {
        let mut compiler = Compiler::new(&documents, names, &settings);
        compiler.check_names();
        compiler.compile_lists();
        compiler.compile_table_entries();
        compiler.compile_generators();
        compiler.pass_arguments();
        compiler.list_variants();
        compiler.spread_effects();
        compiler.attach_problems();
        compiler.errors.shared_sort_by_key(|(document_id, problem)| (*document_id, problem.span()));

        let faults = compiler.faults_to_leave_out();
        let Compiler { program, errors, check_diagnostics, warnings, .. } = compiler;
        if faults.is_empty() {
            let errors = errors.into_iter().map(|(_, problem)| problem).collect();
            diagnostics.extend(warnings);
            return Compiled {
                program,
                documents,
                diagnostics,
                check_diagnostics,
                errors,
                has_left_some_out,
            };
        }
        names = program.names;
        names.leave_out(|document| faults.get(&document)?.first().cloned());
        let mut kept = Vec::new();
        for (index, loaded) in documents.into_iter().enumerate() {
            let Some(problems) = faults.get(&index) else {
                kept.push(loaded);
                continue;
            };
            diagnostics.push(Diagnostic::left_out(loaded.document.source.name(), problems));
            has_left_some_out = true;
        }
        documents = kept;
    }
}

impl<'a> Compiler<'a> {
    fn new(documents: &'a [LoadedDocument], names: Names, settings: &'a Settings) -> Self {
        let program = Program {
            lists: Vec::new(),
            generators: Vec::new(),
            calls: Vec::new(),
            footnotes: Vec::new(),
            languages: Vec::new(),
            names,
            limits: settings.limits,
            effects: Default::default(),
        };
        let mut compiler = Self {
            documents,
            settings,
            program,
            document_id: 0,
            errors: Vec::new(),
            check_diagnostics: Vec::new(),
            warnings: Vec::new(),
            credits: HashMap::new(),
            languages: HashMap::new(),
            forms: HashMap::new(),
            form_entries: 0,
            allowance: Allowance::default(),
        };
        compiler.known_language("en");
        compiler
    }

    fn document(&self) -> &'a Document {
        &self.documents[self.document_id].document
    }

    fn report(&mut self, problem: Diagnostic, span: Option<Span>) {
        self.errors.push((Some(self.document_id), problem.at(&self.document().source, span)));
    }

    fn suggests(&self) -> bool {
        self.errors.len() < SUGGESTIONS
    }

    /// What a link in the document being compiled leads to.
    fn link_target(&self, to: &str, span: Option<Span>) -> LinkTarget {
        let names = &self.program.names;
        let mut target = names.link(to, names.origin(self.document_id));
        if let Err(conflict) = &mut target.resolution {
            conflict.place = Some((self.document().source.clone(), span));
        }
        target
    }

    /// What a name in a template of the document being compiled means.
    fn resolve(&self, name: &str, lookup: Lookup) -> Resolution {
        self.program.names.resolve(name, lookup, self.program.names.origin(self.document_id))
    }

    /// The list or table that `pick` is sure to mean by a name.
    fn list_named(&self, name: &str) -> Option<usize> {
        if let Ok(Some(Id::List(index))) = self.resolve(name, Lookup::Pick) { Some(index) } else { None }
    }

    fn dice(&mut self, text: &Text) -> Option<Dice> {
        let source = &self.document().source;
        let locate =
            |error: &sortes_dice::Error| text.span.map(|scalar| source.locate(scalar, text, error.span()));
        parse_dice(text, &self.settings.limits)
            .map_err(|error| self.report(dice_problem(&error), locate(&error)))
            .ok()
    }

    fn credit(&mut self, credit: &Credit) -> Option<u32> {
        if credit.is_empty() {
            return None;
        }
        let footnotes = &mut self.program.footnotes;
        Some(*self.credits.entry(credit.clone()).or_insert_with(|| {
            footnotes.push(Footnote { credit: Some(credit.clone()), ..Footnote::default() });
            footnotes.len() as u32 - 1
        }))
    }

    fn language(&mut self, locale: Option<&Text>) -> Option<usize> {
        let locale = locale?;
        let language = self.known_language(locale);
        if language.is_none() {
            let added = self.settings.grammars.iter().map(|(name, _)| name.as_str());
            let known: Vec<&str> = sortes_grammar::LANGUAGES.iter().copied().chain(added).collect();
            let problem =
                Diagnostic::error(Code::UnknownLanguage, format!("there is no grammar for \"{locale}\""));
            self.report(problem.with_optional_hint(one_of("", known)), locale.span);
        }
        language
    }

    fn known_language(&mut self, locale: &str) -> Option<usize> {
        if let Some(&index) = self.languages.get(locale) {
            return Some(index);
        }
        let added = closest_language(locale, &self.settings.grammars, |(name, _)| name);
        let added = added.map(|(_, grammar)| Language::Added(Arc::clone(grammar)));
        self.program
            .languages
            .push(added.or_else(|| sortes_grammar::grammar(locale).map(Language::BuiltIn))?);
        self.languages.insert(locale.to_owned(), self.program.languages.len() - 1);
        Some(self.program.languages.len() - 1)
    }

    /// The problems of each document that is to be left out for them.
    fn faults_to_leave_out(&self) -> HashMap<usize, Vec<Diagnostic>> {
        let mut faults: HashMap<usize, Vec<Diagnostic>> = HashMap::new();
        for (document_id, problem) in &self.errors {
            if let Some(document_id) =
                document_id.filter(|&document_id| self.documents[document_id].on_fault == OnFault::LeaveOut)
            {
                faults.entry(document_id).or_default().push(problem.clone());
            }
        }
        faults
    }
}

/// The candidate for a locale, or else one for its language: `fr_CA` falls back to `fr`.
fn closest_language<'a, T>(locale: &str, candidates: &'a [T], code: impl Fn(&T) -> &String) -> Option<&'a T> {
    let normal = |code: &str| code.to_lowercase().replace('-', "_");
    let language = |code: &str| normal(code).split(['_', '.']).next().map(str::to_owned);
    let find = |fits: &dyn Fn(&str) -> bool| candidates.iter().find(|candidate| fits(code(candidate)));
    find(&|code| normal(code) == normal(locale))
        .or_else(|| find(&|code| Some(normal(code)) == language(locale)))
        .or_else(|| find(&|code| language(code) == language(locale)))
}
