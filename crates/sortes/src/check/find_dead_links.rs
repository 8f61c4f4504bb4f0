//! Links, and calls of `follow`, whose target is not found. Also the calls of `follow` that a roll would refuse.

use std::collections::HashMap;

use super::Library;
use crate::diagnostic::{Code, Diagnostic, Source, Span, did_you_mean};
use crate::program::Id;
use crate::program::code::{Bytecode, Op};
use crate::program::names::ADVENTURE_LISTS;
use crate::program::names::LinkTarget;

/// Looking for the nearest name reads every name, so only this many different targets get a suggestion.
const SUGGESTIONS: usize = 300;

pub(super) fn run(library: &Library<'_>, problems: &mut Vec<Diagnostic>) {
    let program = library.program;
    let mut hints: HashMap<String, Option<String>> = HashMap::new();
    let mut report = |target: &LinkTarget, source: &Source, span: &dyn Fn() -> Option<Span>| {
        if !matches!(target.resolution, Ok(None)) || library.is_adventure_list(target) {
            return;
        }
        let to = &target.written;
        let suggests = hints.len() < SUGGESTIONS;
        let nearest = || suggests.then(|| did_you_mean(to, program.names.words().chain(ADVENTURE_LISTS)))?;
        let hint = hints.entry(to.clone()).or_insert_with(nearest).as_deref();
        let problem = Diagnostic::warning(
            Code::DeadLink,
            format!("the link to \"{to}\" leads nowhere, and is skipped"),
        );
        problems.push(
            problem.at(source, span()).with_hint(
                hint.unwrap_or("check it together with the file or the journal that has its target"),
            ),
        );
    };
    for table in &library.tables {
        table.links().for_each(|checked| report(&checked.link.target, table.source, &|| checked.span));
    }
    let mut conflicts = Vec::new();
    for id in program.ids() {
        let codes: Vec<&Bytecode> = match id {
            Id::Generator(index) => program.generators[index].codes().collect(),
            Id::List(index) => program.lists[index].codes().collect(),
        };
        for (code, at) in codes.into_iter().flat_map(|code| (0..code.ops.len()).map(move |at| (code, at))) {
            if let Op::Follow(Some(target), _) = &code.ops[at] {
                report(target, &code.origin.source, &|| code.origin.text.span);
                conflicts.extend(library.link_end(target).err());
            }
        }
    }
    problems.append(&mut conflicts);
}
