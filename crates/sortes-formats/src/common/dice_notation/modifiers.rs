//! The modifiers of dice: each tool's words for them, and the order in which it applies them.

use self::Comparison::{Above, AtLeast, AtMost, Below, Equal};
use self::Rule::{
    Compound, Count, Display, DropHigh, DropLow, Explode, KeepHigh, KeepLow, LowerTo, Penetrate, RaiseTo,
    Reroll, Subtract, Unique,
};
use super::Notation;
use super::expression::{Expression, Sides};
use super::parse::Cursor;
use sortes::sorting::SharedSort;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Rule {
    Unique,
    Reroll,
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
}

/// The steps of a roll, in the order that Sortes takes them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Phase {
    Differ,
    Reroll,
    Explode,
    Clamp,
    Select,
    Count,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Comparison {
    Equal,
    AtLeast,
    AtMost,
    Above,
    Below,
}

struct Modifier {
    rule: Rule,
    /// The faces that it acts on, or its one number. An explosion without any acts on the highest face.
    tests: Vec<(Comparison, i64)>,
    /// The most rerolls or explosions of one die.
    limit: Option<i64>,
}

/// The modifiers of a pool, in the order that they apply.
#[derive(Default)]
pub(super) struct Modifiers {
    list: Vec<Modifier>,
    /// Whether the reroll also applies to the dice that an explosion adds, as in Sortes and Roll20.
    rerolls_extra_dice: bool,
}

const SIGNS: [(&str, Comparison); 7] = [
    (">=", AtLeast),
    ("<=", AtMost),
    ("=>", AtLeast),
    ("=<", AtMost),
    (">", Above),
    ("<", Below),
    ("=", Equal),
];

