//! Perchance lists. One whose items are all plain text becomes a list, and any other a generator.
//!
//! `tree`, `text` and `script` parse; `definitions`, `blocks`, `values` and `members` translate; `lines` and `helpers`
//! hold what the translation needs when it is drawn.

mod blocks;
mod definitions;
mod helpers;
mod lines;
mod members;
mod odds;
mod script;
mod text;
mod tree;
mod values;

use std::collections::HashSet;

use definitions::{File, Role, Translator};
use sortes::definition::{Became, ColumnRole, Credit, Document};
use sortes::{Code, Diagnostic, Error, Input, Severity};
use text::{Block, Parser};
use tree::{ROOT, Tree, is_function, is_identifier, is_identifier_character, split_property};

use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::common::text::lines_with_offsets;
use crate::grammars::{excerpt, likeliest_root, scope_of, scoped_document};

/// What the page around a generator shows, and so never what the file stands for.
const PAGE_PARTS: [&str; 4] = ["title", "subtitle", "description", "$meta"];

/// After so many more unindented lines that are no names than names, the rest of a file is not looked at.
const FIRST_STRAYS: usize = 8;

/// Whether the unindented lines are names, and something in the file is written only in Perchance.
pub(crate) fn recognises(text: &str) -> bool {
    let mut names = HashSet::new();
    let mut strays = 0;
    let mut has_sign = false;
    let mut in_list = false;
    for line in tree::lines(text) {
        let name = split_property(line.text).map_or(line.text, |(key, _)| key);
        if line.indent > 0 {
            has_sign |= in_list && (names.contains("output") || odds::split_odds(line.text).1.is_some());
        } else if is_identifier(name) || is_function(line.text) {
            in_list = is_identifier(line.text);
            has_sign |= name == "$output";
            names.insert(name);
        } else {
            strays += 1;
            if strays > names.len() + FIRST_STRAYS {
                return false;
            }
        }
    }
    let refers = |line: &str| {
        line.match_indices('[').any(|(at, _)| {
            let rest = &line[at + 1..];
            let (name, rest) =
                rest.split_at(rest.find(|c| !is_identifier_character(c)).unwrap_or(rest.len()));
            let is_link = line[..at].ends_with('[') || rest.starts_with("](");
            !is_link && names.contains(name) && rest.starts_with([']', '.', '['])
        })
    };
    let chooses = |block: &str| block.split_once('}').is_some_and(|(inside, _)| inside.contains('|'));
    let has_block = |line: &str| {
        refers(line)
            || line.contains("{import:")
            || line.contains(".selectOne")
            || line.split('{').skip(1).any(chooses)
    };
    names.len() > strays * 2 && (has_sign || tree::lines(text).any(|line| has_block(line.text)))
}

pub(crate) fn read(input: &Input<'_>) -> Result<Document, Error> {
    let source = input.source()?;
    let mut reading = Reading::new(&source);
    let fenced = fenced_lists(source.text());
    let text = fenced.as_deref().unwrap_or(source.text());
    mark_lines_outside_lists(source.text(), text, &mut reading);
    let tree = Tree::read(text, input.limits().nesting as usize, &mut reading)?;
    let file = parse(tree, scope_of(input.stem()), &mut reading)?;
    let nodes = &file.tree.nodes;
    let top_level: Vec<usize> = (1..nodes.len()).filter(|&node| nodes[node].parent == ROOT).collect();
    let is_rolled = |&node: &usize| {
        let is_import = matches!(file.only_block(node), Some(Block::Import(_)));
        matches!(nodes[node].name(), "output" | "$output") || file.constant(node).is_none() && !is_import
    };
    let rolled: Vec<usize> = top_level.iter().copied().filter(is_rolled).collect();
    let Some(start) = start(&file, &rolled) else {
        let error =
            Diagnostic::error(Code::NoTable, "this file holds no Perchance list").in_file(input.name());
        return Err(error.with_hint("write a list's name on a line, and indent its items under it").into());
    };
    for node in (1..nodes.len()).filter(|&node| is_meta(&file, node)) {
        reading.mark(nodes[node].span, Became::Setting);
    }
    // The items of a list that has its own `$output` are reached only through that.
    for node in nodes
        .iter()
        .skip(1)
        .filter(|node| node.key.is_none() && node.parent != ROOT && file.output_of(node.parent).is_some())
    {
        reading.mark(node.span, Became::Cell(ColumnRole::Result));
    }
    for node in top_level.iter().map(|&node| &nodes[node]) {
        reading.mark(node.span, Became::Title);
    }
    let document = scoped_document(input, &source, Format::Perchance);
    let mut translator = Translator::new(&file, &top_level, document, &mut reading);
    translator.setup = (start, setup(&file, start));
    let start = translator.definition(start, Role::Print);
    let mut lines = Vec::new();
    translator.define_with_lines(&mut lines);
    // An import that the start never reaches is mostly the page's footer. A check still reports it.
    let imports = std::mem::take(&mut translator.document.imports);
    let inner_lists = (1..nodes.len()).filter(|&node| !nodes[node].items.is_empty() && !is_meta(&file, node));
    for node in rolled.into_iter().chain(inner_lists) {
        translator.definition(node, Role::Print);
    }
    translator.define_with_lines(&mut lines);
    let mut document = translator.finish(lines);
    let title = file.tree.child(ROOT, "title").and_then(|title| file.constant(title));
    let credit = credit(source.text());
    document.lists.iter_mut().for_each(|list| list.credit = credit.clone());
    for generator in &mut document.generators {
        generator.credit = credit.clone();
        if *generator.name == start {
            generator.title = title.map(str::to_owned).or(generator.title.take());
        }
    }
    document.start = Some(start);
    document.imports = imports;
    reading.finish(&mut document);
    Ok(document)
}

