//! Finds the tables among the headings, paragraphs, lists and tables of a note, a web page or a forum post.

mod above;
mod blocks;
mod join;

use sortes::definition::Became;
use sortes::{Code, Diagnostic, Error, Input, Span};

use self::above::Above;
use self::blocks::{BlockReader, Tables};
use crate::common::limits::repeatable;
use crate::common::reading::Reading;
use crate::common::text::excerpt;
use crate::tabular::cell::{Cell, Row, source_named};
use crate::tabular::draft::{Draft, Shape};
use crate::tabular::grid::header::{Role, may_head_rolls, role};
use crate::tabular::grid::{FirstRow, Rolled};
use crate::tabular::rolls::dice;
use crate::tabular::text;

pub(crate) struct Block {
    pub content: Content,
    pub span: Span,
    /// The id by which links know it, and the part of that which its author typed.
    pub id: Option<(String, String)>,
    /// What was noticed in its markup, which matters only if it holds a table.
    pub noticed: Reading,
}

pub(crate) enum Content {
    Heading(Cell),
    Paragraph(Vec<Cell>, Style),
    List(Vec<Item>),
    Table(Vec<Row>, FirstRow),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    Plain,
    /// One line, all in bold.
    Bold,
    /// Text as it was typed, in a block of code.
    Verbatim,
}

pub(crate) struct Item {
    pub number: Option<i64>,
    /// The end of the range that it is numbered with, as in `3-4.`
    pub last: Option<String>,
    pub text: Cell,
}

impl Item {
    fn roll(&self) -> String {
        let number = self.number.unwrap_or(1);
        self.last.as_ref().map_or(number.to_string(), |last| format!("{number}-{last}"))
    }
}

/// A table or list, which may or may not be meant for rolling.
struct Found {
    tables: Tables,
    attempt: Reading,
    span: Span,
    is_sure: bool,
    /// What to call it in a message, if its author may miss it when it is left out.
    name: Option<String>,
    title: Option<String>,
}

/// The tables that show that they are for rolling, or if none does, all the tables and lists.
pub(crate) fn read(
    input: &Input<'_>,
    blocks: Vec<Block>,
    title: Option<String>,
    reading: &mut Reading,
) -> Tables {
    let mut above = Above::titled(title);
    let mut found = Vec::new();
    let mut has_prose = false;
    // A heading that names dice, until a table comes under it.
    let mut promise: Option<Cell> = None;
    let mut blocks = join::joined(blocks).into_iter().peekable();
    while let Some(Block { content, span, id, noticed: mut attempt }) = blocks.next() {
        let next_line = blocks.peek().and_then(|next| match &next.content {
            Content::Paragraph(lines, _) if lines.len() == 1 => Some(&lines[0]),
            _ => None,
        });
        let is_each_column = above.asks_for_each_column();
        let rolled = match id {
            Some(_) => Rolled::ByRow,
            None if is_each_column => Rolled::EachColumn,
            None => Rolled::AsItLooks,
        };
        let Some(mut tables) = BlockReader { above: &above, rolled, reading: &mut attempt }.read(&content)
        else {
            if let Content::Heading(heading) = &content {
                // A heading straight above another is that of a chapter.
                let has_entries = above.has_prose() || text::split_roll(heading).is_some();
                report_missing_table(promise.take().filter(|_| has_entries), reading);
                promise = dice::in_header(&heading.text).map(|_| heading.clone());
            }
            above.add(&content, reading);
            has_prose |= above.has_prose();
            continue;
        };
        if let (Ok(drafts), Content::Table(..), Some(_), true) = (&mut tables, &content, &id, is_each_column)
        {
            // Links to the id ask for rows, so the table is kept whole too.
            let mut reader =
                BlockReader { above: &above, rolled: Rolled::EachColumn, reading: &mut reading.attempt() };
            let columns = reader.read(&content).and_then(Result::ok).unwrap_or_default();
            if columns.first().is_some_and(|first| first.shape == Shape::Whole) {
                drafts.splice(..0, columns);
            }
        }
        let credit = next_line.and_then(source_named);
        if let (Some(line), Some(_)) = (next_line, &credit) {
            attempt.mark(line.span, Became::Credit);
        }
        if let Ok(drafts) = &mut tables {
            finish(drafts, &above, id.as_ref(), credit.as_deref(), &mut attempt);
        }
        let is_sure = id.is_some()
            || tables
                .as_ref()
                .map_or_else(|_| names_rolls(&content), |drafts| drafts.iter().any(|draft| draft.is_sure));
        let title = above.title().map(str::to_owned);
        found.push(Found { tables, attempt, span, is_sure, title, name: name_if_missed(&content, &above) });
        above = above.after_table();
        promise = None;
    }
    report_missing_table(promise.filter(|_| above.has_prose()), reading);
    let has_sure = found.iter().any(|found| found.is_sure && found.tables.is_ok());
    let wants_proof = has_sure || has_prose && input.is_in_folder();
    let (kept, left_out): (Vec<Found>, Vec<Found>) =
        found.into_iter().partition(|found| found.is_sure || !wants_proof);
    report_left_out(&left_out, reading);
    keep(kept, reading)
}