/// A word, what it does, and how many times at most.
type Word = (&'static str, Rule, Option<i64>);
const ONCE: Option<i64> = Some(1);

const KEEPS: &[Word] = &[("kh", KeepHigh, None), ("kl", KeepLow, None), ("k", KeepHigh, None)];
const DROPS: &[Word] = &[("dh", DropHigh, None), ("dl", DropLow, None), ("d", DropLow, None)];
const CLAMPS: &[Word] = &[("min", RaiseTo, None), ("max", LowerTo, None)];
const REPEATS: &[Word] =
    &[("r", Reroll, None), ("ro", Reroll, ONCE), ("!", Explode, None), ("!!", Compound, None)];
const SINGLE_EXPLOSIONS: &[Word] = &[("!o", Explode, ONCE), ("!!o", Compound, ONCE)];
const TARGETS: &[Word] = &[("!p", Penetrate, None), ("", Count, None), ("f", Subtract, None)];
const UNIQUE: &[Word] = &[("u", Unique, None)];
const SORTS: &[Word] = &[("s", Display, None), ("sa", Display, None), ("sd", Display, None)];
const HIGHLIGHTS: &[Word] = &[("cs", Display, None), ("cf", Display, None)];
const FOUNDRY: &[Word] = &[
    ("rr", Reroll, None),
    ("r", Reroll, ONCE),
    ("x", Explode, None),
    ("xo", Explode, ONCE),
    ("cs", Count, None),
    ("cf", Count, None),
    ("df", Subtract, None),
];
const OBSIDIAN: &[Word] = &[
    ("r", Reroll, ONCE),
    ("ri", Reroll, None),
    ("!", Explode, ONCE),
    ("!i", Explode, None),
    // Dice Roller compounds once more than it is told to.
    ("!!", Compound, Some(2)),
    ("!!i", Compound, None),
    ("dh", DropHigh, None),
    ("dl", DropLow, None),
    ("", Count, None),
    ("-", Subtract, None),
];
const MYTHIC: &[Word] = &[
    ("-L", DropLow, None),
    ("-H", DropHigh, None),
    ("p", Penetrate, None),
    ("C<", RaiseTo, None),
    ("C>", LowerTo, None),
    ("#", Count, None),
    ("#s", Display, None),
    ("#f", Display, None),
    ("#cs", Display, None),
    ("#cf", Display, None),
];

/// A tool's words. Where a rule has several, the first is the one to write.
fn words(notation: Notation) -> impl Iterator<Item = Word> {
    let sets: &[&[Word]] = match notation {
        Notation::Sortes => &[KEEPS, DROPS, CLAMPS, REPEATS, SINGLE_EXPLOSIONS, TARGETS, UNIQUE],
        Notation::Foundry => &[KEEPS, DROPS, CLAMPS, FOUNDRY],
        Notation::Roll20 => &[KEEPS, DROPS, REPEATS, TARGETS, SORTS, HIGHLIGHTS],
        Notation::Obsidian => &[KEEPS, OBSIDIAN, UNIQUE, SORTS],
        Notation::Mythic => &[KEEPS, REPEATS, SINGLE_EXPLOSIONS, MYTHIC, SORTS],
    };
    sets.iter().flat_map(|set| set.iter().copied())
}

impl Rule {
    fn phase(self) -> Phase {
        match self {
            Unique => Phase::Differ,
            Reroll => Phase::Reroll,
            Explode | Compound | Penetrate => Phase::Explode,
            RaiseTo | LowerTo => Phase::Clamp,
            KeepHigh | KeepLow | DropHigh | DropLow => Phase::Select,
            Count | Subtract | Display => Phase::Count,
        }
    }

    fn repeats(self) -> bool {
        matches!(self.phase(), Phase::Reroll | Phase::Explode)
    }
}

impl Modifiers {
    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }

    pub fn subtracts_failures(&self) -> bool {
        self.list.iter().any(|modifier| modifier.rule == Subtract)
    }

    fn has(&self, phase: Phase) -> bool {
        self.list.iter().any(|modifier| modifier.rule.phase() == phase)
    }

    /// Reads the modifiers that come next. `None` when one of them has no match in Sortes.
    pub fn read(rest: &mut Cursor<'_>, from: Notation, count: &Expression, sides: &Sides) -> Option<Self> {
        let mut modifiers = Self::default();
        let mut has_then = false;
        loop {
            let follows_then = from == Notation::Sortes && rest.eat("then");
            has_then |= follows_then;
            let Some(word) = next_word(rest, from) else { break };
            let modifier = Modifier::read(word, rest, from, count, sides)?;
            // In these two, a run of rerolls is one reroll of several faces.
            let joins_rerolls = matches!(from, Notation::Sortes | Notation::Roll20) && !follows_then;
            match modifiers.list.last_mut() {
                _ if modifier.rule == Display => {}
                Some(last) if joins_rerolls && last.rule == Reroll && modifier.rule == Reroll => {
                    let is_limited_at_the_end = from == Notation::Sortes && modifier.limit > ONCE;
                    (last.limit == modifier.limit || is_limited_at_the_end).then_some(())?;
                    last.limit = modifier.limit;
                    last.tests.extend(modifier.tests);
                }
                // Dice Roller gives such a condition to the keep, which ignores it.
                Some(last)
                    if from == Notation::Obsidian && modifier.rule == Count && last.rule != Subtract =>
                {
                    return None;
                }
                _ => modifiers.list.push(modifier),
            }
        }
        modifiers.rerolls_extra_dice = matches!(from, Notation::Sortes | Notation::Roll20)
            && !has_then
            && modifiers.has(Phase::Reroll)
            && modifiers.has(Phase::Explode);
        modifiers.put_in_order(from, count)?;
        let mut counting = modifiers.list.iter().skip_while(|modifier| modifier.rule.phase() != Phase::Count);
        counting.all(|modifier| modifier.rule.phase() == Phase::Count).then_some(modifiers)
    }

    fn put_in_order(&mut self, from: Notation, count: &Expression) -> Option<()> {
        match from {
            Notation::Sortes | Notation::Foundry => {}
            Notation::Roll20 => self.list.shared_sort_by_key(|modifier| modifier.rule.phase()),
            Notation::Mythic => {
                self.list.shared_sort_by_key(|modifier| (modifier.rule != Compound, modifier.rule == Count))
            }
            Notation::Obsidian => {
                self.list.shared_sort_by_key(|modifier| modifier.rule.phase().max(Phase::Clamp));
                self.suits_dice_roller().then_some(())?;
                // Dice Roller turns a drop into a keep before it knows of any extra dice.
                let explodes = self.list.iter().any(|modifier| modifier.rule == Explode);
                let is_drop = |modifier: &&mut Modifier| matches!(modifier.rule, DropHigh | DropLow);
                if let Some(drop) = self.list.iter_mut().find(is_drop).filter(|_| explodes) {
                    let Expression::Number(count) = count else { return None };
                    drop.rule = if drop.rule == DropLow { KeepHigh } else { KeepLow };
                    drop.tests[0].1 = (count - drop.tests[0].1).max(0);
                }
            }
        }
        Some(())
    }

    /// Dice Roller holds one modifier of each kind, and does not apply one keep or drop after another.
    fn suits_dice_roller(&self) -> bool {
        [Phase::Reroll, Phase::Explode, Phase::Select]
            .iter()
            .all(|phase| self.list.iter().filter(|modifier| modifier.rule.phase() == *phase).count() <= 1)
    }

    /// Whether Sortes needs a `then` to apply the modifier at this place after the one before it.
    fn needs_then(&self, at: usize) -> bool {
        let Some(before) = at.checked_sub(1).map(|before| self.list[before].rule) else { return false };
        let rule = self.list[at].rule;
        match (before.phase(), rule.phase()) {
            (_, Phase::Count) => false,
            (Phase::Reroll, Phase::Explode) => !self.rerolls_extra_dice,
            (first, second) if first == second => {
                rule.repeats()
                    || rule == RaiseTo
                    || self.list[..at].iter().any(|earlier| earlier.rule == rule)
            }
            (first, second) => first > second,
        }
    }

    /// `None` when the tool cannot roll the same.
    pub fn write(&self, to: Notation, sides: &Sides) -> Option<String> {
        let is_possible = match to {
            Notation::Sortes => true,
            Notation::Roll20 => (0..self.list.len()).all(|at| !self.needs_then(at)),
            _ if self.rerolls_extra_dice => false,
            Notation::Foundry => true,
            Notation::Mythic => self.list.iter().skip(1).all(|modifier| modifier.rule != Compound),
            Notation::Obsidian => {
                let drops = self.list.iter().any(|modifier| matches!(modifier.rule, DropHigh | DropLow));
                self.suits_dice_roller()
                    && self.list.is_sorted_by_key(|modifier| modifier.rule.phase().max(Phase::Clamp))
                    && !(drops && self.has(Phase::Explode))
            }
        };
        is_possible.then_some(())?;
        let mut text = String::new();
        let mut counting = String::new();
        for (at, modifier) in self.list.iter().enumerate() {
            if to == Notation::Sortes && self.needs_then(at) {
                text += " then ";
            }
            let is_counting = modifier.rule.phase() == Phase::Count;
            *if is_counting { &mut counting } else { &mut text } += &modifier.write(to)?;
            // A count that follows a bare `!` would be read as its target.
            let is_bare = modifier.rule.phase() == Phase::Explode && modifier.tests.is_empty();
            if is_bare
                && self.has(Phase::Count)
                && matches!(to, Notation::Sortes | Notation::Roll20)
                && !text.ends_with('}')
            {
                text += &write_test((AtLeast, sides.ends()?.1), modifier.rule, to)?;
            }
        }
        // Dice Roller gives a condition to whatever stands before it.
        Some(if to == Notation::Obsidian { counting + &text } else { text + &counting })
    }
}

