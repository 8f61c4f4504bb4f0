//! The steps from one version of the journal's format to the next. A released step never changes.

use std::collections::HashMap;

use rusqlite::params;

use super::action::Step;
use super::records::Record;
use super::store::{Count, parse};
use super::{Fallible, List, Store};

pub(super) type Migration = fn(Store<'_>) -> Fallible<()>;

/// Step `n` makes a journal of version `n + 1` from one of version `n`.
pub(super) const MIGRATIONS: &[Migration] = &[to_version_1, to_version_2];

fn to_version_1(store: Store<'_>) -> Fallible<()> {
    store.execute_all(include_str!("version-1.sql"))
}

/// Version 1 kept only what each action replaced. What it wrote is found by walking back from the present.
fn to_version_2(store: Store<'_>) -> Fallible<()> {
    store.execute_all(include_str!("version-2.sql"))?;
    for (key, mut list) in store.all::<List>()? {
        store.number_slots(&mut list)?;
        store.preset(&key, &list)?;
    }
    let mut values: HashMap<(String, String), Option<String>> = HashMap::new();
    let mut log_end = store.count(Count::LastEntry)?;
    for id in store.column::<u64>("SELECT id FROM actions ORDER BY id DESC", [])? {
        let sql = "SELECT change, log_end, replaced FROM actions WHERE id = ?";
        let Some((change, log_start, replaced)) = store.first::<(String, u64, String)>(sql, [id])? else {
            continue;
        };
        let mut steps = Vec::new();
        for (kind, key, before) in
            parse::<Vec<(String, String, Option<String>)>>(&replaced)?.into_iter().rev()
        {
            let place = (kind.clone(), key.clone());
            let after = match values.remove(&place) {
                Some(value) => value,
                None => store.value(&kind, &key)?,
            };
            let before = match before {
                Some(list) if kind == List::KIND => Some(with_ids(store, &list, after.as_deref())?),
                other => other,
            };
            values.insert(place, before.clone());
            steps.push(Step::Record { kind, key, before, after });
        }
        steps.reverse();
        let added = store.column("SELECT id FROM log WHERE id > ? AND id <= ?", [log_start, log_end])?;
        steps.extend(added.into_iter().map(|id| Step::Entry { id, before: None, after: Some(0) }));
        log_end = log_start;
        let steps = serde_json::to_string(&steps)?;
        store.execute("INSERT INTO history VALUES (?1, 0, ?1, ?2, ?3)", params![id, change, steps])?;
    }
    store.execute_all("DROP TABLE actions")
}

/// An earlier form of a list, whose entries have the ids that they have in its next form.
fn with_ids(store: Store<'_>, earlier: &str, next: Option<&str>) -> Fallible<String> {
    let mut earlier: List = parse(earlier)?;
    if let Some(next) = next {
        earlier.ids = parse::<List>(next)?.ids_for(&earlier.entries);
    }
    store.number_slots(&mut earlier)?;
    Ok(serde_json::to_string(&earlier)?)
}
