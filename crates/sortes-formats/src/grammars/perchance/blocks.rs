//! Translates the text of a line, with its curly blocks, into expressions.

use sortes::definition::Piece;
use sortes::{Code, Diagnostic};

use super::definitions::{EXPORT, Role, Translator};
use super::odds::{UNIT, scaled, whole_weights};
use super::text::{Block, Odds, Parts, has_word, plain_text};
use crate::grammars::{Part, excerpt, scope_of};

pub(super) enum Fragment {
    Text(String),
    /// An expression that a filter can follow.
    Code(String),
}

/// One expression for these fragments.
pub(super) fn joined(fragments: &[Fragment]) -> String {
    let code = |fragment: &Fragment| match fragment {
        Fragment::Text(text) => Piece::quote(text),
        Fragment::Code(code) => code.clone(),
    };
    match fragments {
        [] => "''".to_owned(),
        [only] => code(only),
        _ => format!("({})", fragments.iter().map(code).collect::<Vec<_>>().join(" ~ ")),
    }
}

/// The weights, unless one depends on the draw.
pub(super) fn fixed_weights(odds: &[&Odds]) -> Option<Vec<u64>> {
    let fixed = |odds: &&Odds| if let Odds::Fixed(ratio) = odds { Some(*ratio) } else { None };
    Some(whole_weights(&odds.iter().map(fixed).collect::<Option<Vec<_>>>()?))
}

/// A number between two, of which Perchance gives the ends half the chance of the others.
pub(super) fn rounded_between(low: &str, high: &str) -> String {
    format!("((between(2 * {low}, 2 * {high} - 1) + 1) // 2)")
}

/// Evaluates one option, by weights that an expression gives. The first wins if all are zero.
pub(super) fn weighed_choice(weights: &str, options: &[String]) -> String {
    let position = "recall('=')|sum > 0 ? choose(recall('=')|keys, recall('=')) : 0";
    let chosen = halved(options, 0, &|_, middle, _| format!("recall('=') < {middle}"));
    format!("(remember('=', {weights}) ~ remember('=', {position}) ~ {chosen})")
}

/// Evaluates one option and no other. `is_in_first_half` is given the positions of the start, the middle and the end.
fn halved(
    options: &[String],
    start: usize,
    is_in_first_half: &dyn Fn(usize, usize, usize) -> String,
) -> String {
    let (first, second) = options.split_at(options.len() / 2);
    if first.is_empty() {
        return second.concat();
    }
    let middle = start + first.len();
    let first = halved(first, start, is_in_first_half);
    let second = halved(second, middle, is_in_first_half);
    format!("({} ? {first} : {second})", is_in_first_half(start, middle, start + options.len()))
}

