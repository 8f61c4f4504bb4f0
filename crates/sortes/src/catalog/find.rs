//! Finds what a person means by a name, a title, dice or a file.

use super::search::folded;
use super::{Catalog, Definition, Item, ItemKind, Target};
use crate::diagnostic::{Code, Diagnostic, Error, nearest};
use crate::program::Id;
use crate::program::dice::dice_problem;

const CANDIDATES_SHOWN: usize = 8;

impl Catalog {
    /// What a person means by a text: a name, dice, or a title or the end of a name in any letter case.
    ///
    /// Among ends the shortest name wins, then a built-in one.
    pub fn find(&self, text: &str) -> Result<Target, Error> {
        if let Some(id) = self.program.names.exact(text) {
            return Ok(Item::new(self, id).target());
        }
        let Err(not_dice) = self.dice(text) else { return Ok(Target::dice(text)) };
        let wanted = folded(text.trim());
        let ending = format!(".{wanted}");
        let named = self.fitting(|item| folded(item.name()) == wanted);
        let titled = self.fitting(|item| item.title().is_some_and(|title| folded(title.trim()) == wanted));
        let mut ends = self.fitting(|item| folded(item.name()).ends_with(&ending));
        let rank = |item: &Item<'_>| (item.name().chars().count(), !item.is_builtin());
        let best = ends.iter().map(rank).min();
        ends.retain(|item| Some(rank(item)) == best);
        let by_id = self.fitting(|item| matches!(item.definition(), Definition::Table(table) if table.id.as_deref().is_some_and(|id| folded(id) == wanted)));
        let ways = [named, titled, ends, by_id];
        if let Some(only) = ways.iter().find(|items| items.len() == 1) {
            return Ok(only[0].target());
        }
        Err(match ways.iter().find(|items| !items.is_empty()) {
            Some(several) => ambiguous(format!("\"{text}\" fits several names"), several),
            None => self.neither(text, &not_dice),
        }
        .into())
    }

    /// What a loaded file stands for: its starting generator, or its only table.
    pub fn find_in_file(&self, file: &str) -> Result<Target, Error> {
        let items: Vec<Item<'_>> = self.items().filter(|item| item.file() == file).collect();
        let Some(first) = items.first() else {
            let problem = Diagnostic::error(Code::UnknownTarget, format!("{file} holds nothing to roll"));
            return Err(problem.with_hint("name a file that has a table, a list or a generator").into());
        };
        let start = first
            .document()
            .start
            .as_ref()
            .and_then(|start| self.program.names.callee(start, first.header().unit));
        if let Some(id) = start {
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
            _ => Err(ambiguous(format!("{file} holds {} things to roll", candidates.len()), &candidates)
                .with_hint(format!("name one, with the file after -t: {}", listed(&candidates)))
                .into()),
        }
    }

    /// The items that a test holds for. Of a generator and a list with one name, the generator.
    fn fitting(&self, fits: impl Fn(&Item<'_>) -> bool) -> Vec<Item<'_>> {
        let is_hidden = |item: &Item<'_>| {
            let generator = self.program.names.exact(item.name()).filter(|&id| id != item.id);
            generator.is_some_and(|id| fits(&Item::new(self, id)))
        };
        self.program
            .ids()
            .map(|id| Item::new(self, id))
            .filter(|item| fits(item) && !is_hidden(item))
            .collect()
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
        let mut near: Vec<_> = self.fitting(|item| distance(item).is_some());
        near.sort_by_cached_key(distance);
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

fn ambiguous(message: String, items: &[Item<'_>]) -> Diagnostic {
    Diagnostic::error(Code::AmbiguousTarget, message).with_hint(format!("use one of: {}", listed(items)))
}

fn listed(items: &[Item<'_>]) -> String {
    let names: Vec<&str> = items.iter().take(CANDIDATES_SHOWN).map(Item::name).collect();
    let more = items.len() - names.len();
    names.join(", ")
        + &if more > 0 { format!(", and {more} more (see `sortes list`)") } else { String::new() }
}
