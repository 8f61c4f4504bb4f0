//! The `!import-table` commands that Roll20's TableExport script writes.

use std::collections::HashMap;

use sortes::definition::{Became, Document, Entry, Piece, Table};
use sortes::{Code, Error, Input, Span};

use crate::common::dice_notation::{self, Notation};
use crate::common::format::Format;
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, repeated, template};
use crate::common::text::tidy;

const SHAPE: &str = "write an entry as: !import-table-item --Table --text --weight --";
/// The most rolls of one `[[3t[Table]]]`.
const MOST_ROLLS: usize = 100;

const OTHER_LINES: WarningKind =
    WarningKind::warning(Code::SkippedLine, "lines that are not whole !import-table commands are left out")
        .with_hint(SHAPE);
const ODD_WEIGHTS: WarningKind =
    WarningKind::warning(Code::BadWeight, "weights that are not numbers above 0 count as 1, as in Roll20");

pub(crate) fn recognises(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(5);
    lines.any(|line| line.starts_with("!import-table"))
}

pub(crate) fn read(input: &Input<'_>) -> Result<Document, Error> {
    let mut import = Import::new(input, Format::Roll20)?;
    let source = import.source().clone();
    let mut tables = Vec::<Table>::new();
    let mut positions = HashMap::new();
    let mut start = 0;
    for line in source.text().split_inclusive('\n') {
        let span = Span::from(start..start + line.trim_end().len());
        start += line.len();
        let (name, item) = match fields(line)[..] {
            [""] => continue,
            ["!import-table", name, ..] => {
                import.mark(span, Became::Title);
                (name, None)
            }
            ["!import-table-item", name, text] => (name, Some((text, ""))),
            ["!import-table-item", name, text, weight, ..] => (name, Some((text, weight))),
            _ => {
                import.warn(OTHER_LINES, line.trim(), span);
                continue;
            }
        };
        let position = *positions.entry(tidy(name)).or_insert_with(|| {
            tables.push(Import::titled(&tidy(&decode(name)), span));
            tables.len() - 1
        });
        if let Some((text, weight)) = item {
            let mut entry = Entry::new(template(pieces(&mut import, &decode(text), span), span));
            let digits = &weight[..weight.bytes().take_while(u8::is_ascii_digit).count()];
            entry.weight = digits.parse::<u32>().ok().filter(|&weight| weight > 0).map(u64::from);
            if entry.weight.is_none() && !weight.is_empty() {
                import.warn(ODD_WEIGHTS, weight, span);
            }
            entry.weight = entry.weight.filter(|&weight| weight > 1);
            tables[position].entries.push(entry);
        }
    }
    tables.into_iter().for_each(|table| import.add(table));
    import.finish(SHAPE)
}

/// A field ends at white space that is followed by `--`.
fn fields(line: &str) -> Vec<&str> {
    let mut fields = Vec::new();
    let mut start = 0;
    for (at, _) in line.match_indices("--").filter(|&(at, _)| line[..at].ends_with(char::is_whitespace)) {
        fields.push(line[start..at].trim());
        start = at + 2;
    }
    fields.push(line[start..].trim());
    fields
}

fn decode(field: &str) -> String {
    let escapes = [("[TABLEEXPORT:ESCAPE]", " --"), ("<%%91%%>", "["), ("<%%93%%>", "]"), ("<%%-%%>", "--")];
    escapes.iter().fold(field.to_owned(), |text, (escape, meaning)| text.replace(escape, meaning))
}

/// A text with its inline rolls: `[[2d4]]`, and `[[1t[Table]]]` for a roll on a table.
fn pieces(import: &mut Import, mut text: &str, span: Span) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some((before, formula, after)) = inline_roll(text) {
        pieces.push(Piece::Text(before.to_owned()));
        let bracketed = with_inner_rolls_in_brackets(formula);
        match table_rolls(bracketed.trim()) {
            Some(rolls) => pieces.extend(rolls),
            None => match dice_notation::read_inline(&bracketed, Notation::Roll20) {
                Some(dice) => pieces.push(dice),
                None => pieces.push(import.inline_dice(formula, Notation::Roll20, span)),
            },
        }
        text = after;
    }
    pieces.push(Piece::Text(text.to_owned()));
    pieces
}

/// An inner roll stands for its total, so `[[1d4]]d6` is `(1d4)d6`.
fn with_inner_rolls_in_brackets(formula: &str) -> String {
    let mut bracketed = String::new();
    let mut open_labels = 0_usize;
    let mut characters = formula.chars().peekable();
    while let Some(character) = characters.next() {
        let is_double =
            open_labels == 0 && matches!(character, '[' | ']') && characters.next_if_eq(&character).is_some();
        match character {
            '[' if is_double => bracketed.push('('),
            ']' if is_double => bracketed.push(')'),
            _ => {
                open_labels = (open_labels + usize::from(character == '['))
                    .saturating_sub(usize::from(character == ']'));
                bracketed.push(character);
            }
        }
    }
    bracketed
}

/// The text before the first inline roll, its formula, and the text after it.
fn inline_roll(text: &str) -> Option<(&str, &str, &str)> {
    let (before, mut inside) = text.split_once("[[")?;
    let mut before = before;
    // In `[[[2d4]]]` the first bracket is text.
    if inside.starts_with('[') && !inside.starts_with("[[") {
        (before, inside) = (&text[..before.len() + 1], &inside[1..]);
    }
    let mut depth = 0_usize;
    let end = inside.match_indices(['[', ']']).find(|&(at, bracket)| {
        let closes = depth == 0 && inside[at..].starts_with("]]");
        depth = if bracket == "[" { depth + 1 } else { depth.saturating_sub(1) };
        closes
    })?;
    Some((before, &inside[..end.0], &inside[end.0 + 2..]))
}

/// The rolls of `3t[Table]` or `(2d6)t[Table]`, with commas between them.
fn table_rolls(formula: &str) -> Option<Vec<Piece>> {
    let (count, title) =
        formula.strip_suffix(']')?.split_once("t[").filter(|(_, title)| !title.contains(['[', ']']))?;
    let count = count.trim();
    let link = Piece::Link(title.to_owned());
    let Ok(times) = if count.is_empty() { "1" } else { count }.parse::<usize>() else {
        let dice = dice_notation::read(count, Notation::Roll20)
            .filter(|_| count.starts_with('(') && count.ends_with(')'))?;
        return Some(vec![repeated(&link, &dice, ", ")]);
    };
    let rolls = (0..times).flat_map(|_| [Piece::Text(", ".to_owned()), link.clone()]).skip(1);
    (1..=MOST_ROLLS).contains(&times).then(|| rolls.collect())
}
