//! Turns each table into the plainest definition that does the same: a list, a roll table, or a generator.

use sortes::definition::{Entry, List, Piece, Ranges, Table, Text, WeightedTemplate};
use sortes::sorting::SharedSort;
use sortes::{Code, Dice, Error};

use super::content::{Content, plain_text, template};
use super::library::{Origin, TableId};
use super::lines::{Kind, Setup};
use super::rows::{Key, Row};
use super::translator::{Access, Place, Translator, first_that_holds, generate, print};
use crate::common::dice_notation::{self, Notation};
use crate::common::text::excerpt;
use crate::grammars::generator;

/// A table whose rows are translated, waiting to hear whether the tables that it calls keep their white space.
pub(super) struct RollTable {
    pub id: TableId,
    pub table: Table,
}

impl Translator<'_> {
    /// Adds the definition that gets a row of a table in one way, or gives the roll table that may do so.
    pub fn define(&mut self, id: TableId, access: Access) -> Result<Option<RollTable>, Error> {
        let table = &self.library.tables[id];
        let name = self.callees[&(id, access)].clone();
        self.enter(id);
        let span = self.place.span;
        let is_simple = access == Access::Roll && table.written.setup.is_empty();
        if is_simple && table.rows.kind == Kind::Weighted && table.rows.rows.iter().any(|row| row.weight > 0)
        {
            self.add_weighted(id, Text::at(name, span))?;
            return Ok(None);
        }
        if let Some(dice) = self.regular_dice(id).filter(|_| is_simple) {
            return Ok(Some(RollTable { id, table: self.roll_table(id, Text::at(name, span), dice)? }));
        }
        self.add_chooser(id, access)?;
        Ok(None)
    }

    fn enter(&mut self, id: TableId) {
        let table = &self.library.tables[id];
        self.place = Place { table: Some(id), ..Place::default() };
        self.go_to(&table.written.name, table.origin);
    }

    /// The content of each row, and where it is shown.
    fn contents(&mut self, id: TableId) -> Result<Vec<(Vec<Content>, sortes::Span)>, Error> {
        let table = &self.library.tables[id];
        let mut contents = Vec::new();
        for (position, row) in (1..).zip(&table.rows.rows) {
            self.go_to(&row.text, table.origin);
            self.place.position = position;
            contents.push((self.content(&row.text)?, self.place.span));
        }
        self.enter(id);
        Ok(contents)
    }

    fn add_weighted(&mut self, id: TableId, name: Text) -> Result<(), Error> {
        let contents = self.contents(id)?;
        let rows = || self.library.tables[id].rows.rows.iter().zip(&contents);
        let entry = |(row, (content, span)): (&Row, &(Vec<Content>, sortes::Span))| {
            let mut entry = Entry::new(Text::at(plain_text(content).filter(|text| !text.is_empty())?, *span));
            entry.weight = Some(row.weight).filter(|&weight| weight != 1);
            Some(entry)
        };
        match rows().map(entry).collect::<Option<Vec<Entry>>>().filter(|_| !self.laid_out.contains(&id)) {
            Some(entries) => {
                let mut list = List::new(name);
                list.entries = entries;
                self.document.lists.push(list);
            }
            None => {
                let templates = rows().map(|(row, (content, span))| {
                    WeightedTemplate::new(Text::at(template(content), *span), row.weight)
                });
                self.document.generators.push(generator(name, templates.collect()));
            }
        }
        Ok(())
    }

    /// The dice of a lookup table, if they are fixed.
    fn fixed_dice(&self, id: TableId) -> Option<String> {
        let table = Some(&self.library.tables[id]).filter(|table| table.rows.kind == Kind::Lookup)?;
        match &table.written.roll {
            Some(roll) if roll.contains('/') => None,
            Some(roll) => {
                dice_notation::read(&roll.trim_matches(['{', '}', '!']).to_lowercase(), Notation::Obsidian)
            }
            None => {
                let ends = table
                    .rows
                    .rows
                    .iter()
                    .flat_map(|row| totals(row).iter())
                    .flat_map(|run| [*run.start(), *run.end()]);
                Some(format!("1d{}", ends.filter(|&end| end != i64::MAX).max()?.max(1)))
            }
        }
    }

    /// The dice of a lookup table that has exactly one row for each total. Inspiration Pad and Sortes treat gaps and
    /// overlaps differently, so only such a table can be a roll table.
    fn regular_dice(&mut self, id: TableId) -> Option<String> {
        let dice = self.fixed_dice(id)?;
        let table = &self.library.tables[id];
        let (low, high) = dice.parse::<Dice>().ok()?.bounds();
        let mut runs: Vec<_> = table.rows.rows.iter().flat_map(|row| totals(row).iter()).collect();
        runs.shared_sort_by_key(|run| *run.start());
        let covered: Ranges = runs.iter().cloned().collect();
        let low = low.unwrap_or(i64::MIN);
        let high = high.unwrap_or(i64::MAX);
        if !covered.iter().any(|run| run.contains(&low) && run.contains(&high)) {
            if table.written.default.is_none() {
                let message = format!(
                    "some totals of {dice} have no row in {}, and give nothing",
                    excerpt(&table.written.name)
                );
                self.warn(Code::Gap, message, "add their rows, or a `Default:` line");
            }
            return None;
        }
        runs.windows(2).all(|pair| pair[0].end() < pair[1].start()).then_some(dice)
    }

    fn roll_table(&mut self, id: TableId, name: Text, dice: String) -> Result<Table, Error> {
        let mut table = Table::new(name);
        table.dice = Some(Text::at(dice, self.place.span));
        table.locale = Some("en".into());
        for (row, (content, span)) in self.library.tables[id].rows.rows.iter().zip(self.contents(id)?) {
            let mut entry =
                Entry::new(Text::at(if content.is_empty() { print("''") } else { template(&content) }, span));
            entry.ranges = totals(row).clone();
            table.entries.push(entry);
        }
        Ok(table)
    }

    /// Adds a generator that runs the table's commands, gets a key, and prints the first row that fits it.
    pub fn add_chooser(&mut self, id: TableId, access: Access) -> Result<(), Error> {
        let table = &self.library.tables[id];
        let name = self.callees[&(id, access)].clone();
        self.enter(id);
        if access == Access::Deal {
            let template = self.deal(id);
            self.add_generator(&name, vec![template]);
            return Ok(());
        }
        let mut body = self.setup(table.written.setup.iter().map(|setup| (setup, table.origin)))?;
        let key = if access == Access::ByKey { "key".to_owned() } else { self.rolled_key(id)? };
        let lower_case = if table.rows.kind == Kind::Dictionary { "|lower" } else { "" };
        body += &format!("{{% set wanted = {key}|trim{lower_case} %}}");
        let cases = table.rows.rows.iter().zip(self.contents(id)?);
        let cases: Vec<_> = cases.map(|(row, (content, _))| (fits(&row.key), template(&content))).collect();
        let default = match &table.written.default {
            Some(default) => template(&self.content(default)?),
            None => String::new(),
        };
        self.add_generator(&name, vec![body + &first_that_holds(&cases, &default)]);
        Ok(())
    }

    /// The expression for the key of a row that is rolled. A dictionary is never rolled, and gives its default.
    fn rolled_key(&mut self, id: TableId) -> Result<String, Error> {
        let table = &self.library.tables[id];
        if let Some(dice) = self.fixed_dice(id) {
            return Ok(format!("roll({})", Piece::quote(&dice)));
        }
        Ok(match (table.rows.kind, &table.written.roll) {
            (Kind::Lookup, Some(roll)) => {
                self.go_to(roll, table.origin);
                let Some(total) = self.arithmetic(roll)? else {
                    let problem = sortes::Diagnostic::error(
                        Code::BadDice,
                        format!("{} cannot be rolled", excerpt(roll)),
                    );
                    return Err(
                        self.error(problem.with_hint("write dice or a sum, as in Roll: 2d6+{$level}"))
                    );
                };
                format!("({total} ?: 0)|round(0, 'floor')")
            }
            (Kind::Weighted, _) if table.rows.rows.iter().any(|row| row.weight > 0) => {
                format!("pick({})", Piece::quote(&self.keys(id)))
            }
            _ => "''".to_owned(),
        })
    }

    /// The name of a hidden list that has the key of each row, at the row's weight.
    pub fn keys(&mut self, id: TableId) -> String {
        let purpose = format!("{}-keys", self.library.tables[id].written.name);
        if !self.shared.contains_key(&purpose) {
            let mut list = List::new(Text::at(self.hidden_name(&purpose), self.place.span));
            list.entries = self.key_entries(id);
            self.shared.insert(purpose.clone(), list.name.value.clone());
            self.document.lists.push(list);
        }
        self.shared[&purpose].clone()
    }

    fn key_entries(&self, id: TableId) -> Vec<Entry> {
        let entry = |row: &Row| {
            let mut entry = Entry::new(match &row.key {
                Key::Word(word) => word.clone(),
                Key::Numbers(totals) => totals.iter().next().map_or(0, |run| *run.start()).to_string(),
            });
            entry.weight = Some(row.weight).filter(|&weight| weight != 1);
            entry
        };
        self.library.tables[id].rows.rows.iter().map(entry).collect()
    }

    /// The template that draws one card, and prints nothing when none is left.
    fn deal(&mut self, id: TableId) -> String {
        let table = &self.library.tables[id];
        if table.rows.rows.iter().all(|row| row.weight == 0) {
            return String::new();
        }
        let drawn = self.drawn_key(id);
        let cards = if table.written.is_persistent {
            format!("pick({}, 1)", Piece::quote(&self.persistent_deck(id)))
        } else {
            format!("pick({}, 1, not: recall({drawn}))", Piece::quote(&self.keys(id)))
        };
        let flip = table.written.flip.map_or_else(String::new, |percent| {
            print(&self.store("facing", &format!("between(1, 100) <= {percent} ? 'reversed' : 'upright'")))
        });
        let row = print(&generate(&self.callee(id, Access::ByKey), &[("key", "card")]));
        format!(
            "{{% for card in {cards} %}}{{% do remember({drawn}, (recall({drawn}) ?? [])|merge([card])) %}}\
             {flip}{row}{{% endfor %}}"
        )
    }

    fn drawn_key(&self, id: TableId) -> String {
        self.memory_key(&format!("$drawn {}", self.library.tables[id].written.name))
    }

    /// A deck of the table's keys, which a journal keeps. It is listed, so that it can be shuffled by name.
    fn persistent_deck(&mut self, id: TableId) -> String {
        let name = self.names.give("", &format!("{}-deck", self.library.tables[id].written.name));
        let mut deck = Table::new(Text::at(&name, self.place.span));
        deck.deck = true;
        deck.entries = self.key_entries(id);
        for entry in &mut deck.entries {
            entry.text.value = Piece::Text(entry.text.value.clone()).to_string();
        }
        self.document.tables.push(deck);
        name
    }

    /// The template that carries out these commands, and prints nothing.
    pub fn setup<'s>(
        &mut self,
        commands: impl Iterator<Item = (&'s Setup, Origin)>,
    ) -> Result<String, Error> {
        let mut template = String::new();
        for (command, origin) in commands {
            let (Setup::Set(_, text) | Setup::Define(_, text) | Setup::Shuffle(text)) = command;
            self.go_to(text, origin);
            let action = match command {
                Setup::Set(variable, _) => {
                    let value = self.expression_of(text)?;
                    self.store(variable, &value)
                }
                Setup::Define(variable, _) => {
                    let (_, texts) = &self.defines[&variable.to_lowercase()];
                    let which =
                        texts.iter().position(|(other, _)| std::ptr::eq(*other, text)).unwrap_or_default();
                    self.store(variable, &format!("[{which}]"))
                }
                Setup::Shuffle(name) => self.shuffle(name),
            };
            template += &format!("{{% do {action} %}}");
        }
        Ok(template)
    }

    fn shuffle(&mut self, name: &str) -> String {
        let Some(id) = self.library.find(name) else { return self.missing(name) };
        if self.library.tables[id].written.is_persistent {
            let message = format!("a roll cannot shuffle the persistent deck {}", excerpt(name));
            self.warn(Code::LostDeck, message, "shuffle it in the journal");
        }
        format!("remember({}, [])", self.drawn_key(id))
    }
}

fn totals(row: &Row) -> &Ranges {
    static NONE: std::sync::LazyLock<Ranges> = std::sync::LazyLock::new(Ranges::default);
    if let Key::Numbers(totals) = &row.key { totals } else { &NONE }
}

/// The condition under which the variable `wanted` means a row.
fn fits(key: &Key) -> String {
    let totals = match key {
        Key::Word(word) => return format!("wanted is same as({})", Piece::quote(&word.to_lowercase())),
        Key::Numbers(totals) => totals,
    };
    let within = |run: std::ops::RangeInclusive<i64>| match run.into_inner() {
        (low, high) if low == high => format!("wanted == {low}"),
        (low, high) => format!("wanted >= {low} and wanted <= {high}"),
    };
    totals.iter().map(within).collect::<Vec<_>>().join(" or ")
}
