//! The parts of a draw's results, and the paths that name them.

use crate::diagnostic::{Code, Diagnostic, Error, Evaluated, one_of};
use crate::outcome::{Rolled, RolledEntry, RolledMap, RolledTable};
use crate::text::{excerpt, folded};

/// One step into a value. Positions are from 0.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Field(String),
    /// An item of a sequence, or a cell of a map.
    Item(usize),
    Link(usize),
    /// The text of a table's result, without its columns and links.
    Text,
    Column(String),
    /// The result of the generator that a link led to. A path does not spell this step.
    Value,
}

/// A part of a draw's results: a row of a batch, a cell of a map, a field, an item of a sequence, a linked roll, or a
/// part of one of these.
///
/// Its path has a step for each, with dots between them: `7`, `lairs`, `7.lairs.2`. Numbers start from 1. A linked
/// roll also goes by its table's name, and the cell of a grid by its coordinates, such as `0203`. A draw of one result
/// needs no number for its row.
///
/// ```
/// use sortes::{Catalog, Draw, Part, Rolled};
///
/// let catalog = Catalog::builder().text("purse.yaml", "generator: purse\nfields: {owner: Maud}").build()?;
/// let results = catalog.draw("purse", &Draw::new().seed("7").count(3))?.report().results;
/// assert_eq!(Part::find(&results, "2.owner")?.value(), &Rolled::from("Maud"));
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    path: String,
    value: Rolled,
    pub(super) row: usize,
    pub(super) keys: Vec<Key>,
}

impl Part {
    /// The part that a path names.
    pub fn find(results: &[Rolled], path: &str) -> Result<Self, Error> {
        let path = path.trim();
        let (first, rest) = path.split_once('.').unwrap_or((path, ""));
        let found = match results {
            [_] => Self::row(results, 0).descend(path).or_else(|problem| match first {
                "1" => Self::row(results, 0).descend(rest),
                _ => Err(problem),
            }),
            _ => match position(first, results.len()) {
                Some(row) => Self::row(results, row).descend(rest),
                None => {
                    Err(unknown(first).with_hint(format!("start with a row, from 1 to {}", results.len())))
                }
            },
        };
        Ok(found.map_err(|problem| problem.naming("part", excerpt(path)))?)
    }

    /// The whole of each result.
    pub fn rows(results: &[Rolled]) -> Vec<Self> {
        (0..results.len()).map(|row| Self::row(results, row)).collect()
    }

    fn row(results: &[Rolled], row: usize) -> Self {
        let path = if results.len() == 1 { String::new() } else { (row + 1).to_string() };
        Self { path, value: results[row].clone(), row, keys: Vec::new() }
    }

    /// Its path, with numbers for linked rolls and cells. That of a draw's only result is empty.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What it holds.
    pub fn value(&self) -> &Rolled {
        &self.value
    }

    /// The parts that it is made of.
    pub fn parts(&self) -> Vec<Self> {
        steps(&self.value).into_iter().filter_map(|(keys, name)| self.child(&keys, &name)).collect()
    }

    fn child(&self, keys: &[Key], name: &str) -> Option<Self> {
        let path = if self.path.is_empty() { name.to_owned() } else { format!("{}.{name}", self.path) };
        Some(Self { path, value: get(&self.value, keys)?, row: self.row, keys: [&self.keys, keys].concat() })
    }

    fn descend(self, path: &str) -> Evaluated<Self> {
        if path.is_empty() {
            return Ok(self);
        }
        let steps = steps(&self.value);
        // A name may have dots of its own, so the longest that fits is taken.
        let ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
        for end in ends.rev() {
            let typed = path[..end].trim();
            let is_called = |(keys, name): &&(Vec<Key>, String)| {
                let names = other_names(&self.value, keys);
                names.iter().chain([name]).any(|name| folded(name) == folded(typed))
            };
            let step = steps.iter().find(|(_, name)| name == typed).or_else(|| steps.iter().find(is_called));
            if let Some(child) = step.and_then(|(keys, name)| self.child(keys, name)) {
                return child.descend(path.get(end + 1..).unwrap_or_default());
            }
        }
        let typed = path.split('.').next().unwrap_or(path);
        let whole = if self.path.is_empty() { typed.to_owned() } else { format!("{}.{typed}", self.path) };
        let hint = match steps.last() {
            None if self.path.is_empty() => Some("it is all of one piece: name no part".to_owned()),
            None => Some(format!("{} is all of one piece", self.path)),
            Some((keys, last)) if matches!(keys.last(), Some(Key::Item(_))) => {
                Some(format!("use a number from 1 to {last}"))
            }
            Some(_) => one_of(typed, steps.iter().map(|(_, name)| name.as_str())),
        };
        Err(unknown(&whole).with_optional_hint(hint))
    }
}

fn unknown(path: &str) -> Diagnostic {
    Diagnostic::error(Code::UnknownPart, format!("this result has no part \"{}\"", excerpt(path)))
}

/// A number from 1, as a position from 0.
fn position(typed: &str, count: usize) -> Option<usize> {
    typed.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&position| position < count)
}

