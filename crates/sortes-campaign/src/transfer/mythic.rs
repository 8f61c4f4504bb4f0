//! Reads a journal of Mythic GME Digital, up to schema 6.
//!
//! Keys are read in any letter case, since files from before schema 3 have them in PascalCase, and null counts as
//! absent. Each scene and each roll keeps its whole original object in its result, so nothing that it said is lost.

use jiff::Timestamp;
use serde_json::{Value, json};
use sortes::sorting::SharedSort;
use sortes::{AdventureList, Error};

use super::import::{Import, bad_import};
use crate::journal::{Body, CHAOS, Kind, List, State};
use crate::{LogEntry, ORACLE};

/// A file that has none of these is no journal.
const TELLTALE_KEYS: [&str; 6] =
    ["journalName", "chaosFactor", "characters", "threads", "scenes", "logEntries"];

pub(super) fn read(journal: &Value) -> Result<Import, Error> {
    if !TELLTALE_KEYS.iter().any(|key| get(journal, key).is_some()) {
        return Err(bad_import("it is not a journal"));
    }
    let mut import = Import { lists: lists(journal)?, log: log(journal)?, ..Import::default() };
    import.settings.title = text(journal, "journalName").unwrap_or_default();
    if let Some(written) = text(journal, "chaosFactor") {
        if !written.parse().is_ok_and(|chaos| CHAOS.contains(&chaos)) {
            return Err(bad_import(format!("its chaosFactor is {written}, and must be from 1 to 9")));
        }
        import.state.insert(ORACLE.to_owned(), State::from([("chaos".to_owned(), written)]));
    }
    Ok(import)
}

fn get<'a>(object: &'a Value, key: &str) -> Option<&'a Value> {
    let mut pairs = object.as_object()?.iter();
    pairs.find(|(name, value)| name.eq_ignore_ascii_case(key) && !value.is_null()).map(|(_, value)| value)
}

fn text(object: &Value, key: &str) -> Option<String> {
    Some(flatten(get(object, key)?, ", ")).filter(|text| !text.is_empty())
}

/// The texts and numbers in a value, whatever its shape.
fn flatten(value: &Value, between: &str) -> String {
    let join = |parts: &mut dyn Iterator<Item = &Value>| {
        parts
            .map(|part| flatten(part, between))
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(between)
    };
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => join(&mut items.iter()),
        Value::Object(pairs) => join(&mut pairs.values()),
        _ => value.to_string(),
    }
}

fn items<'a>(object: &'a Value, key: &str) -> Result<&'a [Value], Error> {
    match get(object, key) {
        None => Ok(&[]),
        Some(Value::Array(items)) => Ok(items),
        Some(_) => Err(bad_import(format!("its {key} is not an array"))),
    }
}

fn lists(journal: &Value) -> Result<Vec<List>, Error> {
    let is_old =
        text(journal, "schemaVersion").and_then(|version| version.parse::<u64>().ok()).is_none_or(|v| v < 3);
    let slots = |owner: &Value, key: &str| -> Result<Vec<String>, Error> {
        let written = items(owner, key)?.iter().map(|slot| flatten(slot, ": "));
        Ok(written.map(|slot| if is_old && slot == "Choose" { String::new() } else { slot }).collect())
    };
    let notes = |owner: Option<&Value>, key: &str| {
        owner.and_then(|owner| get(owner, key)).map(|notes| flatten(notes, "\n")).unwrap_or_default()
    };
    let mut lists = Vec::new();
    for name in AdventureList::STANDARD {
        let notes = notes(get(journal, "listNotes"), name);
        lists.push(List { entries: slots(journal, name)?, notes, ..List::named(name) });
    }
    let mut taken: std::collections::BTreeSet<String> = lists.iter().map(List::key).collect();
    for (index, custom) in items(journal, "customLists")?.iter().enumerate() {
        let mut name =
            text(custom, "name").or_else(|| text(custom, "id")).unwrap_or_else(|| "List".to_owned());
        // The app tells its lists apart by id, and Sortes by name.
        while !taken.insert(name.to_lowercase()) {
            name = format!("{name} {}", index + 1);
        }
        lists.push(List {
            entries: slots(custom, "entries")?,
            notes: notes(Some(custom), "notes"),
            ..List::named(name)
        });
    }
    Ok(lists)
}

