//! German, in the nominative.

mod adjectives;
mod nouns;

use crate::letters::{Case, is_capitalized, takes_endings};
use crate::lexicon::Lexicon;
use crate::phrase::Phrase;
use crate::text::{Text, rewrite, with_article};
use crate::{Article, Gender, Grammar, Number};

pub(crate) struct German;

/// Each preposition that contracts, with its articles and what they make with it.
static CONTRACTIONS: Lexicon =
    Lexicon::new("an:dem=am,das=ans bei:dem=beim in:dem=im,das=ins von:dem=vom zu:dem=zum,der=zur");

/// Before these, *dem* is a relative or demonstrative pronoun: *das Haus, in dem er wohnt*.
static AFTER_PRONOUN: Lexicon = Lexicon::new(
    "das dem den der die du ein eine einem einen einer er es ich ihm ihn ihr ist jemand kein keine man niemand
     sich sie was wir",
);

/// Words that end the part of a phrase where its noun is.
static COMPLEMENTS: Lexicon = Lexicon::new(
    "als am an auf aus bei beim das dem den der des die eines einer für gegen hinter im in ins mit nach ohne
     über um unter voll voller vom von vor wie zu zum zur zwischen",
);

static CONJUNCTIONS: Lexicon = Lexicon::new("und oder aber doch");

/// Nouns that look like an adjective before another noun: *Flasche Wein*, *Bruder Anselm*.
static BEFORE_NOUN: Lexicon = Lexicon::new(
    "*becher *eimer *flasche *kanne *karaffe *kiste *ladung *phiole *rolle *schale *tasche *truhe bande bruder
     dose elle gruppe herde horde kette liter meister menge meter mutter prise ritter rotte scheibe schwester
     stange tasse teller tonne unze vater",
);

/// How far a relative clause is followed to find its verb.
const LONGEST_CLAUSE: usize = 12;

/// Whether a comma comes before the preposition, and the clause ends in a verb.
fn starts_relative_clause(text: &Text, at: usize) -> bool {
    let last = std::iter::successors(Some(at), |&at| text.next(at)).take(LONGEST_CLAUSE).last().unwrap_or(at);
    at > 0 && text.gap_after(at - 1).contains(',') && !is_capitalized(text.word(last))
}

fn contract(text: &mut Text, forms: &'static str, at: usize, next: usize) {
    let mut forms = forms.split(',').filter_map(|pair| pair.split_once('='));
    if let Some((_, form)) = forms.find(|(article, _)| article.eq_ignore_ascii_case(text.word(next)))
        && text.can_merge(next)
        && !AFTER_PRONOUN.has(text.word(next + 1))
        && !starts_relative_clause(text, at)
    {
        text.merge(at, next, form);
    }
}

/// The position of the noun: the first word with a capital that is not an adjective.
fn find_noun(phrase: &Phrase) -> usize {
    let end = (1..phrase.len()).find(|&at| COMPLEMENTS.has(phrase.word(at))).unwrap_or(phrase.len());
    let last_capital = (0..end).rfind(|&at| is_capitalized(phrase.written(at)));
    let is_noun = |at: usize| {
        let word = phrase.word(at);
        let next = phrase.word(at + 1);
        let ends_list = phrase.has_comma_after(at) && last_capital <= Some(at + 1);
        let is_adjective = adjectives::stem(word).is_some()
            && !BEFORE_NOUN.has(word)
            && !(ends_list
                || CONJUNCTIONS.has(next)
                || phrase.is_roman_numeral(at + 1)
                || !takes_endings(next));
        is_capitalized(phrase.written(at)) && !is_adjective && !(at == 0 && adjectives::ADVERBS.has(word))
    };
    (0..end.saturating_sub(1)).find(|&at| is_noun(at)).unwrap_or(end.saturating_sub(1))
}

/// Gives the adjectives before the noun another ending.
fn decline(phrase: &mut Phrase, noun: usize, ending: &str) {
    for at in 0..noun {
        if let Some(stem) = adjectives::stem(phrase.word(at)) {
            phrase.set(at, [stem, ending].concat());
        }
    }
}

impl Grammar for German {
    fn elide(&self, text: &str) -> String {
        rewrite(text, &CONTRACTIONS, contract)
    }

    fn article(&self, phrase: &str, kind: Article, gender: Gender, number: Number) -> String {
        let forms = match kind {
            Article::Definite => ["der", "die", "das", "die"],
            Article::Indefinite => ["ein", "eine", "ein", ""],
            Article::Partitive => [""; 4],
            Article::Demonstrative => ["dieser", "diese", "dieses", "diese"],
        };
        let mut phrase = Phrase::new(phrase);
        if matches!(kind, Article::Definite | Article::Demonstrative) {
            let noun = find_noun(&phrase);
            decline(&mut phrase, noun, if number == Number::Plural { "en" } else { "e" });
        }
        with_article(&phrase.finish(), |_| form_for(forms, gender, number))
    }

    fn agree(&self, adjective: &str, gender: Gender, number: Number) -> String {
        let ending = form_for(["er", "e", "es", "e"], gender, number);
        let mut phrase = Phrase::new(adjective);
        for at in 0..phrase.len() {
            let is_last =
                at + 1 == phrase.len() || phrase.has_comma_after(at) || CONJUNCTIONS.has(phrase.word(at + 1));
            let is_noun = at > 0
                && (COMPLEMENTS.has(phrase.word(at - 1)) || Case::of(phrase.written(at)) == Case::Title);
            if is_last && !is_noun && takes_endings(phrase.word(at)) {
                phrase.set(at, adjectives::with_ending(phrase.word(at), ending));
            }
        }
        phrase.finish()
    }

    fn plural(&self, phrase: &str, gender: Option<Gender>) -> String {
        let mut phrase = Phrase::new(phrase);
        let noun = find_noun(&phrase);
        if takes_endings(phrase.word(noun)) {
            let has_article = noun > 0 && matches!(phrase.word(0), "der" | "die" | "das");
            decline(&mut phrase, noun, if has_article { "en" } else { "e" });
            if has_article {
                phrase.set(0, "die".to_owned());
            } else if noun > 0 && matches!(phrase.word(0), "ein" | "eine") {
                phrase.set(0, String::new());
            }
            phrase.set(noun, nouns::plural(phrase.word(noun), gender));
        }
        phrase.finish()
    }

    fn takes_plural(&self, count: f64) -> bool {
        count.abs() != 1.0
    }
}

/// Picks among the masculine, feminine and neuter singular, and the plural.
fn form_for(forms: [&str; 4], gender: Gender, number: Number) -> &str {
    match (number, gender) {
        (Number::Singular, Gender::Masculine) => forms[0],
        (Number::Singular, Gender::Feminine) => forms[1],
        (Number::Singular, Gender::Neuter) => forms[2],
        (Number::Plural, _) => forms[3],
    }
}
