//! A journal on its way out or in: the JSON export, the story, and Mythic GME Digital's journals.

mod export;
mod import;
mod markdown_html;
mod mythic;
mod story;
mod story_html;
mod story_markdown;

use std::io::{self, Write};

use sortes::{Code, Diagnostic, Error};

pub(crate) use import::Import;
pub(crate) use story::write_story;
pub use story::{Excerpt, Story, StoryFormat};

use crate::journal::Fault;

/// The `format` and `version` of an export.
const FORMAT: &str = "sortes-journal";
const VERSION: u64 = 2;

/// What an export writes, as one text.
fn collected(write: impl FnOnce(&mut dyn Write) -> Result<(), Error>) -> Result<String, Error> {
    let mut bytes = Vec::new();
    write(&mut bytes)?;
    Ok(String::from_utf8(bytes).expect("an export is made of texts"))
}

/// A failure to write an export is no fault of the journal.
fn write_failed(cause: io::Error) -> Fault {
    Diagnostic::error(Code::WriteFailed, format!("cannot write the export: {cause}"))
        .with_hint("check that the disk has room")
        .into()
}
