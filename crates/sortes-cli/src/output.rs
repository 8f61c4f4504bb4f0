//! Standard output. Nothing else writes there, so that control characters, closed pipes and full disks are met once.

use std::borrow::Cow;
use std::fmt::{Display, Write as _};
use std::io::{self, Write};

use serde::Serialize;
use sortes::{Code, Diagnostic, printable};

use crate::failure::{Failure, Fallible};
use crate::terminal;

/// Prints any text, and a line break.
pub fn print_line(text: impl Display) -> Fallible {
    print_safe(&printable(&format!("{text}\n")))
}

pub fn print_json(value: &impl Serialize) -> Fallible {
    print_safe(&printable_json(&format!("{:#}\n", serde_json::json!(value))))
}

/// Prints a text that has been made printable.
pub fn print_safe(text: &str) -> Fallible {
    write_to(io::stdout().lock(), text)
}

/// Prints a text whose only control characters are its colours.
pub fn print_styled(text: &str) -> Fallible {
    if terminal::has_colour(&io::stdout()) {
        return write_to(anstream::stdout().lock(), text);
    }
    print_safe(&anstream::adapter::strip_str(text).to_string())
}

fn write_to(mut stdout: impl Write, text: &str) -> Fallible {
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => write_failed("to standard output", &cause),
    })
}

pub fn write_failed(place: impl Display, cause: &io::Error) -> Failure {
    let hint = match cause.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
            "make room on the disk, or write elsewhere"
        }
        io::ErrorKind::NotFound => "make its folder first",
        io::ErrorKind::IsADirectory => "name a file, not a folder",
        _ => "check that you may write there, and that the disk has room",
    };
    Diagnostic::error(Code::WriteFailed, format!("cannot write {place}: {cause}")).with_hint(hint).into()
}

/// JSON text with DEL and the C1 controls escaped. JSON allows them bare, and a terminal obeys them.
pub fn printable_json(json: &str) -> Cow<'_, str> {
    if matches!(printable(json), Cow::Borrowed(_)) {
        return json.into();
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        match character {
            '\u{7f}'..='\u{9f}' => _ = write!(escaped, "\\u{:04x}", u32::from(character)),
            _ => escaped.push(character),
        }
    }
    escaped.into()
}

/// `1 entry`, `2 entries`.
pub fn counted(count: usize, one: &str, several: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { several })
}
