//! Tells the lines that start an entry from wrapped lines and page numbers, which may start with a number too.

use std::collections::HashMap;

use super::Line;
use super::start::{Head, Mark, Start};
use crate::tabular::rolls::{self, Bounds, follows};

/// How many numbered lines ahead the next entry is looked for.
const LOOKAHEAD: usize = 4;

/// A line that starts with a roll.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numbered {
    pub line: usize,
    pub start: Start,
    /// Whether it is written unlike most of the others.
    pub is_odd: bool,
}

pub(super) fn numbered_lines(lines: &[Line]) -> Vec<Numbered> {
    let of_line = |(line, text): (usize, &Line)| {
        Some(Numbered { line, start: Start::of(&text.cell.text)?, is_odd: false })
    };
    let mut found: Vec<Numbered> = lines.iter().enumerate().filter_map(of_line).collect();
    let count = |test: &dyn Fn(&Start) -> bool| found.iter().filter(|line| test(&line.start)).count();
    let is_dashed = count(&|start| start.mark == Mark::Dash) * 2 >= found.len();
    let is_marked = count(&|start| start.mark != Mark::Space) * 2 > found.len();
    let is_capital =
        count(&|start| start.initial.is_some_and(char::is_uppercase)) >= count(&Start::is_lower_case).max(1);
    let has_texts = count(&|start| start.initial.is_some()) * 2 > found.len();
    for line in &mut found {
        if is_dashed && line.start.mark == Mark::Space {
            let shorter = Start::of_first_number(&lines[line.line].cell.text);
            line.start = shorter.filter(|start| start.mark == Mark::Dash).unwrap_or(line.start);
        }
        let start = line.start;
        line.is_odd = start.mark == Mark::Space && (is_marked || (is_capital && start.is_lower_case()))
            || (has_texts && start.initial.is_none());
    }
    found
}

/// Whether numbers are the rolls of these lines, and not the first word of a few entries of a plain list.
pub(super) fn is_table(lines: &[Line], numbered: &[Numbered]) -> bool {
    let usual: Vec<&Numbered> = numbered.iter().filter(|line| !line.is_odd).collect();
    let Some(first) = usual.first() else { return false };
    let bounds: Vec<Bounds> = usual.iter().map(|line| line.start.bounds).collect();
    let rises = bounds.windows(2).filter(|pair| pair[0].1 <= pair[1].0 && pair[0].0 < pair[1].0).count();
    let mostly_rises = rises * 3 >= (bounds.len() - 1) * 2;
    let joints = bounds.windows(2).filter(|pair| follows(pair[0], pair[1])).count();
    let is_run = rolls::is_run(&bounds) || joints * 2 >= bounds.len();
    let is_dense = usual.len() * 2 >= lines.len() - first.line;
    let has_texts =
        usual.iter().any(|line| line.start.initial.is_some()) || lines.len() - first.line >= usual.len() * 2;
    let head = first
        .line
        .checked_sub(1)
        .and_then(|above| lines[..=above].iter().rev().take(3).find_map(|line| Head::of(&line.cell.text)));
    let fits_head = head.and_then(|head| head.span()).is_some_and(|(low, high)| {
        let inside = bounds.iter().filter(|bounds| bounds.1 >= low && bounds.0 <= high).count();
        inside * 2 > bounds.len() && (first.start.bounds.0 <= low || is_dense && bounds.len() > 1)
    });
    let is_marked = usual.iter().all(|line| line.start.mark != Mark::Space);
    let is_capital = !usual.iter().any(|line| line.start.is_lower_case());
    let has_ranges = bounds.iter().any(|(low, high)| low < high);
    let starts_low = bounds.iter().any(|bounds| bounds.0 <= 3 || matches!(bounds.0, 11 | 111));
    // A table of playing cards has numbers on some lines only.
    let has_line = |starts: [&str; 2]| {
        lines.iter().take(60).any(|line| starts.iter().any(|start| line.cell.text.starts_with(start)))
    };
    let is_cards =
        !fits_head && [["J ", "Jack "], ["Q ", "Queen "], ["K ", "King "]].into_iter().all(has_line);
    has_texts
        && !is_cards
        && (usual.len() == 1
            && first.line + 1 == lines.len()
            && super::join::starts_run(&lines[first.line].cell.text)
            || (fits_head && (is_run || mostly_rises || is_dense && is_capital))
            || (is_marked && is_dense && (usual.len() > 1 || lines.len() == 1))
            || (is_run
                && starts_low
                && (is_marked
                    || is_capital && (is_dense || first.start.bounds.0 <= 1)
                    || joints >= 3
                    || joints == 2 && bounds.len() == 3 && bounds[0].0 == 1
                    || usual.len() == lines.len() - first.line && first.start.bounds.0 <= 1))
            || (is_dense
                && is_capital
                && has_ranges
                && mostly_rises
                && (usual.len() > 1 || lines.len() == 1)))
}

