//! What the readers of other tools' files share: naming tables, checking values and gathering warnings.

use std::collections::{HashMap, HashSet};

use sortes::definition::{Became, Document, Generator, Piece, Ranges, Table, Text, name_from};
use sortes::{Code, Diagnostic, Error, Input, Node, Source, Span};

use crate::common::dice_notation::{self, Notation};
use crate::common::format::Format;
use crate::common::grouped::{Grouped, WarningKind};

const EMPTY: WarningKind =
    WarningKind::warning(Code::EmptyTable, "tables with no entry that can come out are left out");
const TABLE_DICE: WarningKind = WarningKind::warning(
    Code::UnknownDice,
    "Sortes cannot roll these dice, and rolls one die over the ranges instead",
);
const INLINE_DICE: WarningKind =
    WarningKind::warning(Code::UnknownDice, "Sortes cannot roll these dice, and shows them as text");

/// A document that is being read.
pub(crate) struct Import {
    document: Document,
    is_in_folder: bool,
    diagnostics: Grouped,
    names: HashSet<String>,
    last_numbers: HashMap<String, u64>,
}

impl Import {
    pub(crate) fn new(input: &Input<'_>, format: Format) -> Result<Self, Error> {
        let mut document = Document::new(input.source()?, format.to_string());
        if matches!(format, Format::Mythic | Format::Foundry | Format::Datasworn) {
            // Only the rows that `sequence` hands out have to become entries.
            document.account.passages.push(((0..document.source.text().len()).into(), Became::Data));
        }
        let (diagnostics, names, last_numbers) = Default::default();
        Ok(Self { document, is_in_folder: input.is_in_folder(), diagnostics, names, last_numbers })
    }

    pub(crate) fn source(&self) -> &Source {
        &self.document.source
    }

    /// Records what a part of the file became, where no span of a definition will show it.
    pub(crate) fn mark(&mut self, span: Span, became: Became) {
        self.document.account.passages.push((span, became));
    }

    pub(crate) fn warn(&mut self, warning: WarningKind, subject: &str, span: Span) {
        self.mark(span, Became::Reported);
        self.diagnostics.add(warning, subject, &self.document.source, Some(span));
    }

    /// The error for a value of the wrong shape.
    pub(crate) fn fault(&self, span: Span, message: impl Into<String>, hint: &str) -> Error {
        Diagnostic::error(Code::BadTable, message).at(self.source(), Some(span)).with_hint(hint).into()
    }

    /// A table that is named after its title.
    pub(crate) fn titled(title: &str, span: Span) -> Table {
        let mut table = Table::new(Text::at(name_from(title), span));
        (table.name_is_derived, table.title) = (true, Some(title.trim().to_owned()));
        table
    }

    /// Adds a table, with a number after its name if an earlier one has that name.
    pub(crate) fn add(&mut self, mut table: Table) {
        self.diagnostics.end_table(table.name.span);
        if !table.entries.iter().any(|entry| entry.is_active()) {
            for span in table.entries.iter().filter_map(|entry| entry.text.span) {
                self.mark(span, Became::Reported);
            }
            let title = table.title.as_deref().unwrap_or(&table.name);
            return self.warn(EMPTY, title, table.name.span.unwrap_or_default());
        }
        table.name.value = self.unused_name(&table.name);
        self.document.tables.push(table);
    }

    /// Adds a table that the file as a whole stands for, if it is the first.
    pub(crate) fn add_start(&mut self, table: Table) {
        let is_first = self.document.tables.is_empty();
        self.add(table);
        if is_first {
            self.document.start = self.document.tables.first().map(|table| table.name.value.clone());
        }
    }

    /// Adds a generator whose name came from [`Self::unused_name`].
    pub(crate) fn add_generator(&mut self, generator: Generator) {
        self.document.generators.push(generator);
    }

