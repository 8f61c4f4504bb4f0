//! Puts a map's drawing and its key on one sheet.

use std::fmt::Write;

use super::map::Drawing;
use super::{INK, MAP_FONT, PAPER, Picture, escape, opening};
use crate::outcome::render::map_cell::KeyEntry;
use crate::text::wrapped;

const MARGIN: f64 = 16.0;
const LINE_HEIGHT: f64 = 16.0;
const NARROWEST_COLUMN: f64 = 380.0;
/// More than the average of a bold sans-serif font of 12 pixels, since the reader's font is not known.
const CHARACTER_WIDTH: f64 = 7.4;

/// The key goes under the drawing, in as many columns as fit.
pub(super) fn sheet(Drawing { shapes, mut width, mut height, key }: Drawing) -> Picture {
    let mut texts = String::new();
    if !key.is_empty() {
        width = width.max(NARROWEST_COLUMN + MARGIN);
        let columns = ((width - MARGIN) / NARROWEST_COLUMN).floor().max(1.0);
        let pitch = ((width - MARGIN) / columns).floor();
        let characters = ((pitch - MARGIN) / CHARACTER_WIDTH) as usize;
        let entries: Vec<_> = key.iter().map(|entry| lines(entry, characters)).collect();
        let share = entries.iter().map(|lines| lines.len() + 1).sum::<usize>().div_ceil(columns as usize);
        let top = height + MARGIN;
        let (mut x, mut row) = (MARGIN, 0);
        texts.push_str("<g text-anchor=\"start\">\n");
        for entry in entries {
            if row >= share {
                x += pitch;
                row = 0;
            }
            for (line, weight) in entry {
                let y = top + row as f64 * LINE_HEIGHT;
                let _ = writeln!(
                    texts,
                    "<text x=\"{x}\" y=\"{y}\" fill=\"{INK}\"{weight}>{}</text>",
                    escape(line)
                );
                height = height.max(y + MARGIN);
                row += 1;
            }
            row += 1;
        }
        texts.push_str("</g>\n");
    }
    let start = opening(width, height, MAP_FONT);
    let paper = format!("<rect width=\"{width}\" height=\"{height}\" fill=\"{PAPER}\"/>");
    Picture { svg: format!("{start}{paper}\n{shapes}{texts}</svg>"), width, height }
}

/// Each line, with the attribute for its weight.
fn lines(entry: &KeyEntry, characters: usize) -> Vec<(&str, &'static str)> {
    let details = entry.details.iter().flat_map(|detail| wrapped(detail, characters)).map(|line| (line, ""));
    wrapped(&entry.heading, characters).map(|line| (line, " font-weight=\"bold\"")).chain(details).collect()
}
