//! SQLite's files in the browser's private file system.
//!
//! The browser opens files only asynchronously, and SQLite wants them at once. So a pool keeps some open, its
//! slots, and gives each the name that SQLite asks for.

use std::cell::OnceCell;

use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::VfsFilesManager;
use sqlite_wasm_vfs::sahpool::{self, OpfsSAHError, OpfsSAHPoolCfgBuilder, OpfsSAHPoolUtil};

/// For the rollback journals of the transactions that can be open at once.
const JOURNAL_SLOTS: usize = 2;

thread_local! {
    static POOL: OnceCell<OpfsSAHPoolUtil> = const { OnceCell::new() };
}

fn pool() -> OpfsSAHPoolUtil {
    POOL.with(|pool| pool.get().expect("a stored site installs the pool first").clone())
}

/// Has SQLite keep its files in this folder.
pub(crate) async fn install(folder: &str) -> Result<(), OpfsSAHError> {
    let settings = OpfsSAHPoolCfgBuilder::new().directory(folder).initial_capacity(JOURNAL_SLOTS + 1).build();
    let installed = sahpool::install::<WasmOsCallback>(&settings, true).await?;
    POOL.with(|pool| _ = pool.set(installed));
    Ok(())
}

/// Keeps free slots for just this many more databases: each slot makes the next start slower.
pub(crate) async fn reserve(databases: usize) {
    let pool = pool();
    let wanted = pool.len().unwrap_or_default() + JOURNAL_SLOTS + databases;
    // With no room left on the device, what is stored can still be read, and a write tells why it fails.
    let _ = pool.ensure_capacity(wanted).await;
    let _ = pool.reduce_capacity(pool.capacity().saturating_sub(wanted)).await;
}

pub(crate) fn names() -> Result<Vec<String>, OpfsSAHError> {
    pool().names()
}

pub(crate) fn remove(name: &str) -> Result<bool, OpfsSAHError> {
    pool().remove(name)
}
