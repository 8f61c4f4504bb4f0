//! The odds of anything that can be rolled.

use serde::Deserialize;
use serde_json::{Map, Value, json};
use sortes::{Code, Diagnostic, Error, OddsOptions};
use sortes_campaign::Roll;

use super::play::roll_keys;
use crate::api::schema::{any, array, boolean, described, integer, object, omissible, optional, text};
use crate::api::{Request, Response, Route, bad_body};

const LARGEST_SAMPLE: u64 = 1_000_000;

pub(super) fn routes() -> Vec<Route> {
    let number = || json!({"type": "number"});
    let question = object(roll_keys().into_iter().chain([
        ("field", described(optional(text()), "One field of a structured result")),
        (
            "deep",
            described(omissible(boolean()), "The chance of each entry anywhere in a table's tree of links"),
        ),
        ("sample", described(optional(integer()), "Estimate from this many rolls, 1,000,000 at most")),
    ]));
    let outcome = object([
        ("value", any()),
        ("chance", described(text(), "A fraction in lowest terms")),
        ("percent", number()),
        ("table", omissible(text())),
        ("count", omissible(integer())),
        ("interval", described(omissible(array(number())), "An estimate's 95% interval, within 0 and 1")),
    ]);
    let odds = object([
        ("name", text()),
        ("exact", boolean()),
        ("mean", optional(text())),
        ("rest", described(text(), "The chance of all that is not listed")),
        ("outcomes", array(outcome)),
        ("samples", omissible(integer())),
        ("note", omissible(text())),
    ]);
    let summary =
        "Gives the odds of a roll; past the limit of exact odds, refuses with the code `odds-limit`";
    vec![Route::untyped_post("/api/odds", summary, count).takes(question).gives(odds)]
}

#[derive(Deserialize)]
struct Question {
    field: Option<String>,
    #[serde(default)]
    deep: bool,
    sample: Option<u64>,
    /// Read as a roll afterwards, since a flattened struct cannot refuse unknown keys.
    #[serde(flatten)]
    roll: Map<String, Value>,
}

fn count(request: &Request<'_>) -> Result<Response, Error> {
    let Question { field, deep, sample, roll } = request.json()?;
    let roll: Roll = serde_path_to_error::deserialize(Value::Object(roll)).map_err(bad_body)?;
    if sample > Some(LARGEST_SAMPLE) {
        let problem = Diagnostic::error(
            Code::TooManyResults,
            format!("a sample has {LARGEST_SAMPLE} rolls at most here"),
        );
        return Err(problem.with_hint("`sortes odds --sample` takes more").into());
    }
    let options = field.into_iter().fold(OddsOptions::new().deep(deep), OddsOptions::field);
    let options = sample.into_iter().fold(options, OddsOptions::sample);
    let odds = request.play(|play, tables| {
        let (target, draw) = play.prepare(&roll)?;
        tables.catalog().odds(&target, &draw, &options)
    })?;
    Ok(Response::json(odds.to_json()))
}
