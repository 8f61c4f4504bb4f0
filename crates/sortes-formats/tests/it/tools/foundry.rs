use serde_json::json;
use sortes::{Input, Reader};
use sortes_formats::Formats;

use super::{codes, links, ranges, read, refusal, roll, survives_cuts, texts};

const PACK: &str = r#"{"$$indexCreated":{"fieldName":"name"}}
{"_id":"roadroadroadroad","name":"Road","formula":"1d2","results":[{"type":0,"text":"Old","range":[1,2]}]}
{"_id":"gonegonegonegone","name":"Gone","formula":"1d2","results":[{"type":0,"text":"Gone","range":[1,2]}]}
{"_id":"beastsbeasts0000","name":"Beasts","formula":"1","results":[{"type":0,"text":"Wolf","range":[1,1]}]}
{"_id":"gonegonegonegone","$$deleted":true}
{"_id":"roadroadroadroad","name":"Road","formula":"1d2","results":[{"type":2,"text":"Beasts","collection":"wild.lore","resultId":"beastsbeasts0000","range":[1,2]}]}
"#;

fn with_text(html: &str) -> String {
    json!({"name": "T", "formula": "1", "results": [{"type": "text", "text": html, "range": [1, 1]}]})
        .to_string()
}

#[test]
fn markup_becomes_clean_text_and_dice() {
    for (html, template) in [
        ("<p><b>Salt</b> &amp; tar</p><p>Rope</p>", "Salt & tar Rope"),
        ("a < b<script>if (a<b) x()</script>", "a < b"),
        ("[[2d4]] rats, [[1d4[cold]]] harm", "{{ roll('2d4') }} rats, {{ roll('1d4') }} harm"),
        ("[[1d6x]]{Sparks}", "Sparks: {{ roll('1d6!') }}"),
        ("[[/r 2d4 # rats]] rats, [[/gmroll 1d6]]{a secret}", "2d4 rats, a secret"),
        ("a [[/save dexterity dc=12]] save or &amp;Reference[prone]", "a DC 12 dexterity save or prone"),
        ("@UUID[Actor.abcdefgh12345678#x]{Ogre} and @Item[Old Key]", "Ogre and Old Key"),
        ("@Compendium[wild.gear.Rope], @Damage[2d6[fire]]", "Rope, 2d6[fire]"),
        ("{2d6*10 [sp], 1d4[gp]+1}", "{{ roll('2d6*10') }} sp, {{ roll('1d4+1') }} gp"),
        ("[[1d20 + @prof]]", "1d20 + @prof"),
        ("{{ x }} a@b.c [faded]", "{{ '{' }}{ x }} a@b.c [faded]"),
    ] {
        assert_eq!(texts(&read("t.json", &with_text(html)).tables[0]), [template], "{html}");
    }
}

#[test]
fn every_version_links_to_a_table() {
    for link in [
        json!({"type": 1, "text": "B", "collection": "RollTable", "resultId": "beastsbeasts0000"}),
        json!({"type": 2, "text": "B", "documentCollection": "a.b", "documentId": "beastsbeasts0000"}),
        json!({"type": "pack", "text": "B", "documentCollection": "a.item-tables", "documentId": "beastsbeasts0000"}),
        json!({"type": "document", "name": "B", "documentUuid": "RollTable.beastsbeasts0000"}),
        json!({"type": "document", "name": "B", "documentUuid": "Compendium.a.b.RollTable.beastsbeasts0000"}),
        json!({"type": "document", "name": "B", "documentUuid": "Compendium.a.b.beastsbeasts0000"}),
    ] {
        let table = json!({"_id": "walkwalkwalkwalk", "name": "Walk", "results": [link]}).to_string();
        assert!(roll(&[("walk.json", &table), ("pack.db", PACK)], "walk").contains("Wolf"), "{table}");
    }
}

#[test]
fn an_export_links_by_title_because_exports_have_no_id() {
    let link = json!({"type": 1, "text": "T", "collection": "RollTable", "resultId": "lostlostlostlost"});
    let table = json!({"name": "Walk", "results": [link]}).to_string();
    assert!(roll(&[("walk.json", &table), ("t.json", &with_text("Wolf"))], "walk").contains("Wolf"));
}

#[test]
fn links_to_other_documents_get_one_warning_with_a_place() {
    let item =
        |n| json!({"type": "document", "name": format!("Item {n}"), "documentUuid": format!("Item.{n}")});
    let table = json!({"name": "Loot", "results": (0..500).map(item).collect::<Vec<_>>()});
    let document = read("loot.json", &format!("{table:#}"));
    assert_eq!(
        (codes(&document.diagnostics), document.diagnostics[0].line()),
        (vec!["dropped-link"], Some(6))
    );
    assert!(document.diagnostics[0].message().ends_with("\"Item 2\" and 497 more"));
    assert!(links(&document.tables[0]).iter().all(Vec::is_empty));
}

#[test]
fn weights_count_only_without_a_formula() {
    let table = |formula| {
        let results = json!([{"text": "A", "weight": 3, "range": [1, 1]}, {"text": "B", "range": [2, 2]}]);
        read("t.json", &json!({"name": "T", "formula": formula, "results": results}).to_string())
            .tables
            .remove(0)
    };
    assert_eq!(ranges(&table("")), ["1-3", "4"]);
    assert_eq!(ranges(&table("d2")), ["1", "2"]);
    assert!(!table("d2").uses_weights());
}

