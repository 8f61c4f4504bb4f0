//! Small files that once made a reader panic, hang or fill memory.

use crate::reading::{outline, read};

#[test]
fn an_open_range_may_start_the_rolls_over() {
    assert!(read("t.txt", "1 Owl\n2 Fox\n3 Elk\n1+ Any\n").is_ok());
}

#[test]
fn digit_dice_too_long_for_a_total_stay_text() {
    let note = format!("| d1 | Result |\n|-|-|\n| 1 | `dice: d{}%` |\n", "6".repeat(200_000));
    assert_eq!(read("n.md", note).unwrap().diagnostics[0].code(), "roll-as-text");
}

#[test]
fn a_result_wraps_over_any_number_of_rows() {
    let csv = format!("roll,result\n1,Owl\n{}2,Fox\n,too\n", ",and\n".repeat(5_000));
    assert_eq!(outline(read("t.csv", csv)), format!("t: 1=Owl{}; 2=Fox too", " and".repeat(5_000)));
}

#[test]
fn a_heading_that_every_entry_repeats_is_cut() {
    let long = "x".repeat(5_000);
    let datasworn = format!(
        "type: oracle_rollable\ncolumn_labels: {{text2: {long}}}\nrows: [{{min: 1, max: 100, text: Owl, text2: red}}]"
    );
    for (name, text) in
        [("t.csv", format!("roll,result,{long}\n1,Owl,red\n2,Fox,grey\n")), ("t.yaml", datasworn)]
    {
        assert_eq!(
            read(name, text).unwrap().tables[0].entries[0].fields[0].0,
            format!("{}…", &long[..1_000])
        );
    }
}

#[test]
fn only_so_many_columns_of_rolls_share_results() {
    let csv = |columns| {
        let row = |roll: &str, result| format!("{}{result}\n", roll.repeat(columns));
        [row("d4,", "Result"), row("1-2,", "Owl"), row("3-4,", "Fox")].concat()
    };
    assert_eq!(read("t.csv", csv(100)).unwrap().tables.len(), 100);
    assert_eq!(outline(read("t.csv", csv(101))), "error limit at 0");
}

#[test]
fn the_colours_of_a_terminal_are_dropped() {
    let text = "\x1b[1md3 Sky\x1b[0m\n1 Fog\n\x1b[38;5;9m2 Hail\x1b[m\x1b[K\n3 Sun\n";
    assert_eq!(outline(read("t.txt", text)), "sky d3: 1=Fog; 2=Hail; 3=Sun");
    assert_eq!(outline(read("t.csv", "\x1b[1md2,Result\x1b[0m\n1,Fog\n2,Hail\n")), "t d2: 1=Fog; 2=Hail");
}

#[test]
fn delimiters_alone_are_no_table_and_an_endless_line_is_refused() {
    for name in ["t.csv", "t.txt"] {
        assert_eq!(outline(read(name, ",,,\n\n;;\n")), "error no-table at 0");
        assert_eq!(outline(read(name, ",".repeat(1 << 20) + "x")), "error limit at 0");
    }
}