/// The app writes local times with no offset; they are taken as UTC, which keeps their order.
fn time(object: &Value, key: &str) -> Option<Timestamp> {
    let written = text(object, key)?;
    let as_utc = || jiff::tz::Offset::UTC.to_timestamp(written.parse().ok()?).ok();
    written.parse().ok().or_else(as_utc)
}

/// Each item with its time. One that has none takes that of the item before it.
fn timed<'a>(items: &'a [Value], key: &str) -> Vec<(Timestamp, &'a Value)> {
    let mut last = items.iter().find_map(|item| time(item, key)).unwrap_or_else(Timestamp::now);
    let with_time = |item| {
        last = time(item, key).unwrap_or(last);
        (last, item)
    };
    items.iter().map(with_time).collect()
}

/// The scenes in their order, with each roll in the last scene that had begun.
fn log(journal: &Value) -> Result<Vec<LogEntry>, Error> {
    let scenes = timed(items(journal, "scenes")?, "createdAt");
    let mut rolls = timed(items(journal, "logEntries")?, "timestamp");
    rolls.shared_sort_by_key(|&(time, _)| time);
    let mut rolls = rolls.into_iter().peekable();
    let mut log = Vec::new();
    let mut push = |time: Timestamp, kind, scene: usize, body| {
        let id = log.len() as u64 + 1;
        let scene = (scene > 0).then_some(scene as u64);
        log.push(LogEntry { id, time: format!("{time:.0}"), kind, scene, snapshot: None, body, kept: None });
    };
    // Number 0 is the stretch before the first scene.
    for number in 0..=scenes.len() {
        let scene = number.checked_sub(1).map(|index| scenes[index]);
        let mut latest = scene.map(|(time, _)| time).unwrap_or_default();
        if let Some((time, scene)) = scene {
            push(time, Kind::Scene, number, opening(scene));
            if let Some(notes) = text(scene, "sceneNotes") {
                push(time, Kind::Note, number, Body::note(notes));
            }
        }
        let next = scenes.get(number).map(|&(time, _)| time);
        while let Some((time, roll)) = rolls.next_if(|&(time, _)| next.is_none_or(|next| time < next)) {
            push(time, Kind::Imported, number, logged_roll(roll));
            latest = time;
        }
        if let Some(summary) = scene.and_then(|(_, scene)| text(scene, "sceneSummary")) {
            push(latest, Kind::EndScene, number, Body::end_of_scene(summary, None));
        }
    }
    Ok(log)
}

fn opening(scene: &Value) -> Body {
    let title = text(scene, "title");
    let chaos = text(scene, "sceneChaosFactor").and_then(|chaos| chaos.parse::<i64>().ok());
    let result = json!({"title": title, "chaos": chaos, "roll": null, "test": null, "mythic": scene});
    Body { name: Kind::Scene.name().to_owned(), title, results: vec![result.into()], ..Body::default() }
}

fn logged_roll(roll: &Value) -> Body {
    let details = [("rollResult", "rolled "), ("odds", ""), ("chaosFactor", "chaos factor ")];
    let details: Vec<String> =
        details.iter().filter_map(|(key, label)| Some(format!("{label}{}", text(roll, key)?))).collect();
    let details = (!details.is_empty()).then(|| format!("({})", details.join(", ")));
    let outcome = [text(roll, "outcome"), details].into_iter().flatten().collect::<Vec<_>>().join(" ");
    let lines = [Some(outcome), text(roll, "meaningDescriptions")];
    Body {
        name: text(roll, "rollType").unwrap_or_else(|| "Roll".to_owned()),
        question: text(roll, "question"),
        results: vec![roll.clone().into()],
        text: lines.into_iter().flatten().filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n"),
        ..Body::default()
    }
}
