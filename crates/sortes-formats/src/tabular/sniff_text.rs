//! Chooses among text, CSV, Markdown, HTML and BBCode, which no syntax tells apart for certain.

use std::sync::Arc;

use sortes::definition::Document;
use sortes::{Code, Diagnostic, Error, Input, Node, Source};

use super::csv::{self, Claim};
use super::draft::{Draft, Shape, into_document};
use super::{loose_data, markdown, markup, pasted, text, unread_markup};
use crate::common::format::Format;
use crate::common::layout::Layout;
use crate::common::limits::{MAX_ROWS, too_many};
use crate::common::reading::Reading;

/// The files of a folder that speak about it.
const ABOUT_THE_FOLDER: &str = "readme changelog changes credits notice authors contributors contributing todo lisezmoi \
                                requirements robots cmakelists makefile dockerfile";
/// Words in the name of a licence.
const LICENCES: &str = "license licence licenses licences copying copyright unlicense ogl lizenz legal";

/// What the user has said about a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Asked {
    pub format: Option<Format>,
    pub layout: Arc<Layout>,
}

/// Whether an extension says which of these formats a file has.
pub(crate) fn is_claimed(extension: &str) -> bool {
    matches!(extension.parse(), Ok(Format::Csv | Format::Markdown | Format::Html | Format::BbCode))
}

/// Whether a file's name says that it is a licence, a README or the like.
pub(crate) fn speaks_of_its_folder(input: &Input<'_>) -> bool {
    let name = input.name().rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase();
    let mut words = name.split(|c: char| !c.is_alphabetic());
    let is_among = |word: &str, words: &str| words.split(' ').any(|known| known == word);
    is_among(name.split('.').next().unwrap_or_default(), ABOUT_THE_FOLDER)
        || words.any(|word| is_among(word, LICENCES))
}

pub(crate) fn read(input: &Input<'_>, source: &Source, asked: &Asked) -> Result<Document, Error> {
    let is_about_folder = speaks_of_its_folder(input) || reads_like_a_licence(source.text());
    let needs_proof = input.is_in_folder()
        && (is_about_folder || matches!(&*input.extension(), "" | "db" | "html" | "htm"));
    let (format, mut drafts, mut reading) = match drafts(input, source, asked) {
        Err(error) if needs_proof && (is_about_folder || !is_fault_in_table(&error)) => {
            (Format::Text, Vec::new(), Reading::new(source))
        }
        read => read?,
    };
    // A licence has numbered paragraphs too, so such a file must name its dice or head its results.
    let is_proved = |draft: &Draft| {
        let has_columns = format == Format::Csv || draft.shape != Shape::Rows;
        draft.is_sure && (draft.table.dice.is_some() || has_columns || !is_about_folder)
    };
    drafts.retain(|draft| !needs_proof || is_proved(draft));
    if drafts.is_empty() && input.is_in_folder() {
        reading = Reading::new(source);
    }
    into_document(input, format, drafts, reading)
}

fn is_fault_in_table(error: &Error) -> bool {
    error
        .problems()
        .iter()
        .any(|problem| matches!(problem.code(), Code::BadRange | Code::BadWeight | Code::DateRange))
}

fn reads_like_a_licence(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(600)].to_lowercase();
    let phrases = [
        "permission is hereby granted",
        "general public license",
        "apache license",
        "open game license version",
    ];
    phrases.iter().any(|phrase| start.contains(phrase))
}

/// The document of a file whose extension says otherwise, if it plainly holds tables.
pub(crate) fn read_if_plain(input: &Input<'_>, source: &Source, layout: &Arc<Layout>) -> Option<Document> {
    let (format, drafts, reading) =
        drafts(input, source, &Asked { format: None, layout: layout.clone() }).ok()?;
    let is_plain = !drafts.is_empty()
        && drafts.iter().all(|draft| draft.is_sure)
        && (format == Format::Markdown || !source.text().trim_start().starts_with(['{', '[', '-']));
    is_plain.then(|| into_document(input, format, drafts, reading).ok()).flatten()
}

/// The tables of home-made JSON or YAML, if it holds any.
pub(crate) fn read_loose_data(
    input: &Input<'_>,
    root: &Node,
    layout: &Arc<Layout>,
) -> Result<Option<Document>, Error> {
    let mut reading = Reading::with_layout(&input.source()?, layout.clone());
    let drafts = loose_data::read(root, &mut reading)?;
    (!drafts.is_empty()).then(|| into_document(input, Format::Text, drafts, reading)).transpose()
}

