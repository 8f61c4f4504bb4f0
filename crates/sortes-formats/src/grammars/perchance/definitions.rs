//! Makes a list or a generator of each line that something refers to.

use std::collections::{HashMap, HashSet, VecDeque};

use sortes::definition::{Became, ColumnRole, Document, Entry, Field, List, Piece, Text, WeightedTemplate};
use sortes::{Code, Diagnostic, Span};

use super::blocks::{Fragment, fixed_weights, joined};
use super::helpers;
use super::script::Script;
use super::text::{Block, Facts, Odds, Parts, plain_text};
use super::tree::{ROOT, Tree, is_identifier};
use crate::common::reading::Reading;
use crate::grammars::{Names, Part, excerpt, generator, literal, printed};

/// The name of what an import of a file gives.
pub(super) const EXPORT: &str = "output";
/// No shorter template can nest too deeply.
const SURELY_SHALLOW: usize = 200;
const LONGEST_COPIED: usize = 200;
/// What a field of a list's entry cannot be called without changing the entry.
const TAKEN_FIELDS: [&str; 5] = ["text", "weight", "tags", "number", "plural"];

/// What a definition does for its line.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Role {
    /// Prints its `$output`, or one of its items, or else its text.
    Print,
    /// Prints its own text, although it has items.
    Text,
    /// Remembers the value of its one square block.
    Value,
    /// Prints the weights that its items have now, with commas.
    Weigh,
}

/// A file, with the text and the odds of each node parsed.
pub(super) struct File<'t> {
    pub tree: Tree<'t>,
    pub parsed: Vec<(Parts, Odds)>,
    pub facts: Facts,
    pub scope: String,
    /// Whether any line has a `pluralForm` property.
    pub has_own_plurals: bool,
}

impl File<'_> {
    pub fn output_of(&self, node: usize) -> Option<usize> {
        self.tree.child(node, "$output")
    }

    /// Its text, if printing it can give nothing else.
    pub fn constant(&self, node: usize) -> Option<&str> {
        let is_list = !self.tree.nodes[node].items.is_empty() || self.output_of(node).is_some();
        plain_text(&self.parsed[node].0).filter(|_| !is_list)
    }

    /// Its constant text, if that is short enough to write out wherever it is used.
    pub fn short_constant(&self, node: usize) -> Option<&str> {
        self.constant(node).filter(|text| text.len() <= LONGEST_COPIED)
    }

    /// The block of a property that holds nothing else.
    pub fn only_block(&self, node: usize) -> Option<&Block> {
        let [Part::Code(block)] = &self.parsed[node].0[..] else { return None };
        self.tree.nodes[node].key.and(Some(block))
    }

    pub fn only_script(&self, node: usize) -> Option<&Script> {
        if let Block::Script(script) = self.only_block(node)? { Some(script) } else { None }
    }

    pub fn odds_of_items(&self, node: usize) -> Vec<&Odds> {
        self.tree.nodes[node].items.iter().map(|&item| &self.parsed[item].1).collect()
    }
}

/// What is asked of a list's items at each mention, found once.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Whether it becomes a list and not a generator.
    pub is_plain: bool,
    /// Whether it is plain, and its items have nothing under them.
    pub is_flat: bool,
}

pub(super) struct Translator<'f> {
    pub file: &'f File<'f>,
    pub document: Document,
    pub reading: &'f mut Reading,
    /// The line being translated.
    pub line: usize,
    /// How deep in its blocks the translation is.
    pub depth: usize,
    pub has_plural_mark: bool,
    /// For each node, whether `_lines` has it.
    pub is_listed: Vec<bool>,
    pub to_list: Vec<usize>,
    pub joined_lists: HashSet<usize>,
    pub imported: HashSet<String>,
    /// The line that the file stands for, and those that are evaluated unseen before it.
    pub setup: (usize, Vec<usize>),
    shapes: Vec<Option<Shape>>,
    names: Names,
    paths: HashMap<usize, String>,
    defined: HashMap<(usize, Role), String>,
    to_define: VecDeque<(usize, Role)>,
    pub helpers: Vec<&'static str>,
    warned: HashSet<(usize, String)>,
}

