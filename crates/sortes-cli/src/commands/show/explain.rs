//! `show --explain`: the lines of a file, with what each became.

use serde_json::json;
use sortes::definition::Document;
use sortes::{Code, Diagnostic};
use sortes_formats::{ExplainedLine, Format, columns, explain};

use crate::arguments::TextOrJson;
use crate::columns::{Page, clipped};
use crate::failure::Fallible;
use crate::output::print_json;
use crate::terminal::{FAINT, PLAIN};

/// How much of what a line became, and of the line itself, is shown.
const BECAME_WIDTH: usize = 44;
const TEXT_WIDTH: usize = 100;

pub fn print(document: &Document, format: TextOrJson) -> Fallible {
    let file = document.source.name();
    if document.format == Format::Sortes.to_string() {
        let error = Diagnostic::error(
            Code::Usage,
            format!("{file} is a Sortes document, in which nothing is guessed"),
        );
        return Err(error.with_hint("leave out --explain, or find its faults with `sortes check`").into());
    }
    let lines = explain(document);
    let columns = columns(document);
    if format == TextOrJson::Json {
        return print_json(
            &json!({"file": file, "format": document.format, "columns": columns, "lines": lines}),
        );
    }
    let mut page = Page::new();
    page.heading(&format!("{file}, read as {}", document.format));
    if !columns.is_empty() {
        let roles: Vec<String> = columns.iter().map(|column| column.role.to_string()).collect();
        page.line(FAINT, &format!("as with --columns {}", roles.join(",")));
    }
    let became: Vec<String> = lines.iter().map(|line| clipped(&line.became, BECAME_WIDTH)).collect();
    let became_width = became.iter().map(|became| became.chars().count()).max().unwrap_or(0);
    let number_width = lines.last().map_or(0, |line| line.number.to_string().len());
    for (ExplainedLine { number, text, kinds, .. }, became) in lines.iter().zip(became) {
        let flag = if kinds.iter().any(|kind| kind == "reported") { '!' } else { ' ' };
        let text = clipped(&text.replace('\t', "  "), TEXT_WIDTH);
        page.line(PLAIN, &format!("{flag} {number:>number_width$}  {became:became_width$} │ {text}"));
    }
    page.print()
}
