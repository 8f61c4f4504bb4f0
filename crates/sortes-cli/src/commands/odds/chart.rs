//! Odds as a bar chart in the terminal.

use std::fmt::Write;

use sortes::printable;
use unicode_width::UnicodeWidthStr;

use super::bars::{Bar, Bars};
use crate::columns::clipped;
use crate::failure::Fallible;
use crate::output::print_styled;
use crate::terminal::{self, FAINT, HEADING, NAME};

const EIGHTHS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const LONGEST_BAR: usize = 30;
const SHORTEST_BAR: usize = 10;
/// The columns of a chart that does not go to a terminal.
const USUAL_WIDTH: usize = 110;

pub fn print(bars: &Bars) -> Fallible {
    let widest = |column: usize| {
        bars.bars.iter().map(|bar| bar.figures[column].width()).chain([bars.headings[column].len()]).max()
    };
    let widths = [0, 1, 2].map(|column| widest(column).unwrap_or(0));
    let figures = |figures: [&str; 3]| -> String {
        let columns = figures.into_iter().zip(widths).filter(|&(_, width)| width > 0);
        columns.map(|(figure, width)| format!("  {figure:>width$}")).collect()
    };
    let room = terminal::width().unwrap_or(USUAL_WIDTH).saturating_sub(figures(bars.headings).len() + 5);
    let label = |bar: &Bar| {
        clipped(&printable(&bar.label).replace(['\n', '\t'], " "), room.saturating_sub(SHORTEST_BAR).max(12))
    };
    let label_width = bars.bars.iter().map(|bar| label(bar).width()).max().unwrap_or(0);
    let bar_width = room.saturating_sub(label_width).clamp(SHORTEST_BAR, LONGEST_BAR);

    let mut text = format!("{HEADING}{}{HEADING:#}\n", printable(&bars.title));
    text.extend(bars.above.iter().flat_map(|line| [line, "\n"]));
    let _ = writeln!(text, "{FAINT}  {:label_width$}{}{FAINT:#}", "", figures(bars.headings));
    for group in bars.bars.chunk_by(|one, next| one.group == next.group) {
        if let Some(title) = &group[0].group {
            let _ = writeln!(text, "{HEADING}{}{HEADING:#}", printable(title));
        }
        for bar in group {
            let label = label(bar);
            let eighths = (bar.length * bar_width as f64 * 8.0).round().max(1.0) as usize;
            let padding = " ".repeat(label_width - label.width());
            let label = if bars.are_numbers { padding + &label } else { label + &padding };
            let figures = figures(bar.figures.each_ref().map(String::as_str));
            let _ = writeln!(
                text,
                "  {label}{figures}  {NAME}{}{}{NAME:#}",
                "█".repeat(eighths / 8),
                EIGHTHS[eighths % 8]
            );
        }
    }
    text.extend(bars.below.iter().flat_map(|line| [line, "\n"]));
    print_styled(&text)
}
