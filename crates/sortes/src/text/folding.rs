//! Compares texts as people do, blind to letter case and accents.

use super::unicode::unaccented;

/// A text as a [search](crate::Catalog::search) compares it: in lower case, without accents or ligatures.
///
/// ```
/// assert_eq!(sortes::folded("Cœur d’Été"), "coeur d'ete");
/// assert_eq!(sortes::folded("Straße"), sortes::folded("STRASSE"));
/// ```
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::with_capacity(text.len());
    for letter in unaccented(text).chars().flat_map(char::to_lowercase) {
        match letter {
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ß' => folded.push_str("ss"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'ς' => folded.push('σ'),
            '’' => folded.push('\''),
            _ => folded.push(letter),
        }
    }
    folded
}