/// Reads the longest of a tool's words that comes next.
fn next_word(rest: &mut Cursor<'_>, from: Notation) -> Option<Word> {
    let is_next = |(word, ..): &Word| {
        let mut ahead = Cursor(rest.0);
        // These two are a modifier only before a comparison.
        ahead.eat(word) && (!matches!(*word, "" | "-") || ahead.0.starts_with(['<', '>', '=']))
    };
    let word = words(from).filter(is_next).max_by_key(|(word, ..)| word.len())?;
    rest.eat(word.0);
    Some(word)
}

/// Reads a comparison and its number, if they come next.
fn next_comparison(rest: &mut Cursor<'_>, from: Notation) -> Option<(Comparison, i64)> {
    let mut ahead = Cursor(rest.0);
    let (_, comparison) = SIGNS.into_iter().find(|(sign, _)| ahead.eat(sign))?;
    let number = if from == Notation::Obsidian { ahead.number()? } else { ahead.signed()? };
    rest.0 = ahead.0;
    Some(match (from, comparison) {
        (Notation::Roll20, Above) => (AtLeast, number),
        (Notation::Roll20, Below) => (AtMost, number),
        _ => (comparison, number),
    })
}

impl Modifier {
    /// Reads what follows a word.
    fn read(
        (_, rule, mut limit): Word,
        rest: &mut Cursor<'_>,
        from: Notation,
        count: &Expression,
        sides: &Sides,
    ) -> Option<Self> {
        let is_negative = from == Notation::Sortes
            && rule.phase() != Phase::Explode
            && rule.phase() != Phase::Select
            && rule != Unique
            && rest.0.starts_with('-');
        let mut number = if is_negative { rest.signed() } else { rest.number() };
        let mut tests = Vec::new();
        if rule.repeats() && from == Notation::Obsidian {
            // The number is how many times, and any number of conditions may follow.
            let times = number.take().map(|times| times.max(1).saturating_add(i64::from(rule == Compound)));
            limit = times.or(limit).filter(|&times| times < 100);
            tests.extend(std::iter::from_fn(|| next_comparison(rest, from)));
        } else if rule.repeats()
            && from == Notation::Foundry
            && number.is_some()
            && rest.0.starts_with(['<', '>', '='])
        {
            // The number limits the whole pool, which for one die is a limit on that die.
            matches!(count, Expression::Number(1)).then_some(())?;
            limit = limit.or(number.take());
            number = None;
        }
        tests.extend(number.map(|number| (Equal, number)));
        if tests.is_empty() && (rule.repeats() || rule.phase() == Phase::Count) {
            tests.extend(next_comparison(rest, from));
        }
        if from == Notation::Sortes && rest.eat("{") {
            limit = Some(rest.number().filter(|_| rest.eat("}"))?);
        }
        if tests.is_empty() {
            match rule.phase() {
                Phase::Reroll => tests.push((Equal, sides.ends()?.0)),
                Phase::Select => tests.push((Equal, 1)),
                Phase::Clamp | Phase::Count if rule != Display => return None,
                _ => {}
            }
        }
        (rule == Reroll || tests.len() <= usize::from(rule != Unique)).then_some(Self { rule, tests, limit })
    }

