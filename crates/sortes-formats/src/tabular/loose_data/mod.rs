//! Home-made JSON and YAML: lists, records, and maps from rolls to results, at any depth.
//!
//! Each such shape is turned into rows, so that keys count as the headers of a sheet do.

mod keys;
mod records;
mod shapes;

use std::collections::HashMap;

pub(crate) use shapes::is_home_made;
use sortes::definition::{Became, Link, Piece, Text};
use sortes::sorting::SharedSort;
use sortes::{Code, Diagnostic, Error, Input, Node, Span};

use self::keys::{
    ABOUT_KEYS, DICE_KEYS, ENTRY_KEYS, TITLE_KEYS, ends_among, head_for, holds_rolls, is_among, texts_under,
};
use self::records::{Record, TEXT, cell, with_first};
use self::shapes::{
    has_odds, has_rolls_as_keys, has_rolls_as_values, is_about_table, is_cell, is_record, is_subtable,
};
use super::cell::{Cell, Rows};
use super::draft::{Draft, Shape};
use super::grid::header::{Role, role};
use super::grid::{self, FirstRow, Setting};
use super::rolls::{self, dice};
use super::text;
use crate::common::limits::{MAX_COLUMNS, repeatable, too_many};
use crate::common::reading::Reading;

/// The tables of a file, unless it is meant as a Sortes document, whose own errors then say more.
pub(super) fn read(root: &Node, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let mut finder = Finder { drafts: Vec::new(), reading };
    finder.reading.mark((0..finder.reading.source().text().len()).into(), Became::Data);
    if !shapes::is_meant_for_sortes(root, finder.reading.source().text()) {
        finder.visit(root, &Context::default())?;
    }
    Ok(finder.drafts)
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

impl Context {
    /// The same, with what a map says of itself.
    fn inside(&self, map: &Node) -> Self {
        let sides = |written: &str| written.parse::<u16>().ok().map(|sides| format!("1d{sides}"));
        let title = texts_under(map, TITLE_KEYS).chain(map.get("table").and_then(Node::as_str)).next();
        let dice = texts_under(map, DICE_KEYS).find_map(|written| dice::checked(written).or(sides(written)));
        Self {
            title: title.map(repeatable).or(self.title.clone()),
            parent: self.parent.clone(),
            dice: dice.or_else(|| Some(dice::in_header(title?)?.dice)).or(self.dice.clone()),
            description: texts_under(map, "description").next().map(repeatable).or(self.description.clone()),
        }
    }
}

struct Finder<'a> {
    drafts: Vec<Draft>,
    reading: &'a mut Reading,
}

