//! Gives each list, table and generator the problems that may change its results, so that a draw can tell them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use super::Compiler;
use crate::definition::{self, Document, Ranges, Text, document};
use crate::diagnostic::{Code, Diagnostic, Severity, Source, Span};
use crate::program::rows::Rows;
use crate::program::{Footnote, Id};
use crate::sorting::SharedSort;
use crate::text::excerpt;

/// A draw tells at most this many problems of one table. A check tells the rest.
const MOST_TOLD: usize = 5;

impl Compiler<'_> {
    pub(super) fn attach_problems(&mut self) {
        let links = self.program.lists.iter().flat_map(|list| list.links());
        let pushing = links.filter(|link| link.dice.is_some() || link.modifier != 0);
        let pushed: HashSet<Id> = pushing.filter_map(|link| link.target.found()).collect();
        let mut first_list = 0;
        let mut first_generator = 0;
        for document in self.documents.iter().map(|loaded| &loaded.document) {
            let mut problems = problems_of_reading(document, first_list, first_generator);
            for (index, table) in (first_list + document.lists.len()..).zip(&document.tables) {
                let id = Id::List(index);
                let list = &self.program.lists[index];
                if document.format == document::FORMAT && table.ranges_contradict_weights() {
                    let error = conflicting_odds(table, &document.source);
                    self.check_diagnostics.push(error.clone());
                    problems.entry(id).or_default().push(error);
                } else if let Some(compiled) = &list.table
                    && !pushed.contains(&id)
                    && let Some(warning) = out_of_reach(table, &compiled.rows, &document.source)
                {
                    problems.entry(id).or_default().insert(0, warning);
                }
            }
            for (id, problems) in problems {
                self.attach(id, problems);
            }
            first_list += document.lists.len() + document.tables.len();
            first_generator += document.generators.len();
        }
    }

    /// Puts the problems in the footnote of a generator, or in that of each entry of a list, beside its credit.
    fn attach(&mut self, id: Id, mut problems: Vec<Diagnostic>) {
        let error = problems.iter().find(|problem| problem.code().stops_rolls());
        let error = error.map(|problem| problem.clone().with_severity(Severity::Error));
        problems.truncate(MOST_TOLD);
        let problems: Arc<[Diagnostic]> = problems.into();
        let footnotes = &mut self.program.footnotes;
        let mut replacements = HashMap::new();
        let mut add_to = |footnote: &mut Option<u32>| {
            let replacement = *replacements.entry(*footnote).or_insert_with(|| {
                let credit = footnote.and_then(|index| footnotes[index as usize].credit.clone());
                footnotes.push(Footnote { credit, problems: Arc::clone(&problems) });
                footnotes.len() as u32 - 1
            });
            *footnote = Some(replacement);
        };
        match id {
            Id::Generator(index) => add_to(&mut self.program.generators[index].footnote),
            Id::List(index) => {
                let list = &mut self.program.lists[index];
                list.entries.iter_mut().for_each(|entry| add_to(&mut entry.footnote));
                list.error = error;
            }
        }
    }
}

/// What the reader of a document said that bears on results, by the definition that it is about.
fn problems_of_reading(
    document: &Document,
    first_list: usize,
    first_generator: usize,
) -> BTreeMap<Id, Vec<Diagnostic>> {
    let bears_on_results = |problem: &Diagnostic| {
        problem.code().stops_rolls()
            || (problem.code().may_change_result() && problem.severity() != Severity::Note)
    };
    let all = document.diagnostics.iter().chain(&document.check_diagnostics).flat_map(Diagnostic::parts);
    let mut places = None;
    let mut problems: BTreeMap<Id, Vec<Diagnostic>> = BTreeMap::new();
    for (name, problem) in all.filter(|(_, problem)| bears_on_results(problem)) {
        let places = places.get_or_insert_with(|| Places::of(document, first_list, first_generator));
        for id in places.owners(problem.span(), name) {
            problems.entry(id).or_default().push(problem.clone());
        }
    }
    problems
}

/// Where the names and texts of a document's definitions are written.
struct Places<'d> {
    source: &'d Source,
    ids: Vec<Id>,
    /// In the order of the file.
    texts: Vec<(Span, Id)>,
}

