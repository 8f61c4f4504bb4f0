//! Reads the modifiers of a pool, in any order, and refuses those that make no sense together.

use super::hints;
use super::scanner::Scanner;
use crate::error::Error;
use crate::pool::{Comparison, Explode, Faces, Pool, Selection, Test};
use crate::stage::Stage;
use crate::tree::Node;

/// Each one is tried on every die that is thrown.
const MAX_REROLL_TESTS: usize = 20;

/// The most stages of one pool, and the most that `{3}` can allow.
const MAX_STAGES: usize = 20;
const MAX_TIMES: i64 = 100;

const COMPARISONS: [(&str, Comparison); 7] = [
    ("<=", Comparison::AtMost),
    ("≤", Comparison::AtMost),
    (">=", Comparison::AtLeast),
    ("≥", Comparison::AtLeast),
    ("<", Comparison::Less),
    (">", Comparison::Greater),
    ("=", Comparison::Equal),
];

#[derive(Clone, Copy)]
enum Modifier {
    Reroll { once: bool },
    Explode { compounds: bool, penetrates: bool },
    Min,
    Max,
    Select { keeps: bool, highest: bool },
    Failure,
    Unique,
}

/// What the modifiers between two `then` say that only stages can do.
#[derive(Default, PartialEq)]
struct Staging {
    is_unique: bool,
    reroll_limit: Option<u64>,
    explode_limit: Option<u64>,
}

/// A word comes before any other that it starts with.
const MODIFIERS: [(&str, Modifier); 15] = [
    ("ro", Modifier::Reroll { once: true }),
    ("r", Modifier::Reroll { once: false }),
    ("!!p", Modifier::Explode { compounds: true, penetrates: true }),
    ("!!", Modifier::Explode { compounds: true, penetrates: false }),
    ("!p", Modifier::Explode { compounds: false, penetrates: true }),
    ("!", Modifier::Explode { compounds: false, penetrates: false }),
    ("min", Modifier::Min),
    ("max", Modifier::Max),
    ("kh", Modifier::Select { keeps: true, highest: true }),
    ("kl", Modifier::Select { keeps: true, highest: false }),
    ("k", Modifier::Select { keeps: true, highest: true }),
    ("dh", Modifier::Select { keeps: false, highest: true }),
    ("dl", Modifier::Select { keeps: false, highest: false }),
    ("f", Modifier::Failure),
    ("u", Modifier::Unique),
];

pub(super) fn read(scanner: &mut Scanner<'_>, pool: &mut Pool) -> Result<(), Error> {
    loop {
        let staging = read_until_then(scanner, pool)?;
        pool.span = scanner.span_from(pool.span.start);
        hints::refuse_ambiguous_x(*scanner, pool)?;
        check(pool, &staging)?;
        let goes_on = pool.success.is_none() && scanner.eat("then");
        if goes_on || staging != Staging::default() || !pool.stages.is_empty() {
            into_stages(pool, &staging)?;
        }
        if !goes_on {
            return Ok(());
        }
    }
}

/// Moves the modifiers that were just read to the end of the pool's stages.
fn into_stages(pool: &mut Pool, staging: &Staging) -> Result<(), Error> {
    let stages_before = pool.stages.len();
    if staging.is_unique {
        pool.stages.push(Stage::Unique);
    }
    if !pool.rerolls.is_empty() {
        if pool.explode.is_some() {
            let hint = "put `then` between them, as in `1d6r1 then !o`";
            return Err(Error::new(pool.span, "say whether these dice reroll or explode first", hint));
        }
        let limit = staging.reroll_limit.or(pool.rerolls_once.then_some(1));
        pool.stages.push(Stage::Reroll { tests: std::mem::take(&mut pool.rerolls), limit });
        pool.rerolls_once = false;
    }
    pool.stages
        .extend(pool.explode.take().map(|explode| Stage::Explode { explode, limit: staging.explode_limit }));
    pool.stages.extend(pool.min.take().map(Stage::Min));
    pool.stages.extend(pool.max.take().map(Stage::Max));
    pool.stages.extend(pool.selections.drain(..).map(Stage::Select));
    if pool.stages.len() == stages_before {
        let hint =
            "write a reroll, an explosion, `min`, `max`, a keep or a drop on each side: `4d6kh3 then !`";
        return Err(Error::new(pool.span, "`then` stands between two modifiers", hint));
    }
    if pool.stages.len() > MAX_STAGES {
        let message = format!("this passes the limit of {MAX_STAGES} modifiers with `then`");
        return Err(Error::limit(pool.span, message, "use fewer modifiers"));
    }
    Ok(())
}

