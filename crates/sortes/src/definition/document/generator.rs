//! Generators: templates, fields, variables, state and maps.

use super::keys;
use super::reading::{Keys, Reading, one_or_more, signed};
use super::weights::Weight;
use crate::definition::{
    Binding, Body, Generator, Grid, MapLayout, Ranges, StateValue, Text, WeightedTemplate,
};
use crate::diagnostic::{Code, one_of};
use crate::syntax::data::Node;
use crate::text::excerpt;

const BODIES: [&str; 3] = ["templates", "fields", "map"];

/// What a generator gives in place of a body that could not be read.
fn placeholder() -> Body {
    Body::Templates(vec![WeightedTemplate::new("", 1)])
}

impl Reading<'_> {
    pub fn generator(&mut self, name: Text, node: &Node, beside: &[&'static str]) -> Generator {
        if !node.is_map() || self.is_bare_template(node) {
            return Generator::new(name, self.templates(node));
        }
        let keys = self.keys(node, &keys::GENERATOR, beside);
        let filters = keys.get("filters").map_or(&[][..], one_or_more);
        let mut generator = Generator {
            name,
            title: self.string(&keys, "title"),
            description: self.string(&keys, "description"),
            locale: self.optional_text(&keys, "locale"),
            state: keys.get("state").map(|state| self.state(state)).unwrap_or_default(),
            vars: keys.get("vars").map(|vars| self.bindings(vars, "variables by name")).unwrap_or_default(),
            body: self.body(node, &keys),
            filters: filters.iter().map(|filter| self.text(filter)).collect(),
            keep_spaces: self.flag(&keys, "keep_spaces"),
            layout: self.optional_text(&keys, "layout"),
            credit: self.credit(&keys),
        };
        if !self.goes_with(&keys, "filters", "templates", "apply them in the fields, as in {{ name|upper }}")
        {
            generator.filters.clear();
        }
        if !self.goes_with(&keys, "layout", "fields", "remove it; the layout of a map goes under \"map:\"") {
            generator.layout = None;
        }
        generator
    }

    /// Whether the generator has the body that a key needs. The key is refused beside another body.
    fn goes_with(&mut self, keys: &Keys<'_>, key: &str, body: &str, hint: &str) -> bool {
        let has_body = keys.written(body).is_some();
        let is_used = |node: &&Node| !node.is_sequence() || !node.items().is_empty();
        if let Some(node) = keys.get(key).filter(is_used)
            && !has_body
            && BODIES.iter().any(|other| keys.written(other).is_some())
        {
            self.error(Code::BadValue, node.span(), format!("\"{key}\" only goes with \"{body}\""), hint);
        }
        has_body
    }

    fn body(&mut self, node: &Node, keys: &Keys<'_>) -> Body {
        let mut bodies = BODIES.iter().filter_map(|&key| Some((key, keys.written(key)?)));
        let Some((kind, body)) = bodies.next() else {
            self.missing(
                node,
                "this generator gives nothing",
                "add one of \"templates\", \"fields\" and \"map\"",
            );
            return placeholder();
        };
        for (other, second) in bodies {
            let message = format!("a generator cannot have both \"{kind}\" and \"{other}\"");
            let hint =
                "keep one; values for a template go under \"vars\", and the text of fields under \"layout\"";
            self.error(Code::BadValue, second.span(), message, hint);
        }
        match kind {
            "templates" => self.templates(body),
            "fields" => {
                let fields = self.bindings(body, "fields by name");
                if fields.is_empty() {
                    self.error(
                        Code::BadValue,
                        body.span(),
                        "there is no field here",
                        "add one, as name: template",
                    );
                }
                if fields.is_empty() { placeholder() } else { Body::Fields(fields) }
            }
            _ => self.map(body).unwrap_or_else(placeholder),
        }
    }

    fn templates(&mut self, node: &Node) -> Body {
        let (texts, weights): (Vec<Text>, Vec<_>) =
            one_or_more(node).iter().map(|one| self.template(one)).unzip();
        let weighted = texts.into_iter().zip(self.whole_weights(node, &weights));
        Body::Templates(
            weighted.map(|(text, weight)| WeightedTemplate::new(text, weight.unwrap_or(1))).collect(),
        )
    }

    /// Whether a value that may be a template or a map with these keys is meant as a template.
    fn is_template(&self, node: &Node, set: &keys::KeySet) -> bool {
        let is_own = |(key, _): &(Node, Node)| keys::misspelt(key.text(), set.names()).is_some();
        !node.is_map()
            || self.is_bare_template(node)
            || (self.is_text_with_colon(node, None)
                && !node.pairs().iter().any(is_own)
                && self.is_inline(node))
    }

    fn template(&mut self, node: &Node) -> (Text, Option<Weight>) {
        if self.is_template(node, &keys::TEMPLATE) {
            return (self.text(node), None);
        }
        let keys = self.keys(node, &keys::TEMPLATE, &[]);
        (self.required(node, &keys, "template"), self.weight(&keys))
    }

    fn required(&mut self, node: &Node, keys: &Keys<'_>, key: &str) -> Text {
        keys.written(key).map(|value| self.text(value)).unwrap_or_else(|| {
            self.missing(node, format!("\"{key}\" is missing here"), format!("add {key}: …"));
            Text::at("", node.span())
        })
    }

    fn bindings(&mut self, node: &Node, wanted: &str) -> Vec<(Text, Binding)> {
        let pairs = self.pairs(node, wanted, "name: template on each line, with no dash");
        pairs
            .into_iter()
            .map(|(name, value)| (Text::at(name.text(), name.span()), self.binding(value)))
            .collect()
    }

    fn binding(&mut self, node: &Node) -> Binding {
        if self.is_template(node, &keys::BINDING) {
            return Binding::Template(self.text(node));
        }
        let keys = self.keys(node, &keys::BINDING, &[]);
        let binding = self.filling(node, &keys);
        if self.flag(&keys, "secret") { Binding::Secret(Box::new(binding)) } else { binding }
    }

    fn filling(&mut self, node: &Node, keys: &Keys<'_>) -> Binding {
        if let Some(template) = keys.written("template") {
            if let Some(other) = ["generate", "count", "value"].into_iter().find_map(|key| keys.written(key))
            {
                let message = "\"template\" goes with none of \"generate\", \"count\" and \"value\"";
                self.error(Code::BadValue, other.span(), message, "keep one way to fill this");
            }
            return Binding::Template(self.text(template));
        }
        match (keys.written("generate"), keys.written("value")) {
            (Some(name), None) => Binding::Generate(self.text(name), self.optional_text(keys, "count")),
            (generate, Some(value)) => {
                if let Some(other) = generate.or(keys.get("count")) {
                    let message = "\"value\" goes with neither \"generate\" nor \"count\"";
                    self.error(
                        Code::BadValue,
                        other.span(),
                        message,
                        "write { value: … } or { generate: …, count: … }",
                    );
                }
                Binding::Value(self.text(value))
            }
            (None, None) => {
                self.missing(
                    node,
                    "nothing fills this",
                    "write a template, { generate: NAME } or { value: … }",
                );
                Binding::Template(Text::default())
            }
        }
    }

    fn state(&mut self, node: &Node) -> Vec<StateValue> {
        let pairs = self.pairs(node, "state values by name", "name: template on each line, with no dash");
        pairs
            .into_iter()
            .map(|(name, value)| self.state_value(Text::at(name.text(), name.span()), value))
            .collect()
    }

    fn state_value(&mut self, name: Text, node: &Node) -> StateValue {
        if self.is_template(node, &keys::STATE) {
            return StateValue::new(name, self.text(node));
        }
        let keys = self.keys(node, &keys::STATE, &[]);
        let mut value = StateValue {
            name,
            start: self.required(node, &keys, "start"),
            next: self.optional_text(&keys, "next"),
            choices: keys.get("choices").map(|choices| self.choices(choices)).unwrap_or_default(),
            range: keys.get("range").and_then(|range| self.bounds(range)),
        };
        if let Some(start) = keys.written("start")
            && let Some(hint) = refusal_of_start(&value)
        {
            let message = format!("\"{}\" is not a value that this state allows", excerpt(&value.start));
            self.error(Code::BadValue, start.span(), message, hint);
            value.choices.clear();
            value.range = None;
        }
        value
    }

    fn choices(&mut self, node: &Node) -> Vec<String> {
        if node.items().is_empty() {
            self.expected(node, "a sequence of one choice or more", "write choices: [road, forest]");
            return Vec::new();
        }
        self.strings(node)
    }

    fn bounds(&mut self, node: &Node) -> Option<(i64, i64)> {
        let bounds = match node.items() {
            [low, high] => signed(low).zip(signed(high)),
            _ => node.text().parse::<Ranges>().ok().and_then(|ranges| {
                match ranges.iter().collect::<Vec<_>>()[..] {
                    [ref run] if run.start() < run.end() => Some((*run.start(), *run.end())),
                    _ => None,
                }
            }),
        };
        match bounds {
            Some((low, high)) if low <= high => return bounds,
            Some((low, high)) => {
                self.error(
                    Code::BadRange,
                    node.span(),
                    "this range runs backwards",
                    format!("write [{high}, {low}]"),
                );
            }
            None => self.expected(node, "the lowest and the highest whole number", "write range: [1, 9]"),
        }
        None
    }

    fn map(&mut self, node: &Node) -> Option<Body> {
        let keys = self.keys(node, &keys::MAP, &[]);
        let cell = keys.written("cell").map(|cell| self.binding(cell));
        let written = self.required(node, &keys, "layout");
        let kind = written.to_lowercase();
        let (needed, foreign): (&[&str], [&str; 4]) = match kind.as_str() {
            "square" | "hex" => (&["width", "height", "cell"], ["nodes", "extra_edges", "rooms", "loops"]),
            "graph" => (&["nodes", "cell"], ["width", "height", "rooms", "loops"]),
            "rooms" => (&["rooms", "cell"], ["width", "height", "nodes", "extra_edges"]),
            _ => {
                let message = format!("there is no layout \"{}\"", excerpt(&written));
                let hint = one_of(&kind, ["square", "hex", "graph", "rooms"])?;
                self.error(Code::BadValue, keys.written("layout")?.span(), message, hint);
                return None;
            }
        };
        for (key, _) in node.pairs().iter().filter(|(key, _)| foreign.contains(&key.text())) {
            let message = format!("a {kind} map has no key \"{}\"", key.text());
            self.error(Code::UnknownKey, key.span(), message, format!("it needs: {}", needed.join(", ")));
        }
        let lacking: Vec<&str> = needed.iter().copied().filter(|key| keys.get(key).is_none()).collect();
        if !lacking.is_empty() {
            let message = format!("this {kind} map lacks: {}", lacking.join(", "));
            self.missing(
                node,
                message,
                "a size is a number or dice, and a cell is a template or { generate: NAME }",
            );
        }
        let mut size = |key| self.optional_text(&keys, key);
        let layout = match kind.as_str() {
            "graph" => MapLayout::Graph(size("nodes")?, size("extra_edges")),
            "rooms" => MapLayout::Rooms(size("rooms")?, size("loops")),
            "hex" => MapLayout::Hex(Grid::new(size("width")?, size("height")?)),
            _ => MapLayout::Square(Grid::new(size("width")?, size("height")?)),
        };
        Some(Body::Map(layout, cell?))
    }
}

/// A hint, when a value starts as a plain text that it does not allow.
fn refusal_of_start(value: &StateValue) -> Option<String> {
    let start = value.start.trim();
    match value.range {
        _ if start.contains('{') || value.choices.iter().any(|choice| choice == start) => None,
        Some((low, high)) => (!start.parse().is_ok_and(|number: i64| (low..=high).contains(&number)))
            .then(|| format!("use a whole number from {low} to {high}")),
        None => one_of(start, value.choices.iter().map(String::as_str)),
    }
}
