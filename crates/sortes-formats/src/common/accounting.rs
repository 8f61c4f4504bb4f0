//! Checks that a reader has accounted for its whole file.
//!
//! A part of a file is accounted for when the span of a definition or of a diagnostic touches it, or when the reader
//! has marked it as something else. Every line is checked, and so is every cell or record that the reader marked as
//! pending. The check runs on each document that any reader returns, so a reader cannot leave it out.

use std::ops::Range;

use sortes::definition::{Became, Body, Document, Entry, Text};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Span};

use super::reading::Reading;
use super::text::{excerpt, is_blank, lines_with_offsets, trim};

/// Adds a warning for each line, cell or record that became nothing.
pub(crate) fn audit(document: &mut Document) {
    // A file of a folder that holds no table at all is something else.
    if document.is_empty() {
        return;
    }
    let mut reading = Reading::new(&document.source);
    let text = document.source.text();
    let claims = claims(document);
    let spans_but = |left_out: &[Became]| {
        Coverage::of(claims.iter().filter(|(_, became)| !left_out.contains(became)).map(|(span, _)| *span))
    };
    let used = spans_but(&[Became::Pending, Became::Data, Became::Markup]);
    let pending = claims.iter().filter(|(_, became)| *became == Became::Pending);
    let mut unread: Vec<Range<usize>> =
        pending.map(|(span, _)| span.range()).filter(|bytes| !used.touches(bytes)).collect();
    // A line with a pending part has been checked more closely above.
    let seen = spans_but(&[]);
    let lines = lines_with_offsets(text).map(|(start, line)| start..start + line.len());
    unread.extend(lines.filter(|bytes| !seen.touches(bytes)));
    unread.shared_sort_by_key(|bytes| bytes.start);
    unread.dedup();
    for bytes in unread {
        let Some(part) = text.get(bytes.clone()).filter(|part| says_something(part)) else { continue };
        let message = format!("{} is in no table: it was not understood", excerpt(trim(part)));
        let hint = "`sortes show FILE --explain` tells what each line became";
        reading.add(bytes.into(), Diagnostic::warning(Code::UnreadText, message).with_hint(hint));
    }
    document.account.passages.retain(|(_, became)| *became != Became::Pending);
    reading.finish(document);
}

/// Whether a text is more than white space, punctuation and drawn lines.
fn says_something(text: &str) -> bool {
    let is_drawn = |c: char| matches!(c, '‐'..='―' | '−' | '•' | '…' | '─'..='╿');
    text.chars().any(|c| !(is_blank(c) || c.is_ascii_punctuation() || c.is_control() || is_drawn(c)))
}

/// Every part of the file that became something.
pub(crate) fn claims(document: &Document) -> Vec<(Span, Became)> {
    let placed = |became: Became| move |text: &Text| Some((text.span?, became));
    let mut claims = document.account.passages.clone();
    for (_, name, entries) in definitions(document) {
        claims.extend(placed(Became::Title)(name));
        claims.extend(entries.into_iter().filter_map(placed(Became::Entry)));
    }
    let dice = document.tables.iter().filter_map(|table| table.dice.as_ref());
    claims.extend(dice.filter_map(placed(Became::Header)));
    claims
        .extend(document.diagnostics.iter().filter_map(|warning| Some((warning.span()?, Became::Reported))));
    claims
}

/// Each definition's entries, its name, and the texts of its entries or templates.
pub(crate) fn definitions(document: &Document) -> impl Iterator<Item = (&[Entry], &Text, Vec<&Text>)> {
    let tables = document.tables.iter().map(|table| (&table.entries, &table.name));
    let lists = document.lists.iter().map(|list| (&list.entries, &list.name));
    let with_entries = tables
        .chain(lists)
        .map(|(entries, name)| (&entries[..], name, entries.iter().map(|entry| &entry.text).collect()));
    let generators = document.generators.iter().map(|generator| {
        let templates = match &generator.body {
            Body::Templates(templates) => templates.iter().map(|weighted| &weighted.template).collect(),
            _ => Vec::new(),
        };
        (&[][..], &generator.name, templates)
    });
    with_entries.chain(generators)
}

/// Bytes of a file, as sorted ranges that do not overlap.
struct Coverage(Vec<Range<usize>>);

impl Coverage {
    fn of(spans: impl Iterator<Item = Span>) -> Self {
        let mut ranges: Vec<Range<usize>> = spans.map(Span::range).collect();
        ranges.shared_sort_by_key(|range| range.start);
        ranges.dedup_by(|next, kept| {
            let overlaps = next.start <= kept.end;
            if overlaps {
                kept.end = kept.end.max(next.end);
            }
            overlaps
        });
        Self(ranges)
    }

    fn touches(&self, bytes: &Range<usize>) -> bool {
        let first = self.0.partition_point(|range| range.end <= bytes.start);
        self.0.get(first).is_some_and(|range| range.start < bytes.end)
    }
}
