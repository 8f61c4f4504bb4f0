//! Opens a workbook, and finds the tables of each sheet.

use std::io::{self, Cursor, Read};
use std::sync::Arc;

use sortes::definition::{Became, Document};
use sortes::{Code, Diagnostic, Error, Input};
use zip::ZipArchive;

use super::sheet::Workbook;
use super::{COMPOUND_FILE, excel, is_flat_ods, ods};
use crate::common::format::Format;
use crate::common::layout::Layout;
use crate::common::limits::too_many;
use crate::common::reading::Reading;
use crate::tabular::draft::{Draft, Shape, into_document};
use crate::tabular::grid::{self, Setting};
use crate::tabular::rolls::dice;

const MOST_PARTS: usize = 10_000;
/// What spreadsheets call a sheet that nobody has named, before its number.
const UNNAMED: &str = "sheet feuil feuille tabelle hoja foglio planilha folha blad arkusz лист table";
/// Sheets that hold words about the others.
const ABOUT: &str = "notes note readme about instructions credits licence license changelog info lisezmoi";

pub(crate) fn read(input: &Input<'_>, layout: &Arc<Layout>) -> Result<Document, Error> {
    let mut workbook = Workbook::new(input);
    match input.bytes() {
        bytes if bytes.starts_with(COMPOUND_FILE) => excel::read_xls(bytes, &mut workbook)?,
        bytes if is_flat_ods(bytes) => ods::read(input.source()?.text(), &mut workbook)?,
        _ => read_zipped(input, &mut workbook)?,
    }
    let (source, sheets) = workbook.finish()?;
    let mut reading = Reading::with_layout(&source, layout.clone());
    let mut drafts: Vec<Draft> = Vec::new();
    let filled = sheets.iter().filter(|(_, rows)| !rows.is_empty());
    let has_several = filled.clone().count() > 1;
    for (name, rows) in filled {
        let mut own = reading.attempt();
        let hinted = dice::in_header(name).map(|named| named.dice);
        let read =
            grid::read(rows, Setting { hinted_dice: hinted.as_deref(), ..Setting::default() }, &mut own);
        let is_sure = read.as_ref().is_ok_and(|read| read.iter().any(|draft| draft.is_sure));
        if has_several && !is_sure && (is_one_of(ABOUT, name) || (rows.len() == 1 && rows[0].is_single())) {
            let note = Diagnostic::note(
                Code::SheetLeftOut,
                format!("the sheet \"{name}\" is taken for notes and left out"),
            );
            reading
                .add(rows[0].first().span, note.with_hint("if it is a table, give it the header `result`"));
            for row in rows {
                row.mark(Became::Reported, &mut reading);
            }
            continue;
        }
        let mut read = read?;
        if let [draft, columns @ ..] = &mut read[..]
            && columns.iter().all(|column| column.shape == Shape::Column)
        {
            let is_telling = !is_one_of(UNNAMED, name) || (has_several && draft.table.title.is_none());
            draft.called = is_telling.then(|| name.clone());
        }
        drafts.extend(read);
        reading.absorb(own);
    }
    into_document(input, Format::Spreadsheet, drafts, reading)
}

fn is_one_of(words: &str, name: &str) -> bool {
    let name: String = name.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase).collect();
    words.split(' ').any(|word| word == name)
}

fn read_zipped(input: &Input<'_>, workbook: &mut Workbook<'_>) -> Result<(), Error> {
    let mut archive = ZipArchive::new(Cursor::new(input.bytes())).map_err(|error| workbook.damaged(error))?;
    if archive.len() > MOST_PARTS {
        return Err(too_many(input.name(), MOST_PARTS, "zipped parts"));
    }
    // The sizes that an archive states may be false, so the bytes are counted as they come out.
    let most = input.limits().file_bytes;
    let mut unzipped = 0;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|error| workbook.damaged(error))?;
        let mut part = part.take((most - unzipped).saturating_add(1));
        unzipped += io::copy(&mut part, &mut io::sink()).map_err(|error| workbook.damaged(error))?;
        if unzipped > most {
            return Err(too_many(input.name(), most as usize, "bytes once it is unzipped"));
        }
    }
    if let Ok(part) = archive.by_name("content.xml") {
        return ods::read(&io::read_to_string(part).map_err(|error| workbook.damaged(error))?, workbook);
    }
    if archive.index_for_name("word/document.xml").is_some()
        || archive.index_for_name("[Content_Types].xml").is_none()
    {
        let error = Diagnostic::error(Code::NotAWorkbook, "this file is a zip archive, but not a workbook");
        let hint =
            "unzip it and open its folder; from a word processor or Numbers, save the table as text or CSV";
        return Err(error.in_file(input.name()).with_hint(hint).into());
    }
    excel::read_xlsx(input.bytes(), archive.len(), workbook)
}
