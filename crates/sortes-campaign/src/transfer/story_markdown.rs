//! A journal as a story in Markdown. Notes and summaries are Markdown, and stay as typed. All else stays text.

use sortes::definition::Credit;
use sortes::render::markdown::{self, escape, fenced, is_laid_out};
use sortes::{AdventureList, Rolled, RolledEntry, RolledTable, printable};

use super::story::Form;
use crate::LogEntry;
use crate::journal::{Body, Counter, Kind, List, Scene};
use crate::words::Words;

pub(super) struct Markdown {
    words: &'static Words,
    /// The paragraphs, headings and lists of the part that is being written.
    blocks: Vec<String>,
}

impl Form for Markdown {
    fn opening(&mut self, title: &str) -> String {
        format!("# {}\n", inline(title))
    }

    fn entry(&mut self, entry: &LogEntry) -> String {
        self.of_body(entry) + &self.of_kept(entry)
    }

    fn closing(&mut self, lists: &[List], counters: &[Counter], credits: &[Credit]) -> String {
        self.lists(lists);
        self.counters(counters);
        self.credits(credits);
        self.end_part()
    }
}

impl Markdown {
    pub fn new(language: &str) -> Self {
        Self { words: Words::of(language), blocks: Vec::new() }
    }

    /// The blocks so far, each after an empty line.
    fn end_part(&mut self) -> String {
        self.blocks.drain(..).filter(|block| !block.is_empty()).map(|block| format!("\n{block}\n")).collect()
    }

    /// What an entry says.
    pub fn of_body(&mut self, entry: &LogEntry) -> String {
        let Words { colon, summary, .. } = self.words;
        let body = &entry.body;
        match entry.kind {
            Kind::Note => self.blocks.push(as_typed(&body.text)),
            Kind::Scene => self.scene(&Scene::opened_by(entry)),
            Kind::EndScene if body.text.is_empty() => {}
            Kind::EndScene => {
                // A list or a heading must start its line.
                let gap = if body.text.starts_with(char::is_alphabetic) || body.text.starts_with('[') {
                    " "
                } else {
                    "\n\n"
                };
                self.blocks.push(format!("**{summary}{colon}**{gap}{}", as_typed(&body.text)));
            }
            Kind::Ask => self.answer(body),
            Kind::Roll | Kind::Event | Kind::Imported => self.roll(body),
        }
        self.end_part()
    }

    /// The name and the note of an entry, if it is kept.
    pub fn of_kept(&mut self, entry: &LogEntry) -> String {
        let Words { colon, kept: kept_label, .. } = self.words;
        if let Some(kept) = &entry.kept {
            let note =
                if kept.note.is_empty() { String::new() } else { format!(" — {}", as_typed(&kept.note)) };
            self.blocks.push(quoted(&format!("{kept_label}{colon} **{}**{note}", inline(&kept.name))));
        }
        self.end_part()
    }

    fn scene(&mut self, scene: &Scene) {
        let title = if scene.title.is_empty() {
            String::new()
        } else {
            format!("{} {}", self.words.colon, inline(&scene.title))
        };
        self.blocks.push(format!("## {} {}{title}", self.words.scene, scene.number));
        if let (Some(test), Some(roll), Some(chaos)) = (scene.test, scene.roll, scene.chaos) {
            self.blocks.push(format!("*{}*", inline(&self.words.scene_test(test, roll, chaos))));
        }
        self.event(scene.random_event.as_ref());
    }

    fn answer(&mut self, body: &Body) {
        let Some(answer) = body.field("answer").and_then(Rolled::as_str) else {
            return self.roll(body);
        };
        let odds = body.state.get("odds").map(|odds| self.words.odds(odds));
        let roll =
            body.field("roll").and_then(Rolled::as_str).map(|roll| format!("{} {roll}", self.words.rolled));
        let details = [odds, roll].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let details = if details.is_empty() { details } else { format!(" *({})*", inline(&details)) };
        self.blocks.push(format!("{} {}{details}", self.heading(body), inline(answer)));
        self.event(body.field("random_event"));
    }

    fn event(&mut self, event: Option<&Rolled>) {
        match event {
            Some(Rolled::Table(table)) => self.table(table),
            Some(other) => self.blocks.push(markdown::lines(&other.to_string())),
            None => {}
        }
    }

    fn heading(&self, body: &Body) -> String {
        let colon = if body.question.is_some() { "" } else { self.words.colon };
        format!("**{}{colon}**", inline(body.heading()))
    }

