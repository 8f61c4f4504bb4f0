//! Reading the open journal, and the changes to it that need no tables.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Value, json};
use sortes::{Code, Diagnostic, Error};
use sortes_campaign::{LogEntry, LogQuery};

use super::shapes::{Identified, Named, change, changed, identified, log_entry, named, shorten};
use crate::api::schema::{
    any, array, boolean, described, integer, map, nullable, object, omissible, optional, text,
};
use crate::api::{Download, Request, Response, Route};

const LOG_PAGE: u64 = 50;
const LONGEST_LOG_PAGE: u64 = 500;
const ID: &str = "An entry of the log (required)";

pub(super) fn routes() -> Vec<Route> {
    let chaos = described(omissible(integer()), "-1, 0 or 1, added to the chaos factor");
    vec![
        Route::untyped_get("/api/journal", "Gives all of the open journal but its log", overview)
            .gives(overview_schema()),
        Route::untyped_get(
            "/api/journal/log",
            "Lists the last entries of the log, oldest first, without rolled results",
            log,
        )
        .query("words", "Only entries that hold these words")
        .query("before", "Only entries before this id")
        .query("last", "How many: 50 by default, 500 at most")
        .gives(array(log_entry())),
        Route::untyped_get("/api/journal/entry", "Gives one whole entry of the log", |request| {
            Ok(Response::json(entry(request)?.to_json()))
        })
        .query("id", ID)
        .gives(log_entry()),
        Route::get("/api/journal/map", "Gives a logged map as a drawing", drawing)
            .gives_file("image/svg+xml"),
        Route::get("/api/journal/export", "Gives the campaign as a story, or whole", export)
            .gives_file("text/markdown")
            .gives_file("application/json"),
        Route::untyped_post("/api/journal/note", "Writes a note in the log", note)
            .takes(object([("text", text())]))
            .gives(log_entry()),
        Route::untyped_post("/api/journal/end-scene", "Ends the open scene", end_scene)
            .takes(object([("summary", optional(text())), ("chaos", chaos)]))
            .gives(log_entry()),
        Route::untyped_post("/api/journal/keep", "Keeps a logged result, or renames a kept one", keep)
            .takes(object([("id", integer()), ("name", optional(text())), ("note", optional(text()))]))
            .gives(change()),
        Route::untyped_post("/api/journal/unkeep", "Stops keeping a result", |request| {
            changed(request.journal().unkeep(request.json::<Identified>()?.id))
        })
        .takes(identified())
        .gives(change()),
        Route::untyped_post("/api/journal/forget-state", "Has a generator start over", |request| {
            changed(request.journal().forget_state(&request.json::<Named>()?.name))
        })
        .takes(named("A generator"))
        .gives(change()),
        Route::untyped_post("/api/journal/undo", "Undoes the last action, and tells which", |request| {
            changed(request.journal().undo())
        })
        .gives(change()),
    ]
}

fn overview_schema() -> Value {
    let list =
        object([("name", text()), ("custom", boolean()), ("entries", array(text())), ("notes", text())]);
    object([
        ("campaign", text()),
        ("title", text()),
        ("revision", integer()),
        ("chaos", integer()),
        ("paper_sections", boolean()),
        ("auto_link", boolean()),
        ("auto_dice", boolean()),
        ("folders", array(text())),
        ("lists", array(list)),
        ("state", map(map(text()))),
        ("decks", array(object([("name", text()), ("drawn", integer())]))),
        ("scene", described(nullable(integer()), "The number of the open scene")),
        ("scenes", array(map(any()))),
        ("kept", array(object([("id", integer()), ("name", text()), ("note", text()), ("text", text())]))),
        ("entries", integer()),
        ("undo", nullable(change())),
    ])
}

fn overview(request: &Request<'_>) -> Result<Response, Error> {
    let mut overview = request.journal().overview()?.to_json();
    overview["campaign"] = request.campaign_name().into();
    for kept in overview["kept"].as_array_mut().into_iter().flatten() {
        shorten(&mut kept["text"]);
    }
    Ok(Response::json(overview))
}

fn log(request: &Request<'_>) -> Result<Response, Error> {
    let last = request.number("last")?.unwrap_or(LOG_PAGE);
    if last > LONGEST_LOG_PAGE {
        let message = format!("the log is given {LONGEST_LOG_PAGE} entries at a time at most, not {last}");
        return Err(Diagnostic::error(Code::BadQuery, message)
            .with_hint("go back with `before`, or export it")
            .into());
    }
    let query = request.parameter("words").into_iter().fold(LogQuery::new().last(last), LogQuery::words);
    let query = request.number("before")?.into_iter().fold(query, LogQuery::before);
    let brief = |entry: LogEntry| {
        let mut brief = entry.to_json();
        shorten(&mut brief["text"]);
        if !matches!(entry.kind(), "scene" | "end-scene") {
            brief["results"] = json!([]);
        }
        brief
    };
    Ok(Response::json(request.journal().log(&query)?.into_iter().map(brief).collect::<Value>()))
}

fn entry(request: &Request<'_>) -> Result<LogEntry, Error> {
    request.required("id")?;
    Ok(request.journal().entry(request.number("id")?.unwrap_or_default())?)
}

fn drawing(request: &Request<'_>, query: Identified) -> Result<Download, Error> {
    let entry = request.journal().entry(query.id)?;
    let result = sortes::Rolled::from(entry.to_json()["results"][0].take());
    let svg = result.as_map().map(sortes::RolledMap::to_svg).ok_or_else(|| {
        Diagnostic::error(Code::NotAMap, format!("entry {} of the log is not a map", entry.id()))
    })?;
    Ok(Download::new(format!("map-{}.svg", entry.id()), "image/svg+xml", svg))
}

#[derive(Deserialize, JsonSchema)]
struct ExportQuery {
    /// `markdown` (the default) or `json`.
    format: Option<String>,
    /// In Markdown, the number of the first scene.
    from_scene: Option<u64>,
}

fn export(request: &Request<'_>, query: ExportQuery) -> Result<Download, Error> {
    let (name, journal) = (request.campaign_name().trim_end_matches(".sortes"), request.journal());
    match query.format.as_deref().unwrap_or("markdown") {
        "json" => Ok(Download::new(format!("{name}.json"), "application/json", journal.export_json()?)),
        "markdown" => {
            let story = journal.export_markdown(request.language(), query.from_scene)?;
            Ok(Download::new(format!("{name}.md"), "text/markdown; charset=utf-8", story))
        }
        other => Err(Diagnostic::error(Code::BadQuery, format!("a journal is not exported as \"{other}\""))
            .with_hint("use markdown or json")
            .into()),
    }
}

fn note(request: &Request<'_>) -> Result<Response, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        text: String,
    }
    Ok(Response::json(request.journal().note(&request.json::<Body>()?.text)?.to_json()))
}

fn end_scene(request: &Request<'_>) -> Result<Response, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        summary: Option<String>,
        #[serde(default)]
        chaos: i64,
    }
    let Body { summary, chaos } = request.json()?;
    Ok(Response::json(request.journal().end_scene(summary.as_deref(), chaos)?.to_json()))
}

fn keep(request: &Request<'_>) -> Result<Response, Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        id: u64,
        name: Option<String>,
        note: Option<String>,
    }
    let Body { id, name, note } = request.json()?;
    changed(request.journal().keep(id, name.as_deref(), note.as_deref()))
}