fn drafts(input: &Input<'_>, source: &Source, asked: &Asked) -> Result<(Format, Vec<Draft>, Reading), Error> {
    check_length(source)?;
    let source = &pasted::unwrapped(source);
    let mut reading = Reading::with_layout(source, asked.layout.clone());
    let (format, drafts) = match choose(input, source, asked)? {
        Choice::Html => (Format::Html, markup::read_html(input, &mut reading)?),
        Choice::BbCode => (Format::BbCode, markup::read_bbcode(input, &mut reading)?),
        Choice::Markdown => (Format::Markdown, markdown::read(input, &mut reading)?),
        Choice::Cells(delimiter, claim) => {
            let mut drafts = csv::read(delimiter, asked.format, &mut reading)?;
            // A pasted `d6 Beasts` is a title, whether a space or a tab parts its words.
            if let ([draft], b'\t', Claim::Nothing) = (&mut drafts[..], delimiter, claim)
                && draft.table.dice.is_some()
            {
                draft.table.title = draft.table.title.take().or(draft.label.take());
            }
            (Format::Csv, drafts)
        }
        Choice::Lines(claim) => {
            let drafts = text::read(&mut reading)?;
            if let (Claim::Csv, [draft]) = (claim, &drafts[..])
                && !draft.is_sure
                && draft.table.entries.iter().all(|entry| entry.text.contains([',', ';']))
            {
                let message = "no header or rolls show columns here, so each line is one entry";
                let hint = "for columns, write a header such as `result,description`";
                reading.add(draft.span, Diagnostic::note(Code::ColumnsGuess, message).with_hint(hint));
            }
            (Format::Text, drafts)
        }
    };
    report_unused_layout(input, &drafts, &mut reading);
    Ok((format, drafts, reading))
}

/// The reader that a text goes to.
enum Choice {
    Html,
    BbCode,
    Markdown,
    /// With the delimiter.
    Cells(u8, Claim),
    Lines(Claim),
}

fn choose(input: &Input<'_>, source: &Source, asked: &Asked) -> Result<Choice, Error> {
    let text = source.text();
    let extension = input.extension();
    let claimed: Option<Format> = extension.parse().ok().filter(|_| is_claimed(&extension));
    let is_note = markdown::recognises(text);
    let is_whole_page =
        text.trim_start().get(..5).is_some_and(|start| ["<html", "<!doc"].contains(&&*start.to_lowercase()));
    let shown = if markup::is_html(text) && (claimed != Some(Format::Markdown) || is_whole_page) {
        Some(Format::Html)
    } else if is_note {
        Some(Format::Markdown)
    } else if claimed == Some(Format::Html) && text.contains("</") {
        claimed
    } else {
        (claimed == Some(Format::BbCode) || claimed != Some(Format::Csv) && markup::is_bbcode(text))
            .then_some(Format::BbCode)
    };
    // In a folder, the format that was asked for spares the files that are plainly something else.
    let gives_way = input.is_in_folder() && (claimed.is_some() || shown.is_some());
    let is_ours = |format: &Format| {
        matches!(format, Format::Text | Format::Csv | Format::Markdown | Format::Html | Format::BbCode)
    };
    let forced = asked.format.filter(|format| is_ours(format) && !gives_way);
    let claims_csv = forced.or(claimed) == Some(Format::Csv)
        || matches!(&*extension, "tab" | "xls" | "xlsx")
        || asked.layout.columns.len() > 1;
    let claim = if claims_csv { Claim::Csv } else { Claim::Nothing };
    let delimiter = || csv::delimiter(text, claim).filter(|_| asked.layout.split_at.is_none());
    let has_note_marks =
        || text.lines().any(|line| line.starts_with(['#', '-', '*', '>'])) || delimiter().is_none();
    Ok(match forced.or(shown) {
        Some(Format::Html) => Choice::Html,
        Some(Format::BbCode) => Choice::BbCode,
        Some(Format::Markdown) => Choice::Markdown,
        Some(Format::Text) => Choice::Lines(Claim::Nothing),
        Some(_) => {
            delimiter().map_or(Choice::Lines(Claim::Nothing), |delimiter| Choice::Cells(delimiter, claim))
        }
        None if claimed == Some(Format::Markdown) && has_note_marks() => Choice::Markdown,
        None => {
            let delimiter = delimiter();
            if delimiter.is_none() || claimed.is_none() {
                unread_markup::refuse(source)?;
            }
            delimiter.map_or(Choice::Lines(claim), |delimiter| Choice::Cells(delimiter, claim))
        }
    })
}

/// Says so if the user has asked for a roll on each column, and no table has several.
fn report_unused_layout(input: &Input<'_>, drafts: &[Draft], reading: &mut Reading) {
    let has_columns = drafts.iter().any(|draft| draft.shape == Shape::Column);
    if let Some(draft) =
        drafts.first().filter(|_| reading.layout().each_column && !has_columns && !input.is_in_folder())
    {
        reading.add(draft.span, text::glued_columns());
    }
}

/// Refuses a text with more lines than a sheet has rows.
pub(crate) fn check_length(source: &Source) -> Result<(), Error> {
    match source.text().matches('\n').nth(MAX_ROWS) {
        Some(_) => Err(too_many(source.name(), MAX_ROWS, "lines")),
        None => Ok(()),
    }
}
