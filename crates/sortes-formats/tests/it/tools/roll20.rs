use super::{codes, read, roll, survives_cuts, texts};

const EXPORT: &str = "\
!import-table --Bar Talk --hide
!import-table-item --Bar Talk --<%%91%%><%%91%%>5d6>4<%%93%%><%%93%%> mugs<%%-%%>of [[2t[Drinks]]] --3x --https://example.org/a.png
!import-table --Drinks --show
!import-table-item --Drinks --pear cider[TABLEEXPORT:ESCAPE]dry --0 --
!import-table-item --Bar Talk --{{ x }}
something else
";

#[test]
fn reads_weights_escapes_dice_and_nested_tables() {
    let document = read("bar.txt", EXPORT);
    let talk = &document.tables[0];
    let first = "{{ roll('5d6>=4') }} mugs--of {{ follow('Drinks') }}, {{ follow('Drinks') }}";
    assert_eq!(texts(talk), [first, "{{ '{' }}{ x }}"]);
    assert_eq!(talk.entries.iter().map(|entry| entry.weight).collect::<Vec<_>>(), [Some(3), None]);
    assert_eq!(codes(&document.diagnostics), ["bad-weight", "skipped-line"]);
    assert_eq!(document.diagnostics[1].line(), Some(6));
    assert!(roll(&[("bar.txt", EXPORT)], "drinks").contains("pear cider --dry"));
    survives_cuts("bar.txt", EXPORT);
}

#[test]
fn an_inner_roll_stands_for_its_total() {
    let rolled = |text: &str| {
        let file = format!("!import-table-item --Hoard --{text} --1\n!import-table-item --Gems --Jet --1\n");
        assert!(read("a.txt", &file).diagnostics.is_empty(), "{text}");
        roll(&[("a.txt", &file)], "hoard")
    };
    assert!(rolled("Some [[[[3d1]]t[Gems]]]!").contains("Some Jet, Jet, Jet!"));
    assert!(rolled("[[ [[2d1[bags]]]d1 + 5 ]] coins").contains("7 coins"));
    assert!(rolled("[[5d1/2]] days").contains("2.5 days"));
}

#[test]
fn a_no_break_space_in_a_name_makes_no_second_table() {
    let document =
        read("a.txt", "!import-table --Bar\u{a0}Talk --show\n!import-table-item --Bar Talk --Hush --1\n");
    assert_eq!((document.tables.len(), document.diagnostics.len()), (1, 0));
}
