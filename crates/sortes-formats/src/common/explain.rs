//! The lines of a file, with what each became.

use schemars::JsonSchema;
use serde::Serialize;
use sortes::Span;
use sortes::definition::{Became, Column, ColumnRole, Document};
use sortes::sorting::SharedSort;

use super::accounting::{claims, definitions};
use super::text::{lines_with_offsets, trim};

/// How many things are told of one line, which may hold a whole file of JSON.
const MOST_TOLD: usize = 6;

/// A line that is not blank, and what it became.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExplainedLine {
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub text: String,
    /// What it became, in words: `entry 1-3 of beasts`, `header`, `prose`.
    pub became: String,
    /// The same without names or numbers, for a program to translate: `entry`, `header`, `reported` and so on.
    pub kinds: Vec<String>,
}

/// What each line of a document's file became.
///
/// ```
/// use sortes::{Input, Reader};
///
/// let input = Input::new("beasts.txt", b"d4\n1-3 A grey\nwolf\n4 Bear");
/// let document = sortes_formats::Formats::new().read(&input)?.unwrap();
/// let told: Vec<_> = sortes_formats::explain(&document).into_iter().map(|line| line.became).collect();
/// assert_eq!(told, ["header", "entry 1-3 of beasts", "rest of the entry above", "entry 4 of beasts"]);
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn explain(document: &Document) -> Vec<ExplainedLine> {
    let lines: Vec<(usize, &str)> = lines_with_offsets(document.source.text()).collect();
    let line_at = |offset: usize| lines.partition_point(|(start, _)| *start <= offset) - 1;
    let lines_of = |span: Span| {
        let bytes = span.range();
        line_at(bytes.start)..=line_at(bytes.end.saturating_sub(1).max(bytes.start))
    };
    let mut entries: Vec<Vec<String>> = vec![Vec::new(); lines.len()];
    for (own_entries, name, texts) in definitions(document) {
        for (index, text) in texts.iter().enumerate() {
            let Some(span) = text.span else { continue };
            let entry = own_entries.get(index);
            let odds = match (entry.and_then(|entry| entry.weight), entry.map(|entry| &entry.ranges)) {
                (Some(weight), _) => format!(" (weight {weight})"),
                (None, Some(ranges)) if !ranges.is_empty() => format!(" {ranges}"),
                _ => String::new(),
            };
            entries[*lines_of(span).start()].push(format!("entry{odds} of {name}"));
        }
    }
    let mut kinds: Vec<Vec<Became>> = vec![Vec::new(); lines.len()];
    let mut claims = claims(document);
    claims.shared_sort();
    claims.dedup();
    for (span, became) in claims {
        for kinds in kinds[lines_of(span)].iter_mut().filter(|kinds| !kinds.contains(&became)) {
            kinds.push(became);
        }
    }
    let explained = lines.iter().zip(entries.into_iter().zip(kinds)).enumerate();
    explained
        .filter(|(_, ((_, text), _))| !trim(text).is_empty())
        .map(|(index, ((_, text), (entries, kinds)))| explained_line(index + 1, text, entries, kinds))
        .collect()
}

/// The columns of the first table of a document's file, as they were read. Lines of text have none.
pub fn columns(document: &Document) -> Vec<Column> {
    document.account.columns.clone()
}

/// A line, given its entries and all else that touches it.
fn explained_line(
    number: usize,
    text: &str,
    mut entries: Vec<String>,
    mut all: Vec<Became>,
) -> ExplainedLine {
    entries.dedup();
    if entries.len() > MOST_TOLD {
        entries = vec![format!("{} and {} more", entries[0], entries.len() - 1)];
    }
    all.shared_sort();
    let is_reported = all.contains(&Became::Reported);
    let mut told = entries;
    let mut kinds = vec![name(Became::Entry)];
    if told.is_empty() {
        // A table's name and its dice take their places from its first line, whatever else that is.
        if all.contains(&Became::Header) {
            all.retain(|kind| *kind != Became::Title);
        }
        let is_entry_end = |kind: Became| if kind == Became::Entry { Became::Continuation } else { kind };
        kinds = vec![name(all.first().copied().map_or(Became::Markup, is_entry_end))];
        told.clone_from(&kinds);
    } else {
        let is_beside_result = |kind: &Became| matches!(kind, Became::Cell(role) if !matches!(role, ColumnRole::Roll | ColumnRole::Weight | ColumnRole::Result));
        kinds.extend(all.into_iter().filter(is_beside_result).map(name));
        told.extend_from_slice(&kinds[1..]);
    }
    kinds.extend(is_reported.then(|| "reported".to_owned()));
    ExplainedLine { number, text: text.to_owned(), became: told.join(", "), kinds }
}

fn name(became: Became) -> String {
    let name = match became {
        Became::Entry => "entry",
        Became::Continuation => "rest of the entry above",
        Became::Cell(ColumnRole::Skip) => "skipped cell",
        Became::Cell(role) => return role.to_string(),
        Became::Title => "title",
        Became::Header => "header",
        Became::Description => "description",
        Became::Credit => "credit",
        Became::Setting => "setting",
        Became::Prose => "prose",
        Became::PageNumber => "page number",
        Became::Comment => "comment",
        Became::Code => "code",
        Became::Markup => "markup",
        Became::Data => "data",
        _ => "left out",
    };
    name.to_owned()
}
