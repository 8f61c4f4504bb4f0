//! The tables that each kind of block holds.

use sortes::Error;

use super::blocks::{self, Block, NoteLine};
use super::html;
use super::inline::{self, Inline};
use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::tabular::cell::{Cell, Row, Rows};
use crate::tabular::draft::Draft;
use crate::tabular::grid::{self, Setting};
use crate::tabular::rolls::{self, dice};
use crate::tabular::text::{self, Line};

type Read = Result<Vec<Draft>, Error>;

/// What stands above the block being read.
#[derive(Default)]
pub(super) struct Above {
    pub heading: Option<String>,
    pub caption: Option<String>,
    /// The words beside the dice of a bold line that only says what to roll: `**Roll 1d6 daily:**`.
    pub order: Option<String>,
    /// The paragraphs since the heading or the last table.
    pub paragraphs: Vec<String>,
    /// Whether no table or list has come since the heading.
    pub is_under_heading: bool,
}

impl Above {
    fn title(&self) -> Option<&str> {
        self.caption
            .as_deref()
            .or(self.heading.as_deref())
            .map(|title| &title[..title.floor_char_boundary(200)])
    }

    /// The dice in the title, or else in the sentence that leads to the block.
    fn dice(&self) -> Option<String> {
        let lead = self.paragraphs.last().and_then(|paragraph| paragraph.rsplit(". ").next());
        let lead = lead.filter(|lead| {
            lead.len() < 12
                || ["roll", "lanc", "jet", "tire"].iter().any(|verb| lead.to_lowercase().contains(verb))
        });
        self.title().into_iter().chain(lead).find_map(dice::in_header).map(|named| named.dice)
    }

    pub fn describe(&self, draft: &mut Draft, is_first: bool) {
        draft.label = draft.label.take().or(self.order.clone().filter(|words| !words.is_empty()));
        let table = &mut draft.table;
        table.title = table.title.take().or(self.title().map(str::to_owned));
        if let ([paragraph], true, None) = (&self.paragraphs[..], self.is_under_heading, &table.description) {
            table.description = Some(if is_first { paragraph.clone() } else { repeatable(paragraph) });
        }
    }
}

pub(super) struct BlockReader<'a, 'note> {
    pub inline: &'a Inline<'a>,
    pub above: &'a mut Above,
    pub reading: &'a mut Reading,
    /// A block id at the end of the block's last line.
    pub id: Option<&'note str>,
}

