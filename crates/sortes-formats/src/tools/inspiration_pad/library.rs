//! A file together with those that it uses: one flat set of tables, as Inspiration Pad sees them.

use std::collections::{HashMap, HashSet, VecDeque};

use sortes::definition::Text;
use sortes::{Code, Diagnostic, Error, Input, Source, Span};

use super::lines::{self, File, Setup, Table};
use super::rows::{self, Rows};
use crate::common::limits::too_many;
use crate::common::reading::Reading;
use crate::common::text::excerpt;

/// The most files that one file may use, directly or through others.
const MOST_USED_FILES: usize = 200;

/// The position of a table in [`Library::tables`].
pub(super) type TableId = usize;

pub(super) struct Library {
    /// The file that was opened, without its tables and its setup.
    pub main: File,
    /// Those of the opened file come first.
    pub tables: Vec<LibraryTable>,
    /// What the files do before any roll, the opened one last.
    pub setup: Vec<(Setup, Origin)>,
    by_name: HashMap<String, TableId>,
}

pub(super) struct LibraryTable {
    pub written: Table,
    pub rows: Rows,
    pub origin: Origin,
}

/// The file that something is written in.
#[derive(Clone, Copy, Default)]
pub(super) struct Origin {
    /// The `Use:` line that brings that file in; `None` for the opened file itself.
    pub used_at: Option<Span>,
    pub is_plain_text: bool,
}

impl Origin {
    /// Where to show a text of that file, in the opened one.
    pub fn place(self, text: &Text) -> Span {
        self.used_at.or(text.span).unwrap_or_default()
    }
}

impl Library {
    pub fn read(input: &Input<'_>, source: &Source, reading: &mut Reading) -> Result<Self, Error> {
        let mut main = lines::read(source, input.stem(), reading);
        let own_origin = Origin { used_at: None, is_plain_text: main.is_plain_text };
        let own_setup = std::mem::take(&mut main.setup);
        let own_tables = std::mem::take(&mut main.tables);
        let mut library = Self { main, tables: Vec::new(), setup: Vec::new(), by_name: HashMap::new() };
        library.add_tables(own_tables, own_origin, reading);
        library.add_used_files(input, reading)?;
        library.setup.extend(own_setup.into_iter().map(|setup| (setup, own_origin)));
        Ok(library)
    }

    /// The table of that name, in any letter case.
    pub fn find(&self, name: &str) -> Option<TableId> {
        self.by_name.get(&name.trim().to_lowercase()).copied()
    }

    fn add_used_files(&mut self, input: &Input<'_>, reading: &mut Reading) -> Result<(), Error> {
        // Each path, the file that names it, and the line of the opened file that leads to it.
        let of_main =
            |path: &Text| (path.value.clone(), input.name().to_owned(), path.span.unwrap_or_default());
        let mut pending: VecDeque<_> = self.main.uses.iter().map(of_main).collect();
        let mut seen = HashSet::from([input.name().to_owned()]);
        let mut bytes = 0;
        while let Some((path, user, line)) = pending.pop_front() {
            let Some(name) = super::used_file::find(input.neighbours(), &user, &path) else {
                if seen.insert(format!("missing {path}")) {
                    let message = format!("the file \"{path}\" is used, and is not found");
                    let hint = "put it in the folder that this path names, or load the folder that holds it";
                    reading.add(line, Diagnostic::warning(Code::MissingImport, message).with_hint(hint));
                }
                continue;
            };
            if !seen.insert(name.clone()) {
                continue;
            }
            let content = input.neighbours().read(&name)?;
            bytes += content.len() as u64;
            if seen.len() > MOST_USED_FILES {
                return Err(too_many(input.name(), MOST_USED_FILES, "files that it uses"));
            }
            if bytes > input.limits().file_bytes {
                return Err(too_many(
                    input.name(),
                    input.limits().file_bytes as usize,
                    "bytes of files that it uses",
                ));
            }
            let used = input.sibling(&name, &content);
            let source = used.source()?;
            // What is amiss in a used file is told when that file is opened, and not again by each of its users.
            let mut unheard = Reading::new(&source);
            let file = lines::read(&source, used.stem(), &mut unheard);
            let origin = Origin { used_at: Some(line), is_plain_text: file.is_plain_text };
            pending.extend(file.uses.into_iter().map(|path| (path.value, name.clone(), line)));
            // A file may build on the variables of those that it uses, so theirs are set first.
            self.setup.splice(..0, file.setup.into_iter().map(|setup| (setup, origin)));
            self.add_tables(file.tables, origin, &mut unheard);
        }
        Ok(())
    }

    /// Of two tables of one name, the last counts within a file, and that of the file read first between files.
    fn add_tables(&mut self, tables: Vec<Table>, origin: Origin, reading: &mut Reading) {
        let first_of_file = self.tables.len();
        for written in tables {
            let rows = rows::read(&written, reading);
            let id = *self.by_name.entry(written.name.to_lowercase()).or_insert(self.tables.len());
            let table = LibraryTable { written, rows, origin };
            if id == self.tables.len() {
                self.tables.push(table);
            } else if id >= first_of_file {
                let name = &table.written.name;
                let message =
                    format!("the table {} is written twice, and only the last counts", excerpt(name));
                let warning = Diagnostic::warning(Code::DuplicateKey, message)
                    .also_at("also written here", reading.source(), self.tables[id].written.name.span)
                    .with_hint("join the two, or rename one");
                reading.add(name.span.unwrap_or_default(), warning);
                self.tables[id] = table;
            }
        }
    }
}
