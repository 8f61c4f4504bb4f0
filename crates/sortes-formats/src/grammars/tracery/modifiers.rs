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
    "a, s, firstS, ed, ing, capitalize, capitalizeAll, uppercase, lowercase and replace(x,y)";

pub(super) const CAPITALIZE_ALL: &str = "{% for word in text|split(' ') %}{{ loop.first ? '' : ' ' }}\
    {% for part in word|split('-') %}{{ loop.first ? '' : '-' }}{{ part|upper_first }}{% endfor %}{% endfor %}";

/// Changes the first word. A short verb doubles its last consonant when one vowel stands before that.
const PRESENT_PARTICIPLE: &str = "{% for word in text|split(' ', 2) %}\
    {% set rhyme = word|lower|trim('bcdfghjklmnpqrstvwxyz', 'left') %}\
    {% if not loop.first %} {{ word }}\
    {% elseif word ends with 'ie' %}{{ word|slice(0, -2) }}ying\
    {% elseif word ends with 'e' and word|length > 2 and word|slice(-2, 1) not in 'eoy' %}{{ word|slice(0, -1) }}ing\
    {% elseif rhyme|length == 2 and rhyme|last in 'bdgklmnprtvz' %}{{ word ~ rhyme|last }}ing\
    {% elseif word %}{{ word }}ing{% endif %}{% endfor %}";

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
        "ing" | "gerund" => Modifier::Template(PRESENT_PARTICIPLE),
        "capitalizeall" => Modifier::CapitalizeAll,
        "ed" | "past" | "pasttense" => Modifier::PastTense,
        _ => return None,
    })
}
