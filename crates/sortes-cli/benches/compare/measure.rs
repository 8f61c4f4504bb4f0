//! Times programs, and prints a row of the report.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use tempfile::TempDir;
use wait4::Wait4;

pub type Fallible<T = ()> = Result<T, Box<dyn std::error::Error>>;

pub const RUNS: usize = 5;

pub struct Bench {
    /// Holds made-up tables. Sortes finds no user's tables there.
    pub scratch: TempDir,
    /// The workloads and the peers' programs.
    pub peers: PathBuf,
    /// Where peers are installed, from one run to the next.
    pub installed: PathBuf,
}

pub struct Usage {
    pub cpu_seconds: f64,
    pub wall_seconds: f64,
    pub peak_bytes: u64,
}

impl Bench {
    pub fn new() -> Fallible<Self> {
        let installed = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
        std::fs::create_dir_all(&installed)?;
        let peers = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/compare/peers");
        Ok(Self { scratch: tempfile::tempdir()?, peers, installed })
    }

    /// A program that runs among the workloads, with arguments that hold no spaces.
    pub fn program(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.peers)
            .stdin(Stdio::null())
            .stdout(Stdio::null());
        command
    }

    pub fn sortes(&self, arguments: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_sortes"), arguments);
        command
            .env("SORTES_TABLES", self.scratch.path().join("none"))
            .env("XDG_CACHE_HOME", self.scratch.path().join("cache"))
            .env_remove("SORTES_JOURNAL")
            .env_remove("SORTES_LANG");
        command
    }
}

pub fn run(command: &mut Command) -> Fallible<Usage> {
    run_to_status(command, 0)
}

/// The same, for a program that should end with this exit status.
pub fn run_to_status(command: &mut Command, status: i32) -> Fallible<Usage> {
    let start = Instant::now();
    let ended = command
        .spawn()
        .map_err(|cause| format!("cannot run {}: {cause}", command.get_program().display()))?
        .wait4()?;
    if ended.status.code() != Some(status) {
        return Err(format!("{command:?} ended with {}", ended.status).into());
    }
    let cpu_seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
    Ok(Usage { cpu_seconds, wall_seconds: start.elapsed().as_secs_f64(), peak_bytes: ended.rusage.maxrss })
}

pub fn cpu(command: &mut Command) -> Fallible<f64> {
    Ok(run(command)?.cpu_seconds)
}

/// The medians of some measures, which take turns so that the machine's moods fall on all of them.
pub fn medians<const N: usize>(
    runs: usize,
    mut measure: impl FnMut(usize) -> Fallible<f64>,
) -> Fallible<[f64; N]> {
    let mut all = [const { Vec::new() }; N];
    for which in (0..runs * N).map(|turn| turn % N) {
        all[which].push(measure(which)?);
    }
    Ok(all.map(|mut figures| {
        figures.sort_by(f64::total_cmp);
        figures[figures.len() / 2]
    }))
}

pub fn time(seconds: f64) -> String {
    let (amount, unit) = [(1.0, "s"), (1e3, "ms"), (1e6, "µs")]
        .into_iter()
        .map(|(scale, unit)| (seconds * scale, unit))
        .find(|(amount, _)| *amount >= 1.0)
        .unwrap_or((seconds * 1e9, "ns"));
    format!("{amount:.*} {unit}", if amount < 100.0 { 1 } else { 0 })
}

pub fn report(work: &str, ours: &str, beside: &str, ratio: f64) {
    println!("| {work} | {ours} | {beside} | {ratio:.2} |");
}

/// A figure that has nothing beside it.
pub fn report_alone(work: &str, ours: &str) {
    println!("| {work} | {ours} | | |");
}