impl<'note> BlockReader<'_, 'note> {
    /// The tables of a block, or `None` for one that only leads to tables.
    pub fn read(&mut self, block: &Block<'note>) -> Option<Read> {
        match block {
            Block::Heading(line) => {
                let line =
                    NoteLine { text: line.text.trim_end_matches(" #").trim_end_matches(" ##"), ..*line };
                *self.above = Above {
                    heading: Some(self.cell(&line).text.trim_end_matches([':', ' ']).to_owned()),
                    is_under_heading: true,
                    ..Above::default()
                };
                None
            }
            Block::Id(_) => None,
            Block::Paragraph(lines) => self.paragraph(lines),
            Block::List(lines) => self.items(lines).map(|items| self.list(items)),
            Block::Table(lines) => Some(self.table(lines)),
            Block::Html(lines) => {
                let rows =
                    html::rows(lines[0].start..lines[lines.len() - 1].bytes().end, self.inline, self.reading);
                Some(self.rows(&rows.rows, false))
            }
        }
    }

    fn cell(&mut self, line: &NoteLine<'note>) -> Cell {
        self.inline.cell(line.text, line.bytes().into(), self.reading)
    }

    fn without_id(&mut self, line: &NoteLine<'note>) -> NoteLine<'note> {
        let found = line.text.rsplit_once([' ', '|']).and_then(|(text, id)| Some((text, blocks::id(id)?)));
        let Some((text, id)) = found else { return *line };
        self.id = Some(id);
        NoteLine { text, ..*line }
    }

    fn rows(&mut self, rows: &[Row], has_header: bool) -> Read {
        let hinted = self.above.dice();
        grid::read(
            rows,
            Setting { has_header, hinted_dice: hinted.as_deref(), ..Setting::default() },
            self.reading,
        )
    }

    fn table(&mut self, lines: &[NoteLine<'note>]) -> Read {
        let mut rows = Rows::default();
        let is_ruled = lines.get(1).is_some_and(|line| blocks::is_table_rule(line.text));
        let mut has_header = false;
        for (at, line) in lines.iter().enumerate().filter(|&(at, _)| !(at == 1 && is_ruled)) {
            let written = blocks::cells(&self.without_id(line));
            rows.push(
                written.iter().zip(0..).map(|(cell, column)| Cell { column, ..self.cell(cell) }).collect(),
            );
            has_header |= at == 0 && is_ruled && !rows.rows.is_empty();
        }
        let is_one_column = rows.rows.iter().all(Row::is_single);
        let mut drafts = self.rows(&rows.rows, has_header)?;
        for draft in &mut drafts {
            draft.is_sure |= is_one_column;
        }
        Ok(drafts)
    }

    /// Lines pasted from a book are a table. Any other paragraph is a caption or describes what follows.
    fn paragraph(&mut self, lines: &[NoteLine<'note>]) -> Option<Read> {
        let mut own = Reading::new(self.reading.source());
        let cells: Vec<Cell> =
            lines.iter().map(|line| self.inline.cell(line.text, line.bytes().into(), &mut own)).collect();
        if cells.iter().filter_map(text::split_roll).nth(1).is_some() {
            let lines = cells.iter().map(|cell| Line { cell: cell.clone(), after_gap: false }).collect();
            let read = text::read_lines(lines, self.above.dice().as_deref(), &mut own);
            if read.as_ref().is_ok_and(|drafts| drafts.iter().any(|draft| draft.is_sure)) {
                self.reading.absorb(own);
                return Some(read);
            }
        }
        let text = cells.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
        let line = if let [line] = lines { line.text } else { "" };
        let is_bold = line.starts_with("**")
            && line.trim_end_matches(':').ends_with("**")
            && line.matches("**").count() == 2;
        let is_button = line.strip_prefix('`').and_then(inline::formula).is_some() && line.ends_with('`');
        let named = dice::in_header(&text);
        let is_short = text.split(' ').count() < 6 && !text.ends_with(['.', ':']);
        let is_bare_title =
            is_short && (named.is_some() || !line.is_empty() && text.starts_with(char::is_uppercase));
        let is_order = |named: &dice::Named| {
            named.rest.is_empty() || text.starts_with("Roll ") || text.starts_with("Lance")
        };
        if let Some(named) = named.filter(|named| is_bold && self.above.heading.is_some() && is_order(named))
        {
            self.above.order = Some(named.rest);
            self.above.paragraphs.push(text);
        } else if let Some(caption) = text
            .strip_prefix("Table:")
            .filter(|_| !line.is_empty())
            .or((is_bold || is_bare_title && self.above.heading.is_none()).then_some(&text))
        {
            self.above.caption = Some(caption.trim().trim_end_matches(':').to_owned());
        } else if !is_button && !line.starts_with("[!") {
            self.above.caption = self.above.caption.take().filter(|_| text.len() < 80);
            self.above.paragraphs.push(text);
        }
        None
    }

    /// Each item of a list with its number, if it has one; `None` for a list of tasks.
    fn items(&mut self, lines: &[NoteLine<'note>]) -> Option<Vec<(Option<i64>, Cell)>> {
        let mut items: Vec<(Option<i64>, Cell)> = Vec::new();
        for line in lines.iter().filter(|line| !line.text.is_empty()) {
            let line = self.without_id(line);
            let is_task =
                |length| ["[ ] ", "[x] "].iter().any(|task| line.after(length).text.starts_with(task));
            match (blocks::list_mark(line.text), items.last_mut()) {
                (Some((_, length)), _) if is_task(length) => return None,
                (Some(_), Some((_, item))) if line.indent > lines[0].indent + 1 => {
                    item.append("\n", &self.cell(&line))
                }
                (Some((number, length)), _) => items.push((number, self.cell(&line.after(length)))),
                (None, Some((_, item))) => item.append(" ", &self.cell(&line)),
                (None, None) => {}
            }
        }
        (!items.is_empty()).then_some(items)
    }

    fn list(&mut self, items: Vec<(Option<i64>, Cell)>) -> Read {
        let (first, count, hinted) = (items[0].0, items.len(), self.above.dice());
        let own_rolls: Option<Vec<(Cell, Cell)>> =
            items.iter().map(|(_, item)| text::split_roll(item).filter(|_| first.is_none())).collect();
        let own_rolls = own_rolls.filter(|starts| {
            let bounds: Vec<_> =
                starts.iter().filter_map(|(roll, _)| rolls::likely_bounds(&roll.text)).collect();
            rolls::is_run(&bounds) && (bounds[0].0 <= 3 || bounds[0].0 == 11)
                || hinted.is_some() && bounds.is_sorted()
        });
        let has_own_rolls = own_rolls.is_some();
        // Markdown counts for a list whose items all say `1.`
        let is_numbered = items.iter().any(|(number, _)| *number != first);
        let numbered = |(number, item): &(Option<i64>, Cell)| {
            (Cell::new(&number.unwrap_or(1).to_string(), item.span), item.clone())
        };
        let mut drafts = if let Some(rolled) =
            own_rolls.or_else(|| is_numbered.then(|| items.iter().map(numbered).collect()))
        {
            let mut rows = Rows::default();
            for (roll, item) in rolled {
                rows.push(vec![roll, Cell { column: 1, ..item }]);
            }
            self.rows(&rows.rows, false)?
        } else {
            let mut draft = Draft { span: items[0].1.span, ..Draft::default() };
            draft.table.entries = items.iter().map(|(_, item)| item.to_entry()).collect();
            let fitting = hinted.as_deref().filter(|dice| dice::totals(dice, count).is_some());
            dice::choose(&mut draft.table, fitting, None, draft.span, self.reading);
            vec![draft]
        };
        let is_titled =
            self.above.paragraphs.is_empty() && (self.above.is_under_heading || self.above.caption.is_some());
        let fills_die = first.is_some() && matches!(count, 4 | 6 | 8 | 10 | 12 | 20 | 100);
        let is_meant = has_own_rolls
            || self.above.order.is_some()
            || is_titled && (fills_die || self.above.title().and_then(dice::in_header).is_some());
        for draft in &mut drafts {
            draft.is_sure = is_meant || draft.table.dice.is_some();
        }
        Ok(drafts)
    }
}
