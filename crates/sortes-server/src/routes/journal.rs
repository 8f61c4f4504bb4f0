//! Reading the open journal, and the changes to it that need no tables.

use serde::Deserialize;
use serde_json::{Value, json};
use sortes::{Code, Diagnostic};
use sortes_campaign::{LogEntry, LogQuery};

use super::shapes::{Identified, Named, change, changed, identified, log_entry, named, shorten};
use crate::api::schema::{
    any, array, boolean, described, integer, map, nullable, object, omissible, optional, text,
};
use crate::api::{Call, Refusal, Reply, Route};

const LOG_PAGE: u64 = 50;
const LONGEST_LOG_PAGE: u64 = 500;
const ID: &str = "An entry of the log (required)";

pub(super) fn routes() -> Vec<Route> {
    let chaos = described(omissible(integer()), "-1, 0 or 1, added to the chaos factor");
    vec![
        Route::get("/api/journal", "Gives all of the open journal but its log", overview)
            .gives(overview_schema()),
        Route::get(
            "/api/journal/log",
            "Lists the last entries of the log, oldest first, without rolled results",
            log,
        )
        .query("words", "Only entries that hold these words")
        .query("before", "Only entries before this id")
        .query("last", "How many: 50 by default, 500 at most")
        .gives(array(log_entry())),
        Route::get("/api/journal/entry", "Gives one whole entry of the log", |call| {
            Ok(Reply::json(entry(call)?.to_json()))
        })
        .query("id", ID)
        .gives(log_entry()),
        Route::get("/api/journal/map", "Gives a logged map as a drawing", drawing)
            .query("id", ID)
            .gives_file("image/svg+xml"),
        Route::get("/api/journal/export", "Gives the campaign as a story, or whole", export)
            .query("format", "`markdown` (the default) or `json`")
            .query("from_scene", "In Markdown, the number of the first scene")
            .gives_file("text/markdown")
            .gives_file("application/json"),
        Route::post("/api/journal/note", "Writes a note in the log", note)
            .takes(object([("text", text())]))
            .gives(log_entry()),
        Route::post("/api/journal/end-scene", "Ends the open scene", end_scene)
            .takes(object([("summary", optional(text())), ("chaos", chaos)]))
            .gives(log_entry()),
        Route::post("/api/journal/keep", "Keeps a logged result, or renames a kept one", keep)
            .takes(object([("id", integer()), ("name", optional(text())), ("note", optional(text()))]))
            .gives(change()),
        Route::post("/api/journal/unkeep", "Stops keeping a result", |call| {
            changed(call.journal().unkeep(call.json::<Identified>()?.id))
        })
        .takes(identified())
        .gives(change()),
        Route::post("/api/journal/forget-state", "Has a generator start over", |call| {
            changed(call.journal().forget_state(&call.json::<Named>()?.name))
        })
        .takes(named("A generator"))
        .gives(change()),
        Route::post("/api/journal/undo", "Undoes the last action, and tells which", |call| {
            changed(call.journal().undo())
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

fn overview(call: &Call) -> Result<Reply, Refusal> {
    let mut overview = call.journal().overview()?.to_json();
    overview["campaign"] = call.campaign_name().into();
    for kept in overview["kept"].as_array_mut().into_iter().flatten() {
        shorten(&mut kept["text"]);
    }
    Ok(Reply::json(overview))
}

fn log(call: &Call) -> Result<Reply, Refusal> {
    let last = call.number("last")?.unwrap_or(LOG_PAGE);
    if last > LONGEST_LOG_PAGE {
        let message = format!("the log is given {LONGEST_LOG_PAGE} entries at a time at most, not {last}");
        return Err(Diagnostic::error(Code::BadQuery, message)
            .with_hint("go back with `before`, or export it")
            .into());
    }
    let query = call.query("words").into_iter().fold(LogQuery::new().last(last), LogQuery::words);
    let query = call.number("before")?.into_iter().fold(query, LogQuery::before);
    let brief = |entry: LogEntry| {
        let mut brief = entry.to_json();
        shorten(&mut brief["text"]);
        if !matches!(entry.kind(), "scene" | "end-scene") {
            brief["results"] = json!([]);
        }
        brief
    };
    Ok(Reply::json(call.journal().log(&query)?.into_iter().map(brief).collect()))
}

fn entry(call: &Call) -> Result<LogEntry, Refusal> {
    call.required("id")?;
    Ok(call.journal().entry(call.number("id")?.unwrap_or_default())?)
}

fn drawing(call: &Call) -> Result<Reply, Refusal> {
    let entry = entry(call)?;
    let svg = sortes::map_svg(&entry.to_json()["results"][0]).ok_or_else(|| {
        Diagnostic::error(Code::NotAMap, format!("entry {} of the log is not a map", entry.id()))
    })?;
    Ok(Reply::download(format!("map-{}.svg", entry.id()), "image/svg+xml", svg))
}

fn export(call: &Call) -> Result<Reply, Refusal> {
    let (name, journal) = (call.campaign_name().trim_end_matches(".sortes"), call.journal());
    match call.query("format").unwrap_or("markdown") {
        "json" => Ok(Reply::download(format!("{name}.json"), "application/json", journal.export_json()?)),
        "markdown" => {
            let story = journal.export_markdown(call.language(), call.number("from_scene")?)?;
            Ok(Reply::download(format!("{name}.md"), "text/markdown; charset=utf-8", story))
        }
        other => Err(Diagnostic::error(Code::BadQuery, format!("a journal is not exported as \"{other}\""))
            .with_hint("use markdown or json")
            .into()),
    }
}

fn note(call: &Call) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        text: String,
    }
    Ok(Reply::json(call.journal().note(&call.json::<Body>()?.text)?.to_json()))
}

fn end_scene(call: &Call) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        summary: Option<String>,
        #[serde(default)]
        chaos: i64,
    }
    let Body { summary, chaos } = call.json()?;
    Ok(Reply::json(call.journal().end_scene(summary.as_deref(), chaos)?.to_json()))
}

fn keep(call: &Call) -> Result<Reply, Refusal> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Body {
        id: u64,
        name: Option<String>,
        note: Option<String>,
    }
    let Body { id, name, note } = call.json()?;
    changed(call.journal().keep(id, name.as_deref(), note.as_deref()))
}
