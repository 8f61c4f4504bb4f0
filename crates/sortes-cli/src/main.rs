//! The `sortes` binary.

use std::process::ExitCode;

fn main() -> ExitCode {
    sortes_cli::run(std::env::args_os().collect()).into()
}
