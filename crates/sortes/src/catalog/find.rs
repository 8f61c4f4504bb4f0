//! Finds what a person means by a name, a title, dice or a file.

use super::{Catalog, Item, ItemKind, Target};
use crate::definition::Lookup;
use crate::diagnostic::{Code, Diagnostic, Error, nearest};
use crate::program::Id;
use crate::program::dice::dice_problem;
use crate::text::folded;

const CANDIDATES_SHOWN: usize = 8;

impl Catalog {
    /// What a person means by a text: a name, dice, or a title or the end of a name in any letter case.
    ///
    /// The user's tables come before the built-in ones. Several that fit equally well are an error.
    pub fn find(&self, text: &str) -> Result<Target, Error> {
        let names = &self.program.names;
        if let Some(id) = self.settled(text, names.full_name(text))? {
            return Ok(Item::new(self, id).target());
        }
        let Err(not_dice) = self.dice(text) else { return Ok(Target::dice(text)) };
        let id = self.settled(text, names.typed(text))?.ok_or_else(|| self.neither(text, &not_dice))?;
        Ok(Item::new(self, id).target())
    }

    /// What a loaded file stands for: its starting generator, or its only table.
    pub fn find_in_file(&self, file: &str) -> Result<Target, Error> {
        // The files of an archive are named as if it were their folder.
        let is_in_file = |item: &Item<'_>| std::path::Path::new(item.file()).starts_with(file);
        let items: Vec<Item<'_>> = self.items().filter(is_in_file).collect();
        let Some(first) = items.first() else {
            let problem = Diagnostic::error(Code::UnknownTarget, format!("{file} holds nothing to roll"));
            return Err(problem
                .with_hint(
                    "name a file that has a table, a list or a generator; load a module or a pack with -t",
                )
                .into());
        };
        let names = &self.program.names;
        if let Some(start) = &first.document().start
            && items.iter().all(|item| item.file() == first.file())
            && let Some(id) = self.settled(
                start,
                names.resolve(start, Lookup::Generate, names.origin(first.header().document_id)),
            )?
        {
            return Ok(Item::new(self, id).target());
        }
        // Lists that stand beside tables or generators are their material.
        let rolled: Vec<Item<'_>> =
            items.iter().filter(|item| item.kind() != ItemKind::List).copied().collect();
        let candidates = if rolled.is_empty() { items } else { rolled };
        let used: std::collections::HashSet<Id> =
            candidates.iter().flat_map(|item| item.leads_to()).collect();
        let roots: Vec<&Item<'_>> = candidates.iter().filter(|item| !used.contains(&item.id)).collect();
        let stem = crate::syntax::input::Input::new(file, &[]).stem().split('.').next().map(folded);
        let namesake = candidates
            .iter()
            .find(|item| item.kind() == ItemKind::Generator && Some(folded(item.name())) == stem);
        match (&candidates[..], &roots[..], namesake) {
            ([only], ..) | (_, &[only], _) | (_, _, Some(only)) => Ok(only.target()),
            _ => {
                let message = format!("{file} holds {} things to roll", candidates.len());
                let hint = format!("name one, with the file after -t: {}", listed(&candidates));
                Err(Diagnostic::error(Code::AmbiguousTarget, message).with_hint(hint).into())
            }
        }
    }

    /// The error for a text that is neither a name nor dice.
    pub(super) fn neither(&self, text: &str, not_dice: &sortes_dice::Error) -> Diagnostic {
        let after_count = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '(' || c == ' ');
        let sides = after_count.strip_prefix(['d', 'D']);
        let has_sides =
            sides.is_some_and(|sides| sides.starts_with(|c: char| c.is_ascii_digit() || "%[(".contains(c)));
        let is_dice =
            not_dice.is_limit() || has_sides || (after_count.len() < text.len() && sides == Some(""));
        if is_dice { dice_problem(not_dice) } else { self.unknown(text) }
    }

    pub(super) fn unknown(&self, text: &str) -> Diagnostic {
        let distance = |item: &Item<'_>| {
            let ends = item.name().match_indices('.').map(|(dot, _)| &item.name()[dot + 1..]);
            let near = nearest(text, ends.chain([item.name()]).chain(item.title()))?;
            Some((strsim::osa_distance(&folded(text), &folded(near)), item.name().len()))
        };
        let all = self.program.ids().map(|id| Item::new(self, id));
        let mut near: Vec<_> = all.filter(|item| distance(item).is_some()).collect();
        near.sort_by_cached_key(distance);
        // A generator and a list may share a name.
        let mut seen = std::collections::HashSet::new();
        near.retain(|item| seen.insert(item.name()));
        near.truncate(3);
        let hint = if near.is_empty() {
            "`sortes list` shows what there is; -t loads a file or a folder".to_owned()
        } else {
            format!(
                "did you mean {}?",
                near.iter().map(|item| format!("\"{}\"", item.name())).collect::<Vec<_>>().join(" or ")
            )
        };
        Diagnostic::error(
            Code::UnknownTarget,
            format!("there is no list, table or generator named \"{text}\""),
        )
        .with_hint(hint)
    }
}

fn listed(items: &[Item<'_>]) -> String {
    let names: Vec<&str> = items.iter().take(CANDIDATES_SHOWN).map(Item::name).collect();
    let more = items.len() - names.len();
    names.join(", ")
        + &if more > 0 { format!(", and {more} more (see `sortes list`)") } else { String::new() }
}
