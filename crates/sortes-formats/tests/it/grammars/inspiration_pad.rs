//! Inspiration Pad and Randomness.

use sortes::{Catalog, Draw, ItemKind, OddsOptions};
use sortes_formats::Formats;

use super::{assert_cases, diagnostics, format_of, load, results};

/// Tables for the item under test to call.
const OTHERS: &str = "
Table: Beast
owl
Table: Two words
left
right
Table: 6-3 Old Races
giants
Table: Chest with Trap
needle
Table: Size
Type: Lookup
1-2: small
3-00: large
Table: Rank
Type: Dictonary
Default: commoner
knight: Sir
Lord High: Your Grace
Table: Greet
hail {$1} of {$2}
Table: Swap
[@Greet with {$2}, {$1}] and {$1}
Table: Loot_Fen
eels
Table: Loot_Hill
flint
";

fn item(text: &str) -> String {
    results(&[("a.ipt", &format!("Table: Main\n{text}\n{OTHERS}"))])
}

fn file(text: &str) -> String {
    results(&[("a.ipt", text)])
}

fn odds(text: &str) -> String {
    let catalog = load(&[("a.ipt", text)]).unwrap();
    let odds =
        catalog.odds(catalog.find_in_file("a.ipt").unwrap(), &Draw::new(), &OddsOptions::new()).unwrap();
    let mut all: Vec<_> =
        odds.outcomes().iter().map(|one| format!("{} {}", one.text(), one.chance())).collect();
    all.sort();
    all.join("|")
}

#[test]
fn calls_picks_and_decks() {
    let cases = [
        ("[@beast] [@ BEAST ]", "owl owl"),
        ("[@3 Beast]", "owlowlowl"),
        ("x[@0 Beast]", "x"),
        ("[@{1d2} Beast >> implode]", "owl|owl, owl"),
        ("[@1d2 Beast]", "owl|owlowl"),
        ("[@6-3 Old Races] [@2 6-3 Old Races]", "giants giantsgiants"),
        ("[@Chest with Trap]", "needle"),
        ("[!2 Two words >> implode -]", "left-right|right-left"),
        ("[!5 Two words >> sort >> implode]", "left, right"),
        ("[!Two words][!Two words]-[!Two words]", "leftright-|rightleft-"),
        ("[#2 Two words] [#2 Size] [#{40+60} Size] [#9 Two words].", "right small large ."),
        ("[#KNIGHT Rank] [#\"Lord High\" Rank] [#serf Rank] [@Rank]", "Sir Your Grace commoner commoner"),
        ("a [#Two words]\nb [#Two words]", "a left|b right"),
        ("[@Greet with Ann, [@Beast]]", "hail Ann of owl"),
        ("[@Swap with a, b]", "hail b of a and a"),
        ("{place=='fen'}[@Loot_{place}] [@2 Loot_{$place}]", "eels eelseels"),
        ("{size=='Two'}[#2 {size} words] [@{size} words >> length]", "right 4|right 5"),
        ("[@Loot_[|Fen|Sea]]", "((Loot_Sea))|eels"),
        ("[@x=Beast]-{x} [@y==Beast]-{$Y}", "owl-owl -owl"),
    ];
    assert_cases(&cases, item);
}

#[test]
fn choices_conditions_and_escapes() {
    let cases = [
        ("x[|a|b|]", "x|xa|xb"),
        ("[|[@Beast]|{n==1}no]{n}", "no1|owl"),
        ("[when]{1d2}=1[do]one[else]two[end]", "one|two"),
        ("[when]10>9[do]numbers[end] [when]b>a[do]texts[end]", "numbers texts"),
        ("[when not]{nothing}[do]empty[end] [when]0[do]no[else]zero[end]", "empty zero"),
        ("[when]{x}=[do][when]1<>2[do]both[else]a[end][else]b[end]", "both"),
        ("[[when] a = a [do]yes[end] >> upper]", "YES"),
        (r"a\nb\tc\_\z\[d\]\\", "a\nb c [d]\\"),
        (r"\a [@Beast], \a hour and \a unicorn", "an owl, an hour and a unicorn"),
        ("one &\n  two&\nthree", "one twothree"),
        ("see https://example.org // not this", "see https://example.org"),
        ("<b>Bold</b><br>[@Beast] &amp; <3", "Bold\nowl & <3"),
        ("[PHB] [[Brother Odo]] [open", "PHB [[Brother Odo]] [open"),
        (r"\{\{ 1 + 1 \}\} \{% x", "{{ 1 + 1 }} {% x"),
        ("Deck: swabbed", "Deck: swabbed"),
    ];
    assert_cases(&cases, item);
}

