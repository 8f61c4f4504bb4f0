//! Writes chunks in order, with what comes before, between and after them.

use serde_json::{Map, Value};

use super::Sink;
use super::encoder::{Chunk, Encoder, Encoding, Height};
use crate::failure::Fallible;
use crate::output::printable_json;

/// JSON results wait up to this size, so that `short` can come before them. Past it they stream, and `short` follows.
const MOST_HELD_BYTES: usize = 1 << 20;
const KEYS_KNOWN_AT_START: [&str; 3] = ["name", "seed", "requested"];

pub struct Report<'a> {
    encoder: &'a Encoder,
    sink: &'a mut Sink,
    /// The envelope as it was before the first result.
    opening: Value,
    held: Option<String>,
    pub produced: u64,
    last_height: Height,
}

impl<'a> Report<'a> {
    pub fn new(encoder: &'a Encoder, sink: &'a mut Sink, opening: Value) -> Self {
        let held = matches!(encoder.encoding, Encoding::Json).then(String::new);
        Self { encoder, sink, opening, held, produced: 0, last_height: Height::Line }
    }

    pub fn push(&mut self, chunk: &Chunk) -> Fallible {
        if chunk.count == 0 {
            return Ok(());
        }
        if self.produced == 0 {
            self.start(chunk.first_height)?;
        } else {
            self.write(self.encoder.gap(self.last_height, chunk.first_height))?;
        }
        self.produced += chunk.count;
        self.last_height = chunk.last_height;
        self.write(&chunk.text)
    }

    fn start(&mut self, first_height: Height) -> Fallible {
        match &self.encoder.encoding {
            Encoding::Csv(columns) => self.sink.write_header(&columns.header()),
            Encoding::Text { .. } if first_height == Height::Block => self.sink.start_paragraph(),
            Encoding::Markdown { .. } => self.sink.start_paragraph(),
            _ => Ok(()),
        }
    }

    fn write(&mut self, text: &str) -> Fallible {
        let Some(held) = &mut self.held else {
            return if text.is_empty() { Ok(()) } else { self.sink.write(text) };
        };
        held.push_str(text);
        if held.len() > MOST_HELD_BYTES {
            let head = members(&self.opening, |key| KEYS_KNOWN_AT_START.contains(&key));
            self.sink.write(&format!("{{{head},\"results\":[{held}"))?;
            self.held = None;
        }
        Ok(())
    }

    /// Writes what follows the results. In JSON, `explain` writes the items of the member of that name.
    pub fn finish(mut self, envelope: &Value, explain: impl FnOnce(&mut Sink) -> Fallible) -> Fallible {
        match self.encoder.encoding {
            Encoding::Json => {}
            Encoding::Csv(_) if self.produced == 0 => return self.start(Height::Line),
            _ => return Ok(()),
        }
        let is_in_head =
            |key: &str| KEYS_KNOWN_AT_START.contains(&key) || (key == "short" && self.held.is_some());
        let head =
            self.held.as_ref().map(|held| format!("{{{},\"results\":[{held}", members(envelope, is_in_head)));
        let tail = members(envelope, |key| !is_in_head(key) && key != "results");
        let text = format!("{}],{tail}", head.unwrap_or_default());
        if !self.encoder.explains {
            return self.sink.write(&(text + "}\n"));
        }
        self.sink.write(&(text + ",\"explain\":["))?;
        explain(self.sink)?;
        self.sink.write("]}\n")
    }
}

/// Some members of an object, as JSON without the braces.
fn members(object: &Value, is_wanted: impl Fn(&str) -> bool) -> String {
    let wanted = object.as_object().into_iter().flatten().filter(|(key, _)| is_wanted(key));
    let text = Value::Object(wanted.map(|(key, value)| (key.clone(), value.clone())).collect::<Map<_, _>>())
        .to_string();
    printable_json(&text[1..text.len() - 1]).into_owned()
}
