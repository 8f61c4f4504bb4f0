//! What a large table folder costs a roll and the editor.

use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use sortes_app::App;
use sortes_campaign::{Campaigns, Library};

use crate::measure::{Bench, Fallible, RUNS, cpu, medians, report, time};

/// A vault in folders of a hundred notes. Each note has prose, a table under a heading that they all share, and a table
/// of its own that links to the next note's.
fn vault(bench: &Bench, notes: usize) -> Fallible<PathBuf> {
    let vault = bench.scratch.path().join(format!("vault-{notes}"));
    for number in 0..notes {
        let rows = |what: &str| {
            (1..=5).map(|row| format!("| {row} | {what} {row} of place {number} |\n")).collect::<String>()
        };
        let next = (number + 1) % notes;
        let text = format!(
            "# Place {number}\n\nThe road comes in from the east, past the mill.\n\n\
             ## Rumours\n\n| d6 | Result |\n|---|---|\n{}| 6 | Nothing new |\n\n\
             ## Finds {number}\n\n| d6 | Result |\n|---|---|\n{}| 6 | See [[Place {next}#Finds {next}]] |\n",
            rows("Talk"),
            rows("Find"),
        );
        let folder = vault.join(format!("region-{}", number / 100));
        fs::create_dir_all(&folder)?;
        fs::write(folder.join(format!("Place {number}.md")), text)?;
    }
    // A file that has only just been written is not indexed yet.
    std::thread::sleep(Duration::from_millis(100));
    Ok(vault)
}

pub fn rolls(bench: &Bench) -> Fallible {
    let vault = vault(bench, 3_000)?;
    let mut commands =
        ["check", "roll 2d6", "roll shop", "roll finds-1500"].map(|arguments| bench.sortes(arguments));
    for command in &mut commands {
        command.env("SORTES_TABLES", &vault);
    }
    let first = cpu(&mut commands[1])?;
    let [check, rolls @ ..]: [f64; 4] = medians(RUNS, |which| cpu(&mut commands[which]))?;
    let beside = format!("`check`: {}", time(check));
    for (work, seconds) in ["`roll 2d6`", "`roll shop`", "One table of the user's"].into_iter().zip(rolls) {
        report(&format!("{work} among 3,000 notes"), &time(seconds), &beside, check / seconds);
    }
    report("The first roll there, which makes the index", &time(first), &beside, check / first);
    Ok(())
}

pub fn review(bench: &Bench) -> Fallible {
    let open = |files: usize| -> Fallible<(App, Value)> {
        let vault = vault(bench, files - 1)?;
        fs::write(
            vault.join("road.yaml"),
            "table: road\nentries:\n  1-4: Quiet\n  5-6: { text: A find, links: [finds-7] }\n",
        )?;
        let campaigns = Campaigns::at(bench.scratch.path().join(format!("campaigns-{files}")));
        let app = App::open(Library::new().user_folder(vault), Ok(campaigns), None)?;
        let opened = ask(&app, http::Request::get("/api/edit/table?name=road"), Vec::new())?;
        Ok((app, json!({"name": "road", "version": opened["version"], "table": opened["table"]})))
    };
    let apps = [open(500)?, open(5_000)?];
    let [small, large] = medians(RUNS * 5, |which| {
        let (app, edit) = &apps[which];
        let start = Instant::now();
        ask(app, http::Request::post("/api/edit/review"), edit.to_string().into_bytes())?;
        Ok(start.elapsed().as_secs_f64())
    })?;
    let beside = format!("among 500: {}", time(small));
    report("The editor's review of a table among 5,000 files", &time(large), &beside, large / small);
    Ok(())
}

fn ask(app: &App, request: http::request::Builder, body: Vec<u8>) -> Fallible<Value> {
    let response = app.handle(request.header("content-type", "application/json").body(body)?);
    let answer: Value = serde_json::from_slice(response.body())?;
    if response.status().is_success() { Ok(answer) } else { Err(answer.to_string().into()) }
}
