//! Turns documents into a program, and reports all their problems at once.

mod calls;
mod emit;
mod expression;
mod generators;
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

use crate::definition::{Credit, Document, Text};
use crate::diagnostic::{Code, Diagnostic, Limits, Span, one_of};
use crate::program::code::Forms;
use crate::program::dice::{dice_problem, parse_dice};
use crate::program::totals::Allowance;
use crate::program::{Id, Language, Program};

/// Looking for the nearest name reads every name, so only this many problems get a suggestion.
const SUGGESTIONS: usize = 200;

/// A document, and how it is loaded.
pub(crate) struct Unit {
    pub document: Document,
    /// Full prefixes, innermost first. Its names get the first.
    pub scopes: Vec<String>,
    pub builtin: bool,
    /// Whether it is left out, rather than an error, when it does not compile.
    pub optional: bool,
}

#[derive(Default)]
pub(crate) struct Settings {
    pub limits: Limits,
    /// The language whose translations are used.
    pub language: Option<String>,
    pub grammars: Vec<(String, Arc<dyn Grammar>)>,
}

pub(crate) struct Compiled {
    /// Not to be drawn from when there are errors.
    pub program: Program,
    /// The units that the program was made from: those that were not left out.
    pub units: Vec<Unit>,
    pub remarks: Vec<Diagnostic>,
    /// Warnings that only a check reports.
    pub findings: Vec<Diagnostic>,
    pub errors: Vec<Diagnostic>,
    /// The errors of the optional units.
    pub left_out: Vec<Diagnostic>,
}

struct Compiler<'a> {
    units: &'a [Unit],
    settings: &'a Settings,
    program: Program,
    /// The unit being compiled.
    unit: usize,
    /// Each with the unit at fault, where one is.
    errors: Vec<(Option<usize>, Diagnostic)>,
    /// Warnings that only a check reports.
    findings: Vec<Diagnostic>,
    /// Pairs of a unit and a unit that cannot do without it.
    needed_by: Vec<(usize, usize)>,
    credits: HashMap<Credit, u32>,
    languages: HashMap<String, usize>,
    forms: HashMap<String, Arc<Forms>>,
    /// How many entries the lists of `forms` have together.
    form_entries: usize,
    /// Of the unit being compiled.
    allowance: Allowance,
}

pub(crate) fn compile(mut units: Vec<Unit>, settings: Settings, mut remarks: Vec<Diagnostic>) -> Compiled {
    let mut left_out = Vec::new();
    loop {
        let mut compiler = Compiler::new(&units, &settings);
        compiler.name_definitions();
        compiler.compile_lists();
        compiler.compile_table_entries();
        compiler.compile_generators();
        compiler.pass_arguments();
        compiler.spread_effects();
        compiler.errors.sort_by_key(|(unit, problem)| (*unit, problem.span()));

        let faults = compiler.faults_of_optional_units();
        let Compiler { program, errors, findings, .. } = compiler;
        if faults.is_empty() {
            let errors = errors.into_iter().map(|(_, problem)| problem).collect();
            return Compiled { program, units, remarks, findings, errors, left_out };
        }
        let mut kept = Vec::new();
        for (index, unit) in units.into_iter().enumerate() {
            match faults.get(&index) {
                Some(problems) => {
                    remarks.push(Diagnostic::left_out(unit.document.source.name(), problems));
                    left_out.extend(problems.iter().cloned());
                }
                None => kept.push(unit),
            }
        }
        units = kept;
    }
}

impl<'a> Compiler<'a> {
    fn new(units: &'a [Unit], settings: &'a Settings) -> Self {
        let program = Program {
            lists: Vec::new(),
            generators: Vec::new(),
            calls: Vec::new(),
            credits: Vec::new(),
            languages: Vec::new(),
            names: Default::default(),
            limits: settings.limits,
            effects: Default::default(),
        };
        let mut compiler = Self {
            units,
            settings,
            program,
            unit: 0,
            errors: Vec::new(),
            findings: Vec::new(),
            needed_by: Vec::new(),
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
        &self.units[self.unit].document
    }

    fn report(&mut self, problem: Diagnostic, span: Option<Span>) {
        self.errors.push((Some(self.unit), problem.at(&self.document().source, span)));
    }

    fn suggests(&self) -> bool {
        self.errors.len() < SUGGESTIONS
    }

    fn needs(&mut self, id: Id) {
        let pair = (self.program.names.unit_of(id), self.unit);
        if pair.0 != pair.1 && self.needed_by.last() != Some(&pair) {
            self.needed_by.push(pair);
        }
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
        let credits = &mut self.program.credits;
        Some(*self.credits.entry(credit.clone()).or_insert_with(|| {
            credits.push(credit.clone());
            credits.len() as u32 - 1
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

    /// The problems of each optional unit that has some, or that needs such a unit.
    fn faults_of_optional_units(&mut self) -> HashMap<usize, Vec<Diagnostic>> {
        let mut faults: HashMap<usize, Vec<Diagnostic>> = HashMap::new();
        let mut waiting = Vec::new();
        for (unit, problem) in &self.errors {
            if let Some(unit) = unit.filter(|&unit| self.units[unit].optional) {
                faults.entry(unit).or_default().push(problem.clone());
                waiting.push(unit);
            }
        }
        waiting.dedup();
        self.needed_by.sort_unstable();
        while let Some(faulty) = waiting.pop() {
            let from = self.needed_by.partition_point(|&(needed, _)| needed < faulty);
            for &(_, unit) in self.needed_by[from..].iter().take_while(|(needed, _)| *needed == faulty) {
                if self.units[unit].optional && !faults.contains_key(&unit) {
                    let [needed, name] = [faulty, unit].map(|unit| self.units[unit].document.source.name());
                    let problem = Diagnostic::error(
                        Code::NeedsFaultyFile,
                        format!("it needs {needed}, which is left out"),
                    );
                    faults.insert(unit, vec![problem.in_file(name).with_hint("mend that file")]);
                    waiting.push(unit);
                }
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
