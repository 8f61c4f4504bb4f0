//! Pages of headings and aligned columns, for people to read.

use std::fmt::Write;

use anstyle::Style;
use sortes::printable;
use sortes::text::wrapped_with_indent;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::failure::Fallible;
use crate::{output, terminal};

const GAP: &str = "  ";
/// A cell wider than this sticks out, rather than push every other row to the right.
const WIDEST_ALIGNED: usize = 44;
/// With less room than this, the last column is left for the terminal to wrap.
const NARROWEST_LAST: usize = 20;

#[derive(Clone, Copy)]
pub enum Column {
    Left(Style),
    Right(Style),
}

/// What becomes of a last cell that is too long for the terminal.
#[derive(Clone, Copy)]
pub enum Overflow {
    Wrap,
    Clip,
}

pub struct Page {
    text: String,
    width: Option<usize>,
}

impl Page {
    pub fn new() -> Self {
        Self { text: String::new(), width: terminal::width() }
    }

    pub fn line(&mut self, style: Style, text: &str) {
        for line in wrapped_with_indent(&printable(text), self.width.unwrap_or(usize::MAX)) {
            let _ = writeln!(self.text, "{style}{line}{style:#}");
        }
    }

    /// Leaves an empty line, unless the page is still empty.
    pub fn space(&mut self) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
    }

    pub fn heading(&mut self, text: &str) {
        self.space();
        self.line(terminal::HEADING, text);
    }

    /// Adds indented rows. A column that is empty in every row takes no room; only the last may have several lines.
    pub fn rows<const N: usize>(&mut self, columns: [Column; N], rows: &[[String; N]], overflow: Overflow) {
        let cell = |text: &str| printable(text).replace(['\n', '\t'], " ");
        let widest = |at: usize| rows.iter().map(|row| cell(&row[at]).width().min(WIDEST_ALIGNED)).max();
        let widths: Vec<usize> = (0..N - 1).map(|at| widest(at).unwrap_or(0)).collect();
        let indent = GAP.len()
            + widths.iter().filter(|&&width| width > 0).map(|width| width + GAP.len()).sum::<usize>();
        let room =
            self.width.map(|width| width.saturating_sub(indent)).filter(|&room| room >= NARROWEST_LAST);
        for row in rows {
            self.text.push_str(GAP);
            for ((text, column), &width) in
                row.iter().zip(columns).zip(&widths).filter(|(_, width)| **width > 0)
            {
                let text = cell(text);
                let padding = " ".repeat(width.saturating_sub(text.width()));
                match column {
                    Column::Left(style) => self.push(["", &text, &padding, GAP], style),
                    Column::Right(style) => self.push([&padding, &text, "", GAP], style),
                }
            }
            let (Column::Left(style) | Column::Right(style)) = columns[N - 1];
            let last = printable(&row[N - 1]);
            let room = room.unwrap_or(usize::MAX);
            let lines = match overflow {
                Overflow::Wrap => wrapped_with_indent(&last, room),
                Overflow::Clip => vec![clipped(&cell(&last), room)],
            };
            for (index, line) in lines.iter().enumerate() {
                self.push([&" ".repeat(if index == 0 { 0 } else { indent }), line, "", ""], style);
                self.text.truncate(self.text.trim_end_matches(' ').len());
                self.text.push('\n');
            }
        }
    }

    fn push(&mut self, [before, text, after, gap]: [&str; 4], style: Style) {
        let style = if text.is_empty() { terminal::PLAIN } else { style };
        let _ = write!(self.text, "{before}{style}{text}{style:#}{after}{gap}");
    }

    pub fn print(self) -> Fallible {
        output::print_styled(&self.text)
    }
}

/// A line cut to a width, with an ellipsis where it is cut.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 0;
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < width
    };
    text.chars().take_while(fits).collect::<String>().trim_end().to_owned() + "…"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_and_clips_by_display_width() {
        assert_eq!(wrapped_with_indent("山賊 山賊 un ogre\nété", 9), ["山賊 山賊", "un ogre", "été"]);
        assert_eq!(wrapped_with_indent("  oak elm ash", 9), ["  oak elm", "  ash"]);
        assert_eq!(clipped("山賊山賊山賊", 8), "山賊山…");
        assert_eq!(clipped("été", 3), "été");
    }
}
