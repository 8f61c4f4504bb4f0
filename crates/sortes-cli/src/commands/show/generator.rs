//! What a generator takes and gives.

use serde_json::{Value, json};
use sortes::definition::{Binding, Body, Generator, MapLayout, StateValue, Text};
use sortes::{Catalog, Item};

use crate::columns::{Column, Overflow, Page, clipped};
use crate::commands::list;
use crate::terminal::{FAINT, NAME, PLAIN};

const LONGEST_TEMPLATE: usize = 300;

pub fn add_to_page(generator: &Generator, page: &mut Page) {
    let columns = [Column::Left(NAME), Column::Left(PLAIN)];
    if !generator.state.is_empty() {
        page.heading("State (--set NAME=VALUE)");
        let rows: Vec<_> =
            generator.state.iter().map(|value| [value.name.to_string(), state_text(value)]).collect();
        page.rows(columns, &rows, Overflow::Wrap);
    }
    match &generator.body {
        Body::Fields(fields) => add_names("Fields (--pin NAME=VALUE)", fields, page),
        Body::Map(layout, _) => {
            page.heading("Map");
            page.line(PLAIN, &format!("  {}", layout_text(layout)));
        }
        Body::Templates(templates) => {
            let is_weighted = templates.iter().any(|template| template.weight != 1);
            let weight = |weight: u64| if is_weighted { format!("weight {weight}") } else { String::new() };
            let rows = templates.iter().map(|choice| [weight(choice.weight), one_line(&choice.template)]);
            page.heading(if templates.len() == 1 { "Template" } else { "Templates" });
            page.rows(columns, &rows.collect::<Vec<_>>(), Overflow::Clip);
        }
        _ => {}
    }
    add_names("Variables (--pin NAME=VALUE)", &generator.vars, page);
}

/// The lists and generators that are named after it, which is where its words come from.
pub fn add_neighbours(item: &Item<'_>, catalog: &Catalog, page: &mut Page) {
    let prefix = format!("{}.", item.name());
    let parts = catalog.items().filter(|other| other.name().starts_with(&prefix));
    let rows: Vec<_> = parts.map(|part| [part.name().to_owned(), list::size(&part)]).collect();
    if !rows.is_empty() {
        page.heading("Parts (sortes show NAME)");
        page.rows([Column::Left(NAME), Column::Left(FAINT)], &rows, Overflow::Clip);
    }
}

fn add_names(heading: &str, bindings: &[(Text, Binding)], page: &mut Page) {
    if !bindings.is_empty() {
        page.heading(heading);
        page.rows([Column::Left(PLAIN)], &[[names(bindings).join(", ")]], Overflow::Wrap);
    }
}

fn names(bindings: &[(Text, Binding)]) -> Vec<&str> {
    bindings.iter().map(|(name, _)| &**name).collect()
}

fn one_line(template: &str) -> String {
    clipped(&template.split_whitespace().collect::<Vec<_>>().join(" "), LONGEST_TEMPLATE)
}

fn state_text(value: &StateValue) -> String {
    let allowed = match value.range {
        Some((low, high)) => [&value.choices[..], &[format!("{low} to {high}")]].concat().join(", "),
        None if value.choices.is_empty() => "any text".to_owned(),
        None => value.choices.join(", "),
    };
    let moves = if value.next.is_some() { ", then moves on with each result" } else { "" };
    format!("{allowed} (at first {}{moves})", one_line(&value.start))
}

fn layout_text(layout: &MapLayout) -> String {
    match layout {
        MapLayout::Square(grid) => format!("squares, {} by {}", grid.width, grid.height),
        MapLayout::Hex(grid) => format!("hexes, {} by {}", grid.width, grid.height),
        MapLayout::Graph(nodes, _) => format!("a graph of {nodes} nodes"),
        _ => String::new(),
    }
}

pub fn add_json(generator: &Generator, json: &mut Value) {
    let state = |value: &StateValue| {
        json!({
            "name": *value.name, "start": *value.start, "next": value.next.as_deref(),
            "choices": value.choices, "range": value.range,
        })
    };
    json["state"] = generator.state.iter().map(state).collect();
    json["variables"] = names(&generator.vars).into();
    match &generator.body {
        Body::Fields(fields) => json["fields"] = names(fields).into(),
        Body::Map(layout, _) => json["map"] = layout_text(layout).into(),
        Body::Templates(templates) => {
            let templates =
                templates.iter().map(|choice| json!({"template": *choice.template, "weight": choice.weight}));
            json["templates"] = templates.collect();
        }
        _ => {}
    }
}
