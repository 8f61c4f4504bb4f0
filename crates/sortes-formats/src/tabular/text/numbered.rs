//! Tables whose lines start with their rolls.

use sortes::definition::{Became, Table};
use sortes::{Code, Diagnostic, Error};

use super::join::{self, Item};
use super::sequence::{self, Numbered};
use super::start::{Head, Mark, Start, is_page_label};
use super::{Line, plain};
use crate::common::reading::Reading;
use crate::common::text::{excerpt, is_blank};
use crate::tabular::cell::{Cell, source_named};
use crate::tabular::draft::Draft;
use crate::tabular::grid;
use crate::tabular::rolls::ends::{Endpoints, close_ranges};
use crate::tabular::rolls::{self, DASHES, dice};

pub(super) fn read(
    lines: &[Line],
    numbered: &[Numbered],
    hinted: Option<&str>,
    reading: &mut Reading,
) -> Result<Vec<Draft>, Error> {
    let tables: Vec<&[Numbered]> = sequence::tables(lines, numbered)
        .into_iter()
        .map(|table| &table[sequence::first_entry(table)..])
        .collect();
    let mut drafts = Vec::new();
    let mut done = 0;
    let mut headed: Option<usize> = None;
    for (at, table) in tables.iter().enumerate() {
        let mut first = table[0].line;
        while first > done && unrolled(&lines[first - 1].cell).is_some() {
            first -= 1;
        }
        let top = read_top(&lines[done..first], &mut drafts, reading);
        if let Some(headed) = headed.filter(|_| top.label.is_none() && top.head.title.is_some()) {
            share_heading(&mut drafts[headed]);
        }
        headed = top.has_two_titles.then_some(drafts.len());
        let entries = sequence::entries(table, top.head.span());
        let last = entries.last().map_or(first, |entry| entry.line);
        let next = tables.get(at + 1).map(|next| next[0].line);
        done = last + 1 + tail_length(&lines[last..next.unwrap_or(lines.len())], next.is_some());
        if last - first < entries.len()
            && lines.get(last + 1).is_some_and(|line| is_footnote(&lines[last].cell, &line.cell))
        {
            done = last + 1;
        }
        let tail = &lines[last + 1..lines.len().min(done + 1)];
        let credit = tail.iter().zip(last + 1..).find_map(|(line, at)| Some((at, source_named(&line.cell)?)));
        let end = credit.as_ref().map_or(done, |(at, _)| *at);
        done = end + usize::from(credit.is_some());
        if credit.is_some() {
            reading.mark(lines[end].cell.span, Became::Credit);
        }
        // Lines that hang from this table, with an empty line under them, say nothing of the next.
        let before_next = &lines[done..next.unwrap_or(done).max(done)];
        let hanging =
            before_next.iter().position(|line| line.after_gap).filter(|_| credit.is_none()).unwrap_or(0);
        leave_out(&before_next[..hanging], reading);
        done += hanging;
        check_first_roll(&lines[..first], &top, &entries, reading);
        let mut items = items(&lines[..end], first, &entries, &top, reading);
        let span = top.line.unwrap_or(&lines[first].cell).span;
        let highest = top.head.span().map(|(_, high)| high);
        if join::part_columns(&mut items, highest) | join::part_runs(&mut items, highest) {
            reading.add(
                span,
                Diagnostic::note(Code::ColumnsGuess, "some lines hold several entries, which are read apart"),
            );
        }
        let has_wide_gap = |item: &&Item| item.text.text.contains("   ") || item.text.text.contains('\t');
        if items.iter().filter(has_wide_gap).count() * 3 > items.len() * 2 {
            let note = Diagnostic::note(
                Code::GluedColumns,
                "these lines seem to hold several columns, but each is read as one text",
            );
            reading.add(span, note.with_hint("to part them, give --split-at \"  \""));
        }
        let mut table = table_of(items, reading)?;
        let named = top.head.dice.as_deref();
        close_ranges(&mut table, named.or(hinted), Endpoints::Unlikely, span, reading);
        dice::choose(&mut table, named, hinted, span, reading);
        table.credit.source = credit.map(|(_, source)| source);
        (table.title, table.description) = (top.head.title, top.description);
        drafts.push(Draft { table, span, label: top.label, is_sure: true, ..Draft::default() });
    }
    let rest = plain::read_headed(&lines[done..], &mut drafts, reading);
    leave_out(rest, reading);
    Ok(drafts)
}