#[test]
fn reads_a_yaml_source_with_a_deck_and_a_drawn_result() {
    let source = "name: Cards\nformula: 1d2\nreplacement: false\n_key: '!tables!x'\nresults:\n\
        - {type: text, name: Sun, description: <i>Warm</i>, range: [1, 1]}\n\
        - {type: text, name: '', description: Moon, range: [2, 2], drawn: true}\n";
    let document = read("cards.yml", source);
    let table = &document.tables[0];
    assert_eq!((texts(table), table.deck, table.entries[1].disabled), (vec!["Sun", "Moon"], true, false));
    assert_eq!(table.entries[0].description.as_deref(), Some("Warm"));
    assert!(document.diagnostics.is_empty());
}

#[test]
fn the_last_line_of_a_pack_wins() {
    let document = read("pack.db", PACK);
    assert_eq!(document.tables.iter().map(texts).collect::<Vec<_>>(), [["Beasts"], ["Wolf"]]);
    assert_eq!(codes(&read("pack.db", &PACK[5..]).diagnostics), ["broken-line"]);
    let cut = read("pack.db", &PACK[..PACK.len() - 20]);
    assert_eq!((texts(&cut.tables[0]), cut.diagnostics[0].line()), (vec!["Old"], Some(6)));
}

#[test]
fn twins_in_a_sequence_are_told_apart() {
    let document = read("all.json", &format!("[{0}, {0}]", with_text("A")));
    assert_eq!(document.tables.iter().map(|table| &*table.name).collect::<Vec<_>>(), ["t", "t-2"]);
}

#[test]
fn other_documents_in_a_folder_are_no_fault() {
    let folder = Input::new("f.yml", b"name: Loot\n_key: '!folders!x'\n").found_in_folder();
    assert!(Formats::new().read(&folder).unwrap().unwrap().is_empty());
}

#[test]
fn a_bad_row_costs_its_table_and_not_its_pack() {
    let document = read("pack.db", &PACK.replace(r#""Wolf","range":[1,1]"#, r#""Wolf","range":[2,1]"#));
    assert_eq!(document.tables.iter().map(texts).collect::<Vec<_>>(), [["Beasts"]]);
    let [warning] = &document.diagnostics[..] else { panic!("{:?}", document.diagnostics) };
    assert_eq!(warning.message(), "the table \"Beasts\" is left out: the range 2 to 1 runs backwards");
    assert_eq!(warning.line(), Some(4));
}

#[test]
fn totals_are_not_rounded() {
    let rows = [1, 2, 3].map(|total| json!({"text": "x", "range": [total, total]}));
    let table = json!({"name": "T", "formula": "1d6/2", "results": rows}).to_string();
    let chances = super::builder(&[("t.json", &table)]).build().unwrap().item("t").unwrap().entry_chances();
    assert_eq!(chances.unwrap().iter().map(ToString::to_string).collect::<Vec<_>>(), ["1/3"; 3]);
    assert!(
        roll(&[("t.json", &with_text("[[(2d1 + 5) / 2]] and [[6d1/2]] miles"))], "t")
            .contains("3.5 and 3 miles")
    );
}

#[test]
fn better_rolltables_draws_several_times_and_gives_coins() {
    let table = |settings: serde_json::Value| {
        let results = json!([{"text": "Nail", "range": [1, 1]}]);
        json!({"name": "Bag", "formula": "1", "results": results, "flags": {"better-rolltables": settings}})
            .to_string()
    };
    let rolled = |settings| roll(&[("t.json", &table(settings))], "bag");
    let loot =
        rolled(json!({"table-type": "loot", "loot-amount-key": "1d1+2", "table-currency-string": "7d1[gp]"}));
    assert_eq!((loot.matches("Nail").count(), loot.matches("7 gp").count()), (3, 1), "{loot}");
    assert!(rolled(json!({"table-type": "loot", "table-currency-string": "2*3d1[sp]"})).contains("6 sp"));
    assert_eq!(rolled(json!({"table-type": "none", "loot-amount-key": "5"})).matches("Nail").count(), 1);
    let unread = read("t.json", &table(json!({"table-type": "better", "loot-amount-key": "@level"})));
    assert_eq!(codes(&unread.diagnostics), ["unknown-dice"]);
}

#[test]
fn wrong_shapes_are_refused_with_their_place() {
    for (results, cause) in [
        ("{}", "is not a sequence"),
        ("[\"abc\"]", "is not an object"),
        ("[{\"text\": \"A\"}]", "has no range"),
        ("[{\"text\": \"A\", \"range\": [3, 1]}]", "runs backwards"),
    ] {
        let problem =
            refusal("t.json", &format!("{{\"name\": \"T\", \"formula\": \"d4\",\n\"results\": {results}}}"));
        assert!(problem.message().contains(cause) && problem.line() == Some(2), "{problem}");
    }
    assert!(refusal("packs/loot/000005.ldb", "\0!tables!abc").hint().unwrap().contains("whole folder"));
    survives_cuts("pack.db", PACK);
    survives_cuts("t.json", &with_text("<b>[[1d4]]</b>"));
}