#[test]
fn expressions() {
    let cases = [
        ("{1d2+1} {!2*3+4} {7/2} {2^3} {-2+1}", "2 10 3.5 8 -1|3 10 3.5 8 -1"),
        ("{3d1>=3} {3d1>3}", "1 0"),
        ("{n=2} {{n}d1} {3d{n-1}} {$n*n}", "2 2 3 4"),
        ("{unset+1}{unset}", "1"),
        ("{floor(7/2)} {ceil(7/2)} {round(2.46,1)} {abs(0-3)} {sign(-4)} {sqrt(9)}", "3 4 2.5 3 -1 3"),
        ("{max(1,5,3)} {min(4,2)} {if(1>2,'a','b')} {count(Size)}", "5 2 b 2"),
        ("{length('owl')} {substr('barn owl',6,2)} {'a'+'b'} {length([@Beast])}", "3 ow ab 3"),
        ("{n==1}{n==n+1}{n}", "2"),
        ("{what is this?}", "{what is this?}"),
    ];
    assert_cases(&cases, item);
}

#[test]
fn filters() {
    let cases = [
        ("[old mcGee >> proper] [A >> lower] [a >> bold]", "Old McGee a a"),
        ("[abcd >> left 2] [abcd >> right] [abcd >> substr 2] [abcd >> substr 2 0]", "ab d b bcd"),
        ("[abcd >> at c] [abcd >> at x] [abcd >> reverse] [abcd >> replace /bc/-/]", "3 0 dcba a-d"),
        ("[3 >> plusminus] [@2 Beast >> proper >> implode \\_and\\_]", "+3 Owl and Owl"),
        ("[@2 Beast >> each Greet >> trim >> implode /]", "hail owl of/hail owl of"),
        ("[@2 Beast >> a >> implode \" or \"]", "an owl or an owl"),
        ("[ab >> eachchar Greet >> trim]", "hail a of hail b of"),
    ];
    assert_cases(&cases, item);
}

#[test]
fn commands() {
    let cases = [
        ("Set: n={1d2}\nTable: A\n{n}[@B]\nTable: B\n{n}", "11|22"),
        ("Define: n={1d2}\nTable: A\n{n}{n}", "11|12|21|22"),
        ("Define: n=a\nTable: A\n{n}[@B]{n}\nTable: B\nSet: n=b\n-", "a-b"),
        ("Table: A\n[!B][@C]\nTable: B\nb\nTable: C\nShuffle: B\n[!B]", "bb"),
        ("Set: level=2\nTable: A\nRoll: 1d2+{level}\nDefault: none\n3: three", "none|three"),
        ("Table: A\nRoll: 1d1\n1-2: first\n1: second", "first"),
        ("Header: Top\nFooter: End\nMaxReps: 5\ntable : A\nbody\nEndTable:", "Top\nbody\nEnd"),
        ("Formatting: text\nTable: A\n<b>[a >> bold]", "<b>A"),
        ("; a note\n# another\noak\nelm", "elm|oak"),
        ("Table: Cards\nType: Dictionary\nAce:\nFool: a new start", "Ace|Fool: a new start"),
        ("Table: A\n[!B] {facing}\nTable: B\nFlip: 50%\nsun", "sun reversed|sun upright"),
        ("Table: A\nRoll: 1d1\n1: [@B]\nTable: B\none\\ntwo", "one\ntwo"),
    ];
    assert_cases(&cases, file);
}

#[test]
fn odds_are_exact() {
    let cases = [
        ("Table: A\n3:oak\nelm\n0:ash", "elm 1/4|oak 3/4"),
        ("Table: A\n0.5:oak\nelm", "elm 2/3|oak 1/3"),
        ("Table: A\n1–3: oak\n4: elm", "elm 1/4|oak 3/4"),
        ("Table: A\nRoll: 2d6\n2-6: low\n7: seven\n8-12: high", "high 5/12|low 5/12|seven 1/6"),
        ("Table: A\nType: Lookup\nDefault: none\n1-95: oak\n98-00: elm", "elm 3/100|none 1/50|oak 19/20"),
        ("Table: A\n[!2 B]\nTable: B\n2:a\nb", "ab 2/3|ba 1/3"),
    ];
    assert_cases(&cases, odds);
}

#[test]
fn a_plain_table_becomes_a_list_or_a_roll_table() {
    let catalog = load(&[("a.ipt", &format!("Table: Main\n[@Size]\n{OTHERS}"))]).unwrap();
    let kind = |name: &str| catalog.item(name).unwrap().kind();
    assert_eq!(
        [kind("a.Main"), kind("a.Beast"), kind("a.Size")],
        [ItemKind::Generator, ItemKind::List, ItemKind::Table]
    );
}

#[test]
fn prompts_are_state() {
    let text = "Prompt: Kind of land {Fen|Hill} hill\nPrompt: town {} Ely\nTable: A\n{$prompt1} near {town}";
    let catalog = load(&[("a.ipt", text)]).unwrap();
    let roll = |draw: Draw| catalog.draw("a.A", &draw.seed("1")).map(|drawn| drawn.to_string());
    assert_eq!(roll(Draw::new()).unwrap(), "Hill near Ely");
    assert_eq!(roll(Draw::new().state("kind_of_land", "Fen").state("town", "Rye")).unwrap(), "Fen near Rye");
    assert!(roll(Draw::new().state("kind_of_land", "Sea")).is_err());
}

