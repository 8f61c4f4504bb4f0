//! Results as a booklet: one HTML file that needs no other, made to be printed.

mod map;
mod passage;
mod texts;
mod values;
mod words;

use super::svg::escape;
use crate::definition::Credit;
use crate::outcome::rolled::Rolled;
use words::Words;

const STYLE: &str = include_str!("booklet.css");
/// Whatever a table or a note holds, the page runs nothing and fetches nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// Gives the pieces of a booklet, to be written in order, so that one of any length takes little memory.
///
/// ```
/// let mut booklet = sortes::render::html::Booklet::new("en");
/// let page = booklet.opening("Drinks") + &booklet.result(&"<ale>".into(), "<ale>") + &booklet.closing(&[]);
/// assert!(page.contains("<h1>Drinks</h1>") && page.contains("&lt;ale&gt;"));
/// ```
#[derive(Debug)]
pub struct Booklet {
    words: &'static Words,
    /// How many maps it has so far. Each has anchors of its own.
    maps: u64,
}

impl Booklet {
    /// A booklet whose own words are French for `fr` and its regions, and English for any other language.
    pub fn new(language: &str) -> Self {
        Self { words: Words::of(language), maps: 0 }
    }

    /// The start of the document, up to its title.
    pub fn opening(&self, title: &str) -> String {
        let (language, title) = (self.words.language, escape(title));
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<head>\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\n\
             <title>{title}</title>\n<style>\n{STYLE}</style>\n</head>\n\
             <body>\n<div class=\"booklet\">\n<h1>{title}</h1>\n"
        )
    }

    /// The only result of a draw, whose own text is `text`.
    pub fn result(&mut self, rolled: &Rolled, text: &str) -> String {
        format!("<div class=\"drawn\">{}</div>\n", self.value(rolled, text))
    }

    /// One of the several results of a draw, beside its number.
    pub fn numbered_result(&mut self, number: u64, rolled: &Rolled, text: &str) -> String {
        format!(
            "<div class=\"drawn numbered\"><b>{number}</b><div>{}</div></div>\n",
            self.value(rolled, text)
        )
    }

    /// All the results of a draw, given the one text that they have together.
    pub fn results(&mut self, results: &[Rolled], text: &str) -> String {
        if let [only] = results {
            return self.result(only, text);
        }
        let Some(texts) = texts::of_results(results, text) else {
            return self.result(&text.into(), text);
        };
        let numbered = (1..).zip(results.iter().zip(texts));
        numbered.map(|(number, (rolled, text))| self.numbered_result(number, rolled, &text)).collect()
    }

    /// The credits, and the end of the document.
    pub fn closing(&self, credits: &[Credit]) -> String {
        let lines: String =
            credits.iter().map(|credit| format!("<li>{}</li>\n", escape(&credit.to_string()))).collect();
        let footer = if lines.is_empty() {
            lines
        } else {
            format!("<footer>\n<h2>{}</h2>\n<ul>\n{lines}</ul>\n</footer>\n", self.words.credits)
        };
        footer + "</div>\n</body>\n</html>\n"
    }
}
