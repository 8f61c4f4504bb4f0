//! What the headings and paragraphs above a table say of it.

use sortes::definition::Became;

use super::{Content, Style};
use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::tabular::cell::Cell;
use crate::tabular::draft::{Draft, Shape};
use crate::tabular::grid;
use crate::tabular::rolls::dice;

#[derive(Default)]
pub(super) struct Above {
    heading: Option<String>,
    caption: Option<String>,
    /// The words beside the dice of a bold line that only says what to roll: `**Roll 1d6 daily:**`.
    order: Option<String>,
    /// The paragraphs since the heading or the last table.
    paragraphs: Vec<Cell>,
    /// Whether no table or list has come since the heading.
    is_under_heading: bool,
    /// Whether the text since the heading has said to roll for each column.
    is_each_column: bool,
}

impl Above {
    pub fn titled(heading: Option<String>) -> Self {
        Self { heading, ..Self::default() }
    }

    /// What still holds for the next table under the same heading.
    pub fn after_table(self) -> Self {
        Self::titled(self.heading)
    }

    pub fn title(&self) -> Option<&str> {
        let title = self.caption.as_deref().or(self.heading.as_deref())?;
        Some(&title[..title.floor_char_boundary(200)])
    }

    pub fn has_prose(&self) -> bool {
        !self.paragraphs.is_empty()
    }

    pub fn has_order(&self) -> bool {
        self.order.is_some()
    }

    /// Whether a title stands straight above, with no paragraph between.
    pub fn is_title_alone(&self) -> bool {
        self.paragraphs.is_empty() && (self.is_under_heading || self.caption.is_some())
    }

    pub fn asks_for_each_column(&self) -> bool {
        self.is_each_column
    }

    /// The dice in the title, or else in the sentence that leads to the block.
    pub fn dice(&self) -> Option<String> {
        let lead = self.paragraphs.last().and_then(|paragraph| paragraph.text.rsplit(". ").next());
        let lead = lead.filter(|lead| {
            let verbs = ["roll", "lanc", "jet", "tire", "würf", "wirf"];
            lead.len() < 12
                || lead.len() <= 200 && verbs.iter().any(|verb| lead.to_lowercase().contains(verb))
        });
        self.title().into_iter().chain(lead).find_map(dice::in_header).map(|named| named.dice)
    }

    pub fn describe(&self, draft: &mut Draft, reading: &mut Reading) {
        draft.label = draft.label.take().or(self.order.clone().filter(|words| !words.is_empty()));
        let table = &mut draft.table;
        table.title = table.title.take().or(self.title().map(str::to_owned));
        if let [paragraph] = &self.paragraphs[..]
            && self.is_under_heading
            && table.description.is_none()
            && draft.shape != Shape::Column
        {
            table.description = Some(repeatable(&paragraph.text));
            reading.mark(paragraph.span, Became::Description);
        }
    }

    /// Takes in a block that holds no table.
    pub fn add(&mut self, content: &Content, reading: &mut Reading) {
        match content {
            Content::Heading(line) => {
                *self = Self::titled(Some(line.text.trim_end_matches([':', ' ']).to_owned()));
                self.is_under_heading = true;
                self.is_each_column = grid::asks_for_each_column(&line.text);
                reading.mark(line.span, Became::Title);
            }
            Content::Paragraph(lines, Style::Verbatim) => {
                for line in lines {
                    reading.mark(line.span, Became::Code);
                }
            }
            Content::Paragraph(lines, style) => self.add_paragraph(lines, *style, reading),
            Content::List(_) | Content::Table(..) => {}
        }
    }

    /// A paragraph is a caption, says what to roll, or describes what follows.
    fn add_paragraph(&mut self, lines: &[Cell], style: Style, reading: &mut Reading) {
        let (Some(first), Some(last)) = (lines.first(), lines.last()) else { return };
        let text = lines.iter().map(|cell| cell.text.as_str()).collect::<Vec<_>>().join(" ");
        let paragraph = Cell::new(&text, first.span.range().start..last.span.range().end);
        let is_each_column = grid::asks_for_each_column(&text);
        self.is_each_column |= is_each_column;
        let named = dice::in_header(&text);
        let is_short = text.split(' ').count() < 6 && !text.ends_with(['.', ':']);
        let is_bare_title =
            is_short && (named.is_some() || lines.len() == 1 && text.starts_with(char::is_uppercase));
        let is_order = |named: &dice::Named| {
            named.rest.is_empty() || text.starts_with("Roll ") || text.starts_with("Lance")
        };
        let is_title = !is_each_column && (style == Style::Bold || is_bare_title && self.heading.is_none());
        let caption = text.strip_prefix("Table:").filter(|_| lines.len() == 1).or(is_title.then_some(&text));
        let order = named.filter(|named| style == Style::Bold && self.heading.is_some() && is_order(named));
        if let Some(named) = order {
            reading.mark(paragraph.span, Became::Header);
            self.order = Some(if is_each_column { String::new() } else { named.rest });
            self.paragraphs.push(paragraph);
        } else if let Some(caption) = caption {
            reading.mark(paragraph.span, Became::Title);
            self.caption = Some(caption.trim().trim_end_matches(':').to_owned());
        } else {
            // A row that has come loose from its table is no prose, and is left for the audit to report.
            for line in lines.iter().filter(|line| !line.text.starts_with('|')) {
                reading.mark(line.span, Became::Prose);
            }
            self.caption = self.caption.take().filter(|_| text.len() < 80);
            self.paragraphs.push(paragraph);
        }
    }
}