    /// Takes a name, with a number after it if it is taken already.
    pub(crate) fn unused_name(&mut self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        while !self.names.insert(name.clone()) {
            let number = self.last_numbers.entry(wanted.to_owned()).or_insert(1);
            *number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }

    /// The rows under a key, which must hold a sequence. Each has to become an entry, or be reported.
    pub(crate) fn sequence<'n>(&mut self, map: &'n Node, key: &str, hint: &str) -> Result<&'n [Node], Error> {
        match map.get(key) {
            Some(value) if value.is_sequence() => {
                for row in value.items() {
                    self.mark(row.span(), Became::Pending);
                }
                Ok(value.items())
            }
            Some(value) => Err(self.fault(value.span(), format!("\"{key}\" is not a sequence"), hint)),
            None => Err(self.fault(map.span(), format!("this table has no \"{key}\""), hint)),
        }
    }

    /// The totals between two ends, which must be whole numbers in order.
    pub(crate) fn range(&self, ends: [Option<&Node>; 2], span: Span, hint: &str) -> Result<Ranges, Error> {
        match ends.map(|end| end?.as_i64()) {
            [Some(low), Some(high)] if low <= high => Ok((low..=high).into()),
            [Some(low), Some(high)] => {
                Err(self.fault(span, format!("the range {low} to {high} runs backwards"), hint))
            }
            _ => Err(self.fault(span, "this entry has no range of two whole numbers", hint)),
        }
    }

    /// The `"range": [low, high]` of an entry.
    pub(crate) fn range_pair(&self, entry: &Node) -> Result<Ranges, Error> {
        let range = entry.get("range").unwrap_or(entry);
        let ends = if let [low, high] = range.items() { [Some(low), Some(high)] } else { [None, None] };
        self.range(ends, range.span(), "write \"range\": [low, high]")
    }

    /// The `weight` of an entry, 1 by default.
    pub(crate) fn weight(&self, entry: &Node) -> Result<u64, Error> {
        let Some(weight) = entry.get("weight").filter(|weight| !weight.is_null()) else { return Ok(1) };
        let whole = weight.as_i64().and_then(|weight| u32::try_from(weight).ok());
        let fault = || {
            self.fault(
                weight.span(),
                "this weight is not a whole number",
                "write a weight from 0 to 4294967295",
            )
        };
        whole.map(u64::from).ok_or_else(fault)
    }

    /// A table's dice in the notation of Sortes.
    pub(crate) fn table_dice(&mut self, dice: &Node, notation: Notation) -> Option<Text> {
        let ours = dice_notation::read(dice.text(), notation);
        if ours.is_none() {
            self.warn(TABLE_DICE, dice.text(), dice.span());
        }
        Some(Text::at(ours?, dice.span()))
    }

    /// Dice inside a text, or else their formula as text.
    pub(crate) fn inline_dice(&mut self, formula: &str, notation: Notation, span: Span) -> Piece {
        dice_notation::read_inline(formula, notation).unwrap_or_else(|| {
            self.warn(INLINE_DICE, formula, span);
            Piece::Text(formula.trim().to_owned())
        })
    }

    /// The document. A file with no table is an error, unless it was only found in a folder.
    pub(crate) fn finish(mut self, hint: &str) -> Result<Document, Error> {
        self.document.diagnostics = self.diagnostics.finish();
        if self.document.is_empty() && !self.is_in_folder {
            let problem = Diagnostic::error(Code::NoTable, "this file holds no table with an entry");
            self.document.diagnostics.insert(0, problem.at(&self.document.source, None).with_hint(hint));
            return Err(self.document.diagnostics.into());
        }
        Ok(self.document)
    }
}

/// The text of a key, unless it is absent, null or blank.
pub(crate) fn text<'n>(map: &'n Node, key: &str) -> Option<&'n str> {
    map.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
}

pub(crate) fn flag(map: &Node, key: &str) -> Option<bool> {
    map.get(key)?.as_bool()
}

/// The value at the end of a path of keys.
pub(crate) fn nested<'n>(map: &'n Node, keys: &[&str]) -> Option<&'n Node> {
    keys.iter().try_fold(map, |map, key| map.get(key))
}

/// The template of some pieces, on one line, with each run of white space as one space.
pub(crate) fn template(pieces: impl IntoIterator<Item = Piece>, span: Span) -> Text {
    Text::at(Piece::join(&joined(pieces)).split_ascii_whitespace().collect::<Vec<_>>().join(" "), span)
}

/// The pieces, with each run of texts as one.
pub(crate) fn joined(pieces: impl IntoIterator<Item = Piece>) -> Vec<Piece> {
    let mut joined: Vec<Piece> = Vec::new();
    for piece in pieces {
        match (joined.last_mut(), piece) {
            (Some(Piece::Text(before)), Piece::Text(text)) => before.push_str(&text),
            (_, piece) => joined.push(piece),
        }
    }
    joined
}

/// Code that gives a piece as many times as a number or dice say, with a separator between.
pub(crate) fn repeated(piece: &Piece, count: &str, separator: &str) -> Piece {
    let times = match count.parse::<u16>() {
        Ok(times) => times.to_string(),
        Err(_) => format!("max(0, roll({}))", Piece::quote(count)),
    };
    let separator = Piece::join(&[Piece::Text(separator.to_owned()), Piece::Code("{% endif %}".to_owned())]);
    Piece::Code(format!(
        "{{% for turn in range(0, {times})[1:] %}}{piece}{{% if not loop.last %}}{separator}{{% endfor %}}"
    ))
}

/// Text with no blank line and no run of spaces, if any is left.
pub(crate) fn tidy(text: &str) -> Option<String> {
    let lines = text.lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>().join(" "));
    let lines: Vec<String> = lines.filter(|line| !line.trim().is_empty()).collect();
    (!lines.is_empty()).then(|| lines.join("\n"))
}
