//! Translates `[@table]`, `[#key table]` and `[!table]`, with their counts and arguments.

use sortes::definition::Piece;
use sortes::{Code, Dice, Error, nearest};

use super::filters::Pipeline;
use super::library::TableId;
use super::scan::{self, Token};
use super::translator::{Access, Translator, first_that_holds, generate, joined, print};
use crate::common::text::excerpt;

/// The parts of `count table with a, b`, each as it is written.
#[derive(Default)]
struct Call<'t> {
    /// The count, or the key.
    lead: Option<&'t str>,
    table: &'t str,
    arguments: Option<&'t str>,
}

impl Translator<'_> {
    /// The expression for a call. `text` is what follows its sign, up to its filters.
    pub fn call(&mut self, access: Access, text: &str, filters: &[&str]) -> Result<String, Error> {
        let assignment = scan::assignment(text).filter(|_| self.library.find(text).is_none());
        let call = self.parts_of_call(access, assignment.map_or(text, |(_, rest)| rest).trim());

        // These are worked out by the caller, before the call's arguments hide its own.
        let mut given: Vec<(&str, String)> = Vec::new();
        match (access, call.lead) {
            (Access::ByKey, lead) => given.push(("key", self.key(lead)?)),
            (_, Some(count)) => given.push(("count", self.count(count)?)),
            (_, None) => {}
        }
        if is_computed(call.table) && self.library.find(call.table).is_none() {
            given.push(("name", self.expression_of(call.table)?));
        }
        if let Some(arguments) = call.arguments {
            let values = scan::split(arguments, ",").into_iter().map(|text| self.expression_of(text.trim()));
            given.push(("arguments", format!("[{}]", values.collect::<Result<Vec<_>, _>>()?.join(", "))));
        }

        let has_count = access != Access::ByKey && call.lead.is_some();
        let value = if has_count || (call.arguments.is_some() && given.len() > 1) {
            let parameters: Vec<_> = given.iter().map(|&(name, _)| (name, name.to_owned())).collect();
            let once = self.one_call(access, &call, &parameters);
            let results = if has_count { repeated(&once, access) } else { Pipeline::of(once) };
            let template = self.apply_filters(results, filters)?.into_template();
            let given: Vec<_> = given.iter().map(|(name, value)| (*name, value.as_str())).collect();
            generate(&self.add_hidden("call", vec![template]), &given)
        } else {
            let once = self.one_call(access, &call, &given);
            self.filtered(once, filters)?
        };
        Ok(self.assigned(assignment.map(|(assignment, _)| assignment), value))
    }

    /// A table's name may start with a number or hold the word "with", so the whole is tried before any part.
    fn parts_of_call<'t>(&self, access: Access, text: &'t str) -> Call<'t> {
        let is_table = |name: &str| self.library.find(name).is_some();
        let (lead, rest) = lead_and_rest(text).unzip();
        if is_table(text) {
            return Call { table: text, ..Call::default() };
        }
        if let Some(table) = rest.filter(|rest| is_table(rest) && may_lead(access, lead.unwrap_or_default()))
        {
            return Call { lead, table, arguments: None };
        }
        let (head, arguments) = match scan::split_once(text, " with ") {
            Some((head, arguments)) => (head.trim(), Some(arguments)),
            None => (text, None),
        };
        match lead_and_rest(head) {
            Some((lead, table)) if !is_table(head) && may_lead(access, lead) => {
                // In `[@{$race} Names]` the braces are a count only if the rest can be a table by itself.
                let is_part_of_name = is_computed(lead) && !is_table(table) && !is_computed(table);
                if is_part_of_name && !self.tables_like(head).is_empty() {
                    return Call { lead: None, table: head, arguments };
                }
                Call { lead: Some(lead), table, arguments }
            }
            _ => Call { lead: None, table: head, arguments },
        }
    }

    fn count(&mut self, text: &str) -> Result<String, Error> {
        match self.arithmetic(text)? {
            Some(count) => Ok(count),
            None => self.expression_of(text),
        }
    }

    fn key(&mut self, lead: Option<&str>) -> Result<String, Error> {
        match lead {
            None => Ok(self.place.position.max(1).to_string()),
            Some(dice) if dice.parse::<Dice>().is_ok_and(|dice| dice.has_dice()) => self.count(dice),
            Some(text) => self.expression_of(text.trim_matches('"')),
        }
    }

    /// The expression for one result. `given` has an expression for each of `key`, `name` and `arguments` that it has.
    fn one_call(&mut self, access: Access, call: &Call<'_>, given: &[(&str, String)]) -> String {
        let value_of = |wanted: &'static str| {
            given.iter().find(|(name, _)| *name == wanted).map(|(_, value)| (wanted, value.as_str()))
        };
        let key = Vec::from_iter(value_of("key"));
        let result = match (self.library.find(call.table), value_of("name")) {
            (Some(table), _) => generate(&self.callee(table, access), &key),
            (None, Some(name)) => {
                generate(&self.dispatcher(access, call.table), &[&key[..], &[name]].concat())
            }
            (None, None) => self.missing(call.table),
        };
        let Some((_, arguments)) = value_of("arguments") else { return result };
        let memory = self.arguments_key();
        joined(&[format!("remember({memory}, {arguments})"), result, format!("forget({memory})")])
    }

    /// The generator that takes a `name` which is only known in a roll, and calls the table of that name.
    fn dispatcher(&mut self, access: Access, pattern: &str) -> String {
        let tables = self.tables_like(pattern);
        if tables.is_empty() {
            self.missing(pattern);
        }
        // Whichever table is called, its white space may be meant.
        self.laid_out.extend(self.place.table);
        let (start, end) = fixed_ends(pattern);
        self.add_shared(&format!("{access:?} {start}*{end}"), |this| {
            let key: &[_] = if access == Access::ByKey { &[("key", "key")] } else { &[] };
            let case = |table: TableId| {
                let name = Piece::quote(&this.library.tables[table].written.name.to_lowercase());
                (format!("wanted is same as({name})"), print(&generate(&this.callee(table, access), key)))
            };
            let cases: Vec<_> = tables.into_iter().map(case).collect();
            format!("{{% set wanted = name|trim|lower %}}{}", first_that_holds(&cases, "(({{ name }}))"))
        })
    }

    /// The tables that a name with variables in it may come to mean.
    fn tables_like(&self, pattern: &str) -> Vec<TableId> {
        let (start, end) = fixed_ends(pattern);
        let fits = |&table: &TableId| {
            let name = self.library.tables[table].written.name.to_lowercase();
            name.starts_with(&start) && name.ends_with(&end)
        };
        (0..self.library.tables.len()).filter(fits).collect()
    }

    /// Warns of a table that does not exist, and gives what is printed in its place.
    pub fn missing(&mut self, name: &str) -> String {
        let known = self.library.tables.iter().map(|table| table.written.name.value.as_str());
        let near = self.reading.shows(Code::UnknownSymbol).then(|| nearest(name, known)).flatten();
        let hint = match near {
            Some(near) => format!("did you mean \"{near}\"?"),
            None => "add that table, or a `Use:` line for the file that has it".to_owned(),
        };
        let message =
            format!("there is no table {}, so its name is printed in double parentheses", excerpt(name));
        self.warn(Code::UnknownSymbol, message, hint);
        Piece::quote(&format!("(({name}))"))
    }
}