/// Reports the lines after a table that are in none.
fn leave_out(rest: &[Line], reading: &mut Reading) {
    for Line { cell, .. } in rest {
        reading
            .mark(cell.span, if is_page_number(&cell.text) { Became::PageNumber } else { Became::Reported });
    }
    if let Some(line) = rest.iter().find(|line| !is_page_number(&line.cell.text)) {
        let message =
            format!("the text from {} on follows the table and is left out", excerpt(&line.cell.text));
        let hint = "if it belongs to the last entry, put it on that entry's line";
        reading.add(line.cell.span, Diagnostic::warning(Code::TextLeftOut, message).with_hint(hint));
    }
}

/// Points at a line between the header and the entries, if the entries lack the first roll of the dice.
fn check_first_roll(above: &[Line], top: &Top<'_>, entries: &[Numbered], reading: &mut Reading) {
    let lowest = entries.iter().map(|entry| entry.start.bounds.0).min();
    let lacks_first = top.head.span().zip(lowest).is_some_and(|((least, _), lowest)| least < lowest);
    if let Some(Line { cell, .. }) =
        above.last().filter(|line| lacks_first && top.line.is_some_and(|head| head.span != line.cell.span))
    {
        let message = format!("{} has no roll, so it is not read as an entry", excerpt(&cell.text));
        reading.add(
            cell.span,
            Diagnostic::warning(Code::NoRoll, message).with_hint("if it is one, write its roll before it"),
        );
    }
}

/// Titles a table by the words after its dice, as the next one is: its heading stands over them both.
fn share_heading(draft: &mut Draft) {
    let heading = std::mem::replace(&mut draft.table.title, draft.label.take());
    let lines: Vec<String> = heading.into_iter().chain(draft.table.description.take()).collect();
    draft.table.description = Some(lines.join("\n"));
}

/// What the lines above a table say of it.
struct Top<'a> {
    head: Head,
    line: Option<&'a Cell>,
    label: Option<String>,
    /// Whether the words after the dice, now the label, would do as a title too.
    has_two_titles: bool,
    description: Option<String>,
}

fn read_top<'a>(lines: &'a [Line], drafts: &mut Vec<Draft>, reading: &mut Reading) -> Top<'a> {
    let last_block = lines.iter().rposition(|line| line.after_gap).unwrap_or(0);
    let unread = plain::read_headed(&lines[..last_block], drafts, reading).len();
    for Line { cell, .. } in lines.iter().filter(|line| is_page_number(&line.cell.text)) {
        reading.mark(cell.span, Became::PageNumber);
    }
    let mut cells: Vec<&Cell> = lines[last_block - unread..]
        .iter()
        .map(|line| &line.cell)
        .filter(|cell| !is_page_number(&cell.text))
        .collect();
    // A header that is only `d6` may have its other columns on the lines below it.
    let found =
        cells.iter().enumerate().rev().take(4).filter_map(|(at, cell)| Some((at, Head::of(&cell.text)?)));
    let (at, mut head) = found
        .min_by_key(|(at, head)| (head.dice.is_none(), is_sentence(&cells[*at].text)))
        .map_or((cells.len(), Head::default()), |found| found);
    let line = cells.get(at).copied();
    if line.is_some_and(|line| is_sentence(&line.text)) && head.title.as_deref().is_some_and(is_sentence) {
        head.title = None;
    } else if line.is_some() {
        reading.mark(cells.remove(at).span, Became::Header);
    }
    let is_header = |cell: &mut &Cell| {
        grid::header::role(&cell.text) == grid::header::Role::Result
            || Head::of(&cell.text).is_some_and(|other| other.dice.is_none())
    };
    for cell in cells.extract_if(.., is_header) {
        reading.mark(cell.span, Became::Header);
    }
    let mut label = None;
    let above = cells[..at.min(cells.len())].iter().rposition(|cell| is_title(&cell.text));
    let below = (head.title.is_none()
        && cells.get(at).is_some_and(|cell| is_title(&cell.text) && !cell.text.starts_with("###")))
    .then_some(at);
    let is_column_head =
        head.title.as_deref().is_none_or(|title| grid::header::role(title) != grid::header::Role::Other);
    // The first line of a wrapped sentence is no heading.
    let is_heading = |&above: &usize| {
        let goes_on = above + 1 < at
            && cells.get(above + 1).is_some_and(|next| next.text.starts_with(char::is_lowercase));
        let starts_block = above == 0
            || cells[above - 1].text.ends_with(['.', '!', '?'])
            || is_title(&cells[above - 1].text);
        starts_block && !goes_on && cells[above].text.split(' ').count() <= 8
    };
    let above = above.filter(|above| is_column_head || is_heading(above));
    let has_two_titles = above.is_some() && !is_column_head;
    if let Some(title) = above.or(below) {
        let title = cells.remove(title);
        reading.mark(title.span, Became::Title);
        if Start::of(&title.text).is_some_and(|start| start.bounds.0 == 1) {
            let note = Diagnostic::note(
                Code::TitleGuess,
                format!("{} is read as a title, not as an entry", excerpt(&title.text)),
            );
            reading.add(title.span, note);
        }
        label = head.title.replace(plain::title(&title.text));
    }
    mark_description(&cells, reading);
    let described: Vec<String> =
        cells.iter().map(|cell| cell.text.trim_start_matches(['#', ' ']).replace(" \\n ", "\n")).collect();
    Top {
        head,
        line,
        label,
        has_two_titles,
        description: (!described.is_empty()).then(|| described.join("\n")),
    }
}

