//! Lists the ways in which each generator is drawn, so that each way can be optimised when it is first used.

use std::sync::OnceLock;

use super::Compiler;
use crate::program::Id;
use crate::program::code::Arguments;
use crate::program::generator::{Body, Generator, Variant, Wanted};

/// Each variant is a copy of the generator. Calls that would need more run the generator itself.
const MOST_VARIANTS: usize = 12;

impl Compiler<'_> {
    pub(super) fn list_variants(&mut self) {
        for generator in &mut self.program.generators {
            if let Body::Fields { layout: Some(_), .. } = generator.body {
                variant(generator, Vec::new(), Wanted::ValueAndLayout);
                variant(generator, Vec::new(), Wanted::Layout);
            } else {
                variant(generator, Vec::new(), Wanted::Value);
            }
        }
        for site in &mut self.program.calls {
            if let (Some(Id::Generator(callee)), Arguments::Named(_, slots)) = (site.callee, &site.arguments)
            {
                let mut given: Vec<usize> = slots.iter().map(|&(_, slot)| slot).collect();
                given.sort_unstable();
                site.variant = variant(&mut self.program.generators[callee], given, Wanted::Value);
            }
        }
    }
}

/// The index of a variant, which is added if it is new.
fn variant(generator: &mut Generator, given: Vec<usize>, wanted: Wanted) -> Option<usize> {
    // The optimiser works from what is known of variables and fields.
    if generator.bindings().next().is_none() || matches!(generator.body, Body::Map(_)) {
        return None;
    }
    let variants = &mut generator.variants;
    let known = variants.iter().position(|variant| variant.given == given && variant.wanted == wanted);
    if known.is_some() || variants.len() == MOST_VARIANTS {
        return known;
    }
    variants.push(Variant { given, wanted, optimised: OnceLock::new() });
    Some(variants.len() - 1)
}
