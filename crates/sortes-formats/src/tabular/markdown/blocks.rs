//! Cuts a note into headings, paragraphs, lists and tables.
//!
//! Notes are read a line at a time, since a CommonMark parser drops the cells past a header's last, takes the
//! `^id` under a table for a row, and refuses a table whose rule is a cell short.

use std::ops::Range;

use sortes::definition::Became;
use sortes::{Code, Diagnostic};

use crate::common::reading::Reading;
use crate::common::text::{lines_with_offsets, trim};
use crate::tabular::cell::Cell;
use crate::tabular::rolls::DASHES;
use crate::tabular::text::split_roll;

/// A line without the marks of the quotes and callouts around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct NoteLine<'a> {
    pub text: &'a str,
    /// Where the text starts in the note.
    pub start: usize,
    pub indent: usize,
    /// Whether it is inside a fence that names no language, where people also paste tables.
    pub is_verbatim: bool,
}

impl NoteLine<'_> {
    pub fn bytes(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// The line from a byte on.
    pub fn after(&self, at: usize) -> Self {
        let text = self.text[at..].trim_start();
        Self { text, start: self.start + self.text.len() - text.len(), ..*self }
    }
}

#[derive(Debug)]
pub(super) enum Block<'a> {
    Heading(NoteLine<'a>),
    Paragraph(&'a [NoteLine<'a>]),
    List(&'a [NoteLine<'a>]),
    Table(&'a [NoteLine<'a>]),
    Html(&'a [NoteLine<'a>]),
    Verbatim(&'a [NoteLine<'a>]),
    Id(NoteLine<'a>),
}

impl<'a> Block<'a> {
    /// At least one.
    pub fn lines(&self) -> &[NoteLine<'a>] {
        match self {
            Self::Heading(line) | Self::Id(line) => std::slice::from_ref(line),
            Self::Paragraph(lines)
            | Self::List(lines)
            | Self::Table(lines)
            | Self::Html(lines)
            | Self::Verbatim(lines) => lines,
        }
    }
}

/// The lines of a note, with front matter, code and comments left empty, and the title in its front matter.
pub(super) fn lines<'a>(note: &'a str, reading: &mut Reading) -> (Vec<NoteLine<'a>>, Option<&'a str>) {
    let mut lines = Vec::new();
    let mut title = None;
    let mut hider = Hider::default();
    for (start, whole) in lines_with_offsets(note) {
        let bare = whole.trim_start_matches(['>', ' ', '\t', '\u{a0}']);
        let margin = &whole[..whole.len() - bare.len()];
        let indent = margin.rsplit('>').next().unwrap_or(margin).replace('\t', "    ").len();
        if let (Some("---"), Some(written)) = (hider.closer, whole.strip_prefix("title:")) {
            title = Some(trim(written).trim_matches(['"', '\'']));
        }
        let span = (start..start + whole.len()).into();
        let was_verbatim = hider.is_verbatim;
        let hidden_as = hider.hides(bare.trim_end());
        let is_verbatim = was_verbatim && hider.is_verbatim;
        if start == 0 && whole.trim_end() == "---" && note[3..].contains("\n---") {
            hider.closer = Some("---");
        }
        if let Some(became) = hidden_as.filter(|_| !is_verbatim) {
            reading.mark(span, became);
        }
        if bare.trim_end().trim_start_matches(['`', '~']).eq_ignore_ascii_case("perchance")
            && hider.closer.is_some()
        {
            let warning = Diagnostic::warning(
                Code::TableLeftOut,
                "these Perchance lists are left out: the note holds tables too",
            );
            reading.add(span, warning.with_hint("move them to a note of their own"));
        }
        let text = if hidden_as.is_none() || is_verbatim { bare.trim_end() } else { "" };
        lines.push(NoteLine { text, start: start + margin.len(), indent, is_verbatim });
    }
    (lines, title)
}

/// Follows the fences and comments that hide lines.
#[derive(Default)]
struct Hider<'a> {
    closer: Option<&'a str>,
    /// Whether a fence that holds Markdown is open, as those of the Admonition plugin do.
    in_admonition: bool,
    is_verbatim: bool,
}

