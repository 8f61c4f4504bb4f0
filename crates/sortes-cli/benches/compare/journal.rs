//! Compares a roll into a journal of 100,000 entries with a roll into an empty one, and measures the memory that
//! printing and exporting the long one take.
//!
//! A roll is timed by the clock, as a command makes it: open the journal, roll, commit, close.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;
use std::time::Instant;

use serde_json::{Value, json};
use sortes_campaign::{Journal, Library, NewScene, Play, Roll};

use crate::measure::{self, Bench, Fallible, medians, report, report_alone, time};

const ENTRIES: u64 = 100_000;
/// The long campaign edits a list, and so leaves a snapshot, this often.
const ENTRIES_A_SNAPSHOT: u64 = 10;
const ROLLS: usize = 300;

pub fn run(bench: &Bench) -> Fallible {
    let (folder, tables) = (bench.scratch.path(), Library::new().load_for_oracle(None)?);
    let journals = [folder.join("empty.sortes"), long_campaign(bench)?];
    Journal::create(&journals[0])?;
    let [empty, long] = medians(ROLLS, |which| {
        let start = Instant::now();
        Play::new(&tables, Some(&Journal::open(&journals[which])?)).roll(&Roll::event(None))?;
        Ok(start.elapsed().as_secs_f64())
    })?;
    let beside = format!("into an empty one: {}", time(empty));
    report("A roll into a journal of 100,000 entries", &time(long), &beside, long / empty);
    Ok(())
}

pub fn memory(bench: &Bench) -> Fallible {
    let journal = long_campaign(bench)?;
    for command in ["log", "log --format json", "export", "export --format json", "export --format html"] {
        let usage = measure::run(bench.sortes(&format!("journal {command} -j")).arg(&journal))?;
        let megabytes = usage.peak_bytes as f64 / 1e6;
        let work = format!("Memory of `journal {command}`, 100,000 entries");
        report_alone(&work, &format!("{megabytes:.1} MB"));
    }
    Ok(())
}

/// A journal of one long scene: a real Random Event, repeated. Another process imports it, because the peak memory of a
/// child counts what this one holds.
fn long_campaign(bench: &Bench) -> Fallible<PathBuf> {
    let [sample, json, long] =
        ["sample.sortes", "long.json", "long.sortes"].map(|name| bench.scratch.path().join(name));
    if long.exists() {
        return Ok(long);
    }
    let journal = Journal::create(sample)?;
    for number in 1..=10 {
        journal.add("Characters", &format!("Character {number}"))?;
    }
    let tables = Library::new().load_for_oracle(None)?;
    let play = Play::new(&tables, Some(&journal));
    play.scene(&NewScene::new("The long road"))?;
    play.roll(&Roll::event(None).seed("1"))?;

    let export: Value = serde_json::from_str(&journal.export_json()?)?;
    let mut out = BufWriter::new(File::create(&json)?);
    write!(
        out,
        r#"{{"format": "sortes-journal", "version": 2, "lists": {}, "log": [{}"#,
        export["lists"], export["log"][0]
    )?;
    let mut event = export["log"][1].clone();
    for id in 2..=ENTRIES {
        event["id"] = json!(id);
        event["snapshot"] = json!(id - (id - 2) % ENTRIES_A_SNAPSHOT);
        write!(out, ",{event}")?;
    }
    write!(out, r#"], "snapshots": {{"#)?;
    for id in (2..=ENTRIES).step_by(ENTRIES_A_SNAPSHOT as usize) {
        write!(out, r#"{}"{id}": {}"#, if id == 2 { "" } else { "," }, export["snapshots"]["2"])?;
    }
    write!(out, "}}}}")?;
    out.flush()?;
    measure::run(bench.sortes("journal import").arg(json).arg("-j").arg(&long))?;
    Ok(long)
}
