//! Inspiration Pad Pro (`.ipt`) and Randomness (`.rdm`), which share one language.
//!
//! In that language a file and all that it uses are one flat set of names, so a used table may mean something else
//! for each of its users. A document therefore gets its own hidden copy of every used table that it can reach.

mod arithmetic;
mod calls;
mod content;
mod entry_points;
mod filters;
mod library;
mod lines;
mod rows;
mod scan;
mod tables;
mod translator;
mod used_file;

use std::collections::{HashMap, HashSet};

use library::{Library, TableId};
use lines::Setup;
use sortes::definition::{Document, Text};
use sortes::{Error, Input};
use tables::RollTable;
use translator::{Access, Place, Translator};

use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::grammars::{Names, scoped_document};

pub(crate) const EXTENSIONS: [&str; 2] = ["ipt", "rdm"];

/// Whether a text under another extension is in this language. A page of a book may have `Table:` lines too, so
/// there must also be a call, or another command right under one.
pub(crate) fn recognises(text: &str) -> bool {
    let mut lines =
        text.lines().filter(|line| !line.trim().is_empty()).map(|line| (line, lines::command(line)));
    let mut is_under_table = false;
    let mut has_table = false;
    !text.contains("```")
        && lines.any(|(line, command)| {
            let is_sign = match command {
                Some(("type", kind)) => {
                    is_under_table && ["lookup", "weighted", "dictionary"].contains(&&*kind.to_lowercase())
                }
                Some(("endtable", _)) => has_table,
                _ => has_table && line.contains("[@"),
            };
            is_under_table = matches!(command, Some(("table", _))) || (is_under_table && command.is_some());
            has_table |= is_under_table;
            is_sign
        })
}

pub(crate) fn read(input: &Input<'_>) -> Result<Document, Error> {
    let source = input.source()?;
    let mut reading = Reading::new(&source);
    let library = Library::read(input, &source, &mut reading)?;
    let mut translator = Translator {
        library: &library,
        document: scoped_document(input, &source, Format::InspirationPad),
        place: Place::default(),
        depth: 0,
        names: Names::default(),
        callees: HashMap::new(),
        pending: Default::default(),
        callers: HashMap::new(),
        laid_out: HashSet::new(),
        defines: HashMap::new(),
        shared: HashMap::new(),
        reading: &mut reading,
        warned: HashSet::new(),
    };
    let own = library.tables.iter().take_while(|table| table.origin.used_at.is_none());
    let written: Vec<&str> = own.map(|table| table.written.name.value.as_str()).collect();
    let names = translator.names.give_all(&written);
    if !names.is_empty() {
        translator.translate(&names)?;
    }

    let mut document = translator.document;
    let mut titles: HashMap<&str, &str> = names.iter().map(String::as_str).zip(written).collect();
    if let (Some(first), Some(title)) = (names.first(), &library.main.title) {
        titles.insert(first, title);
    }
    give_titles(&mut document, &titles);
    document.start = names.first().cloned();
    reading.finish(&mut document);
    Ok(document)
}

impl Translator<'_> {
    /// Translates the file's own tables, which get these names, and all that they can reach.
    fn translate(&mut self, names: &[String]) -> Result<(), Error> {
        self.gather_defines();
        let (fronted, direct): (Vec<TableId>, Vec<TableId>) =
            (0..names.len()).partition(|&id| self.needs_entry_point(id));
        for id in direct {
            self.callees.insert((id, Access::Roll), names[id].clone());
            self.pending.push_back((id, Access::Roll));
        }
        for id in fronted {
            self.add_entry_point(id, &names[id])?;
        }
        self.add_expanders()?;
        let mut roll_tables = Vec::new();
        while let Some((id, access)) = self.pending.pop_front() {
            roll_tables.extend(self.define(id, access)?);
        }

        // A roll table tidies the white space of its entries, and of all that they call.
        let laid_out = self.with_callers(self.laid_out.clone());
        for RollTable { id, table } in roll_tables {
            if laid_out.contains(&id) {
                self.add_chooser(id, Access::Roll)?;
            } else {
                self.document.tables.push(table);
            }
        }
        Ok(())
    }

    fn gather_defines(&mut self) {
        let library = self.library;
        let of_files = library.setup.iter().map(|(setup, origin)| (setup, *origin));
        let of_tables = library
            .tables
            .iter()
            .flat_map(|table| table.written.setup.iter().map(|setup| (setup, table.origin)));
        for (setup, origin) in of_files.chain(of_tables) {
            let Setup::Define(variable, text) = setup else { continue };
            let variable = variable.to_lowercase();
            if !self.defines.contains_key(&variable) {
                let expander = self.hidden_name(&format!("define-{variable}"));
                self.defines.insert(variable.clone(), (expander, Vec::new()));
            }
            self.defines.entry(variable).or_default().1.push((text, origin));
        }
    }

    /// These tables, and all that call them at any depth.
    fn with_callers(&self, mut tables: HashSet<TableId>) -> HashSet<TableId> {
        let mut pending: Vec<TableId> = tables.iter().copied().collect();
        while let Some(table) = pending.pop() {
            pending.extend(
                self.callers.get(&table).into_iter().flatten().filter(|&&caller| tables.insert(caller)),
            );
        }
        tables
    }
}

/// Gives each definition its name as written, where that differs from the name that it has here.
fn give_titles(document: &mut Document, titles: &HashMap<&str, &str>) {
    let title =
        |name: &Text| titles.get(&**name).filter(|title| **title != &**name).map(|title| (*title).to_owned());
    for list in &mut document.lists {
        list.title = title(&list.name);
    }
    for table in &mut document.tables {
        table.title = title(&table.name);
    }
    for generator in &mut document.generators {
        generator.title = title(&generator.name);
    }
}