impl<'f> Translator<'f> {
    pub fn new(
        file: &'f File<'f>,
        top_level: &[usize],
        document: Document,
        reading: &'f mut Reading,
    ) -> Self {
        let mut names = Names::default();
        names.give_all(&helpers::names().collect::<Vec<_>>());
        let mut paths = HashMap::from([(ROOT, String::new())]);
        paths.extend(file.output_of(ROOT).map(|node| (node, names.give("", EXPORT))));
        let others: Vec<usize> = top_level.iter().copied().filter(|node| !paths.contains_key(node)).collect();
        let written = |&node: &usize| match file.tree.nodes[node].name() {
            EXPORT if paths.len() > 1 => "page",
            name => name,
        };
        let given = names.give_all(&others.iter().map(written).collect::<Vec<_>>());
        paths.extend(others.into_iter().zip(given));
        let count = file.tree.nodes.len();
        Self {
            file,
            document,
            reading,
            line: ROOT,
            depth: 0,
            has_plural_mark: false,
            is_listed: vec![false; count],
            to_list: Vec::new(),
            joined_lists: HashSet::new(),
            imported: HashSet::new(),
            setup: (ROOT, Vec::new()),
            shapes: vec![None; count],
            names,
            paths,
            defined: HashMap::new(),
            to_define: VecDeque::new(),
            helpers: Vec::new(),
            warned: HashSet::new(),
        }
    }

    pub fn span(&self) -> Span {
        self.file.tree.nodes[self.line].span
    }

    /// A line may be translated in several roles, and is warned about once.
    pub fn warn(&mut self, warning: Diagnostic) {
        if self.warned.insert((self.line, warning.message().to_owned())) {
            self.reading.add(self.span(), warning);
        }
    }

    pub fn shape(&mut self, node: usize) -> Shape {
        let file = self.file;
        *self.shapes[node].get_or_insert_with(|| {
            let items = &file.tree.nodes[node].items;
            // Only a generator keeps its line breaks when it is drawn.
            let is_one_line = |text: &str| !text.contains('\n');
            let is_plain_item = |&item: &usize| {
                matches!(&file.parsed[item], (parts, Odds::Fixed(_)) if plain_text(parts).is_some_and(is_one_line))
                    && file.output_of(item).is_none()
            };
            let is_plain =
                !items.is_empty() && file.output_of(node).is_none() && items.iter().all(is_plain_item);
            Shape { is_plain, is_flat: is_plain && items.iter().all(|&item| file.tree.nodes[item].is_leaf()) }
        })
    }

    /// The name of a definition, which will be made.
    pub fn definition(&mut self, node: usize, role: Role) -> String {
        if let Some(name) = self.defined.get(&(node, role)) {
            return name.clone();
        }
        let path = self.path(node);
        let name = match role {
            Role::Print if node == ROOT => self.names.give("", "root"),
            Role::Print => path,
            Role::Text => self.names.give(&path, "_text"),
            Role::Value => self.names.give(&path, "_value"),
            Role::Weigh => self.names.give(&path, "_odds"),
        };
        self.to_define.push_back((node, role));
        self.defined.insert((node, role), name.clone());
        name
    }

    fn path(&mut self, node: usize) -> String {
        if let Some(path) = self.paths.get(&node) {
            return path.clone();
        }
        let line = &self.file.tree.nodes[node];
        let parent = self.path(line.parent);
        let path = self.names.give(&parent, line.name());
        self.paths.insert(node, path.clone());
        path
    }

    /// Makes the definitions that were asked for, and those that they ask for.
    pub fn define_all(&mut self) {
        while let Some((node, role)) = self.to_define.pop_front() {
            let line = &self.file.tree.nodes[node];
            let name = Text::at(&self.defined[&(node, role)], line.span);
            let is_renamed = role == Role::Print && line.parent == ROOT && *name != *line.name();
            let title = is_renamed.then(|| line.name().to_owned());
            if role == Role::Print && self.shape(node).is_plain {
                let mut list = List::new(name);
                (list.title, list.entries) = (title, self.entries(node));
                self.document.lists.push(list);
            } else {
                let mut templates = self.templates(node, role);
                if role == Role::Print && node == self.setup.0 {
                    self.put_setup_before(&mut templates);
                }
                let mut generator = generator(name, templates);
                generator.title = title;
                self.document.generators.push(generator);
            }
        }
    }

