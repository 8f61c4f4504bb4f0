//! Home-made JSON and YAML: lists, records, and maps from rolls to results, at any depth.
//!
//! Each such shape is turned into rows, so that keys count as the headers of a sheet do.

use std::collections::HashMap;

use sortes::definition::Became;
use sortes::sorting::SharedSort;
use sortes::{Error, Node, Span};

use super::cell::{Cell, Rows};
use super::draft::Draft;
use super::grid::{self, FirstRow, Setting};
use super::rolls::{self, dice};
use super::text;
use crate::common::limits::{MAX_COLUMNS, repeatable, too_many};
use crate::common::reading::Reading;

/// Keys that hold a table's entries, and so do not name it.
const ENTRY_KEYS: &str = "entries results items rows table roll options values list data rolls outcomes choices elements \
                          content contents tables lists entrees resultats";
/// Keys that tell about the file or the table, and hold none.
const ABOUT_KEYS: &str = "about meta metadata info columns headers header tags keywords author authors credits \
                          license licence source sources version aliases categories $schema";
const TITLE_KEYS: &str = "title name label titre nom";
const DICE_KEYS: &str = "dice die formula roll diceexpression dicetype dice_type die_type";

/// The tables of a file, unless it is meant as a Sortes document, whose own errors then say more.
pub(super) fn read(root: &Node, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let mut finder = Finder { drafts: Vec::new(), reading };
    finder.reading.mark((0..finder.reading.source().text().len()).into(), Became::Data);
    if !is_meant_for_sortes(root) {
        finder.visit(root, &Context::default())?;
    }
    Ok(finder.drafts)
}

fn is_meant_for_sortes(root: &Node) -> bool {
    let is_named = texts_under(root, TITLE_KEYS).chain(texts_under(root, DICE_KEYS)).next().is_some();
    root.pairs().iter().any(|(key, value)| match key.text() {
        "templates" | "template" | "generator" => true,
        "entries" => !is_named,
        "table" | "list" => value.is_scalar(),
        key => value.is_map() && sortes::nearest(key, ["lists", "tables", "generators"]).is_some(),
    })
}

/// What the keys around a value say of it.
#[derive(Clone, Default)]
struct Context {
    title: Option<String>,
    /// The title above that one.
    parent: Option<String>,
    dice: Option<String>,
    description: Option<String>,
}

struct Finder<'a> {
    drafts: Vec<Draft>,
    reading: &'a mut Reading,
}

