//! Links that name a file: `Finds#Gems`, `#Gems`, and with folders `Town/Finds`, `Town/Finds^gems`.

use std::path::{Component, Path, PathBuf};

use super::index::{Query, Way, folder_of, loose};
use super::outline::joined;
use super::{Candidates, Names, Origin};
use crate::definition::name_from;

impl Names {
    pub(super) fn in_named_file(&self, text: &str, from: &Origin) -> Option<Candidates> {
        let (path, name) = match text.split_once('#') {
            Some((path, name)) => (path.trim(), name),
            // A note's name is the id of its only table, and `Finds^gems` that of a block.
            None => (text.split('^').next()?, text.rsplit_once('/')?.1),
        };
        if path.is_empty() {
            let own = self.known[from.rings.file.places.clone()].first()?;
            return self.in_document(own.file, name);
        }
        let (folders, file) = path.rsplit_once('/').unwrap_or(("", path));
        let file = Query::new(file);
        let in_files = |ring, is_meant: &dyn Fn(usize) -> bool| {
            let documents = self.fits(Way::File, &file, ring).map(|at| self.known[at].file);
            let meant = documents.filter(|&document| is_meant(document));
            let found: Candidates =
                meant.filter_map(|document| self.in_document(document, name)).flatten().collect();
            (!found.is_empty()).then_some(found)
        };
        let home = |document: usize| &self.outlines[document].home;
        let folders_of = |document| parts(folder_of(&home(document).location));
        let written = parts(Path::new(folders));
        let ends_so = |document| folders_of(document).ends_with(&written);
        let is_whole =
            |document| !written.is_empty() && written.len() == home(document).depth && ends_so(document);
        let relative = parts(&followed(folder_of(&from.outline.home.location), folders));
        let has_file = from.outline.home.location.file_name().is_some();
        let is_relative = |document| has_file && folders_of(document) == relative;
        let library = &from.rings.library;
        if folders.starts_with('.') {
            return in_files(library, &is_relative);
        }
        in_files(library, &is_whole)
            .or_else(|| (!written.is_empty()).then(|| in_files(library, &is_relative))?)
            .or_else(|| from.rings.of_user().into_iter().find_map(|ring| in_files(ring, &ends_so)))
    }

    /// What a name, a heading or an id means within one document.
    fn in_document(&self, document: usize, text: &str) -> Option<Candidates> {
        let file = &self.places[document].clone().into();
        let outline = &self.outlines[document];
        let named = |name: &str| {
            let query = Query::new(&joined(&outline.prefix(), name));
            self.best(&[&[Way::ListName], &[Way::GeneratorName], &[Way::ShortName]], &query, file)
        };
        let is_spelt_out = |found: &Candidates| !self.declared(&self.known[found[0]]).is_derived;
        let query = Query::new(text);
        named(text)
            .filter(is_spelt_out)
            .or_else(|| self.fitting(&[Way::Title], &query, file))
            .or_else(|| named(text))
            .or_else(|| self.fitting(&[Way::LooseId], &query, file))
            .or_else(|| text.contains(char::is_alphanumeric).then(|| named(&name_from(text)))?)
    }
}

/// The names of the folders in a path, as they are compared.
fn parts(path: &Path) -> Vec<String> {
    let name = |part: Component<'_>| match part {
        Component::Normal(name) => Some(loose(&name.to_string_lossy())),
        _ => None,
    };
    path.components().filter_map(name).collect()
}

/// The folder that a relative path leads to.
fn followed(start: &Path, relative: &str) -> PathBuf {
    let mut folder = start.to_owned();
    for part in relative.split('/') {
        match part {
            "" | "." => {}
            ".." => _ = folder.pop(),
            name => folder.push(name),
        }
    }
    folder
}
