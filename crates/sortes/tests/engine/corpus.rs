//! Generator files that other people wrote for another program. The folder is named by `SORTES_CORPUS`.

use std::path::Path;

use sortes::{Catalog, Draw, ItemKind};

#[test]
#[ignore = "needs the corpus that SORTES_CORPUS names"]
fn every_generator_of_tilttek_draws_20_results_for_each_of_200_seeds() {
    let corpus = std::env::var_os("SORTES_CORPUS").expect("SORTES_CORPUS is set");
    let catalog = Catalog::builder().path(Path::new(&corpus).join("tilttek")).build().unwrap();
    let generators = catalog.items().filter(|item| item.kind() == ItemKind::Generator);
    let mut draws: Vec<_> = generators.map(|item| (item.target(), Draw::new())).collect();
    assert!(draws.len() >= 8);
    for heading in ["n", "ne", "se", "s", "sw", "nw"] {
        draws.push(("hexcrawl".into(), Draw::new().state("heading", heading)));
    }
    for (target, draw) in draws {
        for seed in 0..200 {
            let mut batch = catalog.batch(&target, &draw.clone().seed(seed.to_string()).count(20)).unwrap();
            for _ in 0..20 {
                let mut text = String::new();
                assert!(batch.next_text(&mut text).unwrap() && !text.is_empty(), "{target}, seed {seed}");
            }
        }
    }
}