/// The lists in a note's `perchance` code blocks. Every other byte becomes a space, so that places stay as they are.
pub(crate) fn fenced_lists(note: &str) -> Option<String> {
    let fence_of = |line: &str| {
        line.trim().strip_prefix("```").or(line.trim().strip_prefix("~~~")).map(str::to_lowercase)
    };
    let is_opening = |line: &str| fence_of(line).is_some_and(|language| language.trim() == "perchance");
    note.lines().find(|line| is_opening(line))?;
    let mut lists = String::with_capacity(note.len());
    let mut is_inside = false;
    for line in note.split('\n') {
        let is_fence = fence_of(line).is_some();
        lists.push_str(&if is_inside && !is_fence { line.to_owned() } else { " ".repeat(line.len()) });
        lists.push('\n');
        if is_fence {
            is_inside = is_opening(line);
        }
    }
    Some(lists)
}

/// Accounts for comments, and for the lines of a note that are blank in its `lists`.
fn mark_lines_outside_lists(file: &str, lists: &str, reading: &mut Reading) {
    for ((start, line), kept) in lines_with_offsets(file).zip(lists.split('\n')) {
        let span = (start..start + line.len()).into();
        if kept.trim_start().starts_with("//") {
            reading.mark(span, Became::Comment);
        } else if kept != line {
            reading.mark(span, Became::Prose);
        }
    }
}

/// The parts of the page that are shown before its output and set variables, which the output may then read.
fn setup(file: &File<'_>, start: usize) -> Vec<usize> {
    let nodes = &file.tree.nodes;
    let assigns = |&node: &usize| {
        let blocks = nodes[node].text.split('[').skip(1).filter_map(|block| block.split(']').next());
        blocks.into_iter().any(|block| {
            ["==", "!=", "<=", ">=", "=>"]
                .iter()
                .fold(block.to_owned(), |block, test| block.replace(test, ""))
                .contains('=')
        })
    };
    let parts = PAGE_PARTS
        .iter()
        .filter(|name| !name.starts_with('$'))
        .filter_map(|name| file.tree.child(ROOT, name));
    parts.filter(|&part| part != start && (assigns(&part) || nodes[part].items.iter().any(assigns))).collect()
}

fn parse<'t>(tree: Tree<'t>, scope: String, reading: &mut Reading) -> Result<File<'t>, Error> {
    let mut parser = Parser::default();
    let mut parsed = Vec::new();
    for node in &tree.nodes {
        let parts = if node.key.is_some() { parser.text(node.text) } else { parser.item(node.text) };
        parsed.push((parts, parser.odds(node.odds)));
        for problem in parser.warnings.drain(..) {
            if problem.severity() == Severity::Error {
                return Err(reading.error(node.span, problem));
            }
            reading.add(node.span, problem);
        }
    }
    let has_own_plurals = tree.nodes.iter().any(|node| node.key == Some("pluralForm"));
    Ok(File { tree, parsed, facts: parser.facts, scope, has_own_plurals })
}

/// Whether a line is in `$meta`, which describes the page.
fn is_meta(file: &File<'_>, node: usize) -> bool {
    let mut path =
        std::iter::successors(Some(node), |&at| Some(file.tree.nodes[at].parent).filter(|&at| at != ROOT));
    path.any(|at| file.tree.nodes[at].name() == "$meta")
}

/// `output`, or `$output`, or else the list that uses the others.
fn start(file: &File<'_>, rolled: &[usize]) -> Option<usize> {
    let nodes = &file.tree.nodes;
    let named = ["output", "$output"].iter().find_map(|name| file.tree.child(ROOT, name));
    named.or_else(|| {
        let is_content = |&node: &usize| !PAGE_PARTS.contains(&nodes[node].name());
        let mut lists: Vec<usize> = rolled.iter().copied().filter(is_content).collect();
        if lists.is_empty() {
            lists = rolled.to_vec();
        }
        let mut uses = vec![Vec::new(); lists.len()];
        let mut owner = None;
        for (index, node) in nodes.iter().enumerate() {
            if node.parent == ROOT {
                owner = lists.binary_search(&index).ok();
            }
            let words = node.text.split('[').skip(1).flat_map(|block| {
                block.split(']').next().unwrap_or_default().split(|c| !is_identifier_character(c))
            });
            let used = words.filter_map(|word| lists.binary_search(&file.tree.child(ROOT, word)?).ok());
            owner.inspect(|&owner| uses[owner].extend(used));
        }
        Some(lists[likeliest_root(&uses)?])
    })
}

/// What the comments say of where the lists come from.
fn credit(text: &str) -> Credit {
    let comments = || text.lines().filter_map(|line| line.strip_prefix("//")).map(str::trim);
    let is_credit =
        |comment: &&str| comment.get(..6).is_some_and(|start| start.eq_ignore_ascii_case("credit"));
    let is_short = |comment: &&str| comment.len() <= 300;
    let mut credit = Credit::default();
    credit.source =
        comments().find(|c| c.starts_with("https://perchance.org/")).filter(is_short).map(str::to_owned);
    credit.attribution = comments().find(is_credit).filter(is_short).map(str::to_owned);
    credit
}

fn javascript(what: &str) -> Diagnostic {
    Diagnostic::warning(Code::Javascript, format!("{} needs JavaScript, so it is left out", excerpt(what)))
        .with_hint("write it with lists, choices, variables and odds; the rest of the file works without it")
}
