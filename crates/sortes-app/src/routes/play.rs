//! The actions of play that need tables.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic, Error, Outcome, Step};
use sortes_campaign::{Ask, MAX_RESULTS, NewScene, Play, PlayReport, Played, Roll};

use super::shapes::{Identified, Named};
use crate::api::{Request, Route};

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::post("/api/roll", "Rolls a table, a generator or dice, and logs the result", roll),
        Route::post("/api/ask", "Asks the oracle, and logs the answer", |request, ask: Ask| {
            request.play(|play, _| play.ask(&ask)).map(PlayAnswer::of)
        }),
        Route::post("/api/journal/scene", "Opens a scene, and may test it", |request, scene: NewScene| {
            request.play(|play, _| play.scene(&scene)).map(PlayAnswer::of)
        }),
        Route::post(
            "/api/journal/set",
            "Sets the chaos factor, an option or a generator's state",
            |request, Setting { name, value }| request.play(|play, _| play.set(&name, &value)),
        ),
        Route::post("/api/journal/shuffle", "Puts a deck's cards back", |request, Named { name }| {
            request.play(|play, _| play.shuffle(&name))
        }),
        Route::post(
            "/api/journal/replay",
            "Tells whether the tables still give a logged result",
            |request, Identified { id }| request.play(|play, _| play.replay(id)),
        ),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Setting {
    /// `chaos`, `title`, `paper-sections`, `auto-link`, `auto-dice` or GENERATOR.VALUE.
    name: String,
    value: String,
}

#[derive(Serialize, JsonSchema)]
struct PlayAnswer {
    #[serde(flatten)]
    report: PlayReport,
    /// The results for people, as the command line prints them.
    text: String,
    /// The picks and dice behind each result, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    explain: Option<Vec<Vec<Step>>>,
}

impl PlayAnswer {
    fn of(played: Played) -> Self {
        let steps = |outcome| {
            [outcome].into_iter().chain(played.random_event()).flat_map(Outcome::steps).cloned().collect()
        };
        let is_explained = played.outcomes().iter().any(|outcome| !outcome.steps().is_empty());
        let explain = is_explained.then(|| played.outcomes().iter().map(steps).collect());
        Self { report: played.report(), text: played.text().to_owned(), explain }
    }
}

fn roll(request: &Request<'_>, roll: Roll) -> Result<PlayAnswer, Error> {
    // Results that depend on earlier ones are drawn even when they are skipped.
    if roll.skipped() > MAX_RESULTS {
        let problem = Diagnostic::error(
            Code::TooManyResults,
            format!("a roll skips {MAX_RESULTS} results at most here"),
        );
        return Err(problem.with_hint("`sortes roll --skip` takes any number").into());
    }
    let played = if roll.is_logged() {
        Play::new(&*request.tables_of(&roll.targets())?, Some(&request.journal())).roll(&roll)?
    } else {
        Play::new(&*request.tables_without_campaign()?, None).roll(&roll)?
    };
    Ok(PlayAnswer::of(played))
}