#[test]
fn a_persistent_deck_lasts_from_one_result_to_the_next() {
    let catalog = load(&[("a.rdm", "Table: A\n-[!B]\nTable: B\nDeck: persistent\nsun\nmoon")]).unwrap();
    let drawn = catalog.draw("a.A", &Draw::new().seed("1").count(3)).unwrap();
    let mut texts: Vec<&str> = drawn.results().iter().map(|outcome| outcome.text()).collect();
    texts.sort_unstable();
    assert_eq!(texts, ["-", "-moon", "-sun"]);
}

#[test]
fn used_files_share_one_set_of_names() {
    let files = [
        (
            "lib/Inn.ipt",
            "Use: \\\\Common\\nbos\\Names\\HUMAN.ipt\nTable: Inn\n[@Name] {coin}\nTable: Title\nhost",
        ),
        ("lib/Common/nbos/names/human.ipt", "Use: coins.ipt\nUse: Inn.ipt\nTable: Name\nAnn the [@Title]"),
        ("lib/other/human.ipt", "Table: Name\nthe wrong one"),
        ("lib/money/Coins.ipt", "Set: coin=groat\nTable: Purse\nleather"),
    ];
    assert_eq!(results(&files), "Ann the host groat");
}

#[test]
fn a_file_that_is_named_alone_finds_those_that_it_uses() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("Generators/Towns/inn.ipt", "Use: Names\\Human.ipt\nUse: beds.ipt\nTable: Inn\n[@Name], [@Bed]"),
        ("Generators/Towns/Beds.ipt", "Table: Bed\nstraw"),
        ("Generators/Common/names/human.ipt", "Table: Name\nAnn"),
    ] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    let builder =
        Catalog::builder().reader(Formats::new()).path(folder.path().join("Generators/Towns/inn.ipt"));
    assert_eq!(builder.build().unwrap().draw("inn.Inn", &Draw::new()).unwrap().to_string(), "Ann, straw");
}

#[test]
fn what_is_not_understood_is_told_at_its_line() {
    let cases = [
        ("stray\nTable: A\na", "skipped-line 1"),
        ("Use: nbos\\absent.ipt\nTable: A\n[@Gone]", "missing-import 1|unknown-symbol 3"),
        ("Table: A\na\nTable: a\nb", "duplicate-key 3"),
        ("Table: A\n1-3: a\nwrapped\n4: b", "row-left-out 3"),
        ("Table: A\nRoll: 1d6\n1-3: a", "gap 1"),
        ("Table: A\n[a >> shout] {1 +} [end]", "unknown-modifier 2|lost-code 2|lost-code 2"),
        ("Table: A\nType: Random\nSet: nothing\na", "skipped-line 2|skipped-line 3"),
        (
            "; note\nTitle: T\nMaxReps: 1\nTable: A\nType: Dictionary\nDefault: d\nk: a &\nb // c\nEndTable:",
            "",
        ),
    ];
    assert_cases(&cases, |text| diagnostics(&[("a.ipt", text)]).join("|"));
}

#[test]
fn the_language_is_recognised_under_another_extension() {
    assert_eq!(format_of("a.txt", "Table: A\n[@B]\n\nTable: B\nb").as_deref(), Some("inspiration-pad"));
    assert_eq!(format_of("a.txt", "Table: Beasts\n1 Wolf\n2 Bear").as_deref(), Some("text"));
}

#[test]
fn deep_and_endless_input_is_refused() {
    let deep = format!("Table: A\n{}a{}", "[|".repeat(50_000), "]".repeat(50_000));
    assert_eq!(load(&[("a.ipt", &deep)]).unwrap_err().problems()[0].code(), "limit");
    for endless in ["Table: A\n[@A]", "Define: x={x}\nTable: A\n{x}", "Table: A\n[@999999999 B]\nTable: B\nb"]
    {
        let error = load(&[("a.ipt", endless)]).unwrap().draw("a.A", &Draw::new()).unwrap_err();
        assert_eq!(error.problems()[0].code(), "limit", "{endless}");
    }
}

#[test]
#[ignore = "needs the corpus that SORTES_CORPUS names"]
fn every_table_of_a_real_library_rolls() {
    let corpus = std::path::PathBuf::from(std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set"));
    let catalog =
        Catalog::builder().reader(Formats::new()).path(corpus.join("inspiration-pad")).build().unwrap();
    assert_eq!(catalog.documents().count(), 23);
    for item in catalog.items().filter(|item| !item.name().contains("._")) {
        for seed in 0..50 {
            let drawn = catalog.draw(item.target(), &Draw::new().seed(seed.to_string()));
            let text = drawn.unwrap_or_else(|error| panic!("{}: {error}", item.name())).to_string();
            assert!(!["[@", "[when", "{$"].iter().any(|code| text.contains(code)), "{}: {text}", item.name());
        }
    }
}
