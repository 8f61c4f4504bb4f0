//! One pass over a library of tables, for its authors: all that the compiler refuses, and what is merely suspect.

mod find_ambiguous_links;
mod find_cycles;
mod find_dead_links;
mod find_gaps;
mod find_ignored_links;
mod find_overlaps;
mod find_unreachable_entries;
mod revision;

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use sortes_dice::Dice;

use crate::catalog::{Catalog, Definition, Item};
use crate::definition::{self, Piece};
use crate::diagnostic::{Code, Diagnostic, Severity, Source, Span};
use crate::load::{CatalogBuilder, Loaded, Reader};
use crate::program::list::{Link, List, Table};
use crate::program::names::{LinkEnd, LinkTarget};
use crate::program::totals::{Allowance, Totals};
use crate::program::{Id, Program};
use crate::sorting::SharedSort;
use crate::text::{clipped, tidied};

type Pass = fn(&Library<'_>, &mut Vec<Diagnostic>);

/// The lowest and highest total of each run, ascending.
type Runs = Rc<[(i64, i64)]>;

const PASSES: [Pass; 7] = [
    find_gaps::run,
    find_overlaps::run,
    find_unreachable_entries::run,
    find_dead_links::run,
    find_ambiguous_links::run,
    find_ignored_links::run,
    find_cycles::run,
];

/// What the passes look at.
struct Library<'c> {
    catalog: &'c Catalog,
    program: &'c Program,
    tables: Vec<Checked<'c>>,
    /// The names of a journal's lists.
    adventure_lists: Vec<String>,
    /// For each dice expression met so far, the runs of totals that it can give.
    reach: RefCell<HashMap<String, Runs>>,
    allowance: RefCell<Allowance>,
}

/// A table, as written and as compiled.
struct Checked<'c> {
    index: usize,
    written: &'c definition::Table,
    list: &'c List,
    table: &'c Table,
    source: &'c Source,
}

/// A link of an entry or of a table, as written and as compiled.
struct CheckedLink<'c> {
    written: &'c definition::Link,
    link: &'c Link,
    is_table_link: bool,
    span: Option<Span>,
}

impl CatalogBuilder {
    /// Every error and warning of its files, by file and line. No faulty file is left out.
    pub fn check(self) -> Vec<Diagnostic> {
        self.check_with_lists::<&str>([])
    }

    /// The same, where links may also lead to these custom lists of a journal.
    pub fn check_with_lists<S: AsRef<str>>(
        self,
        adventure_lists: impl IntoIterator<Item = S>,
    ) -> Vec<Diagnostic> {
        let mut builder = self.skip_faulty(false);
        let lists = adventure_lists.into_iter().map(|name| name.as_ref().to_owned()).collect();
        problems_of(builder.load(), builder.readers(), lists)
    }
}

fn problems_of(loaded: Loaded, readers: &[Arc<dyn Reader>], adventure_lists: Vec<String>) -> Vec<Diagnostic> {
    let mut compiled = loaded.compile();
    let mut problems = std::mem::take(&mut compiled.errors);
    let catalog = &Catalog::new(compiled);
    problems.extend(
        catalog.diagnostics().iter().filter(|diagnostic| diagnostic.severity() != Severity::Note).cloned(),
    );
    problems.extend(catalog.check_diagnostics.iter().cloned());
    for document in catalog.documents() {
        problems.extend(document.check_diagnostics.iter().cloned());
        problems.extend(readers.iter().flat_map(|reader| reader.review(document)));
    }
    let library = Library::new(catalog, adventure_lists);
    let mut found = Vec::new();
    PASSES.iter().for_each(|pass| pass(&library, &mut found));
    // In a file with errors, placeholders fill the places that could not be read, and would be found at fault too.
    let is_unsound = |problem: &&Diagnostic| {
        problem.severity() == Severity::Error && WITH_PLACEHOLDERS.contains(&problem.code())
    };
    let unsound: HashSet<_> =
        problems.iter().filter(is_unsound).map(|problem| problem.file().map(str::to_owned)).collect();
    found.retain(|problem| {
        !(OF_RANGES.contains(&problem.code()) && unsound.contains(&problem.file().map(str::to_owned)))
    });
    problems.append(&mut found);
    problems.shared_sort_by(|one, other| (one.file(), one.span()).cmp(&(other.file(), other.span())));
    problems
}

