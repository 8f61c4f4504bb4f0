use std::collections::BTreeMap;

use super::*;

fn at_depth(text: &str, depth: u32) -> (BTreeMap<i64, Fraction>, Option<Interval>) {
    let parsed = crate::parse::parse(text, Limits::default()).unwrap();
    let tally =
        Walk { depth, ..Walk::new(&parsed, Limits::default(), FULL_WORK) }.tally(&parsed.root).unwrap();
    let chance = |ways: UBig| Fraction::reduced(ways.into(), tally.denominator.clone());
    (tally.counts.into_iter().map(|(total, ways)| (total.numerator, chance(ways))).collect(), tally.missing)
}

#[test]
fn a_deeper_search_changes_only_totals_that_were_said_to_be_missing() {
    let pools =
        ["3d3!", "2d3!1", "2d3!!", "2d3!p", "2d3!!p", "2dF!!<0", "2dF!<0", "(1d2!)d2!", "2d[-2,1,4]!>0"];
    for pool in pools {
        for modifiers in
            ["", "kh2", "kl1", "dl1", "dh1dl1", "max2", "min2kh1", "max5>=3", "kh2>=2f0", "min0=3"]
        {
            for (before, after) in
                [("", ""), ("5-", ""), ("min(4,", ")"), ("round(1d2*", "/3)"), ("abs(", "-6)")]
            {
                let text = format!("{before}{pool}{modifiers}{after}");
                let (shallow, missing) = at_depth(&text, 1);
                let (deep, _) = at_depth(&text, 4);
                for total in shallow.keys().chain(deep.keys()) {
                    if !missing.as_ref().is_some_and(|missing| missing.contains(*total)) {
                        assert_eq!(shallow.get(total), deep.get(total), "{text}: {total}");
                    }
                }
            }
        }
    }
}
