//! The editor, on disk and in memory.

mod columns;
mod copies;
mod files;
mod keeping;
mod link_property;
mod links;
mod renaming;
mod secrets;
mod transfer;

use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, from_value, json};
use sortes::{Draw, Error, Target};
use sortes_campaign::{Library, MemoryWorkspace};
use sortes_editor::Editor;
use tempfile::TempDir;

/// A user's table folder, loaded afresh for each action.
struct Folder {
    home: PathBuf,
    library: Library,
    _temporary: Option<TempDir>,
}

impl Folder {
    fn in_memory(files: &[(&str, &str)]) -> Self {
        Self::new(Library::in_workspace(Arc::new(MemoryWorkspace::new())), None, files)
    }

    fn on_disk(files: &[(&str, &str)]) -> Self {
        Self::new(Library::new(), Some(TempDir::new().unwrap()), files)
    }

    fn on_each_storage(files: &[(&str, &str)]) -> [Self; 2] {
        [Self::on_disk(files), Self::in_memory(files)]
    }

    fn new(library: Library, temporary: Option<TempDir>, files: &[(&str, &str)]) -> Self {
        let home = temporary.as_ref().map(|folder| folder.path().to_owned()).unwrap_or_default();
        let library = library.without_builtin().user_folder(home.join("tables"));
        let folder = Self { home, library, _temporary: temporary };
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn with_builtin() -> Self {
        let folder = Self::in_memory(&[]);
        let library = Library::in_workspace(folder.library.workspace().clone()).user_folder(folder.path(""));
        Self { library, ..folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.join("tables").join(name)
    }

    fn file(&self, name: &str) -> String {
        self.path(name).to_string_lossy().into_owned()
    }

    fn write(&self, name: &str, text: &str) {
        self.library.workspace().replace(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        String::from_utf8(self.library.workspace().read(&self.path(name)).unwrap()).unwrap()
    }

    /// The answer as the routes give it.
    fn act<A: Serialize>(&self, act: impl FnOnce(Editor<'_>) -> Result<A, Error>) -> Result<Value, Error> {
        act(Editor::new(&self.library, &self.library.load().unwrap())).map(|answer| json!(answer))
    }

    fn import(&self, options: Value, text: &str) -> Result<Value, Error> {
        self.act(|editor| editor.import(&from_value(options).unwrap(), text.as_bytes()))
    }

    /// The body that saves a table as it is.
    fn open(&self, name: &str) -> Value {
        let opened = self.act(|editor| editor.open(name)).unwrap();
        json!({"name": name, "version": opened["version"], "table": opened["table"]})
    }

    fn save(&self, edit: Value) -> Result<Value, Error> {
        self.act(|editor| editor.save(&from_value(edit).unwrap()))
    }

    fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) -> Result<Value, Error> {
        let mut edit = self.open(name);
        change(&mut edit["table"]);
        self.save(edit)
    }

    fn delete(&self, name: &str) -> Result<Value, Error> {
        self.act(|editor| editor.delete(name, self.open(name)["version"].as_str().unwrap()))
    }

    fn names(&self) -> Vec<String> {
        self.library.load().unwrap().catalog().items().map(|item| item.name().to_owned()).collect()
    }

    fn roll(&self, name: &str) -> String {
        let tables = self.library.load().unwrap();
        tables.catalog().draw(Target::from(name), &Draw::new().seed("1")).unwrap().results()[0]
            .text()
            .to_owned()
    }
}

fn entries(table: &mut Value) -> &mut Vec<Value> {
    table["entries"].as_array_mut().unwrap()
}

#[track_caller]
fn codes<A: std::fmt::Debug>(result: Result<A, Error>) -> Vec<String> {
    result.unwrap_err().problems().iter().map(|problem| problem.code().as_str().to_owned()).collect()
}