const WITH_PLACEHOLDERS: [Code; 2] = [Code::BadRange, Code::DuplicateKey];
const OF_RANGES: [Code; 2] = [Code::Gap, Code::UnreachableEntry];

impl<'c> Library<'c> {
    fn new(catalog: &'c Catalog, adventure_lists: Vec<String>) -> Self {
        let checked = |(index, list): (usize, &'c List)| {
            let table = list.table.as_deref()?;
            let item = Item::new(catalog, Id::List(index));
            let Definition::Table(written) = item.definition() else { return None };
            Some(Checked { index, written, list, table, source: &item.document().source })
        };
        let tables = catalog.program.lists.iter().enumerate().filter_map(checked).collect();
        Self {
            catalog,
            program: &catalog.program,
            tables,
            adventure_lists,
            reach: RefCell::default(),
            allowance: RefCell::default(),
        }
    }

    fn link_end(&self, target: &LinkTarget) -> Result<LinkEnd, Diagnostic> {
        self.program.names.link_end_among(target, &self.adventure_lists)
    }

    fn is_adventure_list(&self, target: &LinkTarget) -> bool {
        // Making the error of a conflict is slow, and a list takes no link that has one unless it fits.
        let may_be_list = target.is_standard_adventure_list() || !self.adventure_lists.is_empty();
        may_be_list && self.link_end(target).is_ok_and(|end| end == LinkEnd::AdventureList)
    }

    /// The definition that a link leads to.
    fn target_of(&self, link: &Link) -> Option<Id> {
        link.target.found().filter(|_| !self.is_adventure_list(&link.target))
    }

    fn table(&self, id: Id) -> Option<&'c Table> {
        if let Id::List(index) = id { self.program.lists[index].table.as_deref() } else { None }
    }

    /// The runs of totals that some dice can give, ascending. Where their odds are out of reach, their bounds.
    fn reach(&self, dice: &Dice) -> Runs {
        let runs = || {
            let (low, high) = dice.bounds();
            let low = low.unwrap_or(i64::MIN);
            let high = high.unwrap_or(i64::MAX);
            let Some(Ok(Totals::Listed(all))) = self.allowance.borrow_mut().totals(dice) else {
                return [(low, high)].into();
            };
            let listed: Vec<i64> = all.outcomes().map(|(total, _)| total).collect();
            let beyond =
                listed.last().filter(|_| !all.rest().is_zero()).map(|last| last.saturating_add(1)..=high);
            let ranges: definition::Ranges =
                listed.into_iter().map(|total| total..=total).chain(beyond).collect();
            ranges.iter().map(|run| run.into_inner()).collect()
        };
        Rc::clone(self.reach.borrow_mut().entry(dice.to_string()).or_insert_with(runs))
    }
}

impl<'c> Checked<'c> {
    fn name(&self) -> &'c str {
        &self.list.header.name
    }

    /// An entry's text in quotes, for a message.
    fn quoted(&self, entry: usize) -> String {
        let plain = |piece| if let Piece::Text(text) = piece { text } else { piece.to_string() };
        let text: String = Piece::split(&self.written.entries[entry].text).into_iter().map(plain).collect();
        format!("\"{}\"", clipped(&tidied(&text), 40))
    }

    fn span_of(&self, entry: usize) -> Option<Span> {
        self.written.entries[entry].text.span.or(self.written.name.span)
    }

    fn links(&self) -> impl Iterator<Item = CheckedLink<'c>> + use<'c> {
        let written = self.written;
        let entries = self.written.entries.iter().zip(&self.list.entries);
        let of_entries = entries
            .map(|(entry, compiled)| (&entry.links, &compiled.details().links, entry.text.span, false));
        of_entries.chain([(&written.links, &self.table.links, None, true)]).flat_map(
            move |(all, compiled, span, is_table_link)| {
                let place = move |link: &definition::Link| link.to.span.or(span).or(written.name.span);
                all.iter().zip(compiled).map(move |(written, link)| CheckedLink {
                    written,
                    link,
                    is_table_link,
                    span: place(written),
                })
            },
        )
    }
}
