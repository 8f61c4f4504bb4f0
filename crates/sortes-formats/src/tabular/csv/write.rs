//! CSV: one file a table, safe to open in a spreadsheet.

use std::borrow::Cow;
use std::collections::HashMap;

use sortes::definition::{Entry, Link, Table, TableKind};
use sortes::render::csv::{guard, write_rows};
use sortes::{Code, Dice, Error, TableRows};

use crate::common::grouped::WarningKind;
use crate::common::tags::tag_words;
use crate::common::write::ConvertedFile;
use crate::common::write::collection::{Collection, Item, Names, is_adventure_list};
use crate::common::write::losses::{self, Feature, Losses};
use crate::common::write::odds::is_rolled_by_range;
use crate::common::write::ranged::{Rules, field_text, ranged};
use crate::tabular::grid::header::{Role, may_head_rolls, role};
use crate::tabular::rolls::dice::in_header;

pub(crate) const HELD: [Feature; 5] = [
    Feature::Description,
    Feature::EntryDescriptions,
    Feature::EntryTags,
    Feature::EventFocus,
    Feature::Fields,
];

const TITLE: WarningKind =
    WarningKind::note(Code::LostTitle, "a CSV table takes its title from its file's name");

const MOST_FIELDS: usize = 250;
const MANY_FIELDS: WarningKind =
    WarningKind::warning(Code::LostFields, "fields beyond the first 250 of a table are left out");

/// A header and its cells. Cells past the last are empty.
pub(crate) type Column = (String, Vec<String>);

pub(crate) fn column(header: &str, entries: &[Entry], cell: impl FnMut(&Entry) -> String) -> Column {
    (header.to_owned(), entries.iter().map(cell).collect())
}

pub(crate) fn is_used((_, cells): &Column) -> bool {
    cells.iter().any(|cell| !cell.is_empty())
}

pub(crate) fn write(collection: &Collection<'_>, losses: &mut Losses) -> Result<Vec<ConvertedFile>, Error> {
    let sheets = Sheets::new(collection);
    let write_item = |item: &Item<'_>| {
        losses.all_but(&HELD, item);
        let table = &*item.table;
        let mut header = roll_header(table);
        let mut entries = Cow::Borrowed(&table.entries[..]);
        if is_rolled_by_range(table) && header.is_none() {
            let renumbered = ranged(item, Rules::MythicCsv, losses)?;
            let idle = renumbered.idle.into_iter().map(|mut entry| {
                entry.disabled = true;
                entry
            });
            header = Some("roll".to_owned());
            entries = renumbered.entries.into_iter().chain(idle).collect();
        }
        let entries = &*entries;
        let result = sheets.results(item, entries, losses);
        let mut columns = if let Some(header) = header.filter(|_| is_rolled_by_range(table)) {
            let can_come_out = |entry: &Entry| entry.is_active() && !entry.ranges.is_empty();
            let range =
                |entry: &Entry| if can_come_out(entry) { entry.ranges.to_string() } else { "-".into() };
            vec![column(&header, entries, range), result]
        } else if entries.iter().all(|entry| entry.is_active() && entry.weight <= Some(1)) {
            vec![("roll".to_owned(), (1..=entries.len()).map(|roll| roll.to_string()).collect()), result]
        } else {
            let weight = |entry: &Entry| if entry.disabled { 0 } else { entry.weight.unwrap_or(1) };
            vec![result, column("weight", entries, |entry| weight(entry).to_string())]
        };
        columns.extend(sheets.extras(item, entries, |entry| entry.description.clone(), losses));
        columns.extend(field_columns(item, entries, losses));
        let guarded =
            rows(&columns).map(|row| row.into_iter().map(|cell| guard(cell).into_owned()).collect());
        // Without a byte order mark, Excel reads the file in the system's old encoding.
        Ok(ConvertedFile::new(sheets.stem(item), "csv", format!("\u{feff}{}", write_rows(guarded))))
    };
    collection.items.iter().map(write_item).collect()
}

/// What to write over a table's ranges, unless its dice would not be read back from a header.
fn roll_header(table: &Table) -> Option<String> {
    // Without its die, a reader would take 2-12 for 2d6 and 11-66 for d66.
    let rows = TableRows::of(table).ok()?;
    if table.dice.is_none() && rows.dice().bounds().0 == Some(1) {
        return Some("roll".to_owned());
    }
    let dice = rows.label().to_owned();
    let named = in_header(&dice).filter(|named| named.rest.is_empty())?;
    (named.dice.parse::<Dice>().ok() == dice.parse().ok()).then_some(dice)
}