    fn put_setup_before(&mut self, templates: &mut [WeightedTemplate]) {
        for line in self.setup.1.clone().into_iter().rev() {
            let unseen = format!("{{{{ ({})|slice(0, 0) }}}}", self.print_line(line));
            for weighted in templates.iter_mut() {
                weighted.template.value.insert_str(0, &unseen);
            }
        }
    }

    fn entries(&self, list: usize) -> Vec<Entry> {
        let file = self.file;
        let nodes = &self.file.tree.nodes;
        let field = |&property: &usize| {
            let name = nodes[property].key.filter(|key| is_identifier(key) && !TAKEN_FIELDS.contains(key))?;
            let name = if name == "pluralForm" { "plural" } else { name };
            Some((name.to_owned(), Field::Text(file.constant(property)?.to_owned())))
        };
        let entry = |(&item, weight): (&usize, u64)| {
            let text = plain_text(&file.parsed[item].0).unwrap_or_default();
            let mut entry = Entry::new(Text::at(text, nodes[item].span));
            entry.weight = (weight != 1).then_some(weight);
            entry.fields = nodes[item].properties.iter().filter_map(field).collect();
            entry
        };
        nodes[list]
            .items
            .iter()
            .zip(fixed_weights(&file.odds_of_items(list)).unwrap_or_default())
            .map(entry)
            .collect()
    }

    fn templates(&mut self, node: usize, role: Role) -> Vec<WeightedTemplate> {
        let file = self.file;
        let items = &self.file.tree.nodes[node].items;
        self.line = node;
        let fragments = match (role, file.output_of(node), file.only_script(node)) {
            (Role::Value, _, Some(script)) => {
                let value = self.value(script);
                vec![Fragment::Code(format!("remember('=', {})", self.stored(value).1))]
            }
            (Role::Weigh, ..) => vec![Fragment::Code(format!("{}|join(',')", self.weights_of_items(node)))],
            (Role::Print, Some(output), _) if file.tree.nodes[output].key.is_some() => self.own_text(output),
            (Role::Print, Some(output), _) => vec![Fragment::Code(self.print_line(output))],
            (Role::Print, ..) if !items.is_empty() => match fixed_weights(&file.odds_of_items(node)) {
                Some(weights) => {
                    let template = |(&item, weight)| {
                        let fragments = self.item_text(item);
                        WeightedTemplate::new(self.template(item, &fragments), weight)
                    };
                    return items.iter().zip(weights).map(template).collect();
                }
                None => {
                    for &item in items {
                        self.reading.mark(file.tree.nodes[item].span, Became::Cell(ColumnRole::Result));
                    }
                    let options: Vec<String> =
                        items.iter().map(|&item| joined(&self.item_text(item))).collect();
                    vec![Fragment::Code(super::blocks::weighed_choice(
                        &self.weights_of_items(node),
                        &options,
                    ))]
                }
            },
            _ => self.own_text(node),
        };
        vec![WeightedTemplate::new(self.template(node, &fragments), 1)]
    }

    fn template(&mut self, line: usize, fragments: &[Fragment]) -> Text {
        self.line = line;
        let piece = |fragment: &Fragment| match fragment {
            Fragment::Text(text) => literal(text),
            Fragment::Code(code) if code.len() < SURELY_SHALLOW || parses(code) => printed(code),
            Fragment::Code(_) => {
                let message = format!("\"{}\" is too involved", excerpt(self.file.tree.nodes[line].text));
                let hint = "its longest block prints nothing; give parts of that block lists of their own";
                self.warn(Diagnostic::warning(Code::Limit, message).with_hint(hint));
                literal("")
            }
        };
        Text::at(Piece::join(&fragments.iter().map(piece).collect::<Vec<_>>()), self.span())
    }
}

/// A template that does not parse comes back as one piece.
fn parses(code: &str) -> bool {
    Piece::split(&format!("-{}", printed(code))).len() > 1
}
