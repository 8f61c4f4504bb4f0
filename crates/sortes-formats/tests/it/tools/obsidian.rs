//! The rolls of Obsidian's plugins, read and written.

use std::collections::BTreeSet;

use sortes::Draw;
use sortes_formats::Format;

use super::{builder, codes, convert, read, read_back, texts};

/// A note whose table `pick` has this one result.
fn asking(cell: &str) -> String {
    format!("## Pick\n\n| dice: 1d1 | Result |\n|---|---|\n| 1 | {cell} |\n^pick\n\n")
}

/// All that `pick` gives.
fn results(files: &[(&str, &str)]) -> BTreeSet<String> {
    let catalog = builder(files).build().unwrap();
    let pick = catalog.items().find(|item| item.title() == Some("Pick")).unwrap();
    let drawn = catalog.draw(pick.name(), &Draw::new().seed("1").count(200)).unwrap();
    drawn.results().iter().map(|result| result.text().rsplit(": ").next().unwrap().to_owned()).collect()
}

const CREW: &str =
    "| Mate | Cook | Boy |\n|---|---|---|\n| Ash | Bo | Cy |\n| Di | | Ed |\n| | | Flo |\n\n^Crew\n";
const CATCH: &str =
    "| `dice: 1d6` | Fish | Price |\n|---|---|---|\n| 1-2 | Dab | 1 |\n| 3-6 | Cod | 4 |\n^catch\n";

#[test]
fn a_column_any_cell_or_other_dice_are_rolled_from_this_note_or_another() {
    for (cell, expected) in [
        (r"`dice: [[ship^crew]]\|Mate`", "Ash Di"),
        (r"`dice: [[sea/ship#^crew]]\|Cook\|nodice`", "Bo"),
        (r"`dice: [x](ship.md#^crew)\|xy`", "Bo Cy Ed Flo"),
        (r"dice: [[ship^crew]]\|Boy", "Cy Ed Flo"),
        (r"`rdm:[[ship^crew\|Cook]]`", "Bo"),
        (r"`rdm:{1d1+1}[[ship^crew.Cook]]\|sep:&`", "Bo&Bo"),
        (r"`dice: [[ship^catch]]\|lookup=1d2+2`", "Cod"),
        (r"`dice: 2[[ship^catch]]\|lookup=1d2`", "Dab, Dab"),
        (r"`dice: [[ship^catch]]\|Price`", "1 4"),
    ] {
        let tables = format!("## Crew\n\n{CREW}\n## Catch\n\n{CATCH}");
        let joined = |files: &[(&str, &str)]| Vec::from_iter(results(files)).join(" ");
        assert_eq!(joined(&[("sea/ship.md", &(asking(cell) + &tables))]), expected, "{cell}");
        assert_eq!(joined(&[("port.md", &asking(cell)), ("sea/ship.md", &tables)]), expected, "{cell}");
    }
}

#[test]
fn a_note_keeps_its_name_and_its_links_when_another_rolls_its_column() {
    let port = asking(r"`dice: [[catch^catch]]\|Price`")
        .replace("^pick", "^pick\n\n## Any\n\n| d1 | Result |\n|-|-|\n| 1 | [[catch]] |");
    let catalog = builder(&[("port.md", &port), ("catch.md", CATCH)]).build().unwrap();
    let chances = |name: &str| catalog.item(name).unwrap().entry_chances().unwrap();
    assert_eq!(chances("catch"), chances("catch-price"));
    let any = catalog.draw("any", &Draw::new().seed("1")).unwrap().to_string();
    assert!(any.contains("Dab") || any.contains("Cod"), "{any}");
}

#[test]
fn randomness_needs_no_backticks() {
    let note = asking(r"{3d1}{1d1} [@2 Sprat], \{1d6} {hats} [@Eel]")
        + "- Sprat\n\n^sprat\n\n## Eel\n\n| d1 | Result |\n|-|-|\n| 1 | Elver |\n";
    assert_eq!(Vec::from_iter(results(&[("n.md", &note)])), ["31 Sprat, Sprat, {1d6} {hats} Elver"]);
}

#[test]
fn iron_vault_rolls_another_oracle_or_shows_its_label() {
    let note = asking("Clan of the [*Bird*](oracle_rollable:mine/words/bird)");
    let bird = "---\ntype: oracle_rollable\n---\n\n| dice: 1d1 | Result |\n|---|---|\n| 1 | Tern |\n";
    assert_eq!(
        Vec::from_iter(results(&[("mine/n.md", &note), ("mine/words/bird.md", bird)])),
        ["Clan of the Tern"]
    );
    assert_eq!(Vec::from_iter(results(&[("n.md", &note)])), ["Clan of the Bird"]);
}

#[test]
fn dice_mean_what_they_do_in_dice_roller() {
    for (header, first_row) in
        [("dice: 1d6r", "1/36"), ("`dice: 1d6r2`", "1/216"), (r"`dice: 1d12/2\|ceil`", "1/6")]
    {
        let note = format!("| {header} | Result |\n|---|---|\n| 1 | Low |\n| 2-6 | High |\n");
        let chances =
            builder(&[("n.md", &note)]).build().unwrap().item("n").unwrap().entry_chances().unwrap();
        assert_eq!(chances[0].to_string(), first_row, "{header}");
    }
    let rolled = results(&[("n.md", &asking("`dice: 1d2!` `dice: 1d1/3`"))]);
    assert_eq!(Vec::from_iter(rolled), ["1 0.33", "3 0.33", "4 0.33"]);
    for doubtful in ["`dice: 5d6dh1dl1`", "`dice: 1d[3,5]`"] {
        assert_eq!(codes(&read("n.md", &asking(doubtful)).diagnostics), ["unknown-dice"], "{doubtful}");
    }
    let halves = read("n.md", "| dice: 1d6/2 | Result |\n|---|---|\n| 0-1 | Low |\n| 2-3 | High |\n");
    assert_eq!(codes(&halves.diagnostics), ["unknown-dice"]);
}

#[test]
fn a_written_table_has_two_columns_and_plain_dice_and_reads_back_whole() {
    let yaml = "tables:
      road:
        dice: d66
        entries:
          11-16: {text: '{2d6} [@x]', description: \"Old\\nand deep\", depth: 3 m, links: [beasts, Elsewhere]}
          21-66: \"dice: {{ roll('1d6/2') }}\"
      beasts: {entries: [Wolf]}";
    let converted = convert(yaml, Format::Markdown);
    let rows: Vec<&str> = converted.files()[0].text().lines().filter(|line| line.starts_with('|')).collect();
    assert_eq!(rows[0], "| `dice: 1d36` | Result |");
    assert!(rows.iter().all(|row| row.replace("\\|", "").matches('|').count() == 3), "{rows:?}");
    assert!(rows[2].contains("`dice: [[tables^beasts]]`"), "{}", rows[2]);
    let (before, after) = (read("tables.yaml", yaml), read_back(&converted).remove(0));
    assert_eq!(texts(&after.tables[0]), ["{2d6} [@x]", "dice: {{ roll('floor(1d6/2)') }}"]);
    let (before, after) = (&before.tables[0].entries[0], &after.tables[0].entries[0]);
    assert_eq!((&after.description, &after.fields), (&before.description, &before.fields));
    assert_eq!(after.links.iter().map(|link| &*link.to).collect::<Vec<_>>(), ["tables^beasts", "Elsewhere"]);
}
