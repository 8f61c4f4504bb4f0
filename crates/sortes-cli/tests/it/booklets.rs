//! Booklets: `--format html`, for a draw and for a journal.

use roxmltree::{Document, Node};

use crate::support::{Desk, ROAD};

/// A booklet's body as XML, which fails to parse if a tag is left open or a text is not escaped.
fn body(booklet: &str) -> String {
    let (_, body) = booklet.split_once("<body>").unwrap();
    body.strip_suffix("</body>\n</html>\n").unwrap().replace("<br>", "\n").replace("<hr>", "")
}

fn text_of(node: Node<'_, '_>) -> String {
    node.descendants().filter(Node::is_text).filter_map(|node| node.text()).collect()
}

/// The text of each element that has this tag.
fn texts(booklet: &str, tag: &str) -> Vec<String> {
    let body = body(booklet);
    Document::parse(&body).unwrap().descendants().filter(|node| node.has_tag_name(tag)).map(text_of).collect()
}

/// For each link of a drawing, the text of what it leads to.
fn cell_entries(booklet: &str) -> Vec<String> {
    let body = body(booklet);
    let page = Document::parse(&body).unwrap();
    let entry = |link: Node<'_, '_>| {
        let id = link.attribute("href").unwrap().strip_prefix('#');
        let found: Vec<_> = page.descendants().filter(|node| node.attribute("id") == id).collect();
        assert_eq!(found.len(), 1, "{id:?}");
        text_of(found[0]).trim().to_owned()
    };
    let is_cell = |node: &Node<'_, '_>| node.has_tag_name("a") && node.parent().unwrap().has_tag_name("svg");
    page.descendants().filter(is_cell).map(entry).collect()
}

#[test]
fn a_draw_has_a_title_numbers_and_credits_and_is_the_same_in_a_journal() {
    let desk = Desk::with(&[ROAD]);
    desk.text("journal new j");
    let targets = ["2d6", "keys", "road", "travel", "guard", "vale", "cave", "road guard npc", "monster"];
    for (id, target) in (1..).zip(targets) {
        let roll = format!("roll {target} -n 3 --seed 7 --format html");
        let booklet = desk.text(&roll);
        assert!(texts(&booklet, "b").contains(&"3".to_owned()), "{booklet}");
        assert_eq!(desk.text(&format!("{roll} -j j")), booklet);
        assert_eq!(desk.text(&format!("journal export --entry {id} --format html -j j")), booklet);
    }
    let road = desk.text("roll road --format html --lang fr");
    assert_eq!(
        [texts(&road, "h1"), texts(&road, "h2"), texts(&road, "li")],
        [["On the road"], ["Crédits"], ["The Salt Road"]]
    );
    assert_eq!(texts(&desk.text("roll keys --skip 30 -n 2 --format html"), "b"), ["31", "32"]);
}

#[test]
fn each_cell_leads_to_its_entry_which_names_its_fields() {
    let desk = Desk::with(&[ROAD]);
    let roll = "roll keys beasts --map 3x2 -n 2 --seed 7";
    let mut expected = Vec::new();
    for map in desk.json(roll)["results"].as_array().unwrap() {
        for (cell, mark) in
            map["cells"].as_array().unwrap().iter().zip(["0101", "0201", "0301", "0102", "0202", "0302"])
        {
            let [key, beast] = ["keys", "beasts"].map(|name| cell["value"][name].as_str().unwrap());
            expected.push(format!("{mark} {key}Beasts {beast}"));
        }
    }
    assert_eq!(cell_entries(&desk.text(&format!("{roll} --format html"))), expected);

    let plain = desk.json("roll vale --seed 7")["results"][0]["cells"].clone();
    let labels: Vec<&str> =
        plain.as_array().unwrap().iter().map(|cell| cell["value"].as_str().unwrap()).collect();
    assert_eq!(cell_entries(&desk.text("roll vale --seed 7 --format html")), labels);

    let rooms = cell_entries(&desk.text("roll dungeon --seed 7 --format html --lang fr"));
    assert!(rooms.len() >= 9 && rooms[0].starts_with("1 Entrée"), "{rooms:?}");
    assert!(
        (1..)
            .zip(&rooms)
            .all(|(number, room)| room.starts_with(&format!("{number} ")) && room.contains("Mène à"))
    );
    assert_eq!(cell_entries(&desk.text("roll region --format html")).len(), 54);
}