impl Finder<'_> {
    fn visit(&mut self, node: &Node, context: &Context) -> Result<(), Error> {
        let items = node.items();
        let pairs = node.pairs();
        let is_weights = pairs.len() > 1 && pairs.iter().all(|(_, value)| value.as_f64().is_some());
        if !pairs.is_empty() && pairs.iter().all(|(key, _)| rolls::parse(key.text()).is_some()) {
            let records = pairs.iter().map(|(key, value)| with_first(("roll", key), value));
            self.add_records(records, node.span(), context)
        } else if is_weights {
            let records = pairs.iter().map(|(key, value)| vec![("result", key), ("weight", value)]);
            self.add_records(records, node.span(), context)
        } else if pairs.len() > 1 && pairs.iter().all(|(_, value)| is_record(value) && has_odds(value)) {
            let records = pairs.iter().map(|(key, value)| with_first(("name", key), value));
            self.add_records(records, node.span(), context)
        } else if node.is_map() {
            self.visit_map(node, context)
        } else if items.iter().all(Node::is_scalar) {
            self.add_list(node, context)
        } else if items.iter().all(|item| item.is_scalar() || is_record(item)) {
            self.add_records(items.iter().map(fields), node.span(), context)
        } else if items
            .iter()
            .all(|item| (2..=4).contains(&item.items().len()) && item.items().iter().all(is_cell))
        {
            let mut rows = Rows::default();
            for item in items {
                rows.push_in_order(item.items().iter().map(|value| cell("roll", value)).collect());
            }
            let has_header = rows
                .rows
                .first()
                .is_some_and(|row| grid::is_header(row.cells.iter().map(|cell| cell.text.as_str())));
            self.add_rows(&rows, if has_header { FirstRow::Keys } else { FirstRow::Entry }, context)
        } else {
            for item in items {
                self.reading.expect(item.span());
                self.visit(item, context)?;
            }
            Ok(())
        }
    }

    fn visit_map(&mut self, map: &Node, context: &Context) -> Result<(), Error> {
        let sides = |written: &str| written.parse::<u16>().ok().map(|sides| format!("1d{sides}"));
        let in_title = || Some(dice::in_header(texts_under(map, TITLE_KEYS).next()?)?.dice);
        let own = Context {
            title: texts_under(map, TITLE_KEYS).next().map(repeatable).or(context.title.clone()),
            parent: context.parent.clone(),
            dice: texts_under(map, DICE_KEYS)
                .find_map(|written| dice::checked(written).or(sides(written)))
                .or_else(in_title),
            description: texts_under(map, "description").next().map(repeatable),
        };
        let holders = map
            .pairs()
            .iter()
            .filter(|(key, value)| !value.is_scalar() && ends_among(key.text(), ENTRY_KEYS))
            .count();
        for (key, value) in
            map.pairs().iter().filter(|(key, value)| !value.is_scalar() && !is_among(key.text(), ABOUT_KEYS))
        {
            if !value.items().is_empty() || value.pairs().len() > 2 {
                self.reading.expect(value.span());
            }
            if is_among(key.text(), ENTRY_KEYS)
                || own.title.is_some() && holders == 1 && ends_among(key.text(), ENTRY_KEYS)
            {
                self.visit(value, &own)?;
            } else {
                let title = Some(repeatable(key.text()));
                let dice = dice::in_header(key.text()).map(|named| named.dice).or(own.dice.clone());
                self.visit(value, &Context { title, parent: own.title.clone(), dice, description: None })?;
            }
        }
        Ok(())
    }

    /// A sequence of texts, which may start with their rolls.
    fn add_list(&mut self, list: &Node, context: &Context) -> Result<(), Error> {
        let cells: Vec<Cell> =
            list.items().iter().filter(|item| !item.is_null()).map(|item| cell("", item)).collect();
        if !list.items().iter().any(|item| item.as_str().is_some()) {
            return Ok(());
        }
        let split: Option<Vec<(Cell, Cell)>> = cells.iter().map(text::split_roll).collect();
        let is_rolled = |split: &Vec<(Cell, Cell)>| {
            let bounds: Vec<_> =
                split.iter().filter_map(|(roll, _)| rolls::likely_bounds(&roll.text)).collect();
            rolls::is_run(&bounds) && bounds.iter().any(|(low, high)| low < high)
        };
        if let Some(split) = split.filter(is_rolled) {
            let mut rows = Rows::default();
            for (roll, result) in split {
                rows.push_in_order(vec![roll, result]);
            }
            return self.add_rows(&rows, FirstRow::Unknown, context);
        }
        let mut draft = Draft { span: list.span(), ..Draft::default() };
        draft.table.entries = cells.iter().map(Cell::to_entry).collect();
        dice::choose(&mut draft.table, context.dice.as_deref(), None, cells[0].span, self.reading);
        self.add(vec![draft], context);
        Ok(())
    }

    /// Records as rows, under a header of all their keys.
    fn add_records<'n>(
        &mut self,
        records: impl Iterator<Item = Vec<(&'n str, &'n Node)>>,
        span: Span,
        context: &Context,
    ) -> Result<(), Error> {
        let mut keys: Vec<&str> = Vec::new();
        let mut columns: HashMap<String, usize> = HashMap::new();
        let mut body = Vec::new();
        for record in records {
            let mut cells = Vec::new();
            for (key, value) in record {
                if !is_cell(value) {
                    self.reading.expect(value.span());
                    continue;
                }
                // Keys that differ only in case, spaces or marks are one column.
                let letters: String =
                    key.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect();
                let column = *columns.entry(letters).or_insert_with(|| {
                    keys.push(key);
                    keys.len() - 1
                });
                if column == MAX_COLUMNS {
                    return Err(too_many(
                        self.reading.source().name(),
                        MAX_COLUMNS,
                        "keys in one list of records",
                    ));
                }
                cells.push(Cell { column: column as u32, ..cell(key, value) });
            }
            cells.shared_sort_by_key(|cell| cell.column);
            cells.dedup_by_key(|cell| cell.column);
            body.push(cells);
        }
        let start = span.range().start;
        let opening = Span::from(start..self.reading.source().text().ceil_char_boundary(start + 1));
        let mut rows = Rows::default();
        rows.push_in_order(keys.iter().map(|key| Cell::new(head_for(key), opening)).collect());
        for cells in body {
            rows.push(cells);
        }
        self.add_rows(&rows, FirstRow::Keys, context)
    }

    fn add_rows(&mut self, rows: &Rows, first_row: FirstRow, context: &Context) -> Result<(), Error> {
        let setting = Setting { first_row, hinted_dice: context.dice.as_deref(), ..Setting::default() };
        let drafts = grid::read(&rows.rows, setting, self.reading)?;
        self.add(drafts, context);
        Ok(())
    }

    fn add(&mut self, drafts: Vec<Draft>, context: &Context) {
        for mut draft in drafts {
            draft.table.title = context.title.clone();
            draft.table.description = context.description.clone();
            draft.label = context.parent.clone();
            self.drafts.push(draft);
        }
    }
}

