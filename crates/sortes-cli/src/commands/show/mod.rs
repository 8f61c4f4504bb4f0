//! `show`: one table, list or generator, laid out to be read.

mod entries;
mod explain;
mod generator;

use std::path::Path;

use clap::{Args, ValueHint};
use serde_json::json;
use sortes::definition::Credit;
use sortes::{Definition, Item};

pub use entries::readable;

use crate::arguments::TextOrJson;
use crate::columns::Page;
use crate::context::{Context, Loaded, STDIN};
use crate::failure::Fallible;
use crate::output::{counted, print_json};
use crate::terminal::{self, FAINT, PLAIN};

/// Show a table's entries and their chances, or what a generator takes and gives
#[derive(Args)]
#[command(after_help = "\
Examples:
  sortes show encounter                 the state that --set can change
  sortes show table.character.class     weights and chances
  sortes show road.csv --explain        what each line of a file became")]
pub struct Show {
    /// A name, a file (- for standard input), or a title or the end of a name
    #[arg(required = true, value_hint = ValueHint::AnyPath)]
    target: Vec<String>,
    /// How to print it
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: TextOrJson,
    /// Print the lines of its file, with what each became
    #[arg(long)]
    explain: bool,
}

impl Show {
    pub fn run(self, context: &Context) -> Fallible {
        if let (true, [file]) = (self.explain, &self.target[..])
            && (file == STDIN || Path::new(file).is_file())
        {
            // A file of several tables is no target, and one whose links are faulty can still be explained.
            let library = context.library(context.journal()?.as_ref(), &[file])?;
            for document in library.builder_of(&[file.into()])?.documents()? {
                terminal::report(document.diagnostics.iter());
                explain::print(&document, self.format)?;
            }
            return Ok(());
        }
        let Loaded { tables, target } =
            context.load_target(context.journal()?.as_ref(), &self.target.join(" "))?;
        let item = tables.catalog().item(target)?;
        if self.explain {
            let mut documents =
                tables.catalog().documents().filter(|document| document.source.name() == item.file());
            return documents.try_for_each(|document| explain::print(document, self.format));
        }
        let rows = entries::Rows::of(item, tables.language());
        if self.format == TextOrJson::Json {
            let mut json = item.to_json();
            json["parameters"] = item.parameters().into();
            json["credit"] = json!(credit(&item));
            match item.definition() {
                Definition::Generator(definition) => generator::add_json(definition, &mut json),
                _ => rows.add_json(&mut json),
            }
            return print_json(&json);
        }
        let mut page = Page::new();
        add_head(&item, &rows, &mut page);
        match item.definition() {
            Definition::Generator(definition) => generator::add_to_page(definition, &mut page),
            _ => rows.add_to_page(&mut page),
        }
        if let parameters @ [_, ..] = &item.parameters()[..] {
            page.heading("Needs (--pin NAME=VALUE)");
            page.line(PLAIN, &format!("  {}", parameters.join(", ")));
        }
        if let Definition::Generator(_) = item.definition() {
            generator::add_neighbours(&item, tables.catalog(), &mut page);
        }
        page.print()
    }
}

fn add_head(item: &Item<'_>, rows: &entries::Rows<'_>, page: &mut Page) {
    match item.title() {
        Some(title) => page.heading(&format!("{title} ({})", item.name())),
        None => page.heading(item.name()),
    }
    if let Some(description) = item.description() {
        page.line(PLAIN, description);
    }
    let size = item.entry_count().map(|count| counted(count, "entry", "entries"));
    let place = if item.is_builtin() { "built in" } else { item.file() };
    let facts =
        [item.kind().to_string()].into_iter().chain(size).chain(rows.facts()).chain([place.to_owned()]);
    page.line(FAINT, &facts.collect::<Vec<_>>().join(", "));
    if let Some(credit) = credit(item) {
        page.line(FAINT, &format!("from {credit}"));
    }
}

fn credit<'c>(item: &Item<'c>) -> Option<&'c Credit> {
    let credit = match item.definition() {
        Definition::List(list) => &list.credit,
        Definition::Table(table) => &table.credit,
        Definition::Generator(generator) => &generator.credit,
        _ => return None,
    };
    Some(credit).filter(|credit| !credit.is_empty())
}
