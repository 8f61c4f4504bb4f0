//! Runs Sortes beside its peers, and against itself at two sizes, and prints the ratios.
//!
//! `cargo bench` runs it all; `cargo bench -- WORD` only the parts whose name holds the word. `docs/speed.md` tells the method.

mod folders;
mod journal;
mod measure;
mod peers;
mod sizes;

use std::env;

use measure::{Bench, Fallible};

type Part = fn(&Bench) -> Fallible;

/// Memory comes first, because a child's peak counts the pages that this program held when it started it.
const PARTS: [(&str, Part); 16] = [
    ("memory", sizes::memory),
    ("journal-memory", journal::memory),
    ("story", peers::story),
    ("sheets", peers::sheets),
    ("wasm", peers::wasm),
    ("dice", peers::dice),
    ("odds", peers::odds),
    ("start", peers::start),
    ("threads", sizes::threads),
    ("picks", sizes::picks),
    ("check", sizes::check),
    ("open", sizes::open),
    ("blank", sizes::blank),
    ("folder", folders::rolls),
    ("review", folders::review),
    ("journal", journal::run),
];

fn main() -> Fallible {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [mode, count] = &arguments[..]
        && mode == peers::TOTALS_MODE
    {
        return peers::print_totals(count.parse()?);
    }
    // `cargo test --all-targets` runs this too, without the flag and without optimising.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let words: Vec<&String> = arguments.iter().filter(|argument| !argument.starts_with('-')).collect();
    let bench = Bench::new()?;
    println!("| Work | Sortes | Beside | Ratio |\n|---|---|---|---|");
    let mut failures = 0;
    for (name, part) in
        PARTS.iter().filter(|(name, _)| words.is_empty() || words.iter().any(|word| name.contains(*word)))
    {
        if let Err(cause) = part(&bench) {
            eprintln!("{name} was not measured: {cause}");
            failures += 1;
        }
    }
    if failures == 0 {
        Ok(())
    } else {
        Err("some parts were not measured; docs/speed.md lists what the peers need".into())
    }
}