/// Cuts the numbered lines wherever the rolls start over, or other dice are named for them.
pub(super) fn tables<'a>(lines: &[Line], numbered: &'a [Numbered]) -> Vec<&'a [Numbered]> {
    let mut cuts = vec![0];
    let mut seen: Option<(i64, Bounds)> = None;
    for (at, line) in numbered.iter().enumerate() {
        let bounds = line.start.bounds;
        let ahead = || {
            numbered[at + 1..]
                .iter()
                .take(LOOKAHEAD)
                .filter(|next| !next.is_odd)
                .map(|next| next.start.bounds)
        };
        if let Some((lowest, last)) = seen {
            let above = &lines[numbered[at - 1].line + 1..line.line];
            let head = above
                .iter()
                .rev()
                .take(3)
                .find_map(|line| Some((Head::of(&line.cell.text)?, line.after_gap)));
            let is_headed = head.is_some_and(|(head, after_gap)| match head.span() {
                Some((low, _)) => bounds.0 == low && (after_gap || !follows(last, bounds)),
                None => bounds.0 <= lowest,
            });
            let is_bridged = ahead().next().is_some_and(|next| follows(last, next) && !follows(bounds, next));
            let starts_run = ahead().next().is_some_and(|next| follows(bounds, next));
            let is_apart = !above.is_empty() || lines[line.line].after_gap;
            let restarts = bounds.0 <= lowest.max(1)
                && bounds.0 < last.1
                && starts_run
                && (is_apart || last.1 > bounds.1.saturating_add(1));
            if (is_headed && !(line.is_odd && is_bridged)) || (restarts && !line.is_odd) {
                cuts.push(at);
                seen = Some((bounds.0, bounds));
                continue;
            }
        }
        if !line.is_odd || seen.is_some_and(|(_, last)| follows(last, bounds)) {
            seen = Some((seen.map_or(bounds.0, |(lowest, _)| lowest.min(bounds.0)), bounds));
        }
    }
    cuts.push(numbered.len());
    // A lone number before a table, as in `100 Odd Finds`, is part of its title.
    let is_title = |cut: &&[usize]| {
        cut[1] - cut[0] == 1 && cut[1] < numbered.len() && numbered[cut[0]].start.bounds.0 > 3
    };
    cuts.windows(2).filter(|cut| !is_title(cut)).map(|cut| &numbered[cut[0]..cut[1]]).collect()
}

/// The first of a table's numbered lines that is not a number in the lines above it, such as `100 Odd Finds`.
pub(super) fn first_entry(numbered: &[Numbered]) -> usize {
    let opens = |at: usize| {
        let line = &numbered[at];
        let later = numbered[at + 1..].iter().take(LOOKAHEAD).filter(|next| !next.is_odd);
        let is_followed = later.clone().any(|next| follows(line.start.bounds, next.start.bounds));
        let tops_first = later
            .clone()
            .next()
            .is_some_and(|next| next.start.bounds.0 <= 1 && next.start.bounds.0 < line.start.bounds.0);
        if line.is_odd {
            is_followed && line.start.bounds.0 <= 1
        } else {
            is_followed && at == 0 || !tops_first || at > 0
        }
    };
    (0..numbered.len()).find(|&at| opens(at)).unwrap_or(0)
}

/// The numbered lines of one table that start entries, given the totals of its dice.
pub(super) fn entries(numbered: &[Numbered], dice: Option<Bounds>) -> Vec<Numbered> {
    let mut lows: HashMap<i64, usize> = HashMap::new();
    let mut highs: HashMap<i64, usize> = HashMap::new();
    for line in numbered.iter().filter(|line| !line.is_odd) {
        *lows.entry(line.start.bounds.0).or_default() += 1;
        *highs.entry(line.start.bounds.1).or_default() += 1;
    }
    let mut entries: Vec<Numbered> = Vec::new();
    for (at, line) in numbered.iter().enumerate() {
        let bounds @ (low, high) = line.start.bounds;
        let Some(last) = entries.last().map(|entry| entry.start.bounds) else {
            entries.push(*line);
            continue;
        };
        let mut ahead = numbered[at + 1..].iter().take(LOOKAHEAD);
        let is_beyond = dice.is_some_and(|(least, most)| low > most || high < least);
        let is_entry = if rolls::steps_on(last, bounds) {
            let has_rival = ahead.any(|next| !next.is_odd && next.start.bounds.0 == low);
            !(line.is_odd && (has_rival || is_beyond))
        } else if line.is_odd {
            // `7 goblins` after a gap is an entry only if the rolls go on from it.
            low > last.1
                && !is_beyond
                && ahead
                    .next()
                    .is_some_and(|next| follows(bounds, next.start.bounds) && !lows.contains_key(&low))
        } else {
            let is_bridged = ahead.any(|next| follows(last, next.start.bounds));
            let meets =
                highs.contains_key(&low.saturating_sub(1)) || lows.contains_key(&high.saturating_add(1));
            let has_own_place = meets && lows.get(&low) == Some(&1) && !is_beyond;
            let is_plain_number = low == high && line.start.mark == Mark::Space;
            let is_stray = if is_bridged { !has_own_place } else { is_beyond && !meets };
            !(is_plain_number && is_stray)
        };
        if is_entry {
            entries.push(*line);
        }
    }
    entries
}
