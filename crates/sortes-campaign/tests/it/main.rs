//! Tests of the campaign crate, through its public interface.

mod backup;
mod concurrency;
mod files;
mod history;
mod journal;
mod library;
mod name_index;
mod names;
mod oracle;
mod parts;
mod play;
mod solo;
mod story;
mod transfer;
mod workspace;

use std::fs;
use std::path::PathBuf;

use serde::Serialize;
use serde_json::{Value, json};
use sortes::Error;
use sortes_campaign::{Journal, Library, Play, Played, Roll, Tables};
use tempfile::TempDir;

const TABLES: &str = "
tables:
  omens: { deck: true, entries: [Crow, Comet] }
  meeting: { entries: [{ text: A known face, links: [Characters] }] }
  retinue: { entries: [{ text: A follower, links: [PC NPCs] }] }
generators:
  day:
    state:
      day: { start: 1, next: '{{ state.day + 1 }}' }
      sky: { start: clear, choices: [clear, rain] }
    templates: 'Day {{ state.day }}, {{ state.sky }}'
";

/// A folder with a journal, and the tables above in the user's folder.
struct Desk {
    folder: TempDir,
    journal: Journal,
}

impl Desk {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let journal = Journal::create(folder.path().join("campaign.sortes")).unwrap();
        let desk = Self { folder, journal };
        desk.write("tables/mine.yaml", TABLES);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Writes a file, and gives its path as a target.
    fn write(&self, name: &str, text: &str) -> String {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    }

    fn library(&self) -> Library {
        Library::new().user_folder(self.path("tables")).journal(&self.journal).unwrap()
    }

    /// The user's tables alone, which load quickly.
    fn tables(&self) -> Tables {
        self.library().without_builtin().load().unwrap()
    }

    fn play<'a>(&'a self, tables: &'a Tables) -> Play<'a> {
        Play::new(tables, Some(&self.journal))
    }

    fn roll(&self, roll: &Roll) -> Result<Played, Error> {
        self.play(&self.tables()).roll(roll)
    }

    fn restart(&mut self) {
        self.journal = Journal::open(self.journal.path()).unwrap();
    }

    fn overview(&self) -> Value {
        self.journal.overview().unwrap().to_json()
    }
}

fn code<T: std::fmt::Debug>(result: Result<T, Error>) -> String {
    result.unwrap_err().problems()[0].code().to_string()
}

fn make_read_only(path: impl AsRef<std::path::Path>) {
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(path, permissions).unwrap();
}

fn first_entry(result: &impl Serialize) -> String {
    json!(result)["entries"][0]["text"].as_str().unwrap().to_owned()
}

/// What a program gets as JSON.
trait ToJson {
    fn to_json(&self) -> Value;
}

impl<T: Serialize> ToJson for T {
    fn to_json(&self) -> Value {
        json!(self)
    }
}
