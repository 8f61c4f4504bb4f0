//! Finds which definitions may reach a deck, the memory or a secret, however indirectly.

use std::collections::HashMap;

use super::Compiler;
use crate::program::code::Use;
use crate::program::{Effects, Id};

impl Compiler<'_> {
    pub(super) fn spread_effects(&mut self) {
        let program = &mut self.program;
        let mut users: HashMap<Use, Vec<Id>> = HashMap::new();
        for id in program.ids() {
            program.uses(id).into_iter().for_each(|used| users.entry(used).or_default().push(id));
        }
        let decks = (0..program.lists.len()).filter(|&list| program.lists[list].cards().is_some());
        let mut waiting: Vec<(Id, Effects)> =
            decks.map(|list| (Id::List(list), Effects { deck: true, ..Effects::default() })).collect();
        let memory_users = users.get(&Use::Memory).into_iter().flatten();
        waiting.extend(memory_users.map(|&id| (id, Effects { memory: true, ..Effects::default() })));
        let with_passages = users.get(&Use::Secret).into_iter().flatten().copied();
        let with_marks = program.ids().filter(|&id| program.has_secret_mark(id));
        waiting.extend(with_passages.chain(with_marks).map(|id| (id, Effects::SECRET)));
        let anywhere = waiting.iter().fold(Effects::default(), |all, (_, effects)| all.with(*effects));
        waiting.extend(users.get(&Use::Anything).into_iter().flatten().map(|&id| (id, anywhere)));
        program.effects = anywhere;
        while let Some((id, added)) = waiting.pop() {
            let effects = match id {
                Id::Generator(index) => &mut program.generators[index].header.effects,
                Id::List(index) => &mut program.lists[index].header.effects,
            };
            if effects.with(added) != *effects {
                *effects = effects.with(added);
                waiting.extend(
                    users.get(&Use::Definition(id)).into_iter().flatten().map(|&user| (user, *effects)),
                );
            }
        }
    }
}
