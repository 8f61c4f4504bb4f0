use std::collections::BTreeMap;

use serde_json::Value;
use sortes_dice::{Fraction, Seed};

use crate::{dice, fraction, odds};

/// Each expression with its mean and chances, as Icepool computed them.
fn references() -> Vec<(String, Fraction, BTreeMap<i64, Fraction>)> {
    let file: Value = serde_json::from_str(include_str!("dice-odds.json")).unwrap();
    let read = |value: &Value| fraction(value.as_str().unwrap());
    let cases = file["dice"].as_object().unwrap().iter().map(|(text, case)| {
        let chances = case["chances"].as_object().unwrap().iter();
        let chances = chances.map(|(total, chance)| (total.parse().unwrap(), read(chance)));
        (text.clone(), read(&case["mean"]), chances.collect())
    });
    cases.collect()
}

fn assert_fits(text: &str, chances: &BTreeMap<i64, Fraction>, mut roll: impl FnMut() -> i64) {
    const ROLLS: u32 = 20_000;
    let mut seen: BTreeMap<i64, f64> = chances.keys().map(|&total| (total, 0.0)).collect();
    for _ in 0..ROLLS {
        *seen.get_mut(&roll()).expect("a possible total") += 1.0;
    }
    let expected = chances.values().map(|chance| chance.to_f64() * f64::from(ROLLS));
    let chi_square: f64 = seen.values().zip(expected).map(|(seen, due)| (seen - due).powi(2) / due).sum();
    // The 99.99th percentile, by Wilson and Hilferty's approximation.
    let freedom = chances.len() as f64 - 1.0;
    let spread = 2.0 / (9.0 * freedom);
    assert!(chi_square < freedom * (1.0 - spread + 3.72 * spread.sqrt()).powi(3), "{text}: {chi_square}");
}

#[test]
fn the_reference_distributions_come_out_exactly() {
    assert_eq!(references().len(), 13);
    for (text, mean, chances) in references() {
        let odds = odds(&text);
        assert_eq!(odds.outcomes().collect::<Vec<_>>(), chances.into_iter().collect::<Vec<_>>(), "{text}");
        assert_eq!((odds.mean(), odds.rest(), odds.explosion_depth()), (Some(mean), Fraction::zero(), None));
    }
}

#[test]
fn seeded_rolls_fit_the_reference_distributions() {
    for (text, _, chances) in references() {
        let (dice, mut stream) = (dice(&text), Seed::new(&text).stream(0));
        assert_fits(&text, &chances, || dice.total(&mut stream).unwrap());
    }
}

#[test]
fn samples_fit_the_accepted_totals() {
    // The counts of the second do not fit 64 bits.
    for (text, low, high) in [("2d6", 2, 12), ("40d6", 125, 150)] {
        let (odds, mut stream) = (odds(text), Seed::new(text).stream(0));
        let accept = |total| (low..=high).contains(&total) && total % 3 != 0;
        let accepted = || odds.outcomes().filter(|&(total, _)| accept(total));
        let all: Fraction = accepted().map(|(_, chance)| chance).sum();
        let chances = accepted().map(|(total, chance)| (total, chance / &all)).collect();
        assert_fits(text, &chances, || odds.sample_where(accept, &mut stream).unwrap());
    }
}

#[test]
fn ranges_add_their_totals() {
    let odds = odds("2d6");
    let ranges = [(2, 5, "5/18"), (6, 8, "4/9"), (9, i64::MAX, "5/18"), (i64::MIN, 1, "0"), (8, 6, "0")];
    for (low, high, chance) in ranges {
        assert_eq!(odds.chance_between(low, high), fraction(chance));
    }
}

#[test]
fn exploding_dice_list_complete_chances() {
    let cases = [
        ("1d6!", 6, "0"),
        ("1d6!", 20, "1/1296"),
        ("2d6!", 8, "5/54"),
        ("1d6!p", 6, "1/36"),
        ("2d2!!pkh1", 1, "1/4"),
        ("10-1d6!", -3, "1/216"),
        ("1d6!/2", 3, "1/36"),
        ("2d6!!kh1", 7, "61/1296"),
        ("2d6!!kl1", 7, "11/1296"),
        ("max(1d6!, 1d6!)", 7, "61/1296"),
        ("2d10>=8!", 0, "49/100"),
        ("(1d2!)d2", 2, "1/4"),
    ];
    for (text, total, chance) in cases {
        let odds = odds(text);
        assert_eq!(odds.chance(total), fraction(chance), "{text}");
        assert!(odds.is_exact() && odds.explosion_depth().is_some(), "{text}");
        assert!(!odds.rest().is_zero() && odds.rest() <= Fraction::ratio(1, 1_000_000_000), "{text}");
    }
}

