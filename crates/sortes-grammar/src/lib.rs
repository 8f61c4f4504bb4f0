//! Articles, elision, agreement and plurals in English, French, Spanish, German, Italian and Portuguese.
//!
//! [`grammar`] finds a language's rules by its locale. Implement [`Grammar`] to add a language.
//!
//! ```
//! use sortes_grammar::{Article, Gender, Number, grammar};
//!
//! let french = grammar("fr").unwrap();
//! let goose = french.article("oie", Article::Definite, Gender::Feminine, Number::Singular);
//! let grey = french.agree("gris", Gender::Feminine, Number::Singular);
//! assert_eq!(french.elide(&format!("À {goose} {grey} de le port")), "À l'oie grise du port");
//! ```

mod de;
mod en;
mod es;
mod features;
mod fr;
mod it;
mod letters;
mod lexicon;
mod phrase;
mod pt;
mod romance;
mod text;
#[doc(hidden)]
pub mod unicode;

pub use features::{Article, Gender, Number};

/// The rules of one language. They accept any text, and leave alone what they do not understand.
///
/// ```
/// use sortes_grammar::{Article, Gender, Grammar, Number};
///
/// struct Esperanto;
///
/// impl Grammar for Esperanto {
///     fn elide(&self, text: &str) -> String {
///         text.to_owned()
///     }
///     fn article(&self, phrase: &str, kind: Article, _: Gender, _: Number) -> String {
///         if kind == Article::Definite { format!("la {phrase}") } else { phrase.to_owned() }
///     }
///     fn agree(&self, adjective: &str, _: Gender, number: Number) -> String {
///         if number == Number::Plural { self.plural(adjective, None) } else { adjective.to_owned() }
///     }
///     fn plural(&self, phrase: &str, _: Option<Gender>) -> String {
///         format!("{phrase}j")
///     }
///     fn takes_plural(&self, count: f64) -> bool {
///         count != 1.0
///     }
/// }
///
/// assert_eq!(Esperanto.plural("drako", None), "drakoj");
/// ```
pub trait Grammar: Send + Sync {
    /// Makes the language's elisions and contractions over a whole text, keeping its capitals.
    ///
    /// `^word` protects that word and the one before it, and the mark is removed.
    fn elide(&self, text: &str) -> String;

    /// Puts an article, elided if need be, before a phrase that is already in the given number.
    fn article(&self, phrase: &str, kind: Article, gender: Gender, number: Number) -> String;

    /// Puts an adjective or adjective phrase, given in the masculine singular, in a gender and number.
    fn agree(&self, adjective: &str, gender: Gender, number: Number) -> String;

    /// The plural of a noun, or of a phrase's head noun and the words that agree with it.
    ///
    /// The noun's gender, when known, decides between plurals in German and Italian.
    fn plural(&self, phrase: &str, gender: Option<Gender>) -> String;

    /// Whether a noun is in the plural after this count.
    fn takes_plural(&self, count: f64) -> bool;
}

/// The codes of the built-in languages. [`grammar`] also accepts their regional forms.
///
/// ```
/// assert!(sortes_grammar::LANGUAGES.contains(&"fr"));
/// ```
pub const LANGUAGES: &[&str] = &["en", "fr", "es", "de", "it", "pt"];

/// The built-in rules for a locale such as `fr`, `fr_CA`, `fr-CA` or `fr_FR.UTF-8`, in any letter case.
///
/// A region falls back to its language, but for `pt_PT`, which counts differently from `pt`.
///
/// ```
/// use sortes_grammar::grammar;
///
/// assert_eq!(grammar("en-GB").unwrap().plural("flask of oil", None), "flasks of oil");
/// assert!(grammar("tlh").is_none());
/// ```
pub fn grammar(locale: &str) -> Option<&'static dyn Grammar> {
    let locale = locale.trim().to_ascii_lowercase();
    let mut parts = locale.split(['_', '-', '.', '@']);
    Some(match parts.next()? {
        "en" => &en::English,
        "fr" => &fr::French,
        "es" => &es::Spanish,
        "de" => &de::German,
        "it" => &it::Italian,
        "pt" if parts.any(|part| part == "pt") => &pt::Portuguese { zero_is_plural: true },
        "pt" => &pt::Portuguese { zero_is_plural: false },
        _ => return None,
    })
}
