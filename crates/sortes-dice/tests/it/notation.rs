use sortes_dice::Dice;

use crate::dice;

#[test]
fn spellings_become_the_canonical_form() {
    let cases = [
        ("D6", "1d6"),
        (" 2 d 6 + 1 ", "2d6+1"),
        ("\u{feff}2d6\u{a0}×\u{202f}10", "2d6*10"),
        ("1d6 − 1 – 2", "1d6-1-2"),
        ("２Ｄ６＋１", "2d6+1"),
        ("2d6x10", "2d6*10"),
        ("1d10X10", "1d10*10"),
        ("2d6 x 3", "2d6*3"),
        ("3x2d6", "3*2d6"),
        ("1d6x1d4", "1d6*1d4"),
        ("2d6 × 1,000", "2d6*1000"),
        ("2d6 × 10\u{202f}000", "2d6*10000"),
        ("1d1,000", "1d1000"),
        ("min(1,100)", "min(1,100)"),
        ("d%", "1d%"),
        ("d00", "1d%"),
        ("4df", "4dF"),
        ("2d[1, 3, −5]", "2d[1,3,-5]"),
        ("D66", "d66"),
        ("1d66", "1d66"),
        ("d(66)", "1d66"),
        ("(1+2)d(2*3)", "3d6"),
        ("(d4)d6", "(1d4)d6"),
        ("(max(0,d4-2))d6", "max(0,1d4-2)d6"),
        ("4d6kh", "4d6kh1"),
        ("4d6 K3", "4d6kh3"),
        ("5d6dhdl", "5d6dh1dl1"),
        ("4d6kh3min2!r=1", "4d6r1!min2kh3"),
        ("5d10 ≥ 8 f 1", "5d10>=8f1"),
        ("5d10>=8!", "5d10!10>=8"),
        ("5d10!>=8", "5d10!>=8"),
        ("1d6!=6-1", "1d6!-1"),
        ("4dF!=-1", "4dF!=-1"),
        ("4dFr-1", "4dFr-1"),
        ("+--1d6", "1d6"),
        ("((1d6))*(2+1d4)", "1d6*(2+1d4)"),
        ("CEIL (1d6 ÷ 2)", "ceil(1d6/2)"),
        ("2W6+1", "2d6+1"),
        ("k20-1T4", "1d20-1d4"),
        ("3К8k2", "3d8kh2"),
        ("W66", "d66"),
        ("4d6-L", "4d6dl1"),
        ("5d8 - H2 + 1", "5d8dh2+1"),
        ("4d6d1", "4d6dl1"),
        ("1d6[fire]+1d4[cold]", "1d6+1d4"),
        ("2d8kh1 [sneak attack] + 3 [Str]", "2d8kh1+3"),
        ("{1d8,1d6}kh1", "max(1d8,1d6)"),
        ("{2d6, 1d12+1, 7}kl*2", "min(2d6,1d12+1,7)*2"),
        ("{1d4, 1d6}", "1d4+1d6"),
        ("1d6!{1}", "1d6!o"),
        ("1d6r1{1}", "1d6ro1"),
        ("4d6kh3!>=5{3}", "4d6!>=5{3} then kh3"),
        ("1d6r1r2{2}", "1d6r1r2{2}"),
        ("3d6ro1THEN!o>=5", "3d6ro1 then !o>=5"),
        ("3D6U", "3d6u"),
    ];
    for (text, canonical) in cases {
        assert_eq!(dice(text).to_string(), canonical, "{text}");
        assert_eq!(dice(text), dice(canonical), "{text}");
    }
    assert_ne!(dice("d66"), dice("1d66"));
}

#[test]
fn words_are_not_dice() {
    let words =
        ["", " ", "shop", "d", "dragon", "dfoo", "dd6", "floor", "min", "x", "2d6 rats", "1d4 kobolds"];
    for text in words.into_iter().chain([
        "d6 Kind",
        "1d6 min",
        "d20 Result",
        "1d6 100",
        "2d6 d8",
        "1d6-loot",
        "10k",
        "1d6[2d4]",
        "1d6 days",
    ]) {
        assert!(Dice::parse(text).is_err_and(|error| !error.is_limit()), "{text}");
    }
}

