//! Every fuzz target in one program. `SORTES_FUZZ` names the one to run.

#![no_main]

mod catalog;
mod dice;
mod documents;
mod formats;
mod grammar;
mod journal;
mod packs;
mod panics;
mod ranges;
mod spreadsheet;
mod templates;

use std::sync::LazyLock;

use sortes_formats::Format;

static TARGET: LazyLock<fn(&[u8])> =
    LazyLock::new(|| match &*std::env::var("SORTES_FUZZ").unwrap_or_default() {
        "dice" => dice::run,
        "ranges" => ranges::run,
        "grammar" => grammar::run,
        "templates" => templates::run,
        "yaml" => |bytes| documents::run("a.yaml", bytes),
        "json" => |bytes| documents::run("a.json", bytes),
        "text" => |bytes| formats::run(Format::Text, "a.txt", bytes),
        "csv" => |bytes| formats::run(Format::Csv, "a.csv", bytes),
        "markdown" => |bytes| formats::run(Format::Markdown, "a.md", bytes),
        "html" => |bytes| formats::run(Format::Html, "a.html", bytes),
        "bbcode" => |bytes| formats::run(Format::BbCode, "a.txt", bytes),
        "data" => formats::run_data,
        "hex-describe" => |bytes| formats::run(Format::HexDescribe, "a.txt", bytes),
        "mythic" => |bytes| formats::run(Format::Mythic, "a.json", bytes),
        "foundry" => |bytes| formats::run(Format::Foundry, "a.db", bytes),
        "datasworn" => |bytes| formats::run(Format::Datasworn, "a.yaml", bytes),
        "roll20" => |bytes| formats::run(Format::Roll20, "a.txt", bytes),
        "tracery" => |bytes| formats::run(Format::Tracery, "a.json", bytes),
        "perchance" => |bytes| formats::run(Format::Perchance, "a.txt", bytes),
        "inspiration-pad" => |bytes| formats::run(Format::InspirationPad, "a.ipt", bytes),
        "leveldb" => packs::run_leveldb,
        "zip" => packs::run_zip,
        "spreadsheet" => spreadsheet::run,
        "journal" => journal::run,
        other => panic!("SORTES_FUZZ is \"{other}\", which names no target"),
    });

libfuzzer_sys::fuzz_target!(
    init: {
        LazyLock::force(&TARGET);
        panics::gather();
    },
    |bytes: &[u8]| panics::survive(*TARGET, bytes)
);
