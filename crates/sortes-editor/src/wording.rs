//! An entry's text as people type it: all of it is text, but dice in square brackets are rolled.

use sortes::Dice;
use sortes::definition::Piece;
use sortes::text::unicode::composed;

/// No dice that anyone types are longer, and the bound keeps a text full of brackets quick.
const LONGEST_DICE: usize = 60;

/// A typed text as a file would give it back.
pub(crate) fn clean(typed: &str) -> String {
    let plain = typed.replace("\r\n", "\n").replace('\r', "\n").replace(['\u{FEFF}', '\0'], "");
    composed(plain.trim()).into_owned()
}

pub(crate) fn template_of(typed: &str) -> String {
    Piece::join(&pieces_of(typed))
}

/// What to type for a template, unless it holds more than text and dice.
pub(crate) fn typed_form(template: &str) -> Option<String> {
    let pieces = Piece::split(template);
    let typed = pieces.iter().map(|piece| match piece {
        Piece::Text(text) => Some(text.clone()),
        Piece::Dice(dice) => Some(format!("[{dice}]")),
        _ => None,
    });
    typed.collect::<Option<String>>().filter(|typed| pieces_of(typed) == pieces)
}

fn pieces_of(typed: &str) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut done = 0;
    for (open, _) in typed.match_indices('[') {
        let rest = &typed[open + 1..];
        let close = rest.bytes().take(LONGEST_DICE).position(|byte| byte == b']');
        let Some(dice) = close.map(|close| &rest[..close]).filter(|dice| open >= done && is_dice(dice))
        else {
            continue;
        };
        pieces.extend((open > done).then(|| Piece::Text(typed[done..open].to_owned())));
        pieces.push(Piece::Dice(dice.to_owned()));
        done = open + dice.len() + 2;
    }
    pieces.extend((done < typed.len()).then(|| Piece::Text(typed[done..].to_owned())));
    pieces
}

/// `[3]` is a footnote, though it parses as dice.
fn is_dice(text: &str) -> bool {
    text.contains(['d', 'D']) && !text.contains('[') && text.parse::<Dice>().is_ok()
}