/// Accounts for the lines that describe a table. Many short ones, or one with a roll, may have been meant as entries.
fn mark_description(lines: &[&Cell], reading: &mut Reading) {
    for line in lines {
        reading.mark(line.span, Became::Description);
    }
    let short_lines = lines.iter().filter(|line| line.text.len() < 40).count();
    let is_roll =
        |start: Start| start.bounds.0 < start.bounds.1 || start.bounds.0 == 1 || start.mark != Mark::Space;
    let has_roll = |line: &&&Cell| Start::of(&line.text).is_some_and(is_roll);
    let doubtful = lines
        .first()
        .filter(|_| short_lines > 3 && short_lines * 2 > lines.len())
        .or(lines.iter().find(has_roll));
    if let Some(line) = doubtful {
        let message =
            format!("the text from {} on is read as the description of the next table", excerpt(&line.text));
        let hint = "if it is a table, name its dice on a line above it";
        reading.add(line.span, Diagnostic::note(Code::LineGuess, message).with_hint(hint));
    }
}

/// Whether a line reads as running text. A title may trail off: `This place is...`
fn is_sentence(text: &str) -> bool {
    text.split(' ').count() > 12
        || (text.ends_with('.') && !text.ends_with(".."))
        || text.starts_with("for ")
        || text.starts_with("to ")
        || text.starts_with("on ")
}

fn is_title(text: &str) -> bool {
    !is_sentence(text) && !text.starts_with(char::is_lowercase) && !text.ends_with(',')
}

fn is_page_number(text: &str) -> bool {
    is_page_label(text) || (text.len() <= 3 && text.bytes().all(|digit| digit.is_ascii_digit()))
}

/// How many lines after the last entry, which is `lines[0]`, still belong to it.
fn tail_length(lines: &[Line], has_next: bool) -> usize {
    let is_bare_roll = Start::of(&lines[0].cell.text).is_some_and(|start| start.initial.is_none());
    let tail = &lines[1..];
    let is_apart = |(at, line): (usize, &Line)| {
        line.cell.text.starts_with('#')
            || line.after_gap && !(at == 0 && is_bare_roll) && !is_carried_over(&lines[at].cell, &line.cell)
    };
    let length = tail.iter().enumerate().position(is_apart).unwrap_or(tail.len());
    if !has_next || length < tail.len() {
        return length;
    }
    let head =
        tail.iter().enumerate().rev().take(3).find_map(|(at, line)| Some((at, Head::of(&line.cell.text)?)));
    let (end, wants_title) = head.map_or((length, true), |(at, head)| {
        (at, head.title.is_none_or(|title| grid::header::role(&title) != grid::header::Role::Other))
    });
    let has_title = wants_title && end > usize::from(is_bare_roll) && is_title(&tail[end - 1].cell.text);
    end - usize::from(has_title)
}

/// Whether a sentence under a table is too long for the last entry's line to have wrapped before it.
fn is_footnote(last: &Cell, line: &Cell) -> bool {
    let first_word = line.text.split(' ').next().unwrap_or_default();
    line.text.starts_with(['*', '†'])
        || line.text.starts_with(char::is_uppercase)
            && line.text.ends_with('.')
            && (last.text.len() + first_word.len()) * 3 < line.text.len() * 2
            && Start::of(&last.text).is_some_and(|start| start.initial.is_some())
}

/// Whether a line goes on with the sentence of the one before.
fn is_carried_over(before: &Cell, line: &Cell) -> bool {
    line.text.starts_with(char::is_lowercase)
        && !before.text.ends_with(['.', '!', '?'])
        && Head::of(&line.text).is_none()
}

