//! Lists with no numbers: an entry a line, perhaps under a title or the dice to roll.

use sortes::definition::{Became, Entry};
use sortes::{Code, Diagnostic};

use super::Line;
use super::start::{Head, without_bold, without_heading_marks};
use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::common::text::{excerpt, is_blank};
use crate::tabular::cell::Cell;
use crate::tabular::draft::Draft;
use crate::tabular::grid::header::{Role, role};
use crate::tabular::rolls::dice;

pub(super) fn read(lines: &[Line], hinted: Option<&str>, reading: &mut Reading) -> Vec<Draft> {
    let mut drafts = Vec::new();
    let starts: Vec<usize> =
        (0..lines.len()).filter(|&at| at == 0 || starts_list(lines, at)).chain([lines.len()]).collect();
    for list in starts.windows(2).map(|cut| &lines[cut[0]..cut[1]]) {
        drafts.push(read_list(list, hinted.filter(|_| starts.len() == 2), reading));
    }
    // A heading with nothing under it titles the list after it, or the whole file.
    if let [first, second] = &mut drafts[..]
        && first.table.entries.is_empty()
        && second.table.title.is_none()
    {
        second.table.title = first.table.title.take();
    }
    drafts
}

/// Reads the lists that name their dice among other text, and returns the lines after the last of them.
pub(super) fn read_headed<'a>(
    lines: &'a [Line],
    drafts: &mut Vec<Draft>,
    reading: &mut Reading,
) -> &'a [Line] {
    let mut at = 0;
    let mut done = 0;
    for block in lines.chunk_by(|_, next| !next.after_gap) {
        at += block.len();
        let dice = Head::of(&block[0].cell.text).and_then(|head| head.dice);
        if dice.is_some_and(|dice| dice::totals(&dice, block.len() - 1).is_some()) {
            // More than a title or some sentences before it may be a list, and is left for the audit to report.
            let passed_over = &lines[done..at - block.len()];
            for line in passed_over.iter().filter(|line| passed_over.len() <= 2 || line.cell.text.len() > 60)
            {
                reading.mark(line.cell.span, Became::Prose);
            }
            drafts.push(read_list(block, None, reading));
            done = at;
        }
    }
    &lines[done..]
}

fn starts_list(lines: &[Line], at: usize) -> bool {
    let text = &lines[at].cell.text;
    let is_heading = is_headed(&lines[at..]);
    let has_entries = lines.get(at + 1).is_some_and(|next| !next.after_gap || is_heading);
    let is_label = |text: &str| text.ends_with(':') && text.split(' ').count() <= 4;
    let is_like_first =
        at > 1 && is_label(&lines[0].cell.text) && is_label(text) && !is_label(&lines[at - 1].cell.text);
    (lines[at].after_gap || is_like_first)
        && has_entries
        && (is_heading || text.ends_with(':') || is_die_first(text) || names_dice_apart(text))
}

/// Whether the first line is marked as a heading: with `#`, or as a bold line over a plain one.
fn is_headed(lines: &[Line]) -> bool {
    let text = &lines[0].cell.text;
    let tops_plain_line = lines.get(1).is_some_and(|next| {
        !next.cell.text.starts_with(['*', '_']) || bullet_length(&next.cell.text).is_some()
    });
    is_heading(text) || without_bold(text).is_some() && tops_plain_line
}

fn is_heading(text: &str) -> bool {
    text.starts_with('#') && text.trim_start_matches('#').starts_with(' ')
}

/// `d6 Beasts`, where `2d6 goblins` would be an entry.
pub(super) fn is_die_first(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.split([' ', '\t', ':']).next().and_then(dice::in_header).is_some()
}

/// `Beasts (d6)` or `Roll 1d6`.
fn names_dice_apart(text: &str) -> bool {
    dice::in_header(text)
        .is_some_and(|named| named.rest.is_empty() || text.ends_with(&format!("({})", named.dice)))
}

pub(super) fn title(text: &str) -> String {
    without_heading_marks(text).trim_end_matches([':', ' ', '\u{a0}']).to_owned()
}

