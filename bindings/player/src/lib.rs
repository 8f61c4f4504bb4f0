//! The engine inside a published page. It reads no file format, which keeps it small.
//!
//! [`load`], [`roll`] and [`odds`] take and give JSON. An answer is `{"Ok": …}`, or `{"Err": [PROBLEM]}`.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};
use sortes::{Catalog, Code, Diagnostic, Draw, DrawReport, Error, Extract, OddsOptions, Problem, Target};
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static CATALOGS: RefCell<Vec<(Catalog, Vec<Target>)>> = const { RefCell::new(Vec::new()) };
}

#[derive(Deserialize)]
struct Question {
    /// The place of a catalog, and of a target in it.
    place: [usize; 2],
    seed: String,
    state: Vec<(String, String)>,
    pins: Vec<(String, String)>,
    players: bool,
    field: Option<String>,
    deep: Option<bool>,
    sample: Option<u64>,
}

#[derive(Serialize)]
struct Rolled {
    text: String,
    report: DrawReport,
}

/// Compiles an extract as the next catalog.
#[wasm_bindgen]
pub fn load(json: &str) -> String {
    respond(json, |extract: Extract| {
        let compiled = extract.compile()?;
        CATALOGS.with_borrow_mut(|catalogs| catalogs.push(compiled));
        Ok(())
    })
}

/// Rolls a target.
#[wasm_bindgen]
pub fn roll(json: &str) -> String {
    respond(json, |question: Question| {
        let drawn = question.put(|catalog, target, draw| catalog.draw(target, draw))?;
        Ok(Rolled { text: drawn.to_string(), report: drawn.report() })
    })
}

/// Gives the odds of a target.
#[wasm_bindgen]
pub fn odds(json: &str) -> String {
    respond(json, |question: Question| {
        let mut options = OddsOptions::new().deep(question.deep.unwrap_or_default());
        if let Some(field) = &question.field {
            options = options.field(field);
        }
        if let Some(results) = question.sample {
            options = options.sample(results);
        }
        Ok(question.put(|catalog, target, draw| catalog.odds(target, draw, &options))?.report())
    })
}

impl Question {
    fn put<T>(&self, ask: impl FnOnce(&Catalog, &Target, &Draw) -> T) -> T {
        let mut draw = Draw::new().seed(&self.seed).players(self.players).public_pins(true);
        for (name, value) in &self.state {
            draw = draw.state(name, value);
        }
        for (name, value) in &self.pins {
            draw = draw.pin(name, value);
        }
        CATALOGS.with_borrow(|catalogs| {
            let (catalog, targets) = &catalogs[self.place[0]];
            ask(catalog, &targets[self.place[1]], &draw)
        })
    }
}

fn respond<Q: for<'a> Deserialize<'a>, A: Serialize>(
    json: &str,
    act: impl FnOnce(Q) -> Result<A, Error>,
) -> String {
    let answer = serde_json::from_str(json)
        .map_err(|cause| Diagnostic::error(Code::BadBody, format!("this page is damaged: {cause}")).into())
        .and_then(act)
        .map_err(|error| error.problems().iter().map(Problem::from).collect::<Vec<_>>());
    serde_json::to_string(&answer).unwrap_or_default()
}
