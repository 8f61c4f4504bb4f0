//! A table's result: its entries and the tree of what they led to.

use std::borrow::Cow;

use super::render::text::EntryText;
use super::{Rolled, RolledEntry, RolledTable};
use crate::definition::Field;
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::program::list::{Entry, List};
use crate::program::{Header, Program};
use crate::text::tidied;
use crate::value::Value;

pub(crate) struct Tree<'c> {
    pub name: Cow<'c, str>,
    pub title: Option<&'c str>,
    pub lines: Vec<Line<'c>>,
    /// The results of `again`, of the entry links and of the table links.
    pub links: Vec<Tree<'c>>,
    /// In a draw for players, whether a secret entry or link led to it.
    pub is_secret: bool,
}

/// An entry that came out, or what stands for one.
#[derive(Default)]
pub(crate) struct Line<'c> {
    pub roll: Option<i64>,
    pub text: String,
    pub entry: Option<&'c Entry>,
    /// The fields of a table's entry are its columns. Those of a list's are for templates to read.
    pub is_table_row: bool,
    /// The result of a structured generator or a map.
    pub value: Option<Value<'c>>,
    /// Whether the text of that result is what a layout printed.
    pub has_layout: bool,
    /// Whether its entry's secret fields are left out.
    pub is_for_players: bool,
}

/// How much of a table's entry goes into a text.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Columns {
    First,
    All,
}

impl<'c> Line<'c> {
    pub fn of(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// The line of a generator's result, and of what its layout printed.
    pub fn made(value: &Value<'c>, layout: String) -> Self {
        if !value.is_iterable() {
            return Self::of(&tidied(&value.text()));
        }
        let has_layout = !layout.is_empty();
        let text = if has_layout { layout } else { Rolled::of(value).to_string() };
        Self { text, value: Some(value.clone()), has_layout, ..Self::default() }
    }

    fn description(&self) -> Option<&'c str> {
        self.entry?.details().description.as_deref()
    }

    fn fields(&self) -> impl Iterator<Item = (&'c str, Rolled)> {
        let value = |field: &Field| match field {
            Field::Text(text) => Rolled::from(&**text),
            Field::Sequence(texts) => Rolled::List(texts.iter().map(|text| Rolled::from(&**text)).collect()),
        };
        let fields = self.entry.into_iter().flat_map(|entry| &entry.details().fields);
        let hidden =
            self.entry.filter(|_| self.is_for_players).map_or(&[][..], |e| &e.details().secret_fields);
        fields
            .filter(move |(name, _)| !hidden.contains(name))
            .map(move |(name, field)| (name.as_str(), value(field)))
    }

    fn inline(&self, columns: Columns) -> Cow<'_, str> {
        let text = self.value.as_ref().map_or(Cow::Borrowed(&*self.text), Value::text);
        if columns == Columns::First || !self.is_table_row || self.fields().next().is_none() {
            return text;
        }
        let cells =
            self.fields().map(|(name, value)| (name, value.inline())).filter(|(_, cell)| !cell.is_empty());
        let cells = cells.map(|(name, cell)| Cow::Owned(format!("{name}: {cell}")));
        let parts: Vec<_> = std::iter::once(text).filter(|text| !text.is_empty()).chain(cells).collect();
        parts.join("; ").into()
    }

    fn to_rolled(&self) -> RolledEntry {
        RolledEntry {
            roll: self.roll,
            text: self.text.clone(),
            description: self.description().map(str::to_owned),
            fields: self.fields().collect(),
            value: self.value.as_ref().map(|value| Box::new(Rolled::of(value))),
        }
    }
}

impl<'c> Tree<'c> {
    // Boxed, so that the frames of the evaluator's recursion stay small.
    pub fn of(header: &'c Header) -> Box<Self> {
        Box::new(Self {
            name: header.name.as_str().into(),
            title: header.title.as_deref(),
            lines: Vec::new(),
            links: Vec::new(),
            is_secret: false,
        })
    }

    pub fn of_list(list: &super::adventure_list::AdventureList) -> Box<Self> {
        Box::new(Self {
            name: list.name().to_owned().into(),
            title: list.title(),
            lines: Vec::new(),
            links: Vec::new(),
            is_secret: false,
        })
    }

    pub fn title(&self) -> &str {
        self.title.unwrap_or(&self.name)
    }

