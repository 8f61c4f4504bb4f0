//! Finds the files that some targets can use, reading each when a name in it is first asked for.
//!
//! The resolver knows the outlines of all files, so a name means here just what it means when everything is loaded.

use std::collections::{HashMap, HashSet};

use super::placed::{Named, Reading, remove_replaced};
use crate::definition::{Document, Lookup, Mention};
use crate::program::LEVELS;
use crate::program::names::Resolved;

/// Why everything must be loaded after all: a template computes a name, or a file is not as its outline says.
pub(super) struct NeedsEverything;

pub(super) struct Selection<'a> {
    named: &'a mut Named,
    /// Reads a file that is still unread. `None` if that fails.
    read: &'a dyn Fn(&Reading) -> Option<Document>,
    /// The names that each selected file uses, sorted by the definition that uses them.
    mentions: HashMap<usize, Vec<Mention>>,
    /// For each definition that a roll can get to, the fewest links in a row that lead there.
    levels: HashMap<Resolved, u32>,
    waiting: Vec<(Resolved, u32)>,
}

impl<'a> Selection<'a> {
    pub fn new(named: &'a mut Named, read: &'a dyn Fn(&Reading) -> Option<Document>) -> Self {
        Self { named, read, mentions: HashMap::new(), levels: HashMap::new(), waiting: Vec::new() }
    }

    /// Selects all that a roll of these definitions can get to.
    pub fn roll(&mut self, starts: impl IntoIterator<Item = Resolved>) -> Result<(), NeedsEverything> {
        starts.into_iter().for_each(|start| self.reach(start, 0));
        let mut next = 0;
        while let Some(&(from, level)) = self.waiting.get(next) {
            next += 1;
            self.compile(from.document)?;
            // A roll names the table one level too deep, but does not roll it.
            if level > LEVELS {
                continue;
            }
            let all = &self.mentions[&from.document];
            let own = all[all.partition_point(|mention| mention.position < from.position)..].iter();
            let mut reached = Vec::new();
            for mention in own.take_while(|mention| mention.position == from.position) {
                let Some(name) = &mention.name else {
                    // A built-in generator only computes the names of its own parts.
                    let outline = &self.named.names.outlines()[from.document];
                    if !outline.is_builtin() || outline.is_partly_replaced {
                        return Err(NeedsEverything);
                    }
                    let all = (0..outline.definitions.len()).map(|position| Resolved { position, ..from });
                    reached.extend(all.map(|part| (part, 0)));
                    continue;
                };
                // What a template rolls starts a tree of its own.
                let level = if mention.is_in_template { 0 } else { level + 1 };
                let fits = self.named.names.fits_in(from.document, name, mention.lookup);
                reached.extend(fits.into_iter().map(|to| (to, level)));
            }
            reached.into_iter().for_each(|(to, level)| self.reach(to, level));
        }
        self.waiting.clear();
        Ok(())
    }

    /// Selects a file, with the files that the compiler checks its calls of `pick` and `generate` against.
    pub fn compile(&mut self, file: usize) -> Result<(), NeedsEverything> {
        let mut files = vec![file];
        while let Some(file) = files.pop() {
            if self.mentions.contains_key(&file) {
                continue;
            }
            let mentions = self.mentions_of(file)?;
            let calls = mentions.iter().filter(|mention| mention.lookup != Lookup::Link);
            let names: HashSet<_> =
                calls.filter_map(|call| Some((call.name.as_deref()?, call.lookup))).collect();
            for (name, lookup) in names {
                files.extend(self.named.names.fits_in(file, name, lookup).iter().map(|to| to.document));
            }
            self.mentions.insert(file, mentions);
        }
        Ok(())
    }

    pub fn into_files(self) -> HashSet<usize> {
        self.mentions.into_keys().collect()
    }

    fn reach(&mut self, definition: Resolved, level: u32) {
        if self.levels.get(&definition).is_none_or(|&known| level < known) {
            self.levels.insert(definition, level);
            self.waiting.push((definition, level));
        }
    }

    fn mentions_of(&mut self, file: usize) -> Result<Vec<Mention>, NeedsEverything> {
        let outline = &self.named.names.outlines()[file];
        let content = &mut self.named.contents[file];
        if matches!(content, Reading::UnreadFile(_) | Reading::UnreadBuiltin(_)) {
            let mut document = (self.read)(content).ok_or(NeedsEverything)?;
            if outline.is_partly_replaced {
                remove_replaced(&mut document, outline);
            }
            if !outline.describes(&document) {
                return Err(NeedsEverything);
            }
            *content = Reading::Read(Box::new(document));
        }
        Ok(if let Reading::Read(document) = content { document.mentions() } else { Vec::new() })
    }
}
