//! In folders of mixed formats whose names, titles and ids collide, every link stays on its table or becomes an error.

use std::collections::BTreeMap;

use serde_json::json;
use sortes::{Catalog, CatalogBuilder, Code, Draw};
use sortes_formats::{Conversion, Format, Formats};

use super::Folder;

const WORDS: [&str; 5] = ["fish", "Fish", "beast", "Big Fish", "gem"];
const FOLDERS: [&str; 4] = ["", "east/", "west/", "west/deep/"];

/// A seeded maker of folders. Each table gives one marker, `T1` or `L2`, and only those marked `L` have a link.
struct Maker {
    state: u64,
    markers: usize,
}

struct Table {
    /// What it is called, as a name or a title.
    word: String,
    marker: String,
    link: Option<String>,
}

type Files = BTreeMap<String, String>;

/// For each table with a link, the marker that the link reaches, or the code of its error.
type Ends = BTreeMap<String, Result<Option<String>, Code>>;

impl Maker {
    fn below(&mut self, count: usize) -> usize {
        self.state =
            self.state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.state >> 33) as usize % count
    }

    fn word(&mut self) -> &'static str {
        WORDS[self.below(WORDS.len())]
    }

    fn table(&mut self, may_link: bool) -> Table {
        self.markers += 1;
        if !may_link || self.below(2) == 0 {
            return Table { word: self.word().to_owned(), marker: format!("T{}", self.markers), link: None };
        }
        let link = match self.below(8) {
            0 => format!("{}.{}", ["east", "west", "notes"][self.below(3)], slug(self.word())),
            1 => format!("notes#{}", self.word()),
            _ => self.word().to_owned(),
        };
        Table {
            word: format!("from {}", self.markers),
            marker: format!("L{}", self.markers),
            link: Some(link),
        }
    }

    /// The name and the text of a file in one of five formats.
    fn file(&mut self, may_link: bool) -> (String, String) {
        let mut tables = vec![self.table(may_link), self.table(may_link), self.table(may_link)];
        tables.sort_by_key(|table| slug(&table.word));
        tables.dedup_by_key(|table| slug(&table.word));
        let stem = [self.word(), "notes", "book"][self.below(3)];
        match self.below(5) {
            0 => {
                let Table { word, marker, link } = &tables[self.below(tables.len())];
                let link = link.as_deref().unwrap_or_default();
                (
                    format!("{word}.csv"),
                    format!("roll,result,entryRollOn\n1,{marker},{link}\n2,{marker},{link}\n"),
                )
            }
            1 => (format!("{stem}.md"), tables.iter().map(markdown).collect()),
            2 => (format!("{stem}.txt"), tables.iter().map(roll20).collect()),
            3 => {
                let tables: Vec<_> = tables.iter().map(|table| self.mythic(table)).collect();
                (format!("{stem}.json"), json!({"schemaVersion": 3, "tables": tables}).to_string())
            }
            _ => (
                format!("{stem}.yaml"),
                tables.iter().fold("tables:\n".to_owned(), |all, table| all + &self.yaml(table)),
            ),
        }
    }

    /// Another word for a table that links lead to, half of the time.
    fn alias(&mut self, table: &Table) -> Option<&'static str> {
        (table.link.is_none() && self.below(2) == 0).then(|| self.word())
    }

    fn mythic(&mut self, table: &Table) -> serde_json::Value {
        json!({
            "id": self.alias(table).unwrap_or(&table.marker), "displayName": table.word, "tableType": "meaning-table",
            "defaultDoubleRoll": false, "rangeStart": 1, "rangeEnd": 2,
            "entries": [{"range": [1, 2], "result": table.marker, "entryRollOn": Vec::from_iter(&table.link)}],
        })
    }

    fn yaml(&mut self, table: &Table) -> String {
        let title = self.alias(table).map(|title| format!("    title: {title}\n")).unwrap_or_default();
        let id = self.alias(table).map(|id| format!("    id: {id}\n")).unwrap_or_default();
        let entry = json!({"text": table.marker, "links": Vec::from_iter(&table.link)});
        format!("  {}:\n{title}{id}    entries: [{entry}, {entry}]\n", slug(&table.word))
    }

    fn folder(&mut self) -> Files {
        let count = 2 + self.below(4);
        let placed = |_| {
            let (name, text) = self.file(true);
            (format!("{}{name}", FOLDERS[self.below(FOLDERS.len())]), text)
        };
        (0..count).map(placed).collect()
    }
}

