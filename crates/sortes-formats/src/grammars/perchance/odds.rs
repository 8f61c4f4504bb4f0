//! The odds after a `^`, and the whole weights that keep their proportions.

/// The weight of odds 1 where odds are rounded, or known only when drawn.
pub(super) const UNIT: u64 = 1_000_000;
/// Leaves room for the weights of a long list to be added.
const HEAVIEST: u128 = 1 << 40;

/// A numerator and a denominator.
pub(super) type Ratio = (u64, u64);

/// An item's text, and the odds that end it: a number, a fraction or a square block.
pub(super) fn split_odds(item: &str) -> (&str, Option<&str>) {
    let are_odds = |&(before, odds): &(&str, &str)| {
        let is_escaped = before.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        let is_block = odds.starts_with('[') && super::text::block_length(odds) == Some(odds.len());
        !is_escaped && (is_block || ratio(odds).is_some())
    };
    let split = item.rsplit_once('^').map(|(before, odds)| (before, odds.trim())).filter(are_odds);
    split.map_or((item, None), |(before, odds)| (before.trim_end(), Some(odds)))
}

/// Whether a text ends in what was meant as odds, such as `^-1` or `^1+1`.
pub(super) fn has_bad_odds(text: &str) -> bool {
    text.rsplit_once('^').is_some_and(|(before, odds)| {
        !before.ends_with('\\')
            && odds.contains(|c: char| c.is_ascii_digit())
            && odds.chars().all(|c| c.is_ascii_digit() || " +-*/.,%".contains(c))
    })
}

pub(super) fn ratio(odds: &str) -> Option<Ratio> {
    let (above, below) = odds.split_once('/').unwrap_or((odds, "1"));
    let above = decimal(above.trim())?;
    let below = decimal(below.trim())?;
    let (above, below) = (above.0 * below.1, above.1 * below.0);
    let common = gcd(above, below);
    (below > 0).then(|| Some((u64::try_from(above / common).ok()?, u64::try_from(below / common).ok()?)))?
}

fn decimal(text: &str) -> Option<(u128, u128)> {
    let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
    if !whole.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let fraction = &fraction[..fraction.len().min(12)];
    let digits: u64 = format!("{whole}{fraction}").parse().ok()?;
    Some((digits.into(), 10_u128.pow(fraction.len() as u32)))
}

/// Exact where the denominators allow it. As in Perchance, the first item wins if all odds are zero.
pub(super) fn whole_weights(odds: &[Ratio]) -> Vec<u64> {
    let with_denominator = |common: u128, &(_, below): &Ratio| {
        Some(common / gcd(common, below.into()) * u128::from(below)).filter(|&common| common <= HEAVIEST)
    };
    let most = odds.iter().map(|&(above, below)| above.div_ceil(below)).max().unwrap_or(0).max(1);
    let room = (HEAVIEST / u128::from(most)).max(1);
    let scale = odds.iter().try_fold(1, with_denominator).map_or(room, |common| common.min(room));
    let mut weights: Vec<u64> = odds.iter().map(|&odds| scaled(odds, scale)).collect();
    if let (true, Some(first)) = (weights.iter().all(|&weight| weight == 0), weights.first_mut()) {
        *first = 1;
    }
    weights
}

pub(super) fn scaled((above, below): Ratio, scale: u128) -> u64 {
    (u128::from(above) * scale).div_ceil(below.into()).min(HEAVIEST) as u64
}

fn gcd(mut first: u128, mut second: u128) -> u128 {
    while second > 0 {
        (first, second) = (second, first % second);
    }
    first
}
