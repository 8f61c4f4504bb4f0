//! The odds of anything that can be rolled.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use sortes::{Code, Diagnostic, Error, OddsOptions, OddsReport};
use sortes_campaign::Roll;

use crate::api::{Request, Route, bad_body};

const LARGEST_SAMPLE: u64 = 1_000_000;

pub(super) fn routes() -> Vec<Route> {
    let summary =
        "Gives the odds of a roll; past the limit of exact odds, refuses with the code `odds-limit`";
    vec![Route::post("/api/odds", summary, count)]
}

#[derive(Deserialize, JsonSchema)]
struct OddsQuestion {
    /// One field of a structured result.
    field: Option<String>,
    /// The chance of each entry anywhere in a table's tree of links.
    #[serde(default)]
    deep: bool,
    /// Estimate from this many rolls, 1,000,000 at most.
    sample: Option<u64>,
    // Read as a roll afterwards, since a flattened struct cannot refuse unknown keys.
    #[serde(flatten)]
    #[schemars(with = "Roll")]
    roll: Map<String, Value>,
}

fn count(request: &Request<'_>, question: OddsQuestion) -> Result<OddsReport, Error> {
    let roll: Roll = serde_path_to_error::deserialize(Value::Object(question.roll)).map_err(bad_body)?;
    let mut options = OddsOptions::new().deep(question.deep);
    if let Some(field) = question.field {
        options = options.field(field);
    }
    if let Some(sample) = question.sample {
        if sample > LARGEST_SAMPLE {
            let message = format!("a sample has {LARGEST_SAMPLE} rolls at most here");
            let problem = Diagnostic::error(Code::TooManyResults, message);
            return Err(problem.with_hint("`sortes odds --sample` takes more").into());
        }
        options = options.sample(sample);
    }
    request.play(|play, tables| {
        let (target, draw) = play.prepare(&roll)?;
        Ok(tables.catalog().odds(&target, &draw, &options)?.report())
    })
}