/// The text of `- Entrance`, an entry that is never rolled.
fn unrolled(line: &Cell) -> Option<Cell> {
    let text = line.text.strip_prefix(DASHES).filter(|text| text.starts_with(is_blank))?;
    (!is_page_label(&line.text)).then(|| line.after(line.text.len() - text.len()))
}

/// The entries from the line `first` on, each with the lines that carry it on.
fn items(
    lines: &[Line],
    first: usize,
    entries: &[Numbered],
    top: &Top<'_>,
    reading: &mut Reading,
) -> Vec<Item> {
    let mut items: Vec<Item> = Vec::new();
    let mut entries = entries.iter().peekable();
    let mut in_bullets = false;
    let highest = top.head.span().map(|(_, high)| high);
    for (at, line) in lines.iter().enumerate().skip(first) {
        let cell = &line.cell;
        if let Some(entry) = entries.next_if(|entry| entry.line == at) {
            let (roll, text) = entry.start.split(cell);
            items.push(Item { roll, text, bounds: Some(entry.start.bounds), mark: entry.start.mark });
            in_bullets = false;
            continue;
        }
        in_bullets |= items.last().is_some_and(|item| item.text.text.ends_with(':'));
        let awaits_text = items.last().is_some_and(|item| item.text.text.is_empty());
        let is_repeat = top.line.is_some_and(|head| head.text == cell.text);
        let is_furniture =
            is_page_number(&cell.text) || cell.text.starts_with("# ") || cell.text.starts_with("//");
        match (unrolled(cell).filter(|_| !in_bullets && !awaits_text), items.last_mut()) {
            _ if is_repeat => reading.mark(cell.span, Became::Header),
            (Some(text), _) => {
                items.push(Item { roll: Cell::new("-", cell.span), text, bounds: None, mark: Mark::Space })
            }
            (None, Some(item)) if awaits_text || !is_furniture => {
                let next = entries.peek().map(|next| next.start.bounds);
                let past_dice = highest.map(|highest| (highest.saturating_add(1), highest.saturating_add(1)));
                if !awaits_text
                    && (may_be_entry(line, item, next.or(past_dice))
                        || next.is_none() && is_loose_end(line, item))
                {
                    let message = format!("{} is read as part of the entry above it", excerpt(&cell.text));
                    let hint = "if it is an entry, give it the roll that comes next";
                    reading.add(cell.span, Diagnostic::note(Code::LineGuess, message).with_hint(hint));
                }
                reading.mark(cell.span, Became::Continuation);
                join::join_line(&mut item.text, cell);
            }
            _ => {
                let message = format!("{} is left out, as a page number or comment", excerpt(&cell.text));
                reading.add(cell.span, Diagnostic::note(Code::LineGuess, message));
            }
        }
    }
    items
}

/// Whether a line that carries on an item may be an entry that has lost its roll, given the roll that comes `next`.
fn may_be_entry(line: &Line, item: &Item, next: Option<rolls::Bounds>) -> bool {
    let text = &line.cell.text;
    let leaves_gap =
        item.bounds.zip(next).is_some_and(|(last, next)| next.0 > last.1 && !rolls::steps_on(last, next));
    let first_word = text.split(' ').next().unwrap_or_default();
    let has_odd_roll = match Start::of(text) {
        Some(start) => !start.is_lower_case(),
        None => rolls::is_figure(first_word) && dice::in_header(first_word).is_none(),
    };
    leaves_gap || has_odd_roll || line.after_gap && !text.starts_with(char::is_lowercase)
}

/// Whether a table's last entry is too short for the line under it to have wrapped from it.
fn is_loose_end(line: &Line, last: &Item) -> bool {
    let first_word = line.cell.text.split(' ').next().unwrap_or_default();
    let first_letter = line.cell.text.chars().find(|c| c.is_alphabetic());
    last.text.text.len() + first_word.len() < 25 && !first_letter.is_some_and(char::is_lowercase)
}

fn table_of(items: Vec<Item>, reading: &mut Reading) -> Result<Table, Error> {
    let mut table = Table::default();
    let (roll_cells, texts): (Vec<Cell>, Vec<Cell>) =
        items.into_iter().map(|item| (item.roll, item.text)).unzip();
    for (text, ranges) in texts.iter().zip(rolls::settle(&roll_cells, reading)?) {
        if text.text.is_empty() {
            reading.add(
                text.span,
                Diagnostic::warning(Code::EmptyEntry, "this roll has no result, so it gives an empty text"),
            );
        }
        let mut entry = text.to_described_entry();
        entry.ranges = ranges;
        table.entries.push(entry);
    }
    Ok(table)
}
