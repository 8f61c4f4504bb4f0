//! All that follows the reading of a file: compile, check, draw, odds, and the rendering of each.

use std::hint::black_box;

use sortes::{
    AdventureList, Catalog, CatalogBuilder, Diagnostic, Draw, Drawn, Error, Item, Limits, OddsOptions,
};

/// A builder whose limits are low enough for thousands of runs a minute.
pub fn builder() -> CatalogBuilder {
    let mut limits = Limits::default();
    limits.file_bytes = 1 << 18;
    limits.steps = 2_000;
    limits.value_bytes = 1 << 14;
    limits.dice = 200;
    limits.map_cells = 100;
    limits.linked_rolls = 30;
    Catalog::builder().limits(limits)
}

/// Checks and builds some files, and uses the first and the last of the wanted things that they define.
pub fn exercise(files: impl Fn() -> CatalogBuilder, is_wanted: fn(&Item<'_>) -> bool) -> Option<Catalog> {
    render(&files().check());
    let catalog = rendered(files().build())?;
    render(catalog.diagnostics());
    black_box(catalog.search("é a").len());
    let items: Vec<Item<'_>> = catalog.items().filter(is_wanted).collect();
    for item in items.iter().take(2).chain(items.iter().skip(2).last()) {
        exercise_item(&catalog, item);
    }
    Some(catalog)
}

fn exercise_item(catalog: &Catalog, item: &Item<'_>) {
    black_box((item.to_json(), rendered(item.entry_chances()), rendered(catalog.find(item.name()))));
    let threads = AdventureList::new("Threads", vec!["The bell".to_owned(), String::new()]);
    let plain = Draw::new().seed("7").adventure_list(threads);
    let draws = [
        plain.clone().count(2).explain(true),
        plain.clone().count(3).unique(true),
        plain.clone().modifier(-3).twice(true).event(true),
    ];
    for draw in &draws {
        rendered(catalog.draw(item.target(), draw)).inspect(show);
    }
    if let Ok(mut batch) = catalog.batch(item.target(), &plain) {
        rendered(batch.next_text(&mut String::new()));
    }
    for options in [OddsOptions::new(), OddsOptions::new().deep(true), OddsOptions::new().sample(2)] {
        black_box(rendered(catalog.odds(item.target(), &plain, &options)).map(|odds| odds.to_json()));
    }
}

fn show(drawn: &Drawn) {
    black_box((drawn.to_string(), drawn.to_json()));
    for outcome in drawn.results() {
        black_box(outcome.to_svg());
        outcome.steps().iter().for_each(|step| drop(black_box((step.to_string(), step.to_json()))));
    }
}

/// The value, or nothing once the error has been rendered.
pub fn rendered<T>(result: Result<T, Error>) -> Option<T> {
    result.inspect_err(|error| render(error.problems())).ok()
}

pub fn render(problems: &[Diagnostic]) {
    for problem in problems {
        black_box((problem.to_string(), problem.to_json()));
    }
}