/// Gives the tables of a block what stands around it.
fn finish(
    drafts: &mut [Draft],
    above: &Above,
    id: Option<&(String, String)>,
    credit: Option<&str>,
    reading: &mut Reading,
) {
    for draft in drafts.iter_mut() {
        above.describe(draft, reading);
        draft.table.credit.source = credit.map(str::to_owned).or(draft.table.credit.source.take());
    }
    let Some((id, typed)) = id else { return };
    for draft in drafts.iter_mut() {
        draft.label = draft.label.take().or_else(|| Some(repeatable(typed)));
    }
    let owner = drafts.iter().position(|draft| draft.shape == Shape::Rows).unwrap_or(0);
    if let Some(draft) = drafts.get_mut(owner) {
        draft.table.id = Some(id.clone());
    }
}

/// Whether a block that could not be read was meant to be rolled on, so that its fault matters.
fn names_rolls(content: &Content) -> bool {
    let Content::Table(rows, _) = content else { return true };
    let is_telling = |row: &Row| {
        may_head_rolls(&row.first().text) || row.cells.iter().any(|cell| role(&cell.text) == Role::Result)
    };
    rows.iter().take(2).any(is_telling)
}

/// The name of a table, or of a list of short items straight under a title. Any other list is prose.
fn name_if_missed(content: &Content, above: &Above) -> Option<String> {
    let first = match content {
        Content::Table(rows, _) => rows.first()?.first(),
        Content::List(items) if items.len() > 2 && above.is_title_alone() => {
            let short = items.iter().filter(|item| item.text.text.len() < 100).count();
            Some(&items[0].text).filter(|_| short * 2 > items.len())?
        }
        _ => return None,
    };
    Some(excerpt(above.title().unwrap_or(&first.text)))
}

fn report_missing_table(heading: Option<Cell>, reading: &mut Reading) {
    if let Some(heading) = heading {
        let message = format!("{} names dice, but no table is found under it", excerpt(&heading.text));
        let hint = "if it has entries, write them as a list, or each on a line after its roll";
        reading.add(heading.span, Diagnostic::note(Code::TableLeftOut, message).with_hint(hint));
    }
}

fn report_left_out(left_out: &[Found], reading: &mut Reading) {
    for found in left_out {
        reading.mark(found.span, if found.name.is_some() { Became::Reported } else { Became::Prose });
    }
    let missed: Vec<(&str, Span)> =
        left_out.iter().filter_map(|found| Some((found.name.as_deref()?, found.span))).collect();
    let Some((_, span)) = missed.first() else { return };
    let mut names = missed.iter().take(3).map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    if missed.len() > 3 {
        names += &format!(" and {} more", missed.len() - 3);
    }
    let note = Diagnostic::note(
        Code::TableLeftOut,
        format!("tables and lists that name no dice are left out: {names}"),
    );
    let start = span.range().start;
    let first_line = reading.source().text()[span.range()].lines().next().map_or(0, str::len);
    let hint = "to roll one, name its dice in its header or its title";
    reading.add((start..start + first_line).into(), note.with_hint(hint));
}

/// The tables that were read. A faulty one costs the file only when the file has no other.
fn keep(found: Vec<Found>, reading: &mut Reading) -> Result<Vec<Draft>, Error> {
    let has_sound = found.iter().any(|found| found.tables.is_ok());
    let mut drafts = Vec::new();
    for found in found {
        match found.tables {
            Ok(read) => {
                drafts.extend(read);
                reading.absorb(found.attempt);
            }
            Err(error) if !has_sound => return Err(error),
            Err(error) => {
                reading.mark(found.span, Became::Reported);
                reading.left_out.extend(found.title.zip(error.problems().first().cloned()));
                for problem in error.into_problems() {
                    let hint =
                        format!("its table is left out; {}", problem.hint().unwrap_or("mend this row"));
                    reading.add_placed(problem.with_hint(hint));
                }
            }
        }
    }
    Ok(drafts)
}
