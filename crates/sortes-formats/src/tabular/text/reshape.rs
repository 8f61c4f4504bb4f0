//! Brings other ways to type a table to the usual one: a line for each entry, with its roll first.

use super::Line;
use super::join::starts_run;
use super::plain::is_die_first;
use super::start::{Head, Start};
use crate::common::text::is_blank;
use crate::tabular::cell::Cell;
use crate::tabular::rolls::{self, Bounds, DASHES, dice};

/// How many lines may stand above the entries: a title, and the dice.
const TOP_LINES: usize = 2;
const LONGEST_INLINE_TABLE: usize = 4_000;

pub(super) fn to_usual_shape(lines: Vec<Line>) -> Vec<Line> {
    let mut lines = unfold_inline_tables(lines);
    part_title_from_run(&mut lines);
    close_double_spacing(&mut lines);
    drop_words_before_rolls(&mut lines);
    move_rolls_to_the_front(&mut lines);
    lines
}

/// Cuts up `d6 Weather: 1-2 rain, 3-6 fog`, unless it may be a wrapped line of an entry.
fn unfold_inline_tables(lines: Vec<Line>) -> Vec<Line> {
    let mut unfolded = Vec::with_capacity(lines.len());
    let mut is_in_entry = false;
    for line in lines {
        is_in_entry = is_in_entry && !line.after_gap || Start::of(&line.cell.text).is_some();
        match (!is_in_entry).then(|| inline_table(&line.cell)).flatten() {
            Some(cells) => {
                unfolded
                    .extend(cells.into_iter().zip(0..).map(|(cell, at)| Line { cell, after_gap: at == 0 }));
            }
            None => unfolded.push(line),
        }
    }
    unfolded
}

/// The head and the entries of a line whose rolls cover its dice.
fn inline_table(line: &Cell) -> Option<Vec<Cell>> {
    let text = Some(&line.text).filter(|text| text.len() <= LONGEST_INLINE_TABLE)?;
    let colon = text.find(": ")?;
    let (lowest, highest) = Head::of(&text[..colon])?.span()?;
    let roll_at = |at: usize| {
        Start::of(text[at..].trim_start()).filter(|start| start.initial.is_some()).map(|start| start.bounds)
    };
    let mut last = roll_at(colon + 1).filter(|first| first.0 == lowest)?;
    let mut cells = vec![line.part(0..colon)];
    let mut start = colon + 1;
    for (at, _) in text.match_indices([',', ';']).filter(|&(at, _)| at > colon) {
        if let Some(next) = roll_at(at + 1).filter(|&next| rolls::follows(last, next)) {
            cells.push(line.part(start..at));
            (last, start) = (next, at + 1);
        }
    }
    cells.push(line.after(start));
    (last.1 == highest && cells.len() > 2).then_some(cells)
}

/// Cuts a text that is only `d4 Finds 1. Boot 2. Cup 3. Map 4. Egg` after its title.
fn part_title_from_run(lines: &mut Vec<Line>) {
    let [Line { cell, .. }] = &mut lines[..] else { return };
    let top = &cell.text[..cell.text.floor_char_boundary(200)];
    let mut word_starts = top.match_indices(' ').map(|(at, _)| at + 1);
    if Start::of(&cell.text).is_none()
        && let Some(at) = word_starts.find(|&at| starts_run(&cell.text[at..]))
    {
        let entries = cell.after(at);
        *cell = cell.part(0..at);
        lines.push(Line { cell: entries, after_gap: false });
    }
}

/// Lists copied from a web page have an empty line between any two lines. Only those above dice part lists.
fn close_double_spacing(lines: &mut [Line]) {
    let is_spaced = lines.iter().skip(1).all(|line| line.after_gap);
    let heads = lines.iter().filter(|line| is_die_first(&line.cell.text)).count();
    let is_numbered =
        || lines.iter().filter(|line| Start::of(&line.cell.text).is_some()).count() * 4 > lines.len();
    let fits = |list: &[Line]| {
        let named = dice::in_header(&list[0].cell.text);
        named.is_some_and(|named| dice::totals(&named.dice, list.len() - 1).is_some())
    };
    if is_spaced
        && heads > 1
        && !is_numbered()
        && lines.chunk_by(|_, next| !is_die_first(&next.cell.text)).filter(|list| fits(list)).count() * 2
            > heads
    {
        for line in lines {
            line.after_gap = is_die_first(&line.cell.text);
        }
    }
}

/// Reads `On a 1-2: Rain` as `1-2: Rain`, where such lines cover a die.
fn drop_words_before_rolls(lines: &mut [Line]) {
    let roll = |line: &Line| {
        let leads = ["On a roll of ", "On a ", "On an ", "On ", "Roll ", "Sur un ", "Sur "];
        leads
            .iter()
            .find_map(|lead| Some((lead.len(), Start::of(line.cell.text.strip_prefix(lead)?)?.bounds)))
    };
    if let Some((top, found)) = entries(lines, roll) {
        for (line, (length, _)) in lines[top..].iter_mut().zip(found) {
            line.cell = line.cell.after(length);
        }
    }
}

/// Reads `Wolf 1-3` as `1-3 Wolf`. `Level 1` and `Ages 1-3` in a list of their likes are no rolls.
fn move_rolls_to_the_front(lines: &mut [Line]) {
    let roll = |line: &Line| {
        let (text, roll) =
            line.cell.text.rsplit_once(' ').filter(|_| Start::of(&line.cell.text).is_none())?;
        let text = text.trim_end_matches(|c: char| is_blank(c) || c == ':' || DASHES.contains(&c));
        let bounds = rolls::likely_bounds(roll).filter(|_| !text.is_empty())?;
        Some(((line.cell.part(0..text.len()), Cell::new(roll, line.cell.span)), bounds))
    };
    let Some((top, found)) = entries(lines, roll) else { return };
    let span = Some((found[0].1.0, found[found.len() - 1].1.1));
    let names_dice = |line: &Line| {
        dice::in_header(&line.cell.text).is_some_and(|named| dice::span_of(&named.dice) == span)
    };
    let has_ranges = found.iter().any(|(_, (low, high))| low < high);
    let fills_die = matches!(span, Some((1, 4 | 6 | 8 | 10 | 12 | 20 | 100) | (2, 12) | (3, 18)));
    let texts_differ = found.iter().any(|((text, _), _)| text.text != found[0].0.0.text);
    if texts_differ && (has_ranges && fills_die || lines[..top].iter().any(names_dice)) {
        for (line, ((text, mut roll), _)) in lines[top..].iter_mut().zip(found) {
            roll.append("\t", &text);
            line.cell = roll;
        }
    }
}

type Rolled<T> = Vec<(T, Bounds)>;

/// Where the entries start and what `read` finds in each, if it reads them all and their rolls follow each other.
fn entries<T>(lines: &[Line], read: impl Fn(&Line) -> Option<(T, Bounds)>) -> Option<(usize, Rolled<T>)> {
    let top = lines.iter().take(TOP_LINES + 1).position(|line| read(line).is_some())?;
    let found: Rolled<T> = lines[top..].iter().map(read).collect::<Option<_>>()?;
    let is_run = found.windows(2).all(|pair| rolls::follows(pair[0].1, pair[1].1));
    (is_run && found.len() > 1 && found[0].1.0 <= 3).then_some((top, found))
}
