//! A save changes what was edited, and nothing else.

use serde_json::{Value, from_value, json};

use super::{Folder, codes, entries};

const ROAD: &str = "# The salt road
tables:
  road:
    title: 'On the road'   # as printed
    source: The Salt Road
    translations: { fr: { title: En route } }
    entries:
      # By day
      01-60: Quiet miles   # mostly
      61-90:
        text: Tracks
        mood: grim         # a field
        links:
          - { to: beasts, times: 1d4 }  # a pack

      # By night
      91-00: >-
        {{ roll('2d4') }}
        ghosts
    # Not a deck

  beasts: [Wolf, Boar]  # short
";

#[track_caller]
fn edited(file: &str, text: &str, change: impl FnOnce(&mut Value)) -> String {
    let folder = Folder::in_memory(&[(file, text)]);
    folder.edit("road", change).unwrap();
    folder.read(file)
}

#[test]
fn only_what_was_edited_changes() {
    let saved = edited("road.yaml", ROAD, |road| {
        road["rolls_twice"] = json!(true);
        road["entries"][0]["text"] = json!("Room #3: empty");
        road["entries"][1]["range"] = json!("61-80");
        road["entries"][1]["links"].as_array_mut().unwrap().push(json!({"to": "Characters"}));
        entries(road).insert(2, json!({"range": "81-90", "text": "[1d6] crows"}));
    });
    let expected = ROAD
        .replace("    entries:", "    rolls: 2\n    entries:")
        .replace("Quiet miles", "\"Room #3: empty\"")
        .replace("61-90", "61-80")
        .replace("a pack\n", "a pack\n          - Characters\n      81-90: \"{{ roll('1d6') }} crows\"\n");
    assert_eq!(saved, expected);
}

#[test]
fn comments_move_with_their_entry_and_a_heading_outlives_its_entry() {
    let text = "table: road\nentries:\n- a # first\n# heading\n- b # gone\n- c\n";
    let saved = edited("road.yaml", text, |road| {
        entries(road).remove(1);
        entries(road).swap(0, 1);
    });
    assert_eq!(saved, "table: road\nentries:\n# heading\n- c\n- a # first\n");
}

#[test]
fn ranges_become_weights_with_their_comments() {
    let text = "table: road\nentries:\n  1-3: a # one\n  4:\n    text: b # two\n    mood: grim\n";
    let saved = edited("road.yaml", text, |road| {
        entries(road).iter_mut().for_each(|entry| entry["range"] = json!(""));
        road["entries"][0]["weight"] = json!("3");
    });
    assert_eq!(
        saved,
        "table: road\nentries:\n  - { text: a, weight: 3 } # one\n  -\n    text: b # two\n    mood: grim\n"
    );
}

#[test]
fn a_bare_table_gets_keys() {
    let title = |road: &mut Value| road["title"] = json!("Road");
    assert_eq!(
        edited("road.yaml", "lists:\n  road: # trees\n  - a # one\n  - b\n  other: [c]\n", title),
        "lists:\n  road:\n    title: Road\n    entries: # trees\n    - a # one\n    - b\n  other: [c]\n"
    );
    assert_eq!(
        edited("road.yaml", "tables: {road: [a, b]}", title),
        "tables: {road: { title: Road, entries: [a, b] }}"
    );
}

#[test]
fn json_stays_json_with_its_comments_and_line_ends() {
    let text = "\u{feff}{\r\n  // Mine\r\n  \"table\": \"road\",\r\n  \"entries\": [\r\n    \"a\", // first\r\n    {\"text\": \"b\", \"price\": 3} // last\r\n  ]\r\n}\r\n";
    let saved = edited("road.json", text, |road| {
        road["title"] = json!("12");
        entries(road).push(json!({"text": "c \"d\""}));
    });
    let expected = text
        .replace("  \"entries", "  \"title\": \"12\",\r\n  \"entries")
        .replace("3} // last", "3}, // last\r\n    \"c \\\"d\\\"\"");
    assert_eq!(saved, expected);
}

