//! The program, started as a file manager starts it.

use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::Duration;

use crate::support::{Desk, Ran};

#[test]
fn with_a_desktop_and_no_terminal_it_opens_the_app() {
    let desk = Desk::with(&[("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opened\n"), ("opened", "")]);
    std::fs::set_permissions(desk.path("bin/xdg-open"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = desk.command("");
    command.env("DISPLAY", ":0").env("PATH", desk.path("bin")).env_remove("TERM");
    let mut program = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while desk.read("opened").is_empty() && program.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(20));
    }
    program.kill().unwrap();
    program.wait().unwrap();
    assert!(desk.read("opened").starts_with("http://127.0.0.1:"));
}

#[test]
fn a_script_that_reads_its_output_gets_the_welcome() {
    let desk = Desk::with(&[]);
    let ran = Ran::of(desk.command("").env("DISPLAY", ":0").env_remove("TERM"));
    assert!(ran.stdout.contains("sortes roll"), "{}", ran.stdout);
}
