//! The entries of a list or table, with their ranges or weights and their exact chances.

use serde_json::{Value, json};
use sortes::definition::{Entry, Field, Link, Piece, Table, TableKind};
use sortes::{Code, Definition, Fraction, Item, ItemKind};

use crate::columns::{Column, Overflow, Page, clipped};
use crate::terminal::{self, FAINT, NAME, PLAIN};

/// A longer fraction tells a reader nothing that the percentage does not.
const LONGEST_FRACTION: usize = 17;
const LONGEST_DETAIL: usize = 400;

pub struct Rows<'c> {
    item: Item<'c>,
    table: Option<&'c Table>,
    entries: &'c [Entry],
    /// Empty where the dice are too many for exact odds.
    chances: Vec<Fraction>,
    language: String,
}

impl<'c> Rows<'c> {
    pub fn of(item: Item<'c>, language: &str) -> Self {
        let (table, entries) = match item.definition() {
            Definition::List(list) => (None, &list.entries[..]),
            Definition::Table(table) => (Some(table), &table.entries[..]),
            _ => (None, &[][..]),
        };
        let chances = item.entry_chances().unwrap_or_else(|error| {
            let reasons: Vec<&str> = error.problems().iter().map(|problem| problem.message()).collect();
            terminal::say(&format!("note: the chances are left out: {}", reasons.join("; ")));
            Vec::new()
        });
        Self { item, table, entries, chances, language: language.to_owned() }
    }

    fn has_ranges(&self) -> bool {
        self.table.is_some_and(|table| table.has_ranges() && !table.uses_weights())
    }

