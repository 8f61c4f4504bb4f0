//! Links and dice that an imported table only speaks of: "Roll twice", "Roll on the Beasts table", "2d6 goblins".

mod braces;
mod phrases;

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use sortes::definition::{Document, Entry, Link, Piece, Table, Text};
use sortes::{Code, Diagnostic, Source};

use self::braces::{Named, Siblings};
use self::phrases::Order;
use crate::common::text::excerpt;
use crate::tabular::rolls::dice;

/// Dice, and the average that a book may print after them.
static DICE: LazyLock<Regex> = LazyLock::new(|| {
    // In a sentence, another language's letter for a die needs a number before it.
    let die = r"(?:[0-9]*[dD](?:[0-9]+(?-u:\b)|%)|[0-9]+[WwkKTкд](?:100|20|12|10|[3468])(?-u:\b))";
    let factor = r"[0-9]+(?:,[0-9]{3})*";
    let sum = format!(r"{die}(?:\s?[+−]\s?(?:{die}|[0-9]+(?-u:\b))|(?:-|\s-\s)[0-9]+(?-u:\b))*");
    let dice = format!(r"[0-9]*[dD][0-9]+x{factor}|{sum}(?:\s?[×x*]\s?{factor}(?-u:\b))?");
    Regex::new(&format!(r"(?-u:\b)({dice})(\s\([0-9]+\))?")).expect("the pattern is valid")
});

/// Which kinds of prose are made to work. A check points out the others.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Prose {
    pub links: bool,
    pub dice: bool,
}

impl Prose {
    pub fn apply(self, document: &mut Document) {
        let Document { tables, check_diagnostics, source, .. } = document;
        let siblings = Siblings::of(tables);
        for Table { name, entries, .. } in tables {
            for entry in entries {
                self.apply_to_entry(entry, source, check_diagnostics);
                if entry.text.contains(['{', '[']) {
                    self.link_names_in_braces(
                        entry,
                        |text| siblings.named_in(text, name),
                        source,
                        check_diagnostics,
                    );
                }
            }
        }
    }

    fn link_names_in_braces(
        self,
        entry: &mut Entry,
        named_in: impl Fn(&str) -> Vec<(Range<usize>, Named)>,
        source: &Source,
        check_diagnostics: &mut Vec<Diagnostic>,
    ) {
        let mut pieces = Vec::new();
        let mut has_links = false;
        for piece in Piece::split(&entry.text) {
            let Piece::Text(text) = piece else {
                pieces.push(piece);
                continue;
            };
            let mut done = 0;
            for (at, named) in named_in(&text) {
                match named {
                    _ if !self.links => {
                        let finding = only_text(Code::ProseLink, &text[at]).at(source, entry.text.span);
                        check_diagnostics.push(finding.with_hint("add --auto-link to make it a real link"));
                    }
                    Named::Sibling(name) => {
                        pieces.extend([Piece::Text(text[done..at.start].to_owned()), Piece::Link(name)]);
                        done = at.end;
                        has_links = true;
                    }
                    Named::Elsewhere(to) => obey(entry, Order::Link { to, times: None, dice: None }),
                }
            }
            pieces.push(Piece::Text(text[done..].to_owned()));
        }
        if has_links {
            entry.text.value = Piece::join(&pieces);
        }
    }

    fn apply_to_entry(self, entry: &mut Entry, source: &Source, check_diagnostics: &mut Vec<Diagnostic>) {
        let pieces = Piece::split(&entry.text);
        // Where the file has real links, its prose only describes them.
        let has_inline_link = pieces.iter().any(|piece| matches!(piece, Piece::Link(_) | Piece::Code(_)));
        let is_linked = entry.again > 0 || !entry.links.is_empty() || has_inline_link;
        let span = entry.text.span;
        let mut point_out = |code, text: &str, hint: &str| {
            check_diagnostics.push(only_text(code, text).at(source, span).with_hint(hint));
        };
        let mut rewritten = Vec::new();
        let mut has_dice = false;
        for piece in pieces {
            let Piece::Text(text) = piece else {
                rewritten.push(piece);
                continue;
            };
            let mut phrases = Vec::new();
            for (at, order) in phrases::orders(&text) {
                if self.links && !is_linked {
                    obey(entry, order);
                } else if !is_linked {
                    point_out(Code::ProseLink, &text[at.clone()], "add --auto-link to make it a real link");
                }
                phrases.push(at);
            }
            let rolled = with_rolls(&text, &phrases);
            if let (Some(Piece::Dice(dice)), false, false) = (rolled.get(1), self.dice, has_dice) {
                point_out(Code::ProseDice, dice, "add --auto-dice to roll it");
            }
            has_dice |= rolled.len() > 1;
            rewritten.extend(rolled);
        }
        if self.dice && has_dice {
            entry.text.value = Piece::join(&rewritten);
        }
    }
}

