//! Parses an item into text, curly blocks and square blocks.

use std::collections::HashSet;

use sortes::{Code, Diagnostic};

use super::odds::{Ratio, has_bad_odds, ratio, split_odds};
use super::script::Script;
use crate::grammars::{Part, excerpt, push_text, too_deep, without_markup};

/// Blocks and expressions inside each other. The parsers recurse once for each level.
const DEEPEST: usize = 40;

pub(super) type Parts = Vec<Part<Block>>;

#[derive(Debug)]
pub(super) enum Block {
    /// `{oak|ash^2}`
    Choice(Vec<(Parts, Odds)>),
    /// `{1-6}`
    Numbers(i64, i64),
    /// `{a-z}`
    Letters(char, char),
    /// `{a}`, or with a capital `{A}`.
    Article { is_capital: bool },
    /// `{s}`
    Plural,
    /// `{import:name}`
    Import(String),
    /// `[anything]`
    Script(Script),
}

#[derive(Debug)]
pub(super) enum Odds {
    Fixed(Ratio),
    Dynamic(Script),
}

/// What the translation of one line must know of all the others.
#[derive(Default)]
pub(super) struct Facts {
    /// The names that are assigned to.
    pub variables: HashSet<String>,
    /// The members that are assigned to.
    pub set_members: HashSet<String>,
    /// Whether an `{a}` ends its text, so that its word comes from the text around.
    pub has_loose_article: bool,
    pub has_decks: bool,
    pub has_instances: bool,
}

#[derive(Default)]
pub(super) struct Parser {
    pub facts: Facts,
    pub warnings: Vec<Diagnostic>,
    pub depth: usize,
    /// Of the outermost square block at hand.
    pub operations: usize,
}

pub(super) fn plain_text(parts: &Parts) -> Option<&str> {
    match &parts[..] {
        [] => Some(""),
        [Part::Text(text)] => Some(text),
        _ => None,
    }
}

/// Whether there is more than white space in these parts.
pub(super) fn has_word(parts: &[Part<Block>]) -> bool {
    parts.iter().any(|part| !matches!(part, Part::Text(text) if text.trim().is_empty()))
}

impl Parser {
    /// The text of an item, without its odds.
    pub fn item(&mut self, text: &str) -> Parts {
        if has_bad_odds(text) {
            let warning =
                Diagnostic::warning(Code::BadOdds, "these odds cannot be read, so they stay as text");
            self.warnings.push(warning.with_hint("write ^3, ^0.5, ^1/4 or ^[level > 2]"));
        }
        self.text(text)
    }

    pub fn odds(&mut self, odds: Option<&str>) -> Odds {
        match odds.and_then(|odds| odds.strip_prefix('[')?.strip_suffix(']')) {
            Some(script) => self.square(script).map_or(Odds::Fixed((1, 1)), Odds::Dynamic),
            None => Odds::Fixed(odds.and_then(ratio).unwrap_or((1, 1))),
        }
    }

    pub fn text(&mut self, mut rest: &str) -> Parts {
        let mut parts = Vec::new();
        while let Some(at) = rest.find(['\\', '[', '{']) {
            push_text(&mut parts, &rest[..at]);
            rest = &rest[at..];
            if let Some(escaped) = rest.strip_prefix('\\') {
                let meant = unescaped(escaped);
                push_text(&mut parts, meant.unwrap_or("\\"));
                rest = &escaped[usize::from(meant.is_some())..];
                continue;
            }
            let Some(length) = block_length(rest) else {
                let message = format!("this {} is never closed, so the rest stays as text", &rest[..1]);
                let hint = format!(r"close it; to print the mark itself, write \{}", &rest[..1]);
                self.warnings.push(Diagnostic::warning(Code::UnclosedBlock, message).with_hint(hint));
                break;
            };
            self.block(&rest[..length], &mut parts);
            rest = &rest[length..];
        }
        push_text(&mut parts, rest);
        let parts = without_markup(parts);
        let last_article = parts.iter().rposition(|part| matches!(part, Part::Code(Block::Article { .. })));
        self.facts.has_loose_article |= last_article.is_some_and(|at| !has_word(&parts[at + 1..]));
        parts
    }

