//! Word lists and tables of endings, written as text and looked up without allocating.

use std::sync::OnceLock;

use crate::letters::{composed, lower_char};

/// Lower-case patterns separated by white space, each with an optional `:value`.
///
/// `wolf` matches that word, `*wolf` any word that ends so and `hach*` any that starts so, in any letter
/// case. A whole word wins, then the longest beginning, then the longest ending. A pattern that starts with
/// `!` is an exception: the words for which it wins are not in the lexicon.
pub(crate) struct Lexicon {
    source: &'static str,
    index: OnceLock<Index>,
}

#[derive(Clone, Copy)]
struct Pattern {
    key: &'static str,
    value: &'static str,
    is_exception: bool,
}

#[derive(Default)]
struct Index {
    forwards: Node,
    backwards: Node,
}

/// A trie of letters.
#[derive(Default)]
struct Node {
    letters: Vec<char>,
    children: Vec<Node>,
    whole: Option<Pattern>,
    part: Option<Pattern>,
}

impl Node {
    fn grow(&mut self, letters: impl Iterator<Item = char>) -> &mut Node {
        letters.fold(self, |node, letter| {
            let at = node.letters.iter().position(|&known| known == letter).unwrap_or_else(|| {
                node.letters.push(letter);
                node.children.push(Node::default());
                node.children.len() - 1
            });
            &mut node.children[at]
        })
    }

    fn longest(&self, letters: impl Iterator<Item = char>) -> Option<Pattern> {
        let mut node = self;
        let mut best = self.part;
        for letter in letters.map(lower_char) {
            let Some(at) = node.letters.iter().position(|&known| known == letter) else { return best };
            node = &node.children[at];
            best = node.part.or(best);
        }
        node.whole.or(best)
    }
}

impl Index {
    fn new(source: &'static str) -> Index {
        let mut index = Index::default();
        for item in source.split_whitespace() {
            let (shape, value) = item.split_once(':').unwrap_or((item, ""));
            let is_exception = shape.starts_with('!');
            let shape = shape.trim_start_matches('!');
            let key = shape.trim_matches('*');
            let slot = if shape.starts_with('*') {
                &mut index.backwards.grow(key.chars().rev()).part
            } else if shape.ends_with('*') {
                &mut index.forwards.grow(key.chars()).part
            } else {
                &mut index.forwards.grow(key.chars()).whole
            };
            debug_assert!(slot.is_none_or(|old| old.value == value), "`{shape}` is listed with two values");
            *slot = Some(Pattern { key, value, is_exception });
        }
        index
    }
}

impl Lexicon {
    pub(crate) const fn new(source: &'static str) -> Lexicon {
        Lexicon { source, index: OnceLock::new() }
    }

    fn find(&self, word: &str) -> Option<Pattern> {
        let index = self.index.get_or_init(|| Index::new(self.source));
        let word = composed(word);
        let found =
            index.forwards.longest(word.chars()).or_else(|| index.backwards.longest(word.chars().rev()));
        found.filter(|pattern| !pattern.is_exception)
    }

    pub(crate) fn has(&self, word: &str) -> bool {
        self.find(word).is_some()
    }

    pub(crate) fn get(&self, word: &str) -> Option<&'static str> {
        self.find(word).map(|pattern| pattern.value)
    }

    /// Inflects a composed lower-case word by a table of words and endings. A value replaces what its
    /// pattern matched, or is added to it if it starts with `+`; without a value the word stays as it is.
    pub(crate) fn inflect(&self, word: &str) -> Option<String> {
        let Pattern { key, value, .. } = self.find(word)?;
        Some(match value.strip_prefix('+') {
            Some(ending) => [word, ending].concat(),
            None if value.is_empty() => word.to_owned(),
            None => [word.strip_suffix(key)?, value].concat(),
        })
    }

    /// As [`Lexicon::inflect`], but a word that no pattern matches stays as it is.
    pub(crate) fn apply(&self, word: &str) -> String {
        self.inflect(word).unwrap_or_else(|| word.to_owned())
    }
}
