//! Tells a double click on the program from its name typed in a terminal. No system says which it was, so each has
//! its own signs.

/// Explorer opens a console for the program alone, while a shell shares its own.
#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library cannot ask this")]
pub fn started_this_program() -> bool {
    let mut processes = [0; 2];
    // SAFETY: Windows writes at most as many ids as it is told there is room for.
    let count =
        unsafe { windows_sys::Win32::System::Console::GetConsoleProcessList(processes.as_mut_ptr(), 2) };
    count == 1 && std::io::IsTerminal::is_terminal(&std::io::stdout())
}

/// The Finder has Terminal open a window in the home folder, and type the program's whole path there.
#[cfg(target_os = "macos")]
pub fn started_this_program() -> bool {
    use std::env;

    env::var_os("TERM_PROGRAM").is_some_and(|program| program == "Apple_Terminal")
        && env::args_os().next().is_some_and(|program| std::path::Path::new(&program).is_absolute())
        && env::current_dir().ok() == env::home_dir()
        && std::io::IsTerminal::is_terminal(&std::io::stdout())
}

/// A file manager starts the program on a desktop, with no terminal and nobody to read what it prints.
#[cfg(all(unix, not(target_os = "macos")))]
pub fn started_this_program() -> bool {
    use std::io::IsTerminal;
    use std::os::unix::fs::FileTypeExt;
    use std::{env, fs, io};

    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    // A desktop that was started from the system's console inherits that console's name.
    let has_terminal = env::var("TERM").is_ok_and(|name| !matches!(&*name, "" | "dumb" | "linux"));
    let is_piped = fs::metadata("/dev/stdout").is_ok_and(|output| output.file_type().is_fifo());
    (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
        && !has_terminal
        && !io::stdout().is_terminal()
        && !is_piped
}
