//! An app of the test's own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::Value;
use sortes_app::App;
use sortes_campaign::{Campaigns, DiskWorkspace, Library, MemoryWorkspace, Workspace};
use tempfile::TempDir;

pub const ROAD: &str = "tables:
  road:
    title: On the road
    entries:
      1-4: Quiet miles
      5-6: { text: Tracks, links: [beasts] }
  beasts:
    deck: true
    entries: [Wolf, Boar, Lynx]
";

pub struct TestApp {
    app: App,
    /// The folder of `tables` and `campaigns`.
    pub home: PathBuf,
    /// The user's table folder, which exists only if there are files.
    pub tables: PathBuf,
    pub workspace: Arc<dyn Workspace>,
    /// It stays empty for an app in memory.
    folder: TempDir,
}

impl TestApp {
    /// An app with these table files on each kind of storage.
    pub fn on_each_storage(files: &[(&str, &str)]) -> [Self; 2] {
        let workspaces: [Arc<dyn Workspace>; 2] =
            [Arc::new(DiskWorkspace::new()), Arc::new(MemoryWorkspace::new())];
        workspaces.map(|workspace| {
            let app = Self::open(workspace, TempDir::new().unwrap(), None);
            for (name, text) in files {
                app.write(&app.tables.join(name), text);
            }
            app
        })
    }

    fn open(workspace: Arc<dyn Workspace>, folder: TempDir, journal: Option<&Path>) -> Self {
        let home = folder.path().to_owned();
        let tables = home.join("tables");
        let library = Library::in_workspace(workspace.clone()).user_folder(&tables);
        let campaigns = Campaigns::in_workspace(workspace.clone(), home.join("campaigns"));
        let app = App::open(library, Ok(campaigns), journal.map(Path::to_owned)).unwrap();
        Self { app, home, tables, workspace, folder }
    }

    pub fn restart(self) -> Self {
        Self::open(self.workspace, self.folder, None)
    }

    pub fn restart_with_journal(self, journal: &Path) -> Self {
        Self::open(self.workspace, self.folder, Some(journal))
    }

    pub fn write(&self, path: &Path, text: &str) {
        self.workspace.replace(path, text).unwrap();
    }

    pub fn read(&self, path: &Path) -> String {
        String::from_utf8(self.workspace.read(path).unwrap()).unwrap()
    }

    pub fn remove(&self, path: &Path) {
        self.workspace.remove(path).unwrap();
    }

    pub fn get(&self, path: &str) -> (u16, Value) {
        self.send("GET", path, "")
    }

    pub fn post(&self, path: &str, body: Value) -> (u16, Value) {
        self.send("POST", path, body.to_string())
    }

    /// The answer to a POST that must succeed.
    #[track_caller]
    pub fn act(&self, path: &str, body: Value) -> Value {
        let (status, answer) = self.post(path, body);
        assert_eq!(status, 200, "{path}: {answer}");
        answer
    }

    /// An answer that is not JSON is given as a string.
    pub fn send(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> (u16, Value) {
        let response = self.exchange(method, path, body);
        let text = String::from_utf8_lossy(response.body());
        (response.status().as_u16(), serde_json::from_str(&text).unwrap_or_else(|_| text.into()))
    }

    pub fn exchange(&self, method: &str, path: &str, body: impl AsRef<[u8]>) -> http::Response<Vec<u8>> {
        self.app.handle(http::Request::builder().method(method).uri(path).body(body.as_ref().into()).unwrap())
    }
}

/// The status of an error, and the code of its first problem.
pub fn refusal((status, answer): (u16, Value)) -> (u16, String) {
    (status, answer["problems"][0]["code"].as_str().unwrap_or_default().to_owned())
}
