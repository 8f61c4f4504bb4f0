//! The table editor. A client names tables and files as the catalog does, and never gives a path to follow.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::Error;
use sortes_editor::{Editor, Export, Import, SourceEdit, TableEdit};

use super::shapes::{Identified, Named};
use crate::api::{Nothing, Request, Route, bad_body};

pub(super) fn routes() -> Vec<Route> {
    [table_routes(), source_routes(), transfer_routes(), trash_routes()].into_iter().flatten().collect()
}

#[derive(Deserialize, JsonSchema)]
struct DieToFit {
    /// Such as `d20` or `2d6`.
    die: String,
}

fn table_routes() -> Vec<Route> {
    vec![
        Route::get("/api/edit/table", "Opens a list or table by its full name", |request, table: Named| {
            read(request, |editor| editor.open(&table.name))
        }),
        Route::post("/api/edit/chances", "Gives an unsaved table's chances", |_, edit: TableEdit| {
            Ok(edit.chances())
        })
        .large(),
        Route::post("/api/edit/fit", "Fits an unsaved table to a die", |request, edit: TableEdit| {
            edit.fitted(&request.query::<DieToFit>()?.die)
        })
        .with_query::<DieToFit>()
        .large(),
        Route::post("/api/edit/review", "Checks an unsaved table", |request, edit: TableEdit| {
            read(request, |editor| editor.review(&edit))
        })
        .large(),
        Route::post("/api/edit/save", "Saves a table, and follows a rename", |request, edit: TableEdit| {
            write(request, |editor| editor.save(&edit))
        })
        .large(),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct SourceToOpen {
    /// The file of an item or of a problem, as `/api/library` gives it.
    file: String,
    /// The definition whose line is wanted.
    name: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct BuiltinCopy {
    name: String,
    new_name: String,
}

fn source_routes() -> Vec<Route> {
    vec![
        Route::get(
            "/api/edit/source",
            "Opens a file as a Sortes document",
            |request, source: SourceToOpen| {
                read(request, |editor| editor.open_source(&source.file, source.name.as_deref()))
            },
        ),
        Route::post(
            "/api/edit/source/review",
            "Checks and samples a document",
            |request, edit: SourceEdit| read(request, |editor| editor.review_source(&edit)),
        )
        .large(),
        Route::post("/api/edit/source/save", "Saves a document", |request, edit: SourceEdit| {
            write(request, |editor| editor.save_source(&edit))
        })
        .large(),
        Route::post(
            "/api/edit/copy",
            "Copies a built-in file under a new name",
            |request, copy: BuiltinCopy| {
                write(request, |editor| editor.copy_builtin(&copy.name, &copy.new_name))
            },
        ),
    ]
}

fn transfer_routes() -> Vec<Route> {
    vec![
        Route::upload("/api/edit/preview", "Reads a file, and saves nothing", |request, import: Import| {
            read(request, |editor| editor.preview(&import, request.bytes()))
        }),
        Route::upload("/api/edit/import", "Saves a file as a Sortes document", |request, import: Import| {
            write(request, |editor| editor.import(&import, request.bytes()))
        }),
        Route::post("/api/edit/export", "Gives a table in another format", |request, export: Export| {
            read(request, |editor| editor.export(&export))
        }),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct TableOrFile {
    name: Option<String>,
    file: Option<String>,
    version: String,
}

fn trash_routes() -> Vec<Route> {
    vec![
        Route::post("/api/edit/delete", "Deletes a list, a table or a file", |request, what: TableOrFile| {
            write(request, |editor| match (&what.name, &what.file) {
                (Some(name), None) => editor.delete(name, &what.version),
                (None, Some(file)) => editor.delete_file(file, &what.version),
                _ => Err(bad_body("it needs a name or a file, and not both")),
            })
        }),
        Route::get(
            "/api/edit/trash",
            "Lists what can be restored, the latest first",
            |request, _: Nothing| read(request, |editor| editor.deleted()),
        ),
        Route::post("/api/edit/restore", "Restores what was deleted", |request, deletion: Identified| {
            write(request, |editor| editor.restore(deletion.id))
        }),
    ]
}

fn read<A>(request: &Request<'_>, act: impl FnOnce(Editor<'_>) -> Result<A, Error>) -> Result<A, Error> {
    let library = request.library()?;
    let tables = request.tables()?;
    act(Editor::new(&library, &tables).journal(&request.journal()))
}

fn write<A>(request: &Request<'_>, act: impl FnOnce(Editor<'_>) -> Result<A, Error>) -> Result<A, Error> {
    read(request, act).inspect(|_| request.reload())
}
