//! The names of the formats.

use std::fmt;
use std::str::FromStr;

use sortes::{Code, Diagnostic, Error};

/// A file format that holds tables.
///
/// ```
/// use sortes_formats::Format;
///
/// assert_eq!("XLSX".parse::<Format>()?, Format::Spreadsheet);
/// assert_eq!(Format::Markdown.to_string(), "markdown");
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A Sortes document, in YAML or JSON.
    Sortes,
    /// Text pasted from a book, or a plain list.
    Text,
    /// Cells between commas, semicolons, tabs or bars.
    Csv,
    /// An `.xlsx`, `.ods` or `.xls` workbook.
    Spreadsheet,
    /// A Markdown note.
    Markdown,
    /// A web page.
    Html,
    /// A forum post.
    BbCode,
    /// A table file of Mythic GME Digital.
    Mythic,
    /// Foundry VTT RollTables.
    Foundry,
    /// Datasworn oracles.
    Datasworn,
    /// The `!import-table` commands of Roll20.
    Roll20,
    /// The tables of Hex Describe.
    HexDescribe,
    /// A Tracery grammar.
    Tracery,
    /// Perchance lists.
    Perchance,
    /// Inspiration Pad Pro, and Randomness for Obsidian.
    InspirationPad,
}

/// Each format's name, then the other words for it.
const NAMES: &[(Format, &[&str])] = &[
    (Format::Sortes, &["sortes", "yaml", "yml"]),
    (Format::Text, &["text", "txt", "list"]),
    (Format::Csv, &["csv", "tsv", "psv"]),
    (Format::Spreadsheet, &["spreadsheet", "xlsx", "ods", "xls", "excel"]),
    (Format::Markdown, &["markdown", "md", "obsidian"]),
    (Format::Html, &["html", "htm", "xhtml"]),
    (Format::BbCode, &["bbcode"]),
    (Format::Mythic, &["mythic"]),
    (Format::Foundry, &["foundry", "foundryvtt", "fvtt"]),
    (Format::Datasworn, &["datasworn"]),
    (Format::Roll20, &["roll20"]),
    (Format::HexDescribe, &["hex-describe"]),
    (Format::Tracery, &["tracery"]),
    (Format::Perchance, &["perchance"]),
    (Format::InspirationPad, &["inspiration-pad", "ipt", "rdm", "randomness"]),
];

impl FromStr for Format {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let word = text.trim().trim_start_matches('.').to_lowercase();
        let found = NAMES.iter().find(|(_, names)| names.contains(&word.as_str()));
        found.map(|&(format, _)| format).ok_or_else(|| {
            let known: Vec<&str> = NAMES.iter().map(|(_, names)| names[0]).collect();
            Diagnostic::error(Code::UnknownFormat, format!("there is no format named \"{text}\""))
                .with_hint(format!("the formats are {}", known.join(", ")))
                .into()
        })
    }
}

impl fmt::Display for Format {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let found = NAMES.iter().find(|(format, _)| format == self);
        formatter.pad(found.map_or("", |(_, names)| names[0]))
    }
}
