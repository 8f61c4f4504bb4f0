//! The tables that each kind of block holds.

use sortes::Error;

use super::above::Above;
use super::{Content, Item, Style};
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Row, Rows};
use crate::tabular::draft::Draft;
use crate::tabular::grid::{self, FirstRow, Rolled, Setting};
use crate::tabular::rolls::{self, dice};
use crate::tabular::text::{self, Line};

pub(crate) type Tables = Result<Vec<Draft>, Error>;

pub(super) struct BlockReader<'a> {
    pub above: &'a Above,
    pub rolled: Rolled,
    pub reading: &'a mut Reading,
}

impl BlockReader<'_> {
    /// The tables of a block, or `None` for one that only leads to tables.
    pub fn read(&mut self, content: &Content) -> Option<Tables> {
        match content {
            Content::Heading(_) => None,
            Content::Paragraph(lines, style) => self.paragraph(lines, *style),
            Content::List(items) => Some(self.list(items)),
            Content::Table(rows, first_row) => Some(self.table(rows, *first_row)),
        }
    }

    fn rows(&mut self, rows: &[Row], first_row: FirstRow) -> Tables {
        let hinted = self.above.dice();
        let setting =
            Setting { first_row, hinted_dice: hinted.as_deref(), rolled: self.rolled, ..Setting::default() };
        grid::read(rows, setting, self.reading)
    }

    fn table(&mut self, rows: &[Row], first_row: FirstRow) -> Tables {
        let is_one_column = rows.iter().all(Row::is_single);
        let mut drafts = self.rows(rows, first_row)?;
        for draft in &mut drafts {
            draft.is_sure |= is_one_column;
        }
        Ok(drafts)
    }

    /// Lines pasted from a book are a table, and so are as many lines as the dice above them have totals.
    fn paragraph(&mut self, cells: &[Cell], style: Style) -> Option<Tables> {
        let hinted = self.above.dice();
        let rolled_lines = cells
            .iter()
            .filter(|cell| rolls::is_roll(&cell.text) || text::split_roll(cell).is_some())
            .count();
        let fits = |dice: &str, count| count > 2 && dice::totals(dice, count).is_some();
        let own_dice = cells.first().and_then(|first| dice::in_header(&first.text));
        let is_wrapped = cells.iter().skip(1).any(|cell| cell.text.starts_with(char::is_lowercase))
            && cells.iter().any(|cell| cell.text.len() > 60);
        let fits_dice = !is_wrapped
            && (hinted.as_deref().is_some_and(|dice| fits(dice, cells.len()))
                || own_dice.is_some_and(|named| fits(&named.dice, cells.len() - 1)));
        let is_one_line_table =
            matches!(cells, [line] if text::is_table_on_one_line(line)) && hinted.is_some();
        if rolled_lines < 2 && !fits_dice && !is_one_line_table {
            return None;
        }
        let mut attempt = self.reading.attempt();
        let lines = cells.iter().map(|cell| Line { cell: cell.clone(), after_gap: false }).collect();
        let tables = text::read_lines(lines, hinted.as_deref(), &mut attempt);
        // Code has numbers at the start of its lines for many reasons.
        let is_meant =
            |draft: &Draft| draft.is_sure && (style != Style::Verbatim || draft.table.dice.is_some());
        let is_table = match &tables {
            Ok(drafts) => drafts.iter().any(is_meant),
            Err(_) => style != Style::Verbatim && rolled_lines * 2 > cells.len(),
        };
        is_table.then(|| {
            self.reading.absorb(attempt);
            tables
        })
    }

    fn list(&mut self, items: &[Item]) -> Tables {
        let hinted = self.above.dice();
        if let [item @ Item { number: Some(_), text, .. }] = items {
            let mut line = Cell::new(&format!("{}.", item.roll()), text.span);
            line.append(" ", text);
            if text::is_table_on_one_line(&line) {
                return text::read_lines(
                    vec![Line { cell: line, after_gap: false }],
                    hinted.as_deref(),
                    self.reading,
                );
            }
        }
        let own_rolls = own_rolls(items, hinted.as_deref());
        let has_own_rolls = own_rolls.is_some();
        // Markdown counts for a list whose items all say `1.`
        let is_numbered = items.iter().any(|item| item.number != items[0].number);
        let numbered = |item: &Item| (Cell::new(&item.roll(), item.text.span), item.text.clone());
        let mut drafts = if let Some(rolled) =
            own_rolls.or_else(|| is_numbered.then(|| items.iter().map(numbered).collect()))
        {
            let mut rows = Rows::default();
            for (roll, item) in rolled {
                rows.push(vec![roll, Cell { column: 1, ..item }]);
            }
            self.rows(&rows.rows, FirstRow::Unknown)?
        } else {
            let mut draft = Draft { span: items[0].text.span, ..Draft::default() };
            let cells: Vec<Cell> = items.iter().map(|item| item.text.clone()).collect();
            draft.table.entries =
                text::read_shares(&cells).unwrap_or_else(|| cells.iter().map(Cell::to_entry).collect());
            // Dice in a title are meant for this list even if they do not fit; those in a sentence may not be.
            let in_title =
                self.above.is_title_alone() && self.above.title().and_then(dice::in_header).is_some();
            let meant =
                hinted.as_deref().filter(|dice| in_title || dice::totals(dice, items.len()).is_some());
            dice::choose(&mut draft.table, meant, None, draft.span, self.reading);
            vec![draft]
        };
        let fills_die = items[0].number.is_some() && matches!(items.len(), 4 | 6 | 8 | 10 | 12 | 20 | 100);
        let is_meant = has_own_rolls
            || is_numbered && items.iter().any(|item| item.last.is_some())
            || self.above.has_order()
            || self.above.is_title_alone()
                && (fills_die || self.above.title().and_then(dice::in_header).is_some());
        for draft in &mut drafts {
            draft.is_sure = is_meant || draft.table.dice.is_some();
        }
        Ok(drafts)
    }
}

/// The roll and the text of each item, if bullets stand before rolls: `- 1-3 Dust`. An item that has lost its roll
/// among those that have theirs gets an empty one, and with that a warning.
fn own_rolls(items: &[Item], hinted_dice: Option<&str>) -> Option<Vec<(Cell, Cell)>> {
    let split: Vec<Option<(Cell, Cell)>> = items.iter().map(|item| text::split_roll(&item.text)).collect();
    let bounds: Vec<_> =
        split.iter().flatten().filter_map(|(roll, _)| rolls::likely_bounds(&roll.text)).collect();
    let has_ranges = bounds.iter().any(|(low, high)| low < high);
    let is_whole = bounds.len() == items.len() && items[0].number.is_none();
    let is_mostly_ranges = has_ranges && bounds.len() * 3 >= items.len() * 2;
    if !is_whole && !is_mostly_ranges {
        return None;
    }
    let starts_low = bounds[0].0 <= 3 || bounds[0].0 == 11;
    let is_meant = rolls::is_run(&bounds) && (starts_low || has_ranges)
        || bounds.is_sorted()
            && (is_whole && hinted_dice.is_some() || has_ranges && starts_low && bounds.len() > 1);
    let parts = |(split, item): (Option<(Cell, Cell)>, &Item)| {
        split.unwrap_or((Cell::new("", item.text.span), item.text.clone()))
    };
    is_meant.then(|| split.into_iter().zip(items).map(parts).collect())
}
