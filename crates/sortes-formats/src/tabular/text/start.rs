//! The roll at the start of a line, and lines that head a table.

use std::sync::LazyLock;

use regex::Regex;

use crate::common::text::is_blank;
use crate::tabular::cell::Cell;
use crate::tabular::grid::header::{Role, role};
use crate::tabular::rolls::{self, Bounds, DASHES, dice, likely_bounds};

/// Everything at the start of a line that could belong to a roll.
static ROLL: LazyLock<Regex> = LazyLock::new(|| {
    let number = r"[-−–+]?[0-9０-９]+";
    let run = format!(r"{number}(?:\s?(?:[-‐‑‒–—―−~…～〜－]|--|\.\.\.?|to|à|bis)\s?{number})?");
    let date =
        r"[0-9]{1,4}[-/.][0-9]{1,2}[-/.][0-9]{2,4}|[0-9]{1,2}-[A-Za-zéû]{3,5}|[A-Za-zéû]{3,5}-[0-9]{2}";
    let open = r"\+| or (?:more|less|higher|lower|fewer|above)| (?:ou|et) (?:plus|moins)| and up";
    Regex::new(&format!(
        r"^(?:({date})\s|[(\[#]?(?:[<>]=?|[≤≥])?\s?{run}(?:(?:,\s?| or | ou ){run})*(?:{open})?)"
    ))
    .expect("the pattern is valid")
});

/// What stands between a roll and its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mark {
    Space,
    Tab,
    Dash,
    Punctuation(char),
}

/// A roll that a line starts with.
#[derive(Clone, Copy, Debug)]
pub(super) struct Start {
    pub bounds: Bounds,
    pub mark: Mark,
    /// Where the roll ends in the line, and where the text starts.
    pub roll_end: usize,
    pub text_start: usize,
    /// The text's first character.
    pub initial: Option<char>,
}

impl Start {
    pub fn of(line: &str) -> Option<Self> {
        if !line.chars().take(8).any(char::is_numeric) {
            return None;
        }
        if line.len() < 8 || !line.contains(|c: char| c.is_alphabetic()) {
            // A line that is only a roll, such as `7.`
            if let (Some(bounds), false) = (likely_bounds(line), line.contains([' ', '\t'])) {
                return Some(Self {
                    bounds,
                    mark: Mark::Space,
                    roll_end: line.len(),
                    text_start: line.len(),
                    initial: None,
                });
            }
        }
        let whole = || {
            let found = ROLL.captures(line)?;
            Self::ending_at(line, found.get(1).or(found.get(0))?.end())
        };
        let is_simple = |start: &Self| {
            line[start.text_start..].starts_with(char::is_uppercase)
                && start.text_start > start.roll_end + usize::from(start.mark == Mark::Dash)
        };
        Self::of_first_number(line).filter(is_simple).or_else(whole).or_else(|| Self::of_first_number(line))
    }

    /// The start that takes only the first number, as `4 - 10 gold` needs among lines like `3 - Rope`.
    pub fn of_first_number(line: &str) -> Option<Self> {
        Self::ending_at(line, line.find(|c: char| !c.is_ascii_digit()).filter(|&end| end > 0)?)
    }

    fn ending_at(line: &str, roll_end: usize) -> Option<Self> {
        // A range that runs backwards is still a roll, and gets its error when the rolls are read.
        let turned = || {
            line[..roll_end]
                .split_once(DASHES)
                .and_then(|(high, low)| likely_bounds(&format!("{low}-{high}")))
        };
        let bounds = likely_bounds(&line[..roll_end]).or_else(turned)?;
        let after = &line[roll_end..];
        let after = after.strip_prefix('%').filter(|_| bounds.0 < bounds.1).unwrap_or(after);
        let spaced = after.trim_start_matches(is_blank);
        let unmarked =
            spaced.trim_start_matches(['.', ')', ']', ':', '|', '=', '…', '→', '：', '．', '）', '、']);
        let undashed = spaced
            .strip_prefix(DASHES)
            .filter(|text| text.starts_with(|c: char| is_blank(c) || (after == spaced && c.is_alphabetic())));
        let is_marked = unmarked != spaced && (after == spaced || unmarked.starts_with(is_blank));
        let arrow = ["-> ", "=> ", "--> ", "-- "].iter().find(|arrow| spaced.starts_with(**arrow));
        let (mark, text) = match (spaced.chars().next(), undashed) {
            _ if after.starts_with('\t') => (Mark::Tab, spaced),
            _ if arrow.is_some() => (Mark::Punctuation('→'), &spaced[arrow.map_or(0, |arrow| arrow.len())..]),
            (Some(mark), _)
                if is_marked && !(mark != ')' && unmarked.starts_with(|c: char| c.is_ascii_digit())) =>
            {
                (Mark::Punctuation(mark), unmarked)
            }
            (_, Some(text)) if after != spaced || !text.starts_with(char::is_lowercase) => (Mark::Dash, text),
            (None, _) => (Mark::Space, spaced),
            _ if after != spaced || is_glued_word(spaced) => (Mark::Space, spaced),
            _ => return None,
        };
        let text = text.trim_start_matches(is_blank);
        Some(Self {
            bounds,
            mark,
            roll_end,
            text_start: line.len() - text.len(),
            initial: text.chars().next(),
        })
    }