    fn write(&self, to: Notation) -> Option<String> {
        let word_with =
            |limit| words(to).find(|word| (word.1, word.2) == (self.rule, limit)).map(|word| word.0);
        let (word, suffix) = match (word_with(self.limit), self.limit, to) {
            (Some(word), ..) => (word.to_owned(), String::new()),
            (None, Some(times), Notation::Sortes) => (word_with(None)?.to_owned(), format!("{{{times}}}")),
            (None, Some(times @ 2..), Notation::Obsidian) => {
                let times = times - i64::from(self.rule == Compound);
                (format!("{}{times}", word_with(None)?.trim_end_matches('i')), String::new())
            }
            _ => return None,
        };
        let tests: Vec<String> =
            self.tests.iter().map(|&test| write_test(test, self.rule, to)).collect::<Option<_>>()?;
        let tests = match to {
            _ if tests.len() < 2 => tests.concat(),
            Notation::Obsidian => tests.concat(),
            Notation::Sortes | Notation::Roll20 => tests.join(&word),
            // A reroll has one test there, which will do for the faces from 1 up.
            Notation::Foundry | Notation::Mythic => {
                let highest = self.tests.len() as i64;
                (1..=highest)
                    .all(|face| self.tests.contains(&(Equal, face)))
                    .then(|| format!("<={highest}"))?
            }
        };
        Some(format!("{word}{tests}{suffix}"))
    }
}

fn write_test(test: (Comparison, i64), rule: Rule, to: Notation) -> Option<String> {
    let (comparison, number) = match (to, test) {
        (Notation::Roll20, (Above, number)) => (Above, number.checked_add(1)?),
        (Notation::Roll20, (Below, number)) => (Below, number.checked_sub(1)?),
        (Notation::Roll20, (AtLeast, number)) => (Above, number),
        (Notation::Roll20, (AtMost, number)) => (Below, number),
        (Notation::Obsidian, (comparison, number))
            if number < 0 || rule == Subtract && comparison != Equal =>
        {
            return None;
        }
        _ => test,
    };
    let compares = rule.repeats() || rule.phase() == Phase::Count;
    let needs_equals = compares && (rule == Count || number < 0 || to == Notation::Obsidian);
    let sign = SIGNS.iter().find(|&&(_, known)| known == comparison && (known != Equal || needs_equals));
    Some(format!("{}{number}", sign.map_or("", |&(sign, _)| sign)))
}
