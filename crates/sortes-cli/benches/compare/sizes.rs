//! Sortes against itself, at two sizes.

use std::fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use sortes::{Catalog, Draw};

use crate::measure::{Bench, Fallible, RUNS, cpu, medians, report, report_alone, run, run_to_status, time};

const STORY: &str = "roll story -t story.yaml --seed 1";

pub fn memory(bench: &Bench) -> Fallible {
    let mebibytes =
        run(&mut bench.sortes(&format!("{STORY} -n 10000000")))?.peak_bytes as f64 / f64::from(1 << 20);
    report_alone("Memory for ten million stories", &format!("{mebibytes:.1} MiB"));
    Ok(())
}

/// The one figure that is by the clock, since two threads use as much CPU time as one.
pub fn threads(bench: &Bench) -> Fallible {
    let on = |threads: usize| {
        Ok(run(&mut bench.sortes(&format!("{STORY} -n 4000000 --threads {threads}")))?.wall_seconds)
    };
    let [one, two] = medians(RUNS, |which| on(which + 1))?;
    report(
        "Four million stories on two threads",
        &time(two),
        &format!("one thread: {}", time(one)),
        one / two,
    );
    Ok(())
}

pub fn picks(_: &Bench) -> Fallible {
    const PICKS: u64 = 3_000_000;
    let catalog = |entries: usize| {
        let entry = |at: usize| {
            format!("    - {{text: entry {at}, weight: {}, tags: {{kind: k{}}}}}\n", at % 7 + 1, at % 4)
        };
        let generators = "generators:\n  any: {templates: \"{{ pick('l') }}\"}\n  tagged: {templates: \"{{ pick('l', where: {kind: 'k1'}) }}\"}";
        let yaml = format!("lists:\n  l:\n{}{generators}", (0..entries).map(entry).collect::<String>());
        Catalog::builder().text("list.yaml", yaml).build()
    };
    let catalogs = [catalog(100)?, catalog(100_000)?];
    for (name, work) in
        [("any", "A pick among 100,000 weighted entries"), ("tagged", "The same, with a tag filter")]
    {
        let [short, long] = medians(RUNS, |which| {
            let (mut batch, mut text) =
                (catalogs[which].batch(name, &Draw::new().seed("1").count(PICKS))?, String::new());
            let start = Instant::now();
            while batch.next_text(&mut text)? {
                text.clear();
            }
            Ok(start.elapsed().as_secs_f64() / PICKS as f64)
        })?;
        report(work, &time(long), &format!("among 100: {}", time(short)), long / short);
    }
    Ok(())
}

/// Reports how a command's time grows from a small input to one of ten times its size.
fn growth(
    bench: &Bench,
    work: &str,
    command: &str,
    small: usize,
    make: impl Fn(usize) -> Fallible<PathBuf>,
) -> Fallible {
    let paths = [make(small)?, make(small * 10)?];
    let [short, long] = medians(RUNS, |which| cpu(bench.sortes(command).arg(&paths[which])))?;
    report(work, &time(long), &format!("a tenth of that: {}", time(short)), long / short);
    Ok(())
}

pub fn check(bench: &Bench) -> Fallible {
    // Each table has a gap, and `links` links in each of its ten entries; one table in fifty has a dead link.
    let library = |tables: usize, links: usize| {
        let folder = bench.scratch.path().join(format!("library-{tables}-{links}"));
        fs::create_dir(&folder)?;
        for table in 0..tables {
            let entry = |at: usize| {
                let targets = (0..links)
                    .map(|link| format!("table-{}", (table * 31 + at * 97 + link * 7 + 1) % tables));
                format!(
                    "  {}: {{text: Entry {at}, links: [{}]}}\n",
                    at + 1,
                    targets.collect::<Vec<_>>().join(", ")
                )
            };
            let dead = if table % 50 == 0 { format!("links: [tabel-{table}]\n") } else { String::new() };
            let entries: String = (0..10).map(entry).collect();
            fs::write(
                folder.join(format!("{table}.yaml")),
                format!("table: table-{table}\ndice: d12\n{dead}entries:\n{entries}"),
            )?;
        }
        Ok(folder)
    };
    growth(bench, "`check` on 5,000 tables", "check --no-builtin", 500, |tables| library(tables, 1))?;
    growth(bench, "The same, with 100 links in each table", "check --no-builtin", 500, |tables| {
        library(tables, 10)
    })
}

pub fn open(bench: &Bench) -> Fallible {
    growth(bench, "Opening a CSV of 100,000 rows", "roll --no-builtin", 10_000, |rows| {
        let path = bench.scratch.path().join(format!("rows-{rows}.csv"));
        let lines =
            (0..rows).map(|row| format!("{}-{},\"Entry {row}, with a comma\"\n", row * 2 + 1, row * 2 + 2));
        fs::write(&path, format!("roll,result\n{}", lines.collect::<String>()))?;
        Ok(path)
    })
}

pub fn blank(bench: &Bench) -> Fallible {
    let path = bench.scratch.path().join("blank.yaml");
    fs::write(&path, "\n".repeat(60_000_000))?;
    let mut command = bench.sortes("roll --no-builtin");
    command.arg(path).stderr(Stdio::null());
    let [seconds] = medians(RUNS, |_| Ok(run_to_status(&mut command, 1)?.cpu_seconds))?;
    report_alone("Refusing 60 MB of blank YAML", &time(seconds));
    Ok(())
}
