//! The routes of Sortes in a browser's worker. `crates/sortes-web/web/site` holds the scripts that call this.

mod pool;
mod workspace;

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use js_sys::{Map, Uint8Array};
use rusqlite::backup::Backup;
use rusqlite::{Connection, MAIN_DB};
use sortes::{Code, Error};
use sortes_app::{ApiError, App};
use sortes_campaign::{Campaigns, FileChange, Library, MemoryWorkspace, Workspace};
use wasm_bindgen::prelude::*;

use workspace::BrowserWorkspace;

const TABLES: &str = "tables";
const CAMPAIGNS: &str = "campaigns";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    fn log_error(message: &str);
}

/// The app and its files.
#[wasm_bindgen]
pub struct Site {
    workspace: Arc<dyn Workspace>,
    /// The same workspace, if the browser stores it.
    stored: Option<Arc<BrowserWorkspace>>,
    language: String,
    /// Opened by the first request, which is told if that fails.
    app: OnceCell<App>,
}

/// An HTTP response.
#[wasm_bindgen]
pub struct Answer(http::Response<Vec<u8>>);

#[wasm_bindgen]
impl Answer {
    /// Its status.
    pub fn status(&self) -> u16 {
        self.0.status().as_u16()
    }

    /// One of its headers.
    pub fn header(&self, name: &str) -> Option<String> {
        Some(self.0.headers().get(name)?.to_str().ok()?.to_owned())
    }

    /// Its body. This frees the answer.
    #[wasm_bindgen(js_name = intoBody)]
    pub fn into_body(self) -> Vec<u8> {
        self.0.into_body()
    }
}

#[wasm_bindgen]
impl Site {
    /// Opens the files in a folder of the browser's private file system, which one worker at a time may do.
    pub async fn stored(folder: String, language: String) -> Result<Site, JsError> {
        let site = Self::in_memory(language);
        pool::install(&folder).await?;
        let stored = Arc::new(BrowserWorkspace::load()?);
        Ok(Self { workspace: stored.clone(), stored: Some(stored), ..site })
    }

    /// An app with no file, which stores nothing.
    #[wasm_bindgen(js_name = inMemory)]
    pub fn in_memory(language: String) -> Site {
        std::panic::set_hook(Box::new(|panic| log_error(&panic.to_string())));
        Self { workspace: Arc::new(MemoryWorkspace::new()), stored: None, language, app: OnceCell::new() }
    }

    /// Makes room for this many new campaigns. A route cannot, since the browser makes files only asynchronously.
    pub async fn reserve(&self, campaigns: usize) {
        if let Some(stored) = &self.stored {
            pool::reserve(campaigns + stored.unopened_campaigns()).await;
        }
    }

    /// False after a failure of the storage that only a new worker recovers from.
    #[wasm_bindgen(js_name = isSound)]
    pub fn is_sound(&self) -> bool {
        self.stored.is_none() || pool::names().is_ok()
    }

    /// The most bytes that a route takes, so that a larger file need not be read.
    #[wasm_bindgen(js_name = bodyLimit)]
    pub fn body_limit(&self, method: &str, path: &str) -> Result<usize, JsError> {
        let method = method.parse()?;
        // Calling the route then tells of any error.
        Ok(self.app().and_then(|app| app.body_limit(&method, path)).unwrap_or_default())
    }

    /// Calls a route.
    pub fn handle(&self, method: &str, url: &str, body: Vec<u8>) -> Result<Answer, JsError> {
        let request = http::Request::builder().method(method).uri(url).body(body)?;
        let app = match self.app() {
            Ok(app) => app,
            Err(error) => return Ok(Answer(ApiError::from(error).into_http())),
        };
        let response = app.handle(request);
        if let Some(stored) = &self.stored
            && method == "POST"
        {
            stored.mark_played(&campaign_path(&app.campaign_name()));
        }
        Ok(Answer(response))
    }

    /// Every file in the table folder, by its path.
    #[wasm_bindgen(js_name = tableFiles)]
    pub fn table_files(&self) -> Result<Map, JsError> {
        let files = Map::new();
        let mut pending = vec![PathBuf::from(TABLES)];
        while let Some(path) = pending.pop() {
            if self.workspace.is_file(&path) {
                let bytes = Uint8Array::from(&self.workspace.read(&path)?[..]);
                files.set(&JsValue::from_str(&path.to_string_lossy()), &bytes);
            } else {
                pending.extend(self.workspace.list(&path).into_iter().flatten().map(|name| path.join(name)));
            }
        }
        Ok(files)
    }

    /// Writes the bytes that a map gives for each path, and removes the files for which it gives null.
    pub fn commit(&self, files: &Map) -> Result<(), JsError> {
        let mut changes = Vec::new();
        files.for_each(&mut |bytes, path| {
            let path = PathBuf::from(path.as_string().unwrap_or_default());
            changes.push(match bytes.dyn_ref::<Uint8Array>() {
                Some(bytes) => FileChange::Replace { path, bytes: bytes.to_vec() },
                None => FileChange::Remove { path },
            });
        });
        Ok(self.workspace.commit(&changes)?)
    }

    /// The name of the open campaign.
    #[wasm_bindgen(js_name = campaignName)]
    pub fn campaign_name(&self) -> Result<String, JsError> {
        Ok(self.app()?.campaign_name())
    }

    /// A campaign's file, as the command line would open it.
    #[wasm_bindgen(js_name = readCampaign)]
    pub fn read_campaign(&self, name: &str) -> Result<Vec<u8>, JsError> {
        Ok(self.workspace.read(&campaign_path(name))?)
    }

    /// Gives a campaign the content of such a file. If it is open, it stays so, and the tables stay loaded.
    #[wasm_bindgen(js_name = writeCampaign)]
    pub fn write_campaign(&self, name: &str, bytes: &[u8]) -> Result<(), JsError> {
        let path = campaign_path(name);
        if !self.workspace.exists(&path) {
            return Ok(self.workspace.create(path, bytes)?);
        }
        let mut campaign = self.workspace.open_database(&path)?;
        Ok(copy_database(bytes, &mut campaign)?)
    }
}

impl Site {
    fn app(&self) -> Result<&App, Error> {
        if let Some(app) = self.app.get() {
            return Ok(app);
        }
        let library =
            Library::in_workspace(self.workspace.clone()).user_folder(TABLES).language(&self.language);
        let campaigns = Campaigns::in_workspace(self.workspace.clone(), CAMPAIGNS);
        let open = || App::open(library.clone(), Ok(campaigns.clone()), None);
        let app = open().or_else(|error| {
            // Here nobody can move a damaged file away, so it must not keep the user from their tables.
            if !matches!(error.problems()[0].code(), Code::JournalDamaged | Code::NotAJournal) {
                return Err(error);
            }
            campaigns.create(&format!("Sortes {}", campaigns.names()?.len() + 1))?;
            open()
        })?;
        Ok(self.app.get_or_init(|| app))
    }
}

fn campaign_path(name: &str) -> PathBuf {
    Path::new(CAMPAIGNS).join(format!("{name}.sortes"))
}

/// Gives a database the content of a database file, in one transaction.
fn copy_database(bytes: &[u8], target: &mut Connection) -> rusqlite::Result<()> {
    let mut source = Connection::open_in_memory()?;
    source.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), true)?;
    Backup::new(&source, target)?.step(-1).map(drop)
}
