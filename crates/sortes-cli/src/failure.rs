//! The ways in which a command ends early, and their exit statuses.

use std::io::{self, IsTerminal};

use sortes::{Code, Diagnostic, Error, printable};

use crate::{output, terminal};

pub const SUCCESS: u8 = 0;
const FAILURE: u8 = 1;
const WRONG_USAGE: u8 = 2;

pub type Fallible<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// The command could not be done.
    Problems(Error),
    /// Flags that make no sense together, or for their target.
    Usage(Error),
    /// What clap refused, or the help or version that was asked for.
    Arguments(clap::Error),
    /// Nobody reads the output any more, which is no fault.
    ClosedPipe,
}

impl Failure {
    pub fn usage(message: impl Into<String>, fix: impl Into<String>) -> Self {
        Self::Usage(Diagnostic::error(Code::Usage, message).with_hint(fix).into())
    }

    /// Tells the user, and gives the exit status.
    pub fn report(self) -> u8 {
        let (error, status) = match self {
            Self::Problems(error) => (error, FAILURE),
            Self::Usage(error) => (error, WRONG_USAGE),
            Self::Arguments(error) => return report_arguments(&error),
            Self::ClosedPipe => return SUCCESS,
        };
        terminal::report(error.problems());
        status
    }
}

fn report_arguments(error: &clap::Error) -> u8 {
    let styled = error.render();
    let plain = styled.to_string();
    if !error.use_stderr() {
        let is_styled = terminal::has_colour(&io::stdout());
        let text = if is_styled { styled.ansi().to_string() } else { plain };
        return output::print_styled(&text).map_or_else(Failure::report, |()| SUCCESS);
    }
    // The message repeats the argument, which may hold anything.
    let is_tame = |argument: std::ffi::OsString| !argument.to_string_lossy().contains(char::is_control);
    if io::stderr().is_terminal() && std::env::args_os().all(is_tame) {
        terminal::say_styled(styled.ansi().to_string().trim_end());
    } else {
        terminal::say_styled(&printable(plain.trim_end()));
    }
    WRONG_USAGE
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Problems(error)
    }
}

impl From<Diagnostic> for Failure {
    fn from(problem: Diagnostic) -> Self {
        Self::Problems(problem.into())
    }
}

impl From<clap::Error> for Failure {
    fn from(error: clap::Error) -> Self {
        Self::Arguments(error)
    }
}
