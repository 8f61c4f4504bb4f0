//! The names that a document spells out, and how to change them in its text.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;
use sortes::definition::{Document, Reference};
use sortes::{Error, Lookup};
use sortes_formats::scalar_yaml;

use crate::written;

/// Each name with how it is looked up, in an order that a change of names keeps.
pub(crate) fn references(document: &Document) -> Vec<(String, Lookup)> {
    let mut found = Vec::new();
    document.clone().rewrite_references(|reference| {
        found.push((reference.name.to_owned(), reference.lookup));
        None
    });
    found
}

/// The text of a Sortes document with new names for some of its [`references`], and all else as it is written.
pub(crate) fn respelled(file: &str, text: &str, names: &[Option<String>]) -> Result<String, Error> {
    if names.iter().all(Option::is_none) {
        return Ok(text.to_owned());
    }
    let mut intended = written::read(file, text)?;
    let source = intended.source.clone();
    let source = source.text();
    let mut names = names.iter();
    let mut edits = BTreeMap::new();
    intended.rewrite_references(|reference| {
        let name = names.next()?.as_ref()?;
        // One that cannot be found is left out here, and so fails the comparison below.
        if let Some((place, spelling)) = edit_of(source, reference, name) {
            edits.insert(place.start, (place.end, spelling));
        }
        Some(name.clone())
    });
    let mut text = String::new();
    let mut done = 0;
    for (start, (end, spelling)) in edits {
        text.extend([source.get(done..start).unwrap_or_default(), &spelling]);
        done = end;
    }
    text += &source[done..];

    let mut found = written::read(file, &text).map_err(|_| written::cannot_rewrite(file))?;
    // The text keeps its own kind of quotes around a name, so both get the same kind before they are compared.
    for document in [&mut found, &mut intended] {
        document.rewrite_references(|reference| Some(reference.name.to_owned()));
    }
    if written::say_the_same(&found, &intended) {
        Ok(text)
    } else {
        Err(written::cannot_rewrite(file).into())
    }
}

/// The bytes of the file to replace, and their new text.
fn edit_of(source: &str, reference: &Reference<'_>, name: &str) -> Option<(Range<usize>, String)> {
    let span = reference.text.span?.range();
    let written = source.get(span.clone())?;
    if !reference.is_quoted {
        let is_json_string = written.starts_with('"');
        return Some((span, if is_json_string { Value::from(name).to_string() } else { scalar_yaml(name) }));
    }
    // Quotes and folding make a template differ from its source, so the name is found by counting its like.
    let nth = reference.text[..=reference.bytes.start].matches(reference.name).count();
    let (at, old) = written.match_indices(reference.name).nth(nth)?;
    Some((span.start + at..span.start + at + old.len(), name.to_owned()))
}
