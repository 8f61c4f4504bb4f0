use super::Notation::{Foundry, Mythic, Obsidian, Roll20};
use super::*;

#[test]
fn reads_each_tools_dice() {
    for (notation, theirs, ours) in [
        (Foundry, "d20", "1d20"),
        (Foundry, "2d6 + 1d4[cold]", "2d6+1d4"),
        (Foundry, "d66", "1d66"),
        (Foundry, "1d6x", "1d6!"),
        (Foundry, "1d6xo", "1d6!o"),
        (Foundry, "1d6x2>4", "1d6!>4{2}"),
        (Foundry, "1d10x10", "1d10!10"),
        (Foundry, "2d6r<3", "2d6ro<3"),
        (Foundry, "2d6rr", "2d6r1"),
        (Foundry, "1d6rr1rr2", "1d6r1 then r2"),
        (Foundry, "1d6rr1x", "1d6r1 then !"),
        (Foundry, "4d6kh3x", "4d6kh3 then !"),
        (Foundry, "4d6xkh3", "4d6!kh3"),
        (Foundry, "5d6cs>=4df=1", "5d6>=4f1"),
        (Foundry, "5d6xcs>4", "5d6!>=6>4"),
        (Foundry, "4d6d1", "4d6dl1"),
        (Foundry, "{2d6, 1d12}kh + 1", "max(2d6,1d12)+1"),
        (Foundry, "floor(1d6/2)", "floor(1d6/2)"),
        (Foundry, "round(1d6/2)", "round(1d6/2)"),
        (Foundry, "round(-5/2)", "floor(-5/2+1/2)"),
        (Foundry, "ceil(1d6*1.5)", "ceil(1d6*(15/10))"),
        (Roll20, "5d6>4", "5d6>=4"),
        (Roll20, "2d6r<2", "2d6r<=2"),
        (Roll20, "4d6kh3r1r2!", "4d6r1r2!kh3"),
        (Roll20, "1d20cs>19", "1d20"),
        (Roll20, "(1d4/2)d6", "round((1d4/2))d6"),
        (Roll20, "4dF", "4dF"),
        (Mythic, "D66", "d66"),
        (Mythic, "d66", "1d66"),
        (Mythic, "4d6-L", "4d6dl1"),
        (Mythic, "2d6-1", "2d6-1"),
        (Mythic, "3d6C<2", "3d6min2"),
        (Mythic, "5d6#>=5", "5d6>=5"),
        (Mythic, "2d[1,3,-5]", "2d[1,3,-5]"),
        (Obsidian, "1d6!", "1d6!o"),
        (Obsidian, "1d6!3", "1d6!{3}"),
        (Obsidian, "1d6!i>=5", "1d6!>=5"),
        (Obsidian, "1d6r", "1d6ro1"),
        (Obsidian, "1d6r=1", "1d6ro1"),
        (Obsidian, "1d6r<3", "1d6ro<3"),
        (Obsidian, "1d6r2", "1d6r1{2}"),
        (Obsidian, "1d6ri=1=2", "1d6r1r2"),
        (Obsidian, "4d6dl1!", "4d6!okh3"),
        (Obsidian, "4d6dl1-1", "4d6dl1-1"),
        (Obsidian, "5d6>=5-=1", "5d6>=5f1"),
        (Obsidian, "1d6/2|ceil|nodice", "ceil(1d6/2)"),
        (Obsidian, "3d6u", "3d6u"),
        (Obsidian, "2^1d4", "1d[2,4,8,16]"),
        (Obsidian, "1d66%", "d66"),
        (Obsidian, "1d48%+1", "(1d4*10+1d8)+1"),
    ] {
        assert_eq!(read(theirs, notation).as_deref(), Some(ours), "{theirs}");
    }
}

#[test]
fn division_keeps_its_fraction() {
    let scaled = |text| read_scaled(text, Foundry).map(|scaled| (scaled.dice, scaled.scale));
    assert_eq!(scaled("(2d4+5)/2"), Some(("2d4+5".to_owned(), 2)));
    assert_eq!(scaled("1d6/2+1d4/3"), Some(("floor((1d6/2+1d4/3)*6)".to_owned(), 6)));
    assert_eq!((read("1d6/2", Foundry), scaled("12/1d4")), (None, None));
    let code = read_inline("12/1d4 - (1d6+1)/2", Roll20).map(|piece| piece.to_string());
    assert_eq!(code.as_deref(), Some("{{ 12 / roll('1d4') - roll('1d6+1') / 2 }}"));
}

