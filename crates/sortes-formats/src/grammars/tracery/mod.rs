//! Tracery grammars. A symbol whose rules are all plain text becomes a list, and any other a generator.

mod modifiers;
mod recursion;
mod rule;
mod translate;

use std::collections::{HashMap, HashSet};

use rule::{Action, Rule, plain_text, walk};
use sortes::definition::{Became, Document, Entry, List, Text, WeightedTemplate};
use sortes::{Code, Diagnostic, Error, Input, Node, Span};
use translate::Translator;

use crate::common::format::Format;
use crate::common::reading::Reading;
use crate::grammars::{Names, excerpt, generator, likeliest_root, past_tense, scope_of, scoped_document};

/// The way out of a recursion is written wherever the symbol is used, so it must be short.
const LONGEST_WAY_OUT: usize = 100;

/// Whether the values are rules, and one is named `origin` or has a tag that names another.
pub(crate) fn recognises(root: &Node) -> bool {
    let pairs = symbols_of(root).pairs();
    let has_rules = |value: &Node| rules_of(value).first().is_none_or(Node::is_scalar);
    if pairs.iter().filter(|(_, value)| !has_rules(value)).count() * 4 > pairs.len() {
        return false;
    }
    let names: HashSet<&str> = pairs.iter().map(|(key, _)| key.text()).collect();
    let names_symbol = |rule: &Node| {
        let mut between_marks = rule.text().split('#');
        let _outside = (between_marks.next(), between_marks.next_back());
        between_marks
            .filter_map(|tag| tag.rsplit(']').next()?.split('.').next())
            .any(|tag| names.contains(tag))
    };
    let is_origin = |key: &Node, value: &Node| {
        let has_tag = value.text().matches('#').count() > 1;
        key.text() == "origin" && (value.is_sequence() || has_tag || pairs.len() == 1 && !value.is_plain())
    };
    pairs.iter().any(|(key, value)| {
        has_rules(value) && (is_origin(key, value) || rules_of(value).iter().any(names_symbol))
    })
}

