//! Totals that give several entries, in a table that does not say that it means them to.

use super::Library;
use crate::definition::Ranges;
use crate::diagnostic::{Code, Diagnostic};
use crate::sorting::SharedSort;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    for table in library.tables.iter().filter(|table| !table.written.overlap) {
        let ranges = table.table.rows.ranges.iter().enumerate();
        let mut runs: Vec<_> = ranges
            .flat_map(|(entry, all)| all.iter().map(move |run| (*run.start(), entry, *run.end())))
            .collect();
        runs.shared_sort();
        // Each run is held against the earlier one that reaches furthest: naming every pair could take n² lines.
        let mut furthest: Option<(i64, usize)> = None;
        for (low, entry, high) in runs {
            if let Some((end, other)) = furthest.filter(|&(end, _)| end >= low) {
                let (shared, [first, second]) =
                    (Ranges::from(low..=high.min(end)), [other, entry].map(|at| table.quoted(at)));
                let problem = Diagnostic::warning(
                    Code::Overlap,
                    format!("{first} and {second} both have {shared} in \"{}\"", table.name()),
                )
                .naming("first", first)
                .naming("second", second)
                .naming("totals", shared);
                problems.push(
                    (problem.at(table.source, table.span_of(entry)))
                        .also_at("the other entry", table.source, table.span_of(other))
                        .with_hint(
                            "narrow a range; or, if both are meant to come out together, set `overlap: true`",
                        ),
                );
            }
            furthest = furthest.filter(|&(end, _)| end >= high).or(Some((high, entry)));
        }
    }
}
