//! The table editor. A client names tables and files as the catalog does, and never gives a path to follow.

use schemars::JsonSchema;
use serde::Deserialize;
use sortes::{Code, Diagnostic, Error};
use sortes_editor::{BuiltinCopy, Editor, Export, Import, PastedText, SourceEdit, TableEdit};

use super::shapes::Named;
use crate::api::{Nothing, Request, Route, bad_body};

/// A zipped Foundry module is mostly pictures. Each file of tables in it still has its own limit.
const IMPORT_BYTES: usize = 256 << 20;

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
            let saved = write(request, |editor| editor.save(&edit))?;
            if let Some((name, lasting_name)) = &saved.old_names {
                request.session().follow_rename(name, &saved.name)?;
                request.session().rename_favourite(lasting_name, &saved.name)?;
            }
            Ok(saved)
        })
        .large(),
        Route::post("/api/edit/rows", "Reads the ranges of pasted lines", |_, pasted: PastedText| {
            Ok(pasted.rows())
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
struct OpenedCopy {
    file: String,
    version: String,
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
            |request, copy: BuiltinCopy| write(request, |editor| editor.copy_builtin(&copy)),
        )
        .large(),
        Route::post(
            "/api/edit/keep-copy",
            "Prefers an edited copy to its changed original",
            |request, copy: OpenedCopy| write(request, |editor| editor.keep_copy(&copy.file, &copy.version)),
        ),
    ]
}

fn transfer_routes() -> Vec<Route> {
    vec![
        Route::upload("/api/edit/preview", "Reads files, and saves nothing", |request, import: Import| {
            read(request, |editor| editor.preview(&import, request.bytes()))
        })
        .body_limit(IMPORT_BYTES),
        Route::upload("/api/edit/import", "Saves files as Sortes documents", |request, import: Import| {
            write(request, |editor| editor.import(&import, request.bytes()))
        })
        .body_limit(IMPORT_BYTES),
        Route::post("/api/edit/export", "Gives a table in another format", |request, export: Export| {
            read(request, |editor| editor.export(&export))
        }),
    ]
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ToDelete {
    name: Option<String>,
    file: Option<String>,
    version: String,
}

#[derive(Deserialize, JsonSchema)]
struct TableOrFile {
    name: Option<String>,
    file: Option<String>,
}

/// Other keys are passed over, so that the answer to a deletion can be sent back as it is.
#[derive(Deserialize, JsonSchema)]
struct ToRestore {
    id: u64,
}

const ONE_OF_THEM: &str = "it needs a name or a file, and not both";

fn trash_routes() -> Vec<Route> {
    vec![
        Route::get(
            "/api/edit/used-by",
            "Lists what links to a table or a file",
            |request, what: TableOrFile| {
                read(request, |editor| match (&what.name, &what.file) {
                    (Some(name), None) => editor.users_of(name),
                    (None, Some(file)) => Ok(editor.users_of_file(file)),
                    _ => Err(Diagnostic::error(Code::BadQuery, ONE_OF_THEM).into()),
                })
            },
        ),
        Route::post("/api/edit/delete", "Deletes a list, a table or a file", |request, what: ToDelete| {
            write(request, |editor| match (&what.name, &what.file) {
                (Some(name), None) => editor.delete(name, &what.version),
                (None, Some(file)) => editor.delete_file(file, &what.version),
                _ => Err(bad_body(ONE_OF_THEM)),
            })
        }),
        Route::get(
            "/api/edit/trash",
            "Lists what can be restored, the latest first",
            |request, _: Nothing| read(request, |editor| editor.deleted()),
        ),
        Route::post("/api/edit/restore", "Restores what was deleted", |request, deletion: ToRestore| {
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
