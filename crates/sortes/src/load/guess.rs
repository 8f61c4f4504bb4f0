//! Guesses what a file that cannot be read was meant to define, so that nothing else is rolled in its place.

use crate::definition::{is_name, name_from};
use crate::program::names::outline::{Declared, Namespace};
use crate::syntax::input::Input;

/// The names that the lines of a Sortes document seem to declare. For any other file, its headings and its own name.
pub(super) fn guess_definitions(input: &Input<'_>) -> Vec<Declared> {
    let source = input.source().unwrap_or_default();
    let declared = declared_in(source.text());
    if !declared.is_empty() {
        return declared;
    }
    let own = Declared { id: Some(input.stem().to_owned()), ..imported(input.stem()) };
    let headings =
        source.text().lines().filter(|line| line.starts_with('#')).map(|line| line.trim_matches(['#', ' ']));
    let titles = source.text().lines().filter_map(|line| {
        let (key, value) = key_and_value(line)?;
        matches!(key, "name" | "displayName").then_some(value)
    });
    std::iter::once(own).chain(headings.chain(titles.take(1)).map(imported)).collect()
}

/// A table as a reader would have named it.
pub(super) fn imported(title: &str) -> Declared {
    Declared {
        is_derived: true,
        titles: vec![title.to_owned()],
        ..Declared::new(Namespace::Lists, name_from(title))
    }
}

/// Reads YAML and JSON by their indentation alone, which a missing quote or bracket does not upset.
fn declared_in(text: &str) -> Vec<Declared> {
    let mut found: Vec<Declared> = Vec::new();
    let mut scope = "";
    // The section that is open, with its own indentation and that of its names.
    let mut section: Option<(Namespace, usize, Option<usize>)> = None;
    for line in text.lines() {
        let Some((key, value)) = key_and_value(line) else { continue };
        let indent = line.len() - line.trim_start().len();
        section = section.filter(|&(_, opened_at, _)| indent > opened_at);
        if let Some((namespace, _, names_at)) = &mut section
            && *names_at.get_or_insert(indent) >= indent
        {
            found.push(Declared::new(*namespace, key));
            continue;
        }
        let namespace = if key.starts_with("generator") { Namespace::Generators } else { Namespace::Lists };
        match (key, found.last_mut()) {
            ("title", Some(last)) => last.titles.push(value.to_owned()),
            ("id", Some(last)) => last.id = Some(value.to_owned()),
            _ if section.is_some() => {}
            ("scope", _) => scope = value,
            ("list" | "table" | "generator", _) => found.push(Declared::new(namespace, value)),
            ("lists" | "tables" | "generators", _) if !value.starts_with('[') => {
                found.extend(keys_of_flow_map(value).map(|name| Declared::new(namespace, name)));
                section = Some((namespace, indent, None));
            }
            _ => {}
        }
    }
    found.retain(|declared| is_name(&declared.name));
    if is_name(scope) {
        found.iter_mut().for_each(|declared| declared.name.insert_str(0, &format!("{scope}.")));
    }
    found
}

fn key_and_value(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let key = key.trim_matches([' ', '\t', '{', '"', '\'']);
    is_name(key).then(|| (key, value.trim_matches([' ', '\t', ',', '"', '\''])))
}

/// `a` and `c`, from `{ a: [{ b: 1 }], c: 2 }`.
fn keys_of_flow_map(value: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0_isize;
    value.split_inclusive(['{', '}', '[', ']', ',']).filter_map(move |piece| {
        let key = key_and_value(piece).filter(|_| depth == 1);
        depth += isize::from(piece.ends_with(['{', '['])) - isize::from(piece.ends_with(['}', ']']));
        key.map(|(key, _)| key)
    })
}