fn read_list(mut lines: &[Line], hinted: Option<&str>, reading: &mut Reading) -> Draft {
    let mut draft = Draft { span: lines[0].cell.span, ..Draft::default() };
    let mut named = None;
    for _ in 0..3 {
        let Some((Line { cell, .. }, rest)) = lines.split_first() else { break };
        let text = cell.text.as_str();
        let is_lone_dice = || {
            !rest
                .iter()
                .take(200)
                .any(|line| is_die_first(&line.cell.text) || names_dice_apart(&line.cell.text))
        };
        let head = Head::of(text).filter(|head| {
            let fits = head.dice.as_ref().is_some_and(|dice| dice::totals(dice, rest.len()).is_some());
            let has_likes = rest
                .iter()
                .take(200)
                .filter_map(|line| line.cell.text.split(' ').next())
                .any(|word| dice::in_header(word).is_some());
            let fits = fits && !(has_likes && text.starts_with(|c: char| c.is_ascii_digit()));
            let is_count = head.title.as_ref().is_some_and(|title| title.starts_with(char::is_lowercase));
            named.is_none()
                && (fits && !is_count
                    || is_headed(lines)
                    || (is_die_first(text) && !is_count || names_dice_apart(text)) && is_lone_dice())
        });
        let stands_apart =
            rest.len() > 1 && rest[0].after_gap && !rest[1..].iter().any(|line| line.after_gap);
        let tops_bullets = bullet_length(text).is_none()
            && rest.len() > 1
            && rest.iter().all(|line| bullet_length(&line.cell.text).is_some());
        let is_untitled = draft.table.title.is_none();
        let mut became = Became::Title;
        if let Some(head) = head {
            became = Became::Header;
            named = head.dice;
            draft.table.title = draft.table.title.or(head.title);
        } else if let Some(description) = text.strip_prefix("### ").filter(|_| !is_untitled) {
            became = Became::Description;
            draft.table.description = Some(description.replace(" \\n ", "\n"));
        } else if is_headed(lines)
            || (is_untitled && !rest.is_empty() && (text.ends_with(':') || tops_bullets))
        {
            draft.table.title = draft.table.title.or(Some(title(text)));
        } else if role(text) == Role::Result {
            became = Became::Header;
            draft.is_sure = true;
        } else if is_untitled
            && (stands_apart || rest.len() > 1 && is_column_head(text, reading.source().name()))
        {
            let note = Diagnostic::note(
                Code::TitleGuess,
                format!("{} is read as a title, not as an entry", excerpt(text)),
            );
            reading.add(
                cell.span,
                note.with_hint("if it is an entry, write a title such as `# Names` above it"),
            );
            draft.table.title = stands_apart.then(|| title(text));
        } else {
            break;
        }
        reading.mark(cell.span, became);
        lines = rest;
    }
    let has_bullets =
        lines.iter().filter(|line| bullet_length(&line.cell.text).is_some()).count() * 2 > lines.len();
    let mut cells: Vec<Cell> = Vec::new();
    for Line { cell, .. } in lines {
        match (bullet_length(&cell.text).filter(|_| has_bullets), cells.last_mut()) {
            (Some(length), _) => cells.push(cell.after(length)),
            (None, _) if is_heading(&cell.text) || cell.text.starts_with("// ") => reading.add(
                cell.span,
                Diagnostic::note(
                    Code::LineGuess,
                    format!("{} is left out, as a comment", excerpt(&cell.text)),
                ),
            ),
            (None, Some(last)) if has_bullets && cell.text.starts_with(char::is_lowercase) => {
                super::join::join_line(last, cell);
                reading.mark(cell.span, Became::Continuation);
            }
            (None, _) => cells.push(cell.clone()),
        }
    }
    if !draft.is_sure {
        note_groups(lines, reading);
        cells = parted_line(&cells, reading).unwrap_or(cells);
    }
    draft.table.entries =
        read_shares(&cells).unwrap_or_else(|| cells.iter().map(Cell::to_described_entry).collect());
    if !cells.is_empty() {
        dice::choose(&mut draft.table, named.as_deref(), hinted, draft.span, reading);
    }
    draft.is_sure |= draft.table.dice.is_some();
    draft
}

