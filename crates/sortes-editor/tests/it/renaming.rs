//! A new name or title is followed in every file that can be changed.

use serde_json::json;

use super::{Folder, codes};

const NAMES: &str = "start: Names\ntables:\n  Names: { title: Folk, entries: [Mara] } # mine\n  twin: [{ text: x, links: [names] }]\n";
const USES: &str = r#"# Names stays in a comment
tables:
  road:
    links: [Names, Folk]
    entries:
      - { text: "Names pick('Names') {{ pick('Names') }}", links: [{ to: NAMES, times: 2 }] }
generators:
  npc:
    fields:
      a: >-
        {{ follow("Names") }} and
        {{ generate( 'Names' )|upper }}
      b: { value: "pick('Names')" }
      c: { generate: Names }
      d: '{{ pick(''Names'') }}'
"#;
const PACKED: &str = "tables:\n  Names: [Ulf]\n  inn: [{ text: \"{{ pick('Names') }}\", links: [Names] }]\n";

#[test]
fn a_renamed_target_keeps_its_links() {
    let foreign = "result,entryRollOn\nA stranger,Names\n";
    let files = [
        ("names.yaml", NAMES),
        ("uses.yaml", USES),
        ("pack/pack.yaml", "name: salt"),
        ("pack/inn.yaml", PACKED),
        ("met.csv", foreign),
    ];
    for folder in Folder::on_each_storage(&files) {
        let saved = folder.edit("Names", |names| names["name"] = json!("GivenNames")).unwrap();
        assert_eq!(
            (&saved["updated"], &saved["not_updated"]),
            (&json!([folder.file("uses.yaml")]), &json!([folder.file("met.csv")]))
        );
        assert_eq!(
            folder.read("names.yaml"),
            NAMES
                .replace("Names", "GivenNames")
                .replace("[names]", "[GivenNames]")
                .replace("Folk,", "Folk, id: Names,")
        );
        // The file that could not be rewritten reaches it by that id.
        assert!(folder.roll("met").contains("Mara") && saved["with_dead_links"] == json!([]));
        let expected = USES.replace("Names", "GivenNames").replace("NAMES", "GivenNames");
        assert_eq!(
            folder.read("uses.yaml"),
            expected
                .replace("# GivenNames", "# Names")
                .replace("GivenNames pick('GivenNames')", "Names pick('Names')")
        );
        assert_eq!((folder.read("pack/inn.yaml"), folder.read("met.csv")), (PACKED.into(), foreign.into()));
    }
}

#[test]
fn a_link_by_title_survives_a_new_title() {
    for folder in Folder::on_each_storage(&[("names.yaml", NAMES), ("uses.yaml", USES)]) {
        folder.edit("Names", |names| names["title"] = json!("People")).unwrap();
        assert_eq!(folder.read("uses.yaml"), USES.replace("Folk", "Names"));
    }
}

#[test]
fn in_a_pack_each_file_keeps_its_way_of_naming() {
    let outside = "table: far\nlinks: [salt.Names]\nentries: [x]\n";
    for folder in Folder::on_each_storage(&[
        ("pack/pack.yaml", "name: salt"),
        ("pack/inn.yaml", PACKED),
        ("far.yaml", outside),
    ]) {
        assert_eq!(
            folder.edit("salt.Names", |names| names["name"] = json!("folk")).unwrap()["name"],
            "salt.folk"
        );
        assert_eq!(
            (folder.read("pack/inn.yaml"), folder.read("far.yaml")),
            (PACKED.replace("Names", "folk"), outside.replace("Names", "folk"))
        );
    }
}

#[test]
fn a_name_that_is_taken_or_is_none_is_refused() {
    for folder in Folder::on_each_storage(&[("names.yaml", NAMES), ("uses.yaml", USES)]) {
        for (name, code) in
            [("ROAD", "name-taken"), ("Threads", "name-taken"), ("../up", "bad-name"), ("a b", "bad-name")]
        {
            assert_eq!(codes(folder.edit("Names", |names| names["name"] = json!(name))), [code]);
        }
        assert_eq!((folder.read("names.yaml"), folder.read("uses.yaml")), (NAMES.into(), USES.into()));
    }
}

#[test]
fn a_link_by_name_is_updated_even_if_the_title_would_still_fit() {
    let text =
        "tables:\n  sky: { title: Sky, entries: [Rain] }\n  road: { links: [sky, Sky], entries: [Dust] }\n";
    for folder in Folder::on_each_storage(&[("road.yaml", text)]) {
        folder.edit("sky", |sky| sky["name"] = json!("air")).unwrap();
        assert_eq!(folder.read("road.yaml"), text.replace("sky", "air"));
    }
}
