//! The words that each tool has for the modifiers of a die.

use super::Notation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Reroll,
    RerollOnce,
    Explode,
    Compound,
    Penetrate,
    RaiseTo,
    LowerTo,
    KeepHigh,
    KeepLow,
    DropHigh,
    DropLow,
    Count,
    Subtract,
    /// Sorts or highlights, and leaves the total as it is.
    Display,
    /// Has no match in Sortes.
    Unknown,
}

impl Rule {
    /// Its place in the order in which Sortes applies modifiers.
    pub(super) fn rank(self) -> u8 {
        match self {
            Reroll | RerollOnce => 0,
            Explode | Compound | Penetrate => 1,
            RaiseTo | LowerTo => 2,
            KeepHigh | KeepLow | DropHigh | DropLow => 3,
            Count => 4,
            Subtract | Display | Unknown => 5,
        }
    }

    fn takes_comparison(self) -> bool {
        !matches!(self.rank(), 2 | 3)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Comparison {
    Equal,
    AtLeast,
    AtMost,
    Above,
    Below,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Modifier {
    pub rule: Rule,
    pub comparison: Comparison,
    pub number: Option<i64>,
}

use Comparison::{Above, AtLeast, AtMost, Below, Equal};
use Rule::{
    Compound, Count, Display, DropHigh, DropLow, Explode, KeepHigh, KeepLow, LowerTo, Penetrate, RaiseTo,
    Reroll, RerollOnce, Subtract, Unknown,
};

type Words = &'static [(&'static str, Rule)];

const SIGNS: [(&str, Comparison); 5] =
    [(">=", AtLeast), ("<=", AtMost), (">", Above), ("<", Below), ("=", Equal)];

const KEEPS: Words = &[("kh", KeepHigh), ("kl", KeepLow), ("k", KeepHigh)];
const DROPS: Words = &[("dh", DropHigh), ("dl", DropLow), ("d", DropLow)];
const CLAMPS: Words = &[("min", RaiseTo), ("max", LowerTo)];
const REROLLS: Words = &[("r", Reroll), ("ro", RerollOnce), ("!", Explode), ("!!", Compound)];
const TARGETS: Words = &[("!p", Penetrate), ("", Count), ("f", Subtract)];
const HIGHLIGHTS: Words =
    &[("cs", Display), ("cf", Display), ("s", Display), ("sa", Display), ("sd", Display)];
const FOUNDRY: Words =
    &[("rr", Reroll), ("r", RerollOnce), ("x", Explode), ("xo", Unknown), ("cs", Count), ("df", Subtract)];
const MYTHIC: Words = &[
    ("-L", DropLow),
    ("-H", DropHigh),
    ("p", Penetrate),
    ("C<", RaiseTo),
    ("C>", LowerTo),
    ("#", Count),
    ("#s", Display),
    ("#f", Display),
    ("#cs", Display),
    ("#cf", Display),
    ("s", Display),
    ("sd", Display),
];

/// A notation's words. Where a rule has several, the first is the one to write.
fn words(notation: Notation) -> impl Iterator<Item = (&'static str, Rule)> {
    let sets: &[Words] = match notation {
        Notation::Sortes => &[KEEPS, DROPS, CLAMPS, REROLLS, TARGETS],
        Notation::Foundry => &[KEEPS, DROPS, CLAMPS, FOUNDRY],
        Notation::Roll20 => &[KEEPS, DROPS, REROLLS, TARGETS, HIGHLIGHTS],
        Notation::Obsidian => &[KEEPS, DROPS, CLAMPS, REROLLS, TARGETS, HIGHLIGHTS],
        Notation::Mythic => &[KEEPS, REROLLS, MYTHIC],
    };
    sets.iter().flat_map(|set| set.iter().copied())
}

/// The modifier that a text starts with, and what follows it.
pub(super) fn read(text: &str, notation: Notation) -> Option<(Modifier, &str)> {
    let starts_with =
        |word: &str| text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let (word, mut rule) =
        words(notation).filter(|(word, _)| starts_with(word)).max_by_key(|(word, _)| word.len())?;
    let rest = &text[word.len()..];
    let sign = SIGNS.iter().find(|(sign, _)| rule.takes_comparison() && rest.starts_with(sign));
    if word.is_empty() && sign.is_none() {
        return None;
    }
    let (sign, comparison) = sign.copied().unwrap_or(("", Equal));
    let rest = &rest[sign.len()..];
    let minus = usize::from(!sign.is_empty() && rest.starts_with('-'));
    let (digits, rest) = rest.split_at(minus + rest[minus..].bytes().take_while(u8::is_ascii_digit).count());
    let number = digits.parse().ok().or(matches!(rule.rank(), 0 | 3).then_some(1));
    let needs_number =
        !sign.is_empty() || !digits.is_empty() || matches!(rule, RaiseTo | LowerTo | Count | Subtract);
    if needs_number && digits.parse::<i64>().is_err() {
        rule = Unknown;
    }
    let comparison = match (notation, comparison) {
        (Notation::Roll20, Above) => AtLeast,
        (Notation::Roll20, Below) => AtMost,
        _ => comparison,
    };
    Some((Modifier { rule, comparison, number }, rest))
}

pub(super) fn write(modifier: &Modifier, notation: Notation) -> Option<String> {
    let (word, rule) = words(notation).find(|&(_, rule)| rule == modifier.rule)?;
    let Some(number) = modifier.number else { return Some(word.to_owned()) };
    let (comparison, number) = match (notation, modifier.comparison) {
        (Notation::Roll20, Above) => (Above, number.checked_add(1)?),
        (Notation::Roll20, Below) => (Below, number.checked_sub(1)?),
        (Notation::Roll20, AtLeast) => (Above, number),
        (Notation::Roll20, AtMost) => (Below, number),
        (_, comparison) => (comparison, number),
    };
    let needs_equals =
        rule == Count || number < 0 || (notation == Notation::Obsidian && rule.takes_comparison());
    let sign = SIGNS.iter().find(|&&(_, known)| known == comparison && (known != Equal || needs_equals));
    Some(format!("{word}{}{number}", sign.map_or("", |&(sign, _)| sign)))
}
