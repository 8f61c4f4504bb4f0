//! Reading the journal, and the changes to it that need no tables.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::{Code, Diagnostic, Error, Rolled};
use sortes_campaign::{Change, Excerpt, Kept, LogEntry, LogQuery, Overview, PastAction, Story, StoryFormat};

use super::shapes::{Identified, Named};
use crate::api::{Download, Nothing, OrDefault, Request, Route};

const LOG_PAGE: u64 = 50;
const LONGEST_LOG_PAGE: u64 = 500;
const HTML: &str = "text/html; charset=utf-8";
const MARKDOWN: &str = "text/markdown; charset=utf-8";

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::get("/api/journal", "Gives all of the journal but its log", overview),
        Route::get(
            "/api/journal/log",
            "Lists the last entries of the log, oldest first, without rolled results",
            log,
        ),
        Route::get("/api/journal/entry", "Gives one whole entry of the log", entry),
        Route::get("/api/journal/map", "Gives a logged map as a drawing", drawing)
            .gives_file("image/svg+xml"),
        Route::get("/api/journal/export", "Gives the campaign as a story, as a booklet, or whole", export)
            .gives_file("text/markdown")
            .gives_file("text/html")
            .gives_file("application/json"),
        Route::get("/api/journal/history", "Lists the last actions, oldest first", history),
        Route::post("/api/journal/note", "Writes a note in the log", |request, NewNote { text }| {
            request.journal().note(&text)
        }),
        Route::post("/api/journal/edit-note", "Rewrites a note, or the summary of a scene", edit_note),
        Route::post("/api/journal/delete-note", "Deletes a note, or the summary of a scene", delete_note),
        Route::post("/api/journal/end-scene", "Ends the open scene", end_scene),
        Route::post("/api/journal/keep", "Keeps a logged result, or renames a kept one", keep),
        Route::post("/api/journal/unkeep", "Stops keeping a result", |request, Identified { id }| {
            request.journal().unkeep(id)
        }),
        Route::post("/api/journal/forget-state", "Has a generator start over", |request, Named { name }| {
            request.journal().forget_state(&name)
        }),
        Route::post(
            "/api/journal/undo",
            "Undoes an action, and tells which",
            |request, OrDefault(ActionChoice { id })| request.journal().undo(id),
        ),
        Route::post(
            "/api/journal/redo",
            "Brings back an undone action",
            |request, OrDefault(ActionChoice { id })| request.journal().redo(id),
        ),
    ]
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ActionChoice {
    /// The `id` that the action answered with. By default, the last one that was done, or undone.
    id: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
struct CampaignOverview {
    campaign: String,
    #[serde(flatten)]
    overview: Overview,
}

fn overview(request: &Request<'_>, _: Nothing) -> Result<CampaignOverview, Error> {
    let overview = request.journal().overview()?.abridged();
    Ok(CampaignOverview { campaign: request.campaign_name().to_owned(), overview })
}

#[derive(Deserialize, JsonSchema)]
struct LogPage {
    /// Only entries that hold these words.
    words: Option<String>,
    /// Only entries before this id.
    before: Option<u64>,
    /// How many: 50 by default, 500 at most.
    last: Option<u64>,
    /// Leave the secrets out.
    #[serde(default)]
    players: bool,
}

fn page_length(last: Option<u64>) -> Result<u64, Diagnostic> {
    let last = last.unwrap_or(LOG_PAGE);
    if last > LONGEST_LOG_PAGE {
        let message = format!("the log is given {LONGEST_LOG_PAGE} entries at a time at most, not {last}");
        return Err(
            Diagnostic::error(Code::BadQuery, message).with_hint("go back with `before`, or export it")
        );
    }
    Ok(last)
}

fn log(request: &Request<'_>, page: LogPage) -> Result<Vec<LogEntry>, Error> {
    let query = LogQuery::new()
        .last(page_length(page.last)?)
        .words(page.words.unwrap_or_default())
        .players(page.players)
        .before(page.before.unwrap_or(u64::MAX));
    let mut entries = Vec::new();
    request.journal().each_entry(&query, |entry| {
        entries.push(entry.abridged());
        Ok::<_, Error>(())
    })?;
    Ok(entries)
}

#[derive(Deserialize, JsonSchema)]
struct HistoryPage {
    /// Only the actions that are undone, in the order of their undoing.
    #[serde(default)]
    undone: bool,
    /// How many: 50 by default, 500 at most.
    last: Option<u64>,
}

fn history(request: &Request<'_>, page: HistoryPage) -> Result<Vec<PastAction>, Error> {
    let last = page_length(page.last)?;
    if page.undone { request.journal().undone(last) } else { request.journal().history(last) }
}

#[derive(Deserialize, JsonSchema)]
struct EntryChoice {
    id: u64,
    /// Leave its secrets out.
    #[serde(default)]
    players: bool,
}

fn entry(request: &Request<'_>, EntryChoice { id, players }: EntryChoice) -> Result<LogEntry, Error> {
    let entry = request.journal().entry(id)?;
    if players { entry.shown_to_players() } else { Ok(entry) }
}

fn drawing(request: &Request<'_>, choice: EntryChoice) -> Result<Download, Error> {
    let id = choice.id;
    let entry = entry(request, choice)?;
    let Some(map) = entry.results().first().and_then(Rolled::as_map) else {
        return Err(Diagnostic::error(Code::NotAMap, format!("entry {id} of the log is not a map")).into());
    };
    Ok(Download::new(format!("map-{id}.svg"), "image/svg+xml", map.to_svg()))
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
enum ExportFormat {
    #[default]
    Markdown,
    Html,
    Json,
}

#[derive(Deserialize, JsonSchema)]
struct StoryChoice {
    /// `markdown` by default. `html` is a booklet to print, and `json` always holds everything.
    format: Option<ExportFormat>,
    /// The number of the first scene.
    from_scene: Option<u64>,
    /// Only the results that are kept.
    #[serde(default)]
    kept: bool,
    /// Only the entry of this id.
    entry: Option<u64>,
    /// Leave the secrets out of the results.
    #[serde(default)]
    players: bool,
}

impl StoryChoice {
    fn excerpt(&self) -> Result<Excerpt, Diagnostic> {
        match (self.from_scene, self.kept, self.entry) {
            (None, false, None) => Ok(Excerpt::Whole),
            (Some(number), false, None) => Ok(Excerpt::FromScene(number)),
            (None, true, None) => Ok(Excerpt::Kept),
            (None, false, Some(id)) => Ok(Excerpt::Entry(id)),
            _ => Err(Diagnostic::error(Code::BadQuery, "an export holds one part of the story")
                .with_hint("give only one of `from_scene`, `kept` and `entry`")),
        }
    }
}

fn export(request: &Request<'_>, choice: StoryChoice) -> Result<Download, Error> {
    let journal = request.journal();
    let name = sortes_campaign::campaign_title(
        request.campaign_name().trim_end_matches(".sortes"),
        request.language(),
    );
    let story = Story::new(request.language()).excerpt(choice.excerpt()?).players(choice.players);
    let name = choice.entry.map_or_else(|| name.to_owned(), |id| format!("{name} {id}"));
    Ok(match choice.format.unwrap_or_default() {
        ExportFormat::Json => {
            let json = if choice.players { journal.export_json_for_players() } else { journal.export_json() };
            Download::new(format!("{name}.json"), "application/json", json?)
        }
        ExportFormat::Markdown => {
            Download::new(format!("{name}.md"), MARKDOWN, journal.export_story(&story)?)
        }
        ExportFormat::Html => Download::new(
            format!("{name}.html"),
            HTML,
            journal.export_story(&story.format(StoryFormat::Html))?,
        ),
    })
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NewNote {
    /// Markdown, of any number of lines.
    text: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NoteEdit {
    /// A note, or the entry that opens or ends a scene.
    id: u64,
    text: String,
    /// Refused with 409 unless its text is now this.
    expected: Option<String>,
}

fn edit_note(request: &Request<'_>, edit: NoteEdit) -> Result<Change, Error> {
    request.journal().edit_note(edit.id, &edit.text, edit.expected.as_deref())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NoteDeletion {
    /// A note, or the entry that opens or ends a scene.
    id: u64,
    /// Refused with 409 unless its text is now this.
    expected: Option<String>,
}

fn delete_note(request: &Request<'_>, note: NoteDeletion) -> Result<Change, Error> {
    request.journal().delete_note(note.id, note.expected.as_deref())
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct SceneEnd {
    summary: Option<String>,
    /// -1, 0 or 1, added to the chaos factor.
    #[serde(default)]
    chaos: i64,
    /// Refused with 409 unless the open scene has this number.
    scene: Option<u64>,
}

fn end_scene(request: &Request<'_>, end: SceneEnd) -> Result<LogEntry, Error> {
    request.journal().end_scene(end.summary.as_deref(), end.chaos, end.scene)
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct KeptEdit {
    id: u64,
    name: Option<String>,
    note: Option<String>,
    /// Refused with 409 if it is now kept with another name or note.
    expected: Option<Kept>,
}

fn keep(request: &Request<'_>, edit: KeptEdit) -> Result<Change, Error> {
    request.journal().keep(edit.id, edit.name.as_deref(), edit.note.as_deref(), edit.expected.as_ref())
}
