//! Excel's workbooks, `.xlsx` and the older `.xls`.

use std::io::Cursor;

use calamine::{Data, DataRef, Dimensions, Reader, SheetType, Xls, XlsOptions, Xlsx};
use sortes::Error;

use super::sheet::{Merged, Workbook};
use crate::common::limits::MAX_CELLS;

/// Cells are taken one by one: a whole range would fill the space between the farthest of them.
pub(super) fn read_xlsx(bytes: &[u8], parts: usize, workbook: &mut Workbook<'_>) -> Result<(), Error> {
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(|error| workbook.damaged(error))?;
    let names = worksheets(file.sheets_metadata());
    // Sheets that shared a part would have it unzipped again for each of them.
    if names.len() > parts {
        return Err(workbook.damaged("it names more sheets than it holds"));
    }
    for name in names {
        workbook.start_sheet(&name);
        let mut cells = file.worksheet_cells_reader(&name).map_err(|error| workbook.damaged(error))?;
        while let Some(cell) = cells.next_cell().map_err(|error| workbook.damaged(error))? {
            let (row, column) = cell.get_position();
            match cell.get_value() {
                DataRef::Empty => {}
                DataRef::SharedString(text) => workbook.put(row, column, text)?,
                value => workbook.put(row, column, &shown(&value.clone().into()))?,
            }
        }
        drop(cells);
        let merged = file.merge_cells_by_sheet_name(&name).map_err(|error| workbook.damaged(error))?;
        workbook.fill_merged(&downwards(&merged))?;
    }
    Ok(())
}

pub(super) fn read_xls(bytes: &[u8], workbook: &mut Workbook<'_>) -> Result<(), Error> {
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let mut file =
        Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| workbook.damaged(error))?;
    for name in worksheets(file.sheets_metadata()) {
        workbook.start_sheet(&name);
        let range = file.worksheet_range(&name).map_err(|error| workbook.damaged(error))?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            workbook.put(top + row as u32, left + column as u32, &shown(value))?;
        }
        workbook.fill_merged(&downwards(&file.merge_cells_by_sheet_name(&name).unwrap_or_default()))?;
    }
    Ok(())
}

fn worksheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    sheets.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet).map(|sheet| sheet.name.clone()).collect()
}

fn downwards(merged: &[Dimensions]) -> Vec<Merged> {
    merged.iter().map(|area| (area.start.0..=area.end.0, area.start.1)).collect()
}

fn shown(value: &Data) -> String {
    match value {
        // A spreadsheet shows 15 digits, which hides the error of sums such as 0.1 + 0.2.
        Data::Float(number) => format!("{number:.14e}").parse::<f64>().unwrap_or(*number).to_string(),
        Data::Bool(true) => "TRUE".to_owned(),
        Data::Bool(false) => "FALSE".to_owned(),
        // A number typed in a cell that once held a date is shown as a day of 1900.
        Data::DateTime(date) if (1.0..=1000.0).contains(&date.as_f64()) => date.as_f64().to_string(),
        Data::DateTime(date) => match date.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if date.as_f64() < 1.0 => format!("{hour}:{minute:02}"),
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour}:{minute:02}"),
        },
        other => other.to_string(),
    }
}
