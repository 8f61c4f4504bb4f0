//! One definition where a Sortes document writes it, and the ways to change it there.

use std::ops::Range;

use sortes::definition::{Document, Table, Text};
use sortes::{Code, Diagnostic, Error, Input, ItemKind, Node, read_data, read_document};

use crate::change::{Change, Child, Shape};
use crate::draft::{Drafted, list_as_table};
use crate::splice::Splicer;
use crate::table_change::{entry_nodes, table_change};

pub(crate) struct Written {
    pub document: Document,
    kind: ItemKind,
    /// Among the document's definitions of its kind.
    position: usize,
    /// The YAML document that holds it, in a file that may have several.
    part: Range<usize>,
    root: Node,
}

pub(crate) fn read(file: &str, text: &str) -> Result<Document, Error> {
    read_document(&Input::new(file, text.as_bytes()))
}

/// The kind and the name, without the scope, of each definition.
pub(crate) fn definitions(document: &Document) -> impl Iterator<Item = (ItemKind, &Text)> {
    let lists = document.lists.iter().map(|list| (ItemKind::List, &list.name));
    let tables = document.tables.iter().map(|table| (ItemKind::Table, &table.name));
    lists
        .chain(tables)
        .chain(document.generators.iter().map(|generator| (ItemKind::Generator, &generator.name)))
}

/// The text, if it says just what was intended.
pub(crate) fn verified(text: String, intended: &Document) -> Result<String, Error> {
    let file = intended.source.name();
    let is_as_intended = read(file, &text).is_ok_and(|found| say_the_same(&found, intended));
    if is_as_intended { Ok(text) } else { Err(cannot_rewrite(file).into()) }
}

pub(crate) fn say_the_same(one: &Document, other: &Document) -> bool {
    (&one.lists, &one.tables, &one.generators, &one.start, &one.scope)
        == (&other.lists, &other.tables, &other.generators, &other.start, &other.scope)
}

pub(crate) fn cannot_rewrite(file: &str) -> Diagnostic {
    Diagnostic::error(
        Code::CannotRewrite,
        "this change cannot be made without changing something else in the file",
    )
    .in_file(file)
    .with_hint("a YAML anchor may share the value: change it in the source view, or save a copy of the table")
}

impl Written {
    pub fn find(file: &str, text: &str, kind: ItemKind, name: &str) -> Result<Self, Error> {
        let document = read(file, text)?;
        let of_kind = definitions(&document).filter(|(other, _)| *other == kind);
        let found = of_kind.enumerate().find(|(_, (_, other))| other.value == name);
        let (position, (_, name)) = found.ok_or_else(|| crate::conflict(file))?;
        let text = document.source.text();
        let part = part_around(text, name.span.unwrap_or_default().range().start);
        let root = read_data(&Input::new(file, text[part.clone()].as_bytes()))?;
        Ok(Self { document, kind, position, part, root })
    }

    pub fn name(&self) -> &Text {
        match self.kind {
            ItemKind::List => &self.document.lists[self.position].name,
            ItemKind::Table => &self.document.tables[self.position].name,
            _ => &self.document.generators[self.position].name,
        }
    }

    /// The table, or the list in the shape of one.
    pub fn table(&self) -> Table {
        match self.kind {
            ItemKind::List => list_as_table(&self.document.lists[self.position]),
            _ => self.document.tables[self.position].clone(),
        }
    }

    /// The file's text with this list or table as drafted.
    pub fn replaced(&self, drafted: &Drafted) -> Result<String, Error> {
        let mut intended = self.document.clone();
        let new = &drafted.table;
        if self.kind == ItemKind::List {
            let list = &mut intended.lists[self.position];
            list.name = new.name.clone();
            list.title = new.title.clone();
            list.description = new.description.clone();
            list.entries.clone_from(&new.entries);
            list.secret_columns.clone_from(&new.secret_columns);
        } else {
            intended.tables[self.position].clone_from(new);
        }
        let renamed = Some(&new.name.value).filter(|_| new.name != *self.name());
        let (one, several) = self.keys();
        let start = renamed.filter(|_| self.is_start()).inspect(|&name| intended.start = Some(name.clone()));
        let set = |name: &String| Some(Change::Set(name.as_str().into()));
        let mut beside: Vec<_> = start.map(|name| ("start", set(name))).into_iter().collect();
        let change = match self.among_several() {
            None => {
                beside.extend(renamed.map(|name| (one.as_str(), set(name))));
                table_change(&self.root, &self.table(), drafted, beside)
            }
            Some((section, at)) => {
                let mut children = kept_children(section);
                children[at].change =
                    table_change(&section.pairs()[at].1, &self.table(), drafted, Vec::new());
                children[at].key = renamed.cloned();
                beside.push((&several, Some(Change::Children(Shape::Map, children))));
                Change::of_keys(&self.root, beside)
            }
        };
        verified(self.spliced(&change), &intended)
    }