#[test]
fn errors_name_the_place_the_cause_and_the_fix() {
    let cases = [
        ("2d6x3", "x3", "could mean multiply or explode", "`*3` to multiply, or `!3`"),
        ("2d6x", "x", "could mean multiply or explode", "`!`"),
        ("1+d0", "d0", "at least one side", "`d10`"),
        ("2 + 1d1! ", "1d1!", "never ends", "neither explodes"),
        ("1d4r<5", "1d4r<5", "never ends", "`ro`"),
        ("1d2r1!", "1d2r1!", "never ends", "neither explodes"),
        ("5d10!!>=25", "5d10!!>=25", "no face", "`5d10>=25!!`"),
        ("1d6r1!o", "1d6r1!o", "reroll or explode first", "`then`"),
        ("1d6 then !", "1d6", "between two modifiers", "each side"),
        ("1d6!{0}", "{0", "from 1 to 100", "braces"),
        ("7d6u", "7d6u", "different faces", "`3d6u`"),
        ("{1d4,1d6,1d8}kh2", "{1d4,1d6,1d8}kh2", "only one of several", "best or its worst"),
        ("1d4d6", "d", "expected an operator", "`4d6dl1`"),
        ("4d6r", "", "expected a number at the end", "`r1`"),
        ("4d6kh3kh2", "kh2", "already", "once"),
        ("4d6r1ro2", "ro2", "already", "do not mix"),
        ("4d6f1", "4d6f1", "only with successes", "`5d10>=8f1`"),
        ("1d6min5max2", "1d6min5max2", "`min` is above `max`", "`min2max5`"),
        ("1d20+5>=15", ">", "not `>`", "right after"),
        ("1d6×1.5", ".", "not `.`", "`*3/2`"),
        ("2*(1d6+1", "(", "never closed", "`)`"),
        ("1d6)", ")", "not `)`", "remove it"),
        ("1d6+", "", "expected a number or dice at the end", "`2d6+1`"),
        ("1d6 + épée", "épée", "not `épée`", "`2d6+1`"),
        ("1d6\u{1b}", "\u{1b}", "not `\\u{1b}`", "`kh`"),
        ("sqrt(4)", "sqrt", "no function named `sqrt`", "`floor`"),
        ("2d[]", "]", "expected a face", "`2d[1,3,5]`"),
        ("1d(1d6)", "(1d6)", "cannot be rolled", "only the count"),
        ("(1-2)d6", "(1-2)d6", "comes to -1", "`max(0"),
        ("1d6/0", "/0", "divides by zero", "divisor"),
        ("1/(2-2)", "/(2-2)", "divides by zero", "divisor"),
        ("9223372036854775807+1", "+1", "too large", "64 bits"),
        ("1d99999999999999999999", "99999999999999999999", "too large", "64 bits"),
    ];
    for (text, place, cause, fix) in cases {
        let error = Dice::parse(text).unwrap_err();
        assert_eq!(&text[error.span()], place, "{text}");
        assert!(error.message().contains(cause), "{text}: {error}");
        assert!(error.hint().unwrap().contains(fix), "{text}: {error:?}");
    }
}

#[test]
fn bounds_are_the_true_extremes() {
    let cases = [
        ("2d6*3-1d4", Some(2), Some(35)),
        ("d666", Some(111), Some(666)),
        ("3d6r<3", Some(9), Some(18)),
        ("(1d4)d6dl1", Some(0), Some(18)),
        ("5d10>=8f1", Some(-5), Some(5)),
        ("12/(1d3*2-5)", Some(-12), Some(12)),
        ("1d6!p", Some(1), None),
        ("2d6!o", Some(2), Some(24)),
        ("1d6!!{3}", Some(1), Some(24)),
        ("1d6!1", Some(2), None),
        ("4d6!kh3", Some(3), Some(18)),
        ("4d6!kl1", Some(1), Some(5)),
        ("4d6!dl1", Some(3), None),
        ("2d6!!max9", Some(2), Some(18)),
        ("10-1d6!", None, Some(9)),
        ("1d6!-1d6!", None, None),
        ("1000d1000000000", Some(1000), Some(1_000_000_000_000)),
    ];
    for (text, low, high) in cases {
        assert_eq!(dice(text).bounds(), (low, high), "{text}");
    }
}

#[test]
fn rows_of_equally_likely_totals_are_recognised() {
    let rows = [
        ("5", 5, 5),
        ("d%", 1, 100),
        ("7-1d6", 1, 6),
        ("dF", -1, 1),
        ("1d6r1", 2, 6),
        ("d[3,1,2,1,2,3]", 1, 3),
        ("ceil(1d6/2)", 1, 3),
        ("(1d10-1)*10+1d10", 1, 100),
        ("1d1000000000000+1", 2, 1_000_000_000_001),
    ];
    for (text, low, high) in rows {
        assert_eq!(dice(text).uniform_range(), Some((low, high)), "{text}");
    }
    for text in ["2d6", "d66", "1d6*2", "1d6/2", "1d6!", "1d6ro1", "1d6r3", "1d6+1d4", "1d6min2", "9999d6"] {
        assert_eq!(dice(text).uniform_range(), None, "{text}");
    }
}