#[test]
fn a_booklet_holds_every_word_of_a_layout() {
    let desk = Desk::with(&[]);
    for target in ["character", "shop", "tavern", "npc shop"] {
        let roll = format!("roll {target} -n 2 --seed 7");
        let shown = texts(&desk.text(&format!("{roll} --format html")), "div")[0].to_lowercase();
        for word in desk.text(&roll).to_lowercase().split(|character: char| !character.is_alphanumeric()) {
            assert!(shown.contains(word), "{target}: {word}");
        }
    }
}

#[test]
fn nothing_in_a_table_or_a_note_runs_or_is_fetched() {
    const ODD: &str = "</style><img src=x onerror=go()> & (0101)";
    let document = serde_json::json!({"table": "odd", "title": ODD, "source": ODD, "entries": [ODD]});
    let desk = Desk::with(&[("my-tables/odd.json", &document.to_string())]);
    desk.text(&format!("journal new j --title '{ODD}'"));
    for roll in ["odd", "odd -n 2", "odd odd", "odd odd --map square:2x1"] {
        desk.text(&format!("roll {roll} -j j"));
    }
    desk.text(&format!("journal keep 4 --as '{ODD}' --note '{ODD}' -j j"));
    desk.text("journal note '<script>go()</script>\n\n![a map](https://example.org/a.png) [run](javascript:go())' -j j");
    for excerpt in ["", "--kept", "--entry 3"] {
        let booklet = desk.text(&format!("journal export {excerpt} --format html -j j"));
        assert!(texts(&booklet, "p").iter().any(|text| text == ODD), "{booklet}");
        assert_eq!(booklet.matches("</style>").count(), 1);
        for markup in ["<img", "<script", "href=\"javascript", "example.org"] {
            assert!(!booklet.contains(markup), "{markup} in {booklet}");
        }
    }
}

#[test]
fn a_journal_gives_its_story_or_its_kept_results() {
    let desk = Desk::with(&[ROAD]);
    for action in [
        "journal new j --title Salt",
        "journal scene Ferry",
        "journal note 'Met [[Odo|the monk]], **twice**.'",
        "roll vale",
        "roll road",
        "journal keep 3 --as Vale --note 'North of *here*'",
        "journal add Threads Rope",
        "journal export -o story.HTML",
        "journal export --kept -o kept.html",
    ] {
        desk.text(&format!("{action} -j j"));
    }
    let (story, kept) = (desk.read("story.HTML"), desk.read("kept.html"));
    assert_eq!(texts(&story, "h2"), ["Scene 1: Ferry", "Adventure lists", "Credits"]);
    assert_eq!(texts(&story, "p")[0], "Met the monk, twice.");
    assert_eq!([texts(&kept, "h1"), texts(&kept, "h2"), texts(&kept, "em")], [["Salt"], ["Vale"], ["here"]]);
    assert_eq!((cell_entries(&story).len(), cell_entries(&kept).len()), (6, 6));
    let markdown = desk.text("journal export --kept -j j");
    assert!(markdown.contains("**Vale**") && !markdown.contains("Ferry"), "{markdown}");
}

#[test]
fn what_a_booklet_cannot_be_is_refused() {
    let desk = Desk::with(&[ROAD, ("old.html", "mine")]);
    desk.text("journal new j");
    desk.refuses("roll road --format html --save old.html", 1, "new file");
    desk.refuses("roll road --format html --explain", 2, "HTML");
    desk.refuses("roll road --map 6", 2, "6x5");
    desk.refuses("roll road --map 0x5 --format html", 1, "at least 1");
    desk.refuses("journal log --format html -j j", 2, "journal export");
    desk.refuses("journal export --entry 9 --format html -j j", 1, "no entry #9");
    desk.refuses("journal export --kept --entry 1 -j j", 2, "--kept");
    desk.refuses("journal export --kept --format json -j j", 2, "everything");
    assert_eq!(desk.read("old.html"), "mine");
}