#[test]
fn refuses_what_would_roll_otherwise() {
    for theirs in
        ["1d20+@prof", "2d6r2<3", "3d6even", "3d6cs>3kh", "{2d6+1d8}kh", "1d6 10", "", "é", "1d4[cold"]
    {
        assert_eq!(read(theirs, Foundry), None, "{theirs}");
    }
    for theirs in ["1d6ro=1", "2d6min2", "1d6!p", "5d6dh1dl1", "4d6kh3>4", "1d6|sideways"] {
        assert_eq!(read(theirs, Obsidian), None, "{theirs}");
    }
    for (notation, ours) in [
        (Foundry, "1d6!!"),
        (Foundry, "1d6r1!"),
        (Foundry, "1d6r1r3"),
        (Foundry, "round((1d6-4)/2)"),
        (Roll20, "2d6min2"),
        (Roll20, "1d6!o"),
        (Roll20, "1d6r1 then !"),
        (Mythic, "1d6/2"),
        (Obsidian, "1d6/2+1"),
        (Obsidian, "2d6min2"),
        (Obsidian, "1d6!p"),
        (Obsidian, "5d6dh1dl1"),
        (Obsidian, "4d6!dl1"),
    ] {
        assert_eq!(write(ours, notation), None, "{ours}");
    }
}

#[test]
fn writes_each_tools_dice() {
    for (notation, ours, theirs) in [
        (Foundry, "d%", "1d100"),
        (Foundry, "d66", "1d6*10+1d6"),
        (Foundry, "2 × d66", "2*(1d6*10+1d6)"),
        (Foundry, "4d6kh3!", "4d6xkh3"),
        (Foundry, "4d6kh3 then !o", "4d6kh3xo"),
        (Foundry, "2d6r1", "2d6rr1"),
        (Foundry, "2d6r1r2", "2d6rr<=2"),
        (Foundry, "5d6>=4f1", "5d6cs>=4df1"),
        (Foundry, "1d6/2*3", "floor(1d6/2)*3"),
        (Foundry, "max(1d6,1d4)", "{1d6,1d4}kh1"),
        (Roll20, "5d6>4", "5d6>5"),
        (Roll20, "2D6ro<3", "2d6ro<2"),
        (Roll20, "1d6r1r2!", "1d6r1r2!"),
        (Mythic, "d66", "D66"),
        (Mythic, "4d6dl", "4d6-L1"),
        (Obsidian, "2d20kh", "2d20kh1"),
        (Obsidian, "2d6r2", "2d6ri=2"),
        (Obsidian, "2d6ro1", "2d6r=1"),
        (Obsidian, "1d6!", "1d6!i"),
        (Obsidian, "1d6!{3}", "1d6!3"),
        (Obsidian, "5d10>=8!", "5d10>=8!i=10"),
        (Obsidian, "1d6/2", "1d6/2|floor"),
    ] {
        assert_eq!(write(ours, notation).as_deref(), Some(theirs), "{ours}");
    }
}

#[test]
fn what_is_written_reads_back_with_the_same_odds() {
    let modifiers = ["", "r1", "ro<3", "r1r2", "r2{2}", "!o", "!{2}", "!!{2}", "min2", "kh2", "dl1", "u"];
    let odds =
        |dice: &str| Some(dice.parse::<Dice>().ok()?.distribution().ok()?.outcomes().collect::<Vec<_>>());
    let mut compared = 0;
    for (first, second) in modifiers.iter().flat_map(|first| modifiers.map(|second| (first, second))) {
        for ours in [format!("3d3{first}{second}>=3"), format!("3d3{first} then {second}/2")] {
            for notation in [Foundry, Roll20, Mythic, Obsidian] {
                let Some(theirs) = write(&ours, notation) else { continue };
                let back = read(&theirs, notation).unwrap_or_else(|| panic!("{ours} as {theirs}"));
                assert_eq!(odds(&back), odds(&ours), "{ours} as {theirs} in {notation:?}");
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "{compared}");
}
