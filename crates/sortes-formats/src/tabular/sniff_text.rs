//! Chooses among text, CSV and Markdown, which no syntax tells apart for certain.

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error, Input, Node, Source};

use crate::common::format::Format;
use crate::common::limits::{MAX_ROWS, too_many};
use crate::common::reading::Reading;
use crate::tabular::cell::Cell;
use crate::tabular::draft::{Draft, into_document};
use crate::tabular::{csv, markdown, pasted, text};

/// The files of a folder that speak about it.
const ABOUT_THE_FOLDER: [&str; 10] = [
    "readme",
    "license",
    "licence",
    "copying",
    "changelog",
    "credits",
    "notice",
    "authors",
    "todo",
    "lisezmoi",
];

/// Whether an extension says that a file is CSV or Markdown.
pub(crate) fn is_claimed(extension: &str) -> bool {
    matches!(extension.parse(), Ok(Format::Csv | Format::Markdown))
}

pub(crate) fn read(input: &Input<'_>, source: &Source, asked: Option<Format>) -> Result<Document, Error> {
    let extension = input.extension();
    let needs_proof = input.is_in_folder()
        && (matches!(&*extension, "" | "db")
            || ABOUT_THE_FOLDER.contains(&input.stem().to_lowercase().as_str()));
    let (format, mut drafts, mut reading) = match drafts(input, source, asked) {
        Err(_) if needs_proof => (Format::Text, Vec::new(), Reading::new(source)),
        read => read?,
    };
    // A licence has numbered paragraphs too, so such a file must name its dice or head its results.
    let is_proved = |draft: &Draft| {
        draft.is_sure
            && (format != Format::Text
                || draft.table.dice.is_some()
                || extension.is_empty() && !ABOUT_THE_FOLDER.contains(&input.stem().to_lowercase().as_str()))
    };
    drafts.retain(|draft| !needs_proof || is_proved(draft));
    if drafts.is_empty() && input.is_in_folder() {
        reading = Reading::new(source);
    }
    into_document(input, format, drafts, reading)
}

/// The document of a file whose extension says otherwise, if it plainly holds tables.
pub(crate) fn read_if_plain(input: &Input<'_>, source: &Source) -> Option<Document> {
    let (format, drafts, reading) = drafts(input, source, None).ok()?;
    let is_plain = !drafts.is_empty()
        && drafts.iter().all(|draft| draft.is_sure)
        && !source.text().trim_start().starts_with(['{', '[', '-']);
    is_plain.then(|| into_document(input, format, drafts, reading).ok()).flatten()
}

fn drafts(
    input: &Input<'_>,
    source: &Source,
    asked: Option<Format>,
) -> Result<(Format, Vec<Draft>, Reading), Error> {
    check_length(source)?;
    let source = &pasted::unwrapped(source);
    let (text, extension) = (source.text(), input.extension());
    let claimed: Option<Format> = extension.parse().ok().filter(|_| is_claimed(&extension));
    let is_mythic = asked == Some(Format::Mythic);
    let is_markdown = markdown::recognises(text);
    let gives_way = input.is_in_folder() && (claimed.is_some() || is_markdown);
    let asked =
        asked.filter(|format| matches!(format, Format::Text | Format::Csv | Format::Markdown) && !gives_way);
    let claims_csv = asked.or(claimed) == Some(Format::Csv) || matches!(&*extension, "tab" | "xls" | "xlsx");
    let delimiter = || csv::delimiter(text, claims_csv);
    let mut reading = Reading::new(source);
    let is_note = || {
        claimed == Some(Format::Markdown)
            && (text.lines().any(|line| line.starts_with(['#', '-', '*', '>'])) || delimiter().is_none())
    };
    let (format, drafts) = if asked
        .map_or_else(|| is_markdown || is_note(), |asked| asked == Format::Markdown)
    {
        (Format::Markdown, markdown::read(input, &mut reading)?)
    } else if let Some(delimiter) = delimiter().filter(|_| asked != Some(Format::Text)) {
        let mut drafts = csv::read(delimiter, is_mythic, &mut reading)?;
        // A pasted `d6 Beasts` is a title, whether a space or a tab parts its words.
        if let ([draft], b'\t', false) = (&mut drafts[..], delimiter, claims_csv)
            && draft.table.dice.is_some()
        {
            draft.table.title = draft.table.title.take().or(draft.label.take());
        }
        (Format::Csv, drafts)
    } else {
        let drafts = text::read(&mut reading)?;
        if let (true, None, [draft]) = (claims_csv, asked, &drafts[..])
            && !draft.is_sure
            && draft.table.entries.iter().all(|entry| entry.text.contains([',', ';']))
        {
            let note = Diagnostic::note(
                Code::ColumnsGuess,
                "no header or rolls show columns here, so each line is one entry",
            );
            reading
                .add(draft.span, note.with_hint("for columns, write a header such as `result,description`"));
        }
        (Format::Text, drafts)
    };
    Ok((format, drafts, reading))
}

/// Refuses a text with more lines than a sheet has rows.
pub(crate) fn check_length(source: &Source) -> Result<(), Error> {
    match source.text().matches('\n').nth(MAX_ROWS) {
        Some(_) => Err(too_many(source.name(), MAX_ROWS, "lines")),
        None => Ok(()),
    }
}

/// The lists of a bare sequence of texts in JSON or YAML, or of a map of such sequences.
pub(crate) fn read_sequences(input: &Input<'_>, root: &Node) -> Option<Result<Document, Error>> {
    let list = |title: Option<&str>, sequence: &Node| {
        let items = sequence.items();
        let is_text = |item: &Node| item.is_scalar() && !item.is_null();
        (items.iter().all(is_text) && items.iter().any(|item| item.as_str().is_some())).then(|| {
            let mut draft = Draft { span: sequence.span(), ..Draft::default() };
            draft.table.title = title.map(str::to_owned);
            draft.table.entries =
                items.iter().map(|item| Cell::new(item.text(), item.span()).to_entry()).collect();
            draft
        })
    };
    // A Sortes document that lacks its name gets its own error.
    let is_ours = |key: &str| matches!(key, "entries" | "templates" | "lists" | "tables" | "generators");
    let titled = |(key, value): &(Node, Node)| list(Some(key.text()), value).filter(|_| !is_ours(key.text()));
    let drafts = match root.pairs() {
        [] => vec![list(None, root)?],
        pairs => pairs.iter().map(titled).collect::<Option<_>>()?,
    };
    Some(input.source().and_then(|source| into_document(input, Format::Text, drafts, Reading::new(&source))))
}
