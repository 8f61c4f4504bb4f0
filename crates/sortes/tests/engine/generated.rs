//! Makes up documents that mix what the optimiser works on: constants, maps, conditions, loops, layouts and calls.

use serde_json::{Map, Value, json};
use sortes::dice::{Seed, Stream, Uniform};

const LITERALS: [&str; 14] =
    ["0", "1", "7", "2.5", "''", "'0'", "'oak'", "' a  b '", "'3'", "true", "false", "null", "[]", "'é è'"];
const DRAWS: [&str; 9] = [
    "roll('1d3')",
    "between(0, 1)",
    "choose(['oak', 'elm'])",
    "pick('tree')",
    "pick('tree')",
    "pick('tree', where: {soil: 'wet'})",
    "pick('tree', 2)",
    "recall('m')",
    "remember('m', roll('1d2'))",
];
const OPERATORS: [&str; 12] = ["==", "!=", "<", "~", "~", "and", "or", "??", "?:", "in", "==", "~"];
const FILTERS: [&str; 12] = [
    "upper",
    "plural",
    "article",
    "length",
    "first",
    "join('+')",
    "default('none')",
    "pad_left(4)",
    "center(7)",
    "wrap(3)",
    "split(' ')",
    "reverse",
];
const KEYS: [&str; 3] = ["a", "b", "size"];
const TEXTS: [&str; 6] = ["x", " y ", "\n", "| ", "  z\n", "a text that is longer than thirty-two bytes"];

/// A document in JSON whose generator `it` calls `inner`, in two languages.
pub fn document(number: u64) -> String {
    let mut author =
        Author { stream: Seed::new("generated").stream(number), names: Vec::new(), may_call: false };
    let inner = author.generator();
    author.may_call = true;
    let it = author.generator();
    let tree = json!([
        {"text": "oak", "size": 3, "a": ["x", "y z"], "tags": {"soil": "dry"}},
        {"text": "old  elm", "size": 1, "b": " bark ", "weight": 2, "tags": {"soil": "wet"}},
        {"text": "cheval", "size": 2, "tags": {"soil": "wet"}},
    ]);
    let french = json!({"locale": "fr", "templates": "{{ generate('inner') }}"});
    json!({"lists": {"tree": tree}, "generators": {"it": it, "inner": inner, "french": french}}).to_string()
}

/// The same for a grammar: generators with nothing but texts, picks, variables and calls, each of those after it.
pub fn grammar(number: u64) -> String {
    const LISTS: [&str; 8] = ["noun", "noun", "noun", "weighted", "weighted", "credited", "untidy", "long"];
    const MEMORY: [&str; 5] = [
        "{% do remember('k', pick('untidy')) %}",
        "{% do remember('k', pick('noun')) %}",
        "{{ recall('k') }}",
        "{{ recall('k') ?? ' none  yet' }}",
        "{{ recall('k') ?? 'none' }}",
    ];
    let mut author =
        Author { stream: Seed::new("grammar").stream(number), names: Vec::new(), may_call: true };
    let names = ["it", "second", "third", "last"];
    let mut generators = Map::new();
    for (level, name) in names.into_iter().enumerate() {
        let piece = |author: &mut Author| match author.below(14) {
            0..=2 => author.one_of(&[" ", " ", ", ", "a", "é", "  ", "\n", TEXTS[5]]).to_owned(),
            3..=5 => format!("{{{{ pick('{}') }}}}", author.one_of(&LISTS)),
            6 | 7 => format!("{{{{ pick('{}')|{} }}}}", author.one_of(&LISTS), author.one_of(&FILTERS[..3])),
            8 => "{{ hero }}".to_owned(),
            9 => author.one_of(&MEMORY).to_owned(),
            _ if level == 3 => String::new(),
            _ => format!("{{{{ generate('{}', with: {{hero}}) }}}}", author.one_of(&names[level + 1..])),
        };
        let mut template = || (0..author.below(6)).map(|_| piece(&mut author)).collect::<String>();
        let mut generator = json!({"templates": [template(), template(), template()]});
        match author.below(10) {
            0 => generator["locale"] = json!("fr"),
            1..=3 => generator["keep_spaces"] = json!(true),
            4 => generator["source"] = json!(name),
            _ => {}
        }
        generators.insert(name.to_owned(), generator);
    }
    let hero = author.one_of(&["pick('noun')", "pick('noun')|upper", "pick('untidy')", "roll('1d2')"]);
    generators["it"]["vars"] = json!({"hero": {"value": hero}});
    let lists = json!({
        "noun": ["owl", "cheval", "old ox"],
        "weighted": [{"text": "elm", "weight": 3}, {"text": "never", "weight": 0}, "yew"],
        "credited": {"source": "A book", "entries": ["ant", "bee"]},
        "untidy": ["", " a", "b  c", "d"],
        "long": ["a", TEXTS[5]],
    });
    json!({"lists": lists, "generators": generators}).to_string()
}

struct Author {
    stream: Stream,
    /// What an expression may read.
    names: Vec<String>,
    may_call: bool,
}

impl Author {
    fn below(&mut self, bound: usize) -> usize {
        self.stream.below(bound as u64) as usize
    }

