//! The editor, on real files.

mod files;
mod keeping;
mod renaming;
mod transfer;

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, from_value, json};
use sortes::{Draw, Error, Target};
use sortes_campaign::Library;
use sortes_editor::Editor;
use tempfile::TempDir;

/// A user's table folder, loaded afresh for each action.
struct Folder {
    home: TempDir,
    library: Library,
}

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let home = TempDir::new().unwrap();
        let folder =
            Self { library: Library::new().without_builtin().user_folder(home.path().join("tables")), home };
        files.iter().for_each(|(name, text)| folder.write(name, text));
        folder
    }

    fn with_builtin() -> Self {
        let folder = Self::with(&[]);
        Self { library: Library::new().user_folder(folder.path("")), ..folder }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join("tables").join(name)
    }

    fn file(&self, name: &str) -> String {
        self.path(name).to_string_lossy().into_owned()
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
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
