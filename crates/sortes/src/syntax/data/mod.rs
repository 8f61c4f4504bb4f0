//! YAML and JSON, read into one tree that remembers where each value is written.

mod fence;
mod json;
mod node;
mod recorded;
mod recorded_kinds;
#[cfg_attr(not(feature = "yaml"), allow(dead_code, reason = "anchors and aliases are YAML's"))]
mod tree;
#[cfg(feature = "yaml")]
mod yaml;
#[cfg_attr(not(feature = "yaml"), allow(dead_code, reason = "only its quoting is shared"))]
mod yaml_hints;

use std::ops::Range;

pub use fence::is_fenced_data;
pub use node::Node;
pub(crate) use recorded::replay;
#[cfg(feature = "yaml")]
use yaml::parse as parse_yaml;
pub(crate) use yaml_hints::{no_break_space, quoted};

use super::input::Input;
use crate::diagnostic::{Code, Diagnostic, Error, Limits, Source};

/// What could be read of a file.
#[derive(Clone, Debug, Default)]
pub(crate) struct Data {
    /// One for each YAML document that is not empty; at most one for JSON.
    pub roots: Vec<Node>,
    /// The errors that reading could go on after, such as a key written twice.
    pub faults: Vec<Diagnostic>,
    /// The pairs that the outermost map lacks because their keys were already written.
    pub repeats: Vec<(Node, Node)>,
    pub is_json: bool,
}

/// Reads any YAML or JSON file as a tree. An empty file is a null.
///
/// The extension decides between the two, or else the text does. JSON may have comments and trailing commas.
/// The input keeps the tree, so several readers can ask for it at no further cost.
///
/// ```
/// let root = sortes::read_data(&sortes::Input::new("inn.json", br#"{"rooms": 4}"#))?;
/// assert_eq!(root.get("rooms").and_then(sortes::Node::as_i64), Some(4));
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn read_data(input: &Input<'_>) -> Result<Node, Error> {
    only_root(input.data()?, &input.source()?)
}

/// Like [`read_data`], but the outermost map may have a key twice. The repeats come last among its pairs.
///
/// ```
/// let input = sortes::Input::new("inn.json", br#"{"rooms": 4, "rooms": 5}"#);
/// assert_eq!(sortes::read_data_with_repeats(&input)?.pairs()[1].1.as_i64(), Some(5));
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn read_data_with_repeats(input: &Input<'_>) -> Result<Node, Error> {
    let data = input.data()?;
    match data.roots.as_slice() {
        [root] if root.is_map() && data.faults.len() == data.repeats.len() => {
            let pairs = [root.pairs(), &data.repeats].concat();
            Ok(Node { value: node::Value::Map(pairs.into()), span: root.span })
        }
        _ => read_data(input),
    }
}

/// Reads the one JSON value in some bytes of a source, such as a line of a JSON Lines file.
///
/// ```
/// let source = sortes::Source::new("rolls.jsonl", "[1]\n[2, 3]\n");
/// let second = sortes::read_json(&source, 4..10, &sortes::Limits::default())?;
/// assert_eq!(second.items()[1].span().range(), 8..9);
/// # Ok::<(), sortes::Error>(())
/// ```
pub fn read_json(source: &Source, bytes: Range<usize>, limits: &Limits) -> Result<Node, Error> {
    only_root(&json::parse(source, bytes, limits)?, source)
}

fn only_root(data: &Data, source: &Source) -> Result<Node, Error> {
    match data.roots.as_slice() {
        _ if !data.faults.is_empty() => Err(data.faults.clone().into()),
        [_, second, ..] => Err(Diagnostic::error(Code::Syntax, "a second YAML document starts here")
            .at(source, Some(second.span()))
            .with_hint("remove the --- line above it, or give it a file of its own")
            .into()),
        roots => Ok(roots.first().cloned().unwrap_or_default()),
    }
}

pub(crate) fn parse(input: &Input<'_>) -> Result<Data, Error> {
    let source = input.source()?;
    let as_json = || json::parse(&source, 0..source.text().len(), input.limits()).map_err(Error::from);
    let as_yaml = || parse_yaml(&source, source.text(), input.limits());
    match fence::blocks(source.text()).as_slice() {
        [] => {}
        [only] if only.is_json => return Ok(json::parse(&source, only.bytes.clone(), input.limits())?),
        blocks => return parse_yaml(&source, &fence::blank_outside(source.text(), blocks), input.limits()),
    }
    let opening = source.text().trim_start();
    let is_bracketed = opening.starts_with(['{', '[']);
    match input.extension().as_str() {
        "json" | "jsonc" => as_json(),
        "yaml" | "yml" => as_yaml(),
        // YAML would misread JSON that lacks a comma, so it gets no second try at what plainly is JSON.
        _ if is_bracketed && opening.trim_start_matches(['{', '[', ' ', '\t', '\n']).starts_with('"') => {
            as_json()
        }
        _ if is_bracketed || opening.starts_with('/') => as_json().or_else(|_| as_yaml()),
        _ => as_yaml(),
    }
}

#[cfg(not(feature = "yaml"))]
fn parse_yaml(source: &Source, _: &str, _: &Limits) -> Result<Data, Error> {
    let problem =
        Diagnostic::error(Code::UnknownFormat, "this build of Sortes reads no YAML").at(source, None);
    Err(problem.with_hint("give it JSON, or turn on the feature `yaml`").into())
}
