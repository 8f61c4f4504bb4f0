//! A journal as a story in Markdown. Whatever a user or a table wrote stays text.

use serde_json::Value;
use sortes::{Code, Diagnostic, printable};

use crate::LogQuery;
use crate::journal::{Body, Fallible, Kind, List, Row, Store};
use crate::words::Words;

/// What a story is written from.
pub(super) struct Story {
    title: String,
    log: Vec<Row>,
    lists: Vec<List>,
}

impl Story {
    pub fn of(store: Store<'_>, from_scene: Option<u64>) -> Fallible<Self> {
        let mut query = LogQuery::new();
        if let Some(number) = from_scene {
            let scenes = store.scenes()?;
            let Some(scene) = scenes.iter().find(|scene| scene.number == number) else {
                let hint = match scenes.len() {
                    0 => "it has no scene yet".to_owned(),
                    last => format!("its scenes run from 1 to {last}"),
                };
                let message = format!("the journal has no scene {number}");
                return Err(Diagnostic::error(Code::UnknownScene, message).with_hint(hint).into());
            };
            query = query.after(scene.id - 1);
        }
        Ok(Self { title: store.settings()?.title, log: store.log(&query)?, lists: store.lists()? })
    }

    pub fn write(&self, language: &str) -> String {
        let mut page = Page { words: Words::of(language), blocks: Vec::new() };
        let title = if self.title.is_empty() { page.words.journal } else { &self.title };
        page.blocks.push(format!("# {}", inline(title)));
        self.log.iter().for_each(|row| page.entry(row));
        page.lists(&self.lists);
        page.credits(&self.log);
        page.blocks.retain(|block| !block.is_empty());
        page.blocks.join("\n\n") + "\n"
    }
}

struct Page {
    words: &'static Words,
    blocks: Vec<String>,
}

impl Page {
    fn entry(&mut self, row: &Row) {
        let (body, Words { colon, kept: kept_label, .. }) = (&row.body, self.words);
        match row.kind {
            Kind::Note => self.blocks.push(paragraphs(&body.text)),
            Kind::Scene => self.scene(row.scene.unwrap_or_default(), body),
            Kind::EndScene if body.text.is_empty() => {}
            Kind::EndScene => {
                self.blocks.push(format!("**{}{colon}** {}", self.words.summary, paragraphs(&body.text)))
            }
            Kind::Ask => self.answer(body),
            Kind::Roll | Kind::Event | Kind::Imported => self.roll(body),
        }
        if let Some(kept) = &row.kept {
            let note =
                if kept.note.is_empty() { String::new() } else { format!(" — {}", inline(&kept.note)) };
            self.blocks.push(format!("> {kept_label}{colon} **{}**{note}", inline(&kept.name)));
        }
    }

    fn scene(&mut self, number: u64, body: &Body) {
        let title = body.title.as_ref().map(|title| format!("{} {}", self.words.colon, inline(title)));
        self.blocks.push(format!("## {} {number}{}", self.words.scene, title.unwrap_or_default()));
        let Some(result) = body.results.first() else { return };
        if let (Some(test), Some(roll), Some(chaos)) =
            (result["test"].as_str(), result["roll"].as_i64(), result["chaos"].as_i64())
        {
            self.blocks.push(format!("*{}*", inline(&self.words.scene_test(test, roll, chaos))));
        }
        self.tree(&result["random_event"]);
    }

    fn answer(&mut self, body: &Body) {
        let Some((result, answer)) =
            body.results.first().and_then(|result| Some((result, result["answer"].as_str()?)))
        else {
            return self.roll(body);
        };
        let odds =
            body.state.get("odds").and_then(Value::as_str).map(|odds| self.words.odds(odds).to_owned());
        let roll = result["roll"].as_str().map(|roll| format!("{} {roll}", self.words.rolled));
        let details = [odds, roll].into_iter().flatten().collect::<Vec<_>>().join(", ");
        let details = if details.is_empty() { details } else { format!(" *({})*", inline(&details)) };
        self.blocks.push(format!("{} {}{details}", self.heading(body), inline(answer)));
        self.tree(&result["random_event"]);
    }

    fn heading(&self, body: &Body) -> String {
        match &body.question {
            Some(question) => format!("**{}**", inline(question)),
            None => format!("**{}{}**", inline(body.title.as_ref().unwrap_or(&body.name)), self.words.colon),
        }
    }

    fn roll(&mut self, body: &Body) {
        if !body.results.is_empty() && body.results.iter().all(is_table_result) {
            return body.results.iter().for_each(|result| self.tree(result));
        }
        let heading = self.heading(body);
        if !body.text.contains('\n') {
            self.blocks.push(format!("{heading} {}", inline(&body.text)));
        } else if is_laid_out(&body.text) {
            self.blocks.extend([heading, fenced(&body.text)]);
        } else {
            let text = paragraphs(&body.text);
            let quoted: Vec<String> = text
                .lines()
                .map(|line| format!(">{}{line}", if line.is_empty() { "" } else { " " }))
                .collect();
            self.blocks.extend([heading, quoted.join("\n")]);
        }
    }

