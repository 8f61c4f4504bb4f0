//! Finds every table of a package, with its name, its id and its credit.

use sortes::Node;
use sortes::definition::{Credit, name_from};

use crate::common::import::{nested, text};
use crate::common::limits::repeatable;

/// The keys that hold a dictionary of further nodes.
const DICTIONARIES: [&str; 8] =
    ["oracles", "contents", "collections", "moves", "assets", "truths", "site_themes", "site_domains"];

/// The cells of a row that become fields.
pub(super) const FIELDS: [&str; 3] = ["text2", "text3", "quest_starter"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Oracle,
    Truth,
    /// The features or dangers of a site's theme or domain, which cover only a part of the die.
    Part(&'static str),
}

impl Kind {
    pub(super) fn rows_key(self) -> &'static str {
        match self {
            Self::Oracle => "rows",
            Self::Truth => "options",
            Self::Part(key) => key,
        }
    }
}

pub(super) struct Found<'a> {
    pub node: &'a Node,
    pub kind: Kind,
    pub name: String,
    pub id: String,
    pub title: String,
    pub credit: Credit,
    labels: Vec<(&'static str, String)>,
    /// For each option of a truth, the ids of the tables inside it.
    pub option_tables: Vec<Vec<String>>,
}

impl Found<'_> {
    /// The heading of a column, which names its field.
    pub(super) fn label(&self, cell: &str) -> String {
        self.labels.iter().find(|(key, _)| *key == cell).map_or(cell, |(_, label)| label).to_owned()
    }
}

struct Walk<'a> {
    package: String,
    has_typed_ids: bool,
    /// The key of the package under which the walk is: `oracles`, `moves` and so on.
    section: &'a str,
    /// The keys that lead here, each after the sign that an id puts before it.
    path: Vec<(char, String)>,
    found: Vec<Found<'a>>,
}

/// The tables under `oracles`, then all others.
pub(super) fn tables<'a>(root: &'a Node, file_stem: &str) -> Vec<Found<'a>> {
    let has_typed_ids = text(root, "datasworn_version").is_some_and(|version| !version.starts_with("0.0."));
    let is_package = !text(root, "type").is_some_and(|kind| kind.starts_with("oracle_"));
    let package = repeatable(text(root, "_id").filter(|_| is_package).unwrap_or(file_stem));
    let mut walk = Walk { package, has_typed_ids, section: "oracles", path: Vec::new(), found: Vec::new() };
    let credit = credit(root).filter(|_| is_package).unwrap_or_default();
    if is_package {
        let (oracles, others): (Vec<_>, Vec<_>) =
            root.pairs().iter().partition(|(key, _)| key.text() == "oracles");
        for (key, section) in oracles.into_iter().chain(others) {
            walk.section = &key.text()[..key.text().floor_char_boundary(100)];
            walk.dictionary(section, '/', "", &credit);
        }
    } else {
        walk.node(root, file_stem, &credit);
    }
    walk.found
}

fn credit(source: &Node) -> Option<Credit> {
    let mut credit = Credit::default();
    credit.source = Some(repeatable(text(source, "title")?));
    credit.licence = match source.get("license") {
        Some(licence) if licence.is_null() => Some("not for redistribution".to_owned()),
        licence => licence.map(|licence| repeatable(licence.text())),
    };
    let authors =
        source.get("authors").into_iter().flat_map(Node::items).filter_map(|author| text(author, "name"));
    let names: Vec<&str> = authors.chain(text(source, "url")).collect();
    credit.attribution = (!names.is_empty()).then(|| repeatable(&names.join(", ")));
    Some(credit)
}

impl<'a> Walk<'a> {
    fn step(&mut self, step: (char, String), node: &'a Node, title: &str, credit: &Credit) {
        self.path.push(step);
        self.node(node, title, credit);
        self.path.pop();
    }

