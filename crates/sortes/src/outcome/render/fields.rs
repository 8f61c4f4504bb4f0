//! A structured result that has no layout, as indented lines.

use serde_json::Value as Json;

use super::map::Map;
use super::map_text;
use crate::text::push_spaces;

pub(crate) fn text(result: &Json) -> String {
    let mut out = String::new();
    write(result, 0, &mut out);
    out.truncate(out.trim_end_matches('\n').len());
    out
}

/// Any value on one line, without its keys.
pub(crate) fn inline(value: &Json) -> String {
    let joined = |parts: &mut dyn Iterator<Item = &Json>| {
        parts.map(inline).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    };
    match value {
        Json::Null => String::new(),
        Json::String(text) => text.clone(),
        Json::Array(items) => joined(&mut items.iter()),
        Json::Object(pairs) => joined(&mut pairs.values()),
        other => other.to_string(),
    }
}

fn write(value: &Json, indent: usize, out: &mut String) {
    if let Some(map) = Map::read(value) {
        return map_text::text(&map).lines().for_each(|line| write_line(indent, line, "", out));
    }
    match value {
        Json::Object(pairs) => {
            pairs.iter().for_each(|(key, value)| write_part(&format!("{key}:"), value, indent, out))
        }
        Json::Array(items) => items.iter().for_each(|item| write_item(item, indent, out)),
        scalar => write_line(indent, &inline(scalar), "", out),
    }
}

fn write_part(label: &str, value: &Json, indent: usize, out: &mut String) {
    if value.is_object() || value.is_array() {
        write_line(indent, label, "", out);
        write(value, indent + 2, out);
    } else {
        write_line(indent, label, &inline(value), out);
    }
}

/// The dash of an item takes the place of its first line's indentation.
fn write_item(item: &Json, indent: usize, out: &mut String) {
    let start = out.len();
    write(item, indent + 2, out);
    if out.len() > start + indent + 2 {
        out.replace_range(start + indent..=start + indent, "-");
    }
}

fn write_line(indent: usize, label: &str, text: &str, out: &mut String) {
    push_spaces(out, indent);
    out.extend([label, if text.is_empty() { "" } else { " " }, text, "\n"]);
}
