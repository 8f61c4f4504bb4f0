//! For each built-in file, writes `NAME.outline` (its names and titles) and `NAME.events` (its YAML, parsed).

use std::path::PathBuf;
use std::{env, fs, io};

use granit_parser::{Event, Parser, ScalarStyle};

#[path = "../src/syntax/data/recorded_kinds.rs"]
mod kind;

pub fn prepare() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    // A web page reads the tables once, and the size of its download counts for more.
    let is_for_web = cfg!(feature = "small-download");
    for language in fs::read_dir("tables")? {
        let language = language?;
        if !language.file_type()?.is_dir() {
            continue;
        }
        let folder = out.join(language.file_name());
        fs::create_dir_all(&folder)?;
        for file in fs::read_dir(language.path())? {
            let file = file?;
            let text = String::from_utf8_lossy(&fs::read(file.path())?).into_owned();
            let path = folder.join(file.file_name());
            fs::write(path.with_extension("outline"), outline(&text))?;
            let events = if is_for_web { None } else { record(&text) };
            fs::write(path.with_extension("events"), events.unwrap_or_default())?;
        }
    }
    Ok(())
}

/// A line for each definition: `l`, or `g` for a generator, its name, and its title if it has one, parted by tabs.
/// Lists come first, then tables, then generators.
fn outline(text: &str) -> String {
    let mut sections =
        [("lists", 'l'), ("tables", 'l'), ("generators", 'g')].map(|(key, kind)| (key, kind, String::new()));
    // For each collection that is open, the key whose value is being read.
    let mut keys: Vec<Option<String>> = Vec::new();
    for (event, _) in Parser::new_from_str(text).map_while(Result::ok) {
        match event {
            Event::Scalar { value, .. } => {
                let path: Vec<Option<&str>> = keys.iter().map(Option::as_deref).collect();
                let section = sections.iter_mut().find(|(key, ..)| path.first() == Some(&Some(*key)));
                match (section, &path[..]) {
                    (Some((_, kind, lines)), [_, None]) => *lines += &format!("\n{kind}\t{value}"),
                    (Some((_, _, lines)), [_, _, Some("title")]) => *lines += &format!("\t{value}"),
                    _ => {}
                }
                if let Some(key) = keys.last_mut() {
                    *key = key.is_none().then(|| value.into_owned());
                }
            }
            Event::MappingStart { .. } => keys.push(None),
            // In a sequence, the keys that follow are not those of the definition.
            Event::SequenceStart { .. } => keys.extend([Some(String::new()), None]),
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } | Event::Alias { .. } => {
                let closed = match event {
                    Event::MappingEnd { .. } => 1,
                    Event::SequenceEnd { .. } => 2,
                    _ => 0,
                };
                keys.truncate(keys.len() - closed);
                keys.last_mut().map(Option::take);
            }
            _ => {}
        }
    }
    sections.map(|(_, _, lines)| lines).concat()
}

/// The events that `syntax/data/recorded.rs` replays. `None` for what it cannot, such as a fault, a tag or a value that
/// is left out: that file is then parsed when it is used, as any other is.
fn record(text: &str) -> Option<Vec<u8>> {
    if text.contains('\r') {
        return None;
    }
    let mut recorded = Vec::new();
    let mut last_start = 0;
    for event in Parser::new_from_str(text) {
        let (event, span) = event.ok()?;
        let bytes = span.byte_range().unwrap_or_default();
        let written = text.get(bytes.clone())?;
        let (kind, anchor) = match &event {
            Event::Scalar { style: ScalarStyle::Plain { implicit: true, .. }, .. } => return None,
            _ if event.tag().is_some() => return None,
            Event::Scalar { value, style: ScalarStyle::Plain { .. }, anchor_id, .. } if value == written => {
                (kind::PLAIN, *anchor_id)
            }
            Event::Scalar { style: ScalarStyle::Plain { .. }, anchor_id, .. } => {
                (kind::PLAIN_WITH_TEXT, *anchor_id)
            }
            Event::Scalar { value, anchor_id, .. }
                if written.get(1..written.len().saturating_sub(1)) == Some(value) =>
            {
                (kind::QUOTED, *anchor_id)
            }
            Event::Scalar { anchor_id, .. } => (kind::QUOTED_WITH_TEXT, *anchor_id),
            Event::SequenceStart { anchor_id, .. } => (kind::SEQUENCE, *anchor_id),
            Event::MappingStart { anchor_id, .. } => (kind::MAP, *anchor_id),
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } if written.starts_with([']', '}']) => {
                (kind::BRACKET, 0)
            }
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                recorded.push(kind::END);
                continue;
            }
            Event::Alias { anchor_id, .. } => (kind::ALIAS, *anchor_id),
            _ => continue,
        };
        recorded.push(kind);
        for number in [bytes.start.checked_sub(last_start)?, bytes.len(), anchor] {
            push_number(&mut recorded, number);
        }
        last_start = bytes.start;
        if let (Event::Scalar { value, .. }, kind::PLAIN_WITH_TEXT | kind::QUOTED_WITH_TEXT) = (&event, kind)
        {
            push_number(&mut recorded, value.len());
            recorded.extend(value.bytes());
        }
    }
    Some(recorded)
}

/// Seven bits a byte, lowest first. The high bit says that more follow.
fn push_number(recorded: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        recorded.push(number as u8 | 0x80);
        number >>= 7;
    }
    recorded.push(number as u8);
}
