//! Compiles generators: their state, variables and bodies.

use std::collections::{HashMap, HashSet};

use super::Compiler;
use super::scope::Scope;
use crate::definition::{self, MapLayout, Text};
use crate::diagnostic::{Code, Diagnostic};
use crate::program::code::{Bytecode, Op, Origin, Slot};
use crate::program::generator::{Binding, Body, Generator, Map, Shape, Spaces, StateValue};
use crate::program::weights::Weights;
use crate::syntax::template::is_plain;

impl Compiler<'_> {
    pub(super) fn compile_generators(&mut self) {
        for document_id in 0..self.documents.len() {
            self.document_id = document_id;
            for (position, written) in self.document().generators.iter().enumerate() {
                let generator = self.generator(written, position);
                self.program.generators.push(generator);
            }
        }
    }

    fn generator(&mut self, written: &definition::Generator, position: usize) -> Generator {
        let language = self.language(written.locale.as_ref());
        let mut scope = Scope::with_state(written.state.iter().map(|value| value.name.to_string()).collect());
        let state = written.state.iter().map(|value| self.state_value(value, &mut scope, language)).collect();
        let vars = self.bindings(&written.vars, &mut scope, language, false);
        let mut body = match &written.body {
            definition::Body::Templates(templates) => {
                self.templates(written, templates, &mut scope, language)
            }
            definition::Body::Fields(fields) => Body::Fields {
                fields: self.bindings(fields, &mut scope, language, true),
                layout: written.layout.as_ref().map(|layout| self.printed(layout, &mut scope, language)),
            },
            definition::Body::Map(layout, cell) => self.map(layout, cell, &mut scope, language),
        };
        if let Body::Fields { fields, layout } = &mut body {
            self.note_hidden_variables(&vars, fields, layout);
        }
        Generator {
            header: self.header(
                &written.name,
                position,
                written.title.as_deref(),
                written.description.as_deref(),
            ),
            language,
            footnote: self.credit(&written.credit),
            state,
            reads_previous: scope.reads_previous,
            vars,
            body,
            frame: scope.into_frame(),
            variants: Vec::new(),
        }
    }

    /// A field hides the variable of its name, so a later `drink.price` looks in the field. Where that fails, or is
    /// bound to, this is named as the cause.
    fn note_hidden_variables(
        &mut self,
        vars: &[Binding],
        fields: &mut [Binding],
        layout: &mut Option<Bytecode>,
    ) {
        let variables: HashSet<&str> = vars.iter().map(|variable| variable.name.as_str()).collect();
        let hiding = fields.iter().filter(|field| variables.contains(field.name.as_str()));
        let hiding: HashMap<usize, _> =
            hiding.map(|field| (field.slot, (field.name.clone(), field.is_text))).collect();
        for code in fields.iter_mut().map(|field| &mut field.code).chain(layout) {
            for at in 1..code.ops.len() {
                let [Op::Load(Slot::Frame(slot), _), Op::Attribute(key, _) | Op::Tag(key, _)] =
                    &code.ops[at - 1..=at]
                else {
                    continue;
                };
                let Some((name, is_text)) = hiding.get(&(*slot as usize)) else { continue };
                code.hints.push((at, format!("the field \"{name}\" hides the variable of that name from here on; rename one of them")));
                if *is_text {
                    let message = format!("\"{name}\" is a text here, so it has no \"{key}\"");
                    self.check_diagnostics
                        .push(code.place(Diagnostic::warning(Code::HiddenVariable, message), at));
                }
            }
        }
    }

    fn state_value(
        &mut self,
        written: &definition::StateValue,
        scope: &mut Scope,
        language: Option<usize>,
    ) -> StateValue {
        let value = StateValue {
            name: written.name.to_string(),
            start: self.text_value(&written.start, scope, language),
            starts_fixed: is_plain(&written.start),
            next: written.next.as_ref().map(|next| self.text_value(next, scope, language)),
            choices: written.choices.clone(),
            range: written.range,
        };
        if value.starts_fixed
            && let Err(problem) = value.admit(written.start.trim())
        {
            self.report(problem, written.start.span);
        }
        value
    }

    fn bindings(
        &mut self,
        written: &[(Text, definition::Binding)],
        scope: &mut Scope,
        language: Option<usize>,
        are_fields: bool,
    ) -> Vec<Binding> {
        let compile = |(name, written): &(Text, definition::Binding)| {
            let mut binding = self.binding(written, scope, language, false);
            binding.name = name.to_string();
            binding.slot = scope.define(name, are_fields, binding.entry_of.clone());
            binding
        };
        written.iter().map(compile).collect()
    }

    fn binding(
        &mut self,
        written: &definition::Binding,
        scope: &mut Scope,
        language: Option<usize>,
        is_cell: bool,
    ) -> Binding {
        let (code, entry_of) = match written {
            definition::Binding::Template(template) => {
                (self.text_value(template, scope, language), Vec::new())
            }
            definition::Binding::Value(expression) => self.value(expression, scope, language),
            definition::Binding::Generate(name, count) => {
                (self.generated(name, count.as_ref(), scope, is_cell), Vec::new())
            }
            definition::Binding::Secret(inner) => {
                return Binding { is_secret: true, ..self.binding(inner, scope, language, is_cell) };
            }
        };
        let is_text = matches!(written, definition::Binding::Template(_));
        Binding { name: String::new(), slot: 0, code, is_text, is_secret: false, entry_of }
    }

    fn templates(
        &mut self,
        generator: &definition::Generator,
        written: &[definition::WeightedTemplate],
        scope: &mut Scope,
        language: Option<usize>,
    ) -> Body {
        let weights = Weights::new(written.iter().map(|template| template.weight));
        if weights.total() == 0 {
            let problem = Diagnostic::error(
                Code::EmptyList,
                format!("no template of \"{}\" can come out", generator.name),
            );
            self.report(problem.with_hint("give it a template whose weight is above 0"), generator.name.span);
        }
        self.refuse_heavy_weights(weights.total(), &generator.name);
        let templates: Vec<Bytecode> =
            written.iter().map(|one| self.printed(&one.template, scope, language)).collect();
        let filters = generator.filters.iter().map(|filter| self.whole_text_filter(filter, scope)).collect();
        let spaces = if generator.keep_spaces { Spaces::Kept } else { Spaces::Tidied };
        Body::Templates { templates, weights, filters, spaces }
    }

    fn map(
        &mut self,
        layout: &MapLayout,
        cell: &definition::Binding,
        scope: &mut Scope,
        language: Option<usize>,
    ) -> Body {
        let (none, one) = (Text::from("0"), Text::from("1"));
        let (shape, sizes) = match layout {
            MapLayout::Square(grid) => (Shape::Square, [&grid.width, &grid.height]),
            MapLayout::Hex(grid) => (Shape::Hex, [&grid.width, &grid.height]),
            MapLayout::Graph(nodes, extra_edges) => {
                (Shape::Graph, [nodes, extra_edges.as_ref().unwrap_or(&none)])
            }
            MapLayout::Rooms(rooms, loops) => (Shape::Rooms, [rooms, loops.as_ref().unwrap_or(&one)]),
        };
        let origin = Origin { source: self.document().source.clone(), text: sizes[0].clone() };
        let sizes = sizes.map(|size| self.dice(size));
        let coordinates = scope.define_unpinned(shape.coordinates());
        // A graph's edges are drawn after its nodes. A variable of the author's own keeps its name.
        let has_neighbours = shape != Shape::Graph && !scope.is_defined("neighbours");
        let neighbours = has_neighbours.then(|| scope.define_unpinned(&["neighbours"]));
        let is_call = matches!(cell.unmarked(), definition::Binding::Generate(..));
        let cell = self.binding(cell, scope, language, true);
        let neighbours = neighbours.filter(|slot| is_call || cell.code.reads.contains(slot));
        match sizes {
            [Some(first), Some(second)] => Body::Map(Box::new(Map {
                shape,
                sizes: [first, second],
                coordinates,
                neighbours,
                cell,
                origin,
            })),
            _ => Body::Fields { fields: Vec::new(), layout: None },
        }
    }
}