pub(crate) fn read(input: &Input<'_>, root: &Node) -> Result<Document, Error> {
    let source = input.source()?;
    let mut reading = Reading::new(&source);
    reading.mark((0..source.text().len()).into(), Became::Data);
    let mut document = scoped_document(input, &source, Format::Tracery);
    let grammar = Grammar::read(symbols_of(root), &mut reading)?;
    let Some(start) = grammar.start() else {
        let error = Diagnostic::error(Code::NoTable, "this file holds no Tracery symbol");
        return Err(reading.error(root.span(), error.with_hint(r#"write {"origin": ["a rule", "another"]}"#)));
    };
    document.start = Some(start.name.clone());
    let scope = scope_of(input.stem());
    let mut translator = Translator::new(&grammar, &scope, input.limits().call_depth, &mut reading);
    for symbol in &grammar.symbols {
        let name = Text::at(&symbol.name, symbol.span);
        let title = (symbol.name != symbol.written).then(|| symbol.written.to_owned());
        if symbol.is_plain {
            let entry = |(rule, span): &(Rule, Span)| Some(Entry::new(Text::at(plain_text(rule)?, *span)));
            let mut list = List::new(name);
            (list.title, list.entries) = (title, symbol.rules.iter().filter_map(entry).collect());
            document.lists.push(list);
        } else {
            let template = |(rule, span): &(Rule, Span)| {
                WeightedTemplate::new(Text::at(translator.template(symbol, rule, *span), *span), 1)
            };
            let mut generator = generator(name, symbol.rules.iter().map(template).collect());
            generator.title = title;
            document.generators.push(generator);
        }
    }
    document.generators.extend(translator.uses_past_tense.then(|| past_tense(&grammar.past_tense)));
    reading.finish(&mut document);
    Ok(document)
}

/// Some editors save the grammar beside their own settings.
fn symbols_of(root: &Node) -> &Node {
    root.get("grammar").filter(|grammar| grammar.is_map()).unwrap_or(root)
}

fn rules_of(value: &Node) -> &[Node] {
    if value.is_sequence() { value.items() } else { std::slice::from_ref(value) }
}

struct Grammar<'n> {
    symbols: Vec<Symbol<'n>>,
    indices: HashMap<&'n str, usize>,
    /// The name of the generator that `ed` calls.
    past_tense: String,
}

#[derive(Default)]
struct Symbol<'n> {
    written: &'n str,
    name: String,
    span: Span,
    /// At least one.
    rules: Vec<(Rule, Span)>,
    is_plain: bool,
    /// Whether it is plain, and has no capital that the `title` filter would lower.
    takes_title: bool,
    is_recursive: bool,
    /// What it gives where a recursion has gone too deep.
    way_out: String,
}

impl<'n> Grammar<'n> {
    fn read(map: &'n Node, reading: &mut Reading) -> Result<Self, Error> {
        let mut symbols = Vec::<Symbol<'_>>::new();
        let mut indices = HashMap::new();
        for (key, value) in map.pairs() {
            let symbol = Symbol::read(key, value, reading)?;
            let index = *indices.entry(key.text()).or_insert(symbols.len());
            if let Some(earlier) = symbols.get_mut(index) {
                let message =
                    format!("\"{}\" is written twice, and only the last counts", excerpt(key.text()));
                let warning = Diagnostic::warning(Code::DuplicateKey, message)
                    .also_at("also written here", reading.source(), Some(earlier.span))
                    .with_hint("join the two, or rename one");
                reading.add(key.span(), warning);
                for (_, span) in &earlier.rules {
                    reading.mark(*span, Became::Reported);
                }
                *earlier = symbol;
            } else {
                symbols.push(symbol);
            }
        }
        let mut names = Names::default();
        let given = names.give_all(&symbols.iter().map(|symbol| symbol.written).collect::<Vec<_>>());
        let mut grammar = Self { symbols, indices, past_tense: names.give("", "_past-tense") };
        let recursive = recursion::recursive_symbols(&grammar.uses());
        for ((symbol, name), is_recursive) in grammar.symbols.iter_mut().zip(given).zip(recursive) {
            (symbol.name, symbol.is_recursive) = (name, is_recursive);
        }
        Ok(grammar)
    }

    fn symbol(&self, written: &str) -> Option<&Symbol<'n>> {
        self.indices.get(written).map(|&index| &self.symbols[index])
    }

    /// For each rule of each symbol, the symbols that it uses.
    fn uses(&self) -> Vec<Vec<Vec<usize>>> {
        let of_rule = |(rule, _): &(Rule, Span)| {
            let mut used = Vec::new();
            walk(rule, &mut |tag| used.extend(self.indices.get(&*tag.symbol)), &mut |_| ());
            used
        };
        self.symbols.iter().map(|symbol| symbol.rules.iter().map(of_rule).collect()).collect()
    }

    /// For each symbol that an action pushes, whether any push has several options.
    fn pushed(&self) -> HashMap<&str, bool> {
        let mut pushed = HashMap::new();
        for (rule, _) in self.symbols.iter().flat_map(|symbol| &symbol.rules) {
            walk(rule, &mut |_| (), &mut |action| {
                if let Action::Push(symbol, options) = action {
                    *pushed.entry(&**symbol).or_default() |= options.len() > 1;
                }
            });
        }
        pushed
    }

    fn start(&self) -> Option<&Symbol<'n>> {
        let in_any_case = || self.symbols.iter().find(|symbol| symbol.written.eq_ignore_ascii_case("origin"));
        let root = || likeliest_root(&self.uses().iter().map(|rules| rules.concat()).collect::<Vec<_>>());
        self.symbol("origin").or_else(in_any_case).or_else(|| Some(&self.symbols[root()?]))
    }
}

impl<'n> Symbol<'n> {
    fn read(key: &'n Node, value: &Node, reading: &mut Reading) -> Result<Self, Error> {
        let mut rules = Vec::new();
        for node in rules_of(value) {
            reading.expect(node.span());
            if !node.is_scalar() {
                let warning =
                    Diagnostic::warning(Code::BadRule, "this rule is not a text, so it is left out");
                reading.add(node.span(), warning.with_hint("give a symbol a text, or an array of texts"));
                continue;
            }
            let (rule, slips) = rule::parse(node.as_str().unwrap_or_default())
                .map_err(|error| reading.error(node.span(), error))?;
            slips.into_iter().for_each(|slip| reading.add(node.span(), slip));
            rules.push((rule, node.span()));
        }
        if rules.is_empty() {
            rules.push((Rule::new(), value.span()));
        }
        let texts = || rules.iter().filter_map(|(rule, _)| plain_text(rule));
        // Only a generator keeps its line breaks when it is drawn.
        let is_plain = texts().filter(|text| !text.contains('\n')).count() == rules.len();
        let has_inner_capital = |word: &str| word.chars().skip(1).any(char::is_uppercase);
        let takes_title = is_plain && !texts().flat_map(str::split_whitespace).any(has_inner_capital);
        let way_out = texts().find(|text| text.len() <= LONGEST_WAY_OUT).unwrap_or_default().to_owned();
        Ok(Self {
            written: key.text(),
            span: key.span(),
            rules,
            is_plain,
            takes_title,
            way_out,
            ..Self::default()
        })
    }
}
