//! A table's result: its entries and the tree of what they led to.

use std::borrow::Cow;

use super::render::text::EntryText;
use super::{Rolled, RolledEntry, RolledTable};
use crate::definition::Field;
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::program::Header;
use crate::program::list::Entry;
use crate::text::tidied;
use crate::value::Value;

pub(crate) struct Tree<'c> {
    pub name: Cow<'c, str>,
    title: Option<&'c str>,
    pub lines: Vec<Line<'c>>,
    /// The results of `again`, of the entry links and of the table links.
    pub links: Vec<Tree<'c>>,
}

/// An entry that came out, or what stands for one.
pub(crate) struct Line<'c> {
    pub roll: Option<i64>,
    pub text: String,
    pub entry: Option<&'c Entry>,
    /// The result of a structured generator or a map.
    pub value: Option<Value<'c>>,
}

impl<'c> Line<'c> {
    pub fn of(text: &str) -> Self {
        Self { roll: None, text: text.to_owned(), entry: None, value: None }
    }

    /// The line of a generator's result, and of what its layout printed.
    pub fn made(value: &Value<'c>, layout: String) -> Self {
        if !value.is_iterable() {
            return Self::of(&tidied(&value.text()));
        }
        let text = if layout.is_empty() { Rolled::of(value).to_string() } else { layout };
        Self { roll: None, text, entry: None, value: Some(value.clone()) }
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
        fields.map(move |(name, field)| (name.as_str(), value(field)))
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
        })
    }

    pub fn named(name: &str) -> Box<Self> {
        Box::new(Self { name: name.to_owned().into(), title: None, lines: Vec::new(), links: Vec::new() })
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
            let (description, fields) = (line.description(), &line.fields().collect());
            EntryText { table: self.title(), roll: line.roll, text: &line.text, description, fields }
                .write(indent, out);
        }
        self.links.iter().for_each(|link| link.write_indented(out, indent + 2));
    }

    /// The whole roll on one line: `Tracks (Wolf, Rain)`.
    pub fn write_inline(&self, out: &mut String) {
        let start = out.len();
        for line in self.lines.iter().filter(|line| !line.text.is_empty()) {
            out.push_str(if out.len() == start { "" } else { ", " });
            out.push_str(&tidied(&line.value.as_ref().map_or(Cow::Borrowed(&*line.text), Value::text)));
        }
        let has_text = out.len() > start;
        for (index, link) in self.links.iter().enumerate() {
            out.push_str(if index > 0 {
                ", "
            } else if has_text {
                " ("
            } else {
                ""
            });
            link.write_inline(out);
        }
        out.push_str(if has_text && !self.links.is_empty() { ")" } else { "" });
    }

    /// What `follow` gives: the whole roll, or one field of its first entry.
    pub fn inline(&self, field: &Value<'c>) -> Result<Value<'c>, Diagnostic> {
        let Some(line) = self.lines.first().filter(|_| !field.is_absent()) else {
            let mut text = String::new();
            self.write_inline(&mut text);
            return Ok(text.into());
        };
        let name = field.text();
        let own = line
            .fields()
            .find(|(key, _)| key.eq_ignore_ascii_case(&name))
            .map(|(_, value)| value.inline().into());
        let whole = line.value.clone().unwrap_or_default();
        match own.or_else(|| whole.get(&name).cloned()) {
            Some(value) => Ok(value),
            None if name == "description" => Ok(Value::Str(line.description().unwrap_or_default())),
            // The first column of a table is its entries' text, whatever its heading was.
            None if line.value.is_none() => Ok(line.text.as_str().into()),
            None => Err(Diagnostic::error(
                Code::UnknownKey,
                format!("\"{}\" has no field named \"{name}\"", self.name),
            )
            .with_optional_hint(one_of(&name, whole.pairs().map(|(key, _)| key)))),
        }
    }
}
