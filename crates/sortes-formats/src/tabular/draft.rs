//! Tables as they are found in a file, and the step that names them and makes the document.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Document, Table, Text, name_from};
use sortes::{Code, Diagnostic, Error, Input, Span};

use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::tabular::rolls::dice;

/// A table that has no name yet.
#[derive(Debug, Default)]
pub(crate) struct Draft {
    pub table: Table,
    pub span: Span,
    /// The head of its result column, which tells it from the other tables under one title.
    pub label: Option<String>,
    /// What the file calls it, where that is not its title: a sheet's name.
    pub called: Option<String>,
    /// Whether the file shows that it is meant to be rolled on.
    pub is_sure: bool,
}

/// The document that holds these tables. A file of a folder may hold none.
pub(crate) fn into_document(
    input: &Input<'_>,
    format: Format,
    mut drafts: Vec<Draft>,
    reading: Reading,
) -> Result<Document, Error> {
    let mut document = Document::new(reading.source().clone(), format.to_string());
    drafts.retain(|draft| !draft.table.entries.is_empty());
    if drafts.is_empty() && !input.is_in_folder() {
        let hint = "write an entry a line, such as `1-3 Wolf`, or name the file's format with --from";
        let error =
            Diagnostic::error(Code::NoTable, "this file holds no table with an entry").with_hint(hint);
        let mut problems = vec![error.in_file(input.name())];
        problems.extend(reading.finish());
        return Err(problems.into());
    }
    name(&mut drafts, input.stem());
    document.tables = drafts.into_iter().map(|draft| draft.table).collect();
    document.remarks = reading.finish();
    Ok(document)
}

fn name(drafts: &mut [Draft], stem: &str) {
    let is_alone = drafts.len() == 1;
    let mut titles: HashMap<String, usize> = HashMap::new();
    let bases: Vec<String> = drafts.iter().map(|draft| base_name(draft, stem, is_alone)).collect();
    for base in &bases {
        *titles.entry(base.clone()).or_default() += 1;
    }
    let mut taken = HashSet::new();
    let mut next_numbers: HashMap<String, usize> = HashMap::new();
    for (draft, base) in drafts.iter_mut().zip(bases) {
        let label = draft.label.as_deref().map(name_from).filter(|label| titles[&base] > 1 && *label != base);
        let wanted = label.map_or(base.clone(), |label| format!("{base}-{label}"));
        let mut name = wanted.clone();
        while !taken.insert(name.clone()) {
            let number = next_numbers.entry(wanted.clone()).or_insert(1);
            *number += 1;
            name = format!("{wanted}-{number}");
        }
        let table = &mut draft.table;
        let called =
            draft.called.take().or(if is_alone { Some(stem.to_owned()) } else { draft.label.take() });
        if table.title.is_none() {
            table.title = called.clone().filter(|called| *called != name && has_letters(called));
        }
        if table.id.is_none() && is_alone && has_letters(stem) {
            table.id = Some(stem.to_owned());
        }
        table.name = Text::at(name, draft.span);
        table.name_is_derived = true;
    }
}

fn base_name(draft: &Draft, stem: &str, is_alone: bool) -> String {
    // A table whose id is taken can only be found by its file through its name.
    if is_alone && draft.table.id.is_some() {
        return name_from(stem);
    }
    let title = draft.called.as_deref().or(draft.table.title.as_deref());
    let label = draft.label.as_deref().filter(|_| !is_alone);
    name_from(&title.or(label).map_or(stem.to_owned(), without_dice))
}

/// `Beasts`, from `d6 Beasts` or `Table 3-2: Beasts`.
fn without_dice(title: &str) -> String {
    static CAPTION: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^(?:Table|TABLE)(?:-| ?:| [0-9]+(?:[-–.][0-9]+)?(?: ?[:.–—-])) +(\S.*)")
            .expect("the pattern is valid")
    });
    let title = CAPTION.captures(title).and_then(|found| found.get(1)).map_or(title, |words| words.as_str());
    dice::in_header(title)
        .map(|named| named.rest)
        .filter(|rest| has_letters(rest))
        .unwrap_or(title.to_owned())
}

fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphanumeric)
}
