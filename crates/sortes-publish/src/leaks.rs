//! Looks for secrets that are still in a page for players.
//!
//! An extract loses the texts that it can tell only secrets print. It cannot follow one through an argument, the memory
//! or a field that has no mark, so this rolls the tables to see which lists players never meet.

use std::collections::{BTreeMap, HashSet};

use sortes::definition::Entry;
use sortes::{Catalog, Code, Definition, Diagnostic, Error, Outcome, Step, StepKind, Target, folded};

use crate::trial::longer_draws;

/// Refuses a page that holds a list whose entries the game master reads in results, and players never do.
pub(crate) fn refuse(catalog: &Catalog, targets: &[Target], extracted: &Catalog) -> Result<(), Error> {
    // For each list, an entry that was kept from players. There is none once they have seen one.
    let mut hidden: BTreeMap<String, Option<String>> = BTreeMap::new();
    for target in targets.iter().filter(|target| catalog.has_secrets(*target)) {
        for draw in longer_draws(catalog, target) {
            let whole = catalog.draw(target, &draw.clone().explain(true));
            let (Ok(whole), Ok(shown)) = (whole, catalog.draw(target, &draw.players(true))) else { continue };
            for (whole, shown) in whole.results().iter().zip(shown.results()) {
                note_picks(whole.steps(), &Words::of(whole), &Words::of(shown), &mut hidden);
            }
        }
    }
    for (name, text) in hidden {
        if text.is_some_and(|text| entries(extracted, &name).iter().any(|entry| *entry.text == text)) {
            let message =
                format!("players never see an entry of \"{name}\", but the page would hold them all");
            let hint = "give `secret: true` to the variable or field that picks from it, or to its entries";
            return Err(Diagnostic::error(Code::CannotKeepSecret, message).with_hint(hint).into());
        }
    }
    Ok(())
}

fn entries<'c>(catalog: &'c Catalog, name: &str) -> &'c [Entry] {
    match catalog.item(Target::list(name)).map(|item| item.definition()) {
        Ok(Definition::List(list)) => &list.entries,
        Ok(Definition::Table(table)) => &table.entries,
        _ => &[],
    }
}

fn note_picks(steps: &[Step], whole: &Words, shown: &Words, hidden: &mut BTreeMap<String, Option<String>>) {
    for step in steps {
        note_picks(step.steps(), whole, shown, hidden);
        if step.kind() != StepKind::Pick {
            continue;
        }
        if shown.hold(step.text()) {
            hidden.insert(step.name().to_owned(), None);
        } else if whole.hold(step.text()) {
            hidden.entry(step.name().to_owned()).or_insert_with(|| Some(step.text().to_owned()));
        }
    }
}

/// The words of a result, which are still found when a layout has wrapped or capitalised them.
struct Words(HashSet<String>);

impl Words {
    fn of(result: &Outcome) -> Self {
        Self(split(&format!("{result} {}", result.rolled().inline())))
    }

    fn hold(&self, text: &str) -> bool {
        split(text).is_subset(&self.0)
    }
}

fn split(text: &str) -> HashSet<String> {
    let text = folded(text);
    text.split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}
