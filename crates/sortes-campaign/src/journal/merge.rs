//! Makes a change again on a record that others may have changed since.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::records::Record;
use super::store::parse;
use super::{Fallible, List, Settings, State};

/// What a record that is `now` becomes when it is changed as `from` was changed into `to`. Each is its JSON, or `None`
/// for no record. The outer `None` means that both changes touch the same part.
pub(super) fn merge(
    kind: &str,
    from: Option<&str>,
    to: Option<&str>,
    now: Option<&str>,
) -> Fallible<Option<Option<String>>> {
    if now == from {
        return Ok(Some(to.map(str::to_owned)));
    }
    let merged = match kind {
        List::KIND => {
            let [from, to, now] = [from, to, now].map(|list| list.map(parse::<List>).transpose());
            merge_list(from?, to?, now?).map(|list| list.map(|list| serde_json::to_string(&list)))
        }
        State::KIND | Settings::KIND => {
            let empty = if kind == State::KIND {
                "{}".to_owned()
            } else {
                serde_json::to_string(&Settings::default())?
            };
            let [from, to, now] = [from, to, now].map(|object| parse(object.unwrap_or(&empty)));
            merge_keys(&from?, &to?, now?)
                .map(|object| (!object.is_empty()).then(|| serde_json::to_string(&object)))
        }
        _ => return Ok((now == to).then(|| to.map(str::to_owned))),
    };
    Ok(merged.map(Option::transpose).transpose()?)
}

type Object = Map<String, Value>;

fn merge_keys(from: &Object, to: &Object, mut now: Object) -> Option<Object> {
    let keys: BTreeSet<&String> = from.keys().chain(to.keys()).collect();
    for key in keys.into_iter().filter(|&key| from.get(key) != to.get(key)) {
        if now.get(key) != from.get(key) && now.get(key) != to.get(key) {
            return None;
        }
        match to.get(key) {
            Some(value) => now.insert(key.clone(), value.clone()),
            None => now.remove(key),
        };
    }
    Some(now)
}

/// Merges entry by entry, by their ids.
fn merge_list(from: Option<List>, to: Option<List>, now: Option<List>) -> Option<Option<List>> {
    let is_deleted = to.is_none();
    let from = from.unwrap_or_default();
    let to = to.unwrap_or_else(|| List::named(&from.name));
    let mut now = now.unwrap_or_else(|| List::named(&to.name));
    for (id, text) in from.slots().filter(|&(id, _)| to.place_of(id).is_none()) {
        if let Some(place) = now.place_of(id) {
            (now.take(place) == text).then_some(())?;
        }
    }
    // An entry that comes back goes after the one that it followed.
    let mut next_place = 0;
    for (id, text) in to.slots() {
        let old = from.place_of(id).map(|place| from.entries[place].as_str());
        let is_changed = old != Some(text);
        match now.place_of(id) {
            Some(place) => {
                if is_changed {
                    [old, Some(text)].contains(&Some(&now.entries[place])).then_some(())?;
                    text.clone_into(&mut now.entries[place]);
                }
                next_place = place + 1;
            }
            None if is_changed && !text.is_empty() => {
                now.entries.insert(next_place, text.to_owned());
                now.ids.insert(next_place, id);
                next_place += 1;
            }
            None => {}
        }
    }
    if now.notes == from.notes {
        now.notes = to.notes;
    }
    now.trim();
    if is_deleted && now.is_custom() {
        return now.entries.is_empty().then_some(None);
    }
    now.is_within_limit().then_some(Some(now))
}
