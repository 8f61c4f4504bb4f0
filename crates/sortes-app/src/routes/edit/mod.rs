//! The table editor. A client names tables and files as the catalog does, and never gives a path to follow.

mod shapes;

use serde::Deserialize;
use serde_json::Value;
use sortes::Error;
use sortes_editor::{Editor, Import, TableEdit};

use super::shapes::Identified;
use crate::api::schema::{
    any, array, boolean, described, integer, nullable, object, omissible, one_of, optional, problem, text,
};
use crate::api::{Request, Response, Route, bad_body};

type Answer = Result<Response, Error>;

pub(super) fn routes() -> Vec<Route> {
    [table_routes(), source_routes(), transfer_routes(), trash_routes()].into_iter().flatten().collect()
}

fn table_routes() -> Vec<Route> {
    let post = |path, summary, handler| {
        Route::untyped_post(path, summary, handler).takes(shapes::table_edit()).large()
    };
    vec![
        Route::untyped_get("/api/edit/table", "Opens a list or table for editing", |request| {
            let name = request.required("name")?;
            read(request, |editor| editor.open(name))
        })
        .query("name", "Its full name (required)")
        .gives(shapes::opened()),
        post("/api/edit/chances", "Gives the chance of each entry of an unsaved table", |request| {
            Ok(Response::json(request.json::<TableEdit>()?.chances()))
        })
        .gives(object([
            ("chances", described(array(text()), "Fractions; none when the table cannot be rolled")),
            ("dice", nullable(text())),
            ("uses_weights", boolean()),
        ])),
        post("/api/edit/fit", "Gives each entry of an unsaved table a range on a die", |request| {
            Ok(Response::json(request.json::<TableEdit>()?.fitted(&request.query::<FitQuery>()?.die)?))
        })
        .with_query::<FitQuery>()
        .gives(object([
            ("dice", text()),
            ("ranges", array(text())),
            ("problems", array(problem())),
        ])),
        post("/api/edit/review", "Checks an unsaved table among all the others", |request| {
            let edit = request.json()?;
            read(request, |editor| editor.review(&edit))
        })
        .gives(object([("findings", array(shapes::finding()))])),
        post("/api/edit/save", "Saves a table, and follows a new name or title in other files", |request| {
            let edit = request.json()?;
            write(request, |editor| editor.save(&edit))
        })
        .gives(object([
            ("name", text()),
            ("file", text()),
            ("version", text()),
            ("updated", described(array(text()), "The other files that were changed")),
            ("not_updated", described(array(text()), "The files that still use its old name or title")),
        ])),
    ]
}

fn source_routes() -> Vec<Route> {
    let post = |path, summary, handler| {
        Route::untyped_post(path, summary, handler).takes(shapes::source_edit()).large()
    };
    vec![
        Route::untyped_get("/api/edit/source", "Opens a file as a Sortes document", |request| {
            let file = request.required("file")?;
            read(request, |editor| editor.open_source(file, request.parameter("name")))
        })
        .query("file", "The file of an item or of a problem, as /api/library gives it (required)")
        .query("name", "The definition whose line is wanted")
        .gives(object([
            ("file", text()),
            ("origin", shapes::origin()),
            ("version", text()),
            ("text", text()),
            ("line", integer()),
        ])),
        post("/api/edit/source/review", "Checks an unsaved document, and draws samples from it", |request| {
            let edit = request.json()?;
            read(request, |editor| editor.review_source(&edit))
        })
        .gives(object([
            ("file", text()),
            ("problems", array(problem())),
            ("names", array(text())),
            ("name", described(nullable(text()), "What the samples are of")),
            ("samples", array(any())),
        ])),
        post("/api/edit/source/save", "Saves a document", |request| {
            let edit = request.json()?;
            write(request, |editor| editor.save_source(&edit))
        })
        .gives(object([("file", text()), ("version", text()), ("name", nullable(text()))])),
        Route::untyped_post("/api/edit/copy", "Copies a built-in file under a new name", |request| {
            let Copying { name, new_name } = request.json()?;
            write(request, |editor| editor.copy_builtin(&name, &new_name))
        })
        .takes(object([("name", text()), ("new_name", text())]))
        .gives(object([("file", text()), ("name", described(text(), "The copy of `name`"))])),
    ]
}