/// The prose links of a Sortes document, whose author has better ways to say them than a flag.
pub(crate) fn review(document: &Document) -> Vec<Diagnostic> {
    let is_bare = |entry: &&Entry| entry.again == 0 && entry.links.is_empty() && !entry.text.contains("{{");
    let mut check_diagnostics = Vec::new();
    for entry in document.tables.iter().flat_map(|table| &table.entries).filter(is_bare) {
        for (at, order) in phrases::orders(&entry.text) {
            let hint = match order {
                Order::Again { times, .. } => format!("write the entry as {{ text: …, again: {times} }}"),
                Order::Link { to, .. } => format!("write the entry as {{ text: …, links: [{to}] }}"),
            };
            check_diagnostics.push(
                only_text(Code::ProseLink, &entry.text[at])
                    .at(&document.source, entry.text.span)
                    .with_hint(hint),
            );
        }
    }
    check_diagnostics
}

fn only_text(code: Code, text: &str) -> Diagnostic {
    Diagnostic::warning(code, format!("{} is only text: it is not rolled", excerpt(text)))
}

fn obey(entry: &mut Entry, order: Order) {
    let placed = |value: String| {
        let mut text = Text::from(value);
        text.span = entry.text.span;
        text
    };
    match order {
        Order::Again { times, distinct } => (entry.again, entry.distinct) = (times, distinct),
        Order::Link { to, times, dice } => {
            let mut link = Link::new(placed(to));
            link.times = times.map(placed);
            link.dice = dice.map(placed);
            entry.links.push(link);
        }
    }
}

/// A text with a roll after each of its dice, as in `2d6 (7) goblins`. Dice inside `phrases` belong to a link.
fn with_rolls(text: &str, phrases: &[Range<usize>]) -> Vec<Piece> {
    let may_hold_dice = text
        .chars()
        .zip(text.chars().skip(1))
        .any(|(letter, next)| letter.is_alphabetic() && matches!(next, '0'..='9' | '%'));
    let mut pieces = Vec::new();
    let mut done = 0;
    let mut closing = "";
    for found in may_hold_dice.then(|| DICE.captures_iter(text)).into_iter().flatten() {
        let Some(written) = found.get(1) else { continue };
        let before = &text[..written.start()];
        let after = &text[found.get_match().end()..];
        // `D4` alone is a room on a map, and the dice inside `1d(1d6)` are no roll of their own.
        let is_label =
            written.as_str().starts_with('D') && !after.trim_start().starts_with(char::is_lowercase);
        let is_part =
            before.ends_with("d(") || before.ends_with(['/', '#']) || before.ends_with(char::is_alphabetic);
        let is_free =
            !is_label && !is_part && !phrases.iter().any(|phrase| phrase.contains(&written.start()));
        let Some(formula) = formula(written.as_str()).filter(|_| is_free) else { continue };
        pieces.extend([
            Piece::Text(format!("{closing}{} (", &text[done..written.end()])),
            Piece::Dice(formula),
        ]);
        (done, closing) = (found.get_match().end(), ")");
    }
    pieces.push(Piece::Text(format!("{closing}{}", &text[done..])));
    pieces
}

/// The dice that a book means: in `1d4+1 × 10` the whole sum is multiplied.
fn formula(written: &str) -> Option<String> {
    let formula = written
        .replace(['×', 'x'], "*")
        .replace('−', "-")
        .replace(|c: char| c == ',' || c.is_whitespace(), "");
    match formula.split_once('*').filter(|(sum, _)| sum.contains(['+', '-'])) {
        Some((sum, factor)) => dice::checked(&format!("({sum})*{factor}")),
        None => dice::checked(&formula),
    }
}
