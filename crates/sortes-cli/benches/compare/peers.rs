//! Sortes beside other programs. A ratio is the peer's time over that of Sortes.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use sortes::dice::{Dice, Seed};
use sortes::{Catalog, Draw, OddsOptions};

use crate::measure::{Bench, Fallible, RUNS, cpu, medians, report, run, time};

/// The first argument with which this program rolls dice, so that it can be timed as its peer is.
pub const TOTALS_MODE: &str = "--totals";
const EXPRESSIONS: [&str; 6] = ["100d6", "300d6", "1000d6", "20d20kh10", "50d10kh25", "100d20kh50"];

/// A program and the number of results that it makes.
type Runner = (Command, u64);

fn compare(work: &str, ours: Runner, peer: &str, theirs: Runner) -> Fallible {
    let mut runners = [ours, theirs];
    let [ours, theirs] = medians(RUNS, |which| Ok(cpu(&mut runners[which].0)? / runners[which].1 as f64))?;
    report(work, &time(ours), &format!("{peer}: {}", time(theirs)), theirs / ours);
    Ok(())
}

fn one_thread(bench: &Bench, arguments: &str, count: u64) -> Runner {
    (bench.sortes(&format!("{arguments} -n {count} --threads 1 --seed 1")), count)
}

fn peer(bench: &Bench, program: &str, arguments: &str, count: u64) -> Runner {
    (bench.program(program, &format!("{arguments} {count}")), count)
}

fn tracery(bench: &Bench, count: u64) -> Fallible<Runner> {
    let modules = bench.installed.join("node_modules");
    if !modules.join("tracery-grammar").exists() {
        run(bench
            .program("npm", "install --no-audit --no-fund tracery-grammar@2.8.4 --prefix")
            .arg(&bench.installed))?;
    }
    let mut runner = peer(bench, "node", "story.js story.json", count);
    runner.0.env("NODE_PATH", modules);
    Ok(runner)
}

pub fn story(bench: &Bench) -> Fallible {
    let ours = one_thread(bench, "roll story -t story.yaml", 2_000_000);
    compare("A story text", ours, "Twig", peer(bench, "php", "story.php", 200_000))?;
    let ours = one_thread(bench, "roll story.json", 1_000_000);
    compare("The same, from its Tracery file", ours, "Tracery in Node", tracery(bench, 40_000)?)
}

pub fn sheets(bench: &Bench) -> Fallible {
    let ours = || one_thread(bench, "character", 500_000);
    compare("A character sheet", ours(), "Lua 5.4", peer(bench, "lua5.4", "character.lua", 200_000))?;
    compare("The same", ours(), "LuaJIT", peer(bench, "luajit", "character.lua", 500_000))
}

/// The npm package that `SORTES_NPM_PACKAGE` names, or else a new one.
fn npm_package(bench: &Bench) -> Fallible<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    if let Some(package) = std::env::var_os("SORTES_NPM_PACKAGE") {
        return Ok(root.join(package));
    }
    let release = bench.installed.join("release");
    run(bench.program(root.join("scripts/build-release"), "").arg(&release).arg("npm"))?;
    Ok(release.join(concat!("sortes-", env!("CARGO_PKG_VERSION"), ".tgz")))
}

pub fn wasm(bench: &Bench) -> Fallible {
    // A folder of its own, where no older build of the same version is installed.
    let folder = bench.scratch.path().join("wasm");
    run(bench.program("npm", "install --no-audit --no-fund --prefix").arg(&folder).arg(npm_package(bench)?))?;
    let script = folder.join("wasm.mjs");
    std::fs::copy(bench.peers.join("wasm.mjs"), &script)?;
    let ours = |arguments: &str, count: u64| {
        let mut command = bench.program("node", "");
        command.arg(&script).args(arguments.split(' ')).arg(count.to_string());
        (command, count)
    };
    let twig = peer(bench, "php", "story.php", 200_000);
    compare("A story text, in WebAssembly", ours("story story.yaml", 1_000_000), "Twig", twig)?;
    let from_tracery = ours("story.json story.json", 1_000_000);
    compare("The same, from its Tracery file", from_tracery, "Tracery in Node", tracery(bench, 40_000)?)?;
    let lua = peer(bench, "lua5.4", "character.lua", 200_000);
    compare(
        "A character sheet and its fields, in WebAssembly",
        ours("table.character", 40_000),
        "Lua 5.4",
        lua,
    )
}

pub fn start(bench: &Bench) -> Fallible {
    let mut commands = [bench.sortes("roll shop"), tracery(bench, 1)?.0];
    // A run this short is noisy, so it is made more often.
    let [ours, theirs] = medians(RUNS * 5, |which| cpu(&mut commands[which]))?;
    let beside = format!("one story in Node: {}", time(theirs));
    report("`sortes roll shop`, start to exit", &time(ours), &beside, theirs / ours);
    Ok(())
}

pub fn dice(bench: &Bench) -> Fallible {
    let built = bench.installed.join("tyche");
    let build = "build --quiet --release --example totals --manifest-path tyche/Cargo.toml --target-dir";
    run(bench.program(env!("CARGO"), build).arg(&built))?;
    let (count, fewer) = (50_000_000, 5_000_000);
    let ours = (bench.program(std::env::current_exe()?, &format!("{TOTALS_MODE} {count}")), count);
    let theirs = (bench.program(built.join("release/examples/totals"), &fewer.to_string()), fewer);
    compare("A total of `4d6kh3`, through the library", ours, "tyche", theirs)
}

pub fn print_totals(count: u64) -> Fallible {
    let (dice, mut stream) = (Dice::parse("4d6kh3")?, Seed::new("1").stream(0));
    let sum: Result<i64, _> = (0..count).map(|_| black_box(&dice).total(&mut stream)).sum();
    println!("{}", sum?);
    Ok(())
}

/// Each is timed from inside, without its start. Sortes also reduces every fraction and writes it out.
pub fn odds(bench: &Bench) -> Fallible {
    let packages = bench.installed.join("python");
    if !packages.join("icepool").exists() {
        run(bench.program("python3", "-m pip install --quiet icepool==2.1.3 --target").arg(&packages))?;
    }
    for expression in EXPRESSIONS {
        let ours = || {
            let start = Instant::now();
            let odds = Catalog::builder().build()?.odds(expression, &Draw::new(), &OddsOptions::new())?;
            black_box(odds.to_json().to_string());
            Ok(start.elapsed().as_secs_f64())
        };
        let mut theirs = bench.program("python3", &format!("odds.py {expression}"));
        theirs.env("PYTHONPATH", &packages).stdout(Stdio::piped());
        let [ours, theirs] = medians(RUNS, |which| match which {
            0 => ours(),
            _ => Ok(String::from_utf8(theirs.output()?.stdout)?.trim().parse()?),
        })?;
        let (work, beside) = (format!("The odds of `{expression}`"), format!("Icepool: {}", time(theirs)));
        report(&work, &time(ours), &beside, theirs / ours);
    }
    Ok(())
}