    /// A table's result on a line, and what its links gave as a nested list.
    fn tree(&mut self, result: &Value) {
        if is_table_result(result) {
            let (name, entries) = table_line(result);
            self.blocks.push(format!("**{name}{}** {entries}", self.words.colon));
            let mut lines = Vec::new();
            self.branches(result, 0, &mut lines);
            self.blocks.push(lines.join("\n"));
        } else if let Some(text) = result.as_str() {
            self.blocks.push(paragraphs(text));
        }
    }

    fn branches(&self, result: &Value, depth: usize, lines: &mut Vec<String>) {
        for link in result["links"].as_array().into_iter().flatten() {
            let (name, entries) = table_line(link);
            lines.push(format!(
                "{}- {}{} {entries}",
                "  ".repeat(depth),
                self.words.list(&name),
                self.words.colon
            ));
            self.branches(link, depth + 1, lines);
        }
    }

    fn lists(&mut self, lists: &[List]) {
        let in_use: Vec<&List> =
            lists.iter().filter(|list| list.filled().next().is_some() || !list.notes.is_empty()).collect();
        if !in_use.is_empty() {
            self.blocks.push(format!("## {}", self.words.lists));
        }
        for list in in_use {
            let heading = format!("### {}", inline(self.words.list(&list.name)));
            self.blocks.extend([heading, bullets(list.filled()), paragraphs(&list.notes)]);
        }
    }

    fn credits(&mut self, log: &[Row]) {
        let mut seen = std::collections::BTreeSet::new();
        let said = |credit: &Value| {
            ["source", "attribution", "licence"]
                .iter()
                .filter_map(|key| credit[key].as_str())
                .collect::<Vec<_>>()
                .join(", ")
        };
        let credits = log.iter().flat_map(|row| &row.body.attributions).map(said);
        let credits: Vec<String> =
            credits.filter(|credit| !credit.is_empty() && seen.insert(credit.clone())).collect();
        if !credits.is_empty() {
            self.blocks
                .extend([format!("## {}", self.words.credits), bullets(credits.iter().map(String::as_str))]);
        }
    }
}

fn is_table_result(result: &Value) -> bool {
    result["table"].is_string() && result["entries"].is_array() && result["links"].is_array()
}

/// The title of a result's table, and its entries, both escaped.
fn table_line(result: &Value) -> (String, String) {
    let name = result["title"].as_str().or(result["table"].as_str()).unwrap_or_default();
    let entry = |entry: &Value| {
        let parts = [&entry["text"], &entry["description"]].into_iter().filter_map(Value::as_str);
        parts.filter(|part| !part.is_empty()).map(inline).collect::<Vec<_>>().join(" — ")
    };
    let entries: Vec<String> = result["entries"].as_array().into_iter().flatten().map(entry).collect();
    (inline(name), entries.join("; "))
}

/// Whether a text needs its columns kept, as a sheet or a map does.
fn is_laid_out(text: &str) -> bool {
    text.lines().any(|line| line.trim().contains("  ")) || text.contains(|mark| ('─'..='╿').contains(&mark))
}

fn fenced(text: &str) -> String {
    let longest_run = text.split(|mark| mark != '`').map(str::len).max().unwrap_or_default();
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", printable(text))
}

fn bullets<'a>(items: impl Iterator<Item = &'a str>) -> String {
    items.map(|item| format!("- {}", inline(item))).collect::<Vec<_>>().join("\n")
}

/// A text with its paragraphs and its line breaks.
fn paragraphs(text: &str) -> String {
    let lines: Vec<String> = text.lines().map(inline).collect();
    let filled = lines.split(String::is_empty).filter(|paragraph| !paragraph.is_empty());
    filled.map(|paragraph| paragraph.join("  \n")).collect::<Vec<_>>().join("\n\n")
}

/// A text on one line, in which nothing is markup, even at the start of a line.
fn inline(text: &str) -> String {
    let line = text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
    let line = printable(line.trim());
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut escaped = String::with_capacity(line.len());
    for (at, mark) in line.char_indices() {
        let opens_a_block = match mark {
            '-' | '+' | '=' => at == 0,
            '.' | ')' => at == digits && digits > 0,
            _ => false,
        };
        match mark {
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            _ if opens_a_block || "\\`*_[]#|~$".contains(mark) => escaped.extend(['\\', mark]),
            _ => escaped.push(mark),
        }
    }
    escaped
}