fn slug(word: &str) -> String {
    sortes::definition::name_from(word)
}

fn markdown(Table { word, marker, link }: &Table) -> String {
    let link = link.as_ref().map(|link| format!(" [[{link}]]")).unwrap_or_default();
    format!("## {word}\n\n| d2 | Result |\n|---|---|\n| 1 | {marker}{link} |\n| 2 | {marker}{link} |\n\n")
}

fn roll20(Table { word, marker, link }: &Table) -> String {
    let link = link.as_ref().map(|link| format!(" <%%91%%><%%91%%>1t<%%91%%>{link}<%%93%%><%%93%%><%%93%%>"));
    let item = format!("!import-table-item --{word} --{marker}{} --1 --\n", link.unwrap_or_default());
    format!("!import-table --{word} --show\n{item}{item}")
}

fn builder(files: &Files) -> CatalogBuilder {
    let builder = Catalog::builder().reader(Formats::new()).skip_faulty(true);
    files.iter().fold(builder, |builder, (name, text)| builder.text(name, text))
}

fn markers(text: &str, letter: char) -> impl Iterator<Item = String> {
    let is_marker =
        move |word: &&str| word.strip_prefix(letter).is_some_and(|number| number.parse::<u32>().is_ok());
    text.split(|c: char| !c.is_alphanumeric()).filter(is_marker).map(str::to_owned)
}

fn ends(catalog: &Catalog) -> Ends {
    let mut ends = Ends::new();
    for item in catalog.items() {
        let sortes::Definition::Table(table) = item.definition() else { continue };
        let Some(from) = markers(&table.entries[0].text, 'L').next() else { continue };
        let drawn = catalog.draw(item.target(), &Draw::new().seed("1"));
        let end = drawn.map(|drawn| markers(&drawn.to_string(), 'T').next());
        ends.insert(from, end.map_err(|error| error.problems()[0].code()));
    }
    ends
}

#[test]
fn a_file_that_is_added_elsewhere_takes_no_link() {
    let mut kept = 0;
    for seed in 0..150 {
        let mut maker = Maker { state: seed, markers: 0 };
        let mut files = maker.folder();
        let before = ends(&builder(&files).build().unwrap());
        let (name, text) = maker.file(false);
        files.insert(format!("added/{name}"), text);
        let catalog = builder(&files).build().unwrap();
        // A table whose id or name is, letter for letter, what a link says is not unrelated to that link.
        let added = catalog.documents().filter(|document| document.source.name().starts_with("added/"));
        let words = |table: &sortes::definition::Table| {
            [table.id.clone(), table.name.rsplit('.').next().map(str::to_owned)]
        };
        let spelt: Vec<String> =
            added.flat_map(|document| &document.tables).flat_map(words).flatten().collect();
        let after = ends(&catalog);
        for (from, end) in before.iter().filter(|(_, end)| matches!(end, Ok(Some(_)))) {
            let is_related = spelt.iter().any(|word| links_to(&catalog, from, word));
            let is_kept = after[from] == *end;
            assert!(
                is_kept || is_related || after[from] == Err(Code::AmbiguousName),
                "{seed}: {from} {files:#?}"
            );
            kept += usize::from(is_kept);
        }
    }
    assert!(kept > 50, "{kept}");
}