/// Each edit works on each way of writing a table, as the save's own comparison proves, and costs no comment.
#[test]
fn every_spelling_takes_every_edit() {
    let spellings = [
        ROAD,
        "table: road #k\nentries: [a, b, c] #k",
        "tables:\n  road:\n    1: a #k\n    2: b\n    3: c #k\n",
        "tables:\n  road:\n    entries:\n    - 1-2: a #k\n    - 3: b\n    - 4: {text: c, mood: x} #k\n",
        "table: road\nentries: {\n  1: a, #k\n  2: b,\n  #k\n  3: c,\n}\n",
        "table: road\nentries:\n  - text: |\n      a\n      z\n    weight: 2 #k\n  - >\n    b\n\n  #k\n  - |-\n    c\n#k\n",
        "list: other\nentries: [x]\n--- #k\ntable: road\nentries:\n  - a\n  - b\n  - c #k\n---\nlist: last\nentries: [y]\n",
        "lists:\n  base: [&x {text: x, mood: y}, &z z]\ntables:\n  road:\n    entries:\n      - *x #k\n      - *z\n      - <<: *x\n        text: c #k\n",
        "lists:\n  base: &all [a, b, c]\ntables:\n  road:\n    entries: *all #k\n",
        "tables:\n  road:\n    title:\n    links: beasts #k\n    entries:\n      - {links: [beasts]}\n      - !!str 010\n      -   'é''é' #k\n",
        "table: road\nentries:\n  - \"a\n    z\" #k\n  - b\n    more\n  - links:\n    - x\n    text: c\n",
    ];
    let edits: [fn(&mut Value); 9] = [
        |road| road["title"] = json!("No: \"yes\", {maybe}"),
        |road| road["name"] = json!("lane"),
        |road| road["links"] = json!([{"to": "a, b"}, {"to": "beasts", "chance": 50}]),
        |road| entries(road).iter_mut().for_each(|entry| entry["text"] = json!("- null\nline #2")),
        |road| entries(road).iter_mut().for_each(|entry| entry["links"] = json!([{"to": "Threads"}])),
        |road| entries(road).iter_mut().for_each(|entry| entry["range"] = json!("1-6")),
        |road| entries(road).reverse(),
        |road| drop(entries(road).remove(1)),
        |road| {
            entries(road).extend([
                json!({"text": "d", "range": "200"}),
                json!({"text": "e", "again": 2, "range": "201"}),
            ])
        },
    ];
    for text in spellings {
        assert_eq!(edited("road.yaml", text, |_| {}), text);
        for (index, edit) in edits.iter().enumerate() {
            let folder = Folder::in_memory(&[("road.yaml", text)]);
            folder.edit("road", edit).unwrap_or_else(|error| panic!("edit {index} of\n{text}\n{error}"));
            let saved = folder.read("road.yaml");
            assert_eq!(saved.matches("#k").count(), text.matches("#k").count(), "edit {index}:\n{saved}");
        }
    }
}

#[test]
fn a_change_that_an_anchor_would_spread_is_refused() {
    let text = "tables:\n  road: &same [a, b]\n  lane: *same\n";
    let folder = Folder::in_memory(&[("road.yaml", text)]);
    assert_eq!(
        codes(folder.edit("road", |road| road["entries"][0]["text"] = json!("c"))),
        ["cannot-rewrite"]
    );
    assert_eq!(folder.read("road.yaml"), text);
}

#[test]
fn typed_text_stays_text_and_bracketed_dice_roll() {
    let folder = Folder::in_memory(&[]);
    let typed = "{{ x }} {% if {# <b> [3] [dog] {[2d1+1] cafe\u{301}";
    folder.save(json!({"table": {"title": "Characters", "entries": [{"text": typed}]}})).unwrap();
    assert!(folder.roll("characters-2").contains("{{ x }} {% if {# <b> [3] [dog] {3 café"));
    let entry = &folder.open("characters-2")["table"]["entries"][0];
    assert_eq!(
        (&entry["text"], &entry["is_template"]),
        (&json!(typed.replace("e\u{301}", "é")), &json!(false))
    );
}

#[test]
fn faults_are_found_at_their_entry_and_stop_a_save() {
    let folder = Folder::in_memory(&[("road.yaml", ROAD)]);
    let faults = [
        json!({"text": "{{ roll(", "is_template": true, "range": "1"}),
        json!({"range": "6-2"}),
        json!({"weight": "-1"}),
    ];
    for fault in faults {
        let mut edit = folder.open("road");
        edit["table"]["entries"][1] = fault;
        let review = folder.act(|editor| editor.review(&from_value(edit.clone()).unwrap())).unwrap();
        let error =
            review["findings"].as_array().unwrap().iter().find(|one| one["severity"] == "error").unwrap();
        assert_eq!(error["entry"], 1);
        assert_eq!(codes(folder.save(edit)), ["not-saved", error["code"].as_str().unwrap()]);
    }
    assert_eq!(folder.read("road.yaml"), ROAD);
}

#[test]
fn a_new_row_gets_an_average_share_of_the_die() {
    let rows =
        json!([{"range": "1-4"}, {"range": "5-6"}, {"text": "new"}, {"text": "off", "disabled": true}]);
    let edit: sortes_editor::TableEdit =
        from_value(json!({"table": {"dice": "d6", "entries": rows}})).unwrap();
    assert_eq!(edit.chances().chances, ["2/3", "1/3", "0", "0"]);
    assert_eq!(edit.fitted("d9").unwrap().ranges, ["1-4", "5-6", "7-9", ""]);
    assert_eq!(codes(edit.fitted("d2")), ["die-too-small"]);
}
