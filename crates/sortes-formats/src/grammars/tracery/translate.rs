//! Turns rules into templates. Pushed rules live in the memory of `remember`, over the symbol's own.

use std::collections::{HashMap, HashSet};

use sortes::definition::Piece;
use sortes::{Code, Diagnostic, Span, nearest};

use super::modifiers::{self, Modifier};
use super::rule::{Action, Construct, Rule, Tag};
use super::{Grammar, Symbol};
use crate::common::reading::Reading;
use crate::grammars::{Part, excerpt, literal, printed};

pub(super) struct Translator<'g> {
    grammar: &'g Grammar<'g>,
    scope: &'g str,
    /// For each symbol that an action pushes, whether any push has several options.
    pushed: HashMap<&'g str, bool>,
    /// How deep recursive symbols go before they take a way out.
    deepest: u32,
    past_tense: &'g str,
    pub uses_past_tense: bool,
    reading: &'g mut Reading,
    warned: HashSet<String>,
    /// Of the rule at hand.
    span: Span,
    is_recursive: bool,
    variables: usize,
}

impl<'g> Translator<'g> {
    pub fn new(grammar: &'g Grammar<'g>, scope: &'g str, call_depth: u32, reading: &'g mut Reading) -> Self {
        Self {
            grammar,
            scope,
            pushed: grammar.pushed(),
            deepest: call_depth / 4 * 3,
            past_tense: &grammar.past_tense,
            uses_past_tense: false,
            reading,
            warned: HashSet::new(),
            span: Span::default(),
            is_recursive: false,
            variables: 0,
        }
    }

    pub fn template(&mut self, owner: &Symbol<'_>, rule: &Rule, span: Span) -> String {
        (self.span, self.is_recursive, self.variables) = (span, owner.is_recursive, 0);
        let mut pieces = Vec::new();
        self.rule(rule, &mut pieces);
        Piece::join(&pieces)
    }

    fn rule(&mut self, rule: &Rule, out: &mut Vec<Piece>) {
        for part in rule {
            match part {
                Part::Text(text) => out.push(literal(text)),
                Part::Code(Construct::Tag(tag)) => self.tag(tag, out),
                Part::Hidden(Construct::Tag(tag)) => _ = self.captured(out, |this, out| this.tag(tag, out)),
                Part::Code(Construct::Action(action)) | Part::Hidden(Construct::Action(action)) => {
                    self.action(action, out);
                }
            }
        }
    }

    /// An expression for what `write` prints. All but a lone value is put in a variable first.
    fn captured(&mut self, out: &mut Vec<Piece>, write: impl FnOnce(&mut Self, &mut Vec<Piece>)) -> String {
        let mut inside = Vec::new();
        write(self, &mut inside);
        if let [Piece::Text(text)] = &inside[..] {
            return Piece::quote(text);
        }
        self.variables += 1;
        let variable = format!("text{}", self.variables);
        out.push(Piece::Code(format!("{{% set {variable} %}}")));
        out.append(&mut inside);
        out.push(Piece::Code("{% endset %}".to_owned()));
        variable
    }

    fn key(&self, symbol: &str) -> String {
        Piece::quote(&format!("{}.{symbol}", self.scope))
    }

    fn action(&mut self, action: &Action, out: &mut Vec<Piece>) {
        match action {
            Action::Push(symbol, options) => {
                let options: Vec<String> = options
                    .iter()
                    .map(|option| self.captured(out, |this, out| this.rule(option, out)))
                    .collect();
                let options = options.join(", ");
                let value = if self.pushed[&**symbol] { format!("[{options}]") } else { options };
                out.push(Piece::Code(format!("{{% do remember({}, {value}) %}}", self.key(symbol))));
            }
            Action::Pop(symbol) => out.push(self.pop(symbol)),
            Action::Run(rule) => _ = self.captured(out, |this, out| this.rule(rule, out)),
        }
    }

    fn pop(&self, symbol: &str) -> Piece {
        Piece::Code(format!("{{% do forget({}) %}}", self.key(symbol)))
    }

