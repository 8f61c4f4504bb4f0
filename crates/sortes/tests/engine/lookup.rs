//! Finding things in a catalog: `find`, `find_in_file`, `search`, items and packs.

use sortes::{Catalog, Error, ItemKind, Target};

use crate::support::{catalog, seeded, texts};

const INN: &str = "
lists:
  inn: [Goose]
  inn.dish: {title: Plats du jour, entries: [Ragoût de lièvre, Œufs durs, Soupe]}
  old.inn.dish: [Gruel]
  east.road: [a]
  far-west.road: [a]
  d6: [a list]
tables:
  mood: {description: How the crowd feels, dice: 2d6, entries: {2-5: Sour, 6-8: Flat, 9-12: '{{ hero }} sings'}}
generators: {inn: \"The {{ pick('inn') }}\"}";

fn code_and_hint(found: Result<Target, Error>) -> (String, String) {
    let problem = found.unwrap_err().into_problems().remove(0);
    (problem.code().as_str().to_owned(), problem.hint().unwrap().to_owned())
}

#[test]
fn find_takes_a_name_then_dice_then_a_title_or_the_shortest_end() {
    let catalog = catalog(INN);
    let ways = [
        ("inn", Target::generator("inn")),
        ("INN", Target::generator("inn")),
        ("d6", Target::list("d6")),
        ("2d6", Target::dice("2d6")),
        ("plats DU jour", Target::list("inn.dish")),
        ("Dish", Target::list("inn.dish")),
    ];
    for (text, target) in ways {
        assert_eq!(catalog.find(text).unwrap(), target, "{text}");
    }
}

#[test]
fn find_lists_the_candidates_of_an_ambiguous_or_unknown_name() {
    let catalog = catalog(INN);
    let several = catalog.find("road").unwrap_err().into_problems().remove(0);
    assert_eq!(several.code(), sortes::Code::AmbiguousName);
    assert_eq!(several.message(), "\"road\" fits several tables: east.road (a.yaml), far-west.road (a.yaml)");
    assert_eq!(
        code_and_hint(catalog.find("modo")),
        ("unknown-target".into(), "did you mean \"mood\"?".into())
    );
}

#[test]
fn a_file_stands_for_its_start_its_only_table_or_the_one_that_nothing_uses() {
    let files = [
        "start: it\ngenerators: {other: a, it: b}",
        "lists: {material: [a]}\ntables: {it: {entries: [a]}}",
        "tables: {below: {entries: [a]}, it: {links: [below], entries: [a]}}",
    ];
    for yaml in files {
        assert_eq!(catalog(yaml).find_in_file("a.yaml").unwrap().name(), "it", "{yaml}");
    }
    let (code, hint) = code_and_hint(catalog("generators: {one: a, two: b}").find_in_file("a.yaml"));
    assert!(code == "ambiguous-target" && hint.ends_with("one, two"), "{code}: {hint}");
}

#[test]
fn search_is_blind_to_case_and_accents_and_puts_names_first() {
    let catalog = catalog(INN);
    let found = |words| -> Vec<String> {
        catalog.search(words).iter().map(|m| format!("{} {:?}", m.item().name(), m.entries())).collect()
    };
    assert_eq!(found("LIEVRE ragout"), ["inn.dish [\"Ragoût de lièvre\"]"]);
    assert_eq!(found("plats oeufs"), ["inn.dish [\"Œufs durs\"]"]);
    assert_eq!(found("crowd"), ["mood []"]);
    assert_eq!(found("st")[..3], ["east.road []", "far-west.road []", "d6 [\"a list\"]"]);
    assert!(found("dragon").is_empty());
}

#[test]
fn an_item_tells_its_dice_chances_and_parameters() {
    let catalog = catalog(INN);
    let mood = catalog.item("mood").unwrap();
    assert_eq!(
        (mood.kind(), mood.dice().as_deref(), mood.parameters()),
        (ItemKind::Table, Some("2d6"), vec!["hero"])
    );
    let chances: Vec<String> = mood.entry_chances().unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(chances, ["5/18", "4/9", "5/18"]);
}

#[test]
fn picks_calls_and_links_look_in_their_own_pack_first() {
    let folder = tempfile::tempdir().unwrap();
    let day = "tables: {day: {links: [Weather], entries: [\"{{ pick('weather') }} {{ generate('weather') }} {{ pick('mood') }}\"]}}";
    for (pack, weather) in [("north", "snow"), ("south", "sun")] {
        let files = [
            ("pack", format!("name: {pack}")),
            ("sky", format!("lists: {{weather: [{weather}]}}")),
            ("day", day.into()),
        ];
        std::fs::create_dir(folder.path().join(pack)).unwrap();
        for (name, text) in files {
            std::fs::write(folder.path().join(format!("{pack}/{name}.yaml")), text).unwrap();
        }
    }
    let shared = "lists: {weather: [rain], mood: [grim]}";
    let catalog = Catalog::builder().text("all.yaml", shared).path(folder.path()).build().unwrap();
    assert_eq!(
        texts(&catalog, "north.day", &seeded()),
        ["north.day (1): snow snow grim\n  north.weather (1): snow"]
    );
    assert_eq!(
        texts(&catalog, "south.day", &seeded()),
        ["south.day (1): sun sun grim\n  south.weather (1): sun"]
    );
}
