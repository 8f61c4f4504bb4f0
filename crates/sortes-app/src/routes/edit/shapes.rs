//! The bodies and answers of the editor.

use serde_json::Value;

use crate::api::schema::{
    array, boolean, described, integer, nullable, object, omissible, one_of, optional, problem, text,
};

/// An object of which any key may be left out.
fn loose<const N: usize>(keys: [(&str, Value); N]) -> Value {
    object(keys.map(|(key, schema)| (key, omissible(schema))))
}

fn table() -> Value {
    let link = loose([
        ("to", text()),
        ("target", described(nullable(text()), "The full name of what it leads to; only shown")),
        ("times", nullable(text())),
        ("dice", nullable(text())),
        ("modifier", integer()),
        ("distinct", boolean()),
        ("chance", nullable(integer())),
    ]);
    let entry = loose([
        ("from", described(nullable(integer()), "Its index when opened, by which it keeps its other keys")),
        ("text", described(text(), "Plain text in which [2d6] rolls dice, unless it is a template")),
        ("is_template", boolean()),
        ("range", text()),
        ("weight", text()),
        ("description", text()),
        ("links", array(link.clone())),
        ("again", integer()),
        ("distinct", boolean()),
        ("disabled", boolean()),
    ]);
    loose([
        ("name", described(text(), "Without its scope. Empty keeps it, or makes one from the title")),
        ("title", text()),
        ("description", text()),
        ("dice", text()),
        ("is_event_focus", boolean()),
        ("rolls_twice", boolean()),
        ("deck", boolean()),
        ("overlap", boolean()),
        ("links", array(link)),
        ("entries", array(entry)),
    ])
}

pub(super) fn origin() -> Value {
    let origins = one_of(&["own", "builtin", "foreign", "outside"]);
    described(origins, "`builtin` and `foreign` are saved as a copy, and `outside` only as a new table")
}

pub(super) fn opened() -> Value {
    object([
        ("name", text()),
        ("kind", one_of(&["list", "table"])),
        ("origin", origin()),
        ("format", text()),
        ("file", text()),
        ("version", text()),
        ("table", table()),
    ])
}

pub(super) fn table_edit() -> Value {
    object([
        ("name", optional(described(text(), "The table that was opened; none for a new one"))),
        ("version", optional(text())),
        ("as_new", omissible(described(boolean(), "Leaves the opened table as it is"))),
        ("table", table()),
    ])
}

pub(super) fn source_edit() -> Value {
    object([
        ("file", optional(described(text(), "The file that was opened; none for a new one"))),
        ("version", optional(text())),
        ("text", text()),
        ("name", optional(described(text(), "What to draw samples of"))),
        ("seed", optional(text())),
    ])
}

pub(super) fn finding() -> Value {
    object([
        ("severity", one_of(&["error", "warning", "note"])),
        ("code", text()),
        ("message", text()),
        ("hint", nullable(text())),
        ("entry", described(nullable(integer()), "Null when it is about the whole table")),
    ])
}

pub(super) fn preview() -> Value {
    object([
        ("format", text()),
        ("count", described(integer(), "How many lists and tables it holds")),
        ("generators", integer()),
        (
            "tables",
            described(
                array(object([("count", integer()), ("table", table())])),
                "20 at most, of 100 entries",
            ),
        ),
        ("problems", array(problem())),
    ])
}
