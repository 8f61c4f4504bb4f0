//! English.

mod nouns;
mod plural;
mod sound;

use crate::letters::Case;
use crate::lexicon::Lexicon;
use crate::text::{Text, rewrite, with_article};
use crate::{Article, Gender, Grammar, Number};

pub(crate) struct English;

static ARTICLES: Lexicon = Lexicon::new("a an");

/// Words that no article comes before, so an `a` before them is a letter or a name.
static NEVER_AFTER_ARTICLE: Lexicon = Lexicon::new(
    "a an and are as at if in into is isn it its of on onto or our unless until upon us after against among
     also always",
);

/// Nouns that a capital letter labels: *plan A*.
static LABELLED: Lexicon = Lexicon::new(
    "annex appendix area block building case category cell chamber class column company corridor deck door
     exhibit faction figure form gate grade group hall hepatitis hex item key letter level lever list map
     model note option part party path phase plan platform player point rank room route row section sector
     series side site squad stage step subject table team tier tower tunnel type unit version vitamin wing
     zone",
);

fn choose_a_or_an(text: &mut Text, _: &str, at: usize, next: usize) {
    let word = text.word(at);
    let following = text.word(next);
    let previous = text.previous(at);
    let is_label = match word {
        // Inside a sentence, a capital is a label unless the words around it have capitals too.
        "A" => LABELLED.has(previous) || previous.starts_with(char::is_lowercase),
        "a" => ["vitamin", "letter"].iter().any(|noun| previous.eq_ignore_ascii_case(noun)),
        _ => false,
    };
    let starts_compound = text.gap_after(next) == "-";
    let is_letter = matches!(following, "A" | "IS" | "IT" | "US") && text.case(at) == Case::Lower;
    if is_label || (NEVER_AFTER_ARTICLE.has(following) && !starts_compound && !is_letter) {
        return;
    }
    let article = sound::indefinite_article(following);
    if word.eq_ignore_ascii_case(article) {
        return;
    }
    if word == "A" && sound::is_spelt_out(following) {
        text.replace_in(at, article, Case::Title);
    } else {
        text.replace(at, article);
    }
}

impl Grammar for English {
    fn elide(&self, text: &str) -> String {
        rewrite(text, &ARTICLES, choose_a_or_an)
    }

    fn article(&self, phrase: &str, kind: Article, _: Gender, number: Number) -> String {
        with_article(phrase, |word| match (kind, number) {
            (Article::Definite, _) => "the",
            (Article::Indefinite, Number::Singular) => sound::indefinite_article(word),
            (Article::Indefinite, Number::Plural) => "",
            (Article::Partitive, _) => "some",
            (Article::Demonstrative, Number::Singular) => "this",
            (Article::Demonstrative, Number::Plural) => "these",
        })
    }

    fn agree(&self, adjective: &str, _: Gender, _: Number) -> String {
        adjective.to_owned()
    }

    fn plural(&self, phrase: &str, _: Option<Gender>) -> String {
        plural::of_phrase(phrase)
    }

    fn takes_plural(&self, count: f64) -> bool {
        count.abs() != 1.0
    }
}
