//! The tables of Hex Describe: `;name` starts one, each entry is `weight,text`, and `[name]` rolls another.

use std::collections::HashMap;

use sortes::definition::{Became, Document, Entry, Piece, Table, Text};
use sortes::{Code, Diagnostic, Dice, Error, Input, Span};

use super::{Names, scope_of, scoped_document};
use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::common::text::{excerpt, lines_with_offsets, trim};

/// Whether the first lines that are no comment start a table and give an entry.
pub(crate) fn recognises(text: &str) -> bool {
    let mut lines = text.lines().map(trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    // With a second semicolon it is a row of a sheet.
    let is_name =
        |line: &str| line.strip_prefix(';').is_some_and(|name| !name.is_empty() && !name.contains(';'));
    lines.next().is_some_and(is_name) && lines.next().and_then(weighted).is_some()
}

fn weighted(line: &str) -> Option<(u32, &str)> {
    let (weight, text) = line.split_once(',')?;
    Some((weight.parse().ok()?, trim(text)))
}

pub(crate) fn read(input: &Input<'_>) -> Result<Document, Error> {
    let source = input.source()?;
    let mut reading = Reading::new(&source);
    let mut document = scoped_document(input, &source, Format::HexDescribe);
    let mut names = Names::default();
    // For each name as it is written, the place of its table.
    let mut places: HashMap<&str, usize> = HashMap::new();
    let mut entries: Vec<(usize, u32, &str, Span)> = Vec::new();
    let mut current = None;
    for (start, line) in lines_with_offsets(source.text()) {
        let span = Span::from(start..start + line.len());
        let line = trim(line);
        if line.starts_with('#') {
            reading.mark(span, Became::Comment);
        } else if let Some(written) = line.strip_prefix(';') {
            reading.mark(span, Became::Title);
            current = Some(*places.entry(trim(written)).or_insert_with(|| {
                let mut table = Table::new(Text::at(names.give("", trim(written)), span));
                table.title = Some(trim(written).to_owned());
                document.tables.push(table);
                document.tables.len() - 1
            }));
        } else if let Some((place, (weight, text))) = current.zip(weighted(line)) {
            entries.push((place, weight, text, span));
        }
    }
    let scope = scope_of(input.stem());
    let full_names: HashMap<&str, String> = places
        .iter()
        .map(|(&written, &place)| (written, format!("{scope}.{}", document.tables[place].name)))
        .collect();
    for (place, weight, text, span) in entries {
        let mut entry =
            Entry::new(Text::at(Piece::join(&pieces(text, &full_names, span, &mut reading)), span));
        entry.weight = (weight != 1).then_some(weight.into());
        document.tables[place].entries.push(entry);
    }
    for table in document.tables.iter_mut().filter(|table| table.entries.is_empty()) {
        table.entries.push(Entry::new(""));
    }
    document.start = document.tables.first().map(|table| table.name.value.clone());
    reading.finish(&mut document);
    Ok(document)
}

/// A text with its rolls: `[name]`, `[2d6]`, and `[this|that]`.
fn pieces(
    mut text: &str,
    full_names: &HashMap<&str, String>,
    span: Span,
    reading: &mut Reading,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some((before, rest)) = text.split_once(']') {
        text = rest;
        let Some((before, inside)) = before.rsplit_once('[') else {
            pieces.push(Piece::Text(format!("{before}]")));
            continue;
        };
        pieces.push(Piece::Text(before.to_owned()));
        let dice = inside.replace('x', "*");
        let piece = if let Some(name) = full_names.get(inside) {
            Piece::Link(name.clone())
        } else if Dice::parse(&dice).is_ok_and(|dice| dice.has_dice()) {
            Piece::Dice(dice)
        } else if inside.contains('|') {
            let options: Vec<String> = inside.split('|').map(Piece::quote).collect();
            Piece::Code(format!("{{{{ choose([{}]) }}}}", options.join(", ")))
        } else {
            Piece::Text(format!("[{inside}]"))
        };
        if matches!(piece, Piece::Text(_)) || before.contains('[') {
            let warning = Diagnostic::warning(
                Code::RollAsText,
                format!("the brackets around {} are kept as text", excerpt(inside)),
            );
            reading.add(
                span,
                warning.with_hint("Sortes rolls the tables of this file, dice, and choices such as [a|b]"),
            );
        }
        pieces.push(piece);
    }
    pieces.push(Piece::Text(text.to_owned()));
    pieces
}
