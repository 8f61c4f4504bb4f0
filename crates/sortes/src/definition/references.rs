//! Finds the names that a document uses, in its links and inside its templates.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Binding, Body, Document, Generator, Piece, Table, Text};
use crate::diagnostic::Limits;
use crate::sorting::SharedSort;
use crate::syntax::template::ast::{Binary, Call, Expression, Kind, Statement, Step};
use crate::syntax::template::{is_plain, parse_expression, parse_filter, parse_template};

/// How a name is looked up, which depends on where it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lookup {
    /// A link, or `follow`: by id, name or title.
    Link,
    /// `pick`: the name of a list or table.
    Pick,
    /// `generate`: the name of a generator, or else of a list or table.
    Generate,
}

/// A name that a document spells out.
///
/// ```
/// let yaml = b"generators: {sign: \"The {{ pick('beast')|title }}\"}";
/// let mut document = sortes::read_document(&sortes::Input::new("inn.yaml", yaml))?;
/// let mut names = Vec::new();
/// document.rewrite_references(|reference| {
///     names.push(reference.name.to_owned());
///     None
/// });
/// assert_eq!(names, ["beast"]);
/// # Ok::<(), sortes::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Reference<'a> {
    /// The name, without quotes or escapes.
    pub name: &'a str,
    /// How it is looked up.
    pub lookup: Lookup,
    /// The link or the template that holds it.
    pub text: &'a Text,
    /// Where it is in `text`, with its quotes.
    pub bytes: Range<usize>,
    /// Whether it is a literal of a template, and so needs quotes.
    pub is_quoted: bool,
}

/// A name that a definition uses.
pub(crate) struct Mention {
    /// The definition's index among the document's lists, tables and generators.
    pub position: usize,
    /// `None` when a template computes it.
    pub name: Option<String>,
    pub lookup: Lookup,
    pub is_in_template: bool,
}

/// What a text of a document is.
#[derive(Clone, Copy)]
enum Role {
    Name(Lookup),
    Template,
    Expression,
    Filter,
}

/// The first argument of a call of `pick`, `generate` or `follow`.
pub(crate) struct Argument {
    pub lookup: Lookup,
    /// `None` when the template computes it.
    pub name: Option<String>,
    /// The text that a computed name is sure to start with.
    pub start: String,
    bytes: Range<usize>,
}

impl Argument {
    /// A text that is a name and nothing else.
    pub fn spelt(name: &str, lookup: Lookup) -> Self {
        Self { lookup, name: Some(name.to_owned()), start: String::new(), bytes: 0..name.len() }
    }
}

impl Document {
    /// Every name that it uses, definition by definition. It changes nothing, but shares its walk with the next method.
    pub(crate) fn mentions(&mut self) -> Vec<Mention> {
        let mut mentions = Vec::new();
        for (position, text, role) in texts(self) {
            let is_in_template = !matches!(role, Role::Name(Lookup::Link));
            let mention = |Argument { lookup, name, .. }| Mention { position, name, lookup, is_in_template };
            mentions.extend(arguments(text, role).into_iter().map(mention));
        }
        mentions
    }

    /// For each name that a template computes, the text that it is sure to start with, which may be empty.
    pub(crate) fn computed_name_starts(&mut self) -> BTreeSet<String> {
        let all = texts(self).flat_map(|(_, text, role)| arguments(text, role));
        all.filter(|argument| argument.name.is_none()).map(|argument| argument.start).collect()
    }

    /// Shows `rewrite` each name that is spelt out, and puts the name that it returns, if any, in its place.
    pub fn rewrite_references(&mut self, mut rewrite: impl FnMut(&Reference<'_>) -> Option<String>) {
        for (_, text, role) in texts(self) {
            let is_quoted = !matches!(role, Role::Name(_));
            let mut edits = Vec::new();
            for Argument { lookup, name, bytes, .. } in arguments(text, role) {
                let Some(name) = &name else { continue };
                if let Some(new) = rewrite(&Reference { name, lookup, text, bytes: bytes.clone(), is_quoted })
                {
                    edits.push((bytes, if is_quoted { Piece::quote(&new) } else { new }));
                }
            }
            // From the end, so that the places of the earlier ones stay true.
            for (bytes, new) in edits.into_iter().rev() {
                text.value.replace_range(bytes, &new);
            }
        }
    }
}

/// The names in one text, in the order written. A template that cannot be parsed has none.
fn arguments(text: &str, role: Role) -> Vec<Argument> {
    let nesting = Limits::default().nesting;
    let mut finder = Finder::default();
    match role {
        Role::Name(lookup) => return vec![Argument::spelt(text, lookup)],
        Role::Template if is_plain(text) => {}
        _ if !FUNCTIONS_WITH_NAMES.iter().any(|(function, ..)| text.contains(function)) => {}
        Role::Template => finder.statements(&parse_template(text, nesting).unwrap_or_default()),
        Role::Expression => parse_expression(text, nesting).iter().for_each(|value| finder.expression(value)),
        Role::Filter => parse_filter(text, nesting).iter().for_each(|filter| finder.call(filter)),
    }
    finder.found.shared_sort_by_key(|argument| argument.bytes.start);
    finder.found
}

/// The first text of `'beast.' ~ terrain`.
fn start_of(expression: &Expression) -> Option<String> {
    let Kind::Chain(first, steps) = &*expression.kind else { return None };
    let only_joins = steps.iter().all(|step| matches!(step, Step::Binary(Binary::Concatenate, _)));
    first.as_name().filter(|_| only_joins)
}

/// Walks the tree of a template.
#[derive(Default)]
struct Finder {
    found: Vec<Argument>,
}

impl Finder {
    fn statements(&mut self, statements: &[Statement]) {
        for statement in statements {
            match statement {
                Statement::Text(_) => {}
                Statement::Print(value, _) | Statement::Set(_, value) | Statement::Do(value) => {
                    self.expression(value);
                }
                Statement::SetBlock(_, body) | Statement::Secret(body) => self.statements(body),
                Statement::If(branches, otherwise) => {
                    for (condition, body) in branches {
                        self.expression(condition);
                        self.statements(body);
                    }
                    self.statements(otherwise);
                }
                Statement::For(turns) => {
                    self.expression(&turns.over);
                    self.statements(&turns.body);
                    self.statements(&turns.otherwise);
                }
                Statement::Apply(filters, body) => {
                    filters.iter().for_each(|filter| self.call(filter));
                    self.statements(body);
                }
            }
        }
    }

