//! Reads the plain values of a document, and gathers its problems.
//!
//! A value that cannot be read is reported, and something harmless takes its place. So reading goes on, and the
//! compiler can add its own problems without repeating these.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::keys::{KeySet, misspelt};
use crate::definition::{Credit, Ranges, Text};
use crate::diagnostic::{Code, Diagnostic, Source, Span, nearest, one_of};
use crate::sorting::SharedSort;
use crate::syntax::data::{Node, no_break_space};
use crate::text::excerpt;

/// Past this many, a file is of another kind, and more messages would only cost time.
const MOST_PROBLEMS: usize = 1_000;

pub(super) struct Reading<'a> {
    pub source: &'a Source,
    pub is_json: bool,
    pub check_diagnostics: Vec<Diagnostic>,
    problems: Vec<Diagnostic>,
    /// An alias repeats a fault, and a slip can break a value in two ways; each place is reported once.
    reported: HashSet<usize>,
    unreported: usize,
}

/// The values of a map's known keys. A misspelt key stands for the one that was meant.
#[derive(Default)]
pub(super) struct Keys<'n>(Vec<(&'static str, &'n Node)>);

impl<'n> Keys<'n> {
    pub fn insert(&mut self, key: &'static str, value: &'n Node) {
        self.0.push((key, value));
    }

    /// The value of a key where `null` is a text like any other.
    pub fn written(&self, key: &str) -> Option<&'n Node> {
        self.0.iter().find(|(name, _)| *name == key).map(|&(_, value)| value)
    }

    /// The value of a key that may be left out, or be null to the same effect.
    pub fn get(&self, key: &str) -> Option<&'n Node> {
        self.written(key).filter(|value| !value.is_null() || value.text().starts_with('N'))
    }
}

pub(super) fn is_omitted(node: &Node) -> bool {
    node.is_plain() && node.text().is_empty()
}

/// The items of a sequence, or a lone value written without brackets.
pub(super) fn one_or_more(node: &Node) -> &[Node] {
    if node.is_sequence() { node.items() } else { std::slice::from_ref(node) }
}

impl<'a> Reading<'a> {
    pub fn new(source: &'a Source, is_json: bool, problems: Vec<Diagnostic>) -> Self {
        let reported = problems.iter().filter_map(|problem| Some(problem.span()?.range().start)).collect();
        Self { source, is_json, check_diagnostics: Vec::new(), problems, reported, unreported: 0 }
    }

    /// The problems, in the order of the file.
    pub fn into_problems(mut self) -> Vec<Diagnostic> {
        self.problems.shared_sort_by_key(Diagnostic::span);
        // In `- Trap: a pit: deep` the parser wants quotes around the end, and those around the whole mend both.
        self.problems.dedup_by(|part, whole| {
            let end = |problem: &Diagnostic| problem.span().map(|span| span.range().end);
            whole.code() == Code::UnquotedText
                && matches!(part.code(), Code::UnquotedText | Code::UnquotedTemplate)
                && end(part) == end(whole)
        });
        if self.unreported > 0 {
            let more =
                Diagnostic::error(Code::Limit, format!("this file has {} more problems", self.unreported));
            self.problems.push(more.at(self.source, None).with_hint("mend those above first"));
        }
        self.problems
    }