/// Groups of lines may be lists under titles that nothing marks.
fn note_groups(lines: &[Line], reading: &mut Reading) {
    let groups: Vec<&[Line]> = lines.chunk_by(|_, next| !next.after_gap).collect();
    if groups.len() > 1
        && groups.iter().all(|group| group.len() > 2 && group[0].cell.text.split(' ').count() <= 4)
    {
        let message = format!("these {} groups of lines are read as one list", groups.len());
        let hint = "for a list each, start every group with a title that ends in a colon, such as `Elves:`";
        reading.add(groups[1][0].cell.span, Diagnostic::note(Code::ListGuess, message).with_hint(hint));
    }
}

/// The entries of a list that is typed on one line: `Ada, Bo, Cyril, Dena`.
fn parted_line(cells: &[Cell], reading: &mut Reading) -> Option<Vec<Cell>> {
    let [line] = cells else { return None };
    let mark = if line.text.contains(';') { ';' } else { ',' };
    let ends = line.text.match_indices(mark).map(|(at, _)| at).chain([line.text.len()]);
    let parts = ends.scan(0, |start, end| Some(line.part(std::mem::replace(start, end + 1)..end)));
    let parts: Vec<Cell> = parts.filter(|part| !part.text.is_empty()).collect();
    let is_item = |part: &Cell| {
        part.text.split(' ').count() <= 4 && !part.text.contains(" and ") && !part.text.starts_with("and ")
    };
    if parts.len() < 4 || !parts.iter().all(is_item) {
        return None;
    }
    let note =
        Diagnostic::note(Code::ColumnsGuess, "there is only one line, so each of its parts is an entry");
    reading.add(line.span, note.with_hint("if it is one entry, write `result` on a line above it"));
    Some(parts)
}

/// Whether a first line is the head of a column: `Name`, the file's own name, or in a sheet a word such as `Effect`.
fn is_column_head(text: &str, file: &str) -> bool {
    let word = text.to_lowercase();
    let file = sortes::Input::new(file, b"");
    let stem = file.stem().to_lowercase();
    let is_sheet = matches!(file.extension().parse(), Ok(Format::Csv | Format::Spreadsheet));
    matches!(word.as_str(), "name" | "names" | "nom" | "noms")
        || (stem == word && word.ends_with('s'))
        || is_sheet && (role(text) == Role::Subject || stem == word || stem.strip_suffix('s') == Some(&word))
}

/// Reads `10% Dragon` or `Dragon (10%)` as weights, where the shares make up the whole.
pub(crate) fn read_shares(cells: &[Cell]) -> Option<Vec<Entry>> {
    let share = |cell: &Cell| {
        let (number, rest) = cell.text.split_once('%')?;
        if let Ok(weight) = number.trim().parse::<u8>() {
            let text = rest.trim_start_matches([' ', ':', '-', '–']);
            return Some((weight, cell.after(cell.text.len() - text.len())));
        }
        let (text, number) =
            number.trim_end().rsplit_once([' ', '(']).filter(|_| matches!(rest, "" | ")"))?;
        Some((number.parse().ok()?, cell.part(0..text.trim_end_matches([' ', ':', '-', '–']).len())))
    };
    let shares: Vec<(u8, Cell)> = cells.iter().map(share).collect::<Option<_>>()?;
    let weighted = |(weight, cell): &(u8, Cell)| {
        let mut entry = cell.to_entry();
        entry.weight = Some((*weight).into());
        entry
    };
    let sum: u64 = shares.iter().map(|(weight, _)| u64::from(*weight)).sum();
    (sum == 100 && shares.len() > 1).then(|| shares.iter().map(weighted).collect())
}

pub(super) fn bullet_length(text: &str) -> Option<usize> {
    let rest = text.strip_prefix(['-', '*', '•', '◦', '▪', '●', '·', '–', '—', '+', '\u{f0b7}'])?;
    rest.starts_with(is_blank).then(|| text.len() - rest.trim_start_matches(is_blank).len())
}
