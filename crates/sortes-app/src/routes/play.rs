//! The actions of play that need tables.

use serde::Deserialize;
use serde_json::{Value, json};
use sortes::{Code, Diagnostic, Error, Outcome, Step};
use sortes_campaign::{MAX_RESULTS, Played, Roll};

use super::shapes::{Identified, Named, change, changed, identified, named, played};
use crate::api::schema::{
    any, array, boolean, described, integer, map, nullable, object, omissible, one_of, optional, problem,
    text,
};
use crate::api::{Request, Response, Route};

pub(super) fn routes() -> Vec<Route> {
    let focus = || ("focus", described(optional(text()), "The event focus table; `table.event` by default"));
    let ask = object([
        ("question", optional(text())),
        ("odds", optional(one_of(&["certain", "likely", "even", "unlikely", "impossible"]))),
        ("chaos", described(optional(integer()), "1 to 9; it becomes the journal's")),
        focus(),
        seed(),
        rolled(),
        explain(),
    ]);
    let scene = object([("title", text()), ("test", omissible(boolean())), focus(), seed(), rolled()]);
    let setting =
        described(text(), "`chaos`, `title`, `paper-sections`, `auto-link`, `auto-dice` or GENERATOR.VALUE");
    let replay = object([
        ("id", integer()),
        ("same", boolean()),
        ("logged", array(any())),
        ("results", nullable(array(any()))),
        ("text", nullable(text())),
        ("builtin_changed", boolean()),
        ("problems", array(problem())),
    ]);
    vec![
        Route::untyped_post("/api/roll", "Rolls a table, a generator or dice, and logs the result", roll)
            .takes(object(roll_keys()))
            .gives(played()),
        Route::untyped_post("/api/ask", "Asks the oracle, and logs the answer", |request| {
            let ask = request.json()?;
            Ok(told(&request.play(|play, _| play.ask(&ask))?))
        })
        .takes(ask)
        .gives(played()),
        Route::untyped_post(
            "/api/journal/scene",
            "Opens a scene, and may test it against the chaos factor",
            |request| {
                let scene = request.json()?;
                Ok(Response::json(request.play(|play, _| play.scene(&scene))?.to_json()))
            },
        )
        .takes(scene)
        .gives(played()),
        Route::untyped_post(
            "/api/journal/set",
            "Sets the chaos factor, an option or a generator's state",
            set,
        )
        .takes(object([("name", setting), ("value", text())]))
        .gives(change()),
        Route::untyped_post("/api/journal/shuffle", "Puts a deck's cards back", |request| {
            let Named { name } = request.json()?;
            changed(request.play(|play, _| play.shuffle(&name)))
        })
        .takes(named("A deck"))
        .gives(change()),
        Route::untyped_post(
            "/api/journal/replay",
            "Tells whether the tables still give a logged result",
            |request| {
                let Identified { id } = request.json()?;
                Ok(Response::json(request.play(|play, _| play.replay(id))?.to_json()))
            },
        )
        .takes(identified())
        .gives(replay),
    ]
}

fn seed() -> (&'static str, Value) {
    (
        "seed",
        omissible(json!({"type": ["string", "number", "null"], "description": "By default a fresh one"})),
    )
}

fn rolled() -> (&'static str, Value) {
    ("rolled", described(optional(integer()), "The total of real dice"))
}

fn explain() -> (&'static str, Value) {
    ("explain", described(omissible(boolean()), "Also give the picks and dice behind each result"))
}

pub(super) fn roll_keys() -> Vec<(&'static str, Value)> {
    vec![
        (
            "name",
            described(
                omissible(text()),
                "A name, a title or dice, never a file; needed unless `event` is set",
            ),
        ),
        seed(),
        ("count", described(optional(integer()), "1 to 10,000")),
        ("skip", described(optional(integer()), "Results to pass over first; 10,000 at most")),
        ("unique", omissible(boolean())),
        ("state", optional(map(any()))),
        (
            "pins",
            described(
                optional(map(any())),
                "Variables and fields that take this value instead of being drawn",
            ),
        ),
        ("twice", optional(boolean())),
        rolled(),
        ("modifier", optional(integer())),
        ("dice", described(optional(text()), "Dice to roll in place of the table's own")),
        ("event", described(omissible(boolean()), "Roll it as a Random Event")),
        explain(),
    ]
}

fn roll(request: &Request<'_>) -> Result<Response, Error> {
    let roll: Roll = request.json()?;
    // Results that depend on earlier ones are drawn even when they are skipped.
    if json!(roll)["skip"].as_u64() > Some(MAX_RESULTS) {
        let problem = Diagnostic::error(
            Code::TooManyResults,
            format!("a roll skips {MAX_RESULTS} results at most here"),
        );
        return Err(problem.with_hint("`sortes roll --skip` takes any number").into());
    }
    Ok(told(&request.play(|play, _| play.roll(&roll))?))
}

/// The envelope, with each result's steps if they were asked for.
fn told(played: &Played) -> Response {
    let mut envelope = played.to_json();
    if played.outcomes().iter().any(|outcome| !outcome.steps().is_empty()) {
        let steps = |outcome| -> Value {
            [outcome]
                .into_iter()
                .chain(played.random_event())
                .flat_map(Outcome::steps)
                .map(Step::to_json)
                .collect()
        };
        envelope["explain"] = played.outcomes().iter().map(steps).collect();
    }
    Response::json(envelope)
}

fn set(request: &Request<'_>) -> Result<Response, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        name: String,
        value: String,
    }
    let Body { name, value } = request.json()?;
    changed(request.play(|play, _| play.set(&name, &value)))
}
