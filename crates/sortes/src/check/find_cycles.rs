//! Tables whose links lead back to them. Each component of such tables gets one warning, however many cycles it holds.

use std::collections::{HashMap, VecDeque};

use super::find_ignored_links::why_ignored;
use super::{Checked, CheckedLink, Library};
use crate::definition::TableKind;
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::program::Id;

const NAMES_SHOWN: usize = 8;

/// For each list, the lists that it links to, and where.
type Links = Vec<Vec<(usize, Option<Span>)>>;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    let mut links: Links = vec![Vec::new(); library.program.lists.len()];
    // An event focus table that a link reaches goes no further, so it is in no cycle.
    for table in library.tables.iter().filter(|table| table.table.kind != TableKind::EventFocus) {
        let followed = |checked: CheckedLink<'_>| match library.target_of(checked.link) {
            Some(Id::List(to)) if why_ignored(library, table, &checked).is_none() => Some((to, checked.span)),
            _ => None,
        };
        links[table.index] = table.links().filter_map(followed).collect();
    }
    let components = strong_components(&links);
    let mut is_reported = vec![false; links.len()];
    for table in &library.tables {
        if !std::mem::replace(&mut is_reported[components[table.index]], true) {
            problems.extend(
                shortest_cycle(&links, &components, table.index)
                    .map(|cycle| warning(library, table, &links, &cycle)),
            );
        }
    }
}

/// For each list, a number that it shares with the lists that it both reaches and is reached by.
///
/// This is Kosaraju's algorithm, without recursion: a depth-first search notes the order in which lists are finished,
/// and a second one along reversed links, from the last finished, then finds one component at a time.
fn strong_components(links: &Links) -> Vec<usize> {
    let mut finished = Vec::new();
    let mut is_seen = vec![false; links.len()];
    let mut sources = vec![Vec::new(); links.len()];
    let mut waiting: Vec<(usize, bool)> = (0..links.len()).map(|list| (list, false)).collect();
    while let Some((list, is_finished)) = waiting.pop() {
        if is_finished {
            finished.push(list);
        } else if !std::mem::replace(&mut is_seen[list], true) {
            waiting.push((list, true));
            for &(to, _) in &links[list] {
                sources[to].push(list);
                waiting.push((to, false));
            }
        }
    }
    let mut components = vec![usize::MAX; links.len()];
    let mut waiting: Vec<(usize, usize)> = finished.into_iter().map(|list| (list, list)).collect();
    while let Some((list, component)) = waiting.pop() {
        if components[list] == usize::MAX {
            components[list] = component;
            waiting.extend(sources[list].iter().map(|&source| (source, component)));
        }
    }
    components
}

/// The lists after `start` on a shortest way back to it, ending with `start`.
fn shortest_cycle(links: &Links, components: &[usize], start: usize) -> Option<Vec<usize>> {
    let mut came_from = HashMap::new();
    let mut waiting = VecDeque::from([start]);
    while !came_from.contains_key(&start) {
        let list = waiting.pop_front()?;
        for &(to, _) in links[list].iter().filter(|&&(to, _)| components[to] == components[start]) {
            came_from.entry(to).or_insert_with(|| {
                waiting.push_back(to);
                list
            });
        }
    }
    let mut cycle: Vec<usize> =
        std::iter::successors(Some(start), |list| Some(came_from[list]).filter(|&before| before != start))
            .collect();
    cycle.reverse();
    Some(cycle)
}

fn warning(library: &Library<'_>, table: &Checked<'_>, links: &Links, cycle: &[usize]) -> Diagnostic {
    let mut names: Vec<&str> =
        cycle.iter().map(|&list| library.program.lists[list].header.name.as_str()).collect();
    if names.len() > NAMES_SHOWN {
        names.splice(NAMES_SHOWN - 2..names.len() - 1, ["…"]);
    }
    let span = links[table.index].iter().find(|&&(to, _)| to == cycle[0]).and_then(|&(_, span)| span);
    Diagnostic::warning(Code::LinkCycle, format!("these links go round in a circle: {} → {}", table.name(), names.join(" → ")))
        .at(table.source, span)
        .with_hint("ten levels down it ends in \"Max Depth Exceeded\": remove a link, or use `again` to roll a table once more")
}
