//! The rolls inside a note's cells: those of Obsidian's plugins Dice Roller, Randomness and Iron Vault.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use sortes::definition::{Piece, name_from};
use sortes::{Code, Diagnostic, Dice};

use crate::common::dice_notation::{self, Notation};
use crate::common::import::repeated;
use crate::common::text::excerpt;
use crate::tabular::rolls::dice;

/// A roll on a table: `2[[Inn^drinks]]|Price`, `[x](Inn.md#^drinks)` or `{1d4}[[Inn^drinks|Price]]`.
pub(super) struct TableRoll {
    count: String,
    /// The note and its block, as a wiki link has them.
    pub target: String,
    /// The column to roll alone, or `xy` for any cell.
    column: Option<String>,
    /// Dice to roll in place of the table's.
    lookup: Option<String>,
    separator: String,
}

/// A way of rolling a block's table that needs a table of its own.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Variant {
    /// One column alone, by the name that its head gives; or `xy`, any cell.
    Column(String),
    /// With these dice.
    Dice(String),
}

impl Variant {
    /// The id of its table. A `/` would be taken for the end of a folder.
    pub fn id(&self, block_id: &str) -> String {
        match self {
            Self::Column(column) => format!("{block_id}.{column}"),
            Self::Dice(dice) => format!("{block_id}.lookup={}", dice.to_lowercase().replace('/', "÷")),
        }
    }
}

/// What a code span asks for.
pub(super) enum Roll<'a> {
    Dice(&'a str),
    Table(TableRoll),
}

/// The formula of a span that rolls.
pub(super) fn formula(code: &str) -> Option<&str> {
    ["dice:", "dice+:", "dice-:", "dice-mod:", "rdm:"]
        .iter()
        .find_map(|opening| code.trim().strip_prefix(opening))
        .map(str::trim)
}

impl<'a> Roll<'a> {
    /// Reads a code span in which `\|` has become `|`.
    pub fn of(code: &'a str) -> Option<Self> {
        let formula = formula(code)?;
        let Some((count, link, options)) = reference(formula) else {
            return Some(Self::Dice(without_braces(formula)));
        };
        let (target, alias) = link.split_once('|').unwrap_or((&link, ""));
        let mut roll = TableRoll {
            count: without_braces(count.trim().trim_end_matches(['d', 'D'])).to_owned(),
            target: target.to_owned(),
            column: None,
            lookup: None,
            separator: ", ".to_owned(),
        };
        // Randomness names the column inside the link, where Dice Roller has only a label.
        if code.trim().starts_with("rdm:") {
            let dotted = target.find('^').and_then(|block| Some(block + target[block..].find('.')?));
            roll.target.truncate(dotted.unwrap_or(target.len()));
            roll.column = Some(alias)
                .filter(|alias| !alias.is_empty())
                .or(dotted.map(|dot| &target[dot + 1..]))
                .map(str::to_owned);
        }
        for option in options.split('|') {
            match option.trim().split_once(['=', ':']) {
                Some(("lookup", dice)) => roll.lookup = Some(dice.to_owned()),
                Some(("sep", glue)) => {
                    roll.separator = glue.replace("\\n", "\n").replace("<br>", "\n").replace("\\_", " ")
                }
                _ if dice_notation::is_display_flag(option.trim()) || option.trim() == "line" => {}
                _ => roll.column = Some(option.trim().to_owned()),
            }
        }
        // Without a block, the option picks a kind of section or a line.
        roll.column = roll.column.filter(|_| roll.target.contains('^'));
        Some(Self::Table(roll))
    }
}

fn without_braces(formula: &str) -> &str {
    formula.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or(formula)
}

/// What stands before a link, in it and after it.
fn reference(formula: &str) -> Option<(&str, Cow<'_, str>, &str)> {
    if let Some((count, rest)) = formula.split_once("[[") {
        let (link, options) = rest.split_once("]]")?;
        return Some((count, link.into(), options));
    }
    let (count, rest) = formula.split_once('[')?;
    let (link, options) = rest.split_once("](")?.1.split_once(')')?;
    Some((count, url_decoded(link), options))
}

pub(super) fn url_decoded(url: &str) -> Cow<'_, str> {
    percent_encoding::percent_decode_str(url).decode_utf8_lossy()
}

impl TableRoll {
    pub fn variant(&self) -> Option<Variant> {
        match &self.lookup {
            Some(dice) => dice_notation::read(dice, Notation::Obsidian).map(Variant::Dice),
            None => self.column.as_deref().map(name_from).map(Variant::Column),
        }
    }