/// Reads `-L`, `-H` or a `d` before a number, which other tools write for dropping dice.
fn other_drop(scanner: &mut Scanner<'_>, pool: &Pool) -> Result<Option<Selection>, Error> {
    let mut ahead = *scanner;
    let is_bare_d = ahead.touching() == Some('d');
    let words: &[(&str, bool)] = if is_bare_d {
        &[("d", false)]
    } else {
        &[("-l", false), ("-h", true), ("- l", false), ("- h", true)]
    };
    let Some(highest) = ahead.eat_any(words) else { return Ok(None) };
    let has_count = ahead.touching().is_some_and(|next| next.is_ascii_digit());
    let count = if has_count { ahead.digits()?.unwrap_or(1) } else { 1 };
    let is_drop = if is_bare_d {
        // `1d4d6` would drop every die, so it is more likely a slip for `(1d4)d6`.
        has_count && matches!(pool.count, Node::Number(dice) if count < dice)
    } else {
        has_count || !ahead.touching().is_some_and(char::is_alphabetic)
    };
    if !is_drop {
        return Ok(None);
    }
    *scanner = ahead;
    Ok(Some(Selection { keeps: false, highest, count: count.unsigned_abs() }))
}

fn read_until_then(scanner: &mut Scanner<'_>, pool: &mut Pool) -> Result<Staging, Error> {
    let mut staging = Staging::default();
    while scanner.peek().is_some_and(|next| !matches!(next, '+' | '*' | '/' | ')' | ',')) {
        let start = scanner.next_start();
        let is_repeated = if let Some(test) = comparison(scanner)? {
            pool.success.replace(test).is_some()
        } else if let Some(modifier) = modifier(scanner) {
            apply(modifier, scanner, pool, &mut staging)?
        } else if let Some(selection) = other_drop(scanner, pool)? {
            select(pool, selection)
        } else {
            break;
        };
        if is_repeated {
            let hint = "give each modifier once; `r` may be repeated, and so may `ro`, but they do not mix";
            return Err(Error::new(
                scanner.span_from(start),
                "these dice have such a modifier already",
                hint,
            ));
        }
        if pool.rerolls.len() > MAX_REROLL_TESTS {
            let message = format!("this passes the limit of {MAX_REROLL_TESTS} rerolls on one die");
            return Err(Error::limit(scanner.span_from(start), message, "use a comparison, as in `r<5`"));
        }
    }
    Ok(staging)
}

/// Reads a modifier's word, but not the start of another word, as in `2d6 rats` or `1d4 kobolds`.
fn modifier(scanner: &mut Scanner<'_>) -> Option<Modifier> {
    let mut ahead = *scanner;
    let modifier = ahead.eat_any(&MODIFIERS)?;
    let may_stand_alone =
        matches!(modifier, Modifier::Explode { .. } | Modifier::Select { .. } | Modifier::Unique);
    let is_word = match ahead.touching() {
        Some('r' | 'm' | 'k' | 'd' | 'f' | 'x') if may_stand_alone => false,
        Some(next) => next.is_alphabetic() && !matches!(modifier, Modifier::Explode { .. }),
        None => false,
    };
    (!is_word).then(|| *scanner = ahead).map(|()| modifier)
}

/// Reads what follows a modifier's word into the pool, and tells whether the pool had such a modifier.
fn apply(
    modifier: Modifier,
    scanner: &mut Scanner<'_>,
    pool: &mut Pool,
    staging: &mut Staging,
) -> Result<bool, Error> {
    Ok(match modifier {
        Modifier::Reroll { once } => {
            let mixes = !pool.rerolls.is_empty() && pool.rerolls_once != once;
            pool.rerolls.push(test(scanner, "say which faces are rerolled, as in `r1` or `r<3`")?);
            pool.rerolls_once = once;
            let had_limit = staging.reroll_limit.is_some();
            let limit = if once { None } else { times(scanner)? };
            pool.rerolls_once |= limit == Some(1);
            staging.reroll_limit = limit.filter(|&limit| limit > 1);
            mixes || had_limit
        }
        Modifier::Explode { compounds, penetrates } => {
            let is_once = scanner.touching() == Some('o') && scanner.eat("o");
            let test = match comparison(scanner)? {
                Some(test) => test,
                None => equal(scanner.digits()?.unwrap_or_else(|| pool.faces.highest())),
            };
            staging.explode_limit = if is_once { Some(1) } else { times(scanner)? };
            pool.explode.replace(Explode { test, compounds, penetrates }).is_some()
        }
        Modifier::Min => {
            pool.min.replace(number(scanner, "give the least a die counts for: `min2`")?).is_some()
        }
        Modifier::Max => {
            pool.max.replace(number(scanner, "give the most a die counts for: `max5`")?).is_some()
        }
        Modifier::Select { keeps, highest } => {
            let count = scanner.digits()?.map_or(1, i64::unsigned_abs);
            select(pool, Selection { keeps, highest, count })
        }
        Modifier::Unique => std::mem::replace(&mut staging.is_unique, true),
        Modifier::Failure => {
            pool.failure.replace(test(scanner, "say which faces fail, as in `5d10>=8f1`")?).is_some()
        }
    })
}