    /// How it is rolled.
    pub fn facts(&self) -> Vec<String> {
        let invents = matches!(self.item.definition(), Definition::List(list) if list.markov.is_some());
        let Some(table) = self.table else {
            return Vec::from_iter(invents.then(|| "invents words like these".to_owned()));
        };
        let dice = if table.uses_weights() { Some("by weight".to_owned()) } else { self.item.dice() };
        let marks = [
            (table.kind == TableKind::EventFocus, "event focus"),
            (table.rolls_twice, "rolls twice"),
            (table.deck, "deck"),
        ];
        dice.into_iter()
            .chain(table.draws.as_ref().map(|draws| format!("{draws} draws")))
            .chain(marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark.to_owned()))
            .collect()
    }

    /// The text and description in the user's language.
    fn words(&self, entry: &'c Entry) -> (String, Option<&'c str>) {
        let base = |code: &str| code.split(['-', '_']).next().unwrap_or_default().to_lowercase();
        let exact =
            entry.translations.iter().find(|other| other.language.eq_ignore_ascii_case(&self.language));
        let near = || entry.translations.iter().find(|other| base(&other.language) == base(&self.language));
        let translation = exact.or_else(near);
        let text = translation.and_then(|translation| translation.text.as_ref()).unwrap_or(&entry.text);
        let description = translation.and_then(|translation| translation.description.as_deref());
        (readable(&self.item, text), description.or(entry.description.as_deref()))
    }

    pub fn add_to_page(&self, page: &mut Page) {
        let is_weighted = self.entries.iter().any(|entry| entry.weight.is_some_and(|weight| weight != 1));
        let first = match (self.has_ranges(), is_weighted, self.table) {
            (true, ..) | (false, false, Some(_)) => "roll",
            (false, true, _) => "weight",
            (false, false, None) => "",
        };
        let mut rows = vec![[first, "chance", "", "entry"].map(str::to_owned)];
        let mut total = 0;
        for (at, entry) in self.entries.iter().enumerate() {
            total += usize::from(entry.is_active());
            let first = match first {
                "roll" if !entry.is_active() || (self.has_ranges() && entry.ranges.is_empty()) => {
                    "-".to_owned()
                }
                "roll" if self.has_ranges() => entry.ranges.to_string(),
                "roll" => self.default_total(total),
                "weight" => entry.weight.unwrap_or(1).to_string(),
                _ => String::new(),
            };
            let chance = self.chances.get(at);
            let fraction = chance.map(Fraction::to_string).filter(|text| text.len() <= LONGEST_FRACTION);
            rows.push([
                first,
                chance.map(percent).unwrap_or_default(),
                fraction.unwrap_or_default(),
                self.cell(entry),
            ]);
        }
        page.space();
        page.rows(
            [Column::Right(NAME), Column::Right(PLAIN), Column::Left(FAINT), Column::Left(PLAIN)],
            &rows,
            Overflow::Wrap,
        );

        if let Some(table) = self.table.filter(|table| !table.links.is_empty()) {
            let is_skipped = table.uses_weights() && table.kind != TableKind::EventFocus;
            page.heading(if is_skipped {
                "Table links (off, since it is rolled by weight)"
            } else {
                "Then rolls"
            });
            table.links.iter().for_each(|link| page.line(PLAIN, &format!("  {}", self.link_text(link))));
        }
    }

    /// The total that gives the `place`th entry of a table with no ranges. With dice of its own, that is not known.
    fn default_total(&self, place: usize) -> String {
        if self.table.is_some_and(|table| table.dice.is_none()) { place.to_string() } else { String::new() }
    }

    fn cell(&self, entry: &'c Entry) -> String {
        let (mut cell, description) = self.words(entry);
        if entry.again > 0 {
            cell +=
                &format!(" → {} more{}", entry.again, if entry.distinct { ", all different" } else { "" });
        }
        entry.links.iter().for_each(|link| cell += &format!(" → {}", self.link_text(link)));
        let tags = entry.tags.iter().map(|(name, values)| format!("{name}: {}", values.join(", ")));
        let tags = tags.chain(entry.disabled.then(|| "disabled".to_owned())).collect::<Vec<_>>();
        if !tags.is_empty() {
            cell += &format!("  [{}]", tags.join("; "));
        }
        let field = |(name, field): &(String, Field)| match field_json(field) {
            Value::Array(texts) => {
                format!("{name}: {}", texts.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", "))
            }
            text => format!("{name}: {}", text.as_str().unwrap_or_default()),
        };
        let fields = entry.fields.iter().map(field).collect::<Vec<_>>().join("; ");
        for detail in description.into_iter().chain([&*fields]).filter(|detail| !detail.is_empty()) {
            cell += &format!("\n  {}", clipped(&detail.replace('\n', " "), LONGEST_DETAIL));
        }
        cell
    }

    fn link_text(&self, link: &Link) -> String {
        let target = self.item.link_target(link);
        let why_none = || match self.item.link_error(link).map(|error| error.code()) {
            Some(Code::AmbiguousName) => "fits several tables",
            Some(_) => "has a fault",
            None if sortes::AdventureList::is_reserved(&link.to) => "journal list",
            None => "not found",
        };
        let options = [
            target.is_none().then(|| why_none().to_owned()),
            link.times.as_ref().map(|times| format!("{times} times")),
            link.distinct.then(|| "all different".to_owned()),
            link.dice.as_ref().map(|dice| format!("on {dice}")),
            (link.modifier != 0).then(|| format!("{:+}", link.modifier)),
            link.chance.map(|chance| format!("{chance}% of the time")),
        ];
        let name = target.map_or(&*link.to, |target| target.name());
        match &options.into_iter().flatten().collect::<Vec<_>>()[..] {
            [] => name.to_owned(),
            options => format!("{name} ({})", options.join(", ")),
        }
    }

    pub fn add_json(&self, json: &mut Value) {
        let links = |links: &[Link]| -> Value { links.iter().map(|link| self.link_json(link)).collect() };
        let row = |(at, entry): (usize, &'c Entry)| {
            let (text, description) = self.words(entry);
            let tags: Value = entry.tags.iter().map(|(name, values)| (name, &values[..])).collect();
            let fields: Value = entry.fields.iter().map(|(name, field)| (name, field_json(field))).collect();
            json!({
                "text": text, "range": (!entry.ranges.is_empty()).then(|| entry.ranges.to_string()),
                "weight": entry.weight.unwrap_or(1), "chance": self.chances.get(at).map(Fraction::to_string),
                "description": description, "tags": tags, "fields": fields, "links": links(&entry.links),
                "again": entry.again, "distinct": entry.distinct, "disabled": entry.disabled,
            })
        };
        if let Some(table) = self.table {
            json["uses_weights"] = table.uses_weights().into();
            json["event_focus"] = (table.kind == TableKind::EventFocus).into();
            json["rolls"] = (1 + u8::from(table.rolls_twice)).into();
            json["deck"] = table.deck.into();
            json["links"] = links(&table.links);
        }
        json["rows"] = self.entries.iter().enumerate().map(row).collect();
    }

    fn link_json(&self, link: &Link) -> Value {
        json!({
            "to": *link.to, "target": self.item.link_target(link).map(|target| target.name()),
            "times": link.times.as_deref(), "dice": link.dice.as_deref(), "modifier": link.modifier,
            "distinct": link.distinct, "chance": link.chance,
        })
    }
}

fn field_json(field: &Field) -> Value {
    match field {
        Field::Text(text) => json!(text),
        Field::Sequence(texts) => json!(texts),
        _ => Value::Null,
    }
}

/// An entry's text as a book would print it: `[2d4] ghosts` for a table's template.
pub fn readable(item: &Item<'_>, text: &str) -> String {
    if item.kind() != ItemKind::Table {
        return text.to_owned();
    }
    let piece = |piece: Piece| match piece {
        Piece::Text(text) => text,
        Piece::Dice(dice) => format!("[{dice}]"),
        Piece::Link(name) => format!("[{name}]"),
        code => code.to_string(),
    };
    Piece::split(text).into_iter().map(piece).collect()
}

/// One decimal, which never rounds a chance to nothing or to certainty.
fn percent(chance: &Fraction) -> String {
    match chance.to_f64() * 100.0 {
        percent if percent < 0.05 && !chance.is_zero() => "<0.1%".to_owned(),
        percent if percent >= 99.95 && *chance != Fraction::from(1) => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}
