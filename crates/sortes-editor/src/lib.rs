//! Changes table files for people who would rather not see them: the actions behind the editor of the web app.

pub mod answers;
mod chances;
mod change;
mod commit;
mod destinations;
mod draft;
mod export;
mod import;
mod references;
mod relink;
mod rename;
mod review;
mod rows;
mod source;
mod splice;
mod table;
mod table_change;
mod table_file;
mod trash;
mod wording;
mod written;

use std::collections::HashSet;

use sortes::definition::{is_name, name_from};
use sortes::{Catalog, Code, Definition, Diagnostic, Error, Item, Target};
use sortes_campaign::{Journal, Library, Tables, Workspace};

pub use destinations::{Destination, ItemName};
pub use draft::TableDraft;
pub use export::Export;
pub use import::Import;
pub use rows::{PastedRows, PastedText};
pub use source::{BuiltinCopy, SourceEdit};
pub use table::TableEdit;

/// A link to a journal's standard list never reaches a table.
fn is_standard_list(name: &str) -> bool {
    sortes::AdventureList::STANDARD.iter().any(|list| list.eq_ignore_ascii_case(name))
}

/// Changes the files of a [`Library`], for people who would rather not see them.
///
/// Its requests and [`answers`] are those of the `/api/edit` routes. A change is tried on the whole library before it is written,
/// and nothing outside the table folders is written. After a change, load the library again.
///
/// ```
/// use serde_json::{from_value, json};
/// use sortes_campaign::Library;
/// use sortes_editor::Editor;
///
/// let folder = tempfile::tempdir()?;
/// let file = folder.path().join("sky.yaml");
/// std::fs::write(&file, "table: sky\nentries:\n  - Rain  # often\n")?;
/// let library = Library::new().without_builtin().user_folder(folder.path());
/// let tables = library.load()?;
/// let editor = Editor::new(&library, &tables);
///
/// let opened = editor.open("sky")?;
/// let table = json!({"entries": [{"from": 0, "text": "Fog"}]});
/// editor.save(&from_value(json!({"name": "sky", "version": opened.version, "table": table}))?)?;
/// assert_eq!(std::fs::read_to_string(&file)?, "table: sky\nentries:\n  - Fog  # often\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Editor<'a> {
    library: &'a Library,
    tables: &'a Tables,
    journal: Option<&'a Journal>,
}

impl<'a> Editor<'a> {
    /// An editor of a library, given with all its tables, as [`Library::load`] gives them.
    pub fn new(library: &'a Library, tables: &'a Tables) -> Self {
        Self { library, tables, journal: None }
    }

    /// Has checks know that links may lead to this journal's own lists.
    #[must_use]
    pub fn journal(self, journal: &'a Journal) -> Self {
        Self { journal: Some(journal), ..self }
    }

    fn files(&self) -> &'a dyn Workspace {
        &**self.library.workspace()
    }

    fn catalog(&self) -> &'a Catalog {
        self.tables.catalog()
    }

    fn list_names(&self) -> Result<Vec<String>, Error> {
        self.journal.map_or(Ok(Vec::new()), Journal::list_names)
    }

    fn item(&self, name: &str, is_generator: bool) -> Result<Item<'a>, Error> {
        self.catalog().item(if is_generator { Target::generator(name) } else { Target::list(name) })
    }

    /// The names that a new one must differ from. Links are blind to case, so these are in lower case.
    fn taken_names(&self) -> HashSet<String> {
        self.catalog()
            .items()
            .flat_map(|item| [item.name().to_lowercase(), item.lasting_name().to_lowercase()])
            .chain(sortes::AdventureList::STANDARD.map(str::to_lowercase))
            .collect()
    }

    /// Those, and the ids: a name that is one would mean two tables.
    fn taken_names_and_ids(&self) -> HashSet<String> {
        let tables = self.catalog().documents().flat_map(|document| &document.tables);
        tables.filter_map(|table| Some(table.id.as_ref()?.to_lowercase())).chain(self.taken_names()).collect()
    }

    /// A name made from a title, that nothing in a scope has.
    fn free_name(&self, scope: &str, title: &str) -> String {
        free_name_among(&self.taken_names_and_ids(), scope, title)
    }

    fn require_free_name(&self, scope: &str, name: &str) -> Result<(), Diagnostic> {
        let refuse = |code, message: String| {
            let free = self.free_name(scope, name);
            let problem = Diagnostic::error(code, message).with_hint(format!("call it {free}"));
            Err(problem.naming("name", name).naming("free", free))
        };
        if !is_name(name) {
            let message = format!("\"{name}\" is not a name: a name is letters, digits, _ and -");
            return refuse(Code::BadName, message);
        }
        if is_standard_list(name) || self.taken_names().contains(&format!("{scope}{name}").to_lowercase()) {
            return refuse(Code::NameTaken, format!("the name \"{scope}{name}\" is taken"));
        }
        Ok(())
    }
}

fn free_name_among(taken: &HashSet<String>, scope: &str, title: &str) -> String {
    let wanted = name_from(title);
    let numbered = (2..).map(|number| format!("{wanted}-{number}"));
    let is_free =
        |name: &String| !taken.contains(&format!("{scope}{name}").to_lowercase()) && !is_standard_list(name);
    [wanted.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// An item's name as its file writes it.
fn written_name(item: Item<'_>) -> &str {
    match item.definition() {
        Definition::List(list) => &list.name,
        Definition::Table(table) => &table.name,
        Definition::Generator(generator) => &generator.name,
        _ => item.name(),
    }
}

/// What its packs and its file put in front of an item's name, with the last dot.
fn scope_of(item: Item<'_>) -> &str {
    item.name().strip_suffix(written_name(item)).unwrap_or_default()
}

fn conflict(file: &str) -> Diagnostic {
    Diagnostic::error(Code::Conflict, "the file has changed on disk since it was opened")
        .in_file(file)
        .with_hint("open it again, and save from that version")
}
