//! Keeps links and templates on a table when its name or its title changes.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;
use std::path::Path;

use sortes::definition::{Binding, Body, Document, Link, Table, Text, Translation, name_from};
use sortes::{Error, Item, ItemKind};

use crate::answers::FileOrigin;
use crate::commit::Rewrite;
use crate::table_file::is_sortes;
use crate::{Editor, scope_of, written};

/// How a name is looked up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Lookup {
    Link,
    Pick,
    Generate,
}

/// What a text of a document is.
#[derive(Clone, Copy)]
enum Role {
    Name(Lookup),
    Template,
    Expression,
}

const FUNCTIONS: [(&str, Lookup); 3] =
    [("follow", Lookup::Link), ("pick", Lookup::Pick), ("generate", Lookup::Generate)];

struct Renaming<'a> {
    item: Item<'a>,
    new: &'a Table,
    full_name: String,
    /// Each full name, with whether it is a generator's.
    names: HashSet<(&'a str, bool)>,
}

#[derive(Default)]
pub(crate) struct Followed {
    /// The other files to change.
    pub rewrites: Vec<Rewrite>,
    /// The files that name the table and cannot be changed.
    pub not_updated: Vec<String>,
}

impl Editor<'_> {
    /// Follows a table to what it becomes, in `own`, the new text of its file, and in every other file.
    pub(crate) fn follow(&self, item: Item<'_>, new: &Table, own: &mut Rewrite) -> Result<Followed, Error> {
        let names =
            self.catalog().items().map(|item| (item.name(), item.kind() == ItemKind::Generator)).collect();
        let renaming = Renaming { item, new, full_name: format!("{}{}", scope_of(item), new.name), names };
        let (mut followed, mut seen) = (Followed::default(), HashSet::new());
        for home in self.catalog().items().filter(|home| seen.insert(home.file())) {
            if home.file() == item.file() {
                own.text = Some(renaming.rewritten(
                    home,
                    &own.file.saved_name(),
                    own.text.as_deref().unwrap_or_default(),
                )?);
            } else if renaming.apply(home, &mut home.document().clone()).is_some_and(|edits| edits.is_empty())
            {
                continue;
            } else {
                let is_writable =
                    self.files().metadata(Path::new(home.file())).is_ok_and(|file| !file.is_read_only);
                let file =
                    self.file_of(home).ok().filter(|file| file.origin == FileOrigin::Own && is_writable);
                match file
                    .and_then(|file| Some((renaming.rewritten(home, &file.name, &file.text).ok()?, file)))
                {
                    Some((text, file)) => followed.rewrites.push(Rewrite::new(file, text)),
                    None => followed.not_updated.push(home.file().to_owned()),
                }
            }
        }
        Ok(followed)
    }
}

impl Renaming<'_> {
    fn rewritten(&self, home: Item<'_>, file: &str, text: &str) -> Result<String, Error> {
        let mut intended = written::read(file, text)?;
        let edits = self.apply(home, &mut intended).unwrap_or_default();
        let (source, mut text, mut done) = (intended.source.text(), String::new(), 0);
        for (start, (end, name)) in edits {
            text.extend([source.get(done..start).unwrap_or_default(), &name]);
            done = end;
        }
        written::verified(text + &source[done..], &intended)
    }

    /// Changes a document's references, and gives the same changes to its source: by their start, their end and text.
    /// `None` if one of them cannot be found there.
    fn apply(&self, home: Item<'_>, document: &mut Document) -> Option<BTreeMap<usize, (usize, String)>> {
        let (source, mut edits, mut is_whole) = (document.source.clone(), BTreeMap::new(), true);
        for (text, role) in texts(document) {
            for (bytes, lookup) in references(text, role).into_iter().rev() {
                let Some(name) = self.new_reference(home, &text[bytes.clone()], lookup) else { continue };
                match locate(source.text(), text, bytes.clone()) {
                    Some(place) => drop(edits.insert(place.start, (place.end, name.clone()))),
                    None => is_whole = false,
                }
                text.value.replace_range(bytes, &name);
            }
        }
        is_whole.then_some(edits)
    }

    /// What to write in place of a reference, if it leads to the table and would no longer.
    fn new_reference(&self, home: Item<'_>, to: &str, lookup: Lookup) -> Option<String> {
        let scope = scope_of(home);
        let scopes = || scope.rmatch_indices('.').map(|(dot, _)| &scope[..=dot]).chain([""]);
        let is_new_name = |name: &str| {
            scopes().any(|scope| format!("{scope}{name}").to_lowercase() == self.full_name.to_lowercase())
        };
        let is_needed = if lookup == Lookup::Link {
            let target = home.link_target(&Link::new(to))?;
            let translated =
                self.new.translations.iter().filter_map(|translation| translation.text.as_deref());
            let mut titles = translated.chain(self.new.title.as_deref());
            // A name stays a name where it can be rewritten: any later table could take a link that leans on a title.
            let is_old_name = is_sortes(home.document())
                && scopes().any(|scope| format!("{scope}{to}") == self.item.name());
            target.target() == self.item.target()
                && self.new.id.as_deref() != Some(to)
                && (is_old_name
                    || !titles.any(|title| title.trim().to_lowercase() == to.trim().to_lowercase()))
                && !is_new_name(to.trim())
                && !is_new_name(&name_from(to))
        } else {
            let is_generator = |name: &str| lookup == Lookup::Generate && self.names.contains(&(name, true));
            let mut candidates = scopes().map(|scope| format!("{scope}{to}"));
            let found = candidates.find(|name| is_generator(name) || self.names.contains(&(name, false)))?;
            found == self.item.name() && !is_generator(&found) && found != self.full_name
        };
        is_needed.then(|| {
            scopes().find_map(|scope| self.full_name.strip_prefix(scope)).unwrap_or_default().to_owned()
        })
    }
}

