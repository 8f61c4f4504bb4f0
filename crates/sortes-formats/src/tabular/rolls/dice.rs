//! The dice that a header names, and those that a table's ranges imply.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Ranges, Table, Text};
use sortes::text::unicode::simplified;
use sortes::{Code, Diagnostic, Dice, Span};

use super::digits::{DigitDice, mirror_sorted_pairs};
use super::{Bounds, bounds};
use crate::common::dice_notation::{self, Notation};
use crate::common::reading::Reading;

/// The letters for a die in German, Polish, Swedish and Russian, and the dice that they are trusted with: `T5` or `K9`
/// is more likely a label.
const LOCAL_DIE: &str = r"([0-9]*)[WwKkTtкКдД](100|66|30|20|12|10|00|[23468]|%)";

static DICE: LazyLock<Regex> = LazyLock::new(|| {
    let die = format!(r"(?:[0-9]*[dD](?:[0-9]+(?:k[hl]?[0-9]*)?%?|%|F)|{LOCAL_DIE})");
    // Chinese and Japanese put no space around a word.
    let edge = r"\s:`（）：【】\u{3040}-\u{9fff}\u{ac00}-\u{d7af}";
    let pattern = format!(r"(?:^|[{edge}(\[])({die}(?: ?[+*−-] ?(?:{die}|[0-9]+))*)(?:$|[{edge})\].,/+])");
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
    if text.len() > 200 {
        return None;
    }
    let text = &*in_ascii(text);
    let mut pairs = text.chars().zip(text.chars().skip(1));
    if !pairs
        .any(|(letter, next)| "dDWwKkTtкКдД".contains(letter) && matches!(next, '0'..='9' | '%' | 'F' | '('))
    {
        return None;
    }
    let dice_roller_formula = text.trim_matches('`').strip_prefix("dice:").map(str::trim);
    let whole = match dice_roller_formula {
        // It keeps its spelling unless it means something else there.
        Some(formula) => match (dice_notation::read(formula, Notation::Obsidian), checked(formula)) {
            (Some(theirs), Some(ours)) if theirs == format!("1{ours}") => Some(ours),
            (theirs, ours) => theirs.or(ours),
        },
        // Words in brackets are a title here, not the label of a die.
        None => checked(text).filter(|_| !text.contains('[')),
    };
    if let Some(dice) = whole.filter(|dice| Dice::parse(dice).is_ok_and(|dice| dice.has_dice())) {
        return Some(Named { dice, rest: String::new() });
    }
    let found = DICE.captures(text)?.get(1)?;
    let mut before = text[..found.start()].trim_end();
    let mut after = text[found.end()..].trim_start();
    for lead in ["roll a", "roll", "lancez un", "lancez", "lancer", "jet de", "wurf", "rzut", "dice:"] {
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
    // The dice were the last thing between brackets: `Beasts (by night, d6)`.
    let rest = if after.starts_with([')', ']']) {
        format!("{}{after}", before.trim_end_matches([',', ';']))
    } else {
        format!("{before} {after}")
    };
    let rest = rest.trim_matches(|c: char| c.is_whitespace() || ":,|-–—`".contains(c));
    let rest = if rest == "." { "" } else { rest };
    Some(Named { dice: checked(found.as_str())?, rest: rest.to_owned() })
}

/// A text whose full-width letters, digits and marks are the usual ones.
fn in_ascii(text: &str) -> Cow<'_, str> {
    if text.contains(|c| matches!(c, '！'..='～')) { simplified(text) } else { text.into() }
}

/// The dice as Sortes spells them, if they are dice.
pub(crate) fn checked(formula: &str) -> Option<String> {
    static LOCAL: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!(r"(^|[\s+*(−-]){LOCAL_DIE}")).expect("the pattern is valid"));
    let mut formula = formula.trim().replace('D', "d");
    if formula.contains(|c: char| c.is_alphabetic() && c != 'd') {
        formula = LOCAL.replace_all(&formula, "${1}${2}d${3}").into_owned();
    }
    if !formula.contains('d') {
        return None;
    }
    // Obsidian marks digit dice with a percent sign.
    let digits =
        formula.strip_suffix('%').map(|dice| dice.trim_start_matches('1')).filter(|dice| dice.len() > 2);
    let formula = match digits {
        Some("d100") => "1d100".to_owned(),
        Some(dice) => {
            let sides = dice.strip_prefix('d')?.chars().map(|side| side.to_digit(10).map(i64::from));
            DigitDice::new(sides.collect::<Option<_>>()?)?.formula()
        }
        None if formula == "d00" => "1d100".to_owned(),
        None => formula,
    };
    Dice::parse(&formula).is_ok_and(|dice| dice.has_dice()).then_some(formula)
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
    let told = reading.layout().dice.clone();
    let named = told.as_deref().or(named);
    let dice = if extent(table).is_none() {
        number_entries(table, named.or(hinted), span, reading)
    } else {
        read_zero_as_highest(table, named.or(hinted));
        told.clone().or_else(|| for_ranges(table, named, hinted, span, reading))
    };
    if dice.as_deref() == Some("d66") && mirror_sorted_pairs(table) {
        let message = "each pair of faces is listed once, so the two dice count in either order";
        reading.add(span, Diagnostic::note(Code::DiceGuess, message));
    }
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
        let hint = "write each entry's roll before it, or name dice with as many totals";
        reading.add(span, Diagnostic::warning(Code::DiceGuess, message).with_hint(hint));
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
    let is_open = |end| table.entries.iter().any(|entry| entry.ranges.contains(end));
    let fits = |dice: &&str| {
        span_of(dice).is_some_and(|(least, most)| {
            (least == low || is_open(i64::MIN) && low <= most)
                && (most == high || is_open(i64::MAX) && high >= least)
        })
    };
    if let Some(dice) = named.or(hinted).filter(fits) {
        return Some(dice.to_owned());
    }
    let digits = DigitDice::implied_by(table, (low, high)).map(|digits| digits.formula());
    let mut guess = |dice: String, message: String| {
        let hint = "name the dice in the table's header, or with --table-dice";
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
        // Dice in a title that do not fit may be meant with a modifier, or for something else.
        None if low == high || matches!(low, 0 | 1) && hinted.is_none() => None,
        None => {
            guess(
                String::new(),
                format!(
                    "no dice that fit are named: each total from {low} to {high} is as likely as the others"
                ),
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