/// The ways into a value, each with its name in a path.
fn steps(value: &Rolled) -> Vec<(Vec<Key>, String)> {
    let numbered =
        |count: usize, key: fn(usize) -> Key| (0..count).map(move |at| (vec![key(at)], (at + 1).to_string()));
    match value {
        Rolled::Fields(fields) => {
            fields.names().map(|name| (vec![Key::Field(name.into())], name.into())).collect()
        }
        Rolled::List(items) => numbered(items.len(), Key::Item).collect(),
        Rolled::Map(map) => numbered(map.values().len(), Key::Item).collect(),
        Rolled::Table(table) => {
            if let Some(inner) = only_entry(table).and_then(|entry| entry.value.as_deref()) {
                let through = |(keys, name): (Vec<Key>, String)| ([vec![Key::Value], keys].concat(), name);
                return steps(inner).into_iter().map(through).collect();
            }
            let columns = only_entry(table).into_iter().flat_map(|entry| entry.fields.names());
            let mut steps: Vec<_> =
                columns.map(|name| (vec![Key::Column(name.into())], name.into())).collect();
            steps.extend(numbered(table.links.len(), Key::Link));
            if only_entry(table).is_some() && !steps.is_empty() {
                steps.insert(0, (vec![Key::Text], "text".to_owned()));
            }
            steps
        }
        _ => Vec::new(),
    }
}

/// What else a step is called: a linked roll by its table, and the cell of a grid by its coordinates.
fn other_names(value: &Rolled, keys: &[Key]) -> Vec<String> {
    let coordinates = |at: usize, width: usize, height: usize| {
        let digits = width.max(height).to_string().len().max(2);
        vec![format!("{:0digits$}{:0digits$}", at % width + 1, at / width + 1)]
    };
    match (value, keys) {
        (Rolled::Table(table), [Key::Link(at)]) => {
            let link = &table.links[*at];
            [link.label(), &link.table, link.table.rsplit('.').next().unwrap_or_default()]
                .map(String::from)
                .into()
        }
        (Rolled::Map(RolledMap::Hex(grid)), [Key::Item(at)]) => coordinates(*at, grid.width, grid.height),
        (Rolled::Map(RolledMap::Square(grid)), [Key::Item(at)]) => coordinates(*at, grid.width, grid.height),
        _ => Vec::new(),
    }
}

fn only_entry(table: &RolledTable) -> Option<&RolledEntry> {
    table.entries.first().filter(|_| table.entries.len() == 1)
}

/// What some steps lead to.
pub(super) fn get(value: &Rolled, keys: &[Key]) -> Option<Rolled> {
    let Some((key, rest)) = keys.split_first() else { return Some(value.clone()) };
    match (value, key) {
        (Rolled::Fields(fields), Key::Field(name)) => get(fields.get(name)?, rest),
        (Rolled::List(items), Key::Item(at)) => get(items.get(*at)?, rest),
        (Rolled::Map(map), Key::Item(at)) => get(map.values().get(*at)?, rest),
        (Rolled::Table(table), Key::Link(at)) => get(&Rolled::Table(table.links.get(*at)?.clone()), rest),
        (Rolled::Table(table), Key::Text) => get(&table.entries.first()?.text.as_str().into(), rest),
        (Rolled::Table(table), Key::Column(name)) => get(table.entries.first()?.fields.get(name)?, rest),
        (Rolled::Table(table), Key::Value) => get(table.entries.first()?.value.as_deref()?, rest),
        _ => None,
    }
}

/// Replaces what a step leads to, which must be there.
pub(super) fn set(value: &mut Rolled, key: &Key, new: Rolled) {
    match (value, key, new) {
        (Rolled::Fields(fields), Key::Field(name), new) => fields.insert(name, new),
        (Rolled::List(items), Key::Item(at), new) => items[*at] = new,
        (Rolled::Map(RolledMap::Square(grid)), Key::Item(at), new) => grid.cells[*at].value = new,
        (Rolled::Map(RolledMap::Hex(grid)), Key::Item(at), new) => grid.cells[*at].value = new,
        (Rolled::Map(RolledMap::Graph(graph)), Key::Item(at), new) => graph.nodes[*at].value = new,
        (Rolled::Map(RolledMap::Rooms(plan)), Key::Item(at), new) => plan.rooms[*at].value = new,
        (Rolled::Table(table), Key::Link(at), Rolled::Table(link)) => table.links[*at] = link,
        (Rolled::Table(table), Key::Text, new) => {
            table.entries[0].text = new.to_string();
            // The dice no longer lead to what it says.
            table.entries[0].roll = None;
        }
        (Rolled::Table(table), Key::Column(name), new) => table.entries[0].fields.insert(name, new),
        (Rolled::Table(table), Key::Value, new) => table.entries[0].value = Some(Box::new(new)),
        _ => {}
    }
}

/// All that a value says, without the names of its parts and the dice behind it.
pub(super) fn said(value: &Rolled) -> Vec<String> {
    fn of_table(table: &RolledTable) -> Vec<String> {
        let of_entry = |entry: &RolledEntry| match &entry.value {
            Some(value) => said(value),
            None => [entry.text.clone()].into_iter().chain(entry.fields.values().flat_map(said)).collect(),
        };
        table.entries.iter().flat_map(of_entry).chain(table.links.iter().flat_map(of_table)).collect()
    }
    match value {
        Rolled::Fields(fields) => fields.values().flat_map(said).collect(),
        Rolled::List(items) => items.iter().flat_map(said).collect(),
        Rolled::Map(map) => map.values().into_iter().flat_map(said).collect(),
        Rolled::Table(table) => of_table(table),
        scalar => vec![scalar.to_string()],
    }
}

/// Whether a text has a phrase in it, as whole words and in any letter case.
pub(super) fn mentions(texts: &[String], phrase: &str) -> bool {
    let phrase = phrase.trim().to_lowercase();
    let has_it = |text: &String| {
        let text = text.to_lowercase();
        text.match_indices(&phrase).any(|(start, _)| {
            !text[..start].ends_with(char::is_alphanumeric)
                && !text[start + phrase.len()..].starts_with(char::is_alphanumeric)
        })
    };
    !phrase.is_empty() && texts.iter().any(has_it)
}
