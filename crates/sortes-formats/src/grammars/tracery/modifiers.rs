//! The modifiers of Tracery's English set, and those that other ports add.

use sortes::definition::Piece;

/// How a modifier is written in the template language.
pub(super) enum Modifier {
    /// Filters, with their first bar.
    Filters(String),
    /// A template that prints the variable `text` modified.
    Template(&'static str),
    /// `capitalizeAll`, which the `title` filter does only where no word has a capital inside it.
    CapitalizeAll,
    PastTense,
}

pub(super) const KNOWN: &str =
    "a, s, firstS, ed, capitalize, capitalizeAll, uppercase, lowercase and replace(x,y)";

pub(super) const CAPITALIZE_ALL: &str = "{% for word in text|split(' ') %}{{ loop.first ? '' : ' ' }}\
    {% for part in word|split('-') %}{{ loop.first ? '' : '-' }}{{ part|upper_first }}{% endfor %}{% endfor %}";

pub(super) fn named(written: &str) -> Option<Modifier> {
    let (name, parameters) =
        written.strip_suffix(')').and_then(|call| call.split_once('(')).unwrap_or((written, ""));
    let filters = |filters: &str| Modifier::Filters(filters.to_owned());
    Some(match &*name.trim().to_lowercase().replace('_', "").replace("capitalise", "capitalize") {
        "a" | "an" => filters("|article('indefinite')"),
        "s" | "plural" | "pluralize" => filters("|plural"),
        "capitalize" | "cap" => filters("|upper_first"),
        "uppercase" | "upper" | "touppercase" | "allcaps" | "caps" => filters("|upper"),
        "lowercase" | "lower" | "tolowercase" => filters("|lower"),
        "title" | "titlecase" => filters("|title"),
        "trim" | "strip" => filters("|trim"),
        "reverse" => filters("|reverse"),
        "beespeak" => filters("|split('s', 2)|join('zzz')"),
        "replace" => {
            let (old, new) = parameters.split_once(',').unwrap_or((parameters, ""));
            Modifier::Filters(format!("|replace({{{}: {}}})", Piece::quote(old), Piece::quote(new)))
        }
        "firsts" => Modifier::Template(
            "{% for word in text|split(' ', 2) %}{{ loop.first ? word|plural : ' ' ~ word }}{% endfor %}",
        ),
        "inquotes" => Modifier::Template("\"{{ text }}\""),
        "comma" => Modifier::Template("{{ text }}{{ text|last in ',.?!' ? '' : ',' }}"),
        "possessive" => Modifier::Template("{{ text }}'{{ text ends with 's' ? '' : 's' }}"),
        "capitalizeall" => Modifier::CapitalizeAll,
        "ed" | "past" | "pasttense" => Modifier::PastTense,
        _ => return None,
    })
}