    /// `to` is what its target is looked up as.
    pub fn piece(&self, to: String) -> Option<Piece> {
        let once = match self.variant() {
            Some(variant) => Piece::Link(variant.id(&to)),
            None if self.lookup.is_some() => return None,
            None => Piece::Link(to),
        };
        if matches!(self.count.as_str(), "" | "1") {
            return Some(once);
        }
        Some(repeated(&once, &dice_notation::read(&self.count, Notation::Obsidian)?, &self.separator))
    }
}

/// The dice of a span, and the text that stands for them where they are not rolled, as in a header.
pub(super) struct DiceSpan {
    pub shown: String,
    pub roll: Option<Piece>,
    pub warning: Option<Diagnostic>,
}

pub(super) fn dice_span(formula: &str) -> DiceSpan {
    let written = formula.split('|').next().unwrap_or_default().trim();
    let mut span = DiceSpan {
        shown: written.to_owned(),
        roll: dice_notation::read_inline(formula, Notation::Obsidian),
        warning: None,
    };
    let quoted = excerpt(written);
    let warn =
        |message: String, hint: &str| Some(Diagnostic::warning(Code::UnknownDice, message).with_hint(hint));
    match &span.roll {
        Some(Piece::Dice(ours)) => {
            // A header's ranges tell whether `d66` is one die or two.
            let is_one_kind = written.bytes().all(|byte| byte.is_ascii_digit() || b"dD%".contains(&byte))
                && !formula.contains('|');
            if !is_one_kind && written.parse::<Dice>().ok() != ours.parse().ok() {
                span.shown.clone_from(ours);
            }
            if written.contains("d[") && written.matches(',').count() == 1 {
                let message = format!(
                    "{quoted} has two faces, as in Dice Roller; Randomness rolls all the numbers between them"
                );
                span.warning = warn(message, "for those, write a plain die and add to it, as in 1d3+2");
            }
        }
        Some(_) => {}
        None => {
            span.roll = dice::checked(written).map(Piece::Dice);
            // Iron Vault's digit dice, `1d6;1d6`, are read with their table.
            span.warning = match &span.roll {
                _ if written.contains(';') => None,
                Some(_) => warn(
                    format!("{quoted} is rolled as Sortes reads it, and Dice Roller does not roll the same"),
                    "see whether the odds are those that you meant",
                ),
                None => Some(kept_as_text(formula)),
            };
        }
    }
    span
}

pub(super) fn kept_as_text(formula: &str) -> Diagnostic {
    Diagnostic::warning(Code::RollAsText, format!("the roll {} is kept as text", excerpt(formula)))
        .with_hint("Sortes rolls dice and `[[Note^block]]`, with a count, a column or other dice")
}

/// A cell with backticks around the rolls that need none: a bare `dice: …`, and Randomness's `{2d6}` and `[@block]`.
pub(super) fn with_code_spans<'a>(markup: &'a str, is_block: impl Fn(&str) -> bool) -> Cow<'a, str> {
    static BARE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"`[^`]*`|\\.|\{\{.*?\}\}|\[@(?:([0-9]+|\{[^{}`]+\}) +)?([\w -]+)(\.[^\]`]+)?\]|\{([^{}`]{2,60})\}").expect("the pattern is valid")
    });
    let is_dice = |formula: &str| {
        formula.contains(['d', 'D']) && dice_notation::read_inline(formula, Notation::Obsidian).is_some()
    };
    if let Some(formula) = formula(markup).filter(|_| !markup.contains('`')) {
        let is_roll = reference(formula).is_some() || is_dice(&formula.replace("\\|", "|"));
        return if is_roll { format!("`{markup}`").into() } else { markup.into() };
    }
    if !markup.contains('{') && !markup.contains("[@") {
        return markup.into();
    }
    BARE.replace_all(markup, |found: &Captures<'_>| {
        let part = |index| found.get(index).map_or("", |part| part.as_str());
        // The comment keeps two spans that touch from being read as one.
        match (part(2), part(4)) {
            ("", dice) if is_dice(dice) => format!("<!---->`rdm:{dice}`<!---->"),
            ("", _) => part(0).to_owned(),
            (table, _) if is_block(table) => {
                format!("<!---->`rdm:{}[[^{table}{}]]`<!---->", part(1), part(3))
            }
            (table, _) => format!("<!---->`rdm:{}[[{table}{}]]`<!---->", part(1), part(3)),
        }
    })
}

/// Iron Vault's `[label](oracle_rollable:package/folder/oracle)`. The path is the oracle's name, in Datasworn or a vault.
pub(super) fn oracle_roll(url: &str, label: &str) -> Option<Piece> {
    let path = url.strip_prefix("datasworn:").unwrap_or(url).strip_prefix("oracle_rollable:")?;
    let name = url_decoded(path).replace('/', ".");
    Some(Piece::Code(format!(
        "{{{{ follow({}, otherwise: {}) }}}}",
        Piece::quote(&name),
        Piece::quote(label)
    )))
}