    fn one_of(&mut self, choices: &[&'static str]) -> &'static str {
        choices[self.below(choices.len())]
    }

    fn generator(&mut self) -> Value {
        self.names = ["state.mode", "state.turn", "(given ?? 4)"].map(String::from).to_vec();
        let mut generator = json!({"state": {
            "mode": {"start": self.one_of(&["on", "0"]), "choices": ["on", "0", "off"]},
            "turn": {"start": "0", "next": "{{ state.turn + 1 }}"},
        }});
        generator["vars"] = self.bindings(&["u", "v", "w", "x", "y"]);
        match self.below(4) {
            0 => generator["templates"] = json!([self.template(2), self.template(2)]),
            1 => generator["fields"] = self.bindings(&["f", "v", "g"]),
            _ => {
                generator["fields"] = self.bindings(&["f", "v", "g"]);
                generator["layout"] = (self.template(2) + &self.template(2)).into();
            }
        }
        if generator.get("templates").is_some() && self.below(3) == 0 {
            generator["filters"] = json!(["default(u)"]);
        }
        generator
    }

    fn bindings(&mut self, names: &[&str]) -> Value {
        let mut bindings = Map::new();
        for &name in names {
            let (binding, keys) = match self.below(7) {
                0 => (json!(self.template(1)), 0),
                1 => (json!(format!("{{{{ {} }}}}", self.expression(1))), 0),
                // A caller or a `set` tag may replace the others, and their keys would then be missing.
                2 if !["u", "v"].contains(&name) => {
                    let [a, b, inner] = [(); 3].map(|()| self.expression(1));
                    (json!({"value": format!("{{a: {a}, b: {b}, size: {{a: {inner} }} }}")}), 3)
                }
                3 => (json!({"value": self.expression(0)}), 0),
                _ => (json!({"value": self.expression(2)}), 0),
            };
            bindings.insert(name.to_owned(), binding);
            self.names.retain(|known| known.split('.').next() != Some(name));
            self.names.push(name.to_owned());
            self.names.extend(["a", "b", "size.a"][..keys].iter().map(|key| format!("{name}.{key}")));
        }
        bindings.into()
    }

    fn expression(&mut self, depth: u32) -> String {
        if depth == 0 {
            return match self.below(6) {
                0 | 1 => self.one_of(&LITERALS).to_owned(),
                2 => self.one_of(&DRAWS).to_owned(),
                _ => {
                    let index = self.below(self.names.len());
                    self.names[index].clone()
                }
            };
        }
        let [a, b, c] = [(); 3].map(|()| {
            let depth = self.below(depth as usize) as u32;
            self.expression(depth)
        });
        match self.below(40) {
            0..=9 => format!("({a} {} {b})", self.one_of(&OPERATORS)),
            10..=16 => format!("({a}|{})", self.one_of(&FILTERS)),
            17..=20 => format!("({a} ? {b} : {c})"),
            21..=24 => format!("(({a}).{} ?? {b})", self.one_of(&KEYS)),
            25 => format!("(({a}).{} is defined)", self.one_of(&KEYS)),
            26 => format!("(not {a})"),
            27 => format!("({a} ? {b})"),
            28 => format!("[{a}, {b}]"),
            29 => format!("{{a: {a}, ({b}): {c} }}"),
            30 => format!("((({a}|length) - 3) // 2)"),
            // These often fail.
            31 if self.below(4) == 0 => format!("(6 {} {a})", self.one_of(&["+", "//"])),
            32 if self.below(4) == 0 => format!("({a}).{}", self.one_of(&KEYS)),
            33..=35 if self.may_call => {
                format!("generate('inner', with: {{{}: {a} }})", self.one_of(&["u", "v", "given"]))
            }
            36 | 37 if self.may_call => format!("generate('{}')", self.one_of(&["inner", "french"])),
            _ => a,
        }
    }

    fn template(&mut self, depth: u32) -> String {
        let known = self.names.len();
        let template = (0..=self.below(4)).map(|_| self.statement(depth)).collect();
        self.names.truncate(known);
        template
    }

    fn statement(&mut self, depth: u32) -> String {
        let value = self.expression(depth.max(1));
        match self.below(if depth == 0 { 6 } else { 12 }) {
            0 | 1 => self.one_of(&TEXTS).to_owned(),
            2 | 3 => format!("{{{{ {value} }}}}"),
            4 => format!("{{{{ ({value})|pad_right(5) }}}}"),
            5 => {
                let name = self.one_of(&["t", "u"]);
                self.names.push(name.to_owned());
                format!("{{% set {name} = {value} %}}")
            }
            6 | 7 => format!(
                "{{% if {value} %}}{}{{% else %}}{}{{% endif %}}",
                self.template(depth - 1),
                self.template(0)
            ),
            8 => format!("{{% if {value} %}}{}{{% endif %}}", self.template(depth - 1)),
            9 => format!("{{% apply upper %}}{}{{% endapply %}}", self.template(depth - 1)),
            _ => {
                let over = format!("({value}){}", self.one_of(&["", "|wrap(2)"]));
                self.names.extend(["item", "loop.index"].map(String::from));
                let body = self.template(depth - 1);
                self.names.truncate(self.names.len() - 2);
                format!("{{% for item in {over} %}}{body}{}{{% endfor %}}", self.one_of(&["", "{% else %}-"]))
            }
        }
    }
}
