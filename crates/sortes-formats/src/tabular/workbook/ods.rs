//! OpenDocument spreadsheets. A cell or row may be repeated a million times, so empty ones are only counted.

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};
use sortes::Error;

use super::sheet::{Merged, Workbook};

/// The most spaces that one `text:s` element gives.
const MOST_SPACES: u32 = 8;

/// Where the reading stands in a sheet.
#[derive(Default)]
struct Cursor {
    row: u32,
    row_repeats: u32,
    column: u32,
    cell: Option<OpenCell>,
    merged: Vec<Merged>,
}

struct OpenCell {
    repeats: u32,
    /// The stored date or number, which no locale has spelt.
    value: Option<String>,
    text: String,
    in_paragraph: bool,
}

pub(super) fn read(content: &str, workbook: &mut Workbook<'_>) -> Result<(), Error> {
    let mut reader = quick_xml::Reader::from_str(content);
    reader.config_mut().expand_empty_elements = true;
    let mut cursor = Cursor::default();
    loop {
        let event = reader.read_event().map_err(|error| workbook.damaged(error))?;
        let paragraph = cursor.cell.as_mut().filter(|cell| cell.in_paragraph).map(|cell| &mut cell.text);
        match (event, paragraph) {
            (Event::Start(tag), _)
                if matches!(tag.local_name().as_ref(), "annotation" | "frame" | "shapes") =>
            {
                reader.read_to_end(tag.name()).map_err(|error| workbook.damaged(error))?;
            }
            (Event::Start(tag), Some(text)) => match tag.local_name().as_ref() {
                "s" => text.push_str(&" ".repeat(count(&tag, "text:c").min(MOST_SPACES) as usize)),
                "tab" => text.push('\t'),
                "line-break" => text.push('\n'),
                _ => {}
            },
            (Event::Start(tag), None) => cursor.open(&tag, workbook),
            (Event::Text(part), Some(text)) => text.push_str(&part),
            (Event::CData(part), Some(text)) => text.push_str(&part),
            (Event::GeneralRef(name), Some(text)) => match name.resolve_char_ref() {
                Ok(Some(character)) => text.push(character),
                _ => text.push_str(resolve_predefined_entity(&name).unwrap_or_default()),
            },
            (Event::End(tag), _) if tag.local_name().as_ref() == "spreadsheet" => return Ok(()),
            (Event::End(tag), _) => cursor.close(tag.local_name().as_ref(), workbook)?,
            (Event::Eof, _) => return Err(workbook.damaged("it holds no whole spreadsheet")),
            _ => {}
        }
    }
}

impl Cursor {
    fn open(&mut self, tag: &BytesStart<'_>, workbook: &mut Workbook<'_>) {
        match (tag.local_name().as_ref(), &mut self.cell) {
            ("table", None) => {
                *self = Self::default();
                workbook.start_sheet(&attribute(tag, "table:name").unwrap_or_default());
            }
            ("table-row", None) => {
                (self.column, self.row_repeats) = (0, count(tag, "table:number-rows-repeated"))
            }
            ("table-cell" | "covered-table-cell", None) => {
                let height = count(tag, "table:number-rows-spanned");
                if height > 1 {
                    self.merged.push((self.row..=self.row.saturating_add(height - 1), self.column));
                }
                let is_number = attribute(tag, "office:value-type").is_some_and(|kind| kind == "float");
                let value = attribute(tag, if is_number { "office:value" } else { "office:date-value" });
                let repeats = count(tag, "table:number-columns-repeated");
                self.cell = Some(OpenCell { repeats, value, text: String::new(), in_paragraph: false });
            }
            ("p" | "h", Some(cell)) => cell.in_paragraph = true,
            _ => {}
        }
    }

    fn close(&mut self, name: &str, workbook: &mut Workbook<'_>) -> Result<(), Error> {
        match (name, &mut self.cell) {
            ("p" | "h", Some(cell)) => {
                cell.in_paragraph = false;
                cell.text.push('\n');
            }
            ("table-cell" | "covered-table-cell", Some(cell)) => {
                let rows = self.row..=self.row.saturating_add(self.row_repeats.max(1) - 1);
                let columns = self.column..=self.column.saturating_add(cell.repeats - 1);
                workbook.put_block(rows, columns, cell.value.as_deref().unwrap_or(&cell.text))?;
                self.column = self.column.saturating_add(cell.repeats);
                self.cell = None;
            }
            ("table-row", None) => self.row = self.row.saturating_add(self.row_repeats),
            ("table", None) => workbook.fill_merged(&std::mem::take(&mut self.merged))?,
            _ => {}
        }
        Ok(())
    }
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.try_get_attribute(name).ok()??;
    found.normalized_value(XmlVersion::Implicit1_0).ok().map(Into::into)
}

fn count(tag: &BytesStart<'_>, name: &str) -> u32 {
    let written = attribute(tag, name).and_then(|count| count.parse::<u64>().ok());
    written.map_or(1, |count| u32::try_from(count.max(1)).unwrap_or(u32::MAX))
}
