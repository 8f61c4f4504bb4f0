//! Odds as a bar chart in SVG.

use sortes::render::svg::{escape, opening};
use unicode_width::UnicodeWidthStr;

use super::bars::Bars;
use crate::columns::clipped;

const MARGIN: f64 = 20.0;
const ROW: f64 = 22.0;
/// Generous, since the font is the viewer's.
const LETTER: f64 = 7.6;
const BAR: f64 = 320.0;
const LONGEST_LABEL: usize = 60;

/// Rows of text and bars, from the top down.
struct Canvas {
    body: String,
    baseline: f64,
    right: f64,
}

impl Canvas {
    fn text(&mut self, x: f64, text: &str, attributes: &str) {
        if !text.is_empty() {
            self.body +=
                &format!("<text x=\"{x:.0}\" y=\"{}\"{attributes}>{}</text>\n", self.baseline, escape(text));
        }
    }

    fn line(&mut self, text: &str, attributes: &str) {
        self.baseline += ROW;
        self.right = self.right.max(MARGIN + text.width() as f64 * LETTER);
        self.text(MARGIN, text, attributes);
    }
}

pub fn svg(bars: &Bars) -> String {
    const FAINT: &str = " fill=\"#6b6357\"";
    const END: &str = " text-anchor=\"end\"";
    let labels: Vec<String> = bars.bars.iter().map(|bar| clipped(&bar.label, LONGEST_LABEL)).collect();
    let labels_end = MARGIN + labels.iter().map(|label| label.width()).max().unwrap_or(0) as f64 * LETTER;
    let mut right = labels_end + BAR + 12.0;
    let columns = [0, 1, 2].map(|column| {
        let widest = bars
            .bars
            .iter()
            .map(|bar| bar.figures[column].width())
            .fold(bars.headings[column].len(), usize::max);
        right += if widest > 0 { (widest + 2) as f64 * LETTER } else { 0.0 };
        right
    });
    let mut canvas = Canvas { body: String::new(), baseline: MARGIN - 4.0, right };
    canvas.line(&bars.title, " font-size=\"16\" font-weight=\"bold\"");
    bars.above.iter().for_each(|line| canvas.line(line, FAINT));
    canvas.baseline += ROW;
    columns
        .into_iter()
        .zip(bars.headings)
        .for_each(|(x, heading)| canvas.text(x, heading, &format!("{END}{FAINT}")));
    for (index, (bar, label)) in bars.bars.iter().zip(&labels).enumerate() {
        let starts_group = index == 0 || bars.bars[index - 1].group != bar.group;
        if starts_group && let Some(title) = &bar.group {
            canvas.line(title, " font-weight=\"bold\"");
        }
        canvas.baseline += ROW;
        canvas.text(labels_end, label, END);
        let x = labels_end + 12.0;
        let y = canvas.baseline - 13.0;
        let width = (bar.length * BAR).max(1.0);
        canvas.body += &format!(
            "<rect x=\"{x:.0}\" y=\"{y}\" width=\"{width:.1}\" height=\"17\" rx=\"2\" fill=\"#9a6a2f\"/>\n"
        );
        columns.into_iter().zip(&bar.figures).for_each(|(x, figure)| canvas.text(x, figure, END));
    }
    canvas.baseline += if bars.below.is_empty() { 0.0 } else { 8.0 };
    bars.below.iter().for_each(|line| canvas.line(line, ""));
    let width = (canvas.right + MARGIN).ceil();
    let height = canvas.baseline + MARGIN;
    let opening = opening(width, height, " font-family=\"sans-serif\" font-size=\"13\" fill=\"#2f2a24\"");
    format!("{opening}<rect width=\"{width}\" height=\"{height}\" fill=\"#fbf8f1\"/>\n{}</svg>", canvas.body)
}
