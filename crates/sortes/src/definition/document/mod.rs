//! Sortes documents: from a YAML or JSON tree to definitions.

mod entry;
mod generator;
pub(crate) mod keys;
mod reading;
mod secrets;
mod table;
mod weights;
mod yaml_hints;

use keys::misspelt;
use reading::{Keys, Reading};

use super::{Credit, Document, Ranges, Text, is_name, name_from};
use crate::diagnostic::{Code, Diagnostic, Error, Source, did_you_mean, one_of};
use crate::syntax::data::{Node, no_break_space};
use crate::syntax::input::Input;
use crate::text::excerpt;

/// The `format` of the documents read here.
pub(crate) const FORMAT: &str = "sortes";
/// The code of the error for YAML or JSON that makes no attempt at being a document.
pub(crate) const NOT_A_DOCUMENT: Code = Code::NotADocument;

/// For each kind of definition, the key of a document that holds one, and of one that holds several.
const KINDS: [(&str, &str); 3] = [("list", "lists"), ("table", "tables"), ("generator", "generators")];

/// Reads a Sortes document in YAML or JSON. The error holds all the file's problems.
///
/// Several YAML documents in one file, parted by `---`, are read as one. Names, templates and dice are
/// checked later, when a catalog is built.
///
/// ```
/// let input = sortes::Input::new("road.yaml", b"table: road\nentries: { 1-4: Quiet miles, 5-6: Tracks }");
/// let document = sortes::read_document(&input)?;
/// assert_eq!(document.tables[0].entries[1].ranges.to_string(), "5-6");
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn read_document(input: &Input<'_>) -> Result<Document, Error> {
    let (document, problems) = read_in_part(input)?;
    if problems.is_empty() { Ok(document) } else { Err(problems.into()) }
}

/// What can be made out of a document, and its errors.
pub(crate) fn read_in_part(input: &Input<'_>) -> Result<(Document, Vec<Diagnostic>), Error> {
    let source = input.source()?;
    let data = input.data()?;
    if let Some(root) = data.roots.first().filter(|_| !data.roots.iter().any(is_document)) {
        if let Some(problem) = no_break_space(&source, source.text(), root.span().range().start) {
            return Err(problem.into());
        }
        let first_key = root.pairs().first().map(|(key, _)| key);
        let hint = first_key.and_then(|key| did_you_mean(key.text(), keys::DOCUMENT.names())).unwrap_or_else(|| {
            let name = name_from(input.stem());
            format!("start it with \"lists:\", \"tables:\" or \"generators:\", or with \"table: {name}\" and \"entries:\"")
        });
        let problem = Diagnostic::error(NOT_A_DOCUMENT, "this file holds no list, table or generator");
        return Err(problem.at(&source, Some(first_key.unwrap_or(root).span())).with_hint(hint).into());
    }
    let mut document = Document::new(source.clone(), FORMAT);
    let faults = data.faults.iter().map(|fault| with_range_hint(fault.clone(), &source)).collect();
    let mut reading = Reading::new(&source, data.is_json, faults);
    let mut start = None;
    for root in &data.roots {
        let header = reading.root(root, &mut document, input.stem());
        reading.only_once(&mut start, &header, "start");
        let mut scope = document.scope.take().map(Text::from);
        reading.only_once(&mut scope, &header, "scope");
        document.scope = scope.and_then(|scope| reading.name(scope));
    }
    document.start = start.and_then(|start| reading.start(start, &document));
    document.check_diagnostics = std::mem::take(&mut reading.check_diagnostics);
    Ok((document, reading.into_problems()))
}

/// A range that is written twice as a key has a fix that other keys lack.
fn with_range_hint(fault: Diagnostic, source: &Source) -> Diagnostic {
    let key = fault.span().map_or("", |span| source.text()[span.range()].trim_matches(['"', '\'']));
    if fault.code() != Code::DuplicateKey || key.parse::<Ranges>().is_err() {
        return fault;
    }
    fault.with_hint(format!(
        "change one of them; for two entries on one range, write a sequence: - {{ range: {key}, text: … }}"
    ))
}

/// Whether a tree is meant as a document, however faulty.
fn is_document(root: &Node) -> bool {
    let telling = || KINDS.iter().flat_map(|&(one, several)| [one, several]).chain(["entries", "templates"]);
    root.pairs().iter().any(|(key, _)| misspelt(key.text(), telling()).is_some())
}

/// What the `pack.yaml` of a folder says.
#[derive(Default)]
pub(crate) struct Pack {
    pub name: Option<String>,
    pub credit: Credit,
}