    pub fn error(&mut self, code: Code, place: Span, message: impl Into<String>, hint: impl Into<String>) {
        if !self.reported.insert(place.range().start) {
            return;
        }
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(Diagnostic::error(code, message).at(self.source, Some(place)).with_hint(hint));
        } else {
            self.unreported += 1;
        }
    }

    pub fn warn_in_check(&mut self, code: Code, place: Span, message: String, hint: String) {
        if self.check_diagnostics.len() < MOST_PROBLEMS
            && self.check_diagnostics.iter().all(|known| known.span() != Some(place))
        {
            self.check_diagnostics
                .push(Diagnostic::warning(code, message).at(self.source, Some(place)).with_hint(hint));
        }
    }

    /// A node as the file spells it.
    pub fn written(&self, node: &Node) -> &'a str {
        self.source.text().get(node.span().range()).unwrap_or_default()
    }

    /// Reports a no-break space that has made a text of a dash or a key. Where a text may stand, it is only a text.
    pub fn refuse_no_break_space(&mut self, node: &Node) -> bool {
        let start = node.span().range().start;
        let found = no_break_space(self.source, self.source.text(), start).filter(|_| node.is_plain());
        let Some(problem) = found else { return false };
        let (place, hint) = (problem.span().unwrap_or(node.span()), problem.hint().unwrap_or_default());
        self.error(problem.code(), place, problem.message(), hint);
        true
    }

    /// Reports a value that is not what its place calls for.
    pub fn expected(&mut self, node: &Node, wanted: &str, hint: impl Into<String>) {
        if self.refuse_bare_template(node) || self.refuse_no_break_space(node) {
            return;
        }
        let found = match node {
            _ if node.is_map() => "a map".to_owned(),
            _ if node.is_sequence() => "a sequence".to_owned(),
            _ if is_omitted(node) => "nothing".to_owned(),
            _ => format!("\"{}\"", excerpt(node.text())),
        };
        self.error(Code::BadValue, node.span(), format!("expected {wanted}, but found {found}"), hint);
    }

    /// The pairs of a map whose keys are the author's own words.
    pub fn pairs<'n>(&mut self, node: &'n Node, wanted: &str, example: &str) -> Vec<&'n (Node, Node)> {
        if !node.is_map() || self.is_bare_template(node) {
            self.expected(node, wanted, format!("write {example}"));
            return Vec::new();
        }
        let mut pairs = Vec::with_capacity(node.pairs().len());
        for (index, pair @ (key, _)) in node.pairs().iter().enumerate() {
            if !key.is_scalar() {
                self.expected(key, "a key", "put it in quotes");
            } else if !self.refuse_stray_key(node, index) {
                pairs.push(pair);
            }
        }
        pairs
    }

    /// The values of a map whose keys are all known. The caller deals with those in `beside`.
    pub fn keys<'n>(&mut self, node: &'n Node, set: &KeySet, beside: &[&'static str]) -> Keys<'n> {
        let mut keys = Keys::default();
        let mut guessed = Vec::new();
        let names = || set.names().chain(beside.iter().copied());
        for (key, value) in self.pairs(node, set.of, "its keys, each as key: value") {
            if let Some(name) = names().find(|&name| name == key.text()) {
                keys.insert(name, value);
                continue;
            }
            let meant = misspelt(key.text(), names()).or_else(|| nearest(key.text(), names()));
            guessed.extend(meant.map(|name| (name, value)));
            let hint = match meant {
                _ if key.text().starts_with(char::is_whitespace) => {
                    "its line is indented with no-break spaces; use ordinary ones".to_owned()
                }
                Some(_) if key.text().ends_with(char::is_whitespace) => {
                    "a no-break space stands before its colon; delete it".to_owned()
                }
                Some(name) => format!("did you mean \"{name}\"?"),
                None => hint_for_stranger(key.text(), set),
            };
            self.error(
                Code::UnknownKey,
                key.span(),
                format!("{} has no key \"{}\"", set.of, excerpt(key.text())),
                hint,
            );
        }
        keys.0.append(&mut guessed);
        keys
    }

    /// Reports a key that a map lacks, unless a key of that map was refused: it was probably this one.
    pub fn missing(&mut self, node: &Node, message: impl Into<String>, hint: impl Into<String>) {
        if !node.pairs().iter().any(|(key, _)| self.reported.contains(&key.span().range().start)) {
            self.error(Code::MissingKey, node.span(), message, hint);
        }
    }

    pub fn text(&mut self, node: &Node) -> Text {
        if node.is_scalar() && !is_omitted(node) {
            self.note_truncation(node);
        } else {
            self.refuse_as_text(node);
        }
        Text::at(node.text(), node.span())
    }

    pub fn optional_text(&mut self, keys: &Keys<'_>, key: &str) -> Option<Text> {
        keys.get(key).map(|node| self.text(node))
    }

    pub fn string(&mut self, keys: &Keys<'_>, key: &str) -> Option<String> {
        self.optional_text(keys, key).map(|text| text.value)
    }

    /// One text or a sequence of them.
    pub fn strings(&mut self, node: &Node) -> Vec<String> {
        one_or_more(node).iter().map(|item| self.text(item).value).collect()
    }

    pub fn flag(&mut self, keys: &Keys<'_>, key: &str) -> bool {
        let Some(node) = keys.get(key) else { return false };
        truth(node).unwrap_or_else(|| {
            self.expected(node, "true or false", format!("write {key}: true, or leave it out"));
            false
        })
    }

    pub fn number(&mut self, keys: &Keys<'_>, key: &str, allowed: RangeInclusive<i64>) -> Option<i64> {
        let node = keys.get(key)?;
        let number = signed(node).filter(|number| allowed.contains(number));
        if number.is_none() {
            let (low, high) = allowed.into_inner();
            let bounds = if low == i64::MIN { String::new() } else { format!(" from {low} to {high}") };
            self.expected(node, &format!("a whole number{bounds}"), format!("write {key}: 2, for example"));
        }
        number
    }

    pub fn credit(&mut self, keys: &Keys<'_>) -> Credit {
        if let (Some(_), Some(second)) = (keys.get("licence"), keys.get("license")) {
            let message = "\"licence\" and \"license\" are the same key";
            self.error(Code::DuplicateKey, second.span(), message, "keep one of them");
        }
        Credit {
            source: self.string(keys, "source"),
            licence: self.string(keys, "licence").or_else(|| self.string(keys, "license")),
            attribution: self.string(keys, "attribution"),
        }
    }
}

fn hint_for_stranger(key: &str, set: &KeySet) -> String {
    if set.owns("entries") && key.parse::<Ranges>().is_ok() {
        return "ranges go under the \"entries:\" of a table".to_owned();
    }
    one_of(key, set.own_names()).unwrap_or_default()
}

/// A whole number, whose minus may be the one that books print.
pub(super) fn signed(node: &Node) -> Option<i64> {
    node.as_i64().or_else(|| node.text().strip_prefix(['−', '–'])?.parse::<i64>().ok()?.checked_neg())
}

/// A boolean as people write it.
pub(super) fn truth(node: &Node) -> Option<bool> {
    match node.text().trim().to_lowercase().as_str() {
        "true" | "yes" | "y" | "on" | "1" | "oui" | "vrai" => Some(true),
        "false" | "no" | "n" | "off" | "0" | "non" | "faux" => Some(false),
        _ => None,
    }
}