/// The results of `count` calls. A deck that has run out adds none.
fn repeated(once: &str, access: Access) -> Pipeline {
    let mut add = "{% set all = all|merge([one]) %}".to_owned();
    if access == Access::Deal {
        add = format!("{{% if one is not empty %}}{add}{{% endif %}}");
    }
    Pipeline::of_all(format!(
        "{{% set all = [] %}}{{% set times = (count ?: 0)|round(0, 'floor') %}}{{% if times > 0 %}}\
         {{% for turn in 1..times %}}{{% set one = {once} %}}{add}{{% endfor %}}{{% endif %}}"
    ))
}

/// Parts the first word, or a first text in double quotes, from the rest.
fn lead_and_rest(text: &str) -> Option<(&str, &str)> {
    let (lead, rest) = match text.strip_prefix('"') {
        Some(quoted) => text.split_at(quoted.find('"')? + 2),
        None => scan::split_once(text, " ")?,
    };
    Some((lead, rest.trim()))
}

/// Any word can be a key, but a count is a number, dice or code.
fn may_lead(access: Access, lead: &str) -> bool {
    let is_code = matches!(scan::tokens(lead)[..], [Token::Braces(_) | Token::Brackets(_)]);
    access == Access::ByKey || is_code || lead.parse::<Dice>().is_ok()
}

fn is_computed(name: &str) -> bool {
    scan::tokens(name).iter().any(|token| !matches!(token, Token::Text(_)))
}

/// What a name with variables in it always starts and ends with, in lower case.
fn fixed_ends(pattern: &str) -> (String, String) {
    let tokens = scan::tokens(pattern);
    let text_of = |token: Option<&Token<'_>>| match token {
        Some(Token::Text(text)) => text.to_lowercase(),
        _ => String::new(),
    };
    (text_of(tokens.first()), text_of(tokens.last()))
}
