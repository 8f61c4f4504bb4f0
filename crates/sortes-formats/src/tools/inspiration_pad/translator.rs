//! What the translation of one file keeps track of.
//!
//! Every construct becomes an expression of the template language that can take a filter as it stands. Variables are
//! global in Inspiration Pad, so they live in the memory of `remember`. What needs a loop or must not be worked out
//! unless it is chosen becomes a hidden generator.

use std::collections::{HashMap, HashSet, VecDeque};

use sortes::definition::{Document, Piece, Text, WeightedTemplate};
use sortes::{Code, Diagnostic, Error, Span};

use super::library::{Library, Origin, TableId};
use crate::common::reading::Reading;
use crate::grammars::{Names, generator};

/// A way to get a row of a table. Each has a definition of its own, made when it is first needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Access {
    /// `[@table]`
    Roll,
    /// `[#key table]`
    ByKey,
    /// `[!table]`
    Deal,
}

/// Where the text at hand is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Place {
    pub origin: Origin,
    pub span: Span,
    /// The table that it is in.
    pub table: Option<TableId>,
    /// The position of its item, from 1, which `[#table]` picks in another table.
    pub position: usize,
}

pub(super) struct Translator<'l> {
    pub library: &'l Library,
    pub document: Document,
    pub place: Place,
    /// How many brackets and braces are open.
    pub depth: usize,
    pub names: Names,
    pub callees: HashMap<(TableId, Access), String>,
    /// The callees that have a name and no definition yet.
    pub pending: VecDeque<(TableId, Access)>,
    /// For each table, those that call it.
    pub callers: HashMap<TableId, Vec<TableId>>,
    /// The tables whose own text may hold line breaks, or spaces that are meant.
    pub laid_out: HashSet<TableId>,
    /// The variables that a `Define:` gives a text.
    pub defines: HashMap<String, Define<'l>>,
    /// The names of the hidden generators that serve several places.
    pub shared: HashMap<String, String>,
    pub reading: &'l mut Reading,
    pub warned: HashSet<String>,
}

/// The name of the generator that expands a variable, and each text that the variable is given.
pub(super) type Define<'l> = (String, Vec<(&'l Text, Origin)>);

impl Translator<'_> {
    /// Goes on with a text that is written somewhere else.
    pub fn go_to(&mut self, text: &Text, origin: Origin) {
        self.place.origin = origin;
        self.place.span = origin.place(text);
    }

    /// The name of the definition that gets a row of a table in this way.
    pub fn callee(&mut self, table: TableId, access: Access) -> String {
        self.callers.entry(table).or_default().extend(self.place.table);
        if let Some(name) = self.callees.get(&(table, access)) {
            return name.clone();
        }
        let suffix = match access {
            Access::Roll => "",
            Access::ByKey => "-by-key",
            Access::Deal => "-deal",
        };
        let name = self.hidden_name(&format!("{}{suffix}", self.library.tables[table].written.name));
        self.callees.insert((table, access), name.clone());
        self.pending.push_back((table, access));
        name
    }

    /// A name that listings leave out.
    pub fn hidden_name(&mut self, purpose: &str) -> String {
        self.names.give("", &format!("_{purpose}"))
    }

    pub fn add_generator(&mut self, name: &str, templates: Vec<String>) {
        let span = self.place.span;
        let templates = templates.into_iter().map(|text| WeightedTemplate::new(Text::at(text, span), 1));
        self.document.generators.push(generator(Text::at(name, span), templates.collect()));
    }

    /// Adds a hidden generator that takes one of these templates, and gives its name.
    pub fn add_hidden(&mut self, purpose: &str, templates: Vec<String>) -> String {
        let name = self.hidden_name(purpose);
        self.add_generator(&name, templates);
        name
    }

    /// The name of a hidden generator that is the same wherever it is used.
    pub fn add_shared(&mut self, purpose: &str, template: impl FnOnce(&mut Self) -> String) -> String {
        if !self.shared.contains_key(purpose) {
            let template = template(self);
            let name = self.add_hidden(purpose, vec![template]);
            self.shared.insert(purpose.to_owned(), name);
        }
        self.shared[purpose].clone()
    }

    /// The key of something in the memory that all generators of a result share.
    pub fn memory_key(&self, name: &str) -> String {
        Piece::quote(&format!(
            "{}.{}",
            self.document.scope.as_deref().unwrap_or_default(),
            name.to_lowercase()
        ))
    }

    /// Warns of the text at hand, once for each message.
    pub fn warn(&mut self, code: Code, message: String, hint: impl Into<String>) {
        if self.warned.insert(message.clone()) {
            self.reading.add(self.place.span, Diagnostic::warning(code, message).with_hint(hint));
        }
    }

    pub fn error(&self, problem: Diagnostic) -> Error {
        self.reading.error(self.place.span, problem)
    }
}

/// The expression that calls a definition with these variables.
pub(super) fn generate(name: &str, given: &[(&str, &str)]) -> String {
    let pairs: Vec<String> = given.iter().map(|(name, value)| format!("{name}: {value}")).collect();
    let with = if pairs.is_empty() { String::new() } else { format!(", with: {{ {} }}", pairs.join(", ")) };
    format!("generate({}{with})", Piece::quote(name))
}

/// The expression that works out these in order, and joins their texts.
pub(super) fn joined(expressions: &[String]) -> String {
    match expressions {
        [] => "''".to_owned(),
        [only] => only.clone(),
        several => format!("[{}]|join", several.join(", ")),
    }
}

/// The template that prints an expression.
pub(super) fn print(expression: &str) -> String {
    format!("{{{{ {expression} }}}}")
}

/// The template that prints the text of the first condition that holds.
pub(super) fn first_that_holds(cases: &[(String, String)], otherwise: &str) -> String {
    // A tag swallows a line break that follows it, and no text here starts with one: `literal` sees to that.
    let mut template = String::new();
    for (condition, text) in cases {
        let tag = if template.is_empty() { "if" } else { "elseif" };
        template += &format!("{{% {tag} {condition} %}}{}", before_tag(text));
    }
    if cases.is_empty() {
        otherwise.to_owned()
    } else {
        format!("{template}{{% else %}}{}{{% endif %}}", before_tag(otherwise))
    }
}

/// A template that ends with `{` would run into the tag after it.
fn before_tag(template: &str) -> String {
    template.strip_suffix('{').map_or_else(|| template.to_owned(), |start| format!("{start}{}", print("'{'")))
}
