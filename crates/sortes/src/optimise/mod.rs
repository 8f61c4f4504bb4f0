//! Makes a faster copy of a generator, for one way of drawing it.
//!
//! The compiler's code must be ready for anything: any variable may be pinned, traced, or filled late for odds. Most
//! draws do none of that, so they run a copy that assumes as much. It is made by these passes, in this order:
//!
//! | Pass | What it does |
//! |---|---|
//! | [`bind_variables`] | Learns which variables are constants or other names, and gives each value of a map a slot |
//! | [`fold_constants`] | Works out what those facts decide, and removes the branches that cannot run |
//! | [`drop_unused`] | Removes the variables that nothing reads |
//! | [`fuse_operands`] | Joins an operator and its literal into one instruction |
//! | [`cache_pure_work`] | Marks the work that is worth keeping from one result to the next |
//!
//! One more pass, [`find_phrase()`], works on a single template, of a copy or not. It keeps the steps exactly, so it
//! can wait until a draw has proved to be long.
//!
//! No pass moves, merges or drops an instruction that draws, or drops one that may fail (see [`ir::Effect`]). So a seed
//! gives the same results and the same errors. No pass adds a step either, so a limit allows all that it would have.
//!
//! Which copy runs depends only on what a draw asks for, never on what ran before.

mod bind_variables;
mod cache_pure_work;
mod drop_unused;
mod find_phrase;
mod fold_constants;
mod fuse_operands;
mod ir;

use crate::diagnostic::Limits;
use crate::program::code::{Bytecode, Frame};
use crate::program::generator::{Binding, Body, Generator, Variant, Wanted};
use bind_variables::{Binder, Variable};
pub(crate) use find_phrase::find_phrase;
use ir::Code;

/// The copy of a generator for one of its variants, which is made when it is first needed.
#[inline]
pub(crate) fn optimised<'c>(generator: &Generator, variant: &'c Variant, limits: &Limits) -> &'c Generator {
    variant.optimised.get_or_init(|| Box::new(optimise(generator, variant, limits)))
}

#[inline(never)]
fn optimise(generator: &Generator, variant: &Variant, limits: &Limits) -> Generator {
    let mut binder = Binder::new(generator, &variant.given, limits);
    for binding in generator.bindings() {
        binder.bind(binding);
    }
    let (printed, filters): (&[Bytecode], &[Bytecode]) = match &generator.body {
        Body::Templates { templates, filters, .. } => (templates, filters),
        Body::Fields { layout, .. } if variant.wanted != Wanted::Value => (layout.as_slice(), &[]),
        _ => (&[], &[]),
    };
    let printed: Vec<Code<'_>> = printed.iter().map(|code| binder.folded(Code::of(code))).collect();
    let filters: Vec<Code<'_>> = filters.iter().map(|code| binder.folded(Code::of(code))).collect();
    let fields = if variant.wanted == Wanted::Layout { &[] } else { generator.fields() };

    let (mut variables, size) = binder.finish();
    let read = printed.iter().chain(&filters).flat_map(Code::reads);
    drop_unused::run(&mut variables, size, read.chain(fields.iter().map(|field| field.slot)));

    let mut printed = printed.into_iter().map(assemble_printed);
    let body = match &generator.body {
        Body::Templates { weights, spaces, .. } => Body::Templates {
            templates: printed.collect(),
            weights: weights.clone(),
            filters: filters.into_iter().map(Code::assemble).collect(),
            spaces: *spaces,
        },
        // The fields are filled among the variables, so all that is left is to gather their slots.
        _ => {
            let filled = |field: &Binding| Binding {
                name: field.name.clone(),
                slot: field.slot,
                ..Binding::default()
            };
            Body::Fields { fields: fields.iter().map(filled).collect(), layout: printed.next() }
        }
    };
    Generator {
        header: generator.header.clone(),
        frame: Frame { size, ..Frame::default() },
        state: generator.state.clone(),
        vars: variables.into_iter().map(assemble_variable).collect(),
        body,
        variants: Vec::new(),
        ..*generator
    }
}

fn assemble_variable(variable: Variable<'_>) -> Binding {
    let code = cache_pure_work::of_value(fuse_operands::run(variable.code));
    Binding { slot: variable.slot, code: code.assemble(), is_text: variable.is_text, ..Binding::default() }
}

fn assemble_printed(code: Code<'_>) -> Bytecode {
    cache_pure_work::of_printed(fuse_operands::run(code)).assemble()
}