fn links_to(catalog: &Catalog, marker: &str, word: &str) -> bool {
    let tables = catalog.documents().flat_map(|document| &document.tables);
    let mut entries = tables.map(|table| &table.entries[0]);
    let entry = entries.find(|entry| markers(&entry.text, 'L').any(|own| own == marker)).unwrap();
    entry.links.iter().any(|link| *link.to == *word) || entry.text.contains(&format!("'{word}'"))
}

#[test]
fn a_conversion_keeps_every_link_or_is_refused() {
    let mut kept = 0;
    for seed in 0..40 {
        let files = Maker { state: seed, markers: 0 }.folder();
        let before = ends(&builder(&files).build().unwrap());
        let documents = builder(&files).documents().unwrap();
        let conversions = Conversion::FORMATS.iter().map(|&format| (format, Conversion::new(format)));
        for (format, conversion) in
            conversions.chain([(Format::Csv, Conversion::new(Format::Mythic).file_stem("a.csv"))])
        {
            let converted = match conversion.write(&documents) {
                Ok(converted) => converted,
                Err(error) => {
                    assert_eq!(error.problems()[0].code(), Code::AmbiguousName, "{seed}: {error}");
                    assert!(before.values().any(Result::is_err), "{seed}: {error}");
                    continue;
                }
            };
            let written: Files =
                converted.files().iter().map(|file| (file.name().into(), file.text().into())).collect();
            let after = ends(&builder(&written).build().unwrap());
            let loses_some = converted.losses().iter().any(|loss| loss.code() == Code::LostLink);
            for (from, end) in &before {
                // A format that cannot roll a table inside a text says so. Foundry then shows a link that rolls nothing.
                let is_lost = loses_some && after[from] == Ok(None) && is_inline(&documents, from);
                assert!(after[from] == *end || is_lost, "{seed} as {format}: {from} {files:#?} {written:#?}");
                kept += usize::from(matches!(after[from], Ok(Some(_))));
            }
        }
    }
    assert!(kept > 80, "{kept}");
}

fn is_inline(documents: &[sortes::definition::Document], marker: &str) -> bool {
    let mut texts =
        documents.iter().flat_map(|document| &document.tables).map(|table| &table.entries[0].text);
    texts.any(|text| text.contains("follow(") && markers(text, 'L').any(|own| own == marker))
}

#[test]
fn a_rename_in_the_editor_keeps_every_link_or_says_that_it_cannot() {
    let mut kept = 0;
    for seed in 0..120 {
        let mut maker = Maker { state: seed, markers: 0 };
        let files = maker.folder();
        let folder = Folder::in_memory(&Vec::from_iter(files.iter().map(|(name, text)| (&**name, &**text))));
        let tables = folder.library.load().unwrap();
        let before = ends(tables.catalog());
        let items: Vec<_> = tables.catalog().items().collect();
        let item = items[maker.below(items.len())];
        let (key, word) =
            [("name", slug(maker.word())), ("name", "eel".into()), ("title", maker.word().into())]
                [maker.below(3)]
            .clone();
        let saved = folder.edit(item.target().name(), |table| table[key] = json!(word));
        let loses_some = match &saved {
            Ok(saved) => saved["with_dead_links"] != json!([]),
            Err(error) => {
                let code = error.problems().last().unwrap().code();
                assert!([Code::NameTaken, Code::LinkWouldMove].contains(&code), "{seed}: {error}");
                false
            }
        };
        let after = ends(folder.library.load().unwrap().catalog());
        for (from, end) in before.iter().filter(|(_, end)| matches!(end, Ok(Some(_)))) {
            let is_lost = loses_some && matches!(after[from], Ok(None) | Err(Code::AmbiguousName));
            assert!(after[from] == *end || is_lost, "{seed}: {from}, {key} of {item:?} to {word} {files:#?}");
            kept += usize::from(saved.is_ok() && after[from] == *end);
        }
    }
    assert!(kept > 80, "{kept}");
}
