//! Reads lines into the tree that their indentation makes.

use std::collections::HashMap;

use sortes::definition::{Became, ColumnRole};
use sortes::{Code, Diagnostic, Error, Span};

use super::odds::split_odds;
use crate::common::reading::Reading;
use crate::grammars::{excerpt, too_deep};

pub(super) const ROOT: usize = 0;

/// A line. It is a list when it has items, and a property when it has a key.
#[derive(Debug, Default)]
pub(super) struct Node<'t> {
    pub key: Option<&'t str>,
    /// Without its key, odds and comment.
    pub text: &'t str,
    pub odds: Option<&'t str>,
    pub span: Span,
    pub parent: usize,
    pub items: Vec<usize>,
    pub properties: Vec<usize>,
}

impl<'t> Node<'t> {
    /// What its parent knows it by.
    pub fn name(&self) -> &'t str {
        self.key.unwrap_or(self.text)
    }

    pub fn is_leaf(&self) -> bool {
        self.items.is_empty() && self.properties.is_empty()
    }
}

pub(super) struct Tree<'t> {
    /// In the order written, after the root.
    pub nodes: Vec<Node<'t>>,
    children: HashMap<(usize, &'t str), usize>,
}

impl<'t> Tree<'t> {
    pub fn read(text: &'t str, deepest: usize, reading: &mut Reading) -> Result<Self, Error> {
        let mut tree = Self { nodes: vec![Node::default()], children: HashMap::new() };
        // The lines that may still get children, with their levels. A function's are not read.
        let mut open: Vec<(usize, Option<usize>)> = Vec::new();
        for line in lines(text) {
            let level = line.indent.div_ceil(2).min(1).max(line.indent / 2);
            let span = line.span();
            open.truncate(open.partition_point(|&(open, _)| open < level));
            let Some(parent) = open.last().map_or(Some(ROOT), |&(_, node)| node) else {
                // It is part of a function or of a second list of one name, which has its warning.
                reading.mark(span, Became::Reported);
                continue;
            };
            if open.len() >= deepest {
                return Err(reading.error(span, too_deep(deepest)));
            }
            if line.indent % 2 == 1 {
                let message = format!("this line has an odd indentation, and is read as level {level}");
                let warning = Diagnostic::warning(Code::OddIndentation, message);
                reading.add(span, warning.with_hint("indent each level by one tab or two spaces"));
            }
            if is_function(line.text) {
                reading.add(span, super::javascript(line.text));
                open.push((level, None));
            } else {
                open.push((level, tree.add(&line, parent, reading)));
            }
        }
        Ok(tree)
    }

    pub fn child(&self, parent: usize, name: &str) -> Option<usize> {
        self.children.get(&(parent, name)).copied()
    }

    fn add(&mut self, line: &Line<'t>, parent: usize, reading: &mut Reading) -> Option<usize> {
        let index = self.nodes.len();
        let span = line.span();
        let (key, (text, odds)) = match split_property(line.text) {
            Some((key, value)) => (Some(key), (value, None)),
            None => (None, split_odds(line.text)),
        };
        let node = Node { key, text, odds, span, parent, ..Node::default() };
        if key.is_some_and(|key| key.contains([' ', '<'])) && parent != ROOT {
            let warning =
                Diagnostic::warning(Code::StrayProperty, "the = makes this line a property, never picked");
            reading.add(span, warning.with_hint(r"for an entry, write \="));
        }
        let first = *self.children.entry((parent, node.name())).or_insert(index);
        if first != index && (parent == ROOT || key.is_some() && self.nodes[first].key.is_some()) {
            let message = format!("\"{}\" is written twice, and only the first counts", excerpt(node.name()));
            let warning = Diagnostic::warning(Code::DuplicateKey, message)
                .also_at("first written here", reading.source(), Some(self.nodes[first].span))
                .with_hint("join the two, or rename one");
            reading.add(span, warning);
            return None;
        }
        let parent = &mut self.nodes[parent];
        if key.is_some() { &mut parent.properties } else { &mut parent.items }.push(index);
        if key.is_some() {
            reading.mark(span, Became::Cell(ColumnRole::Field));
        }
        self.nodes.push(node);
        Some(index)
    }
}

pub(super) struct Line<'t> {
    /// In spaces, of which a tab is two.
    pub indent: usize,
    /// Trimmed, and without its comment.
    pub text: &'t str,
    start: usize,
}

impl Line<'_> {
    fn span(&self) -> Span {
        (self.start..self.start + self.text.len()).into()
    }
}

/// The lines that are neither blank nor comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut end = 0;
    text.split_inclusive('\n').filter_map(move |line| {
        end += line.len();
        let text = line.trim_start();
        let indent =
            line[..line.len() - text.len()].chars().map(|blank| 1 + usize::from(blank == '\t')).sum();
        let starts_comment = |&at: &usize| text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let comment = text.match_indices("//").map(|(at, _)| at).find(starts_comment);
        let line =
            Line { indent, start: end - text.len(), text: text[..comment.unwrap_or(text.len())].trim_end() };
        (!line.text.is_empty()).then_some(line)
    })
}

/// The key and value of a line that has an unescaped `=` before any block.
pub(super) fn split_property(line: &str) -> Option<(&str, &str)> {
    let mut bytes = line.bytes().enumerate();
    loop {
        match bytes.next()? {
            (_, b'\\') => _ = bytes.next(),
            (_, b'[' | b'{') | (0, b'=') => return None,
            (at, b'=') => return Some((line[..at].trim_end(), line[at + 1..].trim_start())),
            _ => {}
        }
    }
}

/// `name(parameters) =>`
pub(super) fn is_function(line: &str) -> bool {
    let Some((name, rest)) = line.strip_prefix("async ").unwrap_or(line).split_once('(') else {
        return false;
    };
    is_identifier(name.trim())
        && rest.split_once("=>").is_some_and(|(head, _)| head.trim_end().ends_with(')'))
}

pub(super) fn is_identifier(text: &str) -> bool {
    text.chars().all(is_identifier_character) && text.starts_with(|first: char| !first.is_ascii_digit())
}

pub(super) fn is_identifier_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
