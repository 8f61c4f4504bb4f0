//! What the Tracery and Perchance readers share: names, the assembly of templates, and the document.

pub(crate) mod hex_describe;
mod markup;
mod past_tense;
pub(crate) mod perchance;
pub(crate) mod tracery;

use std::collections::{HashMap, HashSet};

pub(crate) use markup::{Part, has_markup, push_text, without_markup};
pub(crate) use past_tense::past_tense;
use sortes::definition::{Body, Document, Generator, Piece, Text, WeightedTemplate, is_name, name_from};
use sortes::{Code, Diagnostic, Input, Source};

use crate::common::format::Format;

/// A name made from a text is cut to so many characters.
const LONGEST_NAME: usize = 40;

/// Gives out names that differ from each other in any letter case, since links are blind to it.
#[derive(Default)]
pub(crate) struct Names {
    taken: HashSet<String>,
    last_numbers: HashMap<String, usize>,
}

impl Names {
    /// A name for each of these texts. Those that are names already are served first.
    pub fn give_all(&mut self, written: &[&str]) -> Vec<String> {
        let kept: Vec<bool> =
            written.iter().map(|name| is_simple(name) && self.taken.insert(name.to_lowercase())).collect();
        let name =
            |(name, is_kept): (&&str, bool)| if is_kept { (*name).into() } else { self.give("", name) };
        written.iter().zip(kept).map(name).collect()
    }

    /// A new name under a parent's, unless that is empty.
    pub fn give(&mut self, parent: &str, written: &str) -> String {
        let short: String = written.chars().take(LONGEST_NAME).collect();
        let own = match short {
            short if is_simple(&short) => short,
            short if short.contains(char::is_alphanumeric) => name_from(&short),
            _ => "unnamed".to_owned(),
        };
        let wanted = if parent.is_empty() { own } else { format!("{parent}.{own}") };
        let mut name = wanted.clone();
        while !self.taken.insert(name.to_lowercase()) {
            let number = self.last_numbers.entry(wanted.to_lowercase()).or_insert(1);
            *number += 1;
            name = format!("{wanted}-{number}");
        }
        name
    }
}

fn is_simple(name: &str) -> bool {
    is_name(name) && !name.contains('.')
}

/// A document whose names are scoped to its file.
pub(crate) fn scoped_document(input: &Input<'_>, source: &Source, format: Format) -> Document {
    let mut document = Document::new(source.clone(), format.to_string());
    document.scope = Some(scope_of(input.stem()));
    document
}

pub(crate) fn scope_of(stem: &str) -> String {
    name_from(stem)
}

/// A generator that is glued into other texts as it is, and inflects in English whoever calls it.
pub(crate) fn generator(name: Text, templates: Vec<WeightedTemplate>) -> Generator {
    let mut generator = Generator::new(name, Body::Templates(templates));
    generator.keep_spaces = true;
    generator.locale = Some("en".into());
    generator
}

/// A generator that does a job for the translated ones.
pub(crate) fn helper(name: &str, description: &str, template: &str) -> Generator {
    let one_line: String = template.lines().map(str::trim_start).collect();
    let mut helper = generator(name.into(), vec![WeightedTemplate::new(one_line, 1)]);
    helper.description = Some(description.to_owned());
    helper
}

/// The piece that prints an expression.
pub(crate) fn printed(expression: &str) -> Piece {
    Piece::Code(format!("{{{{ {expression} }}}}"))
}

/// The piece that gives a text. A line break right after a tag would be swallowed, so it is quoted.
pub(crate) fn literal(text: &str) -> Piece {
    if text.starts_with('\n') { printed(&Piece::quote(text)) } else { Piece::Text(text.to_owned()) }
}

/// What a grammar with no named start stands for, given what each definition uses: of those that no other uses, the
/// one that uses the most.
pub(crate) fn likeliest_root(uses: &[Vec<usize>]) -> Option<usize> {
    let mut is_used = vec![false; uses.len()];
    for (user, used) in uses.iter().enumerate() {
        used.iter().filter(|&&used| used != user).for_each(|&used| is_used[used] = true);
    }
    let breadth = |at: usize| uses[at].len() + uses[at].iter().map(|&used| uses[used].len()).sum::<usize>();
    (0..uses.len()).rev().max_by_key(|&at| (!is_used[at] && !uses[at].is_empty(), breadth(at)))
}

pub(crate) fn too_deep(levels: usize) -> Diagnostic {
    Diagnostic::error(Code::Limit, format!("this passes the nesting limit of {levels} levels"))
        .with_hint("give the inner part a name of its own, and refer to it")
}

/// The start of a text, for a message.
pub(crate) fn excerpt(text: &str) -> String {
    sortes::text::clipped(text, LONGEST_NAME).into_owned()
}