/// The tables of a collection as CSV files, which link to each other by their stems.
pub(crate) struct Sheets<'a> {
    collection: &'a Collection<'a>,
    stems: Vec<String>,
}

impl<'a> Sheets<'a> {
    pub(crate) fn new(collection: &'a Collection<'a>) -> Self {
        let mut names = collection.names();
        Self { collection, stems: collection.items.iter().map(|item| names.file_stem(&item.name)).collect() }
    }

    pub(crate) fn results(&self, item: &Item<'_>, entries: &[Entry], losses: &mut Losses) -> Column {
        if sortes::definition::name_from(item.title()) != self.stems[item.index] && item.table.title.is_some()
        {
            losses.of_table(TITLE, item);
        }
        column("result", entries, |entry| self.collection.plain_text(item, entry, &entry.text, losses))
    }

    /// The optional columns that this table needs.
    pub(crate) fn extras(
        &self,
        item: &Item<'_>,
        entries: &[Entry],
        description: fn(&Entry) -> Option<String>,
        losses: &mut Losses,
    ) -> Vec<Column> {
        let table_links = moved_table_links(self.collection, item, losses);
        let links = column("entryRollOn", entries, |entry| {
            let targets =
                self.collection.targets(item, entry.links.iter().chain(table_links.clone()), losses);
            let names = targets.into_iter().map(|target| match target {
                Ok(target) => self.stems[target.index].clone(),
                Err(link) => outside_target(item, link, losses),
            });
            names.collect::<Vec<_>>().join(";")
        });
        let kind = (item.table.kind == TableKind::EventFocus).then(|| "event-focus".to_owned());
        let columns = [
            column("description", entries, |entry| description(entry).unwrap_or_default()),
            column("tags", entries, |entry| tag_words(&entry.tags).join(";")),
            links,
            ("table_description".to_owned(), Vec::from_iter(item.table.description.clone())),
            ("table_type".to_owned(), Vec::from_iter(kind)),
        ];
        columns.into_iter().filter(is_used).collect()
    }

    pub(crate) fn stem(&self, item: &Item<'_>) -> &str {
        &self.stems[item.index]
    }
}

/// The headers, then each row of cells.
pub(crate) fn rows(columns: &[Column]) -> impl Iterator<Item = Vec<&str>> {
    let count = columns.first().map_or(0, |(_, cells)| cells.len());
    let row = |row| columns.iter().map(|(_, cells)| cells.get(row).map_or("", String::as_str)).collect();
    std::iter::once(columns.iter().map(|(header, _)| header.as_str()).collect()).chain((0..count).map(row))
}

/// The table links to write on every entry, in a format that has only entry links.
pub(crate) fn moved_table_links<'i>(
    collection: &Collection<'_>,
    item: &'i Item<'_>,
    losses: &mut Losses,
) -> Vec<&'i Link> {
    let links = collection.followed_table_links(item, losses);
    if !links.is_empty() {
        losses.of_table(losses::MOVED_TABLE_LINKS, item);
    }
    links
}

/// A link whose target is not among the tables, written as it stands.
pub(crate) fn outside_target(item: &Item<'_>, link: &Link, losses: &mut Losses) -> String {
    if !is_adventure_list(&link.to) {
        losses.of_link(losses::OUTSIDE_LINKS, item, link);
    }
    link.to.to_string()
}

/// A column for each field, in the order of their first use.
pub(crate) fn field_columns(item: &Item<'_>, entries: &[Entry], losses: &mut Losses) -> Vec<Column> {
    let mut headers = Names::default();
    let mut columns = Vec::<Column>::new();
    let mut positions = HashMap::new();
    for (row, entry) in entries.iter().enumerate() {
        for (name, field) in &entry.fields {
            if columns.len() == MOST_FIELDS && !positions.contains_key(name) {
                losses.of_entry(MANY_FIELDS, item, entry);
                continue;
            }
            let position = *positions.entry(name).or_insert_with(|| {
                // Under a header such as `weight`, a field would be read back as something else.
                let is_free = matches!(role(name), Role::Other | Role::Subject) && !may_head_rolls(name);
                let header = if is_free { name.clone() } else { format!("field {name}") };
                columns.push((headers.unique(&header, " "), Vec::new()));
                columns.len() - 1
            });
            columns[position].1.resize(row, String::new());
            columns[position].1.push(field_text(field));
        }
    }
    columns
}