/// What can be made out of a `pack.yaml`, and its errors; `None` if it is an ordinary document of that name.
pub(crate) fn read_pack(input: &Input<'_>) -> Result<Option<(Pack, Vec<Diagnostic>)>, Error> {
    let source = input.source()?;
    let data = input.data()?;
    if data.roots.iter().any(|root| is_document(root) && root.get("name").is_none()) {
        return Ok(None);
    }
    let mut reading = Reading::new(&source, data.is_json, data.faults.clone());
    let mut pack = Pack::default();
    for root in &data.roots {
        let keys = reading.keys(root, &keys::PACK, &["$schema"]);
        for key in ["title", "version", "description"] {
            reading.string(&keys, key);
        }
        let name = reading.optional_text(&keys, "name").and_then(|name| reading.name(name));
        pack = Pack { name, credit: reading.credit(&keys) };
    }
    Ok(Some((pack, reading.into_problems())))
}

impl Reading<'_> {
    /// Adds the definitions of one YAML document, and gives the keys of its header.
    fn root<'n>(&mut self, root: &'n Node, document: &mut Document, stem: &str) -> Keys<'n> {
        let mut header = Keys::default();
        for (key, value) in keys::HEADER.names().filter_map(|key| Some((key, root.get(key)?))) {
            header.insert(key, value);
        }
        let is_name_of = |kind| {
            let names =
                |(key, value): &&(Node, Node)| value.is_scalar() && misspelt(key.text(), [kind]).is_some();
            let is_several = |(key, _): &&(Node, Node)| keys::DOCUMENT.owns(key.text());
            root.pairs().iter().filter(|pair| !is_several(pair)).find(names).map(|(_, name)| (kind, name))
        };
        let mut beside: Vec<&str> = keys::HEADER.names().collect();
        let is_exact = |(kind, _): &(&str, &Node)| root.get(kind).is_some();
        let singles = || KINDS.iter().filter_map(|&(one, _)| is_name_of(one));
        if let Some((kind, name)) = singles().find(is_exact).or_else(|| singles().next()) {
            let name = self.text(name);
            beside.insert(0, kind);
            self.define(kind, name, root, &beside, document);
        } else if root.get("entries").or(root.get("templates")).is_some() && !has_several(root) {
            let kind = if root.get("entries").is_some() { "table" } else { "generator" };
            let hint = format!("add the line \"{kind}: {}\"", name_from(stem));
            self.error(Code::MissingKey, root.span(), format!("this {kind} has no name"), hint);
        } else {
            let keys = self.keys(root, &keys::DOCUMENT, &beside);
            for (kind, several) in KINDS {
                let Some(node) = keys.get(several) else { continue };
                for (name, node) in
                    self.pairs(node, &format!("{several} by name"), "NAME: and, under it, its keys")
                {
                    self.define(kind, Text::at(name.text(), name.span()), node, &[], document);
                }
            }
        }
        header
    }

    fn define(
        &mut self,
        kind: &str,
        name: Text,
        node: &Node,
        beside: &[&'static str],
        document: &mut Document,
    ) {
        match kind {
            "list" => document.lists.push(self.list(name, node, beside)),
            "table" => document.tables.push(self.table(name, node, beside)),
            _ => document.generators.push(self.generator(name, node, beside)),
        }
    }

    /// Reads a key that holds for the whole file, which its YAML documents must agree on.
    fn only_once(&mut self, known: &mut Option<Text>, header: &Keys<'_>, key: &str) {
        match (self.optional_text(header, key), &known) {
            (Some(text), Some(first)) if text != *first => {
                let message = format!("the {key} of this file is already \"{}\"", excerpt(first));
                self.error(
                    Code::DuplicateKey,
                    text.span.unwrap_or_default(),
                    message,
                    "remove one, or split the file",
                );
            }
            (Some(text), None) => *known = Some(text),
            _ => {}
        }
    }

    fn name(&mut self, text: Text) -> Option<String> {
        if is_name(&text) {
            return Some(text.value);
        }
        let hint = format!("a name is letters, digits, _ and -, such as {}", excerpt(&name_from(&text)));
        self.error(Code::BadName, text.span?, format!("\"{}\" is not a name", excerpt(&text)), hint);
        None
    }

    fn start(&mut self, start: Text, document: &Document) -> Option<String> {
        if document.names().any(|name| *name == start) {
            return Some(start.value);
        }
        let hint = one_of(&start, document.names().map(|name| &**name))
            .unwrap_or_else(|| "define it, or remove this key".to_owned());
        self.error(
            Code::UnknownName,
            start.span?,
            format!("this file does not define \"{}\"", excerpt(&start)),
            hint,
        );
        None
    }
}

fn has_several(root: &Node) -> bool {
    keys::DOCUMENT.names().any(|key| root.get(key).is_some())
}
