//! A player's table folders and campaign journal, and the actions of play.
//!
//! A [`Library`] says where tables come from and loads them as [`Tables`]. A [`Journal`] is one campaign in one file.
//! [`Play`] rolls, asks the oracle and opens scenes with the tables, and logs what it gives if there is a journal.
//!
//! ```
//! use sortes_campaign::{Ask, Journal, Library, NewScene, Play, Roll};
//!
//! let folder = tempfile::tempdir()?;
//! let journal = Journal::create(folder.path().join("salt-road.sortes"))?;
//! journal.add("Characters", "Mara the ferrywoman")?;
//!
//! let tables = Library::new().journal(&journal)?.load()?;
//! let play = Play::new(&tables, Some(&journal));
//! play.scene(&NewScene::new("At the ferry").test(true))?;
//! play.ask(&Ask::new().question("Is the rope cut?").odds("likely"))?;
//! play.roll(&Roll::new("rumour"))?;
//!
//! assert!(journal.export_markdown("en", None)?.contains("## Scene 1: At the ferry"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod backup;
mod campaigns;
mod journal;
mod library;
mod play;
mod sync;
mod text;
mod transfer;
mod words;
mod workspace;

pub use backup::{Backup, Belongings, OnClash, OnDamage, RestoreReport, Restored};
pub use campaigns::{AppMemory, Campaigns, MOST_FAVOURITES};
pub use journal::{ActionKind, Change, Journal, Kept, LogEntry, LogQuery, Overview, PastAction, Tick};
pub use library::{Library, Tables, edited_copy};
pub use play::{
    Ask, CHARACTER, MAX_RESULTS, NewScene, Play, PlayReport, Played, Replay, Revised, Rewrite, Roll, Scores,
};
pub use transfer::{Excerpt, Story, StoryFormat};
pub use workspace::{
    DiskWorkspace, FileChange, MemoryWorkspace, OpenError, Workspace, write_atomically,
    write_atomically_from, write_new,
};

/// What a campaign is called in a language. Only the name that Sortes gives a first campaign is translated.
pub fn campaign_title<'a>(name: &'a str, language: &str) -> &'a str {
    words::Words::of(language).title(name)
}

/// The focus table of a Random Event, unless another is named.
pub const EVENT_TABLE: &str = "table.event";

/// The most bytes of an export or a backup that are read. It is more than any campaign has, and only stops an endless input.
pub const LARGEST_IMPORT: usize = 1 << 30;

/// The generator that answers questions. Its `chaos` state is the journal's chaos factor.
pub const ORACLE: &str = "table.oracle";

/// Runs the Rust examples of the manual, which between them use this crate and those under it.
#[cfg(doctest)]
#[allow(rustdoc::invalid_codeblock_attributes, reason = "the manual names its sample files in their fences")]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/library.md")]
struct Manual;