    /// The file's text without this definition.
    pub fn removed(&self) -> Result<String, Error> {
        let mut intended = self.document.clone();
        match self.kind {
            ItemKind::List => drop(intended.lists.remove(self.position)),
            ItemKind::Table => drop(intended.tables.remove(self.position)),
            _ => drop(intended.generators.remove(self.position)),
        }
        let start = intended.start.take_if(|_| self.is_start()).map(|_| ("start", None));
        let text = self.document.source.text();
        let text = match self
            .among_several()
            .filter(|(section, _)| section.pairs().len() + self.root.pairs().len() > 2)
        {
            None => [&text[..self.part.start], &text[self.part.end..]].concat(),
            Some((section, at)) => {
                let mut children = kept_children(section);
                children.remove(at);
                let rest = (!children.is_empty()).then_some(Change::Children(Shape::Map, children));
                self.spliced(&Change::of_keys(&self.root, start.into_iter().chain([(&*self.keys().1, rest)])))
            }
        };
        verified(text, &intended)
    }

    /// Where it is written in the file.
    pub fn bytes(&self) -> Range<usize> {
        match self.among_several() {
            Some((section, at)) => self.in_file(&section.pairs()[at].0, &section.pairs()[at].1),
            None => self.part.clone(),
        }
    }

    /// Where each of its entries is written in the file.
    pub fn entry_bytes(&self) -> Vec<Range<usize>> {
        let node = self.among_several().map_or(&self.root, |(section, at)| &section.pairs()[at].1);
        entry_nodes(node)
            .into_iter()
            .map(|(range, entry)| self.in_file(range.unwrap_or(entry), entry))
            .collect()
    }

    fn in_file(&self, first: &Node, last: &Node) -> Range<usize> {
        self.part.start + first.span().range().start..self.part.start + last.span().range().end
    }

    fn is_start(&self) -> bool {
        let bearers = definitions(&self.document).filter(|(_, name)| *name == self.name()).count();
        self.document.start.as_ref() == Some(&self.name().value) && bearers == 1
    }

    /// The key of a document that holds one of its kind, and of one that holds several.
    fn keys(&self) -> (String, String) {
        (self.kind.to_string(), format!("{}s", self.kind))
    }

    /// The map by name that holds it, and its position there, unless the document is all its own.
    fn among_several(&self) -> Option<(&Node, usize)> {
        let section = self.root.get(&self.keys().1)?;
        Some((section, section.pairs().iter().position(|(key, _)| key.text() == self.name().value)?))
    }

    fn spliced(&self, change: &Change) -> String {
        let file = self.document.source.name();
        let whole = self.document.source.text();
        let text = &whole[self.part.clone()];
        let has_quoted_keys = text[self.root.span().range()]
            .strip_prefix('{')
            .is_some_and(|rest| rest.trim_start().starts_with('"'));
        let is_json = has_quoted_keys || Input::new(file, &[]).extension().starts_with("json");
        let changed = Splicer { text, is_json }.apply(&self.root, change);
        [&whole[..self.part.start], &changed, &whole[self.part.end..]].concat()
    }
}

fn kept_children(map: &Node) -> Vec<Child> {
    (0..map.pairs().len()).map(|from| Child::old(from, Change::Keep)).collect()
}

/// The YAML document that holds an offset. No scalar may have a line that starts with `---`.
fn part_around(text: &str, offset: usize) -> Range<usize> {
    let markers = text.match_indices("\n---").map(|(at, _)| at + 1);
    let markers: Vec<usize> =
        markers.filter(|at| text[at + 3..].chars().next().is_none_or(char::is_whitespace)).collect();
    let next = markers.partition_point(|&at| at <= offset);
    next.checked_sub(1).map_or(0, |before| markers[before])..markers.get(next).copied().unwrap_or(text.len())
}
