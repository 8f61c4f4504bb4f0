//! Standard error, and colour: everything that is said to a person and is not a result.

use std::io::{self, IsTerminal, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use sortes::{Diagnostic, printable};

pub const PLAIN: Style = Style::new();
pub const HEADING: Style = Style::new().bold();
pub const NAME: Style = AnsiColor::Cyan.on_default();
pub const FAINT: Style = Style::new().dimmed();

pub fn has_colour(stream: &impl RawStream) -> bool {
    stream.is_terminal() && AutoStream::choice(stream) != ColorChoice::Never
}

/// Writes a line that holds no user's text, or only text made printable.
pub fn say_styled(line: &str) {
    // With standard error gone there is nowhere left to complain.
    let _ = if has_colour(&io::stderr()) {
        writeln!(anstream::stderr(), "{line}")
    } else {
        writeln!(io::stderr(), "{}", anstream::adapter::strip_str(line))
    };
}

/// Writes a line that a script's user should see too.
pub fn say(line: &str) {
    say_styled(&printable(line));
}

/// Writes a line only for a person who is watching.
pub fn aside(line: &str) {
    if io::stderr().is_terminal() {
        say_styled(&format!("{FAINT}{}{FAINT:#}", printable(line)));
    }
}

pub fn report<'a>(problems: impl IntoIterator<Item = &'a Diagnostic>) {
    for (index, problem) in problems.into_iter().enumerate() {
        say_styled(&format!("{}{}", if index == 0 { "" } else { "\n" }, problem.to_colored_string()));
    }
}

/// The same for warnings, of which too many would bury a result.
pub fn warn<'a>(warnings: impl IntoIterator<Item = &'a Diagnostic>) {
    const MOST_SHOWN: usize = 10;
    let mut warnings = warnings.into_iter();
    report(warnings.by_ref().take(MOST_SHOWN));
    match warnings.count() {
        0 => {}
        more => say(&format!("\nand {more} more: `sortes check` lists them all")),
    }
}

/// How many columns standard output has, when it is a terminal.
pub fn width() -> Option<usize> {
    terminal_size::terminal_size_of(io::stdout()).map(|(width, _)| width.0.into())
}
