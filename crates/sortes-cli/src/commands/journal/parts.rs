//! The commands that work on the parts of a logged result.

use serde_json::{Value, json};
use sortes::text::clipped;
use sortes::{Part, Rolled};
use sortes_campaign::{Journal, Library, Play, Revised, Rewrite, Tables};

use super::Format;
use crate::context::{Context, keep};
use crate::failure::{Failure, Fallible};
use crate::output::{print_json, print_line};
use crate::terminal;

/// The most characters of a part's text in a listing.
const LONGEST_LISTED: usize = 70;

pub fn reroll(
    journal: &Journal,
    id: u64,
    parts: &[String],
    seed: Option<&str>,
    context: &Context,
) -> Fallible<Revised> {
    if parts.iter().any(|part| part.trim().is_empty()) {
        return Err(Failure::usage(
            "--part has an empty part",
            "write 7,19,23; with no --part, all is rerolled",
        ));
    }
    let tables = tables_of(journal, id, context)?;
    context.warn(tables, |_| false);
    Ok(Play::new(tables, Some(journal)).reroll(id, parts, seed)?)
}

pub fn edit(
    journal: &Journal,
    id: u64,
    part: Option<String>,
    text: String,
    context: &Context,
) -> Fallible<Revised> {
    if part.is_none() && journal.entry(id)?.results().len() > 1 {
        return Err(Failure::usage(
            format!("entry #{id} has several results"),
            "say which to rewrite, as in --part 2",
        ));
    }
    // The tables only keep a layout, so a faulty file must not stand in the way.
    let tables = match tables_of(journal, id, context) {
        Ok(tables) => tables,
        Err(_) => keep(Library::new().without_builtin().load()?),
    };
    let rewrite = Rewrite { part: part.unwrap_or_default(), text, expected: None };
    Ok(Play::new(tables, Some(journal)).rewrite(id, &[rewrite])?)
}

fn tables_of(journal: &Journal, id: u64, context: &Context) -> Fallible<&'static Tables> {
    Ok(keep(context.library(Some(journal), &[""; 0])?.load_for_replay(&journal.entry(id)?)?))
}

pub(super) fn print(revised: &Revised, format: Format) -> Fallible {
    format.print_as(revised, &revised.entry)?;
    terminal::warn(&revised.problems);
    terminal::aside(&revised.change.description);
    Ok(())
}

/// Prints each part's path, and the start of what it holds.
pub(super) fn list(journal: &Journal, id: u64, format: Format) -> Fallible {
    let mut waiting = Part::rows(journal.entry(id)?.results());
    waiting.reverse();
    let mut parts = Vec::new();
    while let Some(part) = waiting.pop() {
        waiting.extend(part.parts().into_iter().rev());
        if !part.path().is_empty() {
            parts.push(part);
        }
    }
    if parts.is_empty() {
        terminal::aside("It is all of one piece: reroll or edit it with no --part.");
    }
    let as_json = |part: &Part| json!({"part": part.path(), "value": part.value()});
    if format == Format::Json {
        return print_json(&parts.iter().map(as_json).collect::<Value>());
    }
    let width = parts.iter().map(|part| part.path().chars().count()).max().unwrap_or(0);
    parts.iter().try_for_each(|part| match format {
        Format::Jsonl => format.print_as("", &as_json(part)),
        _ => print_line(format!("{:width$}  {}", part.path(), summary(part)).trim_end()),
    })
}

/// A part that has others is told by theirs, which follow it. A table's result is told by its own entries.
fn summary(part: &Part) -> String {
    let text = match part.value() {
        Rolled::Table(table) => {
            let entries: Vec<&str> = table.entries.iter().map(|entry| entry.text.as_str()).collect();
            format!("{}: {}", table.label(), entries.join("; "))
        }
        Rolled::Fields(_) | Rolled::List(_) | Rolled::Map(_) => String::new(),
        other => other.to_string(),
    };
    clipped(&text.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_LISTED).into_owned()
}
