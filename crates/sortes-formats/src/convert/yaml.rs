//! Prints a tree as YAML, with no more quotes and lines than it needs.

use serde_json::Value;

/// The widest line that a sequence or map is folded onto.
const WIDTH: usize = 110;
/// YAML looks only 1,024 characters ahead for a key's colon, so a longer key is marked with `?`.
const LONGEST_BARE_KEY: usize = 1_000;

/// The keys whose items get a line each, however short they are.
const LISTED: [&str; 6] = ["entries", "templates", "fields", "vars", "state", "map"];

/// A text as a YAML scalar on one line, quoted only if it must be, and safe as a key or inside brackets.
///
/// ```
/// use sortes_formats::scalar_yaml;
///
/// assert_eq!(scalar_yaml("Quiet miles"), "Quiet miles");
/// assert_eq!(scalar_yaml("Room #3"), "\"Room #3\"");
/// ```
pub fn scalar_yaml(text: &str) -> String {
    if text.contains([',', '[', ']', '{', '}', '?']) { quoted(text) } else { scalar(text) }
}

/// A scalar outside brackets.
fn scalar(text: &str) -> String {
    let needs_quotes = text.is_empty()
        || text.starts_with(|c: char| c.is_whitespace() || "-?:,[]{}#&*!|>'\"%@`<=~".contains(c))
        || text.starts_with("...")
        || text.ends_with(|c: char| c.is_whitespace() || c == ':')
        || text.contains(": ")
        || text.contains(" #")
        || text.contains(needs_escape)
        || has_other_type(text);
    if needs_quotes { quoted(text) } else { text.to_owned() }
}

fn quoted(text: &str) -> String {
    if text.contains(['"', '\\']) && !text.contains('\'') && !text.contains(needs_escape) {
        return format!("'{text}'");
    }
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted += "\\n",
            '\t' => quoted += "\\t",
            _ if needs_escape(character) => quoted += &format!("\\u{:04X}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}

fn needs_escape(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{2028}' | '\u{2029}' | '\u{FEFF}' | '\u{FFFE}' | '\u{FFFF}')
}

/// Whether other programs would read it as a boolean, as null, or as a number that they write another way.
fn has_other_type(text: &str) -> bool {
    let words = ["true", "false", "yes", "no", "on", "off", "null", ".inf", ".nan"];
    let is_plain_number = text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    words.iter().any(|word| word.eq_ignore_ascii_case(text))
        || (!is_plain_number && text.parse::<f64>().is_ok_and(f64::is_finite))
}

/// A value on one line.
pub(crate) fn inline(value: &Value) -> String {
    match value {
        Value::String(text) => scalar_yaml(text),
        Value::Array(items) => format!("[{}]", items.iter().map(inline).collect::<Vec<_>>().join(", ")),
        Value::Object(map) => {
            let pairs = map.iter().map(|(key, value)| format!("{}: {}", scalar_yaml(key), inline(value)));
            format!("{{ {} }}", pairs.collect::<Vec<_>>().join(", "))
        }
        other => other.to_string(),
    }
}

/// A whole file. The maps of its first `levels` levels are never folded, and those of the second stand apart.
pub(crate) fn document(root: &Value, levels: usize) -> String {
    let mut text = String::new();
    block(&mut text, root, 0, levels);
    text
}

/// Writes the items of a sequence or map, one a line. The first continues the line if one has been started.
fn block(text: &mut String, value: &Value, indent: usize, levels: usize) {
    let items: Vec<(Option<&String>, &Value)> = match value {
        Value::Object(map) => map.iter().map(|(key, value)| (Some(key), value)).collect(),
        _ => value.as_array().into_iter().flatten().map(|value| (None, value)).collect(),
    };
    for (index, (key, value)) in items.into_iter().enumerate() {
        if levels > 1 && index > 0 && (value.is_object() || value.is_array()) {
            text.push('\n');
        }
        if text.is_empty() || text.ends_with('\n') {
            *text += &" ".repeat(indent);
        }
        let lead = match key.map(|key| scalar(key)) {
            Some(key) if key.len() > LONGEST_BARE_KEY => format!("? {key}\n{}:", " ".repeat(indent)),
            Some(key) => format!("{key}:"),
            None => "-".to_owned(),
        };
        *text += &lead;
        let is_listed = levels > 1 || (levels == 1 && key.is_some_and(|key| LISTED.contains(&key.as_str())));
        let is_empty = value.as_array().is_some_and(Vec::is_empty) || *value == serde_json::json!({});
        match value {
            Value::String(string) => *text += &format!(" {}\n", literal(string, indent + 2)),
            _ if !value.is_object() && !value.is_array() || is_empty => {
                *text += &format!(" {}\n", inline(value))
            }
            _ => match (!is_listed).then(|| inline(value)).filter(|line| fits(line, indent + lead.len())) {
                Some(line) => *text += &format!(" {line}\n"),
                None => {
                    text.push(if key.is_some() { '\n' } else { ' ' });
                    let inner = if key.is_some() && value.is_object() { levels.saturating_sub(1) } else { 0 };
                    block(text, value, indent + 2, inner);
                }
            },
        }
    }
}

fn fits(line: &str, column: usize) -> bool {
    column + line.chars().count() < WIDTH && !line.contains("\\n")
}

/// A text of several lines as a literal block, where that keeps it exactly.
fn literal(text: &str, indent: usize) -> String {
    let lines = text.strip_suffix('\n').unwrap_or(text);
    let is_safe = lines.contains('\n')
        && !lines.starts_with(char::is_whitespace)
        && !lines.ends_with(char::is_whitespace)
        && lines.split('\n').all(|line| !line.contains(needs_escape) && !line.ends_with(' '));
    if !is_safe {
        return scalar(text);
    }
    let indented =
        lines.split('\n').map(|line| format!("\n{:1$}{line}", "", if line.is_empty() { 0 } else { indent }));
    format!("|{}{}", if lines == text { "-" } else { "" }, indented.collect::<String>())
}
