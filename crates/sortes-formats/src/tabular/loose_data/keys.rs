//! What the name of a key says of its value.

use sortes::Node;

use crate::tabular::grid::header::{last_word, may_head_rolls};

/// Keys that hold a table's entries, and so do not name it.
pub(super) const ENTRY_KEYS: &str = "entries results result items rows table roll options values list data rolls \
                                     outcomes choices elements content contents tables lists entrees resultats";
/// Keys that tell about the file or the table, and hold none.
pub(super) const ABOUT_KEYS: &str = "about meta metadata info columns headers header tags keywords author authors \
                                     credits license licence source sources version aliases categories collabels colstyles $schema";
pub(super) const TITLE_KEYS: &str = "title name label titre nom";
pub(super) const DICE_KEYS: &str = "dice die formula roll diceexpression dicetype dice_type die_type";

pub(super) fn is_among(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(key))
}

/// Whether a key is one of some words, or ends with one as `oracleName` and `table_name` do.
pub(super) fn ends_among(key: &str, words: &str) -> bool {
    is_among(key, words) || is_among(last_word(key), words)
}

/// The texts of a map whose keys end with one of these words.
pub(super) fn texts_under<'n>(map: &'n Node, keys: &'n str) -> impl Iterator<Item = &'n str> {
    map.pairs()
        .iter()
        .filter(move |(key, _)| ends_among(key.text(), keys))
        .filter_map(|(_, value)| value.as_str())
}

pub(super) fn holds_rolls(key: &str) -> bool {
    may_head_rolls(key) || ends_among(key, "range roll rolls")
}

/// The header that a key stands for: `result` for `entryText`.
pub(super) fn head_for(key: &str) -> &str {
    let heads = [("range", "roll"), ("text result", "result")];
    let is_about_entry = ["entry", "row", "roll", "dice"].iter().any(|start| key.starts_with(start));
    heads.iter().find(|(words, _)| is_about_entry && ends_among(key, words)).map_or(key, |(_, head)| head)
}
