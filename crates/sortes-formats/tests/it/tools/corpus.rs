//! Real files, from the folder that `SORTES_CORPUS` names, keep their odds in every format.

use std::path::PathBuf;

use sortes::{Catalog, Draw, Fraction, Item, ItemKind};
use sortes_formats::Conversion;

use super::{builder, codes, files};

/// For each table, the chances of the entries that can come out.
fn chances(catalog: &Catalog) -> Vec<Vec<Fraction>> {
    // Other tools get the generator of a table's coins as one more table.
    let is_coins = |item: &Item<'_>| {
        item.title().is_some_and(|title| title.ends_with("(coins)")) || item.name().ends_with("-coins")
    };
    let tables = catalog.items().filter(|item| item.kind() == ItemKind::Table && !is_coins(item));
    let chances =
        tables.map(|table| table.entry_chances().unwrap().into_iter().filter(|chance| !chance.is_zero()));
    chances.map(Iterator::collect).collect()
}

fn corpus() -> PathBuf {
    std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS names a folder").into()
}

#[test]
#[ignore = "needs the corpus of other people's files, named by SORTES_CORPUS"]
fn every_foundry_table_rolls() {
    let module = corpus().join("foundry-packs/cairn");
    assert_eq!(builder(&[]).path(&module).build().unwrap().items().count(), 44);
    let files = corpus().join("foundry").read_dir().unwrap().map(|file| file.unwrap().path());
    for path in files.chain([module]) {
        let catalog = builder(&[]).path(&path).build().unwrap();
        let diagnostics = codes(catalog.diagnostics());
        assert!(
            !diagnostics.contains(&"table-left-out") && !diagnostics.contains(&"damaged-pack"),
            "{}",
            path.display()
        );
        for item in catalog.items() {
            for seed in 0..50 {
                let drawn = catalog.draw(item.name(), &Draw::new().seed(seed.to_string()));
                assert!(drawn.is_ok(), "{} in {}: {drawn:?}", item.name(), path.display());
            }
        }
    }
}

#[test]
#[ignore = "needs the corpus of other people's files, named by SORTES_CORPUS"]
fn real_tables_keep_their_odds_in_every_format() {
    let folders =
        ["foundry", "foundry-packs", "datasworn", "markdown", "text"].map(|folder| corpus().join(folder));
    for path in folders.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|file| file.unwrap().path())
    {
        let documents = builder(&[]).path(&path).documents().unwrap();
        let before = chances(&builder(&[]).path(&path).build().unwrap());
        for &format in Conversion::FORMATS {
            let converted = Conversion::new(format).write(&documents).unwrap();
            let after = chances(&builder(&files(&converted)).build().unwrap());
            assert_eq!(after.len(), before.len(), "{} as {format}", path.display());
            let is_merged = codes(converted.losses()).contains(&"merged-entries");
            for (after, before) in after.iter().zip(&before) {
                let overlaps = before.iter().sum::<Fraction>() > Fraction::from(1);
                assert!(
                    after == before || (overlaps && is_merged),
                    "{} as {format}: {after:?}",
                    path.display()
                );
            }
        }
    }
}
