//! A story as a booklet. It is the story in Markdown, but for the results that a booklet lays out better.

use sortes::Rolled;
use sortes::definition::Credit;
use sortes::render::html::Booklet;
use sortes::render::svg::escape;

use super::markdown_html::to_html;
use super::story::{Excerpt, Form, name_of};
use super::story_markdown::Markdown;
use crate::LogEntry;
use crate::journal::{Counter, Kind, List};

pub(super) struct Html {
    booklet: Booklet,
    markdown: Markdown,
    excerpt: Excerpt,
}

impl Html {
    pub fn new(language: &str, excerpt: Excerpt) -> Self {
        Self { booklet: Booklet::new(language), markdown: Markdown::new(language), excerpt }
    }

    /// An entry where it happened, among the others.
    fn in_story(&mut self, entry: &LogEntry) -> String {
        let body = &entry.body;
        let is_drawn_in_full = match &body.results[..] {
            _ if !is_a_roll(entry) => false,
            [Rolled::Table(table)] => table.entries.iter().any(|entry| entry.value.is_some()),
            [Rolled::Fields(_) | Rolled::Map(_)] => true,
            [_] | [] => false,
            _ => true,
        };
        if !is_drawn_in_full {
            return to_html(&self.markdown.entry(entry));
        }
        let results = self.booklet.results(&body.results, &body.text);
        let kept = to_html(&self.markdown.of_kept(entry));
        format!("<article><h3>{}</h3>\n{results}{kept}</article>\n", escape(body.heading()))
    }

    /// An entry that stands by itself, after the note that it is kept with.
    fn alone(&mut self, entry: &LogEntry) -> String {
        let note = entry.kept.as_ref().map(|kept| to_html(&kept.note)).unwrap_or_default();
        if is_a_roll(entry) {
            note + &self.booklet.results(&entry.body.results, &entry.body.text)
        } else {
            note + &to_html(&self.markdown.of_body(entry))
        }
    }
}

fn is_a_roll(entry: &LogEntry) -> bool {
    matches!(entry.kind, Kind::Roll | Kind::Event)
}

impl Form for Html {
    fn opening(&mut self, title: &str) -> String {
        self.booklet.opening(title)
    }

    fn entry(&mut self, entry: &LogEntry) -> String {
        match self.excerpt {
            Excerpt::Whole | Excerpt::FromScene(_) => self.in_story(entry),
            Excerpt::Kept => {
                format!("<article><h2>{}</h2>\n{}</article>\n", escape(name_of(entry)), self.alone(entry))
            }
            Excerpt::Entry(_) => self.alone(entry),
        }
    }

    fn closing(&mut self, lists: &[List], counters: &[Counter], credits: &[Credit]) -> String {
        to_html(&self.markdown.closing(lists, counters, &[])) + &self.booklet.closing(credits)
    }
}