    fn dictionary(&mut self, dictionary: &'a Node, sign: char, title: &str, credit: &Credit) {
        for (key, node) in dictionary.pairs() {
            self.step((sign, repeatable(key.text())), node, title, credit);
        }
    }

    /// `title` and `inherited` are those of the nearest node above that has them.
    fn node(&mut self, node: &'a Node, title: &str, inherited: &Credit) {
        let own = node.get("_source").and_then(credit);
        let name = text(node, "name").map(repeatable);
        let title = name.as_deref().unwrap_or(title);
        let credit = own.as_ref().unwrap_or(inherited);
        if node.get("rows").is_some() || text(node, "type") == Some("oracle_rollable") {
            return self.add(node, Kind::Oracle, title, credit);
        }
        let truth = (self.section == "truths" && node.get("options").is_some()).then(|| {
            self.add(node, Kind::Truth, title, credit);
            self.found.len() - 1
        });
        for (key, value) in node.pairs().iter().filter(|(key, _)| !key.text().starts_with('_')) {
            match (key.text(), ["features", "dangers"].into_iter().find(|&part| part == key.text())) {
                (_, Some(part)) if self.section.starts_with("site_") => {
                    self.path.push(('.', part.to_owned()));
                    self.add(node, Kind::Part(part), &format!("{title} {part}"), credit);
                    self.path.pop();
                }
                (key, _) if DICTIONARIES.contains(&key) => {
                    self.dictionary(
                        value,
                        if matches!(key, "contents" | "collections") { '/' } else { '.' },
                        title,
                        credit,
                    );
                }
                (key, _) if value.is_map() => self.step(('.', repeatable(key)), value, title, credit),
                (key, _) => {
                    for (index, item) in value.items().iter().enumerate().filter(|(_, item)| item.is_map()) {
                        let before = self.found.len();
                        let title =
                            if truth.is_some() { format!("{title} {}", index + 1) } else { title.to_owned() };
                        self.step(('.', index.to_string()), item, &title, credit);
                        if let Some(truth) = truth.filter(|_| key == "options") {
                            let ids = self.found[before..].iter().map(|found| found.id.clone()).collect();
                            self.found[truth].option_tables.push(ids);
                        }
                    }
                }
            }
        }
    }

    fn add(&mut self, node: &'a Node, kind: Kind, title: &str, credit: &Credit) {
        let section = (self.section != "oracles").then_some(self.section);
        let keys = self.path.iter().map(|(_, key)| key.as_str());
        let parts: Vec<String> =
            [self.package.as_str()].into_iter().chain(section).chain(keys).map(name_from).collect();
        let own_id = text(node, "_id").filter(|_| !matches!(kind, Kind::Part(_)));
        let id = own_id.map_or_else(|| self.id(kind), repeatable);
        let title = if title.is_empty() { &parts[parts.len() - 1] } else { title }.to_owned();
        let name = parts.join(".");
        let credit = credit.clone();
        let label = |cell| Some((cell, repeatable(nested(node, &["column_labels", cell])?.as_str()?)));
        let labels = FIELDS.into_iter().filter_map(label).collect();
        self.found.push(Found { node, kind, name, id, title, credit, labels, option_tables: Vec::new() });
    }

    /// The id that Datasworn's own build would give, for source files, which leave ids out.
    fn id(&self, kind: Kind) -> String {
        let Self { package, section, .. } = self;
        if !self.has_typed_ids {
            let path: String = self.path.iter().map(|(_, key)| format!("/{key}")).collect();
            return format!("{package}/{section}{path}");
        }
        let kind = match (kind, *section) {
            (Kind::Truth, _) => "truth",
            (Kind::Part(_), section) => section,
            (_, "moves") => "move.oracle_rollable",
            (_, "truths") => "truth.option.oracle_rollable",
            (_, "assets") => "asset.ability.oracle_rollable",
            _ => "oracle_rollable",
        };
        let path: String = self.path.iter().map(|(sign, key)| format!("{sign}{key}")).collect();
        format!("{kind}:{package}{path}")
    }
}
