//! Tables as they are found in a file, and the step that names them and makes the document.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Document, Entry, Piece, Table, Text, name_from};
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
    pub shape: Shape,
}

impl Draft {
    fn is_part(&self) -> bool {
        matches!(self.shape, Shape::Column | Shape::Nested)
    }
}

/// A table's part in a larger one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Shape {
    /// It has no such part.
    #[default]
    Rows,
    /// It rolls each of the columns that follow it.
    Whole,
    Column,
    /// It stands inside an entry of another table, which links to it.
    Nested,
}

/// The document that holds these tables. A file of a folder may hold none.
pub(crate) fn into_document(
    input: &Input<'_>,
    format: Format,
    mut drafts: Vec<Draft>,
    mut reading: Reading,
) -> Result<Document, Error> {
    let mut document = Document::new(reading.source().clone(), format.to_string());
    drafts.retain(|draft| !draft.table.entries.is_empty() || draft.shape == Shape::Whole);
    note_templates(&drafts, &mut reading);
    reading.finish(&mut document);
    if drafts.is_empty() && !input.is_in_folder() {
        let hint = "write an entry a line, such as `1-3 Wolf`, or name the file's format with --from";
        let error =
            Diagnostic::error(Code::NoTable, "this file holds no table with an entry").with_hint(hint);
        document.diagnostics.insert(0, error.in_file(input.name()));
        return Err(document.diagnostics.into());
    }
    // A column is titled by its header, and its table's title tells it from another column of that name.
    for draft in drafts.iter_mut().filter(|draft| draft.shape == Shape::Column) {
        std::mem::swap(&mut draft.table.title, &mut draft.label);
    }
    name(&mut drafts, input.stem());
    for tables in drafts.chunk_by_mut(|_, next| next.shape == Shape::Column) {
        if let [whole, columns @ ..] = tables
            && whole.shape == Shape::Whole
        {
            whole.table.entries.push(roll_on_each(columns, input.stem(), whole.span));
        }
    }
    if let [whole, parts @ ..] = &drafts[..]
        && !parts.is_empty()
        && parts.iter().all(Draft::is_part)
    {
        document.start = Some(whole.table.name.value.clone());
    }
    document.tables = drafts.into_iter().map(|draft| draft.table).collect();
    Ok(document)
}

/// Points at the first entry that is written in another program's template language.
fn note_templates(drafts: &[Draft], reading: &mut Reading) {
    let file = reading.source().clone();
    let is_template = |span: &Span| {
        file.text()
            .get(span.range())
            .and_then(|text| text.split_once("{{"))
            .is_some_and(|(_, rest)| rest.contains("}}"))
    };
    let entries = drafts.iter().flat_map(|draft| &draft.table.entries);
    if let Some(span) =
        entries.filter(|entry| entry.text.contains('{')).filter_map(|entry| entry.text.span).find(is_template)
    {
        let note = Diagnostic::note(Code::UnreadMarkup, "what stands between {{ and }} is kept as text");
        reading
            .add(span, note.with_hint("to roll another table there, write {Its name} and add --auto-link"));
    }
}

/// The entry that rolls each of these columns: `Virtue: Brave; Vice: Greedy`.
fn roll_on_each(columns: &mut [Draft], stem: &str, span: Span) -> Entry {
    let mut pieces = Vec::new();
    for (at, Draft { table, .. }) in columns.iter_mut().enumerate() {
        // By its name alone, a column such as `Characters` would be taken for the adventure list.
        let id = format!("{stem}^{}", table.name);
        let head = table.title.as_ref().map_or(String::new(), |title| format!("{title}: "));
        pieces.push(Piece::Text(if at == 0 { head } else { format!("; {head}") }));
        pieces.push(Piece::Link(id.clone()));
        table.id = Some(id);
    }
    Entry::new(Text::at(Piece::join(&pieces), span))
}

fn name(drafts: &mut [Draft], stem: &str) {
    let table_count = drafts.iter().filter(|draft| !draft.is_part()).count();
    let own_stem = |draft: &Draft| (table_count == 1 && !draft.is_part()).then_some(stem);
    let mut titles: HashMap<String, usize> = HashMap::new();
    let bases: Vec<String> = drafts
        .iter()
        .map(|draft| name_from(&base_name(draft, own_stem(draft)).unwrap_or(stem.to_owned())))
        .collect();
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
        let is_alone = own_stem(draft).is_some();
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

/// What a table is named after, unless that is its file. `own_stem` is the file's name, if it holds no other table.
fn base_name(draft: &Draft, own_stem: Option<&str>) -> Option<String> {
    // A table whose id is taken can only be found by its file through its name.
    if own_stem.is_some() && draft.table.id.is_some() {
        return None;
    }
    let title = draft.called.as_deref().or(draft.table.title.as_deref());
    let label = draft.label.as_deref().filter(|_| own_stem.is_none());
    title.or(label).map(without_dice)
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