fn transfer_routes() -> Vec<Route> {
    let post = |path, summary, handler| {
        Route::untyped_post(path, summary, handler)
            .takes_file()
            .query("file_name", "The name that the file had; none for a pasted text")
            .query("title", "The title, if it holds one table")
            .query("format", "Its format, where that cannot be told")
            .query("auto_link", "`true` turns prose such as \"Roll twice\" into links")
            .query("auto_dice", "`true` rolls the dice in prose")
    };
    vec![
        post("/api/edit/preview", "Reads a text or a file, and saves nothing", |request| {
            let import = import_of(request)?;
            read(request, |editor| editor.preview(&import))
        })
        .gives(shapes::preview()),
        post("/api/edit/import", "Saves a text or a file as a Sortes document", |request| {
            let import = import_of(request)?;
            write(request, |editor| editor.import(&import))
        })
        .gives(object([("file", text()), ("names", array(text()))])),
        Route::untyped_post(
            "/api/edit/export",
            "Gives a table in another format, and what that loses",
            |request| {
                let export = request.json()?;
                read(request, |editor| editor.export(&export))
            },
        )
        .takes(object([
            ("name", text()),
            ("is_generator", omissible(boolean())),
            ("format", one_of(&["sortes", "mythic", "foundry", "roll20", "csv", "markdown"])),
            ("with", omissible(one_of(&["nothing", "linked", "file"]))),
        ]))
        .gives(object([
            ("files", array(object([("name", text()), ("text", text())]))),
            ("losses", array(problem())),
        ])),
    ]
}

fn trash_routes() -> Vec<Route> {
    let deletion = || object([("id", integer())]);
    vec![
        Route::untyped_post("/api/edit/delete", "Deletes a list or table, or a whole file", |request| {
            match request.json()? {
                Deleting { name: Some(name), file: None, version } => {
                    write(request, |editor| editor.delete(&name, &version))
                }
                Deleting { name: None, file: Some(file), version } => {
                    write(request, |editor| editor.delete_file(&file, &version))
                }
                _ => Err(bad_body("it needs a name or a file, and not both")),
            }
        })
        .takes(object([("name", optional(text())), ("file", optional(text())), ("version", text())]))
        .gives(deletion()),
        Route::untyped_get("/api/edit/trash", "Lists what can be restored, the latest first", |request| {
            read(request, |editor| editor.deleted())
        })
        .gives(array(object([
            ("id", integer()),
            ("title", text()),
            ("time", text()),
            ("names", array(text())),
        ]))),
        Route::untyped_post("/api/edit/restore", "Restores what was deleted", |request| {
            let Identified { id } = request.json()?;
            write(request, |editor| editor.restore(id))
        })
        .takes(deletion())
        .gives(object([("names", array(text()))])),
    ]
}

#[derive(Deserialize, schemars::JsonSchema)]
struct FitQuery {
    /// Such as d20 or 2d6.
    die: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Copying {
    name: String,
    new_name: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Deleting {
    name: Option<String>,
    file: Option<String>,
    version: String,
}

fn read(request: &Request<'_>, act: impl FnOnce(Editor<'_>) -> Result<Value, Error>) -> Answer {
    let (library, tables) = (request.library()?, request.tables()?);
    Ok(Response::json(act(Editor::new(&library, &tables).journal(&request.journal()))?))
}

fn write(request: &Request<'_>, act: impl FnOnce(Editor<'_>) -> Result<Value, Error>) -> Answer {
    read(request, act).inspect(|_| request.reload())
}

fn import_of(request: &Request<'_>) -> Result<Import, Error> {
    let (query, is_on) =
        (|name| request.parameter(name).unwrap_or_default(), |name| request.parameter(name) == Some("true"));
    let import = Import::new(request.bytes()).file_name(query("file_name")).title(query("title"));
    let format = request.parameter("format").map(str::parse).transpose()?;
    Ok(format
        .into_iter()
        .fold(import, Import::format)
        .auto_link(is_on("auto_link"))
        .auto_dice(is_on("auto_dice")))
}