impl Translator<'_> {
    /// A call of a helper, which gives what it prints.
    pub fn call(&mut self, helper: &'static str, arguments: &str) -> String {
        if !self.helpers.contains(&helper) {
            self.helpers.push(helper);
        }
        format!("generate('{helper}', with: {{{arguments}}})")
    }

    pub fn print_line(&mut self, node: usize) -> String {
        if let Some(text) = self.file.short_constant(node) {
            return Piece::quote(text);
        }
        let function = if self.shape(node).is_plain { "pick" } else { "generate" };
        format!("{function}({})", Piece::quote(&self.definition(node, Role::Print)))
    }

    /// What an item prints when its list picks it.
    pub fn item_text(&mut self, item: usize) -> Vec<Fragment> {
        match self.file.output_of(item) {
            Some(_) => vec![Fragment::Code(self.print_line(item))],
            None => self.own_text(item),
        }
    }

    /// An `{a}` with no word after it and each `{s}` leave a mark, which is settled over the whole line.
    pub fn own_text(&mut self, node: usize) -> Vec<Fragment> {
        let outer = (std::mem::replace(&mut self.line, node), std::mem::take(&mut self.has_plural_mark));
        let mut fragments = self.fragments(&self.file.parsed[node].0);
        let has_articles = self.file.facts.has_loose_article && fragments.len() > 1;
        for (helper, is_needed) in [("_articles", has_articles), ("_plurals", self.has_plural_mark)] {
            if is_needed {
                fragments = vec![Fragment::Code(self.call(helper, &format!("text: {}", joined(&fragments))))];
            }
        }
        (self.line, self.has_plural_mark) = outer;
        fragments
    }

    pub fn fragments(&mut self, parts: &Parts) -> Vec<Fragment> {
        let is_article = |part: &Part<Block>| matches!(part, Part::Code(Block::Article { .. }));
        let mut fragments = Vec::new();
        for run in parts.chunk_by(|_, next| !is_article(next)) {
            match run {
                [Part::Code(Block::Article { is_capital }), words @ ..] if has_word(words) => {
                    let words = joined(&words.iter().map(|part| self.fragment(part)).collect::<Vec<_>>());
                    let capital = if *is_capital { "|upper_first" } else { "" };
                    fragments.push(Fragment::Code(format!(
                        "{words}|trim(side: 'left')|article('indefinite'){capital}"
                    )));
                }
                _ => fragments.extend(run.iter().map(|part| self.fragment(part))),
            }
        }
        fragments
    }

    fn fragment(&mut self, part: &Part<Block>) -> Fragment {
        match part {
            Part::Text(text) => Fragment::Text(text.clone()),
            Part::Code(block) => Fragment::Code(self.block(block)),
            Part::Hidden(block) => Fragment::Code(format!("[{}, '']|last", self.block(block))),
        }
    }

    fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Choice(options) => self.choice(options),
            Block::Numbers(low, high) => format!("between({low}, {high})"),
            Block::Letters(low, high) => {
                format!(
                    "('{low}'..'{high}')[{}]",
                    rounded_between("0", &(*high as u32 - *low as u32).to_string())
                )
            }
            Block::Article { is_capital } => Piece::quote(if *is_capital { "A(n)" } else { "a(n)" }),
            Block::Plural => {
                self.has_plural_mark = true;
                Piece::quote("(s)")
            }
            Block::Import(name) => self.import(name, EXPORT),
            Block::Script(script) => self.print_script(script),
        }
    }

    fn choice(&mut self, options: &[(Parts, Odds)]) -> String {
        let codes: Vec<String> = options.iter().map(|(parts, _)| joined(&self.fragments(parts))).collect();
        let odds: Vec<&Odds> = options.iter().map(|(_, odds)| odds).collect();
        let Some(weights) = fixed_weights(&odds) else {
            let weights: Vec<String> = odds.into_iter().map(|odds| self.weight(odds)).collect();
            return weighed_choice(&format!("[{}]", weights.join(", ")), &codes);
        };
        if options.iter().all(|(parts, _)| plain_text(parts).is_some()) {
            let is_even = weights.iter().all(|&weight| weight == weights[0]);
            let weights = if is_even { String::new() } else { format!(", {weights:?}") };
            return format!("choose([{}]{weights})", codes.join(", "));
        }
        let (codes, weights): (Vec<_>, Vec<_>) =
            codes.into_iter().zip(weights).filter(|(_, w)| *w > 0).unzip();
        let sum =
            |start, end| weights[start..end].iter().fold(0_u64, |sum, &weight| sum.saturating_add(weight));
        halved(&codes, 0, &|start, middle, end| {
            format!("choose([true, false], [{}, {}])", sum(start, middle), sum(middle, end))
        })
    }

    pub fn weights_of_items(&mut self, list: usize) -> String {
        let file = self.file;
        let outer = self.line;
        let weight = |&item: &usize| {
            self.line = item;
            self.weight(&file.parsed[item].1)
        };
        let weights: Vec<String> = file.tree.nodes[list].items.iter().map(weight).collect();
        self.line = outer;
        format!("[{}]", weights.join(", "))
    }

    fn weight(&mut self, odds: &Odds) -> String {
        match odds {
            Odds::Fixed(ratio) => scaled(*ratio, UNIT.into()).to_string(),
            Odds::Dynamic(script) => format!("max(0, ({} * {UNIT})|round)", self.number(script)),
        }
    }

    /// A roll of something in another file. Whether that file is loaded is known only to the catalog.
    pub fn import(&mut self, name: &str, path: &str) -> String {
        if name.ends_with("-plugin") {
            return self.unsupported(&format!("{{import:{name}}}"));
        }
        let scope = scope_of(name);
        if self.imported.insert(scope.clone()) {
            let message = format!("the imported generator \"{}\" is not loaded", excerpt(name));
            let warning = Diagnostic::warning(Code::MissingImport, message)
                .at(self.reading.source(), Some(self.span()))
                .with_hint(format!(
                    "save its lists as {}.perchance, and load that file too",
                    excerpt(&scope)
                ));
            self.document.imports.push((scope.clone(), warning));
        }
        let target = format!("{scope}.{path}");
        let otherwise = format!("({name})");
        format!("follow({}, otherwise: {})", Piece::quote(&target), Piece::quote(&otherwise))
    }
}
