//! Keeps a draw's credits with its results wherever those are likely to be passed on.

use std::fs;
use std::path::{Path, PathBuf};

use sortes::definition::Credit;
use sortes::printable;
use sortes::render::markdown::escape;

use super::{Format, Sink};
use crate::failure::Fallible;
use crate::terminal;

/// Adds the credits after the results.
pub fn write(credits: &[Credit], format: Format, sink: &mut Sink) -> Fallible {
    if credits.is_empty() {
        return Ok(());
    }
    let lines =
        credits.iter().map(|credit| format!("From {}", printable(&credit.to_string()).replace('\n', " ")));
    match (format, sink.saved_path()) {
        (Format::Markdown, _) => {
            sink.write(&lines.map(|line| format!("\n*{}*\n", escape(&line))).collect::<String>())
        }
        (Format::Text, Some(_)) => sink.save(&lines.map(|line| line + "\n").collect::<String>()),
        // These have no place for a line that is not a result.
        (Format::Jsonl | Format::Csv | Format::Svg, Some(path)) if path.is_file() => {
            write_beside(path, lines)
        }
        // JSON and HTML have them already, and a terminal shows them on standard error.
        _ => Ok(()),
    }
}

fn write_beside(saved: &Path, lines: impl Iterator<Item = String>) -> Fallible {
    let path: PathBuf = saved.with_added_extension("credits");
    let known = fs::read_to_string(&path).unwrap_or_default();
    let new: String =
        lines.filter(|line| !known.lines().any(|old| old == line)).map(|line| line + "\n").collect();
    Sink::open(Some(&path), Format::Text)?.save(&new)?;
    terminal::say(&format!("note: the credits of these results are in {}", path.display()));
    Ok(())
}