impl<'d> Places<'d> {
    fn of(document: &'d Document, first_list: usize, first_generator: usize) -> Self {
        let mut places = Self { source: &document.source, ids: Vec::new(), texts: Vec::new() };
        for (index, list) in (first_list..).zip(&document.lists) {
            places.add(Id::List(index), &list.name, list.entries.iter().map(|entry| &entry.text));
        }
        for (index, table) in (first_list + document.lists.len()..).zip(&document.tables) {
            let texts = table.entries.iter().map(|entry| &entry.text).chain(&table.dice);
            places.add(Id::List(index), &table.name, texts);
        }
        for (index, generator) in (first_generator..).zip(&document.generators) {
            places.add(Id::Generator(index), &generator.name, std::iter::empty());
        }
        places.texts.shared_sort();
        places
    }

    fn add(&mut self, id: Id, name: &'d Text, texts: impl Iterator<Item = &'d Text>) {
        self.ids.push(id);
        self.texts.extend(texts.chain([name]).filter_map(|text| Some((text.span?, id))));
    }

    /// The definitions that a problem is about: those with a text at its place, or else the one that its reader
    /// named, or else the one above it. A problem with no place is about them all.
    fn owners(&self, place: Option<Span>, name: Option<Span>) -> Vec<Id> {
        let Some(place) = place.filter(|_| !self.texts.is_empty()) else { return self.ids.clone() };
        let mut owners = self.with_text_at(place);
        if owners.is_empty() {
            owners = name.map_or(Vec::new(), |name| self.with_text_at(name));
        }
        if owners.is_empty() {
            owners.push(self.nearest(place.range().start));
        }
        owners
    }

    /// There are several where an alias, or a header, serves several tables.
    fn with_text_at(&self, place: Span) -> Vec<Id> {
        let place = place.range();
        let end = self.texts.partition_point(|(text, _)| text.range().start < place.end);
        let overlapping =
            self.texts[..end].iter().rev().take_while(|(text, _)| text.range().end > place.start);
        let mut owners: Vec<Id> = overlapping.map(|&(_, id)| id).collect();
        owners.shared_sort();
        owners.dedup();
        owners
    }

    /// The definition of the text before an offset, unless only the text after it is on its line.
    fn nearest(&self, offset: usize) -> Id {
        let after = self.texts.partition_point(|(text, _)| text.range().start <= offset);
        let (_, line) = self.source.line_at(offset);
        let is_on_line = |(text, _): &&(Span, Id)| line.contains(&text.range().start);
        let before = &self.texts[after.saturating_sub(1)];
        [Some(before), self.texts.get(after)].into_iter().flatten().find(is_on_line).unwrap_or(before).1
    }
}

pub(crate) fn conflicting_odds(table: &definition::Table, source: &Source) -> Diagnostic {
    let weighted = table.entries.iter().find(|entry| entry.is_active() && entry.weight > Some(1));
    let message = format!("the ranges of \"{}\" and its weights give different odds", table.name);
    Diagnostic::error(Code::ConflictingOdds, message)
        .naming("table", &table.name)
        .at(source, weighted.and_then(|entry| entry.text.span).or(table.name.span))
        .with_hint(
            "remove the weights to roll by the ranges, or remove the ranges to roll by the weights; \
             for what an item weighs, write fields: { weight: … }",
        )
}

/// One warning for the entries that have no range, or one that lies past the ends of the table's dice.
fn out_of_reach(table: &definition::Table, rows: &Rows, source: &Source) -> Option<Diagnostic> {
    let (lowest, highest) = rows.dice.bounds();
    let lowest = lowest.unwrap_or(i64::MIN);
    let highest = highest.unwrap_or(i64::MAX);
    let is_reached =
        |ranges: &Ranges| ranges.iter().any(|run| *run.start() <= highest && *run.end() >= lowest);
    let entries = table.entries.iter().zip(&rows.ranges);
    let missed: Vec<_> = entries.filter(|(entry, ranges)| entry.is_active() && !is_reached(ranges)).collect();
    let first = &missed.first()?.0.text;
    let subject = match missed.len() {
        1 => format!("\"{}\" never comes", excerpt(first)),
        count => format!("\"{}\" and {} more never come", excerpt(first), count - 1),
    };
    let totals: Ranges = missed.iter().flat_map(|(_, ranges)| ranges.iter()).collect();
    let (reason, hint) = if totals.is_empty() {
        ("there is no range for it".to_owned(), "give each entry a range, or mark it `disabled: true`")
    } else {
        let reason = format!("{} cannot give {}", rows.label, excerpt(&totals.to_string()));
        (reason, "change the ranges or the table's dice, unless a modifier is meant to reach them")
    };
    let warning =
        Diagnostic::warning(Code::UnreachableEntry, format!("{subject} out of \"{}\": {reason}", table.name));
    let warning = warning.naming("table", &table.name).naming("entry", excerpt(first));
    Some(warning.at(source, first.span.or(table.name.span)).with_hint(hint))
}