    pub fn is_lower_case(&self) -> bool {
        self.initial.is_some_and(char::is_lowercase)
    }

    pub fn split(&self, line: &Cell) -> (Cell, Cell) {
        (line.part(0..self.roll_end), line.after(self.text_start))
    }
}

/// Whether a capitalised word follows a roll with no space, as a PDF may paste it.
fn is_glued_word(text: &str) -> bool {
    let mut letters = text.chars();
    letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase)
}

/// The roll and the text of `1-3 Wolf`.
pub(crate) fn split_roll(line: &Cell) -> Option<(Cell, Cell)> {
    Start::of(&line.text).filter(|start| start.initial.is_some()).map(|start| start.split(line))
}

/// A line that may head a table: `d6 Beasts`, `Beasts (d6)`, `Roll Result`.
#[derive(Clone, Debug, Default)]
pub(super) struct Head {
    pub dice: Option<String>,
    pub title: Option<String>,
}

impl Head {
    pub fn of(line: &str) -> Option<Self> {
        let line = without_heading_marks(line);
        let (dice, rest) = match dice::in_header(line) {
            Some(named) => (Some(named.dice), named.rest),
            None => {
                let (word, rest) = line.split_once(is_blank).unwrap_or((line, ""));
                let is_head = role(word) == Role::Roll
                    && word.len() > 2
                    && (rest.is_empty() || role(rest) != Role::Other);
                (None, is_head.then(|| rest.trim().to_owned())?)
            }
        };
        // Two columns repeat their header: `d8 Find d8 Find`.
        let repeat = dice.as_ref().and_then(|dice| rest.find(&format!(" {dice} ")));
        let title = rest[..repeat.unwrap_or(rest.len())].split_whitespace().collect::<Vec<_>>().join(" ");
        let is_title =
            !title.split(' ').all(|word| word.is_empty() || matches!(role(word), Role::Result | Role::Roll));
        Some(Self { dice, title: is_title.then_some(title) })
    }

    pub fn span(&self) -> Option<Bounds> {
        dice::span_of(self.dice.as_deref()?)
    }
}

/// A line without the marks that make it a heading in a chat or a forum: `## Weather`, `**Weather**`.
pub(super) fn without_heading_marks(line: &str) -> &str {
    let line = line.trim_start_matches(['#', ' ']);
    without_bold(line).unwrap_or(line)
}

/// The text of a line that is bold as a whole.
pub(super) fn without_bold(line: &str) -> Option<&str> {
    let inside = |mark| line.strip_prefix(mark)?.trim_end_matches(':').strip_suffix(mark);
    ["**", "__"].into_iter().find_map(|mark| inside(mark).filter(|text| !text.contains(mark)))
}

/// Whether a line is only a page's number: `Page 12`, `- 12 -`, `p. 12`.
pub(super) fn is_page_label(line: &str) -> bool {
    let bare = line.trim_matches(|c: char| c == ' ' || DASHES.contains(&c));
    let number = ["Page ", "page ", "PAGE ", "p. "].iter().find_map(|word| bare.strip_prefix(word));
    let is_framed = line.starts_with(DASHES) && line.ends_with(DASHES);
    number.or(is_framed.then_some(bare)).is_some_and(|number| {
        number.split([' ', '/']).all(|part| matches!(part, "" | "of" | "sur") || rolls::is_roll(part))
    })
}
