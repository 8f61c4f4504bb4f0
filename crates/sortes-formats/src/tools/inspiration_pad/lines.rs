//! Sorts the lines of a file into commands, tables and items.

use sortes::definition::{Became, ColumnRole, Text};
use sortes::{Code, Diagnostic, Source, Span};

use super::scan;
use crate::common::reading::Reading;
use crate::common::text::{excerpt, trim};

/// What one file says. Texts are still in the language of Inspiration Pad.
#[derive(Debug, Default)]
pub(super) struct File {
    pub title: Option<String>,
    pub header: Option<Text>,
    pub footer: Option<Text>,
    /// `Formatting: text`: what looks like HTML is meant to be printed.
    pub is_plain_text: bool,
    pub uses: Vec<Text>,
    pub prompts: Vec<Prompt>,
    /// What is done once, before the first table is rolled.
    pub setup: Vec<Setup>,
    pub tables: Vec<Table>,
}

#[derive(Debug)]
pub(super) struct Prompt {
    pub label: Text,
    pub options: Vec<String>,
    pub default: String,
}

/// A command that is carried out before a roll.
#[derive(Debug)]
pub(super) enum Setup {
    Set(String, Text),
    Define(String, Text),
    Shuffle(Text),
}

#[derive(Debug, Default)]
pub(super) struct Table {
    pub name: Text,
    /// As `Type:` gives it.
    pub kind: Option<Kind>,
    pub roll: Option<Text>,
    pub default: Option<Text>,
    /// `Deck: persistent`: a drawn card stays drawn after the result.
    pub is_persistent: bool,
    /// The percent chance that a drawn card is reversed.
    pub flip: Option<u8>,
    pub setup: Vec<Setup>,
    /// Each with its weight, range or key still in front.
    pub items: Vec<Text>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Weighted,
    Lookup,
    Dictionary,
}

const COMMANDS: [&str; 17] = [
    "table",
    "endtable",
    "type",
    "roll",
    "default",
    "set",
    "define",
    "shuffle",
    "use",
    "prompt",
    "title",
    "header",
    "footer",
    "maxreps",
    "formatting",
    "deck",
    "flip",
];

/// The command that a line starts with, and the rest of the line.
pub(super) fn command(line: &str) -> Option<(&'static str, &str)> {
    let (word, rest) = line.split_once(':').unwrap_or((line, ""));
    let command = COMMANDS.iter().find(|command| trim(word).eq_ignore_ascii_case(command))?;
    (line.contains(':') || *command == "endtable").then(|| (*command, trim(rest)))
}

/// Reads a file. Items that stand in no table make one named `stem`, if the file has no other.
pub(super) fn read(source: &Source, stem: &str, reading: &mut Reading) -> File {
    let mut reader = Reader { file: File::default(), is_in_table: false, reading };
    let mut strays = Vec::new();
    for line in joined_lines(source.text(), reader.reading) {
        let span = line.span.unwrap_or_default();
        let is_command = command(&line).is_some_and(|(name, rest)| reader.obey(name, Text::at(rest, span)));
        // An item of a dictionary, or one whose odds depend on a roll, is no entry of its own.
        reader
            .reading
            .mark(span, if is_command { Became::Setting } else { Became::Cell(ColumnRole::Result) });
        match reader.table() {
            _ if is_command => {}
            Some(table) => table.items.push(line),
            None => strays.push(line),
        }
    }
    let mut file = reader.file;
    if let (Some(first), true) = (strays.first(), file.tables.is_empty()) {
        let name = Text::at(stem, first.span.unwrap_or_default());
        file.tables.push(Table { name, items: strays, ..Table::default() });
        return file;
    }
    for line in strays {
        let message = format!("{} is in no table, so it is left out", excerpt(&line));
        let hint = "move it under a `Table:` line, or start it with ; to make it a comment";
        reading.add(
            line.span.unwrap_or_default(),
            Diagnostic::warning(Code::SkippedLine, message).with_hint(hint),
        );
    }
    file
}

/// The lines that say something, without comments, and each joined to the next if it ends with `&`.
fn joined_lines(text: &str, reading: &mut Reading) -> Vec<Text> {
    let mut lines: Vec<Text> = Vec::new();
    let mut start = 0;
    let mut goes_on = false;
    for written in text.split_inclusive('\n') {
        let bytes = start..start + written.trim_end().len();
        start += written.len();
        let is_comment = !goes_on && trim(written).starts_with([';', '#']);
        let line = trim(without_comment(written));
        if is_comment || line.is_empty() {
            reading.mark(bytes.into(), Became::Comment);
            continue;
        }
        let unfinished = line.strip_suffix('&').filter(|kept| !kept.ends_with('\\'));
        match lines.last_mut() {
            Some(last) if goes_on && !matches!(command(line), Some(("table", _))) => {
                last.value.push_str(unfinished.unwrap_or(line));
                last.span = last.span.map(|span| Span::from(span.range().start..bytes.end));
            }
            _ => lines.push(Text::at(unfinished.unwrap_or(line), bytes)),
        }
        goes_on = unfinished.is_some();
    }
    lines
}