/// Adds a keep or a drop, and tells whether the pool had one of its kind.
fn select(pool: &mut Pool, selection: Selection) -> bool {
    let kind = |selection: &Selection| (selection.keeps, selection.highest);
    let is_repeated = pool.selections.iter().any(|other| kind(other) == kind(&selection));
    pool.selections.push(selection);
    is_repeated
}

/// Reads the `{3}` that limits a reroll or an explosion, if it comes next.
fn times(scanner: &mut Scanner<'_>) -> Result<Option<u64>, Error> {
    let start = scanner.next_start();
    if !scanner.eat("{") {
        return Ok(None);
    }
    match scanner.digits()? {
        Some(times @ 1..=MAX_TIMES) if scanner.eat("}") => Ok(Some(times.unsigned_abs())),
        _ => {
            let message = format!("the most times must be a number from 1 to {MAX_TIMES}");
            Err(Error::new(scanner.span_from(start), message, "write it between braces, as in `1d6!{3}`"))
        }
    }
}

fn equal(target: i64) -> Test {
    Test { comparison: Comparison::Equal, target }
}

fn number(scanner: &mut Scanner<'_>, hint: &str) -> Result<i64, Error> {
    scanner.signed()?.ok_or_else(|| scanner.expected("a number", hint))
}

fn comparison(scanner: &mut Scanner<'_>) -> Result<Option<Test>, Error> {
    let Some(comparison) = scanner.eat_any(&COMPARISONS) else { return Ok(None) };
    let target = number(scanner, "compare with `<`, `<=`, `=`, `>=` or `>` and a number, as in `5d10>=8`")?;
    Ok(Some(Test { comparison, target }))
}

/// Reads a comparison, or a bare number that stands for equality.
fn test(scanner: &mut Scanner<'_>, hint: &str) -> Result<Test, Error> {
    comparison(scanner)?.map_or_else(|| number(scanner, hint).map(equal), Ok)
}

fn check(pool: &Pool, staging: &Staging) -> Result<(), Error> {
    let span = pool.span;
    if staging.is_unique {
        let has_enough_faces = matches!(
            (&pool.count, &pool.faces),
            (Node::Number(count), Faces::Row { sides, .. }) if count.unsigned_abs() <= *sides
        );
        if !has_enough_faces || !pool.stages.is_empty() {
            let hint = "put `u` first, on a fixed number of dice with at least as many sides: `3d6u`";
            return Err(Error::new(span, "these dice cannot all show different faces", hint));
        }
    }
    if pool.failure.is_some() && pool.success.is_none() {
        let hint = "say which faces succeed too, as in `5d10>=8f1`";
        return Err(Error::new(span, "failures are counted only with successes", hint));
    }
    if pool.min.zip(pool.max).is_some_and(|(min, max)| min > max) {
        return Err(Error::new(
            span,
            "`min` is above `max`",
            "`min` is the least a die counts for: `min2max5`",
        ));
    }
    if pool.rerolls.is_empty() && pool.explode.is_none() {
        return Ok(());
    }
    let runs = pool.runs();
    if runs.is_empty() && staging.reroll_limit.is_none() {
        let hint = "leave a face that is not rerolled, or reroll once with `ro`";
        return Err(Error::new(span, "this roll never ends: every face is rerolled", hint));
    }
    if pool.explode.is_some() && !runs.iter().any(|run| run.explodes) {
        let hint =
            "a comparison after `!` names the faces that explode; to count, put it first: `5d10>=25!!`";
        return Err(Error::new(span, "no face of these dice can explode", hint));
    }
    if pool.explode.is_some() && staging.explode_limit.is_none() && runs.iter().all(|run| run.explodes) {
        let hint = "leave a face that neither explodes nor is rerolled, as in `1d6!`";
        return Err(Error::new(span, "this roll never ends: every face explodes", hint));
    }
    Ok(())
}