#[test]
fn explosions_that_cannot_change_the_total_leave_no_rest() {
    for (text, total, chance) in
        [("min(1d6!, 10)", 10, "1/12"), ("2d6!kh2", 12, "2/27"), ("2d6!!6>=8", 2, "25/1296")]
    {
        let odds = odds(text);
        assert_eq!((odds.chance(total), odds.rest()), (fraction(chance), Fraction::zero()), "{text}");
    }
}

#[test]
fn a_difference_of_exploding_dice_is_within_its_rest() {
    let odds = odds("1d6!-1d6!");
    let tie = Fraction::ratio(1, 7);
    assert!(!odds.is_exact() && odds.chance(0) < tie && tie <= odds.chance(0) + odds.rest());
}

#[test]
fn means_of_exploding_dice_are_exact() {
    let cases = [
        ("3d6!!+1", "68/5"),
        ("1d6!p", "4"),
        ("1d6r1!", "5"),
        ("1d6!>=5", "21/4"),
        ("5d10>=8!", "5/3"),
        ("(1d4)d6!", "21/2"),
        ("-1d6!*2d20kh1", "-11613/200"),
    ];
    for (text, mean) in cases {
        assert_eq!(odds(text).mean(), Some(fraction(mean)), "{text}");
    }
    assert_eq!(odds("4d6!dl1").mean(), None);
}

/// The pairs are too large to enumerate, and each side goes through a different method.
#[test]
fn large_distributions_agree_between_methods() {
    let pairs = [
        ("120d6", "60d6+60d6"),
        ("60d[1,2,2,5]", "25d[1,2,2,5]+35d[1,2,2,5]"),
        ("3d200ro1", "1d200ro1+1d200ro1+1d200ro1"),
        ("5d[0,1,1000000]", "2d[0,1,1000000]+3d[0,1,1000000]"),
        ("20d20kh10", "210-20d20kl10"),
        ("15d8dh4dl2", "81-15d8dh2dl4"),
        ("3d20kh1", "max(1d20,1d20,1d20)"),
    ];
    for (left, right) in pairs {
        assert!(odds(left).outcomes().eq(odds(right).outcomes()), "{left}");
        assert!(odds(left).rest().is_zero(), "{left}");
    }
    assert_eq!(odds("300d6").chance(301), Fraction::from(300) * Fraction::ratio(1, 6).pow(300));
}

#[test]
fn stages_apply_one_after_another() {
    for (text, total, chance) in [
        ("1d6!o", 12, "1/36"),
        ("1d6!o", 6, "0"),
        ("1d6!{3}", 24, "1/1296"),
        ("1d6r1{2}", 1, "1/216"),
        ("1d6r1 then r2", 1, "1/25"),
        ("1d6r1 then !", 7, "1/30"),
        ("3d6u", 6, "1/20"),
        ("2d2kh1 then !o", 1, "1/4"),
        ("20d6!o", 20, "1/3656158440062976"),
    ] {
        assert_eq!(odds(text).chance(total), fraction(chance), "{text}");
    }
    assert!(odds("1d6r1 then !").is_exact());
    assert!(dice("40d100!o then kh20").distribution().is_err_and(|error| error.is_limit()));
}

#[test]
fn seeded_rolls_of_stages_fit_their_odds() {
    for text in [
        "2d4!o",
        "2d4!!p{2} then kh1",
        "3d4u then dl1",
        "2d4r1 then r2{2} then min2",
        "3d4kh2 then !o>=3 then ro1",
        "4d4!o4>=3f1",
    ] {
        let (dice, mut stream) = (dice(text), Seed::new(text).stream(0));
        let (low, high) = dice.bounds();
        let chances: BTreeMap<i64, Fraction> = odds(text).outcomes().collect();
        assert!(chances.keys().all(|total| (low..=high).contains(&Some(*total))), "{text}");
        assert_fits(text, &chances, || dice.roll(&mut stream).unwrap().total());
    }
}
