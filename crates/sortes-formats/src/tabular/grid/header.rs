//! What the head of a column says that the column holds.

use sortes::definition::ColumnRole;
use sortes::text::unicode::unaccented;

use crate::tabular::rolls::dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Roll,
    Low,
    High,
    Result,
    /// A word that often heads results, but may as well be one: `name`, `item`.
    Subject,
    Weight,
    Description,
    Tags,
    Links,
    TableDescription,
    TableType,
    Other,
    /// The user says that it holds no results.
    Field,
    /// The user does not want it.
    Skip,
}

impl Role {
    /// What a column with this role becomes, when another holds the results.
    pub fn beside_result(self) -> ColumnRole {
        match self {
            Self::Description | Self::TableDescription => ColumnRole::Description,
            Self::Tags => ColumnRole::Tags,
            Self::Links => ColumnRole::Links,
            Self::Skip => ColumnRole::Skip,
            _ => ColumnRole::Field,
        }
    }
}

impl From<ColumnRole> for Role {
    fn from(role: ColumnRole) -> Self {
        match role {
            ColumnRole::Roll => Self::Roll,
            ColumnRole::Result => Self::Result,
            ColumnRole::Weight => Self::Weight,
            ColumnRole::Description => Self::Description,
            ColumnRole::Tags => Self::Tags,
            ColumnRole::Links => Self::Links,
            ColumnRole::Field => Self::Field,
            ColumnRole::Skip => Self::Skip,
        }
    }
}

/// Each role's words, in lower case and without accents, spaces or punctuation.
const WORDS: &[(Role, &str)] = &[
    (
        Role::Roll,
        "roll rolls range ranges dice die diceroll dieroll diceresult dieresult rollrange rollresult d # no nr n num \
         number numero de des jet jets jetdede jetdedes tirage plage intervalle fourchette lancer resultatdude wurf \
         tirada dado tiro rolagem wurfel rzut slag tarning бросок кубик",
    ),
    (
        Role::Low,
        "rangestart rangemin rangelow start min minimum low from rollmin minroll debut floor lower minrange",
    ),
    (
        Role::High,
        "rangeend rangemax rangehigh end max maximum high to rollmax maxroll fin a ceiling upper maxrange",
    ),
    (
        Role::Result,
        "result results resultat resultats text texte entry entries entree outcome ergebnis resultado risultato wynik результат",
    ),
    (
        Role::Subject,
        "name names nom noms item items objet value valeur effect effet encounter rencontre event evenement title titre",
    ),
    (
        Role::Weight,
        "weight weights weighting poids ponderation chance chances odds probability probabilite proba frequency \
         frequence % percent percentage pourcentage gewicht peso",
    ),
    (Role::Description, "description descriptions desc beschreibung descripcion descrizione"),
    (Role::Tags, "tags tag etiquettes motscles"),
    (Role::Links, "entryrollon rollon"),
    (Role::TableDescription, "tabledescription"),
    (Role::TableType, "tabletype"),
];

pub(crate) fn role(head: &str) -> Role {
    if let Some(named) = dice::in_header(head) {
        let is_bare = named.rest.is_empty() || named.rest.starts_with(['(', '+']);
        let is_roll = is_bare || matches!(role_of_word(&named.rest), Role::Roll | Role::Result);
        return if is_roll { Role::Roll } else { Role::Other };
    }
    role_of_word(head)
}

/// Whether a column under this head holds rolls, if its cells are numbers.
pub(crate) fn may_head_rolls(head: &str) -> bool {
    matches!(role_of_word(head), Role::Roll | Role::Low) || dice::in_header(head).is_some()
}

/// Whether a head can only mean rolls. `Range`, `#` and `No` head other things too.
pub(crate) fn surely_heads_rolls(head: &str) -> bool {
    let head = head.to_lowercase();
    let words = ["roll", "dice", "die", "jet", "dé", "tirage", "wurf", "würfel", "tirada", "rzut"];
    role(&head) == Role::Roll
        && (words.iter().any(|word| head.contains(word)) || dice::in_header(&head).is_some())
}

/// `Weight` of `spawnWeight`, `drop_weight` or `Drop weight`.
pub(crate) fn last_word(head: &str) -> &str {
    let start = head.rfind(|c: char| c.is_ascii_uppercase() || matches!(c, '_' | '-' | ' ')).unwrap_or(0);
    head[start..].trim_start_matches(['_', '-', ' '])
}

/// Whether a key of a record classes or identifies it, and so is seldom its text.
pub(super) fn is_label(key: &str) -> bool {
    let words = "id key slug type kind category rarity severity tier source icon img image";
    words.split(' ').any(|word| word.eq_ignore_ascii_case(key) || word.eq_ignore_ascii_case(last_word(key)))
}

fn role_of_word(head: &str) -> Role {
    if head.len() > 40 {
        return Role::Other;
    }
    let head =
        head.split_once('(').map_or(head, |(word, unit)| if unit.starts_with('%') { word } else { head });
    let head = unaccented(head);
    let letters = head.chars().filter(|&c| c.is_alphanumeric() || matches!(c, '#' | '%'));
    let word: String = letters.flat_map(char::to_lowercase).collect();
    WORDS
        .iter()
        .find(|(_, words)| words.split(' ').any(|known| known == word))
        .map_or(Role::Other, |&(role, _)| role)
}