impl<'a> Hider<'a> {
    /// What a line is, if it is no text of the note.
    fn hides(&mut self, line: &'a str) -> Option<Became> {
        if let Some(mark) = self.closer {
            let is_closed =
                if matches!(mark, "%%" | "-->") { line.contains(mark) } else { line.starts_with(mark) };
            self.closer = self.closer.filter(|_| !is_closed);
            self.is_verbatim &= !is_closed;
            return Some(match mark {
                "---" => Became::Setting,
                "%%" | "-->" | super::STORY_END => Became::Comment,
                _ => Became::Code,
            });
        }
        if line == super::STORY_START {
            self.closer = Some(super::STORY_END);
            return Some(Became::Comment);
        }
        let opens =
            |mark: &str, close: &str| line.strip_prefix(mark).is_some_and(|rest| !rest.contains(close));
        let info = line.trim_start_matches(['`', '~']);
        let fence = &line[..line.len() - info.len()];
        if fence.len() < 3 || !opens(fence, fence) {
            self.closer = [("%%", "%%"), ("<!--", "-->")]
                .iter()
                .find(|(mark, close)| opens(mark, close))
                .map(|pair| pair.1);
            return self.closer.map(|_| Became::Comment);
        }
        if info.starts_with("ad-")
            || matches!(info.trim(), "markdown" | "md")
            || (self.in_admonition && info.is_empty())
        {
            self.in_admonition = !info.is_empty();
        } else {
            self.closer = Some(fence);
            self.is_verbatim = matches!(info.trim(), "" | "text" | "txt" | "plain");
        }
        Some(Became::Markup)
    }
}

pub(super) fn blocks<'a>(mut lines: &'a [NoteLine<'a>]) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    while !lines.is_empty() {
        let (block, length) = first_block(lines);
        blocks.extend(block);
        lines = &lines[length..];
    }
    blocks
}

/// The block that the lines start with, and how many lines it takes.
fn first_block<'a>(lines: &'a [NoteLine<'a>]) -> (Option<Block<'a>>, usize) {
    let line = lines[0];
    let until = |ends: &dyn Fn(usize) -> bool| (1..lines.len()).find(|&at| ends(at)).unwrap_or(lines.len());
    let of =
        |kind: fn(&'a [NoteLine<'a>]) -> Block<'a>, length: usize| (Some(kind(&lines[..length])), length);
    if line.is_verbatim {
        of(Block::Verbatim, until(&|at| !lines[at].is_verbatim))
    } else if line.text.is_empty() || is_underline(line.text) || line.text == "***" {
        (None, 1)
    } else if id(line.text).is_some() {
        (Some(Block::Id(line)), 1)
    } else if let Some(length) = heading_mark(line.text) {
        (Some(Block::Heading(line.after(length))), 1)
    } else if starts_table(lines) {
        of(Block::Table, until(&|at| !carries_on_table(&lines[at..])))
    } else if has_tag(line.text, "<table") {
        of(Block::Html, until(&|at| has_tag(lines[at - 1].text, "</table")))
    } else if line.text.starts_with("<ol") || line.text.starts_with("<ul") {
        of(Block::Html, until(&|at| lines[at - 1].text.ends_with(&format!("</{}>", &line.text[1..3]))))
    } else if list_mark(line.text).is_some() && !starts_pasted_table(lines) {
        of(Block::List, list_length(lines))
    } else if lines.get(1).is_some_and(|next| is_underline(next.text)) {
        (Some(Block::Heading(line)), 2)
    } else {
        // As in CommonMark, only a list that counts from 1 breaks into a paragraph.
        let opens_list = |text: &str| {
            list_mark(text).is_some_and(|(number, _)| number.is_none_or(|number| number == 1))
                && !has_range_mark(text)
        };
        of(
            Block::Paragraph,
            until(&|at| lines[at].text.is_empty() || ends_text(&lines[at..]) || opens_list(lines[at].text)),
        )
    }
}

fn has_range_mark(text: &str) -> bool {
    list_mark(text).is_some_and(|(number, length)| number.is_some() && text[..length].contains(DASHES))
}