impl Finder<'_> {
    fn visit(&mut self, node: &Node, context: &Context) -> Result<(), Error> {
        let items = node.items();
        let pairs = node.pairs();
        let weights =
            pairs.iter().filter(|(_, value)| grid::is_weight(value.text()) || value.as_f64().is_some());
        let nulls = pairs.iter().filter(|(_, value)| value.is_null()).count();
        let is_weights = pairs.len() > nulls + 1 && weights.count() + nulls == pairs.len();
        // Levels and tiers are numbers too, but hold only tables.
        let is_level = |(key, value): &(Node, Node)| {
            key.as_i64().is_some()
                && value.is_map()
                && !value.pairs().iter().any(|(_, inner)| inner.is_scalar())
        };
        if has_rolls_as_keys(node) && !pairs.iter().all(is_level) {
            let entries = pairs.iter().filter(|(key, _)| !is_about_table(key.text()));
            let records = entries.map(|(key, value)| with_first(("roll", key), value));
            self.add_records(records.collect(), node.span(), &context.inside(node))
        } else if has_rolls_as_values(node) {
            let records = pairs.iter().map(|(key, value)| vec![("roll", value), (TEXT, key)]);
            self.add_records(records.collect(), node.span(), context)
        } else if is_weights {
            let records = pairs.iter().map(|(key, value)| vec![(TEXT, key), ("weight", value)]);
            self.add_records(records.collect(), node.span(), context)
        } else if pairs.len() > 1 && pairs.iter().all(|(_, value)| is_record(value) && has_odds(value)) {
            let key_for = |value: &Node| if value.get("name").is_some() { "id" } else { "name" };
            let records = pairs.iter().map(|(key, value)| with_first((key_for(value), key), value));
            self.add_records(records.collect(), node.span(), context)
        } else if node.is_map() {
            self.visit_map(node, context)
        } else if items.iter().all(Node::is_scalar) {
            self.add_list(node, context)
        } else if items.iter().all(|item| item.is_scalar() || is_record(item)) {
            self.add_records(records::of_items(items), node.span(), context)
        } else if items
            .iter()
            .all(|item| (2..=4).contains(&item.items().len()) && item.items().iter().all(is_cell))
        {
            self.add_sequences(items, context)
        } else {
            for item in items {
                self.reading.expect(item.span());
                self.visit(item, context)?;
            }
            Ok(())
        }
    }

    fn visit_map(&mut self, map: &Node, context: &Context) -> Result<(), Error> {
        let own =
            Context { title: context.title.clone(), parent: context.parent.clone(), ..Context::default() }
                .inside(map);
        // The audit reports a list or a map that no-break spaces have made one text.
        let is_run_together = |value: &&Node| {
            value.is_plain()
                && ["-\u{a0}", ":\u{a0}"].iter().any(|mark| value.text().matches(mark).count() > 1)
        };
        for value in map.pairs().iter().map(|(_, value)| value).filter(is_run_together) {
            self.reading.expect(value.span());
        }
        // The audit reports dice that are not understood, such as `2d6+CHA` and `{count: 2, sides: 6}`.
        let dice = map.pairs().iter().find(|(key, value)| {
            is_among(key.text(), "dice die formula")
                && is_cell(value)
                && value.pairs().len() < 4
                && !value.is_sequence()
                && !value.is_null()
                && !has_rolls_as_keys(value)
        });
        if let Some((_, value)) = dice.filter(|_| own.dice.is_none()) {
            self.reading.expect(value.span());
        }
        let holders = map
            .pairs()
            .iter()
            .filter(|(key, value)| !value.is_scalar() && ends_among(key.text(), ENTRY_KEYS))
            .count();
        // `weights: [3, 1]` goes with each list of that length beside it.
        let odds = map.pairs().iter().find(|(key, value)| {
            let is_odds = |item: &Node| grid::is_weight(item.text()) || rolls::is_roll(item.text());
            matches!(role(key.text()), Role::Weight | Role::Roll)
                && value.is_sequence()
                && value.items().iter().all(is_odds)
        });
        for (key, value) in
            map.pairs().iter().filter(|(key, value)| !value.is_scalar() && !is_among(key.text(), ABOUT_KEYS))
        {
            if dice.is_some_and(|(dice_key, _)| dice_key.span() == key.span()) {
                continue;
            }
            if !value.items().is_empty() || value.pairs().len() > 2 {
                self.reading.expect(value.span());
            }
            let is_own = is_among(key.text(), ENTRY_KEYS)
                || own.title.is_some() && holders == 1 && ends_among(key.text(), ENTRY_KEYS);
            let inner = if is_own {
                own.clone()
            } else {
                let dice = dice::in_header(key.text()).map(|named| named.dice).or(own.dice.clone());
                Context {
                    title: Some(repeatable(key.text())),
                    parent: own.title.clone(),
                    dice,
                    description: None,
                }
            };
            match odds.filter(|(_, odds)| value.is_sequence() && odds.items().len() == value.items().len()) {
                Some((odds_key, _)) if odds_key.span() == key.span() => {}
                Some((odds_key, odds)) => {
                    let records = odds.items().iter().zip(value.items());
                    let records = records.map(|(odds, item)| with_first((odds_key.text(), odds), item));
                    self.add_records(records.collect(), value.span(), &inner)?;
                }
                None => self.visit(value, &inner)?,
            }
        }
        Ok(())
    }

    /// A sequence of texts, which may start with their rolls.
    fn add_list(&mut self, list: &Node, context: &Context) -> Result<(), Error> {
        let cells: Vec<Cell> =
            list.items().iter().filter(|item| !item.is_null()).map(|item| cell(false, item)).collect();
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

    /// Rows that are written as sequences: `[1, 3, "Wolf"]`.
    fn add_sequences(&mut self, items: &[Node], context: &Context) -> Result<(), Error> {
        let mut rows = Rows::default();
        for item in items {
            rows.push_in_order(item.items().iter().map(|value| cell(true, value)).collect());
        }
        let has_header = rows
            .rows
            .first()
            .is_some_and(|row| grid::is_header(row.cells.iter().map(|cell| cell.text.as_str())));
        let is_word = |value: &Node| {
            value.text().starts_with(char::is_alphabetic) && value.text().split(' ').count() < 4
        };
        if !has_header
            && !self.reading.layout().each_column
            && items.iter().flat_map(Node::items).all(is_word)
        {
            let note =
                Diagnostic::note(Code::ColumnsGuess, "each of these rows of words is read as one entry");
            self.reading.add(items[0].span(), note.with_hint("if each column is a list, add --each-column"));
        }
        self.add_rows(&rows, if has_header { FirstRow::Keys } else { FirstRow::Entry }, context)
    }

    /// Records as rows, under a header of all their keys. The tables inside them follow theirs.
    fn add_records(&mut self, records: Vec<Record<'_>>, span: Span, context: &Context) -> Result<(), Error> {
        let first = self.drafts.len();
        let text_key = records::text_key(&records);
        // Beside `[1, 3, 5]`, `[2, 6]` is two rolls and no range.
        let lists_rolls =
            records.iter().flatten().any(|(key, value)| holds_rolls(key) && value.items().len() > 2);
        let mut keys: Vec<&str> = Vec::new();
        let mut columns: HashMap<String, usize> = HashMap::new();
        let mut body = Vec::new();
        for record in &records {
            let mut cells = Vec::new();
            for (key, mut cell) in self.cells(record, context)? {
                let key = if key == TEXT { text_key } else { key };
                if lists_rolls && holds_rolls(key) {
                    cell.text = cell.text.replace("..", ",");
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
                cells.push(Cell { column: column as u32, ..cell });
            }
            cells.shared_sort_by_key(|cell| cell.column);
            for pair in cells.windows(2).filter(|pair| pair[0].column == pair[1].column) {
                self.reading.expect(pair[1].span);
            }
            cells.dedup_by_key(|cell| cell.column);
            body.push(cells);
        }
        let opening = self.opening(span);
        let mut rows = Rows::default();
        rows.push_in_order(keys.iter().map(|key| Cell::new(head_for(key), opening)).collect());
        for cells in body {
            rows.push(cells);
        }
        let inner = self.drafts.len() - first;
        self.add_rows(&rows, FirstRow::Keys, context)?;
        self.drafts[first..].rotate_left(inner);
        Ok(())
    }

    /// The cells of a record, each with its key.
    fn cells<'n>(&mut self, record: &Record<'n>, context: &Context) -> Result<Vec<(&'n str, Cell)>, Error> {
        let mut cells = Vec::new();
        for &(key, value) in record {
            if value.is_null() && role(key) == Role::Weight {
                let note = Diagnostic::note(Code::WeightGuess, "this weight is null, so it counts as 1");
                self.reading.add(value.span(), note.with_hint("write 0 for an entry that never comes out"));
            }
            if records::has_several_ranges(key, value) {
                cells.extend(value.pairs().iter().map(|(case, range)| (case.text(), cell(true, range))));
            } else if is_subtable(key, value) {
                cells.extend(self.subtable(record, key, value, context)?);
            } else if is_cell(value) {
                cells.push((key, cell(holds_rolls(key), value)));
            } else {
                self.reading.expect(value.span());
            }
        }
        Ok(cells)
    }

    /// Reads the tables inside a record. Their results are its text if it has none, and else follow that.
    fn subtable(
        &mut self,
        record: &Record<'_>,
        key: &str,
        value: &Node,
        context: &Context,
    ) -> Result<Option<(&'static str, Cell)>, Error> {
        let under = |keys| {
            record
                .iter()
                .filter(move |(key, _)| ends_among(key, keys))
                .filter_map(|(_, value)| value.as_str())
        };
        let dice = under(DICE_KEYS).find_map(dice::checked);
        let mut texts = record.iter().filter_map(|(_, value)| value.as_str());
        let is_words = |text: &&str| text.contains(char::is_alphabetic) && dice::checked(text).is_none();
        let words = under(TITLE_KEYS).chain(texts.clone()).find(is_words);
        let by_roll =
            || format!("{} {}", context.title.as_deref().unwrap_or(key), texts.next().unwrap_or_default());
        let title = repeatable(words.map_or_else(by_roll, str::to_owned).trim());
        let first = self.drafts.len();
        if !value.items().is_empty() || !value.pairs().is_empty() {
            self.reading.expect(value.span());
        }
        self.visit(
            value,
            &Context { title: Some(title), parent: context.title.clone(), dice, description: None },
        )?;
        let mut cell = Cell::new("", self.opening(value.span()));
        let stem = Input::new(self.reading.source().name(), b"").stem().to_owned();
        for (at, draft) in
            self.drafts[first..].iter_mut().enumerate().filter(|(_, draft)| draft.shape == Shape::Rows)
        {
            let id = format!("{stem}^{}", first + at + 1);
            let start = cell.text.len() + if cell.text.is_empty() { 0 } else { "; ".len() };
            cell.append("; ", &Cell::new(&id, cell.span));
            let live = cell.live.get_or_insert_default();
            match words {
                Some(_) => live.links.push(Link::new(Text::at(id.clone(), cell.span))),
                None => live.rolls.push((start..cell.text.len(), Piece::Link(id.clone()))),
            }
            draft.table.id = Some(id);
            draft.shape = Shape::Nested;
        }
        Ok(cell.live.is_some().then(|| (if words.is_some() { "roll on" } else { TEXT }, cell)))
    }

    /// The first character of a value. The whole would account for all that is inside it.
    fn opening(&self, span: Span) -> Span {
        let start = span.range().start;
        Span::from(start..self.reading.source().text().ceil_char_boundary(start + 1))
    }

    fn add_rows(&mut self, rows: &Rows, first_row: FirstRow, context: &Context) -> Result<(), Error> {
        let setting = Setting { first_row, hinted_dice: context.dice.as_deref(), ..Setting::default() };
        let drafts = grid::read(&rows.rows, setting, self.reading)?;
        self.add(drafts, context);
        Ok(())
    }

    fn add(&mut self, drafts: Vec<Draft>, context: &Context) {
        let are_several = drafts.len() > 1;
        for mut draft in drafts {
            draft.table.title = context.title.clone();
            draft.table.description = context.description.clone();
            draft.label = draft.label.filter(|_| are_several).or(context.parent.clone());
            self.drafts.push(draft);
        }
    }
}
