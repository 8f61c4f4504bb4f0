//! The dice that a header names, and those that a table's ranges imply.

use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Ranges, Table, Text};
use sortes::{Code, Diagnostic, Dice, Span};

use super::{Bounds, bounds};
use crate::common::reading::Reading;

static DICE: LazyLock<Regex> = LazyLock::new(|| {
    let die = r"[0-9]*[dD](?:[0-9]+(?:k[hl]?[0-9]*)?%?|%|F)";
    let pattern = format!(r"(?:^|[\s(\[:`])({die}(?: ?[+*−-] ?(?:{die}|[0-9]+))*)(?:$|[\s)\]:.,/+`])");
    Regex::new(&pattern).expect("the pattern is valid")
});

/// Dice in a header, and the header's other words.
#[derive(Clone, Debug)]
pub(crate) struct Named {
    pub dice: String,
    pub rest: String,
}

/// Finds the dice of `d6`, `2D6 Mood`, `Mood (d%)`, `Roll 1d20` or `dice: 1d6`.
pub(crate) fn in_header(text: &str) -> Option<Named> {
    if text.len() > 200
        || !text.contains(['d', 'D'])
        || !text.contains(|c: char| c.is_ascii_digit() || c == '%' || c == 'F')
    {
        return None;
    }
    let formula = text.trim_matches('`').strip_prefix("dice:").map_or(text, str::trim);
    if let Some(dice) = checked(formula) {
        return Some(Named { dice, rest: String::new() });
    }
    let found = DICE.captures(text)?.get(1)?;
    let mut before = text[..found.start()].trim_end();
    let mut after = text[found.end()..].trim_start();
    for lead in ["roll a", "roll", "lancez un", "lancez", "lancer", "jet de", "dice:"] {
        let start = before.len().saturating_sub(lead.len());
        if before.get(start..).is_some_and(|end| end.eq_ignore_ascii_case(lead))
            && !before[..start].ends_with(char::is_alphabetic)
        {
            before = before[..start].trim_end();
        }
    }
    if let (Some(open), Some(close)) = (before.strip_suffix(['(', '[']), after.strip_prefix([')', ']'])) {
        (before, after) = (open.trim_end(), close.trim_start());
    }
    let rest = format!("{before} {after}");
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || ":,|-–—`".contains(c));
    let rest = if rest == "." { "" } else { rest };
    Some(Named { dice: checked(found.as_str())?, rest: rest.to_owned() })
}

/// The dice as Sortes spells them, if they are dice.
pub(crate) fn checked(formula: &str) -> Option<String> {
    let formula = formula.trim().replace('D', "d");
    // Obsidian marks digit dice with a percent sign.
    let digits =
        formula.strip_suffix('%').map(|dice| dice.trim_start_matches('1')).filter(|dice| dice.len() > 2);
    let formula = match digits {
        Some("d100") => "1d100".to_owned(),
        // No total has more digits, and each digit lengthens every term.
        Some(dice) if dice.len() > 20 => return None,
        Some(dice) => digit_dice(
            dice.strip_prefix('d')?
                .chars()
                .map(|side| side.to_digit(10).map(i64::from))
                .collect::<Option<_>>()?,
        ),
        None if formula == "d00" => "1d100".to_owned(),
        None => formula,
    };
    Dice::parse(&formula).is_ok_and(|dice| dice.has_dice()).then_some(formula)
}

/// Dice of these sizes, each of which gives one digit of the total.
pub(crate) fn digit_dice(sides: Vec<i64>) -> String {
    match sides[..] {
        [6, 6] => "d66".to_owned(),
        [6, 6, 6] => "d666".to_owned(),
        _ => {
            let term = |(place, sides): (usize, &i64)| match place {
                0 => format!("1d{sides}"),
                _ => format!("1d{sides}*1{}", "0".repeat(place)),
            };
            sides.iter().rev().enumerate().rev().map(term).collect::<Vec<_>>().join("+")
        }
    }
}

pub(crate) fn span_of(dice: &str) -> Option<Bounds> {
    let (low, high) = Dice::parse(dice).ok()?.bounds();
    low.zip(high)
}

/// The totals of dice that have exactly `count` of them.
pub(crate) fn totals(dice: &str, count: usize) -> Option<Vec<i64>> {
    let (low, high) = span_of(dice)?;
    let is_digits = matches!(dice, "d66" | "d666");
    let is_face =
        |total: &i64| !is_digits || total.to_string().bytes().all(|digit| (b'1'..=b'6').contains(&digit));
    Some((low..=high).filter(is_face).take(count + 1).collect::<Vec<_>>())
        .filter(|totals| totals.len() == count)
}

/// Sets a table's dice. `named` stands over its rolls; `hinted` stands near it, and counts only if it fits.
pub(crate) fn choose(
    table: &mut Table,
    named: Option<&str>,
    hinted: Option<&str>,
    span: Span,
    reading: &mut Reading,
) {
    let dice = match extent(table) {
        None => number_entries(table, named.or(hinted), span, reading),
        Some(_) => {
            read_zero_as_highest(table, named.or(hinted));
            for_ranges(table, named, hinted, span, reading)
        }
    };
    table.dice = dice.map(|dice| Text::at(dice, span));
}

