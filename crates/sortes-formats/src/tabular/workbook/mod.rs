//! Workbooks: `.xlsx`, `.ods` and `.xls`. Each sheet is read as rows of cells.

#[cfg(feature = "workbooks")]
mod excel;
#[cfg(feature = "workbooks")]
mod ods;
#[cfg(feature = "workbooks")]
mod read;
#[cfg(feature = "workbooks")]
mod sheet;

#[cfg(feature = "workbooks")]
pub(crate) use read::read;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1";

pub(crate) fn recognises(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE) || is_flat_ods(bytes)
}

fn is_flat_ods(bytes: &[u8]) -> bool {
    bytes.starts_with(b"<?xml")
        && String::from_utf8_lossy(&bytes[..bytes.len().min(200)]).contains("<office:document")
}

/// Without the feature a workbook is still recognised, so that it is refused and not read as text.
#[cfg(not(feature = "workbooks"))]
pub(crate) fn read(
    input: &sortes::Input<'_>,
    _: &crate::common::layout::Layout,
) -> Result<sortes::definition::Document, sortes::Error> {
    let error =
        sortes::Diagnostic::error(sortes::Code::NotAWorkbook, "this build of Sortes does not read workbooks");
    Err(error.in_file(input.name()).with_hint("save each sheet as CSV").into())
}