fn is_among(key: &str, words: &str) -> bool {
    words.split(' ').any(|word| word.eq_ignore_ascii_case(key))
}

/// Whether a key is one of some words, or ends with one as `oracleName` and `table_name` do.
fn ends_among(key: &str, words: &str) -> bool {
    let last_word = key
        .rfind(|c: char| c.is_ascii_uppercase() || matches!(c, '_' | '-' | ' '))
        .map_or(key, |at| &key[at..]);
    is_among(key, words) || is_among(last_word.trim_start_matches(['_', '-', ' ']), words)
}

/// The texts of a map whose keys end with one of these words.
fn texts_under<'n>(map: &'n Node, keys: &'n str) -> impl Iterator<Item = &'n str> {
    let pairs = map
        .pairs()
        .iter()
        .filter(move |(key, value)| value.is_scalar() && !value.is_null() && ends_among(key.text(), keys));
    pairs.map(|(_, value)| value.text())
}

/// Whether a map is one entry, and not a table with a name and entries of its own.
fn is_record(node: &Node) -> bool {
    let is_range = |value: &Node| value.items().iter().all(|item| item.as_i64().is_some());
    let holds_entries = |(key, value): &(Node, Node)| {
        ends_among(key.text(), ENTRY_KEYS) && (value.is_map() || !is_range(value))
            || value.items().iter().any(|item| !item.is_scalar())
    };
    let is_titled_list = matches!(node.pairs(), [(_, value)] if value.is_sequence());
    node.is_map() && !is_titled_list && (has_odds(node) || !node.pairs().iter().any(holds_entries))
}

/// Whether a map gives its own range or weight.
fn has_odds(record: &Node) -> bool {
    let is_number = |value: &Node| rolls::is_roll(&cell("range", value).text) || value.as_f64().is_some();
    let keys = "range roll min low weight chance probability";
    record.pairs().iter().any(|(key, value)| ends_among(key.text(), keys) && is_number(value))
}

fn fields(record: &Node) -> Vec<(&str, &Node)> {
    match record.pairs() {
        [] => vec![("result", record)],
        [(key, value)] if rolls::parse(key.text()).is_some() => vec![("roll", key), ("result", value)],
        [(key, value)] if value.as_f64().is_some() => vec![("result", key), ("weight", value)],
        pairs => pairs.iter().map(|(key, value)| (key.text(), value)).collect(),
    }
}

fn with_first<'n>(first: (&'n str, &'n Node), record: &'n Node) -> Vec<(&'n str, &'n Node)> {
    let rest = match record.pairs() {
        [] => vec![("result", record)],
        pairs => pairs.iter().map(|(key, value)| (key.text(), value)).collect(),
    };
    std::iter::once(first).chain(rest).collect()
}

/// The header that a key stands for: `result` for `entryText`.
fn head_for(key: &str) -> &str {
    let heads = [("range", "roll"), ("text result", "result")];
    let is_about_entry = ["entry", "row", "roll", "dice"].iter().any(|start| key.starts_with(start));
    heads.iter().find(|(words, _)| is_about_entry && ends_among(key, words)).map_or(key, |(_, head)| head)
}

/// Whether a value can be written in one cell.
fn is_cell(value: &Node) -> bool {
    value.items().iter().all(Node::is_scalar) && value.pairs().iter().all(|(_, inner)| inner.is_scalar())
}

/// A value as a cell under a key: `[1, 3]` and `{min: 1, max: 3}` are ranges where rolls are expected.
fn cell(key: &str, value: &Node) -> Cell {
    let parts: Vec<&Node> =
        value.items().iter().chain(value.pairs().iter().map(|(_, inner)| inner)).collect();
    let texts = || parts.iter().map(|part| part.text()).collect::<Vec<_>>();
    let is_rolls = (grid::header::may_head_rolls(key) || ends_among(key, "range roll rolls"))
        && parts.iter().all(|part| part.as_i64().is_some());
    let text = match parts.len() {
        _ if value.is_null() => String::new(),
        _ if value.is_scalar() => value.text().to_owned(),
        2 if is_rolls => texts().join(".."),
        _ if is_rolls => texts().join(","),
        _ if value.is_map() => value
            .pairs()
            .iter()
            .map(|(key, inner)| format!("{}: {}", key.text(), inner.text()))
            .collect::<Vec<_>>()
            .join("; "),
        _ => texts().join("; "),
    };
    Cell::new(&text, value.span())
}
