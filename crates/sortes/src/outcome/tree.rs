//! A table's result: its entries and the tree of what they led to.

use std::borrow::Cow;

use serde_json::{Value as Json, json};

use super::render::fields;
use crate::definition::Field;
use crate::diagnostic::{Code, Diagnostic, one_of};
use crate::program::Header;
use crate::program::list::Entry;
use crate::text::{push_spaces, tidied};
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
        let text = if layout.is_empty() { fields::text(&value.to_json()) } else { layout };
        Self { roll: None, text, entry: None, value: Some(value.clone()) }
    }

    fn description(&self) -> Option<&'c str> {
        self.entry?.details().description.as_deref()
    }

    fn fields(&self) -> impl Iterator<Item = (&'c str, Json)> {
        let json = |field: &Field| match field {
            Field::Text(text) => json!(text),
            Field::Sequence(texts) => json!(texts),
        };
        self.entry
            .into_iter()
            .flat_map(|entry| &entry.details().fields)
            .map(move |(name, field)| (name.as_str(), json(field)))
    }

    fn to_json(&self) -> Json {
        let mut line = json!({"roll": self.roll, "text": self.text});
        if let Some(description) = self.description() {
            line["description"] = description.into();
        }
        if self.fields().next().is_some() {
            line["fields"] = self.fields().collect();
        }
        if let Some(value) = &self.value {
            line["value"] = value.to_json();
        }
        line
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

    pub fn to_json(&self) -> Json {
        let mut tree = json!({"table": self.name});
        if let Some(title) = self.title {
            tree["title"] = title.into();
        }
        tree["entries"] = self.lines.iter().map(Line::to_json).collect();
        tree["links"] = self.links.iter().map(Self::to_json).collect();
        tree
    }

    /// A line for each entry, with its table and its roll, and its links indented below.
    pub fn write(&self, out: &mut String) {
        let start = out.len();
        self.write_indented(out, 0);
        out.truncate(start + out[start..].trim_end_matches('\n').len());
    }

    fn write_indented(&self, out: &mut String, indent: usize) {
        for line in &self.lines {
            push_spaces(out, indent);
            out.push_str(&tidied(self.title()));
            out.extend(line.roll.map(|roll| format!(" ({roll})")));
            let is_block = line.text.contains('\n');
            out.extend(if is_block || line.text.is_empty() {
                [":", "", "\n"]
            } else {
                [": ", &line.text, "\n"]
            });
            let fields = line
                .fields()
                .map(|(name, value)| (name, fields::inline(&value)))
                .filter(|(_, text)| !text.is_empty());
            let fields: Vec<String> = fields.map(|(name, text)| format!("{name}: {text}")).collect();
            let block = is_block.then_some(line.text.as_str());
            for detail in block
                .into_iter()
                .chain(line.description())
                .chain(fields.iter().map(String::as_str))
                .flat_map(str::lines)
            {
                push_spaces(out, if detail.is_empty() { 0 } else { indent + 4 });
                out.extend([detail, "\n"]);
            }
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
            .map(|(_, value)| fields::inline(&value).into());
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
