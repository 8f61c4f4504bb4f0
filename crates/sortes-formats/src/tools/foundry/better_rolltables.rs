//! What the module Better Rolltables adds to a table: a number of draws, coins, and a quantity for a result.

use sortes::definition::{Body, Generator, Link, Piece, Table, Text, WeightedTemplate};
use sortes::{Code, Node};

use crate::common::dice_notation::{self, Notation};
use crate::common::grouped::WarningKind;
use crate::common::import::{Import, flag, nested, template, text};

const UNREAD: WarningKind =
    WarningKind::warning(Code::UnknownDice, "these settings of Better Rolltables are not followed");

fn flags(node: &Node) -> Option<&Node> {
    nested(node, &["flags", "better-rolltables"])
}

/// Dice that give how many, unless that is always one.
fn count(import: &mut Import, formula: &Node) -> Option<Text> {
    let written = formula.as_str().map(str::trim).filter(|written| !matches!(*written, "" | "1"))?;
    let dice = dice_notation::read(written, Notation::Foundry);
    if dice.is_none() {
        import.warn(UNREAD, written, formula.span());
    }
    Some(Text::at(dice?, formula.span()))
}

/// How many of its item a result gives, or how many rolls on its table.
pub(super) fn quantity(import: &mut Import, row: &Node) -> Option<Text> {
    let flags = flags(row)?;
    let newer = flags.get("brt-result-custom-quantity").filter(|formula| !formula.text().trim().is_empty());
    count(import, newer.or(nested(flags, &["brt-result-formula", "formula"]))?)
}

/// Coins such as `2d6*10 [sp], 1d4 [gp]`.
pub(super) fn coins(amounts: &str) -> Option<Vec<Piece>> {
    let mut pieces = Vec::new();
    for amount in amounts.split(',') {
        let coin = amount.split_once('[')?.1.split_once(']')?.0;
        if !pieces.is_empty() {
            pieces.push(Piece::Text(", ".to_owned()));
        }
        pieces.push(dice_notation::read_inline(amount, Notation::Foundry)?);
        pieces.push(Piece::Text(format!(" {coin}")));
    }
    Some(pieces)
}

/// Adds a table, with the coins and the number of draws that the module gives it.
pub(super) fn add(import: &mut Import, mut table: Table, node: &Node) {
    let kind = flags(node).and_then(|flags| text(flags, "table-type"));
    let Some(flags) = flags(node).filter(|_| matches!(kind, Some("loot" | "better" | "harvest"))) else {
        return import.add(table);
    };
    for setting in ["brt-use-percentage", "brt-distinct-result"] {
        if flag(flags, setting) == Some(true) {
            import.warn(UNREAD, setting, flags.span());
        }
    }
    let title = table.title.clone().unwrap_or_default();
    let span = table.name.span.unwrap_or_default();
    let currency = text(flags, "table-currency-string").filter(|_| kind == Some("loot"));
    let coins = currency.and_then(|amounts| {
        let pieces = coins(amounts);
        if pieces.is_none() {
            import.warn(UNREAD, amounts, flags.span());
        }
        pieces
    });
    let coins_link = coins.map(|pieces| {
        let name = import.unused_name(&format!("{}-coins", table.name));
        let body = Body::Templates(vec![WeightedTemplate::new(template(pieces, span).value, 1)]);
        let mut generator = Generator::new(name.as_str(), body);
        generator.title = Some(format!("{title} (coins)"));
        import.add_generator(generator);
        Link::new(Text::at(name, span))
    });
    table.links.extend(coins_link);
    table.draws = flags.get("loot-amount-key").and_then(|formula| count(import, formula));
    import.add_start(table);
}
