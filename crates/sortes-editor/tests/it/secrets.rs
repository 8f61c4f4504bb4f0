//! The marks of secrets, which no edit may lose unasked.

use serde_json::json;

use super::{Folder, entries};

const CELLAR: &str = "tables:
  cellar:
    columns: { truth: { secret: true } }
    entries:
      - { text: Barrels, truth: brandy, links: [{ to: door, secret: true }] }
      - { text: A tunnel, secret: true }
      - Coal {% secret %}on bones{% endsecret %}
lists:
  door:
    columns: { lock: { secret: true } }
    entries: [{ text: oak, lock: broken }, { text: hatch, secret: true }]
";

fn folder() -> Folder {
    Folder::in_memory(&[("cellar.yaml", CELLAR)])
}

#[test]
fn an_edit_keeps_the_marks() {
    let folder = folder();
    folder.edit("cellar", |cellar| entries(cellar)[1]["text"] = json!("A shaft")).unwrap();
    folder.edit("cellar", |cellar| entries(cellar)[0]["links"][0]["times"] = json!("2")).unwrap();
    folder.edit("door", |door| entries(door)[1]["text"] = json!("grate")).unwrap();
    let text = folder.read("cellar.yaml");
    assert_eq!(text.matches("secret: true").count(), 5, "{text}");
    assert!(
        text.contains("{ text: A shaft, secret: true }") && text.contains("{% secret %}on bones"),
        "{text}"
    );
}

#[test]
fn a_copy_keeps_the_marks() {
    for (name, marks) in [("cellar", 3), ("door", 2)] {
        let folder = folder();
        let mut edit = folder.open(name);
        edit["as_new"] = json!(true);
        edit["table"]["name"] = json!("copy");
        folder.save(edit).unwrap();
        assert_eq!(folder.read("copy.yaml").matches("secret: true").count(), marks);
    }
}

#[test]
fn marks_are_set_and_taken_off() {
    let folder = folder();
    let remark = |cellar: &mut serde_json::Value| {
        cellar["secret_columns"] = json!([]);
        entries(cellar)[0]["links"][0]["secret"] = json!(false);
        entries(cellar)[1]["secret"] = json!(false);
        entries(cellar)[2]["secret"] = json!(true);
    };
    folder.edit("cellar", remark).unwrap();
    let mut table = folder.open("cellar")["table"].take();
    assert_eq!(
        (&table["secret_columns"], &table["entries"][0]["links"][0]["secret"]),
        (&json!([]), &json!(false))
    );
    let marks: Vec<bool> = entries(&mut table).iter().map(|entry| entry["secret"] == true).collect();
    assert_eq!(marks, [false, false, true]);
}
