//! Results as pictures: maps as they are drawn, anything else as a card of its text.

mod floor_plan;
mod key;
pub(super) mod map;

use std::fmt::{self, Write};

use crate::outcome::rolled::Rolled;
use crate::text::{escape_markup, printable, width, wrapped_with_indent};

const PAPER: &str = "#fbf8f1";
const INK: &str = "#2f2a24";
/// The attributes that the texts of a map inherit.
pub(super) const MAP_FONT: &str = " font-family=\"sans-serif\" font-size=\"12\" text-anchor=\"middle\"";
const CARD_COLUMNS: usize = 80;
/// Of a monospace font of 15 pixels.
const CHARACTER_WIDTH: f64 = 9.05;
const LINE_HEIGHT: f64 = 17.5;
const MARGIN: f64 = 16.0;
const SPACING: f64 = 12.0;

/// A result in SVG. `Display` prints the document.
///
/// ```
/// let card = sortes::render::svg::Picture::of(&"<well>".into(), "<well>");
/// assert!(card.to_string().contains("&lt;well&gt;"));
/// ```
#[derive(Clone, Debug)]
pub struct Picture {
    svg: String,
    width: f64,
    height: f64,
}

impl Picture {
    /// The picture of a result, whose own text is `text`.
    pub fn of(rolled: &Rolled, text: &str) -> Self {
        rolled.as_map().map_or_else(|| Self::card(text), map::draw)
    }

    fn card(text: &str) -> Self {
        let lines = wrapped_with_indent(text, CARD_COLUMNS);
        let columns = lines.iter().map(|line| width(line)).max().unwrap_or(0);
        let width = (columns as f64 * CHARACTER_WIDTH + MARGIN * 2.0).ceil();
        let height = (lines.len() as f64 * LINE_HEIGHT + MARGIN * 2.0).ceil();
        let mut svg = opening(width, height, "");
        let _ = writeln!(svg, "<rect width=\"{width}\" height=\"{height}\" rx=\"8\" fill=\"{PAPER}\"/>");
        let _ = writeln!(svg, "<g font-family=\"monospace\" font-size=\"15\" fill=\"{INK}\">");
        for (index, line) in lines.iter().enumerate() {
            let baseline = MARGIN + 14.0 + index as f64 * LINE_HEIGHT;
            let _ = writeln!(
                svg,
                "<text x=\"{MARGIN}\" y=\"{baseline}\" xml:space=\"preserve\">{}</text>",
                escape(line)
            );
        }
        Self { svg: svg + "</g>\n</svg>", width, height }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.svg)
    }
}

/// Pictures one under the other in one document. A document opens with its size, so each picture is given twice: to be
/// measured, then to be written. None has to be kept in between.
#[derive(Clone, Debug, Default)]
pub struct Sheet {
    width: f64,
    height: f64,
    count: u64,
}

impl Sheet {
    /// Makes room for a picture.
    pub fn measure(&mut self, picture: &Picture) {
        self.width = self.width.max(picture.width);
        self.height += picture.height + if self.count == 0 { 0.0 } else { SPACING };
        self.count += 1;
    }

    /// The document in pieces, given the pictures that were measured.
    pub fn pieces(&self, pictures: impl Iterator<Item = Picture>) -> impl Iterator<Item = String> {
        let is_alone = self.count == 1;
        let mut top = 0.0;
        let placed = pictures.map(move |picture| {
            let piece = if is_alone {
                format!("{picture}\n")
            } else {
                format!("<g transform=\"translate(0 {top})\">{picture}</g>\n")
            };
            top += picture.height + SPACING;
            piece
        });
        let start = (!is_alone).then(|| opening(self.width, self.height, ""));
        start.into_iter().chain(placed).chain((!is_alone).then(|| "</svg>\n".to_owned()))
    }
}

/// The start tag of a document. `attributes` is empty, or starts with a space.
#[doc(hidden)]
pub fn opening(width: f64, height: f64, attributes: &str) -> String {
    let size = format!("width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\"");
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size}{attributes}>\n")
}

/// A text as the character data or an attribute's value in XML or HTML. XML has no way to write control characters.
pub fn escape(text: &str) -> String {
    let text = printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    escape_markup(&text).replace('"', "&quot;")
}