    fn tag(&mut self, tag: &Tag, out: &mut Vec<Piece>) {
        tag.actions.iter().for_each(|action| self.action(action, out));
        if !tag.symbol.is_empty() || self.grammar.symbol("").is_some() {
            let mut value = self.expansion(&tag.symbol);
            let symbol = self.grammar.symbol(&tag.symbol).filter(|_| !self.pushed.contains_key(&*tag.symbol));
            let mut takes_title = symbol.is_some_and(|symbol| symbol.takes_title);
            for modifier in &tag.modifiers {
                value = self.modified(value, modifier, takes_title, out);
                takes_title &= matches!(&**modifier, "a" | "s");
            }
            out.push(printed(&value));
        }
        for action in &tag.actions {
            if let Action::Push(symbol, _) = action {
                out.push(self.pop(symbol));
            }
        }
    }

    fn expansion(&mut self, written: &str) -> String {
        let own = match self.grammar.symbol(written) {
            Some(symbol) => self.own_rules(symbol),
            None => Piece::quote(&format!("(({written}))")),
        };
        let key = self.key(written);
        match self.pushed.get(written) {
            Some(true) => format!("(recall({key}) ? choose(recall({key})) : {own})"),
            Some(false) => format!("(recall({key}) ?? {own})"),
            None => {
                if self.grammar.symbol(written).is_none() && self.warned.insert(format!("#{written}")) {
                    self.warn_of_missing(written);
                }
                own
            }
        }
    }

    fn own_rules(&self, symbol: &Symbol<'_>) -> String {
        let name = Piece::quote(&symbol.name);
        if symbol.is_plain {
            return format!("pick({name})");
        }
        if !(self.is_recursive && symbol.is_recursive) {
            return format!("generate({name})");
        }
        let deepest = self.deepest;
        let way_out = Piece::quote(&symbol.way_out);
        format!(
            "((depth ?? 0) < {deepest} ? generate({name}, with: {{depth: (depth ?? 0) + 1}}) : {way_out})"
        )
    }

    fn modified(&mut self, value: String, modifier: &str, takes_title: bool, out: &mut Vec<Piece>) -> String {
        let template = match modifiers::named(modifier) {
            Some(Modifier::Filters(filters)) => return value + &filters,
            Some(Modifier::CapitalizeAll) if takes_title => return value + "|title",
            Some(Modifier::CapitalizeAll) => modifiers::CAPITALIZE_ALL.to_owned(),
            Some(Modifier::Template(template)) => template.to_owned(),
            Some(Modifier::PastTense) => {
                self.uses_past_tense = true;
                format!("{{{{ generate({}, with: {{text: text}}) }}}}", Piece::quote(self.past_tense))
            }
            None => {
                if self.warned.insert(format!(".{modifier}")) {
                    let message =
                        format!("there is no modifier \"{}\", so it is left out", excerpt(modifier));
                    let hint = format!("the usual modifiers are {}", modifiers::KNOWN);
                    self.reading
                        .add(self.span, Diagnostic::warning(Code::UnknownModifier, message).with_hint(hint));
                }
                return value;
            }
        };
        out.push(Piece::Code(format!("{{% set text = {value} %}}{{% set text %}}{template}{{% endset %}}")));
        "text".to_owned()
    }

    fn warn_of_missing(&mut self, written: &str) {
        let known = self.grammar.symbols.iter().map(|symbol| symbol.written);
        let near = self.reading.shows(Code::UnknownSymbol).then(|| nearest(written, known)).flatten();
        let hint = near.map_or_else(
            || r"add it to the grammar; to print a # itself, write \\#".to_owned(),
            |near| format!("did you mean \"{near}\"?"),
        );
        let message = format!("there is no symbol \"{0}\", so it prints as (({0}))", excerpt(written));
        self.reading.add(self.span, Diagnostic::warning(Code::UnknownSymbol, message).with_hint(hint));
    }
}