/// The `//` of a web address starts no comment.
fn without_comment(line: &str) -> &str {
    if !line.contains("//") {
        return line;
    }
    let comment = scan::find_all(line, "//").into_iter().find(|&at| !line[..at].ends_with(':'));
    &line[..comment.unwrap_or(line.len())]
}

struct Reader<'r> {
    file: File,
    is_in_table: bool,
    reading: &'r mut Reading,
}

impl Reader<'_> {
    fn table(&mut self) -> Option<&mut Table> {
        self.file.tables.last_mut().filter(|_| self.is_in_table)
    }

    /// Carries out a command. False if the line is an item after all, as `Deck: swabbed and slippery` is.
    fn obey(&mut self, command: &str, rest: Text) -> bool {
        match command {
            "table" => {
                self.is_in_table = true;
                self.file.tables.push(Table { name: rest, ..Table::default() });
            }
            "endtable" => self.is_in_table = false,
            "title" => self.file.title = Some(rest.value),
            "header" => self.file.header = Some(rest),
            "footer" => self.file.footer = Some(rest),
            "formatting" => self.file.is_plain_text = rest.eq_ignore_ascii_case("text"),
            // How many results there are is the user's choice.
            "maxreps" => {}
            "use" => self.file.uses.push(rest),
            "prompt" => self.file.prompts.push(prompt(&rest)),
            "set" | "define" | "shuffle" => self.setup(command, rest),
            _ => return self.obey_in_table(command, rest),
        }
        true
    }

    fn obey_in_table(&mut self, command: &str, rest: Text) -> bool {
        let Some(table) = self.table() else { return false };
        match command {
            "roll" => table.roll = Some(rest).filter(|roll| !roll.is_empty()),
            "default" => table.default = Some(rest),
            "deck" if rest.eq_ignore_ascii_case("persistent") => table.is_persistent = true,
            "flip" => {
                let Ok(percent @ 0..=100) = rest.trim_end_matches(['%', ' ']).parse() else { return false };
                table.flip = Some(percent);
            }
            // Real files misspell these words, but not their first letters.
            "type" => match rest.to_lowercase().get(..3) {
                Some("wei") => table.kind = Some(Kind::Weighted),
                Some("loo") => table.kind = Some(Kind::Lookup),
                Some("dic") => table.kind = Some(Kind::Dictionary),
                _ => self.not_understood(&rest, "write Type: Weighted, Type: Lookup or Type: Dictionary"),
            },
            _ => return false,
        }
        true
    }

    fn setup(&mut self, command: &str, rest: Text) {
        let setup = if command == "shuffle" {
            Setup::Shuffle(rest)
        } else {
            let Some((name, value)) = rest.split_once('=') else {
                return self.not_understood(&rest, "write a name, an = and a value, as in Set: gold={2d6}");
            };
            let name = trim(name).trim_start_matches('$').to_owned();
            let value =
                Text::at(trim(value.strip_prefix('=').unwrap_or(value)), rest.span.unwrap_or_default());
            if command == "set" { Setup::Set(name, value) } else { Setup::Define(name, value) }
        };
        match self.table() {
            Some(table) => table.setup.push(setup),
            None => self.file.setup.push(setup),
        }
    }

    fn not_understood(&mut self, rest: &Text, hint: &str) {
        let message = format!("{} is not understood, so this command is left out", excerpt(rest));
        self.reading.add(
            rest.span.unwrap_or_default(),
            Diagnostic::warning(Code::SkippedLine, message).with_hint(hint),
        );
    }
}

/// Reads `Label {a|b} a`. With no options, any text may be typed.
fn prompt(text: &Text) -> Prompt {
    let (label, rest) = text.split_once('{').unwrap_or((text, "}"));
    let (options, default) = rest.split_once('}').unwrap_or((rest, ""));
    let options = if trim(options).is_empty() { Vec::new() } else { options.split('|').map(trim).collect() };
    Prompt {
        label: Text::at(trim(label), text.span.unwrap_or_default()),
        options: options.into_iter().map(str::to_owned).collect(),
        default: trim(default).to_owned(),
    }
}