    pub fn to_rolled(&self) -> RolledTable {
        RolledTable {
            table: self.name.to_string(),
            title: self.title.map(str::to_owned),
            entries: self.lines.iter().map(Line::to_rolled).collect(),
            links: self.links.iter().map(Self::to_rolled).collect(),
        }
    }

    /// A line for each entry, with its table and its roll, and its links indented below.
    pub fn write(&self, out: &mut String) {
        let start = out.len();
        self.write_indented(out, 0);
        out.truncate(start + out[start..].trim_end_matches('\n').len());
    }

    fn write_indented(&self, out: &mut String, indent: usize) {
        for line in &self.lines {
            let description = line.description();
            let fields = &line.fields().collect();
            EntryText { table: self.title(), roll: line.roll, text: &line.text, description, fields }
                .write(indent, out);
        }
        self.links.iter().for_each(|link| link.write_indented(out, indent + 2));
    }

    /// The whole roll on one line: `Tracks (Wolf; Size: small, Rain)`.
    pub fn write_inline(&self, columns: Columns, out: &mut String) {
        let start = out.len();
        for text in self.lines.iter().map(|line| line.inline(columns)).filter(|text| !text.is_empty()) {
            out.push_str(if out.len() == start { "" } else { ", " });
            out.push_str(&tidied(&text));
        }
        let has_brackets = out.len() > start && !self.links.is_empty();
        out.push_str(if has_brackets { " (" } else { "" });
        for (index, link) in self.links.iter().enumerate() {
            out.push_str(if index == 0 { "" } else { ", " });
            link.write_inline(columns, out);
        }
        out.push_str(if has_brackets { ")" } else { "" });
    }

    /// What `follow` gives: the whole roll, or one field of its first entry.
    pub fn inline(&self, field: &Value<'c>, program: &Program) -> Result<Value<'c>, Diagnostic> {
        let Some(line) = self.lines.first().filter(|_| !field.is_absent()) else {
            let mut text = String::new();
            self.write_inline(Columns::First, &mut text);
            return Ok(text.into());
        };
        let name = field.text();
        match (&line.value, line.entry) {
            (Some(value), _) => match value.get(&name) {
                Some(found) => Ok(found.clone()),
                None if name == "description" => Ok(Value::Str("")),
                None => Err(self.unknown_field(&name, value.pairs().map(|(key, _)| key))),
            },
            (None, Some(entry)) => self.column(line, &name, &program.lists[entry.list as usize]),
            (None, None) if name == "description" => Ok(Value::Str("")),
            (None, None) => Ok(line.text.as_str().into()),
        }
    }

    /// One column of an entry of a list or table, by its name in any letter case.
    fn column(&self, line: &Line<'c>, name: &str, list: &List) -> Result<Value<'c>, Diagnostic> {
        let wanted = name.to_lowercase();
        if let Some((_, value)) = line.fields().find(|(key, _)| key.to_lowercase() == wanted) {
            return Ok(value.inline().into());
        }
        if wanted == "description" {
            return Ok(Value::Str(line.description().unwrap_or_default()));
        }
        let known = || list.field_names().iter().map(String::as_str);
        if known().any(|key| key.to_lowercase() == wanted) {
            return Ok(Value::Str(""));
        }
        // An entry's text is the first column of a spreadsheet or a note, whose heading is not kept. So a name that
        // resembles no field is taken for that heading, in an imported table or when it is written as one.
        let may_be_heading = list.table.as_ref().is_some_and(|table| table.is_imported || wanted != name);
        if wanted == "text" || (may_be_heading && !is_misspelling(&wanted, known())) {
            return Ok(line.text.as_str().into());
        }
        Err(self.unknown_field(name, known().chain(["text"])))
    }

    fn unknown_field<'a>(&self, name: &str, known: impl Iterator<Item = &'a str>) -> Diagnostic {
        Diagnostic::error(Code::UnknownKey, format!("\"{}\" has no field named \"{name}\"", self.name))
            .with_optional_hint(one_of(name, known))
    }
}

/// Whether a lower-case name is one or two slips away from a known one. `Gem` is no slip for `Gem value`.
fn is_misspelling<'a>(name: &str, mut known: impl Iterator<Item = &'a str>) -> bool {
    let allowed = if name.len() > 5 { 2 } else { 1 };
    // Numbered columns, such as `Name 1` and `Name 2`, are close by design.
    let letters = |text: &str| text.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    known.any(|known| (1..=allowed).contains(&strsim::osa_distance(&letters(name), &letters(known))))
}