    fn roll(&mut self, body: &Body) {
        let tables: Option<Vec<&RolledTable>> = body.results.iter().map(Rolled::as_table).collect();
        if let Some(tables) = tables.filter(|tables| !tables.is_empty()) {
            return tables.into_iter().for_each(|table| self.table(table));
        }
        let heading = self.heading(body);
        if !body.text.contains('\n') {
            self.blocks.push(format!("{heading} {}", inline(&body.text)));
        } else if is_laid_out(&body.text) {
            self.blocks.extend([heading, fenced(&body.text)]);
        } else {
            self.blocks.extend([heading, quoted(&markdown::lines(&body.text))]);
        }
    }

    /// A table's result on a line, and what its links gave as a nested list.
    fn table(&mut self, table: &RolledTable) {
        let (name, entries) = self.table_line(table);
        self.blocks.push(format!("**{name}{}** {entries}", self.words.colon));
        let mut lines = Vec::new();
        self.branches(table, 0, &mut lines);
        self.blocks.push(lines.join("\n"));
    }

    fn branches(&self, table: &RolledTable, depth: usize, lines: &mut Vec<String>) {
        let item =
            |name: String, text: String| format!("{}- {name}{} {text}", "  ".repeat(depth), self.words.colon);
        for (name, value) in table.entries.iter().flat_map(|entry| entry.fields.iter()) {
            let text = inline(&value.inline());
            if !text.is_empty() {
                lines.push(item(inline(name), text));
            }
        }
        for link in &table.links {
            let (name, entries) = self.table_line(link);
            lines.push(item(name, entries));
            self.branches(link, depth + 1, lines);
        }
    }

    /// The title of a result's table, and its entries, both escaped. An adventure list that was rolled in English is
    /// put in the story's language.
    fn table_line(&self, table: &RolledTable) -> (String, String) {
        let name = table.title.as_deref().unwrap_or(self.words.list(&table.table));
        let entry = |entry: &RolledEntry| {
            let is_blank = table.title.is_none() && entry.text == AdventureList::CHOOSE;
            let text = if is_blank { self.words.choose } else { &entry.text };
            let parts = [text].into_iter().chain(entry.description.as_deref());
            parts.filter(|part| !part.is_empty()).map(inline).collect::<Vec<_>>().join(" — ")
        };
        (inline(name), table.entries.iter().map(entry).collect::<Vec<_>>().join("; "))
    }

    fn lists(&mut self, lists: &[List]) {
        let in_use: Vec<&List> =
            lists.iter().filter(|list| !list.entries.is_empty() || !list.notes.is_empty()).collect();
        if !in_use.is_empty() {
            self.blocks.push(format!("## {}", self.words.lists));
        }
        for list in in_use {
            let heading = format!("### {}", inline(self.words.list(&list.name)));
            self.blocks.extend([heading, bullets(list.filled()), markdown::lines(&list.notes)]);
        }
    }

    fn counters(&mut self, counters: &[Counter]) {
        let line = |counter: &Counter| format!("{}{} {}", counter.name, self.words.colon, counter.reading());
        if !counters.is_empty() {
            let lines = bullets(counters.iter().map(line));
            self.blocks.extend([format!("## {}", self.words.counters), lines]);
        }
    }

    fn credits(&mut self, credits: &[Credit]) {
        if !credits.is_empty() {
            let heading = format!("## {}", self.words.credits);
            self.blocks.extend([heading, bullets(credits.iter().map(Credit::to_string))]);
        }
    }
}

/// A player's own Markdown. A code fence that it leaves open is closed, or it would swallow the rest of the story.
fn as_typed(text: &str) -> String {
    let mut open: Option<&str> = None;
    for line in text.lines().filter(|line| !line.starts_with("    ")).map(str::trim) {
        let Some(mark) = ['`', '~'].into_iter().find(|&mark| line.starts_with(mark)) else { continue };
        let (fence, rest) = line.split_at(line.len() - line.trim_start_matches(mark).len());
        match open {
            Some(opened) if fence.starts_with(opened) && rest.is_empty() => open = None,
            None if fence.len() >= 3 && !rest.contains('`') => open = Some(fence),
            _ => {}
        }
    }
    let closing = open.map(|fence| format!("\n{fence}"));
    format!("{}{}", printable(text), closing.unwrap_or_default())
}

fn quoted(markdown: &str) -> String {
    let quote = |line: &str| if line.is_empty() { ">".to_owned() } else { format!("> {line}") };
    markdown.lines().map(quote).collect::<Vec<_>>().join("\n")
}

fn bullets(items: impl Iterator<Item = impl AsRef<str>>) -> String {
    items.map(|item| format!("- {}", inline(item.as_ref()))).collect::<Vec<_>>().join("\n")
}

/// A text on one line, in which nothing is markup.
fn inline(text: &str) -> String {
    escape(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}
