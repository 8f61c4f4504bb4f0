//! What a word agrees in, and the kinds of article.

/// A noun's gender. Languages without a neuter noun treat it as the masculine.
///
/// ```
/// use sortes_grammar::Gender;
///
/// assert_eq!(Gender::default(), Gender::Masculine);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Gender {
    /// `m`: *le loup*, *der Wolf*.
    #[default]
    Masculine,
    /// `f`: *la louve*, *die Hexe*.
    Feminine,
    /// `n`: *das Schwert*, *lo bueno*.
    Neuter,
}

impl Gender {
    /// Reads `m`, `f`, `n` or the whole word in English or French, in any letter case.
    pub fn from_code(code: &str) -> Option<Gender> {
        match &*crate::letters::lower(code.trim()) {
            "m" | "masculine" | "masculin" => Some(Gender::Masculine),
            "f" | "feminine" | "féminin" | "feminin" | "féminine" => Some(Gender::Feminine),
            "n" | "neuter" | "neutre" => Some(Gender::Neuter),
            _ => None,
        }
    }
}

/// Whether a word stands for one thing or several.
///
/// ```
/// use sortes_grammar::Number;
///
/// assert_eq!(Number::default(), Number::Singular);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Number {
    /// *wolf*
    #[default]
    Singular,
    /// *wolves*
    Plural,
}

/// A kind of article.
///
/// ```
/// use sortes_grammar::{Article, Gender, Number, grammar};
///
/// let english = grammar("en").unwrap();
/// assert_eq!(english.article("heir", Article::Indefinite, Gender::default(), Number::Singular), "an heir");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Article {
    /// *the wolf*, *le loup*.
    #[default]
    Definite,
    /// *a wolf*, *un loup*.
    Indefinite,
    /// *some ale*, *de la bière*.
    Partitive,
    /// *this wolf*, *ce loup*.
    Demonstrative,
}

impl Article {
    /// Reads `definite`, `indefinite`, `partitive` or `demonstrative`, in any letter case.
    pub fn from_name(name: &str) -> Option<Article> {
        match &*crate::letters::lower(name.trim()) {
            "definite" => Some(Article::Definite),
            "indefinite" => Some(Article::Indefinite),
            "partitive" => Some(Article::Partitive),
            "demonstrative" => Some(Article::Demonstrative),
            _ => None,
        }
    }
}

/// Picks among the masculine and feminine singular, then the masculine and feminine plural.
pub(crate) fn form_for(forms: [&str; 4], gender: Gender, number: Number) -> &str {
    forms[usize::from(gender == Gender::Feminine) + 2 * usize::from(number == Number::Plural)]
}
