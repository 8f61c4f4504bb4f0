//! Binds each call's arguments to slots, and finds the parameters that nothing gives.

use std::collections::HashSet;

use super::Compiler;
use crate::diagnostic::{Code, Diagnostic, Span, nearest};
use crate::program::Id;
use crate::program::code::{Arguments, Input, Parameter};
use crate::program::generator::{Body, Generator};

/// How many pairs of names a catalog compares in search of misspelt arguments.
const COMPARISONS: usize = 100_000;

impl Compiler<'_> {
    pub(super) fn pass_arguments(&mut self) {
        let mut calls = std::mem::take(&mut self.program.calls);
        let mut given: Vec<HashSet<String>> = vec![HashSet::new(); self.program.generators.len()];
        let mut is_given_anything = vec![false; given.len()];
        for site in &mut calls {
            let Some(Id::Generator(callee)) = site.callee else { continue };
            let Arguments::Named(names, slots) = &mut site.arguments else {
                is_given_anything[callee] = true;
                continue;
            };
            for (argument, name) in names.iter().enumerate() {
                let input = self.program.generators[callee].frame.inputs.get(name);
                slots.extend(input.into_iter().flat_map(Input::given_slots).map(|slot| (argument, slot)));
                given[callee].insert(name.clone());
            }
        }
        let mut misspelt = HashSet::new();
        for (index, given) in given.iter().enumerate().filter(|(index, _)| !is_given_anything[*index]) {
            self.report_misspelt(index, given, &mut misspelt);
        }
        let required = |(index, generator): (usize, &Generator)| -> Vec<(String, Option<Span>)> {
            let all = generator
                .frame
                .required_parameters()
                .map(|(name, parameter)| (name.to_owned(), parameter.span));
            all.filter(|(name, _)| !misspelt.contains(&(index, name.clone()))).collect()
        };
        let required: Vec<_> = self.program.generators.iter().enumerate().map(required).collect();
        let mut comparisons = COMPARISONS;
        for site in &calls {
            let (Some(Id::Generator(callee)), Arguments::Named(names, _)) = (site.callee, &site.arguments)
            else {
                continue;
            };
            let generator = &self.program.generators[callee];
            let passed: HashSet<&String> = names.iter().collect();
            if let Some((name, span)) = required[callee].iter().find(|(name, _)| !passed.contains(name)) {
                let problem = omitted(generator, name).also_at(
                    "it is used here",
                    &self.documents[generator.header.document_id].document.source,
                    *span,
                );
                self.document_id = site.document_id;
                self.report(problem, site.span);
            } else if let Some(problem) = misspelt_argument(generator, names, &passed, &mut comparisons) {
                self.document_id = site.document_id;
                self.report(problem, site.span);
            }
        }
        self.program.calls = calls;
    }

    /// Reports each parameter that no call gives and that resembles a name which the generator does have.
    fn report_misspelt(
        &mut self,
        index: usize,
        given: &HashSet<String>,
        misspelt: &mut HashSet<(usize, String)>,
    ) {
        let generator = &self.program.generators[index];
        let mut problems = Vec::new();
        // Each comparison reads every name, so a generator with very many is left to fail when it is drawn.
        for (name, parameter) in generator
            .frame
            .required_parameters()
            .filter(|(name, _)| !given.contains(*name))
            .take(super::SUGGESTIONS)
        {
            if let Some(hint) = likely_meant(generator, name, parameter, given) {
                let problem = Diagnostic::error(
                    Code::UnknownVariable,
                    format!("there is no variable named \"{name}\""),
                );
                problems.push((problem.with_hint(hint), parameter.span));
                misspelt.insert((index, name.to_owned()));
            }
        }
        self.document_id = generator.header.document_id;
        problems.into_iter().for_each(|(problem, span)| self.report(problem, span));
    }
}

/// An argument that the generator has no use for is dropped, unless it is one slip away from a name that it has.
fn misspelt_argument(
    generator: &Generator,
    names: &[String],
    passed: &HashSet<&String>,
    comparisons: &mut usize,
) -> Option<Diagnostic> {
    let inputs = &generator.frame.inputs;
    names.iter().filter(|name| (4..50).contains(&name.len()) && !inputs.contains_key(*name)).find_map(
        |name| {
            *comparisons = comparisons.checked_sub(inputs.len())?;
            let is_near =
                |known: &str| known.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(known, name) == 1;
            let meant = inputs.keys().find(|known| is_near(known) && !passed.contains(known))?;
            let message = format!("\"{}\" has no variable named \"{name}\"", generator.header.name);
            Some(
                Diagnostic::error(Code::UnknownVariable, message)
                    .with_hint(format!("did you mean \"{meant}\"?")),
            )
        },
    )
}

fn omitted(generator: &Generator, name: &str) -> Diagnostic {
    let callee = &generator.header.name;
    Diagnostic::error(Code::MissingParameter, format!("\"{callee}\" needs the variable \"{name}\""))
        .with_hint(format!("pass it: generate('{callee}', with: {{{name}: …}}), or define it under `vars`"))
}

fn likely_meant(
    generator: &Generator,
    name: &str,
    parameter: &Parameter,
    given: &HashSet<String>,
) -> Option<String> {
    if generator.state.iter().any(|value| value.name == name) {
        return Some(format!("did you mean \"state.{name}\"?"));
    }
    if let Some(first_reader) =
        generator.bindings().find(|binding| binding.code.reads.contains(&parameter.slot))
        && generator.bindings().any(|binding| binding.name == name)
    {
        // `hero: "{{ hero }}"` shows a parameter as a field.
        return (first_reader.name != name)
            .then(|| format!("\"{name}\" is filled after \"{}\": move it up", first_reader.name));
    }
    let coordinates = if let Body::Map(map) = &generator.body { map.shape.coordinates() } else { &[] };
    let state: &[&str] = if generator.state.is_empty() { &[] } else { &["state", "previous"] };
    let defined = generator.bindings().map(|binding| binding.name.as_str());
    let known = defined
        .chain(given.iter().map(String::as_str))
        .chain(generator.frame.local_names.iter().map(String::as_str));
    let known = known.chain(coordinates.iter().chain(state).copied());
    // Short names all resemble each other, and a name that only holds another is usually a different thing.
    let is_alike = |known: &&str| *known != name && name.len() > 2 && strsim::osa_distance(known, name) <= 2;
    nearest(
        name,
        known.filter(|known| known.len().abs_diff(name.len()) <= 2 && known.len() < 100).filter(is_alike),
    )
    .map(|meant| format!("did you mean \"{meant}\"?"))
}
