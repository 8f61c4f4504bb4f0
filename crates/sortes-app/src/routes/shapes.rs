//! Bodies and answers that several routes share.

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use sortes::Error;
use sortes_campaign::Change;

use crate::api::Response;
use crate::api::schema::{
    any, array, boolean, described, integer, map, nullable, object, omissible, one_of, text,
};

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Named {
    pub name: String,
}

pub(super) fn named(what: &str) -> Value {
    object([("name", described(text(), what))])
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Identified {
    pub id: u64,
}

pub(super) fn identified() -> Value {
    object([("id", described(integer(), "An entry of the log"))])
}

pub(super) fn changed(change: Result<Change, Error>) -> Result<Response, Error> {
    Ok(Response::json(change?.to_json()))
}

pub(super) fn change() -> Value {
    object([("action", text()), ("subject", text()), ("description", text())])
}

pub(super) fn played() -> Value {
    object([
        ("name", text()),
        ("seed", nullable(text())),
        ("requested", integer()),
        ("short", described(boolean(), "Whether a unique draw gave fewer results than requested")),
        ("results", array(any())),
        ("state", map(text())),
        ("attributions", array(any())),
        ("question", omissible(text())),
        ("random_event", omissible(any())),
        ("explain", omissible(array(array(any())))),
        ("id", described(integer(), "Its entry in the log")),
    ])
}

pub(super) fn log_entry() -> Value {
    object([
        ("id", integer()),
        ("time", text()),
        ("kind", one_of(&["roll", "ask", "event", "note", "scene", "end-scene", "imported"])),
        ("scene", nullable(integer())),
        ("seed", nullable(text())),
        ("name", text()),
        ("title", nullable(text())),
        ("question", nullable(text())),
        ("results", array(any())),
        ("text", text()),
        ("state", map(text())),
        ("attributions", array(any())),
        ("inputs", any()),
        ("kept", nullable(object([("name", text()), ("note", text())]))),
    ])
}

/// Cuts a text that a listing shows only the start of.
pub(super) fn shorten(text: &mut Value) {
    const LONGEST: usize = 2_000;
    if let Value::String(text) = text
        && let Some((end, _)) = text.char_indices().nth(LONGEST)
    {
        text.replace_range(end.., "…");
    }
}