/// Whether a line such as `1-3. Wolf` has more straight under it, which need not be marked as the items of a list are.
fn starts_pasted_table(lines: &[NoteLine<'_>]) -> bool {
    has_range_mark(lines[0].text) && lines.get(1).is_some_and(|next| !next.text.is_empty())
}

/// Whether the first line is another row. One that has lost its bars still is, by its roll or by the row under it.
fn carries_on_table(lines: &[NoteLine<'_>]) -> bool {
    let text = lines[0].text;
    let tops_row = || {
        let starts_other = lines.get(2).is_some_and(|line| is_table_rule(line.text));
        lines.get(1).is_some_and(|next| next.text.starts_with('|')) && !starts_other
    };
    let has_roll = || list_mark(text).is_none() && split_roll(&Cell::new(text, 0..0)).is_some();
    !text.is_empty()
        && heading_mark(text).is_none()
        && id(text).is_none()
        && (text.contains('|') || tops_row() || has_roll())
}

fn ends_text(lines: &[NoteLine<'_>]) -> bool {
    let text = lines[0].text;
    lines[0].is_verbatim
        || id(text).is_some()
        || heading_mark(text).is_some()
        || starts_table(lines)
        || has_tag(text, "<table")
        || is_underline(text)
}

fn list_length(lines: &[NoteLine<'_>]) -> usize {
    let first = list_mark(lines[0].text).and_then(|(number, _)| number);
    let mut length = 1;
    let mut last = first;
    for (at, line) in lines.iter().enumerate().skip(1).filter(|(_, line)| !line.text.is_empty()) {
        let is_nested = line.indent > lines[0].indent + 1;
        let mark = list_mark(line.text).filter(|_| !is_nested).map(|(number, _)| number);
        let is_apart = at > length;
        let goes_on = match mark {
            Some(number) => {
                number.is_some() == first.is_some() && !(is_apart && number == first && last > first)
            }
            None => (is_nested || !is_apart) && !ends_text(&lines[at..]),
        };
        if !goes_on || line.is_verbatim {
            break;
        }
        (length, last) = (at + 1, mark.unwrap_or(last));
    }
    length
}

/// The number of a list's item, if it has one, and the length of its mark.
pub(super) fn list_mark(text: &str) -> Option<(Option<i64>, usize)> {
    let (mark, _) = text.split_once([' ', '\t', '\u{a0}'])?;
    let is_number =
        |text: &str| (1..10).contains(&text.len()) && text.bytes().all(|digit| digit.is_ascii_digit());
    // Markdown knows no `3-4.`, but people number their lists so.
    match mark.strip_suffix(['.', ')']).map(|roll| roll.split_once(DASHES).unwrap_or((roll, roll))) {
        Some((first, last)) if is_number(first) && is_number(last) => {
            Some((Some(first.parse().ok()?), mark.len()))
        }
        _ => matches!(mark, "-" | "*" | "+" | "•").then_some((None, mark.len())),
    }
}

/// The length of the marks before a heading, or before the title of a callout.
fn heading_mark(text: &str) -> Option<usize> {
    if text.starts_with("[!") && !text.starts_with("[![") {
        let title = text.split_once(']')?.1.trim_start_matches(['-', '+']);
        return (!title.is_empty()).then_some(text.len() - title.len());
    }
    let title = text.trim_start_matches('#');
    (title.len() < text.len() && title.starts_with([' ', '\u{a0}']) && !title.starts_with(" |"))
        .then_some(text.len() - title.len())
}

pub(super) fn id(text: &str) -> Option<&str> {
    text.strip_prefix('^')
        .filter(|id| !id.is_empty() && id.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '_')))
}

fn is_underline(text: &str) -> bool {
    text.len() >= 3 && (text.bytes().all(|byte| byte == b'-') || text.bytes().all(|byte| byte == b'='))
}

pub(super) fn has_tag(text: &str, tag: &str) -> bool {
    text.match_indices('<')
        .any(|(at, _)| text.get(at..at + tag.len()).is_some_and(|found| found.eq_ignore_ascii_case(tag)))
}

/// Whether a line is the rule under a table's header.
pub(super) fn is_table_rule(text: &str) -> bool {
    text.contains('|')
        && text.contains(['-', '–', '—'])
        && text.chars().all(|c| "|-–—:+ \t\u{a0}".contains(c))
}

fn starts_table(lines: &[NoteLine<'_>]) -> bool {
    let [first, second, ..] = lines else { return false };
    first.text.contains('|')
        && (is_table_rule(second.text) || (first.text.starts_with('|') && second.text.starts_with('|')))
}

/// The cells of a table's line. A bar inside a wiki link or a `dice:` span parts nothing, escaped or not.
pub(super) fn cells<'a>(line: &NoteLine<'a>) -> Vec<NoteLine<'a>> {
    let text = line.text;
    let last_link = text.rfind("]]");
    let last_span = text.rfind('`');
    let mut cells = Vec::new();
    let mut start = usize::from(text.starts_with('|'));
    let mut at = start;
    while at <= text.len() {
        let rest = &text.as_bytes()[at..];
        at += match rest {
            [] | [b'|', ..] => {
                cells.push(NoteLine { text: &text[..at], ..*line }.after(start));
                start = at + 1;
                1
            }
            [b'\\', _, ..] => 2,
            [b'[', b'[', ..] if last_link > Some(at) => text[at..].find("]]").unwrap_or(1),
            [b'`', ..] if rest.starts_with(b"`dice") && last_span > Some(at) => {
                text[at + 1..].find('`').map_or(1, |end| end + 2)
            }
            _ => 1,
        };
    }
    cells
}
