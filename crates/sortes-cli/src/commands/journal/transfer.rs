//! `journal export` and `journal import`.

use std::ffi::OsStr;
use std::fs;
use std::io::{self, BufRead, BufReader, BufWriter, Seek};
use std::path::Path;

use sortes_campaign::{
    ActionKind, Change, Excerpt, Journal, LARGEST_IMPORT, LogQuery, Story, StoryFormat, write_atomically_from,
};

use super::Format;
use super::arguments::Export;
use crate::commands::convert::refuse_existing;
use crate::context::{Context, read_whole};
use crate::failure::{Failure, Fallible};
use crate::output::{print_safe, printable_json, write_failed};
use crate::terminal;

/// An export that is longer than this waits in a temporary file.
const BYTES_IN_MEMORY: usize = 8 << 20;
const BYTES_A_PRINT: usize = 64 << 10;

pub fn export(journal: &Journal, export: &Export, context: &Context, format: Option<Format>) -> Fallible {
    let extension = export.output.as_deref().and_then(Path::extension).map(OsStr::to_ascii_lowercase);
    let format = format.unwrap_or(match extension.as_deref().and_then(OsStr::to_str) {
        Some("json") => Format::Json,
        Some("html" | "htm") => Format::Html,
        _ => Format::Markdown,
    });
    if format == Format::Jsonl {
        return Err(Failure::usage("the export is Markdown, HTML or JSON", "use --format json"));
    }
    let excerpt = match (export.from_scene, export.entry) {
        (Some(number), _) => Excerpt::FromScene(number),
        (_, Some(id)) => Excerpt::Entry(id),
        _ if export.kept => Excerpt::Kept,
        _ => Excerpt::Whole,
    };
    let is_json = format == Format::Json;
    if is_json && excerpt != Excerpt::Whole {
        let fix = "leave out --from-scene, --kept and --entry, or use --format markdown";
        return Err(Failure::usage("the JSON export always holds everything", fix));
    }
    if let Some(path) = &export.output {
        if fs::canonicalize(path)
            .is_ok_and(|path| fs::canonicalize(journal.path()).is_ok_and(|own| own == path))
        {
            return Err(Failure::usage(
                "the export would overwrite the journal itself",
                "name another file after -o",
            ));
        }
        if !export.force {
            refuse_existing(path)?;
        }
    }
    // It is made whole first: a damaged journal then gives nothing, and a slow reader does not keep the journal locked.
    let mut draft = BufWriter::new(tempfile::spooled_tempfile(BYTES_IN_MEMORY));
    if is_json && export.players {
        journal.write_json_for_players(&mut draft)?;
    } else if is_json {
        journal.write_json(&mut draft)?;
    } else {
        let format = if format == Format::Html { StoryFormat::Html } else { StoryFormat::Markdown };
        let language = context.language();
        let story = Story::new(&language).format(format).excerpt(excerpt).players(export.players);
        journal.write_story(&story, &mut draft)?;
    }
    if export.players && export.entry.is_none() {
        warn_of_withheld(journal, &if export.kept { LogQuery::new().kept() } else { LogQuery::new() })?;
    }
    draft.rewind().map_err(draft_failed)?;
    let (mut draft, _) = draft.into_parts();
    let Some(path) = &export.output else { return print_lines(BufReader::new(draft)) };
    write_atomically_from(path, &mut draft)?;
    terminal::say(&format!("wrote {}", path.display()));
    Ok(())
}

fn warn_of_withheld(journal: &Journal, query: &LogQuery) -> Fallible {
    let mut ids = Vec::new();
    journal.each_entry(query, |entry| {
        ids.extend(entry.for_players().is_none().then(|| format!("#{}", entry.id())));
        Ok::<_, Failure>(())
    })?;
    if !ids.is_empty() {
        let ids = ids.join(", ");
        terminal::say(&format!(
            "warning: entries whose secrets cannot be told from the rest are left out: {ids}"
        ));
    }
    Ok(())
}

fn draft_failed(cause: io::Error) -> Failure {
    write_failed("a temporary file", &cause)
}

/// A story has no control character left, and JSON only those that it allows bare.
fn print_lines(mut draft: impl BufRead) -> Fallible {
    let mut lines = String::new();
    while draft.read_line(&mut lines).map_err(draft_failed)? > 0 {
        if lines.len() >= BYTES_A_PRINT {
            print_safe(&printable_json(&lines))?;
            lines.clear();
        }
    }
    print_safe(&printable_json(&lines))
}

pub fn import(file: &Path, into: &Path, format: Format) -> Fallible {
    let bytes = read_whole(file, LARGEST_IMPORT as u64)?;
    let journal = if into.exists() {
        let journal = Journal::open(into)?;
        journal.import(bytes)?;
        journal
    } else {
        Journal::create_from(into, bytes)?
    };
    let description = format!("imported {} into {}", file.display(), into.display());
    format.print(&Change::new(ActionKind::Import, file.display().to_string(), description))?;
    for name in journal.overview()?.unattached() {
        terminal::say(&format!(
            "note: the campaign used the tables in {name}; `sortes journal attach` attaches them here"
        ));
    }
    Ok(())
}