    fn expression(&mut self, expression: &Expression) {
        match &*expression.kind {
            Kind::Literal(_) | Kind::Variable(_) => {}
            Kind::Sequence(items) => items.iter().for_each(|item| self.expression(item)),
            Kind::Map(pairs) => {
                pairs.iter().flat_map(|(key, value)| [key, value]).for_each(|part| self.expression(part));
            }
            Kind::Function(call) => self.function(call),
            Kind::Unary(_, operand) => self.expression(operand),
            Kind::Chain(first, steps) => {
                self.expression(first);
                steps.iter().for_each(|step| self.step(step));
            }
            Kind::Conditional(branches, otherwise) => {
                for (condition, value) in branches {
                    self.expression(condition);
                    value.iter().for_each(|value| self.expression(value));
                }
                self.expression(otherwise);
            }
        }
    }

    fn step(&mut self, step: &Step) {
        match step {
            Step::Attribute(..) => {}
            Step::Filter(call) | Step::Test(call, _) => self.call(call),
            Step::Index(operand)
            | Step::Binary(_, operand)
            | Step::And(operand)
            | Step::Or(operand)
            | Step::Coalesce(operand) => self.expression(operand),
        }
    }

    fn call(&mut self, call: &Call) {
        call.arguments.iter().for_each(|argument| self.expression(&argument.value));
    }

    fn function(&mut self, call: &Call) {
        self.call(call);
        self.found.extend(name_argument(call));
    }
}

/// The functions that take a name, with how it is looked up and the parameter that it is for.
const FUNCTIONS_WITH_NAMES: [(&str, Lookup, &str); 3] =
    [("pick", Lookup::Pick, "list"), ("generate", Lookup::Generate, "name"), ("follow", Lookup::Link, "to")];

/// The name that a call of `pick`, `generate` or `follow` is given.
pub(super) fn name_argument(call: &Call) -> Option<Argument> {
    let &(_, lookup, parameter) =
        FUNCTIONS_WITH_NAMES.iter().find(|(function, ..)| *function == call.name)?;
    let first =
        call.arguments.iter().find(|given| given.name.as_deref().is_none_or(|name| name == parameter))?;
    Some(Argument {
        lookup,
        name: first.value.as_name(),
        start: start_of(&first.value).unwrap_or_default(),
        bytes: first.value.span.clone(),
    })
}

/// Every text of a document that can hold a name, with the position of its definition.
fn texts(document: &mut Document) -> impl Iterator<Item = (usize, &mut Text, Role)> {
    let tables = document.tables.iter_mut().map(texts_of_table);
    let all = tables.chain(document.generators.iter_mut().map(texts_of_generator));
    (document.lists.len()..)
        .zip(all)
        .flat_map(|(position, texts)| texts.into_iter().map(move |(text, role)| (position, text, role)))
}

fn texts_of_table(table: &mut Table) -> Vec<(&mut Text, Role)> {
    let mut texts = Vec::new();
    let mut links = Vec::from_iter(&mut table.links);
    for entry in &mut table.entries {
        links.extend(&mut entry.links);
        let translated = entry.translations.iter_mut().filter_map(|translation| translation.text.as_mut());
        let templates = translated.chain([&mut entry.text]).filter(|text| !is_plain(text));
        texts.extend(templates.map(|text| (text, Role::Template)));
    }
    texts.extend(links.into_iter().map(|link| (&mut link.to, Role::Name(Lookup::Link))));
    texts
}

fn texts_of_generator(generator: &mut Generator) -> Vec<(&mut Text, Role)> {
    let state = generator.state.iter_mut().flat_map(|value| value.next.iter_mut().chain([&mut value.start]));
    let mut texts: Vec<_> = state.chain(&mut generator.layout).map(|text| (text, Role::Template)).collect();
    texts.extend(generator.filters.iter_mut().map(|text| (text, Role::Filter)));
    texts.extend(generator.vars.iter_mut().map(|(_, binding)| text_of(binding)));
    match &mut generator.body {
        Body::Templates(choices) => {
            texts.extend(choices.iter_mut().map(|choice| (&mut choice.template, Role::Template)));
        }
        Body::Fields(fields) => texts.extend(fields.iter_mut().map(|(_, binding)| text_of(binding))),
        Body::Map(_, cell) => texts.push(text_of(cell)),
    }
    texts
}

fn text_of(binding: &mut Binding) -> (&mut Text, Role) {
    match binding {
        Binding::Template(text) => (text, Role::Template),
        Binding::Value(text) => (text, Role::Expression),
        Binding::Generate(name, _) => (name, Role::Name(Lookup::Generate)),
        Binding::Secret(inner) => text_of(inner),
    }
}
