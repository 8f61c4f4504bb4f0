//! Results as rows of a spreadsheet.

mod columns;
mod guard;
mod records;

pub use columns::Columns;
#[doc(hidden)]
pub use guard::month;
pub use guard::{guard, unguard};

/// Rows of equal length as CSV, each with its line break. A cell that holds a user's text needs [`guard`] first.
pub fn write_rows(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(512).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row);
    }
    String::from_utf8(writer.into_inner().unwrap_or_default()).unwrap_or_default()
}