    /// Does some parsing one level deeper, if there is room.
    pub fn deeper<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        if self.depth >= DEEPEST {
            self.warnings.push(too_deep(DEEPEST));
            return None;
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    fn block(&mut self, written: &str, parts: &mut Parts) {
        let inside = &written[1..written.len() - 1];
        if written.starts_with('[') {
            parts.extend(self.square(inside).map(|script| Part::Code(Block::Script(script))));
        } else if let Some(block) = self.deeper(|parser| parser.curly(inside)) {
            parts.push(Part::Code(block));
        } else {
            let message = format!("{} is no curly block, so it stays as text", excerpt(written));
            let hint = r"write {this|that}, {1-6}, {a} or {s}; to print the marks, write \{ and \}";
            self.warnings.push(Diagnostic::warning(Code::BadBlock, message).with_hint(hint));
            push_text(parts, written);
        }
    }

    fn curly(&mut self, inside: &str) -> Option<Block> {
        let options = options(inside);
        if options.len() > 1 {
            let option = |option| {
                let (text, odds) = split_odds(option);
                (self.item(text), self.odds(odds))
            };
            return Some(Block::Choice(options.into_iter().map(option).collect()));
        }
        if let Some(name) = inside.strip_prefix("import:") {
            self.facts.has_instances |= name.trim() == "create-instance-plugin";
            return Some(Block::Import(name.trim().to_owned()));
        }
        match inside {
            "a" | "A" => Some(Block::Article { is_capital: inside == "A" }),
            "s" => Some(Block::Plural),
            _ => range(inside),
        }
    }
}

/// What a backslash before this text means, if it is an escape.
fn unescaped(text: &str) -> Option<&str> {
    match text.bytes().next()? {
        b's' => Some(" "),
        b't' => Some("\t"),
        b'n' => Some("\n"),
        mark => b"[]{}=^|\\".contains(&mark).then(|| &text[..1]),
    }
}

fn range(inside: &str) -> Option<Block> {
    let (low, high) = inside.split_once('-')?;
    let number = |end: &str| end.trim().parse::<i64>().ok().filter(|&number| number >= 0);
    if let (Some(low), Some(high)) = (number(low), number(high)) {
        return Some(Block::Numbers(low, high));
    }
    let letter = |end: &str| end.parse::<char>().ok().filter(char::is_ascii_alphabetic);
    let low = letter(low)?;
    let high = letter(high)?;
    (low.is_lowercase() == high.is_lowercase()).then(|| Block::Letters(low.min(high), low.max(high)))
}

/// The inside of a curly block, cut at its own bars.
fn options(inside: &str) -> Vec<&str> {
    let mut options = Vec::new();
    let mut start = 0;
    let mut at = 0;
    while let Some(byte) = inside.as_bytes().get(at) {
        at += match byte {
            b'\\' => 2,
            b'[' | b'{' => block_length(&inside[at..]).unwrap_or(inside.len()),
            b'|' => {
                options.push(&inside[start..at]);
                start = at + 1;
                1
            }
            _ => 1,
        };
    }
    options.push(&inside[start..]);
    options
}

/// The length of the block that starts a text, if it is closed. Quotes count only inside square blocks.
pub(super) fn block_length(text: &str) -> Option<usize> {
    let mut curlies = 0_usize;
    let mut squares = 0_usize;
    let mut quote = None;
    let mut bytes = text.bytes().enumerate();
    loop {
        let (at, byte) = bytes.next()?;
        match byte {
            b'\\' => _ = bytes.next(),
            _ if quote.is_some() => quote = quote.filter(|&quote| quote != byte),
            b'[' => squares += 1,
            b']' if squares > 0 => squares -= 1,
            b'"' | b'\'' | b'`' if squares > 0 => quote = Some(byte),
            b'{' if squares == 0 => curlies += 1,
            b'}' if squares == 0 => curlies = curlies.saturating_sub(1),
            _ => {}
        }
        if curlies + squares == 0 {
            return Some(at + 1);
        }
    }
}
