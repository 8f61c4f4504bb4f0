//! Loads only what some targets need.

use std::collections::HashSet;
use std::sync::atomic::Ordering;

use super::loaded::Loaded;
use super::name_index::{IndexStore, Indexed, NameIndex, Stamp};
use super::placed::{Placed, Reading};
use super::read_file::Gathered;
use super::selection::{NeedsEverything, Selection};
use super::{CatalogBuilder, Content, File};
use crate::compile::{Compiled, OnFault};
use crate::definition::Document;
use crate::diagnostic::Error;
use crate::program::dice::parse_dice;
use crate::program::names::Resolved;

/// Up to this many files and bytes in folders, all are compiled: that is quick, and tells of a fault in any of them.
const FEW_FILES: usize = 32;
const FEW_BYTES: u64 = 256 * 1024;

fn are_few(files: &[File]) -> bool {
    let sizes = || files.iter().filter_map(|file| Some(file.stamp?.size));
    sizes().count() <= FEW_FILES && sizes().sum::<u64>() <= FEW_BYTES
}

impl CatalogBuilder {
    /// Compiles what these targets can use. In any doubt it compiles everything, so no result or error depends on it.
    pub(crate) fn compile_for(mut self, targets: &[&str]) -> Result<Compiled, Error> {
        let now = self.index_store.as_ref().map_or(0, |store| store.now());
        let mut files = self.find_files();
        self.read_pipes(&mut files);
        let store = self.index_store.clone().filter(|_| !are_few(&files));
        let mut index = store.as_deref().map(|store| NameIndex::read(store, now)).unwrap_or_default();
        for file in files.iter_mut().filter(|file| file.in_folder) {
            file.is_indexed = file.stamp.is_some_and(|stamp| index.get(stamp).is_some());
        }
        let files = self.prepare(files);
        let gathered = self.gather_outlines(&files, &mut index, store.as_deref());
        let compiled = self.select(gathered, &files, targets).map(Loaded::compile);
        match compiled {
            // Whether a generator is at fault can depend on its callers, and some of those may not be here.
            Ok(compiled) if compiled.errors.is_empty() && !compiled.has_left_some_out => Ok(compiled),
            _ => self.load_files(&files).compile_or_fail(),
        }
    }

    /// The outline of every file, from the index where it has one.
    fn gather_outlines(
        &self,
        files: &[File],
        index: &mut NameIndex,
        store: Option<&dyn IndexStore>,
    ) -> Gathered {
        let mut gathered = Gathered::default();
        gathered.placed = self.outline_builtins(&mut gathered.faults.errors);
        let copied = self.originals_of_copies(files);
        for (at, file) in files.iter().enumerate() {
            let stamp = self.stamp_to_index(file, &copied).filter(|_| store.is_some());
            if let Some(indexed) = stamp.and_then(|stamp| index.get(stamp)) {
                if !indexed.is_empty() {
                    let outline = indexed.to_outline(file.name.clone(), self.home_of(file));
                    gathered.placed.push(Placed {
                        outline,
                        content: Reading::UnreadFile(at),
                        on_fault: OnFault::LeaveOut,
                    });
                }
                continue;
            }
            let placed = gathered.placed.len();
            let faults = gathered.faults.count();
            gathered.has_used_neighbours = false;
            self.read_file(file, files, &mut gathered);
            let read = &gathered.placed[placed..];
            // A file with a fault is read each time, to tell it.
            let is_sound =
                gathered.faults.count() == faults && read.iter().all(|one| one.outline.fault.is_none());
            if let Some(stamp) = stamp.filter(|_| is_sound && !gathered.has_used_neighbours) {
                let read = read.first();
                index.add(stamp, read.map(|placed| Indexed::of(&placed.outline)).unwrap_or_default());
            }
        }
        if let Some(store) = store {
            index.write(store, files.iter().filter_map(|file| file.stamp));
        }
        gathered
    }

    /// The stamp of a file whose outline follows from its own bytes alone.
    fn stamp_to_index(&self, file: &File, copied: &HashSet<&str>) -> Option<Stamp> {
        let is_plain = file.in_folder
            && self.skip_faulty
            && file.context.is_none()
            && !file.is_of_interest.load(Ordering::Relaxed)
            && !matches!(file.content, Content::Bytes(_) | Content::Document(_))
            && !super::packs::is_manifest(&file.location)
            && self.original_of(&file.name).is_none()
            && !copied.contains(file.name.as_str());
        file.stamp.filter(|_| is_plain)
    }

    fn originals_of_copies<'f>(&self, files: &'f [File]) -> HashSet<&'f str> {
        files.iter().filter_map(|file| self.original_of(&file.name)).collect()
    }

    fn select(
        &self,
        gathered: Gathered,
        files: &[File],
        targets: &[&str],
    ) -> Result<Loaded, NeedsEverything> {
        let is_the_users = |placed: &Placed| !placed.outline.is_builtin();
        let users = || gathered.placed.iter().enumerate().filter(|(_, placed)| is_the_users(placed));
        // A file that was named may be the target itself, and its faults are errors.
        let named_files = users().filter(|(_, placed)| {
            #[cfg(feature = "files")]
            if self.is_in_named_archive(&placed.outline.file) {
                return true;
            }
            placed.on_fault == OnFault::Fail
        });
        let definitions = |(document, placed): (usize, &Placed)| {
            (0..placed.outline.definitions.len()).map(move |position| Resolved { document, position })
        };
        let mut starts: Vec<Resolved> = named_files.flat_map(definitions).collect();
        let compiled_anyway: Vec<usize> =
            if are_few(files) { users().map(|(at, _)| at).collect() } else { Vec::new() };

        let (mut named, diagnostics, faults) = self.name_all(gathered);
        for target in targets {
            starts.extend(named.names.fits_of_target(target, || parse_dice(target, &self.limits).is_ok()));
        }
        let is_only_dice = starts.is_empty();
        let read = |content: &Reading| self.read_late(content, files);
        let mut selection = Selection::new(&mut named, &read);
        selection.roll(starts)?;
        if !is_only_dice {
            compiled_anyway.into_iter().try_for_each(|file| selection.compile(file))?;
        }
        let selected = selection.into_files();
        let (documents, names) = named.into_loaded(|file| selected.contains(&file));
        Ok(Loaded { documents, names, settings: self.settings(), diagnostics, faults })
    }

    /// The document of a file whose outline was known without reading it.
    fn read_late(&self, content: &Reading, files: &[File]) -> Option<Document> {
        match content {
            Reading::UnreadBuiltin(file) => file.document().ok(),
            Reading::UnreadFile(at) => {
                let mut alone = Gathered::default();
                self.read_file(&files[*at], files, &mut alone);
                if let Reading::Read(document) = alone.placed.pop()?.content { Some(*document) } else { None }
            }
            Reading::Read(_) | Reading::LeftOut => None,
        }
    }

    /// A pipe gives its bytes only once, and its file may have to be read twice.
    fn read_pipes(&self, files: &mut [File]) {
        #[cfg(feature = "files")]
        for file in files.iter_mut().filter(|file| !file.in_folder) {
            if let Content::Stored(path) = &file.content
                && !self.current_storage().is_file(path)
            {
                let bytes = super::finder::read(self.current_storage(), path, &self.limits);
                file.content = bytes.map_or_else(|error| Content::Unreadable(error.into()), Content::Bytes);
            }
        }
        #[cfg(not(feature = "files"))]
        let _ = files;
    }
}
