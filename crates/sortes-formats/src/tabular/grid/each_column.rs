//! Tables whose columns are each rolled by themselves.

use std::sync::LazyLock;

use regex::Regex;

use super::header::Role;
use super::layout::Group;
use super::parts::Part;
use crate::tabular::draft::{Draft, Shape};
use crate::tabular::rolls::{self, dice};
use sortes::sorting::SharedSort;

/// Whether a text says to roll for each column, in English, French or German.
pub(crate) fn is_asked(text: &str) -> bool {
    static ORDER: LazyLock<Regex> = LazyLock::new(|| {
        let verb = r"\b(?:roll|lanc|jet|tir[ae]|würf|once|une fois|[0-9]*d[0-9%])";
        let columns = r"\b(?:(?:each|every|per|both|chaque|chacune des|par|les deux|jede|pro)\s(?:of\sthe\s)?(?:\w+\s)?(?:column|colonne|spalte)|(?:columns|colonnes)\s(?:\w+\s){0,2}(?:separately|independently|séparément))";
        let pattern = format!(r"(?i){verb}[^.]*?{columns}|{columns}[^.]*?{verb}");
        Regex::new(&pattern).expect("the pattern is valid")
    });
    let text = text[..text.floor_char_boundary(2_000)].to_lowercase();
    let is_denied = |sentence: &str| {
        ["not ", "n't ", " pas ", "nicht ", "read ", "lisez ", "same ", "même "]
            .iter()
            .any(|word| sentence.contains(word))
    };
    (text.contains("col") || text.contains("spalte"))
        && text.split(['.', ';', '\n']).any(|sentence| ORDER.is_match(sentence) && !is_denied(sentence))
}

/// A group for each column of results. The other columns, such as tags, stay with the result on their left.
pub(super) fn split<'a>(group: &Group<'a>) -> Vec<Group<'a>> {
    let mut columns = group.others.clone();
    columns.push(group.result);
    columns.shared_sort_by_key(|column| column.index);
    let mut groups: Vec<Group<'a>> = Vec::new();
    for column in columns {
        let holds_results =
            matches!(column.role, Role::Other | Role::Subject | Role::Result | Role::Description);
        match groups.last_mut() {
            Some(last) if !holds_results => last.others.push(column),
            _ => groups.push(Group { result: column, others: Vec::new(), amounts: Vec::new(), ..*group }),
        }
    }
    groups
}

/// Puts, before each run of columns, the table that rolls them all. It gets its entry once they have their names.
pub(super) fn with_wholes(parts: Vec<Part>) -> Vec<Part> {
    let mut all: Vec<Part> = Vec::new();
    for part in parts {
        let follows_column = all.last().is_some_and(|last| last.draft.shape == Shape::Column);
        if part.draft.shape == Shape::Column && !follows_column {
            let draft =
                Draft { span: part.draft.span, shape: Shape::Whole, is_sure: true, ..Draft::default() };
            all.push(Part { draft, named_dice: None, columns: part.columns });
        }
        all.push(part);
    }
    all
}

/// The die for each column of a group whose header names as many dice as it has results, and whose rows are the
/// faces of one: `d6+d6` or `2d6` over 1 to 6.
pub(super) fn die_for_each(group: &Group<'_>) -> Option<String> {
    let key = group.key.first().filter(|_| !group.others.is_empty())?;
    let sides = rolls::covered(key.rolls.iter().copied().map(Some))?;
    let count = split(group).len() as i64;
    let totals = dice::span_of(&dice::in_header(key.head)?.dice)?;
    (count > 1 && Some(totals) == Some(count).zip(count.checked_mul(sides))).then(|| format!("d{sides}"))
}