fn number_entries(
    table: &mut Table,
    dice: Option<&str>,
    span: Span,
    reading: &mut Reading,
) -> Option<String> {
    let dice = dice.filter(|_| table.entries.iter().all(|entry| entry.weight.is_none()))?;
    let count = table.entries.len();
    let Some(totals) = totals(dice, count) else {
        let message = format!(
            "{dice} does not fit these {count} entries, which have no numbers: each is as likely as the others"
        );
        reading.add(span, Diagnostic::note(Code::DiceGuess, message));
        return None;
    };
    for (entry, total) in table.entries.iter_mut().zip(totals) {
        entry.ranges = (total..=total).into();
    }
    Some(dice.to_owned())
}

fn for_ranges(
    table: &Table,
    named: Option<&str>,
    hinted: Option<&str>,
    span: Span,
    reading: &mut Reading,
) -> Option<String> {
    let (low, high) = extent(table)?;
    let fits = |dice: &&str| span_of(dice) == Some((low, high));
    if let Some(dice) = named.or(hinted).filter(fits) {
        return Some(dice.to_owned());
    }
    let digits = digit_sides(table, (low, high)).map(digit_dice);
    let mut guess = |dice: String, message: String| {
        let hint = "name the dice in the table's header, or roll others with --dice";
        reading.add(span, Diagnostic::note(Code::DiceGuess, message).with_hint(hint));
        Some(dice)
    };
    if let Some(named) = named {
        // Books write `2d6`, `1d66` or `2d10` for dice that are read as digits.
        let meant = match (named, digits) {
            (_, Some(digits))
                if span_of(named)
                    .is_some_and(|(least, most)| most < high || (least == 1 && most == high)) =>
            {
                digits
            }
            ("d66" | "d666", _) if low == 1 => format!("1{named}"),
            ("2d10", _) if (low, high) == (1, 100) => "1d100".to_owned(),
            _ => return Some(named.to_owned()),
        };
        return guess(meant.clone(), format!("the ranges run {low}-{high}, so {named} is read as {meant}"));
    }
    let summed = (2..=4).contains(&low)
        && high % low == 0
        && matches!((low, high / low), (_, 6) | (2, 4 | 8 | 10 | 12));
    match digits.or_else(|| summed.then(|| format!("{low}d{}", high / low))) {
        Some(dice) => {
            guess(dice.clone(), format!("no dice are named and the ranges run {low}-{high}: read as {dice}"))
        }
        None if (low, high) == (-4, 4) => guess(
            "4dF".to_owned(),
            "no dice are named and the ranges run from -4 to 4: read as 4dF".to_owned(),
        ),
        None if matches!(low, 0 | 1) || low == high => None,
        None => {
            guess(
                String::new(),
                format!("no dice are named: each total from {low} to {high} is as likely as the others"),
            );
            None
        }
    }
}

/// The lowest and highest total that the ranges name.
fn extent(table: &Table) -> Option<Bounds> {
    let ends = || {
        let all = table
            .entries
            .iter()
            .filter_map(|entry| bounds(&entry.ranges))
            .flat_map(|(low, high)| [low, high]);
        all.filter(|end| !matches!(*end, i64::MIN | i64::MAX))
    };
    ends().min().zip(ends().max())
}

/// The sizes of the dice, if the ranges run from 11 to 66 or the like and no range starts or ends on another digit.
fn digit_sides(table: &Table, (low, high): Bounds) -> Option<Vec<i64>> {
    let digits = |total: i64| {
        total.to_string().bytes().map(|digit| i64::from(digit) - i64::from(b'0')).collect::<Vec<_>>()
    };
    let sides = digits(high);
    let is_face = |total: i64| {
        let digits = digits(total);
        digits.len() == sides.len()
            && digits.iter().zip(&sides).all(|(digit, sides)| (1..=*sides).contains(digit))
    };
    let is_shaped = matches!(low, 11 | 111 | 1111) && sides.iter().all(|sides| (2..=8).contains(sides));
    let mut ends =
        table.entries.iter().flat_map(|entry| entry.ranges.iter()).flat_map(|run| [*run.start(), *run.end()]);
    (is_shaped && ends.all(is_face)).then_some(sides)
}

/// A ten-sided die shows 0 for 10, and percentile dice show 00 for 100.
fn read_zero_as_highest(table: &mut Table, dice: Option<&str>) {
    let Some((0, high @ (9 | 99 | 999))) = extent(table) else { return };
    let is_last = table.entries.last().is_some_and(|entry| entry.ranges.contains(0));
    if !dice.map_or(is_last, |dice| span_of(dice) == Some((1, high + 1))) {
        return;
    }
    for entry in
        table.entries.iter_mut().filter(|entry| bounds(&entry.ranges).is_some_and(|(low, _)| low == 0))
    {
        let others = entry.ranges.iter().map(|run| (*run.start()).max(1)..=*run.end());
        entry.ranges = others.chain([high + 1..=high + 1]).collect::<Ranges>();
    }
}
