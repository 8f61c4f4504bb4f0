//! A table as the editor shows it, and the definition that it stands for.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use sortes::definition::{Entry, Field, Link, List, Ranges, Table, TableKind, Text};
use sortes::{Code, Diagnostic, Lookup, Problem};

use crate::answers::TableProblem;
use crate::destinations::{Destination, Viewpoint};
use crate::wording::{clean, template_of, typed_form};

/// Far more than a draw's limits let anyone use, and little enough that a table's weights add up.
const HEAVIEST: u64 = 1_000_000_000_000;

/// A list or table as the editor shows it. Any key may be left out.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TableDraft {
    /// Without its scope. Empty keeps the name, or makes one from the title.
    name: String,
    title: String,
    description: String,
    dice: String,
    is_event_focus: bool,
    rolls_twice: bool,
    deck: bool,
    overlap: bool,
    links: Vec<DraftLink>,
    /// The fields that players do not see. Left out, they stay as they are.
    secret_columns: Option<Vec<String>>,
    entries: Vec<DraftEntry>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct DraftEntry {
    /// The entry of the opened table that it was, which has all that the editor does not show.
    from: Option<usize>,
    /// Plain text in which `[2d6]` rolls dice, unless it is a template.
    text: String,
    is_template: bool,
    range: String,
    weight: String,
    description: String,
    /// Left out, they stay as they are.
    fields: Option<Vec<DraftField>>,
    /// They are only shown.
    tags: Vec<String>,
    links: Vec<DraftLink>,
    again: u32,
    distinct: bool,
    disabled: bool,
    /// Whether players do not see it. Left out, it stays as it is.
    secret: Option<bool>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct DraftLink {
    to: String,
    /// The full name of what it leads to. It is only shown.
    target: Option<String>,
    /// What it leads to. It is only shown, unless the link is ticked.
    reaches: Option<Destination>,
    /// Has the link written so that it leads to `reaches` and nowhere else, whatever `to` says.
    ticked: bool,
    times: Option<String>,
    dice: Option<String>,
    modifier: i64,
    distinct: bool,
    chance: Option<u8>,
    secret: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct DraftField {
    name: String,
    value: FieldValue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(untagged)]
enum FieldValue {
    Text(String),
    Texts(Vec<String>),
}

/// What a draft stands for.
pub(crate) struct Drafted {
    pub table: Table,
    /// For each entry, the one that it was.
    pub origins: Vec<Option<usize>>,
    /// What was typed and could not be read.
    pub faults: Vec<EntryProblem>,
}

/// A problem of a table, or of one of its entries.
pub(crate) struct EntryProblem {
    pub entry: Option<usize>,
    pub problem: Diagnostic,
}

pub(crate) fn list_as_table(list: &List) -> Table {
    let mut table = Table::new(list.name.clone());
    table.title = list.title.clone();
    table.description = list.description.clone();
    table.entries = list.entries.clone();
    table.credit = list.credit.clone();
    table.secret_columns = list.secret_columns.clone();
    table
}

impl TableDraft {
    /// `from` tells where the links lead. The texts of a list are no templates.
    pub(crate) fn of(table: &Table, from: Option<Viewpoint<'_>>, is_list: bool) -> Self {
        let links = |links: &[Link]| links.iter().map(|link| DraftLink::of(link, from)).collect();
        let entry = |(place, entry): (usize, &Entry)| {
            let typed = if is_list { Some(entry.text.to_string()) } else { typed_form(&entry.text) };
            DraftEntry {
                from: Some(place),
                is_template: typed.is_none(),
                text: typed.unwrap_or_else(|| entry.text.to_string()),
                range: entry.ranges.to_string(),
                weight: entry.weight.map(|weight| weight.to_string()).unwrap_or_default(),
                description: entry.description.clone().unwrap_or_default(),
                fields: Some(entry.fields.iter().map(DraftField::of).collect()),
                tags: entry.tags.iter().map(|(name, values)| tag_text(name, values)).collect(),
                links: links(&entry.links),
                again: entry.again,
                distinct: entry.distinct,
                disabled: entry.disabled,
                secret: Some(entry.secret),
            }
        };
        Self {
            name: table.name.to_string(),
            title: table.title.clone().unwrap_or_default(),
            description: table.description.clone().unwrap_or_default(),
            dice: table.dice.as_deref().unwrap_or_default().to_owned(),
            is_event_focus: table.kind == TableKind::EventFocus,
            rolls_twice: table.rolls_twice,
            deck: table.deck,
            overlap: table.overlap,
            links: links(&table.links),
            secret_columns: Some(table.secret_columns.clone()),
            entries: table.entries.iter().enumerate().map(entry).collect(),
        }
    }

    pub(crate) fn link_texts(&self) -> impl Iterator<Item = &str> {
        let links = self.entries.iter().flat_map(|entry| &entry.links).chain(&self.links);
        links.filter(|link| !link.ticked).map(|link| link.to.as_str())
    }

    /// The draft with each ticked link as it has to be written in a file.
    pub(crate) fn with_ticks_spelt(&self, from: Viewpoint<'_>) -> Result<Self, Diagnostic> {
        let mut draft = self.clone();
        let links = draft.entries.iter_mut().flat_map(|entry| &mut entry.links).chain(&mut draft.links);
        for link in links.filter(|link| link.ticked) {
            let spelling = link.reaches.as_ref().and_then(|wanted| from.spelling(wanted, Lookup::Link));
            link.to = spelling.ok_or_else(|| {
                let message = format!("no link can reach \"{}\" any more", link.to);
                let problem = Diagnostic::error(Code::CannotLink, message).naming("name", &link.to);
                problem.with_hint("it may have been renamed or deleted: remove the link, and tick it again")
            })?;
        }
        Ok(draft)
    }

    /// The opened table with this draft's changes. A value that was not touched stays to the letter.
    pub(crate) fn applied_to(&self, old: &Table, is_list: bool) -> Drafted {
        let mut table = old.clone();
        table.name = Some(clean(&self.name)).filter(|name| !name.is_empty()).map_or(table.name, Text::from);
        table.title = retyped(old.title.as_deref(), &self.title);
        table.description = retyped(old.description.as_deref(), &self.description);
        if !is_list {
            table.dice = retyped(old.dice.as_deref(), &self.dice).map(Text::from);
            table.kind = if self.is_event_focus { TableKind::EventFocus } else { TableKind::Meaning };
            table.rolls_twice = self.rolls_twice;
            table.deck = self.deck;
            table.overlap = self.overlap;
            table.links = self.links.iter().map(DraftLink::link).collect();
        }
        let mut origins = Vec::new();
        let mut faults = Vec::new();
        let mut is_free = vec![true; old.entries.len()];
        table.entries.clear();
        for (index, draft) in self.entries.iter().enumerate() {
            let from = draft.from.filter(|&from| is_free.get_mut(from).is_some_and(std::mem::take));
            let mut entry = from.map(|from| old.entries[from].clone()).unwrap_or_default();
            let problems = draft.apply_to(&mut entry, is_list);
            faults.extend(problems.into_iter().map(|problem| EntryProblem { entry: Some(index), problem }));
            table.entries.push(entry);
            origins.push(from);
        }
        if let Some(columns) = &self.secret_columns {
            table.secret_columns = columns.iter().map(|name| clean(name)).collect();
        }
        let fields = || table.entries.iter().flat_map(|entry| &entry.fields);
        table.secret_columns.retain(|column| fields().any(|(name, _)| name == column));
        if table.entries.is_empty() {
            let problem = Diagnostic::error(Code::EmptyList, "there is no entry yet").with_hint("type one");
            faults.push(EntryProblem { entry: None, problem });
        }
        Drafted { table, origins, faults }
    }
}

fn retyped(old: Option<&str>, typed: &str) -> Option<String> {
    old.filter(|&old| old == typed)
        .map(str::to_owned)
        .or_else(|| Some(clean(typed)).filter(|text| !text.is_empty()))
}

impl DraftEntry {
    fn apply_to(&self, entry: &mut Entry, is_list: bool) -> Vec<Diagnostic> {
        let mut problems = Vec::new();
        if is_list || self.is_template {
            entry.text = retyped(Some(&entry.text), &self.text).unwrap_or_default().into();
        } else if typed_form(&entry.text).as_ref() != Some(&self.text) {
            entry.text = template_of(&clean(&self.text)).into();
        }
        let weight = self.weight.trim();
        entry.weight =
            weight.parse().ok().filter(|&weight| weight <= HEAVIEST || Some(weight) == entry.weight);
        if entry.weight.is_none() && !weight.is_empty() {
            let problem = Diagnostic::error(Code::BadWeight, format!("\"{weight:.40}\" is not a weight"));
            let problem = problem.naming("weight", format!("{weight:.40}"));
            problems.push(problem.with_hint("write a whole number, such as 3 for three times as likely"));
        }
        if let Some(fields) = &self.fields {
            problems.extend(apply_fields(fields, entry).err());
        }
        entry.secret = self.secret.unwrap_or(entry.secret);
        if is_list {
            return problems;
        }
        entry.ranges = Ranges::default();
        match self.range.parse() {
            Ok(ranges) => entry.ranges = ranges,
            Err(_) if self.range.trim().is_empty() => {}
            Err(error) => problems.extend(error.into_problems()),
        }
        entry.description = retyped(entry.description.as_deref(), &self.description);
        entry.links = self.links.iter().map(DraftLink::link).collect();
        entry.again = self.again;
        entry.distinct = self.distinct;
        entry.disabled = self.disabled;
        problems
    }
}

fn tag_text(name: &str, values: &[String]) -> String {
    let values = values.join(", ");
    if name.is_empty() || values.is_empty() { format!("{name}{values}") } else { format!("{name}: {values}") }
}

fn apply_fields(fields: &[DraftField], entry: &mut Entry) -> Result<(), Diagnostic> {
    let old = std::mem::take(&mut entry.fields);
    let mut names = HashSet::new();
    for field in fields {
        let untouched =
            old.iter().find(|old| old.0 == field.name && DraftField::of(old).value == field.value);
        let (name, value) = untouched.cloned().unwrap_or_else(|| field.cleaned());
        // A row that was added and left empty.
        if name.is_empty() && value == Field::Text(String::new()) {
            continue;
        }
        if name.is_empty() || !names.insert(name.clone()) {
            let problem = Diagnostic::error(Code::BadField, "each field of an entry needs a name of its own");
            return Err(problem.naming("name", name).with_hint("name the field, or remove it"));
        }
        entry.fields.push((name, value));
    }
    Ok(())
}

impl DraftField {
    fn of((name, field): &(String, Field)) -> Self {
        let value = match field {
            Field::Sequence(texts) => FieldValue::Texts(texts.clone()),
            Field::Text(text) => FieldValue::Text(text.clone()),
            _ => FieldValue::Text(String::new()),
        };
        Self { name: name.clone(), value }
    }

    fn cleaned(&self) -> (String, Field) {
        let value = match &self.value {
            FieldValue::Text(text) => Field::Text(clean(text)),
            FieldValue::Texts(texts) => Field::Sequence(
                texts.iter().map(|text| clean(text)).filter(|text| !text.is_empty()).collect(),
            ),
        };
        (clean(&self.name), value)
    }
}

impl DraftLink {
    fn of(link: &Link, from: Option<Viewpoint<'_>>) -> Self {
        let reaches = from.and_then(|from| from.destination(&link.to));
        Self {
            to: link.to.to_string(),
            target: if let Some(Destination::Item(item)) = &reaches { Some(item.name.clone()) } else { None },
            reaches,
            ticked: false,
            times: link.times.as_deref().map(str::to_owned),
            dice: link.dice.as_deref().map(str::to_owned),
            modifier: link.modifier,
            distinct: link.distinct,
            chance: link.chance,
            secret: link.secret,
        }
    }

    fn link(&self) -> Link {
        let text = |typed: &Option<String>| retyped(None, typed.as_deref()?).map(Text::from);
        let mut link = Link::new(self.to.as_str());
        link.times = text(&self.times);
        link.dice = text(&self.dice);
        link.modifier = self.modifier;
        link.distinct = self.distinct;
        link.chance = self.chance.map(|percent| percent.min(100));
        link.secret = self.secret;
        link
    }
}

impl From<&EntryProblem> for TableProblem {
    fn from(found: &EntryProblem) -> Self {
        let problem = Problem { file: None, line: None, column: None, ..Problem::from(&found.problem) };
        Self { problem, entry: found.entry }
    }
}