/// Where a part of a text is in its file. Quotes and folding make the two differ, so it is found by counting.
fn locate(source: &str, text: &Text, part: Range<usize>) -> Option<Range<usize>> {
    let span = text.span?.range();
    let (written, wanted) = (source.get(span.clone())?, &text[part.clone()]);
    let nth = text[..part.start].matches(wanted).count();
    match written.match_indices(wanted).nth(nth) {
        Some((at, _)) => Some(span.start + at..span.start + at + wanted.len()),
        // A whole title that is written with escapes, between quotes.
        None => (wanted.len() == text.len() && written.starts_with(['"', '\'']))
            .then(|| span.start + 1..span.end - 1),
    }
}

/// The names that a text spells out, in order.
fn references(text: &str, role: Role) -> Vec<(Range<usize>, Lookup)> {
    let code = match role {
        Role::Name(lookup) => return vec![(0..text.len(), lookup)],
        Role::Expression => std::iter::once(0..text.len()).collect(),
        Role::Template => code_of(text),
    };
    let mut found = Vec::new();
    for (bytes, (function, lookup)) in
        code.iter().flat_map(|bytes| FUNCTIONS.map(|function| (bytes, function)))
    {
        let calls = text[bytes.clone()].match_indices(function).map(|(at, _)| bytes.start + at);
        let calls = calls.filter(|&at| !text[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_'));
        found.extend(calls.filter_map(|at| Some((first_argument(text, at + function.len())?, lookup))));
    }
    found.sort_by_key(|(bytes, _)| bytes.start);
    found
}

/// The parts of a template between `{{` and `}}`, or `{%` and `%}`.
fn code_of(template: &str) -> Vec<Range<usize>> {
    let opens = |&(at, _): &(usize, &str)| template[at + 1..].starts_with(['{', '%']);
    let starts: Vec<usize> = template.match_indices('{').filter(opens).map(|(at, _)| at).collect();
    let limits = starts.iter().skip(1).copied().chain([template.len()]);
    // A map inside the code may close with `}}` too, so the last before the next opening is taken.
    let code = |(&start, limit): (&usize, usize)| {
        let part = &template[start..limit];
        start..part.rfind("}}").max(part.rfind("%}")).map_or(limit, |end| start + end)
    };
    starts.iter().zip(limits).map(code).collect()
}

/// The inside of the quotes in `('name')` or `('name', …`.
fn first_argument(text: &str, from: usize) -> Option<Range<usize>> {
    let argument = text[from..].trim_start().strip_prefix('(')?.trim_start();
    let quote = argument.chars().next().filter(|quote| matches!(quote, '\'' | '"'))?;
    let (name, rest) = argument[1..].split_once(quote)?;
    let start = text.len() - argument.len() + 1;
    rest.trim_start().starts_with([',', ')']).then_some(start..start + name.len())
}

/// Every text of a document that can name a table.
fn texts(document: &mut Document) -> Vec<(&mut Text, Role)> {
    fn of_binding(binding: &mut Binding) -> Option<(&mut Text, Role)> {
        match binding {
            Binding::Template(text) => Some((text, Role::Template)),
            Binding::Value(text) => Some((text, Role::Expression)),
            Binding::Generate(name, _) => Some((name, Role::Name(Lookup::Generate))),
            _ => None,
        }
    }
    let (mut texts, mut templates, mut links) = (Vec::new(), Vec::new(), Vec::new());
    for table in &mut document.tables {
        links.extend(&mut table.links);
        for entry in &mut table.entries {
            links.extend(&mut entry.links);
            templates.push(&mut entry.text);
            templates.extend(
                entry
                    .translations
                    .iter_mut()
                    .filter_map(|translation: &mut Translation| translation.text.as_mut()),
            );
        }
    }
    for generator in &mut document.generators {
        templates.extend(
            generator.state.iter_mut().flat_map(|value| value.next.iter_mut().chain([&mut value.start])),
        );
        templates.extend(&mut generator.layout);
        texts.extend(generator.vars.iter_mut().filter_map(|(_, binding)| of_binding(binding)));
        match &mut generator.body {
            Body::Templates(choices) => {
                templates.extend(choices.iter_mut().map(|choice| &mut choice.template))
            }
            Body::Fields(fields) => {
                texts.extend(fields.iter_mut().filter_map(|(_, binding)| of_binding(binding)))
            }
            Body::Map(_, cell) => texts.extend(of_binding(cell)),
            _ => {}
        }
    }
    texts.extend(templates.into_iter().map(|text| (text, Role::Template)));
    texts.extend(links.into_iter().map(|link| (&mut link.to, Role::Name(Lookup::Link))));
    texts
}
